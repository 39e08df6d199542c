package loopkin.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A generated text near one of the limits. */
record HeavyInput(String name, String source) {
    private static final String HEAD = "for (i = 1; i < n; i++) {\n";

    /** Time-skewed tiles, with the macros that polyhedral compilers write. */
    private static final String TILES = """
            #define fl(n,d) ((n)<0 ? -((-(n)+(d)-1)/(d)) : (n)/(d))
            #define ce(n,d) ((n)<0 ? -(-(n)/(d)) : ((n)+(d)-1)/(d))
            #define hi(x,y) ((x) > (y) ? (x) : (y))
            #define lo(x,y) ((x) < (y) ? (x) : (y))
            for (w = 0; w <= fl(2*m+n-4,32); w++)
              for (p = hi(ce(w,2),ce(32*w-m+1,32)); p <= lo(fl(m+n-3,32),w); p++)
                for (q = hi(ce(64*p-n-28,32),w); q <= lo(fl(m+n-3,16),fl(32*p+n+29,16)); q++)
                  for (t = hi(32*w-32*p,32*p-n+2); t <= lo(m-1,32*w-32*p+31); t++)
                    for (i = hi(32*p,t+1); i <= lo(32*p+31,t+n-2); i++)
                      for (j = hi(32*q,t+i+1); j <= lo(32*q+31,t+i+n-2); j++)
                        a[i-t][j-t-i] = a[i-t-1][j-t-i] + a[i-t+1][j-t-i] + a[i-t][j-t-i-1] + a[i-t][j-t-i+1];
            """;

    /** The usual ones, or else the files in the folder that {@code LOOPKIN_INPUTS} names. */
    static List<HeavyInput> chosen(List<HeavyInput> usual) {
        String folder = System.getenv("LOOPKIN_INPUTS");
        if (folder == null) {
            return usual;
        }
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            List<HeavyInput> inputs = new ArrayList<>();
            for (Path file : files.sorted().toList()) {
                inputs.add(new HeavyInput(file.getFileName().toString(), Files.readString(file)));
            }
            return inputs;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<HeavyInput> all() {
        return List.of(
                new HeavyInput("300 statements", Workloads.loopOf(300)),
                new HeavyInput(
                        "90 stores to one array",
                        HEAD + RefusalRows.each(90, at -> "a[i+%d] = a[i-%1$d] + a[i+1];\n".formatted(at)) + "}"),
                new HeavyInput(
                        "eight levels",
                        RefusalRows.each(8, at -> "for (i%d = 1; i%1$d < n; i%1$d++)\n".formatted(at))
                                + "a[i0][i1][i2][i3][i4][i5][i6][i7] = a[i0-1][i1+1][i2][i3][i4-1][i5][i6][i7+1];"),
                new HeavyInput(
                        "55 nested guards",
                        HEAD
                                + RefusalRows.each(
                                        55,
                                        at -> "if (c[i] > %d) { a%1$d[i] = a%d[i+1] + s; s = a%1$d[i-1];\n"
                                                .formatted(at, at + 1))
                                + "}".repeat(56)),
                new HeavyInput(
                        "600 loops in a row",
                        RefusalRows.each(
                                600,
                                at -> HEAD
                                        + "a%d[i] = a%d[i+1] + %d; a%2$d[i] = a%1$d[i-1]; }\n"
                                                .formatted(at % 9, (at + 1) % 9, at))),
                new HeavyInput("time-skewed tiles", TILES),
                new HeavyInput(
                        "120 symbols in subscripts",
                        HEAD + RefusalRows.each(60, at -> "a[i+k%d] = a[i+m%1$d] + 1;\n".formatted(at)) + "}"),
                new HeavyInput(
                        "195 scalars to expand",
                        HEAD
                                + RefusalRows.each(
                                        195,
                                        at -> "t%d = a%1$d[i] + t%d; a%1$d[i+1] = t%1$d;\n"
                                                .formatted(at, Math.max(0, at - 1)))
                                + "}"),
                new HeavyInput(
                        "200 directives in one region",
                        "#pragma omp parallel private(t)\n{\n"
                                + RefusalRows.each(
                                        200,
                                        at -> "#pragma omp for\n" + HEAD
                                                + "t = a[i+%d]; b[i+%d] = t; }\n".formatted(at, at % 7))
                                + "}"),
                new HeavyInput(
                        "90 nests in a time loop",
                        "for (t = 0; t < m; t++) {\n"
                                + RefusalRows.each(
                                        90,
                                        at ->
                                                "for (i = 1; i < n; i++) for (j = 1; j < n; j++) f%d[i][j] += f%d[i-1][j] + f%2$d[i][j+1];\n"
                                                        .formatted(at % 30, (at + 1) % 30))
                                + "}"),
                new HeavyInput(
                        "100 scatters into one array",
                        HEAD + RefusalRows.each(100, at -> "a[p%d[i]] = a[q%1$d[i]] + 1;\n".formatted(at)) + "}"),
                new HeavyInput(
                        "36 statements with large strides",
                        "for (i = 0; i < n; i += 7) for (j = 0; j < 900; j += 5) for (k = 0; k < 300; k += 3) {\n"
                                + RefusalRows.each(
                                        36,
                                        at -> "a[4096*i+%d*j+3*k+%d] = a[%d*i+97*j+7*k] + 1;\n"
                                                .formatted(97 + 31 * (at % 3), 113 * at, 1009 + 3087 * (at % 4)))
                                + "}"),
                new HeavyInput(
                        "48,000 dependences in five levels",
                        nest(
                                5,
                                44,
                                at -> "a[i%d+%d] = a[i%d] + a[i%d+1];\n"
                                        .formatted(at % 5, at, (at + 1) % 5, (at + 2) % 5))),
                new HeavyInput(
                        "44 statements in eight levels",
                        nest(8, 44, at -> element(8, at) + " = " + element(8, at + 100) + " + 1;\n")),
                new HeavyInput(
                        "70 statements with flattened subscripts",
                        nest(
                                3,
                                70,
                                at -> "a[((i0+%d)*n+i1+%d)*n+i2+%d] = a[((i0+%d)*n+i1+%d)*n+i2+%d];\n"
                                        .formatted(new SplittableRandom(at)
                                                .ints(6, -1, 2)
                                                .boxed()
                                                .toArray()))),
                new HeavyInput(
                        "55 statements with coupled subscripts in eight levels",
                        nest(8, 55, at -> coupled(at) + " = " + coupled(at + 100) + " + " + coupled(at + 200) + ";\n")),
                new HeavyInput("a file of 1,000 loops", Workloads.fileOf(999)));
    }

    private static String nest(int depth, int statements, IntFunction<String> statement) {
        return RefusalRows.each(depth, at -> "for (i%d = 1; i%1$d < n; i%1$d++)\n".formatted(at)) + "{\n"
                + RefusalRows.each(statements, statement) + "}";
    }

    /** Up to two places from the iteration's own, in each dimension. */
    private static String element(int rank, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return "a" + RefusalRows.each(rank, at -> "[i%d%+d]".formatted(at, random.nextInt(-2, 3)));
    }

    /** Of one of four matrices, with two of eight indices in each subscript. */
    private static String coupled(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return "a" + random.nextInt(4)
                + RefusalRows.each(
                        2,
                        at -> "[i%d+2*i%d+%d]"
                                .formatted(random.ints(3, 0, 8).boxed().toArray()));
    }

    /** Texts that are hard on the editor. */
    static List<HeavyInput> longTexts() {
        return List.of(
                new HeavyInput("a file of a million characters", Workloads.fileOf(2850)),
                new HeavyInput(
                        "a table of 20,000 numbers on one line",
                        "int t[] = {" + RefusalRows.each(20_000, at -> at + ", ") + "};\n" + HEAD
                                + "a[i] = a[i-1] + t[i]; }"));
    }
}
