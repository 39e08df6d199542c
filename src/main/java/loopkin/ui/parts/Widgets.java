package loopkin.ui.parts;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.StringConverter;
import loopkin.ui.look.StatementColours;
import loopkin.wording.Formulas;
import loopkin.wording.MethodWords;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small parts that the panes share. */
public final class Widgets {
    private Widgets() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    /** Wraps rather than being cut short. */
    public static Label text(String text, String... classes) {
        Label label = styled(new Label(Formulas.withShortNames(text)), classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Keeps its whole width. */
    public static Label word(String text, String... classes) {
        Label label = styled(new Label(text), classes);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Takes no room while it says nothing. */
    public static Label optional(Label label) {
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }

    public static void reveal(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static Region spring() {
        return growing(new Region());
    }

    public static <T extends Region> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    public static HBox strip(Node... children) {
        return styled(new HBox(children), "strip");
    }

    public static <T extends Node> T withId(String id, T node) {
        node.setId(id);
        return node;
    }

    public static Button button(String id, String text, Runnable action) {
        Button button = withId(id, new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** An underscore in its text stays one, as in the name of a file. */
    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** While it is empty, it shows its name. */
    public static TextField field(String id, String name) {
        TextField field = withId(id, new TextField());
        field.setPromptText(name);
        field.setAccessibleText(name);
        return field;
    }

    public static Label labelFor(String text, Node field) {
        Label label = word(text);
        label.setLabelFor(field);
        return label;
    }

    public static Button iconButton(Feather icon, String name, Runnable action) {
        Button button = styled(new Button(null, new FontIcon(icon)), "quiet");
        tip(button, name);
        button.setAccessibleText(name);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** The delay is not in the style sheet, whose binary form cannot hold one. */
    public static Tooltip tooltip(String text) {
        Tooltip tip = new Tooltip(text);
        tip.setShowDelay(Duration.millis(500));
        return tip;
    }

    /** A tooltip is a window of its own, so it is made only when the pointer arrives. */
    public static void tip(Control control, Supplier<String> text) {
        control.setOnMouseEntered(event -> control.setTooltip(tooltip(text.get())));
    }

    public static void tip(Control control, String text) {
        control.setAccessibleHelp(text);
        tip(control, () -> text);
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane scroll = growing(new ScrollPane(content));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin keeps an image of the view, which would only be drawn twice whenever the text changes.
        scroll.skinProperty().subscribe(() -> scroll.lookup(".viewport").setCache(false));
        return scroll;
    }

    /** A pane under its title. */
    public static VBox titled(String title, Region content) {
        return new VBox(heading(title), growing(content));
    }

    public static HBox heading(String title, Node... tools) {
        HBox heading = styled(strip(word(title, "title"), spring()), "heading");
        heading.getChildren().addAll(tools);
        return heading;
    }

    /** A statement's name in its colour. */
    public static Label chip(int statement) {
        return word(MethodWords.name(statement), "chip", StatementColours.styleClass(statement));
    }

    /** A bar of a statement's colour; blank for 0. */
    public static Region swatch(int statement) {
        return styled(new Region(), "swatch", StatementColours.styleClass(statement));
    }

    public static <T> ChoiceBox<T> choice(String name, List<T> items, Function<T, String> text) {
        ChoiceBox<T> box = new ChoiceBox<>(FXCollections.observableArrayList(items));
        box.setAccessibleText(name);
        box.setConverter(converter(text));
        return box;
    }

    /** For what may be hundreds of items: it builds only those in view, and is as wide as the first few. */
    public static <T> ComboBox<T> longChoice(String name, int measured, Function<T, String> text) {
        ComboBox<T> box = new ComboBox<>();
        box.setAccessibleText(name);
        box.setConverter(converter(text));
        box.getProperties().put("comboBoxRowsToMeasureWidth", measured);
        box.setOnShown(event -> {
            if (box.getSkin() instanceof ComboBoxListViewSkin<?> skin
                    && skin.getPopupContent() instanceof ListView<?> list) {
                list.scrollTo(Math.max(0, box.getSelectionModel().getSelectedIndex() - 2));
            }
        });
        return box;
    }

    private static <T> StringConverter<T> converter(Function<T, String> text) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : text.apply(item);
            }

            @Override
            public T fromString(String typed) {
                throw new UnsupportedOperationException("A choice is not editable");
            }
        };
    }

    public static void copy(String text) {
        ClipboardContent content = new ClipboardContent();
        content.putString(text);
        Clipboard.getSystemClipboard().setContent(content);
    }
}
