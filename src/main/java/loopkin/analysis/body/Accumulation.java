package loopkin.analysis.body;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * A statement that does nothing but fold a value into a cell.
 *
 * @param guard a further condition that shared the IF of an extreme
 * @param alongside the assignments that share that IF, such as {@code k=i}
 * @param keepsFirst whether an equal value leaves those as they are
 */
public record Accumulation(Stmt.Reduce reduce, Expr guard, List<Stmt.Assign> alongside, boolean keepsFirst) {
    private static final Map<Operator, String> LOGIC = Map.of(
            Operator.BIT_AND, "&", Operator.BIT_OR, "|", Operator.BIT_XOR, "^", Operator.AND, "&&", Operator.OR, "||");

    private static Accumulation plain(Stmt.Reduce reduce) {
        return new Accumulation(reduce, Exprs.TRUE, List.of(), true);
    }

    public static Optional<Accumulation> of(Stmt statement, Expr.Ref cell) {
        Optional<Accumulation> found = Optional.empty();
        if (statement instanceof Stmt.Assign assign && assign.target().equals(cell)) {
            found = ofValue(assign, cell);
        } else if (statement instanceof Stmt.If branch
                && (branch.whenTrue().isEmpty() || branch.whenFalse().isEmpty())) {
            boolean negated = branch.whenTrue().isEmpty();
            found = ofBranch(
                    negated ? Exprs.not(branch.condition()) : branch.condition(),
                    negated ? branch.whenFalse() : branch.whenTrue(),
                    cell);
        }
        // Storing a real in an integer rounds at every step, so the order would matter.
        return found.filter(one -> cell.type().isReal()
                        || (cell.type().isInteger()
                                && !one.reduce.value().type().isReal()))
                .filter(one -> !wrapsExtreme(one.reduce))
                .filter(one -> !holds(one.reduce.value(), cell) && !holds(one.guard, cell));
    }

    /** That of a statement which only folds a value into the cell, as C's OpenMP spells it. Here logical ones count too. */
    public static Optional<String> operator(Stmt statement, Expr.Ref cell) {
        Optional<Stmt.Reduce> step = statement instanceof Stmt.Reduce reduce
                ? Optional.of(reduce)
                : of(statement, cell).filter(found -> found.alongside.isEmpty()).map(Accumulation::reduce);
        return step.map(found -> switch (found.reduction()) {
                    case SUM -> "+";
                    case PRODUCT -> "*";
                    case MINVAL -> "min";
                    case MAXVAL -> "max";
                })
                .or(() -> statement instanceof Stmt.Assign assign
                                && assign.target().equals(cell)
                        ? logic(bare(assign.value()), cell)
                        : Optional.empty());
    }

    private static Optional<String> logic(Expr value, Expr.Ref cell) {
        return value instanceof Expr.Binary binary
                        && Collections.frequency(Exprs.refs(value), cell) == 1
                        && isOperand(cell, binary, binary.operator())
                ? Optional.ofNullable(LOGIC.get(binary.operator()))
                : Optional.empty();
    }

    private static boolean isOperand(Expr.Ref cell, Expr chain, Operator operator) {
        Expr plain = operator.isLogical()
                        && chain instanceof Expr.Binary test
                        && test.operator() == Operator.NOT_EQUAL
                        && test.right().equals(Exprs.ZERO)
                ? test.left()
                : chain;
        return bare(plain).equals(cell)
                || (plain instanceof Expr.Binary binary
                        && binary.operator() == operator
                        && Lists.any(binary.parts(), part -> isOperand(cell, part, operator)));
    }

    private static Expr bare(Expr value) {
        return value instanceof Expr.Cast cast
                        && !cast.type().isReal()
                        && !cast.operand().type().isReal()
                ? cast.operand()
                : value;
    }

    /** An extreme that loses its high bits as it is stored may be no extreme any more. */
    private static boolean wrapsExtreme(Stmt.Reduce reduce) {
        Type cell = reduce.target().type();
        Type value = reduce.value().type();
        return (reduce.reduction() == Reduction.MINVAL || reduce.reduction() == Reduction.MAXVAL)
                && cell.isInteger()
                && (cell.wraps() || value.isModular())
                && !cell.holds(value);
    }

    private static Optional<Accumulation> ofValue(Stmt.Assign assign, Expr.Ref cell) {
        Expr value = assign.value() instanceof Expr.Cast cast && cast.type() == cell.type()
                ? cast.operand()
                : assign.value();
        if (value instanceof Expr.Select select) {
            boolean keeps = select.whenTrue().equals(cell);
            Stmt taking = new Stmt.Assign(assign.origin(), cell, keeps ? select.whenFalse() : select.whenTrue());
            return keeps || select.whenFalse().equals(cell)
                    ? ofBranch(keeps ? Exprs.not(select.condition()) : select.condition(), List.of(taking), cell)
                    : Optional.empty();
        }
        return Stream.of(Reduction.values())
                .flatMap(reduction -> rest(value, cell, reduction)
                        .map(rest -> plain(new Stmt.Reduce(assign.origin(), cell, reduction, rest)))
                        .stream())
                .findFirst();
    }

    /** The e for which the value is {@code cell op e}, where the cell stands anywhere in a chain of that operator. */
    private static Optional<Expr> rest(Expr value, Expr.Ref cell, Reduction reduction) {
        List<Expr> parts = value.parts();
        boolean subtracts = reduction == Reduction.SUM
                && value instanceof Expr.Binary binary
                && binary.operator() == Operator.SUBTRACT;
        if (parts.size() != 2 || !(subtracts || value.equals(reduction.combine(parts.get(0), parts.get(1))))) {
            return Optional.empty();
        }
        int side = subtracts || holds(parts.get(0), cell) ? 0 : 1;
        Expr other = parts.get(1 - side);
        // Terms that the source combined in a wider type must not overflow, wrap round or round on their own.
        boolean alone =
                parts.get(side).equals(cell) && !(subtracts && other.type().isModular());
        boolean widens = (reduction == Reduction.PRODUCT
                        && !other.type().isReal()
                        && value.type().isReal())
                || (!alone && other.type().promoted() != value.type());
        Expr term = widens ? new Expr.Cast(value.type(), other) : other;
        if (parts.get(side).equals(cell)) {
            return Optional.of(subtracts ? new Expr.Negate(term) : term);
        }
        return rest(parts.get(side), cell, reduction)
                .map(rest -> value.withParts(side == 0 ? List.of(rest, term) : List.of(term, rest)));
    }

    private static Optional<Accumulation> ofBranch(Expr condition, List<Stmt> block, Expr.Ref cell) {
        if (condition instanceof Expr.Binary both && both.operator() == Operator.AND) {
            return ofBranch(both.right(), block, cell)
                    .map(one -> new Accumulation(
                            one.reduce, Exprs.and(both.left(), one.guard), one.alongside, one.keepsFirst));
        }
        boolean negated = condition instanceof Expr.Not;
        if (!((negated ? Exprs.not(condition) : condition) instanceof Expr.Binary test
                        && test.operator().isComparison())
                || !Lists.all(block, Stmt.Assign.class::isInstance)
                || !test.parts().contains(cell)) {
            return Optional.empty();
        }
        Operator written = negated ? test.operator().negated() : test.operator();
        Operator operator = test.right().equals(cell) ? written : written.mirrored();
        Expr candidate = test.right().equals(cell) ? test.left() : test.right();
        Map<Boolean, List<Stmt.Assign>> stores = Stmts.all(block, Stmt.Assign.class).stream()
                .collect(Collectors.partitioningBy(s -> s.target().equals(cell)));
        List<Stmt.Assign> own = stores.getOrDefault(true, List.of());
        if (own.size() != 1
                || !own.get(0).value().equals(candidate)
                || operator == Operator.EQUAL
                || operator == Operator.NOT_EQUAL) {
            return Optional.empty();
        }
        Reduction reduction = operator == Operator.GREATER || operator == Operator.GREATER_EQUAL
                ? Reduction.MAXVAL
                : Reduction.MINVAL;
        return Optional.of(new Accumulation(
                new Stmt.Reduce(own.get(0).origin(), cell, reduction, candidate),
                Exprs.TRUE,
                stores.getOrDefault(false, List.of()),
                operator == Operator.GREATER || operator == Operator.LESS));
    }

    private static boolean holds(Expr expr, Expr.Ref cell) {
        return Exprs.refs(expr).contains(cell);
    }
}
