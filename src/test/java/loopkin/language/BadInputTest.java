package loopkin.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.TestResources;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.derivation.Options;
import loopkin.derivation.Survey;
import loopkin.document.source.DirectiveMender;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.syntax.Highlighter;
import loopkin.language.syntax.Limits;
import loopkin.run.threads.TwoThreads;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputTest {
    private static final String[] STRAYS =
            "( ) [ ] { } ; , : = * & # ! ' \" . 0 \n \t \\ 𝑖 \ud835 ← … ++ end else if do goto int /* // 1e999"
                    .split(" ");

    @Test
    void aMutatedTextGivesAProgramOrALocatedDiagnostic() throws IOException {
        Random random = new Random(7);
        List<Case> cases = Case.all();
        for (int round = 0; round < Integer.getInteger("mutations", 4_000); round++) {
            String text = cases.get(random.nextInt(cases.size())).text();
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                text = mutate(text, cases.get(random.nextInt(cases.size())).text(), random);
            }
            try {
                check(text);
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError(text, failure);
            }
        }
    }

    @Test
    @Timeout(600)
    void aMutatedLabFileGivesEachLoopAMeaningOrALocatedMessage() throws IOException {
        Random random = new Random(Integer.getInteger("seed", 11));
        List<String> labs = new ArrayList<>();
        for (Path lab : TestResources.in("labs")) {
            labs.add(Files.readString(lab));
        }
        for (int round = 0; round < Integer.getInteger("labMutations", 400); round++) {
            String text = labs.get(round % labs.size());
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                text = random.nextInt(3) == 0
                        ? moveLine(text, random)
                        : mutate(text, labs.get(random.nextInt(labs.size())), random);
            }
            try {
                checkLoops(text, round % 25 == 0);
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError(text, failure);
            }
        }
    }

    @Test
    void aMutatedThreadedProgramGivesEachDirectiveAVerdictInWords() throws IOException {
        Random random = new Random(Integer.getInteger("seed", 13));
        List<String> texts = new ArrayList<>(Lists.map(Case.in("hazards"), Case::text));
        for (Path program : TestResources.in("threads")) {
            texts.addAll(Collections.nCopies(4, Files.readString(program)));
        }
        for (int round = 0; round < Integer.getInteger("threadMutations", 500); round++) {
            String text = texts.get(random.nextInt(texts.size()));
            text = random.nextBoolean()
                    ? moveLine(moveLine(text, random), random)
                    : mutate(text, texts.get(random.nextInt(texts.size())), random);
            try {
                checkThreads(FileThreads.ofDraft(text));
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError(text, failure);
            }
        }
    }

    private static void checkThreads(FileThreads threads) {
        ThreadWords said = new ThreadWords(Words.ENGLISH, threads.source());
        for (DirectiveVerdict verdict : threads.verdicts()) {
            assertThat(said.sentences(verdict)).isNotEmpty();
            DirectiveMender.mend(threads, verdict)
                    .ifPresent(mend -> assertThat(mend.text())
                            .isNotEqualTo(threads.source().text()));
        }
        for (SourceLoop loop : threads.source().loops()) {
            assertThat(said.sentences(threads.answer(loop))).isNotEmpty();
            threads.pair(loop, false)
                    .flatMap(pair -> TwoThreads.of(pair, false))
                    .ifPresent(run -> assertThat(run.results()).containsAll(run.differing()));
        }
    }

    @Test
    void anEmptyStatementIsNotTheTargetOfAnAssignment() {
        assertThat(SourceFile.read("void f(void) { for (;;) { {}; = 0; } }").errors())
                .extracting(Diagnostic::problem)
                .containsExactly(Problem.UNEXPECTED);
    }

    /** Drops a line, or puts it somewhere else. */
    private static String moveLine(String text, Random random) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String line = lines.remove(random.nextInt(lines.size()));
        lines.add(random.nextInt(lines.size() + 1), random.nextBoolean() ? line : "");
        return String.join("\n", lines);
    }

    private static void checkLoops(String text, boolean answers) {
        SourceFile file = SourceFile.read(text);
        assertThat(file.isRefused() && file.errors().isEmpty()).isFalse();
        file.errors().forEach(error -> checkLocated(error, text));
        for (SourceLoop loop : file.loops()) {
            assertThat(loop.routine().isPresent()).isEqualTo(loop.errors().isEmpty());
            Stream.concat(loop.obstacle().stream(), loop.notes().stream()).forEach(one -> checkLocated(one, text));
            loop.routine().ifPresent(BadInputTest::checkVariables);
        }
        if (answers) {
            assertThat(Survey.of(file, Options.DEFAULT)).hasSameSizeAs(file.loops());
        }
    }

    private static void checkLocated(Diagnostic diagnostic, String text) {
        assertThat(diagnostic.span().end()).isBetween(diagnostic.span().start(), text.length());
        String said = Words.ENGLISH.of(diagnostic);
        assertThat(diagnostic.details().stream()
                        .filter(quoted -> quoted.contains("{"))
                        .reduce(said, (rest, quoted) -> rest.replace(quoted, "")))
                .doesNotContainPattern("\\{\\d}");
    }

    private static String mutate(String text, String other, Random random) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + random.nextInt(12));
        int past = Math.min(text.length(), to + random.nextInt(12));
        return switch (random.nextInt(5)) {
            case 0 -> text.substring(0, from) + text.substring(to);
            case 1 ->
                text.substring(0, from) + text.substring(to, past) + text.substring(from, to) + text.substring(past);
            case 2 -> text.substring(0, from);
            case 3 -> text.substring(0, from) + other.substring(random.nextInt(other.length()));
            default -> text.substring(0, from) + STRAYS[random.nextInt(STRAYS.length)] + text.substring(from);
        };
    }

    private static void check(String text) {
        Reading reading = LoopReader.read(text);
        assertThat(reading.program().isPresent()).isEqualTo(reading.errors().isEmpty());
        Stream.concat(reading.errors().stream(), reading.notes().stream())
                .forEach(diagnostic -> checkLocated(diagnostic, text));
        reading.program().ifPresent(BadInputTest::checkVariables);
        int end = 0;
        for (Highlighter.Token token : Highlighter.tokens(text)) {
            assertThat(token.span().start()).isBetween(end, token.span().end());
            end = token.span().end();
        }
    }

    private static void checkVariables(Program program) {
        Stmts.refs(program.body()).stream().filter(ref -> !ref.isGenerated()).forEach(ref -> {
            Variable variable = program.variables().get(ref.name());
            assertThat(List.<Object>of(variable.type(), variable.rank()))
                    .containsExactly(ref.type(), ref.subscripts().size());
        });
    }

    @Test
    void everyProblemIsWordedInBothLanguages() {
        for (Problem problem : Problem.values()) {
            Diagnostic diagnostic = Diagnostic.of(Span.NONE, problem, "STATEMENTS", 1, 2);
            assertThat(Words.CHINESE.of(diagnostic)).isNotEqualTo(Words.ENGLISH.of(diagnostic));
        }
    }

    static Stream<List<String>> tooMuch() {
        String doubling = IntStream.range(1, 40)
                .mapToObj(k -> "#define M" + k + " M" + (k - 1) + " M" + (k - 1) + "\n")
                .collect(Collectors.joining());
        String calling = IntStream.range(1, 40)
                .mapToObj(k -> "void f" + k + "(void) { f" + (k - 1) + "(); f" + (k - 1) + "(); }\n")
                .collect(Collectors.joining());
        return Stream.of(
                List.of("FILE_SIZE", " ".repeat(Limits.CHARACTERS + 1)),
                List.of("FILE_SIZE", doubling + "x = M39;"),
                List.of("STATEMENTS", "x = 1;".repeat(Limits.STATEMENTS + 1)),
                List.of("STATEMENTS", "void f0(void) { a[0] = 1; }\n" + calling),
                List.of("LOOP_DEPTH", "if (x > 0) ".repeat(1_000) + "x = 1;"),
                List.of("LOOP_DEPTH", "{".repeat(1_000) + "}".repeat(1_000)),
                List.of("LOOP_DEPTH", "if (x > 0) x = 1; else ".repeat(500) + "x = 2;"),
                List.of("LOOP_DEPTH", "for (;;) {" + "if (x > 0) continue; x = 1;".repeat(500) + "}"),
                List.of("EXPRESSION_DEPTH", "x = " + "(".repeat(50_000) + "1" + ")".repeat(50_000)),
                List.of("EXPRESSION_DEPTH", "x = " + "- ".repeat(1_900) + "1"),
                List.of("EXPRESSION_DEPTH", "x = 1" + " + y".repeat(900)),
                List.of(
                        "EXPRESSION_DEPTH",
                        "double f(double x) { return x * x; } a[0] = " + "f(".repeat(60) + "y" + ")".repeat(60) + ";"),
                List.of("EXPRESSION_DEPTH", "for (i = 0; i < 1" + " * (j + k + m)".repeat(150) + "; i++) a[i] = 0;"),
                List.of("INTEGER_SIZE", "for (i = 0; i < 9000000000000000000 * 9 * n; i++) a[i] = 0;"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooMuch")
    void refusesWhatIsPastALimit(List<String> limitAndText) {
        assertThat(LoopReader.read(limitAndText.get(1)).errors())
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.problem()).isEqualTo(Problem.LIMIT);
                    assertThat(error.details().get(0)).isEqualTo(limitAndText.get(0));
                });
    }

    @Test
    void readsWhatIsWithinTheLimits() {
        String nested = "x = " + "a[".repeat(150) + "1" + "]".repeat(150) + ";";
        Program program = Readings.program(
                "for (i = 0; i < n; i++) {" + "if (b[i] > 0) b[i] = c[i] + 1;".repeat(900) + nested + "}");
        assertThat(Stmts.all(program.body())).hasSize(1_802);
    }
}
