package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;

/**
 * Finds what a step names.
 *
 * @param scope the id of the outermost loop of the text that the step belongs to
 */
record Lookup(Draft draft, int scope) {
    /** What has become of that loop. */
    List<Stmt> inScope() {
        List<Stmt> all = Stmts.all(draft.program().body());
        Set<Integer> family = draft.families.getOrDefault(scope, Set.of());
        return all.stream()
                .filter(statement -> family.contains(draft.provenance().source(statement)))
                .flatMap(statement -> Stmts.all(List.of(statement)).stream())
                .distinct()
                .toList();
    }

    /** The original, where it has been copied. */
    Stmt statement(int name) throws Refused {
        return inScope().stream()
                .filter(statement -> statement.origin().name() == name)
                .min(Comparator.comparing(statement -> draft.provenance().source(statement) != Draft.id(statement)))
                .orElseThrow(() -> new Refused(Refusal.Reason.NO_STATEMENT, "S" + name));
    }

    /** By the index that the text gave them, or else by the one that they now have; in source order. */
    List<Stmt.Loop> loops(LoopName name) throws Refused {
        List<Stmt> around = name.statement().isPresent()
                ? draft.path(statement(name.statement().getAsInt()))
                : inScope();
        List<Stmt.Loop> placed = around.stream()
                .filter(Stmt.Loop.class::isInstance)
                .map(Stmt.Loop.class::cast)
                .filter(loop -> name.line().orElse(line(loop)) == line(loop))
                .toList();
        return Stream.<Predicate<Stmt.Loop>>of(
                        loop -> name.index().equals(draft.loopNames.get(Draft.id(loop))),
                        loop -> name.index().equalsIgnoreCase(draft.loopNames.get(Draft.id(loop))),
                        loop -> name.index().equalsIgnoreCase(loop.range().index()),
                        loop -> name.index()
                                .equalsIgnoreCase(
                                        Variable.withoutNumber(draft.loopNames.getOrDefault(Draft.id(loop), ""))))
                .map(test -> placed.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(() -> new Refused(Refusal.Reason.NO_LOOP, name));
    }

    /** The first of those that fit, or with none the first of all. Loops from different lines need telling apart. */
    Stmt.Loop loop(LoopName name, Predicate<Stmt.Loop> fits) throws Refused {
        List<Stmt.Loop> all = loops(name);
        List<Stmt.Loop> fitting = all.stream().filter(fits).toList();
        if (fitting.stream().map(Lookup::line).distinct().count() > 1) {
            throw new Refused(Refusal.Reason.SEVERAL_LOOPS, name.index() + "@" + line(fitting.get(0)));
        }
        return (fitting.isEmpty() ? all : fitting).get(0);
    }

    /** Different loops of one perfect nest, in the order of their names. */
    List<Stmt.Loop> inOneNest(List<LoopName> names) throws Refused {
        List<List<Stmt.Loop>> candidates = new ArrayList<>();
        for (LoopName name : names) {
            candidates.add(loops(name));
        }
        Function<Stmt.Loop, List<Stmt.Loop>> together = loop -> candidates.stream()
                .flatMap(own ->
                        draft.perfectNest(loop).stream().filter(own::contains).limit(1))
                .distinct()
                .toList();
        List<Stmt.Loop> found =
                together.apply(loop(names.get(0), loop -> together.apply(loop).size() == names.size()));
        if (found.size() < names.size()) {
            throw new Refused(
                    Refusal.Reason.NOT_NESTED,
                    names.stream().map(LoopName::toString).collect(Collectors.joining(", ")));
        }
        return found;
    }

    private static int line(Stmt loop) {
        return loop.origin().span().line();
    }
}
