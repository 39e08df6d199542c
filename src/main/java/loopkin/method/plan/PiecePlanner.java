package loopkin.method.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.order.Unit;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.Pass;
import loopkin.transform.technique.Scans;
import loopkin.transform.technique.Setting;
import loopkin.transform.technique.Step;
import loopkin.transform.technique.StripMining;
import loopkin.transform.technique.Technique;

/** Makes a piece of a loop as it stands, and decides how each of its knots runs. */
final class PiecePlanner {
    private final Planner planner;
    private final Depth depth;
    private final List<Step> steps = new ArrayList<>();

    PiecePlanner(Planner planner, Depth depth) {
        this.planner = planner;
        this.depth = depth;
    }

    Outcome plan(Stmt loop, Setting setting) {
        Analysed analysed = planner.analysed(loop, setting);
        Map<Unit, KnotForm> forms = new LinkedHashMap<>();
        Plan whole = null;
        if (analysed.obstacle().isPresent()) {
            whole = serialLevel(loop, setting);
        } else {
            noteExclusiveBranches(loop, analysed);
            analysed.precedence().knots().forEach(knot -> forms.put(knot, form(analysed, knot, setting)));
        }
        return new Outcome(steps, new Piece(depth.level(), setting.facts(), analysed, forms, whole), setting.names());
    }

    private void noteExclusiveBranches(Stmt loop, Analysed analysed) {
        List<Finding> findings = analysed.dependences().all().stream()
                .filter(dependence -> dependence.waiver() == Dependence.Waiver.EXCLUSIVE)
                .<Finding>map(dependence -> new Finding.Exclusive(
                        dependence.source().name(), dependence.sink().name()))
                .distinct()
                .toList();
        if (!findings.isEmpty()) {
            steps.add(new Step(Technique.EXCLUSIVE_BRANCHES, findings, List.of(loop), List.of(loop)));
        }
    }

    private KnotForm form(Analysed analysed, Unit knot, Setting setting) {
        Stmt.Loop own = Pruning.loopOf(analysed.body(), knot);
        if (Stmts.has(own.body(), Stmt.Loop.class)) {
            return new KnotForm.Nested(nest(own, setting));
        }
        Optional<Finding> scan = planner.techniques().contains(Technique.SCAN)
                ? Scans.of(own, analysed.body(), analysed.dependences(), knot.statements())
                : Optional.empty();
        if (scan.isPresent()) {
            steps.add(new Step(Technique.SCAN, List.of(scan.get()), List.of(own), List.of(own)));
            return new KnotForm.Scan();
        }
        OptionalLong length = StripMining.length(analysed.body(), analysed.dependences(), knot.statements());
        if (length.isEmpty() || !planner.techniques().contains(Technique.STRIPS)) {
            return new KnotForm.Serial();
        }
        steps.add(new Step(
                Technique.STRIPS,
                List.of(new Finding.Strips(Lists.map(knot.statements(), analysed.body()::name), length.getAsLong())),
                List.of(own),
                List.of(own)));
        return new KnotForm.Strips(length.getAsLong());
    }

    /** Fixes this level and goes on inside it, unless the other order of the two loops leaves less serial. */
    private Plan nest(Stmt.Loop own, Setting setting) {
        Setting fixed = setting.trial();
        Outcome plain = new Outcome(List.of(), serialLevel(own, fixed), fixed.names());
        LoopPlanner swapped = new LoopPlanner(planner, depth.swapped());
        return swapped.best(plain, own, setting, depth.interchanged() ? List.of() : Pass.ON_NESTS, () ->
                        (Piece) swapped.asItStands(own, setting).plan())
                .derived(own, depth, setting);
    }

    Plan serialLevel(Stmt loop, Setting setting) {
        List<Stmt> body = loop.blocks().get(0);
        Facts inside = loop instanceof Stmt.Loop counted
                ? setting.facts().inside(counted.range(), Stmts.written(body))
                : setting.facts().without(Stmts.written(body)).and(((Stmt.While) loop).condition());
        return new Plan.SerialLevel(loop, planner.block(body, setting.with(inside), depth.inner()));
    }
}
