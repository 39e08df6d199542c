package loopkin.ir;

import java.util.List;

/** Lists the expressions that a statement itself evaluates. */
record Operands() implements Stmt.Visitor<List<Expr>> {
    @Override
    public List<Expr> assign(Stmt.Assign store) {
        return Lists.concat(List.of(store.value()), store.target().subscripts());
    }

    @Override
    public List<Expr> reduce(Stmt.Reduce store) {
        return assign(store.asAssign());
    }

    @Override
    public List<Expr> branch(Stmt.If branch) {
        return List.of(branch.condition());
    }

    @Override
    public List<Expr> loop(Stmt.Loop loop) {
        return loop.range().bounds();
    }

    @Override
    public List<Expr> whileLoop(Stmt.While loop) {
        return List.of(loop.condition());
    }

    @Override
    public List<Expr> exit(Stmt.Break exit) {
        return List.of();
    }

    @Override
    public List<Expr> opaque(Stmt.Opaque opaque) {
        return List.of();
    }

    @Override
    public List<Expr> forall(Stmt.Forall forall) {
        return Lists.flatMap(forall.ranges(), range -> range.bounds());
    }
}
