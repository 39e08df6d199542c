package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Type;

/** The loops around one end of a dependence equation. Their indices carry a mark, as in {@code i₁} and {@code i₂}. */
final class SideLoops {
    /** For each level, the unknown that orders its iterations: the index, or a counter where the step is symbolic. */
    final List<Expr.Ref> counters = new ArrayList<>();

    final List<Expr> indices = new ArrayList<>();
    final List<Range> ranges = new ArrayList<>();
    final List<Expr> bounds = new ArrayList<>();

    /** By its unknown, each element in the bounds, such as {@code start[i+1]}, of an array that the loop leaves alone. */
    private final Map<Expr, Expr.Ref> elements = new LinkedHashMap<>();

    private final ClosedBody body;
    private final List<Range> sources;
    private final String mark;
    private final Map<String, Expr> renamed = new HashMap<>();

    /** Those for the data in the bounds. */
    private final List<Expr> unknowns = new ArrayList<>();

    SideLoops(ClosedBody body, List<Range> sources, String mark) {
        this.body = body;
        this.mark = mark;
        this.sources = sources;
        sources.forEach(this::open);
    }

    /** For an access in these loops. */
    Side side(Access access) {
        List<Expr> all = new ArrayList<>(unknowns);
        List<Polynomial> subscripts =
                Lists.map(access.ref().subscripts(), subscript -> Polynomial.of(translate(subscript, all)));
        boolean unknown = all.size() > unknowns.size();
        for (Polynomial subscript : subscripts) {
            for (List<Expr> term : subscript.terms().keySet()) {
                unknown |= term.size() > 1 && isCurved(term);
            }
        }
        return new Side(this, subscripts, unknown);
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
        Range range = source.map(bound -> translate(bound, unknowns));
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
    private Expr translate(Expr expr, List<Expr> unknownData) {
        if (expr instanceof Expr.Ref ref && ref.isScalar() && renamed.containsKey(ref.name())) {
            return Objects.requireNonNull(renamed.get(ref.name()));
        }
        if (expr instanceof Expr.IntLiteral) {
            return expr;
        }
        boolean data = expr instanceof Expr.Apply
                || expr.type().isReal()
                || Lists.any(expr.parts(), part -> part.type().isReal())
                || (expr instanceof Expr.Ref ref
                        && (!ref.isScalar() || body.written().contains(ref.name())));
        if (!data) {
            return Exprs.mapParts(expr, part -> translate(part, unknownData));
        }
        boolean shared = body.isInvariant(expr);
        if (!shared) {
            unknownData.add(expr);
        }
        String name = shared ? "?" + Notation.of(expr) : "?" + unknownData.size() + mark;
        Expr unknown = Expr.Ref.scalar(name, expr.type() == Type.LOGICAL ? Type.LOGICAL : Type.INTEGER);
        if (ranges.size() < sources.size()
                && expr instanceof Expr.Ref element
                && element.type().isInteger()
                && !body.written().contains(element.name())
                && Lists.all(element.subscripts(), at -> Lists.all(Exprs.refs(at), Expr.Ref::isScalar))) {
            elements.put(unknown, (Expr.Ref) Exprs.mapParts(element, part -> Exprs.substitute(part, renamed)));
        }
        return unknown;
    }

    /** That an element in these bounds and one in the other end's have one value where they are the same element. */
    List<Expr> agreeWith(SideLoops other) {
        List<Expr> conditions = new ArrayList<>();
        elements.forEach((value, one) -> other.elements.forEach((otherValue, two) -> {
            if (one.name().equals(two.name())
                    && one.subscripts().size() == two.subscripts().size()) {
                conditions.add(IntStream.range(0, one.subscripts().size())
                        .mapToObj(at -> compare(
                                Operator.NOT_EQUAL,
                                one.subscripts().get(at),
                                two.subscripts().get(at)))
                        .reduce(compare(Operator.EQUAL, value, otherValue), (x, y) -> compare(Operator.OR, x, y)));
            }
        }));
        return conditions;
    }
}
