package loopkin.document.source;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import loopkin.language.syntax.Highlighter;

/**
 * A text, and the same text with its comments, directives and strings blanked out, in which code can be searched for.
 */
record SourceCode(String text, String bare) {
    private static final String TYPE_WORD =
            "unsigned|signed|short|long|int|char|byte|float|double|auto|var|real|\\w+_(?:t|T|TYPE)|\\w*size_type";

    static SourceCode of(String text) {
        char[] bare = text.toCharArray();
        for (Highlighter.Token token : Highlighter.tokens(text)) {
            if (Set.of(Highlighter.Kind.COMMENT, Highlighter.Kind.DIRECTIVE, Highlighter.Kind.STRING)
                    .contains(token.kind())) {
                IntStream.range(token.span().start(), token.span().end())
                        .filter(at -> bare[at] != '\n')
                        .forEach(at -> bare[at] = ' ');
            }
        }
        return new SourceCode(text, new String(bare));
    }

    SourceCode part(int from, int to) {
        return new SourceCode(text.substring(from, to), bare.substring(from, to));
    }

    String newline() {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    /** The blanks at the start of a line, with a label as blanks too. */
    String indent(int at) {
        String line = text.substring(lineStart(at), lineEnd(at));
        return line.substring(
                        0, line.length() - line.replaceFirst("^[ \\t\\d]*", "").length())
                .replaceAll("\\d", " ");
    }

    /** By where each ends, the types in the declarations of a scalar of C or Java; empty for one that is inferred. */
    NavigableMap<Integer, String> declaredTypes(String name) {
        NavigableMap<Integer, String> types = new TreeMap<>(Map.of(0, ""));
        Pattern.compile("\\b((?:(?:" + TYPE_WORD + ")\\s++)++)(?:\\w++\\s*+(?:=[^,;()]*+)?,\\s*+)*"
                        + Pattern.quote(name) + "\\s*+[=,;){]")
                .matcher(bare)
                .results()
                .forEach(declaration -> types.put(
                        declaration.end(),
                        declaration
                                .group(1)
                                .replaceAll("\\s+", " ")
                                .replaceFirst("\\w*size_type", "size_t")
                                .replaceFirst("^(?:auto|var) $", "")
                                .strip()));
        return types;
    }

    /** The comments that start in a stretch of the text. */
    List<String> comments(int from, int to) {
        if (text.regionMatches(from, bare, from, to - from)) {
            return List.of();
        }
        return Highlighter.tokens(text).stream()
                .filter(token -> token.kind() == Highlighter.Kind.COMMENT)
                .map(Highlighter.Token::span)
                .filter(comment -> from <= comment.start() && comment.start() < to)
                .map(comment -> comment.in(text).strip())
                // Line numbers and labels are coloured as comments too.
                .filter(comment -> comment.matches("(?s)[/#!].*"))
                .toList();
    }

    /** With blanks for the sequence numbers past column 72, which would be code in any other column. */
    SourceCode withoutCardNumbers() {
        return new SourceCode(
                Highlighter.CARD_NUMBER
                        .matcher(text)
                        .replaceAll(number ->
                                bare.substring(number.start(), number.end()).isBlank()
                                        ? " ".repeat(number.group().length())
                                        : "$0"),
                bare);
    }

    /** Replaces what a pattern matches in the code. */
    SourceCode replace(Pattern pattern, Function<MatchResult, String> replacement) {
        StringBuilder newText = new StringBuilder();
        StringBuilder newBare = new StringBuilder();
        int done = 0;
        for (MatchResult match : pattern.matcher(bare).results().toList()) {
            String fresh = replacement.apply(match);
            newText.append(text, done, match.start()).append(fresh);
            newBare.append(bare, done, match.start()).append(fresh);
            done = match.end();
        }
        return new SourceCode(newText + text.substring(done), newBare + bare.substring(done));
    }
}
