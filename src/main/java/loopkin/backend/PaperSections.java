package loopkin.backend;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Writes the statements of a {@link Stmt.Forall} with array sections, where those can say them. */
final class PaperSections {
    private final List<Range> ranges;
    private final Set<String> indices;
    private final boolean steady;

    PaperSections(Stmt.Forall forall) {
        ranges = forall.ranges();
        indices = Ranges.indices(ranges);
        // Each statement evaluates its sections anew, and each section stands for a side of a rectangle.

        steady = !Stmts.evaluates(forall, Stmts.changed(List.of(forall)));
    }

    static String triplet(Expr first, Expr last, Expr stride) {
        return Notation.of(first) + ":" + Notation.of(last)
                + (stride.equals(Exprs.ONE) ? "" : ":" + Notation.of(stride));
    }

    /** Whether sections can say this statement, which stands directly in the Forall. */
    boolean canSay(Stmt statement) {
        List<Stmt> inside = Stmts.all(List.of(statement));
        return steady
                && !hasLongBounds()
                && Stmts.operands(statement).anyMatch(this::varies)
                && inside.stream().flatMap(Stmts::operands).allMatch(this::canSay);
    }

    /** A wavefront is cut off at both ends, which every section would repeat. */
    private boolean hasLongBounds() {
        return Lists.any(
                ranges,
                range -> Stream.of(range.first(), range.last())
                        .allMatch(bound ->
                                bound instanceof Expr.Call && Lists.any(Exprs.refs(bound), Expr.Ref::isGenerated)));
    }

    private boolean varies(Expr expr) {
        return Exprs.mentionsAny(expr, indices);
    }

    private boolean canSay(Expr expr) {
        if (!(expr instanceof Expr.Ref ref) || !varies(ref)) {
            return Lists.all(expr.parts(), this::canSay);
        } else if (ref.isScalar()) {
            return ranges.size() == 1;
        }
        List<Expr> varying = Lists.filter(ref.subscripts(), this::varies);
        if (varying.size() != ranges.size()) {
            return false;
        }
        if (ranges.size() == 1
                && Polynomial.of(varying.get(0))
                        .coefficient(ranges.get(0).index())
                        .isEmpty()) {
            return canSay(varying.get(0));
        }
        return IntStream.range(0, ranges.size())
                .allMatch(k -> section(varying.get(k), ranges.get(k)).isPresent());
    }

    /** A section's ends are evaluated even where it is empty, so they may not trap. */
    private Optional<String> section(Expr subscript, Range range) {
        long coefficient = Ranges.stride(subscript, range.index()).orElse(0);
        boolean alone =
                indices.stream().allMatch(index -> index.equals(range.index()) || !Exprs.mentions(subscript, index));
        if (coefficient == 0 || !alone || !Exprs.isHarmless(subscript)) {
            return Optional.empty();
        }
        return Optional.of(triplet(
                Ranges.at(subscript, range, range.first()),
                Ranges.at(subscript, range, range.last()),
                Exprs.times(Exprs.of(coefficient), range.step())));
    }

    String write(Expr expr) {
        return Notation.of(expr, ref -> varies(ref) ? Optional.of(reference(ref)) : Optional.empty());
    }

    private String reference(Expr.Ref ref) {
        if (ref.isScalar()) {
            Range range = ranges.get(0);
            return "[" + triplet(range.first(), range.last(), range.step()) + "]";
        }
        return ref.subscripts().stream()
                .map(subscript -> ranges.stream()
                        .flatMap(range -> section(subscript, range).stream())
                        .findFirst()
                        .orElseGet(() -> write(subscript)))
                .collect(Collectors.joining(",", ref.name() + "(", ")"));
    }
}
