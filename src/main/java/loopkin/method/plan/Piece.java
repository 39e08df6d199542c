package loopkin.method.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.method.order.Precedence;
import loopkin.method.order.Solver;
import loopkin.method.order.Unit;
import org.jspecify.annotations.Nullable;

/** One loop with its own closed body, hierarchy and target order. Pieces are equal only to themselves. */
public final class Piece implements Plan {
    private final int level;
    private final Facts facts;
    private final ClosedBody body;
    private final Dependences dependences;
    private final Precedence precedence;
    private final @Nullable Obstacle obstacle;
    private final Map<Unit, KnotForm> forms;
    private final @Nullable Plan whole;
    private Solver.@Nullable Solution solution;

    Piece(int level, Facts facts, Analysed loop, Map<Unit, KnotForm> forms, @Nullable Plan whole) {
        this.level = level;
        this.facts = facts;
        this.body = loop.body();
        this.dependences = loop.dependences();
        this.precedence = loop.precedence();
        this.obstacle = loop.obstacle().orElse(null);
        this.forms = forms;
        this.whole = whole;
    }

    /** 1 for an outermost loop; deeper pieces lie inside serial levels. */
    public int level() {
        return level;
    }

    /** What is known of the symbols and of the outer indices. */
    public Facts facts() {
        return facts;
    }

    public ClosedBody body() {
        return body;
    }

    public Dependences dependences() {
        return dependences;
    }

    public Precedence precedence() {
        return precedence;
    }

    /** With one, the whole body is one knot. */
    public Optional<Obstacle> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** The plan that stands for the piece where it has an obstacle. */
    public Optional<Plan> whole() {
        return Optional.ofNullable(whole);
    }

    /** Whether this loop itself carries any of a knot's dependences. If not, the cycle lies within one of its iterations. */
    public boolean carries(Unit knot) {
        return obstacle != null || dependences.carriesAmong(knot.statements());
    }

    public KnotForm form(Unit knot) {
        return forms.getOrDefault(knot, new KnotForm.Serial());
    }

    /** Solved on first use, since most pieces are attempts that the planner throws away. */
    public synchronized Solver.Solution solution() {
        if (solution == null) {
            solution = Solver.solve(precedence);
        }
        return solution;
    }

    @Override
    public List<Plan> children() {
        List<Plan> children = new ArrayList<>();
        whole().ifPresent(children::add);
        for (KnotForm form : forms.values()) {
            if (form instanceof KnotForm.Nested nested) {
                children.add(nested.plan());
            }
        }
        return children;
    }
}
