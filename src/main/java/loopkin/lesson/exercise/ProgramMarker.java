package loopkin.lesson.exercise;

import java.util.Optional;
import loopkin.language.Diagnostic;
import loopkin.language.LoopReader;
import loopkin.language.Reading;
import loopkin.lesson.check.Check;
import loopkin.lesson.check.CheckWords;
import loopkin.lesson.check.Subject;
import loopkin.lesson.derivation.Analysis;
import loopkin.lesson.derivation.Derivation;
import loopkin.lesson.wording.DiagnosticWords;
import loopkin.lesson.wording.Words;
import org.jspecify.annotations.Nullable;

/** Marks a program in paper notation: it must end like the loop, and be as parallel as the solver's. */
final class ProgramMarker {
    private final Derivation start;
    private final Words words;
    private @Nullable Check solver;

    ProgramMarker(Derivation start, Words words) {
        this.start = start;
        this.words = words;
    }

    Mark mark(String text) {
        Analysis analysis = start.analysis();
        Reading reading = LoopReader.read(text, analysis.program().variables());
        if (reading.program().isEmpty()) {
            Diagnostic error = reading.errors().get(0);
            return Mark.of(
                    0, words.say("exercise.program.unreadable", error.span().line(), DiagnosticWords.of(words, error)));
        }
        Check check =
                Check.of(Subject.of(analysis, reading.program().get().body()).tolerating());
        CheckWords checked = new CheckWords(words);
        if (!check.passed()) {
            return Mark.of(0, checked.of(check, Optional.empty()));
        }
        int bar = solver().serialSteps();
        // A few steps more, such as a peeled iteration, do not grow with the loop.
        if (check.serialSteps() <= bar + Math.min(3, check.longest() / 8)) {
            return Mark.of(
                    1, words.say("exercise.program.right", check.lengths().size()));
        }
        int serial = Check.of(Subject.of(analysis, analysis.program().body())).serialSteps();
        // Handing the loop back unchanged earns nothing.
        double gained = Math.max(0, serial - check.serialSteps()) / (double) Math.max(1, serial - bar);
        return Mark.of(0.75 * gained, words.say("exercise.program.serial", check.serialSteps(), bar, check.longest()));
    }

    private Check solver() {
        if (solver == null) {
            solver = Check.of(Subject.of(start));
        }
        return solver;
    }
}
