package loopkin.ui.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Subscription;
import loopkin.derivation.Derivation;
import loopkin.document.AtomicFiles;
import loopkin.document.ExportSettings;
import loopkin.document.TypeSize;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.export.Edition;
import loopkin.figure.export.Exporter;
import loopkin.figure.export.Format;
import loopkin.figure.retouch.FigureParts;
import loopkin.ir.LimitException;
import loopkin.ui.files.FilesViewModel;
import loopkin.ui.files.FxPrompts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** Exports a figure. The preview comes from the exporter itself, so it shows what the file will hold. */
public final class ExportDialog extends OwnedDialog {

    private record Preview(
            Image image,
            Drawing drawing,
            Optional<FigureParts> parts,
            String size,
            List<String> warnings,
            int frames,
            boolean exportable) {}

    private final Desk desk;

    private final ExportForm form;
    private final MarkingPane pane;
    private final Label printed = Widgets.word("", "muted");
    private final Label warning = Widgets.text("", "costly");
    private final Spinner<Integer> frame = new Spinner<>(0, 0, 0);
    private final HBox frames;
    private final Node export;
    private final ProgressBar progress = new ProgressBar();
    private Subscription previewing = Subscription.EMPTY;
    private Subscription writing = Subscription.EMPTY;

    /** The session must have a derivation. */
    public ExportDialog(Desk desk, FilesViewModel files, Window owner, ExportSettings start) {
        super(owner, desk.say("ui.export.title"));
        this.desk = desk;
        MarksViewModel marks = new MarksViewModel();
        form = new ExportForm(
                desk,
                start.withStage(desk.attention().stage().get()),
                ExportViewModel.withSelection(desk.session()),
                marks);
        pane = new MarkingPane(desk, marks);
        pane.disableProperty().bind(form.disableProperty());
        // The form changes with the view, and the dialog must not.
        ScrollPane controls = Widgets.scrolling(form);
        controls.setPrefSize(312 * desk.appearance().scale(), MarkingPane.HEIGHT);
        controls.setMinWidth(Region.USE_PREF_SIZE);
        frame.setPrefWidth(80 * desk.appearance().scale());
        frame.setAccessibleText(desk.say("ui.export.frame"));
        frames = Widgets.strip(Widgets.word(desk.say("ui.export.frame"), "muted"), frame);
        frames.setMinWidth(Region.USE_PREF_SIZE);
        HBox foot = Widgets.strip(Widgets.growing(warning), progress, frames, printed);
        progress.setId("export-progress");
        progress.setMinWidth(Region.USE_PREF_SIZE);
        foot.setMinHeight(40 * desk.appearance().scale());
        foot.setPrefWidth(MarkingPane.WIDTH);

        ButtonType go = new ButtonType(desk.say("ui.export.command"), ButtonBar.ButtonData.OK_DONE);

        fill(new HBox(controls, new VBox(pane, foot)), go, cancelButton(desk.words()));
        export = getDialogPane().lookupButton(go);
        export.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            write(files, new FxPrompts(getDialogPane().getScene().getWindow(), desk::words));
        });
        setOnShown(event -> form.furnish());
        setOnHidden(event -> previewing.and(writing).unsubscribe());
        form.watch(this::preview);
        frame.valueProperty().addListener((value, old, now) -> preview());
    }

    /** Fitting a slice takes time, so the figure is made where it is asked for: off the window's thread. */
    private Supplier<ExportViewModel> model() {
        Derivation derivation = form.derivation();
        ExportSettings settings = form.settings();
        ExportViewModel.Scope scope = form.scope();
        Words words = desk.appearance().words();
        return () -> new ExportViewModel(derivation, settings, scope, words);
    }

    private void preview() {
        previewing.unsubscribe();
        Optional<String> fault = form.fault();
        Widgets.reveal(progress, fault.isEmpty());
        if (fault.isPresent()) {
            warning.setText(fault.get());
            export.setDisable(true);
            return;
        }
        export.setDisable(form.isDisabled());
        Supplier<ExportViewModel> model = model();
        Format format = form.format();
        int wanted = frame.getValue();
        previewing = desk.session().scheduler().compute(() -> preview(model.get(), format, wanted), preview -> {
            Widgets.reveal(progress, form.isDisabled());
            pane.show(preview.image(), preview.drawing(), preview.parts());
            printed.setText(preview.size());
            warning.setText(String.join(" ", preview.warnings()));
            export.setDisable(!preview.exportable() || form.isDisabled());
            Widgets.reveal(frames, preview.frames() > 1);
            ((SpinnerValueFactory.IntegerSpinnerValueFactory) frame.getValueFactory()).setMax(preview.frames() - 1);
        });
    }

    private static Preview preview(ExportViewModel model, Format format, int wanted) {
        List<Drawing> drawings = model.drawings();
        Drawing drawing = drawings.get(Math.min(wanted, drawings.size() - 1));
        // Twice the pixels that the dialog shows, for sharp text on any screen.
        ExportSettings small = model.settings()
                .withWidthMm(0)
                .with(TypeSize.FREE)
                .withDpi(Math.max(1, (int) (2 * 96 * MarkingPane.zoom(drawing))));
        Optional<Edition> edition = model.scope().edition();
        boolean exportable = format != Format.DOT || edition.isPresent() || drawing.isGraph();
        Image image = new Image(new ByteArrayInputStream(new Exporter(small, null).bytes(drawing, Format.PNG)));
        Optional<FigureParts> parts = edition.filter(Edition::isText).isPresent()
                ? Optional.empty()
                : Optional.of(model.view().parts(model.derivation(), drawing));
        List<Long> sides = new Exporter(model.settings(), null).millimetres(drawing);
        Words words = model.words();
        String size =
                edition.isPresent() || format == Format.DOT ? "" : words.say("ui.export.printed", sides.toArray());
        List<String> warnings = exportable ? model.warnings(drawing, format) : List.of(words.say("ui.export.no-graph"));
        return new Preview(image, drawing, parts, size, warnings, drawings.size(), exportable);
    }

    /** The dialog stays open until the file is written, so that its Cancel button stops a long export. */
    private void write(FilesViewModel files, FxPrompts prompts) {
        ExportViewModel model = model().get();
        Format format = form.format();
        prompts.fileToSave(files.file(), files.stem() + "." + model.extension(format))
                .ifPresent(file -> {
                    try {
                        if (model.earlierFrame(file).map(prompts::mayReplace).orElse(true)) {
                            setWriting(true);
                            writing = desk.session()
                                    .chores()
                                    .start(
                                            words -> words.say("chore.exporting"),
                                            () -> written(model, format, file, prompts),
                                            sequel -> {
                                                setWriting(false);
                                                sequel.run();
                                            });
                        }
                    } catch (IOException e) {
                        prompts.complain(words -> AtomicFiles.explain(file, e, words));
                    }
                });
    }

    private void setWriting(boolean busy) {
        form.setDisable(busy);
        export.setDisable(busy);
        Widgets.reveal(progress, busy);
    }

    /** Writes on any thread, and returns what is left for the window's. */
    private Runnable written(ExportViewModel model, Format format, Path file, FxPrompts prompts) {
        try {
            List<Path> written = model.write(format, file);
            return () -> {
                desk.session().export().set(model.settings());
                desk.attention().tell(words -> words.say("ui.export.done", written.get(0), written.size() - 1));
                close();
            };
        } catch (IOException e) {
            return () -> prompts.complain(words -> AtomicFiles.explain(file, e, words));
        } catch (LimitException refusal) {
            return () -> prompts.complain(words -> words.of(refusal));
        }
    }
}
