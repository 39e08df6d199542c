package loopkin.transform.hand;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import loopkin.analysis.space.Reordering;
import loopkin.ir.Program;
import loopkin.ir.Stmt;

/**
 * A program after some steps.
 *
 * @param made the places, among the steps that were asked for, of those that it has been through
 * @param results by the place of each step after which its chain is legal, the statements that the chain has made so far
 * @param refusals by place. An interchange, reversal or skew that is illegal is made all the same if the next ones mend it.
 * @param reassociated the variables whose reductions now run in another order
 * @param dead the scalars that may end with other values, which nothing reads
 * @param tails by the id of the outermost loop that a chain belongs to, where it has one
 * @param loopNames by id, the index that the text gave a loop; a peeled part has none
 */
public record Transformed(
        Program program,
        List<Integer> made,
        SortedMap<Integer, List<Stmt>> results,
        Map<Integer, Refusal> refusals,
        Set<String> reassociated,
        Set<String> dead,
        Provenance provenance,
        Map<Integer, Tail> tails,
        Map<Integer, String> loopNames) {
    /**
     * The last steps of a chain, legal or not, as far as they only give the iterations of one perfect nest a new order.
     *
     * @param from the place of the first of them
     */
    public record Tail(int from, Reordering reordering) {}
}
