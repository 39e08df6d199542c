package loopkin.document.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.SourceLoop;

/**
 * The text of one counted loop, cut into its head and the stretches that its statements are written in.
 *
 * @param preamble declarations at the start of the body that do nothing by themselves
 * @param items by the id of each statement directly in the loop. Several may share one, as those of an inlined call do.
 */
record LoopText(Stmt.Loop loop, Span extent, SourceCode head, Item preamble, Map<Integer, Item> items) {
    /** A statement with the comments above and beside it, as offsets in the text. */
    record Item(int start, int end) {}

    private static final Pattern FORTRAN_END =
            Pattern.compile("(?i)(?:^|(?<=[\\n;]))[ \\t\\d]*(?:end *do\\b|continue\\b)[ \\t\\w]*\\z");

    static LoopText of(SourceCode code, Stmt.Loop loop, SourceLoop found, Syntax syntax) throws Unwritable {
        int headEnd = found.head().end();
        int from = headEnd;
        int to = found.extent().end();
        int opening = from
                + code.bare().substring(from, to).length()
                - code.bare().substring(from, to).stripLeading().length();
        Matcher end = FORTRAN_END.matcher(code.bare()).region(from, to);
        boolean closed = true;
        if (syntax.hasBraces() && code.bare().startsWith("{", opening)) {
            from = opening + 1;
            to--;
        } else if (syntax == Syntax.FORTRAN && end.find()) {
            to = end.start();
        } else {
            from = code.bare().startsWith(":", opening) ? opening + 1 : from;
            closed = false;
        }
        int last = found.extent().end();
        if (!closed && code.bare().substring(to, code.lineEnd(to)).isBlank()) {
            to = code.lineEnd(to);
            last = to;
        }
        List<Integer> starts = new ArrayList<>();
        for (Stmt statement : loop.body()) {
            int at = statement.origin().span().start();
            starts.add(at >= from && at < to ? startOfItem(code, from, at) : -1);
        }
        TreeSet<Integer> cuts = starts.stream().filter(at -> at >= 0).collect(Collectors.toCollection(TreeSet::new));
        int first = cuts.isEmpty()
                        || code.bare().substring(from, cuts.first()).isBlank()
                        || !syntax.isDeclarations(code.bare().substring(from, cuts.first()))
                ? from
                : cuts.first();
        cuts.pollFirst();
        cuts.add(first);
        cuts.add(to);
        Map<Integer, Item> items = new HashMap<>();
        for (int at = 0; at < starts.size(); at++) {
            if (found.head().contains(loop.body().get(at).origin().span())) {
                continue;
            }
            // A statement from elsewhere, such as the body of a function, goes with the next one that is written here.
            int own = starts.stream()
                    .skip(at)
                    .filter(start -> start >= 0)
                    .findFirst()
                    .orElse(to - 1);
            Integer start = cuts.floor(own);
            if (start == null || start == to) {
                throw new Unwritable();
            }
            items.put(loop.body().get(at).origin().id(), new Item(start, Objects.requireNonNull(cuts.higher(start))));
        }
        Span head = found.head();
        return new LoopText(loop, head.to(last), code.part(head.start(), headEnd), new Item(from, first), items);
    }

    /** Goes back over the words before a statement, such as its type, and over the comments above it. */
    private static int startOfItem(SourceCode code, int from, int statement) {
        int at = statement;
        while (at > from && ";{}\n".indexOf(code.bare().charAt(at - 1)) < 0) {
            at--;
        }
        while (at > from
                && code.bare().charAt(at - 1) == '\n'
                && code.lineStart(at - 1) >= from
                && code.bare().substring(code.lineStart(at - 1), at).isBlank()) {
            at = code.lineStart(at - 1);
        }
        return at;
    }
}
