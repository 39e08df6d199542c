package loopkin.ui.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.derivation.Board;
import loopkin.derivation.Carryover;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.ViewSettings;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.SourceLoop;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.Slice;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.order.Order;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** The work in one window, with its history. Every pane reads it here and changes it here. */
public final class Session {
    /** How long a result waits after a keystroke, so that no half-typed line is complained of. */
    public static final int TYPING_PAUSE_MS = 160;
    /** Keystrokes closer than this are undone together. */
    private static final int BURST_MS = 900;

    private static final int MOVE_MS = 650;
    private static final int LONGEST_ROUTE_MS = 6000;

    /** A slice of up to this many computed nodes is built, and moved in, between two frames. */
    private static final int QUICK_SLICE = 300;

    private static final int QUICK_STATEMENTS = 40;
    private static final int QUICK_LINKS = 1_500;

    /** Of all expressions. */
    private static final int QUICK_PARTS = 800;

    /** Those that finding the dependences took. The panes ask the solver much the same. */
    private static final int QUICK_STEPS = 60_000;

    private final Scheduler scheduler;
    private final Chores chores;
    private final Attention attention = new Attention();
    private final ReadOnlyObjectWrapper<Work> work = new ReadOnlyObjectWrapper<>(Work.of(Document.of("")));
    private final ObjectProperty<ExportSettings> export = new SimpleObjectProperty<>(ExportSettings.DEFAULT);
    private final ObservableValue<Optional<Derivation>> derivation = work.map(Work::derivation);
    private final Deque<Work> past = new ArrayDeque<>();
    private final Deque<Work> future = new ArrayDeque<>();
    private Subscription running = Subscription.EMPTY;
    private Subscription burst = Subscription.EMPTY;
    private boolean typing;

    /** What waits for the picture of a new analysis; null unless one is being shown. */
    private @Nullable List<Runnable> heldBack;

    public Session(Scheduler scheduler) {
        this.scheduler = scheduler;
        chores = new Chores(scheduler);
    }

    public Chores chores() {
        return chores;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Attention attention() {
        return attention;
    }

    public ObservableValue<Work> work() {
        return work.getReadOnlyProperty();
    }

    /** The last good derivation, which panes keep showing while the text is broken. */
    public ObservableValue<Optional<Derivation>> derivation() {
        return derivation;
    }

    /** The board that can be played on: none while the text is broken or not yet analysed. */
    public Optional<Board> board() {
        return work.get().current().flatMap(Derivation::board);
    }

    /**
     * Works out what a pane shows: at once where the program and its slice are small, so that nothing blinks, and
     * otherwise in the background.
     */
    public <T> Subscription prepare(Function<Words, String> name, Supplier<T> job, Consumer<T> done) {
        if (work.get().derivation().filter(Session::isLarge).isPresent()) {
            return chores.need(name, job, done);
        }
        done.accept(job.get());
        return Subscription.EMPTY;
    }

    /** Runs a task at once, unless a new analysis is being shown: then its picture is drawn first. */
    public void afterPicture(Runnable task) {
        if (heldBack == null) {
            task.run();
        } else {
            heldBack.add(task);
        }
    }

    /** Whether it is too much to be drawn and worded between two frames. */
    private static boolean isLarge(Derivation known) {
        List<Stmt> statements = Stmts.all(known.analysis().program().body());
        return statements.size() > QUICK_STATEMENTS
                || known.board()
                        .filter(board ->
                                isLarge(board) || board.hierarchy().links().size() > QUICK_LINKS)
                        .isPresent()
                || Exprs.size(Lists.flatMap(statements, Stmts::evaluated)) > QUICK_PARTS
                || known.analysis().pieces().stream()
                                .mapToLong(piece -> piece.dependences().steps())
                                .sum()
                        > QUICK_STEPS;
    }

    private static boolean isLarge(Board board) {
        return board.hierarchy().slice().instances().size() > QUICK_SLICE;
    }

    /** Starts afresh, with no history. */
    public void open(Document document) {
        past.clear();
        future.clear();
        typing = false;
        export.set(document.export());
        attention.compact().set(document.export().has(ExportSettings.Option.COMPACT));
        show(Work.of(document), 0);
    }

    /** The settings of the last export, which are saved with the work. */
    public ObjectProperty<ExportSettings> export() {
        return export;
    }

    public Document document() {
        return snapshot().document(export.get());
    }

    /** The work with the selection in it. Selecting is no step of its own, so it joins the work only when that is kept. */
    public Work snapshot() {
        return work.get().selecting(attention.selection().get());
    }

    public void type(String text) {
        if (text.equals(work.get().text())) {
            return;
        }
        if (!typing) {
            remember();
        }
        typing = true;
        burst.unsubscribe();
        burst = scheduler.after(BURST_MS, () -> typing = false);
        show(work.get().typed(text), TYPING_PAUSE_MS);
    }

    public void choose(Options options) {
        replace(work.get().text(), options);
    }

    /** Changes the text and the options, as one step of the history. */
    public void replace(String text, Options options) {
        if (!text.equals(work.get().text()) || !options.equals(work.get().options())) {
            remember();
            show(work.get().edited(text, options), 0);
        }
    }

    public void adjust(UnaryOperator<ViewSettings> how) {
        change(current -> current.with(how.apply(current.view())));
    }

    public void focusOn(int piece) {
        change(current -> current.focusOn(piece));
    }

    /** Turns to a loop of the text as it stands. The work on the loop that was in focus is kept. */
    public void focusOn(SourceLoop loop) {
        if (work.get().file().filter(file -> file.loops().contains(loop)).isPresent()
                && !work.get().loop().equals(Optional.of(loop))) {
            remember();
            show(work.get().wanting(loop), 0);
        }
    }

    public void slice(SliceSettings settings) {
        board().filter(old -> !old.settings().equals(settings)).ifPresent(old -> {
            halt();
            if (isQuick(old, settings)
                    && work.get().derivation().filter(Session::isLarge).isEmpty()) {
                resliced(old, settings).run();
            } else {
                running =
                        chores.start(words -> words.say("chore.slicing"), () -> resliced(old, settings), Runnable::run);
            }
        });
    }

    /** The sample values of a nest decide how long its inner loops are. */
    private static boolean isQuick(Board old, SliceSettings settings) {
        Slice slice = old.hierarchy().slice();
        long nodes = (long) slice.instances().size()
                * settings.iterations().orElse(slice.iterations())
                / Math.max(1, slice.iterations());
        boolean nest = slice.instances().stream()
                .anyMatch(instance -> instance.iteration().size() > 1);
        return !slice.instances().isEmpty()
                && nodes <= QUICK_SLICE
                && (!nest || settings.values().equals(old.settings().values()));
    }

    /** Builds the new board on any thread, and returns what is left for the window's. */
    private Runnable resliced(Board old, SliceSettings settings) {
        try {
            Board board = withOutlook(Carryover.replayed(old, Board.of(old.piece(), settings)));
            return () -> {
                Work before = work.get();
                put(board);
                tellOfLostMoves(before);
            };
        } catch (LimitException refusal) {
            return () -> attention.tell(words -> words.of(refusal));
        }
    }

    /** Replaces the board in focus, as one step of the history. */
    public void put(Board board) {
        change(current -> current.with(board));
    }

    public void solve() {
        board().ifPresent(board -> arrangeAs(board.outlook().order()));
    }

    /**
     * Plays the moves to an order one by one, or on a large board all at once. They are undone together, and any other
     * change stops them.
     */
    public void arrangeAs(Order order) {
        Optional<Board> large = board().filter(Session::isLarge);
        if (large.isPresent()) {
            halt();
            running = chores.start(
                    words -> words.say("chore.arranging"),
                    () -> withOutlook(large.get().arrangedAs(order)),
                    this::put);
            return;
        }
        List<Move> route = board().map(board -> board.route(order)).orElse(List.of());
        if (!route.isEmpty()) {
            remember();
            play(route, Math.min(MOVE_MS, LONGEST_ROUTE_MS / route.size()));
        }
    }

    /** Stops a route that is being played, or a board that is being worked out. */
    public void halt() {
        if (work.get().analysed()) {
            running.unsubscribe();
        }
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    /** Works out now what the panes would otherwise ask for on the window's thread. */
    private static Board withOutlook(Board board) {
        board.outlook();
        return board;
    }

    private void play(List<Move> route, int pause) {
        Board next = board().flatMap(board -> board.play(route.get(0))).orElseThrow();
        show(work.get().with(work.get().current().orElseThrow().with(next)), 0);
        if (route.size() > 1) {
            running = scheduler.after(pause, () -> play(route.subList(1, route.size()), pause));
        }
    }

    private void change(UnaryOperator<Derivation> how) {
        try {
            Optional<Derivation> changed = work.get().current().map(how);
            if (!changed.equals(work.get().current())) {
                remember();
                show(work.get().with(changed.orElseThrow()), 0);
            }
        } catch (LimitException refusal) {
            attention.tell(words -> words.of(refusal));
        }
    }

    private void travel(Deque<Work> from, Deque<Work> to) {
        if (!from.isEmpty()) {
            typing = false;
            to.push(snapshot());
            Work next = from.pop();
            show(next, 0);
            select(next);
        }
    }

    private void select(Work restored) {
        restored.derivation()
                .ifPresent(known -> attention.selection().set(known.view().selection()));
    }

    private void remember() {
        typing = false;
        past.push(snapshot());
        future.clear();
    }

    private void show(Work next, int pause) {
        running.unsubscribe();
        if (!typing) {
            attention.hush();
        }
        if (!next.hierarchy().equals(work.get().hierarchy())) {
            attention.forget();
        }
        work.set(next);
        if (!next.analysed()) {
            running = chores.needFirst(words -> words.say("chore.analysing"), pause, next::analyse, done -> {
                showAnalysed(done.work());
                select(done.work());
                if (!done.losses().isEmpty()) {
                    attention.tell(words ->
                            done.losses().stream().map(loss -> loss.say(words)).collect(Collectors.joining(" ")));
                }
                tellOfLostMoves(next);
            });
        }
    }

    private void showAnalysed(Work analysed) {
        List<Runnable> later = new ArrayList<>();
        heldBack = later;
        try {
            show(analysed, 0);
        } finally {
            heldBack = null;
        }
        if (!later.isEmpty()) {
            chores.needAfterFrame(() -> later.forEach(Runnable::run));
        }
    }

    private void tellOfLostMoves(Work before) {
        int lost = before.moves() - work.get().moves();
        if (lost > 0) {
            attention.tell(words -> words.say("ui.moves.lost", lost));
        }
    }
}
