package loopkin.ui.program;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import loopkin.backend.Listing;
import loopkin.backend.emit.Backend;
import loopkin.derivation.Derivation;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Listings;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.SlimChoice;
import loopkin.ui.parts.Widgets;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** The parallel program, at any stage. */
public final class ProgramView extends VBox {

    private final Desk desk;
    private final Rows rows;
    private final VBox remarks = Widgets.styled(new VBox(), "remarks");
    private final ScrollPane scroll;
    private final CheckLine check;
    private int focus;
    private Subscription writing = Subscription.EMPTY;
    private final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(new Listing(List.of()));

    public ProgramView(Desk desk) {
        this.desk = desk;
        rows = new Rows(desk);
        rows.setId("program");
        check = new CheckLine(desk);
        scroll = Widgets.scrolling(new VBox(rows, remarks));
        getChildren().add(desk.dimmedWhenBroken(scroll));
        desk.watch(desk.session().derivation(), derivation -> show());
        desk.watch(desk.attention().stage(), stage -> show());
        desk.watch(desk.attention().copies(), copies -> show());
        desk.watch(desk.attention().backend(), backend -> show());
        desk.onClose(() -> writing.unsubscribe());
    }

    /** What it shows. */
    public ObservableValue<Listing> listing() {
        return listing;
    }

    /** The stage, the language and the copy button, for the pane's heading. */
    public Node[] tools() {
        SlimChoice<Stage> stage = new SlimChoice<>(
                desk.say("ui.program.stages"),
                List.of(Stage.values()),
                new MethodWords(desk.words())::of,
                desk.attention().stage()::set);
        SlimChoice<Backend> backend = new SlimChoice<>(
                desk.say("pane.language"),
                List.of(Backend.values()),
                each -> desk.words().sayOf("ui.backend", each),
                desk.attention().backend()::set);
        stage.setId("stage");
        backend.setId("backend");
        desk.watch(desk.attention().stage(), stage::select);
        desk.watch(desk.attention().backend(), now -> {
            backend.select(now);
            Widgets.reveal(stage, now == Backend.PAPER);
        });
        Button copy = Widgets.iconButton(Feather.COPY, desk.say("ui.program.copy"), () -> {
            Widgets.copy(listing.get().text() + "\n");
            desk.attention().tell(words -> words.say("ui.program.copied"));
        });
        return new Node[] {stage, backend, Widgets.styled(copy, "pane-button")};
    }

    /** The stages are paper's; the other languages get the finished program, and may take a while over it. */
    private void show() {
        writing.unsubscribe();
        Backend backend = desk.attention().backend().get();
        Optional<ProgramViewModel> model = desk.session()
                .derivation()
                .getValue()
                .map(derivation -> new ProgramViewModel(
                        derivation,
                        backend == Backend.PAPER ? desk.attention().stage().get() : Stage.OPTIMIZED,
                        backend == Backend.PAPER ? desk.attention().copies().get() : Rewriter.Copies.READ,
                        desk.words()));
        if (model.isEmpty()) {
            rows.clear();
            remarks.getChildren().clear();
            listing.set(new Listing(List.of()));
            return;
        }
        Function<Words, String> name = words -> words.say("chore.translating");
        Supplier<ProgramViewModel.Written> job = () -> model.get().written(backend);
        writing = backend == Backend.PAPER
                ? desk.session().prepare(name, job, written -> fill(model.get(), written, true))
                : desk.session().chores().need(name, job, written -> fill(model.get(), written, false));
    }

    private void fill(ProgramViewModel model, ProgramViewModel.Written written, boolean onPaper) {
        listing.set(written.listing());
        Listings.fill(rows, written.listing(), desk);
        desk.session()
                .derivation()
                .getValue()
                .filter(known -> known.focus() != focus)
                .ifPresent(this::revealFocus);
        remarks.getChildren().setAll(Widgets.optional(Widgets.text(written.refusal(), "bad")));
        model.caveat().ifPresent(caveat -> remarks.getChildren().add(Widgets.text(caveat, "costly")));
        model.steps().forEach(step -> remarks.getChildren().add(Widgets.text(step)));
        // The check runs the finished program as paper notation has it, not a translation of it.
        if (onPaper && model.stage() == Stage.OPTIMIZED) {
            remarks.getChildren().add(check);
        }
    }

    /** The program holds all the loops of its text, so it is scrolled to the one that has been chosen. */
    private void revealFocus(Derivation derivation) {
        focus = derivation.focus();
        Set<Integer> own = derivation.board().stream()
                .flatMap(board -> board.piece().body().statements().stream())
                .map(statement -> statement.origin().id())
                .collect(Collectors.toSet());
        List<Listing.Line> lines = listing.get().lines();
        IntStream.range(0, lines.size())
                .filter(at -> Optional.ofNullable(lines.get(at).origin())
                        .filter(origin -> own.contains(origin.id()))
                        .isPresent())
                .findFirst()
                .ifPresent(rows::reveal);
    }
}
