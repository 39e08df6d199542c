package loopkin.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.derivation.LoopAnswer;
import loopkin.derivation.Options;
import loopkin.derivation.Survey;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Dependences that the loop's own text does not show: through pointers, calls, macros and the code before it. */
class HazardsTest {
    static List<Case> hazards() throws IOException {
        return Case.in("hazards");
    }

    @ParameterizedTest
    @MethodSource("hazards")
    void aLoopIsDoallOnlyWhereItIs(Case hazard) {
        LoopAnswer answer = Survey.of(SourceFile.read(hazard.text()), Options.DEFAULT).stream()
                .filter(one -> one.loop().index().equals("i"))
                .reduce((first, last) -> last)
                .orElseThrow();
        assertThat(answer.doall().orElse(false) ? "DOALL" : "never DOALL")
                .isEqualTo(hazard.expected().get(0));
    }

    @ParameterizedTest
    @CsvSource({"-1, j -= 1, NO", "0, j -= 1, NO", "0, j += 1, YES"})
    void aSubscriptThatCountsDownReachesTheEndOfItsArray(int first, String step, ThreadAnswer.Kind expected) {
        FileThreads threads = FileThreads.ofDraft("""
                def f(a, n):
                    j = %d
                    for i in range(n):
                        a[i] = a[j] + 1
                        %s
                """.formatted(first, step));
        assertThat(threads.answer(threads.source().loops().get(0)).kind()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"n - i - 3, NO", "m[i], UNKNOWN", "n, YES"})
    void anEmptyLoopOfPythonLeavesItsIndexAsItWas(String count, ThreadAnswer.Kind expected) {
        FileThreads threads = FileThreads.ofDraft("""
                def f(a, b, m, n):
                    for i in range(n):
                        for j in range(%s):
                            a[i][j] = 1
                        b[i] = j
                """.formatted(count));
        assertThat(threads.answer(threads.source().loops().get(0)).kind()).isEqualTo(expected);
    }

    /** With @ for a name that a loop's body declares. */
    private static final List<String> BODIES = List.of(
            "std::vector<double> @ = m[i]; for (int j = 1; j < n; j++) m[i][j] = @[j-1];",
            "auto @ = m[0]; @ = m[i]; for (int j = 1; j < n; j++) m[i][j] = @[j-1];",
            "auto &@ = m[i]; for (int j = 1; j < n; j++) m[i][j] = @[j-1];",
            "double *@; @ = g[i]; for (int j = 1; j < n; j++) g[i][j] = @[j-1];",
            "P @ = s[i-1]; @.x = s[i].x; w[i] = @.x;",
            "P &@ = s[i+1]; @ = s[i];",
            "double @ = w[i+1]; @ = w[i]; g[i][0] = @;",
            "double &@ = w[i+1]; @ = w[i];");

    @Test
    void twoVariablesOfOneNameGetNoAnswerThatTwoNamesDoNot() {
        for (String first : BODIES) {
            for (String second : BODIES) {
                List<ThreadAnswer.Kind> apart = answers(first.replace("@", "r"), second.replace("@", "q"));
                assertThat(answers(first.replace("@", "r"), second.replace("@", "r")))
                        .as(first + "\n" + second)
                        .zipSatisfy(apart, (same, own) -> assertThat(same).isIn(own, ThreadAnswer.Kind.UNKNOWN));
            }
        }
    }

    private static List<ThreadAnswer.Kind> answers(String first, String second) {
        FileThreads threads = FileThreads.ofDraft("""
                #include <vector>
                struct P { double x, y; };
                void f(std::vector<std::vector<double>> &m, std::vector<P> &s, double g[9][9], double *w, int n) {
                  for (int i = 1; i < n; i++) { %s }
                  for (int i = 1; i < n; i++) { %s }
                }
                """.formatted(first, second));
        return threads.source().loops().stream()
                .map(loop -> threads.answer(loop).kind())
                .toList();
    }

    @Test
    void aJumpIntoAnOuterLoopIsOpaqueOnlyForTheInnerOne() {
        SourceFile file = SourceFile.read("""
                void f(int *a, int *b) {
                  for (int i = 0; i < 8; i++) {
                    for (int j = 0; j < 8; j++) if (a[j] == i) goto next;
                    b[i] = 1;
                  next:;
                  }
                }
                """);
        assertThat(file.loops().get(0).obstacle()).isEmpty();
        assertThat(file.loops().get(1).obstacle()).map(Diagnostic::problem).contains(Problem.JUMP_OUT);
    }

    @Test
    void aFunctionThatNothingCallsIsNoPartOfAnotherOnesLoop() {
        String text = """
                double p[10], s;
                void reset(void) { s = 0; }
                void f(void) { for (int i = 0; i < 10; i++) s += p[i]; }
                """;
        assertThat(SourceFile.read(text).sound()).isFalse();
        assertThat(SourceFile.read(text.replace("s = 0;", "")).sound()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"[], UNKNOWN", "np.zeros(3), YES"})
    void onlyAnArrayOfNumPyIsAddedToElementByElement(String first, ThreadAnswer.Kind expected) {
        FileThreads threads = FileThreads.ofDraft("""
                import numpy as np
                def f(rows):
                    s = %s
                    for r in rows:
                        s += r
                    return s
                """.formatted(first));
        assertThat(threads.answer(threads.source().loops().get(0)).kind()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"std::string, UNKNOWN", "int, YES"})
    void stringsAreNotSummed(String type, ThreadAnswer.Kind expected) {
        FileThreads threads = FileThreads.ofDraft(
                "#include <vector>\nvoid f(std::vector<%s> &w) { auto s = w[0]; for (int i = 1; i < 4; i++) s += w[i]; }"
                        .formatted(type));
        assertThat(threads.answer(threads.source().loops().get(0)).kind()).isEqualTo(expected);
    }

    @Test
    void aNegativeKeyDoesNotCountFromTheEnd() {
        SourceFile file = SourceFile.read("d = {-1: 5}\nfor i in range(4):\n    d[i] = d[-1] + i\n");
        assertThat(file.loops().get(0).obstacle()).map(Diagnostic::problem).contains(Problem.UNSUPPORTED);
    }

    @Test
    void aForallThatCannotBeReadIsNotPassedOver() {
        assertThat(SourceFile.read("subroutine f(m)\nreal m(9, 9)\nforall (i = 2:9) m(:, i) = m(:, i-1)\nend\n")
                        .errors())
                .extracting(Diagnostic::problem)
                .containsExactly(Problem.MISPLACED_SECTION);
    }

    @Test
    void aChainOfPythonIsNotStoredFromTheRight() {
        SourceFile file = SourceFile.read("def f(k, s):\n    for i in range(9):\n        s = k[s] = i\n");
        assertThat(file.loops().get(0).obstacle()).map(Diagnostic::problem).contains(Problem.CONDITIONAL_EFFECT);
    }

    @Test
    void aFortranLineThatOnlyOpenMpRunsHasANote() {
        SourceFile file = SourceFile.read("do i = 2, n\n  a(i) = b(i)\n  !$ b(i+1) = a(i)\nend do\n");
        assertThat(file.loops().get(0).notes()).extracting(Diagnostic::problem).contains(Problem.CONDITIONAL_LINE);
    }
}
