package loopkin.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Analysis;
import loopkin.derivation.Options;
import loopkin.derivation.Transformation;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.LoopName;
import loopkin.transform.hand.Refusal;
import loopkin.wording.TransformWords;
import picocli.CommandLine.Option;

/** The flag that transforms the loop in focus before anything else is done with it. */
final class ApplyOption {
    @Option(
            names = "--apply",
            paramLabel = "STEPS",
            description =
                    "Transform the loop first, as in 'skew(j,i); interchange(i,j)'. Also reverse(i), tile(i=4,j=4), distribute(i,S3), fuse(i), shift(S2,1) and peel(i,1).")
    private List<String> chains = new ArrayList<>();

    List<String> steps() {
        return chains.stream().flatMap(chain -> HandStep.split(chain).stream()).toList();
    }

    private static Stream<LoopName> loopsOf(String step) {
        return HandStep.parse(step).stream().flatMap(parsed -> parsed.loops().stream());
    }

    /** The outermost loop around the first one that a step names by its line. */
    Optional<SourceLoop> namedLoop(SourceFile file) {
        return steps().stream()
                .flatMap(ApplyOption::loopsOf)
                .flatMapToInt(loop -> loop.line().stream())
                .limit(1)
                .boxed()
                .flatMap(line -> file.loopOnLine(line).stream())
                .map(file::outermost)
                .findFirst();
    }

    /** The first nest that has the indices of the first step, where the one that a file opens on alone lacks them. */
    Optional<SourceLoop> otherNest(SourceFile file) {
        Predicate<SourceLoop> fits = root -> firstIndices().stream()
                .allMatch(index ->
                        file.nest(root).stream().anyMatch(loop -> loop.index().equalsIgnoreCase(index)));
        return file.opening()
                .map(file::outermost)
                .filter(opening -> !fits.test(opening) && !file.isOutermostInWhole(opening))
                .flatMap(unfit -> Lists.first(file.numbered(), fits));
    }

    private List<String> firstIndices() {
        return steps().stream()
                .limit(1)
                .flatMap(ApplyOption::loopsOf)
                .map(LoopName::index)
                .toList();
    }

    /** Those of the loops that have the index which the first step starts with. */
    IntStream loopsWithFirstIndex(Analysis analysis) {
        List<String> wanted = firstIndices();
        return IntStream.range(0, analysis.loops().size())
                .filter(at -> wanted.stream()
                        .allMatch(index -> Stmts.all(
                                        List.of(analysis.loops().get(at).loop()), Stmt.Loop.class)
                                .stream()
                                .anyMatch(loop -> Stream.of(
                                                loop.range().index(),
                                                Variable.withoutNumber(
                                                        loop.range().index()))
                                        .anyMatch(index::equalsIgnoreCase))));
    }

    /** The options of an analysis, with the steps after those that it has made. */
    Options addedTo(Analysis analysis, int loop) {
        Options base = analysis.options();
        return base.on(
                base.loop(),
                Stream.concat(analysis.applied().stream(), steps().stream().map(step -> new Transformation(loop, step)))
                        .toList());
    }

    /** Fails on the first of the steps that was refused, even if a later one would mend it. */
    void requireMade(Analysis analysis) throws Failure {
        List<Transformation> all = analysis.options().transformations();
        for (var refused : analysis.transformed().orElseThrow().refusals().entrySet()) {
            if (refused.getKey() >= all.size() - steps().size()) {
                throw new Failure(
                        refused.getValue() instanceof Refusal.Illegal ? Failure.NEGATIVE_ANSWER : Failure.BAD_INPUT,
                        words -> new TransformWords(words)
                                .of(all.get(refused.getKey()).text(), refused.getValue()));
            }
        }
    }
}
