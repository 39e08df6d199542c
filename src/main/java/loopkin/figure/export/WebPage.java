package loopkin.figure.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.document.Embedding;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Pen;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.listing.CellTable;
import loopkin.figure.listing.CodeText;
import loopkin.figure.listing.Content;
import loopkin.figure.slides.Slide;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** One HTML file that steps through slides. Its policy forbids it any use of the network. Without scripts, and in print, it shows all slides. */
record WebPage(Palette palette) implements Content.Visitor<String> {
    /** A picture that would have smaller labels than this, in pixels, scrolls instead. */
    private static final double LEAST_PIXELS = 10;

    private static final double MOST_PIXELS = 19;

    static String of(List<Slide> slides, Palette palette, String document, Words words) {
        WebPage page = new WebPage(palette);
        return """
            <!DOCTYPE html>
            <html lang="%s">
            <head>
            <meta charset="utf-8">
            <!--
            %s-->
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="icon" href="data:,">
            <title>%s</title>
            <style>
            %s</style>
            </head>
            <body>
            <main aria-live="polite">
            %s</main>
            <nav hidden>
            <button id="back" type="button" aria-label="%s">←</button>
            <input id="place" type="range" min="1" max="%s" value="1" aria-label="%s">
            <output id="count"></output>
            <span class="hint">%s</span>
            <button id="forward" type="button" aria-label="%s">→</button>
            </nav>
            <script>
            %s</script>
            </body>
            </html>
            """.formatted(
                        words.isChinese() ? "zh-Hans" : "en",
                        Embedding.lines(document, ""),
                        escaped(slides.get(0).title()),
                        resource("page.css"),
                        slides.stream().map(page::section).collect(Collectors.joining()),
                        escaped(words.say("teach.guide.back")),
                        slides.size(),
                        escaped(words.say("figure.page.step")),
                        escaped(words.say("figure.page.hint")),
                        escaped(words.say("teach.guide.forward")),
                        resource("page.js"));
    }

    private String section(Slide slide) {
        StringBuilder html = new StringBuilder(
                        slide.pictures().isEmpty() ? "<section>" : "<section class=\"pictured\">")
                .append("\n<header><h1>")
                .append(escaped(slide.title()))
                .append("</h1><p>")
                .append(escaped(slide.text()))
                .append("</p></header>\n")
                .append("<div class=\"parts\">\n");
        slide.parts().forEach(part -> html.append(part.accept(this)).append('\n'));
        for (int at = 0; at < slide.pictures().size(); at++) {
            Drawing drawing = slide.pictures().get(at);
            html.append("<figure class=\"%s\" style=\"--least:%spx;--most:%spx;--ratio:%s\">"
                            .formatted(
                                    slide.pictures().size() == 1 ? "any" : at == 0 ? "wide" : "narrow",
                                    Math.round(drawing.width() * LEAST_PIXELS / Drawing.LABEL_SIZE),
                                    Math.round(drawing.width() * MOST_PIXELS / Drawing.LABEL_SIZE),
                                    ScaledDrawing.number(drawing.width() / drawing.height())))
                    .append(Svg.inline(new ScaledDrawing(drawing, palette, 1)))
                    .append("</figure>\n");
        }
        return html.append("</div>\n</section>\n").toString();
    }

    @Override
    public String paragraph(Content.Paragraph paragraph) {
        return "<p>" + escaped(paragraph.text()) + "</p>";
    }

    @Override
    public String code(CodeText code) {
        return code.rows().stream()
                .map(row -> "<code" + (row.marked() ? " class=\"marked\"" : "")
                        + (row.tags().isEmpty() ? "" : " data-statements=\"" + Svg.statements(row.tags()) + "\"")
                        + (row.statement() == 0
                                ? ""
                                : " style=\"border-color:" + Pen.hex(palette.statement(row.statement())) + "\"")
                        + ">" + escaped(row.text()) + "</code>")
                .collect(Collectors.joining(
                        "\n", "<div class=\"code\"><h2>" + escaped(code.heading()) + "</h2>\n", "</div>"));
    }

    @Override
    public String table(CellTable table) {
        return IntStream.range(0, table.rows().size())
                .mapToObj(at -> table.rows().get(at).stream()
                        .map(cell -> (at == 0 ? "<th>%s</th>" : "<td>%s</td>").formatted(escaped(cell)))
                        .collect(Collectors.joining("", "<tr>", "</tr>")))
                .collect(Collectors.joining("\n", "<div class=\"table\"><table>\n", "</table></div>"));
    }

    private static String escaped(String text) {
        return Formulas.markup(RichText.of(text, Typeface.SANS, 0).plain()).replace("\"", "&quot;");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
