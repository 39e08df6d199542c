package loopkin.figure.slides;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.backend.Listing;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.listing.CodeText;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.view.FigureView;
import loopkin.method.hierarchy.Form;
import loopkin.method.rewrite.Stage;
import loopkin.teaching.guide.Explanation;
import loopkin.teaching.guide.Guide;
import loopkin.teaching.guide.GuideWords;
import loopkin.teaching.guide.Stop;
import loopkin.wording.BoardWords;
import loopkin.wording.MethodWords;
import loopkin.wording.MoveReasons;
import loopkin.wording.Words;

/**
 * One step of a view: what was done, why, its picture, and the code that it is about.
 *
 * @param moved the keys of the nodes that have moved, or of the lines that are new
 */
public record Frame(String title, String reason, Drawing picture, Set<String> moved, CodeText code) {
    /** Nodes and bonds, over all frames. */
    private static final int MOST_DRAWN = 5_000;

    /** The start and then each move; for a program each stage, and for an iteration space each transformation. The pictures have one size. */
    static List<Frame> all(FigureView view, Derivation derivation, ExportSettings settings, Words words) {
        Board board = derivation.board().orElseThrow();
        List<Drawing> pictures = Drawing.sameSize(view.frames(derivation, settings, words));
        if (view.showsTransformations(derivation)) {
            return transformations(derivation, pictures, words);
        }
        CodeText body = CodeText.body(board.piece().body(), words);
        return IntStream.range(0, pictures.size())
                .mapToObj(step -> view == FigureView.PROGRAM
                        ? stage(step, pictures, body, words)
                        : move(board.after(step), pictures.get(step), body, words))
                .toList();
    }

    /** All frames, or where they would be too much to draw and to read, only the start and the end. */
    public static List<Frame> forReading(FigureView view, Derivation derivation, ExportSettings settings, Words words) {
        Board board = derivation.board().orElseThrow();
        int moves = board.moves().size();
        if (view == FigureView.PROGRAM
                || view.showsTransformations(derivation)
                || moves < 2
                || (long) moves
                                * (board.hierarchy().nodes().size()
                                        + board.hierarchy().bonds().size())
                        <= MOST_DRAWN) {
            return all(view, derivation, settings, words);
        }
        List<Drawing> ends = Drawing.sameSize(Stream.of(board.after(0), board)
                .map(end -> view.draw(derivation.with(end), settings, words))
                .toList());
        CodeText body = CodeText.body(board.piece().body(), words);
        String why = words.sentences(
                words.say("figure.step.too-many"),
                new MethodWords(words).on(board).status());
        return List.of(
                move(board.after(0), ends.get(0), body, words),
                new Frame(words.say("figure.step.many", moves), why, ends.get(1), Set.of(), body));
    }

    /** The places of the first frame and of those that change the picture. */
    public static List<Integer> changing(List<Frame> frames) {
        return IntStream.range(0, frames.size())
                .filter(at -> at == 0 || !frames.get(at).picture.equals(frames.get(at - 1).picture))
                .boxed()
                .toList();
    }

    /** Where no step changes a view, its one frame has the view's own title. */
    public Frame alone(FigureView view, Words words) {
        return view == FigureView.HIERARCHY ? this : new Frame(view.title(words), "", picture, moved, code);
    }

    Drawing marked() {
        List<Shape> shapes = picture.shapes().stream()
                .flatMap(shape -> !moved.contains(shape.key())
                        ? Stream.of(shape)
                        : shape instanceof Shape.Text line
                                ? Stream.of(FigurePage.marker(line.key() + "-moved", line), line)
                                : Stream.of(shape.with(shape.look().with(Look.Mark.HIGHLIGHT))))
                .toList();
        return new Drawing(picture.title(), picture.width(), picture.height(), shapes, picture.cautions());
    }

    private static List<Frame> transformations(Derivation derivation, List<Drawing> pictures, Words words) {
        Analysis analysis = derivation.analysis();
        int loop = analysis.untransformedLoop(
                analysis.loopOf(derivation.board().orElseThrow().piece()));
        Guide guide = new Guide(derivation);
        Listing written = words.code()
                .serialProgram(
                        List.of(analysis.untransformed().loops().get(loop).loop()));
        List<Explanation> steps = new ArrayList<>();
        steps.add(new Explanation(words.say("transform.ui.as-written"), "", written.text()));
        for (Stop stop : guide.stops()) {
            if (stop.kind() == Stop.Kind.BY_HAND
                    && analysis.options().transformations().get(stop.detail()).loop() == loop) {
                steps.add(new GuideWords(guide, words).of(stop));
            }
        }
        List<Frame> frames = new ArrayList<>();
        for (Drawing picture : pictures) {
            Explanation said = steps.get(frames.size());
            frames.add(new Frame(said.title(), said.text(), picture, Set.of(), CodeText.of("", said.code())));
        }
        return frames;
    }

    private static Frame stage(int step, List<Drawing> pictures, CodeText body, Words words) {
        Stage stage = Stage.SEQUENCE.get(step);
        Set<String> before = pictures.get(Math.max(0, step - 1)).texts().stream()
                .map(text -> text.text().plain())
                .collect(Collectors.toSet());
        // Ordering rewrites every line, so marks would say nothing.
        Set<String> added = pictures.get(step).texts().stream()
                .filter(text -> stage != Stage.ORDERED
                        && !text.tags().isEmpty()
                        && !before.contains(text.text().plain()))
                .map(Shape::key)
                .collect(Collectors.toSet());
        String title = words.say("figure.solution.stage", stage.number(), new MethodWords(words).of(stage));
        return new Frame(title, words.sayOf("figure.step.stage", stage), pictures.get(step), added, body);
    }

    private static Frame move(Board board, Drawing picture, CodeText body, Words words) {
        BoardWords on = new MethodWords(words).on(board);
        if (board.moves().isEmpty()) {
            return new Frame(words.say("figure.solution.initial"), on.status(), picture, Set.of(), body);
        }
        Board.Played played = board.moves().get(board.moves().size() - 1);
        Set<Tag> nodes =
                played.move().nodes().stream().map(node -> Tag.node(node.id())).collect(Collectors.toSet());
        Set<Tag> statements = played.move().nodes().stream()
                .map(node -> Tag.statement(board.piece()
                        .body()
                        .statement(node.statement())
                        .origin()
                        .id()))
                .collect(Collectors.toSet());
        Set<String> moved = picture.shapes().stream()
                .filter(shape -> shape instanceof Shape.Box && shape.look().role() == Look.Role.NODE)
                .filter(shape -> !Collections.disjoint(shape.tags(), nodes))
                .map(Shape::key)
                .collect(Collectors.toSet());
        String reason = new MoveReasons(on).of(played);
        return new Frame(
                on.of(played),
                board.outlook().form() instanceof Form.Unfinished ? reason : words.sentences(reason, on.status()),
                picture,
                moved,
                body.marking(row -> !Collections.disjoint(row.tags(), statements)));
    }
}
