package loopkin.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed expression with no effects. Equal expressions are equal records. */
public sealed interface Expr {
    Type type();

    <R> R accept(Visitor<R> visitor);

    /** One method for each kind, so that a new kind fails to compile wherever it is not handled. */
    interface Visitor<R> {
        R intLiteral(IntLiteral intLiteral);

        R realLiteral(RealLiteral realLiteral);

        R logicalLiteral(LogicalLiteral logicalLiteral);

        R ref(Ref ref);

        R negate(Negate negate);

        R not(Not not);

        R binary(Binary binary);

        R call(Call call);

        R apply(Apply apply);

        R select(Select select);

        R cast(Cast cast);
    }

    /** The direct parts, left to right. */
    default List<Expr> parts() {
        return List.of();
    }

    /** The same kind of expression over other parts. */
    default Expr withParts(List<Expr> parts) {
        return this;
    }

    record IntLiteral(long value) implements Expr {
        @Override
        public Type type() {
            return value == (int) value ? Type.INTEGER : Type.LONG;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.intLiteral(this);
        }
    }

    record RealLiteral(double value, Type type) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.realLiteral(this);
        }
    }

    record LogicalLiteral(boolean value) implements Expr {
        @Override
        public Type type() {
            return Type.LOGICAL;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.logicalLiteral(this);
        }
    }

    /** An array element or, with no subscripts, a scalar or a loop index. */
    record Ref(String name, Type type, List<Expr> subscripts) implements Expr {
        public Ref {
            subscripts = List.copyOf(subscripts);
        }

        public static Ref scalar(String name, Type type) {
            return new Ref(name, type, List.of());
        }

        public boolean isScalar() {
            return subscripts.isEmpty();
        }

        public boolean isGenerated() {
            return Variable.isGenerated(name);
        }

        /** An index is the same whatever width a transformation has given its loop. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Ref ref
                    && name.equals(ref.name)
                    && Lists.areEqual(subscripts, ref.subscripts)
                    && (type == ref.type || (isScalar() && type.isInteger() && ref.type.isInteger()));
        }

        @Override
        public int hashCode() {
            return 31 * name.hashCode() + (isScalar() ? 1 : subscripts.hashCode());
        }

        public Ref renamed(String newName) {
            return new Ref(newName, type, subscripts);
        }

        @Override
        public List<Expr> parts() {
            return subscripts;
        }

        @Override
        public Ref withParts(List<Expr> parts) {
            return new Ref(name, type, parts);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ref(this);
        }
    }

    record Negate(Expr operand) implements Expr {
        @Override
        public Type type() {
            return operand.type().join(Type.INTEGER);
        }

        @Override
        public List<Expr> parts() {
            return List.of(operand);
        }

        @Override
        public Expr withParts(List<Expr> parts) {
            return new Negate(parts.get(0));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.negate(this);
        }
    }

    /** Its operand is logical, as are those of AND and OR and every condition: C's {@code if (x)} is {@code x != 0}. */
    record Not(Expr operand) implements Expr {
        @Override
        public Type type() {
            return Type.LOGICAL;
        }

        @Override
        public List<Expr> parts() {
            return List.of(operand);
        }

        @Override
        public Expr withParts(List<Expr> parts) {
            return new Not(parts.get(0));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.not(this);
        }
    }

    /** @param operandType the type to which both operands are converted, kept because a walk asks for it at every level */
    record Binary(Operator operator, Expr left, Expr right, Type operandType) implements Expr {
        public Binary(Operator operator, Expr left, Expr right) {
            this(operator, left, right, left.type().join(right.type()));
        }

        @Override
        public Type type() {
            return operator.isComparison() || operator.isLogical() ? Type.LOGICAL : operandType;
        }

        /** A record's own test goes through method handles, which the quick compiler makes slow. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Binary binary
                    && operator == binary.operator
                    && left.equals(binary.left)
                    && right.equals(binary.right);
        }

        /** A record's own hash is the same for {@code k1-m32} and {@code k2-m1}, which slows the solver's maps. */
        @Override
        public int hashCode() {
            return (operator.ordinal() + left.hashCode()) * 1_000_003 + right.hashCode() * 8191;
        }

        @Override
        public List<Expr> parts() {
            return List.of(left, right);
        }

        @Override
        public Expr withParts(List<Expr> parts) {
            return new Binary(operator, parts.get(0), parts.get(1));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary(this);
        }
    }

    record Call(Intrinsic function, List<Expr> parts) implements Expr {
        public Call {
            parts = List.copyOf(parts);
        }

        /** Whether it is a MIN or a MAX. */
        public boolean isExtreme() {
            return function == Intrinsic.MIN || function == Intrinsic.MAX;
        }

        @Override
        public Type type() {
            Type joined = Type.INTEGER;
            for (Expr part : parts) {
                joined = joined.join(part.type());
            }
            return function.keepsIntegers() || joined.isReal() ? joined : Type.DOUBLE;
        }

        @Override
        public Expr withParts(List<Expr> newParts) {
            return new Call(function, newParts);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.call(this);
        }
    }

    /** A function of the user's, of which we know only that its value depends on its arguments alone. */
    record Apply(String name, Type type, List<Expr> parts) implements Expr {
        public Apply {
            parts = List.copyOf(parts);
        }

        @Override
        public Expr withParts(List<Expr> newParts) {
            return new Apply(name, type, newParts);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.apply(this);
        }
    }

    /** C's {@code ?:}, which reads only the side that it takes. */
    record Select(Expr condition, Expr whenTrue, Expr whenFalse) implements Expr {
        @Override
        public Type type() {
            Type first = whenTrue.type();
            Type second = whenFalse.type();
            return first == second ? first : first.join(second);
        }

        @Override
        public List<Expr> parts() {
            return List.of(condition, whenTrue, whenFalse);
        }

        @Override
        public Expr withParts(List<Expr> parts) {
            return new Select(parts.get(0), parts.get(1), parts.get(2));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.select(this);
        }
    }

    /** Rounds toward zero when it makes an integer of a real, and keeps the low bits of an integer. */
    record Cast(Type type, Expr operand) implements Expr {
        /** Whether it makes an integer of an integer that may not fit. */
        public boolean dropsBits() {
            return type.isInteger() && operand.type().isInteger() && !type.holds(operand.type());
        }

        @Override
        public List<Expr> parts() {
            return List.of(operand);
        }

        @Override
        public Expr withParts(List<Expr> parts) {
            return new Cast(type, parts.get(0));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.cast(this);
        }
    }
}
