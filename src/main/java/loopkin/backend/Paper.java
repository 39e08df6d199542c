package loopkin.backend;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.transform.Contents;
import loopkin.transform.Ranges;
import org.jspecify.annotations.Nullable;

/** Writes programs in paper notation, all of which reads back with the same meaning. */
public final class Paper {
    private final List<Listing.Line> lines = new ArrayList<>();

    /** The scalars that are read where they are no index. */
    private final Set<String> free = new HashSet<>();

    /** The indices of the array statement being written. */
    private Set<String> across = Set.of();

    private Paper() {}

    public static Listing of(List<? extends Stmt> program) {
        Paper paper = new Paper();
        paper.findFree(program, Set.of());
        paper.block(program, 0, Notation::of, false);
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

    private void block(List<? extends Stmt> block, int depth, Function<Expr, String> notation, boolean parallel) {
        for (int at = 0; at < block.size(); at++) {
            Stmt next = at + 1 < block.size() ? block.get(at + 1) : null;
            block.get(at)
                    .accept(new StatementWriter(depth, notation, parallel, next))
                    .run();
        }
    }

    /** Gives, for each kind of statement, the action that writes it. */
    private final class StatementWriter implements Stmt.Visitor<Runnable> {
        private final int depth;
        private final Function<Expr, String> notation;
        private final boolean parallel;
        private final @Nullable Stmt next;

        StatementWriter(int depth, Function<Expr, String> notation, boolean parallel, @Nullable Stmt next) {
            this.depth = depth;
            this.notation = notation;
            this.parallel = parallel;
            this.next = next;
        }

        @Override
        public Runnable assign(Stmt.Assign store) {
            return () -> add(depth, store(store, notation, parallel), store.origin());
        }

        @Override
        public Runnable reduce(Stmt.Reduce store) {
            return () -> add(depth, store(store, notation, parallel), store.origin());
        }

        @Override
        public Runnable branch(Stmt.If branch) {
            return () -> {
                add(depth, "IF(" + notation.apply(branch.condition()) + "){", branch.origin());
                block(branch.whenTrue(), depth + 1, notation, parallel);
                if (!branch.whenFalse().isEmpty()) {
                    add(depth, "}ELSE{", branch.origin());
                    block(branch.whenFalse(), depth + 1, notation, parallel);
                }
                add(depth, "}", null);
            };
        }

        @Override
        public Runnable loop(Stmt.Loop loop) {
            Optional<Stmt.Forall> prefix = PaperPrefixes.of(loop);
            if (prefix.isPresent()) {
                return forall(prefix.get());
            }
            String index = loop.range().index();
            boolean reassigned = next instanceof Stmt.Assign after
                    && after.target().name().equals(index)
                    && !Exprs.mentions(after.value(), index);
            String head = loop.isDoall()
                    ? "DOALL(" + counter(loop.range()) + ")"
                    : "FOR(" + (reassigned || !free.contains(index) ? head(loop) : counter(loop.range())) + ")";
            return () -> enclose(head, loop.origin(), loop.body(), depth, false);
        }

        @Override
        public Runnable whileLoop(Stmt.While loop) {
            return () ->
                    enclose("WHILE(" + Notation.of(loop.condition()) + ")", loop.origin(), loop.body(), depth, false);
        }

        @Override
        public Runnable exit(Stmt.Break exit) {
            return () -> add(depth, "BREAK", exit.origin());
        }

        @Override
        public Runnable opaque(Stmt.Opaque opaque) {
            return () -> add(depth, opaque.text().strip().replaceAll("\\s*\\R\\s*", " "), opaque.origin());
        }

        @Override
        public Runnable forall(Stmt.Forall forall) {
            return () -> Paper.this.forall(forall, depth);
        }
    }

    private void add(int depth, String text, @Nullable Origin origin) {
        lines.add(new Listing.Line(depth, text, origin));
    }

    private void enclose(String head, Origin origin, List<Stmt> body, int depth, boolean parallel) {
        add(depth, head + "{", origin);
        block(body, depth + 1, Notation::of, parallel);
        add(depth, "}", null);
    }

    private String store(Stmt.Store store, Function<Expr, String> notation, boolean parallel) {
        Expr value = store.value();
        if (store instanceof Stmt.Reduce reduce) {
            String function = reduce.reduction() + (Exprs.mentionsAny(reduce.target(), across) ? "_SCATTER" : "");
            Expr folded = new Expr.Apply(function, value.type(), List.of(value));
            value = reduce.reduction().combine(reduce.target(), parallel ? folded : value);
        }
        return notation.apply(store.target()) + "=" + notation.apply(typed(store.target(), value));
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

        if (step == 0 || Exprs.mentionsAny(range.last(), Contents.variant(loop))) {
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

    private void forall(Stmt.Forall forall, int depth) {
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
                enclose(head, forall.origin(), body.subList(from, to), depth, true);
            }
            block(body.subList(to, Math.min(to + 1, body.size())), depth, sections::write, true);
            from = to + 1;
        }
    }
}
