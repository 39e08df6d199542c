package loopkin.language.syntax;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The text with plain characters and without its comments, and the way back to each place in the text as typed. */
final class Source {
    private static final int TAB = 8;

    /** What a paste from a terminal brings along. */
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]*m");

    private static final Map<String, String> LOOK_ALIKES = Map.ofEntries(
            Map.entry("‐‑‒–—―−", "-"),
            Map.entry("×∗·⋅•∙", "*"),
            Map.entry("÷∕⁄", "/"),
            Map.entry("≤⩽≦", "<="),
            Map.entry("≥⩾≧", ">="),
            Map.entry("≠", "!="),
            Map.entry("≔", ":="),
            Map.entry("⟵⇐", "←"),
            Map.entry("∧", "&&"),
            Map.entry("∨", "||"),
            Map.entry("∈", " in "),
            Map.entry("【〔", "["),
            Map.entry("】〕", "]"),
            Map.entry("、", ","),
            Map.entry("。", "."),
            Map.entry("⋯", "..."),
            Map.entry("“”", "\""),
            Map.entry("‘’", "'"),
            Map.entry("²", "**2"),
            Map.entry("³", "**3"),
            Map.entry("\u3000", "  "),
            Map.entry("\f\u000b", " "),
            Map.entry("\r\u0085\u2028\u2029", "\n"));

    /** The editor's colours and the reader ask for the same text in turn. */
    private static @Nullable Source last;

    private final String typed;
    private final StringBuilder plain;
    private final int[] offsets;
    private final int[] lineStarts;
    private final Margins margins;

    static synchronized Source of(String typed) {
        if (last == null || !last.typed.equals(typed)) {
            last = new Source(typed);
        }
        return last;
    }

    private Source(String typed) {
        this.typed = typed;
        plain = new StringBuilder(typed.length());
        IntStream.Builder places = IntStream.builder();
        IntStream.Builder lines = IntStream.builder().add(0);
        int lineStart = 0;
        BitSet colours = new BitSet();
        COLOUR_CODE.matcher(typed).results().forEach(code -> colours.set(code.start(), code.end()));
        for (int at = 0; at < typed.length(); at = next(at)) {
            int character = typed.codePointAt(at);
            if (character >= ' ' && character <= '~' && !colours.get(at)) {
                plain.append((char) character);
                places.add(at);
                continue;
            }
            String spelling =
                    character == '\t' ? " ".repeat(TAB - (plain.length() - lineStart) % TAB) : plain(character);
            if (typed.startsWith("\r\n", at) || colours.get(at)) {
                continue;
            }
            plain.append(spelling);
            for (int i = 0; i < spelling.length(); i++) {
                places.add(at);
            }
            if (spelling.equals("\n")) {
                lineStart = plain.length();
                lines.add(at + 1);
            }
        }
        offsets = places.build().toArray();
        lineStarts = lines.build().toArray();
        margins = new Margins(plain);
        margins.splits().forEach(this::closeUp);
    }

    /** Moves the second part of a word up to the first. Its characters keep their places in the text as typed. */
    private void closeUp(MatchResult split) {
        String rest = plain.substring(split.start(2), split.end(2));
        plain.replace(split.start(1), split.end(2), rest + " ".repeat(split.end(1) - split.start(1)));
        System.arraycopy(offsets, split.start(2), offsets, split.start(1), rest.length());
    }

    private int next(int at) {
        return at + Character.charCount(typed.codePointAt(at));
    }

    private static String plain(int character) {
        String itself = Character.toString(character);
        if (character == '\n') {
            return itself;
        }
        for (Map.Entry<String, String> alike : LOOK_ALIKES.entrySet()) {
            if (alike.getKey().contains(itself)) {
                return alike.getValue();
            }
        }
        int category = Character.getType(character);
        if (category == Character.FORMAT) {
            return "";
        }
        // Folding a raised or lowered character would join it to the name before it.
        boolean keeps = category == Character.OTHER_NUMBER
                || category == Character.MODIFIER_LETTER
                || category == Character.CONTROL
                || (character >= '⁰' && character <= '₎');
        String folded = Normalizer.normalize(itself, Normalizer.Form.NFKC);
        return keeps || folded.length() > 3 || Character.isSurrogate(folded.charAt(0)) ? "\ufffd" : folded;
    }

    /** What the lexer reads. Each of its characters is one code point. */
    String code() {
        return plain.toString();
    }

    /** The code from one token to another, with no comments and single blanks. */
    String code(Token first, Token last) {
        return plain.substring(first.getStartIndex(), last.getStopIndex() + 1).replaceAll("\\s+", " ");
    }

    List<Span> doubtfulComments() {
        return spans(margins.doubtfulComments());
    }

    List<Span> conditionalLines() {
        return spans(margins.conditionalLines());
    }

    List<SourceDirective> commentDirectives() {
        return margins.commentDirectives().stream()
                .map(lines -> new SourceDirective(
                        span(lines.get(0).start(), lines.get(lines.size() - 1).end()),
                        lines.stream()
                                .map(line -> line.group()
                                        .substring("!$omp".length())
                                        .replaceAll("!.*|&", "")
                                        .strip())
                                .collect(Collectors.joining(" ", "omp ", ""))))
                .toList();
    }

    Dialect dialect() {
        return margins.dialect();
    }

    List<Span> comments() {
        return spans(margins.comments());
    }

    private List<Span> spans(List<MatchResult> matches) {
        return matches.stream().map(match -> span(match.start(), match.end())).toList();
    }

    Optional<Span> unclosedComment() {
        return margins.comments().stream()
                .filter(match ->
                        match.group().startsWith("/*") && !match.group().endsWith("*/"))
                .map(match -> span(match.start(), match.start() + 2))
                .findFirst();
    }

    Span span(Token first, Token last) {
        return span(first.getStartIndex(), Math.max(first.getStopIndex(), last.getStopIndex()) + 1);
    }

    /** From the first of some tokens to the last. */
    Span span(List<? extends Token> tokens) {
        return span(tokens.get(0), tokens.get(tokens.size() - 1));
    }

    private Span span(int from, int to) {
        int start = offsets[from];
        int found = Arrays.binarySearch(lineStarts, start);
        int line = found >= 0 ? found : -found - 2;
        return new Span(start, next(offsets[to - 1]), line + 1, start - lineStarts[line] + 1);
    }

    String typed(Span span) {
        return span.in(typed);
    }
}
