package loopkin.figure.listing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.backend.Listing;
import loopkin.derivation.Analysis;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Span;
import loopkin.language.SourceLoop;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** Lines of code under a heading, which may be empty. */
public record CodeText(String heading, List<CodeText.Row> rows) implements Content {
    /** After an operator or a space, but not within a guard such as "under not S2". */
    private static final Pattern BREAK = Pattern.compile("(?<=[-+*/=, ])(?=[^-+*/=, ])(?!(not )?S\\d+$)");

    private static final String HANGING = "    ";

    /**
     * @param statement the number whose colour it takes, or 0
     * @param marked whether this step is about it
     */
    public record Row(String text, int statement, List<Tag> tags, boolean marked) {
        static Row plain(String text) {
            return new Row(text, 0, List.of(), false);
        }

        Row saying(String other) {
            return new Row(other, statement, tags, marked);
        }
    }

    @Override
    public <T> T accept(Visitor<T> visitor) {
        return visitor.code(this);
    }

    public static CodeText of(String heading, String text) {
        return new CodeText(heading, text.lines().map(Row::plain).toList());
    }

    public static CodeText of(String heading, Listing listing) {
        return new CodeText(heading, Lists.map(listing.lines(), line -> {
            Origin origin = line.origin();
            String text = "  ".repeat(line.depth()) + line.text();
            return origin == null
                    ? Row.plain(text)
                    : new Row(text, origin.name(), List.of(Tag.statement(origin.id())), false);
        }));
    }

    public static CodeText body(ClosedBody body, Words words) {
        MethodWords method = new MethodWords(words);
        return new CodeText(words.say("figure.solution.body"), Lists.map(body.statements(), statement -> {
            String guard = method.of(body, statement.guard());
            return new Row(
                    MethodWords.name(statement.name()) + " " + words.code().of(statement)
                            + (guard.isEmpty() ? "" : "  " + guard),
                    statement.name(),
                    List.of(Tag.statement(statement.origin().id())),
                    false);
        }));
    }

    /** As it was typed. Of a longer file, only the lines of the loop that is derived. */
    public static CodeText source(Analysis analysis, Words words) {
        String text = analysis.source();
        Span extent = analysis.onlyLoop().map(SourceLoop::extent).orElse(new Span(0, text.length(), 1, 1));
        int start = text.lastIndexOf('\n', extent.start() - 1) + 1;
        int end = text.indexOf('\n', Math.max(start, extent.end() - 1));
        List<String> lines = text.substring(start, end < 0 ? text.length() : end)
                .replace("\t", "    ")
                .stripTrailing()
                .stripIndent()
                .lines()
                .toList();
        Map<Integer, List<Origin>> origins = analysis.pieces().stream()
                .flatMap(piece -> piece.body().statements().stream())
                .map(BodyStatement::origin)
                .filter(origin -> origin.name() > 0)
                .collect(Collectors.groupingBy(origin -> origin.span().line()));
        return new CodeText(
                words.say("ui.editor.title"),
                IntStream.range(0, lines.size())
                        .mapToObj(at -> {
                            List<Origin> here = origins.getOrDefault(extent.line() + at, List.of());
                            return new Row(
                                    lines.get(at),
                                    here.isEmpty() ? 0 : here.get(0).name(),
                                    here.stream()
                                            .map(origin -> Tag.statement(origin.id()))
                                            .distinct()
                                            .toList(),
                                    false);
                        })
                        .toList());
    }

    public String text() {
        return rows.stream().map(Row::text).collect(Collectors.joining("\n"));
    }

    public CodeText marking(Predicate<Row> marked) {
        return new CodeText(
                heading, Lists.map(rows, row -> new Row(row.text, row.statement, row.tags, marked.test(row))));
    }

    /** Marks the lines that are new. Where most are, marks would say nothing. */
    public CodeText changedFrom(CodeText before) {
        Set<String> old = before.rows.stream().map(row -> row.text.strip()).collect(Collectors.toSet());
        CodeText marked = marking(row -> !row.tags.isEmpty() && !old.contains(row.text.strip()));
        return 2 * marked.rows.stream().filter(Row::marked).count() > rows.size() ? this : marked;
    }

    public CodeText wrapped(int letters) {
        return new CodeText(
                heading,
                rows.stream()
                        .flatMap(row -> lines(row.text, letters, row.text.replaceFirst("\\S.*", "") + HANGING).stream()
                                .map(row::saying))
                        .toList());
    }

    /** At most this many rows, among them the first that is marked. */
    public CodeText window(int most) {
        if (rows.size() <= most) {
            return this;
        }
        int marked = IntStream.range(0, rows.size())
                .filter(at -> rows.get(at).marked)
                .findFirst()
                .orElse(0);
        int from = Math.max(0, Math.min(marked - most / 2, rows.size() - most));
        List<Row> shown = new ArrayList<>(rows.subList(from, from + most));
        if (from > 0) {
            shown.set(0, Row.plain("..."));
        }
        if (from + most < rows.size()) {
            shown.set(most - 1, Row.plain("..."));
        }
        return new CodeText(heading, shown);
    }

    /** The pieces of a line of code, each of which ends after an operator or a space. */
    public static List<String> unbreakable(String code) {
        return List.of(BREAK.split(code));
    }

    static List<String> lines(String code, int letters, String indent) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String piece : pieces(code, letters - indent.length())) {
            if (!line.isBlank() && line.length() + piece.stripTrailing().length() > letters) {
                lines.add(line.stripTrailing());
                line = indent;
            }
            line += piece;
        }
        lines.add(line);
        return lines;
    }

    /** What stands in brackets stays together, where a line can hold it with a name before it. */
    private static List<String> pieces(String code, int letters) {
        BitSet inside = new BitSet();
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < code.length(); at++) {
            if ("([".indexOf(code.charAt(at)) >= 0) {
                open.push(at);
            } else if (")]".indexOf(code.charAt(at)) >= 0 && !open.isEmpty()) {
                int from = open.pop();
                if (at - from < 0.7 * letters) {
                    inside.set(from + 1, at + 1);
                }
            }
        }
        List<String> pieces = new ArrayList<>();
        int start = 0;
        int end = 0;
        for (String piece : unbreakable(code)) {
            end += piece.length();
            if (!inside.get(end)) {
                pieces.addAll(
                        end - start > letters
                                ? unbreakable(code.substring(start, end))
                                : List.of(code.substring(start, end)));
                start = end;
            }
        }
        return pieces;
    }
}
