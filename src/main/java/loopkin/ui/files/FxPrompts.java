package loopkin.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import loopkin.document.RecoveryStore;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.Widgets;
import loopkin.ui.parts.WindowPlace;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** Asks with dialogs. */
public record FxPrompts(Window owner, Supplier<Words> language) implements Prompts {
    @Override
    public Unsaved aboutUnsaved(String name) {
        ButtonType save = new ButtonType(say("ui.file.save"), ButtonData.YES);
        ButtonType discard = new ButtonType(say("ui.dialog.discard"), ButtonData.NO);
        String question = say("ui.file.unsaved", name.isEmpty() ? say("ui.file.untitled") : name);
        ButtonType answer = ask(question, say("ui.file.unsaved-detail"), save, discard, cancel());
        return answer.equals(save) ? Unsaved.SAVE : answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
    }

    @Override
    public Optional<Boolean> whetherToRecover(RecoveryStore.Recovered work) {
        ButtonType recover = new ButtonType(say("ui.recovery.recover"), ButtonData.YES);
        ButtonType discard = new ButtonType(say("ui.dialog.discard"), ButtonData.NO);
        ButtonType later = new ButtonType(say("ui.recovery.later"), ButtonData.CANCEL_CLOSE);
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")
                .format(work.time().atZone(ZoneId.systemDefault()));
        String start = work.document().source().lines().limit(4).collect(Collectors.joining("\n"));
        String name = work.original().map(Path::toString).orElse(say("ui.file.untitled"));
        String detail = say("ui.recovery.detail", name, when) + "\n\n" + start;
        ButtonType answer = ask(say("ui.recovery.question"), detail, recover, discard, later);
        return Optional.of(answer.equals(recover)).filter(taken -> taken || answer.equals(discard));
    }

    @Override
    public Optional<String> studentId(String assignment, String known) {
        TextField id = new TextField(known);
        id.setId("ask-id");
        id.setAccessibleText(say("teach.exercise.id"));
        ButtonType start = new ButtonType(say("marking.start"), ButtonData.OK_DONE);
        OwnedDialog dialog =
                dialog(say("marking.ask-id"), say("marking.ask-id-detail", assignment), List.of(id), start, cancel());
        dialog.getDialogPane()
                .lookupButton(start)
                .disableProperty()
                .bind(id.textProperty().map(String::isBlank));
        dialog.setOnShown(event -> Platform.runLater(id::requestFocus));
        return dialog.showAndWait()
                .filter(start::equals)
                .map(pressed -> id.getText().strip());
    }

    @Override
    public Optional<Path> fileToOpen(Optional<Path> near) {
        return Optional.ofNullable(shown(chooser(near, say("ui.file.open"))::showOpenDialog))
                .map(File::toPath);
    }

    /** The name gets the suggested extension if it lacks it; the chooser has then not asked about replacing a file. */
    @Override
    public Optional<Path> fileToSave(Optional<Path> near, String name) {
        String extension = name.substring(name.lastIndexOf('.'));
        FileChooser chooser = chooser(near, say("ui.file.save"));
        chooser.setInitialFileName(name);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("*" + extension, "*" + extension));
        File chosen = shown(chooser::showSaveDialog);
        if (chosen == null || chosen.getName().toLowerCase(Locale.ROOT).endsWith(extension)) {
            return Optional.ofNullable(chosen).map(File::toPath);
        }
        return Optional.of(Path.of(chosen + extension)).filter(path -> !Files.exists(path) || mayReplace(path));
    }

    @Override
    public void complain(Function<Words, String> message) {
        ask(say("ui.dialog.failed"), message.apply(language.get()), OwnedDialog.closeButton(language.get()));
    }

    public boolean mayReplace(Path file) {
        ButtonType replace = new ButtonType(say("ui.dialog.replace"), ButtonData.YES);
        return ask(say("ui.file.exists", file.getFileName()), file.toString(), replace, cancel())
                .equals(replace);
    }

    private ButtonType ask(String question, String detail, ButtonType... answers) {
        return dialog(question, detail, List.of(), answers).showAndWait().orElse(ButtonType.CANCEL);
    }

    private OwnedDialog dialog(String question, String detail, List<Node> fields, ButtonType... answers) {
        VBox content = Widgets.styled(new VBox(Widgets.text(question, "title"), Widgets.text(detail)), "question");
        content.getChildren().addAll(fields);
        OwnedDialog dialog = new OwnedDialog(owner, "Loopkin");
        dialog.fill(content, answers);
        return dialog;
    }

    private static FileChooser chooser(Optional<Path> near, String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        near.map(path -> path.toAbsolutePath().getParent())
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }

    private @Nullable File shown(Function<Window, @Nullable File> chooser) {
        Runnable putBack = WindowPlace.keptMaximized(owner);
        File chosen = chooser.apply(owner);
        putBack.run();
        return chosen;
    }

    private ButtonType cancel() {
        return OwnedDialog.cancelButton(language.get());
    }

    private String say(String key, Object... arguments) {
        return language.get().say(key, arguments);
    }
}
