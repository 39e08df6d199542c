package loopkin.ui.course;

import java.util.List;
import loopkin.figure.drawing.Tag;

/**
 * A row of a table.
 *
 * @param own it is lit when one of these is pointed at
 * @param counterparts what pointing at it lights
 */
record TableLine(List<String> cells, List<Tag> own, List<Tag> counterparts) {
    TableLine(List<String> cells, List<Tag> tags) {
        this(cells, tags, tags);
    }
}
