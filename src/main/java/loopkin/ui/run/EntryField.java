package loopkin.ui.run;

import javafx.scene.control.TextField;
import loopkin.run.Cell;
import loopkin.ui.parts.Desk;

/** The number that a cell has on entry. Enter, or leaving the field, runs both programs on what has been typed. */
final class EntryField extends TextField {
    private String value = "";

    EntryField(Desk desk, RunViewModel model, Cell cell) {
        setAccessibleText(desk.say("teach.run.entry-of", cell));
        setOnAction(event -> {
            String typed = getText();
            if (model.edit(cell, typed)) {
                desk.attention().hush();
            } else {
                desk.attention().tell(words -> words.say("teach.run.no-number", typed));
            }
        });
        focusedProperty().subscribe((had, has) -> {
            if (!has && !getText().equals(value) && !model.edit(cell, getText())) {
                setText(value);
            }
        });
    }

    /** What is being typed stays, unless the run has another value now. */
    EntryField showing(String now) {
        if (!now.equals(value)) {
            value = now;
            setText(now);
        }
        return this;
    }
}
