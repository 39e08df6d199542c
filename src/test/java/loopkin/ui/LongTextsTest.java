package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import loopkin.document.Document;
import loopkin.ui.parts.CodeLine;
import org.junit.jupiter.api.Test;

/** The window builds only what is in view of a long text or list, and loses none of it. */
class LongTextsTest extends WindowDriver {
    private static final String LOOP = "for (i = 1; i < n; i++) a[i] = b[i];\n";

    @Test
    void aLongProgramIsListedWholeAndInOrderAsItIsScrolledThrough() {
        open("for (i = 1; i <= n; i++) {\n" + each(100, "a%d[i] = b[i];\n") + "}");
        ScrollPane scroll = read(() -> scrollAround(lookup("#program").query()));
        List<String> program = each(100, "a%d[1..n] = b[1..n]\n").lines().toList();

        for (int line = 0; line < program.size(); line += 9) {
            List<String> expected = program.subList(line, Math.min(program.size(), line + 9));
            interact(() -> scroll.setVvalue((program.indexOf(expected.get(0)) + 4.0) / program.size()));
            await(() -> Collections.indexOfSubList(lines("#program"), expected) >= 0);
        }

        assertThat(read(() -> lines("#program"))).doesNotContain(program.get(0));
    }

    @Test
    void theEndOfALongLineIsKeptButCannotBeTypedIntoUnseen() {
        String text = "int t[] = {" + each(3000, "%d, ") + "};\n" + LOOP;
        open(text);
        await(() -> "…".equals(lookup("#editor .unshown").<Text>query().getText()));
        assertThat(textOf("#complaints")).startsWith("Line 1 is shown only up to");

        int unshown = text.indexOf("};");
        interact(() -> editor().insertText(unshown, "7"));
        settle();
        assertThat(read(() -> window.session().document().source())).isEqualTo(text);

        interact(() -> {
            editor().insertText(unshown, "\n");
            editor().insertText(unshown + 1, "7");
            editor().insertText(0, "const ");
        });
        settle();
        assertThat(read(() -> window.session().document().source()))
                .isEqualTo("const " + text.replace(", };", ", \n7};"));
    }

    @Test
    void aTextThatIsOpenedWhileALongOneLoadsTakesItsPlace() {
        String longText = each(9000, "// line %d\n") + LOOP;
        interact(() -> {
            window.session().open(Document.of(longText));
            window.session().open(Document.of(LOOP));
        });
        settle();
        assertThat(read(() -> editor().getText())).isEqualTo(LOOP);
        assertThat(read(() -> editor().isEditable())).isTrue();

        open(longText);
        await(() -> editor().isEditable() && editor().getText().equals(longText));
    }

    @Test
    void theSameTextCanBeOpenedAgainWhileALongOneLoads() {
        open(LOOP);
        interact(() -> {
            window.session().open(Document.of(each(9000, "// line %d\n")));
            window.session().open(Document.of(LOOP));
        });
        settle();
        interact(() -> editor().insertText(0, " "));

        assertThat(read(() -> window.session().document().source())).isEqualTo(" " + LOOP);
        assertThat(read(() -> editor().isEditable())).isTrue();
    }

    @Test
    void manyLoopsAreOfferedInSubmenus() {
        open(each(60, "for (i = 1; i < n; i++) a%d[i] = b[i];\n"));
        List<MenuItem> menus = read(() -> lookup("#focus").<MenuButton>query().getItems());
        assertThat(menus).hasSize(3);

        interact(() -> ((Menu) menus.get(2)).getItems().get(9).fire());

        await(() -> lines("#closed-body").equals(List.of("a59[i] = b[i]")));
    }

    @Test
    void theResultIsScrolledToTheLoopThatIsChosen() {
        open(each(90, "for (i = 1; i <= n; i++) a%d[i] = b[i];\n"));

        interact(() -> window.session().focusOn(70));

        await(() -> lookup("#program .code-line").queryAll().stream()
                .anyMatch(line -> line.getAccessibleText().contains("a70[") && isInView(line)));
    }

    @Test
    void aLongListOfMovesShowsTheCurrentOneAndKeepsTheKeys() {
        open("for (i = 1; i <= n; i++) {\n" + each(70, "a%d[i] = b[i];\n") + "}");
        interact(() -> window.session().solve());
        settle();
        assertThat(board().moves()).hasSizeGreaterThan(60);
        show("order");
        await(() -> isInView(lookup("#moves .current").query()));

        interact(() -> lookup("#moves .current").query().requestFocus());
        interact(() ->
                window.session().put(window.session().board().orElseThrow().after(65)));

        await(() -> lookup("#moves .current").query().isFocused()
                && isInView(lookup("#moves .current").query()));
        assertThat(textOf("#moves .current")).startsWith("65");
    }

    private static ScrollPane scrollAround(Node node) {
        return (ScrollPane) Stream.iterate(node, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isInView(Node line) {
        ScrollPane scroll = scrollAround(line);
        Bounds view = scroll.localToScene(scroll.getLayoutBounds());
        Bounds own = line.localToScene(line.getLayoutBounds());
        return own.getHeight() > 0 && view.getMinY() <= own.getMinY() && own.getMaxY() <= view.getMaxY();
    }

    private static String each(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining());
    }

    private List<String> lines(String pane) {
        return lookup(pane + " .code-line").<CodeLine>queryAll().stream()
                .map(Node::getAccessibleText)
                .toList();
    }

    @Test
    void theEditorHasAScrollBarOnlyWhileItsTextNeedsOne() {
        String loop = "for (i = 1; i < n; i++) a[i] = a[i-1];\n";
        for (int lines : List.of(1, 80, 1)) {
            open("// a line\n".repeat(lines) + loop);
            await(() -> lookup(".virtualized-scroll-pane > .scroll-bar").queryAll().stream()
                            .filter(Node::isVisible)
                            .count()
                    == (lines > 1 ? 1 : 0));
            assertThat(read(() -> editor().getParagraphs().size())).isEqualTo(lines + 2);
        }
    }
}
