package loopkin.language.lower;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Span;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType;

/** Reads a C function that calls itself only as its last act as a loop: each such call sets the parameters and goes round. */
record TailRecursion(Lowering lowering, Phrase.Function function) {

    /** Any other function comes back as it is. */
    static Phrase.Function asLoop(Lowering lowering, Phrase.Function function) {
        TailRecursion reader = new TailRecursion(lowering, function);
        Optional<Term> call = reader.firstCall(function.body());
        if (call.isEmpty() || lowering.dialect == Dialect.FORTRAN || lowering.dialect == Dialect.PYTHON) {
            return function;
        }
        List<Phrase> body = reader.loop(call.get());
        lowering.note(call.get().span(), Problem.TAIL_CALL, function.name());
        return function.withBody(body);
    }

    private boolean isCall(Term term) {
        return term.isCallOf(function.name());
    }

    private Optional<Term> firstCall(List<Phrase> block) {
        return Phrase.all(block).stream()
                .flatMap(Uses::terms)
                .filter(this::isCall)
                .findFirst();
    }

    /** Where the body opens by choosing between a base case and the recursion, that choice is the loop's test. */
    private List<Phrase> loop(Term call) {
        List<String> parameters = Uses.declared(function).map(Term::text).toList();
        if (Phrase.all(function.body()).stream()
                .flatMap(Uses::declared)
                .anyMatch(name -> parameters.contains(name.text()))) {
            throw new Unreadable(call.span(), Problem.RECURSION, function.name());
        }
        List<Phrase> body = function.body().stream().map(this::unfolded).toList();
        if (body.get(0) instanceof Phrase.If choice
                && firstCall(List.of(new Phrase.Evaluate(choice.span(), choice.condition())))
                        .isEmpty()) {
            List<Phrase> rest = body.subList(1, body.size());
            List<Phrase> whenTrue = followed(choice.whenTrue(), rest);
            List<Phrase> whenFalse = followed(choice.whenFalse(), rest);
            boolean recursesOnTrue = firstCall(whenTrue).isPresent();
            List<Phrase> base = recursesOnTrue ? whenFalse : whenTrue;
            boolean jumpless = Phrase.all(body).stream()
                    .noneMatch(phrase -> phrase instanceof Jump jump && jump.kind() == Jump.Kind.GOTO);
            if (jumpless && firstCall(base).isEmpty()) {
                List<Phrase> round = round(recursesOnTrue ? whenTrue : whenFalse);
                // A return from within the loop could not jump over a base case that does something.
                if (base.stream().allMatch(TailRecursion::isBareReturn)
                        || Phrase.all(round).stream().noneMatch(TailRecursion::isReturn)) {
                    Term test = recursesOnTrue ? choice.condition() : negated(choice.condition());
                    return List.of(repeated(choice.span(), test, round), new Phrase.Block(choice.span(), base));
                }
            }
        }
        return endless(round(body));
    }

    /** Each base case stores the result and leaves the loop. */
    private List<Phrase> endless(List<Phrase> round) {
        Span span = function.span();
        Term always = Term.of(Kind.TRUTH, span, "true");
        if (Phrase.all(round).stream().noneMatch(phrase -> isReturn(phrase) && !isBareReturn(phrase))) {
            return List.of(repeated(span, always, round));
        }
        String name = function.name() + "_result";
        while (lowering.usage.mentions(name)) {
            name += "_";
        }
        Term result = Term.name(name, span);
        return List.of(
                new Declare(span, WrittenType.of(function.type().words()), result, List.of(), Optional.empty()),
                repeated(span, always, leaving(round, result)),
                new Jump(span, Jump.Kind.RETURN, "", List.of(result)));
    }

    private static List<Phrase> leaving(List<Phrase> block, Term result) {
        List<Phrase> changed = new ArrayList<>();
        for (Phrase phrase : block) {
            if (isReturn(phrase)) {
                phrase.terms().forEach(value -> changed.add(store(phrase.span(), result, value)));
                changed.add(new Jump(phrase.span(), Jump.Kind.BREAK, "", List.of()));
            } else {
                changed.add(mapBlocks(phrase, inner -> leaving(inner, result)));
            }
        }
        return changed;
    }

    /** Rewrites the statements of an IF or a block, and leaves loops alone. */
    private static Phrase mapBlocks(Phrase phrase, UnaryOperator<List<Phrase>> change) {
        if (phrase instanceof Phrase.If branch) {
            return new Phrase.If(
                    branch.span(),
                    branch.condition(),
                    change.apply(branch.whenTrue()),
                    change.apply(branch.whenFalse()));
        }
        return phrase instanceof Phrase.Block ? new Phrase.Block(phrase.span(), change.apply(phrase.body())) : phrase;
    }

    private static Phrase store(Span span, Term target, Term value) {
        return new Phrase.Evaluate(Term.assign(span, target, value));
    }

    private static Phrase repeated(Span span, Term test, List<Phrase> round) {
        return new Phrase.Tested(span, Phrase.Tested.Form.WHILE, List.of(), test, Optional.empty(), round);
    }

    /** A return that chooses with {@code ?:} whether to recurse becomes an IF. */
    private Phrase unfolded(Phrase phrase) {
        if (isReturn(phrase)
                && phrase.terms().size() == 1
                && phrase.terms().get(0).is(Kind.CHOICE)
                && firstCall(List.of(phrase)).isPresent()) {
            Term choice = phrase.terms().get(0);
            IntFunction<List<Phrase>> side = part -> List.of(
                    unfolded(new Jump(choice.part(part).span(), Jump.Kind.RETURN, "", List.of(choice.part(part)))));
            return new Phrase.If(choice.part(0).span(), choice.part(0), side.apply(1), side.apply(2));
        }
        return phrase;
    }

    /** A branch keeps a scope of its own where more follows it. */
    private static List<Phrase> followed(List<Phrase> branch, List<Phrase> rest) {
        if (rest.isEmpty() || alwaysJumps(branch)) {
            return branch;
        }
        return branch.isEmpty()
                ? rest
                : Stream.concat(Stream.of(new Phrase.Block(branch.get(0).span(), branch)), rest.stream())
                        .toList();
    }

    /** One time round the loop. Running off its end returns, as it did. */
    private List<Phrase> round(List<Phrase> block) {
        List<Phrase> round = new ArrayList<>(rewritten(block, true));
        firstCall(round).ifPresent(call -> {
            boolean last = Phrase.all(round).stream()
                    .anyMatch(phrase -> isReturn(phrase) && phrase.terms().contains(call));
            throw new Unreadable(call.span(), last ? Problem.RECURSION : Problem.NOT_TAIL_CALL, function.name());
        });
        if (!alwaysJumps(round)) {
            round.add(new Jump(function.span(), Jump.Kind.RETURN, "", List.of()));
        } else if (round.get(round.size() - 1) instanceof Jump jump && jump.kind() == Jump.Kind.CONTINUE) {
            round.remove(round.size() - 1);
        }
        return round;
    }

    /** @param ends whether the function returns once the block has run */
    private List<Phrase> rewritten(List<Phrase> block, boolean ends) {
        List<Phrase> changed = new ArrayList<>();
        for (int at = 0; at < block.size(); at++) {
            Phrase phrase = unfolded(block.get(at));
            boolean last = at + 1 == block.size() ? ends : isBareReturn(block.get(at + 1));
            if ((isReturn(phrase) || (last && phrase instanceof Phrase.Evaluate))
                    && phrase.terms().size() == 1
                    && isCall(phrase.terms().get(0))) {
                changed.addAll(passing(phrase.terms().get(0)));
                changed.add(new Jump(phrase.span(), Jump.Kind.CONTINUE, "", List.of()));
                at += at + 1 < block.size() && last ? 1 : 0;
            } else {
                changed.add(mapBlocks(phrase, inner -> rewritten(inner, last)));
            }
        }
        return changed;
    }

    /** A parameter is set once no other argument needs its old value; in a cycle, one new value waits in a local. */
    private List<Phrase> passing(Term call) {
        int wanted = function.parameters().size();
        if (call.parts().size() != wanted) {
            throw new Unreadable(call.span(), Problem.ARGUMENTS, call.text(), wanted);
        }
        Map<Declare, Term> pending = new LinkedHashMap<>();
        for (int at = 0; at < call.parts().size(); at++) {
            Declare parameter = function.parameters().get(at);
            Term argument = call.part(at);
            if (!argument.isNamed(parameter.name().text())) {
                if (parameter.pointer()
                        || parameter.is(WrittenType.Qualifier.REFERENCE)
                        || !parameter.extents().isEmpty()) {
                    throw new Unreadable(argument.span(), Problem.POINTER_ARITHMETIC);
                }
                pending.put(parameter, argument);
            }
        }
        List<Phrase> steps = new ArrayList<>();
        List<Phrase> late = new ArrayList<>();
        while (!pending.isEmpty()) {
            Optional<Declare> free = pending.keySet().stream()
                    .filter(parameter -> !call.anyPart(Term::isAssignment) && !isNeeded(parameter, pending))
                    .findFirst();
            Declare parameter = free.orElse(pending.keySet().iterator().next());
            Term value = Objects.requireNonNull(pending.remove(parameter));
            Span span = value.span();
            Term target = Term.name(parameter.name().text(), span);
            if (free.isPresent()) {
                steps.add(store(span, target, value));
            } else {
                Term local = Term.name(lowering.names.generated(target.text()), span);
                steps.add(new Declare(span, parameter.type(), local, List.of(), Optional.of(value)));
                late.add(store(span, target, local));
            }
        }
        steps.addAll(late);
        return steps;
    }

    private static boolean isNeeded(Declare parameter, Map<Declare, Term> pending) {
        String name = parameter.name().text();
        return pending.entrySet().stream()
                .anyMatch(other ->
                        !other.getKey().equals(parameter) && other.getValue().anyPart(term -> term.isNamed(name)));
    }

    /** Between integers the opposite comparison says the same, and lets the loop be seen as counted. */
    private Term negated(Term test) {
        Set<String> integers = function.parameters().stream()
                .filter(parameter -> lowering.declarations
                        .type(parameter.type().words(), parameter.span())
                        .filter(Type::isInteger)
                        .isPresent())
                .map(parameter -> parameter.name().text())
                .collect(Collectors.toSet());
        boolean whole = test.all().stream()
                .allMatch(term -> term.is(Kind.BINARY)
                        || term.is(Kind.NEGATE)
                        || term.is(Kind.INTEGER)
                        || (term.is(Kind.NAME) && integers.contains(term.text())));
        Predicate<Term> compares =
                term -> term.is(Kind.BINARY) && term.operator().isComparison();
        return whole && compares.test(test) && test.parts().stream().noneMatch(compares)
                ? Term.binary(test.operator().negated(), test.span(), test.part(0), test.part(1))
                : Term.of(Kind.NOT, test.span(), "", test);
    }

    private static boolean isReturn(Phrase phrase) {
        return phrase instanceof Jump jump && jump.kind() == Jump.Kind.RETURN;
    }

    private static boolean isBareReturn(Phrase phrase) {
        return isReturn(phrase) && phrase.terms().isEmpty();
    }

    private static boolean alwaysJumps(List<Phrase> block) {
        if (block.isEmpty()) {
            return false;
        }
        Phrase last = block.get(block.size() - 1);
        if (last instanceof Phrase.If branch) {
            return alwaysJumps(branch.whenTrue()) && alwaysJumps(branch.whenFalse());
        }
        return last instanceof Jump || (last instanceof Phrase.Block && alwaysJumps(last.body()));
    }
}
