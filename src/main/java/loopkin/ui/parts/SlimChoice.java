package loopkin.ui.parts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import loopkin.ir.Lists;

/** A choice for a heading: no frame, and only as wide as what is chosen. */
public final class SlimChoice<T> extends MenuButton {
    /** More would not fit on the screen, and are cut into submenus. */
    private static final int MOST_ITEMS = 25;

    private final Function<T, String> text;
    private final Map<T, RadioMenuItem> items = new HashMap<>();

    /** @param name what is being chosen */
    public SlimChoice(String name, List<T> choices, Function<T, String> text, Consumer<T> chosen) {
        this.text = text;
        ToggleGroup group = new ToggleGroup();
        for (T choice : choices) {
            RadioMenuItem item = new RadioMenuItem(text.apply(choice));
            item.setMnemonicParsing(false);
            item.setToggleGroup(group);
            item.setOnAction(event -> chosen.accept(choice));
            items.put(choice, item);
        }
        List<MenuItem> all = Lists.map(choices, choice -> Objects.requireNonNull(items.get(choice)));
        getItems().setAll(all.size() <= MOST_ITEMS ? all : submenus(all));
        setMnemonicParsing(false);
        setMinWidth(0);
        getStyleClass().add("slim");
        Widgets.tip(this, name);
    }

    private static List<Menu> submenus(List<MenuItem> all) {
        List<Menu> menus = new ArrayList<>();
        for (int from = 0; from < all.size(); from += MOST_ITEMS) {
            Menu menu = new Menu(all.get(from).getText() + " …");
            menu.setMnemonicParsing(false);
            menu.getItems().setAll(all.subList(from, Math.min(all.size(), from + MOST_ITEMS)));
            menus.add(menu);
        }
        return menus;
    }

    public void select(T choice) {
        setText(text.apply(choice));
        items.forEach((each, item) -> item.setSelected(each.equals(choice)));
    }
}
