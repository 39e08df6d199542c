package loopkin.teaching.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import loopkin.derivation.Derivation;
import loopkin.document.Document;
import loopkin.teaching.lesson.Lesson;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The right answers follow from each loop's distance vectors, which its name gives. */
class NestQuestionsTest {
    private static final String DOWN_LEFT = nest("a[i][j] = a[i-1][j+1] + 1;");
    private static final String DOWN = nest("a[i][j] = a[i-1][j] + 1;");
    private static final String DOWN_AND_RIGHT = nest("a[i][j] = a[i-1][j] + a[i][j-1];");

    private static String nest(String body) {
        return "for (int i = 1; i < n; i++)\n  for (int j = 1; j < n; j++) {\n    " + body + "\n  }\n";
    }

    private static Exercise set(String source, Question question, String... chains) throws ExerciseException {
        return new Exercise("", "", Document.of(source), Map.of(question, 4), false)
                .posing(new Exercise.Tasks(List.of(chains), 0));
    }

    private static Mark mark(Exercise exercise, String text) throws ExerciseException {
        Question question = exercise.points().keySet().iterator().next();
        return new Marker(exercise, Words.ENGLISH)
                .mark(new Submission(exercise, "", "", Map.of(question, text), List.of(), false, ""))
                .get(question);
    }

    @Test
    void verdictsAreReadHoweverTheyAreTyped() throws ExerciseException {
        Exercise exercise = set(
                DOWN_LEFT,
                Question.LEGALITY,
                "interchange(i,j)",
                "reverse(j)",
                "skew(j,i);interchange(i,j)",
                "tile(i=4,j=4)");
        for (String typed : List.of(
                "1 illegal\n2 legal\n3 legal\n4 illegal",
                "no, YES, yes, no",
                "NYYN",
                "N Y Y N",
                "4) not legal; 3) ok; 2) legal; 1) illegal, as (1,-1) is no longer positive",
                "１不合法，２合法，３合法，４非法",
                "interchange(i, j): no\nreverse(j) is legal\nskew(j,i); interchange(i,j) - yes\n4. tile(i=4,j=4): illegal")) {
            assertThat(mark(exercise, typed).credit()).as(typed).isEqualTo(1);
        }
        Mark slip = mark(exercise, "yes yes yes no");
        assertThat(slip.credit()).isEqualTo(0.75);
        assertThat(slip.remarks()).singleElement().asString().contains("interchange(i,j) is illegal");
        assertThat(TypedAnswers.echo(exercise, Question.LEGALITY, "1 no 3 maybe", exercise.start(), Words.ENGLISH)
                        .text())
                .contains("Read as 1 illegal", "for 2, 3 and 4");
    }

    @Test
    void theChosenStepsHaveBothAnswersAndAnUndecidedOneIsNotAsked() throws ExerciseException {
        assertThat(set(DOWN, Question.LEGALITY).tasks().chains())
                .containsExactlyInAnyOrder("reverse(i)", "interchange(i,j)", "tile(i=4,j=4)", "reverse(j)");
        assertThatThrownBy(() -> set(DOWN, Question.LEGALITY, "reverse(k)")).hasMessageContaining("UNFIT_CHAIN");
        assertThatThrownBy(() -> set("for (int i = 0; i < n; i++) a[f(i)] = a[g(i)];", Question.LEGALITY, "reverse(i)"))
                .hasMessageContaining("UNFIT_CHAIN");
    }

    @Test
    void anyLegalChainThatFreesTheLevelIsRight() throws ExerciseException {
        Exercise wavefront = set(DOWN_AND_RIGHT, Question.TRANSFORMATION);
        assertThat(wavefront.tasks().level()).isEqualTo(2);
        for (String typed : List.of(
                "skew(j,i); interchange(i,j)",
                "First Skew(j, i, 2), then swap(j,i).",
                "skew（j，i）→ interchange（i，j）",
                "interchange(i,j); skew(i,j); interchange(i,j)")) {
            assertThat(mark(wavefront, typed).credit()).as(typed).isEqualTo(1);
        }
        for (String typed : List.of("skew(j,i)", "interchange(i,j)", "reverse(j)", "tile(i=1)", "wavefront", ";")) {
            assertThat(mark(wavefront, typed).credit()).as(typed).isZero();
        }
        assertThat(set(DOWN, Question.TRANSFORMATION).tasks().level()).isEqualTo(1);
        assertThat(mark(
                                set(
                                        "for (int i = 1; i < n; i++) {\n a[i] = a[i-1] + 1;\n b[i] = a[i];\n}",
                                        Question.TRANSFORMATION),
                                "distribute(i,s2)")
                        .credit())
                .isEqualTo(1);
        assertThatThrownBy(() -> set(nest("a[i][j] = 0;"), Question.TRANSFORMATION))
                .hasMessageContaining("NO_PARALLEL_LEVEL");
    }

    @Test
    void aPrologueIsNoParallelLevel() throws ExerciseException {
        Exercise exercise = set(
                "for (int i = 1; i < n; i++) {\n for (int j = 1; j < n; j++) a[i][j] = a[i-1][j];\n for (int k = 1; k < n; k++) b[i][k] = b[i-1][k] + c[i];\n c[i] = 0;\n}",
                Question.TRANSFORMATION);
        assertThat(mark(exercise, "shift(S1,1)").credit()).isZero();
        assertThat(mark(exercise, "distribute(i,S3)").credit()).isEqualTo(1);
    }

    @Test
    void theyAreSavedAsFormatTwoAndKeptInVariants(@TempDir Path folder) throws ExerciseException, IOException {
        Exercise exercise = set(DOWN_LEFT, Question.LEGALITY);
        Path file = folder.resolve("one.answer");
        AnswerSheet sheet =
                AnswerSheet.of(new Submission(exercise, "", "", Map.of(Question.LEGALITY, "no"), List.of(), false, ""));
        ExerciseFiles.save(sheet, file);
        assertThat(Files.readString(file)).startsWith("{\n  \"format\": 2");
        Submission read = ExerciseFiles.openAnswer(file).parts().get(0);
        assertThat(read.texts()).isEqualTo(sheet.parts().get(0).texts());
        assertThat(new Assignment("", List.of(read.exercise()), true)
                        .forStudent("7")
                        .get(0)
                        .tasks())
                .isEqualTo(exercise.tasks());
    }

    @Test
    void aScalarThatCanBePrivateKeepsNoLevelSerial() throws ExerciseException {
        Exercise exercise = set(
                "for (i = 1; i < n; i++) for (j = 1; j < n; j++) { t = a[i-1][j] + a[i][j-1]; a[i][j] = t; }",
                Question.TRANSFORMATION);
        assertThat(mark(exercise, "skew(j,i); interchange(i,j)").credit()).isEqualTo(1);
    }

    @Test
    void theLabelsOfAVariantStayInOrder() throws ExerciseException {
        Exercise exercise = set(
                "for (i = 1; i < n; i++) {\n S1: a[i] = b[i-1];\n S2: b[i] = c[i];\n S3: d[i] = a[i+1];\n}",
                Question.DEPENDENCES);
        for (int seed = 0; seed < 4; seed++) {
            assertThat(LoopVariants.of(exercise, seed).document().source()).containsSubsequence("S1:", "S2:", "S3:");
        }
    }

    @Test
    void aQuestionOnAnInnerLoopSaysSo() throws ExerciseException {
        Exercise outer = set(
                "for (i = 1; i < n; i++) for (j = 1; j < n; j++) { a[i][j] = b[i-1][j]; b[i][j] = a[i][j-1]; }",
                Question.DEPENDENCES);
        Derivation inner = outer.start().focusOn(1);
        assertThat(outer.about(inner).prompt(Question.DEPENDENCES, inner, Words.ENGLISH))
                .contains("loop over j");
        assertThat(outer.prompt(Question.DEPENDENCES, outer.start(), Words.ENGLISH))
                .doesNotContain("loop over");
    }

    @Test
    void privateDoesNotPassWhereTheFirstValuesAreNeeded() throws ExerciseException {
        Exercise exercise = set("""
                void smooth(double *restrict y) {
                  double w[2] = {1, 2};
                  for (int i = 0; i < 9; i++) { w[1] = y[i]; y[i] = w[0] + w[1]; }
                }""", Question.THREADS);
        assertThat(mark(exercise, "i: yes firstprivate(w)").credit()).isEqualTo(1);
        assertThat(mark(exercise, "i: yes private(w)").credit()).isLessThan(1);
    }

    @Test
    void threadsAreMarkedLoopByLoopWithTheirClauses() throws ExerciseException {
        Exercise exercise = set(
                "for (i = 1; i < n; i++) {\n s = 0;\n for (j = 0; j < n; j++) {\n t = a[i][j];\n s += t*t;\n }\n b[i] = b[i-1] + s;\n}",
                Question.THREADS);
        for (String typed : List.of(
                "i: no\nj: yes private(t) reduction(+:s)",
                "J: #pragma omp parallel for Reduction(+ : s) private(j, t) shared(a) schedule(static)\nI cannot, because of b",
                "no; reduction(+:s), private(t)",
                "i no, j yes, firstprivate(t,n), reduction(+:s)",
                "i：不能；j：能，private（t） reduction（+：s）",
                "line 3: yes, private(t) reduction(+:s)\nline 1: not parallel")) {
            assertThat(mark(exercise, typed).credit()).as(typed).isEqualTo(1);
        }
        for (String clauses : List.of(
                "",
                "private(t,s)",
                "private(t) reduction(*:s)",
                "private(t,a) reduction(+:s)",
                "private(t,n) reduction(+:s)")) {
            assertThat(mark(exercise, "i: no\nj: yes " + clauses).credit())
                    .as(clauses)
                    .isEqualTo(0.75);
        }
        assertThat(mark(exercise, "i: yes private(s,j,t)\nj: no").remarks().get(0))
                .contains("over i cannot take threads", "b[i-1]");
        assertThatThrownBy(() -> set("for (int i = 0; i < n; i++) a[f(i)] = a[g(i)];", Question.THREADS))
                .hasMessageContaining("THREADS_UNKNOWN");
    }

    @Test
    void theRaceLessonGivesTheDirectiveThatTheAnalysisDoes() throws ExerciseException {
        Exercise exercise = set(Lesson.RACE.document().source(), Question.THREADS);
        String directive = Words.ENGLISH
                .sayOf("lesson.moral", Lesson.RACE)
                .lines()
                .filter(line -> line.startsWith("#pragma"))
                .findFirst()
                .orElseThrow();
        assertThat(mark(exercise, directive).credit()).isEqualTo(1);
    }

    @Test
    void aProgramMayUseOpenMp() throws ExerciseException {
        Exercise exercise = set("for (int i = 1; i < n; i++) {\n b[i] = a[i-1];\n a[i] = x[i];\n}", Question.PROGRAM);
        String cut =
                "%1$s\nfor (int i = 1; i < n; i++) a[i] = x[i];\n%1$s\nfor (int i = 1; i < n; i++) b[i] = a[i-1];\n";
        assertThat(mark(exercise, cut.formatted("#pragma omp parallel for")).credit())
                .isEqualTo(1);
        assertThat(mark(exercise, cut.formatted("#pragma omp simd")).credit()).isEqualTo(1);
        assertThat(mark(exercise, "#pragma omp parallel\n{\n" + cut.formatted("#pragma omp for") + "}")
                        .credit())
                .isEqualTo(1);
        assertThat(mark(
                                exercise,
                                "!$omp parallel do\ndo i = 1, n-1\n a(i) = x(i)\nend do\n!$omp parallel do\ndo i = 1, n-1\n b(i) = a(i-1)\nend do")
                        .credit())
                .isEqualTo(1);
        for (String serial : List.of("", "#pragma omp for", "#pragma omp parallel for num_threads(1)")) {
            assertThat(mark(exercise, cut.formatted(serial)).credit())
                    .as(serial)
                    .isZero();
        }
        Mark race = mark(
                exercise, "#pragma omp parallel for\n" + exercise.document().source());
        assertThat(race.credit()).isZero();
        assertThat(race.remarks().get(0)).contains("line 1 does not hold");
    }
}
