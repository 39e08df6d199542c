package loopkin.ui.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.ir.Variable;
import loopkin.method.hierarchy.Slice;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The length of the slice and its sample values. */
final class SliceBar extends HBox {
    /** The length of one level. */
    private record Stepper(Button fewer, Label length, Button more) {}

    private final Desk desk;
    private final HBox levels = Widgets.styled(new HBox(), "strip", "tight");
    private final Button values = Widgets.styled(new Button(), "quiet");
    private final List<Stepper> steppers = new ArrayList<>();

    SliceBar(Desk desk) {
        this.desk = desk;

        values.setId("sample-values");
        values.setMnemonicParsing(false);
        values.setGraphic(new FontIcon(Feather.SLIDERS));
        Widgets.tip(values, desk.say("ui.slice.values"));
        values.setOnAction(event -> desk.session().board().ifPresent(this::editValues));
        getStyleClass().addAll("strip", "tight");
        getChildren().addAll(levels, values);
        desk.watch(
                desk.session().derivation(),
                derivation -> derivation.flatMap(Derivation::board).ifPresent(this::show));
    }

    private void show(Board board) {
        Slice slice = board.hierarchy().slice();
        int depth = slice.lengths().size();
        while (steppers.size() < depth) {
            steppers.add(stepper(steppers.size() + 1));
        }
        List<Node> controls = new ArrayList<>();
        for (int level = 1; level <= depth; level++) {
            Stepper stepper = steppers.get(level - 1);
            int count = slice.iterations(level);
            stepper.length.setText(
                    depth == 1
                            ? desk.say("ui.slice.iterations", count)
                            : desk.say("figure.slice.level", index(board, level), count));
            stepper.fewer.setDisable(count <= 1);
            controls.addAll(List.of(stepper.fewer, stepper.length, stepper.more));
        }
        if (!controls.equals(levels.getChildren())) {
            levels.getChildren().setAll(controls);
        }
        values.setText(desk.say(
                "ui.slice.from",
                board.piece().body().range().index(),
                slice.indices().isEmpty() ? "–" : slice.indices().get(0)));
    }

    private Stepper stepper(int level) {
        Button fewer = Widgets.iconButton(Feather.MINUS, desk.say("ui.slice.fewer"), () -> lengthen(level, -1));
        Button more = Widgets.iconButton(Feather.PLUS, desk.say("ui.slice.more"), () -> lengthen(level, 1));
        fewer.setId("fewer-iterations" + (level == 1 ? "" : "-" + level));
        more.setId("more-iterations" + (level == 1 ? "" : "-" + level));
        return new Stepper(fewer, Widgets.word(""), more);
    }

    /** Those of the first loops at a level, which one length governs. */
    private static String index(Board board, int level) {
        return board.piece().body().statements().stream()
                .filter(statement -> statement.levels().size() >= level)
                .map(statement -> statement.ranges().get(level - 1).index())
                .distinct()
                .sorted(Comparator.comparing(Variable::isGenerated))
                .limit(2)
                .reduce((first, second) -> Variable.isGenerated(second) ? first : first + "/" + second)
                .orElse("");
    }

    private void lengthen(int level, int by) {
        desk.session().board().ifPresent(board -> {
            int wanted = Math.max(1, board.hierarchy().slice().iterations(level) + by);
            desk.session().slice(board.settings().with(level, wanted));
            if (desk.session()
                    .board()
                    .filter(now -> now.settings().chosen(level).orElse(0)
                            > now.hierarchy().slice().iterations(level))
                    .isPresent()) {
                desk.attention().tell(words -> words.say("ui.slice.whole-loop"));
            }
        });
    }

    private void editValues(Board board) {
        Slice slice = board.hierarchy().slice();
        String index = board.piece().body().range().index();
        Map<String, Long> now = new LinkedHashMap<>();
        now.put(index, slice.indices().isEmpty() ? 1 : slice.indices().get(0));
        new TreeMap<>(slice.values()).forEach(now::putIfAbsent);
        GridPane grid = Widgets.styled(new GridPane(), "form");
        TextField iterations = field(
                grid,
                desk.say("ui.slice.length"),
                board.settings().iterations().stream().mapToObj(Long::valueOf).findFirst(),
                slice.iterations());
        Map<String, TextField> fields = new LinkedHashMap<>();
        now.forEach((name, value) -> fields.put(
                name,
                field(
                        grid,
                        name.equals(index) ? desk.say("ui.slice.first", name) : name,
                        Optional.ofNullable(board.settings().values().get(name)),
                        value)));
        Popup popup = new Popup();
        Label complaint = Widgets.optional(Widgets.text("", "bad"));
        Runnable apply = () -> {
            Map<String, String> typed = new HashMap<>();
            fields.forEach((name, field) -> typed.put(name, field.getText()));
            settings(iterations.getText(), typed)
                    .ifPresentOrElse(
                            settings -> {
                                popup.hide();
                                desk.session()
                                        .slice(new SliceSettings(
                                                settings.iterations(),
                                                settings.values(),
                                                board.settings().inner(),
                                                board.settings().fitted()));
                            },
                            () -> complaint.setText(desk.say("ui.slice.not-numbers")));
        };
        Stream.concat(Stream.of(iterations), fields.values().stream())
                .forEach(field -> field.setOnAction(event -> apply.run()));
        Button done = Widgets.styled(new Button(desk.say("ui.slice.apply")), "primary");
        done.setOnAction(event -> apply.run());
        popup.getContent()
                .add(Widgets.styled(
                        new VBox(
                                Widgets.word(desk.say("ui.slice.values"), "title"),
                                grid,
                                Widgets.text(desk.say("ui.slice.defaults"), "muted"),
                                complaint,
                                Widgets.strip(Widgets.spring(), done)),
                        "card"));
        popup.setAutoHide(true);
        popup.setAnchorLocation(javafx.stage.PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
        Point2D corner = values.localToScreen(0, -4);
        popup.show(values, corner.getX(), corner.getY());
    }

    private static TextField field(GridPane grid, String name, Optional<Long> chosen, long inUse) {
        TextField field = new TextField(chosen.map(String::valueOf).orElse(""));
        field.setPromptText(Long.toString(inUse));
        field.setPrefColumnCount(6);
        Label label = Widgets.word(name);
        label.setLabelFor(field);
        grid.addRow(grid.getRowCount(), label, field);
        return field;
    }

    /** A blank field keeps its default. Empty where a field holds no whole number, or the length is not positive. */
    static Optional<SliceSettings> settings(String iterations, Map<String, String> typed) {
        try {
            Map<String, Long> values = new HashMap<>();
            typed.forEach((name, text) -> {
                if (!text.isBlank()) {
                    values.put(name, Long.valueOf(text.strip()));
                }
            });
            OptionalInt length =
                    iterations.isBlank() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(iterations.strip()));
            return length.orElse(1) < 1 ? Optional.empty() : Optional.of(new SliceSettings(length, values));
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }
}
