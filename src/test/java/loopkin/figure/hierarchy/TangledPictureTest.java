package loopkin.figure.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.derivation.Carryover;
import loopkin.derivation.Derivation;
import loopkin.derivation.ViewSettings;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.figure.FigureLoops;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Shape;
import loopkin.figure.view.FigureView;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

/** Loops whose whole picture would be too much to read, or to open again. */
class TangledPictureTest {
    private static Derivation open(String source, PictureDetail detail) {
        return Carryover.fresh(FigureLoops.analyse(Document.of(source)), ViewSettings.DEFAULT)
                .with(ViewSettings.DEFAULT.withDetail(detail));
    }

    private static String scatters(int statements) {
        return IntStream.range(0, statements)
                .mapToObj(at -> "a[p%d[i]] = a[q%1$d[i]] * 2;\n".formatted(at))
                .collect(Collectors.joining("", "for (i = 0; i < n; i++) {\n", "}"));
    }

    private static Drawing picture(Derivation derivation) {
        return FigureView.HIERARCHY.draw(derivation, ExportSettings.DEFAULT, Words.ENGLISH);
    }

    private static String notes(Drawing picture) {
        return picture.texts().stream().map(text -> text.text().plain()).collect(Collectors.joining(" "));
    }

    private static long assumedLinks(Derivation derivation) {
        return derivation.board().orElseThrow().hierarchy().links().stream()
                .filter(link -> link.force() == Link.Force.ASSUMED)
                .count();
    }

    private static long assumedLines(Drawing picture) {
        return picture.shapes().stream()
                .filter(shape -> shape instanceof Shape.Line && !shape.tags().isEmpty())
                .filter(shape -> shape.look().accent() == Look.Accent.ASSUMED)
                .count();
    }

    @Test
    void aPictureCountsTheAssumedLinksThatItLeavesOut() {
        Derivation derivation = open(scatters(30), PictureDetail.FULL);
        Drawing picture = picture(derivation);

        assertThat(assumedLines(picture)).isBetween(300L, 600L);
        assertThat(notes(picture)).contains("Another " + (assumedLinks(derivation) - assumedLines(picture)) + " bind");
    }

    @Test
    void theOutlineSaysSoToo() {
        assertThat(notes(picture(open(scatters(30), PictureDetail.OUTLINE))))
                .contains("only its nearest assumed links");
    }

    @Test
    void aFewAssumedLinksAreAllDrawn() {
        Derivation derivation = open(scatters(3), PictureDetail.FULL);
        Drawing picture = picture(derivation);

        assertThat(assumedLines(picture)).isPositive().isEqualTo(assumedLinks(derivation));
        assertThat(notes(picture)).doesNotContain("nearest");
    }

    @Test
    void aDeepNestOpensOnASliceThatCanBeDrawnAndNamesWhatItHides() {
        String heads = "ijklmpqr"
                .chars()
                .mapToObj(index -> "for (%c = 1; %1$c < n; %1$c++)\n".formatted(index))
                .collect(Collectors.joining());
        String cell = "u[i][j][k][l][m][p][q][r]";
        String sum = "ijklmpqr"
                .chars()
                .mapToObj(index -> cell.replace("[%c]".formatted(index), "[%c-1]".formatted(index)))
                .collect(Collectors.joining(" + "));
        Hierarchy hierarchy = open(heads + cell + " = " + sum + ";", PictureDetail.AUTO)
                .board()
                .orElseThrow()
                .hierarchy();

        assertThat(hierarchy.nodes()).hasSizeBetween(100, 1_000);
        assertThat(hierarchy.hidden()).isNotEmpty();
    }
}
