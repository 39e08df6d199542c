package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Lists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a region does with the values that its threads keep for themselves. In the texts, {@code @} starts a directive. */
class PartialResultsTest {
    private static final String SUM = "double own = 0; @for; for (int i = 0; i < 99; i++) own += a[i];";

    private static DirectiveVerdict verdict(String function) {
        String text = "double a[99], b[99], total, kept; int count[8];\n@threadprivate(kept);" + function;
        return FileThreads.ofDraft(text.replaceAll("@([^;]*);", "\n#pragma omp $1\n")).verdicts().stream()
                .filter(verdict -> !verdict.construct().directive().is("threadprivate"))
                .findFirst()
                .orElseThrow();
    }

    private static DirectiveVerdict region(String body) {
        return verdict("void f(int size) { @parallel; {" + body + "} }");
    }

    private static List<Kind> reasons(DirectiveVerdict verdict) {
        return Lists.map(verdict.reasons(), ThreadReason::kind);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SUM + "@single; total = own;",
                SUM + "@master; printf(\"%f\", own);",
                SUM + "@for; for (int i = 0; i < 99; i++) b[i] = a[i] / own;",
                SUM + "double mean = own / 99; @for; for (int i = 0; i < 99; i++) b[i] = a[i] - mean;",
                "for (int t = 0; t < 9; t++) {" + SUM + "if (own < 1) break; }",
                "double own = 1; while (own > 0.1) { own = 0; @for; for (int i = 0; i < 99; i++) own += a[i]; }",
                "int found = 0; @for; for (int i = 0; i < 99; i++) if (a[i] > 9) found = 1; @single; total = found;",
                "int own[8] = {0}; @for; for (int i = 0; i < 99; i++) own[i % 8]++;"
                        + "@for; for (int k = 0; k < 8; k++) count[k] += own[k];",
                "int own[8]; @for; for (int k = 0; k < 8; k++) own[k] = 1;"
                        + "@critical; for (int k = 0; k < 8; k++) count[k] += own[k];"
            })
    void aPartIsNotTheWhole(String body) {
        assertThat(reasons(region(body))).contains(Kind.ONE_PART);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f() { @parallel for; for (int i = 0; i < 99; i++) kept += a[i]; total = kept; }",
                "void f() { @parallel; { @for; for (int i = 0; i < 99; i++) kept += a[i]; } total = kept; }",
                "double f() {" + SUM + "return own; }"
            })
    void norIsItAfterTheConstruct(String function) {
        assertThat(reasons(verdict(function))).contains(Kind.ONE_PART);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SUM + "@atomic; total += own;",
                SUM + "double scaled = own / 99; @atomic; total += scaled;",
                SUM + "@for; for (int i = 0; i < 99; i++) own += b[i]; @critical; total += own;",
                SUM + "b[omp_get_thread_num()] = own; printf(\"%f\", own);",
                "for (int t = 0; t < 9; t++) {" + SUM + "@atomic; total += own; }",
                "@for; for (int i = 0; i < 99; i++) kept += a[i]; @atomic; total += kept;",
                "int own[8] = {0}; @for; for (int i = 0; i < 99; i++) own[i % 8]++;"
                        + "@critical; for (int k = 0; k < 8; k++) count[k] += own[k];"
            })
    void everyThreadMayHandItsPartOn(String body) {
        assertThat(region(body).kind()).isEqualTo(DirectiveVerdict.Kind.SAFE);
    }

    @Test
    void twoStaticSchedulesAgreeOnlyWhileTheirChunkSizeDoes() {
        String loops = "@for schedule(static,%1$s) nowait; for (int i = 0; i < 99; i++) a[i] = 1; %2$s"
                + "@for schedule(static,%1$s); for (int i = 0; i < 99; i++) b[i] = a[i];";
        assertThat(region(loops.formatted("size", "")).kind()).isEqualTo(DirectiveVerdict.Kind.SAFE);
        assertThat(region("int own = 2;" + loops.formatted("own", "own = 5;")).kind())
                .isEqualTo(DirectiveVerdict.Kind.UNKNOWN);
    }

    @Test
    void anIterationHasOneOrderedBlock() {
        String loop =
                "@for ordered; for (int i = 1; i < 99; i++) { %s { @ordered; a[i] = a[i-1]; } %s { @ordered; a[i] += 1; } }";
        assertThat(reasons(region(loop.formatted("", "")))).contains(Kind.ORDERED_TWICE);
        assertThat(reasons(region(loop.formatted("if (i % 2)", "else")))).doesNotContain(Kind.ORDERED_TWICE);
    }
}
