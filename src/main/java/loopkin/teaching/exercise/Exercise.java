package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.ir.Lists;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/**
 * A loop with questions about its piece in focus. It holds no answer, so students can be given the teacher's own file.
 *
 * @param document the loop, its options, focus and slice, with no moves
 * @param practice whether students may have their answers marked as they go
 */
public record Exercise(
        String title,
        String instructions,
        Document document,
        Map<Question, Integer> points,
        boolean practice,
        Tasks tasks) {
    public static final int MOST_POINTS = 1000;
    public static final int USUAL_POINTS = 2;

    /**
     * What the questions on transformations are about.
     *
     * @param chains those to judge, each as {@code --apply} takes it
     * @param level the one to make parallel, from 1 for the outermost; 0 for none
     */
    public record Tasks(List<String> chains, int level) {
        public static final int MOST_CHAINS = 9;
        public static final Tasks NONE = new Tasks(List.of(), 0);
    }

    public Exercise(
            String title, String instructions, Document document, Map<Question, Integer> points, boolean practice) {
        this(title, instructions, document, points, practice, Tasks.NONE);
    }

    /** Throws IllegalArgumentException where nothing is asked, or some points are out of range. */
    public Exercise {
        if (points.isEmpty() || points.values().stream().anyMatch(value -> value < 1 || value > MOST_POINTS)) {
            throw new IllegalArgumentException("questions");
        }
        points = Collections.unmodifiableMap(new EnumMap<>(points));
    }

    /** On the piece in focus, which there must be. The teacher's moves are left out. */
    public static Exercise of(String title, String instructions, Derivation derivation, Map<Question, Integer> points) {
        Derivation blank = new Derivation(derivation.analysis(), derivation.focus(), Map.of())
                .with(derivation.board().orElseThrow().after(0));
        return new Exercise(title, instructions, Document.of(blank, ExportSettings.DEFAULT), points, false);
    }

    public Exercise forPractice(boolean wanted) {
        return new Exercise(title, instructions, document, points, wanted, tasks);
    }

    /** Makes sure that each question has an answer for this loop, and chooses whatever the wish leaves open. */
    public Exercise posing(Tasks wish) throws ExerciseException {
        Derivation start = start();
        if (asks(Question.THREADS) && !new ThreadsQuestion(start).isDecided()) {
            throw new ExerciseException(ExerciseException.Reason.THREADS_UNKNOWN);
        }
        List<String> chains = asks(Question.LEGALITY)
                ? LegalityQuestion.posed(start, wish.chains()).chains()
                : List.of();
        int level = asks(Question.TRANSFORMATION)
                ? ParallelLevelQuestion.posed(start, wish.level()).level()
                : 0;
        return new Exercise(title, instructions, document, points, practice, new Tasks(chains, level));
    }

    /** The same questions about another loop. */
    Exercise about(Derivation derivation) {
        return new Exercise(
                title, instructions, of(title, instructions, derivation, points).document, points, practice, tasks);
    }

    public Exercise withoutComments() {
        return new Exercise(
                title, instructions, document.withSource(Comments.removed(document.source())), points, practice, tasks);
    }

    public double earned(Map<Question, Mark> marks) {
        return marks.entrySet().stream()
                .mapToDouble(mark -> mark.getValue().earned(points.getOrDefault(mark.getKey(), 0)))
                .sum();
    }

    /** At two points each. */
    public static Map<Question, Integer> classicQuestions() {
        return Stream.of(Question.values())
                .filter(Question::isClassic)
                .collect(Collectors.toMap(question -> question, question -> USUAL_POINTS));
    }

    public int total() {
        return points.values().stream().mapToInt(Integer::intValue).sum();
    }

    public boolean asks(Question question) {
        return points.containsKey(question);
    }

    /** Whether a question goes by the hierarchy and its closed body. They show the techniques at work, so they are otherwise held back. */
    public boolean showsHierarchy() {
        return Stream.of(Question.FORM, Question.ORDER, Question.TRIPLES).anyMatch(this::asks);
    }

    /** The loop in focus before any technique has changed it, which is what its dependences are asked of. */
    public static Analysed asWritten(Derivation start) {
        Piece piece = start.board().orElseThrow().piece();
        Plan.Derived loop = start.analysis().plan().all(Plan.Derived.class).stream()
                .filter(each ->
                        each.level() == piece.level() && each.all(Piece.class).contains(piece))
                .findFirst()
                .orElseGet(() -> Study.of(start).derived());
        return Analysed.of(loop.loop(), loop.facts(), start.analysis().options().techniques(), new Names());
    }

    /** What a question lists beneath its text: the statements that it names, or the things to answer for. */
    public List<String> listed(Question question, Derivation start, Words words) {
        boolean namesStatements = question == Question.DEPENDENCES
                || (!asks(Question.DEPENDENCES)
                        && asWritten(start).body().size() > 1
                        && (question == Question.LEGALITY
                                || (question == Question.TRANSFORMATION && !asks(Question.LEGALITY))));
        List<String> lines = new ArrayList<>(namesStatements ? statements(start, words) : List.of());
        if (question == Question.LEGALITY) {
            lines.addAll(new LegalityQuestion(start, tasks.chains()).numbered());
        }
        return lines;
    }

    /** The statements as written, unless the closed body in sight has the same. */
    private List<String> statements(Derivation start, Words words) {
        ClosedBody written = asWritten(start).body();
        boolean inSight = showsHierarchy()
                && written.readsAs(start.board().orElseThrow().piece().body());
        return inSight
                ? List.of()
                : lines(written, words).stream().map(String::strip).toList();
    }

    /** Each statement with its number and its guard. */
    public static List<String> lines(ClosedBody body, Words words) {
        return body.statements().stream()
                .map(statement -> MethodWords.name(statement.number()) + "  "
                        + words.code().of(statement) + "    " + new MethodWords(words).of(body, statement.guard()))
                .toList();
    }

    /** The loop with no move made. */
    public Derivation start() throws ExerciseException {
        if (Analysis.of(document.source(), document.options().forExercise()) instanceof Attempt.Done done
                && document.focus() < done.analysis().pieces().size()) {
            Derivation restored = document.restore(done.analysis()).derivation();
            return new Derivation(done.analysis(), restored.focus(), Map.of())
                    .with(restored.board().orElseThrow().after(0));
        }
        throw new ExerciseException(ExerciseException.Reason.NO_LOOP);
    }

    /** Whether the other is about the same piece of the same loop, whatever its title and points. */
    public boolean isAbout(Exercise other) {
        return document.source()
                        .strip()
                        .lines()
                        .toList()
                        .equals(other.document.source().strip().lines().toList())
                && document.focus() == other.document.focus();
    }

    /** The text of a question. Where the student gives no order, that of the triples names one. */
    public String prompt(Question question, Derivation start, Words words) {
        if (question == Question.THREADS) {
            return words.sayOf("exercise.ask", question, words.list(new ThreadsQuestion(start).listed(words)));
        }
        Piece piece = start.board().orElseThrow().piece();
        List<String> sentences = new ArrayList<>(List.of(
                question == Question.TRIPLES && !asks(Question.ORDER) && !asks(Question.FORM)
                        ? words.say("exercise.ask-triples-of", piece.solution().order())
                        : words.sayOf("exercise.ask", question, tasks.level())));
        if (question == Question.DEPENDENCES && piece.level() > 1) {
            sentences.add(words.say("exercise.inner-loop", piece.body().range().index()));
        }
        if (question == points.keySet().iterator().next()
                && Lists.any(piece.body().statements(), Exercise::isLabelledOtherwise)) {
            sentences.add(words.say("exercise.other-labels"));
        }
        return words.sentences(sentences);
    }

    private static boolean isLabelledOtherwise(BodyStatement statement) {
        String label = statement.origin().label();
        return label.matches("[Ss]\\d+") && !label.equalsIgnoreCase(MethodWords.name(statement.number()));
    }
}
