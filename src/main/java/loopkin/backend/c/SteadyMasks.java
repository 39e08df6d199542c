package loopkin.backend.c;

import java.util.List;
import java.util.Optional;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.Site;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * Tests a condition of a nest where it is needed, if nothing changes its operands. The target program keeps its outcomes
 * in a mask, and for a nest that is a large array, which costs more than the tests.
 */
final class SteadyMasks {
    private SteadyMasks() {}

    static List<Stmt> rewrite(List<Stmt> program) {
        List<Stmt> body = program;
        List<String> masks = Site.all(program).stream()
                .filter(site -> site.isWrite()
                        && site.ref().isGenerated()
                        && site.ref().type() == Type.LOGICAL
                        && site.ranges().size() > 1)
                .map(site -> site.ref().name())
                .distinct()
                .toList();
        for (String mask : masks) {
            body = without(mask, body);
        }
        return body;
    }

    private static List<Stmt> without(String mask, List<Stmt> body) {
        List<Site> sites = Site.of(body, mask);
        List<Site> writes = Lists.filter(sites, Site::isWrite);
        if (writes.isEmpty()) {
            return body;
        }
        Site last = writes.get(writes.size() - 1);
        List<Expr> indices = last.ranges().stream().<Expr>map(Range::indexRef).toList();
        Expr value = value(writes).orElse(null);
        if (value == null
                || Exprs.mentionsAny(value, Stmts.written(body))
                || !Lists.all(Exprs.all(value), Reach::isTotal)
                || !indices.containsAll(last.ref().subscripts())
                || !Lists.all(sites, site -> site.ref().equals(last.ref()) && sharesOtherLoops(site, last))) {
            return body;
        }
        return Stmts.flatMap(body, statement -> {
            boolean emptied = !statement.blocks().isEmpty()
                    && Lists.all(statement.blocks(), List::isEmpty)
                    && !(statement instanceof Stmt.While);
            return emptied
                            || (statement instanceof Stmt.Store store
                                    && store.target().name().equals(mask))
                    ? List.of()
                    : List.of(Stmts.mapEvaluated(
                            statement,
                            expr -> Exprs.mapRefs(expr, ref -> ref.name().equals(mask) ? value : ref)));
        });
    }

    /** Whether each loop around the write either is a subscript of the mask, or is around the site too. */
    private static boolean sharesOtherLoops(Site site, Site write) {
        return Lists.all(
                write.around(),
                outer -> Lists.any(site.around(), other -> other == outer)
                        || Lists.all(
                                Stmts.ranges(outer),
                                range -> write.ref().subscripts().contains(range.indexRef())));
    }

    /** A governed mask is cleared first, and then set under its guard. */
    private static Optional<Expr> value(List<Site> writes) {
        Site last = writes.get(writes.size() - 1);
        if (!(last.statement() instanceof Stmt.Assign set) || set.origin().role() == Origin.Role.COPY_AHEAD) {
            return Optional.empty();
        }
        Expr value = Code.as(Type.LOGICAL, set.value());
        if (writes.size() == 1) {
            return Lists.any(last.around(), Stmt.If.class::isInstance) ? Optional.empty() : Optional.of(value);
        }
        Site first = writes.get(0);
        int depth = first.around().size();
        if (writes.size() > 2
                || !(first.statement() instanceof Stmt.Assign reset
                        && reset.value().equals(Exprs.FALSE))
                || last.around().size() < depth
                || !last.around().subList(0, depth).equals(first.around())) {
            return Optional.empty();
        }
        for (int at = last.around().size() - 1; at >= depth; at--) {
            if (!(last.path().get(at) instanceof Stmt.If guard)) {
                return Optional.empty();
            }
            value = Exprs.and(
                    guard.whenTrue().contains(last.path().get(at + 1))
                            ? guard.condition()
                            : Exprs.not(guard.condition()),
                    value);
        }
        return Optional.of(value);
    }
}
