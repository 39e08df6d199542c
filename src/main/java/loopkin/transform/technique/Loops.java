package loopkin.transform.technique;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Questions that several techniques ask of a loop. */
final class Loops {
    private static final int LARGEST_WRITTEN_OUT = 80;

    private Loops() {}

    /** The scalars, and the array elements that do not move, that the loop stores to. */
    static List<Expr.Ref> cells(Stmt loop) {
        Set<String> variant = Stmts.changed(List.of(loop));
        Set<String> indices = Stmts.indices(List.of(loop));
        return Stmts.targets(List.of(loop))
                .filter(target -> !indices.contains(target.name()))
                .filter(target -> Exprs.staysPut(target, variant))
                .distinct()
                .toList();
    }

    /** Whether no reference that is spelled differently can touch the cell. */
    static boolean isIsolated(Expr.Ref cell, Stmt.Loop loop, Facts facts) {
        return Lists.all(Stmts.refs(List.of(loop)), ref -> !ref.name().equals(cell.name()) || ref.equals(cell))
                || (Stmts.all(loop.body(), Stmt.Loop.class).stream()
                                .flatMap(inner -> inner.range().bounds().stream())
                                .noneMatch(bound -> Exprs.mentions(bound, cell.name()))
                        && Dependences.of(ClosedBody.of(loop, new Names()), facts, false).all().stream()
                                .filter(dependence -> dependence.kind() != Dependence.Kind.CONTROL)
                                .allMatch(
                                        dependence -> dependence.source().ref().equals(cell)
                                                == dependence.sink().ref().equals(cell)));
    }

    static Origin bookkeeping(Stmt statement) {
        return statement.origin().as(Origin.Role.BOOKKEEPING);
    }

    static List<Stmt> withoutEmptyIfs(List<Stmt> block) {
        return Stmts.replace(block, s -> s instanceof Stmt.If && Lists.all(s.blocks(), List::isEmpty), List.of());
    }

    /** The statements of one iteration that runs outside its loop. */
    static List<Stmt> peeled(List<Stmt> block) {
        return Stmts.map(block, statement -> {
            Stmt plain = statement instanceof Stmt.Reduce reduce ? reduce.asAssign() : statement;
            boolean works = Stmts.isNumbered(plain) && plain.origin().role() != Origin.Role.BOOKKEEPING;
            return works ? Stmts.withOrigin(plain, plain.origin().as(Origin.Role.PEELED)) : plain;
        });
    }

    /**
     * The expression with what the assignments before it have stored written out, where that still has the same value.
     *
     * @param earlier statements that have surely run just before it
     */
    static Expr writtenOut(Expr expr, List<Stmt> earlier, Predicate<Stmt.Assign> wanted) {
        Expr result = expr;
        Set<String> changed = new HashSet<>();
        for (int at = earlier.size() - 1; at >= 0; at--) {
            Stmt statement = earlier.get(at);
            boolean stands = statement instanceof Stmt.Store store
                    && !changed.contains(store.target().name());
            changed.addAll(Stmts.written(List.of(statement)));
            if (stands
                    && statement instanceof Stmt.Assign assign
                    && wanted.test(assign)
                    && !Stmts.evaluates(assign, changed)
                    && Exprs.size(result) <= LARGEST_WRITTEN_OUT) {
                Expr value = Exprs.cast(assign.target().type(), assign.value());
                result = Exprs.mapRefs(result, ref -> ref.equals(assign.target()) ? value : ref);
            }
        }
        return result;
    }
}
