package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Swaps the two outer loops of a perfect nest. */
final class Interchange {
    private Interchange() {}

    /** None where the nest is not perfect, its bounds cannot be turned round, or a dependence runs (<,>). */
    static List<Proposal.Replacement> propose(Situation situation) {
        Stmt.Loop loop = (Stmt.Loop) situation.loop();
        Facts facts = situation.setting().facts();
        return perfect(loop, loop.body()).stream()
                .filter(inner -> isLegal(loop.withBody(List.of(inner)), facts))
                .flatMap(inner -> swap(loop, inner, facts).stream())
                .map(swapped -> {
                    Finding found = new Finding.Interchanged(
                            loop.range().index(), swapped.range().index());
                    return new Proposal.Replacement(List.of(found), swapped);
                })
                .toList();
    }

    /** An IF between the two loops moves inside, if the nest cannot change its outcome. */
    private static Optional<Stmt.Loop> perfect(Stmt.Loop outer, List<Stmt> block) {
        if (block.size() == 1
                && block.get(0) instanceof Stmt.If branch
                && branch.whenFalse().isEmpty()
                && !Exprs.mentionsAny(branch.condition(), Stmts.written(outer.body()))) {
            return perfect(outer, branch.whenTrue())
                    .filter(inner ->
                            !Exprs.mentions(branch.condition(), inner.range().index()))
                    .map(inner -> inner.withBody(Stmts.when(branch.origin(), branch.condition(), inner.body())));
        }
        return block.size() == 1 && block.get(0) instanceof Stmt.Loop inner ? Optional.of(inner) : Optional.empty();
    }

    /** Only a reduction that has been recognized, and so announced, may be reassociated. */
    private static boolean isLegal(Stmt.Loop nest, Facts facts) {
        return Legality.of(nest, facts)
                .violations(Unimodular.identity(2).swapped(0, 1))
                .noneMatch(violation -> violation.dependence().binds());
    }

    /** A bound {@code j ≤ ±i+c} of a triangle turns into a bound on i. */
    private static Optional<Stmt.Loop> swap(Stmt.Loop outer, Stmt.Loop inner, Facts facts) {
        Range i = outer.range();
        Range j = inner.range();
        if (j.constantStep().orElse(0) == 0 || !j.isHarmless()) {
            return Optional.empty();
        }
        List<Expr> ofJ = new ArrayList<>(List.of(j.first(), j.last()));
        List<Expr> ofI = new ArrayList<>(List.of(i.first(), i.last()));
        for (int end = 0; end < 2; end++) {
            Expr bound = ofJ.get(end);
            if (!Exprs.mentions(bound, i.index())) {
                continue;
            }
            long slope = Ranges.stride(bound, i.index()).orElse(0);
            if (Math.abs(slope) != 1 || !i.step().equals(Exprs.ONE) || !j.step().equals(Exprs.ONE)) {
                return Optional.empty();
            }
            boolean limitsFromAbove = (end == 0) == (slope > 0);
            Expr offset = Ranges.at(bound, i, Exprs.ZERO);
            Expr limit = Exprs.times(Exprs.of(slope), Exprs.minus(j.indexRef(), offset));
            ofJ.set(end, Ranges.at(bound, i, limitsFromAbove ? i.first() : i.last()));
            ofI.set(
                    limitsFromAbove ? 1 : 0,
                    limitsFromAbove ? Exprs.min(ofI.get(1), limit) : Exprs.max(ofI.get(0), limit));
        }
        Range around = new Range(j.index(), ofJ.get(0), ofJ.get(1), j.step());
        Facts inside = facts.inside(around, Stmts.written(inner.body()));
        Range within = new Range(i.index(), tidy(ofI.get(0), inside), tidy(ofI.get(1), inside), i.step());
        return Optional.of(
                new Stmt.Loop(inner.origin(), around, List.of(new Stmt.Loop(outer.origin(), within, inner.body()))));
    }

    private static Expr tidy(Expr bound, Facts facts) {
        if (bound instanceof Expr.Call call && call.isExtreme()) {
            List<Expr> parts = call.parts();
            return call.function() == Intrinsic.MIN
                    ? facts.min(parts.get(0), parts.get(1))
                    : facts.max(parts.get(0), parts.get(1));
        }
        return bound;
    }
}
