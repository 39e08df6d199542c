package loopkin.ui.exercise;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.method.hierarchy.Move;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.Mark;
import loopkin.teaching.exercise.Marker;
import loopkin.teaching.exercise.Question;
import loopkin.teaching.exercise.Submission;
import loopkin.ui.session.Scheduler;
import loopkin.ui.session.Session;
import loopkin.wording.Words;

/** One student at one exercise. It has a session of its own, so the loop that was open stays as it was. */
public final class Sitting {
    final Exercise exercise;
    final Derivation start;

    final BooleanProperty noForm;
    final StringProperty cycle;

    /** The typed answers; that of the standard form is the session's moves. */
    final Map<Question, StringProperty> texts = new EnumMap<>(Question.class);

    /** Whether the answers have changed since the marks, which stay in sight to be worked from. */
    final BooleanProperty stale = new SimpleBooleanProperty();

    /** Empty until they are asked for. */
    final ObjectProperty<Map<Question, Mark>> marks = new SimpleObjectProperty<>(Map.of());

    private final Homework homework;
    private final Session session;
    private final List<Move> opened;
    private final ObjectProperty<Submission> answer;

    private Subscription marking = Subscription.EMPTY;

    /** @param analysed its loop, with the moves of the answer */
    Sitting(Homework homework, Submission start, Derivation analysed, Scheduler scheduler) {
        Board board = analysed.board().orElseThrow();
        this.homework = homework;
        this.exercise = start.exercise();
        this.start = analysed.with(board.after(0));
        opened = moves(board);

        noForm = new SimpleBooleanProperty(start.noForm());
        cycle = new SimpleStringProperty(start.cycle());
        Stream.of(Question.values())
                .filter(question -> question != Question.FORM)
                .forEach(question -> texts.put(question, new SimpleStringProperty(start.text(question))));
        session = new Session(scheduler);
        session.open(Document.of(analysed, ExportSettings.DEFAULT));
        answer = new SimpleObjectProperty<>(collect());
        Stream.<ObservableValue<?>>concat(
                        Stream.of(homework.name, homework.id, noForm, cycle, session.work()), texts.values().stream())
                .forEach(input -> input.addListener((value, old, now) -> answer.set(collect())));
        answer.subscribe((old, now) -> {
            marking.unsubscribe();
            stale.set(true);
        });
    }

    private static List<Move> moves(Board board) {
        return board.moves().stream().map(Board.Played::move).toList();
    }

    StringProperty text(Question question) {
        return Objects.requireNonNull(texts.get(question));
    }

    private Submission collect() {
        return new Submission(
                exercise,
                homework.name.get(),
                homework.id.get(),
                texts.keySet().stream()
                        .collect(Collectors.toMap(
                                question -> question, question -> text(question).get())),
                session.board().map(Sitting::moves).orElse(opened),
                noForm.get(),
                cycle.get());
    }

    public Session session() {
        return session;
    }

    public Exercise exercise() {
        return exercise;
    }

    /** All the text that the window shows of the teacher's and the student's, for choosing fonts. */
    public ObservableValue<String> typed() {
        return answer.map(now -> exercise.title()
                + exercise.instructions()
                + exercise.document().source()
                + now.name()
                + now.id()
                + now.texts().values());
    }

    ObservableValue<Submission> answer() {
        return answer;
    }

    public Homework homework() {
        return homework;
    }

    /** Marks the answers as they stand, if the exercise is one for practice. */
    public void mark(Words words) {
        Submission now = answer.get();
        marking.unsubscribe();
        if (exercise.practice()) {
            marking = session.chores()
                    .start(language -> language.say("chore.marking"), () -> marked(now, words), fresh -> {
                        marks.set(fresh);
                        stale.set(false);
                    });
        }
    }

    private Map<Question, Mark> marked(Submission now, Words words) {
        try {
            return new Marker(exercise, words).mark(now);
        } catch (ExerciseException cannotHappenOnceStarted) {
            throw new IllegalStateException(cannotHappenOnceStarted);
        }
    }
}
