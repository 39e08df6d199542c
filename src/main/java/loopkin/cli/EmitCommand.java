package loopkin.cli;

import java.util.List;
import loopkin.analysis.body.BodyStatement;
import loopkin.lesson.derivation.Derivation;
import loopkin.lesson.wording.MethodWords;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Stage;
import loopkin.program.emit.Paper;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "emit",
        description = "Prints the target program.",
        footer = {"", "Example:", "  loopkin emit samples/temporary.loop --to paper --stage guarded"})
final class EmitCommand extends FileCommand {
    enum Target {
        PAPER
    }

    @Option(names = "--to", required = true, paramLabel = "paper", description = "The language to write.")
    Target target = Target.PAPER;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "closed, ordered, temporaries, guarded or optimized (the default).")
    private Stage stage = Stage.OPTIMIZED;

    @Override
    int run(String file, Derivation derivation) {
        List<Piece> pieces = derivation.analysis().pieces();
        boolean triples = pieces.stream()
                .anyMatch(piece ->
                        !piece.precedence().triples(derivation.order(piece)).isEmpty());
        boolean masks = pieces.stream()
                .anyMatch(piece -> piece.body().statements().stream().anyMatch(BodyStatement::isMask));
        new MethodWords(options.words())
                .caveat(stage, triples, masks)
                .ifPresent(caveat -> console().complain(file + ": " + caveat));
        console().print(Paper.of(derivation.program(stage).body()).text());
        return 0;
    }
}
