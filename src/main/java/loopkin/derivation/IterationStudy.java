package loopkin.derivation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.space.IterationSpace;
import loopkin.analysis.space.Reordering;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.transform.hand.Refusal;

/**
 * What the iteration space is drawn from. The last steps of a chain often only give a nest's iterations a new order. The
 * picture is then that of the loop before them with its points moved, so that each point can be followed, and so that an
 * illegal order can be shown too.
 *
 * @param result the loop in focus, after all the steps that were made
 * @param drawn the same loop before the reordering
 */
public record IterationStudy(Study result, Study drawn, Optional<Reordering> reordering) {
    /** Empty without a loop that has a statement. Slow, so not for the window's thread. */
    public static Optional<IterationStudy> of(Study result) {
        if (!result.hasLoop() || result.levels().isEmpty()) {
            return Optional.empty();
        }
        Chain chain = Chain.of(result);
        return chain.tail()
                .filter(tail -> holds(result.derived().loop(), tail.reordering()))
                // The arrows between the steps of a reduction follow their new order.
                .filter(tail -> chain.rejected().isPresent()
                        || result.analysis().transformed().orElseThrow().reassociated().stream()
                                .noneMatch(result.body().written()::contains))
                .flatMap(tail -> {
                    Analysis before = chain.before(tail.from());
                    return IntStream.range(0, before.loops().size())
                            .filter(at -> holds(before.loops().get(at).loop(), tail.reordering()))
                            .boxed()
                            .findFirst()
                            .map(at -> new Study(
                                    before,
                                    OptionalInt.of(at),
                                    Optional.empty(),
                                    result.level(),
                                    result.settings(),
                                    result.view()))
                            .map(drawn -> new IterationStudy(result, drawn, Optional.of(tail.reordering())));
                })
                .or(() -> Optional.of(new IterationStudy(result, result, Optional.empty())));
    }

    private static boolean holds(Stmt loop, Reordering reordering) {
        return Stmts.all(List.of(loop), Stmt.Loop.class).stream()
                .anyMatch(own -> own.origin().id() == reordering.loops().get(0));
    }

    public Chain chain() {
        return Chain.of(result);
    }

    public List<List<Level>> choices() {
        return IterationSpace.choices(drawn.body());
    }

    /** The user's, or else those that show most of what has been reordered. */
    public List<Level> levels() {
        List<Level> usual = drawn.levels();
        if (usual.stream().map(Level::id).toList().equals(drawn.view().levels())) {
            return usual;
        }
        Set<Integer> changed = reordering.stream()
                .flatMap(own -> own.changedLevels().stream().map(own.loops()::get))
                .collect(Collectors.toSet());
        return Stream.concat(Stream.of(usual), choices().stream())
                .max(Comparator.comparingLong(levels -> levels.stream()
                        .filter(level -> changed.contains(level.origin().id()))
                        .count()))
                .orElseThrow();
    }

    /** Three levels, one inside another, with as many of {@link #levels} among them as can be. */
    public Optional<List<Level>> threeLevels() {
        List<Level> two = levels();
        return drawn.body().statements().stream()
                .map(BodyStatement::levels)
                .flatMap(path -> IntStream.rangeClosed(3, path.size()).mapToObj(end -> path.subList(end - 3, end)))
                .max(Comparator.comparingLong(
                        three -> three.stream().filter(two::contains).count()));
    }

    public IterationSpace space() {
        return space(levels());
    }

    public IterationSpace space(List<Level> levels) {
        return IterationSpace.of(drawn.sample(), levels, reordering);
    }

    /** The loop as the text has it, at the sample values of a picture of this one; empty where it has no steps. */
    public Optional<IterationStudy> before(IterationSpace after) {
        Map<String, Long> values = new HashMap<>(after.values());
        drawn.body().levels().forEach(level -> values.remove(index(level)));
        return Optional.of(new Study(
                        result.analysis().untransformed(),
                        OptionalInt.of(result.untransformedLoop()),
                        Optional.empty(),
                        result.level(),
                        new SliceSettings(result.settings().iterations(), values),
                        result.view()
                                .withLevels(levels().stream().map(Level::id).toList())))
                .filter(before -> !chain().steps().isEmpty())
                .map(before -> new IterationStudy(before, before, Optional.empty()));
    }

    /** The index of the loop that now stands where this level did. */
    public String index(Level level) {
        return reordering
                .filter(own -> place(own, level) >= 0)
                .map(own -> own.indices().get(place(own, level)))
                .orElse(level.range().index());
    }

    /** The id of the loop that now stands where this level did. */
    public int loopAt(Level level) {
        return reordering
                .filter(own -> place(own, level) >= 0)
                .map(own -> own.loops().get(own.matrix().origins().get(place(own, level))))
                .orElse(level.origin().id());
    }

    private static int place(Reordering reordering, Level level) {
        return reordering.loops().indexOf(level.origin().id());
    }

    /** Those of the picture's dependences that a refusal names. It was found on a closed body of its own, with other numbers. */
    public List<Dependence> blamed(Refusal refusal) {
        if (!(refusal instanceof Refusal.Illegal illegal)) {
            return List.of();
        }
        List<Integer> ends = ends(illegal.body(), illegal.violation().dependence());
        return drawn.written().dependences().all().stream()
                .filter(edge -> ends(drawn.body(), edge).equals(ends))
                .toList();
    }

    private static List<Integer> ends(ClosedBody body, Dependence edge) {
        return Stream.of(edge.source(), edge.sink())
                .flatMap(end ->
                        Stream.of(body.statement(end.statement()).origin().id(), end.position()))
                .toList();
    }
}
