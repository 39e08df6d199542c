package loopkin.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.backend.Listing;
import loopkin.backend.Untranslatable;
import loopkin.backend.emit.Backend;
import loopkin.derivation.Derivation;
import loopkin.derivation.Translations;
import loopkin.document.AtomicFiles;
import loopkin.document.source.OpenMpFile;
import loopkin.language.SourceFile;
import loopkin.language.rules.Dialect;
import loopkin.method.rewrite.Stage;
import loopkin.wording.MethodWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "emit",
        description = "Prints the target program.",
        footer = {
            "",
            "Examples:",
            "  loopkin emit samples/temporary.loop --to paper --stage guarded",
            "  loopkin emit samples/reorder.loop --to c --standalone --out-dir build"
        })
final class EmitCommand extends FileCommand {
    private enum Target {
        PAPER,
        FORTRAN,
        C,
        NUMPY,
        OPENMP;

        /** A switch, so that a new back end fails to compile until it has a name here. */
        boolean names(Backend backend) {
            return this
                    == switch (backend) {
                        case PAPER -> PAPER;
                        case FORTRAN -> FORTRAN;
                        case C -> C;
                        case NUMPY -> NUMPY;
                    };
        }
    }

    @Option(
            names = "--to",
            required = true,
            paramLabel = "LANGUAGE",
            description =
                    "paper, fortran, c or numpy; or openmp, for the file itself with directives added and mended.")
    private Target target = Target.PAPER;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "closed, ordered, temporaries, guarded or optimized (the default).")
    private Stage stage = Stage.OPTIMIZED;

    @Option(
            names = "--standalone",
            description =
                    "Add a driver that fills the arrays, runs the serial loop and the target program, compares them and prints both times.")
    private boolean standalone;

    @Option(
            names = "--out-dir",
            paramLabel = "DIR",
            description = "Write DIR/<name>.txt, .f90, .c or .py for each file, and print nothing.")
    private @Nullable Path folder;

    private final Map<Path, String> written = new HashMap<>();

    @Override
    int run(String file) throws Failure {
        if (target != Target.OPENMP) {
            return super.run(file);
        }
        SourceFile source = SourceFile.read(loader().document(file).source());
        if (standalone || stage != Stage.OPTIMIZED || !options.apply.steps().isEmpty()) {
            throw new Failure("threads.only-file");
        } else if (source.isRefused()) {
            return super.run(file);
        } else if (!OpenMpFile.serves(source.dialect())) {
            throw new Failure("threads.no-openmp");
        }
        OpenMpFile result = OpenMpFile.of(source, words());
        result.remarks().forEach(remark -> loader().note(file + ":" + remark.line(), remark.text()));
        if (folder == null) {
            console().out().print(result.text());
        } else {
            save(
                    file,
                    folder,
                    file.matches(".*\\.(?i:c|cc|cpp|cxx|h|f|for|f\\d\\d)")
                            ? file.replaceFirst(".*\\.", "")
                            : source.dialect() == Dialect.C ? "c" : "f90",
                    result.text());
        }
        return 0;
    }

    @Override
    int run(String file, Derivation derivation) throws Failure {
        Backend backend =
                Stream.of(Backend.values()).filter(target::names).findFirst().orElseThrow();
        if (standalone && backend == Backend.PAPER) {
            throw new Failure("emit.paper-has-no-driver");
        }
        new MethodWords(words())
                .caveat(derivation, stage)
                .ifPresent(caveat -> console().complain(file + ": " + caveat));
        String text = translate(backend, derivation);
        if (folder == null) {
            console().print(text);
        } else {
            save(file, folder, backend.extension(), text + "\n");
        }
        return 0;
    }

    private String translate(Backend backend, Derivation derivation) throws Failure {
        try {
            if (standalone) {
                return backend.standalone(Translations.of(derivation, stage), options.values())
                        .text();
            }
            List<Listing> blocks = new EmittedBlocks(backend, stage, derivation).of(options.focus.namesLine());
            if (blocks.stream().flatMap(block -> block.lines().stream()).allMatch(line -> line.origin() == null)) {
                // With nothing to show but comments, this says which statement is in the way.
                backend.dropIn(Translations.of(derivation, stage));
            }
            return blocks.stream().map(Listing::text).collect(Collectors.joining("\n\n"));
        } catch (Untranslatable refusal) {
            throw new Failure(words ->
                    words.sayOf("emit.refusal", refusal.reason(), refusal.subject(), String.valueOf(refusal.line())));
        }
    }

    /** Never over one of the inputs, or over what an earlier file of this run gave. */
    private void save(String file, Path into, String extension, String text) throws Failure {
        String name = file.equals("-")
                ? "stdin"
                : String.valueOf(Path.of(file).getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        Path output = into.resolve(name + "." + extension);
        String earlier = written.putIfAbsent(output, file);
        if (earlier != null && !earlier.equals(file)) {
            throw new Failure("emit.same-name", output, earlier);
        }
        try {
            for (String input : files) {
                if (Files.exists(output) && Files.exists(Path.of(input)) && Files.isSameFile(output, Path.of(input))) {
                    throw new Failure("emit.is-input", output);
                }
            }
            Files.createDirectories(into);
            AtomicFiles.write(output, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new Failure(words -> AtomicFiles.explain(output, failure, words));
        }
    }
}
