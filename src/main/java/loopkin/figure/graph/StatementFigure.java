package loopkin.figure.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.ImpliedEdges;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.RichText;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.DependenceMarks;
import loopkin.figure.marks.FigurePage;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;
import loopkin.wording.Formulas;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;

/**
 * The statement graph of the piece in focus, in textbook notation. It has the edges of that piece's dependence table;
 * those of one kind between two statements share an arrow.
 */
public final class StatementFigure {
    private static final int MOST_ARROWS = 160;
    private static final int MOST_CAPTIONS = 3;

    private record Bundle(int from, int to, Dependence.Kind kind, Look.Accent accent) {}

    private static final String WHOLE = "graph";

    private final Piece loop;
    private final FigurePage page;
    private final Words words;
    private final StatementNames names;
    private final DependenceMarks marks;
    private final Set<Dependence> hidden;
    private final List<Bundle> drawn = new ArrayList<>();
    private int arrows;

    private StatementFigure(Piece loop, Set<Dependence> hidden, FigurePage page, Words words) {
        this.loop = loop;
        this.hidden = hidden;
        this.page = page;
        this.words = words;
        names = new StatementNames(loop.body());
        marks = new DependenceMarks(loop.body(), true);
    }

    public static Drawing of(Study study, boolean hidesImplied, ExportSettings settings, Words words) {
        Piece loop = study.piece().orElseThrow();
        Set<Dependence> hidden = hidesImplied ? ImpliedEdges.of(loop.body(), loop.dependences()) : Set.of();
        return FigurePage.fitted(settings, page -> new StatementFigure(loop, hidden, page, words).draw(study));
    }

    public static List<String> panels(Piece piece) {
        return Stream.concat(Stream.of(WHOLE), LevelGraph.all(piece).stream().map(graph -> panel(piece, graph)))
                .toList();
    }

    private static String panel(Piece piece, LevelGraph graph) {
        return "level-" + depth(piece, graph.level());
    }

    /** A level of a piece, counted from the outermost loop of its nest. */
    private static int depth(Piece piece, int level) {
        return piece.level() + level - 1;
    }

    private Drawing draw(Study study) {
        ExportSettings settings = page.settings();
        String panel = settings.composition().panel();
        if (panel.isEmpty() ? settings.has(ExportSettings.Option.BY_LEVEL) : !panel.equals(WHOLE)) {
            List<Drawing> pictures = new ArrayList<>();
            for (LevelGraph graph : LevelGraph.all(loop)) {
                if (page.shows(panel(loop, graph))) {
                    String index = graph.index(loop.body()).orElse("");
                    pictures.add(diagram(graph, panel.isEmpty() ? panel(loop, graph) + "-" : "")
                            .draw(words.say("figure.level", depth(loop, graph.level()), index), page));
                }
            }
            page.pictures(pictures);
        } else {
            page.pictures(List.of(diagram(LevelGraph.of(loop), "").draw("", page)));
        }
        page.legend(legend());
        if (loop.level() > 1) {
            page.note(words.say("levels.graph-inside", loop.body().range().index()), Look.Role.NOTE);
        } else if (!study.matchesHierarchy()) {
            page.note(words.say("levels.graph-prepared"), Look.Role.NOTE);
        }
        if (!hidden.isEmpty()) {
            page.note(words.say("analysis.statements.hidden", hidden.size()), Look.Role.NOTE);
        }
        if (drawn.size() < arrows) {
            page.note(words.say("analysis.too-many-arrows", drawn.size(), arrows), Look.Role.BAD);
        }
        if (loop.body().size() == 0) {
            page.note(words.say("analysis.statements.none"), Look.Role.NOTE);
        }
        return page.drawing(words.say("analysis.statements.title"));
    }

    /** @param prefix keeps the keys of several graphs on one page apart */
    private Diagram diagram(LevelGraph graph, String prefix) {
        Diagram diagram = new Diagram();
        graph.topDown().forEach(unit -> add(diagram, unit, prefix));
        Map<Bundle, List<Dependence>> bundles = graph.dependences().stream()
                .filter(edge -> graph.level() > 1 || !hidden.contains(edge))
                .collect(Collectors.groupingBy(StatementFigure::bundle, LinkedHashMap::new, Collectors.toList()));
        arrows += bundles.size();
        for (Bundle bundle : bundles.keySet().stream()
                .sorted(Comparator.comparingInt(bundle -> Math.abs(bundle.from - bundle.to)))
                .limit(MOST_ARROWS)
                .toList()) {
            List<Dependence> edges = bundles.getOrDefault(bundle, List.of());
            drawn.add(bundle);
            diagram.arrows.add(new Diagram.Arrow(
                    prefix
                            + String.join(
                                    "-",
                                    Words.slug(bundle.kind),
                                    names.of(bundle.from),
                                    names.of(bundle.to),
                                    Words.slug(bundle.accent)),
                    prefix + names.of(bundle.from),
                    prefix + names.of(bundle.to),
                    page.settings().has(ExportSettings.Option.SUBSCRIPTS) ? List.of(subscripts(edges)) : vectors(edges),
                    DependenceMarks.look(bundle.kind).with(bundle.accent),
                    marks.tags(edges)));
        }
        return diagram;
    }

    private void add(Diagram diagram, Unit unit, String prefix) {
        ClosedBody body = loop.body();
        boolean plain = page.settings().has(ExportSettings.Option.PLAIN_NODES);
        boolean wide = unit.statements().size() > 1;
        if (wide) {
            diagram.breakRows();
        }
        for (int number : unit.statements()) {
            RichText text =
                    page.named(names.of(number), plain ? "" : words.code().of(body.statement(number)));
            Look look = Look.of(Look.Role.NODE, body.name(number));
            diagram.add(prefix + names.of(number), text, plain, look, List.of(marks.statement(number)));
        }
        if (wide) {
            diagram.breakRows();
        }
        if (unit.isKnot()) {
            diagram.rings.add(new Diagram.Ring(
                    prefix + "knot-" + body.name(unit.lowest()),
                    unit.statements().stream()
                            .map(number -> prefix + names.of(number))
                            .collect(Collectors.toSet())));
        }
    }

    private static Bundle bundle(Dependence edge) {
        return new Bundle(
                edge.from(),
                edge.to(),
                edge.kind(),
                !edge.binds() ? Look.Accent.GREY : edge.isAssumed() ? Look.Accent.ASSUMED : Look.Accent.NONE);
    }

    /** Such as δ₁, δ∞: the levels that carry them, and ∞ for those that stay within an iteration. */
    private Diagram.Caption subscripts(List<Dependence> edges) {
        RichText delta = DependenceMarks.delta(page, edges.get(0).kind());
        List<RichText.Run> runs = new ArrayList<>();
        edges.stream()
                .map(Dependence::carrier)
                .distinct()
                .sorted(Comparator.comparingInt(level -> level == 0 ? Integer.MAX_VALUE : level))
                .forEach(level -> {
                    runs.addAll(runs.isEmpty() ? List.of() : page.formula(", ").runs());
                    runs.addAll(delta.sub(level == 0 ? "∞" : Integer.toString(depth(loop, level)))
                            .runs());
                });
        return new Diagram.Caption(new RichText(runs, delta.size(), true), marks.tags(edges));
    }

    private List<Diagram.Caption> vectors(List<Dependence> edges) {
        RichText delta = DependenceMarks.delta(page, edges.get(0).kind());
        Map<String, List<Dependence>> byText = new LinkedHashMap<>();
        for (Dependence edge : edges) {
            String variable = page.density() == Density.BARE ? "" : " " + Formulas.shortened(edge.variable(), 12);
            String text = edge.kind() == Dependence.Kind.CONTROL ? "" : Formulas.vector(edge) + variable;
            byText.computeIfAbsent(text, unused -> new ArrayList<>()).add(edge);
        }
        List<Diagram.Caption> captions = new ArrayList<>();
        byText.forEach((text, same) -> captions.add(
                new Diagram.Caption(text.isEmpty() ? delta : delta.then(text, page.face()), marks.tags(same))));
        if (byText.size() > MOST_CAPTIONS + 1) {
            captions.subList(MOST_CAPTIONS, captions.size()).clear();
            captions.add(new Diagram.Caption(page.small("+" + (byText.size() - MOST_CAPTIONS)), marks.tags(edges)));
        }
        return captions;
    }

    private Map<Look, RichText> legend() {
        Map<Look, RichText> legend = new LinkedHashMap<>();
        drawn.stream().map(Bundle::kind).sorted().forEach(kind -> {
            RichText name = DependenceMarks.delta(page, kind).then(" " + new MethodWords(words).of(kind), page.face());
            legend.put(DependenceMarks.look(kind), new RichText(name.runs(), name.size(), false));
        });
        drawn.stream()
                .map(Bundle::accent)
                .filter(accent -> accent != Look.Accent.NONE)
                .sorted()
                .forEach(accent -> legend.put(
                        Look.of(Look.Role.P_LINK).with(accent), page.small(words.sayOf("analysis.legend", accent))));
        List<Unit> knots = loop.precedence().knots();
        if (!knots.isEmpty()) {
            long carried = knots.stream().filter(loop::carries).count();
            String key = carried == knots.size()
                    ? "analysis.legend.knot"
                    : carried == 0 ? "levels.legend" : "levels.legend-both";
            legend.put(Look.of(Look.Role.KNOT), page.small(words.say(key)));
        }
        return legend;
    }
}
