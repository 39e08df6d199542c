package loopkin.language.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import loopkin.ir.Expr;
import loopkin.ir.Type;
import org.jspecify.annotations.Nullable;

/** The functions and constants of one language's standard library, by name. */
final class Library {
    @FunctionalInterface
    interface Builder {
        /** Null where these arguments have no translation. */
        @Nullable
        Expr build(List<Expr> arguments);
    }

    /** @param parameters their keywords; one that ends in {@code ?} may be left out, and {@code ...} stands for more */
    record Entry(LibraryKind kind, ResultKind result, List<String> parameters, Builder builder) {
        int least() {
            return (int) parameters.stream()
                    .filter(name -> !name.endsWith("?") && !name.equals("..."))
                    .count();
        }

        boolean takes(int count) {
            return parameters.isEmpty()
                    || (count >= least() && (count <= parameters.size() || parameters.contains("...")));
        }

        /** The values in the order of the parameters; empty where an argument is a text or has no such parameter. */
        Optional<List<Expr>> match(List<Argument> arguments) {
            SortedMap<Integer, Expr> values = new TreeMap<>();
            for (Argument argument : arguments) {
                String keyword = argument.keyword().toLowerCase(Locale.ROOT);
                int place = keyword.isEmpty()
                        ? values.size()
                        : Math.max(parameters.indexOf(keyword), parameters.indexOf(keyword + "?"));
                if (place < 0 || !(argument instanceof Argument.Computed computed)) {
                    return Optional.empty();
                }
                values.put(place, computed.value());
            }
            boolean whole =
                    values.size() == arguments.size() && (values.isEmpty() || values.lastKey() == values.size() - 1);
            return whole ? Optional.of(List.copyOf(values.values())) : Optional.empty();
        }
    }

    private final Map<String, Entry> functions = new HashMap<>();
    private final Map<String, Expr> constants = new HashMap<>();

    Optional<Entry> function(String name) {
        return Optional.ofNullable(functions.get(name));
    }

    Optional<Expr> constant(String name) {
        return Optional.ofNullable(constants.get(name));
    }

    /** Here and below, spaces part the names. */
    void translate(String names, String parameters, ResultKind result, Builder builder) {
        put(names, new Entry(LibraryKind.TRANSLATED, result, words(parameters), builder));
    }

    void inquire(String names, ResultKind result, Function<Type, @Nullable Expr> answer) {
        Builder builder = x -> answer.apply(x.get(0).type());
        put(names, new Entry(LibraryKind.INQUIRY, result, List.of("x"), builder));
    }

    void name(LibraryKind kind, ResultKind result, String... names) {
        put(String.join(" ", names), new Entry(kind, result, List.of(), x -> null));
    }

    void name(LibraryKind kind, String... names) {
        name(kind, ResultKind.OTHER, names);
    }

    void borrow(Library other, String names) {
        words(names).forEach(name -> functions.put(name, other.function(name).orElseThrow()));
    }

    void define(String names, Expr value) {
        words(names).forEach(name -> constants.put(name, value));
    }

    void define(String names, double value) {
        define(names, new Expr.RealLiteral(value, Type.DOUBLE));
    }

    private void put(String names, Entry entry) {
        words(names).forEach(name -> functions.put(name, entry));
    }

    static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }

    static String prefixed(String prefix, String names) {
        return prefix + String.join(" " + prefix, words(names));
    }

    static String suffixed(String names, String suffix) {
        return String.join(suffix + " ", words(names)) + suffix;
    }
}
