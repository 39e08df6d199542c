package loopkin.analysis.legality;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.analysis.body.Accumulation;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * The one test of whether a loop's statement instances may run in a new order: they may if the source of every
 * dependence still runs before its sink.
 *
 * <p>For {@code a(i,j)=a(i-1,j+1)} an interchange gives the instance (i,j) the time (j,i). The source (1,2) then has the
 * time (2,1) and its sink (2,1) the time (1,2), so they are a witness against it. Distances settle most dependences,
 * and the integer solver is asked about the rest.
 *
 * <p>A scalar is private if each block that the transformation keeps whole writes it before reading it. Its dependences
 * then matter only in deciding which write is the last.
 *
 * @param isLive whether anything can see a scalar after the loop
 */
public record Legality(ClosedBody body, Dependences dependences, Facts facts, Predicate<String> isLive) {
    private record ReductionStep(Expr.Ref cell, String operator) {}

    /** For a loop of which every scalar may be needed afterwards. */
    public static Legality of(Stmt.Loop loop, Facts facts) {
        ClosedBody body = ClosedBody.ofGenerated(loop);
        return new Legality(body, Dependences.of(body, facts, false), facts, name -> true);
    }

    /** What a new order of a perfect nest's outer loops turns round. */
    public Stream<Violation> violations(Unimodular matrix) {
        List<Stmt> block = List.of(body.loop());
        for (int level = 0; level < matrix.depth(); level++) {
            block = block.get(0).blocks().get(0);
        }
        return violations(matrix, List.of(block));
    }

    /**
     * What a schedule turns round, found as the stream is read.
     *
     * @param whole the blocks that still run from start to end with nothing in between; together they hold every statement
     */
    public Stream<Violation> violations(Schedule schedule, List<List<Stmt>> whole) {
        Map<Expr.Ref, Boolean> privates = new HashMap<>();
        Map<Integer, ReductionStep> steps = reductionSteps();
        Reversals reversals = new Reversals(body, facts, schedule);
        return dependences.all().stream()
                .filter(edge -> edge.kind() != Dependence.Kind.CONTROL && edge.waiver() != Dependence.Waiver.EXCLUSIVE)
                .flatMap(edge -> {
                    Expr.Ref cell = edge.source().ref();
                    if (!cell.isScalar()
                            || !privates.computeIfAbsent(
                                    cell, unused -> Lists.none(whole, new CellUses(cell)::isExposedBesideItsLoops))) {
                        return reversals
                                .of(
                                        edge,
                                        joinsSteps(edge, steps)
                                                ? Violation.Effect.REASSOCIATES
                                                : Violation.Effect.WRONG_RESULT)
                                .stream();
                    }
                    return edge.kind() == Dependence.Kind.OUTPUT && isLive.test(cell.name())
                            ? reversals.of(edge, Violation.Effect.LAST_VALUE).stream()
                            : Stream.empty();
                });
    }

    /** By statement number, the step of a reduction that the statement is, or is the test of. */
    private Map<Integer, ReductionStep> reductionSteps() {
        Map<Integer, ReductionStep> steps = new HashMap<>();
        for (Stmt statement : Stmts.all(List.of(body.loop()))) {
            List<Stmt.Store> stores = Stmts.all(List.of(statement), Stmt.Store.class);
            if (stores.size() == 1) {
                Expr.Ref cell = stores.get(0).target();
                Accumulation.operator(statement, cell)
                        .ifPresent(operator -> Stream.of(statement, stores.get(0))
                                .forEach(part -> steps.put(part.origin().number(), new ReductionStep(cell, operator))));
            }
        }
        return steps;
    }

    /** Whether both ends only fold a value into the element, by the same operation. */
    private static boolean joinsSteps(Dependence edge, Map<Integer, ReductionStep> steps) {
        ReductionStep first = steps.get(edge.from());
        ReductionStep second = steps.get(edge.to());
        return first != null
                && second != null
                && first.operator.equals(second.operator)
                && edge.source().ref().equals(first.cell)
                && edge.sink().ref().equals(second.cell);
    }
}
