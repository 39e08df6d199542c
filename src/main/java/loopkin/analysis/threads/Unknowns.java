package loopkin.analysis.threads;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Type;

/** The integer unknowns of one walk. Each is born at a time, so that those born in a loop can differ between two of its iterations. */
final class Unknowns {
    enum Kind {
        /** Counts iterations from 0, or numbers a thread. */
        COUNTER,
        /** Can have any value. */
        INPUT,
        /** Has a value that is not followed, so that a solution need not be one that occurs. */
        DATA
    }

    record Unknown(Kind kind, String variable, int birth) {}

    private static final String MARKS = "₁₂";
    private final Map<String, Unknown> all = new HashMap<>();
    private final Map<Expr, Expr.Ref> standIns = new HashMap<>();
    private int clock;

    int tick() {
        return ++clock;
    }

    Expr.Ref fresh(Kind kind, String variable) {
        return born(kind, variable, tick());
    }

    Expr.Ref born(Kind kind, String variable, int birth) {
        String name = "u" + all.size();
        all.put(name, new Unknown(kind, variable, birth));
        return Expr.Ref.scalar(name, Type.INTEGER);
    }

    /** The same unknown for the same expression, as old as the youngest unknown in it. */
    Expr.Ref standingFor(Expr expr) {
        return standIns.computeIfAbsent(
                expr,
                unused -> born(
                        Kind.DATA,
                        "",
                        in(expr).stream().mapToInt(Unknown::birth).max().orElse(0)));
    }

    Unknown of(String name) {
        return Objects.requireNonNull(all.get(
                MARKS.indexOf(name.charAt(name.length() - 1)) < 0 ? name : name.substring(0, name.length() - 1)));
    }

    List<Unknown> in(Expr expr) {
        return Lists.map(Exprs.refs(expr), ref -> of(ref.name()));
    }

    boolean hasData(Expr expr) {
        return Exprs.anyPart(
                expr, part -> part instanceof Expr.Ref ref && of(ref.name()).kind() == Kind.DATA);
    }

    /** The expression as one of two executions of a scope sees it. The side is 0 or 1. */
    Expr side(Expr expr, AccessScope scope, int side) {
        return Exprs.mapRefs(expr, ref -> of(ref.name()).birth() > scope.start ? marked(ref, side) : ref);
    }

    List<Expr> side(List<Expr> exprs, AccessScope scope, int side) {
        return Lists.map(exprs, expr -> side(expr, scope, side));
    }

    static Expr.Ref marked(Expr.Ref unknown, int side) {
        return unknown.renamed(unknown.name() + MARKS.charAt(side));
    }
}
