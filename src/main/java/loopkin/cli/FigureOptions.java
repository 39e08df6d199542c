package loopkin.cli;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import loopkin.derivation.Derivation;
import loopkin.derivation.ViewSettings;
import loopkin.document.ExportSettings;
import loopkin.document.PrintUnits;
import loopkin.document.Retouch;
import loopkin.document.Style;
import loopkin.document.TypeSize;
import loopkin.figure.export.Solution;
import loopkin.figure.retouch.FigureParts;
import loopkin.figure.view.FigureView;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.rewrite.Stage;
import loopkin.schedule.Timetable;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code export} that a document also stores. Those that are given override it. */
final class FigureOptions {
    private static final Map<String, Double> PRESETS = Map.of(
            "natural",
            0.0,
            "column",
            ExportSettings.ONE_COLUMN_MM,
            "two-columns",
            ExportSettings.TWO_COLUMNS_MM,
            "slide",
            ExportSettings.SLIDE_MM);

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            completionCandidates = Views.class,
            description = "One of ${COMPLETION-CANDIDATES}. The default is hierarchy; solution is a LaTeX document.")
    private @Nullable String view;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "For --view program: closed, ordered, temporaries, guarded or optimized (the default).")
    private @Nullable Stage stage;

    @Option(
            names = "--style",
            paramLabel = "color|mono|book",
            description = "Colour (the default), greys for print, or the classic look.")
    private @Nullable Style style;

    @Option(
            names = "--width",
            paramLabel = "WIDTH",
            description =
                    "Such as 85mm, 12cm or 3in; or column (85mm), two-columns (170mm), slide (300mm) or natural (the default).")
    private @Nullable String width;

    @Option(
            names = "--height",
            paramLabel = "HEIGHT",
            description = "The greatest height, such as 110mm; or natural (the default).")
    private @Nullable String height;

    @Option(
            names = "--font-size",
            paramLabel = "SIZE",
            description =
                    "Fixes the size of labels, such as 8pt; or natural (the default). The width and height are then maxima, and the layout gives way.")
    private @Nullable String fontSize;

    @Option(
            names = "--detail",
            paramLabel = "full|outline|auto",
            description =
                    "Of a hierarchy. auto takes the full picture where it is legible. The default is full, or with --font-size auto.")
    private @Nullable PictureDetail detail;

    @Option(names = "--dpi", paramLabel = "N", description = "The resolution of a PNG. The default is 300.")
    private @Nullable Integer dpi;

    @Option(names = "--legend", negatable = true, description = "Explain the kinds of link. On by default.")
    private @Nullable Boolean legend;

    @Option(names = "--letters", negatable = true, description = "Letter each link. On by default.")
    private @Nullable Boolean letters;

    @Option(names = "--generations", negatable = true, description = "Number the generations. On by default.")
    private @Nullable Boolean generations;

    @Option(
            names = "--compact",
            negatable = true,
            description = "One node for each value, with an arrow from each operand.")
    private @Nullable Boolean compact;

    @Option(names = "--transparent", negatable = true, description = "No background in PNG and SVG.")
    private @Nullable Boolean transparent;

    @Option(names = "--standalone", negatable = true, description = "Make a .tex figure a whole LaTeX document.")
    private @Nullable Boolean standalone;

    @Option(
            names = "--own-spelling",
            negatable = true,
            description = "Spell code as the source's language does, as the window does.")
    private @Nullable Boolean ownSpelling;

    @Option(names = "--notes", negatable = true, description = "Put sentences under the picture. On by default.")
    private @Nullable Boolean notes;

    @Option(names = "--plain-nodes", negatable = true, description = "In a statement graph, names without code.")
    private @Nullable Boolean plainNodes;

    @Option(
            names = "--subscripts",
            negatable = true,
            description = "In a statement graph, the level that carries each dependence in place of its vector.")
    private @Nullable Boolean subscripts;

    @Option(names = "--by-level", negatable = true, description = "A statement graph for each level of the nest.")
    private @Nullable Boolean byLevel;

    @Option(
            names = "--boundary",
            negatable = true,
            description = "In an iteration space, the boundary and its inequalities.")
    private @Nullable Boolean boundary;

    @Option(
            names = "--before-after",
            negatable = true,
            description = "An iteration space beside the one that it was transformed from.")
    private @Nullable Boolean beforeAfter;

    @Option(names = "--projection", negatable = true, description = "An iteration space of three levels.")
    private @Nullable Boolean projection;

    @Option(
            names = "--by-thread",
            negatable = true,
            description = "Colour the hierarchy or the iteration space by thread.")
    private @Nullable Boolean byThread;

    @Option(names = "--captions", negatable = true, description = "Give each step its title and reason. On by default.")
    private @Nullable Boolean captions;

    @Option(names = "--code", negatable = true, description = "Put the closed body beside each step.")
    private @Nullable Boolean code;

    @Option(
            names = "--beamer",
            negatable = true,
            description = "Write a .tex file as one Beamer frame, with an overlay for each step.")
    private @Nullable Boolean beamer;

    @Option(
            names = "--as-text",
            negatable = true,
            description = "Write a .tex file with tables as tabular and listings as text.")
    private @Nullable Boolean asText;

    @Option(names = "--processors", paramLabel = "N", description = "For the schedule.")
    private @Nullable Integer processors;

    @Mixin
    private CompositionOptions composition = new CompositionOptions();

    static final class Views implements Iterable<String> {
        static List<String> names() {
            return Stream.concat(Arrays.stream(FigureView.values()).map(Words::slug), Stream.of(Solution.VIEW))
                    .toList();
        }

        @Override
        public Iterator<String> iterator() {
            return names().iterator();
        }
    }

    ExportSettings over(ExportSettings base, Words words) throws Failure {
        String name = view == null ? base.view() : view.toLowerCase(Locale.ROOT);
        if (!Views.names().contains(name)) {
            throw new Failure("figure.command.view", name, words.list(Views.names()));
        }
        if (dpi != null && (dpi < 1 || dpi > ExportSettings.MOST_DPI)) {
            throw new Failure("figure.command.dpi", ExportSettings.MOST_DPI);
        }
        double widthMm = millimetres(width, base.widthMm(), PRESETS, "figure.command.width");
        double points = fontSize == null ? base.type().points() : points(fontSize.toLowerCase(Locale.ROOT));
        double heightMm = millimetres(height, base.type().heightMm(), Map.of("natural", 0.0), "figure.command.height");
        ExportSettings settings = base.withView(name)
                .withStage(Objects.requireNonNullElse(stage, base.stage()))
                .withStyle(Objects.requireNonNullElse(style, base.style()))
                .withWidthMm(widthMm)
                .withDpi(Objects.requireNonNullElse(dpi, base.dpi()))
                .with(new TypeSize(points, heightMm));
        settings = settings.with(composition.over(settings.composition()));
        settings = detail != null && settings.view().equals(Words.slug(FigureView.HIERARCHY))
                ? settings.with(ExportSettings.Option.COMPACT, false)
                : settings;
        for (ExportSettings.Option option : ExportSettings.Option.values()) {
            Boolean given = given(option);
            settings = given == null ? settings : settings.with(option, given);
        }
        return settings;
    }

    /** The settings of the views, with those that flags give. {@code paged} is for an edition, whose page fixes the size of type. */
    ViewSettings over(ViewSettings saved, ExportSettings settings, boolean paged) throws Failure {
        if (processors != null && (processors < 1 || processors > Timetable.MOST_PROCESSORS)) {
            throw new Failure("figure.command.processors", Timetable.MOST_PROCESSORS);
        }
        return saved.withDetail(detail(saved.detail(), settings, paged))
                .withProcessors(Objects.requireNonNullElse(processors, saved.processors()));
    }

    /** Refuses a panel, or a mark given here, that names nothing in the figure. A saved mark that has lost its part gets a warning instead. */
    void check(FigureView figure, Derivation derivation, ExportSettings settings, boolean steps, Words words)
            throws Failure {
        List<String> panels = figure.panels(derivation);
        String panel = settings.composition().panel();
        if (!panel.isEmpty() && !panels.contains(panel)) {
            throw panels.isEmpty()
                    ? new Failure("figure.command.no-panels", settings.view())
                    : new Failure("figure.command.panel", panel, settings.view(), words.list(panels));
        }
        List<Retouch> given = composition.retouches();
        if (given.isEmpty()) {
            return;
        }
        List<FigureParts> parts = figure.parts(derivation, settings, steps, settings.wordsFor(derivation, words));
        for (Retouch retouch : given) {
            if (parts.stream().noneMatch(each -> each.has(retouch))) {
                List<String> known = parts.get(0).examples(retouch.kind());
                throw new Failure(
                        known.isEmpty() ? "figure.command.no-parts" : "figure.command.part",
                        Words.slug(retouch.kind()),
                        retouch.target(),
                        words.list(known));
            }
        }
    }

    /** A size of type leaves the detail to be chosen, unless the compact picture is asked for or a document has an outline. */
    private PictureDetail detail(PictureDetail saved, ExportSettings settings, boolean paged) {
        if (detail != null || Boolean.TRUE.equals(compact)) {
            return Objects.requireNonNullElse(detail, PictureDetail.FULL);
        }
        return (fontSize != null || paged)
                        && settings.type().isFixed()
                        && saved == PictureDetail.FULL
                        && !settings.has(ExportSettings.Option.COMPACT)
                ? PictureDetail.AUTO
                : saved;
    }

    private static double points(String text) throws Failure {
        return text.equals("natural")
                ? 0
                : PrintUnits.points(text)
                        .orElseThrow(
                                () -> new Failure("figure.command.font-size", text, (int) TypeSize.LEAST_POINTS, (int)
                                        TypeSize.MOST_POINTS));
    }

    /** Whether a flag turns the option on, as against a saved setting. */
    boolean asks(ExportSettings.Option option) {
        return Boolean.TRUE.equals(given(option));
    }

    private @Nullable Boolean given(ExportSettings.Option option) {
        return switch (option) {
            case LEGEND -> legend;
            case LETTERS -> letters;
            case GENERATIONS -> generations;
            case COMPACT -> compact;
            case TRANSPARENT -> transparent;
            case STANDALONE -> standalone;
            case OWN_SPELLING -> ownSpelling;
            case NO_NOTES -> notes == null ? null : !notes;
            case PLAIN_NODES -> plainNodes;
            case SUBSCRIPTS -> subscripts;
            case BY_LEVEL -> byLevel;
            case BOUNDARY -> boundary;
            case BEFORE_AFTER -> beforeAfter;
            case PROJECTION -> projection;
            case BY_THREAD -> byThread;
            case NO_CAPTIONS -> captions == null ? null : !captions;
            case CODE -> code;
            case BEAMER -> (beamer == null && asks(ExportSettings.Option.AS_TEXT)) ? Boolean.FALSE : beamer;
            case AS_TEXT -> asText;
            case SELECTION -> null;
        };
    }

    private static double millimetres(
            @Nullable String given, double saved, Map<String, Double> presets, String complaint) throws Failure {
        if (given == null) {
            return saved;
        }
        String text = given.toLowerCase(Locale.ROOT);
        if (presets.containsKey(text)) {
            return presets.get(text);
        }
        return PrintUnits.millimetres(text)
                .orElseThrow(() -> new Failure(
                        complaint, text, (int) ExportSettings.LEAST_WIDTH_MM, (int) ExportSettings.MOST_WIDTH_MM));
    }
}
