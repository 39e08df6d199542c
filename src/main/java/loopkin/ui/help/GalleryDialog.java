package loopkin.ui.help;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import loopkin.derivation.Samples;
import loopkin.teaching.exercise.Exercise;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.Widgets;
import org.jspecify.annotations.Nullable;

/** The examples by topic, with a search and a preview. */
public final class GalleryDialog extends OwnedDialog {
    public GalleryDialog(
            Desk desk, Window owner, Consumer<Samples.Sample> openSample, Consumer<Exercise> openExercise) {
        super(owner, desk.say("teach.gallery.title"));
        double scale = Math.min(desk.appearance().scale(), owner.getWidth() / 1000);
        Gallery gallery = new Gallery(desk.words());
        TextField search = Widgets.field("gallery-search", desk.say("teach.gallery.search"));
        ListView<String> topics = new ListView<>();
        topics.setAccessibleText(desk.say("teach.gallery.topics"));
        topics.getItems().add(desk.say("teach.gallery.all"));
        topics.getItems().addAll(gallery.topics());
        topics.setPrefWidth(150 * scale);
        topics.getSelectionModel().selectFirst();
        ListView<Gallery.Item> list = Widgets.growing(new ListView<>());
        list.setId("gallery");
        list.setAccessibleText(desk.say("teach.gallery.title"));
        list.setCellFactory(unused -> new Entry());
        list.setPrefSize(400 * scale, 400 * scale);
        list.setMinHeight(Region.USE_PREF_SIZE);
        list.setPlaceholder(Widgets.text(desk.say("teach.gallery.nothing"), "placeholder"));
        Label preview = Widgets.styled(new Label(), "code", "well", "preview");
        preview.setPrefSize(350 * scale, 400 * scale);
        preview.setWrapText(true);
        ButtonType open = new ButtonType(desk.say("teach.gallery.open"), ButtonBar.ButtonData.OK_DONE);
        fill(new VBox(search, Widgets.strip(topics, list, preview)), cancelButton(desk.words()), open);
        Button opener = (Button) getDialogPane().lookupButton(open);
        list.getSelectionModel().selectedItemProperty().subscribe(item -> {
            preview.setText(item == null ? "" : item.source());
            opener.setDisable(item == null);
        });
        Runnable filter = () -> {
            int topic = topics.getSelectionModel().getSelectedIndex();
            list.getItems()
                    .setAll(gallery.find(
                            topic > 0 ? Optional.of(topics.getItems().get(topic)) : Optional.empty(),
                            search.getText()));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        };
        filter.run();
        search.textProperty().subscribe(filter);
        topics.getSelectionModel().selectedIndexProperty().subscribe(filter);
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                list.fireEvent(event.copyFor(list, list));
            }
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                opener.fire();
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                opener.fire();
            }
        });
        // Opening may ask about unsaved work, so this dialog goes first.
        opener.addEventHandler(ActionEvent.ACTION, event -> {
            Gallery.Item item = list.getSelectionModel().getSelectedItem();
            Platform.runLater(() -> {
                item.sample().ifPresent(openSample);
                item.exercise().ifPresent(openExercise);
            });
        });
        setOnShown(event -> Platform.runLater(search::requestFocus));
    }

    private static final class Entry extends ListCell<Gallery.Item> {
        Entry() {
            // So that the text wraps, and the list needs no sideways scrolling.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Gallery.@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setAccessibleText(item == null ? "" : item.title());
            if (empty || item == null) {
                setGraphic(null);
                return;
            }
            Label lesson = Widgets.text(item.lesson(), "remark");
            lesson.setPrefWidth(getListView().getPrefWidth() - 40);
            setGraphic(new VBox(
                    Widgets.strip(
                            Widgets.text(item.title(), "title"),
                            Widgets.spring(),
                            Widgets.word(item.topic(), "remark")),
                    lesson));
        }
    }
}
