package loopkin.ui.hierarchy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.derivation.check.Variant;
import loopkin.document.ExportSettings;
import loopkin.figure.hierarchy.HierarchyLayout;
import loopkin.figure.hierarchy.HierarchyPicture;
import loopkin.figure.hierarchy.ThreadedHierarchy;
import loopkin.figure.hierarchy.Unfolding;
import loopkin.figure.marks.Room;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.hierarchy.Rules;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Precedence;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;
import loopkin.ui.hierarchy.DropZones.Zone;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Mode;
import loopkin.ui.session.Session;
import org.jspecify.annotations.Nullable;

/** The picture of the board in focus, and the picking up, aiming and dropping of its nodes. */
final class HierarchyViewModel {
    /** Nodes held over a zone, and what dropping them there would mean. */
    record Aim(Drag drag, Zone zone, MoveRemark remark) {}

    private record Drawn(HierarchyLayout layout, HierarchyPicture picture, List<Bond> stressed) {}

    private final Desk desk;
    private final Session session;
    private final ObjectProperty<Optional<HierarchyPicture>> picture = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Aim>> aim = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<MoveRemark>> remark = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Unfolding> unfolding = new SimpleObjectProperty<>(Unfolding.NONE);
    private Optional<Instance> pointed = Optional.empty();
    private PictureDetail detail = PictureDetail.FULL;
    private boolean outline;
    private Subscription drawing = Subscription.EMPTY;
    private @Nullable Board wanted;
    private @Nullable Board shown;
    private List<Bond> shownPairs = List.of();
    private @Nullable HierarchyLayout layout;

    HierarchyViewModel(Desk desk) {
        this.desk = desk;
        this.session = desk.session();
        desk.watch(session.work(), work -> follow(work.derivation()));
        desk.onClose(desk.attention().pair().subscribe((was, now) -> draw()));
        Stream.of(desk.attention().compact(), desk.byThread())
                .forEach(setting -> desk.onClose(setting.subscribe((was, now) -> {
                    layout = null;
                    draw();
                })));
        Stream.of(picture, aim, remark, desk.attention().selection())
                .forEach(cause -> desk.watch(cause, changed -> unfold()));
        desk.watch(desk.attention().attempted(), move -> move.ifPresent(this::attempt));
        desk.onClose(() -> drawing.unsubscribe());
    }

    private void attempt(Move move) {
        Verdict verdict = shown().orElseThrow().judge(move);
        remark.set(Optional.of(remark(
                session.derivation().getValue().orElseThrow(),
                verdict,
                move.nodes().get(0))));
        desk.attention().refused().set(Variant.after(shown().orElseThrow(), verdict));
        desk.attention().attempted().set(Optional.empty());
    }

    ObservableValue<Optional<HierarchyPicture>> picture() {
        return picture;
    }

    ObservableValue<Optional<Aim>> aim() {
        return aim;
    }

    /** On the last drop, if it was refused or cost a temporary. */
    ObservableValue<Optional<MoveRemark>> remark() {
        return remark;
    }

    /** In an outline: the family with the link that refused a drop, or else that of the node pointed at, or of the one selected. */
    ObservableValue<Unfolding> unfolding() {
        return unfolding;
    }

    void pointAt(Optional<Instance> node) {
        if (!node.equals(pointed)) {
            pointed = node;
            unfold();
        }
    }

    private void unfold() {
        Set<String> selection = desk.attention().selection().get();
        HierarchyLayout known = layout;
        unfolding.set(remark.get()
                .filter(said -> said.price() == Rules.Price.REFUSED)
                .map(MoveRemark::owner)
                .or(() -> pointed)
                .or(() -> selection.size() == 1
                        ? Instance.parse(selection.iterator().next())
                        : Optional.empty())
                .filter(node -> outline
                        && desk.mode() != Mode.LESSON
                        && aim.get().isEmpty()
                        && !isBehind()
                        && shown().filter(board -> board.hierarchy().has(node)).isPresent())
                .flatMap(node -> picture.get()
                        .flatMap(drawn -> Optional.ofNullable(known).map(own -> own.unfold(drawn, node))))
                .orElse(Unfolding.NONE));
    }

    boolean shows(PictureDetail detail) {
        return outline
                ? detail == PictureDetail.OUTLINE
                : detail == PictureDetail.FULL && !desk.attention().compact().get();
    }

    void choose(PictureDetail detail) {
        if (!shows(detail)) {
            session.adjust(view -> view.withDetail(detail));
            desk.attention().compact().set(false);
        }
    }

    /** The board in the picture, which may be that of an earlier text. */
    Optional<Board> shown() {
        return Optional.ofNullable(shown);
    }

    /** Picks up a node's whole statement or knot, or the selection that it is in, or else just the node. */
    void pickUp(Instance grabbed, boolean wholeStatement) {
        session.halt();
        session.board().filter(board -> board == shown).ifPresent(board -> {
            List<Instance> selected = board.hierarchy().slice().instances().stream()
                    .filter(node -> desk.attention().selection().get().contains(node.id()))
                    .toList();
            List<Instance> nodes =
                    wholeStatement ? statementOf(grabbed) : selected.contains(grabbed) ? selected : List.of(grabbed);
            Drag drag = new Drag(board, picture.get().orElseThrow(), nodes, grabbed, false);
            pointed = Optional.empty();
            dismiss();
            desk.attention().pointed().set(Set.of());
            aimAt(drag, drag.zones().at(drag.home()));
        });
    }

    /** @param toggling whether to add the nodes to the selection, or take them out if they are in it */
    void select(List<String> ids, boolean toggling) {
        Set<String> selection =
                new HashSet<>(toggling ? desk.attention().selection().get() : Set.of());
        if (!selection.addAll(ids)) {
            ids.forEach(selection::remove);
        }
        desk.attention().selection().set(selection);
    }

    /** A knot moves as one, unless only a mask ties it: its statements can then be gathered apart, and fail re-recognition. */
    List<Instance> statementOf(Instance node) {
        Board board = shown().orElseThrow();
        if (desk.hidesAnswers()) {
            return board.hierarchy().instances(new Unit(List.of(node.statement()), false));
        }
        Piece piece = board.piece();
        Unit unit = piece.precedence().unit(node.statement());
        boolean settled =
                !unit.isKnot() || piece.obstacle().isPresent() || board.rules().isGathered(board.arrangement(), unit);
        return board.hierarchy()
                .gathered(
                        settled
                                ? unit
                                : Precedence.ofClosedBody(piece.body(), piece.dependences())
                                        .unit(node.statement()));
    }

    void aimAt(Function<Aim, Zone> choice) {
        aim.get().ifPresent(now -> {
            Zone zone = choice.apply(now);
            if (!zone.equals(now.zone)) {
                aimAt(now.drag, zone);
            }
        });
    }

    void pullDescendants(boolean wanted) {
        aim.get().filter(now -> now.drag.pullsDescendants() != wanted).ifPresent(now -> {
            Drag drag = now.drag.withDescendants(wanted);
            aimAt(drag, drag.zones().lanes().get(now.zone.lane()).get(now.zone.gap()));
        });
    }

    void drop() {
        aim.get().ifPresent(now -> {
            Board board = shown().orElseThrow();
            Optional<Board> played = now.zone.move().flatMap(board::play);
            played.filter(next -> !next.arrangement().equals(board.arrangement()))
                    .ifPresent(session::put);
            cancel();
            if (played.isEmpty()) {
                remark.set(Optional.of(now.remark));
                desk.attention()
                        .refused()
                        .set(now.zone.move().map(board::judge).flatMap(verdict -> Variant.after(board, verdict)));
            }
        });
    }

    void cancel() {
        aim.set(Optional.empty());
    }

    void dismiss() {
        desk.attention().refused().set(Optional.empty());
        remark.set(Optional.empty());
    }

    private void aimAt(Drag drag, Zone zone) {
        Derivation derivation = session.derivation().getValue().orElseThrow();
        Board board = shown().orElseThrow();
        aim.set(Optional.of(new Aim(
                drag,
                zone,
                zone.move()
                        .map(move -> remark(derivation, board.judge(move), drag.grabbed()))
                        .orElseGet(() -> MoveRemark.amongInitialValues(
                                board, drag.grabbed(), desk.mode() == Mode.LESSON, desk.words())))));
    }

    private MoveRemark remark(Derivation derivation, Verdict verdict, Instance moved) {
        if (desk.mode() == Mode.LESSON) {
            return MoveRemark.plain(derivation, verdict, moved, desk.words());
        }
        return desk.hidesAnswers()
                ? MoveRemark.reticent(derivation, verdict, moved, desk.words())
                : MoveRemark.of(derivation, verdict, moved, desk.words());
    }

    private void follow(Optional<Derivation> derivation) {
        Board before = wanted;
        Board board = derivation.flatMap(Derivation::board).orElse(null);
        wanted = board;
        PictureDetail was = detail;
        detail = derivation.map(known -> known.view().detail()).orElse(PictureDetail.FULL);
        if (board != before || detail != was) {
            pointed = Optional.empty();
        }
        dismiss();
        if (board != before || detail != was) {
            boolean same = before != null && board != null && before.rules() == board.rules();
            if (!same || detail != was) {
                layout = null;
                outline = board != null && detail.isOutline(board.hierarchy());
            }
            if (same
                    && before != null
                    && board != null
                    && board.moves().size() == before.moves().size() + 1) {
                explain(
                        derivation.orElseThrow(),
                        board.moves().get(before.moves().size()));
            }
            draw();
        }
        cancel();
    }

    private void explain(Derivation derivation, Board.Played played) {
        if (played.verdict() instanceof Verdict.Costs costs) {
            desk.attention().pair().set(Optional.of(costs.pairs().get(0)));
            remark.set(
                    Optional.of(remark(derivation, costs, costs.pairs().get(0).junior())));
        }
    }

    private void draw() {
        drawing.unsubscribe();
        Board board = wanted;
        if (board == null) {
            present(null, Optional.empty());
            return;
        }
        ExportSettings settings = ExportSettings.DEFAULT.with(
                ExportSettings.Option.COMPACT, desk.attention().compact().get());
        List<Bond> stressed = desk.attention().pair().get().stream().toList();
        if (board == shown && layout != null && stressed.equals(shownPairs)) {
            return;
        }
        HierarchyLayout kept = layout;
        boolean folded = outline;
        Optional<Study> threaded = session.derivation()
                .getValue()
                .filter(known -> desk.byThread().getValue())
                .map(Study::of);
        Supplier<Drawn> job = () -> {
            HierarchyLayout used = kept == null
                    ? new HierarchyLayout(board.rules(), folded, settings, Room.WINDOW, desk.words())
                    : kept;
            HierarchyPicture plain = used.of(board.arrangement(), stressed);
            return new Drawn(
                    used,
                    threaded.map(study -> new HierarchyPicture(
                                    new ThreadedHierarchy(study, board.hierarchy())
                                            .recolour(plain.drawing(), settings, desk.words()),
                                    plain.nodes(),
                                    plain.generations()))
                            .orElse(plain),
                    stressed);
        };
        drawing =
                session.prepare(words -> words.say("chore.drawing"), job, drawn -> present(board, Optional.of(drawn)));
        if (shown != null && shown.rules() != board.rules()) {
            present(null, Optional.empty());
        }
    }

    /** Whether the picture of the board is still being worked out. */
    boolean isBehind() {
        return shown != wanted;
    }

    private void present(@Nullable Board board, Optional<Drawn> drawn) {
        shown = board;
        shownPairs = drawn.map(Drawn::stressed).orElse(List.of());
        layout = drawn.map(Drawn::layout).orElse(null);
        picture.set(drawn.map(Drawn::picture)
                .map(whole -> desk.hidesAnswers()
                        ? ExercisePicture.of(whole)
                        : desk.mode() == Mode.LESSON ? LessonPicture.of(whole) : whole));
        cancel();
    }
}
