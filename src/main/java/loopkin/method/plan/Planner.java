package loopkin.method.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.technique.Constants;
import loopkin.transform.technique.Setting;
import loopkin.transform.technique.Technique;

/** Plans a program: walks its statements, and hands each loop to a {@link LoopPlanner}. */
public final class Planner {
    /** How many other forms of one outermost loop may be tried. */
    private static final int MOST_ATTEMPTS = 10;

    /** How many more with the techniques beyond the basic ones. */
    private static final int MOST_LAST_RESORTS = 16;

    /** Of the solver, for all forms and levels of one outermost loop. Each may take half of those that are left. */
    public static final int MOST_STEPS = 2 * Dependences.MOST_STEPS;

    /** Enough for an ordinary inner loop, whatever the others have taken. */
    private static final int LEAST_STEPS = 20_000;

    private final Set<Technique> techniques;
    private final boolean keepsNames;
    private final long mostSteps;
    private int attempts;
    private int lastResorts;
    private long steps;

    private Planner(Set<Technique> techniques, boolean keepsNames, long mostSteps) {
        this.mostSteps = mostSteps;
        this.keepsNames = keepsNames;
        this.techniques =
                techniques.stream().filter(one -> one.isOnAmong(techniques)).collect(Collectors.toSet());
    }

    public static Plan plan(Program program, Facts assumed, Set<Technique> techniques) {
        return plan(program, assumed, techniques, true, MOST_STEPS);
    }

    /** @param keepsNames whether a statement has one name in all pieces, or is named by its number in each */
    public static Plan plan(
            Program program, Facts assumed, Set<Technique> techniques, boolean keepsNames, long mostSteps) {
        return new Planner(techniques, keepsNames, mostSteps)
                .block(program.body(), Setting.of(program, assumed), Depth.OUTERMOST);
    }

    Set<Technique> techniques() {
        return techniques;
    }

    /** Whether a technique is on, and there is still room to try it. */
    boolean mayTry(Technique technique) {
        return techniques.contains(technique)
                && hasSteps()
                && (Technique.basic().contains(technique) ? attempts < MOST_ATTEMPTS : lastResorts < MOST_LAST_RESORTS);
    }

    /** Whether enough steps are left to try another form. */
    boolean hasSteps() {
        return steps <= mostSteps / 2;
    }

    Analysed analysed(Stmt loop, Setting setting) {
        Analysed analysed = Analysed.of(
                loop, setting.facts(), techniques, setting.names(), Math.max(LEAST_STEPS, (mostSteps - steps) / 2));
        steps += analysed.dependences().steps();
        return analysed;
    }

    void countAttempt(Technique technique) {
        if (Technique.basic().contains(technique)) {
            attempts++;
        } else {
            lastResorts++;
            // Its result may need the scalars expanded.
            attempts = Math.min(attempts, MOST_ATTEMPTS - 2);
        }
    }

    Plan block(List<Stmt> block, Setting entry, Depth depth) {
        List<Plan> plans = new ArrayList<>();
        Facts facts = entry.facts();
        for (Stmt statement : block) {
            plans.add(statement(statement, entry.with(facts), depth));
            facts = after(List.of(statement), facts);
        }
        return plans.size() == 1 ? plans.get(0) : new Plan.Sequence(plans);
    }

    Facts after(List<Stmt> block, Facts entry) {
        Facts facts = entry;
        for (Stmt statement : block) {
            facts = techniques.contains(Technique.CONSTANTS)
                    ? Constants.after(statement, facts)
                    : facts.without(Stmts.written(List.of(statement)));
        }
        return facts;
    }

    private Plan statement(Stmt statement, Setting setting, Depth depth) {
        if (Lists.none(Stmts.all(List.of(statement)), Stmt::isLoop)) {
            return new Plan.Plain(statement);
        }
        if (statement instanceof Stmt.If branch) {
            Facts facts = setting.facts();
            return new Plan.Branch(
                    branch.origin(),
                    branch.condition(),
                    block(branch.whenTrue(), setting.with(facts.and(branch.condition())), depth),
                    block(branch.whenFalse(), setting.with(facts.and(Exprs.not(branch.condition()))), depth));
        }
        if (statement instanceof Stmt.Forall) {
            return new Plan.Plain(statement);
        }
        Stmt named = statement;
        if (depth.equals(Depth.OUTERMOST)) {
            attempts = 0;
            lastResorts = 0;
            steps = 0;
            // This also checks the limits on a loop's size, before any technique spends time on it.
            named = (keepsNames ? setting.names() : new Names()).nameStatements(statement);
        }
        // A step of 0 traps, so no result depends on that case.
        Setting entry = statement instanceof Stmt.Loop loop
                        && loop.range().constantStep().isEmpty()
                ? setting.with(setting.facts()
                        .and(new Expr.Binary(Operator.NOT_EQUAL, loop.range().step(), Exprs.ZERO)))
                : setting;
        return new LoopPlanner(this, depth).plan(named, entry).derived(statement, depth, entry);
    }
}
