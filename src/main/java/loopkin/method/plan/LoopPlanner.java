package loopkin.method.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.FixedBounds;
import loopkin.transform.technique.Pass;
import loopkin.transform.technique.Proposal;
import loopkin.transform.technique.Rewrite;
import loopkin.transform.technique.Setting;
import loopkin.transform.technique.Situation;
import loopkin.transform.technique.Step;
import loopkin.transform.technique.Technique;

/**
 * Plans one loop: tries the techniques in the order that {@link Pass} lists them, and plans what each proposes.
 */
final class LoopPlanner {

    private static final int MOST_CANDIDATES = 3;

    private final Planner planner;
    private final Depth depth;

    LoopPlanner(Planner planner, Depth depth) {
        this.planner = planner;
        this.depth = depth;
    }

    Outcome plan(Stmt loop, Setting setting) {
        if (Obstacle.of(loop).orElse(null) instanceof Obstacle.Opaque) {
            return always(loop, setting, List.of(Pass.SEARCH));
        }
        Optional<FirstTrue> search = FirstTrue.marked(loop);
        if (search.isPresent()) {
            return asItStands(search.get().asReduction(), setting);
        }
        return loop instanceof Stmt.Loop counted && FixedBounds.areNeeded(counted)
                ? around(FixedBounds.of(counted, setting.names()), setting, this::plan)
                : always(loop, setting, Pass.ALWAYS);
    }

    private Outcome always(Stmt loop, Setting setting, List<Pass> passes) {
        if (passes.isEmpty()) {
            return improved(loop, setting, Pass.AGAINST_KNOTS, Pass.LAST_RESORTS);
        }
        List<Pass> rest = passes.subList(1, passes.size());
        Situation situation = new LoopSituation(loop, setting.trial(), depth, () ->
                (Piece) asItStands(loop, setting).plan());
        Pass pass = passes.get(0);
        List<? extends Proposal> proposals = planner.techniques().contains(pass.technique())
                ? pass.proposer().propose(situation)
                : List.of();
        return proposals.isEmpty()
                ? always(loop, setting, rest)
                : outcome(pass, proposals.get(0), situation, (inner, within) -> always(inner, within, rest));
    }

    private Outcome improved(Stmt loop, Setting setting, List<Pass> passes, List<Pass> lastResorts) {
        Outcome plain = asItStands(loop, setting);
        Piece piece = (Piece) plain.plan();
        if (piece.obstacle().isPresent()) {
            return plain;
        }
        Outcome usual = best(plain, loop, setting, passes, () -> piece);
        // A plain array statement under a run-time test is worth more than a scatter or a scan without one.
        return Set.copyOf(Fate.of(usual.plan()).values()).equals(Set.of(Fate.TESTED))
                ? usual
                : best(usual, loop, setting, lastResorts, () -> piece);
    }

    Outcome asItStands(Stmt loop, Setting setting) {
        return new PiecePlanner(planner, depth).plan(loop, setting.trial());
    }

    /** The outcome that is given, or the best that these techniques make of its loop. */
    Outcome best(Outcome plain, Stmt loop, Setting setting, List<Pass> passes, Supplier<Piece> piece) {
        Outcome best = plain;
        for (int at = 0; at < passes.size() && best.cost() > 0; at++) {
            Pass pass = passes.get(at);
            List<Pass> rest = passes.subList(at + 1, passes.size());
            Situation situation = new LoopSituation(loop, setting.trial(), depth, piece);
            List<? extends Proposal> proposals =
                    planner.mayTry(pass.technique()) ? pass.proposer().propose(situation) : List.of();
            for (int i = 0;
                    i < Math.min(proposals.size(), MOST_CANDIDATES) && best.cost() > 0 && planner.hasSteps();
                    i++) {
                planner.countAttempt(pass.technique());
                Outcome tried = outcome(
                        pass,
                        proposals.get(i),
                        situation,
                        (inner, within) -> Pass.LAST_RESORTS.contains(pass)
                                ? improved(inner, within, Pass.AGAINST_KNOTS, rest)
                                : improved(inner, within, rest, List.of()));
                best = best.orBetter(pass.addsWork() ? tried.orInOrder(best) : tried);
            }
        }
        return best;
    }

    /** @param next plans the loop of a rewrite, with the techniques that are left */
    private Outcome outcome(
            Pass pass, Proposal proposal, Situation situation, BiFunction<Stmt.Loop, Setting, Outcome> next) {
        Setting setting = situation.setting().trial();
        return proposal.accept(new Proposal.Visitor<>() {
            @Override
            public Outcome rewrite(Rewrite rewrite) {
                return around(rewrite, setting, next).after(step(rewrite.findings(), rewrite.statements()));
            }

            @Override
            public Outcome replacement(Proposal.Replacement replacement) {
                Stmt loop = replacement.loop();
                // The loop over the wavefronts carries every dependence, so there is nothing to find out about it.
                return (pass.technique() == Technique.WAVEFRONT
                                ? new Outcome(
                                        List.of(),
                                        new PiecePlanner(planner, depth).serialLevel(loop, setting),
                                        setting.names())
                                : plan(loop, setting))
                        .after(step(replacement.findings(), List.of(loop)));
            }

            @Override
            public Outcome cut(Proposal.Cut cut) {
                Step step = step(List.of(cut.finding()), cut.statements());
                return new Outcome(
                        List.of(step), planner.block(cut.statements(), setting, depth.cut()), setting.names());
            }

            @Override
            public Outcome versions(Proposal.Versions versions) {
                return tested(versions.loop(), versions.test(), setting);
            }

            private Step step(List<Finding> findings, List<Stmt> after) {
                return new Step(pass.technique(), findings, List.of(situation.loop()), after);
            }
        });
    }

    private Outcome tested(Stmt.Loop loop, Expr test, Setting setting) {
        Origin origin = loop.origin().as(Origin.Role.RUN_TIME_TEST);
        Plan passed = planner.block(List.of(loop), setting.with(setting.facts().and(test)), depth.cut());
        Setting otherwise = setting.with(setting.facts().and(Exprs.not(test)));
        Plan failed = new PiecePlanner(planner, depth).plan(loop, otherwise).derived(loop, depth, otherwise);
        Step step = new Step(
                Technique.RUN_TIME_TEST,
                List.of(new Finding.Tested(test)),
                List.of(loop),
                List.of(new Stmt.If(origin, test, List.of(loop), List.of(loop))));
        return new Outcome(List.of(step), new Plan.Branch(origin, test, passed, failed), setting.names());
    }

    /** Plans the statements that a rewrite puts around its loop, and goes on with that loop. */
    private Outcome around(Rewrite rewrite, Setting setting, BiFunction<Stmt.Loop, Setting, Outcome> next) {
        Plan before = planner.block(rewrite.before(), setting, depth.beside());
        Facts entry = planner.after(rewrite.before(), setting.facts());
        Outcome middle = next.apply(rewrite.loop(), setting.with(entry));
        Setting exit = new Setting(planner.after(List.of(rewrite.loop()), entry), middle.names(), setting.users());
        Plan plan =
                new Plan.Sequence(List.of(before, middle.plan(), planner.block(rewrite.after(), exit, depth.beside())));
        return new Outcome(middle.steps(), plan, middle.names());
    }
}
