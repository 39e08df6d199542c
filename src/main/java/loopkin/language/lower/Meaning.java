package loopkin.language.lower;

import java.util.List;
import loopkin.ir.Expr;

/** What a name stands for in its scope. */
sealed interface Meaning {
    record Own(Symbol symbol) implements Meaning {}

    /** A PARAMETER. */
    record Constant(Expr value) implements Meaning {}

    /** A parameter of an inlined function that is its caller's variable, or with subscripts a place in it. */
    record Passed(Symbol symbol, List<Expr> subscripts) implements Meaning {}

    /** A parameter of an inlined function that points to its caller's scalar or element. */
    record Address(Symbol symbol, List<Expr> subscripts) implements Meaning {}
}
