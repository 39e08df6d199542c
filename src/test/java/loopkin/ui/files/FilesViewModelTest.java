package loopkin.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.derivation.Samples;
import loopkin.document.DocumentFiles;
import loopkin.document.ExportSettings;
import loopkin.document.RecoveryStore;
import loopkin.method.hierarchy.Arrangement;
import loopkin.ui.Bench;
import loopkin.ui.export.SolutionExport;
import loopkin.wording.Words;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesViewModelTest implements Prompts {
    @TempDir
    Path folder;

    private final Bench bench = new Bench();
    private final List<String> complaints = new ArrayList<>();
    private Unsaved answer = Unsaved.CANCEL;
    private FilesViewModel files;

    @BeforeEach
    void openASample() {
        files = new FilesViewModel(
                bench.session,
                this,
                new Settings(folder.resolve("settings")),
                new RecoveryStore(folder.resolve("recovery")));
        files.open(Samples.named("temporary"), Words.ENGLISH);
        bench.settle();
    }

    private boolean unsaved() {
        return files.title().getValue().unsaved();
    }

    @Test
    void theMarkFollowsTheWork() {
        assertThat(unsaved()).isFalse();
        bench.solve();
        assertThat(unsaved()).isTrue();
        bench.session.undo();
        assertThat(unsaved()).isFalse();
    }

    @Test
    void colouringByThreadIsNoChange() {
        bench.session.export().set(ExportSettings.DEFAULT.with(ExportSettings.Option.BY_THREAD, true));
        assertThat(unsaved()).isFalse();
    }

    @Test
    void theSettingsOfAnExportAreAChangeOnlyToADocument() throws IOException {
        bench.session.export().set(ExportSettings.DEFAULT.withDpi(150));
        assertThat(unsaved()).isFalse();
        Path path = folder.resolve("kept.loopkin");
        DocumentFiles.save(bench.session.document(), path);
        files.open(path);
        bench.settle();
        bench.session.export().set(ExportSettings.DEFAULT.withDpi(600));
        assertThat(unsaved()).isTrue();
    }

    @Test
    void cancellingTheQuestionKeepsTheWork() {
        bench.solve();
        files.create();
        assertThat(files.close()).isFalse();
        assertThat(bench.board().moves()).isNotEmpty();
    }

    @Test
    void savedWorkOpensAsItWasAndIsListedAsRecent() {
        bench.solve();
        Arrangement solved = bench.board().arrangement();
        answer = Unsaved.SAVE;
        files.create();
        assertThat(bench.text()).isEmpty();
        Path saved = folder.resolve("temporary.loopkin");
        files.open(saved);
        bench.settle();
        assertThat(bench.board().arrangement()).isEqualTo(solved);
        assertThat(unsaved()).isFalse();
        assertThat(new Settings(folder.resolve("settings")).recent()).containsExactly(saved);
    }

    @Test
    void savingNeverOverwritesASourceFile() throws IOException {
        Path source = Files.writeString(folder.resolve("kernel.c"), "for (i = 0; i < n; i++)\r\n  a[i] = 0;\r\n");
        files.open(source);
        bench.settle();
        assertThat(files.save()).isTrue();
        assertThat(source).content().startsWith("for");
        assertThat(folder.resolve("kernel.loopkin")).exists();
    }

    @Test
    void theWorkedSolutionIsNamedAfterTheWork() {
        SolutionExport.run(bench.desk, files, this);
        bench.settle();
        assertThat(folder.resolve("temporary-solution.tex")).content().contains("\\begin{document}", "tikzpicture");
    }

    @Test
    void aDamagedFileGetsAMessageAndChangesNothing() throws IOException {
        String text = bench.text();
        Path damaged = Files.writeString(folder.resolve("cut.loopkin"), "{\"format\": 1, \"sou");
        files.open(damaged);
        files.open(folder.resolve("absent.loopkin"));
        assertThat(complaints).hasSize(2).allMatch(complaint -> complaint.startsWith("Cannot open"));
        assertThat(bench.text()).isEqualTo(text);
    }

    @Test
    void workThatAKilledProcessLeftComesBackUnsaved() throws IOException {
        bench.solve();
        Arrangement solved = bench.board().arrangement();
        Path left = folder.resolve("recovery").resolve("999999999999-0.loopkin");
        try (Stream<Path> kept = Files.list(folder.resolve("recovery"))) {
            Files.move(kept.findFirst().orElseThrow(), left);
        }
        answer = Unsaved.DISCARD;
        files.create();
        files.offerRecovery();
        bench.settle();
        assertThat(bench.board().arrangement()).isEqualTo(solved);
        assertThat(unsaved()).isTrue();
        assertThat(files.close()).isTrue();
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Override
    public Unsaved aboutUnsaved(String name) {
        return answer;
    }

    @Override
    public Optional<Boolean> whetherToRecover(RecoveryStore.Recovered work) {
        return Optional.of(true);
    }

    @Override
    public Optional<String> studentId(String assignment, String known) {
        return Optional.of("00123");
    }

    @Override
    public Optional<Path> fileToOpen(Optional<Path> near) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> fileToSave(Optional<Path> near, String name) {
        return Optional.of(folder.resolve(name));
    }

    @Override
    public void complain(Function<Words, String> message) {
        complaints.add(message.apply(Words.ENGLISH));
    }
}
