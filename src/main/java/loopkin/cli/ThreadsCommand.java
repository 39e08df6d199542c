package loopkin.cli;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.threads.FileThreads;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.document.Document;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "threads",
        description =
                "Says whether each loop can take threads, and checks each directive. Exits with 1 if one races or is wrong.",
        footer = {"", "Example:", "  loopkin threads samples/missing-private.loop"})
final class ThreadsCommand extends FileCommand {
    @Option(names = "--json", description = "One JSON object on one line for each file.")
    private boolean json;

    /** No loop is derived, so one that is too large for that still gets its answer. */
    @Override
    int run(String file) throws Failure {
        if (!options.apply.steps().isEmpty()) {
            return super.run(file);
        }
        Document document = loader().document(file);
        SourceFile source = SourceFile.read(document.source());
        List<Failure.Located> errors = Failure.Located.all(source, source.errors());
        if (source.isRefused()) {
            throw new Failure(Failure.BAD_INPUT, errors);
        }
        errors.forEach(error -> console().complain(error.report(file, words())));
        return report(file, source, options.over(document.options()), options.focus.named(source));
    }

    /** After {@code --apply}, the answers are about the text that {@code transform} prints. */
    @Override
    int run(String file, Derivation derivation) throws Failure {
        return report(
                file,
                SourceFile.read(rewritten(derivation).text()),
                derivation.analysis().options(),
                Optional.empty());
    }

    private int report(String file, SourceFile source, Options asked, Optional<SourceLoop> only) {
        ThreadsReport report = new ThreadsReport(FileThreads.of(source).assuming(asked.assumptions()), only, words());
        console().print(json ? report.json(file) : report.text(file));
        return report.hasFault() ? Failure.NEGATIVE_ANSWER : 0;
    }

    @Override
    boolean printsJson() {
        return json;
    }
}
