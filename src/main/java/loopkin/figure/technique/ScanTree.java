package loopkin.figure.technique;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.body.Prefix;
import loopkin.figure.drawing.Look;
import loopkin.wording.Words;

/**
 * The partial results of a scan, in Sklansky's order: in each round, the last result of every block joins each result
 * of the block that follows, and the blocks double.
 */
final class ScanTree {
    private static final int ROUNDS = 3;
    private static final int TERMS = 1 << ROUNDS;

    private ScanTree() {}

    /** @return the sentence that goes under it */
    static String fill(Grid grid, Prefix prefix, Words words) {
        Iterations iterations = new Iterations(prefix.range(), words);
        List<Grid.Seat> latest = new ArrayList<>();
        for (int term = 0; term < TERMS; term++) {
            String text =
                    term == 0 ? iterations.spelled(0, prefix.previous()) : iterations.spelled(term - 1, prefix.value());
            latest.add(grid.putPlain(0, term, text, prefix.origin(), Look.Accent.NONE));
            grid.heading(term, Integer.toString(term + 1));
        }
        grid.caption(0, words.say("technique.figure.terms"));
        for (int round = 1; round <= ROUNDS; round++) {
            int half = 1 << (round - 1);
            grid.caption(round, words.say("technique.figure.round", round));
            for (int term = 0; term < TERMS; term++) {
                int start = term - term % (2 * half);
                if (term - start >= half) {
                    Grid.Seat joined =
                            grid.put(round, term, (start + 1) + "…" + (term + 1), prefix.origin(), Look.Accent.NONE);
                    grid.arrow(latest.get(start + half - 1), joined, Look.Role.P_LINK);
                    grid.arrow(latest.set(term, joined), joined, Look.Role.P_LINK);
                }
            }
        }
        grid.caption(ROUNDS + 1, words.say("technique.figure.results"));
        for (int term = 1; term < TERMS; term++) {
            Grid.Seat result = grid.put(
                    ROUNDS + 1,
                    term,
                    iterations.spelled(term - 1, prefix.target()),
                    prefix.origin(),
                    Look.Accent.STRONG);
            grid.arrow(latest.get(term), result, Look.Role.ARROW);
        }
        return words.sentences(
                prefix.reduction()
                        .map(fold -> words.say("technique.figure.fold", words.sayOf("technique.fold", fold)))
                        .orElseGet(() ->
                                words.say("technique.figure.hold", words.code().of(prefix.takes()))),
                words.say("technique.figure.rounds", ROUNDS, TERMS - 1));
    }
}
