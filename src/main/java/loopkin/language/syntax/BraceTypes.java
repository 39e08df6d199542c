package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Reads the types of C, C++ and Java, and remembers the names that the text gives to some. */
final class BraceTypes {
    /** A type, and the place after it. */
    record Found(WrittenType type, int end) {}

    private static final Set<String> BASIC = Set.of(
            "void",
            "bool",
            "_Bool",
            "boolean",
            "byte",
            "char",
            "short",
            "int",
            "long",
            "float",
            "double",
            "signed",
            "unsigned",
            "_Complex",
            "complex");
    private static final Set<String> IGNORED = Set.of(
            "register",
            "inline",
            "__inline__",
            "public",
            "private",
            "protected",
            "abstract",
            "native",
            "synchronized",
            "transient",
            "strictfp",
            "virtual",
            "explicit",
            "friend",
            "mutable",
            "typename",
            "thread_local",
            "__global__",
            "__device__",
            "__host__");
    private static final Set<String> QUALIFIERS = Set.of(
            "extern", "const", "constexpr", "final", "static", "volatile", "restrict", "__restrict", "__restrict__");
    private static final Set<String> TAGS = Set.of("struct", "union", "class", "enum");
    private static final Set<String> NOT_TYPES = Set.of("new", "delete", "sizeof", "assert", "not");
    private static final Pattern SEQUENCE = Pattern.compile(
            "(?:std::)?(?:(vector|array|valarray|deque)|span|unique_ptr|(?:Array)?List|Vector)<(.+?)(?:\\[])?(?:,[^<>]*)?>");
    private static final Pattern BOXED = Pattern.compile("Integer|Long|Short|Double|Float|Boolean");

    /** A class of this kind is taken for an array of numbers, whatever its members. */
    static final Pattern ARRAY_CLASS = Pattern.compile("(?i).*(?:mat|array|grid|vec|tensor|field|view|image).*");

    private final Tokens tokens;
    private final boolean java;
    private final Map<String, WrittenType> named = new HashMap<>();

    BraceTypes(Tokens tokens, Dialect dialect) {
        this.tokens = tokens;
        java = dialect == Dialect.JAVA;
    }

    static boolean isBasic(String word) {
        return BASIC.contains(word);
    }

    static boolean isModifier(String word) {
        return IGNORED.contains(word) || QUALIFIERS.contains(word);
    }

    static boolean isTag(String word) {
        return TAGS.contains(word);
    }

    void define(String name, WrittenType type) {
        named.put(name, type);
    }

    /** Whether the word can only start a type. */
    boolean isKnown(String word) {
        return isBasic(word) || isModifier(word) || isTag(word) || named.containsKey(word) || word.endsWith("_t");
    }

    /** The type that starts here. A word that is not known counts as one only if a declarator follows it. */
    Optional<Found> at(int from) {
        WrittenType type = WrittenType.NONE;
        int at = from;
        for (; tokens.type(at) == NAME; at++) {
            String word = tokens.text(at);
            boolean open = type.words().isEmpty() && !type.is(Qualifier.INFERRED);
            if (isModifier(word) || (isBasic(word) && !word.equals("complex") && (java || !word.equals("byte")))) {
                type = IGNORED.contains(word) ? type : type.with(word);
            } else if (open && (word.equals("auto") || (java && word.equals("var")))) {
                type = type.with(Qualifier.INFERRED);
            } else if (isTag(word) && tokens.type(at + 1) == NAME) {
                type = type.with(WrittenType.of(word.equals("enum") ? "int" : "struct " + tokens.text(at + 1)));
                at++;
            } else if (word.equals("complex") && tokens.is(at + 1, NAME, STAR)) {
                type = type.with(word);
            } else if (open
                    && !NOT_TYPES.contains(word)
                    && (declares(at + 1)
                            || (isKnown(word) && tokens.is(at + 1, STAR, POWER, AMPERSAND, COMMA, RPAREN, SEMICOLON))
                            || (at > from && tokens.type(at + 1) == STAR))) {
                // Before another type, an unknown word is a macro that qualifies it.
                type = isBasic(tokens.text(at + 1)) ? type : type.with(spelled(word));
            } else if (open && java && tokens.type(at + 1) == DOT && isPackage(at)) {
                at++;
            } else {
                break;
            }
        }
        for (; at > from && tokens.type(at) == LBRACKET && tokens.type(at + 1) == RBRACKET; at += 2) {
            type = type.deeper(1);
        }
        return at > from ? Optional.of(new Found(type, at)) : Optional.empty();
    }

    /** Whether dotted names from here on end in a type, as in {@code java.util.Random dice}. */
    private boolean isPackage(int from) {
        int at = from;
        while (tokens.type(at + 1) == DOT) {
            at += 2;
        }
        return tokens.type(at + 1) == NAME && !tokens.text(at + 1).equals("instanceof");
    }

    private boolean declares(int from) {
        int at = from;
        while (tokens.is(at, STAR, POWER, AMPERSAND, AND)) {
            at++;
        }
        if (tokens.is(at, LBRACKET, DOTS)) {
            return java && (tokens.type(at) == DOTS || tokens.type(at + 1) == RBRACKET);
        }
        boolean pointerToArray = at == from
                && tokens.type(at) == LPAREN
                && tokens.type(at + 1) == STAR
                && tokens.type(tokens.partner(at) + 1) == LBRACKET;
        return pointerToArray || (tokens.type(at) == NAME && !tokens.isWord(at, "instanceof", "and", "or"));
    }

    /** What one name stands for as a type. */
    WrittenType spelled(String name) {
        Matcher sequence = SEQUENCE.matcher(name);
        if (named.containsKey(name)) {
            return Objects.requireNonNull(named.get(name));
        } else if (sequence.matches() && !name.endsWith("vector<bool>")) {
            String element = sequence.group(2).replace("const ", "");
            String bare = element.replace("*", "");
            WrittenType elements = spelled(bare).deeper(1 + element.length() - bare.length());
            elements = element.endsWith("*") ? elements.with(Qualifier.OF_POINTERS) : elements;
            return sequence.group(1) == null ? elements : elements.with(Qualifier.CONTAINER);
        } else if (name.matches("(?:std::)?(?:w|u16|u32)?string|String")) {
            return WrittenType.of("char").deeper(1).with(Qualifier.CONTAINER);
        } else if (java && name.equals("BufferedImage")) {
            return WrittenType.of("int").deeper(2);
        } else if (BOXED.matcher(name).matches()) {
            return WrittenType.of(name.equals("Integer") ? "int" : name.toLowerCase(Locale.ROOT));
        }
        boolean object = java
                ? Character.isUpperCase(name.charAt(0))
                : name.contains("<")
                        && !ARRAY_CLASS.matcher(name.replaceFirst("<.*", "")).matches();
        return WrittenType.of(
                object || name.endsWith("vector<bool>")
                        ? "struct " + name.replaceFirst("<.*", "")
                        : name.replaceFirst("^std::", ""));
    }
}
