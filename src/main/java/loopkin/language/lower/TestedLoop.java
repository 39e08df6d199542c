package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Tested;

/** Lowers {@code for} and {@code while}: to a counted loop where that is exactly what it is, and otherwise to a While. */
record TestedLoop(Lowering lowering, Tested loop) {
    /** A test that reads {@code index comparison bound}, and a body that ends by adding the step. */
    private record Count(Expr.Ref index, Operator comparison, Expr bound, Expr step, List<Stmt> body) {
        boolean rises() {
            return comparison == Operator.LESS || comparison == Operator.LESS_EQUAL;
        }

        Expr last() {
            boolean strict = comparison == Operator.LESS || comparison == Operator.GREATER;
            return strict ? Exprs.plus(bound, Exprs.of(rises() ? -1 : 1)) : bound;
        }
    }

    void lower(Supplier<List<Stmt>> inside) {
        lowering.names.scoped(Symbol.Level.LOCAL, () -> {
            lowering.statements.block(loop.start(), Set.of());
            Origin origin = lowering.origin(loop.span());
            List<Expr> test = new ArrayList<>();
            List<Stmt> beforeTest = statements(() -> test.add(lowering.statements.condition(loop.test())));
            List<Stmt> body = new ArrayList<>(inside.get());
            loop.update()
                    .ifPresent(update -> body.addAll(statements(() -> lowering.recovery.statement(
                            new Phrase.Evaluate(update), () -> lowering.effects.statement(update)))));
            if (loop.form() == Tested.Form.TEST_LAST || !beforeTest.isEmpty()) {
                List<Stmt> leave = new ArrayList<>(beforeTest);
                Span span = loop.test().span();
                leave.addAll(Stmts.when(
                        lowering.origin(span),
                        Jumps.opposite(test.get(0)),
                        List.of(new Stmt.Break(lowering.origin(span)))));
                body.addAll(loop.form() == Tested.Form.TEST_LAST ? body.size() : 0, leave);
                lowering.emit(new Stmt.While(origin, Exprs.TRUE, body));
            } else {
                count(test.get(0), body)
                        .or(() -> countToReal(test.get(0), body))
                        .ifPresentOrElse(
                                count -> emit(origin, count),
                                () -> lowering.emit(new Stmt.While(origin, test.get(0), body)));
            }
        });
    }

    private List<Stmt> statements(Runnable action) {
        return Jumps.structure(lowering, lowering.collect(action), Set.of());
    }

    /** An integer index that is compared with a real, as in {@code i < 1e6}, is as well compared with that real rounded. */
    private Optional<Count> countToReal(Expr test, List<Stmt> body) {
        if (!(test instanceof Expr.Binary comparison)
                || !(comparison.left() instanceof Expr.Ref index && index.type().isInteger())
                || !comparison.right().type().isReal()) {
            return Optional.empty();
        }
        Operator operator = comparison.operator();
        boolean up = operator == Operator.LESS || operator == Operator.GREATER_EQUAL;
        Expr real = comparison.right();
        boolean whole = real instanceof Expr.Call call && call.function().rounds();
        Expr bound = Exprs.cast(
                index.type(), whole ? real : new Expr.Call(up ? Intrinsic.CEILING : Intrinsic.FLOOR, List.of(real)));
        OptionalLong constant = Evaluator.integer(bound, Map.of());
        // A loop that leaves early may have a bound that no integer holds.
        boolean fits = constant.isPresent() ? constant.getAsLong() == (int) constant.getAsLong() : !Stmts.breaks(body);
        if (!fits || !(up || operator == Operator.LESS_EQUAL || operator == Operator.GREATER)) {
            return Optional.empty();
        }
        Optional<Count> count = count(
                        new Expr.Binary(operator, index, constant.isPresent() ? Exprs.of(constant.getAsLong()) : bound),
                        body)
                .filter(found -> found.index().equals(index) && !lowering.doubt());
        count.ifPresent(found -> lowering.note(loop.span(), Problem.REAL_BOUND, index.name()));
        return count;
    }

    /** Looks back from the end of the body for the increment, past statements that have nothing to do with the index. */
    private Optional<Count> count(Expr test, List<Stmt> body) {
        if (!(test instanceof Expr.Binary comparison)
                || !comparison.operator().isComparison()
                || !Lists.all(comparison.parts(), side -> side.type().isInteger())) {
            return Optional.empty();
        }
        for (int at = body.size() - 1; at >= 0 && body.get(at) instanceof Stmt.Assign increment; at--) {
            Expr.Ref index = increment.target();
            if (lowering.marks != null && lowering.marks.isMark(increment)) {
                // The increment must stay inside the construct that it stands in.
                break;
            } else if (index.isScalar()
                    && (index.type() == Type.INTEGER || index.type() == Type.LONG)
                    && Exprs.mentions(test, index.name())) {
                List<Stmt> rest = new ArrayList<>(body);
                rest.remove(at);
                boolean readLater = Stmts.reads(rest.subList(at, rest.size())).contains(index);
                Optional<Count> count = readLater ? Optional.empty() : count(comparison, increment, rest);
                if (count.isPresent()) {
                    return count;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Count> count(Expr.Binary test, Stmt.Assign increment, List<Stmt> body) {
        Expr.Ref index = increment.target();
        Polynomial gap = Polynomial.of(test.left()).minus(Polynomial.of(test.right()));
        long sign = gap.slope(index.name()).orElse(0);
        if (Math.abs(sign) != 1 || !increment.value().type().isInteger()) {
            return Optional.empty();
        }
        Expr bound = test.left().equals(index)
                ? CountedLoop.tidy(test.right())
                : Polynomial.of(index).minus(gap.times(sign)).toExpr();
        Expr step = Exprs.minus(increment.value(), index);
        OptionalLong by = Exprs.constant(step);
        Operator comparison = sign > 0 ? test.operator() : test.operator().mirrored();
        if (comparison == Operator.NOT_EQUAL && Math.abs(by.orElse(0)) == 1) {
            comparison = by.getAsLong() > 0 ? Operator.LESS : Operator.GREATER;
        }
        if (by.equals(OptionalLong.of(0))) {
            throw new Unreadable(increment.origin().span(), Problem.ZERO_STEP);
        }
        Count count = new Count(index, comparison, bound, step, body);
        Set<String> changed = Stmts.changed(body);
        boolean steady =
                changed.add(index.name()) && !Exprs.mentionsAny(bound, changed) && !Exprs.mentionsAny(step, changed);
        boolean ordered = comparison != Operator.EQUAL && comparison != Operator.NOT_EQUAL;
        boolean arrives = by.isEmpty() || (by.getAsLong() > 0) == count.rises();
        return steady && ordered && arrives ? Optional.of(count) : Optional.empty();
    }

    private void emit(Origin origin, Count count) {
        Expr.Ref index = count.index();
        Expr first = takeStart(index).orElse(index);
        Range range = new Range(index.name(), index.type(), first, count.last(), count.step());
        boolean always = loop.form() == Tested.Form.WHILE;
        CountedLoop counted = new CountedLoop(lowering, loop.span());
        Runnable whole = () -> counted.emit(origin, range, count.body(), CountedLoop.After.PAST, always);
        if (!count.rises()) {
            lowering.names
                    .unsignedType(index.name())
                    .ifPresent(type -> lowering.note(loop.span(), Problem.WRAP_AROUND, index.name(), type));
        }
        Expr enters =
                range.constantStep().isPresent() ? Exprs.TRUE : Exprs.compare(count.comparison(), first, count.bound());
        if (enters.equals(Exprs.TRUE)) {
            whole.run();
            return;
        }
        // With a step of the wrong sign, a range would run where this loop's test fails at once.
        Stmt untouched = new Stmt.Assign(counted.bookkeeping(always), index, first);
        lowering.emit(new Stmt.If(
                lowering.origin(loop.test().span()),
                enters,
                statements(whole),
                first.equals(index) ? List.of() : List.of(untouched)));
    }

    /** Removes the assignment that starts the index, if it can move down to the loop, and gives its value. */
    private Optional<Expr> takeStart(Expr.Ref index) {
        List<FlatStep> output = lowering.output();
        Set<String> between = new HashSet<>(Set.of(index.name()));
        for (int at = output.size() - 1; at >= 0; at--) {
            if (!(output.get(at) instanceof FlatStep.Plain plain)
                    || !(plain.statement() instanceof Stmt.Assign assign)) {
                break;
            } else if (assign.target().equals(index)) {
                if (assign.origin().role() != Origin.Role.SOURCE || Exprs.mentionsAny(assign.value(), between)) {
                    break;
                }
                output.remove(at);
                return Optional.of(CountedLoop.tidy(Exprs.cast(Type.INTEGER, assign.value())));
            } else if (Stmts.reads(List.of(assign)).contains(index)) {
                break;
            }
            between.add(assign.target().name());
        }
        return Optional.empty();
    }
}
