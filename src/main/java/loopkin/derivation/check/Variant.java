package loopkin.derivation.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Witness;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.ir.Stmt;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.run.compare.Check;
import loopkin.run.compare.Subject;
import loopkin.transform.hand.Transformed;

/**
 * Which program of a derivation to run: its own, or one that is wrong on purpose.
 *
 * @param order for the piece in focus, legal or not. It must name each statement once.
 */
public record Variant(Optional<Order> order, Rewriter.Copies copies) {
    public static final Variant DERIVED = new Variant(Optional.empty(), Rewriter.Copies.READ);
    public static final Variant WITHOUT_TEMPORARIES = new Variant(Optional.empty(), Rewriter.Copies.NONE);

    public static Variant of(Order order) {
        return new Variant(Optional.of(order), Rewriter.Copies.READ);
    }

    /** The illegal order that a refused move was after, if it was after one. */
    public static Optional<Variant> after(Board board, Verdict verdict) {
        if (!(verdict instanceof Verdict.Refused refusal)
                || board.piece().obstacle().isPresent()) {
            return Optional.empty();
        }
        Order order = turned(board, refusal);
        return Optional.of(of(order))
                .filter(unused -> !(OrderCheck.of(board.piece().precedence(), order) instanceof OrderCheck.Legal));
    }

    /** The junior's statement before the senior's, with their knots undone. */
    private static Order turned(Board board, Verdict.Refused refusal) {
        int junior = refusal.bond().junior().statement();
        int senior = refusal.bond().senior().statement();
        Order now = board.outlook().order();
        List<Unit> units = now.units().stream()
                .flatMap(unit -> unit.contains(junior) || unit.contains(senior)
                        ? unit.statements().stream().map(number -> new Unit(List.of(number), false))
                        : Stream.of(unit))
                .collect(Collectors.toCollection(ArrayList::new));
        Unit moved = new Unit(List.of(junior), false);
        int place = units.indexOf(new Unit(List.of(senior), false));
        if (units.indexOf(moved) > place) {
            units.remove(moved);
            units.add(place, moved);
        }
        return new Order(units);
    }

    /** Why an order cannot even be written as a program, if it cannot. */
    public static Optional<OrderCheck> objection(Piece piece, Order order) {
        OrderCheck check = OrderCheck.of(piece.precedence(), order);
        boolean whole = piece.obstacle().isPresent() && !(check instanceof OrderCheck.Legal);
        return Optional.of(check)
                .filter(unused ->
                        whole || check instanceof OrderCheck.NotEachOnce || check instanceof OrderCheck.NoKnot);
    }

    /** Optimizing takes the order to be legal, so a wrong program stops short of it. */
    Stage stage() {
        return equals(DERIVED) ? Stage.OPTIMIZED : Stage.GUARDED;
    }

    Order order(Derivation derivation, Piece piece) {
        boolean inFocus = derivation.analysis().pieces().indexOf(piece) == derivation.focus();
        return order.filter(unused -> inFocus).orElseGet(() -> derivation.order(piece));
    }

    /** Runs this program against the serial one. Where both are too long to run, loops with constant bounds are cut down. */
    public Check check(Derivation derivation) {
        return check(derivation, Check::of);
    }

    /** The same with less work on heavy loops, for one sentence of a document. */
    public Check checkLightly(Derivation derivation) {
        return check(derivation, Check::light);
    }

    private Check check(Derivation derivation, Function<Subject, Check> search) {
        Subject subject = subject(derivation);
        Check whole = search.apply(subject);
        if (whole.counterExample().isPresent() || whole.skipped() == 0 || whole.longest() > 1) {
            return whole;
        }
        return Shortening.of(derivation, subject, this, Check.SHORT, Check.SHORT)
                .map(search)
                .map(c -> new Check(c.subject(), c.counterExample(), c.trials(), c.witnessed(), c.skipped(), true))
                .orElse(whole);
    }

    /** Its search starts at the witnesses of the dependences that the program turns round. */
    public Subject subject(Derivation derivation) {
        Analysis analysis = derivation.analysis();
        Subject subject =
                subject(analysis, Rewriter.write(analysis.plan(), piece -> order(derivation, piece), stage(), copies));
        List<Dependence> suspects = new ArrayList<>();
        for (Piece piece : equals(DERIVED) ? List.<Piece>of() : analysis.pieces()) {
            Map<Integer, Integer> places = order(derivation, piece).places();
            piece.dependences().all().stream()
                    .filter(d -> d.orders() && places.getOrDefault(d.to(), 0) <= places.getOrDefault(d.from(), 0))
                    .forEach(suspects::add);
        }
        return subject.startingFrom(suspects);
    }

    /** Any program that should end like the analysed one. */
    public static Subject subject(Analysis analysis, List<Stmt> target) {

        List<Map<String, Long>> witnesses = analysis.pieces().stream()
                .flatMap(piece -> piece.dependences().all().stream())
                .flatMap(dependence -> dependence.witness().stream())
                .map(Witness::symbols)
                .distinct()
                .toList();
        boolean rounds = analysis.plan().all(Plan.Derived.class).stream()
                .flatMap(loop -> loop.steps().stream())
                .flatMap(step -> step.findings().stream())
                .anyMatch(finding -> finding.rounded().isPresent());
        return new Subject(
                analysis.untransformed()
                        .program()
                        .withoutResults(
                                analysis.transformed().map(Transformed::dead).orElse(Set.of())),
                target,
                analysis.assumed(),
                witnesses,
                rounds
                        || analysis.transformed()
                                .filter(result -> !result.reassociated().isEmpty())
                                .isPresent());
    }
}
