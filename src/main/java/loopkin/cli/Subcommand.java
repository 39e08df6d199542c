package loopkin.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** What every subcommand has: the common flags, the streams, and the language of its messages. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    @Mixin
    CommonOptions options = new CommonOptions();

    Console console() {
        return Objects.requireNonNull(main).console();
    }

    Words words() {
        return options.words();
    }

    Loader loader() {
        return new Loader(console(), options, true);
    }

    void failed(String file, Failure failure) {
        failure.errors().forEach(error -> console().complain(error.report(file, words())));
    }
}
