package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Type;

/** One access as one end of a dependence equation: its indices carry a mark, as in {@code i₁} and {@code i₂}. */
final class Side {
    /** For each level, the unknown that orders its iterations: the index, or a counter where the step is symbolic. */
    final List<Expr.Ref> counters;

    final List<Expr> indices;
    final List<Range> ranges;
    final List<Expr> bounds;
    final List<Polynomial> subscripts = new ArrayList<>();

    private final ClosedBody body;
    private final List<Range> sources;
    private final String mark;
    private final Map<String, Expr> renamed;
    private int unknowns;
    private boolean unknownSubscript;

    Side(ClosedBody body, Access access, String mark) {
        this(new Side(body, body.statement(access.statement()).ranges(), mark), access);
    }

    /** The loops alone, which all accesses in them share. */
    Side(ClosedBody body, List<Range> sources, String mark) {
        this.body = body;
        this.mark = mark;
        this.sources = sources;
        counters = new ArrayList<>();
        indices = new ArrayList<>();
        ranges = new ArrayList<>();
        bounds = new ArrayList<>();
        renamed = new HashMap<>();
        sources.forEach(this::open);
    }

    Side(Side loops, Access access) {
        body = loops.body;
        mark = loops.mark;
        sources = loops.sources;
        counters = loops.counters;
        indices = loops.indices;
        ranges = loops.ranges;
        bounds = loops.bounds;
        renamed = loops.renamed;
        unknowns = loops.unknowns;
        for (Expr subscript : access.ref().subscripts()) {
            Polynomial polynomial = Polynomial.of(translate(subscript));
            subscripts.add(polynomial);
            for (List<Expr> term : polynomial.terms().keySet()) {
                unknownSubscript |= term.size() > 1 && isCurved(term);
            }
        }
        unknownSubscript |= unknowns > loops.unknowns;
    }

    /** Whether a subscript depends on data or is not linear in the indices, as in {@code A(IX(i))} and {@code A(i*i)}. */
    boolean hasUnknownSubscript() {
        return unknownSubscript;
    }

    /** For each level, a number that grows from one iteration to the next: by 1, unless a strided loop's start moves. */
    List<Expr> places() {
        List<Expr> places = new ArrayList<>();
        for (int level = 0; level < ranges.size(); level++) {
            Range range = ranges.get(level);
            long step = range.constantStep().orElse(0);
            Expr counter = counters.get(level);
            Expr sign = Exprs.of(step < 0 ? -1 : 1);
            boolean counted =
                    Math.abs(step) > 1 && body.isInvariant(sources.get(level).first());
            places.add(
                    counted
                            ? new Expr.Binary(
                                    Operator.FLOOR_DIVIDE,
                                    Exprs.times(sign, Exprs.minus(counter, range.first())),
                                    Exprs.of(Math.abs(step)))
                            : Exprs.times(sign, counter));
        }
        return places;
    }

    private boolean isCurved(List<Expr> factors) {
        Set<String> names = counters.stream().map(Expr.Ref::name).collect(Collectors.toSet());
        return factors.stream()
                        .filter(factor -> Exprs.mentionsAny(factor, names))
                        .count()
                > 1;
    }

    private void open(Range source) {
        Range range = source.map(this::translate);
        Expr.Ref counter = Expr.Ref.scalar(source.index() + mark, Type.INTEGER);
        Expr index = counter;
        if (range.constantStep().orElse(0) != 0) {
            bounds.addAll(Facts.within(range, counter));
        } else {
            index = range.at(counter);
            Expr up = Exprs.and(
                    compare(Operator.GREATER, range.step(), Exprs.ZERO),
                    compare(Operator.LESS_EQUAL, index, range.last()));
            Expr down = Exprs.and(
                    compare(Operator.LESS, range.step(), Exprs.ZERO),
                    compare(Operator.GREATER_EQUAL, index, range.last()));
            bounds.add(compare(Operator.GREATER_EQUAL, counter, Exprs.ZERO));
            bounds.add(compare(Operator.OR, up, down));
        }
        counters.add(counter);
        indices.add(index);
        ranges.add(range);
        renamed.put(source.index(), index);
    }

    private static Expr compare(Operator operator, Expr left, Expr right) {
        return new Expr.Binary(operator, left, right);
    }

    /** Data that the loop leaves alone becomes a symbol that both ends share; other data, an unknown of this end. */
    private Expr translate(Expr expr) {
        if (expr instanceof Expr.Ref ref && ref.isScalar() && renamed.containsKey(ref.name())) {
            return Objects.requireNonNull(renamed.get(ref.name()));
        }
        if (expr instanceof Expr.IntLiteral) {
            return expr;
        }
        boolean data = expr instanceof Expr.Apply
                || expr.type().isReal()
                || expr.parts().stream().anyMatch(part -> part.type().isReal())
                || (expr instanceof Expr.Ref ref
                        && (!ref.isScalar() || body.written().contains(ref.name())));
        if (!data) {
            return Exprs.mapParts(expr, this::translate);
        }
        String name = body.isInvariant(expr) ? "?" + Notation.of(expr) : "?" + ++unknowns + mark;
        return Expr.Ref.scalar(name, expr.type() == Type.LOGICAL ? Type.LOGICAL : Type.INTEGER);
    }
}
