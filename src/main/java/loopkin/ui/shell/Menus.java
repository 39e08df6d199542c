package loopkin.ui.shell;

import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import loopkin.lesson.derivation.Samples;
import loopkin.lesson.wording.Words;
import loopkin.ui.canvas.Camera;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Theme;
import loopkin.ui.parts.Desk;

/** The menu bar. */
final class Menus {
    private final Desk desk;
    private final Commands commands;
    private final MainWindow window;
    private final Panes panes;

    Menus(Desk desk, Commands commands, MainWindow window, Panes panes) {
        this.desk = desk;
        this.commands = commands;
        this.window = window;
        this.panes = panes;
    }

    MenuBar bar() {
        return new MenuBar(
                menu(
                        "ui.menu.file",
                        item(commands.create),
                        item(commands.open),
                        recent(),
                        line(),
                        item(commands.save),
                        item(commands.saveAs),
                        item(commands.export),
                        item(commands.exportSolution),
                        line(),
                        item(Command.of("quit", desk.say("ui.file.quit"), window::requestClose)
                                .on("Shortcut+Q"))),
                menu(
                        "ui.menu.edit",
                        item(commands.undo),
                        item(commands.redo),
                        line(),
                        item(commands.copyImage),
                        item(commands.copyTikz)),
                menu("ui.menu.arrange", item(commands.solve), item(commands.reset), line(), item(commands.options)),
                view(),
                examples(),
                menu(
                        "ui.menu.help",
                        item(Command.of(
                                        "keys",
                                        desk.say("ui.keys.title"),
                                        () -> new KeysDialog(desk, window.stage()).show())
                                .on("F1"))));
    }

    private Menu recent() {
        Menu menu = menu("ui.file.recent");
        desk.watch(window.files().title(), title -> fill(menu));
        menu.parentMenuProperty().subscribe(parent -> {
            if (parent != null) {
                parent.setOnShowing(event -> fill(menu));
            }
        });
        return menu;
    }

    private void fill(Menu recent) {
        recent.getItems()
                .setAll(window.files().recent().stream()
                        .map(path -> plain(path.toString(), () -> window.files().open(path)))
                        .toList());
        recent.setDisable(recent.getItems().isEmpty());
    }

    private Menu view() {
        Appearance now = desk.appearance();
        Camera camera = panes.hierarchy().drawing().camera();
        Menu menu = menu(
                "ui.menu.view",
                item(Command.of("go-editor", desk.say("ui.view.editor"), panes::focusEditor)
                        .on("Shortcut+1")),
                item(Command.of("go-picture", desk.say("ui.view.picture"), panes::focusPicture)
                        .on("Shortcut+2")),
                item(Command.of("fit", desk.say("ui.zoom.fit"), camera::fit).on("Shortcut+0")),
                line(),
                item(Command.of(
                                "larger",
                                desk.say("ui.view.larger"),
                                () -> window.appear(now.scaled(now.scale() + 0.1)))
                        .on("Shortcut+Equals")),
                item(Command.of(
                                "smaller",
                                desk.say("ui.view.smaller"),
                                () -> window.appear(now.scaled(now.scale() - 0.1)))
                        .on("Shortcut+Minus")),
                item(Command.of("normal-size", desk.say("ui.view.normal-size"), () -> window.appear(now.scaled(1)))
                        .when(() -> now.scale() != 1)),
                line());
        for (Theme theme : Theme.values()) {
            menu.getItems().add(choice(desk.words().sayOf("ui.theme", theme), now.with(theme)));
        }
        MenuItem chinese = choice("简体中文", now.with(Words.CHINESE));
        chinese.getStyleClass().add("language");
        menu.getItems().addAll(line(), choice("English", now.with(Words.ENGLISH)), chinese);
        return menu;
    }

    private Menu examples() {
        Menu menu = menu("ui.menu.examples");
        Samples.all().stream()
                .collect(Collectors.groupingBy(Samples.Sample::topic, TreeMap::new, Collectors.toList()))
                .forEach((topic, samples) -> {
                    Menu group = new Menu(desk.words().sayOf("ui.topic", topic));
                    samples.forEach(sample -> group.getItems()
                            .add(plain(sample.title(), () -> window.files().open(sample))));
                    menu.getItems().add(group);
                });
        return menu;
    }

    private MenuItem choice(String text, Appearance appearance) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setToggleGroup(new ToggleGroup());
        item.setSelected(appearance.equals(desk.appearance()));
        item.setOnAction(event -> window.appear(appearance));
        return item;
    }

    private static MenuItem plain(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    private Menu menu(String key, MenuItem... items) {
        return new Menu(desk.say(key), null, items);
    }

    private MenuItem item(Command command) {
        return command.item(desk);
    }

    private static MenuItem line() {
        return new SeparatorMenuItem();
    }
}
