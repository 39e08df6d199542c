package loopkin.teaching.exercise;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Derivation;
import loopkin.language.LoopReader;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.method.order.Order;
import loopkin.method.order.Triple;
import loopkin.method.order.Unit;
import loopkin.wording.Words;

/** Reads answers as students type them, and says how each was understood. It knows nothing of what is right. */
public final class TypedAnswers {
    /** @param warns whether some of the text could not be used */
    public record Echo(String text, boolean warns) {}

    private static final Pattern NONE = Pattern.compile(
            "(?i)\\s*(none|no|nothing|n/a|no (triples?|dependences?|dependencies)|无|没有|-|∅|\\{\\s*})[.。]?\\s*");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern ORDER = Pattern.compile("(?:[\\s,;.、。<>⟨⟩〈〉→⇒=|()\\[\\]{}-]|then|然后|p?s?\\d{1,9}+)*+");
    private static final Pattern UNIT = Pattern.compile("\\[([^\\[\\]]*)]|\\d+");

    private TypedAnswers() {}

    /** In lower case, with the wide characters of a Chinese keyboard made plain. */
    static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('−', '-')
                .replace('【', '[')
                .replace('】', ']');
    }

    static boolean saysNone(String text) {
        return NONE.matcher(text).matches();
    }

    /** The numbers in a text, however they are separated; one that is too long counts as 0. */
    public static List<Integer> numbers(String text) {
        return NUMBER.matcher(plain(text))
                .results()
                .map(number -> number.group().length() > 6 ? 0 : Integer.parseInt(number.group()))
                .toList();
    }

    /**
     * What an order may mean, the likelier first: {@code 2 1 3}, {@code S2 → S1 → S3} and {@code 213} all mean one, and
     * {@code [1,2,3]} is either a knot or a list. None where it cannot be read.
     */
    static List<Order> orders(String text, int statements) {
        String plain = plain(text).strip();
        if (!ORDER.matcher(plain).matches() || numbers(plain).isEmpty()) {
            return List.of();
        }
        String spaced = statements < 10 ? plain.replaceAll("(?<=\\d)(?=\\d)", " ") : plain;
        List<Order> meanings = new ArrayList<>(List.of(order(spaced)));
        if (spaced.matches("\\[.*]")) {
            Order listed = order(spaced.substring(1, spaced.length() - 1));
            boolean ascending =
                    numbers(spaced).equals(listed.statements().stream().sorted().toList());
            // A knot is written in ascending order, so other numbers in square brackets are a list.
            if (meanings.get(0).units().size() == 1 && !ascending) {
                meanings.clear();
            }
            meanings.add(listed);
        }
        return meanings;
    }

    private static Order order(String text) {
        return new Order(UNIT.matcher(text)
                .results()
                .map(unit -> new Unit(numbers(unit.group()).stream().sorted().toList(), unit.group(1) != null))
                .filter(unit -> !unit.statements().isEmpty())
                .toList());
    }

    /** Empty where the numbers do not come in threes. */
    static Optional<Set<Triple>> triples(String text) {
        List<Integer> numbers = numbers(text);
        if (!saysNone(text) && (numbers.isEmpty() || numbers.size() % 3 != 0)) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(0, numbers.size() / 3)
                .mapToObj(at -> new Triple(numbers.get(3 * at), numbers.get(3 * at + 1), numbers.get(3 * at + 2)))
                .collect(Collectors.toCollection(TreeSet::new)));
    }

    public static Echo echo(Exercise exercise, Question question, String text, Derivation start, Words words) {
        int statements = start.board().orElseThrow().piece().body().size();
        if (text.isBlank()) {
            return new Echo("", false);
        }
        return switch (question) {
            case DEPENDENCES -> dependences(text, words);
            case FORM -> new Echo("", false);
            case THREADS -> new ThreadsQuestion(start).echo(text, words);
            case LEGALITY -> new LegalityQuestion(start, exercise.tasks().chains()).echo(text, words);
            case TRANSFORMATION -> ParallelLevelQuestion.echo(text, words);
            case ORDER ->
                orders(text, statements).stream()
                        .findFirst()
                        .map(order -> echo(order, statements, words))
                        .orElseGet(() -> new Echo(words.say("typed.no-order"), true));
            case TRIPLES ->
                triples(text)
                        .map(given ->
                                readAs(given.stream().map(Triple::toString).toList(), words))
                        .orElseGet(() -> new Echo(words.say("exercise.triples.unreadable"), true));
            case PROGRAM ->
                LoopReader.read(
                                ProgramMarker.readable(text, start.analysis()),
                                start.analysis().program().variables())
                        .errors()
                        .stream()
                        .findFirst()
                        .map(error -> new Echo(unreadable(error, words), true))
                        .orElseGet(() -> new Echo(words.say("typed.program"), false));
        };
    }

    static String unreadable(Diagnostic error, Words words) {
        String why = error.problem() == Problem.SCALAR_AND_ARRAY
                ? words.say("exercise.program.scalar", error.details().get(0))
                : words.of(error);
        return words.say("exercise.program.unreadable", error.span().line(), why);
    }

    /** What was read, if anything, and beneath it the warnings. */
    static Echo echo(List<String> read, List<String> warnings, Words words) {
        Stream<String> first = read.isEmpty() ? Stream.empty() : Stream.of(readAs(read, words).text);
        return new Echo(Stream.concat(first, warnings.stream()).collect(Collectors.joining("\n")), !warnings.isEmpty());
    }

    /** @param key that of the warning which lists what has no answer yet */
    static Echo echo(List<String> read, String key, List<String> missing, Words words) {
        return echo(read, missing.isEmpty() ? List.of() : List.of(words.say(key, words.list(missing))), words);
    }

    private static Echo readAs(List<String> items, Words words) {
        return new Echo(
                words.say(
                        "typed.read-as",
                        items.isEmpty()
                                ? words.say("typed.none")
                                : String.join(words.say("method.why.separator"), items)),
                false);
    }

    private static Echo echo(Order order, int statements, Words words) {
        Echo read = readAs(List.of(order.toString()), words);
        boolean eachOnce = order.statements().stream()
                .sorted()
                .toList()
                .equals(IntStream.rangeClosed(1, statements).boxed().toList());
        return eachOnce
                ? read
                : new Echo(words.sentences(read.text, words.say("method.order.each-once", statements)), true);
    }

    private static Echo dependences(String text, Words words) {
        List<String> lines = DependenceClaim.lines(text);
        List<DependenceClaim> claims = lines.stream()
                .flatMap(line -> DependenceClaim.parse(line).stream())
                .toList();
        List<String> warnings = Stream.concat(
                        lines.stream()
                                .filter(line -> DependenceClaim.parse(line).isEmpty())
                                .limit(2)
                                .map(line -> words.say("exercise.dependences.unreadable", line)),
                        claims.stream()
                                .filter(claim -> claim.distance().isEmpty() && claim.kind() != Dependence.Kind.CONTROL)
                                .limit(1)
                                .map(claim -> words.say("typed.no-distance", claim.text(words))))
                .toList();
        return lines.isEmpty()
                ? readAs(lines, words)
                : echo(claims.stream().map(claim -> claim.text(words)).toList(), warnings, words);
    }
}
