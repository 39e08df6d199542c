package loopkin.analysis.threads;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.language.directive.OmpClause;

/** The elements that {@code reduction(+:h[first:length])} gives each thread. An access to any other is undefined. */
record ReductionSection(String text, Expr first, Expr length) {
    /** Empty for a whole variable, and where a bound could not be read. */
    static Optional<ReductionSection> of(OmpClause clause, String variable, Governed construct) {
        return clause.items().stream()
                .filter(item -> OmpClause.variable(item).equals(variable))
                .findFirst()
                .flatMap(item -> {
                    List<Expr> bounds = OmpClause.section(item).stream()
                            .flatMap(bound -> Optional.ofNullable(construct.values.get(bound)).stream())
                            .toList();
                    return bounds.size() == 2
                            ? Optional.of(new ReductionSection(item, bounds.get(0), bounds.get(1)))
                            : Optional.empty();
                });
    }

    /** A reference that leaves the section whatever the inputs are. */
    Optional<Collision.End> surelyLeft(MemoryAccess access, Overruns overruns) {
        return margins(access).stream()
                .flatMap(margin -> overruns.leaves(access, margin).stream())
                .findFirst();
    }

    /** A subscript that is read from data is taken to fit, unless the section is a fixed part of a longer array. */
    boolean mayBeLeft(MemoryAccess access, Overruns overruns, AccessList list) {
        List<Expr> inArray = overruns.inBounds(access);
        if (list.unknowns.hasData(access.subscripts().get(0))
                && (inArray.isEmpty() || Exprs.constant(length).isEmpty())) {
            return false;
        }
        List<Expr> known = Lists.concat(access.conditions(), inArray, List.of(Conditions.less(Exprs.ZERO, length)));
        return margins(access).stream()
                .anyMatch(margin -> Conditions.solve(Lists.with(known, Conditions.less(margin, Exprs.ZERO)))
                        instanceof Answer.Possible);
    }

    private List<Expr> margins(MemoryAccess access) {
        Expr place = Exprs.minus(access.subscripts().get(0), first);
        return List.of(place, Exprs.minus(Exprs.minus(length, Exprs.ONE), place));
    }
}
