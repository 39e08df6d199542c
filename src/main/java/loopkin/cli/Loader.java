package loopkin.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.Document;
import loopkin.document.DocumentException;
import loopkin.document.DocumentFiles;
import loopkin.document.Restored;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.wording.MethodWords;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/**
 * Turns a FILE argument into a derivation.
 *
 * @param notes whether to print how doubtful text was taken
 */
record Loader(Console console, CommonOptions options, boolean notes) {
    static Board board(Derivation derivation) throws Failure {
        return derivation.board().orElseThrow(() -> new Failure("cli.no-loop"));
    }

    void note(String place, String text) {
        console.complain(place + ": " + options.words().say("cli.note", text));
    }

    Derivation load(String file) throws Failure {
        return derive(file, document(file));
    }

    Derivation derive(String file, Document opened) throws Failure {
        Words words = options.words();
        SourceFile text = SourceFile.read(opened.source());
        Document document = options.focus.choose(opened, text);
        Optional<SourceLoop> named = options.apply
                .namedLoop(text)
                .or(() -> options.apply.otherNest(text).filter(unused -> !opened.holdsWork()))
                .filter(unused -> !options.focus.namesLoop());
        if (named.isPresent()) {
            document = document.on(
                    text.isOutermostInWhole(named.get())
                            ? OptionalInt.empty()
                            : OptionalInt.of(text.loops().indexOf(named.get())));
        }
        Attempt attempt = Analysis.of(text, options.over(document.options()));
        boolean asked = options.focus.namesLoop() || named.isPresent() || opened.holdsWork();
        if (attempt instanceof Attempt.TooLarge
                && text.hasSeveralNests()
                && (!asked || document.options().loop().isEmpty())) {
            // One loop that is past a limit does not keep the others from being derived.
            document = document.on(options.focus.withinLimits(text, options.over(document.options())));
            attempt = Analysis.of(text, options.over(document.options()));
        }
        Analysis analysis = analysis(text, attempt);
        List<Failure.Located> said = new ArrayList<>(Failure.Located.all(text, text.errors()));
        for (Diagnostic note : notes ? analysis.notes() : List.<Diagnostic>of()) {
            said.add(Failure.Located.in(analysis.source(), note.span(), own -> own.say("cli.note", own.of(note))));
        }
        said.forEach(each -> console.complain(each.report(file, words)));
        if (analysis.applied().size() < analysis.options().transformations().size()) {
            note(file, words.say("document.unapplied"));
        }
        if (!options.apply.steps().isEmpty()) {
            return transformed(file, analysis, document, named);
        }
        if (document.pieces().isEmpty()) {
            return options.applyTo(
                    Derivation.of(analysis, options.over(SliceSettings.DEFAULT)).with(document.view()), false);
        }
        Restored restored = document.restore(analysis);
        restored.losses().forEach(loss -> note(file, loss.say(words)));
        return options.applyTo(restored.derivation(), true);
    }

    /** The steps make other pieces, so a document's moves are left behind. */
    private Derivation transformed(String file, Analysis before, Document document, Optional<SourceLoop> named)
            throws Failure {
        if (before.pieces().isEmpty()) {
            throw new Failure("cli.no-loop");
        }
        Optional<SourceLoop> directed = before.file()
                .opening()
                .filter(loop -> loop.directed() && !document.holdsWork())
                .map(before.file()::outermost);
        OptionalInt asked = named.or(() -> directed).map(before::pieceOf).orElse(OptionalInt.empty());
        int focus = asked.orElse(Math.min(document.focus(), before.pieces().size() - 1));
        int opening = before.loopOf(before.pieces().get(focus));
        int meant = options.apply.loopsWithFirstIndex(before).anyMatch(loop -> loop == opening)
                ? opening
                : options.apply.loopsWithFirstIndex(before).findFirst().orElse(opening);
        int loop = options.focus.numbered(before.untransformed()).orElse(before.untransformedLoop(meant));
        Analysis after = analysis(before.file(), Analysis.of(before.file(), options.apply.addedTo(before, loop)));
        options.apply.requireMade(after);
        new TransformWords(options.words())
                .notes(after.transformed().orElseThrow())
                .forEach(note -> note(file, note));
        SliceSettings slice = options.over(SliceSettings.DEFAULT);
        Derivation start = Derivation.of(after, slice);
        int followed = before.untransformedLoop(meant) == loop
                ? after.successor(before, meant)
                : after.successor(before.untransformed(), loop);
        Optional<Integer> piece = after.piece(followed + 1, 1).stream().boxed().findFirst();
        return options.applyTo(
                piece.map(at -> start.focusOn(at, slice))
                        .orElse(start)
                        .with(document.view().withSelection(Set.of()).withFired(List.of())),
                true);
    }

    private static Analysis analysis(SourceFile source, Attempt attempt) throws Failure {

        if (attempt instanceof Attempt.Done done) {
            return done.analysis();
        }
        if (attempt instanceof Attempt.Unreadable unreadable) {
            throw new Failure(Failure.BAD_INPUT, Failure.Located.all(source, unreadable.errors()));
        }
        throw new Failure(words -> new MethodWords(words).of(attempt));
    }

    Document document(String file) throws Failure {
        if (ExerciseFiles.isExercise(file) || ExerciseFiles.isAnswer(file)) {
            return ofExercise(file);
        }
        try (InputStream in = file.equals("-") ? console.in() : Files.newInputStream(Path.of(file))) {
            return DocumentFiles.open(file, in);
        } catch (NoSuchFileException e) {
            throw new Failure("cli.no-such-file");
        } catch (DocumentException e) {
            throw new Failure(e::say);
        } catch (IOException | InvalidPathException e) {
            throw new Failure("cli.unreadable", String.valueOf(e.getMessage()));
        }
    }

    /** The first loop that an assignment, or an answer to it, is about. */
    private Document ofExercise(String file) throws Failure {
        try {
            return (ExerciseFiles.isAnswer(file)
                            ? ExerciseFiles.openAnswer(Path.of(file))
                                    .parts()
                                    .get(0)
                                    .exercise()
                            : ExerciseFiles.openAssignment(Path.of(file))
                                    .exercises()
                                    .get(0))
                    .document();
        } catch (ExerciseException e) {
            throw new Failure(e::say);
        }
    }
}
