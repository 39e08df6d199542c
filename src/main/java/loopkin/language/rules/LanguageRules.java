package loopkin.language.rules;

import java.util.List;
import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Type;

/**
 * What one source language means. Each expression that it gives spells out the conversions that the language leaves
 * unwritten, so that no later stage needs to know the language. Bad input throws {@link Unreadable}.
 */
public interface LanguageRules {
    static LanguageRules of(Dialect dialect) {
        return switch (dialect) {
            case C -> CRules.INSTANCE;
            case JAVA -> JavaRules.INSTANCE;
            case FORTRAN -> FortranRules.INSTANCE;
            case PYTHON -> PythonRules.INSTANCE;
            case PAPER -> PaperRules.INSTANCE;
        };
    }

    /** The names that a Fortran kind may use, as in {@code 1.0_dp} and {@code real(kind(x))}. */
    @FunctionalInterface
    interface Lookup {
        Lookup NONE = name -> Optional.empty();

        /** The value of a named constant, or any expression of a variable's type. */
        Optional<Expr> find(String name);
    }

    /** Which of two operands is evaluated first, where one has an effect on the other. */
    enum EvaluationOrder {
        /** C, Fortran and paper notation do not say. */
        UNSPECIFIED,
        /** Java: left to right, and the subscripts of a target before the value that it is given. */
        TARGET_FIRST,
        /** Python: left to right, and the value of a plain assignment before the subscripts of its target. */
        VALUE_FIRST
    }

    EvaluationOrder evaluationOrder();

    Expr integerLiteral(String text, Span span, Lookup lookup);

    Expr realLiteral(String text, Span span, Lookup lookup);

    /** A constant of the standard library, such as {@code INFINITY}, {@code np.pi} or {@code real64}. */
    Optional<Expr> constant(String name);

    /** The type that a declaration, a cast, an annotation or a dtype names. A kind follows its type after a space. */
    Optional<Type> type(String words, Lookup lookup);

    default Optional<Type> type(String words) {
        return type(words, Lookup.NONE);
    }

    /** The type of a loop index that is declared with this integer type, or not at all. */
    Type indexType(Optional<Type> declared);

    Expr negate(Expr operand);

    Expr complement(Expr operand, Span span);

    /** Any operator but AND and OR. */
    Expr binary(Operator operator, Expr left, Expr right, Span span);

    /** A conditional expression, whose condition is logical. */
    Expr choice(Expr condition, Expr whenTrue, Expr whenFalse);

    /** A value as a condition. */
    Expr truth(Expr value);

    /** A cast, or the conversion of an argument, a result or a named constant to its declared type. */
    Expr cast(Type type, Expr value);

    /** What to put on the right of an assignment to a variable of this type, which itself converts as C does. */
    Expr assigned(Type target, Expr value);

    /** A value as a subscript or a bound. */
    Expr subscript(Expr value, Span span);

    /** What the standard library has under this name, which may be qualified: {@code np.sqrt}, {@code std::min}. */
    LibraryKind classify(String function);

    /** The value of a TRANSLATED or INQUIRY function; empty where this use of it has no translation. */
    Optional<Expr> call(String function, List<Argument> arguments, Span span);

    /** What is known of a library function's type before its arguments have theirs. */
    ResultKind result(String function);
}
