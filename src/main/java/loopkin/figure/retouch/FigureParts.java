package loopkin.figure.retouch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.document.Retouch;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.wording.Words;

/**
 * The parts of a drawing, by the names that authors give them: {@code S2}, {@code S2@1}, {@code S1@1->S2@1}, a kind of
 * link, or the key of any shape.
 *
 * @param statements the tags of each statement, by its name
 * @param movable whether its layout follows nudges
 */
public record FigureParts(Drawing drawing, Map<String, Set<Tag>> statements, List<LinkKind> kinds, boolean movable) {
    private static final String TO = "->";

    /** What a name stands for. */
    public enum Scope {
        NODE,
        LINK,
        STATEMENT,
        KIND
    }

    public record Name(Scope scope, String target) {}

    /** Whether there is anything for it to change. A note and a nudge take one node. */
    public boolean has(Retouch retouch) {
        return retouch.isShading()
                ? !named(retouch.target()).isEmpty()
                : node(retouch.target()).isPresent() && (movable || retouch.kind() == Retouch.Kind.NOTE);
    }

    public boolean canBeMarked() {
        return nodes().findAny().isPresent() || all(Shape.Text.class).anyMatch(this::isNamed);
    }

    public Optional<Shape.Box> node(String target) {
        List<Shape.Box> nodes = nodes().filter(box -> isCalled(box, target)).toList();
        return Optional.of(
                        nodes.isEmpty()
                                ? nodes().filter(box -> isOfStatement(box, target))
                                        .toList()
                                : nodes)
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0));
    }

    List<Shape> named(String target) {
        String[] ends = target.split(TO, 2);
        if (ends.length == 2) {
            Set<String> from = keys(named(ends[0].strip()));
            Set<String> to = keys(named(ends[1].strip()));
            return links().filter(link -> link.edge() != null
                            && from.contains(link.edge().from())
                            && to.contains(link.edge().to()))
                    .map(Shape.class::cast)
                    .toList();
        }
        return drawing.shapes().stream()
                .filter(shape -> isCalled(shape, target) || isOfStatement(shape, target) || isOfKind(shape, target))
                .toList();
    }

    /** The names that include a shape, narrowest first. */
    public List<Name> namesOf(Shape shape) {
        List<Name> names = new ArrayList<>();
        if (!(shape instanceof Shape.Text) && !isOfStatement(shape, shape.key())) {
            names.add(new Name(shape instanceof Shape.Line ? Scope.LINK : Scope.NODE, nameOf(shape)));
        }
        statements.keySet().stream()
                .filter(name -> isOfStatement(shape, name))
                .forEach(name -> names.add(new Name(Scope.STATEMENT, name)));
        kinds.stream()
                .map(Words::slug)
                .filter(kind -> isOfKind(shape, kind))
                .forEach(kind -> names.add(new Name(Scope.KIND, kind)));
        return names;
    }

    public String nameOf(Shape shape) {
        if (shape instanceof Shape.Line line && line.edge() != null) {
            String name =
                    nameOfKey(line.edge().from()) + TO + nameOfKey(line.edge().to());
            return named(name).equals(List.of(shape)) ? name : shape.key();
        }
        return ids(shape)
                .filter(id -> named(id).equals(List.of(shape)))
                .findFirst()
                .orElse(shape.key());
    }

    private String nameOfKey(String key) {
        return nodes().filter(box -> box.key().equals(key))
                .findFirst()
                .map(this::nameOf)
                .orElse(key);
    }

    /** A few names that a mark of this kind could take. */
    public List<String> examples(Retouch.Kind kind) {
        List<String> last = nodes().reduce((first, second) -> second).map(this::nameOf).stream()
                .toList();
        if (kind == Retouch.Kind.NOTE || kind == Retouch.Kind.NUDGE) {
            return kind == Retouch.Kind.NUDGE && !movable ? List.of() : last;
        }
        return Stream.of(
                        statements.keySet().stream().limit(6),
                        last.stream(),
                        links().limit(1).map(this::nameOf),
                        kinds.stream().map(Words::slug))
                .flatMap(names -> names)
                .distinct()
                .filter(name -> !named(name).isEmpty())
                .toList();
    }

    /** The node, link or line of code at a point, or within reach of it. */
    public Optional<Shape> at(Point point, double reach) {
        Predicate<Shape> under = shape -> shape.bounds().contains(point);
        Optional<Shape> node = nodes().filter(under).findFirst().map(Shape.class::cast);
        return node.or(() -> Stream.of(reach / 4, reach / 2, reach)
                        .map(near -> Rect.centred(point.x(), point.y(), 2 * near, 2 * near))
                        .flatMap(area -> links().filter(link -> link.route().crosses(area)))
                        .findFirst())
                .or(() -> all(Shape.Text.class).filter(under.and(this::isNamed)).findFirst());
    }

    private boolean isNamed(Shape shape) {
        return !namesOf(shape).isEmpty();
    }

    <S extends Shape> Stream<S> all(Class<S> kind) {
        return drawing.shapes().stream().filter(kind::isInstance).map(kind::cast);
    }

    /** With the points of an iteration space and the bars of a chart, which have no tags. */
    Stream<Shape.Box> nodes() {
        return all(Shape.Box.class)
                .filter(box -> box.look().role() == Look.Role.NODE
                        || box.look().role() == Look.Role.COPY
                        || (box.look().role() == Look.Role.OUTLINE && box.tags().isEmpty()));
    }

    Stream<Shape.Line> links() {
        return all(Shape.Line.class).filter(FigureParts::isLink);
    }

    /** An arrow of an iteration space has no edge, but the tags of its dependences. */
    private static boolean isLink(Shape.Line line) {
        return line.isLink() || !line.tags().isEmpty();
    }

    static Set<String> keys(List<? extends Shape> shapes) {
        return shapes.stream().map(Shape::key).collect(Collectors.toSet());
    }

    private static Stream<String> ids(Shape shape) {
        return shape.tags().stream()
                .filter(tag -> tag.kind() == Tag.Kind.NODE && tag.id().contains("@"))
                .map(Tag::id);
    }

    private static boolean isCalled(Shape shape, String target) {
        return shape.key().equals(target) || ids(shape).anyMatch(target::equals);
    }

    /** The ring of a knot has several statements, and belongs to none. */
    private boolean isOfStatement(Shape shape, String name) {
        List<Tag> own = shape.tags().stream()
                .filter(tag -> tag.kind() == Tag.Kind.STATEMENT)
                .toList();
        return !own.isEmpty()
                && !(shape instanceof Shape.Line)
                && statements.getOrDefault(name, Set.of()).containsAll(own);
    }

    private boolean isOfKind(Shape shape, String name) {
        return shape instanceof Shape.Line line
                && isLink(line)
                && kinds.stream().anyMatch(kind -> Words.slug(kind).equals(name) && kind.includes(line));
    }
}
