package loopkin.figure.export;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import loopkin.figure.drawing.Pen;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Typeface;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** Paints one page of a PDF. */
final class Pdf implements Painter {
    private static final int ROUND_JOIN = 1;

    private final PDDocument document;
    private final Map<Typeface, PDFont> fonts;
    private final PDPageContentStream page;

    private Pdf(PDDocument document, Map<Typeface, PDFont> fonts, PDPageContentStream page) {
        this.document = document;
        this.fonts = fonts;
        this.page = page;
    }

    static byte[] of(List<ScaledDrawing> sheets) throws IOException {
        try (PDDocument document = new PDDocument()) {
            // Otherwise the file's id is made from the time of day.
            document.setDocumentId(0L);
            document.getDocumentInformation().setTitle(sheets.get(0).drawing().title());
            document.getDocumentInformation().setCreator("Loopkin");
            Map<Typeface, PDFont> fonts = new EnumMap<>(Typeface.class);
            for (ScaledDrawing sheet : sheets) {
                PDPage page = new PDPage(new PDRectangle((float) sheet.width(), (float) sheet.height()));
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    float scale = (float) sheet.scale();
                    content.transform(new Matrix(scale, 0, 0, -scale, 0, (float) sheet.height()));
                    content.setLineJoinStyle(ROUND_JOIN);
                    new Pdf(document, fonts, content).paint(sheet);
                }
            }
            // pdfTeX warns of an included file that is newer than 1.5, and object streams would make it 1.6.
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    @Override
    public void fill(Path2D path, int colour) throws IOException {
        page.setNonStrokingColor(new Color(colour));
        trace(path);
        page.fill();
    }

    @Override
    public void stroke(Path2D path, Pen pen) throws IOException {
        page.setStrokingColor(new Color(pen.stroke()));
        page.setLineWidth((float) pen.width());
        page.setLineDashPattern(Painter.dashes(pen), 0);
        trace(path);
        page.stroke();
    }

    @Override
    public void text(RichText.Fragment fragment, Point start, int colour) throws IOException {
        Typeface face = fragment.face();
        if (face != null) {
            page.setNonStrokingColor(new Color(colour));
            show(fragment.text(), face, fragment, start);
            return;
        }
        // System fonts cannot be embedded, so these characters are outlines, over unseen text that a search finds.
        fill(Glyphs.outline(fragment, start), colour);
        beginActualText(fragment.text());
        page.setRenderingMode(RenderingMode.NEITHER);
        show(
                "\u2014"
                        .repeat(fragment.text()
                                .codePointCount(0, fragment.text().length())),
                Typeface.SANS,
                fragment,
                start);
        page.setRenderingMode(RenderingMode.FILL);
        page.endMarkedContent();
    }

    /** Poppler reads this only from the page's own stream, and PDFBox's call would put it among the resources. */
    @SuppressWarnings("deprecation")
    private void beginActualText(String text) throws IOException {
        String hex = HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_16));
        page.appendRawCommands("/Span <</ActualText <" + hex + ">>> BDC\n");
    }

    private void show(String text, Typeface face, RichText.Fragment fragment, Point start) throws IOException {
        PDFont font = fonts.get(face);
        if (font == null) {
            font = PDType0Font.load(document, face.parse(), true);
            fonts.put(face, font);
        }
        page.beginText();
        page.setFont(font, (float) fragment.size());
        page.setTextMatrix(new Matrix(
                (float) fragment.scaleX(),
                0,
                0,
                (float) -fragment.scaleY(),
                (float) (start.x() + fragment.dx()),
                (float) (start.y() + fragment.dy())));
        page.showText(text);
        page.endText();
    }

    private void trace(Path2D path) throws IOException {
        for (Route route : Painter.routes(path)) {
            page.moveTo((float) route.start().x(), (float) route.start().y());
            for (Route.Step step : route.steps()) {
                Point one = step.first();
                Point two = step.second();
                float x = (float) step.end().x();
                float y = (float) step.end().y();
                if (step.straight()) {
                    page.lineTo(x, y);
                } else {
                    page.curveTo((float) one.x(), (float) one.y(), (float) two.x(), (float) two.y(), x, y);
                }
            }
        }
    }
}
