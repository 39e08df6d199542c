package loopkin.derivation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.flow.FlowAnalysis;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.space.IterationSpace;
import loopkin.ir.Program;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.nest.Reshaped;

/**
 * What the textbook views look at. It holds nothing that a move changes.
 *
 * @param loop the place of the loop in focus among {@link Analysis#loops}; empty for a file with none
 * @param piece the one in focus
 * @param level that of the piece in focus
 */
public record Study(
        Analysis analysis,
        OptionalInt loop,
        Optional<Piece> piece,
        int level,
        SliceSettings settings,
        ViewSettings view) {
    public static Study of(Derivation derivation) {
        Analysis analysis = derivation.analysis();
        ViewSettings view = derivation.view().withoutNodes();
        return derivation
                .board()
                .map(board -> new Study(
                        analysis,
                        OptionalInt.of(analysis.loopOf(board.piece())),
                        Optional.of(board.piece()),
                        board.piece().level(),
                        board.settings(),
                        view))
                .orElse(new Study(analysis, OptionalInt.empty(), Optional.empty(), 1, SliceSettings.DEFAULT, view));
    }

    /** The loop that one of the transformations belongs to, as that step left it. Slow, since it is planned anew. */
    public Study afterStep(int place) {
        List<Transformation> all = analysis.options().transformations();
        return place >= all.size()
                ? this
                : ofWrittenLoop(
                        analysis.after(all.subList(0, place + 1)),
                        all.get(place).loop());
    }

    /** The loop in focus as the text has it, and then after each step that leaves it legal. Slow. */
    public List<Study> history() {
        List<Transformation> all = analysis.options().transformations();
        return Stream.concat(
                        Stream.of(ofWrittenLoop(analysis.untransformed(), untransformedLoop())),
                        analysis.transformed().stream()
                                .flatMap(result -> result.results().keySet().stream())
                                .filter(place -> all.get(place).loop() == untransformedLoop())
                                .map(this::afterStep))
                .toList();
    }

    private Study ofWrittenLoop(Analysis other, int written) {
        return new Study(
                other,
                OptionalInt.of(other.successor(analysis.untransformed(), written)),
                Optional.empty(),
                1,
                settings,
                view);
    }

    /** The place that transformations know the loop in focus by. */
    public int untransformedLoop() {
        return analysis.untransformedLoop(loop.orElseThrow());
    }

    /**
     * The levels that the iteration space shows: the user's, or else the one in focus and the next inside it, or for the
     * innermost the one around it. None for a loop with no statement.
     */
    public List<Level> levels() {
        List<List<Level>> choices = IterationSpace.choices(body());
        return choices.stream()
                .filter(levels -> levels.stream().map(Level::id).toList().equals(view.levels()))
                .findFirst()
                .or(() -> choices.stream()
                        .filter(levels -> levels.size() == 2)
                        .min(Comparator.comparingInt(levels -> Math.abs(depth(levels.get(0)) - level))))
                .or(() -> choices.stream().findFirst())
                .orElse(List.of());
    }

    private int depth(Level wanted) {
        return body().statements().stream()
                .mapToInt(statement -> statement.levels().indexOf(wanted) + 1)
                .filter(depth -> depth > 0)
                .findFirst()
                .orElse(0);
    }

    public boolean hasLoop() {
        return loop.isPresent();
    }

    /** The loop in focus, before any technique has changed it. */
    public Analysed written() {
        return analysis.asWritten(loop.orElseThrow());
    }

    public ClosedBody body() {
        return written().body();
    }

    public Plan.Derived derived() {
        return analysis.loops().get(loop.orElseThrow());
    }

    /** Whether the hierarchy shows these same statements, so that their dependences are the same too. */
    public boolean matchesHierarchy() {
        return piece.or(() -> derived().all(Piece.class).stream().findFirst())
                .filter(shown -> shown.level() == 1 && shown.body().readsAs(body()))
                .isPresent();
    }

    /** That of the loop in focus, or with none that of the whole program. */
    public FlowAnalysis flow() {
        return FlowAnalysis.of(
                hasLoop() ? List.of(derived().loop()) : analysis.program().body());
    }

    public Optional<PerfectNest> nest() {
        return hasLoop() ? PerfectNest.of(derived().loop(), body()) : Optional.empty();
    }

    /** The loop must be a perfect nest. */
    public Reshaped reshaped(Unimodular matrix) {
        Program program = analysis.program();
        Predicate<String> isLive = name -> program.isResult(name)
                && !(analysis.applied().isEmpty()
                        && analysis.isDeadAfter(derived().loop().origin().span(), name));
        return Reshaped.untilRefuted(
                nest().orElseThrow(),
                new Legality(body(), written().dependences(), derived().facts(), isLive),
                program.variables().keySet(),
                matrix);
    }

    /** The loop in focus, at the user's sample values. */
    public IterationSpace.Sample sample() {
        Analysed written = written();
        return new IterationSpace.Sample(
                written.body(),
                written.dependences(),
                derived().facts(),
                written.obstacle().isEmpty(),
                settings.values(),
                settings.iterations());
    }
}
