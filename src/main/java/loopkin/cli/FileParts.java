package loopkin.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import loopkin.analysis.body.Level;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Survey;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;

/** The parts of a file that are derived apart: the text as one program where it is one, and each loop outside that. */
final class FileParts {
    private FileParts() {}

    /** The text as one program, if it is one with a loop. */
    static Optional<Derivation> whole(Derivation focus) {
        Analysis analysis = focus.analysis();
        if (analysis.onlyLoop().isEmpty()) {
            return Optional.of(focus);
        }
        return analysis.file().sound()
                ? derived(analysis, OptionalInt.empty())
                        .filter(whole -> !whole.analysis().loops().isEmpty())
                : Optional.empty();
    }

    /** The outermost loops that are no part of that program, in source order. */
    static List<SourceLoop> rest(SourceFile file, Optional<Derivation> whole) {
        return file.loops().stream()
                .filter(loop -> loop.depth() == 1
                        && whole.filter(one -> Survey.isIn(one.analysis(), loop))
                                .isEmpty())
                .toList();
    }

    /** Empty where the loop cannot be read, or is past a limit. */
    static Optional<Derivation> alone(Derivation focus, SourceLoop loop) {
        Analysis analysis = focus.analysis();
        return analysis.onlyLoop().equals(Optional.of(loop))
                ? Optional.of(focus)
                : derived(analysis, OptionalInt.of(loop.place()));
    }

    /** The loop of the text that the piece in focus comes from. */
    static Optional<SourceLoop> inFocus(Derivation focus) {
        Analysis analysis = focus.analysis();
        return focus.board().flatMap(board -> analysis.sourceLoop(analysis.loopOf(board.piece())));
    }

    /** Whether a subscript leaves its array in this level, so that no answer on it holds. */
    static boolean overruns(Analysis analysis, Level level) {
        return analysis.threads().overrun(level.origin().span()).isPresent();
    }

    private static Optional<Derivation> derived(Analysis other, OptionalInt loop) {
        return Analysis.of(other.file(), other.options().on(loop, List.of())) instanceof Attempt.Done done
                ? Optional.of(new Derivation(done.analysis(), 0, Map.of()))
                : Optional.empty();
    }
}
