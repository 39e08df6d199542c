package loopkin.ui.exercise;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import loopkin.derivation.Derivation;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Submission;
import loopkin.ui.session.Scheduler;

/** One student at one assignment: a sitting for each of its loops, and whether all of it is saved. */
public final class Homework {
    /** An answer with each loop analysed and its moves made, which takes time and needs no window. */
    record Opened(AnswerSheet sheet, List<Derivation> loops) {
        static Opened of(AnswerSheet sheet) throws ExerciseException {
            List<Derivation> loops = new ArrayList<>();
            for (Submission part : sheet.parts()) {
                Derivation start = part.exercise().start();
                loops.add(start.with(start.board().orElseThrow().replay(part.moves())));
            }
            return new Opened(sheet, loops);
        }
    }

    final Assignment assignment;
    final StringProperty name;
    final StringProperty id;

    private final List<Sitting> parts = new ArrayList<>();
    private final ObjectProperty<AnswerSheet> sheet = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<AnswerSheet>> saved;
    private Optional<Path> file;

    /** @param unsaved whether it holds work that is in no file of the student's */
    Homework(Opened opened, boolean unsaved, Optional<Path> file, Scheduler scheduler) {
        AnswerSheet start = opened.sheet;
        this.file = file;
        assignment = start.assignment();
        name = new SimpleStringProperty(start.name());
        id = new SimpleStringProperty(start.id());
        for (int at = 0; at < start.parts().size(); at++) {
            parts.add(new Sitting(this, start.parts().get(at), opened.loops.get(at), scheduler));
        }
        parts.forEach(part -> part.answer()
                .subscribe(answer -> sheet.set(new AnswerSheet(
                        assignment,
                        parts.stream().map(each -> each.answer().getValue()).toList()))));
        saved = new SimpleObjectProperty<>(Optional.of(sheet.get()).filter(now -> !unsaved));
    }

    public String title() {
        return assignment.title();
    }

    public List<Sitting> parts() {
        return Collections.unmodifiableList(parts);
    }

    ObservableValue<AnswerSheet> sheet() {
        return sheet;
    }

    public ObservableValue<Boolean> unsaved() {
        return Bindings.createBooleanBinding(() -> !saved.get().equals(Optional.of(sheet.get())), sheet, saved);
    }

    Optional<Path> file() {
        return file;
    }

    void saveTo(Path path) throws IOException {
        ExerciseFiles.save(sheet.get(), path);
        file = Optional.of(path);
        saved.set(Optional.of(sheet.get()));
    }
}
