package loopkin.backend.c;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.Site;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.transform.parallel.Doall;

/** Chooses the OpenMP directive of a loop, from the dependences that it carries. */
final class Directive {
    /** Below this many iterations of a single loop, starting threads costs more than it saves. */
    private static final int FEWEST_FOR_THREADS = 200_000;

    /** The same for the innermost iterations of a nest, each of which tends to do more. */
    private static final int FEWEST_IN_NEST = 10_000;

    private static final int ROWS_IN_TURN = 8;
    /** A shorter safelen would only hold the compiler back. */
    private static final int FEWEST_LANES = 4;

    private final CExpressions expressions;
    private final Set<String> lastPrivate;

    /** @param lastPrivate temporaries that are one scalar, whose value from the last iteration is read after the loop */
    Directive(CExpressions expressions, Set<String> lastPrivate) {
        this.expressions = expressions;
        this.lastPrivate = lastPrivate;
    }

    /**
     * For array statements of one range; empty where it must run in order. OpenMP says that SIMD lanes keep a
     * dependence that points forward in the text, but clang takes a bare {@code simd} to mean that there is none.
     *
     * @param outermost whether no loop is around it; any other would start its threads too often
     */
    Optional<String> of(Stmt.Forall nest, boolean outermost, Facts facts) {
        List<Dependence> carried = Conflicts.of(nest, facts).outermost();
        long lanes = carried.stream()
                .mapToLong(dependence -> lanes(dependence, nest))
                .min()
                .orElse(Long.MAX_VALUE);
        boolean simd = lanes >= FEWEST_LANES
                && (outermost || !Unrolled.isShort(nest.ranges().get(0)));
        Expr large = outermost && carried.isEmpty() ? isLarge(nest) : Exprs.FALSE;
        if (!simd && large.equals(Exprs.FALSE)) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder(start(nest, large, simd));
        if (lanes < Long.MAX_VALUE) {
            text.append(" safelen(" + lanes + ")");
        }
        Stmts.all(nest.body(), Stmt.Store.class).stream()
                .flatMap(store -> clause(store).stream())
                .distinct()
                .forEach(text::append);
        return Optional.of(text.toString());
    }

    /** A lone statement fetches before it stores under any compiler, which needs to be told so only at an unknown distance. */
    private static long lanes(Dependence dependence, Stmt.Forall loop) {
        boolean fetchesFirst =
                Stmts.size(loop.body()) == 1 && dependence.kind() == Dependence.Kind.ANTI && dependence.binds();
        OptionalLong distance = dependence.distances().get(0);
        return distance.isPresent() ? Math.abs(distance.getAsLong()) : fetchesFirst ? Long.MAX_VALUE : 1;
    }

    /** For a DOALL around other loops; empty where it is too small. With firstprivate, a scalar that no iteration sets keeps its value. */
    Optional<String> of(Stmt.Loop loop, Doall doall) {
        Expr large = isLarge(loop);
        StringBuilder text = new StringBuilder(start(loop, large, false));
        doall.lastPrivate()
                .keySet()
                .forEach(
                        scalar -> text.append(" firstprivate(%s) lastprivate(%1$s)".formatted(expressions.of(scalar))));
        doall.reductions().forEach((scalar, reduction) -> text.append(clause(reduction, scalar)));
        return large.equals(Exprs.FALSE) ? Optional.empty() : Optional.of(text.toString());
    }

    /** The rows of a triangle differ in length, so the threads take turns. */
    private String start(Stmt loop, Expr large, boolean simd) {
        boolean parallel = !large.equals(Exprs.FALSE);
        List<Range> outer = Stmts.ranges(loop).subList(0, 1);
        boolean uneven = Stmts.allRanges(List.of(loop)).anyMatch(range -> Ranges.moves(range.count(), outer));
        long step = Math.max(1, Math.abs(outer.get(0).constantStep().orElse(1)));
        return "#pragma omp" + (parallel ? " parallel for" : "") + (simd ? " simd" : "")
                + (parallel && !large.equals(Exprs.TRUE) ? " if(parallel: " + expressions.of(large) + ")" : "")
                + (parallel && uneven ? " schedule(static, " + Math.max(1, ROWS_IN_TURN / step) + ")" : "");
    }

    /** By its deepest loops. One whose length is not known on entry is taken to be as long as the outermost. */
    private static Expr isLarge(Stmt loop) {
        Range outer = Stmts.ranges(loop).get(0);
        List<Range> deepest = Site.all(List.of(loop)).stream()
                .map(Site::ranges)
                .max(Comparator.comparing(List::size))
                .orElse(List.of());
        if (deepest.size() < 2) {
            return Exprs.compare(Operator.GREATER, outer.count(), Exprs.of(FEWEST_FOR_THREADS));
        }
        Set<String> written = Stmts.written(List.of(loop));
        double needed = FEWEST_IN_NEST;
        List<Expr> factors = new ArrayList<>();
        for (Range range : deepest) {
            Expr own = length(range);
            Expr count = Exprs.isHarmless(own) && !Ranges.moves(own, deepest) && !Exprs.mentionsAny(own, written)
                    ? own
                    : length(outer);
            if (Exprs.constant(count).isPresent()) {
                needed /= Math.max(1, Exprs.constant(count).getAsLong());
            } else {
                factors.add(factors.isEmpty() ? Code.as(Type.DOUBLE, count) : count);
            }
        }
        Expr least = Exprs.of((long) needed);
        return needed < 1
                ? Exprs.TRUE
                : factors.stream()
                        .reduce((x, y) -> new Expr.Binary(Operator.MULTIPLY, x, y))
                        .<Expr>map(work -> new Expr.Binary(Operator.GREATER, work, least))
                        .orElse(Exprs.FALSE);
    }

    /** Roughly. An unrolled loop does the work of all the values that it steps over, and of nearly all that it rounds off. */
    private static Expr length(Range range) {
        long sign = Long.signum(range.constantStep().orElse(0));
        return Exprs.simplify(
                unrounded((sign == 0 ? range : range.over(range.first(), range.last(), Exprs.of(sign))).count()));
    }

    private static Expr unrounded(Expr expr) {
        return expr instanceof Expr.Binary product
                        && product.operator() == Operator.MULTIPLY
                        && product.right() instanceof Expr.Binary quotient
                        && quotient.operator() == Operator.DIVIDE
                        && quotient.right().equals(product.left())
                ? quotient.left()
                : Exprs.mapParts(expr, Directive::unrounded);
    }

    private Optional<String> clause(Stmt.Store store) {
        if (lastPrivate.contains(store.target().name())) {
            return Optional.of(" lastprivate(" + expressions.of(store.target()) + ")");
        }
        return store instanceof Stmt.Reduce reduce && store.target().isScalar()
                ? Optional.of(clause(reduce.reduction(), store.target()))
                : Optional.empty();
    }

    private String clause(Reduction reduction, Expr.Ref scalar) {
        String operator = switch (reduction) {
            case SUM -> "+";
            case PRODUCT -> "*";
            case MINVAL -> "min";
            case MAXVAL -> "max";
        };
        return " reduction(" + operator + ":" + expressions.of(scalar) + ")";
    }
}
