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
    private static final int MOST_TERMS = 8;

    private ScanTree() {}

    /** @return the sentence that goes under it */
    static String fill(Grid grid, Prefix prefix, Words words) {
        Iterations iterations = new Iterations(prefix.range(), words);
        int terms = 1 + iterations.atMost(MOST_TERMS - 1);
        int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(terms - 1);
        List<Grid.Seat> latest = new ArrayList<>();
        for (int term = 0; term < terms; term++) {
            String text =
                    term == 0 ? iterations.spelled(0, prefix.previous()) : iterations.spelled(term - 1, prefix.value());
            latest.add(grid.putPlain(0, term, text, prefix.origin(), Look.Accent.NONE));
            grid.heading(term, Integer.toString(term + 1));
        }
        grid.caption(0, words.say("technique.figure.terms"));
        for (int round = 1; round <= rounds; round++) {
            int half = 1 << (round - 1);
            grid.caption(round, words.say("technique.figure.round", round));
            for (int term = 0; term < terms; term++) {
                int start = term - term % (2 * half);
                if (term - start >= half) {
                    Grid.Seat joined =
                            grid.put(round, term, (start + 1) + "…" + (term + 1), prefix.origin(), Look.Accent.NONE);
                    grid.arrow(latest.get(start + half - 1), joined, Look.Role.P_LINK);
                    grid.arrow(latest.set(term, joined), joined, Look.Role.P_LINK);
                }
            }
        }
        grid.caption(rounds + 1, words.say("technique.figure.results"));
        for (int term = 1; term < terms; term++) {
            Grid.Seat result = grid.put(
                    rounds + 1,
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
                words.say("technique.figure.rounds", rounds, terms - 1));
    }
}
