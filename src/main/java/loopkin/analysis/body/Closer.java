package loopkin.analysis.body;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Builds a closed body. */
final class Closer {
    private final Stmt source;
    private final Names names;
    private final int mostStatements;
    private final Set<String> written;
    private final List<BodyStatement> statements = new ArrayList<>();
    private final Set<Integer> usedNames = new HashSet<>();
    private final List<Level> levels = new ArrayList<>();

    Closer(Stmt source, Names names, int mostStatements) {
        this.mostStatements = mostStatements;
        this.source = source;
        this.names = names.avoid(List.of(source));
        this.written = new LinkedHashSet<>(Stmts.written(List.of(source)));
    }

    ClosedBody close() {
        Stmt.Loop loop = loop(source, Guard.NONE, List.of());
        return new ClosedBody(loop, List.copyOf(statements), List.copyOf(levels), Collections.unmodifiableSet(written));
    }

    private Stmt.Loop loop(Stmt loop, Guard guard, List<Level> around) {
        Range range = loop instanceof Stmt.Loop counted
                ? counted.range()
                : new Range(names.fresh("n"), Exprs.ONE, Expr.Ref.scalar(names.fresh("N"), Type.INTEGER), Exprs.ONE);
        Level level = new Level(
                levels.size(),
                loop.origin(),
                range,
                loop instanceof Stmt.Loop
                        && !Stmts.breaks(loop.blocks().get(0))
                        && !Stmts.has(List.of(loop), Stmt.Opaque.class));
        levels.add(level);
        List<Level> inside = Lists.with(around, level);
        return new Stmt.Loop(loop.origin(), range, block(loop.blocks().get(0), guard, inside));
    }

    /** Array statements of the source touch the same elements as these loops, which is all that the loops around need. */
    private static List<Stmt> asLoops(Stmt.Forall forall) {
        List<Stmt> loops = forall.body();
        for (int level = forall.ranges().size() - 1; level >= 0; level--) {
            Range range = forall.ranges().get(level);
            loops = loops.stream()
                    .<Stmt>map(inner -> new Stmt.Loop(forall.origin(), range, List.of(inner)))
                    .toList();
        }
        return loops;
    }

    private List<Stmt> block(List<Stmt> block, Guard guard, List<Level> around) {
        if (around.size() > ClosedBody.MOST_LEVELS) {
            throw new LimitException(LimitException.Limit.LOOP_DEPTH, ClosedBody.MOST_LEVELS);
        }
        Numbering numbering = new Numbering(guard, around);
        List<Stmt> numbered = new ArrayList<>();
        block.forEach(statement -> numbered.addAll(statement.accept(numbering)));
        return numbered;
    }

    /** Numbers one statement and those inside it, and adds them to the body. */
    private final class Numbering implements Stmt.Visitor<List<Stmt>> {
        private final Guard guard;
        private final List<Level> around;

        Numbering(Guard guard, List<Level> around) {
            this.guard = guard;
            this.around = around;
        }

        @Override
        public List<Stmt> assign(Stmt.Assign assign) {
            return store(assign);
        }

        @Override
        public List<Stmt> reduce(Stmt.Reduce reduce) {
            return store(reduce);
        }

        private List<Stmt> store(Stmt.Store store) {
            return List.of(add(
                    store.with(numbered(store, statements.size() + 1), store.target(), store.value()),
                    false,
                    guard,
                    around));
        }

        @Override
        public List<Stmt> branch(Stmt.If branch) {
            int number = statements.size() + 1;
            Origin origin = numbered(branch, number);
            add(mask(origin, branch.condition(), around), true, guard, around);
            List<Stmt> whenTrue = block(branch.whenTrue(), guard.and(number, true), around);
            List<Stmt> whenFalse = block(branch.whenFalse(), guard.and(number, false), around);
            return List.of(new Stmt.If(origin, branch.condition(), whenTrue, whenFalse));
        }

        @Override
        public List<Stmt> loop(Stmt.Loop loop) {
            return List.of(Closer.this.loop(loop, guard, around));
        }

        @Override
        public List<Stmt> whileLoop(Stmt.While loop) {
            return List.of(Closer.this.loop(loop, guard, around));
        }

        @Override
        public List<Stmt> exit(Stmt.Break exit) {
            return List.of(exit);
        }

        @Override
        public List<Stmt> opaque(Stmt.Opaque opaque) {
            return List.of(opaque);
        }

        @Override
        public List<Stmt> forall(Stmt.Forall forall) {
            return block(asLoops(forall), guard, around);
        }
    }

    private Origin numbered(Stmt statement, int number) {
        return statement.origin().numbered(number, names.ofStatement(statement.origin(), number, usedNames));
    }

    private Stmt.Store mask(Origin origin, Expr condition, List<Level> around) {
        String name = Lists.first(Exprs.refs(condition), ref -> !ref.isScalar())
                .map(array -> names.fresh("L" + array.name()))
                .orElseGet(() -> names.numbered("L", 1));
        written.add(name);
        List<Expr> indices =
                around.stream().<Expr>map(level -> level.range().indexRef()).toList();
        Origin asMask = origin.role() == Origin.Role.SOURCE ? origin.as(Origin.Role.MASK) : origin;
        return new Stmt.Assign(asMask, new Expr.Ref(name, Type.LOGICAL, indices), condition);
    }

    private Stmt.Store add(Stmt.Store store, boolean isMask, Guard guard, List<Level> around) {
        if (statements.size() == mostStatements) {
            throw new LimitException(LimitException.Limit.STATEMENTS, mostStatements);
        }
        Set<String> indices =
                around.stream().map(level -> level.range().index()).collect(Collectors.toSet());
        List<Expr.Ref> operands = Lists.filter(
                Stmts.reads(List.of(store)),
                ref -> !ref.isScalar() || (written.contains(ref.name()) && !indices.contains(ref.name())));
        statements.add(new BodyStatement(statements.size() + 1, store, isMask, guard, around, operands));
        return store;
    }
}
