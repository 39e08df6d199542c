package loopkin.derivation.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.plan.Planner;
import loopkin.method.rewrite.Rewriter;
import loopkin.run.compare.Subject;

/** Cuts down loops whose constant bounds are too large to run or to show, and derives the shorter program afresh. */
final class Shortening {
    private Shortening() {}

    /** Empty where no loop has constant bounds that give more than the allowed number of iterations. */
    static Optional<Program> serial(Program serial, int allowed, int iterations) {
        Map<String, Expr> constants = constants(serial);
        List<Stmt> body = Stmts.flatMap(
                serial.body(),
                statement -> List.of(
                        statement instanceof Stmt.Loop loop
                                ? new Stmt.Loop(
                                        loop.origin(), cut(loop.range(), constants, allowed, iterations), loop.body())
                                : statement));
        return body.equals(serial.body()) ? Optional.empty() : Optional.of(serial.withBody(body));
    }

    /** The same with its target program. */
    static Optional<Subject> of(Derivation derivation, Subject whole, Variant variant, int allowed, int iterations) {
        return serial(derivation.analysis().program(), allowed, iterations)
                .map(shorter -> derived(shorter, derivation, whole, variant));
    }

    private static Subject derived(Program shorter, Derivation derivation, Subject whole, Variant variant) {
        Analysis analysis = derivation.analysis();
        Plan plan = Planner.plan(shorter, whole.assumed(), analysis.options().techniques());
        List<Piece> pieces = plan.all(Piece.class);
        List<Stmt> target = Rewriter.write(
                plan, piece -> order(derivation, variant, pieces, piece), variant.stage(), variant.copies());
        return new Subject(shorter, target, whole.assumed(), whole.witnesses(), whole.tolerant());
    }

    /** The user's order, where the shorter piece has the same statements and takes it. */
    private static Order order(Derivation derivation, Variant variant, List<Piece> pieces, Piece piece) {
        List<Piece> own = derivation.analysis().pieces();
        int at = pieces.indexOf(piece);
        if (own.size() != pieces.size()
                || own.get(at).body().size() != piece.body().size()) {
            return piece.solution().order();
        }
        Order order = variant.order(derivation, own.get(at));
        boolean forced = variant.order().isPresent() && at == derivation.focus();
        return forced || OrderCheck.of(piece.precedence(), order) instanceof OrderCheck.Legal
                ? order
                : piece.solution().order();
    }

    private static Range cut(Range range, Map<String, Expr> constants, int allowed, int iterations) {
        Range known = range.map(bound -> Exprs.substitute(bound, constants));
        long step = known.constantStep().orElse(0);
        OptionalLong count = step == 0 ? OptionalLong.of(0) : Exprs.constant(known.count());
        boolean large = count.isPresent()
                ? count.getAsLong() > allowed
                : known.bounds().stream()
                        .flatMap(bound -> Exprs.all(bound).stream())
                        .anyMatch(part -> part instanceof Expr.IntLiteral literal && literal.value() > 4L * allowed);
        if (!large) {
            return range;
        }
        Expr end = known.at(Exprs.of(iterations - 1));
        return new Range(
                range.index(),
                known.first(),
                step > 0 ? Exprs.min(end, known.last()) : Exprs.max(end, known.last()),
                known.step());
    }

    /** The integer scalars that are set once, outside every loop. */
    private static Map<String, Expr> constants(Program program) {
        Map<String, Long> writes = Stmts.all(program.body(), Stmt.Store.class).stream()
                .collect(Collectors.groupingBy(store -> store.target().name(), Collectors.counting()));
        Map<String, Expr> constants = new HashMap<>();
        for (Stmt statement : program.body()) {
            if (statement instanceof Stmt.Assign set
                    && set.target().isScalar()
                    && set.target().type().isInteger()
                    && writes.getOrDefault(set.target().name(), 0L) == 1) {
                Exprs.constant(Exprs.substitute(set.value(), constants))
                        .ifPresent(value -> constants.put(set.target().name(), Exprs.of(value)));
            }
        }
        return constants;
    }
}
