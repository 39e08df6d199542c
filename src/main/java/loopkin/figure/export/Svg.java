package loopkin.figure.export;

import static loopkin.figure.export.ScaledDrawing.number;

import java.io.StringWriter;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import loopkin.document.Embedding;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Pen;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.drawing.Typeface;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** SVG with real text, and each shape's key as its id. */
final class Svg {
    private final ScaledDrawing sheet;
    private final XMLStreamWriter xml;
    private final boolean inline;

    private Svg(ScaledDrawing sheet, XMLStreamWriter xml, boolean inline) {
        this.inline = inline;
        this.sheet = sheet;
        this.xml = xml;
    }

    static String of(ScaledDrawing sheet, boolean transparent, @Nullable String document) {
        return of(sheet, transparent, document, false);
    }

    /** An element of a web page. A page holds many, so keys are no ids; shapes also say which statements they show. */
    static String inline(ScaledDrawing sheet) {
        return of(sheet, true, null, true);
    }

    static String statements(List<Tag> tags) {
        return tags.stream()
                .filter(tag -> tag.kind() == Tag.Kind.STATEMENT)
                .map(Tag::id)
                .collect(Collectors.joining(" "));
    }

    private static String of(ScaledDrawing sheet, boolean transparent, @Nullable String document, boolean inline) {
        StringWriter text = new StringWriter();
        try {
            new Svg(sheet, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), inline)
                    .write(transparent, document);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void write(boolean transparent, @Nullable String document) throws XMLStreamException {
        Drawing drawing = sheet.drawing();
        if (inline) {
            xml.writeStartElement("svg");
            xml.writeAttribute("role", "img");
            xml.writeAttribute("aria-label", drawing.title());
        } else {
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            xml.writeAttribute("width", number(sheet.width() / ScaledDrawing.POINTS_PER_MM) + "mm");
            xml.writeAttribute("height", number(sheet.height() / ScaledDrawing.POINTS_PER_MM) + "mm");
        }
        xml.writeAttribute("viewBox", "0 0 " + number(drawing.width()) + " " + number(drawing.height()));
        xml.writeAttribute("stroke-linejoin", "round");
        xml.writeAttribute("style", font(usualFace()));
        xml.writeCharacters("\n");
        if (!inline) {
            element("title", RichText.of(drawing.title(), Typeface.SANS, 0).plain());
        }
        if (!transparent) {
            xml.writeEmptyElement("rect");
            xml.writeAttribute("width", number(drawing.width()));
            xml.writeAttribute("height", number(drawing.height()));
            xml.writeAttribute("fill", Pen.hex(sheet.palette().background()));
            xml.writeCharacters("\n");
        }
        for (Shape shape : drawing.shapes()) {
            xml.writeStartElement("g");
            xml.writeAttribute(inline ? "data-key" : "id", shape.key());
            String statements = inline ? statements(shape.tags()) : "";
            if (!statements.isEmpty()) {
                xml.writeAttribute("data-statements", statements);
            }
            xml.writeAttribute("class", Words.slug(shape.look().role()));
            if (shape instanceof Shape.Box box) {
                box(box);
            } else if (shape instanceof Shape.Text text) {
                text(text);
            } else if (shape instanceof Shape.Line line) {
                line(line);
            }
            xml.writeEndElement();
            xml.writeCharacters("\n");
        }
        if (document != null) {
            element("metadata", "\n" + Embedding.lines(document, ""));
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void element(String name, String content) throws XMLStreamException {
        xml.writeStartElement(name);
        xml.writeCharacters(content);
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }

    private void box(Shape.Box box) throws XMLStreamException {
        Pen pen = sheet.pen(box);
        if (pen.fills() || pen.strokes()) {
            xml.writeEmptyElement("rect");
            xml.writeAttribute("x", number(box.bounds().x()));
            xml.writeAttribute("y", number(box.bounds().y()));
            xml.writeAttribute("width", number(box.bounds().width()));
            xml.writeAttribute("height", number(box.bounds().height()));
            xml.writeAttribute("rx", number(box.radius()));
            xml.writeAttribute("fill", Pen.hex(pen.fill()));
            stroke(pen);
        }
        if (!box.text().isEmpty()) {
            text(box.label());
        }
    }

    private void line(Shape.Line line) throws XMLStreamException {
        Pen pen = sheet.pen(line);
        Route shaft = line.shaft();
        StringBuilder path = new StringBuilder("M").append(pair(shaft.start()));
        for (Route.Step step : shaft.steps()) {
            path.append(step.straight() ? " L" : " C" + pair(step.first()) + " " + pair(step.second()) + " ")
                    .append(pair(step.end()));
        }
        xml.writeEmptyElement("path");
        xml.writeAttribute("d", path.toString());
        xml.writeAttribute("fill", "none");
        stroke(pen);
        if (line.arrow()) {
            xml.writeEmptyElement("polygon");
            xml.writeAttribute("points", line.head().stream().map(Svg::pair).collect(Collectors.joining(" ")));
            xml.writeAttribute("fill", Pen.hex(pen.stroke()));
        }
    }

    private void stroke(Pen pen) throws XMLStreamException {
        if (pen.strokes()) {
            xml.writeAttribute("stroke", Pen.hex(pen.stroke()));
            xml.writeAttribute("stroke-width", number(pen.width()));
        }
        if (!pen.dashes().isEmpty()) {
            xml.writeAttribute(
                    "stroke-dasharray",
                    pen.dashes().stream().map(ScaledDrawing::number).collect(Collectors.joining(" ")));
        }
    }

    private void text(Shape.Text shape) throws XMLStreamException {
        RichText text = shape.text();
        xml.writeStartElement("text");
        xml.writeAttribute("x", number(shape.at().x()));
        xml.writeAttribute("y", number(shape.at().y()));
        xml.writeAttribute("text-anchor", Words.slug(shape.anchor()));
        xml.writeAttribute("font-size", number(text.size()));
        xml.writeAttribute("fill", Pen.hex(sheet.pen(shape).text()));
        xml.writeAttribute("xml:space", "preserve");
        double drop = 0;
        for (RichText.Run run : text.runs()) {
            xml.writeStartElement("tspan");
            if (run.face() != usualFace()) {
                xml.writeAttribute("style", font(run.face()));
            }
            if (run.script().drop() != drop) {
                xml.writeAttribute("dy", number((run.script().drop() - drop) * text.size()));
                drop = run.script().drop();
            }
            if (run.script() != RichText.Script.NORMAL) {
                xml.writeAttribute("font-size", number(run.script().scale() * text.size()));
            }
            xml.writeCharacters(run.text());
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private Typeface usualFace() {
        return sheet.palette() == Palette.BOOK ? Typeface.SERIF : Typeface.SANS;
    }

    /** Each fallback is no wider than the font that was measured. */
    private static String font(Typeface face) {
        String sans = "font-family:'DejaVu Sans Condensed',Helvetica,Arial,sans-serif;font-stretch:semi-condensed";
        return switch (face) {
            case SANS -> sans;
            case BOLD -> sans + ";font-weight:bold";
            case MONO ->
                "font-family:'JetBrains Mono','DejaVu Sans Mono',Menlo,monospace;font-stretch:normal;"
                        + "font-variant-ligatures:none";
            case SERIF, WIDE_SERIF ->
                "font-family:'Times New Roman',Times,'Liberation Serif','Nimbus Roman',serif;font-stretch:normal";
        };
    }

    private static String pair(Point point) {
        return String.join(",", number(point.x()), number(point.y()));
    }
}
