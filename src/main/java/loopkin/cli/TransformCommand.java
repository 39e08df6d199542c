package loopkin.cli;

import loopkin.derivation.Derivation;
import loopkin.document.source.Rewritten;
import picocli.CommandLine.Command;

@Command(
        name = "transform",
        description = "Prints the file with a loop transformed, in its own language.",
        footer = {"", "Example:", "  loopkin transform samples/skewing.loop --apply 'skew(j,i); interchange(i,j)'"})
final class TransformCommand extends FileCommand {
    @Override
    int run(String file, Derivation derivation) throws Failure {
        if (derivation.analysis().applied().isEmpty()) {
            throw new Failure("transform.no-steps");
        }
        Rewritten rewritten = rewritten(derivation);
        console().out().print(rewritten.text());
        rewritten.directives().forEach(fate -> loader().note(file, words().sayOf("transform.directive", fate)));
        return 0;
    }
}
