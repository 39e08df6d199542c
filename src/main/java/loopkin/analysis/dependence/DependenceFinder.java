package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmt;

/** Runs the pair test over a closed body, and names what it finds. */
final class DependenceFinder {
    /** All that the answer depends on. Large loops repeat the same few. */
    private record Question(int first, int second, List<Polynomial> differences, boolean unknown) {}

    private record End(Access access, Side asFirst, Side asSecond) {}

    /** The first is not later in the body. */
    private record Pair(End first, End second) {}

    /** What it takes, besides the solver, to list a pair's dependences and to find the knots that they tie. */
    private static final long STEPS_FOR_PAIR = 20;

    private final ClosedBody body;
    private final Facts facts;
    private final boolean exclusiveBranches;
    private final StepBudget budget;

    /** For flattened subscripts, so that splitting them leaves the questions all their steps. */
    private final StepBudget splitting;

    private final Map<Question, DirectionSearch.Result> answered = new HashMap<>();
    private final List<Dependence> found = new ArrayList<>();
    private final List<Independence> independent = new ArrayList<>();

    DependenceFinder(ClosedBody body, Facts facts, boolean exclusiveBranches, long mostSteps) {
        this.budget = new StepBudget(mostSteps);
        splitting = new StepBudget(mostSteps / 2);
        this.body = body;
        this.facts = facts.without(body.written());
        this.exclusiveBranches = exclusiveBranches;
    }

    Dependences find() {
        List<Pair> pairs = pairs(body.written());
        for (BodyStatement statement : body.statements()) {
            statement.guard().innermost().ifPresent(term -> found.add(control(body.statement(term.mask()), statement)));
        }
        pairs.forEach(this::test);
        found.sort(Comparator.comparingInt(Dependence::from)
                .thenComparingInt(Dependence::to)
                .thenComparing(Dependence::kind));
        return new Dependences(
                List.copyOf(found),
                List.copyOf(independent),
                budget.spent() + splitting.spent() + STEPS_FOR_PAIR * pairs.size());
    }

    boolean carriesAny(Set<String> names) {
        Set<Question> asked = new HashSet<>();
        return Lists.any(
                pairs(names), pair -> asked.add(question(pair)) && search(pair).isCarried());
    }

    /** Those on these names that have a write. */
    private List<Pair> pairs(Set<String> names) {
        // Testing them all, only to refuse the loop, would take seconds.
        if (Dependences.pairs(body) > Dependences.MOST_DEPENDENCES) {
            throw new LimitException(LimitException.Limit.DEPENDENCES, Dependences.MOST_DEPENDENCES);
        }
        List<Pair> pairs = new ArrayList<>();
        Map<String, List<End>> byName = new HashMap<>();
        Map<Integer, List<SideLoops>> byLevel = new HashMap<>();
        for (BodyStatement statement : body.statements()) {
            for (Access access : Access.all(statement)) {
                if (names.contains(access.ref().name())) {
                    List<SideLoops> loops = byLevel.computeIfAbsent(
                            statement.innermost(),
                            level -> List.of(
                                    new SideLoops(body, statement.ranges(), "₁"),
                                    new SideLoops(body, statement.ranges(), "₂")));
                    End end = new End(
                            access, loops.get(0).side(access), loops.get(1).side(access));
                    List<End> ends = byName.computeIfAbsent(access.ref().name(), name -> new ArrayList<>());
                    ends.add(end);
                    ends.stream()
                            .filter(other -> other.access.isWrite() || access.isWrite())
                            .forEach(other -> pairs.add(new Pair(other, end)));
                }
            }
        }
        return pairs;
    }

    private Question question(Pair pair) {
        return new Question(
                body.statement(pair.first.access.statement()).innermost(),
                body.statement(pair.second.access.statement()).innermost(),
                DirectionSearch.differences(pair.first.asFirst, pair.second.asSecond),
                pair.first.asFirst.hasUnknownSubscript() || pair.second.asSecond.hasUnknownSubscript());
    }

    private DirectionSearch search(Pair pair) {
        int common = body.statement(pair.first.access.statement())
                .commonLevels(body.statement(pair.second.access.statement()))
                .size();
        return new DirectionSearch(pair.first.asFirst, pair.second.asSecond, common, facts, budget, splitting);
    }

    private void test(Pair pair) {
        End first = pair.first;
        End second = pair.second;
        DirectionSearch.Result result =
                answered.computeIfAbsent(question(pair), unused -> search(pair).run());
        boolean itself = first.access.statement() == second.access.statement() && first.access.equals(second.access);
        int before = found.size();
        for (DirectionSearch.Meeting meeting : result.meetings()) {
            Direction leading = meeting.leading();
            if (leading == Direction.EARLIER
                    || (leading == Direction.SAME && first.access.statement() != second.access.statement())) {
                add(first.access, second.access, meeting);
            } else if (leading == Direction.LATER && !itself) {
                add(second.access, first.access, meeting.reversed());
            }
        }
        if (found.size() > Dependences.MOST_DEPENDENCES) {
            throw new LimitException(LimitException.Limit.DEPENDENCES, Dependences.MOST_DEPENDENCES);
        }
        if (found.size() == before && !itself) {
            independent.add(new Independence(first.access, second.access, result.proof()));
        }
    }

    private void add(Access source, Access sink, DirectionSearch.Meeting meeting) {
        Dependence.Kind whenRead = source.isWrite() ? Dependence.Kind.FLOW : Dependence.Kind.ANTI;
        found.add(new Dependence(
                source.isWrite() && sink.isWrite() ? Dependence.Kind.OUTPUT : whenRead,
                source,
                sink,
                meeting.directions(),
                meeting.distances(),
                meeting.proof(),
                meeting.witness(),
                meeting.condition(),
                waiver(source, sink, meeting.directions())));
    }

    private Dependence.Waiver waiver(Access source, Access sink, List<Direction> directions) {
        BodyStatement from = body.statement(source.statement());
        BodyStatement to = body.statement(sink.statement());
        if (from.store() instanceof Stmt.Reduce one
                && to.store() instanceof Stmt.Reduce other
                && one.reduction() == other.reduction()
                && source.position() <= 1
                && sink.position() <= 1
                && one.target().name().equals(other.target().name())) {
            return Dependence.Waiver.REDUCTION;
        }
        boolean exclusive = exclusiveBranches
                && from.guard()
                        .fork(to.guard())
                        .map(mask -> directions.subList(
                                0, body.statement(mask).levels().size()))
                        .filter(upToMask -> Lists.all(upToMask, Direction.SAME::equals))
                        .isPresent();
        return exclusive ? Dependence.Waiver.EXCLUSIVE : Dependence.Waiver.NONE;
    }

    private static Dependence control(BodyStatement mask, BodyStatement governed) {
        int depth = mask.levels().size();
        return new Dependence(
                Dependence.Kind.CONTROL,
                Access.write(mask),
                Access.write(governed),
                Collections.nCopies(depth, Direction.SAME),
                Collections.nCopies(depth, OptionalLong.of(0)),
                new Proof.Governs(),
                Optional.empty(),
                Optional.empty(),
                Dependence.Waiver.NONE);
    }
}
