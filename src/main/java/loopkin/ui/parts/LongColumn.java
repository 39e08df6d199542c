package loopkin.ui.parts;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import loopkin.ui.session.Scheduler;
import org.jspecify.annotations.Nullable;

/** A column that builds only the lines near the view, so that thousands of them do not stall the window. */
public class LongColumn extends VBox {
    /** A column of up to so many lines is built whole. */
    private static final int SHORT = 36;

    private static final int STRETCH_LINES = 12;

    /** In pixels at the normal scale. It stands for a line that has not been built yet. */
    private static final double LINE_HEIGHT = 20;

    private final Scheduler scheduler;
    private final double lineHeight;
    private boolean due;

    /** It is kept in view until the lines around it are built, since their true heights move it. */
    private @Nullable Node sought;

    public LongColumn(Desk desk) {
        scheduler = desk.session().scheduler();
        lineHeight = LINE_HEIGHT * desk.appearance().scale();
        localToSceneTransformProperty().subscribe((old, now) -> followSoon());
    }

    /** A line may be made late, or more than once. */
    public <T> void addEach(List<T> items, Function<T, Node> line) {
        if (stretches().findAny().isEmpty() && getChildren().size() + items.size() <= SHORT) {
            getChildren().addAll(items.stream().map(line).toList());
            return;
        }
        for (int from = 0; from < items.size(); from += STRETCH_LINES) {
            List<T> some = items.subList(from, Math.min(items.size(), from + STRETCH_LINES));
            Stretch stretch = new Stretch(() -> some.stream().map(line).toList(), some.size() * lineHeight);
            if (getChildren().isEmpty()) {
                stretch.build();
            }
            getChildren().add(stretch);
        }
    }

    public void clear() {
        sought = null;
        getChildren().clear();
    }

    /** Scrolls to one of the lines of the first {@link #addEach}, from 0, and returns it. */
    public Node reveal(int line) {
        Node found = getChildren().get(0) instanceof Stretch
                ? ((Stretch) getChildren().get(line / STRETCH_LINES)).line(line % STRETCH_LINES)
                : getChildren().get(line);
        sought = found;
        followSoon();
        return found;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        followSoon();
    }

    private void followSoon() {
        if (!due && (sought != null || stretches().findAny().isPresent())) {
            due = true;
            scheduler.afterFrame(this::follow);
        }
    }

    /** Builds one stretch, whose layout then asks for the next. */
    private void follow() {
        due = false;
        if (getScene() == null) {
            return;
        }
        Optional.ofNullable(sought).ifPresent(this::scrollTo);
        Bounds view = view();
        stretches()
                .filter(stretch -> stretch.isBuilt() && stretch.distanceFrom(view) > view.getHeight())
                .filter(stretch -> !stretch.isFocusWithin() && sought == null)
                .forEach(Stretch::drop);
        stretches()
                .filter(stretch -> !stretch.isBuilt() && stretch.distanceFrom(view) < view.getHeight() / 2)
                .min(Comparator.comparingDouble(stretch -> stretch.distanceFrom(view)))
                .ifPresentOrElse(Stretch::build, () -> sought = null);
    }

    private void scrollTo(Node line) {
        Bounds place = sceneToLocal(line.localToScene(line.getLayoutBounds()));
        Bounds view = view();
        scroller()
                .filter(scroll -> place.getMinY() < view.getMinY() || place.getMaxY() > view.getMaxY())
                .ifPresent(scroll -> {
                    double hidden = scroll.getContent().getLayoutBounds().getHeight()
                            - scroll.getViewportBounds().getHeight();
                    double by = place.getMinY() - view.getMinY() - view.getHeight() / 4;
                    scroll.setVvalue(Math.max(0, Math.min(1, scroll.getVvalue() + by / Math.max(1, hidden))));
                    scroll.layout();
                });
    }

    private Optional<ScrollPane> scroller() {
        return Stream.<Node>iterate(this, Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst();
    }

    private Bounds view() {
        return sceneToLocal(scroller()
                .map(scroll -> scroll.localToScene(scroll.getLayoutBounds()))
                .orElse(new BoundingBox(0, 0, getScene().getWidth(), getScene().getHeight())));
    }

    private Stream<Stretch> stretches() {
        return getChildren().stream().filter(Stretch.class::isInstance).map(Stretch.class::cast);
    }

    /** Some lines, or a gap of their height. */
    private final class Stretch extends VBox {
        private final Supplier<List<Node>> lines;

        Stretch(Supplier<List<Node>> lines, double height) {
            this.lines = lines;
            spacingProperty().bind(LongColumn.this.spacingProperty());
            setMinHeight(height);
        }

        boolean isBuilt() {
            return !getChildren().isEmpty();
        }

        void build() {
            setMinHeight(USE_COMPUTED_SIZE);
            getChildren().setAll(lines.get());
        }

        Node line(int at) {
            if (!isBuilt()) {
                build();
            }
            return getChildren().get(at);
        }

        void drop() {
            setMinHeight(getHeight());
            getChildren().clear();
        }

        double distanceFrom(Bounds view) {
            return Math.max(0, Math.max(getLayoutY() - view.getMaxY(), view.getMinY() - getLayoutY() - getHeight()));
        }
    }
}
