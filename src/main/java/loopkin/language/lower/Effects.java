package loopkin.language.lower;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import org.jspecify.annotations.Nullable;

/** Makes a statement of each assignment, also of those inside expressions: {@code ++k} goes before, {@code k++} after. */
final class Effects {
    private final Lowering lowering;
    private List<Stmt.Assign> postponed = new ArrayList<>();

    Effects(Lowering lowering) {
        this.lowering = lowering;
    }

    /** Evaluates a term for its effects alone. */
    void statement(Term term) {
        if (term.is(Kind.COMMA) && lowering.dialect != Dialect.PYTHON) {
            term.parts().forEach(this::statement);
        } else if (term.isAssignment()) {
            assign(term);
        } else if (isSwap(term) && !lowering.definitions.defines(term)) {
            tuple(term.parts(), List.of(term.part(1), term.part(0)), term.span());
        } else if (term.is(Kind.CALL) && !(lowering.names.isArray(term.text()) && lowering.snippet)) {
            lowering.routines.call(term);
        } else if (term.is(Kind.OTHER) || (!lowering.snippet && mayHaveEffects(term))) {
            throw lowering.unsupported(term.span());
        } else if (!term.is(Kind.CAST) || !term.text().equals("void")) {
            throw new Unreadable(term.span(), Problem.NO_EFFECT);
        } else if (!term.part(0).is(Kind.NAME) && !term.part(0).is(Kind.INTEGER)) {
            statement(term.part(0));
        }
        flush();
    }

    /** In a source file, a bare name may be a macro, and {@code <<} may write to a stream. */
    private static boolean mayHaveEffects(Term term) {
        return term.is(Kind.NAME) || term.is(Operator.SHIFT_LEFT) || (!term.is(Kind.CAST) && term.hasPart(Kind.OTHER));
    }

    static boolean isSwap(Term term) {
        return (term.isCallOf("swap") || term.isCallOf("std::swap"))
                && term.parts().size() == 2;
    }

    void assign(Term target, Term value, Span span) {
        statement(Term.assign(span, target, value));
    }

    private void assign(Term term) {
        Term target = term.part(0);
        Term value = term.part(1);

        if (target.is(Kind.COMMA)) {
            tuple(target.parts(), value.items(), term.span());
        } else if (lowering.dialect == Dialect.PYTHON && movesLaterTarget(target, value)) {
            throw new Unreadable(term.span(), Problem.CONDITIONAL_EFFECT);
        } else if (new StructValues(lowering).assign(term)) {
            return;
        } else if (target.is(Kind.NAME) && (lowering.places.isPointer(target) || allocates(value))) {
            lowering.views.assign(term);
        } else {
            lowering.places.noteValue(target, value);
            List<FlatStep> output = lowering.output();
            int before = output.size();
            Stmt.Assign store = assignment(term);
            checkOrder(term, store, output.subList(before, output.size()));
            lowering.emit(store);
        }
    }

    /** Python's {@code s = k[s] = i} stores from left to right. */
    private static boolean movesLaterTarget(Term target, Term value) {
        return value.isPlainAssignment()
                && (Lists.any(
                                Term.all(value.part(0).parts()),
                                part -> part.isReference() && part.root().equals(target.root()))
                        || movesLaterTarget(target, value.part(1)));
    }

    private boolean allocates(Term value) {
        return PointerValue.isAllocation(value)
                && lowering.dialect.isCLike()
                && !value.text().contains("random");
    }

    /** Java and Python evaluate from left to right, which is lost where one operand changes what another reads. */
    private void checkOrder(Term term, Stmt.Assign store, List<FlatStep> before) {
        if (lowering.rules.evaluationOrder() == LanguageRules.EvaluationOrder.UNSPECIFIED
                || !FlatStep.arePlain(before)) {
            return;
        }
        Set<String> changed = Stmts.written(FlatStep.statements(before));
        changed.addAll(Stmts.written(postponed));
        long inner = term.all().stream().skip(1).filter(Term::isAssignment).count();
        long reads = Stmts.reads(List.of(store)).stream()
                .filter(ref -> changed.contains(ref.name()) && !ref.isGenerated())
                .count();
        // In t = t++ the store comes after the step.
        if (reads > inner || (Stmts.written(postponed).contains(store.target().name()) && !lowering.doubt())) {
            throw new Unreadable(term.span(), Problem.CONDITIONAL_EFFECT);
        }
    }

    private Stmt.Assign assignment(Term term) {
        Term named = term.part(0);
        if (named.is(Kind.NAME) && lowering.places.isPointer(named)) {
            return lowering.views
                    .step(term)
                    .orElseThrow(() -> new Unreadable(term.span(), Problem.ALIAS, named.text()));
        } else if (lowering.dialect == Dialect.FORTRAN && isStatementFunction(term)) {
            lowering.places.variable(named).foreign = Problem.INNER_FUNCTION;
            throw new Unreadable(term.span(), Problem.INNER_FUNCTION);
        } else if (allocates(term.part(1))) {
            throw new Unreadable(term.part(1).span(), Problem.NEW_STORAGE, named.root());
        }
        return store(named, term.compound(), lowering.expressions.value(term.part(1)), term.span());
    }

    /** Fortran's {@code F(X) = X*X} defines a function if it comes first, and F is not among the arrays declared. */
    private boolean isStatementFunction(Term assignment) {
        Term named = assignment.part(0);
        Set<String> used = assignment.part(1).all().stream().map(Term::text).collect(Collectors.toSet());
        return named.is(Kind.CALL)
                && !lowering.statements.isInLoop()
                && !lowering.sections.isOpen()
                && lowering.usage.declaresArrays()
                && lowering.names.symbol(named.text()).filter(Symbol::isArray).isEmpty()
                && Lists.all(named.parts(), argument -> argument.is(Kind.NAME) && used.contains(argument.text()));
    }

    /** @param operator that of a compound assignment */
    Stmt.Assign store(Term named, @Nullable Operator operator, Expr operand, Span span) {
        if (named.isReference() && operator == null) {
            noteStore(named, operand);
        }
        Expr.Ref target = lowering.places.reference(named);
        Expr value = operator == null ? operand : lowering.rules.binary(operator, target, operand, span);
        if (named.isReference()) {
            noteStore(named, value);
        }
        return new Stmt.Assign(
                lowering.origin(span), target, lowering.rules.assigned(target.type(), Sizes.checked(value, span)));
    }

    private void noteStore(Term named, Expr value) {
        lowering.names.observe(named.text(), value.type());
        lowering.names.resolve(named.root()).whole().ifPresent(symbol -> symbol.assigned = true);
    }

    /** Python's {@code a, b = c, d} evaluates all the values first. */
    private void tuple(List<Term> targets, List<Term> given, Span span) {
        boolean unpacks = lowering.dialect == Dialect.PYTHON
                && given.size() == 1
                && given.get(0).isNameOrElement()
                && !given.get(0).isSliced();
        List<Term> written = unpacks
                ? IntStream.range(0, targets.size())
                        .mapToObj(at -> given.get(0).element(Term.integer(at, span)))
                        .toList()
                : given;
        for (Term target : targets) {
            if (lowering.places.isPointer(target)) {
                boolean swapped = lowering.pointers().isSwapped(target.text());
                throw new Unreadable(span, swapped ? Problem.SWAPPED : Problem.NEW_STORAGE, target.text());
            }
        }
        if (targets.size() != written.size()) {
            Term first = written.get(0);
            throw first.is(Kind.CALL)
                    ? Transfers.refusal(span, first.text())
                    : new Unreadable(span, Problem.UNSUPPORTED, lowering.definitions.tree.typed(first.span()));
        }
        Set<String> earlier = new HashSet<>();
        List<Expr> values = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            Expr value = lowering.expressions.value(written.get(i));
            values.add(Exprs.mentionsAny(value, earlier) ? lowering.save("t", value, lowering.origin(span)) : value);
            Term target = targets.get(i);
            earlier.add(lowering.places
                    .storage(PointerValue.name(target))
                    .map(symbol -> Objects.requireNonNullElse(symbol.name, symbol.spelling))
                    .orElse(target.text()));
        }
        for (int i = 0; i < targets.size(); i++) {
            lowering.emit(store(targets.get(i), null, values.get(i), span));
        }
    }

    /** The value of an assignment or a comma list inside an expression. */
    Expr value(Term term) {
        if (term.isAssignment() && term.part(0).is(Kind.COMMA) && term.part(1).is(Kind.OTHER)) {
            throw new Unreadable(
                    term.part(1).span(), Problem.UNSUPPORTED, term.part(1).text());
        } else if (lowering.sections.isOpen()
                || lowering.dialect == Dialect.FORTRAN
                || (lowering.dialect == Dialect.PYTHON
                        && (term.is(Kind.COMMA) || term.part(0).is(Kind.COMMA)))) {
            throw new Unreadable(term.span(), Problem.UNEXPECTED, term.is(Kind.COMMA) ? "," : "=");
        } else if (term.is(Kind.COMMA)) {
            apart(() -> term.parts().subList(0, term.parts().size() - 1).forEach(this::statement));
            return lowering.expressions.value(term.part(term.parts().size() - 1));
        }
        Stmt.Assign assignment = assignment(term);
        if (lowering.dialect == Dialect.PYTHON
                && !assignment.target().isScalar()
                && assignment.target().type().isInteger()
                && Exprs.anyPart(assignment.value(), part -> part.type().isReal())
                && !lowering.doubt()) {
            // Python hands on the value, and not what the element has made of it.
            throw new Unreadable(term.span(), Problem.CONDITIONAL_EFFECT);
        } else if (term.is(Kind.POSTFIX)) {
            postponed.add(assignment);
        } else if (Lists.any(
                assignment.target().subscripts(),
                at -> Exprs.mentions(at, assignment.target().name()))) {
            throw new Unreadable(term.span(), Problem.CONDITIONAL_EFFECT);
        } else {
            lowering.emit(assignment);
        }
        return assignment.target();
    }

    /** Emits what was postponed. An element goes before a scalar, which its subscript may read. */
    void flush() {
        postponed.stream()
                .sorted(Comparator.comparing(step -> step.target().isScalar()))
                .forEach(lowering::emit);
        postponed.clear();
    }

    /** A value that is used after all the effects of its expression, as a condition or a bound is. */
    Expr complete(Expr value, Span span) {
        Set<String> changed = Stmts.written(postponed);
        Expr kept = Exprs.mentionsAny(value, changed) ? lowering.save("t", value, lowering.origin(span)) : value;
        flush();
        return Sizes.checked(kept, span);
    }

    /** The left side of {@code &&}, {@code ||} or {@code ?:}, whose effects come before the rest is read. */
    Expr sequenced(Supplier<Expr> first, Span rest) {
        int before = postponed.size();
        Expr value = first.get();
        return postponed.size() == before ? value : complete(value, rest);
    }

    /** A side that is not always evaluated, so that no statement can be put before it. */
    Expr without(Function<Term, Expr> read, Term side) {
        int before = postponed.size();
        List<Expr> value = new ArrayList<>();
        if (!lowering.collect(() -> value.add(read.apply(side))).isEmpty() || postponed.size() > before) {
            throw new Unreadable(side.span(), Problem.CONDITIONAL_EFFECT);
        }
        return value.get(0);
    }

    /** One of two values. Where either takes statements to compute, an IF stores it in a temporary. */
    Expr guarded(Expr test, Supplier<Expr> whenTrue, Supplier<Expr> whenFalse, Span span, BinaryOperator<Expr> plain) {
        int before = postponed.size();
        List<Expr> values = new ArrayList<>();
        List<List<FlatStep>> sides = Stream.of(whenTrue, whenFalse)
                .map(side -> lowering.collect(() -> values.add(side.get())))
                .toList();
        Expr value = plain.apply(values.get(0), values.get(1));
        if (postponed.size() > before) {
            throw new Unreadable(span, Problem.CONDITIONAL_EFFECT);
        } else if (Lists.all(sides, List::isEmpty)) {
            return value;
        }
        Expr.Ref chosen = Expr.Ref.scalar(lowering.names.generated("t"), value.type());
        for (int side = 0; side < 2; side++) {
            sides.get(side).add(new FlatStep.Plain(new Stmt.Assign(lowering.origin(span), chosen, values.get(side))));
        }
        lowering.emit(FlatStep.branch(lowering.origin(span), test, sides.get(0), sides.get(1)));
        return chosen;
    }

    /** Runs an action whose statements must not set off what its caller has postponed. */
    void apart(Runnable action) {
        List<Stmt.Assign> outer = postponed;
        postponed = new ArrayList<>();
        try {
            action.run();
        } finally {
            postponed = outer;
        }
    }
}
