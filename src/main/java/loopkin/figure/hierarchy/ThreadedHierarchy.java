package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.document.source.LoopThreads;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.ThreadColours;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Link;
import loopkin.method.plan.Piece;
import loopkin.wording.Words;

/** Recolours a drawn hierarchy by thread. A computed node has its writer's colour, and an initial value its reader's. */
public final class ThreadedHierarchy {
    private final Hierarchy hierarchy;
    private final ThreadColours colours;
    private final Map<Tag, Look> crossings = new HashMap<>();
    private final List<String> hidden;

    /** Slow, so not for the window's thread where the program is long. */
    public ThreadedHierarchy(Study study, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        Piece piece = hierarchy.piece();
        Optional<LoopThreads> loop = LoopThreads.of(study)
                .flatMap(outer -> outer.inner(piece.body().loop().origin().span(), piece.level()));
        List<Bond> carried = hierarchy.bonds().stream()
                .filter(bond -> iteration(bond.senior()) != iteration(bond.junior()))
                .toList();
        colours = new ThreadColours(
                hierarchy.slice().instances().stream()
                        .map(ThreadedHierarchy::iteration)
                        .distinct()
                        .toList(),
                carried.stream()
                        .map(bond -> List.of(iteration(bond.senior()), iteration(bond.junior())))
                        .toList(),
                loop);
        carried.forEach(bond -> crossings.put(
                Tag.link(bond.link().id()),
                colours.crossing(Stream.of(variable(bond)), bond.link().force() == Link.Force.ASSUMED)));
        hidden = loop
                .flatMap(LoopThreads::verdict)
                .filter(verdict -> verdict.kind() == DirectiveVerdict.Kind.RACE)
                .map(DirectiveVerdict::variables)
                .orElse(List.of())
                .stream()
                .filter(variable ->
                        carried.stream().noneMatch(bond -> variable(bond).equals(variable)))
                .toList();
    }

    private static long iteration(Instance instance) {
        return instance.iteration().get(0);
    }

    private String variable(Bond bond) {
        return hierarchy
                .piece()
                .body()
                .statement((bond.kind() == Bond.Kind.PARENT ? bond.senior() : bond.junior()).statement())
                .target()
                .name();
    }

    /** The same shapes in their places, with a legend under them. */
    public Drawing recolour(Drawing drawing, ExportSettings settings, Words words) {
        List<Shape> shapes = new ArrayList<>(drawing.shapes().stream()
                .filter(shape -> !shape.key().startsWith("legend-cycle"))
                .map(this::recolour)
                .toList());
        FigurePage page = new FigurePage(settings);
        Map<Look, RichText> legend = new LinkedHashMap<>();
        colours.legend(words).forEach((look, name) -> legend.put(look, page.small(name)));
        crossings.values().stream()
                .distinct()
                .sorted(Comparator.comparing(Look::accent))
                .forEach(look -> legend.put(look, page.small(ThreadColours.name(look, words))));
        page.legend(legend);
        if (!hidden.isEmpty()) {
            page.note(words.say("threads.legend.hidden", words.list(hidden)), Look.Role.BAD);
        }
        Drawing key = page.drawing("");
        double left = drawing.shapes().stream()
                .filter(shape -> shape.key().startsWith("legend"))
                .mapToDouble(shape -> shape.bounds().x())
                .min()
                .orElse(0);
        key.shapes().forEach(shape -> shapes.add(shape.prefixed("thread-").moved(left, drawing.height())));
        return new Drawing(
                        drawing.title(),
                        Math.max(drawing.width(), left + key.width()),
                        drawing.height() + key.height(),
                        shapes,
                        drawing.cautions())
                .withCautions(key.cautions());
    }

    private Shape recolour(Shape shape) {
        Look look = shape.look();
        if (shape instanceof Shape.Box box && box.isNode()) {
            return box.tags().stream()
                    .filter(tag -> tag.kind() == Tag.Kind.NODE)
                    .findFirst()
                    .map(tag -> hierarchy.node(tag.id()))
                    .flatMap(node -> node.writer()
                            .map(writer -> Look.of(look.role(), colours.thread(iteration(writer))))
                            .or(() -> node.reader()
                                    .map(read -> Look.of(Look.Role.COPY, colours.thread(iteration(read.instance()))))))
                    .<Shape>map(own -> box.with(own.with(look.accent())))
                    .orElse(box);
        }
        if (shape instanceof Shape.Line line && line.isLink()) {
            return line.with(line.tags().stream()
                    .map(crossings::get)
                    .filter(Objects::nonNull)
                    .min(Comparator.comparing(Look::accent))
                    .orElse(look.accent() == Look.Accent.CYCLE ? look.with(Look.Accent.NONE) : look));
        }
        return look.statement() > 0 ? shape.with(Look.of(look.role()).with(look.accent())) : shape;
    }
}
