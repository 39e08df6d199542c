package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;

/** The steps that suit the shape of a loop, legal or not, and the names by which a step can tell its loops apart. */
public final class NextSteps {
    private static final int TILE = 4;

    private final List<Stmt.Loop> family;
    private final Map<Integer, String> indices;
    private final List<HandStep> steps = new ArrayList<>();

    /**
     * @param family what has become of one outermost loop of the text
     * @param indices by id, those that the text gave the loops
     */
    public NextSteps(Stmt loop, List<Stmt> family, Map<Integer, String> indices, boolean loopFollows) {
        this.family = Stmts.all(family, Stmt.Loop.class);
        this.indices = indices;
        visit(loop, List.of(), loopFollows);
    }

    public List<HandStep> all() {
        return steps.stream().distinct().toList();
    }

    /** The shortest that means this loop alone; empty for a part that was peeled off, or that the reader made up. */
    public Optional<LoopName> name(int id) {
        String index = indices.get(id);
        if (index == null || Variable.isGenerated(index)) {
            return Optional.empty();
        }
        List<Stmt.Loop> alike = family.stream()
                .filter(loop -> index.equals(indices.get(Draft.id(loop))))
                .toList();
        return alike.stream().filter(loop -> Draft.id(loop) == id).findFirst().map(loop -> {
            int line = loop.origin().span().line();
            boolean byLine = alike.stream()
                            .filter(other -> other.origin().span().line() == line)
                            .count()
                    == 1;
            IntStream names = statements(loop).mapToInt(own -> own.origin().name());
            return new LoopName(
                    index,
                    alike.size() > 1 && byLine ? OptionalInt.of(line) : OptionalInt.empty(),
                    byLine ? OptionalInt.empty() : names.findFirst());
        });
    }

    /** @param around the loops that hold nothing but one another and this statement */
    private void visit(Stmt statement, List<LoopName> around, boolean loopFollows) {
        List<LoopName> nest = new ArrayList<>();
        if (statement instanceof Stmt.Loop loop) {
            name(Draft.id(loop)).ifPresent(name -> {
                offer(loop, name, around, loopFollows);
                if (loop.body().size() == 1) {
                    nest.addAll(around);
                    nest.add(name);
                }
            });
        }
        for (List<Stmt> block : statement.blocks()) {
            for (int at = 0; at < block.size(); at++) {
                visit(block.get(at), nest, at + 1 < block.size() && block.get(at + 1) instanceof Stmt.Loop);
            }
        }
    }

    private void offer(Stmt.Loop loop, LoopName name, List<LoopName> around, boolean loopFollows) {
        for (LoopName outer : around) {
            steps.addAll(List.of(
                    new HandStep.Interchange(outer, name),
                    new HandStep.Skew(name, outer, 1),
                    new HandStep.Skew(name, outer, -1)));
        }
        for (int from = 0; from <= around.size(); from++) {
            List<LoopName> band = Lists.with(around.subList(from, around.size()), name);
            steps.add(new HandStep.Tile(band, Collections.nCopies(band.size(), TILE)));
        }
        steps.addAll(List.of(new HandStep.Reverse(name), new HandStep.Peel(name, 1), new HandStep.Peel(name, -1)));
        if (loopFollows) {
            steps.add(new HandStep.Fuse(name));
        }
        statements(loop)
                .skip(1)
                .forEach(statement -> steps.add(
                        new HandStep.Distribute(name, statement.origin().name())));
        for (Stmt statement : loop.body()) {
            int moved = statement.origin().name();
            if (loop.body().size() > 1 && moved > 0) {
                steps.addAll(List.of(new HandStep.Shift(moved, 1), new HandStep.Shift(moved, -1)));
            }
        }
    }

    /** Those that stand under no IF. */
    private static Stream<Stmt> statements(Stmt statement) {
        return statement instanceof Stmt.Loop loop
                ? loop.body().stream().flatMap(NextSteps::statements)
                : Stream.of(statement).filter(own -> own.origin().name() > 0);
    }
}
