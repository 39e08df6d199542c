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
import loopkin.ir.Variable;
import loopkin.language.SourceLoop;

/**
 * The text of one counted loop, cut into its head and the stretches that its statements are written in.
 *
 * @param remarks the comments in its head, and between that and its opening brace
 * @param preamble declarations at the start of the body that do nothing by themselves
 * @param items by the id of each statement directly in the loop. Several may share one, as those of an inlined call do.
 */
record LoopText(
        Stmt.Loop loop, Span extent, SourceCode head, List<String> remarks, Item preamble, Map<Integer, Item> items) {
    /** A statement with the comments above and beside it, as offsets in the text. */
    record Item(int start, int end) {}

    private static final Pattern FORTRAN_END =
            Pattern.compile("(?i)(?:^|(?<=[\\n;]))[ \\t\\d]*(?:end *do\\b|continue\\b)[ \\t\\w]*\\z");

    private static final Pattern SEMICOLON = Pattern.compile("[ \\t]*+;");

    /** A loop that is written anew loses its name, since a copy could not have the same. */
    private static final Pattern FORTRAN_NAME = Pattern.compile("\\b\\w++ *+: *+$");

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
        // In a few typed lines, a semicolon only parts statements, and so is outside the loop.
        Matcher semicolon =
                SEMICOLON.matcher(code.bare()).region(to, code.bare().length());
        to = !closed && syntax.hasBraces() && !code.bare().startsWith(";", to - 1) && semicolon.lookingAt()
                ? semicolon.end()
                : to;
        int last = Math.max(to, found.extent().end());
        if (!isBalanced(code.bare().substring(from, to))
                || (syntax.hasBraces()
                        && steps(
                                code.bare().substring(from, to),
                                Variable.withoutNumber(loop.range().index())))) {
            throw new Unwritable();
        }
        if (!closed && code.bare().substring(to, code.lineEnd(to)).isBlank()) {
            to = code.lineEnd(to);
            last = to;
        }
        List<Integer> starts = new ArrayList<>();
        for (Stmt statement : loop.body()) {
            int at = statement.origin().span().start();
            starts.add(at >= from && at < to ? startOfItem(code, from, at) : -1);
        }
        int top = starts.stream().filter(at -> at >= 0).min(Integer::compare).orElse(from);
        starts.replaceAll(start -> withDeclarations(code, syntax, top, start));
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
        Matcher name = FORTRAN_NAME.matcher(code.bare()).region(code.lineStart(head.start()), head.start());
        int start = syntax == Syntax.FORTRAN && name.find() ? name.start() : head.start();
        return new LoopText(
                loop,
                new Span(start, last, head.line(), head.column() - head.start() + start),
                code.part(head.start(), headEnd),
                code.comments(head.start(), from),
                new Item(from, first),
                items);
    }

    /** As the head has it. The program tells it from an index of that name and another type by a number. */
    String spelledIndex() {
        String index = loop.range().index();
        return head.bare().contains(index) ? index : Variable.withoutNumber(index);
    }

    /** What follows one index of a head with several is not. */
    private static boolean isBalanced(String body) {
        return body.chars().filter(one -> one == '(').count()
                == body.chars().filter(one -> one == ')').count();
    }

    /** Whether a body moves its own index on, which a new head would do again. */
    private static boolean steps(String body, String index) {
        String name = "(?<![\\w$.>])" + Pattern.quote(index) + "(?![\\w$])";
        return Pattern.compile(name + "\\s*+(?:\\+\\+|--|[-+]?=(?!=))|(?:\\+\\+|--)\\s*+" + name)
                .matcher(body)
                .find();
    }

    /** A declaration with no value goes with the statement after it, which is the first that can use it. */
    private static int withDeclarations(SourceCode code, Syntax syntax, int top, int start) {
        String above = code.bare().substring(0, Math.max(0, start)).stripTrailing();
        int earlier = above.endsWith(";") && above.length() > top ? startOfItem(code, top, above.length() - 1) : top;
        return earlier > top && syntax.isDeclarations(code.bare().substring(earlier, start))
                ? withDeclarations(code, syntax, top, earlier)
                : start;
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
