package loopkin.method.hierarchy;

import java.util.List;
import java.util.Optional;
import loopkin.method.order.Family;
import loopkin.method.order.Order;
import loopkin.method.order.Precedence;
import loopkin.method.order.Solver;
import loopkin.method.order.Triple;
import loopkin.method.plan.Piece;

/**
 * What an arrangement leads to: at standard form its own family, and before that what the solver reaches from it.
 *
 * @param order the order of the program, which passes re-recognition: the one read from the picture where that does
 * @param least false where another order may need fewer temporaries than the solver found
 * @param undoes whether no order with the arrangement's inversions passes, so that the solver takes some back
 */
public record Outlook(Form form, Family family, Order order, List<Triple> triples, boolean least, boolean undoes) {
    public static Outlook of(Rules rules, Arrangement arrangement) {
        Piece piece = rules.hierarchy().piece();
        Precedence precedence = piece.precedence();
        Form form = Form.of(rules, arrangement);
        if (form instanceof Form.Standard standard) {
            Family family = new Family(precedence, standard.order());
            Optional<Order> passing = precedence.lateMask(standard.order()).isEmpty()
                    ? Optional.of(standard.order())
                    : family.firstPassing();
            Order order = passing.orElseGet(() -> piece.solution().order());
            return new Outlook(
                    form,
                    family,
                    order,
                    precedence.triples(order),
                    piece.solution().least(),
                    passing.isEmpty());
        }
        List<List<Integer>> inverted = rules.inversions(arrangement).stream()
                .map(pair -> List.of(pair.junior().statement(), pair.senior().statement()))
                .distinct()
                .toList();
        Optional<Solver.Solution> kept =
                inverted.isEmpty() ? Optional.of(piece.solution()) : Solver.solve(precedence, inverted);
        Solver.Solution solution = kept.orElseGet(piece::solution);
        Order order = solution.order();
        return new Outlook(
                form,
                new Family(precedence, order),
                order,
                precedence.triples(order),
                solution.least(),
                kept.isEmpty());
    }

    public int temporaries() {
        return Triple.temporaries(triples);
    }
}
