package loopkin.transform.technique;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Distance;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.nest.LastValues;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.nest.Reshaped;

/**
 * The wavefront: runs a perfect nest along t = λ·i, for the least λ that makes λ·d at least 1 for every distance d.
 *
 * <p>{@code u(i,j)=u(i-1,j+1)+u(i,j-1)} has the distances (1,-1) and (0,1), so λ is (2,1). Every dependence then leads to
 * a later t = 2i+j, and the iterations of one t are independent.
 */
final class Hyperplane {
    private static final int MOST_LEVELS = 4;
    private static final int LARGEST_SUM = 16;

    private Hyperplane() {}

    static List<Proposal.Replacement> propose(Situation situation) {
        Stmt.Loop loop = (Stmt.Loop) situation.loop();
        Optional<PerfectNest> perfect = PerfectNest.of(loop, ClosedBody.ofGenerated(loop))
                .filter(nest -> nest.depth() > 1 && nest.depth() <= MOST_LEVELS);
        return perfect.flatMap(nest -> apply(nest, situation.setting())).stream()
                .toList();
    }

    private static Optional<Proposal.Replacement> apply(PerfectNest nest, Setting setting) {
        Stmt.Loop loop = nest.loops().get(0);
        Legality plain = Legality.of(loop, setting.facts());
        // A scalar is private or forbids the new order, which the test of legality settles.
        List<Dependence> carried = plain.dependences().all().stream()
                .filter(d -> d.binds()
                        && d.carrier() > 0
                        && d.carrier() <= nest.depth()
                        && !d.source().ref().isScalar())
                .toList();
        List<List<Distance>> distances = carried.stream()
                .map(dependence -> Distance.of(dependence).subList(0, nest.depth()))
                .distinct()
                .toList();
        // A sweep that is repeated keeps its own wavefronts, which are the ones that people know.
        boolean repeats = nest.depth() > 2
                && distances.stream()
                        .flatMap(List::stream)
                        .anyMatch(d -> d.least().isEmpty() || d.most().isEmpty());
        if (repeats || carried.stream().map(Dependence::carrier).distinct().count() < nest.depth()) {
            return Optional.empty();
        }
        return least(distances, nest.depth()).flatMap(factors -> {
            Legality legality = new Legality(
                    plain.body(),
                    plain.dependences(),
                    plain.facts(),
                    name -> mayEndOtherwise(name, nest, factors, setting));
            Reshaped skewed = Reshaped.of(nest, legality, taken(loop), matrix(factors));
            return skewed.statements()
                    .filter(result -> result.size() == 1
                            && skewed.violations().stream()
                                    .noneMatch(found -> found.dependence().binds()))
                    .map(result -> new Proposal.Replacement(
                            List.of(new Finding.Wavefront(
                                    nest.names(),
                                    factors,
                                    taken(loop).contains("t") ? "#t" : "t",
                                    time(nest, factors),
                                    distances)),
                            withGeneratedIndices(result, nest, setting.names())));
        });
    }

    /** With one factor of 1, so that t can take the place of that index. A single level is an interchange, not a wavefront. */
    private static Optional<List<Long>> least(List<List<Distance>> distances, int depth) {
        return IntStream.rangeClosed(1, LARGEST_SUM)
                .boxed()
                .flatMap(sum -> vectors(depth, sum).stream())
                .filter(factors -> factors.contains(1L) && distances.stream().allMatch(d -> advances(factors, d)))
                .findFirst()
                .filter(factors -> Collections.frequency(factors, 0L) < depth - 1);
    }

    private static List<List<Long>> vectors(int length, long sum) {
        return length == 1
                ? List.of(List.of(sum))
                : LongStream.rangeClosed(0, sum)
                        .boxed()
                        .flatMap(first -> vectors(length - 1, sum - first).stream()
                                .map(rest -> Lists.concat(List.of(first), rest)))
                        .toList();
    }

    private static boolean advances(List<Long> factors, List<Distance> distance) {
        Distance product = Distance.ZERO;
        for (int level = 0; level < factors.size(); level++) {
            product = product.plus(factors.get(level), distance.get(level));
        }
        return !product.mayBeNegative() && !product.mayBeZero();
    }

    /** Skews one level by all the others, and moves it outermost. */
    private static Unimodular matrix(List<Long> factors) {
        int replaced = factors.lastIndexOf(1L);
        Unimodular matrix = Unimodular.identity(factors.size());
        for (int level = 0; level < factors.size(); level++) {
            matrix = level == replaced ? matrix : matrix.skewed(replaced, level, factors.get(level));
        }
        for (int level = replaced; level > 0; level--) {
            matrix = matrix.swapped(level - 1, level);
        }
        return matrix;
    }

    /** The last corner of a rectangle is the whole of the last wavefront, so what it writes still stays. */
    private static boolean mayEndOtherwise(String scalar, PerfectNest nest, List<Long> factors, Setting setting) {

        boolean staysLast = !factors.contains(0L)
                && Stmts.refs(nest.body(), scalar).stream()
                        .allMatch(ref -> LastValues.isInLastIteration(ref, nest.ranges(), nest.body()));
        return !staysLast && !setting.endsWith(scalar, nest.loops().get(0));
    }

    private static Set<String> taken(Stmt.Loop loop) {
        Set<String> names = Stmts.indices(List.of(loop));
        Stmts.refs(List.of(loop)).forEach(ref -> names.add(ref.name()));
        return names;
    }

    private static Expr time(PerfectNest nest, List<Long> factors) {
        Expr sum = Exprs.ZERO;
        for (int level = 0; level < nest.depth(); level++) {
            Range range = nest.range(level);
            Expr place = range.hasUnitStep() ? Exprs.times(range.step(), range.indexRef()) : range.iteration();
            sum = Exprs.plus(sum, Exprs.times(Exprs.of(factors.get(level)), place));
        }
        return sum;
    }

    /** The new indices are Loopkin's own, and so cannot clash with a name of the text. */
    private static Stmt withGeneratedIndices(List<Stmt> block, PerfectNest nest, Names names) {
        Deque<Stmt.Loop> loops = new ArrayDeque<>();
        List<Stmt> inner = block;
        while (loops.size() < nest.depth()) {
            Stmt.Loop loop = (Stmt.Loop) inner.get(0);
            Range old = loop.range();
            String index = nest.names().contains(old.index()) ? old.index() : names.fresh(loops.isEmpty() ? "t" : "n");
            Range range = new Range(index, old.type(), old.first(), old.last(), old.step());
            loops.push(new Stmt.Loop(loop.origin(), range, List.of()));
            inner = Stmts.mapRefs(loop.body(), ref -> ref.equals(old.indexRef()) ? range.indexRef() : ref);
        }
        for (Stmt.Loop loop : loops) {
            inner = List.of(loop.withBody(inner));
        }
        return inner.get(0);
    }
}
