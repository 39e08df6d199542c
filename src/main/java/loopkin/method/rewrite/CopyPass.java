package loopkin.method.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Guard;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Stage 3: inserts the copy of each inverted operand, and has its reader read from it. */
final class CopyPass {
    private CopyPass() {}

    /** Puts each copy just before the first of its α, under as much of its reader's guard as is known there. */
    static List<Part> insert(ClosedBody body, List<Part> parts, List<Temporary> temporaries) {
        List<Part> result = new ArrayList<>();
        List<Temporary> waiting = new ArrayList<>(temporaries);
        Set<Integer> done = new HashSet<>();
        for (Part part : parts) {
            List<Temporary> due =
                    Lists.filter(waiting, t -> Lists.any(t.triples(), triple -> part.has(triple.alpha())));
            due.forEach(temporary -> result.add(Part.of(copy(body.statement(temporary.beta()), temporary, done))));
            waiting.removeAll(due);
            result.add(part);
            part.lines().forEach(line -> done.add(line.number()));
        }
        return result;
    }

    private static Line copy(BodyStatement reader, Temporary temporary, Set<Integer> done) {
        Guard known = new Guard(reader.guard().terms().stream()
                .takeWhile(term -> done.contains(term.mask()))
                .toList());
        Stmt.Assign copy = temporary.copy();
        boolean exact = known.equals(reader.guard())
                && Stmts.evaluated(reader.store()).stream()
                        .flatMap(Exprs::surelyEvaluated)
                        .anyMatch(temporary.operand()::equals);
        Origin origin = exact ? copy.origin() : copy.origin().as(Origin.Role.COPY_AHEAD);
        return new Line(copy.with(origin, copy.target(), copy.value()), known, reader.levels());
    }

    static List<Part> replaceOperands(ClosedBody body, List<Part> parts, List<Temporary> temporaries) {
        return Lists.map(
                parts, part -> part.withLines(Lists.map(part.lines(), line -> replace(body, line, temporaries))));
    }

    private static Line replace(ClosedBody body, Line line, List<Temporary> temporaries) {
        BodyStatement reader = body.statement(line.number());
        Map<Integer, Expr.Ref> copies = temporaries.stream()
                .filter(t -> t.beta() == line.number())
                .collect(Collectors.toMap(Temporary::gamma, t -> t.copy().target()));
        if (copies.isEmpty() || !line.store().equals(reader.store())) {
            return line;
        }
        // Equal operands have equal dependences, so they are inverted together; each still reads its own copy.
        Map<Expr.Ref, Deque<Expr.Ref>> next = new HashMap<>();
        new TreeMap<>(copies)
                .forEach((gamma, copy) -> next.computeIfAbsent(
                                reader.operands().get(gamma - 1), unused -> new ArrayDeque<>())
                        .add(copy));
        Stmt.Store replaced = Stmts.mapEvaluated(
                line.store(),
                expr -> Exprs.mapRefs(expr, ref -> {
                    Deque<Expr.Ref> own = next.get(ref);
                    return own == null ? ref : own.size() > 1 ? own.remove() : own.element();
                }));
        return new Line(replaced, line.guard(), line.levels());
    }

    /** Copies of one section that stand in a row, under one guard, hold the same values, so the first serves for all. */
    static List<Part> shareTwins(List<Part> parts) {
        Map<String, String> shared = new HashMap<>();
        Map<List<Object>, String> row = new HashMap<>();
        List<Part> result = new ArrayList<>();
        for (Part part : parts) {
            Line line = part.lines().get(0);
            Origin.Role role = line.store().origin().role();
            if (role == Origin.Role.COPY || role == Origin.Role.COPY_AHEAD) {
                String name = line.store().target().name();
                String first = row.putIfAbsent(List.of(line.store().value(), line.guard(), line.levels(), role), name);
                if (first != null) {
                    shared.put(name, first);
                    continue;
                }
            } else {
                row.clear();
            }
            result.add(part.withLines(Lists.map(part.lines(), own -> renamed(own, shared))));
        }
        return result;
    }

    private static Line renamed(Line line, Map<String, String> names) {
        Stmt.Store store = Stmts.mapEvaluated(
                line.store(),
                expr -> Exprs.mapRefs(expr, ref -> ref.renamed(names.getOrDefault(ref.name(), ref.name()))));
        return new Line(store, line.guard(), line.levels());
    }
}
