package loopkin.figure.schedule;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.body.BodyStatement;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.graph.Diagram;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.FigurePage;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.schedule.Firing;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** The computed nodes of a slice, each with the number of signals that it still waits for. */
public final class FiringFigure {
    private FiringFigure() {}

    public static Drawing of(Hierarchy hierarchy, Firing firing, ExportSettings settings, Words words) {
        return FigurePage.fitted(settings, page -> draw(hierarchy, firing, page, words));
    }

    private static Drawing draw(Hierarchy hierarchy, Firing firing, FigurePage page, Words words) {
        Diagram diagram = new Diagram();
        for (Instance node : firing.nodes()) {
            BodyStatement statement = hierarchy.piece().body().statement(node.statement());
            int waiting = firing.awaited(node).size();
            boolean fired = firing.hasFired(node);
            // Every count is as wide as a digit, so nothing moves as the nodes fire.
            RichText text = page.formula(Formulas.shortened(
                            words.code().element(hierarchy.node(node).element()), 20))
                    .sub(Integer.toString(statement.name()))
                    .then(page.density() == Density.ROOMY ? "  · " : " ·", page.face())
                    .then(fired ? "✓" : Integer.toString(waiting), Typeface.MONO);
            Look look = Look.of(fired ? Look.Role.COPY : Look.Role.NODE, statement.name());
            Look.Accent accent = fired ? Look.Accent.GREY : waiting == 0 ? Look.Accent.STRONG : Look.Accent.NONE;
            List<Tag> tags = List.of(
                    Tag.node(node.id()), Tag.statement(statement.origin().id()));
            diagram.add(key(node), text, false, look.with(accent), tags);
            for (Instance sender : firing.senders(node)) {
                diagram.link(key(sender), key(node), firing.hasFired(sender) ? Look.Accent.GREY : Look.Accent.NONE);
            }
        }
        return diagram.draw(words.say("analysis.firing.title"), page);
    }

    /** The node that a shape stands for. */
    public static Optional<Instance> nodeOf(Shape shape) {
        return shape.tags().stream()
                .filter(tag -> tag.kind() == Tag.Kind.NODE)
                .findFirst()
                .flatMap(tag -> Instance.parse(tag.id()));
    }

    private static String key(Instance node) {
        return node.id().replace('-', 'm').replace('@', '-').replace(',', '-');
    }
}
