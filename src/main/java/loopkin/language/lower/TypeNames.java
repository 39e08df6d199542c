package loopkin.language.lower;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Type;

/** Reads the words of a type, in C or in Fortran. */
final class TypeNames {
    private static final Pattern WORD = Pattern.compile(" ");
    private static final Pattern IMPLICIT =
            Pattern.compile("([a-z][a-z ]*+(?:\\* *+\\d++|\\([^()]*+\\)(?= *+\\())?) *+\\(([a-z, -]++)\\)");
    private static final Pattern LETTERS = Pattern.compile("([a-z])(?: *+- *+([a-z]))?");
    private static final Pattern QUALIFIER =
            Pattern.compile("const|constexpr|volatile|static|extern|register|inline|auto"
                    + "|_*restrict_*|typedef|&|dimension|parameter|pure|elemental|recursive|");

    private TypeNames() {}

    /** Empty where the words name no type that is known. */
    static Optional<Type> of(String words) {
        String text = words.toLowerCase(Locale.ROOT);
        if (has(text, "double|doubleprecision|float64(_t)?")) {
            return Optional.of(Type.DOUBLE);
        } else if (has(text, "real")) {
            boolean single = !text.matches(".*real [*(].*")
                    || text.matches(".*real (\\*4|\\((kind=)?(4|real32|sp|c_float)\\)).*");
            return Optional.of(single ? Type.SINGLE : Type.DOUBLE);
        } else if (has(text, "float|float32(_t)?")) {
            return Optional.of(Type.SINGLE);
        } else if (has(text, "bool|_bool|boolean|logical")) {
            return Optional.of(Type.LOGICAL);
        } else if (has(text, "long|s?size_t|ptrdiff_t|u?int(64|ptr|max)(_t)?")
                || text.matches(".*integer (\\*8|\\((kind=)?(8|int64)\\)).*")) {
            return Optional.of(Type.LONG);
        }
        return has(text, "integer|u?int(\\d+(_t)?)?|short|char|signed|unsigned|enum")
                ? Optional.of(Type.INTEGER)
                : Optional.empty();
    }

    private static boolean has(String text, String regex) {
        return WORD.splitAsStream(text).anyMatch(Pattern.compile(regex).asMatchPredicate());
    }

    /** The words that are neither known nor mere qualifiers, such as {@code real_t}. */
    static String unknown(String words) {
        return WORD.splitAsStream(words)
                .filter(word ->
                        !QUALIFIER.matcher(word.toLowerCase(Locale.ROOT)).matches())
                .collect(Collectors.joining(" "));
    }

    static boolean isNarrow(String words) {
        return has(words, "char|short|u?int(8|16)(_t)?") || words.matches("(?i).*integer (\\*|\\((kind=)?)[12]\\b.*");
    }

    static boolean isUnsigned(String words) {
        return has(words, "unsigned|size_t|uint\\w*");
    }

    /** Whether its values are neither numbers nor logicals, so that no statement that uses them can be read. */
    static boolean isForeign(String words) {
        return has(words.toLowerCase(Locale.ROOT), "struct|union|complex|character|void|file");
    }

    /** The types that an IMPLICIT statement gives to first letters. */
    static Map<Character, Type> implicit(String statement) {
        Map<Character, Type> types = new HashMap<>();
        Matcher rule = IMPLICIT.matcher(statement.toLowerCase(Locale.ROOT));
        while (rule.find()) {
            Optional<Type> type =
                    of(rule.group(1).replace(" *", "*").replace("*", " *").replace("(", " ("));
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
