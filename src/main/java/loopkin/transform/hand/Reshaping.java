package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.legality.Violation;
import loopkin.analysis.space.Reordering;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.nest.Reshaped;

/**
 * Interchanges, reversals and skews of one perfect nest. Their product is judged and written as one matrix, which gives
 * plainer bounds than one step after another would.
 *
 * @param base the program before the first of them
 * @param nest its loops there, outermost first
 * @param from the first of the levels that the steps name, and {@code to} the one after the last
 */
record Reshaping(Draft base, List<Stmt.Loop> nest, Unimodular matrix, int from, int to) {
    static Reshaping of(Draft base, List<Stmt.Loop> nest) {
        return new Reshaping(base, nest, Unimodular.identity(nest.size()), nest.size(), 0);
    }

    /** The place that a loop now has in the nest, or -1. */
    int level(Stmt.Loop loop) {
        return matrix.origins().stream()
                .map(old -> Draft.id(nest.get(old)))
                .toList()
                .indexOf(Draft.id(loop));
    }

    Reshaping then(HandStep.Linear step, List<Stmt.Loop> loops) {
        List<Integer> levels = loops.stream().map(this::level).toList();
        int end = Math.max(to, Collections.max(levels) + 1);
        return new Reshaping(base, nest, step.applyTo(matrix, levels), Math.min(from, Collections.min(levels)), end);
    }

    /** The steps must fit the nest, but need not be legal. */
    Reordering reordering(SortedMap<Integer, Range> tiles) {
        List<String> indices =
                nest.stream().map(loop -> loop.range().index()).collect(Collectors.toCollection(ArrayList::new));
        if (from < to) {
            PerfectNest band = new PerfectNest(nest.subList(from, to));
            Collections.copy(
                    indices.subList(from, to), Reshaped.indices(band, matrix.between(from, to), base.takenNames()));
        }
        return new Reordering(nest.stream().map(Draft::id).toList(), matrix, List.copyOf(indices), tiles);
    }

    /** Rewrites only the levels that the steps name, unless a scalar's last value takes the levels inside them too. */
    Draft result() throws Refused {

        try {
            return result(to);
        } catch (Refused refused) {
            if (refused.refusal instanceof Refusal.Illegal illegal
                    && illegal.violation().effect() == Violation.Effect.LAST_VALUE) {
                return result(nest.size());
            }
            throw refused;
        }
    }

    private Draft result(int end) throws Refused {
        Draft draft = base.copy();
        List<Stmt.Loop> band = nest.subList(from, end);
        for (Stmt.Loop loop : band) {
            Draft.requireCounted(loop);
        }
        Stmt.Loop root = band.get(0);
        Legality legality = draft.legality(band);
        Reshaped reshaped = Reshaped.of(new PerfectNest(band), legality, draft.takenNames(), matrix.between(from, end));
        draft.accept(
                legality,
                reshaped.violations().stream()
                        .filter(found -> !reshaped.lastValues().keeps(found))
                        .toList());
        List<Stmt> statements = reshaped.statements()
                .orElseThrow(
                        () -> new Refused(Refusal.Reason.NO_BOUNDS, root.range().index()));
        draft.noteSubstitution(band.get(band.size() - 1).body(), reshaped.oldIndices());
        reshaped.variables().forEach(variable -> draft.variables.putIfAbsent(variable.name(), variable));
        reshaped.lastValues().keepers().forEach((cell, keeper) -> draft.keepers.put(cell.name(), keeper.name()));
        draft.touch(band);
        draft.replace(root, statements);
        return draft;
    }
}
