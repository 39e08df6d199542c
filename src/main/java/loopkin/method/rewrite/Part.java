package loopkin.method.rewrite;

import java.util.List;
import java.util.Optional;
import loopkin.method.order.Order;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Piece;

/** One array statement, or the lines of a knot, in target order. */
record Part(List<Line> lines, Optional<KnotForm> knot) {
    static Part of(Line line) {
        return new Part(List.of(line), Optional.empty());
    }

    static List<Part> of(Piece piece, Order order) {
        return order.units().stream()
                .map(unit -> new Part(
                        unit.statements().stream()
                                .map(number -> Line.of(piece.body().statement(number)))
                                .toList(),
                        unit.isKnot() ? Optional.of(piece.form(unit)) : Optional.empty()))
                .toList();
    }

    boolean has(int statement) {
        return lines.stream().anyMatch(line -> line.number() == statement);
    }

    boolean isNested() {
        return knot.filter(KnotForm.Nested.class::isInstance).isPresent();
    }

    Part withLines(List<Line> newLines) {
        return new Part(newLines, knot);
    }
}
