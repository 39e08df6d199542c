package loopkin.language.lower;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;

/** A statement of a block whose jumps are not yet turned into IFs. */
sealed interface Step {
    record Plain(Stmt statement) implements Step {}

    /** An IF with a jump or a label inside it. */
    record Branch(Origin origin, Expr condition, List<Step> whenTrue, List<Step> whenFalse) implements Step {}

    record Jump(Origin origin, String label) implements Step {}

    record Label(String name) implements Step {}

    static Step branch(Origin origin, Expr condition, List<Step> whenTrue, List<Step> whenFalse) {
        return arePlain(whenTrue) && arePlain(whenFalse)
                ? new Plain(new Stmt.If(origin, condition, statements(whenTrue), statements(whenFalse)))
                : new Branch(origin, condition, whenTrue, whenFalse);
    }

    static boolean arePlain(List<Step> steps) {
        return steps.stream().allMatch(Plain.class::isInstance);
    }

    /** The statements of steps that are all plain. */
    static List<Stmt> statements(List<Step> steps) {
        return steps.stream().map(step -> ((Plain) step).statement()).toList();
    }
}
