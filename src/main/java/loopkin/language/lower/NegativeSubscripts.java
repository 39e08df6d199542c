package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;

/** Finds a Python subscript that is negative at one end of a loop, where it would count from the array's end. */
record NegativeSubscripts(Hindsight hindsight, boolean snippet, List<Diagnostic> found) {

    /** Hands them to the next pass, which reads them modulo the length. In a few typed lines, one that follows an index is more likely a slip. */
    static List<Diagnostic> in(List<Stmt> program, Hindsight hindsight, boolean snippet) {
        NegativeSubscripts search = new NegativeSubscripts(hindsight, snippet, new ArrayList<>());
        Map<String, Long> constants = new HashMap<>();
        Stmts.all(program, Stmt.Assign.class).stream()
                .filter(assign -> assign.target().isScalar())
                .collect(Collectors.groupingBy(assign -> assign.target().name()))
                .forEach((name, sets) -> Exprs.constant(sets.get(0).value()).stream()
                        .filter(value -> value < 0 && sets.size() == 1)
                        .forEach(value -> constants.put(name, value)));
        search.check(program, constants);
        search.follow(program, new HashMap<>());
        return search.found;
    }

    private void check(List<Stmt> block, Map<String, Long> indices) {
        for (Stmt statement : block) {
            checkOwn(statement, indices, !snippet);
            if (statement instanceof Stmt.If branch) {
                check(mayBe(true, branch.condition(), indices) ? branch.whenTrue() : List.of(), indices);
                check(mayBe(false, branch.condition(), indices) ? branch.whenFalse() : List.of(), indices);
            } else if (statement instanceof Stmt.Loop loop) {
                atEnds(loop, indices);
            } else {
                statement.blocks().forEach(inner -> check(inner, indices));
            }
        }
    }

    /** Follows the known integers through a loop's first two iterations, to find one that counts down from the end. */
    private void follow(List<Stmt> block, Map<String, Long> known) {
        for (Stmt statement : block) {
            if (known.values().stream().anyMatch(value -> value < 0)) {
                checkOwn(statement, known, true);
            }
            Map<String, Long> inside = statement.blocks().isEmpty() ? known : new HashMap<>(known);
            if (statement instanceof Stmt.Assign assign && assign.target().isScalar()) {
                OptionalLong value = assign.target().type().isInteger()
                        ? Evaluator.integer(assign.value(), known)
                        : OptionalLong.empty();
                known.remove(assign.target().name());
                value.ifPresent(number -> known.put(assign.target().name(), number));
                continue;
            } else if (statement instanceof Stmt.If branch) {
                follow(mayBe(true, branch.condition(), known) ? branch.whenTrue() : List.of(), inside);
                follow(mayBe(false, branch.condition(), known) ? branch.whenFalse() : List.of(), new HashMap<>(known));
            } else if (statement instanceof Stmt.Loop loop) {
                inside.remove(loop.range().index());
                follow(loop.body(), inside);
                boolean turned = inside.entrySet().stream()
                        .anyMatch(now -> now.getValue() < 0 && known.getOrDefault(now.getKey(), -1L) >= 0);
                follow(turned && Exprs.constant(loop.range().count()).orElse(2) > 1 ? loop.body() : List.of(), inside);
            } else if (statement instanceof Stmt.While loop) {
                follow(mayBe(true, loop.condition(), known) ? loop.body() : List.of(), inside);
            }
            if (!known.isEmpty()) {
                known.keySet().removeAll(Stmts.changed(List.of(statement)));
            }
        }
    }

    /** Only the lowest known end, so that the work does not double with each level. */
    private void atEnds(Stmt.Loop loop, Map<String, Long> outer) {
        Range range = loop.range();
        Map<String, Long> indices = new HashMap<>(outer);
        Stream.of(range.first(), range.finalIndex())
                .flatMapToLong(end -> Evaluator.integer(end, outer).stream())
                .min()
                .ifPresent(lowest -> indices.put(range.index(), lowest));
        check(mayBe(true, range.runs(), outer) ? loop.body() : List.of(), indices);
    }

    /** Without the statements inside it. */
    private void checkOwn(Stmt statement, Map<String, Long> values, boolean meant) {
        Stream<Expr> target = statement instanceof Stmt.Store store ? Stream.of(store.target()) : Stream.empty();
        Stream.concat(target, Stmts.evaluated(statement).stream())
                .forEach(expr -> check(expr, values, statement.origin().span(), meant));
    }

    /** @param meant whether any negative subscript is taken to count from the end, and not only a plain name */
    private void check(Expr expr, Map<String, Long> indices, Span span, boolean meant) {
        Predicate<Expr> negative =
                subscript -> Evaluator.integer(subscript, indices).orElse(0) < 0;
        if (expr instanceof Expr.Ref ref && ref.subscripts().stream().anyMatch(negative)) {
            ref.subscripts().stream()
                    .filter(negative.and(subscript -> meant || subscript instanceof Expr.Ref))
                    .forEach(hindsight.negative.computeIfAbsent(span, unused -> new HashSet<>())::add);
            String values = ref.subscripts().stream()
                    .flatMap(subscript -> Exprs.refs(subscript).stream())
                    .map(Expr.Ref::name)
                    .distinct()
                    .filter(indices::containsKey)
                    .map(index -> index + "=" + indices.get(index))
                    .collect(Collectors.joining(","));
            found.add(Diagnostic.of(span, Problem.BECOMES_NEGATIVE, Notation.of(ref), values));
        }
        List<Expr> parts = expr.parts();
        for (int part = 0; part < parts.size(); part++) {
            boolean lazy = part > 0
                    && (expr instanceof Expr.Select
                            || (expr instanceof Expr.Binary binary
                                    && binary.operator().isLogical()));
            boolean needs = expr instanceof Expr.Binary binary ? binary.operator() == Operator.AND : part == 1;
            if (!lazy || mayBe(needs, parts.get(0), indices)) {
                check(parts.get(part), indices, span, meant);
            }
        }
    }

    /** A test of integers that cannot be evaluated is trusted to be the guard that it looks like. */
    private static boolean mayBe(boolean outcome, Expr condition, Map<String, Long> indices) {
        if (condition instanceof Expr.Binary both && both.operator().isLogical()) {
            boolean left = mayBe(outcome, both.left(), indices);
            boolean right = mayBe(outcome, both.right(), indices);
            return outcome == (both.operator() == Operator.AND) ? left && right : left || right;
        }
        OptionalLong value = Evaluator.integer(condition, indices);
        boolean guardsIndex = Exprs.mentionsAny(condition, indices.keySet()) && Exprs.isHarmless(condition);
        return value.isPresent() ? (value.getAsLong() != 0) == outcome : !guardsIndex;
    }
}
