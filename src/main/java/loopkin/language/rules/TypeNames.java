package loopkin.language.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.ir.Expr;
import loopkin.ir.Type;

/** Reads the words of a type, in C or in Fortran. */
public final class TypeNames {
    private static final Pattern IMPLICIT =
            Pattern.compile("([a-z][a-z ]*+(?:\\* *+\\d++|\\([^()]*+\\)(?= *+\\())?) *+\\(([a-z, -]++)\\)");
    private static final Pattern LETTERS = Pattern.compile("([a-z])(?: *+- *+([a-z]))?");

    private static final Pattern KIND = Pattern.compile(
            "(?i)(?<![^ ])(real|integer) *+(?:\\* *+(\\d++)|\\(((?:[^()]|\\((?:[^()]|\\([^()]*+\\))*+\\))*+)\\))");

    /** The first that matches counts. A word for unsigned then changes an integer type. */
    private static final List<Map.Entry<Type, Predicate<String>>> SPELLINGS = List.of(
            Map.entry(Type.DOUBLE, word("double|doubleprecision|float64(?:_t)?")),
            Map.entry(Type.SINGLE, word("real|float|float32(?:_t)?")),
            Map.entry(Type.LOGICAL, word("_?bool|boolean|logical")),
            Map.entry(Type.SIZE, word("size_t|size_type")),
            Map.entry(Type.LONG, word("u?long|ssize_t|ptrdiff_t|u?int(?:64|ptr|max)(?:_t)?")),
            Map.entry(Type.SHORT, word("u?short|u?int16(?:_t)?")),
            Map.entry(Type.BYTE, word("u?char|u?int8(?:_t)?")),
            Map.entry(Type.INTEGER, word("integer|u?int(?:\\d+(?:_t)?)?|signed|unsigned|enum")));

    private static final Predicate<String> UNSIGNED = word("unsigned|size_t|u(?:int\\w*|char|short|long)");
    private static final Predicate<String> FOREIGN = word("struct|union|complex|character|void|file");

    private static final Set<String> REAL_WORDS = Set.of("real", "float", "double", "fp");
    private static final Set<String> INTEGER_WORDS =
            Set.of("int", "uint", "integer", "idx", "uidx", "index", "size", "count", "pixel", "byte");

    /** A text spells its few types again and again. */
    private static final Map<String, Optional<Type>> PLAIN = new ConcurrentHashMap<>();

    private TypeNames() {}

    /** Empty where the words name no type that is known. */
    static Optional<Type> of(String words, LanguageRules.Lookup lookup) {
        Matcher fortran = KIND.matcher(words);
        if (fortran.find()) {
            Expr kind = Kinds.read(fortran.group(fortran.group(2) == null ? 3 : 2), lookup);
            return Optional.of(fortran.group(1).equalsIgnoreCase("real") ? Kinds.real(kind) : Kinds.integer(kind));
        }
        return PLAIN.computeIfAbsent(words, TypeNames::plain);
    }

    private static Optional<Type> plain(String words) {
        return SPELLINGS.stream()
                .filter(spelling -> spelling.getValue().test(words))
                .map(Map.Entry::getKey)
                .findFirst()
                .map(type -> type.isInteger() && type != Type.SIZE && isUnsigned(words)
                        ? Type.integer(type.bits(), true)
                        : type);
    }

    /** Tests for a word, or a Fortran type with its kind, among the words of a type. */
    private static Predicate<String> word(String regex) {
        return Pattern.compile("(?<![^ :])(?:" + regex + ")(?![^ ])", Pattern.CASE_INSENSITIVE)
                .asPredicate();
    }

    public static boolean isUnsigned(String words) {
        return UNSIGNED.test(words);
    }

    /** A typedef from a header may be either. */
    public static boolean mayBeUnsigned(String words) {
        return isUnsigned(words) || (words.endsWith("_t") && plain(words).isEmpty());
    }

    /** What the name of a type that is not known suggests, as {@code real_t} and {@code IndexType} do. */
    public static Optional<Type> suggested(String words) {
        List<String> parts = List.of(words.replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .split("[^a-z]+"));
        if (!Collections.disjoint(parts, REAL_WORDS)) {
            return Optional.of(Type.DOUBLE);
        }
        return Optional.of(Type.INTEGER).filter(unused -> !Collections.disjoint(parts, INTEGER_WORDS));
    }

    /** Whether its values are neither numbers nor logicals, so that no statement that uses them can be read. */
    public static boolean isForeign(String words) {
        return FOREIGN.test(words);
    }

    /** The types that an IMPLICIT statement gives to first letters. */
    public static Map<Character, Type> implicit(String statement) {
        Map<Character, Type> types = new HashMap<>();
        Matcher rule = IMPLICIT.matcher(statement.toLowerCase(Locale.ROOT));
        while (rule.find()) {
            Optional<Type> type = of(
                    rule.group(1).replace(" *", "*").replace("*", " *").replace("(", " ("), LanguageRules.Lookup.NONE);
            Matcher letters = LETTERS.matcher(rule.group(2));
            while (type.isPresent() && letters.find()) {
                char last = letters.group(letters.group(2) == null ? 1 : 2).charAt(0);
                for (char letter = letters.group(1).charAt(0); letter <= last; letter++) {
                    types.put(letter, type.get());
                }
            }
        }
        return types;
    }
}
