package loopkin.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import loopkin.ui.Launcher;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The entry point: opens the window, or runs a subcommand. */
@Command(
        name = "loopkin",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        description = "Derives parallel programs from loops. With no command, opens the window.",
        footer = {"", "Example:", "  loopkin analyze samples/reorder.loop"})
public final class Main implements Callable<Integer> {
    private static final Map<String, Class<?>> SUBCOMMANDS = new TreeMap<>(Map.ofEntries(
            Map.entry("analyze", AnalyzeCommand.class),
            Map.entry("check", CheckCommand.class),
            Map.entry("emit", EmitCommand.class),
            Map.entry("exercise", ExerciseCommand.class),
            Map.entry("export", ExportCommand.class),
            Map.entry("grade", GradeCommand.class),
            Map.entry("threads", ThreadsCommand.class),
            Map.entry("transform", TransformCommand.class)));

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A loop or a document to open in the window.")
    private @Nullable Path file;

    @Mixin
    private LanguageOption language = new LanguageOption();

    private final Console console;

    private Main(Console console) {
        this.console = console;
    }

    public static void main(String[] arguments) {
        Console console =
                new Console(System.in, writer(FileDescriptor.out, "stdout"), writer(FileDescriptor.err, "stderr"));
        // With no arguments there is nothing to parse, and the window opens sooner without the parser.
        try {
            System.exit(arguments.length == 0 ? new Main(console).call() : run(console, arguments));
        } catch (RuntimeException bug) {
            // The toolkit's thread would keep the process alive, with no window.
            System.exit(report(bug, console));
        }
    }

    private static int report(Exception bug, Console console) {
        console.complain(Failure.internal(bug).say(Words.ENGLISH));
        return Failure.BAD_INPUT;
    }

    private static PrintWriter writer(FileDescriptor stream, String name) {
        return ConsoleEncoding.writer(new FileOutputStream(stream), name, System.getProperties());
    }

    static int run(Console console, String... arguments) {
        CommandLine line = new CommandLine(new Main(console));
        // Reading a command's annotations is a good part of a short run, so only those that can be meant are read.
        SUBCOMMANDS.forEach((name, command) -> {
            if (arguments.length > 0 && (name.equals(arguments[0]) || !SUBCOMMANDS.containsKey(arguments[0]))) {
                line.addSubcommand(name, command);
            }
        });
        int status = line.setOut(console.out())
                .setErr(console.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((bug, command, parsed) -> report(bug, console))
                .execute(arguments);
        console.out().flush();
        console.err().flush();
        return status;
    }

    Console console() {
        return console;
    }

    Words words() {
        return language.words();
    }

    @Override
    public Integer call() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        if (file != null && !Files.exists(file)) {
            return refuse("cli.neither", file);
        }
        // The application is a module, and was built for the processor that it runs on.
        if (!Main.class.getModule().isNamed() && !NativeLibraries.fit(system, processor)) {
            return refuse(
                    system.startsWith("Windows") ? "cli.other-processor-windows" : "cli.other-processor",
                    system,
                    processor);
        }
        try {
            Launcher.open(Optional.ofNullable(file), language.chosen());
            return 0;
        } catch (UnsupportedOperationException noDisplay) {
            return refuse("cli.no-display");
        }
    }

    private int refuse(String key, Object... arguments) {
        console.complain(language.words().say(key, arguments));
        return Failure.BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            // The jar says it in its manifest, and the installed application in its module.
            String version = Optional.ofNullable(Main.class.getModule().getDescriptor())
                    .flatMap(ModuleDescriptor::rawVersion)
                    .or(() -> Optional.ofNullable(Main.class.getPackage().getImplementationVersion()))
                    .orElse("(unpackaged)");
            return new String[] {"Loopkin " + version};
        }
    }
}
