package loopkin.derivation;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.method.hierarchy.SliceFitter;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.order.Order;
import loopkin.method.order.Triple;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.method.rewrite.Temporary;
import loopkin.transform.parallel.DeadScalars;
import loopkin.transform.parallel.DoallLevels;

/**
 * An analysis and the user's work on it. It is immutable, so undo is a list of these.
 *
 * @param focus the place of the piece in focus among {@link Analysis#pieces}
 * @param boards by piece, those that have been in focus; the others follow the solver
 */
public record Derivation(Analysis analysis, int focus, Map<Integer, Board> boards, ViewSettings view) {
    private static final int MOST_WORKED_PIECES = 40;

    public Derivation {
        boards = Collections.unmodifiableMap(new TreeMap<>(boards));
    }

    public Derivation(Analysis analysis, int focus, Map<Integer, Board> boards) {
        this(analysis, focus, boards, ViewSettings.DEFAULT);
    }

    /** With the first piece in focus. Throws LimitException where the slice would be too large. */
    public static Derivation of(Analysis analysis, SliceSettings settings) {
        Derivation empty = new Derivation(analysis, 0, Map.of());
        return analysis.pieces().isEmpty() ? empty : empty.focusOn(0, settings);
    }

    /** The work on the piece in focus; empty for a file with no loop. */
    public Optional<Board> board() {
        return Optional.ofNullable(boards.get(focus));
    }

    /** The settings apply where that piece has no board yet. */
    public Derivation focusOn(int piece, SliceSettings settings) {
        Derivation moved = new Derivation(analysis, piece, boards, piece == focus ? view : view.withoutNodes());
        Piece focused = analysis.pieces().get(piece);
        return boards.containsKey(piece)
                ? moved
                : moved.with(Board.of(focused, SliceFitter.bounded(focused, settings)));
    }

    /** A piece that has no board yet gets the slice that fits a window. */
    public Derivation focusOn(int piece) {
        return focusOn(
                piece,
                boards.containsKey(piece)
                        ? SliceSettings.DEFAULT
                        : SliceFitter.fit(analysis.pieces().get(piece), SliceSettings.DEFAULT));
    }

    /** The places of the pieces that a written solution goes through: all, or of very many those of the loop in focus. */
    public List<Integer> workedPieces() {
        List<Piece> all = analysis.pieces();
        List<Piece> worked = all.size() <= MOST_WORKED_PIECES
                ? all
                : analysis.loops().get(analysis.loopOf(all.get(focus))).all(Piece.class);
        return worked.stream().map(all::indexOf).toList();
    }

    /** Replaces the board in focus. */
    public Derivation with(Board board) {
        Map<Integer, Board> changed = new TreeMap<>(boards);
        changed.put(focus, board);
        boolean sameSlice =
                board().filter(old -> old.hierarchy().equals(board.hierarchy())).isPresent();
        return new Derivation(analysis, focus, changed, sameSlice ? view : view.withoutNodes());
    }

    public Derivation with(ViewSettings changed) {
        return new Derivation(analysis, focus, boards, changed);
    }

    public Order order(Piece piece) {
        Board board = boards.get(analysis.pieces().indexOf(piece));
        return board == null ? piece.solution().order() : board.outlook().order();
    }

    /** The whole file's target program, in the orders that the arrangements lead to. */
    public Program program(Stage stage) {
        return program(stage, Rewriter.Copies.READ);
    }

    public Program program(Stage stage, Rewriter.Copies copies) {
        return finished(Rewriter.write(analysis.plan(), this::order, stage, copies), stage);
    }

    /** The target program without the techniques that only add work on one processor. */
    Program programInOrder(Stage stage) {
        return finished(Rewriter.writeInOrder(analysis.plan(), this::order, stage), stage);
    }

    private Program finished(List<Stmt> body, Stage stage) {
        Program serial = analysis.program();
        return stage == Stage.OPTIMIZED
                ? DoallLevels.mark(serial.withBody(DeadScalars.removed(body)), analysis.assumed())
                : serial.withBody(body);
    }

    /** The copies that some triples of a piece call for. */
    public List<Temporary> temporaries(Piece piece, Collection<Triple> triples) {
        return Temporary.of(piece.body(), triples, Rewriter.namesIn(analysis.plan()));
    }
}
