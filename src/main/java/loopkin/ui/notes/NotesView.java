package loopkin.ui.notes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import loopkin.derivation.Derivation;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** How the reader took doubtful text, and what the user has assumed. */
public final class NotesView extends ScrollPane {
    public NotesView(Desk desk) {
        VBox list = Widgets.styled(new VBox(), "remarks");
        list.setId("notes");
        setContent(desk.dimmedWhenBroken(list));
        setFitToWidth(true);
        desk.watch(desk.session().derivation().map(derivation -> notes(derivation, desk.words())), notes -> {
            list.getChildren().setAll(notes.stream().map(Widgets::text).toList());
            if (notes.isEmpty()) {
                list.getChildren().add(Widgets.text(desk.say("ui.notes.none"), "muted"));
            }
        });
    }

    public static List<String> notes(Optional<Derivation> derivation, Words words) {
        return derivation.map(Derivation::analysis).stream()
                .flatMap(analysis -> Stream.concat(
                        analysis.notes().stream()
                                .map(note -> words.say(
                                        "ui.editor.at-line", note.span().line(), words.of(note))),
                        analysis.options().assumptions().stream()
                                .map(assumption -> words.say("ui.notes.assumed", assumption))))
                .toList();
    }
}
