package loopkin.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import loopkin.lesson.derivation.Analysis;
import loopkin.lesson.derivation.Attempt;
import loopkin.lesson.derivation.Derivation;
import loopkin.lesson.derivation.Options;
import loopkin.lesson.wording.DiagnosticWords;
import loopkin.lesson.wording.MethodWords;
import loopkin.lesson.wording.Words;
import loopkin.method.hierarchy.SliceSettings;

/** Turns a FILE argument into a derivation. */
record Loader(Console console, CommonOptions options) {
    private static final int MOST_BYTES = 32 << 20;

    Derivation load(String file) throws Failure {
        Analysis analysis = analyse(text(file), options.over(Options.DEFAULT));
        analysis.notes()
                .forEach(note -> console.complain(Failure.Located.in(
                                analysis.source(),
                                note.span(),
                                options.words().say("cli.note", DiagnosticWords.of(options.words(), note)))
                        .report(file)));
        return options.applyTo(Derivation.of(analysis, options.over(SliceSettings.DEFAULT)));
    }

    Analysis analyse(String source, Options chosen) throws Failure {
        Words words = options.words();
        Attempt attempt = Analysis.of(source, chosen);
        if (attempt instanceof Attempt.Done done) {
            return done.analysis();
        }
        if (attempt instanceof Attempt.Unreadable unreadable) {
            throw new Failure(
                    Failure.BAD_INPUT,
                    unreadable.errors().stream()
                            .map(error -> Failure.Located.in(source, error.span(), DiagnosticWords.of(words, error)))
                            .toList());
        }
        throw new Failure(Failure.BAD_INPUT, new MethodWords(words).of(attempt));
    }

    String text(String file) throws Failure {
        Words words = options.words();
        try (InputStream in = file.equals("-") ? console.in() : Files.newInputStream(Path.of(file))) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new Failure(Failure.BAD_INPUT, words.say("cli.too-large", MOST_BYTES >> 20));
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(java.nio.ByteBuffer.wrap(bytes))
                    .toString();
        } catch (NoSuchFileException e) {
            throw new Failure(Failure.BAD_INPUT, words.say("cli.no-such-file"));
        } catch (CharacterCodingException e) {
            throw new Failure(Failure.BAD_INPUT, words.say("cli.not-utf8"));
        } catch (IOException | InvalidPathException e) {
            throw new Failure(Failure.BAD_INPUT, words.say("cli.unreadable", String.valueOf(e.getMessage())));
        }
    }
}
