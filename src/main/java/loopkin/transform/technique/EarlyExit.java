package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * The search: finds the iteration that leaves a loop, runs those before it as a loop with no exit, and then runs that
 * one. It needs tests that read nothing that the loop computes, other than induction variables.
 */
final class EarlyExit {
    private static final int MOST_EXITS = 4;

    private final Stmt source;
    private final Setting setting;
    private final Origin books;

    /** With the tests of a While that do not count as a first exit, and with a Break after each return. */
    private final List<Stmt> body;

    /** Empty for a counted loop. */
    private final Optional<Counting> counting;

    private EarlyExit(Stmt source, Setting setting, List<Stmt> body, Optional<Counting> counting) {
        this.source = source;
        this.setting = setting;
        this.books = Loops.bookkeeping(source);
        this.body = Stmts.flatMap(
                body,
                statement -> statement instanceof Stmt.Opaque last && last.leaves()
                        ? List.of(last, new Stmt.Break(last.origin()))
                        : List.of(statement));
        this.counting = counting;
    }

    static List<Proposal.Cut> propose(Situation situation) {
        Stmt loop = situation.loop();
        Optional<EarlyExit> search = loop instanceof Stmt.While open
                ? of(open, situation.setting())
                : Optional.of(
                        new EarlyExit(loop, situation.setting(), loop.blocks().get(0), Optional.empty()));
        return search
                .filter(EarlyExit::hasPlainExits)
                .filter(EarlyExit::isOpaqueOnlyAsItLeaves)
                .flatMap(EarlyExit::apply)
                .stream()
                .toList();
    }

    private static Optional<EarlyExit> of(Stmt.While loop, Setting setting) {
        List<Expr> tests = new ArrayList<>(Counting.conjuncts(loop.condition()));
        for (Expr test : tests) {
            Optional<Counting> counting = Counting.of(test, loop, setting);
            if (counting.isPresent()) {
                tests.remove(test);
                Expr goesOn = tests.stream().reduce(Exprs.TRUE, Exprs::and);
                List<Stmt> body = new ArrayList<>(
                        Stmts.when(loop.origin(), Exprs.not(goesOn), List.of(new Stmt.Break(loop.origin()))));
                body.addAll(loop.body());
                return Optional.of(new EarlyExit(loop, setting, body, counting));
            }
        }
        return Optional.empty();
    }

    private boolean hasPlainExits() {
        return Exits.areConditional(body)
                && Stmts.all(body, Stmt.Break.class).size() <= MOST_EXITS
                && Stmts.all(body).stream()
                        .noneMatch(inner -> inner instanceof Stmt.While
                                || inner instanceof Stmt.Forall
                                || (inner instanceof Stmt.Loop loop && Exits.mayLeave(loop.body())));
    }

    /** Such a statement then runs once, after the loop. If it reads the index, that must be free to take a value there. */
    private boolean isOpaqueOnlyAsItLeaves() {
        return !Stmts.has(staying(), Stmt.Opaque.class)
                && seenIndex().stream()
                        .allMatch(index -> setting.users().containsKey(index.name()) || isAlwaysReturned(index));
    }

    private boolean isAlwaysReturned(Expr.Ref index) {
        return Stmts.all(body, Stmt.Break.class).size()
                == Stmts.all(body, Stmt.Opaque.class).stream()
                        .filter(opaque -> opaque.leaves() && opaque.reads().contains(index.name()))
                        .count();
    }

    /** The index, if a statement that cannot be rewritten reads it. */
    private Optional<Expr.Ref> seenIndex() {
        return source instanceof Stmt.Loop loop
                        && Stmts.all(body, Stmt.Opaque.class).stream()
                                .anyMatch(opaque ->
                                        opaque.reads().contains(loop.range().index()))
                ? Optional.of(loop.range().indexRef())
                : Optional.empty();
    }

    private List<Stmt> staying() {
        return Loops.withoutEmptyIfs(Exits.staying(body, List.of(), (branch, earlier) -> List.of()));
    }

    private Optional<Proposal.Cut> apply() {
        Range range = counting.map(found -> found.range("", setting)).orElseGet(() -> ((Stmt.Loop) source).range());
        if (range.constantStep().orElse(0) == 0) {
            return Optional.empty();
        }
        IdentityHashMap<Stmt.If, Expr.Ref> probes = new IdentityHashMap<>();
        Names scratch = setting.names().copy();
        List<Stmt> probed = Exits.staying(body, List.of(), (branch, earlier) -> {
            probes.put(branch, Expr.Ref.scalar(scratch.fresh("probe"), Type.LOGICAL));
            Expr test = Loops.writtenOut(
                    branch.condition(), earlier, assign -> assign.target().isScalar() && !isProbe(assign, probes));
            return List.of(new Stmt.Assign(books, Objects.requireNonNull(probes.get(branch)), test));
        });
        return withClosedForms(probed)
                .filter(loop -> loop.range().bounds().equals(range.bounds()) && !feedsTests(loop, probes))
                .flatMap(loop -> {
                    Map<Expr.Ref, Expr> tests = Stmts.all(loop.body(), Stmt.Assign.class).stream()
                            .filter(assign -> isProbe(assign, probes))
                            .collect(Collectors.toMap(Stmt.Assign::target, Stmt.Assign::value));
                    Expr leaves =
                            Exits.condition(body, branch -> Objects.requireNonNull(tests.get(probes.get(branch))));
                    // A function of the user's may not have a value for the iterations beyond the exit.
                    return Exprs.mentions(leaves, loop.range().index())
                                    && !Exprs.anyPart(leaves, Expr.Apply.class::isInstance)
                            ? Optional.of(cut(loop.range(), leaves))
                            : Optional.empty();
                });
    }

    private static boolean isProbe(Stmt.Store store, Map<Stmt.If, Expr.Ref> probes) {
        return probes.containsValue(store.target());
    }

    /** The same head around another body, as a counted loop. */
    private Optional<Stmt.Loop> withClosedForms(List<Stmt> block) {
        Stmt loop = counting.<Stmt>map(found -> new Stmt.While(source.origin(), found.test(), block))
                .orElseGet(() -> ((Stmt.Loop) source).withBody(block));
        return Induction.apply(loop, setting)
                .map(Rewrite::loop)
                .or(() -> loop instanceof Stmt.Loop counted ? Optional.of(counted) : Optional.empty());
    }

    private boolean feedsTests(Stmt.Loop loop, Map<Stmt.If, Expr.Ref> probes) {
        ClosedBody closed = ClosedBody.ofGenerated(loop);
        return Dependences.of(closed, setting.facts(), true).all().stream()
                .anyMatch(dependence -> dependence.kind() == Dependence.Kind.FLOW
                        && dependence.waiver() != Dependence.Waiver.EXCLUSIVE
                        && isProbe(closed.statement(dependence.to()).store(), probes));
    }

    private Proposal.Cut cut(Range range, Expr leaves) {
        boolean rises = range.rises();
        Type type = range.bounds().stream().map(Expr::type).reduce(range.type(), Type::join);
        Expr.Ref stop = Expr.Ref.scalar(setting.names().fresh("stop"), type);
        List<Stmt> staying = staying();
        boolean onlyCounts = counting.isPresent()
                && range.hasUnitStep()
                && staying.size() == 1
                && staying.get(0) instanceof Stmt.Assign;
        Expr beyond = Exprs.plus(range.last(), range.step());
        Origin test = Stmts.all(body, Stmt.If.class).stream()
                .filter(branch -> Exits.mayLeave(List.of(branch)))
                .findFirst()
                .orElseThrow()
                .origin();
        List<Stmt> result = new ArrayList<>();
        result.add(new Stmt.Assign(books, stop, onlyCounts ? counting.get().further(beyond, range.first()) : beyond));
        result.add(new FirstTrue(source.origin(), range, test, leaves, new Stmt.Assign(books, stop, range.indexRef()))
                .asLoop());
        Expr last = Exprs.minus(stop, range.step());
        if (onlyCounts) {
            result.add(new Stmt.Assign(books, counting.get().variable(), stop));
        } else if (counting.isPresent()) {
            result.add(new Stmt.While(source.origin(), counting.get().upTo(last).test(), staying));
        } else if (!staying.isEmpty()) {
            result.add(new Stmt.Loop(source.origin(), range.over(range.first(), last, range.step()), staying));
        }
        List<Stmt> leaving = new ArrayList<>(
                counting.isPresent() ? Exits.leaving(body) : Ranges.at(Exits.leaving(body), range, stop));
        seenIndex().ifPresent(index -> leaving.add(0, new Stmt.Assign(books, index, stop)));
        result.addAll(Stmts.when(
                books,
                new Expr.Binary(rises ? Operator.LESS_EQUAL : Operator.GREATER_EQUAL, stop, range.last()),
                Loops.peeled(leaving)));
        return new Proposal.Cut(new Finding.Searched(leaves, stop.name()), result);
    }
}
