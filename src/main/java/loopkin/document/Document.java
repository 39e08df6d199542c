package loopkin.document;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.ViewSettings;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.hierarchy.Slice;
import loopkin.method.hierarchy.SliceSettings;

/**
 * Saved work. It needs no analysis, so it can hold a text that does not read.
 *
 * @param focus the place of the piece in focus among {@link Analysis#pieces}
 * @param others the work on the loops of the text that are not being derived, each with no source and no others of its own
 */
public record Document(
        String source,
        Options options,
        int focus,
        List<Work> pieces,
        ViewSettings view,
        ExportSettings export,
        List<Document> others) {
    /**
     * What was done to one piece.
     *
     * @param chosen what the user set of the slice
     * @param shown the slice that this gave, defaults included, so that a change of defaults changes no figure
     * @param sideBySide whether a move takes its nodes in another order than the serial one
     */
    public record Work(
            int piece,
            SliceSettings chosen,
            SliceSettings shown,
            List<Move> moves,
            List<List<Instance>> arrangement,
            boolean sideBySide) {
        public Work(
                int piece,
                SliceSettings chosen,
                SliceSettings shown,
                List<Move> moves,
                List<List<Instance>> arrangement) {
            this(piece, chosen, shown, moves, arrangement, false);
        }

        static Work of(int piece, Board board) {
            List<Move> moves = board.moves().stream().map(Board.Played::move).toList();
            boolean sideBySide = moves.stream()
                    .map(Move::nodes)
                    .anyMatch(nodes -> !nodes.equals(nodes.stream()
                            .sorted(board.hierarchy().serialOrder())
                            .toList()));
            return new Work(
                    piece,
                    board.settings(),
                    shown(board),
                    moves,
                    board.arrangement().generations(),
                    sideBySide);
        }

        public boolean isWorkedOn() {
            return !moves.isEmpty() || chosen.isChosen();
        }

        static SliceSettings shown(Board board) {
            Slice slice = board.hierarchy().slice();
            return new SliceSettings(OptionalInt.of(Math.max(1, slice.iterations())), slice.values());
        }
    }

    public Document {
        pieces = List.copyOf(pieces);
        others = List.copyOf(others);
    }

    public Document(
            String source, Options options, int focus, List<Work> pieces, ViewSettings view, ExportSettings export) {
        this(source, options, focus, pieces, view, export, List.of());
    }

    /** Whether it says which loop is in focus, as a text that was never opened does not. */
    public boolean holdsWork() {
        return !pieces.isEmpty()
                || options.loop().isPresent()
                || !options.transformations().isEmpty();
    }

    /** Whether the user has done more to the part of the text that it derives than look at it. */
    public boolean isWorkedOn() {
        return !options.transformations().isEmpty()
                || pieces.stream().anyMatch(Work::isWorkedOn)
                || !view.withSelection(Set.of()).withDetail(PictureDetail.FULL).equals(ViewSettings.DEFAULT);
    }

    public Document withOthers(List<Document> work) {
        return new Document(source, options, focus, pieces, view, export, work);
    }

    /** Turns to one loop of the text or, with none, to the text as one program. The work so far is set aside. */
    public Document on(OptionalInt loop) {
        if (loop.equals(options.loop())) {
            return this;
        }
        Predicate<Document> isNext = other -> other.options.loop().equals(loop);
        List<Document> aside = new ArrayList<>(others);
        aside.removeIf(isNext);
        if (isWorkedOn()) {
            aside.add(new Document("", options, focus, pieces, view, ExportSettings.DEFAULT));
        }
        Document next = others.stream().filter(isNext).findFirst().orElse(null);
        if (next == null) {
            PictureDetail detail = view.detail() == PictureDetail.OUTLINE ? PictureDetail.AUTO : view.detail();
            return new Document(
                    source,
                    options.on(loop, List.of()),
                    0,
                    List.of(),
                    ViewSettings.DEFAULT.withDetail(detail),
                    export,
                    aside);
        }
        return new Document(
                source,
                options.on(loop, next.options.transformations()),
                next.focus,
                next.pieces,
                next.view,
                export,
                aside);
    }

    /** For when an edit has given its loop another place among those of the text. */
    public Document at(OptionalInt loop) {
        return new Document(source, options.on(loop, options.transformations()), focus, pieces, view, export, others);
    }

    /** A loop on which nothing has been done. */
    public static Document of(String source) {
        return new Document(source, Options.DEFAULT, 0, List.of(), ViewSettings.DEFAULT, ExportSettings.DEFAULT);
    }

    public static Document of(Derivation derivation, ExportSettings export) {
        List<Work> pieces = derivation.boards().entrySet().stream()
                .map(entry -> Work.of(entry.getKey(), entry.getValue()))
                .toList();
        // An automatic choice is saved as what it came to, unless that is the full picture or a size of type decides
        // it.
        boolean outline = !export.type().isFixed()
                && derivation
                        .board()
                        .filter(board -> derivation.view().detail().isOutline(board.hierarchy()))
                        .isPresent();
        return new Document(
                derivation.analysis().source(),
                derivation.analysis().options(),
                derivation.focus(),
                pieces,
                outline ? derivation.view().withDetail(PictureDetail.OUTLINE) : derivation.view(),
                export);
    }

    /** Keeps the moves, for when the text is mended. */
    public Document withSource(String newSource) {
        return new Document(newSource, options, focus, pieces, view, export, others);
    }

    /**
     * Replays the work on an analysis of the source, keeping as much as its rules allow.
     *
     * @throws LimitException where even the default slice would be too large
     */
    public Restored restore(Analysis analysis) {
        return Restored.of(this, analysis);
    }
}
