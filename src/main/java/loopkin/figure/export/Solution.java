package loopkin.figure.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.check.Variant;
import loopkin.document.Composition;
import loopkin.document.ExportSettings;
import loopkin.figure.hierarchy.PairLayout;
import loopkin.figure.listing.CodeText;
import loopkin.figure.listing.RunTables;
import loopkin.figure.slides.Conclusions;
import loopkin.figure.view.FigureView;
import loopkin.figure.view.HierarchyFit;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.Outlook;
import loopkin.method.order.Order;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Stage;
import loopkin.method.rewrite.Temporary;
import loopkin.wording.BoardWords;
import loopkin.wording.CheckWords;
import loopkin.wording.MethodWords;
import loopkin.wording.MoveReasons;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;

/** The whole worked solution, as a LaTeX document. It goes on from the user's own moves to a standard form. */
public final class Solution {
    /** Its name for {@code --view} and in documents. */
    public static final String VIEW = "solution";

    private static final int MOST_ORDERS = 8;
    private static final int MOST_PAIRS = 9;
    private static final int MOST_DEPENDENCES = 500;
    /** Two lines of the page. */
    private static final int RUN_LETTERS = 210;

    private final ExportSettings settings;
    private final Words words;
    private final MethodWords method;
    private final Article article;

    private Solution(ExportSettings settings, Words words) {
        this.settings = Article.pictures(settings);
        this.words = words;
        this.method = new MethodWords(words);
        this.article = new Article(words.say("figure.solution.title"), settings, words);
    }

    static Edition.Written of(Derivation derivation, ExportSettings settings, Words words) {
        return new Solution(settings, words).write(derivation);
    }

    private Edition.Written write(Derivation start) {
        Analysis analysis = start.analysis();
        article.section(words.say("figure.solution.loop"));
        article.listing(CodeText.source(analysis, words));
        Conclusions.premises(analysis, words).forEach(article::paragraph);
        article.paragraph(Conclusions.verdict(analysis, words));
        List<String> levels = Conclusions.levels(analysis, words);
        if (!levels.isEmpty()) {
            article.list("itemize", levels);
        }
        List<String> findings = IntStream.range(0, analysis.loops().size())
                .boxed()
                .flatMap(loop -> analysis.steps(loop).stream())
                .flatMap(step -> step.findings().stream())
                .map(method::of)
                .toList();
        if (!findings.isEmpty()) {
            article.section(words.say("figure.solution.techniques"));
            article.list("enumerate", findings);
        }
        Derivation derivation = start;
        if (start.workedPieces().size() < analysis.pieces().size()) {
            article.paragraph(words.say("figure.solution.one-loop"));
        }
        for (int piece : start.workedPieces()) {
            derivation = HierarchyFit.withSlice(derivation.focusOn(piece), settings, words);
            derivation = derivation.with(derivation.board().orElseThrow().solved());
            piece(derivation, derivation.board().orElseThrow());
        }
        stages(derivation);
        article.section(FigureView.RUN.title(words));
        article.paragraph(new CheckWords(words).of(Variant.DERIVED.checkLightly(derivation), Optional.empty()));
        if (derivation.board().isPresent()) {
            RunTables.shortened(derivation.focusOn(start.focus()), RUN_LETTERS, words)
                    .forEach(article::add);
        }
        return article.written();
    }

    /** Those that change the program. */
    private void stages(Derivation derivation) {
        article.section(words.say("figure.solution.stages"));
        String before = "";
        Stage last = Stage.CLOSED;
        for (Stage stage : Stage.SEQUENCE) {
            CodeText program = CodeText.of(
                    "", words.code().arrayProgram(derivation.program(stage).body()));
            if (!program.text().equals(before)) {
                article.subsection(words.say("figure.solution.stage", stage.number(), method.of(stage)));
                article.paragraph(words.sayOf("figure.step.stage", stage));
                article.listing(program);
                method.caveat(derivation, stage).ifPresent(article::paragraph);
                last = stage;
            }
            before = program.text();
        }
        if (last != Stage.OPTIMIZED) {
            article.paragraph(words.say("figure.solution.unchanged"));
        }
    }

    private void piece(Derivation derivation, Board board) {
        boolean alone = derivation.analysis().pieces().size() == 1;
        Consumer<String> section = alone ? article::section : article::subsection;
        if (!alone) {
            ClosedBody body = board.piece().body();
            String level = body.levels().get(0).counted()
                    ? words.say("figure.solution.level-of", body.range().index())
                    : words.say(
                            "figure.solution.level-at",
                            body.loop().origin().span().line());
            String name = words.say("figure.solution.of-piece", level, derivation.focus() + 1);
            article.section(method.underItsTests(
                    name, board.piece(), derivation.analysis().plan()));
        }
        section.accept(words.say("figure.solution.body"));
        body(board.piece().body());
        section.accept(words.say("figure.solution.dependences"));
        dependences(board.piece());
        section.accept(words.say("figure.solution.initial"));
        article.figure(FigureView.HIERARCHY.draw(derivation.with(board.after(0)), settings, words));
        board.hierarchy().hidden().stream()
                .limit(MOST_ORDERS)
                .map(method.on(board)::hidden)
                .forEach(article::paragraph);
        if (board.moves().isEmpty()) {
            article.paragraph(words.say("figure.solution.no-moves"));
        } else {
            section.accept(words.say("figure.solution.moves"));
            BoardWords on = method.on(board);
            article.list(
                    "enumerate",
                    Lists.map(
                            board.moves(),
                            move -> words.say("figure.solution.move", on.of(move), new MoveReasons(on).of(move))));
            article.figure(FigureView.HIERARCHY.draw(derivation, settings, words));
        }
        article.paragraph(method.on(board).status());
        if (board.outlook().family().orders(2).size() > 1) {
            section.accept(words.say("figure.solution.orders"));
            orders(board);
        }
        board.piece().precedence().knots().forEach(knot -> article.paragraph(method.knot(board.piece(), knot)));
        if (board.outlook().triples().isEmpty()) {
            article.paragraph(words.say("figure.solution.no-triples"));
        } else {
            section.accept(words.say("figure.solution.triples"));
            triples(derivation, board);
        }
    }

    private void body(ClosedBody body) {
        article.table(
                List.of(20, -110, 26),
                words.each("figure.solution.number", "figure.solution.statement", "figure.solution.guard"),
                Lists.map(
                        body.statements(),
                        s -> List.of(MethodWords.name(s.name()), words.code().of(s), method.of(body, s.guard()))));
    }

    private void dependences(Piece piece) {
        if (piece.dependences().all().isEmpty()) {
            article.paragraph(words.say("figure.solution.no-dependences"));
            return;
        }
        int count = piece.dependences().all().size();
        if (count > MOST_DEPENDENCES) {
            article.paragraph(words.say("figure.solution.first-dependences", count, MOST_DEPENDENCES));
        }
        article.table(
                List.of(12, -24, -24, -16, -15, 53),
                words.each(
                        "figure.solution.kind",
                        "figure.solution.from",
                        "figure.solution.to",
                        "figure.solution.direction",
                        "figure.solution.distance",
                        "figure.solution.why"),
                piece.dependences().all().stream()
                        .limit(MOST_DEPENDENCES)
                        .map(d -> method.cells(piece.body(), d, ""))
                        .toList());
    }

    private void orders(Board board) {
        Outlook outlook = board.outlook();
        Piece piece = board.piece();
        List<Order> orders = outlook.family().orders(MOST_ORDERS + 1);
        article.paragraph(words.say(
                orders.size() > MOST_ORDERS ? "figure.solution.large-family" : "figure.solution.family",
                StatementNames.in(piece).of(outlook.family())));
        article.table(
                List.of(-60, 100),
                words.each("figure.solution.order", "figure.solution.recognition"),
                method.orders(piece, outlook.order(), orders, MOST_ORDERS, "figure.solution.chosen"));
    }

    private void triples(Derivation derivation, Board board) {
        List<List<String>> rows = new ArrayList<>();
        for (Temporary temporary :
                derivation.temporaries(board.piece(), board.outlook().triples())) {
            Stream<String> triples = temporary.triples().stream().map(new StatementNames(temporary.body())::of);
            rows.add(List.of(triples.collect(Collectors.joining(" ")), PairLayout.copy(temporary, words)));
        }

        article.table(List.of(-50, -110), words.each("figure.solution.triple", "figure.solution.copy"), rows);
        if (!board.outlook().least()) {
            article.paragraph(words.say("method.not-least"));
        }
        if (board.rules().inversions(board.arrangement()).isEmpty()) {
            return;
        }
        List<String> pairs = FigureView.PAIRS.panels(derivation);
        if (pairs.size() > MOST_PAIRS) {
            article.paragraph(words.say("figure.solution.first-pair", pairs.size()));
        }
        article.figure(FigureView.PAIRS.draw(
                derivation,
                pairs.size() > MOST_PAIRS ? settings.with(Composition.PLAIN.withPanel(pairs.get(0))) : settings,
                words));
    }
}
