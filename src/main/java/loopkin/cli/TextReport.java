package loopkin.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependences;
import loopkin.backend.Paper;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.LoopAnswer;
import loopkin.derivation.Study;
import loopkin.derivation.Survey;
import loopkin.document.source.LoopThreads;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Range;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Node;
import loopkin.method.order.Family;
import loopkin.method.order.Order;
import loopkin.method.order.Precedence;
import loopkin.method.order.Solver;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Fate;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Stage;
import loopkin.method.rewrite.Temporary;
import loopkin.wording.LoopWords;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** The output of {@code analyze} for people. */
final class TextReport {
    private static final int MOST_ORDERS = 6;

    private final Derivation derivation;
    private final Analysis analysis;
    private final Words words;
    private final MethodWords method;
    private final List<String> lines = new ArrayList<>();

    TextReport(Derivation derivation, Words words) {
        this.derivation = derivation;
        this.analysis = derivation.analysis();
        this.words = words;
        this.method = new MethodWords(words);
    }

    String write(String file) {
        List<LoopAnswer> answers = Survey.of(analysis);
        Parallelism verdict = Survey.verdict(
                answers, FileParts.whole(derivation).orElse(derivation).analysis());
        lines.add(file + ": "
                + (analysis.loops().isEmpty() && answers.isEmpty() ? words.say("cli.no-loop") : method.of(verdict)));
        if (answers.size() > 1) {
            section(
                    words.say("cli.report.loops"),
                    LoopList.lines(
                            analysis.threads(), answers, loop -> words.say("cli.report.line", loop.line()), words));
            FileParts.inFocus(derivation)
                    .ifPresent(loop -> lines.add("\n" + words.say("loops.in-focus", new LoopWords(words).name(loop))));
        }
        derivation.board().ifPresent(this::loop);
        section(
                words.say("cli.report.program"),
                Paper.of(derivation.program(Stage.OPTIMIZED).body())
                        .text()
                        .lines()
                        .toList());
        ViewReport.allText(derivation, words, this::section);
        return String.join("\n", lines) + "\n";
    }

    private void loop(Board focus) {
        int loop = analysis.loopOf(focus.piece());
        Analysed written = analysis.asWritten(loop);
        ClosedBody body = written.body();
        Map<Integer, Fate> fates = Fate.of(analysis.loops().get(loop));
        section(
                words.say("cli.report.closed-body"),
                statements(body, s -> method.of(fates.getOrDefault(s.origin().id(), Fate.PARALLEL))));
        List<String> dependences = words.firstLines(
                written.dependences().all(),
                Dependences.VERY_MANY,
                shown -> Columns.align(Lists.map(shown, d -> method.cells(body, d, "→ "))));
        section(
                words.say("cli.report.dependences"),
                dependences.isEmpty() ? List.of(words.say("cli.report.none")) : dependences);
        List<String> levels = new ArrayList<>();
        for (Level level : body.levels()) {
            boolean doall = written.isDoall(level);
            String key = (doall ? FileParts.overruns(analysis, level) : written.isInDoubt(level))
                    ? "threads.level-unknown"
                    : doall ? "cli.report.doall" : "cli.report.not-doall";
            levels.add(words.say(key, level.range().index()));
        }
        section(words.say("cli.report.levels"), levels);
        LoopThreads.of(Study.of(derivation))
                .ifPresent(threads -> section(words.say("threads.title"), threads(threads)));
        section(
                words.say("cli.report.techniques"),
                analysis.steps(loop).stream()
                        .flatMap(step -> step.findings().stream()
                                .map(found -> method.of(step.technique()) + ": " + method.of(found)))
                        .toList());
        List<Piece> pieces = analysis.loops().get(loop).all(Piece.class);
        for (Piece piece : pieces) {
            if (pieces.size() > 1 || !piece.body().readsAs(body)) {
                Range range = piece.body().range();
                String name = words.say(
                        "cli.report.piece",
                        pieces.indexOf(piece) + 1,
                        piece.level(),
                        range.index(),
                        Notation.of(range.first()),
                        Notation.of(range.last()));
                section(method.underItsTests(name, piece, analysis.plan()), statements(piece.body(), statement -> ""));
            }
            if (piece.equals(focus.piece())) {
                hierarchy(focus);
            }
            order(piece);
        }
    }

    private List<String> statements(ClosedBody body, Function<BodyStatement, String> remark) {
        return Columns.align(body.statements().stream()
                .map(s -> List.of(
                        MethodWords.name(s.name())
                                + (s.origin().label().isEmpty()
                                        ? ""
                                        : " (" + s.origin().label() + ")"),
                        s.text(),
                        method.of(body, s.guard()),
                        remark.apply(s)))
                .toList());
    }

    private void hierarchy(Board board) {
        Hierarchy hierarchy = board.hierarchy();
        List<String> rows = new ArrayList<>();
        for (List<Node> generation : hierarchy.generations(hierarchy.initial())) {
            rows.add(rows.size() + "  " + generation.stream().map(Node::label).collect(Collectors.joining(" ")));
        }
        hierarchy.hidden().stream()
                .limit(MOST_ORDERS)
                .map(method.on(board)::hidden)
                .forEach(rows::add);
        section(
                words.say(
                        "cli.report.hierarchy",
                        hierarchy.slice().iterations(),
                        hierarchy.count(Link.Kind.P),
                        hierarchy.count(Link.Kind.R),
                        hierarchy.count(Link.Kind.M),
                        hierarchy.count(Link.Kind.S)),
                rows);
        Board solved = board.solved();
        section(
                words.say("cli.report.moves"),
                solved.moves().stream().map(method.on(solved)::of).toList());
    }

    private void order(Piece piece) {
        StatementNames names = StatementNames.in(piece);
        Order chosen = derivation.order(piece);
        Family family = new Family(piece.precedence(), chosen);
        List<Order> orders = family.orders(MOST_ORDERS + 1);
        List<String> rows =
                new ArrayList<>(Columns.align(method.orders(piece, chosen, orders, MOST_ORDERS, "cli.report.chosen")));
        if (orders.size() > MOST_ORDERS) {
            rows.add("…");
        }
        for (Temporary temporary :
                derivation.temporaries(piece, piece.precedence().triples(chosen))) {
            rows.add(words.say(
                    "cli.report.temporary",
                    words.list(temporary.triples(), names::of),
                    Paper.of(List.of(temporary.statement())).text().replaceAll("\\n\\s*", " ")));
        }
        if (!piece.solution().least()) {
            rows.add(words.say("method.not-least"));
        }
        piece.precedence().knots().forEach(knot -> rows.add(method.knot(piece, knot)));
        Precedence closed = Precedence.ofClosedBody(piece.body(), piece.dependences());
        if (piece.obstacle().isEmpty()
                && closed.knots().isEmpty()
                && !piece.precedence().knots().isEmpty()) {
            rows.add(words.say(
                    "method.form.mask-in-knot",
                    names.of(Solver.solve(closed).order()),
                    names.of(piece.precedence().knots().get(0))));
        }
        if (!names.areNumbers()) {
            rows.add(words.say("levels.in-numbers", names.of(chosen), chosen));
        }
        section(words.say("cli.report.family", names.of(family)), rows);
    }

    private void section(String heading, List<String> body) {
        if (!body.isEmpty()) {
            lines.add("\n" + heading);
            body.forEach(line -> lines.add("  " + line));
        }
    }

    private List<String> threads(LoopThreads loop) {
        ThreadWords said = loop.said(words);
        List<String> rows = new ArrayList<>(List.of(said.label(loop.answer())));
        said.directive(loop.answer()).ifPresent(directive -> rows.add("  " + directive));
        said.sentences(loop.answer()).forEach(sentence -> rows.add("  " + sentence));
        loop.verdict().ifPresent(verdict -> {
            rows.add(said.label(verdict) + ": " + said.directive(verdict));
            said.sentences(verdict).forEach(sentence -> rows.add("  " + sentence));
        });
        return rows;
    }
}
