package loopkin.figure.view;

import java.util.List;
import java.util.Optional;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.hierarchy.HierarchyLayout;
import loopkin.figure.marks.Room;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.hierarchy.SliceFitter;
import loopkin.wording.Words;

/** Chooses the detail and the slice of a hierarchy whose size of type is fixed, as far as the user has left them open. */
public final class HierarchyFit {
    /** The full picture gives way to the outline before it gives up the third iteration, which shows the rhythm. */
    private static final int LEAST_FULL_ITERATIONS = 3;

    private HierarchyFit() {}

    /** With the slice that fits, at the start and in standard form alike. Moves name their nodes, so they fix the slice. */
    public static Derivation withSlice(Derivation derivation, ExportSettings settings, Words words) {
        Board board = derivation.board().orElse(null);
        if (board == null
                || !settings.type().isFixed()
                || !board.moves().isEmpty()
                || !settings.view().equals(Words.slug(FigureView.HIERARCHY))
                || settings.has(ExportSettings.Option.SELECTION)) {
            return derivation;
        }
        PictureDetail detail = derivation.view().detail();
        List<Board> all = SliceFitter.candidates(board.piece(), board.settings()).stream()
                .map(slice -> Board.of(board.piece(), slice))
                .toList();
        if (all.size() == 1) {
            return derivation.with(all.get(0));
        }
        List<Board> showing = all.stream()
                .filter(each -> each.hierarchy().hidden().size()
                        <= all.get(0).hierarchy().hidden().size())
                .toList();
        boolean outline = detail != PictureDetail.FULL;
        Optional<Board> chosen = showing.stream()
                .filter(each -> detail == PictureDetail.AUTO
                        && !detail.isOutline(all.get(0).hierarchy())
                        && each.hierarchy().slice().iterations()
                                >= Math.min(
                                        LEAST_FULL_ITERATIONS,
                                        all.get(0).hierarchy().slice().iterations())
                        && !isOutline(each, detail, settings, words))
                .findFirst();
        for (List<Board> boards : List.of(showing, all)) {
            for (boolean wrapped : List.of(false, true)) {
                chosen = chosen.or(() -> boards.stream()
                        .filter(each -> HierarchyLayout.mayFit(each.hierarchy(), Room.of(settings)))
                        .filter(each -> layout(each, outline, settings, words).fits(wrapped))
                        .findFirst());
            }
        }
        return derivation.with(chosen.orElse(showing.get(showing.size() - 1)));
    }

    static HierarchyLayout layout(Derivation derivation, ExportSettings settings, Words words) {
        Board board = derivation.board().orElseThrow();
        return layout(board, isOutline(board, derivation.view().detail(), settings, words), settings, words);
    }

    private static boolean isOutline(Board board, PictureDetail detail, ExportSettings settings, Words words) {
        return detail.isOutline(board.hierarchy())
                || (detail == PictureDetail.AUTO
                        && !layout(board, false, settings, words).fits(false));
    }

    private static HierarchyLayout layout(Board board, boolean outline, ExportSettings settings, Words words) {
        return new HierarchyLayout(board.rules(), outline, settings, Room.of(settings), words);
    }
}
