package loopkin.teaching.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.derivation.Derivation;
import loopkin.derivation.Samples;
import loopkin.method.rewrite.Stage;
import loopkin.wording.SourceSpelling;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramMarkerTest {
    static Stream<String> loops() {
        return Stream.concat(
                Samples.all().stream().map(Samples.Sample::source),
                Stream.of(
                        "struct P { double x, v[3]; };\nvoid f(int n, struct P *p) { for (int i = 0; i < n; i++) p[i].x += p[i].v[1]; }",
                        "for (int i = n; i > 0; i -= 2) if (a[i] > 0 && !(b[k[i]] == 1)) a[i] = i;",
                        "for i in range(1, n):\n    for j in range(m):\n        if a[i, j] > 0 and j > 1:\n            a[i, j] = a[i-1, j]"));
    }

    @ParameterizedTest
    @MethodSource("loops")
    void theProgramThatTheWindowShowsEarnsWhatItsPaperNotationDoes(String source) {
        Derivation derivation = Derivations.of(source);
        String shown = SourceSpelling.of(derivation.analysis().file())
                .arrayProgram(derivation.program(Stage.OPTIMIZED).body())
                .text();
        ProgramMarker marker = new ProgramMarker(derivation, Words.ENGLISH);
        Mark mark = marker.mark(shown);
        assertThat(mark.credit())
                .as(shown + "\n" + mark)
                .isEqualTo(marker.mark(Derivations.paper(derivation, Stage.OPTIMIZED))
                        .credit());
    }

    private static Mark swap(String answer) {
        String loop = "for (i = 0; i < n; i++) { t = a[i]; a[i] = b[i]; b[i] = t; }";
        return new ProgramMarker(Derivations.of(loop), Words.ENGLISH).mark(answer.replace(":", "(0:n-1)"));
    }

    @Test
    void aForgottenLastValueCostsAQuarter() {
        Mark mark = swap("u:=a:\na:=b:\nb:=u:");
        assertThat(mark.credit()).isEqualTo(0.75);
        assertThat(String.join(" ", mark.remarks())).contains("last iteration", "t ends as");
        assertThat(swap("a:=b:\nb:=a:").credit()).isZero();
    }

    @Test
    void anExpandedScalarIsToldToTakeAnotherName() {
        assertThat(swap("t:=a:\na:=b:\nb:=t:").remarks().get(0)).contains("#t").doesNotContain("pointer");
    }
}
