package loopkin.language.lower;

import java.util.Locale;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.TypeNames;
import loopkin.language.syntax.Limits;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Gives terms their types and their meaning in the dialect. {@link Effects} takes the assignments out of them. */
final class Expressions {
    private static final int MOST_TERMS = 400_000;

    private final Lowering lowering;
    private int depth;
    private int count;

    Expressions(Lowering lowering) {
        this.lowering = lowering;
    }

    Expr value(Term term) {
        // Inlining can make more terms than any text within the limits holds.
        if (++count > MOST_TERMS) {
            throw new Unreadable(term.span(), LimitException.Limit.FILE_SIZE, Limits.CHARACTERS);
        }
        try {
            Limits.checkExpression(++depth, 0, term.span());
            return term.isReference() ? named(term) : computed(term);
        } finally {
            depth--;
        }
    }

    private Expr named(Term term) {
        if (term.is(Kind.CALL) && lowering.names.isArray(term.text())) {
            return lowering.places.reference(term);
        }
        return lowering.lengths.of(term).orElseGet(() -> computed(term));
    }

    private Expr computed(Term term) {
        return switch (term.kind()) {
            case NAME -> name(term);
            case INTEGER -> lowering.rules.integerLiteral(term.text(), term.span(), lowering::lookUp);
            case REAL -> lowering.rules.realLiteral(term.text(), term.span(), lowering::lookUp);
            case TRUTH ->
                new Expr.LogicalLiteral(term.text().toLowerCase(Locale.ROOT).contains("true"));
            case ELEMENT, DEREFERENCE -> lowering.places.reference(term);
            case CALL -> lowering.calls.value(term);
            case NEGATE -> lowering.rules.negate(value(term.part(0)));
            case NOT -> new Expr.Not(condition(term.part(0)));
            case COMPLEMENT -> complement(term);
            case BINARY -> binary(term);
            case CHOICE -> choice(term);
            case CAST -> cast(term);
            case ASSIGN, POSTFIX, COMMA -> lowering.effects.value(term);
            case LIST -> lowering.sections.sequence(term);
            case ADDRESS, POINTER_CAST -> throw new Unreadable(term.span(), Problem.POINTER_ARITHMETIC);
            case SECTION -> throw new Unreadable(term.span(), Problem.MISPLACED_SECTION);
            case OMITTED -> throw new Unreadable(term.span(), Problem.MISSING_VALUE);
            case STRING, OTHER -> throw new Unreadable(term.span(), Problem.UNSUPPORTED, term.text());
        };
    }

    /** On a truth of NumPy, {@code ~} is NOT, and on one of Python it is not. An array of unknown type may hold either. */
    private Expr complement(Term term) {
        Term written = term.part(0);
        Expr operand = value(written);
        boolean mayBeTruth = operand.type() == Type.LOGICAL
                || (written.is(Kind.ELEMENT) && !lowering.places.is(written.text(), array -> array.declared));
        if (mayBeTruth && lowering.definitions.tree.usesNumPy() && !lowering.doubt()) {
            throw lowering.unsupported(term.span());
        }
        return lowering.rules.complement(operand, term.span());
    }

    private Expr binary(Term term) {
        Optional<Inlining> overloaded = new StructValues(lowering).operator(term);
        if (overloaded.isPresent()) {
            return overloaded.get().value();
        } else if (term.operator().isLogical()) {
            return logical(term, false);
        }
        boolean pointers = lowering.dialect == Dialect.C
                && (term.operator().isComparison() || term.is(Operator.SUBTRACT))
                && Lists.all(term.parts(), lowering.places::isPointer);
        return pointers
                ? lowering.places.between(term)
                : lowering.rules.binary(term.operator(), value(term.part(0)), value(term.part(1)), term.span());
    }

    Expr condition(Term term) {
        return term.is(Operator.AND) || term.is(Operator.OR) ? logical(term, true) : lowering.rules.truth(value(term));
    }

    /** A name of Python that also holds reals elsewhere must hold a whole number here. */
    Expr integer(Term term) {
        Expr value = Sizes.checked(value(term), term.span());
        if (lowering.dialect == Dialect.PYTHON && value.type() == Type.LOGICAL && !lowering.doubt()) {
            // As a subscript it is a mask.
            throw lowering.unsupported(term.span());
        }
        boolean whole = lowering.dialect == Dialect.PYTHON
                && value.type().isReal()
                && Lists.all(
                        term.all(),
                        part -> part.is(Kind.INTEGER)
                                || (part.is(Kind.BINARY) && !part.is(Operator.DIVIDE))
                                || (part.is(Kind.NAME) && lowering.usage.isInteger(part.text())));
        return lowering.rules.subscript(whole ? Exprs.cast(Type.INTEGER, value) : value, term.span());
    }

    private Expr name(Term term) {
        Meaning meaning = lowering.names.meaning(term.text());
        if (meaning instanceof Meaning.Constant constant) {
            return Sizes.checked(constant.value(), term.span());
        } else if (term.isNamed("errno") && lowering.dialect == Dialect.C && !lowering.doubt()) {
            // The library's functions are taken to have no effects, but they set it.
            throw new Unreadable(term.span(), Problem.UNSUPPORTED, term.text());
        } else if (meaning == null
                && term.text().matches("(?:std::)?cin")
                && lowering.dialect == Dialect.C
                && !lowering.doubt()) {
            throw new Unreadable(term.span(), Problem.IN_ORDER, term.text());
        }
        boolean unbound = meaning == null
                && !lowering.usage.isWritten(term.text())
                && lowering.usage.known(term.text()).isEmpty();
        return lowering.rules
                .constant(term.text())
                .filter(constant -> unbound)
                .orElseGet(() -> lowering.places.reference(term));
    }

    /** Python's {@code and} and {@code or} give one of their operands, which only in a condition is as good as its truth. */
    private Expr logical(Term term, boolean tested) {
        Function<Term, Expr> side = tested ? this::condition : this::value;
        Expr left = lowering.effects.sequenced(
                () -> side.apply(term.part(0)), term.part(1).span());
        if (callsInside(term.part(1))
                && lowering.dialect != Dialect.FORTRAN
                && (tested || lowering.dialect != Dialect.PYTHON)) {
            boolean both = term.is(Operator.AND);
            Supplier<Expr> rest = () -> condition(term.part(1));
            return lowering.effects.guarded(
                    lowering.rules.truth(left),
                    both ? rest : () -> Exprs.TRUE,
                    both ? () -> Exprs.FALSE : rest,
                    term.span(),
                    (one, other) -> new Expr.Binary(term.operator(), lowering.rules.truth(left), both ? one : other));
        }
        Expr right = lowering.effects.without(side, term.part(1));
        if (lowering.dialect == Dialect.PYTHON && (left.type() != Type.LOGICAL || right.type() != Type.LOGICAL)) {
            throw new Unreadable(
                    term.span(), Problem.UNSUPPORTED, term.operator().name().toLowerCase(Locale.ROOT));
        }
        return new Expr.Binary(term.operator(), lowering.rules.truth(left), lowering.rules.truth(right));
    }

    private boolean callsInside(Term side) {
        TextDefinitions definitions = lowering.definitions;
        Predicate<Term> own = call -> definitions.defines(call)
                || !definitions.methods(call).isEmpty()
                || new Draws(lowering).type(call).isPresent();
        return lowering.recovery.isEnabled()
                && !lowering.sections.isOpen()
                && side.anyPart(part -> part.is(Kind.CALL) && own.test(part));
    }

    private Expr choice(Term term) {
        boolean calls = callsInside(term.part(1)) || callsInside(term.part(2));
        Expr test = lowering.effects.sequenced(() -> condition(term.part(0)), term.span());
        BinaryOperator<Expr> choose = (one, other) -> lowering.rules.choice(test, one, other);
        if (calls) {
            return lowering.effects.guarded(
                    test, () -> value(term.part(1)), () -> value(term.part(2)), term.span(), choose);
        }
        Expr whenTrue = lowering.effects.without(this::value, term.part(1));
        return choose.apply(whenTrue, lowering.effects.without(this::value, term.part(2)));
    }

    private Expr cast(Term term) {
        String words = term.text();
        if (TypeNames.isForeign(words)) {
            throw new Unreadable(term.span(), Problem.FOREIGN_TYPE, "(" + words + ")");
        }
        Type likely = TypeNames.suggested(words)
                .orElse(words.matches("(?i).*(int|idx|index|size).*") ? Type.INTEGER : Type.DOUBLE);
        Type type = lowering.declarations.type(term.text(), term.span()).orElse(likely);
        return stillConverted(term.part(0), lowering.rules.cast(type, value(term.part(0))));
    }

    /** An undeclared name that is taken for a real may be an integer after all, so its conversion must not be dropped as idle. */
    Expr stillConverted(Term operand, Expr converted) {
        boolean guessed = !operand.hasPart(Kind.REAL)
                && operand.anyPart(
                        part -> part.isReference() && lowering.places.is(part.root(), symbol -> !symbol.declared));
        return guessed && converted.type().isReal() && !(converted instanceof Expr.Cast)
                ? new Expr.Cast(converted.type(), converted)
                : converted;
    }
}
