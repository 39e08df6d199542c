package loopkin.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.ImpliedEdges;
import loopkin.derivation.Study;
import loopkin.method.order.Unit;
import loopkin.method.plan.Analysed;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** The edges and knots of the statement graph. */
final class StatementGraphReport extends ViewReport {
    private final Analysed written;
    private final Set<Dependence> implied;

    StatementGraphReport(Study study, Words words) {
        super(study, words);
        written = study.written();
        implied = ImpliedEdges.of(written.body(), written.dependences());
    }

    @Override
    void text(BiConsumer<String, List<String>> section) {

        List<String> lines = aligned(
                written.dependences().all(),
                MOST_ROWS,
                edge -> List.of(
                        Formulas.edge(edge),
                        edge.variable(),
                        implied.contains(edge) ? words.say("analysis.report.implied") : ""));
        for (Unit knot : written.precedence().knots()) {
            boolean carried =
                    written.obstacle().isPresent() || written.dependences().carriesAmong(knot.statements());
            lines.add(words.say(carried ? "analysis.legend.knot" : "levels.legend") + " " + knot);
        }
        section.accept(words.say("analysis.report.statements"), lines);
    }

    @Override
    void json(ObjectNode report, String field) {
        ObjectNode json = report.putObject(field);

        list(
                json,
                "edges",
                written.dependences().all(),
                (row, edge) -> edge(row, edge).put("implied", implied.contains(edge)));
        ArrayNode knots = json.putArray("knots");
        written.precedence().knots().forEach(knot -> knot.statements().forEach(knots.addArray()::add));
    }
}
