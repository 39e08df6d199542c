package loopkin.analysis.dependence;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Lists;

/**
 * The memory-based dependences of a closed body, for all values of its symbols, and the pairs proved independent.
 *
 * @param steps the work that it took to find them
 */
public record Dependences(List<Dependence> all, List<Independence> independent, long steps) {
    public static final int MOST_DEPENDENCES = 50_000;

    public static final int VERY_MANY = 2_000;

    /** Of the solver, for one loop. Past them, a dependence that the classic tests leave open is assumed. */
    public static final int MOST_STEPS = 500_000;

    /**
     * Tests every pair of references.
     *
     * @param exclusiveBranches whether to waive what joins the exclusive branches of one iteration
     */
    public static Dependences of(ClosedBody body, Facts facts, boolean exclusiveBranches) {
        return of(body, facts, exclusiveBranches, MOST_STEPS);
    }

    public static Dependences of(ClosedBody body, Facts facts, boolean exclusiveBranches, long mostSteps) {
        return new DependenceFinder(body, facts, exclusiveBranches, mostSteps).find();
    }

    /** Whether the outermost loop may carry a dependence on any of these names. Much quicker than listing them all. */
    public static boolean areCarried(ClosedBody body, Facts facts, Set<String> names) {
        return new DependenceFinder(body, facts, false, MOST_STEPS / 4).carriesAny(names);
    }

    /** How many dependences there could be, by a count of the references alone. */
    public static long pairs(ClosedBody body) {
        long pairs = 0;
        for (List<Access> accesses : body.statements().stream()
                .flatMap(statement -> Access.all(statement).stream())
                .collect(Collectors.groupingBy(access -> access.ref().name()))
                .values()) {
            long writes = accesses.stream().filter(Access::isWrite).count();
            int depth = accesses.stream()
                    .mapToInt(access ->
                            body.statement(access.statement()).levels().size())
                    .max()
                    .orElse(1);
            // Each further level can carry a dependence either way.
            pairs += (2L * depth - 1) * (writes * (writes - 1) / 2 + writes * (accesses.size() - writes));
        }
        return pairs;
    }

    /** Nobody reads so many one by one, so the views do less for each. */
    public boolean areVeryMany() {
        return all.size() > VERY_MANY;
    }

    public Dependences only(Predicate<Dependence> kept) {
        return new Dependences(Lists.filter(all, kept), independent, steps);
    }

    /** Those that keep a level from being DOALL. */
    public Stream<Dependence> carriedBy(ClosedBody body, Level level) {
        return all.stream()
                .filter(dependence -> dependence.carrier() > 0 && dependence.waiver() != Dependence.Waiver.EXCLUSIVE)
                .filter(dependence -> dependence.carryingLevel(body).equals(level));
    }

    /** For naming one as a reason. Last come those along which no value need pass. */
    public Comparator<Dependence> mostTellingFirst(ClosedBody body) {
        return Comparator.comparing(new ScalarReuse(body)::test).thenComparing(shadowed()::test);
    }

    /** Tells the carried flows into a read that a later write, in the reader's own iteration, feeds too. */
    public Predicate<Dependence> shadowed() {
        Map<Access, Integer> nearest = new HashMap<>();
        for (Dependence edge : all) {
            if (edge.kind() == Dependence.Kind.FLOW && !edge.isAssumed()) {
                nearest.merge(
                        edge.sink(), edge.carrier() == 0 ? edge.directions().size() + 1 : edge.carrier(), Math::max);
            }
        }
        return edge -> edge.kind() == Dependence.Kind.FLOW
                && edge.carrier() > 0
                && nearest.getOrDefault(edge.sink(), 0) > edge.carrier();
    }

    /** Whether the outermost loop carries any dependence between these statements. */
    public boolean carriesAmong(List<Integer> statements) {
        return Lists.any(
                all, edge -> edge.carrier() == 1 && statements.contains(edge.from()) && statements.contains(edge.to()));
    }

    /** The statement that surely overwrites a flow dependence's value before its sink reads it. */
    public static Optional<BodyStatement> killer(ClosedBody body, Dependence dependence) {
        return dependence.kind() == Dependence.Kind.FLOW
                ? body.overwriter(body.statement(dependence.from()))
                        .filter(later -> dependence.carrier() > 0 || later.number() < dependence.to())
                : Optional.empty();
    }
}
