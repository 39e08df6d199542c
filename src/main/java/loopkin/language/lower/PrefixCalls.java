package loopkin.language.lower;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.syntax.Term;

/**
 * Reads the functions of paper notation that look along the iterations of their array statement: SUM_PREFIX and its
 * like, HOLD_PREFIX and FIRST_WHERE. Each becomes a loop ahead of that statement.
 */
final class PrefixCalls {
    private static final Pattern NAME = Pattern.compile("(?:SUM|PRODUCT|MINVAL|MAXVAL|HOLD)_PREFIX|FIRST_WHERE");

    private final Lowering lowering;
    private final Term call;
    private final Origin origin;

    PrefixCalls(Lowering lowering, Term call) {
        this.lowering = lowering;
        this.call = call;
        this.origin = lowering.origin(call.span());
    }

    static boolean isName(String name) {
        return NAME.matcher(name.toUpperCase(Locale.ROOT)).matches();
    }

    Expr hoist() {
        String kind = call.text().toUpperCase(Locale.ROOT).replaceFirst("_.*", "");
        int count = kind.equals("HOLD") || kind.equals("FIRST") ? 3 : 1;
        if (call.parts().size() != count) {
            throw new Unreadable(call.span(), Problem.ARGUMENTS, call.text(), count);
        }
        Expr value = lowering.expressions.value(call.part(0));
        if (count == 1) {
            return fold(Reduction.valueOf(kind), value);
        }
        Expr condition = lowering.statements.condition(call.part(1));
        Expr otherwise = lowering.expressions.value(call.part(2));
        if (Exprs.mentions(otherwise, range().index())) {
            throw new Unreadable(call.part(2).span(), Problem.MISPLACED_SECTION);
        }
        Type type = new Expr.Select(condition, value, otherwise).type();
        return kind.equals("HOLD")
                ? scan(type, otherwise, previous -> new Expr.Select(condition, value, previous))
                : first(type, value, condition, otherwise);
    }

    private Range range() {
        return lowering.sections.soleRange().orElseThrow(() -> new Unreadable(call.span(), Problem.MISPLACED_SECTION));
    }

    private Expr fold(Reduction reduction, Expr value) {
        Type type = value.type().join(Type.INTEGER);
        Expr seed = new Reductions(lowering).identity(reduction, type);
        return scan(type, seed, previous -> reduction.combine(previous, value));
    }

    private Expr scan(Type type, Expr seed, UnaryOperator<Expr> step) {
        Range range = range();
        Expr.Ref element = new Expr.Ref(lowering.names.generated("prefix"), type, List.of(range.indexRef()));
        Expr.Ref start = element.withParts(List.of(Exprs.minus(range.first(), range.step())));
        Expr previous = element.withParts(List.of(Exprs.minus(range.indexRef(), range.step())));
        Stmts.when(origin, range.runs(), List.of(new Stmt.Assign(origin, start, seed)))
                .forEach(this::before);
        before(new Stmt.Loop(
                origin.as(Origin.Role.SCAN), range, List.of(new Stmt.Assign(origin, element, step.apply(previous)))));
        return element;
    }

    private Expr first(Type type, Expr value, Expr condition, Expr otherwise) {
        Expr.Ref found = Expr.Ref.scalar(lowering.names.generated("first"), type);
        before(new Stmt.Assign(origin, found, otherwise));
        List<Stmt> taking = List.of(new Stmt.Assign(origin, found, value), new Stmt.Break(origin));
        before(new Stmt.Loop(origin.as(Origin.Role.SEARCH), range(), Stmts.when(origin, condition, taking)));
        return found;
    }

    private void before(Stmt statement) {
        lowering.sections.before(new FlatStep.Plain(statement));
    }
}
