package loopkin.backend;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import org.jspecify.annotations.Nullable;

/** Writes programs in paper notation, all of which reads back with the same meaning. */
public final class Paper extends StatementWriter<Paper.Place> {
    /**
     * Where a statement stands.
     *
     * @param parallel whether that is inside an array statement
     * @param next the statement after it
     */
    record Place(
            Function<Expr, String> notation,
            boolean parallel,
            @Nullable Stmt next) {}

    /** The scalars that are read where they are no index. */
    private final Set<String> free = new HashSet<>();

    /** The indices of the array statement being written. */
    private Set<String> across = Set.of();

    private Paper() {}

    public static Listing of(List<? extends Stmt> program) {
        Paper paper = new Paper();
        paper.findFree(program, Set.of());
        paper.block(program, Notation::of, false);
        return new Listing(paper.lines);
    }

    private void findFree(List<? extends Stmt> block, Set<String> indices) {
        for (Stmt statement : block) {
            Set<String> inner = new HashSet<>(indices);
            Stmts.ranges(statement).forEach(range -> inner.add(range.index()));
            Stmts.evaluated(statement).stream()
                    .flatMap(expr -> Exprs.refs(expr).stream())
                    .map(Expr.Ref::name)
                    .filter(name -> !inner.contains(name))
                    .forEach(free::add);
            statement.blocks().forEach(body -> findFree(body, inner));
        }
    }

    private void block(List<? extends Stmt> block, Function<Expr, String> notation, boolean parallel) {
        for (int at = 0; at < block.size(); at++) {
            write(block.get(at), new Place(notation, parallel, at + 1 < block.size() ? block.get(at + 1) : null));
        }
    }

    private void braced(String head, Origin origin, List<Stmt> body, boolean parallel) {
        enclose(head + "{", origin, "}", () -> block(body, Notation::of, parallel));
    }

    @Override
    protected void writeIf(Stmt.If branch, Place place) {
        line("IF(" + place.notation.apply(branch.condition()) + "){", branch.origin());
        indented(() -> block(branch.whenTrue(), place.notation, place.parallel));
        if (!branch.whenFalse().isEmpty()) {
            line("}ELSE{", branch.origin());
            indented(() -> block(branch.whenFalse(), place.notation, place.parallel));
        }
        line("}");
    }

    @Override
    protected void writeLoop(Stmt.Loop loop, Place place) {
        String index = loop.range().index();
        boolean reassigned = place.next instanceof Stmt.Assign after
                && after.target().name().equals(index)
                && !Exprs.mentions(after.value(), index);
        String head = loop.isDoall()
                ? "DOALL(" + counter(loop.range()) + ")"
                : "FOR(" + (reassigned || !free.contains(index) ? head(loop) : counter(loop.range())) + ")";
        PaperPrefixes.of(loop)
                .ifPresentOrElse(
                        prefix -> writeForall(prefix, place), () -> braced(head, loop.origin(), loop.body(), false));
    }

    @Override
    protected void writeWhile(Stmt.While loop, Place place) {
        braced("WHILE(" + Notation.of(loop.condition()) + ")", loop.origin(), loop.body(), false);
    }

    @Override
    protected void writeBreak(Stmt.Break exit) {
        line("BREAK", exit.origin());
    }

    @Override
    protected void writeOpaque(Stmt.Opaque opaque) {
        line(opaque.text().strip().replaceAll("\\s*\\R\\s*", " "), opaque.origin());
    }

    @Override
    protected void writeStore(Stmt.Store store, Place place) {
        Expr value = store.value();
        if (store instanceof Stmt.Reduce reduce) {
            String function = reduce.reduction() + (Exprs.mentionsAny(reduce.target(), across) ? "_SCATTER" : "");
            Expr folded = new Expr.Apply(function, value.type(), List.of(value));
            value = reduce.reduction().combine(reduce.target(), place.parallel ? folded : value);
        }
        line(
                place.notation.apply(store.target()) + "=" + place.notation.apply(typed(store.target(), value)),
                store.origin());
    }

    /** A temporary has no declaration, so the value must show a conversion that storing it makes. */
    private static Expr typed(Expr.Ref target, Expr value) {
        Type type = target.type();
        boolean alike = type.isReal() == value.type().isReal()
                && type.isInteger() == value.type().isInteger()
                && (!type.wraps() || type.holds(value.type()));
        if (!target.isGenerated() || alike) {
            return value;
        }
        return type.isReal() && value instanceof Expr.IntLiteral literal
                ? new Expr.RealLiteral((double) literal.value(), type)
                : new Expr.Cast(type, value);
    }

    /**
     * C's head tests its bound in every iteration, must know its direction, and leaves a value in the index. Where any
     * of that would change the meaning, the loop gets a triplet.
     */
    private static String head(Stmt.Loop loop) {
        Range range = loop.range();
        long step = range.constantStep().orElse(0);

        if (step == 0 || Exprs.mentionsAny(range.last(), Stmts.changed(List.of(loop)))) {
            return counter(range);
        }
        String index = range.index();
        String sign = step > 0 ? "+" : "-";
        String update = range.hasUnitStep()
                ? sign + sign
                : sign + "=" + Long.toString(step).replace("-", "");
        return index + "=" + Notation.of(range.first()) + ";" + index + (step > 0 ? "<=" : ">=")
                + Notation.of(range.last()) + ";" + index + update;
    }

    private static String counter(Range range) {
        return range.index() + "=" + PaperSections.triplet(range.first(), range.last(), range.step());
    }

    @Override
    protected void writeForall(Stmt.Forall forall, Place place) {
        across = Ranges.indices(forall.ranges());
        PaperSections sections = new PaperSections(forall);
        String head = forall.ranges().stream().map(Paper::counter).collect(Collectors.joining(",", "FORALL(", ")"));
        List<Stmt> body = forall.body();
        int from = 0;
        while (from < body.size()) {
            int to = from;
            while (to < body.size() && !sections.canSay(body.get(to))) {
                to++;
            }
            if (to > from) {
                braced(head, forall.origin(), body.subList(from, to), true);
            }
            block(body.subList(to, Math.min(to + 1, body.size())), sections::write, true);
            from = to + 1;
        }
    }
}
