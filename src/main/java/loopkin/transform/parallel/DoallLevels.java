package loopkin.transform.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Marks each loop around other loops that carries nothing as a DOALL. A scalar that was expanded only to let such a loop
 * be distributed is made a scalar again first.
 */
public final class DoallLevels {
    private final Program program;
    private final Map<String, Long> references;

    private DoallLevels(Program program) {
        this.program = program;
        this.references = count(program.body());
    }

    public static Program mark(Program target, Facts assumed) {
        return target.withBody(
                new DoallLevels(target).block(target.body(), assumed.without(Stmts.written(target.body()))));
    }

    private static Map<String, Long> count(List<Stmt> block) {
        return Stmts.refs(block).stream().collect(Collectors.groupingBy(Expr.Ref::name, Collectors.counting()));
    }

    /** Whether nothing but these statements sees a name. */
    private Predicate<String> isOwnOf(List<Stmt> block) {
        Map<String, Long> inside = count(block);
        return name -> !program.isResult(name) && Objects.equals(inside.get(name), references.get(name));
    }

    static boolean isNest(Stmt statement) {
        return statement instanceof Stmt.Loop loop
                && loop.origin().role() != Origin.Role.STRIPS
                && Lists.any(
                        Stmts.all(loop.body()),
                        inner -> inner instanceof Stmt.While
                                || !Stmts.ranges(inner).isEmpty());
    }

    private List<Stmt> block(List<Stmt> block, Facts facts) {
        List<Stmt> result = new ArrayList<>();
        boolean hasNest = Lists.any(block, DoallLevels::isNest);
        int at = 0;
        while (at < block.size()) {
            Optional<FusedLoops> fused = FusedLoops.at(
                            hasNest && fillsTemporary(block.get(at)) ? block.subList(at, block.size()) : List.of(),
                            this::isOwnOf)
                    .filter(found -> found.contracts() && found.carriesNothing(facts, this::isOwnOf));
            Stmt statement = block.get(at);
            if (fused.isPresent()) {
                statement = fused.get().loop().asDoall();
            } else if (isNest(statement)
                    && statement instanceof Stmt.Loop loop
                    && Doall.holds(loop, facts, isOwnOf(List.of(loop)))) {
                statement = loop.asDoall();
            }
            result.add(inside(statement, facts));
            at += fused.map(found -> found.replaced().size()).orElse(1);
        }
        return result;
    }

    /** Fusing is worth trying only from here. */
    private static boolean fillsTemporary(Stmt statement) {
        return Stmts.targets(List.of(statement)).anyMatch(target -> target.isGenerated() && !target.isScalar());
    }

    private Stmt inside(Stmt statement, Facts facts) {
        if (statement instanceof Stmt.If branch) {
            Set<String> written = Stmts.written(List.of(branch));
            List<Stmt> whenTrue =
                    block(branch.whenTrue(), facts.and(branch.condition()).without(written));
            List<Stmt> whenFalse = block(
                    branch.whenFalse(), facts.and(Exprs.not(branch.condition())).without(written));
            return new Stmt.If(branch.origin(), branch.condition(), whenTrue, whenFalse);
        } else if (statement instanceof Stmt.Loop loop) {
            return loop.withBody(block(loop.body(), facts.inside(loop.range(), Stmts.written(loop.body()))));
        }
        return statement instanceof Stmt.While ? Stmts.mapBlocks(statement, body -> block(body, facts)) : statement;
    }
}
