package loopkin.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import loopkin.ir.Expr.Ref;

/** Searches and rewrites statements. A search of a block goes to any depth, unless its method says otherwise. */
public final class Stmts {
    private Stmts() {}

    /** Every statement in source order, each before those inside it. */
    public static List<Stmt> all(List<? extends Stmt> block) {
        List<Stmt> found = new ArrayList<>();
        collect(block, found);
        return found;
    }

    private static void collect(List<? extends Stmt> block, List<Stmt> found) {
        for (int at = 0, size = block.size(); at < size; at++) {
            Stmt statement = block.get(at);
            found.add(statement);
            if (!(statement instanceof Stmt.Assign)) {
                statement.blocks().forEach(inner -> collect(inner, found));
            }
        }
    }

    public static <T extends Stmt> List<T> all(List<? extends Stmt> block, Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (Stmt statement : all(block)) {
            if (kind.isInstance(statement)) {
                found.add(kind.cast(statement));
            }
        }
        return List.copyOf(found);
    }

    public static boolean has(List<? extends Stmt> block, Class<? extends Stmt> kind) {
        return Lists.any(all(block), kind::isInstance);
    }

    /** The names of the scalars and arrays that the block may write. Loop indices are not among them. */
    public static Set<String> written(List<? extends Stmt> block) {
        Set<String> names = new LinkedHashSet<>();
        for (Stmt statement : all(block)) {
            if (statement instanceof Stmt.Store store) {
                names.add(store.target().name());
            } else if (statement instanceof Stmt.Opaque opaque) {
                names.addAll(opaque.writes());
            }
        }
        return names;
    }

    /** The indices of the block's loops and array statements. */
    public static Set<String> indices(List<? extends Stmt> block) {
        Set<String> names = new LinkedHashSet<>();
        all(block).forEach(statement -> ranges(statement).forEach(range -> names.add(range.index())));
        return names;
    }

    /** The names that the block may change: those that it may write, and its indices. */
    public static Set<String> changed(List<? extends Stmt> block) {
        Set<String> names = written(block);
        names.addAll(indices(block));
        return names;
    }

    /** Whether the block can leave the loop that it is the body of. */
    public static boolean breaks(List<Stmt> block) {
        return Lists.any(
                block,
                inner -> inner instanceof Stmt.Break
                        || (inner instanceof Stmt.If && Lists.any(inner.blocks(), Stmts::breaks)));
    }

    /** The ranges that this statement itself opens. */
    public static List<Range> ranges(Stmt statement) {
        if (statement instanceof Stmt.Loop loop) {
            return List.of(loop.range());
        }
        return statement instanceof Stmt.Forall forall ? forall.ranges() : List.of();
    }

    /** The expressions that this statement itself evaluates, leaving out those of statements inside it. */
    public static List<Expr> evaluated(Stmt statement) {
        return statement.accept(new Operands());
    }

    /** Every reference that the block may read, loop indices too. */
    public static List<Ref> reads(List<? extends Stmt> block) {
        return Collections.unmodifiableList(readBy(all(block)));
    }

    private static List<Ref> readBy(List<Stmt> statements) {
        List<Ref> reads = new ArrayList<>();
        for (Stmt statement : statements) {
            for (Expr expr : evaluated(statement)) {
                Exprs.addRefs(expr, reads);
            }
        }
        return reads;
    }

    /** Every reference, read or written. */
    public static List<Ref> refs(List<? extends Stmt> block) {
        List<Stmt> statements = all(block);
        List<Ref> refs = readBy(statements);
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Store store) {
                refs.add(store.target());
            }
        }
        return Collections.unmodifiableList(refs);
    }

    public static Stream<Range> allRanges(List<? extends Stmt> block) {
        return all(block).stream().flatMap(statement -> ranges(statement).stream());
    }

    public static Stream<Ref> targets(List<? extends Stmt> block) {
        return all(block, Stmt.Store.class).stream().map(Stmt.Store::target);
    }

    public static List<Stmt.Store> stores(List<Stmt> block, String name) {
        return Lists.filter(
                all(block, Stmt.Store.class), store -> store.target().name().equals(name));
    }

    public static List<Ref> reads(List<Stmt> block, String name) {
        return Lists.filter(reads(block), ref -> ref.name().equals(name));
    }

    public static List<Ref> refs(List<Stmt> block, String name) {
        return Lists.filter(refs(block), ref -> ref.name().equals(name));
    }

    /** How often the block reads or writes a reference that is spelled like this one. */
    public static int uses(List<Stmt> block, Ref cell) {
        return Collections.frequency(refs(block), cell);
    }

    /** How many numbers a block takes: one for each store and each IF. */
    public static int size(List<Stmt> block) {
        return Lists.count(all(block), Stmts::isNumbered);
    }

    /** Whether it holds no loop, and no way out of one. */
    public static boolean isStraight(Stmt statement) {
        return Lists.all(all(List.of(statement)), Stmts::isNumbered);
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
        return Lists.any(evaluated(statement), expr -> Exprs.mentionsAny(expr, names));
    }

    /** The target and the value of a store, and what any other statement itself evaluates. */
    public static Stream<Expr> operands(Stmt statement) {
        return statement instanceof Stmt.Store store
                ? Stream.of(store.target(), store.value())
                : evaluated(statement).stream();
    }

    /** Every part of what the statement itself evaluates. */
    public static Stream<Expr> ownParts(Stmt statement) {
        return evaluated(statement).stream().flatMap(expr -> Exprs.all(expr).stream());
    }

    public static Stream<Expr> allParts(List<Stmt> block) {
        return all(block).stream().flatMap(Stmts::ownParts);
    }

    /** Rewrites the blocks directly inside a statement. */
    public static Stmt mapBlocks(Stmt statement, UnaryOperator<List<Stmt>> change) {
        return statement.blocks().isEmpty()
                ? statement
                : statement.accept(new Rebuilding(statement.origin(), UnaryOperator.identity(), change));
    }

    /** Replaces each statement by any number of others, from the inside out. */
    public static List<Stmt> flatMap(List<Stmt> block, Function<Stmt, List<? extends Stmt>> change) {
        List<Stmt> changed = new ArrayList<>();
        for (Stmt statement : block) {
            changed.addAll(change.apply(mapBlocks(statement, inner -> flatMap(inner, change))));
        }
        return changed;
    }

    /** Rewrites what this statement itself evaluates. Its target keeps its name. */
    public static Stmt mapEvaluated(Stmt statement, UnaryOperator<Expr> change) {
        return statement.accept(new Rebuilding(statement.origin(), change, UnaryOperator.identity()));
    }

    public static Stmt.Store mapEvaluated(Stmt.Store store, UnaryOperator<Expr> change) {
        return new Rebuilding(store.origin(), change, UnaryOperator.identity()).store(store);
    }

    /** Rewrites all that the block evaluates, at any depth. */
    public static List<Stmt> mapEvaluated(List<Stmt> block, UnaryOperator<Expr> change) {
        return map(block, statement -> mapEvaluated(statement, change));
    }

    /** Rewrites every reference of a block, the targets too. */
    public static List<Stmt> mapRefs(List<Stmt> block, UnaryOperator<Ref> change) {
        return map(block, statement -> {
            Stmt changed = mapEvaluated(statement, expr -> Exprs.mapRefs(expr, change::apply));
            return changed instanceof Stmt.Store store
                    ? store.with(store.origin(), change.apply(store.target()), store.value())
                    : changed;
        });
    }

    /** Puts values in for scalars that the block does not write. */
    public static List<Stmt> substitute(List<Stmt> block, Map<String, ? extends Expr> values) {
        return mapEvaluated(block, expr -> Exprs.substitute(expr, values));
    }

    /** The block under a condition, with no IF where the outcome is known. */
    public static List<Stmt> when(Origin origin, Expr condition, List<Stmt> block) {
        if (block.isEmpty() || condition.equals(Exprs.FALSE)) {
            return List.of();
        }
        return condition.equals(Exprs.TRUE) ? block : List.of(new Stmt.If(origin, condition, block, List.of()));
    }

    /** A loop does not stay a DOALL. */
    public static Stmt withOrigin(Stmt statement, Origin origin) {
        return statement instanceof Stmt.Loop loop
                ? new Stmt.Loop(origin, loop.range(), loop.body())
                : statement.accept(new Rebuilding(origin, UnaryOperator.identity(), UnaryOperator.identity()));
    }

    /** Replaces each statement by one other, from the inside out. */
    public static List<Stmt> map(List<Stmt> block, UnaryOperator<Stmt> change) {
        return flatMap(block, statement -> List.of(change.apply(statement)));
    }

    /** Puts these statements in the place of each that is picked. */
    public static List<Stmt> replace(List<Stmt> block, Predicate<Stmt> picked, List<Stmt> others) {
        return flatMap(block, statement -> picked.test(statement) ? others : List.of(statement));
    }

    /** Without the stores to these cells. */
    public static List<Stmt> withoutStores(List<Stmt> block, List<Ref> cells) {
        return replace(block, s -> s instanceof Stmt.Store store && cells.contains(store.target()), List.of());
    }

    /** Replaces the references that the block reads. Its targets keep their names. */
    public static List<Stmt> mapReads(List<Stmt> block, Function<Ref, Expr> change) {
        return mapEvaluated(block, expr -> Exprs.mapRefs(expr, change));
    }

    /** An assignment that serves the statement of this origin, but does none of its work. */
    public static Stmt.Assign bookkeeping(Origin origin, Ref target, Expr value) {
        return new Stmt.Assign(origin.as(Origin.Role.BOOKKEEPING), target, value);
    }
}
