package loopkin.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.transform.technique.Technique;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that every subcommand takes. They override what a saved document says. */
final class CommonOptions {
    @Option(names = "--iterations", paramLabel = "N", description = "The length of the slice.")
    private @Nullable Integer iterations;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "A symbol's sample value. It never changes a verdict.")
    private Map<String, Long> values = new LinkedHashMap<>();

    @Option(
            names = "--assume",
            paramLabel = "CONDITION",
            description = "A condition on the symbols to take as true, such as 'k>0'.")
    private List<String> assumptions = new ArrayList<>();

    @Option(
            names = "--order",
            paramLabel = "ORDER",
            description = "Use this order, such as 1,2,4,3 or [1,2],3, or exit 1 with the reason.")
    private @Nullable String order;

    @Mixin
    ApplyOption apply = new ApplyOption();

    @Mixin
    FocusOptions focus = new FocusOptions();

    @Option(
            names = "--without",
            split = ",",
            paramLabel = "TECHNIQUE",
            description =
                    "Switch techniques off: constants, induction, reduction, expansion, exclusive-branches, renaming, splitting, run-time-test, interchange, strips, wavefront, scan, pack, search, histogram, extended-induction, extended-renaming, or all.")
    private List<String> without = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    Words words() {
        return ((Main) Objects.requireNonNull(command).root().userObject()).words();
    }

    Map<String, Long> values() {
        return values;
    }

    /** The options of an analysis, starting from a document's or the default ones. */
    Options over(Options base) throws Failure {
        Set<Technique> techniques = new HashSet<>(base.techniques());
        for (String name : without) {
            List<Technique> named = Technique.all().stream()
                    .filter(technique -> name.strip().equalsIgnoreCase("all")
                            || Words.slug(technique).equalsIgnoreCase(name.strip()))
                    .toList();
            if (named.isEmpty()) {
                throw new Failure("cli.unknown-technique", name, words().list(Technique.all(), Words::slug));
            }
            named.forEach(techniques::remove);
        }
        return base.with(
                techniques,
                Stream.concat(base.assumptions().stream(), assumptions.stream())
                        .distinct()
                        .toList());
    }

    /** Sets the focus, the slice and the order. Another slice starts the moves afresh. */
    Derivation applyTo(Derivation start, boolean saved) throws Failure {
        OptionalInt piece = focus.piece(start, saved);
        Derivation derivation = piece.isEmpty() ? start : start.focusOn(piece.getAsInt(), over(SliceSettings.DEFAULT));
        if (derivation.board().isEmpty() && order == null) {
            return derivation;
        }
        Board board = Loader.board(derivation);
        SliceSettings settings = over(board.settings());
        board = settings.equals(board.settings()) ? board : Board.of(board.piece(), settings);
        return derivation.with(order == null ? board : arranged(board, order));
    }

    SliceSettings over(SliceSettings base) throws Failure {
        if (iterations != null && iterations < 1) {
            throw new Failure("cli.iterations");
        }
        Map<String, Long> all = new HashMap<>(base.values());
        all.putAll(values);
        return new SliceSettings(
                iterations == null ? base.iterations() : OptionalInt.of(iterations), all, base.inner(), base.fitted());
    }

    private Board arranged(Board board, String text) throws Failure {
        Order wanted = order(text, board);
        OrderCheck check = OrderCheck.of(board.piece().precedence(), wanted);
        if (!(check instanceof OrderCheck.Legal)) {
            throw new Failure(
                    Failure.NEGATIVE_ANSWER,
                    words -> words.say(
                            "cli.illegal-order",
                            StatementNames.in(board.piece()).of(wanted),
                            new MethodWords(words).of(board.piece(), check)));
        }
        return board.arrangedAs(wanted);
    }

    static Order order(String text, Board board) throws Failure {
        return StatementNames.in(board.piece())
                .ofFlag(Order.parse(text).orElseThrow(() -> new Failure("cli.no-order", text)));
    }
}
