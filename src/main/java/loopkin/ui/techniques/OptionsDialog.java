package loopkin.ui.techniques;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import loopkin.derivation.Options;
import loopkin.transform.technique.Technique;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.Widgets;
import loopkin.ui.session.Session;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** A switch for each technique, and the assumptions. Each change takes effect at once, and can be undone. */
public final class OptionsDialog extends OwnedDialog {
    public OptionsDialog(Desk parent, Window owner) {
        super(owner, parent.say("ui.techniques.dialog"));
        Desk desk = new Desk(parent.session(), parent.appearance());
        Session session = desk.session();
        MethodWords method = new MethodWords(desk.words());
        GridPane switches = Widgets.styled(new GridPane(), "form");
        for (Technique technique : Technique.values()) {
            int place = switches.getChildren().size();
            CheckBox box = new CheckBox(method.of(technique));
            box.setId("technique-" + Words.slug(technique));
            desk.watch(session.work(), work -> {
                Set<Technique> chosen = work.options().techniques();
                box.setSelected(chosen.contains(technique));
                box.setDisable(chosen.contains(technique) && !technique.isOnAmong(chosen));
            });
            box.setOnAction(
                    event -> session.choose(with(session.work().getValue().options(), technique, box.isSelected())));
            switches.add(box, place % 2, place / 2);
        }
        TextField assumptions = new TextField(
                String.join("; ", session.work().getValue().options().assumptions()));
        assumptions.setId("assumptions");
        assumptions.setPromptText(desk.say("ui.techniques.assumptions-example"));
        assumptions.setAccessibleText(desk.say("ui.techniques.assumptions"));
        Runnable assume =
                () -> session.choose(assuming(session.work().getValue().options(), assumptions.getText()));
        assumptions.setOnAction(event -> assume.run());
        Label outcome = Widgets.text("");
        outcome.setMinHeight(40 * desk.appearance().scale());
        desk.watch(session.work(), work -> {
            outcome.getStyleClass().setAll("label", work.failure().isPresent() ? "bad" : "muted");
            outcome.setText(work.failure()
                    .map(method::of)
                    .or(() -> work.current()
                            .filter(now -> !desk.attention().concealed().get())
                            .map(now -> desk.say(
                                    "ui.techniques.verdict",
                                    method.of(now.analysis().verdict()))))
                    .orElse(""));
        });
        VBox content = new VBox(
                Widgets.word(desk.say("ui.techniques.title"), "title"),
                switches,
                Widgets.word(desk.say("ui.techniques.assumptions"), "title"),
                assumptions,
                Widgets.text(desk.say("ui.techniques.assumptions-help"), "muted"),
                outcome);
        content.setPrefWidth(420 * desk.appearance().scale());

        fill(content, closeButton(desk.words()));
        setOnHidden(event -> {
            assume.run();
            desk.close();
        });
    }

    static Options with(Options options, Technique technique, boolean on) {
        return options.with(
                Technique.all().stream()
                        .filter(each ->
                                each == technique ? on : options.techniques().contains(each))
                        .collect(Collectors.toSet()),
                options.assumptions());
    }

    static Options assuming(Options options, String typed) {
        return options.with(
                options.techniques(),
                Stream.of(typed.split("[;；]"))
                        .map(String::strip)
                        .filter(part -> !part.isEmpty())
                        .toList());
    }
}
