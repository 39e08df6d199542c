package loopkin.analysis.legality;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.dependence.Direction;
import loopkin.analysis.dependence.Distance;
import loopkin.analysis.dependence.InstancePairs;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Looks for two instances that a dependence joins, and that a schedule puts in the other order. */
final class Reversals {
    /** All that is asked of a statement. Large loops repeat the same few. */
    private record Timing(int innermost, List<Expr> time) {}

    /** How far the sink's time lies past the source's: the distances times these factors, plus a constant if the rest is one. */
    private record Lead(List<Long> factors, OptionalLong constant) {}

    private record Question(
            int from, int to, Expr.Ref source, Expr.Ref sink, List<Direction> directions, Violation.Effect effect) {}

    private final ClosedBody body;
    private final Facts facts;
    private final Schedule schedule;
    private final StepBudget budget = new StepBudget(Dependences.MOST_STEPS / 2);
    private final List<Timing> timings;

    /** For each statement, the place of the first with its timing. */
    private final List<Integer> firstAlike;

    private final Map<List<Integer>, List<Lead>> leads = new HashMap<>();
    private final Map<Question, Optional<Violation>> answered = new HashMap<>();

    Reversals(ClosedBody body, Facts facts, Schedule schedule) {
        this.body = body;
        this.facts = facts;
        this.schedule = schedule;
        this.timings = Lists.map(
                body.statements(),
                s -> new Timing(s.innermost(), schedule.time(s, unknowns(s, level -> place("p", level)))));
        this.firstAlike = Lists.map(timings, timings::indexOf);
    }

    Optional<Violation> of(Dependence edge, Violation.Effect effect) {
        if (distancesRunForward(edge)) {
            return Optional.empty();
        }
        Question question = new Question(
                firstAlike.get(edge.from() - 1),
                firstAlike.get(edge.to() - 1),
                edge.source().ref(),
                edge.sink().ref(),
                edge.directions(),
                effect);
        return answered.computeIfAbsent(question, unused -> search(edge, effect))
                .map(found -> new Violation(edge, found.witness(), effect));
    }

    private Optional<Violation> search(Dependence edge, Violation.Effect effect) {
        if (budget.isSpent()) {
            return Optional.of(new Violation(edge, Optional.empty(), effect));
        }
        InstancePairs pairs = new InstancePairs(body, edge, facts, budget);
        List<Expr> source = schedule.time(body.statement(edge.from()), pairs.sourcePlaces());
        List<Expr> sink = schedule.time(body.statement(edge.to()), pairs.sinkPlaces());
        List<Expr> tied =
                new ArrayList<>(effect == Violation.Effect.LAST_VALUE ? mayBeLastWrite(edge, pairs) : List.of());
        Optional<Violation> unproved = Optional.empty();
        for (int at = 0; at < Math.min(source.size(), sink.size()); at++) {
            Expr earlier = Exprs.compare(Operator.LESS, sink.get(at), source.get(at));
            Optional<Violation> found =
                    pairs.find(Lists.with(tied, earlier)).map(pair -> new Violation(edge, pair.witness(), effect));
            if (found.flatMap(Violation::witness).isPresent()) {
                return found;
            }
            unproved = found.isPresent() ? found : unproved;
            tied.add(Exprs.compare(Operator.EQUAL, sink.get(at), source.get(at)));
        }
        return unproved;
    }

    /** Whether the distance vector alone shows that the sink's time is not the earlier. */
    private boolean distancesRunForward(Dependence edge) {
        List<Distance> distances = Distance.of(edge);
        for (Lead lead : leads.computeIfAbsent(
                List.of(firstAlike.get(edge.from() - 1), firstAlike.get(edge.to() - 1)), unused -> leads(edge))) {
            Distance gap = Distance.exactly(lead.constant.orElse(0));
            for (int level = 0; level < lead.factors.size(); level++) {
                gap = gap.plus(lead.factors.get(level), distances.get(level));
            }
            if (lead.constant.isEmpty() || gap.mayBeNegative()) {
                return false;
            } else if (!gap.mayBeZero()) {
                return true;
            }
        }
        return true;
    }

    /** One for each component of the time. */
    private List<Lead> leads(Dependence edge) {
        BodyStatement from = body.statement(edge.from());
        BodyStatement to = body.statement(edge.to());
        if (!Lists.all(from.ranges(), range -> range.hasUnitStep() || body.isInvariant(range.first()))) {
            return List.of(new Lead(List.of(), OptionalLong.empty()));
        }
        int common = edge.directions().size();
        List<Expr> source = timings.get(edge.from() - 1).time;
        List<Expr> sink = schedule.time(
                to,
                unknowns(
                        to,
                        level ->
                                level < common ? Exprs.plus(place("p", level), place("d", level)) : place("q", level)));
        List<Lead> found = new ArrayList<>();
        for (int at = 0; at < Math.min(source.size(), sink.size()); at++) {
            Polynomial rest = Polynomial.of(sink.get(at)).minus(Polynomial.of(source.get(at)));
            List<Long> factors = new ArrayList<>();
            for (int level = 0; level < common; level++) {
                factors.add(rest.slope(place("d", level).name()).orElse(0));
                rest = rest.minus(Polynomial.of(place("d", level)).times(factors.get(level)));
            }
            found.add(new Lead(factors, rest.constant()));
        }
        return found;
    }

    private static List<Expr> unknowns(BodyStatement statement, IntFunction<Expr> place) {
        return IntStream.range(0, statement.levels().size()).mapToObj(place).toList();
    }

    private static Expr.Ref place(String stem, int level) {
        return Expr.Ref.scalar("#" + stem + level, Type.INTEGER);
    }

    /** A statement that always writes the scalar leaves only the last iterations of its loops to hold the last write. */
    private List<Expr> mayBeLastWrite(Dependence edge, InstancePairs pairs) {
        CellUses uses = new CellUses(edge.sink().ref());
        BodyStatement sink = body.statement(edge.to());
        return Stmts.all(List.of(body.loop())).stream()
                .filter(uses::isSurelyWrittenBy)
                .map(statement -> body.statement(statement.origin().number()))
                .filter(writer -> writer.guard().isEmpty())
                .flatMap(writer -> pairs
                        .sinkInLastIteration(writer, writer.commonLevels(sink).size())
                        .stream())
                .toList();
    }
}
