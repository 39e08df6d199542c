package loopkin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.OutsideTools;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slides, tables as text and the worked solution, as pdflatex sets them. */
class PublishingTest {
    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    @Test
    void aTalkTakesFramesTablesAndPastedTikz() throws Exception {
        export("temporary", "moves.tex", "--beamer --code");
        export("temporary", "stages.tex", "--beamer --view program");
        export("knot", "chinese.tex", "--beamer --lang zh");
        export("knot", "table.tex", "--view dependences --as-text --font-size 9pt");
        export("temporary", "listing.tex", "--view program --as-text");
        export("temporary", "pasted.tex", "--solved --font-size 7pt --width 105mm --height 65mm");
        assertThat(read("moves.tex")).containsOnlyOnce("\\begin{frame}");
        assertThat(read("table.tex") + read("listing.tex"))
                .contains("\\begin{tabular}")
                .doesNotContain("tikz");
        List<String> pages = typeset(
                "\\documentclass[aspectratio=169]{beamer}\\usepackage{tikz}\\begin{document}\\input{moves}\\input{stages}\\input{chinese}"
                        + "\\begin{frame}\n" + read("table.tex") + read("listing.tex") + "\\end{frame}\\begin{frame}\n"
                        + read("pasted.tex") + "\\end{frame}\\end{document}\n",
                0);
        assertThat(pages).hasSize(3 + 5 + 2 + 2);
        assertThat(pages.get(0)).contains("Initial hierarchy", "S4 Y(j)=Z(j+1)").doesNotContain("Gather");
        assertThat(pages.get(1)).contains("Gather S4", "calls for a");
        assertThat(pages.get(2)).contains("Gather S3", "the target order is");
        assertThat(pages.get(5)).contains("Stage 3: temporaries", "#Z(M+1:L+1)=Z(M+1:L+1)");
        assertThat(pages.get(10)).contains("S3 B(i) S2 B(i-1)", "Y(M:L)=#Z(M+1:L+1)");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aFrameNamesItsMoveAndMarksWhatMoved() throws IOException {
        export("temporary", "step.tex", "--frames --code --iterations 2");
        assertThat(read("step-01.tex"))
                .contains("Gather\\ S4", "(code-3-moved)")
                .doesNotContain("(code-2-moved)");
        assertThat(read("step-01.tex").lines().filter(line -> line.matches(".*lk node \\d highlight,min.*")))
                .hasSize(2)
                .allMatch(line -> line.contains(" (S4-"));
        export("temporary", "bare.svg", "--frames --no-captions");
        assertThat(read("bare-01.svg")).doesNotContain("Gather", "code-0");
    }

    @Test
    void aNestsSolutionStartsWithEachLevelAndHasNoSmallType() throws Exception {
        export("matrix-product", "solution.tex", "--view solution");
        String text = String.join("", typeset(read("solution.tex"), 4.9)).replaceAll("\\s+", " ");
        assertThat(text)
                .containsSubsequence(
                        "over i, at line 3: vectorizable; DOALL",
                        "over j, at line 4",
                        "over k, at line 5: vectorizable; not DOALL",
                        "Closed body",
                        "Stage 2",
                        "Stage 5",
                        "Serial c(0,0)",
                        "Parallel c(0,0)")
                .doesNotContain("Stage 3", "Stage 4");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aSolutionGivesEachMoveItsReasonAndWarnsOfSmallType() throws IOException {
        export("reorder", "solution.tex", "--view solution");
        assertThat(read("solution.tex").lines().filter(line -> line.startsWith("\\item Gather")))
                .hasSize(2)
                .allMatch(line -> line.contains(", since "));
        assertThat(err.toString()).isEmpty();
        export("reorder", "large.tex", "--view solution --iterations 14 --detail full");
        assertThat(err.toString()).contains("under 6 pt");
    }

    @Test
    void theStepsOfAnIterationSpaceAreItsTransformations() throws IOException {
        export("skewing", "space.svg", "--view iterations --frames --apply skew(j,i);interchange(i,j)");
        assertThat(read("space-00.svg")).contains(">As written<");
        assertThat(read("space-01.svg")).containsPattern("(?s)id=\"frame-title\".*>Skew");
        assertThat(read("space-02.svg")).containsPattern("(?s)id=\"frame-title\".*>Interchange");
    }

    @Test
    void aSolutionOfVeryManyLoopsWorksThroughOneAndSaysSo() throws IOException {
        for (int loops : new int[] {2, 41}) {
            Path file = Files.writeString(
                    folder.resolve("many.c"), "for (i = 0; i < n; i++) a[i] = a[i+1];\n".repeat(loops));
            assertThat(run(file.toString(), "solution.tex", "--view solution")).isZero();
            String solution = read("solution.tex");
            assertThat(solution.contains("only the loop in focus")).isEqualTo(loops == 41);
            assertThat(solution.lines().filter(line -> line.contains("Closed body")))
                    .hasSize(loops == 41 ? 1 : 2);
        }
    }

    @Test
    void aLongDerivationShowsOnlyItsEnds() throws IOException {
        Files.writeString(
                folder.resolve("long.c"),
                IntStream.range(0, 16)
                        .mapToObj(n -> "if (b[i] > " + n + ") a[i] = a[i+1] + " + n + ";")
                        .collect(Collectors.joining(" else ", "for (i = 0; i < n; i++) { ", " }")));
        assertThat(run(folder.resolve("long.c").toString(), "long.tex", "--beamer --iterations 4"))
                .isZero();
        assertThat(read("long.tex"))
                .contains("\\only<2>{After ", "too large to draw")
                .doesNotContain("\\only<3>");
        assertThat(run(folder.resolve("long.c").toString(), "solution.tex", "--view solution"))
                .isZero();
        assertThat(read("solution.tex")).contains("inverted pairs, this is the first");
    }

    @Test
    void aWideRunIsSplitAndItsColumnsLineUp() throws IOException {
        export("matrix-product", "run.pdf", "--view run --width 170mm");
        assertThat(err.toString()).isEmpty();
        export("temporary", "run.txt", "--view run");
        assertThat(read("run.txt")
                        .lines()
                        .filter(line -> line.matches("(Serial|Parallel|Outcomes) .*"))
                        .map(line -> line.indexOf("Z(5)")))
                .hasSize(3)
                .containsOnly(85);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "html;--order 1,2,4,3",
                "html;--view statements",
                "tex;--beamer --code --no-captions --standalone",
                "tex;--view control --as-text",
                "tex;--view schedule --as-text --standalone",
                "tex;--view hoisting --as-text"
            })
    void aFileRegeneratesFromItselfByteForByte(String extension, String flags) {
        export("temporary", "first." + extension, flags);
        assertThat(run(folder.resolve("first." + extension).toString(), "second." + extension, ""))
                .isZero();
        assertThat(folder.resolve("second." + extension)).hasSameBinaryContentAs(folder.resolve("first." + extension));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a.pdf;--beamer;--beamer writes",
                "a.tex;--beamer --frames;--beamer writes",
                "a.tex;--beamer --as-text --view run;--beamer writes",
                "a.tex;--as-text;Only the views",
                "a.svg;--as-text --view run;Only the views",
                "a.txt;--view pairs;Only the views",
                "a.html;--frames;one whole file"
            })
    void flagsThatDoNotGoTogetherAreRefused(String name, String flags, String reason) {
        assertThat(run("samples/temporary.loop", name, flags)).isEqualTo(2);
        assertThat(err.toString()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    private void export(String sample, String to, String flags) {
        assertThat(run("samples/" + sample + ".loop", to, flags))
                .as(err.toString())
                .isZero();
    }

    private int run(String from, String to, String flags) {
        return Main.run(
                new Console(InputStream.nullInputStream(), new PrintWriter(new StringWriter()), new PrintWriter(err)),
                Stream.concat(
                                Stream.of(
                                        "export", from, "-o", folder.resolve(to).toString()),
                                Stream.of(flags.split(" ")).filter(flag -> !flag.isEmpty()))
                        .toArray(String[]::new));
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    /** The text of each page. The least size counts subscripts, which have 0.7 of their line's. */
    private List<String> typeset(String latex, double leastPoints) throws Exception {
        OutsideTools.require("pdflatex");
        Files.writeString(folder.resolve("all.tex"), latex);
        var outcome = OutsideTools.run(folder, "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "all.tex");
        assertThat(outcome.status()).as(outcome.output()).isZero();
        assertThat(Files.readString(folder.resolve("all.log"), StandardCharsets.ISO_8859_1))
                .doesNotContain("Overfull", "Missing character");
        PDFTextStripper stripper = new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
                assertThat((double) letter.getTextMatrix().getScalingFactorY())
                        .as(letter.getUnicode())
                        .isGreaterThan(leastPoints);
                super.processTextPosition(letter);
            }
        };
        stripper.setPageEnd("\f");
        try (PDDocument pdf =
                org.apache.pdfbox.Loader.loadPDF(folder.resolve("all.pdf").toFile())) {
            return List.of(stripper.getText(pdf).split("\f"));
        }
    }
}
