package loopkin.teaching.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.derivation.Lessons;
import loopkin.derivation.Samples;
import loopkin.method.hierarchy.Move;
import loopkin.method.order.Order;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkerTest {
    private static Exercise exercise(String sample) {
        return Exercise.of(sample, "", Lessons.sample(sample), Exercise.classicQuestions());
    }

    private static Mark mark(String sample, Question question, String text, String order) throws ExerciseException {
        Exercise exercise = exercise(sample);
        Submission answer = new Submission(
                exercise,
                "",
                "",
                question == Question.ORDER ? Map.of(question, order) : Map.of(question, text, Question.ORDER, order),
                List.of(),
                question == Question.FORM,
                text);
        return Objects.requireNonNull(
                new Marker(exercise, Words.ENGLISH).mark(answer).get(question));
    }

    @Test
    void theSolversAnswersGetFullMarksOnEverySampleAndShippedExercise() throws ExerciseException {
        assertThat(ShippedExercises.all()).hasSize(12);
        for (Exercise exercise : Stream.concat(
                        ShippedExercises.all().stream(), Samples.all().stream().map(s -> exercise(s.name())))
                .toList()) {
            Marker marker = new Marker(exercise, Words.ENGLISH);
            Map<Question, Mark> marks = marker.mark(Answers.model(exercise, ""));
            assertThat(exercise.earned(marks)).as(exercise.title() + marks).isEqualTo(exercise.total());
        }
    }

    @Test
    void aBlankAnswerGetsNothingOnAShippedExercise() throws ExerciseException {
        for (Exercise exercise : ShippedExercises.all()) {
            Marker marker = new Marker(exercise, Words.CHINESE);
            assertThat(exercise.earned(marker.mark(Submission.blank(exercise, "", ""))))
                    .as(exercise.title())
                    .isZero();
        }
    }

    @Test
    void dependencesGetPartialCredit() throws ExerciseException {
        assertThat(mark("split", Question.DEPENDENCES, "S2 -> S1 flow, distance 1; 反 Ｓ１ Ｓ２ ０", "")
                        .credit())
                .isEqualTo(1);
        Mark distance = mark("split", Question.DEPENDENCES, "flow 2 1 2\nanti 1 2 0", "");
        assertThat(distance.credit()).isEqualTo(0.75);
        assertThat(distance.remarks().get(0)).contains("at distance 1", "i=1, then i=2");
        assertThat(mark("split", Question.DEPENDENCES, "flow 2 1 1\noutput 1 2 0\nwhat", "")
                        .credit())
                .isEqualTo(0.25);
    }

    @Test
    void anyLegalOrderIsRightAndAnIllegalOneGetsACounterExample() throws ExerciseException {
        assertThat(mark("reorder", Question.ORDER, "", "2,1,4,3").credit()).isEqualTo(1);
        assertThat(mark("temporary", Question.ORDER, "", "1,3,2,4").credit()).isEqualTo(0.5);
        Mark wrong = mark("reorder", Question.ORDER, "", "1,2,3,4");
        assertThat(wrong.credit()).isZero();
        assertThat(wrong.remarks().get(1)).containsPattern("F\\(-?\\d+\\) ends as");
    }

    @Test
    void triplesAreJudgedAgainstTheStudentsOwnOrder() throws ExerciseException {
        assertThat(mark("temporary", Question.TRIPLES, "<4,3,1>", "1,2,4,3").credit())
                .isEqualTo(1);
        Mark wrong = mark("temporary", Question.TRIPLES, "<4,3,1>", "1,2,3,4");
        assertThat(wrong.credit()).isZero();
        assertThat(String.join(" ", wrong.remarks())).contains("<3,4,1> is missing", "ends as");
    }

    @Test
    void sayingThatThereIsNoStandardFormNeedsTheCycle() throws ExerciseException {
        assertThat(mark("late-mask", Question.FORM, "S1, S2", "").credit()).isEqualTo(1);
        assertThat(mark("late-mask", Question.FORM, "2", "").credit()).isEqualTo(0.5);
        assertThat(mark("reorder", Question.FORM, "3,4", "").credit()).isZero();
    }

    @Test
    void aStandardFormWithANeedlessTemporaryLosesAQuarter() throws ExerciseException {
        Derivation derivation = Lessons.of("for(i=1;i<=n;i++){ a[i]=c[i]; b[i]=a[i+1]; }");
        Exercise exercise = Exercise.of("", "", derivation, Map.of(Question.FORM, 4));
        List<Move> moves =
                derivation.board().orElseThrow().route(Order.parse("1,2").orElseThrow());
        Marker marker = new Marker(exercise, Words.ENGLISH);
        assertThat(exercise.earned(marker.mark(new Submission(exercise, "", "", Map.of(), moves, false, ""))))
                .isEqualTo(3);
    }

    @Test
    void aProgramIsJudgedByWhatItDoes() throws ExerciseException {
        assertThat(mark("split", Question.PROGRAM, "T(1:N)=X(2:N+1)\nX(2:N+1)=32+B(1:N)\nA(1:N)=X(1:N)+T(1:N)", "")
                        .credit())
                .isEqualTo(1);
        assertThat(mark("split", Question.PROGRAM, "X(2:N+1)=B(1:N)+32\nA(1:N)=X(2:N+1)+X(1:N)", "")
                        .remarks()
                        .get(0))
                .contains("A(1) ends as");
        Mark serial = mark("split", Question.PROGRAM, Samples.named("split").source(), "");
        assertThat(serial.credit()).isZero();
        assertThat(serial.remarks().get(0)).contains("less parallel");
        assertThat(mark(
                                "split",
                                Question.PROGRAM,
                                "T(1:N)=X(2:N+1)\nX(2:N+1)=B(1:N)+32\nFOR(i=1;i<=N;i++) A(i)=X(i)+T(i)",
                                "")
                        .credit())
                .isBetween(0.3, 0.5);
        assertThat(mark("split", Question.PROGRAM, "WHILE(N.EQ.N){ A(1)=1 }", "")
                        .remarks()
                        .get(0))
                .contains("goes on");
        assertThat(mark("split", Question.PROGRAM, "A(1:N)=(", "").remarks().get(0))
                .startsWith("Line 1");
    }

    @Test
    void theSerialLoopIsNoAnswerWhereARunTimeTestWouldHelp() throws ExerciseException {
        assertThat(mark("offset", Question.PROGRAM, Samples.named("offset").source(), "")
                        .credit())
                .isZero();
    }

    @Test
    void practiceLoopsAreOfTheirKindAndRepeatWithTheirSeed() {
        for (Practice.Kind kind : Practice.Kind.values()) {
            List<Analysis> loops = LongStream.rangeClosed(1, 5)
                    .mapToObj(seed -> Practice.of(kind, seed))
                    .toList();
            assertThat(loops)
                    .allMatch(loop -> Practice.kindOf(loop) == kind)
                    .map(Analysis::source)
                    .doesNotHaveDuplicates();
            assertThat(Practice.of(kind, 1).source()).isEqualTo(loops.get(0).source());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 1 4 3",
                "S2 S1 S4 S3",
                "s2 → s1 → s4 → s3",
                "2->1->4->3",
                "2143",
                "(2, 1, 4, 3)",
                "[2,1,4,3]",
                "PS2；PS1；PS4；PS3",
                "<<1>||<2>,4,3>",
                "S2 then S1, S4, S3."
            })
    void anOrderIsReadAsStudentsTypeIt(String typed) throws ExerciseException {
        assertThat(mark("reorder", Question.ORDER, "", typed).credit()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FLOW s2 s1 1, Anti s1 s2 0",
                "1. S2 → S1 true (distance 1)\n2. S1 → S2 WAR d=0",
                "S2 δ S1 (1); S1 δ⁻¹ S2 (=)",
                "flow: S2 X(i+1) -> S1 X(i), distance 1\nanti S1 x[i+1] S2 x[i+1] 0"
            })
    void dependencesAreReadAsStudentsTypeThem(String typed) throws ExerciseException {
        assertThat(mark("split", Question.DEPENDENCES, typed, "").credit()).isEqualTo(1);
    }

    @Test
    void aFieldSaysHowItIsReadAndWarnsOfWhatIsNot() throws ExerciseException {
        Derivation start = exercise("knot").start();
        assertThat(TypedAnswers.echo(
                        Exercise.of("", "", start, Exercise.classicQuestions()),
                        Question.ORDER,
                        "[s1 s2] 3 4",
                        start,
                        Words.ENGLISH))
                .isEqualTo(new TypedAnswers.Echo("Read as <[1,2],3,4>.", false));
        assertThat(TypedAnswers.echo(
                                Exercise.of("", "", start, Exercise.classicQuestions()),
                                Question.ORDER,
                                "1 2",
                                start,
                                Words.ENGLISH)
                        .warns())
                .isTrue();
        assertThat(TypedAnswers.echo(
                                Exercise.of("", "", start, Exercise.classicQuestions()),
                                Question.DEPENDENCES,
                                "raw 1 2 0\nS2 before S1",
                                start,
                                Words.ENGLISH)
                        .text())
                .contains("flow S1 → S2 0", "“S2 before S1” is no dependence");
    }

    @Test
    void oneSlipCostsOneQuestion() throws ExerciseException {
        assertThat(mark("temporary", Question.TRIPLES, "3 4 1", "1 2 3").credit())
                .isEqualTo(1);
        assertThat(mark("temporary", Question.TRIPLES, "3 4 1", "first one, then the rest")
                        .credit())
                .isEqualTo(1);
        String inSourceOrder = "D(K:L)=F(K:L)+E(K:L)\nIF(E(K:L).EQ.0){\nF(K:L)=E(K-1:L-1)\nE(K:L)=D(K:L)\n}";
        assertThat(mark("reorder", Question.PROGRAM, inSourceOrder, "1 2 3 4").credit())
                .isEqualTo(1);
        assertThat(mark("reorder", Question.PROGRAM, inSourceOrder, "1 2 4 3").credit())
                .isZero();
    }

    @Test
    void scalarsAreMarkedOnTheLoopAsWritten() throws ExerciseException {
        Exercise exercise = Exercise.of(
                "", "", Lessons.of("for(i=1;i<=n;i++){ t=a[i]; b[i]=t; s=s+b[i]; }"), Map.of(Question.DEPENDENCES, 4));
        Marker marker = new Marker(exercise, Words.ENGLISH);
        String rest = "flow 1 2 0; anti 2 1 %1$s; output 1 1 %1$s; flow 2 3 0; flow 3 3 %1$s; output 3 3 %1$s";
        for (String typed : List.of(rest.formatted("1"), rest.formatted("*"), rest.formatted("1") + "; anti 3 3 0")) {
            assertThat(exercise.earned(marker.mark(new Submission(
                            exercise, "", "", Map.of(Question.DEPENDENCES, typed), List.of(), false, ""))))
                    .as(typed)
                    .isEqualTo(4);
        }
        assertThat(exercise.earned(marker.mark(new Submission(
                        exercise,
                        "",
                        "",
                        Map.of(Question.DEPENDENCES, "flow 1 2 0; flow 2 3 0"),
                        List.of(),
                        false,
                        ""))))
                .isLessThan(2);
        assertThat(exercise.listed(Question.DEPENDENCES, exercise.start(), Words.ENGLISH))
                .startsWith("S1  t=a(i)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "for (k=0;k<n;k++) for (j=0;j<n;j++) { double t = a[k][j]; b[k][j] = t; }|flow 1 2 (0,0)",
                "for (t=0;t<m;t++) for (i=1;i<n;i++) a[i] = a[i-1] * 2;|flow 1 1 (0,1); anti 1 1 (1,-1); output 1 1 (1,0)"
            })
    void theDependencesThatABookListsForANestEarnFullMarks(String source, String typed) throws ExerciseException {
        Exercise exercise = Exercise.of("", "", Lessons.of(source), Map.of(Question.DEPENDENCES, 4));
        Submission answer = new Submission(exercise, "", "", Map.of(Question.DEPENDENCES, typed), List.of(), false, "");
        assertThat(exercise.earned(new Marker(exercise, Words.ENGLISH).mark(answer)))
                .isEqualTo(4);
    }
}
