package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import loopkin.backend.Untranslatable;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Extremes;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** Works out the extents of a temporary from its references. */
final class Sizing {
    private final List<Stmt> life;
    private final List<Site> sites;
    private final Workspace workspace;
    private final Expr.Ref some;
    private final Set<String> changing;
    private final List<Stmt> probe = new ArrayList<>();

    /** @param life the statements from its first reference to its last */
    Sizing(List<Stmt> life, List<Site> sites, Workspace workspace) {
        this.life = life;
        this.sites = sites;
        this.workspace = workspace;
        this.some = sites.get(0).ref();
        List<Stmt> end = Stmts.all(life.subList(life.size() - 1, life.size()));
        boolean writesLast = end.stream()
                        .filter(statement -> !(statement instanceof Stmt.If))
                        .count()
                == 1;
        this.changing = Stmts.written(life.subList(0, life.size() - (writesLast ? 1 : 0)));
    }

    Storage storage() {
        SortedMap<Integer, Variable.Extent> extents = new TreeMap<>();
        Optional<List<Variable.Extent>> declared = workspace.declaredExtents(some.name());
        for (int place = 0; place < some.subscripts().size(); place++) {
            if (varies(place)) {
                extents.put(place, declared.isPresent() ? declared.get().get(place) : extent(place));
            }
        }
        return new Storage(some.name(), some.type(), extents);
    }

    /** What {@link #storage} needs to have run first. */
    List<Stmt> probe() {
        return probe;
    }

    private boolean varies(int place) {
        Expr subscript = some.subscripts().get(place);
        return Exprs.mentionsAny(subscript, changing)
                || Lists.any(
                        sites,
                        site -> !site.ref().subscripts().get(place).equals(subscript)
                                || Ranges.moves(subscript, site.ranges()));
    }

    /** A single read names an element that was written. Reads in loops count, so that their whole sections exist. */
    private Variable.Extent extent(int place) {
        List<Variable.Extent> parts = new ArrayList<>();
        List<Site> unknown = new ArrayList<>();
        for (Site site : sites) {
            if (site.isWrite() || !site.ranges().isEmpty() || Lists.none(sites, Site::isWrite)) {
                Extremes.of(site.ref().subscripts().get(place), site.ranges())
                        .filter(hull -> isKnown(hull.lower()) && isKnown(hull.upper()))
                        .ifPresentOrElse(parts::add, () -> unknown.addAll(site.isWrite() ? List.of(site) : List.of()));
            }
        }
        if (!unknown.isEmpty() || parts.isEmpty()) {
            Expr.Ref lowest = workspace.scalar("lowest", Type.INTEGER);
            Expr.Ref highest = workspace.scalar("highest", Type.INTEGER);
            Origin origin = sites.get(0).statement().origin();
            probe.add(Stmts.bookkeeping(origin, lowest, Exprs.ZERO));
            probe.add(Stmts.bookkeeping(origin, highest, Exprs.ZERO));
            unknown.forEach(site -> probe.addAll(rehearse(site, place, lowest, highest)));
            parts.add(new Variable.Extent(lowest, highest));
        }
        return Hull.union(parts);
    }

    /** Whether it can be evaluated where the temporary is made, and keeps that value. */
    private boolean isKnown(Expr bound) {
        if (Exprs.mentionsAny(bound, changing)) {
            return false;
        }
        // The bounds of an inner range are not evaluated where an outer one is empty.
        boolean evaluatedAnyway = life.stream()
                .flatMap(statement -> (statement instanceof Stmt.Forall nest
                                ? nest.ranges().get(0).bounds()
                                : Stmts.evaluated(statement))
                        .stream())
                .flatMap(Exprs::surelyEvaluated)
                .anyMatch(bound::equals);
        return evaluatedAnyway
                || Exprs.isHarmless(bound)
                || (!(bound instanceof Expr.Ref) && Reach.isTotal(bound) && Lists.all(bound.parts(), this::isKnown));
    }

    /** The loops and guards around a write, run ahead of time to see which subscripts it takes. */
    private List<Stmt> rehearse(Site site, int place, Expr.Ref lowest, Expr.Ref highest) {
        Expr subscript = site.ref().subscripts().get(place);
        Origin origin = site.statement().origin().as(Origin.Role.BOOKKEEPING);
        List<Stmt> body = List.of(
                new Stmt.Reduce(origin, lowest, Reduction.MINVAL, subscript),
                new Stmt.Reduce(origin, highest, Reduction.MAXVAL, subscript));
        for (int depth = site.around().size() - 1; depth >= 0; depth--) {
            Stmt outer = site.path().get(depth);
            Stmt inner = site.path().get(depth + 1);
            List<Stmt> kept = body;
            boolean needless = outer instanceof Stmt.If
                    && Stmts.all(body).stream()
                            .flatMap(statement -> Stmts.evaluated(statement).stream())
                            .allMatch(Exprs::isHarmless);
            body = needless ? body : List.of(Stmts.mapBlocks(outer, block -> block.contains(inner) ? kept : List.of()));
        }
        if (Lists.any(Stmts.reads(body), ref -> changing.contains(ref.name())) || Stmts.has(body, Stmt.While.class)) {
            throw new Untranslatable(Untranslatable.Reason.UNKNOWN_SIZE, some.name());
        }
        return body;
    }
}
