package loopkin.cli;

import java.util.List;
import loopkin.derivation.Derivation;
import loopkin.derivation.Survey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "analyze",
        description = "Prints the whole derivation, for people or as JSON.",
        footer = {"", "Example:", "  loopkin analyze samples/temporary.loop --iterations 3 --json"})
final class AnalyzeCommand extends FileCommand {
    @Option(names = "--json", description = "One JSON object on one line for each file.")
    private boolean json;

    @Option(
            names = "--brief",
            description =
                    "One line for each loop: its place, its function, its verdict, its answer on threads and the reason.")
    private boolean brief;

    @Override
    int run(String file, Derivation derivation) {
        if (brief && !json) {
            List<String> lines = LoopList.lines(
                    derivation.analysis().threads(),
                    Survey.of(derivation.analysis()),
                    loop -> file + ":" + loop.line(),
                    words());
            console().print(lines.isEmpty() ? file + ": " + words().say("cli.no-loop") : String.join("\n", lines));
            return 0;
        }
        console()
                .print(
                        json
                                ? JsonReport.of(file, derivation, words())
                                : new TextReport(derivation, words()).write(file));
        return 0;
    }

    @Override
    boolean printsJson() {
        return json;
    }

    @Override
    boolean printsNotes() {
        return !brief || json;
    }
}
