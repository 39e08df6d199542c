package loopkin.method.rewrite;

import java.util.List;
import java.util.Optional;
import loopkin.ir.Lists;
import loopkin.method.order.Order;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Piece;

/** One array statement, or the lines of a knot, in target order. */
record Part(List<Line> lines, Optional<KnotForm> knot) {
    static Part of(Line line) {
        return new Part(List.of(line), Optional.empty());
    }

    static List<Part> of(Piece piece, Order order) {
        return Lists.map(
                order.units(),
                unit -> new Part(
                        Lists.map(
                                unit.statements(),
                                number -> Line.of(piece.body().statement(number))),
                        unit.isKnot() ? Optional.of(piece.form(unit)) : Optional.empty()));
    }

    boolean has(int statement) {
        return Lists.any(lines, line -> line.number() == statement);
    }

    boolean isNested() {
        return knot.filter(KnotForm.Nested.class::isInstance).isPresent();
    }

    Part withLines(List<Line> newLines) {
        return new Part(newLines, knot);
    }
}
