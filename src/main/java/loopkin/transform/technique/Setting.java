package loopkin.transform.technique;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.Names;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * What a technique needs to know of a loop's surroundings.
 *
 * @param facts true on entry to the loop
 * @param users by name, the ids of the source statements that use a variable which is no result of the program
 */
public record Setting(Facts facts, Names names, Map<String, Set<Integer>> users) {
    public static Setting of(Program program, Facts facts) {
        Map<String, Set<Integer>> users = new HashMap<>();
        for (Stmt statement : Stmts.all(program.body())) {
            Stream<String> names = statement instanceof Stmt.Opaque opaque
                    ? opaque.reads().stream()
                    : Stmts.refs(List.of(Stmts.mapBlocks(statement, inner -> List.of()))).stream()
                            .map(Expr.Ref::name);
            names.filter(used -> !program.isResult(used))
                    .forEach(used -> users.computeIfAbsent(used, name -> new HashSet<>())
                            .add(statement.origin().id()));
        }
        return new Setting(facts, new Names().avoid(program.body()), users);
    }

    public Setting with(Facts newFacts) {
        return new Setting(newFacts, names, users);
    }

    /** For an attempt that may be thrown away, so that it uses up no names. */
    public Setting trial() {
        return new Setting(facts, names.copy(), users);
    }

    /** Whether nothing outside the loop can see this scalar. */
    boolean endsWith(String name, Stmt loop) {
        Set<Integer> inside = Stmts.all(List.of(loop)).stream()
                .map(statement -> statement.origin().id())
                .collect(Collectors.toSet());
        return users.containsKey(name) && inside.containsAll(users.getOrDefault(name, Set.of()));
    }

    /** An element of a new array for each iteration. */
    Expr.Ref temporary(String stem, Type type, Range range) {
        return new Expr.Ref(names.fresh(stem), type, List.of(range.indexRef()));
    }

    /** The condition that the loop runs, or true where that is known. */
    Expr runs(Range range) {
        return facts.conditions().isEmpty() || !facts.prove(range.runs()) ? range.runs() : Exprs.TRUE;
    }
}
