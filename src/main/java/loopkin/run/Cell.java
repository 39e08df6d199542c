package loopkin.run;

import java.util.List;
import loopkin.ir.Lists;
import org.jspecify.annotations.Nullable;

/** A scalar, or one element of an array. */
public record Cell(String name, List<Long> subscripts) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && name.equals(cell.name) && Lists.areEqual(subscripts, cell.subscripts);
    }

    /** A list's own hash gives most elements of a large matrix the same few values. */
    @Override
    public int hashCode() {
        int hash = name.hashCode();
        for (int at = 0; at < subscripts.size(); at++) {
            hash = hash * 1_000_003 + subscripts.get(at).hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(name);
        for (int at = 0; at < subscripts.size(); at++) {
            text.append(at == 0 ? '(' : ',').append(subscripts.get(at).longValue());
        }
        return subscripts.isEmpty() ? name : text.append(')').toString();
    }
}
