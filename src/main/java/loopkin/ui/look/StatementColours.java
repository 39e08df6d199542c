package loopkin.ui.look;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Pen;

/** The statements' colours as style classes, which nodes share; a style of its own makes each node dear to build. */
public final class StatementColours {
    private StatementColours() {}

    /** Statement 0 has no colour. */
    public static String styleClass(int statement) {
        return "colour-" + (statement <= 0 ? 0 : (statement - 1) % Palette.STATEMENT_COLOURS + 1);
    }

    static String rules(Palette palette) {
        return IntStream.rangeClosed(1, Palette.STATEMENT_COLOURS)
                .mapToObj(statement -> {
                    Pen pen = palette.pen(Look.of(Look.Role.NODE, statement));
                    return rule(".swatch", statement, Pen.hex(palette.statement(statement)))
                            + rule(".chip", statement, Pen.hex(pen.stroke()) + ", " + Pen.hex(pen.fill()));
                })
                .collect(Collectors.joining());
    }

    private static String rule(String selector, int statement, String colours) {
        return selector + "." + styleClass(statement) + " { -fx-background-color: " + colours + "; }";
    }
}
