package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalLong;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * Once a counter is an array, no dependence test can compare the places that it names. This proves from the counter's
 * steps that its stores may wait until the loop has run, and moves each to a loop of its own.
 *
 * <p>In {@code out(k)=x; IF(c){ out(k+1)=y; k=k+1 }; k=k+1} every path stores at different offsets below its whole step, so
 * no two stores meet. In {@code IF(a(i)>0){ a(k)=a(i); k=k+1 }} the counter never overtakes the index if it starts behind
 * it, so every read sees the old array.
 */
record DelayedScatter(Stmt.Loop loop, Expr.Ref counter, Setting setting) {
    private static final int MOST_BRANCHES = 6;

    /** One way through the body: how far it has advanced the counter, and where it has stored, from the counter's first value. */
    private record Route(long advance, List<Long> offsets) {}

    /** Those whose stores need to wait, and may. */
    List<String> arrays() {
        List<Stmt> body = loop.body();
        boolean plain = !counter.type().wraps()
                && !Stmts.has(body, Stmt.Loop.class)
                && Stmts.all(body, Stmt.If.class).size() <= MOST_BRANCHES
                && Stmts.stores(loop.body(), counter.name()).stream()
                        .allMatch(step -> beyond(step.value(), counter).orElse(0) > 0);
        return Stmts.written(body).stream()
                .filter(name -> plain
                        && (Stmts.stores(loop.body(), name).size() > 1
                                || !Stmts.reads(loop.body(), name).isEmpty())
                        && mayWait(name))
                .toList();
    }

    private boolean mayWait(String array) {
        if (!Stmts.stores(loop.body(), array).stream()
                .allMatch(store -> store instanceof Stmt.Assign
                        && place(store.target(), counter).isPresent())) {
            return false;
        }
        List<Route> routes = routes(loop.body(), array, List.of(new Route(0, List.of())));
        LongSummaryStatistics offsets = routes.stream()
                .flatMap(route -> route.offsets.stream())
                .mapToLong(x -> x)
                .summaryStatistics();
        boolean apart = routes.stream()
                .allMatch(route -> Set.copyOf(route.offsets).size() == route.offsets.size()
                        && route.offsets.stream().allMatch(offset -> offset < offsets.getMin() + route.advance));
        return apart
                && (Stmts.reads(loop.body(), array).isEmpty() || staysBehindReads(array, routes, offsets.getMax()));
    }

    private boolean staysBehindReads(String array, List<Route> routes, long furthest) {
        Range range = loop.range();
        long step = range.constantStep().orElse(0);
        List<Stmt> all = Stmts.all(loop.body());
        boolean readsFirst = all
                .subList(all.indexOf(Stmts.stores(loop.body(), array).get(0)) + 1, all.size())
                .stream()
                .flatMap(statement -> Stmts.evaluated(statement).stream())
                .noneMatch(expr -> Exprs.mentions(expr, array));
        Expr stored = Exprs.plus(counter, Exprs.of(furthest));
        return readsFirst
                && routes.stream().allMatch(route -> route.advance <= step)
                && Stmts.reads(loop.body(), array).stream().allMatch(read -> {
                    OptionalLong ahead = place(read, range.indexRef());
                    Expr reached = Exprs.plus(range.first(), Exprs.of(step + ahead.orElse(0)));
                    return ahead.isPresent() && setting.facts().prove(Exprs.compare(Operator.LESS, stored, reached));
                });
    }

    private List<Route> routes(List<Stmt> block, String array, List<Route> entry) {
        List<Route> routes = entry;
        for (Stmt statement : block) {
            List<Route> before = routes;
            routes = statement instanceof Stmt.Store store
                    ? before.stream().map(route -> after(store, array, route)).toList()
                    : statement.blocks().stream()
                            .flatMap(side -> routes(side, array, before).stream())
                            .toList();
        }
        return routes;
    }

    private Route after(Stmt.Store store, String array, Route route) {
        if (store.target().equals(counter)) {
            return new Route(route.advance + beyond(store.value(), counter).orElseThrow(), route.offsets);
        }
        if (!store.target().name().equals(array)) {
            return route;
        }
        long offset = route.advance + place(store.target(), counter).orElseThrow();
        return new Route(route.advance, Lists.with(route.offsets, offset));
    }

    /** The c of {@code a(scalar+c)}. */
    private static OptionalLong place(Expr.Ref ref, Expr.Ref scalar) {
        return ref.subscripts().size() == 1 ? beyond(ref.subscripts().get(0), scalar) : OptionalLong.empty();
    }

    private static OptionalLong beyond(Expr value, Expr.Ref scalar) {
        return Exprs.constant(Exprs.minus(value, scalar));
    }

    /** Each store notes its place and its value, and a loop after this one makes it. */
    Rewrite rewrite(List<String> arrays) {
        Origin books = Loops.bookkeeping(loop);
        List<Stmt> body = new ArrayList<>();
        List<Stmt> after = new ArrayList<>();
        List<Stmt> noting = Stmts.flatMap(loop.body(), statement -> {
            if (!(statement instanceof Stmt.Assign store
                    && arrays.contains(store.target().name()))) {
                return List.of(statement);
            }
            Expr.Ref target = store.target();
            Expr.Ref value = setting.temporary(target.name(), target.type(), loop.range());
            Expr.Ref place = setting.temporary("at", counter.type(), loop.range());
            List<Stmt> notes = new ArrayList<>(List.of(
                    store.with(store.origin(), value, store.value()),
                    new Stmt.Assign(books, place, target.subscripts().get(0))));
            Expr runs = Exprs.TRUE;
            if (!loop.body().contains(store)) {
                Expr.Ref flag = setting.temporary("L" + target.name(), Type.LOGICAL, loop.range());
                body.add(new Stmt.Assign(books, flag, Exprs.FALSE));
                notes.add(new Stmt.Assign(books, flag, Exprs.TRUE));
                runs = flag;
            }
            Stmt delayed = store.with(store.origin(), target.withParts(List.of(place)), value);
            after.add(loop.withBody(Stmts.when(books, runs, List.of(delayed))));
            return notes;
        });
        body.addAll(noting);
        return new Rewrite(List.of(), List.of(), loop.withBody(body), after);
    }
}
