package loopkin.language.lower;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;

/** A statement of a block whose jumps are not yet turned into IFs. */
sealed interface FlatStep {
    record Plain(Stmt statement) implements FlatStep {}

    /** An IF with a jump or a label inside it. */
    record Branch(Origin origin, Expr condition, List<FlatStep> whenTrue, List<FlatStep> whenFalse)
            implements FlatStep {}

    record Jump(Origin origin, String label) implements FlatStep {}

    record Label(String name) implements FlatStep {}

    static FlatStep branch(Origin origin, Expr condition, List<FlatStep> whenTrue, List<FlatStep> whenFalse) {
        return arePlain(whenTrue) && arePlain(whenFalse)
                ? new Plain(new Stmt.If(origin, condition, statements(whenTrue), statements(whenFalse)))
                : new Branch(origin, condition, whenTrue, whenFalse);
    }

    static boolean arePlain(List<FlatStep> steps) {
        return Lists.all(steps, Plain.class::isInstance);
    }

    /** The statements of steps that are all plain. */
    static List<Stmt> statements(List<FlatStep> steps) {
        return Lists.map(steps, step -> ((Plain) step).statement());
    }
}
