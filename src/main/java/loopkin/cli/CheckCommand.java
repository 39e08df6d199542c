package loopkin.cli;

import java.util.List;
import java.util.Optional;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.derivation.check.Variant;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.method.rewrite.Rewriter;
import loopkin.run.compare.Check;
import loopkin.wording.CheckWords;
import loopkin.wording.LoopWords;
import loopkin.wording.MethodWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Runs the serial loop and the target program, and compares them.",
        footer = {"", "Example:", "  loopkin check samples/reorder.loop --table --iterations 3"})
final class CheckCommand extends FileCommand {
    @Option(
            names = "--table",
            description = "Print both runs step by step, and the results under every outcome of the conditions.")
    private boolean table;

    @Option(names = "--numbers", description = "Fill the table with numbers, not symbols.")
    private boolean numbers;

    @Option(
            names = "--book-numbering",
            description = "Number the table's statements without the masks, as the classic run table does.")
    private boolean book;

    @Option(
            names = "--anyway",
            paramLabel = "ORDER",
            description = "Run this order even if it is illegal, and show what goes wrong.")
    private @Nullable String anyway;

    @Option(names = "--no-temporaries", description = "Leave the temporaries out, and show what goes wrong.")
    private boolean noTemporaries;

    @Override
    int run(String file, Derivation derivation) throws Failure {
        CheckWords words = new CheckWords(words());
        Variant variant = new Variant(order(derivation), noTemporaries ? Rewriter.Copies.NONE : Rewriter.Copies.READ);
        Check check = variant.check(derivation);
        SideBySide symbolic = SideBySide.of(derivation, variant, true);
        String subject = derivation
                .analysis()
                .onlyLoop()
                .filter(loop -> derivation.analysis().file().loops().size() > 1)
                .map(loop -> words().say("loops.check.of", file, new LoopWords(words()).name(loop)))
                .orElse(file);
        console().print(subject + ": " + words.of(check, Optional.of(symbolic)));
        if (table) {
            SideBySide run = SideBySide.of(check)
                    .orElseGet(() -> numbers ? SideBySide.of(derivation, variant, false) : symbolic);
            RunTable.Numbering numbering = book ? RunTable.Numbering.WITHOUT_MASKS : RunTable.Numbering.WITH_MASKS;
            print(new RunTable(run, derivation.analysis(), numbering), words, check.passed());
        }
        if (check.counterExample().isPresent()) {
            return Failure.NEGATIVE_ANSWER;
        }
        return check.passed() ? 0 : Failure.BAD_INPUT;
    }

    private Optional<Order> order(Derivation derivation) throws Failure {
        if (anyway == null) {
            return Optional.empty();
        }
        Board board = Loader.board(derivation);
        Order order = CommonOptions.order(anyway, board);
        Optional<OrderCheck> objection = Variant.objection(board.piece(), order);
        if (objection.isPresent()) {
            throw new Failure(words -> new MethodWords(words).of(board.piece(), objection.get()));
        }
        return Optional.of(order);
    }

    private void print(RunTable shown, CheckWords words, boolean right) {
        SideBySide run = shown.run();
        SideBySide.Pair first = run.pairs().get(0);
        console().print("\n" + words.setting(shown));
        if (run.outcomes().vary()) {
            console()
                    .print(words().say(
                                    "check.table.under",
                                    RunTable.outcomes(first.conditions().values())));
        }
        print(words.steps(shown, first, false));
        print(words.steps(shown, first, true));
        shown.abbreviations(first).forEach(console()::print);
        console().print("\n" + words.of(shown, first, right));
        if (run.outcomes().vary()) {
            console().print("\n" + words().say("check.table.exits", words.outcomes(run.outcomes())));
            print(words.exits(shown));
        }
    }

    private void print(List<List<String>> rows) {
        console().print("");
        Columns.align(rows).forEach(console()::print);
    }
}
