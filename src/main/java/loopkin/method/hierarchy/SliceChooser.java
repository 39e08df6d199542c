package loopkin.method.hierarchy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Evaluator;
import loopkin.ir.LimitException;
import loopkin.ir.Range;
import loopkin.method.plan.Piece;

/** Picks the slice that shows each dependence, and says which it cannot show. */
final class SliceChooser {
    static final int SHORTEST = 4;
    private static final int LONGEST = 24;
    private static final int MOST_INSTANCES = 120;

    /** The user may ask for more than is drawn unasked. */
    private static final int LONGEST_OFFERED = 200;

    private SliceChooser() {}

    static Slice choose(Piece piece, SliceSettings settings) {
        Slice best = Slice.of(piece, settings, settings.length(1).orElse(SHORTEST));
        if (settings.length(1).isPresent()) {
            return best;
        }
        int fewest = hidden(piece, best).size();
        int longest =
                Math.min(LONGEST, MOST_INSTANCES / Math.max(1, best.instances().size() / SHORTEST));
        int least = fewest > 0 && longest > SHORTEST
                ? hidden(piece, Slice.of(piece, settings, longest)).size()
                : fewest;
        for (int length = SHORTEST + 1; fewest > least && length <= longest; length++) {
            Slice longer = Slice.of(piece, settings, length);
            if (longer.iterations() < length) {
                break;
            }
            int hidden = hidden(piece, longer).size();
            if (hidden < fewest) {
                best = longer;
                fewest = hidden;
            }
        }
        return best;
    }

    /** The proved dependences of which no two instances of the slice are an example. */
    static List<Dependence> hidden(Piece piece, Slice slice) {
        return hidden(piece, slice, piece.dependences().all());
    }

    private static List<Dependence> hidden(Piece piece, Slice slice, List<Dependence> among) {
        // What the start of a long slice shows, all of it does, and the start mostly shows everything.
        List<Instance> all = slice.instances();
        return all.size() > 4 * MOST_INSTANCES
                        && hidden(piece, slice, all.subList(0, MOST_INSTANCES), among)
                                .isEmpty()
                ? List.of()
                : hidden(piece, slice, all, among);
    }

    private static List<Dependence> hidden(Piece piece, Slice slice, List<Instance> instances, List<Dependence> among) {
        Touches touches = new Touches(piece.body(), slice, instances);
        return among.stream()
                .filter(dependence -> dependence.binds() && dependence.witness().isPresent())
                .filter(dependence -> !touches.show(dependence))
                .toList();
    }

    private static boolean shows(Piece piece, SliceSettings settings, Dependence dependence) {
        try {
            return hidden(piece, choose(piece, settings), List.of(dependence)).isEmpty();
        } catch (LimitException tooLarge) {
            return false;
        }
    }

    /** A slice around the dependence's witness, unless that is too long to draw. */
    static Optional<SliceSettings> showing(Piece piece, Dependence dependence) {
        return dependence.witness().flatMap(witness -> {
            Range range = piece.body().range();
            long step = Evaluator.integer(range.step(), witness.symbols()).orElse(1);
            long apart = (witness.sink().get(0) - witness.source().get(0)) / (step == 0 ? 1 : step);
            if (apart < 0 || apart >= LONGEST_OFFERED) {
                return Optional.empty();
            }
            OptionalInt length = OptionalInt.of((int) Math.max(apart + 1, SHORTEST));
            Map<String, Long> around = new HashMap<>(witness.symbols());
            around.put(range.index(), witness.source().get(0));
            Map<Integer, Integer> inner = new HashMap<>();
            for (int level = 2;
                    level <= Math.min(witness.source().size(), witness.sink().size());
                    level++) {
                long reach = Math.max(
                        Math.abs(witness.source().get(level - 1)),
                        Math.abs(witness.sink().get(level - 1)));
                inner.put(level, (int) Math.min(reach + 1, LONGEST));
            }
            return Stream.of(
                            new SliceSettings(length, Map.of()),
                            new SliceSettings(length, around),
                            new SliceSettings(length, around, inner, List.of()))
                    .filter(settings -> settings.inner().values().stream()
                                    .reduce(length.getAsInt(), (a, b) -> Math.min(a * b, LONGEST_OFFERED + 1))
                            <= LONGEST_OFFERED)
                    .filter(settings -> shows(piece, settings, dependence))
                    .findFirst();
        });
    }
}
