package loopkin.ui.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import loopkin.derivation.Derivation;
import loopkin.derivation.ViewSettings;
import loopkin.document.Document;
import loopkin.document.DocumentJson;
import loopkin.document.ExportSettings;
import loopkin.document.TypeSize;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.export.Edition;
import loopkin.figure.export.Exporter;
import loopkin.figure.export.Format;
import loopkin.figure.slides.Frame;
import loopkin.figure.slides.FrameLayout;
import loopkin.figure.view.FigureView;
import loopkin.figure.view.HierarchyFit;
import loopkin.ui.parts.Desk;
import loopkin.ui.session.Session;
import loopkin.wording.Words;

/** One figure of a derivation, ready to write. */
public record ExportViewModel(Derivation derivation, ExportSettings settings, Scope scope, Words words) {
    public ExportViewModel {
        settings = settings.with(ExportSettings.Option.SELECTION, scope == Scope.SELECTION);
        settings = settings.with(ExportSettings.Option.BEAMER, scope == Scope.BEAMER)
                .with(ExportSettings.Option.AS_TEXT, scope == Scope.LATEX_TEXT);
        words = settings.wordsFor(derivation, words);
        derivation = HierarchyFit.withSlice(derivation, picture(derivation, settings, scope, words), words);
        if (scope.hasSteps() && derivation.board().orElseThrow().moves().isEmpty()) {
            derivation = derivation.with(derivation.board().orElseThrow().solved());
        }
    }

    public enum Scope {
        WHOLE,
        SELECTION,
        /** Every step, as numbered files. */
        FRAMES,
        /** Every step, as the pages of one PDF. */
        PAGES,
        BEAMER,
        WEB_PAGE,
        LATEX_TEXT,
        PLAIN_TEXT;

        /** The one that saved settings ask for. */
        static Scope of(ExportSettings settings) {
            if (settings.has(ExportSettings.Option.SELECTION)) {
                return SELECTION;
            }
            return settings.has(ExportSettings.Option.BEAMER)
                    ? BEAMER
                    : settings.has(ExportSettings.Option.AS_TEXT) ? LATEX_TEXT : WHOLE;
        }

        /** Empty where it is a figure, in a format of the author's choice. */
        Optional<Edition> edition() {
            return Optional.ofNullable(
                    switch (this) {
                        case WHOLE, SELECTION, FRAMES, PAGES -> null;
                        case BEAMER -> Edition.BEAMER;
                        case WEB_PAGE -> Edition.WEB_PAGE;
                        case LATEX_TEXT -> Edition.LATEX_TEXT;
                        case PLAIN_TEXT -> Edition.PLAIN_TEXT;
                    });
        }

        boolean hasSteps() {
            return this == FRAMES || this == PAGES || this == BEAMER || this == WEB_PAGE;
        }
    }

    /** The settings with the room that the picture itself has. */
    private static ExportSettings picture(Derivation derivation, ExportSettings settings, Scope scope, Words words) {
        return scope.edition()
                .map(edition -> edition.picture(derivation, settings, words))
                .orElseGet(() -> scope.hasSteps() ? new FrameLayout(settings).picture(derivation, words) : settings);
    }

    String extension(Format format) {
        return scope.edition().map(Edition::extension).orElse(format.extension());
    }

    List<String> warnings(Drawing drawing, Format format) {
        return scope.edition()
                .map(edition -> edition == Edition.WEB_PAGE
                        ? List.<String>of()
                        : edition.write(derivation, settings, words).warnings())
                .orElseGet(() -> new Exporter(settings, null).warnings(drawing, format, words));
    }

    /** The view that the screen shows, or of the hierarchy the selection if there is one. */
    public static Optional<ExportViewModel> ofScreen(Desk desk) {
        ExportSettings settings = desk.figureOnScreen();
        boolean selected = settings.view().equals(Words.slug(FigureView.HIERARCHY))
                && !desk.attention().selection().get().isEmpty();
        return desk.session()
                .board()
                .map(board -> new ExportViewModel(
                        withSelection(desk.session()),
                        settings,
                        selected ? Scope.SELECTION : Scope.WHOLE,
                        desk.words()));
    }

    /** With no node selected, the p-r pair that is open stands for the selection. */
    static Derivation withSelection(Session session) {
        Derivation derivation = session.snapshot().derivation().orElseThrow();
        ViewSettings view = derivation.view();
        return session.attention()
                .pair()
                .get()
                .filter(pair -> view.selection().isEmpty())
                .map(pair ->
                        Set.copyOf(List.of(pair.senior().id(), pair.junior().id())))
                .map(nodes -> derivation.with(view.withSelection(nodes)))
                .orElse(derivation);
    }

    FigureView view() {
        return FigureView.named(settings.view()).orElse(FigureView.HIERARCHY);
    }

    List<Drawing> drawings() {
        return switch (scope) {
            case WHOLE, SELECTION, LATEX_TEXT, PLAIN_TEXT -> List.of(view().draw(derivation, settings, words));
            case FRAMES, PAGES -> new FrameLayout(settings).draw(view(), derivation, words);
            case BEAMER, WEB_PAGE ->
                new FrameLayout(
                                scope == Scope.BEAMER
                                        ? settings.with(TypeSize.FREE)
                                        : settings.with(TypeSize.FREE)
                                                .with(ExportSettings.Option.CODE, true)
                                                .with(ExportSettings.Option.NO_CAPTIONS, false))
                        .draw(Frame.forReading(view(), derivation, picture(derivation, settings, scope, words), words));
        };
    }

    /** SVG and TikZ files carry the document, so they open in Loopkin again. */
    Exporter exporter() {
        return new Exporter(settings, DocumentJson.write(Document.of(derivation, settings)));
    }

    /** A file that numbered frames may replace, although the file chooser never saw its name. */
    Optional<Path> earlierFrame(Path file) throws IOException {
        if (scope != Scope.FRAMES) {
            return Optional.empty();
        }
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.');
        Pattern frame = Pattern.compile(
                Pattern.quote(name.substring(0, dot)) + "-\\d{2,}" + Pattern.quote(name.substring(dot)));
        try (Stream<Path> neighbours = Files.list(file.toAbsolutePath().getParent())) {
            return neighbours
                    .filter(path -> frame.matcher(path.getFileName().toString()).matches())
                    .sorted()
                    .findFirst();
        }
    }

    /** Returns the files that it wrote. */
    public List<Path> write(Format format, Path file) throws IOException {
        switch (scope) {
            case FRAMES -> {
                return exporter().writeFrames(drawings(), format, file);
            }
            case BEAMER, WEB_PAGE, LATEX_TEXT, PLAIN_TEXT ->
                scope.edition().orElseThrow().write(derivation, settings, words).saveAs(file);
            case PAGES -> exporter().writePages(drawings(), file);
            case WHOLE, SELECTION -> exporter().write(drawings().get(0), format, file);
        }
        return List.of(file);
    }

    public Image image() {
        return new Image(new ByteArrayInputStream(exporter().bytes(drawings().get(0), Format.PNG)));
    }

    public String tikz() {
        return new String(exporter().bytes(drawings().get(0), Format.TEX), StandardCharsets.UTF_8);
    }
}
