package loopkin.figure.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import loopkin.OutsideTools;
import loopkin.document.ExportSettings;
import loopkin.document.ExportSettings.Option;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Typeface;
import loopkin.ir.LimitException;
import loopkin.wording.Words;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExporterTest {
    private static final String AWKWARD = "#a_b & c<d>e 5% \\N \\input{x} -- $~^\"q\" ]]> fi!=";
    private static final String FOREIGN = "αβΩ é Ж 数组 ✓ x₁";
    private static final ExportSettings COLUMN = ExportSettings.DEFAULT.withWidthMm(85);
    private static final Exporter EXPORTER = new Exporter(COLUMN, "{}");

    @TempDir
    Path folder;

    static Drawing awkward() {
        List<Shape> shapes = new ArrayList<>();
        for (Typeface face : Typeface.values()) {
            shapes.add(new Shape.Text(
                    "text-" + face,
                    new Point(0, 150 + 20 * shapes.size()),
                    Shape.Anchor.START,
                    RichText.of(AWKWARD, face, 13).sup("2").then(" " + FOREIGN, face),
                    Look.of(Look.Role.TEXT),
                    List.of()));
        }
        shapes.add(new Shape.Box(
                "a",
                new Rect(0, 0, 400, 24),
                5,
                RichText.formula(AWKWARD, Typeface.SANS, 13).sub("1"),
                Look.of(Look.Role.NODE, 1),
                List.of()));
        shapes.add(new Shape.Box(
                "b",
                new Rect(0, 90, 200, 24),
                5,
                RichText.formula(FOREIGN, Typeface.SERIF, 13),
                Look.of(Look.Role.NODE, 2),
                List.of()));
        shapes.add(new Shape.Line(
                "a-b",
                Route.from(200, 24)
                        .curveTo(new Point(200, 60), new Point(100, 50), new Point(100, 90))
                        .build(),
                true,
                new Shape.Edge("a", "b", RichText.of(AWKWARD, Typeface.SANS, 12)),
                Look.of(Look.Role.R_LINK),
                List.of()));
        return Drawing.cropped(AWKWARD + "\u0001", shapes);
    }

    @ParameterizedTest
    @EnumSource
    void theSameDrawingGivesTheSameBytes(Format format) {
        assertThat(EXPORTER.bytes(awkward(), format)).isNotEmpty().isEqualTo(EXPORTER.bytes(awkward(), format));
    }

    @Test
    void svgHoldsRealTextAndIds() throws Exception {
        byte[] svg = EXPORTER.bytes(awkward(), Format.SVG);
        var root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getDocumentElement();
        assertThat(root.getAttribute("width")).isEqualTo("85mm");
        assertThat(root.getElementsByTagName("text").item(0).getTextContent()).isEqualTo(AWKWARD + "2 " + FOREIGN);
        assertThat(new String(svg, StandardCharsets.UTF_8)).contains("id=\"a-b\"");
    }

    @Test
    void pdfIsCroppedSearchableAndEmbedsItsFonts() throws IOException {
        try (PDDocument pdf = Loader.loadPDF(EXPORTER.bytes(awkward(), Format.PDF))) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth()).isBetween(240.9f, 241f);
            assertThat(new PDFTextStripper().getText(pdf)).contains(AWKWARD, "αβΩ", "数组");
            for (var name : pdf.getPage(0).getResources().getFontNames()) {
                assertThat(pdf.getPage(0).getResources().getFont(name).isEmbedded())
                        .isTrue();
            }
        }
    }

    @Test
    void pngHasTheChosenResolutionAndBackground() throws IOException {
        BufferedImage opaque = png(COLUMN.withDpi(254));
        assertThat(opaque.getWidth()).isEqualTo(850);
        assertThat(opaque.getRGB(849, 0)).isEqualTo(0xFFFFFFFF);
        assertThat(png(COLUMN.withDpi(254).with(Option.TRANSPARENT, true)).getRGB(849, 0))
                .isZero();
    }

    @Test
    void tikzCompilesWhateverTheText() throws Exception {
        OutsideTools.require("pdflatex");
        new Exporter(COLUMN.with(Option.STANDALONE, true), "{}").write(awkward(), Format.TEX, folder.resolve("a.tex"));
        var outcome = OutsideTools.run(folder, "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "a.tex");
        assertThat(outcome.status()).as(outcome.output()).isZero();
        assertThat(Files.readString(folder.resolve("a.log"), StandardCharsets.ISO_8859_1))
                .doesNotContain("Overfull", "Missing character");
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            assertThat(pdf.getNumberOfPages()).isOne();
            assertThat(new PDFTextStripper().getText(pdf)).contains("\\input{x} -- $");
        }
    }

    @Test
    void dotEscapesLabels() {
        assertThat(new String(EXPORTER.bytes(awkward(), Format.DOT), StandardCharsets.UTF_8))
                .contains("\"a\" -> \"b\"", "c&lt;d&gt;e 5% \\\\N", "<sub>1</sub>");
    }

    @Test
    void aFailedExportLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.png"), "old");
        Exporter huge = new Exporter(COLUMN.withWidthMm(2000).withDpi(2400), null);
        assertThatThrownBy(() -> huge.write(awkward(), Format.PNG, file)).isInstanceOf(LimitException.class);
        assertThat(file).hasContent("old");
    }

    @Test
    void framesAreWrittenAllOrNone() throws IOException {
        Path first = Files.writeString(folder.resolve("f-00.svg"), "old");
        Files.createDirectory(folder.resolve("f-01.svg"));
        assertThatThrownBy(
                        () -> EXPORTER.writeFrames(List.of(awkward(), awkward()), Format.SVG, folder.resolve("f.svg")))
                .isInstanceOf(IOException.class);
        assertThat(first).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void warnsOfSmallTextAndSaysWhatWidthWouldDo() {
        assertThat(EXPORTER.warnings(awkward(), Format.SVG, Words.ENGLISH))
                .singleElement()
                .asString()
                .contains("7 pt", "85 mm");
        assertThat(new Exporter(COLUMN.withWidthMm(170), null).warnings(awkward(), Format.SVG, Words.ENGLISH))
                .isEmpty();
    }

    private static BufferedImage png(ExportSettings settings) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(new Exporter(settings, null).bytes(awkward(), Format.PNG)));
    }
}
