package loopkin.ui.editor;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.util.Subscription;
import loopkin.ui.session.Scheduler;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocument;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyledDocument;
import org.reactfx.value.Val;

/** The editor's text. It stays quick with a long text, and with a long line such as a table of numbers. */
final class SourceArea extends CodeArea {
    /** A line is laid out whole, in a time that grows with the square of its length. The rest is kept, but not shown. */
    static final int MOST_SHOWN = 5_000;

    /** Each stretch of one colour is a node, so a longer line has none. */
    private static final int MOST_COLOURED = 400;

    /** Up to this many characters are cut into lines between two frames. */
    private static final int QUICK_TEXT = 50_000;

    private final Scheduler scheduler;
    private final StringProperty plain = new SimpleStringProperty("");
    private Subscription loading = Subscription.EMPTY;
    private String awaited = "";
    private boolean replacing;
    private boolean changed;

    SourceArea(Scheduler scheduler) {
        this.scheduler = scheduler;
        plainTextChanges().subscribe(change -> {
            changed = true;
            plain.set(new StringBuilder(plain.get())
                    .replace(change.getPosition(), change.getRemovalEnd(), change.getInserted())
                    .toString());
        });
    }

    /** In a pane with a scroll bar where it needs one. The text wraps, so that is never at the bottom. */
    Region scrolled() {
        VirtualizedScrollPane<SourceArea> pane =
                new VirtualizedScrollPane<>(this, ScrollBarPolicy.NEVER, ScrollBarPolicy.NEVER);
        // With AS_NEEDED it queues a layout for each line that it measures, and those hold up the next frame.
        Val.combine(totalHeightEstimateProperty(), pane.heightProperty(), (text, room) -> text > room.doubleValue())
                .values()
                .filter(Objects::nonNull)
                .distinct()
                .subscribe(needed -> pane.setVbarPolicy(needed ? ScrollBarPolicy.ALWAYS : ScrollBarPolicy.NEVER));
        return pane;
    }

    /** A line's margin joins it before its text is laid out, which is the time to cut that short. */
    void setMargin(IntFunction<Node> margins) {
        setParagraphGraphicFactory(line -> {
            Node margin = margins.apply(line);
            if (line < getParagraphs().size() && getParagraphLength(line) > MOST_SHOWN) {
                margin.parentProperty()
                        .map(box -> (Text) box.lookup(".unshown"))
                        .subscribe(rest -> Optional.ofNullable(rest).ifPresent(text -> text.setText("…")));
            }
            return margin;
        });
    }

    /** As {@code textProperty}, which joins all lines anew whenever one of them is coloured. */
    ObservableValue<String> plain() {
        return plain;
    }

    /** Whether the text is being changed by {@link #show}, and not by the user. */
    boolean isReplacing() {
        return replacing;
    }

    /** The text that it has, or is about to have. */
    String wanted() {
        return isEditable() ? plain.get() : awaited;
    }

    boolean isColoured(int line) {
        return getParagraphLength(line) <= MOST_COLOURED;
    }

    /** The first line, from 0, of which a part is not shown. */
    OptionalInt cutLine() {
        return longerThan(MOST_SHOWN).findFirst();
    }

    /** Replaces only what differs and leaves the caret there, as undo should, unless the text is a new one. */
    void show(String text, boolean isNew, Runnable shown) {
        close();
        String old = plain.get();
        int most = isNew ? 0 : Math.min(old.length(), text.length());
        int after = (int) IntStream.rangeClosed(1, most)
                .takeWhile(back -> old.charAt(old.length() - back) == text.charAt(text.length() - back))
                .count();
        int before = (int) IntStream.range(0, most - after)
                .takeWhile(at -> old.charAt(at) == text.charAt(at))
                .count();
        String added = text.substring(before, text.length() - after);
        Consumer<StyledDocument<Collection<String>, String, Collection<String>>> put = lines -> {
            setEditable(true);
            replacing = true;
            replace(before, old.length() - after, lines);
            replacing = false;
            moveTo(isNew ? 0 : text.length() - after);
            requestFollowCaret();
            shown.run();
        };
        if (added.length() <= QUICK_TEXT) {
            put.accept(lines(added));
        } else {
            awaited = text;
            setEditable(false);
            loading = scheduler.computeFirst(() -> lines(added), put);
        }
    }

    /** What is not shown cannot be edited, except by a line break, which brings it into sight. */
    @Override
    public void replace(int start, int end, StyledDocument<Collection<String>, String, Collection<String>> lines) {
        if (replacing || lines.getParagraphs().size() > 1 || !isUnshown(start, end)) {
            super.replace(start, end, lines);
        }
    }

    private boolean isUnshown(int start, int end) {
        Position from = offsetToPosition(start, Bias.Forward);
        return from.getMinor() >= MOST_SHOWN && from.getMinor() + end - start <= getParagraphLength(from.getMajor());
    }

    void close() {
        loading.unsubscribe();
    }

    private StyledDocument<Collection<String>, String, Collection<String>> lines(String text) {
        return ReadOnlyStyledDocument.fromString(text, List.of(), List.of(), getSegOps());
    }

    @Override
    protected void layoutChildren() {
        if (changed) {
            changed = false;
            longerThan(MOST_COLOURED).forEach(this::makePlain);
        }
        super.layoutChildren();
    }

    private IntStream longerThan(int characters) {
        String text = plain.get();
        IntStream.Builder found = IntStream.builder();
        for (int line = 0, start = 0, end; start < text.length(); line++, start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            if (end - start > characters) {
                found.add(line);
            }
        }
        return found.build();
    }

    private void makePlain(int line) {
        int length = getParagraphLength(line);
        StyleSpans<Collection<String>> styles = StyleSpans.singleton(List.of(), Math.min(length, MOST_SHOWN));
        if (length > MOST_SHOWN) {
            styles = styles.append(List.of("unshown"), length - MOST_SHOWN);
        }
        if (!styles.equals(getStyleSpans(line))) {
            setStyleSpans(line, 0, styles);
        }
    }
}
