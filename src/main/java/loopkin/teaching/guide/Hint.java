package loopkin.teaching.guide;

import java.util.List;
import java.util.Optional;
import loopkin.derivation.Board;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.Verdict;
import loopkin.wording.BoardWords;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/**
 * Points to the next useful move without making it.
 *
 * @param nodes those to pick up; none where nothing is left to do
 */
public record Hint(List<Instance> nodes, String text) {
    /** @param next that of {@link Guide#nextMove} */
    public static Hint of(Board board, Optional<Move> next, Words words) {
        BoardWords on = new MethodWords(words).on(board);
        if (next.isEmpty()) {
            return new Hint(List.of(), words.sentences(words.say("guide.hint.done"), on.status()));
        }
        Move move = next.get();
        Verdict verdict = board.judge(move);
        String nodes = words.some(move.nodes().stream().map(on::label).toList());
        int generation = verdict.result().generation(move.nodes().get(0));
        String where = move.nodes().contains(move.anchor())
                ? words.say("guide.hint.gather", nodes, generation, move.nodes().size())
                : words.sayOf("guide.hint.place", move.place(), nodes, on.label(move.anchor()));
        String price = verdict instanceof Verdict.Costs costs
                ? words.sentences(
                        words.say("guide.hint.costs"),
                        on.inversion(costs.pairs().get(0)))
                : words.say("guide.hint.free");
        return new Hint(move.nodes(), words.sentences(where, price));
    }
}
