package loopkin.figure.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import loopkin.Derivations;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.space.IterationSpace;
import loopkin.derivation.Carryover;
import loopkin.derivation.Derivation;
import loopkin.derivation.IterationStudy;
import loopkin.derivation.Options;
import loopkin.derivation.Study;
import loopkin.derivation.Transformation;
import loopkin.derivation.ViewSettings;
import loopkin.figure.TextbookLoops;
import loopkin.method.hierarchy.SliceSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IterationFigureTest {
    @Test
    void aTriangleHasAllItsPoints() {
        List<List<Long>> expected = new ArrayList<>();
        for (long i = 0; i <= 5; i++) {
            for (long j = i; j <= 7; j++) {
                expected.add(List.of(i, j));
            }
        }
        IterationSpace space = space("for (i = 0; i <= 5; i++) for (j = i; j <= 7; j++) seen[j][i] = 0;");
        assertThat(space.points())
                .map(IterationSpace.Iteration::indices)
                .isEqualTo(expected)
                .hasSize(33);
        assertThat(space.cut()).isFalse();
    }

    @Test
    void aTriangleThatIsCutHasNoNotch() {
        IterationSpace space = space("for (i = 0; i <= 7; i++) for (j = i; j <= 12; j++) seen[j][i] = 0;");
        assertThat(space.cut()).isTrue();
        assertThat(space.points())
                .map(IterationSpace.Iteration::indices)
                .allMatch(point -> point.get(1) <= 4)
                .hasSize(15);
    }

    @Test
    void twoSweepsShowTheFlowBetweenThem() {
        IterationSpace space = space(TextbookLoops.all().get("heat"));
        assertThat(space.arcs().stream()
                        .filter(arc -> arc.dependences().stream().anyMatch(edge -> edge.kind() == Dependence.Kind.FLOW))
                        .map(arc -> {
                            IterationSpace.Iteration from = space.points().get(arc.from());
                            IterationSpace.Iteration to = space.points().get(arc.to());
                            return "S%d>S%d %d,%d"
                                    .formatted(
                                            from.sweep(),
                                            to.sweep(),
                                            to.indices().get(0) - from.indices().get(0),
                                            to.indices().get(1) - from.indices().get(1));
                        })
                        .distinct())
                .containsExactlyInAnyOrder("S1>S2 0,0", "S2>S1 1,-1", "S2>S1 1,0", "S2>S1 1,1");
        assertThat(space.arcs()).noneMatch(IterationSpace.Arc::backwards);
        assertThat(space.wavefronts()).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (t=2;t<=n+m;t++) for (i=max(1,t-m);i<=min(n,t-1);i++) a[i][t-i]=a[i-1][t-i]+a[i][t-i-1];",
                "for (t=4;t<=n+m-2;t++) for (j=max(2,t-n+1);j<=min(m-1,t-2);j++) a[t-j][j]=a[t-j-1][j]+a[t-j][j-1];",
                "for (i=0;i<n;i++) for (j=2*i+3;j<n;j++) a[i][j]=a[i-1][j];"
            })
    void aSkewedNestGetsValuesThatShowEveryDependence(String source) {
        assertThat(space(source).points()).hasSizeGreaterThanOrEqualTo(9);
        assertThat(space(source).unseen()).isEmpty();
        Derivation opened = Carryover.fresh(Derivations.of(source).analysis(), ViewSettings.DEFAULT);
        assertThat(opened.board().orElseThrow().hierarchy().hidden()).isEmpty();
    }

    @Test
    void eachPivotWaitsForTheUpdateBeforeIt() {
        IterationSpace space = space("""
                for (k = 1; k < n; k++) {
                  for (i = k + 1; i <= n; i++) a[i][k] = a[i][k] / a[k][k];
                  for (j = k + 1; j <= n; j++) for (i = k + 1; i <= n; i++) a[i][j] = a[i][j] - a[i][k] * a[k][j];
                }
                """);
        assertThat(space.points()).hasSizeGreaterThan(15);
        assertThat(space.waves())
                .isEqualTo(space.points().stream()
                        .map(point -> (int) (2 * point.indices().get(0) - (point.beside() == 0 ? 1 : 0)))
                        .toList());
    }

    @Test
    void aScalarThatIsOnlyUsedAgainDoesNotHideTheWavefronts() {
        IterationSpace space = space("""
                for (i = 1; i <= 5; i++)
                  for (j = 1; j <= 5; j++) { c = x[i] * y[j]; d[i][j] = d[i-1][j] + d[i][j-1] + c; }
                """);
        assertThat(space.wavefronts()).isEqualTo(9);
        assertThat(space.privates()).containsExactly("c");
        assertThat(space.sharedArcs()).hasSizeGreaterThan(space.arcs().size());
    }

    @Test
    void theStepsOfAReductionFollowTheirNewOrder() {
        Options options = new Options(Set.of(), List.of(), List.of(new Transformation(0, "interchange(i,j)")));
        Study study = Study.of(Derivations.of(
                "for (i = 0; i < n; i++) for (j = 0; j < m; j++) y[i+j] += x[i] * h[j];",
                options,
                SliceSettings.DEFAULT));
        assertThat(study.analysis().applied()).hasSize(1);
        assertThat(IterationStudy.of(study).orElseThrow().space().arcs())
                .isNotEmpty()
                .noneMatch(IterationSpace.Arc::backwards);
    }

    private static IterationSpace space(String source) {
        Study study = Study.of(Derivations.of(source));
        return IterationStudy.of(study).orElseThrow().space();
    }
}
