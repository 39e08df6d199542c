package loopkin.ui.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.derivation.Derivation;
import loopkin.derivation.Samples;
import loopkin.derivation.Study;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.ui.Bench;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorAnswerTest {
    private static Conclusion answer(Bench bench, Words words) {
        return VectorAnswer.of(
                bench.session.work().getValue(),
                words.spelling(bench.desk.words().code()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "independent|Vectorizable|in the order in which it is written",
                "temporary|Vectorizable|The price: a temporary copy of Z(j+1).",
                "shift-left|Vectorizable|reading the old values of v",
                "swap|Vectorizable|an array in place of the scalar t",
                "dot-product|Vectorizable|The last digits of s may change.",
                "rows|Vectorizable over J, but not over I|Each iteration of I needs T(I-1,J) from the one before.",
                "offset|Vectorizable if k >= 0|keeps the loop for the other case",
                "ripple|Vectorizable, 8 iterations at a time|echo[i-8] from 8 iterations earlier",
                "knot|Partly vectorizable|A serial loop remains for A and B. Each iteration needs B(i-1)",
                "late-mask|Not vectorizable|An iteration can need A(i-1) from an earlier one.",
                "search|Vectorizable up to its exit|a search for the iteration that leaves",
                "running-sum|Vectorizable with a scan|The last digits of s may change.",
                "histogram|Vectorizable as a reduction into an array|a reduction into count",
                "wavefront|Vectorizable along the wavefronts t = i + j|One serial loop over t remains."
            })
    void itNamesThePriceOrTheReason(String sample, String headline, String detail) {
        Conclusion said = answer(Bench.sample(sample), Words.ENGLISH);
        assertThat(said.headline()).isEqualTo(headline);
        assertThat(said.detail()).contains(detail);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "for (t=0;t<m;t++) { for (i=1;i<n;i++) b[i] = a[i-1] + a[i+1]; for (i=1;i<n;i++) a[i] = b[i]; }|can need a[i",
                "for (k=0;k<n;k++) for (j=0;j<4;j++) { double t = a[k][j+4]; a[k][j+4] = a[k][j]; a[k][j] = t; }|DOALL over k",
                "for (t=0;t<m;t++) for (i=1;i<n;i++) a[i] = a[i-1] + a[i+1];|wavefronts #t = 2*t + i"
            })
    void aNestIsAnsweredInItsOwnTerms(String source, String said) {
        Conclusion conclusion = answer(Bench.with(source), Words.ENGLISH);
        assertThat(conclusion.headline() + conclusion.detail()).contains(said);
    }

    @Test
    void costsOfOneKindAreToldTogether() {
        Bench bench = Bench.with("for (i=0;i<n;i++) { x = a[i]; y = x*x; b[i] = x + y; s += y; t += x; }");
        assertThat(answer(bench, Words.ENGLISH).detail())
                .contains("arrays in place of the scalars x and y", "; ", "reductions into s and t");
    }

    @Test
    void aScalarOfADoallCostsNoArray() {
        Bench bench = Bench.with("for (i=0;i<n;i++) { double t = 0; for (k=r[i];k<r[i+1];k++) t += a[k]; y[i] = t; }");
        assertThat(answer(bench, Words.ENGLISH).detail())
                .contains("a reduction into t")
                .doesNotContain("an array");
    }

    @Test
    void aTimeLoopWithAnArrayStatementBlamesWhatItCarries() {
        Bench bench =
                Bench.with("do t = 1, m\n do i = 2, n\n  v(i) = u(i-1)\n end do\n e = 0\n u(1:n) = v(1:n)\nend do");
        assertThat(answer(bench, Words.ENGLISH).detail()).contains("u(i-1)").doesNotContain("already");
    }

    @Test
    void whatIsOnlyAssumedIsNoRefusal() {
        assertThat(answer(Bench.with("for (i = 0; i < n; i++) a[p[i]] = a[q[i]] * 2;"), Words.ENGLISH)
                        .tone())
                .isEqualTo(Conclusion.Tone.UNKNOWN);
    }

    @Test
    void itAgreesWithTheProgramForEverySample() {
        for (Samples.Sample sample : Samples.all()) {
            Bench bench = Bench.with(sample.source());
            Derivation derivation = bench.session.derivation().getValue().orElseThrow();
            Conclusion said = answer(bench, Words.ENGLISH);
            List<Stmt> program = Rewriter.write(
                    Study.of(derivation).derived(),
                    piece -> piece.solution().order(),
                    Stage.OPTIMIZED,
                    Rewriter.Copies.READ);
            assertThat(said.detail() + answer(bench, Words.CHINESE).detail())
                    .as(sample.name())
                    .isNotBlank()
                    .doesNotContain("{", "#", "knot");
            if (said.headline().equals("Vectorizable")) {
                assertThat(Stmts.all(program, Stmt.Loop.class))
                        .as(sample.name())
                        .isEmpty();
            }
            if (Stmts.written(program).stream().anyMatch(name -> name.startsWith("#"))
                    && said.tone() == Conclusion.Tone.YES) {
                assertThat(said.detail()).as(sample.name()).contains("The price");
            }
        }
    }

    @Test
    void aScalarThatIsSetBeforeItIsUsedPassesNoValueOn() {
        Bench product = Bench.with(
                "for (i = 0; i < n; i++) for (j = 0; j < n; j++) { s = 0; for (k = 0; k < n; k++) s += a[i][k] * b[k][j]; c[i][j] = s; }");
        assertThat(answer(product, Words.ENGLISH).detail()).doesNotContain("need", "#");
    }

    @Test
    void loopsThatRemainAreNamedWhereTheyAreParallel() {
        assertThat(answer(
                                Bench.with(
                                        "for (i=0;i<n;i++) for (j=0;j<n;j++) for (k=0;k<n;k++) c[i][j] += a[i][k] * b[k][j];"),
                                Words.ENGLISH)
                        .headline())
                .isEqualTo("Vectorizable over k, and DOALL over i and j");
    }
}
