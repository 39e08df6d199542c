package loopkin.ui.exercise;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.document.AtomicFiles;
import loopkin.document.ExportSettings;
import loopkin.figure.export.Exporter;
import loopkin.figure.view.QuestionSheet;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Practice;
import loopkin.teaching.exercise.Question;
import loopkin.ui.files.Prompts;
import loopkin.ui.session.Session;
import loopkin.wording.Words;

/** Opens, saves and leaves exercises, and keeps an unsaved answer through a kill. */
public final class Exercises {
    interface Writing {
        void to(Path file) throws IOException, ExerciseException;
    }

    private interface Reading<T> {
        T get() throws ExerciseException;
    }

    private static final int DRAFT_PAUSE_MS = 400;
    private static final int SEEDS = 10_000;

    private final Session home;
    private final Prompts prompts;
    private final Drafts drafts;
    private final ObjectProperty<Optional<Sitting>> sitting = new SimpleObjectProperty<>(Optional.empty());
    private Subscription drafting = Subscription.EMPTY;
    private Subscription loading = Subscription.EMPTY;

    /** @param folder where drafts are kept */
    public Exercises(Session home, Prompts prompts, Path folder) {
        this.home = home;
        this.prompts = prompts;
        this.drafts = new Drafts(folder);
    }

    /** Empty outside exercise mode. */
    public ObservableValue<Optional<Sitting>> sitting() {
        return sitting;
    }

    public static boolean takes(Path file) {
        return ExerciseFiles.isExercise(file.toString()) || ExerciseFiles.isAnswer(file.toString());
    }

    public void open(Path file) {
        Consumer<ExerciseException> refuse =
                e -> prompts.complain(words -> words.say("ui.file.unreadable", file, e.say(words)));
        if (!ExerciseFiles.isAnswer(file.toString())) {
            inBackground(() -> ExerciseFiles.openAssignment(file), this::open, refuse);
        } else if (mayLeave()) {
            load(() -> ExerciseFiles.openAnswer(file), Optional.of(file), refuse);
        }
    }

    public void open(Exercise exercise) {
        open(Assignment.of(exercise));
    }

    /** The student's name and ID carry over from one assignment to the next. */
    void open(Assignment assignment) {
        // The unsaved answer to this very assignment is what the student has come back for.
        if (homework()
                        .filter(now -> now.unsaved().getValue() && now.assignment.equals(assignment))
                        .isPresent()
                || !mayLeave()) {
            return;
        }
        String name = homework().map(now -> now.name.get()).orElse("");
        String known = homework().map(now -> now.id.get()).orElse("");
        Optional<String> id = assignment.varied() ? prompts.studentId(assignment.title(), known) : Optional.of(known);
        id.ifPresent(
                student -> load(() -> AnswerSheet.blank(assignment, name, student), Optional.empty(), this::refuse));
    }

    /** A student's answer, for the lecturer to look at. It is not tied to the student's file. */
    void look(AnswerSheet answer) {
        if (mayLeave()) {
            load(() -> answer, Optional.empty(), this::refuse);
        }
    }

    /** Analyses the loops in the background, once the user has agreed to leave the answer in hand. */
    private void load(Reading<AnswerSheet> reading, Optional<Path> file, Consumer<ExerciseException> refuse) {
        Supplier<Optional<AnswerSheet>> inHand =
                () -> homework().map(now -> now.sheet().getValue());
        Optional<AnswerSheet> agreed = inHand.get();
        inBackground(
                () -> Homework.Opened.of(reading.get()),
                opened -> {
                    // What has been typed meanwhile must not be lost.
                    if (inHand.get().equals(agreed) || mayLeave()) {
                        sit(new Homework(opened, false, file, home.scheduler()));
                    }
                },
                refuse);
    }

    private <T> void inBackground(Reading<T> reading, Consumer<T> done, Consumer<ExerciseException> refuse) {
        Supplier<Runnable> work = () -> {
            try {
                T read = reading.get();
                return () -> done.accept(read);
            } catch (ExerciseException e) {
                return () -> refuse.accept(e);
            }
        };
        loading.unsubscribe();
        loading = shown().chores().start(words -> words.say("chore.analysing"), work, Runnable::run);
    }

    private void refuse(ExerciseException cause) {
        prompts.complain(cause::say);
    }

    private Session shown() {
        return sitting.get().map(Sitting::session).orElse(home);
    }

    /** Goes to another loop of the assignment. */
    public void turnTo(Sitting part) {
        sitting.set(Optional.of(part));
    }

    private Optional<Homework> homework() {
        return sitting.get().map(Sitting::homework);
    }

    /** A new practice loop, with the questions of the exercise in hand if any loop can be asked those. */
    public void practise(Practice.Kind kind, Words words) {
        long seed = ThreadLocalRandom.current().nextLong(1, SEEDS);
        Map<Question, Integer> points = sitting.get()
                .map(now -> now.exercise.points())
                .filter(asked -> asked.keySet().stream().allMatch(Question::isClassic))
                .orElseGet(Exercise::classicQuestions);
        loading.unsubscribe();
        loading =
                home.scheduler().compute(() -> Assignment.of(Practice.exercise(kind, seed, points, words)), this::open);
    }

    private void sit(Homework next) {
        dropDraft();
        next.sheet().subscribe(now -> {
            drafting.unsubscribe();
            drafting = home.scheduler().after(DRAFT_PAUSE_MS, () -> keepDraft(next));
        });
        turnTo(next.parts().get(0));
    }

    private void keepDraft(Homework now) {
        try {
            drafts.keep(Optional.of(now.sheet().getValue())
                    .filter(answer -> now.unsaved().getValue()));
        } catch (IOException e) {
            tellDraftFailed(e);
        }
    }

    private void tell(Function<Words, String> message) {
        shown().attention().tell(message);
    }

    private void dropDraft() {
        drafting.unsubscribe();
        try {
            drafts.keep(Optional.empty());
        } catch (IOException e) {
            tellDraftFailed(e);
        }
    }

    /** Goes on with an answer that an earlier run left unsaved, if there is one, and then with the rest of the start. */
    public void recover(Runnable rest) {
        Consumer<Exception> failed = cause -> {
            tellDraftFailed(cause);
            rest.run();
        };
        try {
            drafts.abandoned()
                    .ifPresentOrElse(
                            draft -> inBackground(
                                    () -> Homework.Opened.of(ExerciseFiles.openAnswer(draft)),
                                    opened -> {
                                        resume(draft, opened);
                                        rest.run();
                                    },
                                    failed::accept),
                            rest);
        } catch (IOException e) {
            failed.accept(e);
        }
    }

    private void resume(Path draft, Homework.Opened opened) {
        Homework homework = new Homework(opened, true, Optional.empty(), home.scheduler());
        sit(homework);
        try {
            drafts.adopt(draft, homework.sheet().getValue());
            tell(words -> words.say("teach.exercise.recovered"));
        } catch (IOException e) {
            tellDraftFailed(e);
        }
    }

    private void tellDraftFailed(Exception cause) {
        tell(words -> words.say("ui.recovery.failed", cause));
    }

    public boolean save() {
        return homework().flatMap(Homework::file).map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        return homework()
                .flatMap(now -> prompts.fileToSave(
                        now.file(), fileName(now.title() + " " + now.id.get()) + ExerciseFiles.ANSWER))
                .map(this::saveTo)
                .orElse(false);
    }

    private boolean saveTo(Path path) {
        Homework now = homework().orElseThrow();
        boolean done = write(path, now::saveTo);
        if (done) {
            dropDraft();
            boolean anonymous = now.name.get().isBlank() && now.id.get().isBlank();
            tell(words -> words.say(anonymous ? "teach.exercise.saved-nameless" : "ui.file.saved", path));
        }
        return done;
    }

    /** Returns whether it was saved. */
    boolean save(Assignment assignment) {
        return ask(assignment.title(), ExerciseFiles.EXERCISE, file -> ExerciseFiles.save(assignment, file));
    }

    /** Adds a loop to an assignment that the user chooses. Returns whether it was saved. */
    boolean addTo(Exercise exercise, boolean varied) {
        return fileToOpen()
                .filter(file -> write(file, same -> {
                    Assignment before = ExerciseFiles.openAssignment(file);
                    Assignment.requireRoomFor(before.exercises().size() + 1);
                    Assignment after = before.with(exercise, varied);
                    ExerciseFiles.save(after, file);
                    tell(words ->
                            words.say("marking.added", file, after.exercises().size()));
                }))
                .isPresent();
    }

    /** The question sheet of the assignment in hand. */
    public void print(Words words) {
        homework()
                .ifPresent(now -> print(
                        now.title(), now.parts().stream().map(Sitting::exercise).toList(), words));
    }

    void print(String title, List<Exercise> exercises, Words words) {
        ask(
                title,
                ".pdf",
                file -> new Exporter(ExportSettings.DEFAULT, null)
                        .writePages(QuestionSheet.of(exercises, words), file));
    }

    Optional<Path> fileToOpen() {
        return prompts.fileToOpen(Optional.empty());
    }

    /** Asks where to write a file that is named after a title, and returns whether it was written. */
    boolean ask(String title, String extension, Writing writing) {
        Optional<Path> done = prompts.fileToSave(Optional.empty(), fileName(title) + extension)
                .filter(file -> write(file, writing));
        done.ifPresent(file -> tell(words -> words.say("ui.file.saved", file)));
        return done.isPresent();
    }

    boolean write(Path file, Writing writing) {
        try {
            writing.to(file);
            return true;
        } catch (IOException e) {
            prompts.complain(words -> AtomicFiles.explain(file, e, words));
        } catch (ExerciseException e) {
            refuse(e);
        }
        return false;
    }

    private static String fileName(String title) {
        String name = title.replaceAll("[^\\p{L}\\p{N}]+", " ").strip().replace(' ', '-');
        return name.isEmpty() ? "loop" : name;
    }

    /** Returns false where the student would rather stay. */
    public boolean leave() {
        boolean agreed = mayLeave();
        if (agreed) {
            loading.unsubscribe();
            dropDraft();
            sitting.set(Optional.empty());
        }
        return agreed;
    }

    private boolean mayLeave() {
        return homework()
                .filter(now -> now.unsaved().getValue())
                .map(now -> prompts.mayDrop(now.title(), this::save))
                .orElse(true);
    }
}
