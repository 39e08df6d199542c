package loopkin.ui.panels;

import java.util.List;
import java.util.OptionalDouble;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A pane under its heading, which folds it away or enlarges it. Code that is too wide for it is set smaller. */
public final class Panel extends VBox {
    /** The widths of a character of code in its three sizes, in pixels at the normal scale. */
    private static final double CHARACTER = 7.5;

    private static final double SNUG_CHARACTER = 7.03;
    private static final PseudoClass SNUG = PseudoClass.getPseudoClass("snug");
    private static final PseudoClass CRAMPED = PseudoClass.getPseudoClass("cramped");

    private final PaneLayout layout;
    private final PaneLayout.Part part;
    private final double scale;
    private final HBox heading;
    private final Region content;
    private OptionalDouble height = OptionalDouble.empty();
    private double weight = 1;
    private int columns;
    private double margin;
    private boolean offered = true;

    /**
     * @param name what screen readers call it
     * @param title a label, or tabs
     * @param tools they go when it is folded
     */
    public Panel(
            Desk desk,
            PaneLayout layout,
            PaneLayout.Part part,
            String name,
            Node title,
            Region content,
            Node... tools) {
        this.layout = layout;
        this.part = part;
        this.content = content;
        scale = desk.appearance().scale();
        Runnable toggle = () -> {
            if (layout.isFolded(part)) {
                layout.reveal(part);
            } else {
                layout.fold(part);
            }
        };
        Button fold = Widgets.styled(
                Widgets.iconButton(Feather.CHEVRON_DOWN, desk.say("pane.fold", name), toggle), "pane-button");
        Button enlarge = Widgets.styled(
                Widgets.iconButton(
                        Feather.MAXIMIZE_2, desk.say("pane.enlarge", name), () -> layout.toggleEnlarged(part)),
                "pane-button");
        fold.setId("fold-" + Words.slug(part));
        enlarge.setId("enlarge-" + Words.slug(part));
        if (title instanceof Label) {
            title.setOnMouseClicked(event -> toggle.run());
        }
        HBox extras = Widgets.styled(Widgets.strip(tools), "tight");
        heading = Widgets.styled(Widgets.strip(fold, title, Widgets.spring(), extras, enlarge), "panel-heading");
        heading.setMinSize(0, USE_PREF_SIZE);
        content.setMinSize(0, 0);
        setId("pane-" + Words.slug(part));
        getStyleClass().add("panel");
        getChildren().add(heading);
        desk.inTurn(() -> getChildren().add(Widgets.growing(content)));
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        widthProperty().subscribe(this::fitCode);
        Runnable follow = () -> {
            boolean folded = layout.isFolded(part);
            boolean enlarged = layout.isEnlarged(part);
            List.of(content, extras).forEach(node -> Widgets.reveal(node, !folded));
            dress(
                    fold,
                    folded ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN,
                    desk.say(folded ? "pane.unfold" : "pane.fold", name));
            dress(
                    enlarge,
                    enlarged ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2,
                    desk.say(enlarged ? "pane.shrink" : "pane.enlarge", name));
            offer(offered);
        };
        follow.run();
        desk.onClose(layout.subscribe(follow));
    }

    private static void dress(Button button, Feather icon, String name) {
        ((FontIcon) button.getGraphic()).setIconCode(icon);
        button.setAccessibleText(name);
        Widgets.tip(button, name);
    }

    /** A pane with nothing to say takes no room at all, unless it fills the window. */
    public void offer(boolean hasSomethingToSay) {
        offered = hasSomethingToSay;
        Widgets.reveal(this, layout.isEnlarged(part) || (offered && !layout.isCovered(part)));
        requestLayout();
    }

    /** Asks for this height, in pixels at the normal scale, rather than for its content's own. */
    public void wantHeight(double pixels) {
        height = OptionalDouble.of(pixels * scale);
        requestLayout();
    }

    /** Its claim against the other panes of its column, where they cannot all have what they want. */
    public void setWeight(double newWeight) {
        weight = newWeight;
    }

    /** @param beside the pixels that are not code on each line, at the normal scale */
    public void wantColumns(int characters, double beside) {
        columns = characters;
        margin = beside;
        fitCode();
        requestLayout();
    }

    private void fitCode() {
        double room = getWidth() / scale - margin;
        pseudoClassStateChanged(SNUG, columns * CHARACTER > room);
        pseudoClassStateChanged(CRAMPED, columns * SNUG_CHARACTER > room);
    }

    boolean isOpen() {
        return isVisible() && !layout.isFolded(part);
    }

    double weight() {
        return weight;
    }

    double headingHeight() {
        return heading.prefHeight(-1) + getInsets().getTop();
    }

    /** With some slack, since a pixel too few brings a scroll bar. */
    double wantedHeight(double width) {
        return height.orElseGet(() -> wrapped().prefHeight(width) + 2);
    }

    /** A scroll pane asks for the height of lines that do not wrap, so its content is asked instead. */
    private Node wrapped() {
        return content.lookup(".scroll-pane") instanceof ScrollPane scroll ? scroll.getContent() : content;
    }

    double wantedWidth() {
        return (columns * CHARACTER + margin) * scale;
    }
}
