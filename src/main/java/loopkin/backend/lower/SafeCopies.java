package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Untranslatable;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/**
 * Rewrites each copy that runs ahead of its guard, so that it reads no element that may not exist.
 *
 * <p>For {@code if (i < n) b(i) = a(i+1)} the method may copy {@code a(i+1)} for all i before any test is known, and at
 * i=n that element need not be there. The copy is a speculative load; see {@code isSafeToSpeculativelyExecute} in LLVM's
 * ValueTracking.h for the same danger. The first of these that is sure is taken:
 *
 * <ol>
 *   <li>Copy as planned, where the loop touches those elements in any case.
 *   <li>Copy under the reader's guard, where that can already be evaluated.
 *   <li>Copy only a box that holds all the overwritten elements, and read the array itself outside it.
 *   <li>Let each store save the element that it is about to overwrite.
 * </ol>
 */
final class SafeCopies {
    private final Workspace workspace;
    private final List<Stmt> block;
    private final Site site;
    private final Stmt.Assign copy;
    private final Expr.Ref operand;
    private final List<Site> readers;
    /** The stores that may run after the copy and before its last reader. */
    private final List<Site> between;

    private SafeCopies(Workspace workspace, List<Stmt> block, Site site) {
        this.workspace = workspace;
        this.block = block;
        this.site = site;
        this.copy = (Stmt.Assign) site.statement();
        this.operand = (Expr.Ref) copy.value();
        List<Site> all = Site.all(block);
        List<Site> later = all.subList(all.indexOf(site) + 1, all.size());
        this.readers = Lists.filter(
                later, other -> other.ref().name().equals(copy.target().name()));
        int end = readers.isEmpty() ? 0 : later.lastIndexOf(readers.get(readers.size() - 1));
        // A serial loop brings its later statements round again.
        this.between = IntStream.range(0, later.size())
                .filter(at -> at < end || Lists.any(readers, reader -> sharesSerialLoop(reader, later.get(at))))
                .mapToObj(later::get)
                .filter(Site::isWrite)
                .toList();
    }

    private static boolean sharesSerialLoop(Site one, Site other) {
        return Lists.any(one.around(), outer -> outer.isLoop() && other.around().contains(outer));
    }

    static List<Stmt> rewrite(List<Stmt> block, Facts facts, Workspace workspace) {
        Optional<Site> next = Site.all(block).stream()
                .filter(site -> site.isWrite() && site.statement().origin().role() == Origin.Role.COPY_AHEAD)
                .filter(site -> site.path().get(0) instanceof Stmt.Forall
                        || Lists.any(
                                Site.of(block, site.ref().name()),
                                other -> other.path().get(0) != site.path().get(0)))
                .findFirst();
        if (next.isPresent()) {
            return rewrite(new SafeCopies(workspace, block, next.get()).rewrite(facts), facts, workspace);
        }
        return Lists.map(block, statement -> Stmts.mapBlocks(statement, inner -> rewrite(inner, facts, workspace)));
    }

    /** Takes the cheapest way that is sure. */
    private List<Stmt> rewrite(Facts facts) {
        Reach reach = Reach.of(site.path().get(0), block, facts, workspace);
        if (readers.isEmpty() || Lists.all(Exprs.refs(operand), reach::covers)) {
            return replaceCopy(block, Exprs.TRUE);
        }
        Optional<Expr> guard = readersGuard();
        if (guard.isPresent()) {
            return replaceCopy(block, guard.get());
        }
        if (!Lists.all(operand.subscripts(), Exprs::isHarmless)) {
            throw new Untranslatable(Untranslatable.Reason.UNKNOWN_SIZE, operand.name());
        }
        List<Site> alphas = Lists.filter(between, write -> write.ref().name().equals(operand.name()));
        for (List<Variable.Extent> box : reach.boxes(operand.name())) {
            if (Stream.concat(alphas.stream(), readers.stream())
                            .allMatch(other -> other.ranges().equals(reach.ranges()))
                    && Lists.all(alphas, alpha -> reach.isInside(alpha.ref(), box))) {
                // Nothing outside the box changes, so only what lies inside it needs a copy.
                boolean onlyWrites = workspace.program().isResult(operand.name())
                        && Stmts.stores(block, operand.name()).size() == alphas.size();
                String outside = onlyWrites ? Spelling.unwrittenPart(operand.name()) : operand.name();
                return replaceCopy(readOnlyWhere(ref -> reach.inside(ref, box), outside), reach.inside(operand, box));
            }
        }
        return saveOnWrite(alphas);
    }

    private List<Stmt> replaceCopy(List<Stmt> statements, Expr condition) {
        Origin exact = copy.origin().as(Origin.Role.COPY);
        return Stmts.replace(
                statements,
                copy::equals,
                Stmts.when(exact, condition, List.of(copy.with(exact, copy.target(), operand))));
    }

    /** The condition under which the one reader reads, if that can already be evaluated at the copy. */
    private Optional<Expr> readersGuard() {
        Site reader = readers.get(0);
        if (readers.size() > 1
                || !reader.ref().equals(copy.target())
                || !reader.ranges().equals(site.ranges())
                || Stmts.has(List.of(reader.path().get(0)), Stmt.Break.class)) {
            return Optional.empty();
        }
        Expr guard = Exprs.TRUE;
        for (int depth = 0; depth < reader.around().size(); depth++) {
            if (reader.path().get(depth) instanceof Stmt.If branch
                    && !site.around().contains(branch)) {
                Stmt inner = reader.path().get(depth + 1);
                guard = Exprs.and(
                        guard, branch.whenTrue().contains(inner) ? branch.condition() : Exprs.not(branch.condition()));
            }
        }
        for (Expr expr : Stmts.evaluated(reader.statement())) {
            guard = Exprs.mentions(expr, copy.target().name()) ? Exprs.and(guard, lazyGuard(expr)) : guard;
        }
        Set<String> changing = between.stream().map(write -> write.ref().name()).collect(Collectors.toSet());
        // The condition may itself come from a copy that has yet to be made safe.
        Stmts.all(block, Stmt.Store.class).stream()
                .filter(store -> store.origin().role() == Origin.Role.COPY_AHEAD)
                .forEach(store -> changing.add(store.target().name()));
        return Exprs.mentionsAny(guard, changing) ? Optional.empty() : Optional.of(guard);
    }

    private Expr lazyGuard(Expr expr) {
        List<Expr> parts = expr.parts();
        for (int at = 0; at < parts.size(); at++) {
            if (Exprs.mentions(parts.get(at), copy.target().name())) {
                Expr inner = lazyGuard(parts.get(at));
                return at > 0 && Exprs.isLazy(expr) ? Exprs.and(ShortCircuits.reaches(expr, at), inner) : inner;
            }
        }
        return Exprs.TRUE;
    }

    /** Has the readers take the copy where it holds the element, and the array itself elsewhere. */
    private List<Stmt> readOnlyWhere(Function<Expr.Ref, Expr> held, String array) {
        return Stmts.mapReads(
                block,
                ref -> ref.name().equals(copy.target().name())
                        ? new Expr.Select(held.apply(ref), ref, ref.renamed(array))
                        : ref);
    }

    /** Each α saves the element that it is about to overwrite, unless that is saved already. */
    private List<Stmt> saveOnWrite(List<Site> alphas) {
        String flags = workspace.scalar("saved", Type.LOGICAL).name();
        Function<Expr.Ref, Expr.Ref> flag = ref -> new Expr.Ref(flags, Type.LOGICAL, ref.subscripts());
        Origin origin = copy.origin().as(Origin.Role.COPY);
        boolean once = alphas.size() == 1 && Lists.none(alphas.get(0).around(), Stmt::isLoop);
        Set<Origin> savers =
                alphas.stream().map(alpha -> alpha.statement().origin()).collect(Collectors.toSet());
        List<Stmt> result = new ArrayList<>(readOnlyWhere(flag::apply, operand.name()));
        Stmt clear = new Stmt.Assign(origin, flag.apply(operand), Exprs.FALSE);
        Function<Stmt, List<? extends Stmt>> saving = statement -> {
            if (!(statement instanceof Stmt.Store alpha
                    && alpha.target().name().equals(operand.name())
                    && savers.contains(alpha.origin()))) {
                return List.of(statement);
            }
            Expr.Ref element = alpha.target();
            List<Stmt> save = List.of(
                    new Stmt.Assign(origin, element.renamed(copy.target().name()), element),
                    new Stmt.Assign(origin, flag.apply(element), Exprs.TRUE));
            Expr unsaved = once ? Exprs.TRUE : Exprs.not(flag.apply(element));
            return Lists.concat(Stmts.when(origin, unsaved, save), List.of(statement));
        };
        for (int at = block.indexOf(site.path().get(0)); at < block.size(); at++) {
            Stmt outer = block.get(at);
            boolean saves = Lists.any(alphas, alpha -> alpha.path().get(0) == outer);
            List<Stmt> cleared = Stmts.replace(List.of(result.get(at)), copy::equals, List.of(clear));
            result.set(at, (saves ? Stmts.flatMap(cleared, saving) : cleared).get(0));
        }
        return result;
    }
}
