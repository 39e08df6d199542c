package loopkin.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.ir.LimitException;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Order;
import loopkin.method.plan.Piece;
import loopkin.wording.Words;

/** A document's work, replayed. */
public record Restored(Derivation derivation, List<Loss> losses) {
    /** Something of a piece that could not be kept. Pieces count from 0. */
    public record Loss(Kind kind, int piece, int movesKept, int movesSaved) {
        public enum Kind {
            /** The program no longer has such a piece. */
            PIECE,
            /** Its slice is now too large, so it starts afresh. */
            SLICE,
            /** The moves stop before the first that is now refused. */
            MOVES,
            /** They all play, but to another arrangement. */
            ARRANGEMENT,
            /** Other moves now lead to the order of the saved standard form. */
            ROUTE
        }

        public String say(Words words) {
            return words.sayOf("document.lost", kind, piece + 1, movesKept, movesSaved);
        }
    }

    static Restored of(Document document, Analysis analysis) {
        List<Loss> losses = new ArrayList<>();
        Map<Integer, Board> boards = new HashMap<>();
        for (Document.Work work : document.pieces()) {
            int saved = work.moves().size();
            if (work.piece() >= analysis.pieces().size()) {
                losses.add(new Loss(Loss.Kind.PIECE, work.piece(), 0, saved));
                continue;
            }
            try {
                Board start = start(work, analysis.pieces().get(work.piece()));
                boards.put(work.piece(), replay(work, start, losses));
            } catch (LimitException tooLarge) {
                losses.add(new Loss(Loss.Kind.SLICE, work.piece(), 0, saved));
            }
        }
        int focus = document.focus() < analysis.pieces().size() ? document.focus() : 0;
        Derivation derivation = new Derivation(analysis, focus, boards);
        return new Restored(
                (analysis.pieces().isEmpty() ? derivation : derivation.focusOn(focus, SliceSettings.DEFAULT))
                        .with(document.view()),
                List.copyOf(losses));
    }

    private static Board start(Document.Work work, Piece piece) {
        Board board = Board.of(piece, work.chosen());
        if (Document.Work.shown(board).equals(work.shown())) {
            return board;
        }
        Map<String, Long> values = new HashMap<>(work.shown().values());
        values.putAll(work.chosen().values());
        SliceSettings chosen = work.chosen();
        return Board.of(piece, new SliceSettings(work.shown().iterations(), values, chosen.inner(), chosen.fitted()));
    }

    private static Board replay(Document.Work work, Board start, List<Loss> losses) {
        Board board = start.replay(work.moves());
        Arrangement saved = new Arrangement(work.arrangement());
        int kept = board.moves().size();
        if (kept == work.moves().size() && board.arrangement().equals(saved)) {
            return board;
        }
        Optional<Order> order = standardOrder(start, saved);
        Loss.Kind stopped = kept < work.moves().size() ? Loss.Kind.MOVES : Loss.Kind.ARRANGEMENT;
        Loss.Kind kind = order.isPresent() ? Loss.Kind.ROUTE : stopped;
        losses.add(new Loss(kind, work.piece(), kept, work.moves().size()));
        return order.map(board::arrangedAs).orElse(board);
    }

    private static Optional<Order> standardOrder(Board start, Arrangement saved) {
        List<Instance> nodes = saved.bySeniority();
        List<Instance> slice = start.hierarchy().slice().instances();
        boolean legal = nodes.size() == slice.size()
                && new HashSet<>(nodes).containsAll(slice)
                && !(start.rules().judge(start.arrangement(), saved) instanceof Verdict.Refused);
        return legal && Form.of(start.rules(), saved) instanceof Form.Standard standard
                ? Optional.of(standard.order())
                : Optional.empty();
    }
}
