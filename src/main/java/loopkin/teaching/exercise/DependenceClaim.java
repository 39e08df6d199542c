package loopkin.teaching.exercise;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/**
 * A dependence as a student names it: by its statements, not its references.
 *
 * @param distance numbers, and {@code *} for one that varies
 */
record DependenceClaim(Dependence.Kind kind, int from, int to, List<String> distance) {
    /** The longer spellings of δ come first, since a bare one is a flow. */
    private static final List<Map.Entry<Pattern, Dependence.Kind>> KINDS = List.of(
            Map.entry(Pattern.compile("anti|\\bwar\\b|write.after.read|反|δ\\^?(?:-1|a)"), Dependence.Kind.ANTI),
            Map.entry(Pattern.compile("\\bout|\\bwaw\\b|write.after.write|输出|δ\\^?[o°]"), Dependence.Kind.OUTPUT),
            Map.entry(Pattern.compile("control|控制|δ\\^?c"), Dependence.Kind.CONTROL),
            Map.entry(Pattern.compile("flow|true|\\braw\\b|read.after.write|流|真|δ"), Dependence.Kind.FLOW));

    private static final Pattern ENDS = Pattern.compile("\\D*+(\\d{1,6}+)\\D++(\\d{1,6}+)(.*)");

    /** A list's own numbering, and references such as {@code a[i-1]}, whose digits name no statement. */
    private static final Pattern ASIDE = Pattern.compile(
            "^\\d+[.)]\\s|(?:\\[[^\\]]*[a-z][^\\]]*])+|(?<=[a-z])\\((?![^)]*dist|d ?=)[^)]*[a-z][^)]*\\)");

    /** The distance before the sink, as in {@code S1 δ(1) S2}. */
    private static final Pattern SUBSCRIPTED = Pattern.compile("(δ\\S*?) ?(\\([-\\d*<=>, ]*+\\)) ?(s?\\d+)");

    /** What a row of the table of dependences has after the distance, and the level that a student may add. */
    private static final Pattern REMARK = Pattern.compile("(?:for example|例如|the same element).*|\\blevel \\d+");

    private static final Pattern DIRECTIONS = Pattern.compile("\\([*, ]*+[<=>][<=>*, ]*+\\)");

    /** A direction counts only inside a vector, since elsewhere its sign is part of an arrow. */
    private static final Pattern COMPONENT = Pattern.compile("-?\\d+|\\*|(?<=[(,] ?)[<=>+](?= ?[,)])");

    static DependenceClaim of(Dependence dependence) {
        return new DependenceClaim(
                dependence.kind(), dependence.from(), dependence.to(), components(MethodWords.distance(dependence)));
    }

    /** One claim is on a line, or ends at a semicolon, or at a comma after which a whole claim starts. */
    static List<String> lines(String text) {
        return TypedAnswers.saysNone(text)
                ? List.of()
                : Stream.of(text.split("[\\n;；]"))
                        .flatMap(DependenceClaim::parts)
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList();
    }

    private static Stream<String> parts(String line) {
        List<String> parts = List.of(line.split("[,，](?![^(（]*[)）])"));
        return parts.stream().allMatch(part -> parse(part).isPresent()) ? parts.stream() : Stream.of(line);
    }

    /** Reads {@code flow S1 S2 1}, {@code s1 -> s2 anti (0,1)} and the like. */
    static Optional<DependenceClaim> parse(String line) {
        String ordered = SUBSCRIPTED.matcher(TypedAnswers.plain(line).strip()).replaceFirst("$1 $3 $2");
        String plain = ASIDE.matcher(REMARK.matcher(ordered).replaceAll(" ")).replaceAll(" ");
        return KINDS.stream()
                .filter(kind -> kind.getKey().matcher(plain).find())
                .findFirst()
                .flatMap(kind -> {
                    Matcher ends = ENDS.matcher(kind.getKey().matcher(plain).replaceAll(" "));
                    return !ends.matches()
                            ? Optional.empty()
                            : Optional.of(new DependenceClaim(
                                    kind.getValue(),
                                    Integer.parseInt(ends.group(1)),
                                    Integer.parseInt(ends.group(2)),
                                    distance(ends.group(3))));
                });
    }

    /** A direction vector counts only where no distance stands beside it. */
    private static List<String> distance(String text) {
        List<String> beside = components(DIRECTIONS.matcher(text).replaceAll(" "));
        return beside.isEmpty() ? components(text) : beside;
    }

    private static List<String> components(String text) {
        return COMPONENT
                .matcher(text)
                .results()
                .map(part -> part.group().replace('=', '0').replaceAll("[<>+]", "*"))
                .toList();
    }

    boolean joinsLike(DependenceClaim other) {
        return kind == other.kind && from == other.from && to == other.to;
    }

    long equalDistances(DependenceClaim other) {
        return IntStream.range(0, Math.min(distance.size(), other.distance.size()))
                .filter(level -> distance.get(level).equals(other.distance.get(level)))
                .count();
    }

    String text(Words words) {
        String vector = distance.size() > 1 ? "(" + String.join(",", distance) + ")" : String.join("", distance);
        return (new MethodWords(words).of(kind) + " " + MethodWords.name(from) + " → " + MethodWords.name(to) + " "
                        + vector)
                .strip();
    }
}
