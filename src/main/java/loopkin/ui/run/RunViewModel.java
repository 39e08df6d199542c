package loopkin.ui.run;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;
import loopkin.analysis.body.BodyStatement;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.derivation.check.Variant;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;
import loopkin.run.Cell;
import loopkin.run.Trace;
import loopkin.run.compare.Check;
import loopkin.ui.session.Session;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;

/** The two runs that the Run view shows, and how far they have been stepped. It outlives the views. */
public final class RunViewModel {
    /** The two runs under one outcome of the conditions. */
    record Sides(TraceSide serial, TraceSide parallel) {
        TraceSide get(boolean ofParallel) {
            return ofParallel ? parallel : serial;
        }
    }

    /**
     * @param check on numbers, of the same program
     * @param sides by outcome
     */
    record Shown(Derivation derivation, RunTable table, Check check, List<Supplier<Sides>> sides) {
        static Shown of(Derivation derivation, RunTable table, Check check) {
            List<Supplier<Sides>> sides = Lists.map(
                    table.run().pairs(),
                    pair -> new Lazy<>(
                            () -> new Sides(TraceSide.serial(table, pair), TraceSide.parallel(table, pair))));
            Shown shown = new Shown(derivation, table, check, sides);
            // This one is shown at once, so it is not left to the window's thread.
            Sides unused = sides.get(shown.firstOutcome()).get();
            return shown;
        }

        /** One under which the runs differ, if there is any. */
        int firstOutcome() {
            List<SideBySide.Pair> pairs = table.run().pairs();
            return IntStream.range(0, pairs.size())
                    .filter(at -> !pairs.get(at).agrees())
                    .findFirst()
                    .orElse(0);
        }

        /** Symbols can also fail to show that two right results are equal, which would look like a fault. */
        boolean needsNumbers() {
            return table.hasLongTerms()
                    || (check.passed() && !table.run().pairs().stream().allMatch(SideBySide.Pair::agrees));
        }
    }

    /**
     * Both sides take their steps together, so the parallel one ends first.
     *
     * @param parallelLeads whose step lights the other panes
     */
    record Position(int steps, boolean parallelLeads) {
        /** All is shown, and no step is the current one. */
        static final Position WHOLE = new Position(Integer.MAX_VALUE, false);
    }

    private static final int PACE_MS = 900;

    final BooleanProperty onSymbols = new SimpleBooleanProperty(true);
    final BooleanProperty bookNumbering = new SimpleBooleanProperty();
    final ObjectProperty<Variant> variant = new SimpleObjectProperty<>(Variant.DERIVED);
    final IntegerProperty outcome = new SimpleIntegerProperty();
    final ObjectProperty<Position> position = new SimpleObjectProperty<>(Position.WHOLE);
    final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    /** Whether the view plays two threads, in place of the array program. */
    final BooleanProperty onThreads = new SimpleBooleanProperty();

    final BooleanProperty playing = new SimpleBooleanProperty();
    final ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());

    private final Session session;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final Map<Cell, Double> edits = new LinkedHashMap<>();
    private Optional<Hierarchy> hierarchy = Optional.empty();
    private boolean valuesChosen;
    private Subscription computing = Subscription.EMPTY;
    private Subscription ticking = Subscription.EMPTY;

    public RunViewModel(Session session) {
        this.session = session;
        session.derivation().subscribe(derivation -> {
            Optional<Hierarchy> now = derivation.flatMap(Derivation::board).map(Board::hierarchy);
            if (!now.equals(hierarchy) || now.isEmpty()) {
                hierarchy = now;
                edits.clear();
                variant.set(Variant.DERIVED);
                onSymbols.set(onSymbols.get() || !valuesChosen);
            }
            refresh();
        });
        Stream.of(onSymbols, bookNumbering, variant, open)
                .forEach(setting -> setting.addListener((value, old, now) -> refresh()));
        playing.subscribe(this::tick);
    }

    /** Whether the view is in sight. Nothing is run while it is not. */
    public BooleanProperty open() {
        return open;
    }

    /** Until the user chooses, a run is on symbols unless its terms grow too long to read, or to compare. */
    void chooseValues(boolean symbols) {
        valuesChosen = true;
        onSymbols.set(symbols);
    }

    public void runThreads() {
        onThreads.set(true);
        open.set(true);
    }

    public void leaveThreads() {
        onThreads.set(false);
    }

    /** Shows a program that is wrong on purpose, on the numbers that show it. */
    public void tryAnyway(Variant wrong) {
        onThreads.set(false);
        edits.clear();
        variant.set(wrong);
        onSymbols.set(wrong.equals(Variant.DERIVED));
        open.set(true);
    }

    /** The programs worth trying: the derived one, that without its copies, and orders that are refused. */
    List<Variant> variants() {
        Set<Variant> all = new LinkedHashSet<>(List.of(Variant.DERIVED));
        session.board().filter(board -> board.piece().obstacle().isEmpty()).ifPresent(board -> {
            if (!board.outlook().triples().isEmpty()) {
                all.add(Variant.WITHOUT_TEMPORARIES);
            }
            Order asWritten = new Order(board.piece().body().statements().stream()
                    .map(s -> new Unit(List.of(s.number()), false))
                    .toList());
            Stream.concat(Stream.of(asWritten), board.outlook().family().orders(4).stream())
                    .filter(order -> !board.piece().precedence().allows(order))
                    .forEach(order -> all.add(Variant.of(order)));
        });
        all.add(variant.get());
        return List.copyOf(all);
    }

    /** Runs an order that the user has typed, or says why it cannot even be written. */
    Optional<String> tryOrder(String text, Words words) {
        Optional<Order> order = Order.parse(text);
        if (order.isEmpty() || session.board().isEmpty()) {
            return Optional.of(words.say("cli.no-order", text));
        }
        Piece piece = session.board().get().piece();
        Order meant = StatementNames.in(piece).numbered(order.get()).orElse(order.get());
        Optional<OrderCheck> objection = Variant.objection(piece, meant);
        if (objection.isEmpty()) {
            tryAnyway(Variant.of(meant));
        }
        return objection.map(check -> new MethodWords(words).of(piece, check));
    }

    /** As the other panes write it. */
    String written(Order order) {
        return session.board()
                .map(board -> StatementNames.in(board.piece()).of(order))
                .orElseGet(order::toString);
    }

    /** Returns false where the text is no number. */
    boolean edit(Cell cell, String text) {
        try {
            edits.put(cell, new BigDecimal(text.strip().replace('−', '-')).doubleValue());
        } catch (NumberFormatException notANumber) {
            return false;
        }
        refresh();
        return true;
    }

    private void refresh() {
        computing.unsubscribe();
        playing.set(false);
        Optional<Derivation> derivation = session.derivation().getValue();
        if (!open.get() || derivation.isEmpty()) {
            shown.set(Optional.empty());
            session.attention().pointed().set(Set.of());
            return;
        }
        Variant chosen = variant.get();
        boolean symbols = onSymbols.get();
        Map<Cell, Double> edited = Map.copyOf(edits);
        RunTable.Numbering numbering =
                bookNumbering.get() ? RunTable.Numbering.WITHOUT_MASKS : RunTable.Numbering.WITH_MASKS;
        computing = session.chores()
                .need(
                        words -> words.say("chore.running"),
                        () -> {
                            Check check = chosen.check(derivation.get());
                            SideBySide run = SideBySide.of(check)
                                    .filter(found -> !symbols)
                                    .orElseGet(() -> SideBySide.of(derivation.get(), chosen, symbols));
                            return Shown.of(
                                    derivation.get(),
                                    new RunTable(
                                            symbols ? run : run.with(edited),
                                            derivation.get().analysis(),
                                            numbering),
                                    check);
                        },
                        this::show);
    }

    private void show(Shown next) {
        if (!valuesChosen && onSymbols.get() && next.needsNumbers()) {
            onSymbols.set(false);
            return;
        }
        position.set(Position.WHOLE);
        outcome.set(0);
        shown.set(Optional.of(next));
        outcome.set(next.firstOutcome());
    }

    Optional<SideBySide.Pair> pair() {
        return shown.get().map(now -> now.table.run().pairs().get(outcome.get()));
    }

    Optional<Sides> sides() {
        return shown.get().map(now -> now.sides.get(outcome.get()).get());
    }

    List<RunTable.Row> rows(boolean parallel) {
        return sides().map(both -> both.get(parallel).rows()).orElse(List.of());
    }

    int length() {
        return Math.max(rows(false).size(), rows(true).size());
    }

    /** With all shown, stepping on starts from the beginning. */
    public void step(int by) {
        Position now = position.get();
        jump(now.equals(Position.WHOLE) ? (by > 0 ? 1 : length()) : now.steps + by, now.parallelLeads);
    }

    public boolean isStepping() {
        return !position.get().equals(Position.WHOLE) && position.get().steps > 1;
    }

    void jump(int steps, boolean parallelLeads) {
        position.set(steps > length() ? Position.WHOLE : new Position(Math.max(0, steps), parallelLeads));
        session.attention()
                .pointed()
                .set(current()
                        .map(row -> Set.of(
                                Tag.statement(row.event().statement().origin().id())))
                        .orElse(Set.of()));
    }

    private void tick() {
        ticking.unsubscribe();
        if (playing.get()) {
            step(1);
            playing.set(!position.get().equals(Position.WHOLE));
            ticking = playing.get()
                    ? session.scheduler().after((int) (PACE_MS / speed.get()), this::tick)
                    : Subscription.EMPTY;
        }
    }

    /** The step of the side that leads, or of the other once that has ended. */
    Optional<RunTable.Row> current() {
        Position now = position.get();
        return Stream.of(rows(now.parallelLeads), rows(!now.parallelLeads))
                .filter(rows -> now.steps > 0 && now.steps <= rows.size())
                .map(rows -> rows.get(now.steps - 1))
                .findFirst();
    }

    /** The nodes of the hierarchy that the current step computes. */
    Set<Tag> currentNodes() {
        Optional<Board> board = shown.get().flatMap(now -> now.derivation.board());
        Optional<Trace.Event> event = current().map(RunTable.Row::event);
        if (board.isEmpty() || event.isEmpty()) {
            return Set.of();
        }
        Origin origin = event.get().statement().origin();
        boolean copy = origin.role() == Origin.Role.COPY || origin.role() == Origin.Role.COPY_AHEAD;
        return board.get().hierarchy().slice().instances().stream()
                .filter(node -> !copy && computes(event.get(), board.get(), node))
                .map(node -> Tag.node(node.id()))
                .collect(Collectors.toSet());
    }

    private static boolean computes(Trace.Event event, Board board, Instance node) {
        BodyStatement statement = board.piece().body().statement(node.statement());
        // The picture of an inner level holds the outer indices at their sample values.
        Map<String, Long> indices = new HashMap<>(board.hierarchy().slice().values());
        IntStream.range(0, node.iteration().size())
                .forEach(level -> indices.put(
                        statement.ranges().get(level).index(), node.iteration().get(level)));
        return statement.origin().id() == event.statement().origin().id()
                && event.iterations().stream()
                        .anyMatch(iteration -> !iteration.isEmpty()
                                && iteration.entrySet().stream()
                                        .allMatch(index -> indices.getOrDefault(index.getKey(), index.getValue())
                                                .equals(index.getValue())));
    }
}
