package loopkin.cli;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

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

    @Option(names = "--processors", paramLabel = "N", description = "For the schedule.")
    private @Nullable Integer processors;

    @Mixin
    private CompositionOptions composition = new CompositionOptions();

    private final Map<ExportSettings.Option, OptionSpec> switches = new EnumMap<>(ExportSettings.Option.class);

    @Spec(Spec.Target.MIXEE)
    void addSwitches(CommandSpec command) {
        for (ExportSettings.Option option : ExportSettings.Option.values()) {
            OptionSpec flag = flag(option);
            if (flag != null) {
                switches.put(option, flag);
                command.addOption(flag);
            }
        }
    }

    private static @Nullable OptionSpec flag(ExportSettings.Option option) {
        return switch (option) {
            case LEGEND -> flag("--legend", "Explain the kinds of link. On by default.");
            case LETTERS -> flag("--letters", "Letter each link. On by default.");
            case GENERATIONS -> flag("--generations", "Number the generations. On by default.");
            case COMPACT -> flag("--compact", "One node for each value, with an arrow from each operand.");
            case TRANSPARENT -> flag("--transparent", "No background in PNG and SVG.");
            case STANDALONE -> flag("--standalone", "Make a .tex figure a whole LaTeX document.");
            case OWN_SPELLING ->
                flag("--own-spelling", "Spell code as the source's language does, as the window does.");
            case NO_NOTES -> flag("--notes", "Put sentences under the picture. On by default.");
            case PLAIN_NODES -> flag("--plain-nodes", "In a statement graph, names without code.");
            case SUBSCRIPTS ->
                flag(
                        "--subscripts",
                        "In a statement graph, the level that carries each dependence in place of its vector.");
            case BY_LEVEL -> flag("--by-level", "A statement graph for each level of the nest.");
            case BOUNDARY -> flag("--boundary", "In an iteration space, the boundary and its inequalities.");
            case BEFORE_AFTER ->
                flag("--before-after", "An iteration space beside the one that it was transformed from.");
            case PROJECTION -> flag("--projection", "An iteration space of three levels.");
            case BY_THREAD -> flag("--by-thread", "Colour the hierarchy or the iteration space by thread.");
            case NO_CAPTIONS -> flag("--captions", "Give each step its title and reason. On by default.");
            case CODE -> flag("--code", "Put the closed body beside each step.");
            case BEAMER -> flag("--beamer", "Write a .tex file as one Beamer frame, with an overlay for each step.");
            case AS_TEXT -> flag("--as-text", "Write a .tex file with tables as tabular and listings as text.");
            case SELECTION -> null;
        };
    }

    private static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name)
                .type(Boolean.class)
                .negatable(true)
                .description(description)
                .build();
    }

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
        settings = asks(ExportSettings.Option.AS_TEXT) ? settings.with(ExportSettings.Option.BEAMER, false) : settings;
        for (ExportSettings.Option option : switches.keySet()) {
            settings = settings.with(option, given(option).orElse(settings.has(option)));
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
        if (detail != null || asks(ExportSettings.Option.COMPACT)) {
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
        return given(option).orElse(false);
    }

    private Optional<Boolean> given(ExportSettings.Option option) {
        boolean negative = option == ExportSettings.Option.NO_NOTES || option == ExportSettings.Option.NO_CAPTIONS;
        return Optional.ofNullable(switches.get(option))
                .map(OptionSpec::<Boolean>getValue)
                .map(on -> on != negative);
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
