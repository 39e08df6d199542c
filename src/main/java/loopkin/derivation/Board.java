package loopkin.derivation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.MovePlanner;
import loopkin.method.hierarchy.Outlook;
import loopkin.method.hierarchy.Rules;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Order;
import loopkin.method.plan.Piece;
import org.jspecify.annotations.Nullable;

/** The work on one piece: a slice of its hierarchy, and the moves made on it so far. */
public final class Board {
    /** A move that was made, from where, and what the rules said of it. */
    public record Played(Arrangement from, Move move, Verdict verdict) {}

    private final SliceSettings settings;
    private final Rules rules;
    private final Arrangement initial;
    private final List<Played> moves;
    private @Nullable Outlook outlook;

    /** Throws LimitException where the slice would be too large. */
    public static Board of(Piece piece, SliceSettings settings) {
        Hierarchy hierarchy = Hierarchy.of(piece, settings);
        return new Board(settings, new Rules(hierarchy), hierarchy.initial(), List.of());
    }

    private Board(SliceSettings settings, Rules rules, Arrangement initial, List<Played> moves) {
        this.settings = settings;
        this.rules = rules;
        this.initial = initial;
        this.moves = moves;
    }

    public Piece piece() {
        return hierarchy().piece();
    }

    public SliceSettings settings() {
        return settings;
    }

    public Rules rules() {
        return rules;
    }

    public Hierarchy hierarchy() {
        return rules.hierarchy();
    }

    public List<Played> moves() {
        return moves;
    }

    public Arrangement arrangement() {
        return moves.isEmpty() ? initial : moves.get(moves.size() - 1).verdict.result();
    }

    public synchronized Outlook outlook() {
        if (outlook == null) {
            outlook = Outlook.of(rules, arrangement());
        }
        return outlook;
    }

    public Verdict judge(Move move) {
        return rules.judge(arrangement(), move);
    }

    /** Empty where the move is refused, or names a node that is not in this slice. */
    public Optional<Board> play(Move move) {
        if (move.nodes().isEmpty()
                || !hierarchy().has(move.anchor())
                || !move.nodes().stream().allMatch(hierarchy()::has)) {
            return Optional.empty();
        }
        Verdict verdict = judge(move);
        return verdict instanceof Verdict.Refused
                ? Optional.empty()
                : Optional.of(
                        withMoves(Stream.concat(moves.stream(), Stream.of(new Played(arrangement(), move, verdict)))
                                .toList()));
    }

    /** As it was after this many moves. */
    public Board after(int count) {
        return withMoves(moves.subList(0, count));
    }

    /** The moves from here to the standard form that reads as a legal order. Its masks may be late. */
    public List<Move> route(Order order) {
        return MovePlanner.to(rules, arrangement(), order).stream()
                .map(MovePlanner.Judged::move)
                .toList();
    }

    public Board arrangedAs(Order order) {
        List<Played> played = new ArrayList<>(moves);
        Arrangement from = arrangement();
        for (MovePlanner.Judged next : MovePlanner.to(rules, from, order)) {
            played.add(new Played(from, next.move(), next.verdict()));
            from = next.verdict().result();
        }
        return played.size() == moves.size() ? this : withMoves(List.copyOf(played));
    }

    /** Whether it stands at the standard form of the order that the program follows. */
    public boolean isSolved() {
        return outlook().form().equals(new Form.Standard(outlook().order()));
    }

    /** At the standard form that reads as the outlook's order. */
    public Board solved() {
        return arrangedAs(outlook().order());
    }

    private Board withMoves(List<Played> played) {
        return new Board(settings, rules, initial, played);
    }

    /** Plays the moves up to the first that the rules refuse. */
    public Board replay(List<Move> wanted) {
        Board board = this;
        for (Move move : wanted) {
            Optional<Board> next = board.play(move);
            if (next.isEmpty()) {
                break;
            }
            board = next.get();
        }
        return board;
    }
}
