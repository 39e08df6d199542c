package loopkin.transform.parallel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Loops over one range, fused so that the temporary arrays between them become scalars. It makes
 * {@code #t(1:N)=0; FOR(i){ #t(i)=#t(i)+SUM(…) }; Y(1:N)=#t(1:N)} one loop over i with a scalar #t. It is right only if
 * that loop {@link #carriesNothing}.
 *
 * @param replaced the loops, and the statements after them that took a temporary's last element
 */
public record FusedLoops(List<Stmt> replaced, Stmt.Loop loop) {
    /**
     * For the loops at the start of the block; empty unless one of them is a nest.
     *
     * @param isOwnOf for some statements, whether nothing else sees a name
     */
    public static Optional<FusedLoops> at(List<Stmt> block, Function<List<Stmt>, Predicate<String>> isOwnOf) {
        if (block.size() < 2 || Stmts.ranges(block.get(0)).isEmpty()) {
            return Optional.empty();
        }
        Range range = Stmts.ranges(block.get(0)).get(0);
        List<Stmt> loops = block.stream()
                .takeWhile(statement -> Stmts.ranges(statement).indexOf(range) == 0 && !storesInPlace(statement, range))
                .toList();
        Set<String> written = Stmts.written(loops);
        if (loops.size() < 2 || Lists.none(loops, DoallLevels::isNest) || range.dependsOn(written)) {
            return Optional.empty();
        }
        Map<String, List<Expr.Ref>> refs = Stmts.refs(loops).stream().collect(Collectors.groupingBy(Expr.Ref::name));
        Predicate<String> isUniform = name -> Lists.all(
                refs.getOrDefault(name, List.of()),
                ref -> ref.isGenerated() && ref.subscripts().equals(List.of(range.indexRef())));

        Map<String, Expr.Ref> scalars = new HashMap<>();
        int end = loops.size();
        while (end < block.size()
                && finalStore(block.get(end), range).orElse(null) instanceof Stmt.Assign last
                && last.value() instanceof Expr.Ref element
                && written.contains(element.name())
                && isUniform.test(element.name())
                && !refs.containsKey(last.target().name())
                && !scalars.containsKey(element.name())) {
            scalars.put(element.name(), last.target());
            end++;
        }
        List<Stmt> replaced = block.subList(0, end);
        Predicate<String> isOwn = isOwnOf.apply(replaced);
        if (!scalars.keySet().stream().allMatch(isOwn)) {
            return Optional.empty();
        }
        Stmts.targets(loops)
                .filter(target -> isUniform.test(target.name()) && isOwn.test(target.name()))
                .forEach(target -> scalars.putIfAbsent(target.name(), target.withParts(List.of())));
        List<Stmt> body = Lists.flatMap(loops, loop -> bodyOf(loop));
        List<Stmt> contracted = Stmts.mapRefs(body, ref -> scalars.getOrDefault(ref.name(), ref));
        return Optional.of(new FusedLoops(replaced, new Stmt.Loop(loops.get(0).origin(), range, contracted)));
    }

    public boolean carriesNothing(Facts facts, Function<List<Stmt>, Predicate<String>> isOwnOf) {
        return Doall.holds(loop, facts, isOwnOf.apply(replaced));
    }

    /** Whether a temporary of the first loop has become a scalar. */
    boolean contracts() {
        Set<String> arrays = Stmts.refs(loop.body()).stream()
                .filter(ref -> !ref.isScalar())
                .map(Expr.Ref::name)
                .collect(Collectors.toSet());
        return Stmts.targets(replaced.subList(0, 1))
                .anyMatch(target -> !target.isScalar() && !arrays.contains(target.name()));
    }

    /** Later array statements see only the last such store, and a loop's later statements would see each. */
    private static boolean storesInPlace(Stmt statement, Range range) {
        return statement instanceof Stmt.Forall forall
                && Stmts.targets(forall.body()).anyMatch(target -> !Exprs.mentions(target, range.index()));
    }

    /** The statement's {@code t=#t(N)}, which runs if the range does. */
    private static Optional<Stmt> finalStore(Stmt statement, Range range) {
        Stmt inner = Stmts.alone(statement)
                .filter(unused -> Stmts.evaluated(statement).contains(range.runs()))
                .orElse(statement);
        return Optional.of(inner)
                .filter(found -> found instanceof Stmt.Assign last
                        && last.target().isScalar()
                        && last.value() instanceof Expr.Ref element
                        && element.type() == last.target().type()
                        && element.subscripts().equals(List.of(range.finalIndex())));
    }

    private static List<Stmt> bodyOf(Stmt loop) {
        List<Range> ranges = Stmts.ranges(loop);
        List<Stmt> body = loop.blocks().get(0);
        return ranges.size() == 1
                ? body
                : List.of(new Stmt.Forall(loop.origin(), ranges.subList(1, ranges.size()), body));
    }
}
