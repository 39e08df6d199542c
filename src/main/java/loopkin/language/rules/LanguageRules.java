package loopkin.language.rules;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;

/**
 * What one source language means. Each expression that it gives spells out the conversions that the language leaves
 * unwritten, so that no later stage needs to know the language. Bad input throws {@link Unreadable}.
 *
 * <p>This class holds what most of the languages agree on. A fragment seldom shows its language for sure, so a name that
 * its own library lacks is also looked for in that of paper notation, and a qualified name in the library that it names.
 */
public abstract sealed class LanguageRules permits CRules, JavaRules, FortranRules, PythonRules, PaperRules {
    private static final Pattern STATEFUL = Pattern.compile(
            "(?:np\\.random|random|time|os|sys|plt|System)\\..*|std::chrono::.*|(?i:omp_|mpi_|pthread_).*");
    private static final Pattern WHOLE_ARRAY = Pattern.compile("np\\.(?:linalg|fft)\\..*");
    private static final Pattern LIMITS = Pattern.compile("(?:std::)?numeric_limits *<(.+)> *::(\\w+)");

    public static LanguageRules of(Dialect dialect) {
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
    public interface Lookup {
        Lookup NONE = name -> Optional.empty();

        /** The value of a named constant, or any expression of a variable's type. */
        Optional<Expr> find(String name);
    }

    /** Which of two operands is evaluated first, where one has an effect on the other. */
    public enum EvaluationOrder {
        /** C, Fortran and paper notation do not say. */
        UNSPECIFIED,
        /** Java: left to right, and the subscripts of a target before the value that it is given. */
        TARGET_FIRST,
        /** Python: left to right, and the value of a plain assignment before the subscripts of its target. */
        VALUE_FIRST
    }

    /** The function that an unqualified name stands for in this language's own library. */
    abstract Optional<Library.Entry> own(String function);

    public EvaluationOrder evaluationOrder() {
        return EvaluationOrder.UNSPECIFIED;
    }

    public Expr integerLiteral(String text, Span span, Lookup lookup) {
        return Exprs.of(Literals.integer(Literals.plain(text).replaceFirst("[ul]+$", ""), false, Long.SIZE - 1, span));
    }

    public Expr realLiteral(String text, Span span, Lookup lookup) {
        String plain = Literals.plain(text);
        String digits = plain.replaceFirst("[fld]$", "");
        return Literals.real(
                digits.startsWith("0x") ? digits : digits.replace('d', 'e'),
                plain.endsWith("f") ? Type.SINGLE : Type.DOUBLE,
                text,
                span);
    }

    /** A constant of the standard library, such as {@code INFINITY}, {@code np.pi} or {@code real64}. */
    public Optional<Expr> constant(String name) {
        return Stream.of(CLibrary.ALL, JavaLibrary.ALL, PythonLibrary.ALL, PaperLibrary.ALL)
                .flatMap(library -> library.constant(usual(name)).stream())
                .findFirst();
    }

    /** The type that a declaration, a cast, an annotation or a dtype names. A kind follows its type after a space. */
    public Optional<Type> type(String words, Lookup lookup) {
        return TypeNames.of(words, lookup);
    }

    public Optional<Type> type(String words) {
        return type(words, Lookup.NONE);
    }

    /** The type of a loop index that is declared with this integer type. It is taken not to wrap round, so it is signed. */
    public Type indexType(Type declared) {
        return declared.bits() == Long.SIZE ? Type.LONG : Type.INTEGER;
    }

    public Expr negate(Expr operand) {
        if (operand instanceof Expr.IntLiteral literal && literal.value() > 0) {
            return Exprs.of(-literal.value());
        } else if (operand instanceof Expr.RealLiteral literal) {
            return new Expr.RealLiteral(-literal.value(), literal.type());
        }
        return new Expr.Negate(operand);
    }

    public Expr complement(Expr operand, Span span) {
        return binary(Operator.BIT_XOR, operand, Exprs.of(-1), span);
    }

    /** Any operator but AND and OR. */
    public Expr binary(Operator operator, Expr left, Expr right, Span span) {
        if (operator.isBitwise() && (left.type().isReal() || right.type().isReal())) {
            throw new Unreadable(span, Problem.NOT_INTEGER);
        }
        return Conversions.binary(operator, left, right);
    }

    /** A conditional expression, whose condition is logical. */
    public Expr choice(Expr condition, Expr whenTrue, Expr whenFalse) {
        return Conversions.choice(condition, whenTrue, whenFalse);
    }

    /** A value as a condition. */
    public Expr truth(Expr value) {
        return Conversions.truth(value);
    }

    /** A cast, or the conversion of an argument, a result or a named constant to its declared type. */
    public Expr cast(Type type, Expr value) {
        return Conversions.convert(type, value);
    }

    /** What to put on the right of an assignment to a variable of this type, which itself converts as C does. */
    public Expr assigned(Type target, Expr value) {
        if (!value.type().isModular() || target.wraps() || target == Type.LOGICAL) {
            return target.isReal() ? Conversions.unwidened(value) : value;
        }
        // With a signed i, i += stride counts, although the sum is unsigned.
        boolean counts = value instanceof Expr.Binary sum
                && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT)
                && sum.left() instanceof Expr.Cast cast
                && cast.operand() instanceof Expr.Ref counter
                && counter.isScalar()
                && counter.type() == target
                && target.isInteger()
                && target.bits() == value.type().bits()
                && Lists.all(Exprs.refs(sum.right()), Expr.Ref::isScalar)
                && sum.right().parts().size() < 2;
        return counts ? Conversions.unwrapped(value) : cast(target, value);
    }

    /** A value as a subscript or a bound. */
    public Expr subscript(Expr value, Span span) {
        if (value.type().isInteger()) {
            return Conversions.unwrapped(value);
        }
        Expr exact = Conversions.unwidened(value);
        boolean rounded = exact instanceof Expr.Call call
                && (call.function() == Intrinsic.FLOOR || call.function() == Intrinsic.CEILING);
        if (value.type().isReal() && !rounded) {
            throw new Unreadable(span, Problem.NOT_INTEGER);
        }
        return new Expr.Cast(Type.INTEGER, exact);
    }

    /** What the standard library has under this name, which may be qualified: {@code np.sqrt}, {@code std::min}. */
    public LibraryKind classify(String function) {
        return find(function)
                .map(Library.Entry::kind)
                .orElseGet(() -> STATEFUL.matcher(usual(function)).matches()
                        ? LibraryKind.STATEFUL
                        : WHOLE_ARRAY.matcher(usual(function)).matches()
                                ? LibraryKind.WHOLE_ARRAY
                                : LibraryKind.NOT_STANDARD);
    }

    /** What is known of a library function's type before its arguments have theirs. */
    public ResultKind result(String function) {
        return find(function).map(Library.Entry::result).orElse(ResultKind.OTHER);
    }

    /** The value of a TRANSLATED or INQUIRY function; empty where this use of it has no translation. */
    public Optional<Expr> call(String function, List<Argument> arguments, Span span) {
        Library.Entry entry = find(function).orElse(null);
        if (entry == null) {
            return Optional.empty();
        } else if (!entry.takes(arguments.size())) {
            throw new Unreadable(span, Problem.ARGUMENTS, function, entry.least());
        }
        Optional<List<Expr>> values = entry.match(arguments);
        if (entry.result() == ResultKind.BITS
                && values.stream()
                        .flatMap(List::stream)
                        .anyMatch(value -> value.type().isReal())) {
            throw new Unreadable(span, Problem.NOT_INTEGER);
        }
        return values.map(entry.builder()::build);
    }

    private Optional<Library.Entry> find(String written) {
        String name = usual(written);
        Matcher limits = LIMITS.matcher(name);
        if (limits.matches()) {
            return type(limits.group(1))
                    .map(type -> new Library.Entry(
                            LibraryKind.TRANSLATED,
                            type.isReal() ? ResultKind.REAL : ResultKind.OTHER,
                            List.of(),
                            none -> CLibrary.limit(type, limits.group(2))));
        } else if (name.contains(".") || name.contains("::")) {
            return CLibrary.ALL
                    .function(name)
                    .or(() -> JavaLibrary.ALL.function(name))
                    .or(() -> PythonLibrary.ALL.function(name));
        }
        return own(name).or(() -> PaperLibrary.ALL.function(name.toLowerCase(Locale.ROOT)));
    }

    private static String usual(String name) {
        return name.startsWith("numpy.")
                ? "np" + name.substring("numpy".length())
                : name.startsWith("StrictMath.") ? name.substring("Strict".length()) : name;
    }
}
