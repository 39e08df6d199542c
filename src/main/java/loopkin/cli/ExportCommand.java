package loopkin.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.AtomicFiles;
import loopkin.document.Document;
import loopkin.document.DocumentJson;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.export.Edition;
import loopkin.figure.export.Exporter;
import loopkin.figure.export.Format;
import loopkin.figure.export.Solution;
import loopkin.figure.slides.FrameLayout;
import loopkin.figure.view.FigureView;
import loopkin.figure.view.HierarchyFit;
import loopkin.figure.view.Transcript;
import loopkin.ir.LimitException;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Node;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description =
                "Writes a figure, or the worked solution. A saved document or an exported figure supplies its own settings.",
        footer = {"", "Example:", "  loopkin export samples/reorder.loop -o reorder.pdf --solved --width 170mm"})
final class ExportCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A loop as UTF-8 text, a saved document, an exported figure, or - for standard input.")
    private String file = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description =
                    "The file to write: .svg, .pdf, .png, .tex (TikZ), .dot, .html (a page that steps through) or .txt.")
    private Path output = Path.of("");

    @Option(names = "--solved", description = "Go on to a standard form that reads as the chosen order.")
    private boolean solved;

    @Option(
            names = "--step",
            paramLabel = "N",
            description = "Stop after N moves. Where none are saved, they are the solver's.")
    private @Nullable Integer step;

    @Option(names = "--frames", description = "Write every step at a common size, as OUT-00, OUT-01 and so on.")
    private boolean frames;

    @Option(names = "--pages", description = "Write every step as a page of one PDF.")
    private boolean pages;

    @Option(
            names = "--select",
            split = ",(?=S)",
            splitSynopsisLabel = ",",
            paramLabel = "NODE",
            description = "Draw only these nodes and their operands. S3@2 is what S3 computes where the index is 2.")
    private List<String> selection = new ArrayList<>();

    @Mixin
    private FigureOptions figure = new FigureOptions();

    @Override
    public Integer call() {
        // Java2D would otherwise try to reach a display that the environment names.
        System.setProperty("java.awt.headless", "true");
        try {
            export().forEach(warning -> console().complain(words().say("figure.command.warning", output, warning)));
            return 0;
        } catch (Failure failure) {
            failed(file, failure);
            return failure.status();
        } catch (LimitException refusal) {
            console().complain(file + ": " + words().of(refusal));
        } catch (IOException failure) {
            console().complain(AtomicFiles.explain(output, failure, words()));
        }
        return Failure.BAD_INPUT;
    }

    /** Returns the warnings. */
    private List<String> export() throws Failure, IOException {
        Words words = words();
        if (Format.of(output).isEmpty()
                && Edition.of(output, ExportSettings.DEFAULT).isEmpty()) {
            throw new Failure("figure.command.format", output);
        }
        Document document = loader().document(file);
        ExportSettings settings = figure.over(document.export(), words);
        if (frames || pages || !selection.isEmpty()) {
            settings = settings.with(ExportSettings.Option.BEAMER, false).with(ExportSettings.Option.AS_TEXT, false);
        }
        Optional<Edition> edition = Edition.of(output, settings);
        check(edition, settings.view());
        Derivation loaded = loader().derive(file, document);
        if (edition.isPresent()) {
            return write(edition.get(), loaded, document, settings);
        }
        Format format = Format.of(output).orElseThrow();
        FrameLayout steps = new FrameLayout(settings);
        Derivation derivation = atStep(
                fitted(
                        loaded,
                        document,
                        frames || pages ? steps.picture(loaded, settings.wordsFor(loaded, words)) : settings,
                        false),
                frames || pages);
        if (!selection.isEmpty()) {
            derivation = selected(derivation);
            settings = settings.with(ExportSettings.Option.SELECTION, true);
        }
        FigureView view = FigureView.named(settings.view()).orElseThrow();
        figure.check(view, derivation, settings, frames || pages, words);
        Words spelled = settings.wordsFor(derivation, words);
        List<Drawing> drawings = frames || pages
                ? steps.draw(view, derivation, spelled)
                : List.of(view.draw(derivation, settings, spelled));
        if (format == Format.DOT && !drawings.stream().allMatch(Drawing::isGraph)) {
            throw new Failure("figure.command.no-graph");
        }
        Exporter exporter = new Exporter(settings, DocumentJson.write(Document.of(derivation, settings)));
        if (pages) {
            exporter.writePages(drawings, output);
        } else if (frames) {
            exporter.writeFrames(drawings, format, output);
        } else {
            exporter.write(drawings.get(0), format, output);
        }
        List<String> warnings = new ArrayList<>(exporter.warnings(drawings.get(0), format, words));
        if (view == FigureView.HIERARCHY) {
            Board board = derivation.board().orElseThrow();
            board.hierarchy().hidden().stream()
                    .limit(3)
                    .map(new MethodWords(words).on(board)::hidden)
                    .forEach(warnings::add);
        }
        return warnings;
    }

    private List<String> write(Edition edition, Derivation loaded, Document document, ExportSettings settings)
            throws Failure, IOException {
        Words words = settings.wordsFor(loaded, words());
        Derivation derivation = atStep(
                fitted(loaded, document, edition.picture(loaded, settings, words), !edition.isText()),
                edition == Edition.BEAMER);
        Optional<FigureView> view = FigureView.named(settings.view());
        if (view.isPresent()) {
            figure.check(view.get(), derivation, settings, !edition.isText(), words());
        }
        Edition.Written written = edition.write(derivation, settings, words);
        written.saveAs(output);
        return written.warnings();
    }

    private void check(Optional<Edition> edition, String view) throws Failure {
        Format format = Format.of(output).orElse(null);
        if (figure.asks(ExportSettings.Option.BEAMER)
                && (!edition.equals(Optional.of(Edition.BEAMER)) || figure.asks(ExportSettings.Option.AS_TEXT))) {
            throw new Failure("figure.command.beamer");
        }
        if (edition.filter(Edition::isText).isPresent()
                ? FigureView.named(view).filter(Transcript.VIEWS::contains).isEmpty()
                : figure.asks(ExportSettings.Option.AS_TEXT)) {
            throw new Failure("figure.command.as-text", words().list(Transcript.VIEWS, Words::slug));
        }
        if (view.equals(Solution.VIEW) && (edition.isEmpty() || frames)) {
            throw new Failure("figure.command.solution");
        }
        if (format == null && (frames || pages || !selection.isEmpty())) {
            throw new Failure("figure.command.one-file", output);
        }
        if (pages && (format != Format.PDF || frames)) {
            throw new Failure("figure.command.pages");
        }
        if (!selection.isEmpty() && (frames || pages || !view.equals(Words.slug(FigureView.HIERARCHY)))) {
            throw new Failure("figure.command.select");
        }
    }

    /** The moves that {@code --order} has made are made again on the slice that fits. */
    private Derivation fitted(Derivation loaded, Document document, ExportSettings settings, boolean paged)
            throws Failure {
        Derivation derivation = loaded.with(figure.over(loaded.view(), settings, paged));
        Board board = derivation.board().orElse(null);
        boolean saved = document.pieces().stream()
                .anyMatch(work ->
                        work.piece() == derivation.focus() && !work.moves().isEmpty());
        if (board == null || saved || !selection.isEmpty() || !settings.type().isFixed()) {
            return derivation;
        }
        Derivation fitted = HierarchyFit.withSlice(
                derivation.with(board.after(0)), settings, settings.wordsFor(derivation, words()));
        return board.moves().isEmpty()
                ? fitted
                : fitted.with(
                        fitted.board().orElseThrow().arrangedAs(board.outlook().order()));
    }

    private Derivation atStep(Derivation derivation, boolean everyStep) throws Failure {
        Board board = Loader.board(derivation);
        if (solved || (board.moves().isEmpty() && (step != null || everyStep))) {
            board = board.solved();
        }
        if (step != null && (step < 0 || step > board.moves().size())) {
            throw new Failure("figure.command.step", step, board.moves().size());
        }
        return derivation.with(step == null ? board : board.after(step));
    }

    private Derivation selected(Derivation derivation) throws Failure {
        Board board = derivation.board().orElseThrow();
        List<String> known = board.hierarchy().nodes().stream().map(Node::id).toList();
        for (String id : selection) {
            if (!known.contains(id)) {
                Optional<String> example = board.arrangement().bySeniority().stream()
                        .map(Instance::id)
                        .findFirst();
                throw new Failure("figure.command.node", id, example.orElse("S1@1"));
            }
        }
        return derivation.with(derivation.view().withSelection(Set.copyOf(selection)));
    }
}
