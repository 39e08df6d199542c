package loopkin.document.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.TypeNames;
import loopkin.wording.SourceSpelling;

/** Writes the expressions that a transformation makes, so that they compile and mean the same in the user's text. */
final class ExpressionText {
    /** A variable or an import that hides the function of that name. */
    private static final Pattern NAMED_AS_EXTREME =
            Pattern.compile("(?i)(?<![\\w.%])(?:min|max)\\b(?!\\s*+\\()|\\b(?:numpy|pylab) +import +\\*");

    private static final Pattern NUMBERED = Pattern.compile("\\b\\w+_\\d+\\b");

    /** A number this near to a named constant is written with that name. */
    private static final int NEAR = 8;

    private final Syntax syntax;
    private final SourceCode code;
    private final Set<String> added;
    private final int start;
    private final NameSpellings spellings;
    private final Set<String> unspelled = new HashSet<>();
    private final boolean hidesExtremes;
    private final Map<String, Long> constants = new LinkedHashMap<>();
    private final Map<String, Type> indices = new HashMap<>();
    private final Map<String, String> spelledIndices = new HashMap<>();

    private final Map<String, NavigableMap<Integer, String>> declarations = new HashMap<>();

    /** The type that each index has at the place being written. In the program every index is signed. */
    private final Map<String, String> typesHere = new HashMap<>();

    /** @param added the names that the transformation brought in */
    ExpressionText(
            Syntax syntax, SourceCode code, Set<String> added, Collection<LoopText> loops, List<Diagnostic> notes) {
        this.syntax = syntax;
        this.code = code;
        this.added = added;
        hidesExtremes = syntax != Syntax.JAVA
                && syntax != Syntax.PAPER
                && NAMED_AS_EXTREME.matcher(code.bare()).find();
        start = loops.stream().mapToInt(loop -> loop.extent().start()).min().orElse(0);
        spellings = new NameSpellings(syntax, code, notes, start);
        loops.forEach(this::noteConstant);
        for (LoopText loop : loops) {
            indices.put(loop.loop().range().index(), loop.loop().range().type());
            spelledIndices.put(loop.loop().range().index(), loop.spelledIndex());
        }
    }

    /** A name of the program, as the text has it. */
    String spelled(String name) {
        return spelledIndices.getOrDefault(name, name);
    }

    /** A new line, with each index as the text has it. */
    String respelled(String line) {
        return NUMBERED.matcher(line).replaceAll(name -> spelled(name.group()));
    }

    void setType(String index, String type) {
        typesHere.put(index, type);
    }

    /** That of the last declaration of a scalar before a place; empty where none is found. */
    String declaredType(String name, int place) {
        return declarations
                .computeIfAbsent(spelled(name), code::declaredTypes)
                .floorEntry(place)
                .getValue();
    }

    /** The type that the text gives an index at a place. */
    String typeAt(String index, Type inProgram, int place) {
        String declared = syntax.hasBraces() && !added.contains(index) ? declaredType(index, place) : "";
        return declared.isEmpty() ? syntax.type(inProgram) : declared;
    }

    /** The type that an integer has as it is written here. */
    String typeOf(Expr value) {
        if (isIndex(value)) {
            String index = ((Expr.Ref) value).name();
            return typesHere.getOrDefault(index, typeAt(index, value.type(), start));
        }
        boolean wide = Lists.any(
                Exprs.refs(lowered(value)),
                ref -> ref.type().bits() == Long.SIZE || ref.name().startsWith("(long)"));
        return syntax.type(wide ? Type.LONG : Type.INTEGER);
    }

    boolean isIndex(Expr value) {
        return value instanceof Expr.Ref ref
                && ref.isScalar()
                && (indices.containsKey(ref.name()) || added.contains(ref.name()));
    }

    /** Whether C would compute with it modulo a power of two. The nearest declaration above the nest tells for an index that is not written here. */
    private boolean isUnsigned(Expr.Ref ref) {
        return syntax == Syntax.C
                && ref.isScalar()
                && ref.type().isInteger()
                && !added.contains(ref.name())
                && (indices.containsKey(ref.name())
                        ? TypeNames.mayBeUnsigned(typesHere.getOrDefault(ref.name(), ""))
                        : ref.type().isModular()
                                || ref.type() == Type.SIZE
                                || TypeNames.mayBeUnsigned(declaredType(ref.name(), start)));
    }

    /** The reader puts in the value of a macro or a parameter, and its name is what the user would want to keep. */
    private void noteConstant(LoopText loop) {
        Matcher bound = Pattern.compile(
                        "(<=?|[,(])\\s*([A-Za-z_]\\w*)\\s*(?:([-+])\\s*(\\d{1,6}))?\\s*(?:;|\\)?\\s*:?\\s*$)")
                .matcher(loop.head().bare());
        Range range = loop.loop().range();
        if (bound.find()
                && Exprs.constant(range.last()).orElse(0) > 2 * NEAR
                && range.step().equals(Exprs.ONE)) {
            boolean beyond = bound.group(1).equals("<") || syntax == Syntax.PYTHON;
            long offset = bound.group(3) == null ? 0 : Long.parseLong(bound.group(3) + bound.group(4));
            constants.putIfAbsent(
                    bound.group(2), Exprs.constant(range.last()).orElseThrow() + (beyond ? 1 : 0) - offset);
        }
    }

    /** The names written so far that the text does not have, such as that of a bound which was not read. */
    Set<String> unspelled() {
        return unspelled;
    }

    String of(Expr expr) {
        return new SourceSpelling(syntax.dialect()).of(lowered(expr));
    }

    String tight(Expr expr) {
        return new SourceSpelling(syntax.dialect()).tight(lowered(expr));
    }

    /**
     * @param declared the type with which the head declares its index, or empty
     * @param type that of the index. An unsigned one could neither count down to 0 nor be compared with a negative bound, but for a cast.
     */
    String head(Range range, String declared, String type) {
        String index = range.index();
        boolean rises = range.constantStep().orElseThrow() > 0;
        Expr beyond = moved(range.last(), rises ? 1 : -1);
        String step = tight(range.step());
        if (syntax == Syntax.FORTRAN) {
            return "do " + index + " = " + tight(range.first()) + ", " + tight(range.last())
                    + (step.equals("1") ? "" : ", " + step);
        }
        if (syntax == Syntax.PYTHON) {
            return "for " + index + " in range(" + tight(range.first()) + ", " + tight(beyond)
                    + (step.equals("1") ? "" : ", " + step) + ")";
        }
        boolean strict = tight(beyond).length() < tight(range.last()).length()
                || (rises && tight(beyond).length() == tight(range.last()).length());
        Expr end = strict ? beyond : range.last();
        String bound = lowered(end) instanceof Expr.Select ? "(" + tight(end) + ")" : tight(end);
        String sign = (rises ? "<" : ">") + (strict ? "" : "=");
        String update = range.hasUnitStep()
                ? (rises ? "++" : "--")
                : (rises ? " += " : " -= ") + Math.abs(range.constantStep().orElseThrow());
        boolean mayWrap = syntax == Syntax.C
                && TypeNames.mayBeUnsigned(type)
                && (tight(range.first()) + bound + update).contains("-");
        String tested = mayWrap ? "(" + syntax.type(range.type()) + ") " + index : index;
        // Java narrows nothing but a constant by itself.
        boolean narrows = syntax == Syntax.JAVA
                && !type.equals("long")
                && !type.equals(typeOf(range.first()))
                && !(range.first() instanceof Expr.IntLiteral);
        String first = narrows ? syntax.cast(type, tight(range.first())) : tight(range.first());
        String head = "(" + declared + index + " = " + first + "; " + tested + " " + sign + " " + bound + "; " + index
                + update + ")";
        return syntax == Syntax.PAPER ? "FOR" + head.replace(" ", "") : "for " + head;
    }

    /** The sum goes inside a minimum or a maximum, where it often cancels. */
    private static Expr moved(Expr bound, long by) {
        return bound instanceof Expr.Call call && call.isExtreme()
                ? Exprs.mapParts(bound, part -> moved(part, by))
                : Exprs.plus(bound, Exprs.of(by));
    }

    /** The same value, from only what the language has without a header. */
    private Expr lowered(Expr expr) {
        Expr own = Exprs.mapParts(expr, this::lowered);
        List<Expr> parts = own.parts();
        if (own instanceof Expr.IntLiteral literal) {
            return named(literal);
        }
        if (own instanceof Expr.Ref ref) {
            return typed(ref);
        }
        if (own instanceof Expr.Call call && call.isExtreme() && (syntax == Syntax.C || hidesExtremes)) {
            Operator beats = call.function() == Intrinsic.MIN ? Operator.LESS : Operator.GREATER;
            return new Expr.Select(new Expr.Binary(beats, parts.get(0), parts.get(1)), parts.get(0), parts.get(1));
        }
        if (expr instanceof Expr.Binary binary
                && binary.operator() == Operator.FLOOR_DIVIDE
                && syntax != Syntax.PYTHON
                && syntax != Syntax.PAPER) {
            Expr left = parts.get(0);
            Expr exact = syntax == Syntax.FORTRAN
                    ? new Expr.Binary(Operator.SUBTRACT, left, new Expr.Binary(Operator.MODULO, left, parts.get(1)))
                    : new Expr.Select(
                            new Expr.Binary(Operator.LESS, left, Exprs.ZERO),
                            lowered(Exprs.minus(binary.left(), Exprs.minus(binary.right(), Exprs.ONE))),
                            left);
            return new Expr.Binary(Operator.DIVIDE, exact, parts.get(1));
        }
        return own;
    }

    private Expr named(Expr.IntLiteral literal) {
        return constants.entrySet().stream()
                .filter(constant -> Math.abs(constant.getValue() - literal.value()) <= NEAR)
                .min(Comparator.comparingLong(constant -> Math.abs(constant.getValue() - literal.value())))
                .map(constant -> Exprs.plus(
                        Expr.Ref.scalar(constant.getKey(), Type.INTEGER),
                        Exprs.of(literal.value() - constant.getValue())))
                .orElse(literal);
    }

    private Expr typed(Expr.Ref ref) {
        if (!added.contains(ref.name()) && !indices.containsKey(ref.name())) {
            Optional<String> spelled =
                    spellings.of(ref.name(), Lists.map(ref.subscripts(), new SourceSpelling(syntax.dialect())::tight));
            if (spelled.isEmpty()) {
                unspelled.add(ref.name());
            }
            if (spelled.filter(text -> !text.startsWith(ref.name())).isPresent()) {
                boolean casts = isUnsigned(ref) && !spelled.get().startsWith("(long)");
                return Expr.Ref.scalar((casts ? "(long) " : "") + spelled.get(), casts ? Type.LONG : ref.type());
            }
        }
        if (syntax == Syntax.PYTHON
                && added.contains(ref.name())
                && ref.subscripts().size() > 1) {
            // An added array is a list of lists.
            return Expr.Ref.scalar(
                    ref.subscripts().stream()
                            .map(new SourceSpelling(Dialect.PYTHON)::tight)
                            .collect(Collectors.joining("][", ref.name() + "[", "]")),
                    ref.type());
        }
        return isUnsigned(ref) ? Expr.Ref.scalar("(long) " + ref.name(), Type.LONG) : ref;
    }
}
