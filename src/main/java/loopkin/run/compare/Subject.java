package loopkin.run.compare;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Witness;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * A serial program, and another that should end like it.
 *
 * @param assumed what the user has said of the symbols
 * @param witnesses values of the symbols at which dependences arise, the most telling first
 * @param tolerant whether reals may differ by rounding
 */
public record Subject(
        Program serial, List<Stmt> target, Facts assumed, List<Map<String, Long>> witnesses, boolean tolerant) {

    /** The iterations of each loop that {@link #firstIterations} keeps. */
    public static final int FIRST_ITERATIONS = 6;

    /** Two serial programs that must give exactly the same results. */
    public static Subject of(Program before, Program after, Facts assumed) {
        return new Subject(before, after.body(), assumed, List.of(), false);
    }

    /** For two programs with the same loops, which may be far too long to run in full. */
    public Subject firstIterations() {
        return new Subject(serial.withBody(shortened(serial.body())), shortened(target), assumed, witnesses, tolerant);
    }

    private static List<Stmt> shortened(List<Stmt> block) {
        return Stmts.flatMap(block, statement -> {
            if (!(statement instanceof Stmt.Loop loop)
                    || loop.range().constantStep().isEmpty()) {
                return List.of(statement);
            }
            Range range = loop.range();
            Intrinsic nearer = range.constantStep().getAsLong() > 0 ? Intrinsic.MIN : Intrinsic.MAX;
            Expr last = new Expr.Call(nearer, List.of(range.last(), range.at(Exprs.of(FIRST_ITERATIONS - 1))));
            return List.of(new Stmt.Loop(
                    loop.origin(), new Range(range.index(), range.first(), last, range.step()), loop.body()));
        });
    }

    /** For a program that somebody else wrote, whose arithmetic may be grouped differently. */
    public Subject tolerating() {
        return new Subject(serial, target, assumed, witnesses, true);
    }

    public Subject withoutResults(Set<String> names) {
        return new Subject(serial.withoutResults(names), target, assumed, witnesses, tolerant);
    }

    public Subject startingFrom(List<Dependence> suspects) {
        Stream<Map<String, Long>> first =
                suspects.stream().flatMap(d -> d.witness().stream()).map(Witness::symbols);
        List<Map<String, Long>> all =
                Stream.concat(first, witnesses.stream()).distinct().toList();
        return new Subject(serial, target, assumed, all, tolerant);
    }

    /** Temporaries are no results, whatever they are called. */
    public boolean isResult(String name) {
        return serial.variables().containsKey(name) && serial.isResult(name);
    }
}
