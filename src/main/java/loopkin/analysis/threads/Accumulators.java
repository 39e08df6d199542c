package loopkin.analysis.threads;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import loopkin.analysis.body.Accumulation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.RoutineMark;
import loopkin.language.rules.Dialect;

/** Recognizes a variable that only accumulates, by one associative operation. */
final class Accumulators {
    private static final Map<String, String> FORTRAN =
            Map.of("&", "iand", "|", "ior", "^", "ieor", "&&", ".and.", "||", ".or.");

    private Accumulators() {}

    /** The operator as C's OpenMP spells it, where these are all the accesses to a variable and each is part of such a step. */
    static Optional<String> operator(List<MemoryAccess> accesses, MarkedRoutine routine) {
        Set<Optional<String>> operators = new HashSet<>();
        Set<Stmt> steps = Collections.newSetFromMap(new IdentityHashMap<>());
        for (MemoryAccess access : accesses) {
            // An inner reduction only hands on what its own statements accumulate.
            boolean clause = access.source() == MemoryAccess.Source.CLAUSE
                    || access.source() == MemoryAccess.Source.WORKSHARE_CLAUSE;
            if (!clause && steps.add(access.statement())) {
                operators.add(operator(access, withoutLock(access.statement(), routine)));
                steps.addAll(Stmts.all(List.of(access.statement())));
            }
        }
        return operators.size() == 1
                ? operators.iterator().next().map(found -> spelled(found, routine.dialect()))
                : Optional.empty();
    }

    private static String spelled(String operator, Dialect dialect) {
        return dialect.isCLike() ? operator : FORTRAN.getOrDefault(operator, operator);
    }

    /** Whether Numba knows these steps for a reduction. It sees none in an IF that compares with the variable. */
    static boolean suitNumba(List<MemoryAccess> accesses, MarkedRoutine routine) {
        return operator(accesses, routine)
                        .filter(found -> found.matches("[+*]|min|max"))
                        .isPresent()
                && Lists.none(accesses, access -> access.statement() instanceof Stmt.If);
    }

    /** As in {@code y += a[i, :]}, which Numba takes for a reduction. */
    static boolean updateWhole(List<MemoryAccess> accesses, MarkedRoutine routine) {
        return routine.dialect() == Dialect.PYTHON
                && Lists.all(
                        accesses,
                        access -> access.statement()
                                .origin()
                                .span()
                                .in(routine.text())
                                .matches("(?s)" + Pattern.quote(routine.spelling(access.name())) + " *[-+*]=.*"));
    }

    /** Whether one of these accesses is part of a step at all. */
    static boolean accumulatesAnywhere(List<MemoryAccess> accesses) {
        return Lists.any(
                accesses, access -> operator(access, access.statement()).isPresent());
    }

    private static Optional<String> operator(MemoryAccess access, Stmt statement) {
        Expr.Ref cell = access.ref();
        if (access.source() != MemoryAccess.Source.STATEMENT) {
            return Optional.empty();
        }
        if (Lists.any(Stmts.refs(List.of(statement)), ref -> ref.name().equals(cell.name()) && !ref.equals(cell))) {
            return Optional.empty();
        }
        return Accumulation.operator(statement, cell)
                .or(() -> Optional.of("*").filter(unused -> divides(statement, cell)));
    }

    /** Dividing a real again and again is a product of reciprocals. */
    private static boolean divides(Stmt statement, Expr.Ref cell) {
        return cell.type().isReal()
                && statement instanceof Stmt.Assign assign
                && assign.target().equals(cell)
                && assign.value() instanceof Expr.Binary quotient
                && quotient.operator() == Operator.DIVIDE
                && quotient.left().equals(cell)
                && !Exprs.mentions(quotient.right(), cell.name());
    }

    /** A test for a new extreme stays one with a critical section inside it, and with the same test again in there. */
    private static Stmt withoutLock(Stmt statement, MarkedRoutine routine) {
        if (!(statement instanceof Stmt.If test) || !test.whenFalse().isEmpty()) {
            return statement;
        }
        List<Stmt> inside = Lists.filter(
                test.whenTrue(),
                inner -> routine.mark(inner)
                        .filter(mark -> mark instanceof RoutineMark.End
                                || (mark instanceof RoutineMark.Begin begin
                                        && begin.construct().directive().is("critical")))
                        .isEmpty());
        return inside.size() == 1
                        && inside.get(0) instanceof Stmt.If again
                        && again.condition().equals(test.condition())
                ? withoutLock(again, routine)
                : new Stmt.If(test.origin(), test.condition(), inside, List.of());
    }
}
