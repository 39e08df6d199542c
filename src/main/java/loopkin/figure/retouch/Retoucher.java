package loopkin.figure.retouch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.document.ExportSettings;
import loopkin.document.Retouch;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Shape;
import loopkin.figure.marks.FigurePage;

/** Puts an author's marks on a drawing. Nothing moves but the legend, so that marked figures can be laid over each other. */
public final class Retoucher {
    private static final String LEGEND = "legend-";
    private static final Pattern LABEL = Pattern.compile("-(letter|label-\\d+|caption|text)$");

    private final FigureParts parts;

    /** By the keys of the shapes. */
    private final Map<String, Retouch.Kind> shading = new HashMap<>();

    private Retoucher(FigureParts parts) {
        this.parts = parts;
    }

    /** Nudges are left to the layout, which routes the links afterwards. */
    public static Drawing apply(FigureParts parts, ExportSettings settings) {
        List<Retouch> retouches = settings.composition().retouches();
        Retoucher retoucher = new Retoucher(parts);
        retouches.stream().filter(Retouch::isShading).forEach(retoucher::shade);
        retoucher.shadeLegend();
        Drawing plain = parts.drawing();
        Pins pins = new Pins(
                new Drawing(plain.title(), plain.width(), plain.height(), retoucher.shapes(), plain.cautions()),
                settings);
        retouches.stream()
                .filter(retouch -> retouch.kind() == Retouch.Kind.NOTE)
                .forEach(note -> parts.node(note.target())
                        .filter(node -> !retoucher.isHidden(node.key()))
                        .ifPresent(node -> pins.add(node, note.text())));
        return pins.drawing();
    }

    /** A node that fades or goes takes its links along, and the initial values that only it reads. */
    private void shade(Retouch retouch) {
        Set<String> keys = new HashSet<>(FigureParts.keys(parts.named(retouch.target())));
        if (retouch.kind() != Retouch.Kind.HIGHLIGHT) {
            parts.nodes()
                    .filter(node -> node.look().statement() == 0
                            && keys.contains(node.key().replaceFirst("-op\\d+$", "")))
                    .map(Shape::key)
                    .toList()
                    .forEach(keys::add);
            parts.links().filter(link -> ends(link).anyMatch(keys::contains)).forEach(link -> keys.add(link.key()));
        }
        keys.forEach(key -> shading.put(key, retouch.kind()));
    }

    private static Stream<String> ends(Shape.Line link) {
        Shape.Edge edge = link.edge();
        return edge == null ? Stream.empty() : Stream.of(edge.from(), edge.to());
    }

    private boolean isHidden(String key) {
        return shading.get(key) == Retouch.Kind.HIDE;
    }

    /** An entry fades or goes with the last of the links that it explains. */
    private void shadeLegend() {
        for (Shape sample : legend()) {
            Look look = sample.look();
            List<Optional<Retouch.Kind>> kinds = parts.links()
                    .filter(link -> look.accent() == Look.Accent.NONE
                            ? link.look().role() == look.role()
                            : link.look().accent() == look.accent())
                    .map(link -> Optional.ofNullable(shading.get(link.key())))
                    .distinct()
                    .toList();
            if (kinds.size() == 1) {
                kinds.get(0).ifPresent(kind -> shading.put(sample.key(), kind));
            }
        }
    }

    private List<Shape.Line> legend() {
        return parts.all(Shape.Line.class)
                .filter(line -> line.key().startsWith(LEGEND))
                .toList();
    }

    private List<Shape> shapes() {
        Map<String, Point> closedUp = closeUpLegend();
        List<Shape> highlights = new ArrayList<>();
        List<Shape> shapes = new ArrayList<>();
        for (Shape original : parts.drawing().shapes()) {
            String owner = LABEL.matcher(original.key()).replaceFirst("");
            Point shift = closedUp.getOrDefault(owner, new Point(0, 0));
            Shape shape = original.moved(shift.x(), shift.y());
            Retouch.Kind kind = shading.getOrDefault(shape.key(), shading.get(owner));
            if (kind == Retouch.Kind.DIM) {
                shapes.add(shape.with(shape.look().with(Look.Mark.DIM)));
            } else if (kind == Retouch.Kind.HIGHLIGHT && parts.nodes().anyMatch(original::equals)) {
                shapes.add(shape.with(shape.look().with(Look.Mark.HIGHLIGHT)));
            } else if (kind != Retouch.Kind.HIDE) {
                shapes.add(shape);
                if (kind == Retouch.Kind.HIGHLIGHT && owner.equals(shape.key())) {
                    highlight(shape).ifPresent(highlights::add);
                }
            }
        }
        shapes.addAll(
                (int) shapes.stream()
                        .takeWhile(shape -> shape.look().role() == Look.Role.BAND)
                        .count(),
                highlights);
        return shapes;
    }

    private static Optional<Shape> highlight(Shape shape) {
        String key = shape.key() + "-highlight";
        Look marker = Look.of(Look.Role.HIGHLIGHT);
        if (shape instanceof Shape.Line line) {
            return Optional.of(new Shape.Line(key, line.route(), false, line.edge(), marker, List.of()));
        }
        return shape instanceof Shape.Text ? Optional.of(FigurePage.marker(key, shape)) : Optional.empty();
    }

    /** How far each entry moves to fill the gaps that hidden ones leave in its line. */
    private Map<String, Point> closeUpLegend() {
        Map<String, Point> shifts = new HashMap<>();

        List<Shape.Line> samples = legend();

        double shift = 0;
        for (int at = 1; at < samples.size(); at++) {
            double step = samples.get(at).route().start().x()
                    - samples.get(at - 1).route().start().x();
            shift = step <= 0 ? 0 : isHidden(samples.get(at - 1).key()) ? shift - step : shift;
            shifts.put(samples.get(at).key(), new Point(shift, 0));
        }
        return shifts;
    }
}
