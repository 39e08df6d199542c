package loopkin.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import loopkin.derivation.Samples;
import loopkin.teaching.exercise.Practice;
import loopkin.ui.exercise.Exercises;
import loopkin.ui.help.GalleryDialog;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Theme;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.SampleWords;
import loopkin.wording.Words;

/** The menus that the window has both in a derivation and in an exercise. */
record SharedMenus(Desk desk, MainWindow window) {
    private static final int EXAMPLES_AFTER_MS = 1000;

    Menu menu(String key, Command... commands) {
        Menu menu = new Menu(desk.say(key));
        Stream.of(commands).forEach(command -> menu.getItems().add(command.item(desk)));
        return menu;
    }

    Command quit() {
        return Command.of("quit", desk.say("ui.file.quit"), window::requestClose)
                .on("Shortcut+Q");
    }

    /** Size, theme and language. */
    List<MenuItem> appearance() {
        Appearance now = desk.appearance();
        List<MenuItem> items = new ArrayList<>(List.of(
                Command.of("larger", desk.say("ui.view.larger"), () -> window.appear(now.scaled(now.scale() + 0.1)))
                        .on("Shortcut+Equals")
                        .item(desk),
                Command.of("smaller", desk.say("ui.view.smaller"), () -> window.appear(now.scaled(now.scale() - 0.1)))
                        .on("Shortcut+Minus")
                        .item(desk),
                Command.of("normal-size", desk.say("ui.view.normal-size"), () -> window.appear(now.scaled(1)))
                        .when(() -> now.scale() != 1)
                        .item(desk),
                new SeparatorMenuItem()));
        for (Theme theme : Theme.values()) {
            items.add(choice(desk.words().sayOf("ui.theme", theme), now.with(theme)));
        }
        MenuItem chinese = choice("简体中文", now.with(Words.CHINESE));
        chinese.getStyleClass().add("language");
        items.addAll(List.of(new SeparatorMenuItem(), choice("English", now.with(Words.ENGLISH)), chinese));
        return items;
    }

    private MenuItem choice(String text, Appearance appearance) {
        javafx.scene.control.RadioMenuItem item = new javafx.scene.control.RadioMenuItem(text);
        item.setToggleGroup(new javafx.scene.control.ToggleGroup());
        item.setSelected(appearance.equals(desk.appearance()));
        item.setOnAction(event -> window.appear(appearance));
        return item;
    }

    Menu examples() {
        Exercises exercises = window.teaching().exercises();
        Menu menu = menu(
                "ui.menu.examples",
                Command.of(
                                "gallery",
                                desk.say("teach.gallery.command"),
                                () -> new GalleryDialog(desk, window.stage(), window::open, exercises::open).show())
                        .on("Shortcut+G"));
        menu.getItems().add(new SeparatorMenuItem());
        // Reading every sample would hold up the start.
        desk.onClose(desk.session()
                .scheduler()
                .after(EXAMPLES_AFTER_MS, () -> menu.getItems().addAll(2, topics())));
        Menu practice = menu("teach.practice");
        for (Practice.Kind kind : Practice.Kind.values()) {
            practice.getItems()
                    .add(Widgets.menuItem(
                            desk.words().sayOf("exercise.kind", kind), () -> exercises.practise(kind, desk.words())));
        }
        menu.getItems().addAll(new SeparatorMenuItem(), practice);
        return menu;
    }

    private List<Menu> topics() {
        Map<Samples.Topic, Menu> groups = new TreeMap<>();
        for (Samples.Sample sample : Samples.all()) {
            groups.computeIfAbsent(
                            sample.topic(), topic -> new Menu(desk.words().sayOf("ui.topic", topic)))
                    .getItems()
                    .add(Widgets.menuItem(SampleWords.of(sample.title(), desk.words()), () -> window.open(sample)));
        }
        return List.copyOf(groups.values());
    }

    Command another() {
        return Command.of(
                        "another",
                        desk.say("teach.another"),
                        () -> desk.session()
                                .derivation()
                                .getValue()
                                .ifPresent(now -> window.teaching()
                                        .exercises()
                                        .practise(Practice.kindOf(now.analysis()), desk.words())))
                .when(() -> desk.session().board().isPresent());
    }

    Menu help() {
        return menu(
                "ui.menu.help",
                Command.of("lessons", desk.say("lesson.command"), window::startLessons),
                Command.of(
                                "help",
                                desk.say("teach.help.method"),
                                () -> new HelpDialog(desk, window.stage(), false).show())
                        .on("F1"),
                Command.of("keys", desk.say("ui.keys.title"), () -> new HelpDialog(desk, window.stage(), true).show())
                        .on("Shift+F1"));
    }
}
