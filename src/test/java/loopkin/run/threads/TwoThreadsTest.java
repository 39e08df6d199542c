package loopkin.run.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadPair;
import loopkin.derivation.Samples;
import loopkin.document.source.DirectiveMender;
import loopkin.ir.Expr;
import loopkin.language.SourceLoop;
import loopkin.wording.InterleavingWords;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwoThreadsTest {
    private static TwoThreads run(FileThreads threads) {
        DirectiveVerdict verdict = threads.verdicts().stream()
                .filter(found -> found.construct().loop().isPresent())
                .findFirst()
                .orElseThrow();
        SourceLoop loop = threads.source()
                .loopAt(verdict.construct().loop().orElseThrow())
                .orElseThrow();
        // The search for a wrong result is made for a safe directive too, and must find none.
        return TwoThreads.of(threads.pair(loop, verdict).orElseThrow(), false).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "missing-private, RACE, b",
        "missing-reduction, RACE, sum",
        "private-sum, WRONG, sum",
        "missing-lastprivate, WRONG, x",
        "shared-inner-index, RACE, a",
        "vector-not-threads, RACE, a",
        "early-nowait, RACE, c",
        "long-safelen, RACE, a"
    })
    void eachClassicMistakeShowsAWrongResultThatItsMendRemoves(
            String sample, DirectiveVerdict.Kind kind, String result) {
        FileThreads threads = FileThreads.ofDraft(Samples.named(sample).source());
        DirectiveVerdict fault = DirectiveMender.atFault(threads).get(0);
        assertThat(fault.kind()).isEqualTo(kind);
        assertThat(run(threads).differing()).extracting(Expr.Ref::name).containsOnly(result);
        FileThreads mended = FileThreads.ofDraft(
                DirectiveMender.mend(threads, fault).orElseThrow().text());
        assertThat(mended.verdicts()).allMatch(verdict -> verdict.kind() == DirectiveVerdict.Kind.SAFE);
        assertThat(mended.verdicts().isEmpty() || run(mended).differing().isEmpty())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "atomic-sum.f90",
        "ordered-block.c",
        "linear-counter.c",
        "maximum.c",
        "scratch-array.c",
        "copied-in.c",
        "array-reduction.c"
    })
    void noInterleavingChangesTheResultOfASafeDirective(String name) throws IOException {
        TwoThreads run =
                run(FileThreads.ofDraft(Files.readString(Path.of("src/test/resources/loopkin/threads", name))));
        assertThat(run.results()).isNotEmpty();
        assertThat(run.differing()).isEmpty();
    }

    @Test
    void aLostUpdateIsShownLoadByLoad() {
        TwoThreads run =
                run(FileThreads.ofDraft("int s = 0;\n#pragma omp parallel for\nfor (int i = 1; i < n; i++) s += i;"));
        assertThat(run.threaded().steps())
                .map(step -> step.thread() + " " + new InterleavingWords(Words.ENGLISH, run).of(step))
                .containsExactly("0 load s → 0", "1 load s → 0", "0 store s ← 1", "1 store s ← 2");
        assertThat(run.firstAstray()).hasValue(1);
    }

    @Test
    void theRunStartsFromWhatTheTextHasJustSet() {
        TwoThreads run = run(FileThreads.ofDraft("""
                void f(int n, double *a) {
                  double step = 1.0 / n, sum;
                  for (int t = 0; t < 9; t++) {
                    sum = 0;
                    #pragma omp parallel for
                    for (int i = 0; i < n; i++) sum += step;
                    a[t] = sum;
                  }
                }
                """));
        assertThat(run.serial().steps().subList(0, 2))
                .extracting(MemoryStep::value)
                .satisfiesExactly(
                        sum -> assertThat(sum).isZero(),
                        step -> assertThat(step).isStrictlyBetween(0.0, 1.0));
    }

    @Test
    void aVariableOfTheBodyIsNoResult() {
        FileThreads threads =
                FileThreads.ofDraft("for (i = 0; i < n; i++) { int t = a[i]; a[i] = a[i+1]; a[i+1] = t; }");
        ThreadPair pair = threads.pair(threads.source().loops().get(0), false).orElseThrow();
        assertThat(TwoThreads.of(pair, false).orElseThrow().results())
                .extracting(Expr.Ref::name)
                .containsOnly("a");
    }
}
