package loopkin.transform.technique;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Replaces induction variables, and other scalars that are formulas in the index, by their closed forms. */
final class Induction {
    private final Stmt.Loop loop;
    private final Setting setting;
    private final Map<Expr.Ref, Expr> basics;
    private final Map<String, Expr.IntLiteral> constants;
    private final Map<String, Expr> ends = new HashMap<>();
    private final List<Expr.Ref> removed = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    static List<Rewrite> propose(Situation situation) {
        return apply(situation.loop(), situation.setting()).stream().toList();
    }

    /** Inner loops go first, so that a variable which they advance can be an induction variable of this one too. */
    static Optional<Rewrite> apply(Stmt source, Setting setting) {
        if (Lists.any(Stmts.all(List.of(source)), s -> s instanceof Stmt.Break || s instanceof Stmt.Forall)) {
            return Optional.empty();
        }
        List<Finding> findings = new ArrayList<>();
        Facts inside = setting.facts().without(Stmts.changed(List.of(source)));
        Stmt nest = Stmts.mapBlocks(source, body -> inner(body, setting.with(inside), findings));
        Optional<Stmt.Loop> counted =
                nest instanceof Stmt.While open ? Counting.of(open, setting) : Optional.of((Stmt.Loop) nest);
        return counted.map(loop -> new Induction(countable(loop, setting), setting).rewrite(findings))
                .filter(rewrite -> !rewrite.findings().isEmpty() && !FixedBounds.areNeeded(rewrite.loop()));
    }

    private static List<Stmt> inner(List<Stmt> block, Setting entry, List<Finding> findings) {
        List<Stmt> result = new ArrayList<>();
        Facts facts = entry.facts();
        for (Stmt statement : block) {
            Setting here = entry.with(facts);
            if (statement instanceof Stmt.While
                    || (statement instanceof Stmt.Loop loop && !FixedBounds.areNeeded(loop))) {
                Optional<Rewrite> rewrite = apply(statement, here);
                rewrite.ifPresent(found -> findings.addAll(found.findings()));
                result.addAll(rewrite.map(Rewrite::statements).orElse(List.of(statement)));
            } else {
                result.add(
                        statement instanceof Stmt.If
                                ? Stmts.mapBlocks(statement, branch -> inner(branch, here, findings))
                                : statement);
            }
            facts = Constants.after(statement, facts);
        }
        return result;
    }

    /** Where a closed form would have to divide the index by the step, the loop counts from 0 instead. */
    private static Stmt.Loop countable(Stmt.Loop loop, Setting setting) {
        Range range = loop.range();
        if (BasicInductions.of(loop).values().stream()
                .allMatch(step -> perIndex(step, range).isPresent())) {
            return loop;
        }
        Range counter =
                new Range(setting.names().fresh("n"), Exprs.ZERO, Exprs.minus(range.count(), Exprs.ONE), Exprs.ONE);
        return new Stmt.Loop(loop.origin(), counter, Ranges.at(loop.body(), range, range.at(counter.indexRef())));
    }

    /** How much a variable changes for each unit of the index. */
    private static Optional<Expr> perIndex(Expr step, Range range) {
        if (step.equals(range.step())) {
            return Optional.of(Exprs.ONE);
        }
        long by = range.constantStep().orElse(0);
        return by == 0 ? Optional.empty() : Polynomial.of(step).dividedBy(by).map(Polynomial::toExpr);
    }

    private Induction(Stmt.Loop loop, Setting setting) {
        this.loop = loop;
        this.setting = setting;
        this.basics = BasicInductions.of(loop);
        this.constants = Constants.known(setting.facts());
    }

    private Rewrite rewrite(List<Finding> earlier) {
        List<Expr.Ref> scalars = BasicInductions.scalars(loop);
        Set<String> all = scalars.stream().map(Expr.Ref::name).collect(Collectors.toSet());
        ScalarValues values;
        List<Stmt> body;
        Set<String> unresolved;
        do {
            // A real is replaced only if it is an induction variable; any other reads better as an expanded array.
            follow(new ScalarValues(Stmts.written(loop.body()), all, Set.of()));
            Set<String> replaced = scalars.stream()
                    .filter(s -> s.type().isInteger() || basics.containsKey(s) || step(s).isPresent())
                    .map(Expr.Ref::name)
                    .collect(Collectors.toSet());
            values = new ScalarValues(Stmts.written(loop.body()), all, replaced);
            body = follow(values);
            unresolved = values.unresolved;
        } while (dropUnresolved(unresolved));
        findings.addAll(earlier);
        for (Expr.Ref scalar : scalars) {
            boolean read = Stmts.reads(loop.body()).contains(scalar);
            if (read && ends.containsKey(scalar.name()) && !unresolved.contains(scalar.name())) {
                removed.add(scalar);
                findings.add(describe(scalar));
            } else if (Stmts.uses(body, scalar) < Stmts.uses(loop.body(), scalar)) {
                findings.add(new Finding.Substituted(scalar.name(), assigned(scalar)));
            }
        }
        body = Stmts.withoutStores(body, removed);
        return new Rewrite(
                findings,
                List.of(),
                loop.withBody(removed.isEmpty() ? body : Loops.withoutEmptyIfs(body)),
                finalValues());
    }

    /** A closed form speaks of the variable's entry value, so the loop must lose every assignment to it. */
    private boolean dropUnresolved(Set<String> unresolved) {
        return basics.keySet().removeIf(basic -> unresolved.contains(basic.name()) || !ends.containsKey(basic.name()));
    }

    private List<Stmt> follow(ScalarValues values) {
        Range range = loop.range();
        ends.clear();
        basics.forEach((basic, step) -> ends.put(
                basic.name(),
                advanced(basic, perIndex(step, range).orElseThrow(), Exprs.minus(range.indexRef(), range.first()))));
        return values.follow(loop.body(), ends);
    }

    private Expr advanced(Expr.Ref basic, Expr step, Expr times) {
        // A real may count in whole steps far beyond the range of an integer.
        boolean widens = basic.type().isReal()
                && step.type().isInteger()
                && Math.abs(Exprs.constant(step).orElse(Long.MAX_VALUE)) > Byte.MAX_VALUE;
        Expr gain = Exprs.times(widens ? new Expr.Cast(basic.type(), step) : step, times);
        return Exprs.cast(basic.type(), Exprs.plus(Exprs.substitute(basic, constants), gain));
    }

    /** The change from one iteration to the next, where that is fixed and not 0. */
    private Optional<Polynomial> step(Expr.Ref scalar) {
        return Optional.ofNullable(ends.get(scalar.name()))
                .flatMap(end ->
                        ScalarValues.polynomial(end).coefficient(loop.range().index()))
                .filter(slope -> !slope.isZero())
                .map(slope -> slope.times(Polynomial.of(loop.range().step())));
    }

    private Finding describe(Expr.Ref scalar) {
        Expr end = Objects.requireNonNull(ends.get(scalar.name()));
        Expr first = basics.containsKey(scalar)
                ? Exprs.substitute(scalar, constants)
                : ScalarValues.polynomial(
                                Ranges.at(end, loop.range(), loop.range().first()))
                        .toExpr();
        return step(scalar)
                .<Finding>map(step -> new Finding.Induction(scalar, factored(step), first))
                .orElseGet(() -> new Finding.Substituted(scalar.name(), end));
    }

    private Expr assigned(Expr.Ref scalar) {
        return Stmts.stores(loop.body(), scalar.name()).get(0).value();
    }

    /** {@code 3*(a+1)} rather than {@code 3*a+3}. */
    private static Expr factored(Polynomial step) {
        long common = step.terms().values().stream()
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .longValue();
        return common > 1 && step.terms().size() > 1
                ? step.dividedBy(common)
                        .<Expr>map(rest -> new Expr.Binary(Operator.MULTIPLY, Exprs.of(common), rest.toExpr()))
                        .orElseGet(step::toExpr)
                : step.toExpr();
    }

    /** All of them read entry values, so the derived ones go first, and last of all the one that the range reads. */
    private List<Stmt> finalValues() {
        Range range = loop.range();
        Origin origin = Loops.bookkeeping(loop);
        Expr runs = setting.runs(range);
        List<Stmt> ifRun = new ArrayList<>();
        List<Stmt> always = new ArrayList<>();
        removed.sort(Comparator.<Expr.Ref, Boolean>comparing(basics::containsKey)
                .thenComparing(scalar -> Lists.any(range.bounds(), bound -> Exprs.mentions(bound, scalar.name()))));
        for (Expr.Ref scalar : removed) {
            Expr step = basics.get(scalar);
            if (step != null) {
                Expr count = runs.equals(Exprs.TRUE) ? range.count() : Exprs.max(range.count(), Exprs.ZERO);
                always.add(new Stmt.Assign(origin, scalar, advanced(scalar, step, count)));
            } else if (!setting.endsWith(scalar.name(), loop)) {
                Expr end = Objects.requireNonNull(ends.get(scalar.name()));
                ifRun.add(new Stmt.Assign(origin, scalar, Ranges.at(end, range, range.finalIndex())));
            }
        }
        return Lists.concat(Stmts.when(origin, runs, ifRun), always);
    }
}
