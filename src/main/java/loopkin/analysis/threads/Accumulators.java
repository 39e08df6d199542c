package loopkin.analysis.threads;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.body.Accumulation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.rules.Dialect;

/** Recognizes a variable that only accumulates, by one associative operation. */
final class Accumulators {
    private static final Map<Operator, String> LOGIC = Map.of(
            Operator.BIT_AND, "&", Operator.BIT_OR, "|", Operator.BIT_XOR, "^", Operator.AND, "&&", Operator.OR, "||");
    private static final Map<String, String> FORTRAN =
            Map.of("&", "iand", "|", "ior", "^", "ieor", "&&", ".and.", "||", ".or.");

    private Accumulators() {}

    /** The operator as C's OpenMP spells it, where these are all the accesses to a variable and each is part of such a step. */
    static Optional<String> operator(List<MemoryAccess> accesses, Dialect dialect) {
        Set<Optional<String>> operators = new HashSet<>();
        Set<Stmt> steps = Collections.newSetFromMap(new IdentityHashMap<>());
        for (MemoryAccess access : accesses) {
            // An inner reduction only hands on what its own statements accumulate.
            boolean clause = access.source() == MemoryAccess.Source.CLAUSE
                    || access.source() == MemoryAccess.Source.WORKSHARE_CLAUSE;
            if (!clause && steps.add(access.statement())) {
                operators.add(operator(access));
                steps.addAll(Stmts.all(List.of(access.statement())));
            }
        }
        return operators.size() == 1
                ? operators.iterator().next().map(found -> spelled(found, dialect))
                : Optional.empty();
    }

    private static String spelled(String operator, Dialect dialect) {
        return dialect.isCLike() ? operator : FORTRAN.getOrDefault(operator, operator);
    }

    /** Whether Numba knows these steps for a reduction. It sees none in an IF that compares with the variable. */
    static boolean suitNumba(List<MemoryAccess> accesses) {
        return operator(accesses, Dialect.PYTHON)
                        .filter(found -> found.matches("[+*]|min|max"))
                        .isPresent()
                && Lists.none(accesses, access -> access.statement() instanceof Stmt.If);
    }

    /** Whether one of these accesses is part of a step at all. */
    static boolean accumulatesAnywhere(List<MemoryAccess> accesses) {
        return Lists.any(accesses, access -> operator(access).isPresent());
    }

    private static Optional<String> operator(MemoryAccess access) {
        Stmt statement = access.statement();
        Expr.Ref cell = access.ref();
        if (access.source() != MemoryAccess.Source.STATEMENT) {
            return Optional.empty();
        }
        if (Lists.any(Stmts.refs(List.of(statement)), ref -> ref.name().equals(cell.name()) && !ref.equals(cell))) {
            return Optional.empty();
        }
        return Accumulation.of(statement, cell)
                .filter(found -> found.alongside().isEmpty())
                .map(found -> switch (found.reduce().reduction()) {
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
}
