package loopkin.figure.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Wrapping;
import loopkin.ir.Span;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.Question;
import loopkin.wording.SourceSpelling;
import loopkin.wording.Words;

/** An exercise on A4 pages, with room to write. */
public final class QuestionSheet {
    private static final double WIDTH = 793.7;
    private static final double HEIGHT = 1122.5;
    private static final double MARGIN = 72;
    private static final double TEXT = 14;
    private static final double RULED = 28;

    private final List<List<Shape>> pages = new ArrayList<>();
    private double y = HEIGHT;

    private QuestionSheet() {}

    /** At their natural size, the pages are A4. Each exercise starts a page. */
    public static List<Drawing> of(List<Exercise> exercises, Words words) throws ExerciseException {
        List<Drawing> pages = new ArrayList<>();
        for (Exercise exercise : exercises) {
            pages.addAll(of(
                    exercise,
                    words.spelling(SourceSpelling.of(exercise.start().analysis().file()))));
        }
        return pages;
    }

    private static List<Drawing> of(Exercise exercise, Words words) throws ExerciseException {
        Derivation start = exercise.start();
        Board board = start.board().orElseThrow();
        QuestionSheet sheet = new QuestionSheet();
        sheet.text(exercise.title(), Typeface.BOLD, 22);
        sheet.y += 12;
        sheet.text(words.say("exercise.sheet.student", exercise.total()), Typeface.SANS, TEXT);
        sheet.y += 10;
        sheet.text(exercise.instructions(), Typeface.SANS, TEXT);
        sheet.heading(words.say("exercise.sheet.loop"), 0);
        sheet.text(exercise.document().source().stripTrailing(), Typeface.MONO, TEXT - 1);
        List<String> assumptions = exercise.document().options().assumptions();
        sheet.text(
                assumptions.isEmpty() ? "" : words.say("exercise.sheet.assume", words.list(assumptions)),
                Typeface.SANS,
                TEXT);
        exercise.document()
                .options()
                .transformations()
                .forEach(step -> sheet.text(words.say("typed.transformed", step.text()), Typeface.SANS, TEXT));
        if (exercise.showsHierarchy()) {
            Span head = board.piece().body().loop().origin().span();
            sheet.heading(words.say("exercise.sheet.body", head.line()), 0);
            Exercise.lines(board.piece().body(), words).forEach(line -> sheet.text(line, Typeface.MONO, TEXT - 1));
        }
        int number = 0;
        for (Map.Entry<Question, Integer> asked : exercise.points().entrySet()) {
            Question question = asked.getKey();
            int lines = switch (question) {
                case DEPENDENCES -> 6;
                case FORM -> 10;
                case ORDER, TRIPLES, TRANSFORMATION -> 1;
                case THREADS -> 3;
                case LEGALITY -> exercise.tasks().chains().size();
                case PROGRAM -> 8;
            };
            String name = words.sayOf("exercise.question", question);
            sheet.heading(words.say("exercise.sheet.question", ++number, name, asked.getValue()), lines);
            sheet.text(exercise.prompt(question, start, words), Typeface.SANS, TEXT);
            sheet.text(String.join("\n", exercise.listed(question, start, words)), Typeface.MONO, TEXT - 1);
            if (question == Question.FORM) {
                sheet.text(
                        words.say(
                                "exercise.sheet.draw", board.hierarchy().slice().iterations()),
                        Typeface.SANS,
                        TEXT);
                sheet.y += lines * RULED;
            } else {
                IntStream.range(0, lines).forEach(line -> sheet.rule());
            }
        }
        return sheet.pages.stream()
                .map(shapes -> new Drawing(exercise.title(), WIDTH, HEIGHT, shapes))
                .toList();
    }

    /** Starts a page unless the heading, its question and the room for the answer all fit on this one. */
    private void heading(String text, int lines) {
        y += 18;
        need(6 * TEXT + lines * RULED);
        text(text, Typeface.BOLD, TEXT + 1);
    }

    private void text(String text, Typeface face, double size) {
        for (String paragraph : text.replace("\t", "    ").lines().toList()) {
            for (String line : Wrapping.lines(
                    paragraph,
                    WIDTH - 2 * MARGIN,
                    part -> RichText.of(part, face, size).width())) {
                List<Shape> page = need(1.5 * size);
                y += 1.5 * size;
                page.add(text("text-" + page.size(), new Point(MARGIN, y), RichText.of(line, face, size)));
            }
        }
    }

    private static Shape text(String key, Point at, RichText text) {
        return new Shape.Text(key, at, Shape.Anchor.START, text, Look.of(Look.Role.TEXT), List.of());
    }

    private void rule() {
        List<Shape> page = need(RULED);
        y += RULED;
        page.add(FigurePage.rule("rule-" + page.size(), new Point(MARGIN, y), new Point(WIDTH - MARGIN, y)));
    }

    private List<Shape> need(double room) {
        if (y + room > HEIGHT - MARGIN) {
            // A blank corner mark holds the top margin, which a common page size would otherwise crop.
            Shape corner = text("corner", new Point(0, 1), RichText.of(" ", Typeface.SANS, 1));
            pages.add(new ArrayList<>(List.of(corner)));
            y = MARGIN - TEXT;
        }
        return pages.get(pages.size() - 1);
    }
}
