package loopkin.figure.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.flow.FlowAnalysis;
import loopkin.analysis.flow.FlowStep;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Tag;
import loopkin.figure.marks.FigurePage;
import loopkin.wording.FlowWords;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** The flow graph, the post-dominator tree and the control-dependence graph, side by side. */
public final class ControlFigure {
    private static final String FLOW = "flow-graph";
    private static final String TREE = "post-dominators";
    private static final String DEPENDENCES = "control-dependence";
    public static final List<String> PANELS = List.of(FLOW, TREE, DEPENDENCES, FigurePage.TABLE);

    private final FlowAnalysis flow;
    private final FlowWords names;
    private final FigurePage page;

    private ControlFigure(FlowAnalysis flow, FigurePage page, Words words) {
        this.flow = flow;
        this.page = page;
        names = new FlowWords(words, flow);
    }

    public static Drawing of(FlowAnalysis flow, boolean withTable, ExportSettings settings, Words words) {
        return FigurePage.fitted(
                settings, withTable, words, (page, tabled) -> new ControlFigure(flow, page, words).draw(tabled, words));
    }

    private Drawing draw(boolean withTable, Words words) {
        List<Drawing> pictures = new ArrayList<>();
        if (page.shows(FLOW)) {
            pictures.add(graph().draw(words.say("analysis.flow.graph"), page));
        }
        if (page.shows(TREE)) {
            pictures.add(tree().draw(words.say("analysis.flow.tree"), page));
        }
        if (page.shows(DEPENDENCES)) {
            pictures.add(dependences().draw(words.say("analysis.flow.dependences"), page));
        }
        page.pictures(pictures);
        if (withTable || pictures.isEmpty()) {
            page.table(names.headings(), names.rows());
        }
        return page.drawing(words.say("analysis.flow.title"));
    }

    /** A step lights up in all three graphs, and with its statement everywhere else. */
    public static List<Tag> tags(FlowStep step) {
        return List.of(step.statement()
                .map(statement -> Tag.statement(statement.origin().id()))
                .orElse(Tag.node(Words.slug(step.kind()))));
    }

    private void add(Diagram diagram, String part, FlowStep step, boolean withCode) {
        boolean numbered = step.kind() == FlowStep.Kind.STORE || step.kind() == FlowStep.Kind.BRANCH;
        String code = step.statement()
                .filter(statement -> withCode)
                .map(names.words().code()::head)
                .orElse("");
        RichText text = page.named(names.name(step.id()), Formulas.shortened(code, 28));
        Look look = Look.of(Look.Role.NODE, numbered ? step.number() : 0);
        diagram.add(part + "-" + step.id(), text, step.statement().isEmpty(), look, tags(step));
    }

    private void link(Diagram diagram, String part, int from, int to, String letter, Look.Role role) {
        String key = part + "-" + from + "-to-" + to + letter;
        List<Diagram.Caption> captions =
                letter.isEmpty() ? List.of() : List.of(new Diagram.Caption(page.small(letter), List.of()));
        diagram.arrows.add(
                new Diagram.Arrow(key, part + "-" + from, part + "-" + to, captions, Look.of(role), List.of()));
    }

    private Diagram graph() {
        Diagram diagram = new Diagram();
        Set<Integer> afterLoops = new HashSet<>();
        for (FlowStep step : flow.graph().steps()) {
            if (afterLoops.contains(step.id())) {
                diagram.breakRows();
            }
            add(diagram, "flow", step, true);
            List<Integer> successors = step.successors();
            for (int side = 0; side < successors.size(); side++) {
                String letter = successors.size() == 1 ? "" : FlowWords.letter(side == 0);
                link(diagram, "flow", step.id(), successors.get(side), letter, Look.Role.P_LINK);
            }
            if (step.kind() == FlowStep.Kind.LOOP) {
                afterLoops.add(step.otherwise().orElseThrow());
            }
        }
        return diagram;
    }

    private Diagram tree() {
        Diagram diagram = new Diagram();
        int exit = flow.graph().exit();
        Map<Integer, List<Integer>> children =
                IntStream.range(0, exit).boxed().collect(Collectors.groupingBy(flow.tree()::immediate));
        Deque<Integer> open = new ArrayDeque<>(List.of(exit));
        while (!open.isEmpty()) {
            int parent = open.poll();
            add(diagram, "tree", flow.graph().step(parent), false);
            for (int child : children.getOrDefault(parent, List.of())) {
                link(diagram, "tree", parent, child, "", Look.Role.NOTE);
                open.add(child);
            }
        }
        return diagram;
    }

    private Diagram dependences() {
        Diagram diagram = new Diagram();
        flow.graph().steps().subList(0, flow.graph().exit()).forEach(step -> add(diagram, "control", step, false));
        for (var edge : flow.dependences()) {
            String letter = edge.test() == 0 ? "" : FlowWords.letter(edge.outcome());
            link(diagram, "control", edge.test(), edge.dependent(), letter, Look.Role.P_LINK);
        }
        return diagram;
    }
}
