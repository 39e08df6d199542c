package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Gives a While the plain test that {@link Counting} can count. It moves a step out of the test, as in {@code while
 * (n--)}; brings the test of a do-while to the top; takes the nearest of several bounds; and finds
 * where two variables meet.
 */
final class WhileHeads {
    private final Stmt.While source;
    private final Setting setting;
    private final List<Stmt> before = new ArrayList<>();

    private WhileHeads(Stmt.While source, Setting setting) {
        this.source = source;
        this.setting = setting;
    }

    static List<Proposal.Cut> propose(Situation situation) {
        return situation.loop() instanceof Stmt.While loop
                ? new WhileHeads(loop, situation.setting()).apply().stream().toList()
                : List.of();
    }

    private Optional<Proposal.Cut> apply() {
        List<Stmt> body = source.body();
        int exits = Stmts.all(body, Stmt.Break.class).size();
        if (exits == 0) {
            return Counting.of(source.condition(), source, setting).isPresent()
                    ? Optional.empty()
                    : counting(source.condition(), body).map(counting -> cut(counting, body, List.of()));
        }
        return IntStream.range(0, body.size())
                .filter(at -> exits == 1
                        && source.condition().equals(Exprs.TRUE)
                        && Stmts.alone(body.get(at)).orElse(null) instanceof Stmt.Break)
                .boxed()
                .findFirst()
                .flatMap(at -> rotated(
                        body.subList(0, at), ((Stmt.If) body.get(at)).condition(), body.subList(at + 1, body.size())));
    }

    /** The loop runs {@code head; if (leaves) break; tail} for ever. */
    private Optional<Proposal.Cut> rotated(List<Stmt> head, Expr leaves, List<Stmt> tail) {
        Set<String> written = Stmts.written(source.body());
        List<Expr.Ref> scalars =
                Loops.cells(source).stream().filter(Expr.Ref::isScalar).toList();
        Map<String, Expr> values = ScalarValues.after(head, scalars, written);
        if (Exprs.refs(leaves).stream()
                .anyMatch(ref -> written.contains(ref.name()) && !values.containsKey(ref.name()))) {
            return Optional.empty();
        }
        // The reader keeps the outcome of a test that has a step in a scalar of its own.
        List<Expr.Ref> read = Stmts.reads(Lists.concat(head, tail));
        List<Stmt> work = head.stream()
                .filter(statement -> !(statement instanceof Stmt.Assign assign
                        && assign.target().isGenerated()
                        && Exprs.refs(leaves).contains(assign.target())
                        && !read.contains(assign.target())))
                .toList();
        List<Stmt> body = Lists.concat(work, tail);
        return counting(Exprs.not(Exprs.substitute(leaves, values)), body).map(counting -> {
            if (!tail.isEmpty()) {
                return cut(counting, body, Loops.peeled(work));
            }
            // A do-while runs once more than its test passes.
            Expr last = counting.further(
                    Exprs.plus(counting.last(), counting.step()),
                    counting.range("", setting).first());
            return cut(counting.upTo(saved(last)), body, List.of());
        });
    }

    /** The nearest of the bounds, if the condition is made of nothing else. */
    private Optional<Counting> counting(Expr condition, List<Stmt> body) {
        Stmt.While loop = new Stmt.While(source.origin(), condition, body);
        List<Expr> tests = Counting.conjuncts(condition);
        List<Counting> bounds = tests.stream()
                .flatMap(test -> (tests.size() == 1 ? arriving(test, loop) : Counting.of(test, loop, setting)).stream())
                .toList();
        if (bounds.size() < tests.size()) {
            return Optional.empty();
        }
        Counting first = bounds.get(0);
        Range range = first.range("", setting);
        Expr last = bounds.stream()
                .map(bound -> bound.variable().equals(first.variable())
                        ? bound.last()
                        : range.at(Exprs.minus(bound.range("", setting).count(), Exprs.ONE)))
                .reduce(first::nearer)
                .orElseThrow();
        return Optional.of(first.upTo(saved(last)));
    }

    /** A variable that moves by 1 until it equals a bound must start short of it, since integers do not overflow. */
    private Optional<Counting> arriving(Expr test, Stmt.While loop) {
        if (!(test instanceof Expr.Binary differs && differs.operator() == Operator.NOT_EQUAL)) {
            return Counting.of(test, loop, setting).or(() -> meeting(test, loop));
        }
        return Stream.of(Operator.LESS, Operator.GREATER)
                .flatMap(order ->
                        Counting.of(new Expr.Binary(order, differs.left(), differs.right()), loop, setting).stream())
                .filter(counting -> Math.abs(Exprs.constant(counting.step()).orElse(0)) == 1)
                .findFirst();
    }

    /** In {@code while (i < j) { i++; j--; }} the gap closes by a fixed amount, so i has a last value. */
    private Optional<Counting> meeting(Expr test, Stmt.While loop) {
        if (!(test instanceof Expr.Binary order
                && order.operator().isComparison()
                && order.operator() != Operator.EQUAL
                && Facts.isAboutIntegers(order))) {
            return Optional.empty();
        }
        boolean below = order.operator() == Operator.LESS || order.operator() == Operator.LESS_EQUAL;
        Expr low = below ? order.left() : order.right();
        Expr high = below ? order.right() : order.left();
        Map<Expr.Ref, Expr> steps = BasicInductions.of(loop);
        long up = Exprs.constant(steps.getOrDefault(low, Exprs.ZERO)).orElse(0);
        long down = Exprs.constant(steps.getOrDefault(high, Exprs.ZERO)).orElse(0);
        if (up <= 0 || down >= 0) {
            return Optional.empty();
        }
        boolean strict = order.operator() == Operator.LESS || order.operator() == Operator.GREATER;
        Map<String, Expr.IntLiteral> known = Constants.known(setting.facts());
        Expr first = Exprs.substitute(low, known);
        // A quotient of 0 or less means no iteration, whichever way it is rounded.
        Expr last = Exprs.minus(Exprs.substitute(high, known), Exprs.of(strict ? 1 : 0));
        Expr count = new Range("", first, last, Exprs.of(up - down)).count();
        Expr furthest = Exprs.plus(first, Exprs.times(Exprs.of(up), Exprs.minus(count, Exprs.ONE)));
        return Optional.of(new Counting((Expr.Ref) low, furthest, Exprs.of(up), true));
    }

    private Expr saved(Expr bound) {
        return FixedBounds.saved(bound, source, () -> setting.names().fresh("last"), before);
    }

    private Proposal.Cut cut(Counting counting, List<Stmt> body, List<Stmt> after) {
        Stmt loop = new Stmt.While(source.origin(), counting.test(), body);
        return new Proposal.Cut(new Finding.Counted(counting.test()), Lists.concat(before, List.of(loop), after));
    }
}
