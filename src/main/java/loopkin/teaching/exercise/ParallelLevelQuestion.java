package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Chain;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.Study;
import loopkin.method.plan.Analysed;
import loopkin.transform.hand.HandStep;
import loopkin.wording.Formulas;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/**
 * Asks for a legal chain of transformations after which a loop at some level is DOALL, where none is before it.
 *
 * @param level from 1 for the outermost
 */
record ParallelLevelQuestion(Derivation start, int level) {
    private static final int MOST_STEPS = 12;
    private static final int MOST_TRIED = 60;

    /** Where no level is wished for, it takes the outermost for which a chain is found. */
    static ParallelLevelQuestion posed(Derivation start, int wished) throws ExerciseException {
        return IntStream.rangeClosed(1, depth(Study.of(start).body()))
                .filter(level -> wished == 0 || level == wished)
                .mapToObj(level -> new ParallelLevelQuestion(start, level))
                .filter(question -> question.solution().isPresent())
                .findFirst()
                .orElseThrow(() -> new ExerciseException(ExerciseException.Reason.NO_PARALLEL_LEVEL));
    }

    private static int depth(ClosedBody body) {
        return body.statements().stream()
                .mapToInt(statement -> statement.levels().size())
                .max()
                .orElse(0);
    }

    /** A tile of one, or a peeled iteration, would make a loop that is parallel and saves nothing. */
    private static boolean isAllowed(HandStep step) {
        return switch (step.kind()) {
            case INTERCHANGE, REVERSE, SKEW, DISTRIBUTE, FUSE, SHIFT -> true;
            case TILE, PEEL -> false;
        };
    }

    private Chain chain() {
        return Chain.of(Study.of(start));
    }

    /** The shortest that is found among single steps, and skews or reversals that an interchange follows. Empty too where the level is parallel already. */
    Optional<List<String>> solution() {
        List<HandStep> steps = chain().next(Study.of(start).loop().orElseThrow()).all().stream()
                .filter(ParallelLevelQuestion::isAllowed)
                .toList();
        Stream<List<HandStep>> pairs = steps.stream()
                .flatMap(step -> step instanceof HandStep.Interchange swap
                        ? Stream.of(
                                        new HandStep.Reverse(swap.other()),
                                        new HandStep.Skew(swap.other(), swap.one(), 1),
                                        new HandStep.Skew(swap.other(), swap.one(), -1),
                                        new HandStep.Skew(swap.other(), swap.one(), 2),
                                        new HandStep.Skew(swap.other(), swap.one(), 3))
                                .map(first -> List.of(first, step))
                        : Stream.empty());
        return isParallel(start.analysis())
                ? Optional.empty()
                : Stream.concat(steps.stream().map(List::of), pairs)
                        .limit(MOST_TRIED)
                        .map(tried -> tried.stream().map(HandStep::text).toList())
                        .filter(tried ->
                                chain().judge(chain().followedBy(tried)).isEmpty() && isParallelAfter(tried))
                        .findFirst();
    }

    private boolean isParallelAfter(List<String> steps) {
        Options options = chain().withOnly(chain().followedBy(steps));
        return Analysis.of(start.analysis().file(), options.with(Set.of(), options.assumptions()))
                        instanceof Attempt.Done done
                && isParallel(done.analysis());
    }

    /** The prologue of a shift may hold inner loops, which have moved up a level without gaining anything. */
    private boolean isParallel(Analysis analysis) {
        Map<Integer, Integer> depths = new HashMap<>();
        Study.of(start)
                .body()
                .statements()
                .forEach(statement ->
                        depths.merge(statement.origin().id(), statement.levels().size(), Math::max));
        int loop = chain().loop();
        return IntStream.range(0, analysis.loops().size())
                .filter(at -> analysis.untransformedLoop(at) == loop)
                .mapToObj(analysis::asWritten)
                .anyMatch(nest -> nest.body().statements().stream().anyMatch(statement -> {
                    List<Level> levels = statement.levels();
                    return levels.size()
                                    >= Math.max(
                                            level,
                                            depths.getOrDefault(
                                                    statement.origin().id(), Integer.MAX_VALUE))
                            && isParallel(nest, levels.get(level - 1));
                }));
    }

    /** A scalar that each iteration sets before it reads it can be private, as in the answer on threads. */
    private static boolean isParallel(Analysed nest, Level level) {
        return level.counted()
                && nest.dependences().carriedBy(nest.body(), level).allMatch(new ScalarReuse(nest.body()));
    }

    private static List<String> warnings(TypedSteps typed, Words words) {
        List<String> warnings = new ArrayList<>();
        if (!typed.unread().isEmpty()) {
            warnings.add(
                    words.say("typed.no-step", Formulas.shortened(typed.unread().get(0), 40)));
        }
        typed.steps().stream()
                .filter(step -> !isAllowed(HandStep.parse(step).orElseThrow()))
                .findFirst()
                .ifPresent(step -> warnings.add(words.say("typed.barred-step", step)));
        if (typed.steps().size() > MOST_STEPS) {
            warnings.add(words.say("typed.many-steps", MOST_STEPS));
        }
        return warnings;
    }

    static TypedAnswers.Echo echo(String text, Words words) {
        TypedSteps typed = TypedSteps.of(text);
        return TypedAnswers.echo(typed.steps(), warnings(typed, words), words);
    }

    /** Words around the steps cost nothing. */
    Mark mark(String text, Words words) {
        TypedSteps typed = TypedSteps.of(text);
        List<String> faults =
                warnings(typed.steps().isEmpty() ? typed : new TypedSteps(typed.steps(), List.of()), words);
        Optional<String> fault = faults.stream()
                .findFirst()
                .or(() -> chain().judge(chain().followedBy(typed.steps()))
                        .map(step -> new TransformWords(words).of(step.step(), step.refusal())))
                .or(() -> Optional.of(words.say("exercise.transformation.serial", level))
                        .filter(unused -> !isParallelAfter(typed.steps())));
        if (fault.isEmpty()) {
            return Mark.of(1, words.say("exercise.transformation.right", level));
        }
        Optional<String> example =
                solution().map(steps -> words.say("exercise.transformation.example", String.join("; ", steps)));
        return Mark.of(0, fault.get(), example.stream().toList());
    }
}
