package loopkin.wording;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.flow.FlowAnalysis;
import loopkin.analysis.flow.FlowStep;
import loopkin.ir.Expr;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** The steps of a flow graph as a table. */
public record FlowWords(Words words, FlowAnalysis flow) {
    public String name(int id) {
        FlowStep step = flow.graph().step(id);
        return switch (step.kind()) {
            case ENTRY -> words.say("analysis.flow.entry");
            case EXIT -> words.say("analysis.flow.exit");
            case LOOP -> "L" + step.number();
            case BREAK -> "B" + step.number();
            case OPAQUE -> "X" + step.number();
            case BRANCH, STORE -> MethodWords.name(step.number());
        };
    }

    public static String letter(boolean outcome) {
        return outcome ? "T" : "F";
    }

    /** All but the entry and the exit. */
    public List<FlowStep> steps() {
        return flow.graph().steps().subList(1, flow.graph().exit());
    }

    public List<String> headings() {
        return Stream.of("step", "reads", "writes", "condition", "true", "false", "post-dominator", "depends")
                .map(column -> words.say("analysis.flow.column" + "." + column))
                .toList();
    }

    public List<List<String>> rows() {
        return steps().stream().map(this::row).toList();
    }

    public List<String> row(FlowStep step) {
        return List.of(
                name(step.id()),
                words.code().list(step.reads()),
                words.code().list(step.writes()),
                words.code().withSigns(condition(step, words.code())),
                name(step.next().orElseThrow()),
                step.otherwise().isPresent() ? name(step.otherwise().getAsInt()) : "",
                name(flow.tree().immediate(step.id())),
                flow.controlling(step).stream()
                        .map(edge -> edge.test() == 0 ? name(0) : name(edge.test()) + " " + letter(edge.outcome()))
                        .collect(Collectors.joining(", ")));
    }

    /** Empty for a step that tests nothing. */
    public static String condition(FlowStep step, SourceSpelling code) {
        Stmt statement = step.statement().orElseThrow();
        if (statement instanceof Stmt.If || statement instanceof Stmt.While) {
            return code.of(Stmts.evaluated(statement).get(0));
        }
        return Stmts.ranges(statement).stream()
                .map(range -> range.constantStep().isPresent()
                        ? code.of(new Expr.Binary(
                                range.constantStep().getAsLong() > 0 ? Operator.LESS_EQUAL : Operator.GREATER_EQUAL,
                                range.indexRef(),
                                range.last()))
                        : code.of(new Range(range.index(), range.indexRef(), range.last(), range.step()).runs()))
                .collect(Collectors.joining(".AND."));
    }
}
