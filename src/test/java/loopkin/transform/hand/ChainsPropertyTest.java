package loopkin.transform.hand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.OutsideTools;
import loopkin.analysis.solver.Facts;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Options;
import loopkin.derivation.Transformation;
import loopkin.document.source.SourceRewriter;
import loopkin.run.compare.Check;
import loopkin.run.compare.Subject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Applies random chains to generated nests, and runs the text before and after under the language's own compiler. In C++
 * each element also keeps a hash of all that was stored in it, in order. Since every instance stores a value of its own,
 * which depends on what it read, the hashes agree only if no flow, anti or output dependence on an array was reversed.
 */
class ChainsPropertyTest {
    private static final int SCALE = Integer.getInteger("chains.scale", 1);
    private static final List<Integer> SIZES = List.of(-1, 0, 1, 2, 3, 6, 9);

    private record Case(String chain, String before, String after) {}

    private final Map<String, Integer> accepted = new TreeMap<>();
    private int illegal;

    @TempDir
    Path folder;

    private List<Case> cases(RandomNest.Language language, int count, String above, String below) {
        List<Case> cases = new ArrayList<>();
        for (int seed = 0; seed < count * SCALE; seed++) {
            RandomNest nest = new RandomNest(seed + 100_000L * language.name().length(), language);
            String source = above + nest.loops + below;
            Options options = new Options(
                    Set.of(),
                    List.of(),
                    nest.chain.stream().map(step -> new Transformation(0, step)).toList());
            Analysis analysis = ((Attempt.Done) Analysis.of(source, options)).analysis();
            analysis.applied().forEach(step -> accepted.merge(step.text().replaceAll("\\(.*", ""), 1, Integer::sum));
            illegal += (int) analysis.transformed().orElseThrow().refusals().values().stream()
                    .filter(Refusal.Illegal.class::isInstance)
                    .count();
            if (!analysis.applied().isEmpty()) {
                String text = assertDoesNotThrow(
                        () -> SourceRewriter.rewrite(analysis).text(), () -> source + analysis.applied());
                assertThat(text).startsWith(above).endsWith(below);
                assertThat(text.split(" kept", -1).length)
                        .as(text)
                        .isGreaterThanOrEqualTo(source.split(" kept", -1).length);
                assertThat(Check.brief(Subject.of(
                                        analysis.untransformed()
                                                .program()
                                                .withoutResults(analysis.transformed()
                                                        .orElseThrow()
                                                        .dead()),
                                        analysis.program(),
                                        Facts.NONE))
                                .counterExample())
                        .as(source + analysis.applied())
                        .isEmpty();
                cases.add(new Case(
                        analysis.applied().toString(),
                        nest.loops,
                        text.substring(above.length(), text.length() - below.length())));
            }
        }
        return cases;
    }

    /** The program prints a line for each version of each case. */
    private static void assertAlike(List<Case> cases, String output) {
        List<String> lines = output.lines().toList();
        assertThat(lines).hasSize(2 * cases.size());
        for (int at = 0; at < cases.size(); at++) {
            assertThat(lines.get(2 * at + 1)).as("%s", cases.get(at)).isEqualTo(lines.get(2 * at));
        }
    }

    private static List<String> versions(List<Case> cases) {
        return cases.stream().flatMap(one -> Stream.of(one.before, one.after)).toList();
    }

    private static String each(List<String> versions, BiFunction<Integer, String, String> text) {
        return IntStream.range(0, versions.size())
                .mapToObj(at -> text.apply(at, versions.get(at)))
                .collect(Collectors.joining());
    }

    @Test
    void inCNoAcceptedChainReversesADependence() throws Exception {
        List<Case> cases = cases(
                RandomNest.Language.C,
                110,
                "long a[32][32], b[32][32], c[32][32], t, s; /* i, j */\nvoid f(int n) {\n",
                "}\n");
        assertThat(accepted).hasSize(8);
        assertThat(illegal).isGreaterThan(10);
        Files.writeString(folder.resolve("all.cpp"), """
      #include <cstdio>
      #include <initializer_list>
      struct Cell {
        long value; unsigned long history;
        operator long() const { return value; }
        void operator=(long next) { value = next; history = history * 1000003 + next; }
      };
      Cell all[3][32][32], (*a)[32] = all[0], (*b)[32] = all[1], (*c)[32] = all[2];
      long t, s;
      void run(void (*f)(int)) {
        for (int n : {%s}) {
          long next = 1; unsigned long hash = 0;
          for (auto &x : all) for (auto &y : x) for (Cell &z : y) z.history = z.value = next = next * 75 %% 10007;
          t = 5, s = 7;
          f(n);
          for (auto &x : all) for (auto &y : x) for (Cell &z : y) hash = hash * 31 + z.history;
          printf("%%lu %%ld %%ld; ", hash, t, s);
        }
        puts("");
      }
      int main() {
      %s}
      """.formatted(
                        sizes(), each(versions(cases), (at, loops) -> "run([](int n) {\n" + loops + "});\n")));
        OutsideTools.output(folder, "g++", "-o", "all", "all.cpp");
        assertAlike(cases, OutsideTools.output(folder, folder.resolve("all").toString()));
    }

    @Test
    void inFortranTheRewrittenTextGivesTheSameResults() throws Exception {
        String declarations =
                "(n, a, b, c, t, s)\n    implicit none\n    integer :: n, a(0:31,0:31), b(0:31,0:31), c(0:31,0:31), t, s, i, j\n";
        List<Case> cases = cases(RandomNest.Language.FORTRAN, 30, "subroutine f" + declarations, "end subroutine\n");
        Files.writeString(
                folder.resolve("all.f90"),
                each(versions(cases), (at, loops) -> "subroutine f" + at + declarations + loops + "end subroutine\n")
                        + """
      subroutine run(f)
        external f
        integer :: sizes(7) = [%s], a(3072), t, s, k, p
        integer(8) :: hash
        hash = 0
        do k = 1, 7
          a = [(modulo(p * p * 7, 10007), p = 1, 3072)]
          t = 5; s = 7
          call f(sizes(k), a(1), a(1025), a(2049), t, s)
          hash = modulo(hash * 31 + sum([(int(a(p), 8) * p, p = 1, 3072)]) + t * 1009_8 + s, 1000000007_8)
        end do
        print *, hash
      end subroutine
      %s%send
      """.formatted(
                                        sizes(),
                                        each(versions(cases), (at, loops) -> "external f" + at + "\n"),
                                        each(versions(cases), (at, loops) -> "call run(f" + at + ")\n")));
        OutsideTools.output(folder, "gfortran", "-fcheck=bounds", "-o", "all", "all.f90");
        assertAlike(cases, OutsideTools.output(folder, folder.resolve("all").toString()));
    }

    @Test
    void inPythonTheRewrittenTextGivesTheSameResults() throws Exception {
        String head = "def f(n, a, b, c, t, s):\n";
        String tail = "    return t, s\n";
        List<Case> cases = cases(RandomNest.Language.PYTHON, 30, head, tail);
        Files.writeString(
                folder.resolve("all.py"),
                """
      def run(f):
          results = []
          for n in [%s]:
              arrays = [{(i, j): (i * 977 + j * j * 313 + k) %% 10007 for i in range(32) for j in range(32)} for k in (1, 50, 4000)]
              results.append((f(n, *arrays, 5, 7), hash(tuple(tuple(one.values()) for one in arrays))))
          print(results)
      """.formatted(sizes()) + each(versions(cases), (at, loops) -> head + loops + tail + "run(f)\n"));
        assertAlike(cases, OutsideTools.output(folder, "python3", "all.py"));
    }

    @ParameterizedTest
    @CsvSource({"double, 1", "static double, 0"})
    void anArrayThatEachIterationDeclaresCarriesNothing(String type, int applied) {
        String source = """
                void f(double *a, int n) {
                  for (int i = 0; i < n; i++) {
                    %s w[2] = {0};
                    w[1] += a[i];
                    a[i] = w[1] * w[1];
                  }
                }
                """.formatted(type);
        Options options = new Options(Set.of(), List.of(), List.of(new Transformation(0, "reverse(i)")));
        assertThat(((Attempt.Done) Analysis.of(source, options)).analysis().applied())
                .hasSize(applied);
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "a[0][0] = t;, 0"})
    void theLastValueOfAScalarBindsOnlyIfItIsRead(String after, int applied) {
        String source = """
                void f(int n, double a[n][n]) {
                  double t = 0;
                  for (int i = 0; i < n; i++)
                    for (int j = i + 1; j < n; j++) { t = a[i][j]; a[i][j] = a[j][i]; a[j][i] = t; }
                  %s
                }
                """.formatted(after);
        Options options = new Options(Set.of(), List.of(), List.of(new Transformation(0, "reverse(i)")));
        assertThat(((Attempt.Done) Analysis.of(source, options)).analysis().applied())
                .hasSize(applied);
    }

    private static String sizes() {
        return SIZES.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
