package loopkin.wording;

import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.ir.LimitException;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;

/**
 * The sentences of one language. A key's first part names its bundle, so {@code method.free} is in
 * {@code method.properties} and {@code method_zh.properties}. Values are {@link MessageFormat} patterns.
 *
 * @param code how the code in them is spelled
 */
public record Words(Locale locale, SourceSpelling code) {
    public static final Words ENGLISH = new Words(Locale.ROOT, SourceSpelling.PAPER);
    public static final Words CHINESE = new Words(Locale.CHINESE, SourceSpelling.PAPER);

    /** A pattern is parsed once. A format is not safe to share, so callers take turns. */
    private record Sentence(String pattern, MessageFormat format) {
        synchronized String with(Object[] arguments) {
            // Numbers are parts of programs here, so they take no thousands separator; a choice still needs the number.
            Object[] plain = arguments.clone();
            for (int i = 0; i < plain.length; i++) {
                plain[i] = pattern.contains("{" + i + ",") ? plain[i] : String.valueOf(plain[i]);
            }
            return format.format(plain);
        }
    }

    private static final int FEW = 3;
    private static final Map<String, Sentence> SENTENCES = new ConcurrentHashMap<>();

    /** With code spelled as a text's own language spells it. */
    public Words spelling(SourceSpelling other) {
        return new Words(locale, other);
    }

    public boolean isChinese() {
        return locale.equals(Locale.CHINESE);
    }

    public String say(String key, Object... arguments) {
        return SENTENCES
                .computeIfAbsent(locale + ":" + key, unused -> sentence(key))
                .with(arguments);
    }

    private Sentence sentence(String key) {
        String bundle = "loopkin.wording." + key.substring(0, key.indexOf('.'));
        // The language is in the bundle's name, so that the system's locale is never a fallback.
        String pattern = ResourceBundle.getBundle(
                        locale.equals(Locale.ROOT) ? bundle : bundle + "_" + locale, Locale.ROOT)
                .getString(key);
        return new Sentence(pattern, new MessageFormat(pattern, locale));
    }

    /** Says several keys, such as the headings of a table. */
    public List<String> each(String... keys) {
        return Stream.of(keys).map(this::say).toList();
    }

    /** Says the key {@code prefix.constant-name}. */
    public String sayOf(String prefix, Enum<?> constant, Object... arguments) {
        return say(prefix + "." + slug(constant), arguments);
    }

    /** A constant's name as keys, flags and JSON spell it. */
    public static String slug(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Joins items as in "a, b and c". */
    public String list(List<String> items) {
        if (items.size() < 2) {
            return String.join("", items);
        }
        String head = String.join(say("common.comma"), items.subList(0, items.size() - 1));
        return say("common.and", head, items.get(items.size() - 1));
    }

    public <T> String list(Collection<T> items, Function<? super T, String> text) {
        return list(items.stream().map(text).toList());
    }

    /** The first few, and how many more there are. */
    public String some(List<String> items, int most) {
        Stream<String> rest = Stream.of(say("guide.more", items.size() - FEW));
        return list(
                items.size() <= most
                        ? items
                        : Stream.concat(items.stream().limit(FEW), rest).toList());
    }

    /** "And 1 more" would take the room of the item itself. */
    public String some(List<String> items) {
        return some(items, FEW + 1);
    }

    /** The lines of at most so many items, and one that says how many are left out. The caller may add more. */
    public <T> List<String> firstLines(List<T> all, int most, Function<List<T>, List<String>> lines) {
        List<String> shown = new ArrayList<>(lines.apply(all.subList(0, Math.min(most, all.size()))));
        if (all.size() > most) {
            shown.add(say("analysis.more", all.size() - most));
        }
        return shown;
    }

    public String sentences(String... sentences) {
        return sentences(List.of(sentences));
    }

    /** Runs sentences together; Chinese puts no space between them. */
    public String sentences(List<String> sentences) {
        return String.join(isChinese() ? "" : " ", sentences);
    }

    public String of(LimitException refusal) {
        return sayOf("common.limit", refusal.limit(), refusal.most());
    }

    /** One of the reader's errors or notes, for a student. */
    public String of(Diagnostic diagnostic) {
        List<String> details = diagnostic.details();
        if (diagnostic.problem() == Problem.LIMIT) {
            return of(new LimitException(LimitException.Limit.valueOf(details.get(0)), Long.parseLong(details.get(1))));
        }
        return sayOf("language.problem", diagnostic.problem(), details.toArray());
    }
}
