package loopkin.cli;

import java.util.ArrayList;
import java.util.List;
import loopkin.derivation.Derivation;
import loopkin.document.source.Rewritten;
import loopkin.document.source.SourceRewriter;
import loopkin.document.source.Unwritable;
import loopkin.ir.LimitException;
import picocli.CommandLine.Parameters;

/** A subcommand that does the same to each of its files, goes on past a bad one, and exits with the highest status. */
abstract class FileCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A loop as UTF-8 text, a saved document, an exported figure, or - for standard input.")
    List<String> files = new ArrayList<>();

    /** Returns the exit status for this file. */
    abstract int run(String file, Derivation derivation) throws Failure;

    boolean printsNotes() {
        return true;
    }

    int run(String file) throws Failure {
        return run(file, new Loader(console(), options, printsNotes()).load(file));
    }

    boolean printsJson() {
        return false;
    }

    /** The text with the user's steps made in it. */
    static Rewritten rewritten(Derivation derivation) throws Failure {
        try {
            return SourceRewriter.rewrite(derivation.analysis());
        } catch (Unwritable unwritable) {
            throw new Failure("transform.unwritable");
        }
    }

    @Override
    public Integer call() {
        int highest = 0;
        for (String file : files) {
            try {
                highest = Math.max(highest, attempt(file));
            } catch (Failure failure) {
                if (printsJson()) {
                    console().print(JsonReport.of(file, failure, words()));
                }
                failed(file, failure);
                highest = Math.max(highest, failure.status());
            }
            console().out().flush();
        }
        return highest;
    }

    private int attempt(String file) throws Failure {
        try {
            return run(file);
        } catch (LimitException refusal) {
            throw new Failure(words -> words.of(refusal));
        } catch (OutOfMemoryError full) {
            throw new Failure("cli.out-of-memory");
        } catch (RuntimeException bug) {
            throw Failure.internal(bug);
        }
    }
}
