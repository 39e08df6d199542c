package loopkin;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final List<String> LAYERS = List.of(
            "ir",
            "language",
            "analysis",
            "transform",
            "method",
            "run",
            "backend",
            "schedule",
            "derivation",
            "wording",
            "document",
            "teaching",
            "figure",
            "ui",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("loopkin");

    @Test
    void eachPackageImportsOnlyThoseAboveIt() {
        String[] packages =
                LAYERS.stream().map(layer -> "loopkin." + layer + "..").toArray(String[]::new);
        for (int i = 0; i + 1 < packages.length; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, i + 1, packages.length))
                    .check(CLASSES);
        }
        noClasses().should().resideOutsideOfPackages(packages).check(CLASSES);
    }

    @Test
    void noTwoPackagesNeedEachOther() {
        slices().matching("loopkin.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    /** The application is built without their rules; see {@code QuickStyles}. */
    @Test
    void theWindowUsesNoControlThatHasNoStyles() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "javafx\\.scene\\.(chart\\..*|web\\..*|control\\.(Accordion|TitledPane|ToolBar|Tree.*|ColorPicker"
                                + "|DatePicker|Pagination|Slider|RadioButton|SplitMenuButton|ProgressIndicator))")
                .check(CLASSES);
    }

    @Test
    void awtStaysInsideUiAndFigure() {
        noClasses()
                .that()
                .resideOutsideOfPackages("loopkin.ui..", "loopkin.figure..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..", "javax.swing..")
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        assertThat(classNames()).doesNotHaveDuplicates();
    }

    @Test
    void noClassIsNamedLikeATest() throws IOException {
        assertThat(classNames()).noneMatch(name -> name.matches("Test[A-Z].*|.*Tests?|.*TestCase"));
    }

    @Test
    void everyPackageSaysWhatItHolds() throws IOException {
        assertThat(sources().stream()
                        .map(Path::getParent)
                        .distinct()
                        .filter(folder -> !Files.exists(folder.resolve("package-info.java"))))
                .isEmpty();
    }

    private static List<String> classNames() throws IOException {
        return sources().stream()
                .map(file -> file.getFileName().toString().replace(".java", ""))
                .filter(name -> !name.equals("package-info"))
                .toList();
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/loopkin"))) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    @Test
    void javaFxStaysInsideUi() {
        noClasses()
                .that()
                .resideOutsideOfPackage("loopkin.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.fxmisc..")
                .check(CLASSES);
    }
}
