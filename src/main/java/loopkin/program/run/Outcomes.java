package loopkin.program.run;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import loopkin.ir.Stmt;

/**
 * The ways in which a program's conditions can come out, each in the order in which the program meets them.
 *
 * @param complete false for a seeded sample
 */
public record Outcomes(List<List<Boolean>> rows, boolean complete) {
    public static final int MOST = 256;

    /** All of them, true before false, where there are at most {@link #MOST}. */
    public static Outcomes of(List<Stmt> program, Terms terms) {
        List<List<Boolean>> rows = new ArrayList<>();
        List<Boolean> start = List.of();
        while (rows.size() < MOST) {
            List<Boolean> row = row(program, terms, Choices.of(start));
            rows.add(row);
            int lastTrue = row.lastIndexOf(true);
            if (lastTrue < 0) {
                return new Outcomes(rows, true);
            }
            start = Stream.concat(row.stream().limit(lastTrue), Stream.of(false))
                    .toList();
        }
        SplittableRandom random = new SplittableRandom(MOST);
        Set<List<Boolean>> sample =
                new LinkedHashSet<>(List.of(rows.get(0), row(program, terms, new Choices(n -> false))));
        for (int drawn = 0; drawn < 2 * MOST && sample.size() < MOST; drawn++) {
            sample.add(row(program, terms, new Choices(n -> random.nextBoolean())));
        }
        return new Outcomes(List.copyOf(sample), false);
    }

    private static List<Boolean> row(List<Stmt> program, Terms terms, Choices choices) {
        terms.trace(program, choices);
        return List.copyOf(choices.made().values());
    }

    /** Whether there is anything to choose. */
    public boolean vary() {
        return rows.size() > 1;
    }
}
