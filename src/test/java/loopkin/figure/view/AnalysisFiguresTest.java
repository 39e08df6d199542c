package loopkin.figure.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.LoopGenerator;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.Samples;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.document.Style;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.export.Exporter;
import loopkin.figure.export.Format;
import loopkin.figure.hierarchy.Geometry;
import loopkin.figure.schedule.FiringFigure;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.schedule.Firing;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class AnalysisFiguresTest {
    @Test
    void noTextbookViewOverlapsOrIsClipped() {
        List<String> sources = Stream.concat(
                        Samples.all().stream().map(Samples.Sample::source),
                        Stream.concat(
                                Stream.of(
                                        "x = 1; if (x > y) y = 2;",
                                        "for (i = 0; i < n; i++) {}",
                                        "while (a[0] > 0) { a[0] = a[0] - 1; }",
                                        "FOR(i=1;i<=0;i++){ A(i)=A(i-1) }"),
                                LongStream.range(0, 16).mapToObj(LoopGenerator::loop)))
                .toList();
        for (int at = 0; at < sources.size(); at++) {
            Derivation derivation = Derivations.of(sources.get(at), Options.CLASSIC, SliceSettings.DEFAULT);
            ExportSettings settings = ExportSettings.DEFAULT.withStyle(Style.values()[at % 3]);
            Words words = at % 2 == 0 ? Words.ENGLISH : Words.CHINESE;
            List<Drawing> drawings = new ArrayList<>(List.of(
                    AnalysisFigures.statements(derivation, settings, words),
                            AnalysisFigures.iterations(Study.of(derivation), settings, words),
                    FigureView.CONTROL.draw(derivation, settings, words),
                            FigureView.SCHEDULE.draw(derivation, settings, words)));
            derivation
                    .board()
                    .map(Board::hierarchy)
                    .filter(hierarchy -> hierarchy.slice().instances().size() < 40)
                    .ifPresent(hierarchy ->
                            drawings.add(FiringFigure.of(hierarchy, Firing.of(hierarchy), settings, words)));
            for (Drawing drawing : drawings) {
                assertThat(Geometry.faults(drawing))
                        .as("%s%n%s", drawing.title(), sources.get(at))
                        .isEmpty();
            }
        }
    }

    @Test
    void theStatementGraphExportsAsDot() {
        Drawing drawing = AnalysisFigures.statements(
                Derivations.of(Samples.named("knot").source()), ExportSettings.DEFAULT, Words.ENGLISH);
        assertThat(new String(
                        new Exporter(ExportSettings.DEFAULT, null).bytes(drawing, Format.DOT), StandardCharsets.UTF_8))
                .containsPattern("\"S3\" -> \"S2\".*δ\\(1\\) B");
    }

    @Test
    void dotKeepsTheSuperscriptOfADependence() {
        Drawing drawing = AnalysisFigures.statements(
                Derivations.of("for (i = 0; i < n; i++) a[i] = a[i+1];"), ExportSettings.DEFAULT, Words.ENGLISH);
        assertThat(new String(
                        new Exporter(ExportSettings.DEFAULT, null).bytes(drawing, Format.DOT), StandardCharsets.UTF_8))
                .contains("δ<sup>-1</sup>(1) a");
    }
}
