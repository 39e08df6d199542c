package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Fission;
import loopkin.backend.lower.Site;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.transform.parallel.Doall;
import loopkin.transform.parallel.FusedLoops;

/**
 * Turns the nests of a program into plain loops around array statements of one range. First the loops are put in order and
 * fused, and then they are unrolled. In the result a DOALL mark says that no array carries a dependence.
 */
final class NestPlan {
    private static final int MOST_FUSED = 16;

    private NestPlan() {}

    static List<Stmt> of(List<Stmt> body, Facts facts, Workspace workspace) {
        Surroundings none = new Surroundings(workspace, facts, name -> false);
        List<Stmt> tiled = none.each(
                proved(ordered(SteadyMasks.rewrite(body), none), none),
                (statement, around) -> List.of(
                        statement instanceof Stmt.Loop loop
                                ? ColumnTiling.rewrite(loop, around).orElse(loop)
                                : statement));
        return unrolled(tiled, none);
    }

    private static List<Stmt> ordered(List<Stmt> block, Surroundings around) {
        return around.each(
                fused(around.each(block, NestPlan::ordered), around),
                (statement, own) -> List.of(own.inside(statement, (body, inner) -> {
                    List<Stmt> done = ordered(body, inner);
                    return statement instanceof Stmt.Loop && statement.origin().role() != Origin.Role.STRIPS
                            ? KnotFusion.rewrite(done, inner.facts())
                            : done;
                })));
    }

    private static List<Stmt> ordered(Stmt statement, Surroundings around) {
        if (statement instanceof Stmt.Forall nest && nest.ranges().size() > 1) {
            return Lists.map(
                    Fission.split(nest, around.facts(), around.workspace(), LoopPlan::stalls),
                    part -> Permutation.of(part, around));
        } else if (statement instanceof Stmt.Loop loop && loop.origin().role() != Origin.Role.STRIPS) {
            return Permutation.rewrite(loop, around)
                    .map(List::of)
                    .or(() -> TriangleTiling.rewrite(loop, around))
                    .orElse(List.of(statement));
        }
        return List.of(statement);
    }

    /** Neighbouring nests share their outer loop if it still carries nothing. */
    private static List<Stmt> fused(List<Stmt> block, Surroundings around) {
        List<Stmt> result = new ArrayList<>();
        int at = 0;
        while (at < block.size()) {
            Optional<FusedLoops> fusion = longest(block, at, around);
            result.add(fusion.<Stmt>map(found -> found.loop().asDoall()).orElse(block.get(at)));
            at += fusion.map(found -> found.replaced().size()).orElse(1);
        }
        return result;
    }

    /** A nest of three loops stays apart: it needs the cache for itself, and a pass over its result costs little beside it. */
    private static Optional<FusedLoops> longest(List<Stmt> block, int from, Surroundings around) {
        int to = from;
        while (to < Math.min(block.size(), from + MOST_FUSED)
                && !(block.get(to) instanceof Stmt.Loop loop
                        && (!loop.isDoall()
                                || Lists.any(
                                        Site.all(List.of(loop)),
                                        site -> site.ranges().size() > 2)))) {
            to++;
        }
        Function<List<Stmt>, Predicate<String>> isOwnOf = some -> around.of(block, from, from + some.size())::isOwn;
        Optional<FusedLoops> fusion = FusedLoops.at(block.subList(from, to), isOwnOf);
        while (fusion.isPresent() && !fusion.get().carriesNothing(around.facts(), isOwnOf)) {
            fusion = FusedLoops.at(
                    block.subList(from, from + fusion.get().replaced().size() - 1), isOwnOf);
        }
        return fusion;
    }

    /** So far a DOALL mark has only said that the loop is worth testing. After unrolling, the test would be slow. */
    private static List<Stmt> proved(List<Stmt> block, Surroundings around) {
        return around.each(
                block,
                (statement, own) -> List.of(own.inside(
                        statement instanceof Stmt.Loop loop
                                        && loop.isDoall()
                                        && Doall.of(loop, own.facts(), own::isOwn)
                                                .isEmpty()
                                ? new Stmt.Loop(loop.origin(), loop.range(), loop.body())
                                : statement,
                        NestPlan::proved)));
    }

    private static List<Stmt> unrolled(List<Stmt> block, Surroundings around) {
        return around.each(block, NestPlan::unrolled);
    }

    private static List<Stmt> unrolled(Stmt statement, Surroundings around) {
        if (statement instanceof Stmt.Loop loop && loop.origin().role() == Origin.Role.PEELED) {
            return List.of(loop);
        }
        List<Stmt> loops = statement instanceof Stmt.Loop loop && Unrolled.suits(loop)
                ? ChainedUpdates.rewrite(loop, around)
                        .or(() -> UnrollAndJam.rewrite(loop, around))
                        .orElse(List.of(loop))
                : List.of(statement);
        // What is private to the loop is private to each of its parts.
        return Lists.concat(List.of(around.inside(loops.get(0), NestPlan::unrolled)), loops.subList(1, loops.size()));
    }
}
