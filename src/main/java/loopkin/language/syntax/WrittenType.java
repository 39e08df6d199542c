package loopkin.language.syntax;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A type as a declaration states it.
 *
 * @param words those that name the type of one element, such as {@code unsigned int} or {@code struct body}
 * @param levels how many pointers and containers lie around that
 */
public record WrittenType(String words, int levels, Set<Qualifier> qualifiers) {
    public static final WrittenType NONE = new WrittenType("", 0, Set.of());

    public enum Qualifier {
        /** Fortran's PARAMETER, or a member of an enum: a name for a value. */
        PARAMETER("parameter"),
        CONST("const", "constexpr", "final"),
        STATIC("static", "save"),
        VOLATILE("volatile"),
        EXTERN("extern"),
        RESTRICT("restrict", "__restrict", "__restrict__"),
        REFERENCE("&"),
        /** It owns its elements, so that an assignment copies them, as for {@code std::vector}. */
        CONTAINER,
        /** A container whose elements are pointers, so that two of its rows may be one. */
        OF_POINTERS,
        ALLOCATABLE("allocatable"),
        FORTRAN_POINTER("pointer"),
        /** A dummy argument of Fortran that is a copy. */
        VALUE("value"),
        /** It takes the type of its first value. */
        INFERRED("auto", "var"),
        /** It names a function. */
        EXTERNAL("external");

        private static final Map<String, Qualifier> SPELLED = Stream.of(values())
                .flatMap(one -> one.spellings.stream().map(word -> Map.entry(word, one)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> spellings;

        Qualifier(String... spellings) {
            this.spellings = List.of(spellings);
        }

        static Optional<Qualifier> spelled(String word) {
            return Optional.ofNullable(SPELLED.get(word));
        }
    }

    public WrittenType {
        qualifiers = Set.copyOf(qualifiers);
    }

    public static WrittenType of(String words) {
        return new WrittenType(words, 0, Set.of());
    }

    public boolean is(Qualifier qualifier) {
        return qualifiers.contains(qualifier);
    }

    /** The name of the structure or class, if it is one. */
    public Optional<String> structure() {
        return words.startsWith("struct ") ? Optional.of(words.substring("struct ".length())) : Optional.empty();
    }

    WrittenType with(Qualifier qualifier) {
        Set<Qualifier> more = EnumSet.of(qualifier);
        more.addAll(qualifiers);
        return new WrittenType(words, levels, more);
    }

    /** With one more word, which may be a qualifier. */
    WrittenType with(String word) {
        return Qualifier.spelled(word)
                .map(this::with)
                .orElseGet(() -> new WrittenType((words + " " + word).strip(), levels, qualifiers));
    }

    /** With the words, levels and qualifiers that a typedef stands for. */
    WrittenType with(WrittenType named) {
        Set<Qualifier> all = new HashSet<>(qualifiers);
        all.addAll(named.qualifiers);
        return new WrittenType(named.words, levels + named.levels, all);
    }

    /** As that of a variable, whose value may change. */
    public WrittenType variable() {
        Set<Qualifier> rest = new HashSet<>(qualifiers);
        rest.removeAll(Set.of(Qualifier.PARAMETER, Qualifier.CONST));
        return new WrittenType(words, levels, rest);
    }

    WrittenType deeper(int more) {
        return new WrittenType(words, levels + more, qualifiers);
    }
}
