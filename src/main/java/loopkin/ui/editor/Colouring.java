package loopkin.ui.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.util.Subscription;
import loopkin.ir.Span;
import loopkin.ui.editor.EditorViewModel.Mark;
import loopkin.ui.session.Scheduler;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Colours and underlines the editor's text. A long text is sorted in the background, and styled only around the view. */
final class Colouring {
    /** Up to this many characters are sorted between two frames. */
    private static final int QUICK_TEXT = 10_000;

    private static final int LINES_AROUND = 150;

    /** So many characters are restyled in one frame. */
    private static final int EACH_FRAME = 250;

    private final SourceArea area;
    private final Scheduler scheduler;
    private String text = "";
    private List<Mark> colours = List.of();
    private List<Span> mistakes = List.of();
    private Subscription sorting = Subscription.EMPTY;
    private Subscription styling = Subscription.EMPTY;
    private boolean due;

    Colouring(SourceArea area, Scheduler scheduler) {
        this.area = area;
        this.scheduler = scheduler;
        area.plain().addListener((changed, old, now) -> sort(now));
        area.estimatedScrollYProperty().addListener((changed, old, now) -> {
            if (area.getParagraphs().size() > LINES_AROUND) {
                styleSoon();
            }
        });
    }

    void underline(List<Span> spans) {
        if (!spans.equals(mistakes) || due) {
            mistakes = spans;
            style();
        }
    }

    void close() {
        styling.unsubscribe();
        sorting.unsubscribe();
    }

    private void sort(String now) {
        sorting.unsubscribe();
        mistakes = List.of();
        Consumer<List<Mark>> show = sorted -> {
            text = now;
            colours = sorted;
            styleSoon();
        };
        if (now.length() <= QUICK_TEXT) {
            show.accept(EditorViewModel.colours(now));
        } else {
            sorting = scheduler.compute(() -> EditorViewModel.colours(now), show);
        }
    }

    /** The area may be in the middle of a change. */
    private void styleSoon() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                if (due) {
                    style();
                }
            });
        }
    }

    /** Restyling builds lines anew, so it covers only the stretch that differs, and a long one takes several frames. */
    private void style() {
        due = false;
        styling.unsubscribe();
        if (!text.equals(area.plain().getValue())) {
            return;
        }
        int lines = area.getParagraphs().size();
        int top = lines <= LINES_AROUND || area.getVisibleParagraphs().isEmpty()
                ? 0
                : area.firstVisibleParToAllParIndex();
        int last = Math.min(lines - 1, top + LINES_AROUND);
        int first = Math.max(0, top - LINES_AROUND / 3);
        for (int line = first; line <= last + 1; line++) {
            if (line > last || !area.isColoured(line)) {
                if (first < line && restyle(first, line - 1)) {
                    styling = scheduler.afterFrame(this::style);
                    return;
                }
                first = line + 1;
            }
        }
    }

    /** Whether anything on these lines differed. */
    private boolean restyle(int first, int last) {
        int from = area.getAbsolutePosition(first, 0);
        int to = area.getAbsolutePosition(last, area.getParagraphLength(last));
        List<Mark> underlines = mistakes.stream()
                .map(span -> EditorViewModel.underline(span, text))
                .toList();
        List<Collection<String>> wanted =
                EditorViewModel.styles(Stream.concat(colours.stream(), underlines.stream()), from, to);
        List<Collection<String>> shown = new ArrayList<>();
        area.getStyleSpans(from, to)
                .forEach(span -> shown.addAll(Collections.nCopies(span.getLength(), span.getStyle())));
        // A line's end takes the style of the character before it.
        IntSummaryStatistics differing = IntStream.range(0, to - from)
                .filter(at -> text.charAt(from + at) != '\n'
                        && !List.copyOf(wanted.get(at)).equals(List.copyOf(shown.get(at))))
                .summaryStatistics();
        if (differing.getCount() > 0) {
            StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
            int end = Math.min(differing.getMax() + 1, differing.getMin() + EACH_FRAME);
            wanted.subList(differing.getMin(), end).forEach(style -> spans.add(style, 1));
            area.setStyleSpans(from + differing.getMin(), spans.create());
        }
        return differing.getCount() > 0;
    }
}
