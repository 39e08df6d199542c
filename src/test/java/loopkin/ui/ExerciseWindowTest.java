package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import loopkin.derivation.Derivation;
import loopkin.method.hierarchy.Form;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Answers;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Question;
import loopkin.teaching.exercise.ShippedExercises;
import loopkin.ui.files.Prompts;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class ExerciseWindowTest extends WindowDriver {
    private final List<String> complaints = new ArrayList<>();

    /** Saves under the suggested name, in the test's folder. */
    @Override
    protected Optional<Prompts> prompts() {
        return Optional.of(new QuietPrompts(Prompts.Unsaved.CANCEL) {
            @Override
            public Optional<Path> fileToSave(Optional<Path> near, String name) {
                return Optional.of(home.resolve(name));
            }

            @Override
            public void complain(Function<Words, String> message) {
                complaints.add(message.apply(Words.ENGLISH));
            }
        });
    }

    private void fill(String query, String text) {
        interact(() -> lookup(query).<TextInputControl>query().setText(text));
    }

    private boolean has(String query) {
        return read(() -> lookup(query).tryQuery().isPresent());
    }

    @Test
    void whatIsTypedWhileAnotherExerciseIsAnalysedIsNotLost() throws IOException, ExerciseException {
        openSample("temporary");
        Derivation loop = read(() -> window.session().derivation().getValue().orElseThrow());
        for (String title : List.of("first", "second")) {
            Assignment assignment = Assignment.of(Exercise.of(title, "", loop, Exercise.classicQuestions()));
            ExerciseFiles.save(AnswerSheet.blank(assignment, "", ""), home.resolve(title + ".answer"));
        }
        interact(() -> window.files().open(home.resolve("first.answer")));
        settle();

        interact(() -> {
            window.files().open(home.resolve("second.answer"));
            lookup("#answer-order").<TextInputControl>query().setText("1,2");
        });
        settle();

        assertThat(textOf(".exercise-title")).isEqualTo("first");
        assertThat(read(() -> lookup("#answer-order").<TextInputControl>query().getText()))
                .isEqualTo("1,2");
    }

    @Test
    void anAnswerThatWasLeftUnsavedComesBackWhenItsExerciseIsOpened() throws IOException, ExerciseException {
        openSample("temporary");
        Derivation loop = read(() -> window.session().derivation().getValue().orElseThrow());
        Assignment assignment = Assignment.of(Exercise.of("Week 3", "", loop, Exercise.classicQuestions()));
        Path exercise = home.resolve("week.exercise");
        ExerciseFiles.save(assignment, exercise);
        Path draft = Files.createDirectories(home.resolve("answers")).resolve("999999999.answer");
        ExerciseFiles.save(AnswerSheet.blank(assignment, "A. Student", ""), draft);

        interact(() -> window.start(Optional.of(exercise)));
        settle();

        assertThat(read(() -> lookup("#student-name").<TextInputControl>query().getText()))
                .isEqualTo("A. Student");
        assertThat(draft).doesNotExist();
        assertThat(draft.getParent()).isNotEmptyDirectory();
        assertThat(complaints).isEmpty();
    }

    @Test
    void anExerciseIsSetAnsweredAndMarked() {
        openSample("temporary");
        clickOn("Teach").clickOn("#menu-set-exercise");
        fill("#exercise-title", "Week 3");
        clickOn("#ask-dependences").clickOn("#save-exercise");
        Path set = home.resolve("Week-3.exercise");
        await(() -> Files.exists(set));

        interact(() -> window.files().open(set));
        settle();
        assertThat(Stream.of(
                        "#solve",
                        "#hint",
                        "#program",
                        "#orders",
                        "#dependences",
                        "#export",
                        "#mark",
                        "#answer-dependences"))
                .noneMatch(this::has);
        assertThat(namelessControls()).isEmpty();
        push(KeyCode.F5).push(KeyCode.F3);
        dragNode("S1-1", leftOf("S3-1"), KeyCode.SHIFT);
        dragNode("S3-2", rightOf("S3-1"), KeyCode.SHIFT);
        assertThat(board().moves()).hasSize(2);
        assertThat(textOf(".root"))
                .contains("costs a temporary")
                .doesNotContain("<3,4,1>", "#Z", "vectorizable", "a copy breaks");
        clickOn("#student-name").write("Li").push(KeyCode.TAB).write("42");
        fill("#answer-order", "1,2,3,4");
        fill("#answer-triples", "<3,4,1>");
        fill("#answer-program", "X(M:L)=Z(M:L)*Y(M:L)\nIF(W.GT.X(M:L)){\nZ(M:L)=Y(M:L)\nY(M:L)=Z(M+1:L+1)\n}");
        clickOn("#leave");
        assertThat(has("#student-name")).as("an unsaved answer is not dropped").isTrue();
        clickOn("#save-answer").clickOn("#leave");
        settle();
        assertThat(board().moves()).as("the teacher's own loop is as it was").isEmpty();

        clickOn("Teach").clickOn("#menu-grade");
        fill("#grade-exercise", set.toString());
        fill("#grade-answers", home.toString());
        clickOn("#grade");
        await(() -> lookup("#grade-remarks").<TextArea>query().getText().contains("in the serial loop but as"));
        clickOn("#save-csv");
        assertThat(home.resolve("Week-3.csv")).content(StandardCharsets.UTF_8).contains(",Li,42,2,2,2,0,6,8,");
        interact(() -> lookup("#override-question")
                .<ChoiceBox<?>>query()
                .getSelectionModel()
                .selectLast());
        fill("#override-points", "1.5");
        interact(() -> lookup("#override").queryButton().fire());
        interact(() -> lookup("#grade").queryButton().fire());
        await(() -> lookup("#grade-remarks").<TextArea>query().getText().contains("7.5 / 8"));
        interact(() -> lookup("#open-answer").queryButton().fire());
        settle();
        assertThat(board().moves()).as("the student's own derivation").hasSize(2);
        assertThat(complaints).isEmpty();
    }

    @Test
    void anAssignmentKeepsTheAnswersToEachOfAStudentsOwnLoops() throws IOException, ExerciseException {
        Assignment set = new Assignment("Week 4", ShippedExercises.all().subList(1, 2), true)
                .with(ShippedExercises.all().get(4), true);
        ExerciseFiles.save(set, home.resolve("set.exercise"));
        interact(() -> window.files().open(home.resolve("set.exercise")));
        settle();
        fill("#answer-order", "2 1");
        clickOn("#part-1");
        await(() -> window.session()
                .work()
                .getValue()
                .text()
                .equals(set.forStudent("00123").get(1).document().source()));
        settle();
        clickOn("#save-answer");
        AnswerSheet saved = ExerciseFiles.openAnswer(home.resolve("Week-4-00123.answer"));
        assertThat(saved.parts()).map(part -> part.text(Question.ORDER)).containsExactly("2 1", "");
        assertThat(saved.assignment()).isEqualTo(set);
    }

    @Test
    void practiceIsMarkedOnTheSpotAndItsKnotIsNotNamed() {
        interact(() -> window.files().open(Path.of("samples/exercises/10-test-and-set.exercise")));
        settle();
        clickOn("#no-form");
        settle();
        clickOn("#cycle-2").clickOn("#cycle-3").clickOn("#mark");
        await(() -> lookup("#total").<Label>query().getText().equals("4 / 10"));
        assertThat(textOf("#closed-body")).doesNotContain("serial");
        clickOn("#save-answer").clickOn("#another");
        await(() -> lookup(".exercise-title").<Label>query().getText().endsWith("A knot"));
    }

    @Test
    void anAnswerLeftByAKilledProcessComesBack() throws IOException, ExerciseException {
        Path draft = Files.createDirectories(home.resolve("answers"))
                .resolve(ProcessHandle.current().pid() + ".answer");
        ExerciseFiles.save(AnswerSheet.of(Answers.model(ShippedExercises.all().get(1), "Li")), draft);
        // It was written before a restart, by a process that had this one's number.
        Files.setLastModifiedTime(draft, FileTime.fromMillis(0));
        interact(() -> window.start(Optional.of(Path.of("samples/exercises/02-first-drag.exercise"))));
        settle();
        assertThat(read(() -> lookup("#answer-order").<TextField>query().getText()))
                .isEqualTo("<2,1>");
        assertThat(board().outlook().form()).isInstanceOf(Form.Standard.class);
        fill("#answer-order", "s2 -> s1");
        assertThat(textOf("#echo-order")).isEqualTo("Read as <2,1>.");
        clickOn("#save-answer").clickOn("#leave");
        settle();
        assertThat(textOf("#verdict")).contains("Vectorizable");
    }

    @Test
    void typingBringsAFieldIntoView() throws IOException, ExerciseException {
        openSample("temporary");
        Derivation loop = read(() -> window.session().derivation().getValue().orElseThrow());
        Assignment assignment =
                Assignment.of(Exercise.of("Week 3", "\n".repeat(30), loop, Exercise.classicQuestions()));
        ExerciseFiles.save(AnswerSheet.blank(assignment, "", ""), home.resolve("week.answer"));
        interact(() -> window.files().open(home.resolve("week.answer")));
        settle();
        TextArea field = read(() -> lookup("#answer-program").query());
        Callable<Double> beyond =
                () -> field.localToScene(field.getLayoutBounds()).getMaxY()
                        - field.getScene().getHeight();
        assertThat(read(beyond)).isPositive();

        interact(field::requestFocus);
        write("a");
        settle();

        assertThat(read(beyond)).isNegative();
    }
}
