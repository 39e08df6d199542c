package loopkin.ir;

import java.util.List;
import java.util.function.UnaryOperator;

/** Makes a statement anew under an origin, with a change to each expression that it evaluates and to each block directly inside it. */
record Rebuilding(Origin origin, UnaryOperator<Expr> expressions, UnaryOperator<List<Stmt>> blocks)
        implements Stmt.Visitor<Stmt> {
    @Override
    public Stmt assign(Stmt.Assign store) {
        return store(store);
    }

    @Override
    public Stmt reduce(Stmt.Reduce store) {
        return store(store);
    }

    @Override
    public Stmt branch(Stmt.If branch) {
        return new Stmt.If(
                origin,
                expressions.apply(branch.condition()),
                blocks.apply(branch.whenTrue()),
                blocks.apply(branch.whenFalse()));
    }

    @Override
    public Stmt loop(Stmt.Loop loop) {
        return new Stmt.Loop(origin, loop.range().map(expressions), blocks.apply(loop.body()), loop.isDoall());
    }

    @Override
    public Stmt whileLoop(Stmt.While loop) {
        return new Stmt.While(origin, expressions.apply(loop.condition()), blocks.apply(loop.body()));
    }

    @Override
    public Stmt exit(Stmt.Break exit) {
        return new Stmt.Break(origin);
    }

    @Override
    public Stmt opaque(Stmt.Opaque opaque) {
        return new Stmt.Opaque(
                origin, opaque.text(), opaque.ordered(), opaque.leaves(), opaque.reads(), opaque.writes());
    }

    @Override
    public Stmt forall(Stmt.Forall forall) {
        return new Stmt.Forall(
                origin, Lists.map(forall.ranges(), range -> range.map(expressions)), blocks.apply(forall.body()));
    }

    Stmt.Store store(Stmt.Store store) {
        Expr.Ref target = store.target();
        return store.with(
                origin,
                target.isScalar() ? target : target.withParts(Lists.map(target.subscripts(), expressions)),
                expressions.apply(store.value()));
    }
}
