package loopkin.ui.guide;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.backend.emit.Backend;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Instance;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.teaching.guide.Guide;
import loopkin.teaching.guide.Hint;
import loopkin.teaching.guide.Stop;
import loopkin.ui.session.Session;

/** The way through a derivation, stop by stop and, at the hierarchy, move by move. It outlives the views. */
public final class GuideViewModel {
    private final Session session;
    private final ObjectProperty<Optional<Stop>> stop = new SimpleObjectProperty<>(Optional.empty());

    /** By piece, the board from which the user has stepped back, so that stepping on repeats their own moves. */
    private final Map<Integer, Board> recorded = new HashMap<>();

    /** Many views ask for it, and it walks all the loops. */
    private Optional<Guide> latest = Optional.empty();

    private Subscription working = Subscription.EMPTY;

    public GuideViewModel(Session session) {
        this.session = session;
        session.work().subscribe(work -> {
            if (work.opened().isPresent()) {
                recorded.clear();
                close();
            }
            work.current().filter(unused -> stop.get().isPresent()).ifPresent(this::follow);
        });
    }

    private void follow(Derivation derivation) {
        Guide guide = new Guide(derivation);
        if (!guide.phases().contains(stop.get().orElseThrow().phase())) {
            close();
            return;
        }
        Stop near = guide.nearest(stop.get().orElseThrow());
        show(
                near.piece().orElse(derivation.focus()) == derivation.focus()
                        ? near
                        : guide.first(near.phase()).orElse(near));
    }

    /** Empty while the guide is closed. */
    public ObservableValue<Optional<Stop>> stop() {
        return stop;
    }

    public Optional<Guide> guide() {
        latest = session.work()
                .getValue()
                .current()
                .map(now ->
                        latest.filter(guide -> guide.derivation().equals(now)).orElseGet(() -> new Guide(now)));
        return latest;
    }

    /** Empty also while the stop is not among those of the text as it stands. */
    public Optional<Guide> guideAtStop() {
        return stop.get().flatMap(now -> guide().filter(guide -> guide.stops().contains(now)));
    }

    public void close() {
        if (stop.get().isPresent()) {
            stop.set(Optional.empty());
            session.attention().handStep().set(OptionalInt.empty());
            session.attention().stage().set(Stage.OPTIMIZED);
            session.attention().copies().set(Rewriter.Copies.READ);
        }
    }

    public void goTo(Stop.Phase phase) {
        guide().flatMap(guide -> guide.first(phase)).ifPresent(this::goTo);
    }

    /** An open guide goes to the run when the user does. */
    public void followTab(boolean running) {
        if (running && stop.get().isPresent()) {
            goTo(Stop.Phase.RUN);
        }
    }

    private void goTo(Stop next) {
        session.halt();
        next.piece().ifPresent(session::focusOn);

        show(next);
    }

    private void show(Stop next) {
        if (!stop.get().equals(Optional.of(next))) {
            session.attention().backend().set(Backend.PAPER);
            session.attention().stage().set(next.stage());
            session.attention().copies().set(next.copies());
            session.attention().handStep().set(next.handStep());
            stop.set(Optional.of(next));
        }
    }

    private boolean isAtPicture() {
        return stop.get().filter(now -> now.kind() == Stop.Kind.RECOGNIZE).isPresent();
    }

    /** The next recorded move or, with none, the solver's; once the picture is in standard form, the next stop. */
    public void forward() {
        Optional<Board> board = session.board().filter(unused -> isAtPicture());
        Optional<Board> replayed = board.flatMap(
                now -> ahead(now).map(furthest -> furthest.after(now.moves().size() + 1)));
        if (replayed.isPresent()) {
            session.put(replayed.get());
        } else if (board.filter(now -> !(now.outlook().form() instanceof Form.Standard))
                .isPresent()) {
            workOut(GuideViewModel::afterNextMove, next -> next.ifPresentOrElse(session::put, this::toNextStop));
        } else {
            toNextStop();
        }
    }

    private void toNextStop() {
        neighbour(1).ifPresent(this::goTo);
    }

    /** Before the first stop the guide is closed. */
    public void back() {
        Optional<Board> board =
                session.board().filter(now -> isAtPicture() && !now.moves().isEmpty());
        board.ifPresentOrElse(
                now -> rewind(now, now.moves().size() - 1),
                () -> neighbour(-1).ifPresentOrElse(this::goTo, this::close));
    }

    public boolean canGoForward() {
        return neighbour(1).isPresent();
    }

    private Optional<Stop> neighbour(int step) {
        List<Stop> stops = guide().map(Guide::stops).orElse(List.of());
        int at = stop.get().map(stops::indexOf).orElse(-1) + step;
        return at >= 0 && at < stops.size() ? Optional.of(stops.get(at)) : Optional.empty();
    }

    private int focus() {
        return session.derivation().getValue().map(Derivation::focus).orElse(0);
    }

    private void rewind(Board now, int moves) {
        recorded.put(focus(), ahead(now).orElse(now));
        session.put(now.after(moves));
    }

    /** The recorded board, if this one is on the way to it. */
    private Optional<Board> ahead(Board now) {
        int made = now.moves().size();
        return Optional.ofNullable(recorded.get(focus()))
                .filter(furthest -> furthest.rules().equals(now.rules())
                        && furthest.moves().size() > made
                        && furthest.moves().subList(0, made).equals(now.moves()));
    }

    /** Takes every piece back to its start, and keeps its moves for {@link #forward}. */
    public void startOver() {
        close();
        eachBoard(board -> !board.moves().isEmpty(), board -> rewind(board, 0));
    }

    /** Brings back the recorded moves that have not been repeated. */
    public void finish() {
        close();
        eachBoard(board -> true, board -> ahead(board).ifPresent(session::put));
    }

    private void eachBoard(Predicate<Board> wanted, Consumer<Board> action) {
        session.work().getValue().current().ifPresent(derivation -> {
            derivation.boards().forEach((piece, board) -> {
                if (wanted.test(board)) {
                    session.focusOn(piece);
                    action.accept(board);
                }
            });
            derivation.board().ifPresent(board -> session.focusOn(derivation.focus()));
        });
    }

    /** Selects the nodes to move, so that one drag takes them all. */
    public void hint() {
        session.halt();
        session.board()
                .ifPresent(board -> workOut(Guide::nextMove, next -> {
                    Stream<Instance> nodes = next.stream().flatMap(move -> move.nodes().stream());
                    session.attention().selection().set(nodes.map(Instance::id).collect(Collectors.toSet()));
                    session.attention()
                            .tell(words -> Hint.of(board, next, words).text());
                }));
    }

    public void nextMove() {
        session.attention().selection().set(Set.of());
        workOut(GuideViewModel::afterNextMove, next -> next.ifPresent(session::put));
    }

    private static Optional<Board> afterNextMove(Board board) {
        return Guide.nextMove(board).flatMap(board::play);
    }

    /** A large board is worked on in the background, and the result is dropped if the board has changed meanwhile. */
    private <T> void workOut(Function<Board, T> job, Consumer<T> done) {
        working.unsubscribe();
        session.board()
                .ifPresent(board -> working =
                        session.prepare(words -> words.say("chore.arranging"), () -> job.apply(board), result -> {
                            if (session.board().equals(Optional.of(board))) {
                                done.accept(result);
                            }
                        }));
    }
}
