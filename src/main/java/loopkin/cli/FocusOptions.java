package loopkin.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.derivation.LoopAnswer;
import loopkin.derivation.Options;
import loopkin.derivation.Survey;
import loopkin.document.Document;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a loop of a file, and a level of it. */
final class FocusOptions {
    @Option(
            names = "--line",
            paramLabel = "N",
            description = "Put the loop whose head is on line N in focus, at any depth.")
    private @Nullable Integer line;

    @Option(names = "--loop", paramLabel = "N", description = "Put the file's Nth outermost loop in focus.")
    private @Nullable Integer number;

    @Option(names = "--level", paramLabel = "N", description = "Put level N of a nest in focus; 1 is the outermost.")
    private @Nullable Integer level;

    /** Whether one loop is asked for by its line, so that no other is wanted. */
    boolean namesLine() {
        return line != null;
    }

    /** Whether the flags say which loop is meant. */
    boolean namesLoop() {
        return line != null || number != null;
    }

    private void requireOneFlag() throws Failure {
        if (line != null && number != null) {
            throw new Failure("loops.both-flags");
        }
    }

    /** The loop that {@code --line} or {@code --loop} names. */
    Optional<SourceLoop> named(SourceFile file) throws Failure {
        requireOneFlag();
        if (line != null) {
            int asked = line;
            return Optional.of(file.loopOnLine(asked).orElseThrow(() -> new Failure("loops.no-loop-on-line", asked)));
        } else if (number == null) {
            return Optional.empty();
        }
        List<SourceLoop> numbered = file.numbered();
        if (number < 1 || number > numbered.size()) {
            throw new Failure("cli.no-such-loop", number, numbered.size());
        }
        return Optional.of(numbered.get(number - 1));
    }

    /** The place among an analysis's loops of the one that {@code --loop} names. */
    OptionalInt numbered(Analysis analysis) {
        return number != null && analysis.onlyLoop().isEmpty() ? OptionalInt.of(number - 1) : OptionalInt.empty();
    }

    /** The document, turned to the loop that is to be derived alone, or to the text as one program. */
    Document choose(Document document, SourceFile file) throws Failure {
        requireOneFlag();
        if (file.isRefused()) {
            return document;
        }
        Optional<SourceLoop> loop = Optional.empty();

        if (line != null || (number != null && !file.loops().isEmpty())) {
            loop = named(file).filter(asked -> line != null || !file.isOutermostInWhole(asked));
        } else if (document.holdsWork()) {
            return document;
        } else {
            boolean whole = file.loops().stream().anyMatch(file::isOutermostInWhole);
            loop = file.opening()
                    .filter(opening ->
                            !whole || (opening.directed() && !file.isOutermostInWhole(file.outermost(opening))));
        }
        return document.on(loop.stream().mapToInt(SourceLoop::place).findFirst());
    }

    /** The loop that was asked for, or else the first that can be derived. */
    OptionalInt withinLimits(SourceFile file, Options options) {
        Stream<SourceLoop> loops = number != null
                ? Stream.of(file.numbered().get(number - 1))
                : Survey.of(file, options).stream()
                        .filter(answer -> answer.verdict().isPresent())
                        .map(LoopAnswer::loop);
        return loops.mapToInt(SourceLoop::place).findFirst();
    }

    /** The piece that the flags ask for or, in a text with no work on it, the one under a parallel directive. */
    OptionalInt piece(Derivation derivation, boolean saved) throws Failure {
        Analysis analysis = derivation.analysis();
        OptionalInt directed = analysis.file()
                .opening()
                .filter(loop -> !saved && loop.directed() && analysis.onlyLoop().isEmpty())
                .map(loop -> analysis.pieceOf(analysis.file().outermost(loop)))
                .orElse(OptionalInt.empty());
        if (number == null && level == null) {
            return directed;
        }
        int inFocus = derivation.board().isEmpty()
                ? 0
                : analysis.loopOf(analysis.pieces().get(directed.orElse(derivation.focus())));
        int wanted = numbered(analysis).orElse(inFocus) + 1;
        if (wanted < 1 || wanted > analysis.loops().size()) {
            throw new Failure("cli.no-such-loop", wanted, analysis.loops().size());
        }
        int depth = Objects.requireNonNullElse(level, 1);
        int named = Objects.requireNonNullElse(number, wanted);
        return OptionalInt.of(
                analysis.piece(wanted, depth).orElseThrow(() -> new Failure("cli.no-such-level", named, depth)));
    }
}
