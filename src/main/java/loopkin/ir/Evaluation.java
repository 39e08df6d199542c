package loopkin.ir;

import java.util.List;

/** Evaluates expressions for an {@link Evaluator}. */
record Evaluation(Evaluator store) implements Expr.Visitor<Value> {
    @Override
    public Value intLiteral(Expr.IntLiteral literal) {
        return new Value.Int(literal.value());
    }

    @Override
    public Value realLiteral(Expr.RealLiteral literal) {
        return new Value.Real(literal.value());
    }

    @Override
    public Value logicalLiteral(Expr.LogicalLiteral literal) {
        return new Value.Logical(literal.value());
    }

    @Override
    public Value ref(Expr.Ref ref) {
        return store.load(ref, ref.isScalar() ? List.of() : store.subscripts(ref));
    }

    @Override
    public Value negate(Expr.Negate negate) {
        return Arithmetic.binary(
                Operator.MULTIPLY,
                negate.type(),
                new Value.Int(-1),
                negate.operand().accept(this));
    }

    @Override
    public Value not(Expr.Not not) {
        return new Value.Logical(!not.operand().accept(this).isTrue());
    }

    @Override
    public Value binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        Value left = binary.left().accept(this);
        if (operator.isLogical()) {
            return left.isTrue() == (operator == Operator.OR)
                    ? left
                    : binary.right().accept(this).as(Type.LOGICAL);
        }
        Value right = binary.right().accept(this);
        boolean real = left instanceof Value.Real || right instanceof Value.Real;
        return Arithmetic.binary(operator, real ? Type.DOUBLE : binary.operandType(), left, right);
    }

    @Override
    public Value call(Expr.Call call) {
        return Arithmetic.call(call.function(), call.type(), arguments(call));
    }

    @Override
    public Value apply(Expr.Apply apply) {
        return store.apply(apply, arguments(apply));
    }

    private List<Value> arguments(Expr call) {
        return Lists.map(call.parts(), part -> part.accept(this));
    }

    @Override
    public Value select(Expr.Select select) {
        boolean taken = select.condition().accept(this).isTrue();
        return (taken ? select.whenTrue() : select.whenFalse()).accept(this).as(select.type());
    }

    @Override
    public Value cast(Expr.Cast cast) {
        Value value = cast.operand().accept(this);
        Type from = cast.operand().type();
        if (from == Type.UNSIGNED_LONG && cast.type().isReal()) {
            return new Value.Real(Double.parseDouble(Long.toUnsignedString(value.asLong())));
        }
        return cast.dropsBits() ? new Value.Int(cast.type().wrap(value.asLong())) : value.as(cast.type());
    }
}
