package loopkin.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.Samples;
import loopkin.document.DocumentException;
import loopkin.document.DocumentFiles;
import loopkin.document.ExportSettings;
import loopkin.figure.export.Format;
import loopkin.figure.view.FigureView;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.Bench;
import loopkin.ui.export.ExportViewModel.Scope;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportViewModelTest {
    private final Bench bench = Bench.sample("temporary");

    @Test
    void theCopyKeysTakeTheViewOnTheScreen() {
        BooleanProperty seen = new SimpleBooleanProperty(true);
        bench.desk.shows(seen, () -> FigureView.STATEMENTS, () -> false);
        assertThat(ExportViewModel.ofScreen(bench.desk).orElseThrow().tikz())
                .contains("\\delta")
                .doesNotContain("(S1-1)");
        seen.set(false);
        assertThat(ExportViewModel.ofScreen(bench.desk).orElseThrow().tikz()).contains("(S1-1)");
    }

    @Test
    void aSelectionIsCopiedAlone() {
        bench.session.attention().selection().set(Set.of("S3@2", "S4@1"));
        assertThat(ExportViewModel.ofScreen(bench.desk).orElseThrow().tikz())
                .contains("(S3-2)", "(S4-1)")
                .doesNotContain("(S1-1)");
    }

    @Test
    void eachStepBecomesAFrameThatOpensAgain(@TempDir Path folder) throws IOException, DocumentException {
        bench.solve();
        Derivation derivation = bench.session.derivation().getValue().orElseThrow();
        ExportViewModel model = new ExportViewModel(derivation, ExportSettings.DEFAULT, Scope.FRAMES, Words.ENGLISH);
        Path file = folder.resolve("step.svg");
        assertThat(model.earlierFrame(file)).isEmpty();
        List<Path> frames = model.write(Format.SVG, file);
        assertThat(model.earlierFrame(file)).contains(frames.get(0));
        assertThat(frames).hasSize(bench.board().moves().size() + 1);
        assertThat(DocumentFiles.open(frames.get(0)).source()).isEqualTo(bench.text());
    }

    @Test
    void aFigureOfTheScreenKeepsTheSourcesSpellingWhenItIsReopened(@TempDir Path folder)
            throws IOException, DocumentException {
        bench.type("for (i = 1; i < n; i++) a[i] = a[i-1];");
        Path file = folder.resolve("own.svg");
        ExportViewModel.ofScreen(bench.desk).orElseThrow().write(Format.SVG, file);
        assertThat(file).content().contains("a[1]");
        assertThat(DocumentFiles.open(file).export().has(ExportSettings.Option.OWN_SPELLING))
                .isTrue();
    }

    @Test
    void aBeamerFrameAndAWebPageGoOnToAStandardFormAndKeepTheirSettings(@TempDir Path folder)
            throws IOException, DocumentException {
        Derivation derivation = bench.session.derivation().getValue().orElseThrow();
        ExportSettings withCode = ExportSettings.DEFAULT.with(ExportSettings.Option.CODE, true);
        for (Scope scope : List.of(Scope.BEAMER, Scope.WEB_PAGE)) {
            ExportViewModel model = new ExportViewModel(derivation, withCode, scope, Words.ENGLISH);
            Path file = folder.resolve("steps." + model.extension(Format.PDF));
            model.write(Format.PDF, file);
            assertThat(model.drawings()).hasSize(3);
            assertThat(file)
                    .content(StandardCharsets.UTF_8)
                    .contains("Gather S4", scope == Scope.BEAMER ? "\\begin{frame}" : "<html");
            assertThat(DocumentFiles.open(file).export())
                    .isEqualTo(withCode.with(ExportSettings.Option.BEAMER, scope == Scope.BEAMER));
        }
    }

    @Test
    void everyPanelOfEverySampleHasAName() {
        Set<String> panels = new TreeSet<>();
        for (Samples.Sample sample : Samples.all()) {
            Analysis analysis = ((Attempt.Done) Analysis.of(sample.source(), Options.DEFAULT)).analysis();
            Derivation derivation = Derivation.of(analysis, SliceSettings.DEFAULT);
            derivation
                    .board()
                    .ifPresent(board -> Stream.of(FigureView.values())
                            .forEach(view -> panels.addAll(view.panels(derivation.with(board.solved())))));
        }

        assertThat(panels).contains("wavefront", "level-2", "gantt");
        assertThat(panels)
                .allSatisfy(panel ->
                        assertThat(ExportForm.panelName(panel, Words.CHINESE)).containsPattern("\\p{IsHan}"));
    }
}
