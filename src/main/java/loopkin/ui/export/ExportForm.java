package loopkin.ui.export;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.derivation.Derivation;
import loopkin.document.Composition;
import loopkin.document.ExportSettings;
import loopkin.document.ExportSettings.Option;
import loopkin.document.PrintUnits;
import loopkin.document.Style;
import loopkin.document.TypeSize;
import loopkin.figure.export.Format;
import loopkin.figure.view.FigureView;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.rewrite.Stage;
import loopkin.schedule.Timetable;
import loopkin.transform.technique.Technique;
import loopkin.ui.export.ExportViewModel.Scope;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** The controls of the export dialog. It shows those that mean something for the chosen view and format. */
final class ExportForm extends VBox {
    private static final List<Double> WIDTHS =
            List.of(0.0, ExportSettings.ONE_COLUMN_MM, ExportSettings.TWO_COLUMNS_MM, ExportSettings.SLIDE_MM);
    private static final List<String> WIDTH_NAMES = List.of(
            "ui.export.width.natural",
            "ui.export.width.one-column",
            "ui.export.width.two-columns",
            "ui.export.width.slide");
    private static final List<Double> POINTS = List.of(0.0, 7.0, 8.0, 9.0, 10.0, 12.0, 16.0, 20.0);
    private static final List<Double> HEIGHTS = List.of(0.0, 60.0, 110.0, 150.0, 220.0);
    private static final int ROWS_IN_A_FRAME = 4;
    private static final Pattern NUMBERED = Pattern.compile("(.*)-(\\d+)");

    private final Desk desk;
    private final Derivation derivation;
    private final MarksViewModel marks;
    private final ChoiceBox<FigureView> view;
    private final ChoiceBox<String> panel;
    private final ChoiceBox<Stage> stage;
    private final ChoiceBox<PictureDetail> detail;
    private final ChoiceBox<Composition.Axis> axis;
    private final ChoiceBox<Integer> processors;
    private final ChoiceBox<Scope> scope;
    private final ChoiceBox<Format> format;
    private final ChoiceBox<Integer> dpi;
    private final ChoiceBox<Style> style;
    private final SizeBox width;
    private final SizeBox height;
    private final SizeBox points;
    private final Map<Option, CheckBox> options = new EnumMap<>(Option.class);
    private final List<Node> rows = new ArrayList<>();
    private final List<ObservableValue<?>> inputs = new ArrayList<>();

    /** Each view keeps its own panel and marks while another is chosen. */
    private final Map<String, Composition> kept = new HashMap<>();

    private String shown = "";
    private boolean adjusting;

    ExportForm(Desk desk, ExportSettings start, Derivation derivation, MarksViewModel marks) {
        this.desk = desk;
        this.derivation = derivation;
        this.marks = marks;
        Words words = desk.words();
        setSpacing(7 * desk.appearance().scale());
        Stream.of(desk.session().export().get(), start)
                .forEach(settings -> kept.put(settings.view(), settings.composition()));
        List<FigureView> views = derivation.board().isPresent()
                ? List.of(FigureView.values())
                : List.of(FigureView.CONTROL, FigureView.SCHEDULE);
        FigureView first = FigureView.named(start.view()).orElse(FigureView.HIERARCHY);
        view = choice("view", "ui.export.view", views, first, each -> each.title(words));
        panel = choice("panel", "ui.export.panel", List.of(), "", name -> panelName(name, words));
        stage = choice("stage", "ui.program.stages", start.stage(), "method.stage");
        detail = choice("detail", "ui.export.detail", derivation.view().detail(), "ui.export.detail");
        axis = choice("axis", "ui.export.axis", start.composition().axis(), "ui.export.axis");
        List<Integer> counts =
                IntStream.rangeClosed(1, Timetable.MOST_PROCESSORS).boxed().toList();
        int count = derivation.view().processors();
        processors = choice("processors", "analysis.ui.processors", counts, count, String::valueOf);
        scope = choice("scope", "ui.export.what", Scope.of(start), "ui.export.scope");
        Function<Format, String> formats = each -> each == Format.TEX ? "TikZ" : each.name();
        format = choice("format", "ui.export.format", List.of(Format.values()), Format.PDF, formats);
        dpi = choice("dpi", "ui.export.dpi", List.of(96, 150, 300, 600, 1200), start.dpi(), String::valueOf);
        style = choice("style", "ui.export.look", start.style(), "ui.export.style");
        DoubleFunction<String> sizes =
                size -> size == 0 ? desk.say("figure.export.scaled") : desk.say("figure.export.points", size);
        Function<String, String> noSize =
                text -> desk.say("ui.export.no-type-size", text, TypeSize.LEAST_POINTS, TypeSize.MOST_POINTS);
        SizeBox type = new SizeBox(POINTS, start.type().points(), sizes, PrintUnits::points, noSize);
        points = size("font-size", "figure.export.font-size", type);
        DoubleFunction<String> widths =
                mm -> WIDTHS.contains(mm) ? WIDTH_NAMES.get(WIDTHS.indexOf(mm)) : "ui.export.width.other";
        DoubleFunction<String> heights = mm -> mm == 0 ? "figure.export.any" : "ui.export.width.other";
        width = size("width", "ui.export.size", length(WIDTHS, start.widthMm(), widths));
        height = size(
                "height", "figure.export.height", length(HEIGHTS, start.type().heightMm(), heights));
        for (Option option : EnumSet.complementOf(EnumSet.of(Option.SELECTION, Option.BEAMER, Option.AS_TEXT))) {
            CheckBox box = new CheckBox(words.sayOf("ui.export.option", option));
            box.setId("export-" + Words.slug(option));
            box.setSelected(start.has(option));
            options.put(option, box);
            inputs.add(box.selectedProperty());
            rows.add(box);
        }

        inputs.add(marks.marks());
        detail.valueProperty().subscribe(() -> box(Option.COMPACT).setSelected(false));
    }

    /** Puts its rows in, once the dialog is showing. */
    void furnish() {
        desk.inTurns(rows, ROWS_IN_A_FRAME, getChildren()::add);
    }

    /** Calls back now, and after each change. */
    void watch(Runnable follower) {
        Runnable changed = () -> {
            if (!adjusting) {
                adjusting = true;
                adjust();
                adjusting = false;
                follower.run();
            }
        };
        inputs.forEach(input -> input.addListener((value, old, now) -> changed.run()));
        changed.run();
    }

    /** Why a typed size cannot be used, if one cannot. */
    Optional<String> fault() {
        return Stream.of(points, width, height)
                .flatMap(box -> box.fault().stream())
                .findFirst();
    }

    /** There must be no {@link #fault}. An option that is not shown stays for the other views, unless this one would trip on it. */
    ExportSettings settings() {
        return new ExportSettings(
                Words.slug(view.getValue()),
                stage.getValue(),
                style.getValue(),
                width.size().orElseThrow(),
                dpi.getValue(),
                options.keySet().stream()
                        .filter(option -> box(option).isSelected()
                                && (box(option).isVisible()
                                        || !Set.of(Option.BEFORE_AFTER, Option.PROJECTION, Option.BY_LEVEL)
                                                .contains(option)))
                        .collect(Collectors.toSet()),
                new TypeSize(points.size().orElseThrow(), height.size().orElseThrow()),
                composition());
    }

    /** With the settings of its views that are chosen here. */
    Derivation derivation() {
        return derivation.with(derivation.view().withDetail(detail.getValue()).withProcessors(processors.getValue()));
    }

    Scope scope() {
        return scope.getValue();
    }

    Format format() {
        return format.getValue();
    }

    private Composition composition() {
        return new Composition(panel.getValue(), axis.getValue(), marks.marks().get());
    }

    private CheckBox box(Option option) {
        return Objects.requireNonNull(options.get(option));
    }

    private ExportChoice chosen() {
        return new ExportChoice(
                derivation,
                view.getValue(),
                panel.getValue(),
                scope(),
                format(),
                detail.getValue(),
                box(Option.COMPACT).isSelected());
    }

    private void adjust() {
        if (!shown.equals(Words.slug(view.getValue()))) {
            changeView();
        }
        offer(scope, chosen().scopes(), scope());
        if (scope() == Scope.PAGES) {
            format.setValue(Format.PDF);
        }
        ExportChoice chosen = chosen();
        reveal(panel, panel.getItems().size() > 2 && chosen.isDrawn());
        reveal(stage, chosen.is(FigureView.PROGRAM) && !scope().hasSteps());
        reveal(detail, chosen.is(FigureView.HIERARCHY) && scope() != Scope.SELECTION);
        reveal(axis, chosen.is(FigureView.ITERATIONS));
        reveal(processors, chosen.is(FigureView.SCHEDULE));
        reveal(format, chosen.hasFormat());
        reveal(dpi, chosen.writes(Format.PNG));
        reveal(style, chosen.isDrawn());
        options.forEach((option, box) -> Widgets.reveal(box, chosen.offers(option)));
        box(Option.COMPACT)
                .setText(desk.say(
                        chosen.is(FigureView.HIERARCHY)
                                ? "ui.export.option.compact"
                                : chosen.is(FigureView.STATEMENTS)
                                        ? "analysis.ui.hide-implied"
                                        : "ui.export.no-table"));
    }

    private void changeView() {
        // Compact means another thing in each view.
        box(Option.COMPACT).setSelected(shown.isEmpty() && box(Option.COMPACT).isSelected());
        kept.put(shown, composition());
        shown = Words.slug(view.getValue());
        Composition own = kept.getOrDefault(shown, Composition.PLAIN);
        offer(
                panel,
                Stream.concat(Stream.of(""), view.getValue().panels(derivation).stream())
                        .toList(),
                own.panel());
        marks.marks().set(own.retouches());
    }

    private static <T> void offer(ChoiceBox<T> box, List<T> items, T wanted) {
        if (!items.equals(box.getItems())) {
            box.getItems().setAll(items);
        }
        box.setValue(items.contains(wanted) ? wanted : items.get(0));
    }

    /** The panel of a technique has that technique's name. */
    static String panelName(String name, Words words) {
        for (Technique technique : Technique.all()) {
            if (Words.slug(technique).equals(name)) {
                return new MethodWords(words).of(technique);
            }
        }
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.matches()
                ? words.say("ui.export.panel." + numbered.group(1), numbered.group(2))
                : words.say("ui.export.panel." + (name.isEmpty() ? "all" : name));
    }

    private static void reveal(Node control, boolean shown) {
        Widgets.reveal(control.getParent(), shown);
    }

    private SizeBox length(List<Double> usual, double start, DoubleFunction<String> key) {
        return new SizeBox(
                usual,
                start,
                mm -> desk.say(key.apply(mm), Math.round(10 * mm) / 10.0),
                PrintUnits::millimetres,
                text -> desk.say(
                        "ui.export.no-length", text, ExportSettings.LEAST_WIDTH_MM, ExportSettings.MOST_WIDTH_MM));
    }

    private SizeBox size(String id, String key, SizeBox box) {
        inputs.add(box.typed());
        return row(id, key, box);
    }

    /** @param prefix that of the keys of the constants' names */
    private <E extends Enum<E>> ChoiceBox<E> choice(String id, String key, E chosen, String prefix) {
        List<E> all = List.of(chosen.getDeclaringClass().getEnumConstants());
        return choice(id, key, all, chosen, each -> desk.words().sayOf(prefix, each));
    }

    private <T> ChoiceBox<T> choice(String id, String key, List<T> usual, T chosen, Function<T, String> text) {
        ChoiceBox<T> box = Widgets.choice(
                desk.say(key),
                Stream.concat(usual.stream(), Stream.of(chosen)).distinct().toList(),
                text);
        box.setValue(chosen);
        inputs.add(box.valueProperty());
        return row(id, key, box);
    }

    private <C extends Control> C row(String id, String key, C control) {
        control.setId("export-" + id);
        control.setAccessibleText(desk.say(key));
        control.setPrefWidth(210 * desk.appearance().scale());
        HBox row = new HBox(Widgets.word(desk.say(key), "muted"), Widgets.spring(), control);
        row.setAlignment(Pos.CENTER_LEFT);
        row.setPrefWidth(300 * desk.appearance().scale());
        rows.add(row);
        return control;
    }
}
