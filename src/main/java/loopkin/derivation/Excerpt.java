package loopkin.derivation;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Program;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.method.plan.Planner;

/**
 * What is derived of a text: all of it as one program, or one of its loops.
 *
 * @param entry what is known on entry, such as the ranges of the indices around a loop
 * @param assigned the names that the function may have set by then, other than by input, of which an assumption says nothing
 * @param given how many statements at the start only repeat constants that the text sets before the loop
 * @param steps those that the solver may take for each outermost loop
 */
record Excerpt(
        Program program, Facts entry, Supplier<Set<String>> assigned, int given, List<Diagnostic> notes, long steps) {
    Excerpt(Program program, Facts entry, Supplier<Set<String>> assigned, int given, List<Diagnostic> notes) {
        this(program, entry, assigned, given, notes, Planner.MOST_STEPS);
    }

    Excerpt withSteps(long fewer) {
        return new Excerpt(program, entry, assigned, given, notes, fewer);
    }
}
