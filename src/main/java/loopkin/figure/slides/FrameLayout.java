package loopkin.figure.slides;

import java.util.ArrayList;
import java.util.List;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.document.Style;
import loopkin.document.TypeSize;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.listing.CodeText;
import loopkin.figure.listing.ListingLayout;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Room;
import loopkin.figure.marks.Wrapping;
import loopkin.figure.view.FigureView;
import loopkin.wording.Words;

/** Draws the frames of a view at one size: the title on top, the code on the left, and the reason below. */
public final class FrameLayout {
    private static final double SIZE = Drawing.LABEL_SIZE;
    private static final double LINE = 18;
    private static final double TITLE = 26;
    private static final double GAP = 20;
    private static final double INDENT = 11;
    private static final double LETTER = 0.6 * SIZE;
    private static final int MOST_LETTERS = 48;
    private static final double CODE_SHARE = 0.36;
    private static final double LEAST_PROSE = 380;
    /** The length of a long reason on one line. */
    private static final double REASON = 1200;

    private final ExportSettings settings;
    private final Room room;

    public FrameLayout(ExportSettings settings) {
        this.settings = settings;
        room = Room.of(settings);
    }

    /** The settings with the room that is left for the picture. */
    public ExportSettings picture(Derivation derivation, Words words) {
        if (!settings.type().isFixed()) {
            return settings;
        }
        // A transformed loop has long bounds, so its code takes all that it may.
        boolean transformed = FigureView.named(settings.view())
                .filter(view -> view.showsTransformations(derivation))
                .isPresent();
        double side = transformed
                ? side(CodeText.of("", " ".repeat(letters())))
                : derivation
                        .board()
                        .map(board -> side(CodeText.body(board.piece().body(), words)))
                        .orElse(0.0);
        // Frames line their generations up, which takes a little more height than any one of them does alone.
        double prose = LINE
                + (!hasCaptions()
                        ? 0
                        : TITLE
                                + (settings.hasNotes()
                                        ? GAP / 2 + LINE * Math.max(2, Math.ceil(REASON / room.width()))
                                        : 0));
        return settings.withWidthMm(less(settings.widthMm(), side / room.width()))
                .with(new TypeSize(
                        settings.type().points(), less(settings.type().heightMm(), prose / room.height())));
    }

    private static double less(double mm, double share) {
        return mm == 0 ? 0 : Math.max(ExportSettings.LEAST_WIDTH_MM, mm * (1 - share));
    }

    private boolean hasCaptions() {
        return !settings.has(ExportSettings.Option.NO_CAPTIONS);
    }

    public List<Drawing> draw(FigureView view, Derivation derivation, Words words) {
        return draw(Frame.all(view, derivation, picture(derivation, words), words));
    }

    public List<Drawing> draw(List<Frame> frames) {
        double side =
                frames.stream().mapToDouble(frame -> side(frame.code())).max().orElse(0);
        return Drawing.sameSize(frames.stream().map(frame -> draw(frame, side)).toList());
    }

    private Drawing draw(Frame frame, double side) {
        Drawing picture = frame.marked();
        double width = Math.max(side + picture.width(), hasCaptions() ? Math.min(room.width(), LEAST_PROSE) : 0);
        double top = hasCaptions() ? TITLE : 0;
        List<Shape> shapes = new ArrayList<>();
        double left = side + (width - side - picture.width()) / 2;
        picture.shapes().forEach(shape -> shapes.add(shape.moved(left, top)));
        double bottom = top + picture.height();
        if (side > 0) {
            int most = Double.isFinite(room.height())
                    ? (int) Math.max(5, (hasCaptions() ? picture.height() : room.height()) / LINE)
                    : Integer.MAX_VALUE;
            CodeText code = frame.code().wrapped(letters()).window(most);
            double start = top
                    + (picture.isGraph()
                            ? Math.max(0, picture.height() - code.rows().size() * LINE) / 2
                            : 0);
            shapes.addAll(code(code, start));
            bottom = Math.max(bottom, start + code.rows().size() * LINE);
        }
        if (hasCaptions()) {
            FigurePage page = new FigurePage(settings);
            double most = width - 2 * Drawing.MARGIN;
            String title = page.strong(frame.title()).width() <= most
                    ? frame.title()
                    : frame.title().replaceFirst(" · .*", "");
            shapes.add(text("frame-title", Drawing.MARGIN, 0, page.strong(title), List.of()));
            width = Math.max(width, page.strong(title).width() + 2 * Drawing.MARGIN);
            if (settings.hasNotes()) {
                bottom += GAP / 2;
                int number = 0;
                for (String line : Wrapping.lines(
                        frame.reason(), most, part -> page.small(part).width())) {
                    shapes.add(text("frame-reason-" + number++, Drawing.MARGIN, bottom, page.small(line), List.of()));
                    bottom += LINE;
                }
            }
        }
        return new Drawing(picture.title(), width, bottom, shapes, picture.cautions());
    }

    private int letters() {
        return (int) Math.max(12, Math.min(MOST_LETTERS, CODE_SHARE * room.width() / LETTER));
    }

    /** What the code takes of the width. */
    private double side(CodeText code) {
        return !settings.has(ExportSettings.Option.CODE)
                ? 0
                : INDENT
                        + GAP
                        + code.wrapped(letters()).rows().stream()
                                .mapToDouble(row -> mono(row).width())
                                .max()
                                .orElse(0);
    }

    private static RichText mono(CodeText.Row row) {
        return RichText.of(row.text(), Typeface.MONO, SIZE);
    }

    private List<Shape> code(CodeText code, double top) {
        List<Shape> shapes = new ArrayList<>();
        for (int at = 0; at < code.rows().size(); at++) {
            CodeText.Row row = code.rows().get(at);
            double y = top + at * LINE;
            Shape.Text line = text("code-" + at, INDENT, y, mono(row), row.tags());
            if (row.marked()) {
                shapes.add(FigurePage.marker(line.key() + "-moved", line));
            }
            if (row.statement() > 0 && settings.style() == Style.COLOR) {
                Rect bar = new Rect(Drawing.MARGIN, y + 1, 4, LINE - 2);
                shapes.add(ListingLayout.swatch(line.key() + "-mark", bar, row.statement(), row.tags()));
            }
            shapes.add(line);
        }
        return shapes;
    }

    private static Shape.Text text(String key, double x, double top, RichText text, List<Tag> tags) {
        return FigurePage.text(key, x, top + LINE / 2, Shape.Anchor.START, text, Look.of(Look.Role.TEXT), tags);
    }
}
