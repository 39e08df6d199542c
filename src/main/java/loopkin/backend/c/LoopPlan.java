package loopkin.backend.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.Fission;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.Site;
import loopkin.backend.lower.Storage;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** Turns the array statements of a block into loops: fused where that is legal and pays, and otherwise run in strips. */
final class LoopPlan {
    private static final int MOST_JOINED = 24;

    private final Workspace workspace;
    private final Predicate<String> isPlaced;
    private final Map<String, Storage> chosen = new HashMap<>();
    private final Set<String> lastPrivate = new HashSet<>();

    /** @param isPlaced whether a temporary has been declared around the block */
    LoopPlan(Workspace workspace, Predicate<String> isPlaced) {
        this.workspace = workspace;
        this.isPlaced = isPlaced;
    }

    /** The room for a temporary that the plan has made small. */
    Optional<Storage> storage(String name) {
        return Optional.ofNullable(chosen.get(name));
    }

    Set<String> lastPrivate() {
        return lastPrivate;
    }

    /** In the result, each Forall may run as a plain nest of loops, and is meant to. */
    List<Stmt> of(List<Stmt> source, Facts facts) {
        List<Stmt> block = new ArrayList<>();
        for (Stmt statement : forwarded(joined(source), facts)) {
            block.addAll(
                    statement instanceof Stmt.Forall forall && !isUnstripped(forall)
                            ? Fission.split(
                                    forall, facts, workspace, mustRise(forall) ? dependence -> true : LoopPlan::stalls)
                            : List.of(unstripped(statement, facts)));
        }
        for (int from = 0; from < block.size(); from++) {
            if (Strips.suits(block.get(from))) {
                int to = from + 1;
                while (to < block.size()
                        && areFew(block.subList(from, to + 1))
                        && Strips.mayJoin(block.subList(from, to + 1), facts)) {
                    to++;
                }
                block = run(
                        block.subList(0, from),
                        withMasksInside(block.subList(from, to)),
                        block.subList(to, block.size()));
            }
        }
        return block;
    }

    /** Testing a long row of the source's loops as one would take too long. The parts of one loop have been tested as one. */
    private static boolean areFew(List<Stmt> loops) {
        return Stmts.size(loops) <= MOST_JOINED
                || loops.stream()
                        .allMatch(loop ->
                                loop.origin().id() == loops.get(0).origin().id());
    }

    private static List<Stmt> joined(List<Stmt> block) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            if (!result.isEmpty()
                    && result.get(result.size() - 1) instanceof Stmt.Forall last
                    && statement instanceof Stmt.Forall next
                    && last.ranges().equals(next.ranges())
                    && areFew(List.of(last, next))
                    && !isUnstripped(last)
                    && !isUnstripped(next)) {
                List<Stmt> both = Lists.concat(last.body(), next.body());
                result.set(result.size() - 1, new Stmt.Forall(last.origin(), last.ranges(), both));
            } else {
                result.add(statement);
            }
        }
        return result;
    }

    private List<Stmt> forwarded(List<Stmt> block, Facts facts) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            Predicate<String> isOwn = name -> !isPlaced.test(name)
                    && Site.of(block, name).stream()
                            .allMatch(site -> site.path().get(0) == statement);
            Optional<List<Stmt>> fused = statement instanceof Stmt.Forall forall && !isUnstripped(forall)
                    ? Forwarding.rewrite(forall, isOwn, facts, workspace)
                    : Optional.empty();
            result.addAll(fused.orElse(List.of(statement)));
        }
        return result;
    }

    /** A vector load that overlaps two recent stores waits for both, and at an unknown distance the compiler may reorder.
     * gcc 12 vectorizes some strided stores to the same elements in the wrong order. */
    static boolean stalls(Dependence dependence) {
        return dependence.from() != dependence.to()
                && dependence.carrier() == dependence.directions().size()
                && (dependence.kind() != Dependence.Kind.ANTI
                        || dependence.distances().get(dependence.carrier() - 1).isEmpty());
    }

    /** gcc vectorizes a falling loop only if all its values have one width. A loop that carries nothing can rise instead. */
    private static boolean mustRise(Stmt.Forall forall) {
        Range range = forall.ranges().get(0);
        return forall.ranges().size() == 1
                && range.step().equals(Exprs.of(-1))
                && Stmts.all(forall.body()).stream()
                                .flatMap(Stmts::operands)
                                .flatMap(LoopPlan::widths)
                                .distinct()
                                .count()
                        > 1;
    }

    private static Stream<Type> widths(Expr expr) {
        return expr instanceof Expr.Ref
                ? Stream.of(expr.type())
                : expr.parts().stream().flatMap(LoopPlan::widths);
    }

    /** The same single loop, rising if it fell and the order of its iterations does not matter. */
    Stmt.Forall rising(Stmt.Forall loop, Facts facts) {
        Range range = loop.ranges().get(0);
        boolean turns = mustRise(loop)
                && Collections.disjoint(lastPrivate, Stmts.written(loop.body()))
                && Conflicts.of(loop, facts).outermost().isEmpty();
        return turns ? new Stmt.Forall(loop.origin(), List.of(range.rising()), loop.body()) : loop;
    }

    /** The strips of a long recurrence are what {@code safelen} says of the whole loop. */
    private static Stmt unstripped(Stmt statement, Facts facts) {
        if (statement instanceof Stmt.Loop loop
                && loop.origin().role() == Origin.Role.STRIPS
                && loop.body().size() == 1
                && loop.body().get(0) instanceof Stmt.Forall strip
                && strip.ranges().size() == 1
                && !Stmts.reads(strip.body()).contains(loop.range().indexRef())
                && InnerLoops.runsAsLoops(strip, facts.inside(loop.range(), Set.of()))) {
            Range inner = strip.ranges().get(0);
            Range whole = inner.over(loop.range().first(), loop.range().last(), inner.step());
            return new Stmt.Forall(loop.origin(), List.of(whole), strip.body());
        }
        return statement;
    }

    /** Such a Forall already means a plain loop, whose iterations may feed later ones. */
    private static boolean isUnstripped(Stmt.Forall forall) {
        return forall.origin().role() == Origin.Role.STRIPS;
    }

    /** A pass that only compares costs more than it saves the serial loop after it. The two must be free to run in strips. */
    private static List<Stmt> withMasksInside(List<Stmt> loops) {
        if (loops.size() == 2
                && loops.get(0) instanceof Stmt.Forall masks
                && loops.get(1) instanceof Stmt.Loop serial
                && masks.body().stream()
                        .allMatch(statement -> statement instanceof Stmt.Assign mask
                                && mask.target().type() == Type.LOGICAL
                                && Exprs.all(mask.value()).stream().allMatch(Reach::isTotal))) {
            return List.of(serial.withBody(Lists.concat(masks.body(), serial.body())));
        }
        return loops;
    }

    /** The whole block, with these loops as one statement. */
    private List<Stmt> run(List<Stmt> before, List<Stmt> loops, List<Stmt> rest) {
        Range range = Stmts.ranges(loops.get(0)).get(0);
        List<Stmt> after = recomputed(loops, rest);
        List<Window> windows = new ArrayList<>();
        for (String name : Stmts.written(loops)) {
            if (Variable.isGenerated(name) && !isPlaced.test(name)) {
                chosen.remove(name);
                lastPrivate.remove(name);
                Window.of(name, range, before, loops, after)
                        .filter(window -> !fitsScalar(window, loops))
                        .ifPresent(windows::add);
            }
        }
        if (loops.size() == 1 && windows.isEmpty()) {
            return Lists.concat(before, loops, after);
        }
        Strips strips = new Strips(loops.get(0), workspace);
        windows.forEach(window -> chosen.put(window.model().name(), strips.storage(window)));
        Stmt.Loop loop = strips.loop(loops, windows);
        return Lists.concat(strips.seeds(before, windows), List.of(loop), strips.finals(after, windows));
    }

    /** Computes the last value of a temporary again where its operands still stand, which is cheaper than keeping it. */
    private static List<Stmt> recomputed(List<Stmt> loops, List<Stmt> after) {
        Range range = Stmts.ranges(loops.get(0)).get(0);
        Set<String> written = Stmts.written(Lists.concat(loops, after));
        Map<Expr, Expr> lastValues = new HashMap<>();
        for (Stmt loop : loops) {
            for (Stmt statement : loop.blocks().get(0)) {
                if (statement instanceof Stmt.Assign assign
                        && assign.target().isGenerated()
                        && !assign.target().isScalar()
                        && Exprs.refs(assign.value()).stream()
                                .noneMatch(ref -> ref.isGenerated() || written.contains(ref.name()))
                        && Stmts.stores(loops, assign.target().name()).size() == 1
                        && Site.of(after, assign.target().name()).stream()
                                .allMatch(site -> !site.isWrite()
                                        && site.path().get(0) instanceof Stmt.If branch
                                        && branch.condition().equals(range.runs())
                                        && branch.whenFalse().isEmpty())) {
                    lastValues.put(
                            Ranges.at(assign.target(), range, range.finalIndex()),
                            Code.as(assign.target().type(), Ranges.at(assign.value(), range, range.finalIndex())));
                }
            }
        }
        return Stmts.mapReads(after, ref -> lastValues.getOrDefault(ref, ref));
    }

    /** What one loop keeps to itself is a scalar, which outlives the loop if its last value is read. */
    private boolean fitsScalar(Window window, List<Stmt> loops) {
        String name = window.model().name();
        if (!window.isPrivate()
                || loops.stream()
                                .filter(loop -> !Site.of(List.of(loop), name).isEmpty())
                                .count()
                        > 1) {
            return false;
        }
        if (window.isReadAfter()) {
            chosen.put(name, Storage.scalar(name, window.model().type()));
            lastPrivate.add(name);
        }
        return true;
    }
}
