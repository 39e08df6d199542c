package loopkin.ui.body;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Origin;
import loopkin.method.plan.Fate;
import loopkin.method.plan.Piece;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** The statements of the closed body in focus. */
final class BodyViewModel {
    /** @param remark the user's own label, the guard, and the fate of a statement that is not simply parallel */
    record Row(BodyStatement statement, String remark, Tag tag) {}

    private BodyViewModel() {}

    static List<Row> rows(Piece piece, boolean withFates, Words words) {
        MethodWords method = new MethodWords(words);
        Map<Integer, Fate> fates = withFates ? Fate.of(piece) : Map.of();
        return piece.body().statements().stream()
                .map(statement -> {
                    Origin origin = statement.origin();
                    String remark = Stream.of(
                                    origin.label().isEmpty() ? "" : words.say("ui.body.label", origin.label()),
                                    method.of(piece.body(), statement.guard()),
                                    Optional.ofNullable(fates.get(origin.id()))
                                            .map(method::of)
                                            .orElse(""))
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining(" · "));
                    return new Row(statement, remark, Tag.statement(origin.id()));
                })
                .toList();
    }
}
