package loopkin.language.lower;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import org.jspecify.annotations.Nullable;

/** Puts the body of a function of the same file in place of one call. */
final class Inlining {
    private final Lowering lowering;
    private final Term call;

    /** What a method of C++ or Java is called on. */
    private final @Nullable Term object;

    private final Phrase.Function function;
    private final PassedArguments passed;

    private final List<Stmt> body = new ArrayList<>();
    private Expr.@Nullable Ref result;
    private Meaning.@Nullable Passed target;

    Inlining(Lowering lowering, Term call) {
        this.lowering = lowering;
        Optional<Phrase.Function> method = lowering.callees.method(call);
        boolean python = lowering.dialect == Dialect.PYTHON;
        object = method.filter(found -> !python).map(found -> call.owner()).orElse(null);
        Stream<Term> self = method.isPresent() && python ? Stream.of(call.owner()) : Stream.empty();
        this.call = method.isEmpty()
                ? call
                : call.withParts(Stream.concat(self, call.ownParts().stream()).toList());
        function = method.orElseGet(() -> lowering.callees.inlinable(call));
        passed = new PassedArguments(lowering, this.call, function);
    }

    /** For a constructor or an operator, whose function the call's name does not tell. */
    Inlining(Lowering lowering, Term call, Phrase.Function function, @Nullable Term object) {
        this.lowering = lowering;
        this.call = call;
        this.function = function;
        this.object = object;
        passed = new PassedArguments(lowering, this.call, function);
    }

    /** What a call passes for each parameter: by position, by keyword, or its default. */
    static Map<Declare, Term> arguments(Term call, Phrase.Function function, Dialect dialect) {
        Predicate<Term> keyword =
                one -> one.isPlainAssignment() && (dialect == Dialect.PYTHON || dialect == Dialect.FORTRAN);
        Map<Declare, Term> arguments = new LinkedHashMap<>();
        for (int at = 0; at < function.parameters().size(); at++) {
            Declare parameter = function.parameters().get(at);
            String name = parameter.name().text();
            Predicate<String> isOwn = dialect == Dialect.FORTRAN ? name::equalsIgnoreCase : name::equals;
            Optional<Term> named = Lists.first(
                    call.parts(),
                    one -> keyword.test(one) && isOwn.test(one.part(0).text()));
            Optional<Term> placed = at < call.parts().size() && !keyword.test(call.part(at))
                    ? Optional.of(call.part(at))
                    : Optional.empty();
            placed.or(() -> named.map(one -> one.part(1)))
                    .or(() -> parameter.value().filter(value -> !value.anyPart(Term::isReference)))
                    .ifPresent(argument -> arguments.put(parameter, argument));
        }
        return arguments;
    }

    void statement() {
        expand(false);
        body.forEach(lowering::emit);
    }

    /** Stores the structure that the function returns. */
    void into(Meaning.Passed place) {
        target = place;
        statement();
    }

    /** The element that a function hands back a reference to, as {@code double& at(int i, int j)} does. */
    Meaning.Passed place() {
        List<Phrase> phrases = function.body();
        if (function.type().levels() != 1
                || phrases.isEmpty()
                || !(phrases.get(phrases.size() - 1) instanceof Phrase.Jump last)
                || last.terms().size() != 1
                || !last.terms().get(0).isNameOrElement()
                || !Lists.all(phrases, phrase -> phrase.equals(last) || isAssertion(phrase))) {
            throw new Unreadable(call.span(), Problem.CALL_NOT_READ, call.text());
        }
        List<Meaning.Passed> found = new ArrayList<>();
        inside(() -> found.add(lowering.places.place(last.terms().get(0))));
        Map<String, Expr> values = passed.copies.stream()
                .collect(Collectors.toMap(
                        copy -> copy.target().name(),
                        copy -> lowering.rules.cast(copy.target().type(), copy.value())));
        Meaning.Passed place = found.get(0);
        List<Expr> subscripts = Lists.map(place.subscripts(), at -> Exprs.substitute(at, values));
        return new Meaning.Passed(place.symbol(), subscripts);
    }

    static boolean isAssertion(Phrase phrase) {
        return !phrase.terms().isEmpty() && phrase.terms().get(0).text().equals("assert");
    }

    Expr value() {
        if (function.type().levels() == 1 && lowering.dialect == Dialect.C && lowering.recovery.isEnabled()) {
            Meaning.Passed place = place();
            return lowering.names.reference(place.symbol(), place.subscripts(), call.span());
        }
        expand(true);
        Expr.Ref stored = Objects.requireNonNull(result);
        if (!Stmts.written(body).contains(stored.name())) {
            throw new Unreadable(call.span(), Problem.NO_RESULT, call.text());
        }
        return asExpression(body, stored).orElseGet(() -> {
            if (lowering.sections.isOpen()) {
                throw new Unreadable(call.span(), Problem.NOT_ARRAY_STATEMENT);
            }
            body.forEach(lowering::emit);
            return stored;
        });
    }

    /** The value of a body that does nothing but choose and return one. */
    private Optional<Expr> asExpression(List<Stmt> block, Expr.Ref stored) {
        if (block.size() != 1 || Stmts.reads(block).contains(stored)) {
            return Optional.empty();
        } else if (block.get(0) instanceof Stmt.If branch) {
            return asExpression(branch.whenTrue(), stored)
                    .flatMap(first -> asExpression(branch.whenFalse(), stored)
                            .map(second ->
                                    Sizes.checked(new Expr.Select(branch.condition(), first, second), call.span())));
        }
        return block.get(0) instanceof Stmt.Assign assign && assign.target().equals(stored)
                ? Optional.of(lowering.rules.cast(stored.type(), assign.value()))
                : Optional.empty();
    }

    private void expand(boolean forValue) {
        try {
            inline(forValue);
        } catch (Unreadable unreadable) {
            Diagnostic why = unreadable.errors().get(0);
            if (!lowering.recovery.isEnabled() || call.span().contains(why.span())) {
                throw unreadable;
            }
            Problem problem = why.problem() == Problem.IN_ORDER ? Problem.IN_ORDER : Problem.CALL_NOT_READ;
            throw new Unreadable(call.span(), problem, call.text());
        }
    }

    /** Runs an action where the function's parameters and fields stand for what the call passes. */
    private void inside(Runnable action) {
        lowering.visit(call.span());
        Map<Declare, Term> given = arguments(call, function, lowering.dialect);
        if (lowering.routines.isRunning(function)) {
            throw new Unreadable(call.span(), Problem.RECURSION, call.text());
        } else if (given.size() != function.parameters().size() || call.parts().size() > given.size()) {
            int wanted = function.parameters().size();
            throw new Unreadable(call.span(), Problem.ARGUMENTS, call.text(), wanted);
        }
        Map<String, Meaning> arguments = passed.fields(object);
        given.forEach((parameter, argument) -> {
            Term placed = new StructValues(lowering)
                    .placed(argument, parameter.type().structure().orElse(""));
            arguments.put(parameter.name().text(), passed.pass(parameter, placed));
        });
        lowering.effects.apart(() -> lowering.sections.apart(() -> lowering.names.apart(Symbol.Level.LOCAL, () -> {
            arguments.forEach(lowering.names::bind);
            action.run();
        })));
    }

    private void inline(boolean forValue) {
        if (forValue
                && (function.type().levels() > 0 || function.type().structure().isPresent())) {
            throw new Unreadable(call.span(), Problem.CALL_NOT_READ, call.text());
        }
        inside(() -> {
            String name = forValue ? bindResult() : target == null ? "" : function.result();
            if (target != null) {
                lowering.names.bind(name, target);
            }
            lowering.routines.declareLocals(function);
            body.addAll(lowering.routines.body(function, function.body(), true, name));
            result = forValue ? lowering.places.reference(Term.name(name, call.span())) : null;
        });
        Set<String> changed = Stmts.changed(body);
        if (Lists.any(passed.places, subscript -> Exprs.mentionsAny(subscript, changed))) {
            throw new Unreadable(call.span(), Problem.POINTER_ARITHMETIC);
        }
        passed.copies.forEach(copy -> forward(copy, changed));
    }

    /** Uses an argument itself in place of its copy, where the body changes neither. */
    private void forward(Stmt.Assign copy, Set<String> changed) {
        DirectiveMarks marks = lowering.marks;
        if ((marks != null && Lists.any(Stmts.all(body), marks::isMark))
                || changed.contains(copy.target().name())
                || Exprs.mentionsAny(copy.value(), changed)) {
            body.add(0, copy);
            return;
        }
        Map<String, Expr> value =
                Map.of(copy.target().name(), lowering.rules.cast(copy.target().type(), copy.value()));
        List<Stmt> substituted =
                Stmts.mapEvaluated(body, expr -> Sizes.checked(Exprs.substitute(expr, value), call.span()));
        body.clear();
        body.addAll(substituted);
    }

    private String bindResult() {
        String name = lowering.names.generated(function.name());
        Optional<Type> type = lowering.declarations.type(function.type().words(), function.span());
        if (type.isEmpty() && lowering.dialect == Dialect.PYTHON) {
            return name;
        }
        Type known = type.orElseGet(() -> lowering.usage.type(lowering.usage.key(function.result()), null));
        lowering.names.bind(function.result(), new Meaning.Own(new Symbol(name, Symbol.Level.LOCAL, known)));
        return function.result();
    }
}
