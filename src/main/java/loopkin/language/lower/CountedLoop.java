package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase.Counter;
import loopkin.language.syntax.Term;

/** Emits a loop over a range, with the assignments that give its index the value that it has afterwards. */
record CountedLoop(Lowering lowering, Span span) {

    Range range(Counter counter) {
        Expr.Ref index = lowering.places.reference(counter.index());
        if (!index.type().isInteger()) {
            throw new Unreadable(counter.index().span(), Problem.NOT_INTEGER);
        }
        Expr first = bound(counter.first());
        Expr last = bound(counter.last());
        Expr step = bound(counter.step());
        if (step.equals(Exprs.ZERO)) {
            throw new Unreadable(counter.step().span(), Problem.ZERO_STEP);
        } else if (counter.form() != Counter.Form.RANGE && counter.form() != Counter.Form.REVERSED_RANGE) {
            return new Range(index.name(), index.type(), first, last, step);
        }
        Expr direction = step instanceof Expr.IntLiteral by
                ? Exprs.of(Long.signum(by.value()))
                : new Expr.Call(Intrinsic.SIGN, List.of(Exprs.ONE, step));
        Range range = new Range(index.name(), index.type(), first, Exprs.minus(last, direction), step);
        return counter.form() == Counter.Form.RANGE
                ? range
                : range.over(range.finalIndex(), first, Exprs.minus(Exprs.ZERO, step));
    }

    private Expr bound(Term term) {
        return lowering.recovery.value(
                term,
                Type.INTEGER,
                () -> tidy(lowering.effects.complete(lowering.expressions.integer(term), term.span())));
    }

    /** Works out a bound that is constant, and leaves any other as it was written. */
    static Expr tidy(Expr bound) {
        OptionalLong constant = Exprs.constant(bound);
        return constant.isPresent() ? Exprs.of(constant.getAsLong()) : bound;
    }

    void lower(Counter counter, Supplier<List<Stmt>> inside) {
        Range range = range(counter);
        Origin origin = lowering.origin(span);
        List<Stmt> body = inside.get();
        boolean stepped = counter.form() == Counter.Form.STEPPED;
        boolean kept = !Stmts.changed(body).contains(range.index());
        if (kept && counter.form() == Counter.Form.TRIPLET) {
            lowering.emit(new Stmt.Loop(origin, withoutOwnIndex(range), body));
        } else if (kept) {
            emit(origin, range, body, stepped ? After.PAST : After.LAST, false);
        } else if (!stepped) {
            // The count goes on, whatever the body does to the name.
            String name = lowering.names.generated(range.index());
            Range hidden = new Range(name, range.type(), range.first(), range.last(), range.step());
            List<Stmt> named = new ArrayList<>(body);
            Origin naming = lowering.finalValues.offer(lowering.origin(span)).as(Origin.Role.SOURCE);
            named.add(0, new Stmt.Assign(naming, range.indexRef(), hidden.indexRef()));
            lowering.emit(new Stmt.Loop(origin, hidden, named));
        } else if (lowering.dialect == Dialect.FORTRAN || range.constantStep().isEmpty()) {
            throw new Unreadable(counter.index().span(), Problem.INDEX_WRITTEN, range.index());
        } else {
            Expr last = Exprs.mentionsAny(range.last(), Stmts.changed(body))
                    ? lowering.save("last", range.last(), lowering.origin(span))
                    : range.last();
            Expr.Ref index = range.indexRef();
            lowering.emit(new Stmt.Assign(lowering.origin(span), index, range.first()));
            List<Stmt> counting = new ArrayList<>(body);
            counting.add(new Stmt.Assign(lowering.origin(span), index, Exprs.plus(index, range.step())));
            Operator within = range.constantStep().getAsLong() > 0 ? Operator.LESS_EQUAL : Operator.GREATER_EQUAL;
            lowering.emit(new Stmt.While(origin, new Expr.Binary(within, range.indexRef(), last), counting));
        }
    }

    /** The value of the index after its loop. */
    enum After {
        /** The first that fails the test, as in C and Fortran. */
        PAST,
        /** That of the last iteration, as in Python. With no iteration it keeps the value that it had. */
        LAST
    }

    /** @param always whether the index gets its final value even where nothing in the text reads it */
    void emit(Origin origin, Range written, List<Stmt> body, After after, boolean always) {
        Expr.Ref index = written.indexRef();
        Range range = withoutOwnIndex(written);
        Expr value = after == After.LAST ? range.finalIndex() : past(range);
        Expr runs = after == After.LAST ? range.runs() : Exprs.TRUE;
        Set<String> changed = Stmts.changed(body);
        List<Stmt> inside = body;
        if (Stmts.breaks(body) || range.dependsOn(changed)) {
            Expr before = runs.equals(Exprs.TRUE) ? value : new Expr.Select(runs, value, index);
            Expr.Ref end = lowering.save(index.name() + "End", before, bookkeeping(always));
            inside = beforeBreaks(body, () -> new Stmt.Assign(bookkeeping(always), end, index));
            value = end;
            runs = Exprs.TRUE;
        }
        lowering.emit(new Stmt.Loop(origin, range, inside));
        Stmts.when(bookkeeping(always), runs, List.of(new Stmt.Assign(bookkeeping(always), index, value)))
                .forEach(lowering::emit);
    }

    /** Saves the value that the index has on entry, where the bounds read it. */
    private Range withoutOwnIndex(Range range) {
        if (Lists.none(range.bounds(), bound -> Exprs.mentions(bound, range.index()))) {
            return range;
        }
        Expr.Ref entry = lowering.save(range.index() + "First", range.indexRef(), bookkeeping(true));
        return range.map(bound -> Exprs.substitute(bound, Map.of(range.index(), entry)));
    }

    Origin bookkeeping(boolean always) {
        return always
                ? lowering.origin(span).as(Origin.Role.BOOKKEEPING)
                : lowering.finalValues.offer(lowering.origin(span));
    }

    private static Expr past(Range range) {
        if (!range.hasUnitStep()) {
            return range.at(Exprs.max(range.count(), Exprs.ZERO));
        }
        Expr next = Exprs.plus(range.last(), range.step());
        return range.constantStep().orElse(0) > 0 ? Exprs.max(next, range.first()) : Exprs.min(next, range.first());
    }

    private static List<Stmt> beforeBreaks(List<Stmt> block, Supplier<Stmt> added) {
        List<Stmt> changed = new ArrayList<>();
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Break) {
                changed.add(added.get());
            }
            changed.add(
                    statement instanceof Stmt.If
                            ? Stmts.mapBlocks(statement, inner -> beforeBreaks(inner, added))
                            : statement);
        }
        return changed;
    }
}
