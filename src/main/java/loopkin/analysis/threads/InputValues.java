package loopkin.analysis.threads;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;

/** Tells the values that come from outside a program from those that it computes. An assumption can only be about the first. */
public final class InputValues {
    private static final Pattern INPUT =
            Pattern.compile("(?i)\\b(?:ato[il]+|strtou?l+|stoi|[fs]?scanf|read|cin|input|parseInt)\\b");

    private InputValues() {}

    static boolean isInput(Stmt.Opaque opaque) {
        return INPUT.matcher(opaque.text()).find() && opaque.writes().size() == 1;
    }

    /** The names that a block may change, other than by input that it always reads. */
    public static Set<String> computedBy(List<Stmt> block) {
        return AccessWalk.changed(Lists.filter(
                block, statement -> !(statement instanceof Stmt.Opaque opaque && isInput(opaque))));
    }
}
