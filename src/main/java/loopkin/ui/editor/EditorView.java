package loopkin.ui.editor;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import loopkin.figure.drawing.Tag;
import loopkin.ui.editor.EditorViewModel.Complaint;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.session.Session;
import loopkin.ui.session.Work;
import org.fxmisc.richtext.util.UndoUtils;

/** The loop as it is typed. Its undo is the session's, so that one history holds edits and moves. */
public final class EditorView extends VBox {
    private static final int MOST_COMPLAINTS = 3;
    private static final int FEW_LINES = 20;

    private final Desk desk;
    private final SourceArea area;
    private final Blind blind;
    private final VBox complaints = Widgets.styled(new VBox(), "complaints");
    private Map<Integer, List<Tag>> statements = Map.of();
    private final MarginViewModel margin;
    private final DirectiveFaults directives;
    private final Colouring colouring;
    private Gutter.Marks marks = Gutter.Marks.NONE;
    private boolean typed;
    private Set<Integer> litLines = Set.of();
    private boolean typing;

    public EditorView(Desk desk) {
        this.desk = desk;
        area = new SourceArea(desk.session().scheduler());
        blind = new Blind(area.scrolled());
        margin = new MarginViewModel(desk.session(), desk.words());
        directives = new DirectiveFaults(desk.session(), desk.words());
        colouring = new Colouring(area, desk.session().scheduler());
        area.setId("editor");
        area.setAccessibleText(desk.say("ui.editor.title"));
        area.setWrapText(true);
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.setPlaceholder(Widgets.text(desk.say("ui.editor.prompt"), "placeholder"));
        area.setMargin(line -> new Gutter(line, marks, margin));
        area.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (area.getSelection().getLength() == 0) {
                margin.pointAt(area.getCurrentParagraph(), true);
            }
        });
        area.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode().isNavigationKey()
                    && event.getCode() != KeyCode.LEFT
                    && event.getCode() != KeyCode.RIGHT
                    && !event.isShiftDown()) {
                margin.pointAt(area.getCurrentParagraph(), false);
            }
        });
        area.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::offerClipboard);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        area.addEventFilter(KeyEvent.KEY_TYPED, this::dedent);
        area.addEventHandler(MouseEvent.MOUSE_MOVED, this::point);
        area.addEventHandler(
                MouseEvent.MOUSE_EXITED, event -> desk.attention().pointed().set(Set.of()));
        complaints.setId("complaints");
        getStyleClass().add("pane");
        getChildren().addAll(Widgets.growing(blind), complaints);

        desk.watch(desk.session().work(), work -> {
            if (!typing) {
                follow(work);
            }
        });
        desk.watch(desk.session().work(), directives::follow);
        Stream.of(directives.faults(), desk.attention().concealed())
                .forEach(cause -> desk.watch(
                        cause, changed -> complain(desk.session().work().getValue())));
        desk.watch(desk.attention().pointed(), this::light);
        desk.watch(margin.verdicts(), verdicts -> {
            mark(marks.with(verdicts));
            complain(desk.session().work().getValue());
        });
        area.plain().addListener((text, old, now) -> {
            if (!area.isReplacing()) {
                typing = true;
                margin.abandon();
                desk.session().type(now);
                typed = true;
                typing = false;
            }
        });
        desk.onClose(() -> {
            margin.close();
            directives.close();
            colouring.close();
            area.close();
            area.setParagraphGraphicFactory(null);
        });
    }

    private void follow(Work work) {
        String text = work.text().replace("\r\n", "\n").replace('\r', '\n');
        if (!text.equals(area.wanted())) {
            work.opened().ifPresent(document -> margin.clear());
            boolean isNew = work.opened().isPresent() || area.getLength() == 0;
            area.show(text, isNew, () -> {
                if (isNew) {
                    lowerIfLong();
                }
                annotate(desk.session().work().getValue());
            });
        } else if (area.isEditable()) {
            annotate(work);
        }
    }

    private void annotate(Work work) {
        complain(work);
        statements = work.current().map(EditorViewModel::statements).orElse(Map.of());
        if (!work.analysed()) {
            return;
        }
        margin.follow(work);
        Gutter.Marks next =
                marks.on(work.current().map(EditorViewModel::numbers).orElse(Map.of()), work);
        if (next.first() != marks.first() && next.first() >= 0 && !typed) {
            Platform.runLater(() -> reveal(next.first(), next.last()));
        }
        mark(next);
        if (typed) {
            typed = false;
            Platform.runLater(() -> margin.typeAt(area.getCurrentParagraph()));
        }
    }

    private void complain(Work work) {
        List<Complaint> found = work.analysed() ? EditorViewModel.complaints(work, desk.words()) : List.of();
        List<DirectiveFaults.Fault> faults =
                desk.hidesAnswers() || desk.attention().concealed().get()
                        ? List.of()
                        : directives.faults().getValue();
        colouring.underline(Stream.concat(
                        found.stream().flatMap(complaint -> complaint.span().stream()),
                        faults.stream().map(DirectiveFaults.Fault::directive))
                .toList());
        complaints
                .getChildren()
                .setAll(Stream.<Node>concat(
                                found.stream().map(this::complaint),
                                faults.stream().map(this::fault))
                        .limit(MOST_COMPLAINTS)
                        .toList());
        area.cutLine()
                .ifPresent(line -> complaints
                        .getChildren()
                        .add(Widgets.text(desk.say("ui.editor.cut-line", line + 1, SourceArea.MOST_SHOWN), "muted")));
        Widgets.reveal(complaints, !complaints.getChildren().isEmpty());
    }

    /** Scrolls to the loop in focus, unless the cursor is in it or all of it can be seen. */
    private void reveal(int first, int last) {
        boolean holdsCursor =
                area.isFocused() && first <= area.getCurrentParagraph() && area.getCurrentParagraph() <= last;
        if (!holdsCursor
                && first < area.getParagraphs().size()
                && IntStream.of(first, Math.min(last, area.getParagraphs().size() - 1))
                        .anyMatch(line -> area.allParToVisibleParIndex(line).isEmpty())) {
            lowerIfLong();
            area.showParagraphAtTop(Math.max(0, first - 2));
        }
    }

    private void mark(Gutter.Marks next) {
        marks = next;
        for (Node gutter : area.lookupAll(".gutter")) {
            if (gutter instanceof Gutter own) {
                own.show(next);
            }
        }
    }

    private void lowerIfLong() {
        if (area.getParagraphs().size() > FEW_LINES) {
            blind.lower();
        }
    }

    private Label complaint(Complaint complaint) {
        Label label = Widgets.text(complaint.sentence(), "bad");
        label.setOnMouseClicked(event -> complaint.span().ifPresent(span -> {
            area.moveTo(Math.min(span.start(), area.getLength()));
            area.requestFollowCaret();
            area.requestFocus();
        }));
        return label;
    }

    private VBox fault(DirectiveFaults.Fault fault) {
        VBox lines = new VBox(complaint(new Complaint(Optional.of(fault.directive()), fault.sentence())));
        fault.mendTitle().ifPresent(title -> {
            Hyperlink mend = new Hyperlink(title);
            mend.setId("mend-directive");
            mend.setWrapText(true);
            mend.setMinHeight(USE_PREF_SIZE);
            mend.setOnAction(event -> directives.mend(fault));
            lines.getChildren().add(mend);
        });
        return lines;
    }

    private void key(KeyEvent event) {
        Session session = desk.session();
        if (event.isShortcutDown() && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)) {
            Runnable step = event.getCode() == KeyCode.Z && !event.isShiftDown() ? session::undo : session::redo;
            step.run();
        } else if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
            String line = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
            area.replaceSelection(
                    "\n" + line.substring(0, line.length() - line.stripLeading().length())
                            + (line.matches(".*[{:]\\s*") ? "  " : ""));
            area.requestFollowCaret();
        } else if (event.getCode() == KeyCode.TAB && !event.isShortcutDown() && !event.isShiftDown()) {
            area.replaceSelection("  ");
        } else {
            return;
        }
        event.consume();
    }

    /** A closing brace at the start of a line goes under the line that opened it. */
    private void dedent(KeyEvent event) {
        int caret = area.getCaretPosition();
        int start = caret - area.getCaretColumn();
        if (event.getCharacter().equals("}")
                && area.getSelection().getLength() == 0
                && area.getText(start, caret).isBlank()) {
            EditorViewModel.indentOfOpener(area.getText(0, start)).ifPresent(indent -> {
                area.replaceText(start, caret, indent + "}");
                event.consume();
            });
        }
    }

    private void offerClipboard(ContextMenuEvent event) {
        boolean selected = area.getSelection().getLength() > 0;
        ContextMenu menu = new ContextMenu(
                item("ui.edit.cut", area::cut, selected),
                item("ui.edit.copy", area::copy, selected),
                item(
                        "ui.edit.paste",
                        area::paste,
                        Clipboard.getSystemClipboard().hasString()),
                item("ui.edit.select-all", area::selectAll, true));
        // Owned by the window, so that it does not take the editor's font.
        menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    private MenuItem item(String key, Runnable action, boolean enabled) {
        MenuItem item = Widgets.menuItem(desk.say(key), action);
        item.setDisable(!enabled);
        return item;
    }

    private void point(MouseEvent event) {
        int offset = area.hit(event.getX(), event.getY()).getInsertionIndex();
        int line = area.offsetToPosition(offset, org.fxmisc.richtext.model.TwoDimensional.Bias.Forward)
                .getMajor();
        desk.attention().pointed().set(Set.copyOf(statements.getOrDefault(line, List.of())));
    }

    private void light(Set<Tag> pointed) {
        Set<Integer> lines = statements.entrySet().stream()
                .filter(line -> !Collections.disjoint(line.getValue(), pointed))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        Stream.concat(litLines.stream(), lines.stream())
                .filter(line -> line < area.getParagraphs().size() && lines.contains(line) != litLines.contains(line))
                .forEach(line -> area.setParagraphStyle(line, lines.contains(line) ? List.of("lit-line") : List.of()));
        litLines = lines;
    }
}
