package loopkin.ui.present;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import loopkin.derivation.Derivation;
import loopkin.ir.Lists;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.views.Detail;
import loopkin.ui.views.View;

/** All that can be put on the slide. Its first nine have the keys Ctrl+1 to Ctrl+9. */
final class SlideMenu extends MenuButton {
    private static final int KEYED = 9;

    SlideMenu(Desk desk, Lecture lecture) {
        super(desk.say("pane.show"));
        setId("slide-menu");
        getStyleClass().add("slim");
        setMinWidth(USE_PREF_SIZE);
        setFocusTraversable(false);
        Follower follower = new Follower(desk);
        desk.watch(
                desk.session().derivation().map(known -> known.map(now -> List.of(now.analysis(), now.focus()))),
                unused -> {
                    Optional<Derivation> derivation =
                            desk.session().derivation().getValue();
                    follower.prepare(
                            () -> Lists.filter(
                                    List.of(View.values()),
                                    view -> derivation.filter(view::isInMenu).isPresent()),
                            views -> fill(desk, lecture, views));
                });
        desk.onClose(getItems()::clear);
    }

    private void fill(Desk desk, Lecture lecture, List<View> views) {
        getItems().clear();
        add("source", desk.say("ui.editor.title"), () -> lecture.showing.set(Lecture.Showing.SOURCE));
        Optional<Derivation> derivation = desk.session().derivation().getValue();
        views.forEach(view -> add(view.id(), view.title(Optional.empty(), desk.words()), () -> lecture.show(view)));
        add("program", desk.say("ui.program.title"), () -> lecture.showing.set(Lecture.Showing.PROGRAM));
        Stream.of(Detail.values())
                .filter(detail -> derivation.filter(detail::isOffered).isPresent())
                .forEach(detail ->
                        add(detail.id(), detail.title(Optional.empty(), desk.words()), () -> lecture.show(detail)));
        add("guide", desk.say("pane.explain"), lecture::showGuide);
    }

    private void add(String id, String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setId("show-" + id);
        item.setOnAction(event -> action.run());
        if (getItems().size() < KEYED) {
            item.setAccelerator(KeyCombination.valueOf("Shortcut+" + (getItems().size() + 1)));
        }
        getItems().add(item);
    }
}
