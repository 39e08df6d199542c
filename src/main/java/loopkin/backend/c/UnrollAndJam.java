package loopkin.backend.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Conflicts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.transform.parallel.Doall;

/**
 * Unroll-and-jam (Callahan, Cocke and Kennedy): runs a few iterations of a loop in one pass over the loops inside it.
 * Sums and recurrences then overlap where each would wait for its own last result, and what the iterations all read is
 * loaded once. Where an iteration needs results of the one before, as in Gauss-Seidel, it lags a few steps behind that.
 *
 * <p>The copies share the part of an inner range that they all have, and each runs the ends of its own alone.
 */
final class UnrollAndJam {
    /** Enough to hide the latency of an addition. */
    private static final int COPIES_THAT_WAIT = 4;
    /** For sums down neighbouring columns, which lie side by side in memory. */
    private static final int COPIES_OF_COLUMNS = 16;
    /** More of these would only share a few more loads, and be short of registers. */
    private static final int COPIES_THAT_SHARE = 2;
    /** A smaller stencil gains nothing. */
    private static final int FEWEST_POINTS = 9;

    private static final int MOST_LAG = 2;
    /** Of references in an innermost loop. With more, the copies would not fit the registers. */
    private static final int LARGEST_ROW = 32;

    private static final int MOST_STATEMENTS = 32;

    private final Stmt.Loop loop;
    private final Surroundings around;
    private final boolean sumsColumns;
    private final int count;

    private UnrollAndJam(Stmt.Loop loop, Surroundings around) {
        this.loop = loop;
        this.around = around;
        this.sumsColumns = sumsColumns(loop);
        boolean waits = Stmts.all(loop.body()).stream().anyMatch(row -> InnerLoops.isRow(row) && waits(row))
                && Stmts.all(loop.body(), Stmt.Loop.class).stream().noneMatch(UnrollAndJam::sumsColumns);
        this.count = sumsColumns ? COPIES_OF_COLUMNS : waits ? COPIES_THAT_WAIT : COPIES_THAT_SHARE;
    }

    /** Its inner loops then run in order, which leaves the lanes of a vector to the copies. */
    private static boolean sumsColumns(Stmt.Loop loop) {
        List<Stmt> inner = innerLoops(loop);
        return !inner.isEmpty()
                && inner.stream()
                        .allMatch(row -> row instanceof Stmt.Forall
                                && waits(row)
                                && InnerLoops.goesDownColumns(row, loop.range()));
    }

    /** But for the short ends that an earlier jam has left. */
    private static List<Stmt> innerLoops(Stmt.Loop loop) {
        return loop.body().stream()
                .filter(statement ->
                        !Stmts.isStraight(statement) && statement.origin().role() != Origin.Role.PEELED)
                .toList();
    }

    /** Empty where it is illegal, or nothing would be gained. */
    static Optional<List<Stmt>> rewrite(Stmt.Loop loop, Surroundings around) {
        UnrollAndJam jam = new UnrollAndJam(loop, around);
        if (Stmts.size(loop.body()) > MOST_STATEMENTS
                || !jam.pays()
                || !jam.suits(loop.body(), jam.inside(loop.range(), around.facts()))) {
            return Optional.empty();
        }
        return jam.privates()
                .flatMap(privates -> jam.lag(privates.keySet())
                        .map(lag -> Unrolled.withRemainder(
                                loop,
                                jam.count,
                                jam.jammed(jam.copies(privates), lag, jam.inside(loop.range(), around.facts())),
                                !privates.keySet().stream().allMatch(around::isOwn))));
    }

    private Facts inside(Range range, Facts facts) {
        return facts.inside(range, Stmts.written(loop.body()));
    }

    private boolean pays() {
        List<Stmt> inner = innerLoops(loop);
        return inner.stream().allMatch(InnerLoops::isRow)
                ? inner.stream().anyMatch(row -> (waits(row) && !branchesOnIntegers(row)) || isLargeStencil(row))
                : inner.stream().anyMatch(this::sharesMatrix);
    }

    /** Such a recurrence, as in edit distance, waits for its branches and not for its arithmetic. */
    private static boolean branchesOnIntegers(Stmt row) {
        return row instanceof Stmt.Loop
                && Stmts.has(List.of(row), Stmt.If.class)
                && Stmts.all(List.of(row), Stmt.Store.class).stream()
                        .noneMatch(store -> store instanceof Stmt.Reduce
                                || !store.target().type().isInteger());
    }

    /** Whether each iteration waits for a sum or a recurrence. */
    private static boolean waits(Stmt row) {
        return row instanceof Stmt.Loop || Stmts.has(List.of(row), Stmt.Reduce.class);
    }

    /** Whether the next iteration of our loop reads several of the same elements. */
    private boolean isLargeStencil(Stmt row) {
        Set<Expr> points = Stmts.reads(row.blocks().get(0)).stream()
                .filter(ref -> !ref.isScalar()
                        && Ranges.moves(ref, Stmts.ranges(row))
                        && Exprs.mentions(ref, loop.range().index()))
                .map(ref -> Exprs.mapParts(ref, Exprs::simplify))
                .collect(Collectors.toSet());
        Map<String, Expr> next = loop.range().ahead(1);
        Stream<Expr> shared =
                points.stream().map(point -> Exprs.substitute(point, next)).filter(points::contains);
        return points.size() >= FEWEST_POINTS && shared.count() > 1;
    }

    /** Whether it is a nest of two that reads the same matrix in each iteration of our loop, and writes something else. */
    private boolean sharesMatrix(Stmt nest) {
        String index = loop.range().index();
        return nest instanceof Stmt.Loop middle
                && middle.body().stream().allMatch(inner -> Stmts.isStraight(inner) || InnerLoops.isRow(inner))
                && middle.body().stream()
                        .anyMatch(inner -> inner instanceof Stmt.Forall row
                                && Stmts.reads(row.body()).stream()
                                        .anyMatch(ref -> !ref.isGenerated()
                                                && !Exprs.mentions(ref, index)
                                                && Exprs.mentions(
                                                        ref, middle.range().index())
                                                && Ranges.moves(ref, row.ranges())))
                && Stmts.refs(middle.body()).stream().anyMatch(ref -> !ref.isScalar() && Exprs.mentions(ref, index));
    }

    /** Whether the block holds only straight code, and long loops that are plain or mean the same as plain ones. */
    private boolean suits(List<Stmt> block, Facts facts) {
        return block.stream().allMatch(statement -> {
            if (Stmts.isStraight(statement)) {
                return true;
            }
            List<Range> ranges = Stmts.ranges(statement);
            return ranges.size() == 1
                    && statement.origin().role() != Origin.Role.STRIPS
                    && suits(ranges.get(0))
                    && !(InnerLoops.isRow(statement)
                            && Stmts.refs(statement.blocks().get(0)).stream()
                                            .filter(ref -> !ref.isScalar())
                                            .count()
                                    > LARGEST_ROW)
                    && (statement instanceof Stmt.Forall row
                            ? InnerLoops.runsAsLoops(row, facts)
                            : suits(statement.blocks().get(0), inside(ranges.get(0), facts)));
        });
    }

    private boolean suits(Range range) {
        String index = loop.range().index();
        Predicate<Expr> slides = bound ->
                range.hasUnitStep() && Math.abs(Ranges.stride(bound, index).orElse(2)) == 1;
        return !Unrolled.isShort(range)
                && range.constantStep().isPresent()
                && range.bounds().stream()
                        .allMatch(bound ->
                                Exprs.isHarmless(bound) && (!Exprs.mentions(bound, index) || slides.test(bound)));
    }

    /** The variables that each copy needs its own of, by name; empty if a scalar passes from one iteration to another. */
    private Optional<Map<String, Type>> privates() {
        Map<String, Type> privates = new LinkedHashMap<>();
        boolean plain = true;
        for (Stmt.Store store : Stmts.all(loop.body(), Stmt.Store.class)) {
            Expr.Ref target = store.target();
            CellUses uses = new CellUses(target);
            if (target.isScalar() || (around.isOwn(target.name()) && Doall.isScratch(target, loop))) {
                privates.put(target.name(), target.type());
                plain &= !target.isScalar()
                        || (!uses.isExposedIn(loop.body())
                                && (around.isOwn(target.name())
                                        || loop.body().stream().anyMatch(uses::isSurelyWrittenBy)));
            }
        }
        return plain || Doall.holds(loop, around.facts(), around::isOwn) ? Optional.of(privates) : Optional.empty();
    }

    /** The steps by which each copy follows the one before, which only recurrences do; empty if no number is legal. */
    private Optional<Integer> lag(Set<String> privates) {
        List<Stmt> plain = Stmts.map(
                loop.body(), statement -> statement instanceof Stmt.Forall row ? Conflicts.asLoops(row) : statement);
        boolean mayLag = loop.body().stream()
                .allMatch(statement -> Stmts.isStraight(statement)
                        || (statement instanceof Stmt.Loop row
                                && InnerLoops.isRow(row)
                                && row.range().hasUnitStep()));
        List<List<Integer>> positions = new ArrayList<>();
        positions(plain, List.of(), positions);
        return around.legality(loop.withBody(plain)).flatMap(legality -> {
            IntPredicate isLegal = lag -> legality.violations(
                            (statement, places) -> time(positions.get(statement.number() - 1), places, lag),
                            List.of(plain))
                    .allMatch(found -> privates.contains(found.dependence().variable()));
            boolean waitsForCopy = mayLag
                    && legality.dependences().all().stream()
                            .anyMatch(edge -> edge.carrier() == 1
                                    && edge.kind() == Dependence.Kind.FLOW
                                    && edge.directions().size() > 1
                                    && !privates.contains(edge.variable()));
            // With one step more than it needs, a copy reads nothing from the same pass.
            return IntStream.rangeClosed(0, mayLag ? MOST_LAG : 0)
                    .filter(isLegal)
                    .map(least -> waitsForCopy && isLegal.test(least + 1) ? least + 1 : least)
                    .boxed()
                    .findFirst();
        });
    }

    /** For each store and IF in turn, the place of each loop around it in its block, and then its own. */
    private static void positions(List<Stmt> block, List<Integer> path, List<List<Integer>> found) {
        for (int at = 0; at < block.size(); at++) {
            Stmt statement = block.get(at);
            List<Integer> longer = Lists.concat(path, List.of(at));
            if (statement instanceof Stmt.Loop inner && !InnerLoops.isRow(inner)) {
                positions(inner.body(), longer, found);
            } else {
                found.addAll(Collections.nCopies(Stmts.size(List.of(statement)), longer));
            }
        }
    }

    /** As if all iterations were jammed. Those that meet in an innermost body take it in their old order. */
    private static List<Expr> time(List<Integer> position, List<Expr> places, int lag) {
        List<Expr> time = new ArrayList<>();
        for (int level = 1; level <= position.size(); level++) {
            time.add(Exprs.of(position.get(level - 1)));
            if (level < places.size()) {
                time.add(Exprs.plus(places.get(level), Exprs.times(Exprs.of(lag), places.get(0))));
            }
        }
        return time;
    }

    /** Each has its own private variables. One that is seen after the loop gets its value from the iterations that are left. */
    private List<List<Stmt>> copies(Map<String, Type> privates) {
        List<List<Stmt>> copies = new ArrayList<>();
        for (int copy = 0; copy < count; copy++) {
            Map<String, String> names = new HashMap<>();
            privates.forEach((name, type) ->
                    names.put(name, around.workspace().scalar(name, type).name()));
            List<Stmt> body =
                    Stmts.mapRefs(loop.body(), ref -> ref.renamed(names.getOrDefault(ref.name(), ref.name())));
            copies.add(copy == 0 ? body : Stmts.substitute(body, loop.range().ahead(copy)));
        }
        return copies;
    }

    private List<Stmt> jammed(List<List<Stmt>> copies, int lag, Facts facts) {
        List<Stmt> result = new ArrayList<>();
        for (int at = 0; at < copies.get(0).size(); at++) {
            int place = at;
            List<Stmt> all = copies.stream().map(body -> body.get(place)).toList();
            result.addAll(Stmts.isStraight(all.get(0)) ? all : jammedLoops(all, lag, facts));
        }
        return result;
    }

    private List<Stmt> jammedLoops(List<Stmt> loops, int lag, Facts facts) {
        Stmt first = loops.get(0);
        Range common = Stmts.ranges(first).get(0);
        List<List<Stmt>> bodies = new ArrayList<>();
        for (int copy = 0; copy < count; copy++) {
            Range own = Stmts.ranges(loops.get(copy)).get(0);
            Expr behind = own.steps((long) lag * copy);
            common = common.from(Exprs.plus(own.first(), behind)).upTo(Exprs.plus(own.last(), behind));
            List<Stmt> body = loops.get(copy).blocks().get(0);
            bodies.add(lag == 0 ? body : Stmts.substitute(body, own.ahead(-lag * copy)));
        }
        List<Stmt> before = new ArrayList<>();
        List<Stmt> after = new ArrayList<>();
        for (int copy = 0; copy < count; copy++) {
            Stmt inner = loops.get(copy);
            Range own = Stmts.ranges(inner).get(0);
            Expr behind = own.steps((long) lag * copy);
            Range shared =
                    common.over(Exprs.minus(common.first(), behind), Exprs.minus(common.last(), behind), own.step());
            if (Exprs.constant(Exprs.minus(shared.first(), own.first())).orElse(1) != 0) {
                before.add(end(inner, own.upTo(Exprs.minus(shared.first(), own.step()))));
            }
            if (Exprs.constant(Exprs.minus(shared.last(), own.last())).orElse(1) != 0) {
                Range rest = own.over(shared.first(), own.last(), own.step());
                after.add(end(inner, rest.from(Exprs.plus(shared.last(), own.step()))));
            }
        }
        List<Stmt> body = InnerLoops.isRow(first)
                ? bodies.stream().flatMap(List::stream).toList()
                : jammed(bodies, lag, inside(common, facts));
        Stmt middle = first instanceof Stmt.Loop plain
                ? new Stmt.Loop(first.origin(), common, body, plain.isDoall() && loop.isDoall())
                : sumsColumns
                        ? new Stmt.Loop(first.origin(), common, body)
                        : InnerLoops.of(first.origin(), common, body, facts);
        return Lists.concat(before, List.of(middle), after);
    }

    private static Stmt end(Stmt inner, Range range) {
        return new Stmt.Loop(
                inner.origin().as(Origin.Role.PEELED), range, inner.blocks().get(0));
    }
}
