package loopkin.ui.shell;

import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Something that the user can do, from a menu, the toolbar or a key. */
record Command(
        String id, String text, Runnable action, @Nullable KeyCombination keys, BooleanSupplier enabled) {
    static Command of(String id, String text, Runnable action) {
        return new Command(id, text, action, null, () -> true);
    }

    Command on(String combination) {
        return new Command(id, text, action, KeyCombination.valueOf(combination), enabled);
    }

    /** The condition is asked again whenever the work changes. */
    Command when(BooleanSupplier condition) {
        return new Command(id, text, action, keys, condition);
    }

    MenuItem item(Desk desk) {
        MenuItem item = Widgets.menuItem(text, action);
        item.setId("menu-" + id);
        item.setAccelerator(keys);
        desk.watch(desk.session().work(), work -> item.setDisable(!enabled.getAsBoolean()));
        return item;
    }

    Button iconButton(Desk desk, Feather icon) {
        Button button = Widgets.iconButton(icon, text, action);
        button.setId(id);
        Widgets.tip(button, keys == null ? text : text + "  " + keys.getDisplayText());
        button.setMinWidth(Region.USE_PREF_SIZE);
        // The menus reach it from the keyboard, and a click must not take the keys from the picture.
        button.setFocusTraversable(false);
        desk.watch(desk.session().work(), work -> button.setDisable(!enabled.getAsBoolean()));
        return button;
    }

    Button button(Desk desk, Feather icon) {
        Button button = iconButton(desk, icon);
        button.setText(text);
        return button;
    }
}
