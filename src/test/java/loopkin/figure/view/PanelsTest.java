package loopkin.figure.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.derivation.Derivation;
import loopkin.document.Composition;
import loopkin.document.ExportSettings;
import loopkin.document.ExportSettings.Option;
import loopkin.document.TypeSize;
import loopkin.figure.FigureLoops;
import loopkin.figure.TextbookLoops;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Shape;
import loopkin.figure.export.Exporter;
import loopkin.figure.export.Format;
import loopkin.figure.hierarchy.Geometry;
import loopkin.figure.marks.Room;
import loopkin.method.order.Order;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class PanelsTest {
    private static final ExportSettings COLUMN =
            ExportSettings.DEFAULT.withWidthMm(85).with(new TypeSize(8, 110));

    @Test
    void eachLevelDropsTheDependencesThatTheOneAboveCarries() throws IOException {
        Derivation nest = Derivations.of(Files.readString(Path.of("docs/gallery/levels.f90")));
        assertThat(FigureView.STATEMENTS.panels(nest)).containsExactly("graph", "level-1", "level-2");
        assertThat(arrows(nest, "level-1")).containsExactlyInAnyOrder("S1 S2 δ∞", "S2 S1 δ2", "S2 S3 δ∞", "S3 S1 δ1");
        assertThat(arrows(nest, "level-2")).containsExactlyInAnyOrder("S1 S2 δ∞", "S2 S1 δ2", "S2 S3 δ∞");
    }

    @Test
    void everyPanelFitsAColumnAtOneSizeWithNoSentence() {
        for (String name : List.of(
                "temporary", "nested-if", "five-pieces", "matrix-product", "running-sum", "histogram", "compress")) {
            Derivation derivation = FigureLoops.sample(name);
            for (FigureView view : FigureView.values()) {
                for (String panel : view.panels(derivation)) {
                    Drawing drawing =
                            view.draw(derivation, COLUMN.with(Composition.PLAIN.withPanel(panel)), Words.ENGLISH);
                    assertThat(Room.of(COLUMN).holds(drawing))
                            .as("%s of %s", panel, name)
                            .isTrue();
                    assertThat(Geometry.faults(drawing)).isEmpty();
                    assertThat(drawing.texts())
                            .isNotEmpty()
                            .allMatch(text -> text.text().size() == Drawing.LABEL_SIZE
                                    && !text.text().plain().endsWith("."));
                }
            }
        }
    }

    @Test
    void aWrappedListingLosesNoCharacterAndSplitsNoSubscript() {
        Derivation derivation = Derivations.of(TextbookLoops.all().get("jacobi"));
        List<String> wrapped = lines(FigureView.PROGRAM.draw(derivation, COLUMN.withWidthMm(55), Words.ENGLISH));
        List<String> whole = lines(FigureView.PROGRAM.draw(derivation, ExportSettings.DEFAULT, Words.ENGLISH));
        assertThat(wrapped).hasSizeGreaterThan(whole.size()).noneMatch(line -> line.matches(".*[ab]\\([^)]*"));
        assertThat(String.join("", wrapped)).isEqualToIgnoringWhitespace(String.join("", whole));
    }

    @Test
    void aTikzLinkNamesItsNodesAndAnInvertedOneBuildsOnTheStyleOfItsKind() {
        Derivation start = FigureLoops.sample("temporary");
        Derivation inverted = start.with(
                start.board().orElseThrow().arrangedAs(Order.parse("1,2,4,3").orElseThrow()));
        String tikz = new String(
                new Exporter(COLUMN, null).bytes(FigureView.PAIRS.draw(inverted, COLUMN, Words.ENGLISH), Format.TEX),
                StandardCharsets.UTF_8);
        assertThat(tikz).contains("lk r link strong/.style={lk r link,");
        assertThat(tikz.lines().filter(line -> line.startsWith("\\path[")))
                .isNotEmpty()
                .allMatch(line -> line.matches(".*\\.(north|south|east|west)\\).*\\.(north|south|east|west)\\);.*"));
    }

    private static List<String> lines(Drawing drawing) {
        return drawing.texts().stream().map(text -> text.text().plain()).toList();
    }

    private static Stream<String> arrows(Derivation derivation, String panel) {
        return FigureView.STATEMENTS
                .draw(
                        derivation,
                        ExportSettings.DEFAULT.with(Option.SUBSCRIPTS, true).with(Composition.PLAIN.withPanel(panel)),
                        Words.ENGLISH)
                .shapes()
                .stream()
                .filter(shape -> shape instanceof Shape.Line line && line.isLink())
                .map(shape -> ((Shape.Line) shape).edge())
                .map(edge ->
                        String.join(" ", edge.from(), edge.to(), edge.label().plain()));
    }
}
