package loopkin.ui.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import loopkin.derivation.Derivation;
import loopkin.document.AtomicFiles;
import loopkin.document.ExportSettings;
import loopkin.figure.export.Edition;
import loopkin.figure.export.Solution;
import loopkin.ui.files.FilesViewModel;
import loopkin.ui.files.Prompts;
import loopkin.ui.parts.Desk;
import loopkin.ui.session.Session;
import loopkin.wording.Words;

/** Writes the worked solution as a LaTeX document, in the window's language. */
public final class SolutionExport {
    private SolutionExport() {}

    /** The session must have a board. */
    public static void run(Desk desk, FilesViewModel files, Prompts prompts) {
        Session session = desk.session();
        prompts.fileToSave(files.file(), files.stem() + "-solution.tex").ifPresent(file -> {
            Derivation derivation = session.derivation().getValue().orElseThrow();
            ExportSettings settings = session.export().get().withView(Solution.VIEW);
            Words spelled = settings.wordsFor(derivation, desk.appearance().words());
            session.chores()
                    .start(
                            words -> words.say("chore.exporting"),
                            () -> Edition.SOLUTION.write(derivation, settings, spelled),
                            written -> save(written, file, desk, prompts));
        });
    }

    private static void save(Edition.Written written, Path file, Desk desk, Prompts prompts) {
        try {
            written.saveAs(file);
            desk.attention()
                    .tell(words -> words.sentences(
                            Stream.concat(Stream.of(words.say("ui.export.done", file, 0)), written.warnings().stream())
                                    .toList()));
        } catch (IOException e) {
            prompts.complain(words -> AtomicFiles.explain(file, e, words));
        }
    }
}
