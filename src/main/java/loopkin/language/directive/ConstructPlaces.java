package loopkin.language.directive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.SyntaxTree;

/** Finds the statements at which each construct of a text begins and ends. */
public final class ConstructPlaces {
    /** A construct that governs nothing, as a barrier does, begins and at once ends. */
    public record Edge(Construct construct, boolean begins) {}

    private record Sibling(Phrase phrase, List<Phrase> block) {}

    private record Container(Span extent, Phrase last) {}

    private static final Pattern C_PROSE = Pattern.compile(
            "(?ms)/\\*.*?\\*/|//[^\\n]*+|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'|^[ \\t]*+#(?:[^\\n\\\\]|\\\\\\r?.)*+");
    private static final Pattern FORTRAN_PROSE =
            Pattern.compile("(?m)'[^'\\n]*+'|\"[^\"\\n]*+\"|!.*+|^(?:[cC](?![\\w(=]| *=)|[*#]).*+|&");
    private static final Pattern CLOSER =
            Pattern.compile("(?i)}|\\b(?:else|elseif|end|enddo|endif|contains)\\b|\\d +continue\\b");
    private static final Pattern CONDITIONAL_LINE =
            Pattern.compile("(?im)^(?:[ \\t]*+!|[c*])\\$[ \\t]++(?!use\\b|include\\b)\\S");
    private static final Pattern PRANGE = Pattern.compile("(?s).*\\bprange\\s*\\(.*");
    private static final Pattern CONCURRENT = Pattern.compile("(?i)do[\\s\\d,]*concurrent\\s*(?=\\()");
    private static final Map<String, String> LOCALITY =
            Map.of("local", "private", "local_init", "firstprivate", "reduce", "reduction");

    private final SyntaxTree tree;
    private final boolean fortran;
    private final String code;
    private final NavigableMap<Integer, Sibling> statements = new TreeMap<>();
    private final List<Container> containers = new ArrayList<>();
    private final List<Construct> constructs = new ArrayList<>();

    private final IdentityHashMap<Phrase, List<Edge>> before = new IdentityHashMap<>();
    private final IdentityHashMap<Phrase, List<Edge>> after = new IdentityHashMap<>();

    public ConstructPlaces(SyntaxTree tree) {
        this.tree = tree;
        fortran = tree.dialect() == Dialect.FORTRAN;
        code = (fortran ? FORTRAN_PROSE : C_PROSE)
                .matcher(tree.text())
                .replaceAll(prose -> " ".repeat(prose.group().length()));
        index(tree.body());
        List<OmpDirective> directives = tree.directives().stream()
                .flatMap(written -> OmpDirective.parse(written.span(), written.text()).stream())
                .filter(directive -> !directive.name().matches("(?:end )?(?:declare|requires)"))
                .sorted(Comparator.comparingInt(directive -> directive.span().start()))
                .toList();
        for (int at = 0; at < directives.size(); at++) {
            if (!directives.get(at).is("end") && !directives.get(at).isStandalone()) {
                govern(directives.get(at), directives.subList(at + 1, directives.size()));
            }
        }
        directives.stream().filter(OmpDirective::isStandalone).forEach(this::standAlone);
        statements.values().forEach(statement -> head(statement.phrase()));
        Comparator<Edge> byStart =
                Comparator.comparingInt(edge -> edge.construct().extent().start());
        Comparator<Edge> byEnd =
                Comparator.comparingInt(edge -> edge.construct().extent().end());
        constructs.sort(Comparator.comparingInt(construct -> construct.extent().start()));
        before.values().forEach(edges -> edges.sort(byStart));
        after.values().forEach(edges -> edges.sort(byEnd.thenComparing(byStart.reversed())));
    }

    /** In source order. */
    public List<Construct> constructs() {
        return constructs;
    }

    public List<Edge> before(Phrase phrase) {
        return before.getOrDefault(phrase, List.of());
    }

    public List<Edge> after(Phrase phrase) {
        return after.getOrDefault(phrase, List.of());
    }

    /** A stretch of the text, with its comments and strings blanked. */
    public String code(Span span) {
        return span.in(code);
    }

    /** Whether it holds a line that only an OpenMP compiler reads, such as Fortran's {@code !$ id = 1}. */
    public boolean hasConditionalLine(Construct construct) {
        return fortran
                && CONDITIONAL_LINE
                        .matcher(tree.text())
                        .region(construct.extent().start(), construct.extent().end())
                        .find();
    }

    private void index(List<Phrase> block) {
        for (Phrase phrase : block) {
            if (!(phrase instanceof Phrase.Label)) {
                statements.putIfAbsent(phrase.span().start(), new Sibling(phrase, block));
            }
            List<Phrase> inside = phrase instanceof Phrase.Tested loop ? loop.inside() : phrase.body();
            if (phrase.isLoop() && !inside.isEmpty()) {
                containers.add(new Container(tree.extent(phrase), inside.get(inside.size() - 1)));
            }
            (phrase instanceof Phrase.If branch ? List.of(branch.whenTrue(), branch.whenFalse()) : List.of(inside))
                    .forEach(this::index);
        }
    }

    /** The statement that comes straight after a directive, in the same block. */
    private Optional<Sibling> following(OmpDirective directive) {
        return Optional.ofNullable(statements.ceilingEntry(directive.span().end()))
                .filter(next -> closers(directive.span().end(), next.getKey()) == 0)
                .map(Map.Entry::getValue)
                .filter(next -> !(next.phrase() instanceof Phrase.Function));
    }

    private long closers(int from, int to) {
        return CLOSER.matcher(code).region(from, Math.max(from, to)).results().count();
    }

    private int end(Phrase phrase) {
        Span span = phrase.span();
        if (phrase instanceof Phrase.Block && code.startsWith("{", span.start())) {
            return Math.max(span.end(), OmpDirective.closer(code, span.start()));
        }
        return phrase.body().stream()
                .mapToInt(this::end)
                .reduce(tree.extent(phrase).end(), Math::max);
    }

    private void govern(OmpDirective directive, List<OmpDirective> later) {
        Optional<Sibling> next = following(directive);
        if (next.isEmpty()) {
            constructs.add(new Construct(directive, directive.span(), Optional.empty(), Optional.empty()));
            return;
        }
        Phrase first = next.get().phrase();
        boolean single = !fortran || directive.takesLoop() || (directive.is("atomic") && !directive.has("capture"));
        Optional<OmpDirective> closing = !fortran
                ? Optional.empty()
                : single ? closingAfter(directive, first, later) : closing(directive, later);
        int limit = closing.map(end -> end.span().start()).orElse(0);
        Predicate<Phrase> inside = phrase ->
                phrase.span().start() >= first.span().start() && phrase.span().start() < limit;
        List<Phrase> members = single
                ? List.of(first)
                : next.get().block().stream().filter(inside).toList();
        Optional<OmpDirective> own = closing.filter(end -> end.name().equals("end " + directive.name()));
        List<OmpClause> clauses = new ArrayList<>(directive.clauses());
        own.ifPresent(end -> end.clauses().stream()
                .filter(clause -> !clauses.contains(clause))
                .forEach(clauses::add));
        int end = own.map(found -> found.span().end())
                .or(() -> closing.map(found -> found.span().start() - 1))
                .orElseGet(() -> end(first));
        Construct construct = new Construct(
                directive.with(clauses),
                directive.span().to(end),
                own,
                Optional.of(first.span()).filter(head -> directive.takesLoop() && first.isLoop()));
        constructs.add(construct);
        if (!members.isEmpty()) {
            Phrase last = members.get(members.size() - 1);
            place(construct, before, first, after, last);
            containers.add(new Container(construct.extent(), last));
        }
    }

    /** The closing directive of a loop may be left out, so only one straight after that loop is its own. */
    private Optional<OmpDirective> closingAfter(OmpDirective directive, Phrase statement, List<OmpDirective> later) {
        int end = end(statement);
        return later.stream()
                .filter(other -> other.span().start() >= end)
                .takeWhile(other -> other.is("end")
                        && code.substring(end, other.span().start()).isBlank())
                .filter(other -> other.name().equals("end " + directive.name()))
                .findFirst();
    }

    private static Optional<OmpDirective> closing(OmpDirective directive, List<OmpDirective> later) {
        boolean section = directive.name().equals("section");
        int depth = 0;
        for (OmpDirective other : later) {
            boolean closes = section
                    ? other.is("end") && other.is("sections")
                    : other.name().equals("end " + directive.name());
            if (depth == 0 && (closes || (section && other.name().equals("section")))) {
                return Optional.of(other);
            }
            depth +=
                    closes ? -1 : (section ? other.is("sections") : other.name().equals(directive.name())) ? 1 : 0;
        }
        return Optional.empty();
    }

    private void standAlone(OmpDirective directive) {
        Span span = directive.span();
        Construct construct = new Construct(directive, span, Optional.empty(), Optional.empty());
        constructs.add(construct);
        Optional<Container> around = containers.stream()
                .filter(container -> container.extent().contains(span))
                .max(Comparator.comparingInt(container -> container.extent().start()));
        Optional<Phrase> next = following(directive)
                .map(Sibling::phrase)
                .filter(phrase -> around.map(container -> container.extent().contains(phrase.span()))
                        .orElse(true));
        if (next.isPresent()) {
            place(construct, before, next.get(), before, next.get());
        } else if (around.isPresent()) {
            Phrase last = around.get().last();
            long closers = closers(span.end(), around.get().extent().end());
            String above = code.substring(Math.min(last.span().start(), span.start()), span.start());
            boolean inBlock = last instanceof Phrase.Block
                    && above.replace("{", "").length() < above.replace("}", "").length();
            if (!inBlock && closers <= 1) {
                place(construct, after, last, after, last);
            } else if (closers == 1 && !last.body().isEmpty()) {
                Phrase inner = last.body().get(last.body().size() - 1);
                place(construct, after, inner, after, inner);
            }
        }
    }

    private void head(Phrase phrase) {
        if (!(phrase instanceof Phrase.Counted)) {
            return;
        }
        Span span = phrase.span();
        Matcher concurrent = CONCURRENT.matcher(code).region(span.start(), span.end());
        OmpDirective directive;
        if (tree.dialect() == Dialect.PYTHON && PRANGE.matcher(tree.typed(span)).matches()) {
            directive = new OmpDirective(span, OmpDirective.PRANGE, List.of());
        } else if (fortran && concurrent.find()) {
            long counters = Phrase.all(List.of(phrase)).stream()
                    .filter(inner -> inner.isLoop() && span.contains(inner.span()))
                    .count();
            List<OmpClause> clauses = new ArrayList<>(List.of(new OmpClause("collapse", Long.toString(counters))));
            int from = Math.max(concurrent.end(), OmpDirective.closer(code, concurrent.end()));
            int to = Optional.ofNullable(statements.ceilingKey(Math.max(from, span.end())))
                    .orElse(from);
            OmpDirective.clauses(code.substring(from, to)).stream()
                    .takeWhile(clause -> clause.name().matches("local|local_init|reduce|shared|default"))
                    .forEach(clause -> clauses.add(
                            new OmpClause(LOCALITY.getOrDefault(clause.name(), clause.name()), clause.argument())));
            directive = new OmpDirective(span, OmpDirective.CONCURRENT, clauses);
        } else {
            return;
        }
        Construct construct = new Construct(directive, tree.extent(phrase), Optional.empty(), Optional.of(span));
        constructs.add(construct);
        place(construct, before, phrase, after, phrase);
    }

    private void place(
            Construct construct,
            Map<Phrase, List<Edge>> begins,
            Phrase first,
            Map<Phrase, List<Edge>> ends,
            Phrase last) {

        begins.computeIfAbsent(first, phrase -> new ArrayList<>()).add(new Edge(construct, true));
        ends.computeIfAbsent(last, phrase -> new ArrayList<>()).add(new Edge(construct, false));
    }
}
