package loopkin.transform;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Finds what statements hold, at any depth unless a method says otherwise. */
public final class Contents {
    private Contents() {}

    public static Stream<Range> ranges(List<? extends Stmt> block) {
        return Stmts.all(block).stream().flatMap(statement -> Stmts.ranges(statement).stream());
    }

    public static Stream<Expr.Ref> targets(List<Stmt> block) {
        return Stmts.all(block, Stmt.Store.class).stream().map(Stmt.Store::target);
    }

    public static List<Stmt.Store> stores(List<Stmt> block, String name) {
        return Stmts.all(block, Stmt.Store.class).stream()
                .filter(store -> store.target().name().equals(name))
                .toList();
    }

    public static List<Expr.Ref> reads(List<Stmt> block, String name) {
        return Stmts.reads(block).stream()
                .filter(ref -> ref.name().equals(name))
                .toList();
    }

    public static List<Expr.Ref> refs(List<Stmt> block, String name) {
        return Stmts.refs(block).stream().filter(ref -> ref.name().equals(name)).toList();
    }

    /** How often the block reads or writes a reference that is spelled like this one. */
    public static int uses(List<Stmt> block, Expr.Ref cell) {
        return Collections.frequency(Stmts.refs(block), cell);
    }

    /** Whether the reference names the same element while these names change. */
    public static boolean staysPut(Expr.Ref ref, Set<String> changing) {
        return ref.subscripts().stream().noneMatch(subscript -> Exprs.mentionsAny(subscript, changing));
    }

    /** How many numbers a block takes: one for each store and each IF. */
    public static int size(List<Stmt> block) {
        return (int) Stmts.all(block).stream().filter(Contents::isNumbered).count();
    }

    /** Whether it holds no loop, and no way out of one. */
    public static boolean isStraight(Stmt statement) {
        return Stmts.all(List.of(statement)).stream().allMatch(Contents::isNumbered);
    }

    public static boolean isNumbered(Stmt statement) {
        return statement instanceof Stmt.Store || statement instanceof Stmt.If;
    }

    /** The one statement of an IF that has no ELSE. */
    public static Optional<Stmt> alone(Stmt statement) {
        return statement instanceof Stmt.If branch
                        && branch.whenFalse().isEmpty()
                        && branch.whenTrue().size() == 1
                ? Optional.of(branch.whenTrue().get(0))
                : Optional.empty();
    }

    /** Whether the statement itself reads one of the names. */
    public static boolean evaluates(Stmt statement, Set<String> names) {
        return Stmts.evaluated(statement).stream().anyMatch(expr -> Exprs.mentionsAny(expr, names));
    }

    /** The target and the value of a store, and what any other statement itself evaluates. */
    public static Stream<Expr> operands(Stmt statement) {
        return statement instanceof Stmt.Store store
                ? Stream.of(store.target(), store.value())
                : Stmts.evaluated(statement).stream();
    }

    /** Every part of what the statement itself evaluates. */
    public static Stream<Expr> ownParts(Stmt statement) {
        return Stmts.evaluated(statement).stream().flatMap(expr -> Exprs.all(expr).stream());
    }

    public static Stream<Expr> parts(List<Stmt> block) {
        return Stmts.all(block).stream().flatMap(Contents::ownParts);
    }

    /** Whether the first part decides which of the others are evaluated, as in {@code &&}, {@code ||} and {@code ?:}. */
    public static boolean isLazy(Expr expr) {
        return expr instanceof Expr.Select
                || (expr instanceof Expr.Binary binary && binary.operator().isLogical());
    }

    /** The parts that no short circuit can skip, each after its own parts. The expression itself is the last. */
    public static Stream<Expr> surelyEvaluated(Expr expr) {
        Stream<Expr> parts = expr.parts().stream().limit(isLazy(expr) ? 1 : Long.MAX_VALUE);
        return Stream.concat(parts.flatMap(Contents::surelyEvaluated), Stream.of(expr));
    }
}
