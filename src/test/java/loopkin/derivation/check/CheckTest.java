package loopkin.derivation.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Lessons;
import loopkin.derivation.Samples;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Order;
import loopkin.run.compare.Check;
import loopkin.wording.CheckWords;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static final CheckWords WORDS = new CheckWords(Words.ENGLISH);

    @Test
    void everySamplePassesAndAgreesOnNumbersStepByStep() {
        for (Samples.Sample sample : Samples.all()) {
            Derivation derivation = Lessons.of(sample.source());
            assertThat(Variant.DERIVED.check(derivation).passed())
                    .as(sample.name())
                    .isTrue();
            assertThat(SideBySide.of(derivation, Variant.DERIVED, false).agrees())
                    .as(sample.name())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 1;",
                "for(i=1;i<=n;i++) s=s+1/sqrt(a[i]);",
                "for(i=1;i<=n;i++){ p=p*a[i]; p=p*b[i]/3; }",
                "for(i=1;i<=n;i++) if(log(a[i])>m) m=log(a[i]);",
                "for(i=1;i<=n;i++){ x=x+0.1; a[i]=x; }",
                "for(i=1;i<=n;i++){ g=g*1.1; a[i]=g; }",
                "for(i=1;i<=n;i++) a[i]=a[i-1]+b[i]/3;",
                "int k[9]; for(i=1;i<=n;i++) h[k[i]]+=b[i]/3;",
                "int k; for(i=1;i<=k;i++) a[i]=i+12/k;",
                "int b[9], c[9]; for(i=1;i<=n;i++) a[i]=b[i]/c[i];",
                "i=0; while(a[i]!=77){ b[i]=1; i=i+1; if(b[0]>a[0]) break; }",
                "for(i=0;i<2000;i++) for(j=0;j<2000;j++) a[i][j]=a[i][j]+1;",
                "for(i=1;i<=n;i+=k) a[i]=a[i]+1;"
            })
    void aRightProgramIsNeverFaulted(String source) {
        assertThat(Variant.DERIVED.check(Lessons.of(source)).passed()).isTrue();
    }

    @Test
    void itSaysWhatWasChecked() {
        Derivation derivation = Lessons.of("for(i=1;i<=n;i++) a[i]=a[i+k];", "k>0");
        Check check = Variant.DERIVED.check(derivation);
        assertThat(check.passed()).isTrue();
        assertThat(WORDS.of(check, Optional.empty())).contains("0, 1 and up to 40 iterations", "witnesses", "k.GT.0");
    }

    @Test
    void aLoopThatNeverEndsIsNotCalledChecked() {
        Check check = Variant.DERIVED.check(Lessons.of("x=1; while(x>0) x=x+1;"));
        assertThat(WORDS.of(check, Optional.empty())).startsWith("Not checked");
    }

    @Test
    void leavingOutTheTemporaryShowsTheFirstElementThatDiffers() {
        Check check = Variant.WITHOUT_TEMPORARIES.check(Lessons.sample("temporary"));
        assertThat(WORDS.whatIf(check))
                .containsPattern("Y\\(-?\\d+\\) ends as -?\\d+ in the serial loop but as -?\\d+");
        assertThat(SideBySide.of(check)
                        .orElseThrow()
                        .pairs()
                        .get(0)
                        .differing()
                        .get(0)
                        .name())
                .isEqualTo("Y");
    }

    @Test
    void theWitnessFindsADifferenceFarOutsideTheSlice() {
        Derivation derivation = Lessons.of("for(i=1;i<=n;i++){ b[i]=a[i-300]; a[i]=c[i]; }", SliceSettings.of(4));
        Check check = Variant.of(Order.parse("1,2").orElseThrow()).check(derivation);
        assertThat(WORDS.whatIf(check)).contains("n=301", "b(301) ends as");
    }

    @Test
    void aGuardOnALargeConstantIsStillEntered() {
        Derivation derivation = Lessons.of("for(i=1;i<=n;i++) if(c[i]==1000){ b[i]=a[i-1]; a[i]=d[i]; }");
        assertThat(Variant.of(Order.parse("1,2,3").orElseThrow())
                        .check(derivation)
                        .counterExample())
                .isPresent();
    }

    @Test
    void aRefusedMoveCanBeRunAnyway() {
        Derivation derivation = Lessons.sample("recurrence");
        Board board = derivation.board().orElseThrow();
        List<Instance> nodes = board.hierarchy().slice().instances();
        Verdict verdict = board.judge(new Move(List.of(nodes.get(1)), Move.Place.RIGHT_OF, nodes.get(0), false));
        assertThat(Variant.after(board, verdict).orElseThrow().check(derivation).counterExample())
                .isPresent();
    }
}
