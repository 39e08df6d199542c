package loopkin.install;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Builds the self-contained application, for the Maven profile {@code app}.
 *
 * <p>The jar is linked into the Java runtime as one module. JDK 17 ties a class-data archive to the paths of the jars
 * that it was made from, but not to the place of the runtime, so only this way does a quick start survive installing.
 */
public final class AppBuilder {
    private static final String MAIN = "loopkin/loopkin.cli.Main";
    private static final List<String> REQUIRED =
            List.of("java.desktop", "java.logging", "java.scripting", "java.sql", "java.xml", "jdk.unsupported");

    private static final String SYSTEM = System.getProperty("os.name");
    static final boolean LINUX = SYSTEM.startsWith("Linux");

    private static final List<String> TYPICAL_COMMANDS = List.of(
            "analyze samples/temporary.loop samples/mirror.loop samples/largest.loop src/test/resources/loopkin/inputs/wrong-main-dropped.c",
            "analyze --json samples/mirror.loop",
            "emit --to c samples/temporary.loop",
            "export -o target/app/typical.html samples/temporary.loop",
            "export -o target/app/typical.tex --view solution samples/mirror.loop");

    private static final List<String> DESUGARED =
            List.of("loopkin", "javafx", "com/sun/javafx", "org/fxmisc", "org/reactfx");

    private static final Path ASSETS = Path.of("src/package");
    private static final Path WORK = Path.of("target/app");
    private static final Path RUNTIME = WORK.resolve("runtime");

    private AppBuilder() {}

    /** Takes the version, and whether to make this system's installer too. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        deleteWork();
        Path module = module(Path.of("target/loopkin.jar"), arguments[0]);
        List<Object> link = new ArrayList<>(List.of(
                "--module-path",
                module,
                "--add-modules",
                "loopkin",
                "--output",
                RUNTIME,
                "--no-header-files",
                "--no-man-pages"));
        if (!JavaOptions.BUILT_IN.isEmpty()) {
            link.add("--add-options=" + String.join(" ", JavaOptions.BUILT_IN));
        }
        tool("jlink", link.toArray());
        if (LINUX) {
            unpackLibraries(module);
        }
        archiveClasses(module);
        // macOS refuses a version that starts with 0.
        String version = SYSTEM.startsWith("Mac") ? arguments[0].replaceFirst("^0", "1") : arguments[0];
        String icon = SYSTEM.startsWith("Mac") ? "icns" : SYSTEM.startsWith("Windows") ? "ico" : "png";
        List<Object> identity = List.of(
                "--name",
                "Loopkin",
                "--app-version",
                version,
                "--vendor",
                "Loopkin",
                "--description",
                "Teaches loop dependence analysis",
                "--icon",
                ASSETS.resolve("loopkin." + icon));
        List<Object> contents = new ArrayList<>(List.of(
                "--runtime-image", RUNTIME, "--module", MAIN, "--java-options", String.join(" ", JavaOptions.WINDOW)));
        if (SYSTEM.startsWith("Windows")) {
            contents.addAll(List.of("--add-launcher", "loopkin-cli=" + ASSETS.resolve("console.properties")));
        }
        tool("jpackage", identity, contents, "--type", "app-image", "--dest", WORK);
        Path image = WORK.resolve("Loopkin");
        if (LINUX) {
            Files.writeString(
                    image.resolve("bin/Loopkin"),
                    Files.readString(ASSETS.resolve("launcher.sh"))
                            .replace("@WINDOW@", String.join(" ", JavaOptions.WINDOW))
                            .replace("@SUBCOMMAND@", String.join(" ", JavaOptions.SUBCOMMAND))
                            .replace("@MAIN@", MAIN));
        }
        if (Boolean.parseBoolean(arguments[1])) {
            tool(
                    "jpackage",
                    identity,
                    LINUX ? List.of("--app-image", image, "--linux-shortcut", "--resource-dir", ASSETS) : contents,
                    SYSTEM.startsWith("Windows") ? List.of("--win-menu") : List.of(),
                    "--dest",
                    WORK.resolve("installer"),
                    "--license-file",
                    "LICENSE",
                    "--file-associations",
                    ASSETS.resolve("loopkin.properties"));
        }
    }

    /** JavaFX looks for its libraries in the runtime first; otherwise it unpacks or checks them at every start. */
    private static void unpackLibraries(Path jar) throws IOException {
        try (FileSystem inside = FileSystems.newFileSystem(jar);
                DirectoryStream<Path> libraries = Files.newDirectoryStream(inside.getPath("/"), "*.so")) {
            for (Path library : libraries) {
                Files.copy(library, RUNTIME.resolve("lib/" + library.getFileName()));
            }
        }
    }

    private static void deleteWork() throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(WORK))) {
            for (Path file : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** A copy of the jar with a module descriptor, which declares the services that the jar lists. */
    private static Path module(Path jar, String version) throws IOException {
        Path copy = Files.copy(jar, Files.createDirectories(WORK).resolve("loopkin.jar"));
        ModuleDescriptor found =
                ModuleFinder.of(copy).findAll().iterator().next().descriptor();
        StringBuilder source = new StringBuilder("open module loopkin {\n");
        REQUIRED.forEach(name -> source.append("requires ").append(name).append(";\n"));
        found.provides()
                .forEach(service -> source.append("uses %s; provides %1$s with %s;\n"
                        .formatted(service.service(), String.join(", ", service.providers()))));
        source.append("uses org.apache.commons.logging.LogFactory;\n}");
        Path descriptor = Files.writeString(WORK.resolve("module-info.java"), source);
        tool("javac", "--patch-module", "loopkin=" + copy, "--module-version", version, "-d", WORK, descriptor);
        try (FileSystem inside = FileSystems.newFileSystem(copy)) {
            Files.copy(WORK.resolve("module-info.class"), inside.getPath("module-info.class"));
            QuickStyles.compile(inside, WORK);
            for (String folder : DESUGARED) {
                Desugaring.apply(inside.getPath("/"), folder);
            }
        }
        return copy;
    }

    /** Lists the classes that some commands and the window load, and stores them ready-parsed in the runtime. */
    private static void archiveClasses(Path module) throws IOException, InterruptedException {
        Path list = WORK.resolve("run.classlist");
        Set<String> classes = new LinkedHashSet<>();
        for (String command : TYPICAL_COMMANDS) {
            require(java(("-XX:DumpLoadedClassList=" + list + " -m " + MAIN + " " + command).split(" ")));
            classes.addAll(entries(list));
        }
        Process window = java("-XX:DumpLoadedClassList=" + list, "-Duser.home=" + WORK.toAbsolutePath(), "-m", MAIN);
        if (window.waitFor(8, TimeUnit.SECONDS)) {
            System.err.println(
                    "With no display, the window's classes are left out of the archive, so it will start more slowly.");
        }
        window.destroy();
        window.waitFor();
        classes.addAll(entries(list));
        classes.addAll(laterClasses(module));
        // Without the main module, the dump would find none of its classes.
        require(java(
                "-Xshare:dump",
                "-Xlog:disable",
                // From Java 24 on, the archive can hold the classes linked too.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+AOTClassLinking",
                "-XX:+UseG1GC",
                "-XX:SharedClassListFile=" + Files.write(WORK.resolve("all.classlist"), classes),
                "-m",
                MAIN));
    }

    /** Ours and the controls', so that the first look at a pane does not stall. */
    private static List<String> laterClasses(Path module) throws IOException {
        try (JarFile jar = new JarFile(module.toFile())) {
            return jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.matches("(loopkin|org/fxmisc|(com/sun/)?javafx/scene/control)/.*\\.class"))
                    .map(name -> name.replace(".class", ""))
                    .toList();
        }
    }

    /** Later JDKs number the classes of each list from 0, and refuse a list in which a number occurs twice. */
    private static List<String> entries(Path classList) throws IOException {
        return Files.readAllLines(classList).stream()
                .filter(line -> !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }

    private static Process java(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(RUNTIME.resolve("bin").toAbsolutePath() + File.separator + "java"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static void require(Process process) throws InterruptedException {
        if (process.waitFor() != 0) {
            throw new IllegalStateException("The linked runtime failed with status " + process.exitValue());
        }
    }

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments)
                .flatMap(argument -> argument instanceof List<?> several ? several.stream() : Stream.of(argument))
                .map(String::valueOf)
                .toArray(String[]::new);
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }
}
