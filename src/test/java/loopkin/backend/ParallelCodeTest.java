package loopkin.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.OutsideTools;
import loopkin.backend.c.CDriver;
import loopkin.backend.emit.Backend;
import loopkin.backend.fortran.FortranDriver;
import loopkin.backend.trial.Comparison;
import loopkin.backend.trial.Trial;
import loopkin.ir.Exprs;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.Readings;
import loopkin.run.Interpreter;
import loopkin.run.Memories;
import loopkin.run.Memory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tries the directives of emitted code where compilers act on them: on several threads, and under two vectorizers. */
class ParallelCodeTest {
    private static final int FIRST_SEED = Integer.getInteger("loopkin.firstSeed", 0);
    private static final int GENERATED = Integer.getInteger("loopkin.generated", 20);
    private static final String PRODUCT = """
            for (int i = 0; i < rows; i++)
              for (int j = 0; j < cols; j++) {
                double acc = 0;
                for (int k = 0; k < inner; k++) acc += P[i][k] * Q[k][j];
                R[i][j] = acc;
              }""";

    @TempDir
    Path folder;

    @Test
    void theLevelsAroundAReductionAreParallel() {
        Translation product = Loops.translation(PRODUCT);
        assertThat(Backend.PAPER.dropIn(product).text()).isEqualTo("""
                DOALL(i=0:rows-1){
                  DOALL(j=0:cols-1){
                    #acc=0.0
                    #acc=#acc+SUM(P(i,0:inner-1)*Q(0:inner-1,j))
                    R(i,j)=#acc
                  }
                }""");
        assertThat(Backend.C.dropIn(product).text())
                .containsPattern("parallel for.*\\n *for \\(int i = ")
                .containsPattern("double acc\\d*_ = 0;")
                .doesNotContain("calloc")
                .doesNotContainPattern("acc\\d*_\\[");
        assertThat(Backend.FORTRAN.dropIn(product).text())
                .contains("do concurrent (i = ", "do concurrent (j = ")
                .doesNotContain("allocate");
    }

    @Test
    void aDoallReadsBackAndMayRunBackwards() {
        int doalls = 0;
        for (String source : generated(ParallelCodeTest::nest, 3 * GENERATED)) {
            Translation translation = Loops.translation(source);
            List<Stmt> target = translation.target().body();
            String paper = Paper.of(target).text();
            List<Stmt> backwards = Stmts.flatMap(
                    target,
                    statement -> List.of(
                            statement instanceof Stmt.Loop loop && loop.isDoall()
                                    ? new Stmt.Loop(
                                            loop.origin(),
                                            loop.range()
                                                    .over(
                                                            loop.range().finalIndex(),
                                                            loop.range().first(),
                                                            Exprs.minus(
                                                                    Exprs.ZERO,
                                                                    loop.range().step())),
                                            loop.body())
                                    : statement));
            doalls += backwards.equals(target) ? 0 : 1;
            Memory entry = Memories.seeded(1, Map.of("n", 5L, "m", 4L));
            Memory expected = Interpreter.run(translation.serial().body(), entry.fresh());
            Program back = Readings.program(paper, translation.serial().variables());
            assertThat(expected.differenceFrom(
                            Interpreter.run(back.body(), entry.fresh()), translation.serial()::isResult, 1e-9))
                    .as(paper)
                    .isEmpty();
            // Run backwards, a private scalar ends with the value of the first iteration.
            assertThat(expected.differenceFrom(
                            Interpreter.run(backwards, entry.fresh()),
                            name -> !name.equals("s") && translation.serial().isResult(name),
                            1e-9))
                    .as(paper)
                    .isEmpty();
        }
        assertThat(doalls).isGreaterThan(GENERATED / 2);
    }

    @Test
    void nestsAgreeOnTwoAndFiveThreads() throws Exception {
        List<String> sources = Stream.concat(
                        Loops.nests().values().stream(), generated(ParallelCodeTest::nest, GENERATED).stream())
                .toList();
        List<Comparison> comparisons = comparisons(sources, 0, 3, 21);
        String program = withoutSizeTests(new CDriver().write(comparisons).text());
        assertThat(program).contains("parallel for", "lastprivate", "schedule").doesNotContain("if(parallel");
        compile("gcc", "-O1 -fopenmp -Wall -Werror", "c", program);
        agree(sources, 2);
        agree(sources, 5);
        compile(
                "gfortran",
                "-std=f2008 -fcheck=bounds",
                "f90",
                new FortranDriver().write(comparisons).text());
        agree(sources, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gcc", "clang"})
    void overlappingStoresSurviveTheVectorizer(String compiler) throws Exception {
        List<String> sources = new ArrayList<>(generated(ParallelCodeTest::stridedStores, GENERATED));
        for (String name : List.of("clang", "gcc")) {
            try (InputStream in = getClass().getResourceAsStream("/loopkin/inputs/wrong-under-" + name + ".c")) {
                sources.add(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        sources.add("for (int i = 0; i < n; i++) a[i] = a[i+k] + a[i+k+1];");
        String program = withPlainSerialLoops(
                new CDriver().write(comparisons(sources, 5, 300)).text(), compiler);
        compile(compiler, "-O3 -march=native -fopenmp-simd -w", "c", program);
        agree(sources, 1);
    }

    @Test
    void theDriverTimesTheLoopAsItWasWritten() throws Exception {
        String program = Backend.C
                .standalone(Loops.translation(Loops.nests().get("gauss-seidel")), Map.of("n", 20L))
                .text();
        String serial = program.substring(program.indexOf("static void serial"), program.indexOf("static void target"));
        assertThat(Pattern.compile("for \\(").matcher(serial).results()).hasSize(2);
        assertThat(program).contains("i += 4");
    }

    /** The sizes leave remainders after unrolling, and fill a tile. */
    @Test
    void reorderedNestsAgreeUnderBothCompilers() throws Exception {
        List<String> sources = generated(random -> new NestGenerator(random).nest(), GENERATED);
        List<Comparison> comparisons = new ArrayList<>();
        for (String source : sources) {
            comparisons.add(comparison(source, comparisons.size(), 0, 4, 7, 13, source.contains("int k") ? 39 : 135));
        }
        String program = new CDriver().write(comparisons).text();
        for (String compiler : List.of("gcc", "clang")) {
            compile(compiler, "-O3 -march=native -fopenmp-simd -w", "c", withPlainSerialLoops(program, compiler));
            agree(sources, 1);
        }
        compile(
                "gcc",
                "-fopenmp -Wall -Werror -fsanitize=address,undefined -fno-sanitize-recover=all",
                "c",
                withoutSizeTests(program));
        agree(sources, 3);
    }

    /** The sizes are small, so threads would never start. */
    private static String withoutSizeTests(String program) {
        return program.replaceAll(" if\\(parallel: .*? > \\d+\\)", "");
    }

    /** The serial loop is the yardstick, so it stays out of the vectorizer's hands. */
    private static String withPlainSerialLoops(String program, String compiler) {
        return program.replace(
                "static void serial_",
                (compiler.equals("gcc") ? "__attribute__((optimize(\"O0\")))" : "__attribute__((optnone, noinline))")
                        + " static void serial_");
    }

    private static List<Comparison> comparisons(List<String> sources, long... sizes) {
        return IntStream.range(0, sources.size())
                .mapToObj(at -> comparison(sources.get(at), at, sizes))
                .toList();
    }

    private static Comparison comparison(String source, int number, long... sizes) {
        Translation translation = Loops.translation(source);
        List<Trial> trials = LongStream.of(sizes)
                .boxed()
                .flatMap(size -> Loops.trial(translation, Math.toIntExact(size), 2, title -> "loop " + number).stream())
                .toList();
        assertThat(trials).as(source).isNotEmpty();
        return new Comparison(translation, trials);
    }

    private void compile(String compiler, String flags, String extension, String program) throws Exception {
        OutsideTools.require(compiler);
        Files.writeString(folder.resolve("emitted." + extension), program + "\n");
        OutsideTools.Outcome built = OutsideTools.run(
                folder, (compiler + " " + flags + " emitted." + extension + " -o emitted -lm").split(" "));
        assertThat(built.status()).as(built.output()).isZero();
    }

    private void agree(List<String> sources, int threads) throws Exception {
        OutsideTools.Outcome outcome =
                OutsideTools.run(folder, "env", "OMP_NUM_THREADS=" + threads, "OMP_WAIT_POLICY=passive", "./emitted");
        assertThat(Pattern.compile("loop (\\d+)\\nThe results DIFFER")
                        .matcher(outcome.output())
                        .results()
                        .map(wrong -> sources.get(Integer.parseInt(wrong.group(1))))
                        .distinct())
                .isEmpty();
        assertThat(outcome.status()).as(outcome.output()).isZero();
        assertThat(outcome.output()).contains("loop " + (sources.size() - 1) + "\nThe results are the same");
    }

    private static List<String> generated(Function<Random, String> generator, int count) {
        return IntStream.range(FIRST_SEED, FIRST_SEED + count)
                .mapToObj(seed -> generator.apply(new Random(seed * 7919L + 1)))
                .toList();
    }

    private static String stridedStores(Random random) {
        int stride = 1 + random.nextInt(4);
        Supplier<String> element = () -> "a[" + stride + "*i+" + random.nextInt(2 * stride + 2) + "]";
        return pick(random, "float", "double", "int") + " a[], c[], d[];\nfor (int i = 0; i < n; i++) {"
                + IntStream.rangeClosed(1, 2 + random.nextInt(4))
                        .mapToObj(at -> " " + element.get() + " = "
                                + pick(random, "c[i]", "d[i]", "c[i]", element.get()) + " + " + at + ";")
                        .collect(Collectors.joining())
                + " }";
    }

    /** Rows with sums, recurrences and a private scalar, some of which reach into the row before. */
    private static String nest(Random random) {
        String inner = "for (int j = 1; j < " + pick(random, "m", "n", "i", "n - i") + "; j++) ";
        Supplier<String> operand =
                () -> pick(random, "a[i][j]", "a[i][j]", "x[j]", "a[j][i]", "b[i][j-1]", "b[i-1][j]", "y[i]");
        Supplier<String> work = () -> pick(
                random,
                "s = 0; " + inner + "s += " + operand.get() + " * x[j]; y[i] = s;",
                "s = y[i]; " + inner + "{ s = s / 2 + " + operand.get() + "; b[i][j] = s; }",
                inner + "{ s = 0; for (int k = 0; k < m; k++) s += a[i][k] * a[k][j]; c[i][j] = s; }",
                inner + "{ s = " + operand.get() + "; b[i][j] = s + 1; c[i][j] = s * s; }",
                inner + "y[i] += " + operand.get() + " / 4;",
                inner + "z[j] += " + operand.get() + ";",
                inner + "total += " + operand.get() + ";",
                inner + "b[i][j] = b[i][j-1] / 2 + " + operand.get() + ";",
                inner + "{ if (x[j] > 3) break; c[i][j] = " + operand.get() + "; }",
                "if (y[i] > 0) { s = 1; " + inner + "s += x[j]; y[i] = s; }",
                "y[i] = y[i" + pick(random, "", "", "-1") + "] / 2;");
        return "for (int i = 1; i < n; i++) { " + work.get() + " " + (random.nextBoolean() ? work.get() : "") + " }";
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
