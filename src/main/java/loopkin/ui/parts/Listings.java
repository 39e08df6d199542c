package loopkin.ui.parts;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.layout.HBox;
import loopkin.backend.Listing;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Origin;
import loopkin.method.rewrite.Temporary;
import loopkin.wording.Words;

/** Shows programs, line by line, in their statements' colours. */
public final class Listings {
    private Listings() {}

    public static void fill(Rows rows, Listing listing, Desk desk) {
        rows.clear();
        rows.addEach(listing.lines(), line -> {
            Origin origin = line.origin();
            boolean copy =
                    origin != null && (origin.role() == Origin.Role.COPY || origin.role() == Origin.Role.COPY_AHEAD);
            CodeLine code = new CodeLine(line.text());
            HBox.setMargin(
                    code,
                    new Insets(0, 0, 0, 14 * line.depth() * desk.appearance().scale()));
            HBox row = rows.line(
                    origin == null ? List.of() : List.of(Tag.statement(origin.id())),
                    Widgets.swatch(origin == null ? 0 : origin.name()),
                    code);
            return Widgets.styled(row, copy ? "copy" : "line");
        });
    }

    /** The copy statement of a temporary, on one line. */
    public static String copyOf(Temporary temporary, Words words) {
        return words.code().arrayProgram(List.of(temporary.statement())).text().replaceAll("\\s*\\n\\s*", " ");
    }
}
