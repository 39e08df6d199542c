package loopkin.document.source;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.rules.Dialect;

/** How one language writes the few things that a transformation adds: heads, tests and declarations. */
enum Syntax {
    C,
    JAVA,
    FORTRAN,
    PYTHON,
    PAPER;

    private static final String C_TYPE =
            "(?:(?:const|final|register|unsigned|signed|long|short|int|float|double|char|bool|boolean|auto|var|\\w+_t|real)[ \\t]+)+";
    private static final Pattern C_DECLARATION = Pattern.compile(
            "(?:^|[;\\n])\\s*(?!else\\b|return\\b|goto\\b)[A-Za-z_][\\w:]*(?:[ \\t]+[*&]*|[*&]+[ \\t]+)\\w+");

    /** The blanks before a label, and its name. */
    static final Pattern C_LABEL = Pattern.compile(
            "(?:\\A|(?<=[;{}])|(?=\\s*+S\\d++:))(\\s*+)(?!default\\b)([A-Za-z_]\\w*+) *+:(?!:)[ \\t]*+");

    /** By the head of a loop, since a text in one dialect may borrow the forms of another. */
    static Syntax of(Dialect dialect, String head) throws Unwritable {
        if (head.matches("(?is)for\\s*\\(.*")) {
            return dialect == Dialect.JAVA ? JAVA : dialect == Dialect.PAPER ? PAPER : C;
        }
        if (head.matches("(?is)(\\w+\\s*:\\s*)?do\\b.*")) {
            return FORTRAN;
        }
        if (dialect == Dialect.PYTHON && head.startsWith("for")) {
            return PYTHON;
        }
        if (dialect == Dialect.C && !head.matches("(?s)while\\b.*")) {
            // The head is a macro that stands for a for.
            return C;
        }
        throw new Unwritable();
    }

    boolean hasBraces() {
        return this != FORTRAN && this != PYTHON;
    }

    Dialect dialect() {
        return switch (this) {
            case C -> Dialect.C;
            case JAVA -> Dialect.JAVA;
            case FORTRAN -> Dialect.FORTRAN;
            case PYTHON -> Dialect.PYTHON;
            case PAPER -> Dialect.PAPER;
        };
    }

    private String pick(String braces, String fortran, String python) {
        return switch (this) {
            case C, JAVA, PAPER -> braces;
            case FORTRAN -> fortran;
            case PYTHON -> python;
        };
    }

    /** Whether some code holds a declaration that is in scope after it. */
    boolean declares(String code) {
        return hasBraces() && C_DECLARATION.matcher(code).find();
    }

    boolean isDeclarations(String code) {
        return declares(code) && !code.contains("=") && !code.contains("(");
    }

    /** What only declares a scalar: the type before its first value, or a whole statement that gives it none. */
    static Pattern declarationOf(String name) {
        return Pattern.compile(
                "\\b" + C_TYPE + "(?:(?=" + Pattern.quote(name) + "\\s*=)|" + Pattern.quote(name) + "\\s*;)");
    }

    /** An integer as another type of integer, in a language that has several. */
    String cast(String type, String value) {
        return this == FORTRAN
                ? "int(" + value + (type.equals("integer") ? "" : ", " + type.replaceAll("\\D", "")) + ")"
                : "(" + type + ") " + (value.matches("\\w+") ? value : "(" + value + ")");
    }

    String opening() {
        return pick(this == PAPER ? "{" : " {", "", ":");
    }

    String test(String condition) {
        return pick(this == PAPER ? "IF(%s){" : "if (%s) {", "if (%s) then", "if %s:")
                .formatted(condition);
    }

    String assignment(String target, String value) {
        return this == PAPER ? target + "=" + value : target + " = " + value + pick(";", "", "");
    }

    /** @param what {@code do}, {@code if} or {@code block} */
    List<String> end(String what) {
        return this == PYTHON ? List.of() : List.of(pick("}", "end " + what, ""));
    }

    /** Statements with declarations of their own. */
    List<String> scope(List<String> lines, UnaryOperator<List<String>> indent) {
        return this == PYTHON
                ? lines
                : Stream.of(List.of(pick("{", "block", "")), indent.apply(lines), end("block"))
                        .flatMap(List::stream)
                        .toList();
    }

    String type(Type type) {
        if (this == FORTRAN) {
            return type == Type.LOGICAL
                    ? "logical"
                    : type.isReal()
                            ? (type == Type.SINGLE ? "real" : "double precision")
                            : type == Type.INTEGER ? "integer" : "integer(" + type.bits() / 8 + ")";
        }
        return switch (type) {
            case LOGICAL -> this == JAVA ? "boolean" : "int";
            case BYTE -> this == JAVA ? "byte" : "signed char";
            case UNSIGNED_BYTE -> "unsigned char";
            case SHORT -> "short";
            case UNSIGNED_SHORT -> this == JAVA ? "char" : "unsigned short";
            case INTEGER -> "int";
            case UNSIGNED -> "unsigned";
            case LONG -> "long";
            case UNSIGNED_LONG -> "unsigned long";
            case SIZE -> "size_t";
            case SINGLE -> "float";
            case DOUBLE -> "double";
        };
    }

    /** @param sizes of an array, whose subscripts start at 0 */
    List<String> declaration(Variable variable, String type, List<String> sizes) {
        String name = variable.name();
        String brackets = sizes.stream().map(size -> "[" + size + "]").collect(Collectors.joining());
        return switch (this) {
            case C -> List.of(type + " " + name + (sizes.isEmpty() ? " = 0" : brackets) + ";");
            case JAVA ->
                List.of(
                        sizes.isEmpty()
                                ? type + " " + name + (variable.type() == Type.LOGICAL ? " = false;" : " = 0;")
                                : type + "[]".repeat(sizes.size()) + " " + name + " = new " + type + brackets + ";");
            case FORTRAN ->
                List.of(type + " :: " + name
                        + (sizes.isEmpty()
                                ? ""
                                : sizes.stream().map(size -> "0:" + size).collect(Collectors.joining(", ", "(", ")"))));
            case PYTHON ->
                sizes.isEmpty()
                        ? List.of()
                        : List.of(name + " = " + pythonList(variable.type().isReal() ? "0.0" : "0", sizes));
            case PAPER -> List.of();
        };
    }

    private static String pythonList(String zero, List<String> sizes) {
        return sizes.size() == 1
                ? "[" + zero + "] * (" + sizes.get(0) + ")"
                : "[" + pythonList(zero, sizes.subList(1, sizes.size())) + " for _ in range(" + sizes.get(0) + ")]";
    }

    String element(String array, List<String> subscripts) {
        return array
                + (dialect().isCLike()
                        ? "[" + String.join("][", subscripts) + "]"
                        : "(" + String.join(",", subscripts) + ")");
    }

    /** What the reader's symbol for the length of an array stands for. */
    String length(String array, String dimension) {
        String row = array + "[0]".repeat(dimension.isEmpty() ? 0 : Integer.parseInt(dimension));
        return switch (this) {
            case C -> "(long) " + row + ".size()";
            case JAVA -> row + ".length";
            case PYTHON -> "len(" + row + ")";
            case FORTRAN, PAPER -> "size(" + array + (dimension.isEmpty() ? "" : ", " + dimension) + ")";
        };
    }
}
