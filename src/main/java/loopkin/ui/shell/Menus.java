package loopkin.ui.shell;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.views.View;

/** The menu bar. */
final class Menus {
    private final Desk desk;
    private final Commands commands;
    private final MainWindow window;
    private final Supplier<Panes> panes;
    private final TeachCommands teach;
    private final SharedMenus shared;

    Menus(Desk desk, Commands commands, TeachCommands teach, MainWindow window, Supplier<Panes> panes) {
        this.teach = teach;
        this.shared = new SharedMenus(desk, window);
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
                        item(shared.quit())),
                menu(
                        "ui.menu.edit",
                        item(commands.undo),
                        item(commands.redo),
                        line(),
                        item(commands.copyImage),
                        item(commands.copyTikz)),
                menu(
                        "ui.menu.arrange",
                        item(teach.hint),
                        item(teach.nextMove),
                        item(commands.solve),
                        item(commands.reset),
                        line(),
                        hideAnswer(),
                        item(commands.options)),
                view(),
                menu(
                        "teach.menu",
                        item(teach.forward),
                        item(teach.back),
                        item(teach.anyway),
                        item(teach.present),
                        line(),
                        item(teach.set),
                        item(teach.grade),
                        item(shared.another())),
                shared.examples(),
                shared.help());
    }

    private MenuItem hideAnswer() {
        BooleanProperty wanted = window.teaching().concealment().wanted();
        CheckMenuItem item = new CheckMenuItem(desk.say("pane.conceal"));
        item.setId("menu-hide-answer");
        item.setAccelerator(KeyCombination.valueOf("F6"));
        item.setOnAction(event -> wanted.set(!wanted.get()));
        desk.watch(wanted, item::setSelected);
        return item;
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
                        .map(path -> Widgets.menuItem(
                                path.toString(), () -> window.files().open(path)))
                        .toList());
        recent.setDisable(recent.getItems().isEmpty());
    }

    private Menu view() {

        Menu menu = menu(
                "ui.menu.view",
                item(Command.of(
                                "go-editor",
                                desk.say("ui.view.editor"),
                                () -> panes.get().focusEditor())
                        .on("Shortcut+1")),
                line());
        for (View view : View.values()) {
            menu.getItems().add(item(menu, view));
        }
        menu.getItems()
                .addAll(
                        line(),
                        item(Command.of("restore-panes", desk.say("pane.restore"), window.layout()::restore)),
                        item(Command.of(
                                        "fit",
                                        desk.say("ui.zoom.fit"),
                                        () -> panes.get().fitPicture())
                                .on("Shortcut+0")),
                        line());

        menu.getItems().addAll(shared.appearance());
        return menu;
    }

    /** It is asked whether it has anything to say only when the menu opens, since that may take some work. */
    private MenuItem item(Menu menu, View view) {
        Command go = Command.of(
                "go-" + view.id(),
                view.title(Optional.empty(), desk.words()),
                () -> panes.get().go(view));
        MenuItem item =
                item(view == View.HIERARCHY ? go.on("Shortcut+2") : view == View.RUN ? go.on("Shortcut+3") : go);
        menu.addEventHandler(
                Menu.ON_SHOWING,
                event -> item.setDisable(view != View.HIERARCHY
                        && desk.session()
                                .derivation()
                                .getValue()
                                .filter(view::isInMenu)
                                .isEmpty()));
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
