package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;

/** The pairs of statement instances that one dependence joins, as conditions to which a caller can add its own. */
public final class InstancePairs {
    /** A pair that may exist. With a witness, it does. */
    public record Found(Optional<Witness> witness) {}

    private final ClosedBody body;
    private final StepBudget budget;
    private final Side source;
    private final Side sink;
    private final DirectionSearch test;
    private final List<Expr> conditions;

    public InstancePairs(ClosedBody body, Dependence dependence, Facts facts, StepBudget budget) {
        this.budget = budget;
        this.body = body;
        source = Side.of(body, dependence.source(), "₁");
        sink = Side.of(body, dependence.sink(), "₂");
        test = new DirectionSearch(
                source, sink, dependence.directions().size(), facts.without(body.written()), budget, budget);
        conditions = test.conditions(dependence.directions());
    }

    /** The source's place in each loop around it, counted along the loop's own direction. */
    public List<Expr> sourcePlaces() {
        return source.loops().places();
    }

    public List<Expr> sinkPlaces() {
        return sink.loops().places();
    }

    /** Empty where it is proved that no pair meets these conditions too. */
    public Optional<Found> find(List<Expr> further) {
        List<Expr> all = Stream.concat(conditions.stream(), further.stream()).toList();
        Answer answer = budget.solve(all);
        return answer instanceof Answer.Impossible
                ? Optional.empty()
                : Optional.of(new Found(test.witness(all, answer)));
    }

    /**
     * The conditions that put the sink in the last iteration of each loop that it shares with a statement. There are none
     * unless that statement is proved to be reached in the last iteration of all its loops.
     */
    public List<Expr> sinkInLastIteration(BodyStatement statement, int sharedLevels) {
        Side other = Side.of(body, Access.write(statement), "₃");
        Map<String, Expr> last = new HashMap<>();
        List<Expr> equations = new ArrayList<>();
        for (int level = 0; level < other.loops().ranges.size(); level++) {
            Range range = other.loops().ranges.get(level).map(bound -> Exprs.substitute(bound, last));
            if (range.constantStep().orElse(0) == 0
                    || find(List.of(Exprs.not(range.runs()))).isPresent()) {
                return List.of();
            }
            last.put(other.loops().counters.get(level).name(), range.finalIndex());
            if (level < sharedLevels) {
                equations.add(
                        new Expr.Binary(Operator.EQUAL, sink.loops().counters.get(level), range.finalIndex()));
            }
        }
        return equations;
    }
}
