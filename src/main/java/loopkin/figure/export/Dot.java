package loopkin.figure.export;

import java.io.StringWriter;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import loopkin.figure.drawing.Pen;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.wording.Formulas;
import org.jgrapht.Graph;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;

/** The nodes and edges of a drawing, for Graphviz to lay out afresh. Rows of nodes become ranks. */
final class Dot {
    private final ScaledDrawing sheet;
    private final Map<String, Shape.Box> nodes = new LinkedHashMap<>();
    private final Map<String, Shape.Line> lines = new LinkedHashMap<>();
    private final List<Long> rows;

    private Dot(ScaledDrawing sheet) {
        this.sheet = sheet;
        Set<String> ends = new HashSet<>();
        for (Shape shape : sheet.drawing().shapes()) {
            if (shape instanceof Shape.Line line && line.edge() != null && line.isLink()) {
                lines.put(line.key(), line);
                ends.add(line.edge().from());
                ends.add(line.edge().to());
            }
        }
        for (Shape shape : sheet.drawing().shapes()) {
            if (shape instanceof Shape.Box box && (ends.contains(box.key()) || box.isNode())) {
                nodes.put(box.key(), box);
            }
        }
        rows = nodes.values().stream().map(Dot::row).distinct().sorted().toList();
    }

    static String of(ScaledDrawing sheet) {
        return new Dot(sheet).text();
    }

    private String text() {
        Graph<String, String> graph = new DirectedPseudograph<>(String.class);
        nodes.keySet().forEach(graph::addVertex);
        lines.forEach((key, line) -> graph.addEdge(edge(key).from(), edge(key).to(), key));
        DOTExporter<String, String> exporter = new DOTExporter<>(key -> '"' + key + '"');
        exporter.setVertexAttributeProvider(this::nodeAttributes);
        exporter.setEdgeAttributeProvider(this::edgeAttributes);
        StringWriter text = new StringWriter();
        exporter.exportGraph(graph, text);
        return text.toString().replace(System.lineSeparator(), "\n");
    }

    private Map<String, Attribute> nodeAttributes(String key) {
        Shape.Box box = node(key);
        Pen pen = sheet.pen(box);
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        attributes.put("label", html(box.text()));
        put(attributes, "shape", pen.strokes() ? "box" : "plaintext");
        if (pen.fills()) {
            put(attributes, "style", "rounded,filled");
            put(attributes, "fillcolor", Pen.hex(pen.fill()));
            put(attributes, "color", Pen.hex(pen.stroke()));
        }
        return attributes;
    }

    private Map<String, Attribute> edgeAttributes(String key) {
        Shape.Line line = Objects.requireNonNull(lines.get(key));
        Shape.Edge edge = edge(key);
        Pen pen = sheet.pen(line);
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        put(attributes, "id", key);
        if (!edge.label().plain().isEmpty()) {
            attributes.put("label", html(edge.label()));
        }
        put(attributes, "color", Pen.hex(pen.stroke()));
        put(attributes, "penwidth", ScaledDrawing.number(pen.width()));
        put(attributes, "style", pen.dashes().isEmpty() ? "solid" : pen.dashes().get(0) < 2 ? "dotted" : "dashed");
        put(attributes, "dir", line.arrow() ? "forward" : "none");
        int fall = Collections.binarySearch(rows, row(node(edge.to())))
                - Collections.binarySearch(rows, row(node(edge.from())));
        put(attributes, fall > 0 ? "minlen" : "constraint", fall > 0 ? Integer.toString(fall) : "false");
        return attributes;
    }

    private Shape.Box node(String key) {
        return Objects.requireNonNull(nodes.get(key));
    }

    private Shape.Edge edge(String key) {
        return Objects.requireNonNull(Objects.requireNonNull(lines.get(key)).edge());
    }

    private static long row(Shape.Box box) {
        return Math.round(box.bounds().centre().y());
    }

    private static void put(Map<String, Attribute> attributes, String name, String value) {
        attributes.put(name, DefaultAttribute.createAttribute(value));
    }

    /** Graphviz reads {@code \N} and the like even in an HTML label, so a backslash is doubled. */
    private static Attribute html(RichText text) {
        StringBuilder html = new StringBuilder();
        for (RichText.Run run : text.runs()) {
            String escaped = Formulas.markup(run.text()).replace("\"", "&quot;").replace("\\", "\\\\");
            html.append(
                    switch (run.script()) {
                        case NORMAL -> escaped;
                        case SUB -> "<sub>" + escaped + "</sub>";
                        case SUPER -> "<sup>" + escaped + "</sup>";
                    });
        }
        return new DefaultAttribute<>(html.toString(), AttributeType.HTML);
    }
}
