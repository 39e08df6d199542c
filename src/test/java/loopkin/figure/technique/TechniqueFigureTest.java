package loopkin.figure.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.KnotGenerator;
import loopkin.derivation.Samples;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Shape;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TechniqueFigureTest {
    private static Drawing draw(String source, Words words) {
        return TechniqueFigure.of(Study.of(Derivations.of(source)), ExportSettings.DEFAULT, words);
    }

    private static Map<String, String> labels(Drawing drawing) {
        return boxes(drawing).stream()
                .collect(Collectors.toMap(Shape::key, box -> box.text().plain()));
    }

    private static List<Shape.Box> boxes(Drawing drawing) {
        return drawing.shapes().stream()
                .filter(Shape.Box.class::isInstance)
                .map(Shape.Box.class::cast)
                .toList();
    }

    private static List<String> sources(Drawing drawing, String key) {
        return drawing.shapes().stream()
                .flatMap(shape -> shape instanceof Shape.Line line ? Stream.ofNullable(line.edge()) : Stream.empty())
                .filter(edge -> edge.to().equals(key))
                .map(Shape.Edge::from)
                .toList();
    }

    private static List<String> leaves(Drawing drawing, String key) {
        List<String> sources = sources(drawing, key);
        return sources.isEmpty()
                ? List.of(labels(drawing).get(key))
                : sources.stream()
                        .flatMap(source -> leaves(drawing, source).stream())
                        .toList();
    }

    @Test
    void eachResultOfAScanDescendsFromItsOwnTermsInOrder() {
        Drawing tree = draw("FOR(i=1;i<=N;i++){ A(i)=A(i-1)+B(i) }", Words.ENGLISH);
        List<String> terms = new ArrayList<>(List.of("A(0)"));
        for (int i = 1; i <= 7; i++) {
            terms.add("B(" + i + ")");
            assertThat(labels(tree)).containsEntry("scan-4-" + i, "A(" + i + ")");
            assertThat(leaves(tree, "scan-4-" + i)).isEqualTo(terms);
        }
    }

    @Test
    void theMarkedWavefrontWaitsOnlyForEarlierOnes() {
        Drawing drawing = draw(Samples.named("skewing").source(), Words.ENGLISH);
        Map<String, String> labels = labels(drawing);
        assertThat(labels)
                .containsEntry("wavefront-0-0", "t=6")
                .containsEntry("wavefront-1-0", "t=8")
                .containsEntry("wavefront-0-1", "t=7");
        assertThat(sources(drawing, "wavefront-1-2")).containsExactlyInAnyOrder("wavefront-0-3", "wavefront-1-1");
    }

    @Test
    void aPackReachesConsecutivePlaces() {
        Drawing drawing = draw(Samples.named("compress").source(), Words.ENGLISH);
        assertThat(labels(drawing))
                .containsEntry("pack-3-0", "kept(k)")
                .containsEntry("pack-3-3", "kept(k+3)")
                .doesNotContainKey("pack-3-4");
        assertThat(sources(drawing, "pack-3-1")).containsExactly("pack-2-2");
    }

    @Test
    void binsThatTheIndexDecidesAreTheTrueOnes() {
        Drawing drawing = draw("for (i = 0; i < n; i++) h[i / 3] += x[i];", Words.ENGLISH);
        assertThat(leaves(drawing, "histogram-2-4")).containsExactly("x(3)", "x(4)", "x(5)");
    }

    @Test
    void noBoxesOverlapAndNoKeysRepeat() {
        for (int seed = 0; seed < Integer.getInteger("loopkin.generated", 40); seed++) {
            Drawing drawing = draw(KnotGenerator.file(seed), seed % 3 == 0 ? Words.CHINESE : Words.ENGLISH);
            assertThat(drawing.shapes()).extracting(Shape::key).doesNotHaveDuplicates();
            for (Shape.Box box : boxes(drawing)) {
                assertThat(boxes(drawing))
                        .filteredOn(other -> other.bounds().overlaps(box.bounds()))
                        .hasSize(1);
            }
        }
    }

    @Test
    void outcomesThatTheIndexDecidesAreTheTrueOnes() {
        Map<String, String> labels =
                labels(draw("for (i = 0; i < n; i++) if (i % 3 == 0) { b[k] = a[i]; k++; }", Words.ENGLISH));
        for (int i = 0; i < 6; i++) {
            assertThat(labels).containsEntry("pack-0-" + i, Boolean.toString(i % 3 == 0));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a[i] = a[i-1] + x[i];",
                "if (x[i] > 0) { b[k] = x[i]; k++; }",
                "h[x[i]] += 1;",
                "{ if (x[i] < 0) break; b[i] = 1; }",
                "{ a[i] = s; s *= 2; }"
            })
    void noPictureGoesPastAConstantBound(String body) {
        Map<String, String> labels = labels(draw("for (i = 1; i < 4; i++) " + body, Words.ENGLISH));
        assertThat(labels).isNotEmpty();
        assertThat(labels.keySet()).noneMatch(key -> key.matches("scan-.-[4-9]|(?!scan)[a-z-]+-[0-2]-[3-9]"));
    }

    @Test
    void binsThatAScalarNamesAreToldApart() {
        assertThat(labels(draw("for (i = 0; i < n; i++) { b = x[i] * 4; h[(int) b] += 1; }", Words.ENGLISH))
                        .entrySet())
                .filteredOn(box -> box.getKey().startsWith("histogram-2"))
                .extracting(Map.Entry::getValue)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }
}
