package loopkin.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.LoopGenerator;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.dependence.Direction;
import loopkin.analysis.solver.Facts;
import loopkin.derivation.Options;
import loopkin.ir.Evaluator;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.language.LoopReader;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.plan.Analysed;
import loopkin.run.Cell;
import loopkin.wording.Formulas;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the symbolic test with a list of every pair of instances that touch one element. */
class DependencesPropertyTest {
    private record Touch(Access access, List<Long> iteration) {}

    private record Found(Access source, Access sink, List<Direction> directions) {}

    private static Analysed written(LoopGenerator.Kind kind, long seed) {
        return Derivations.of(LoopGenerator.loop(kind, seed), Options.CLASSIC, SliceSettings.of(1))
                .analysis()
                .asWritten(0);
    }

    @Property(seed = "10")
    void aSingleLoopHasExactlyTheDependencesAndDistancesOfBruteForce(@ForAll long seed) {
        Analysed loop = written(LoopGenerator.Kind.CLASSIC, seed);
        Map<Found, Set<List<Long>>> seen = new HashMap<>();
        // Large enough for every subscript that the generator writes; a downward loop's grid depends on n modulo its
        // step.
        for (long n : new long[] {149, 150, 151, 152, 153, 154}) {
            bruteForce(loop.body(), Map.of("n", n), seen);
        }
        Map<Found, OptionalLong> expected = new HashMap<>();
        seen.forEach((found, distances) -> expected.put(
                found,
                distances.size() == 1
                        ? OptionalLong.of(distances.iterator().next().get(0))
                        : OptionalLong.empty()));
        assertThat(data(loop)
                        .collect(Collectors.toMap(
                                d -> new Found(d.source(), d.sink(), d.directions()),
                                d -> d.distances().get(0))))
                .as(LoopGenerator.loop(LoopGenerator.Kind.CLASSIC, seed))
                .isEqualTo(expected);
        assertThat(data(loop)).noneMatch(Dependence::isAssumed);
    }

    @Property(seed = "11")
    void nestsAndOffsetsMissNoDependenceAndEveryWitnessIsOne(@ForAll long seed) {
        LoopGenerator.Kind kind = seed % 2 == 0 ? LoopGenerator.Kind.NESTS : LoopGenerator.Kind.SUBSCRIPTS;
        String source = LoopGenerator.loop(kind, seed);
        Analysed loop = written(kind, seed);
        Map<Found, Set<List<Long>>> seen = new HashMap<>();
        for (long k : source.contains("if (k > 0)") ? new long[] {1, 2} : new long[] {-1, 0, 2}) {
            bruteForce(loop.body(), Map.of("n", 4L, "k", k), seen);
        }
        assertThat(seen.keySet())
                .as(source)
                .allMatch(found -> data(loop)
                        .anyMatch(d -> d.source().equals(found.source)
                                && d.sink().equals(found.sink)
                                && IntStream.range(0, found.directions.size())
                                        .allMatch(l -> d.directions().get(l) == found.directions.get(l)
                                                || d.directions().get(l) == Direction.ANY)));
        data(loop)
                .forEach(d -> d.witness()
                        .ifPresent(w -> assertThat(element(loop.body(), d.source(), w.source(), w.symbols()))
                                .as(source)
                                .isEqualTo(element(loop.body(), d.sink(), w.sink(), w.symbols()))));
    }

    /** Loops over i, j and perhaps k, with one array flattened in one of the usual ways. */
    private static String flattened(Random random, boolean withinRows) {
        Supplier<String> off = () -> List.of("", "", "+1", "-1").get(random.nextInt(4));
        int layout = random.nextInt(6);
        Supplier<String> element = () -> {
            String i = "(" + (random.nextInt(6) == 0 ? "j" : "i") + off.get() + ")";
            String j = "(" + (random.nextInt(8) == 0 ? "i" : "j") + off.get() + ")";
            return "a["
                    + List.of(
                                    i + "*n+" + j,
                                    i + "*(n+2)+" + j,
                                    "(" + j + "-1)*n+" + i,
                                    "2*(" + i + "*n+" + j + ")" + off.get(),
                                    i + "*n+n-1-" + j,
                                    "(" + i + "*n+" + j + ")*m+k" + off.get())
                            .get(layout)
                    + "]";
        };
        Supplier<String> range =
                () -> List.of("=0;%s<n;", "=1;%s<n-1;", "=1;%s<=n;").get(random.nextInt(3));
        String columns = withinRows
                ? range.get()
                : List.of("=0;%s<m;", "=-1;%s<=2*n;", "=i;%s<9;").get(random.nextInt(3));
        return "for (int i" + range.get().formatted("i") + "i++) for (int j" + columns.formatted("j") + "j++) "
                + (layout == 5 ? "for (int k=0;k<m;k++) " : "") + element.get() + " = " + element.get() + " + 1;";
    }

    @Property(seed = "12", tries = 40)
    void flattenedSubscriptsAreExactWithinRowsAndSoundBeyondThem(@ForAll long seed) {
        boolean withinRows = seed % 4 != 0;
        String source = flattened(new Random(seed), withinRows);
        Stmt.Loop outer = (Stmt.Loop)
                LoopReader.read(source).program().orElseThrow().body().get(0);
        for (boolean whole : List.of(true, false)) {
            // In the inner loop alone, the outer index is only a symbol.
            ClosedBody body = ClosedBody.of(whole ? outer : outer.body().get(0), new Names());
            List<Dependence> all = Dependences.of(
                            body, whole ? Facts.NONE : Facts.NONE.inside(outer.range(), Set.of()), false)
                    .all();
            Map<Found, Set<List<Long>>> seen = new HashMap<>();
            for (long n = 0; n <= 6; n++) {
                for (long m : source.contains("m") ? new long[] {1, 2, 3} : new long[] {1}) {
                    long last = Evaluator.integer(outer.range().last(), Map.of("n", n))
                            .orElseThrow();
                    for (long i = whole
                                    ? last
                                    : Exprs.constant(outer.range().first()).orElseThrow();
                            i <= last;
                            i++) {
                        bruteForce(body, Map.of("n", n, "m", m, "i", i), seen);
                    }
                }
            }
            seen.forEach((found, distances) -> assertThat(all)
                    .as(source + found)
                    .anyMatch(d -> distances.stream().allMatch(distance -> covers(d, found, distance))));
            if (withinRows) {
                assertThat(all.stream().filter(Dependence::isAssumed).map(Formulas::edge))
                        .as(source)
                        .isEmpty();
            }
            for (Dependence d : all) {
                d.witness()
                        .ifPresent(w -> assertThat(element(body, d.source(), w.source(), w.symbols()))
                                .as(source)
                                .isPresent()
                                .isEqualTo(element(body, d.sink(), w.sink(), w.symbols())));
            }
        }
    }

    private static boolean covers(Dependence d, Found found, List<Long> distance) {
        return d.source().equals(found.source)
                && d.sink().equals(found.sink)
                && IntStream.range(0, distance.size())
                        .allMatch(l -> (d.directions().get(l) == found.directions.get(l)
                                        || d.directions().get(l) == Direction.ANY)
                                && d.distances().get(l).orElse(distance.get(l)) == distance.get(l));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "for (i=1;i<m;i++) for (j=1;j<n;j++) a[i*n+j] = a[(i-1)*n+j] + a[i*n+j-1];|(1,0) (0,1)",
                "for (i=1;i<=m;i++) for (j=1;j<=n;j++) a[i*(n+2)+j] = a[(i+1)*(n+2)+j-1];|(1,-1)",
                "for (j=2;j<=m;j++) for (i=1;i<=n;i++) a[(j-1)*n+i] = a[(j-2)*n+i];|(1,0)",
                "for (i=1;i<l;i++) for (j=0;j<m;j++) for (k=0;k<n;k++) a[i*m*n+j*n+k] = a[((i-1)*m+j)*n+k];|(1,0,0)",
                "for (i=0;i<n;i++) for (j=0;j<n;j++) for (k=0;k<n;k++) c[i*n+j] += a[i*n+k]*b[k*n+j];|(0,0,<)"
            })
    void flattenedSubscriptsHaveTheDistancesOfTheirDimensions(String source, String vectors) {
        assertThat(data(Derivations.of(source).analysis().asWritten(0))
                        .map(Formulas::vector)
                        .distinct())
                .containsExactlyInAnyOrder(vectors.split(" "));
    }

    @Test
    void aDeepNestWithCoupledSubscriptsGetsOneVectorForEachCarrier() {
        String heads = IntStream.range(0, 6)
                .mapToObj("for (i%1$d=1;i%1$d<n;i%1$d++) "::formatted)
                .collect(Collectors.joining());
        Stmt nest = LoopReader.read(heads + "a[i0+i1+i2+i3+i4+i5]=a[i0-i1+i2-i3+i4-i5]+1;")
                .program()
                .orElseThrow()
                .body()
                .get(0);
        List<Dependence> all = Dependences.of(ClosedBody.of(nest, new Names()), Facts.NONE, false)
                .all();
        assertThat(all).hasSizeLessThanOrEqualTo(3 * 6).noneMatch(Dependence::isAssumed);
        assertThat(all.stream().map(Dependence::carrier).distinct()).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
    }

    private static ClosedBody flattenedBody(long seed) {
        String source = flattened(new Random(seed), seed % 4 != 0);
        return ClosedBody.of(
                LoopReader.read(source).program().orElseThrow().body().get(0), new Names());
    }

    @Property(seed = "13", tries = 40)
    void noDependenceIsLostWhereTheStepsRunOut(@ForAll long seed) {
        ClosedBody body = flattenedBody(seed);
        Map<Found, Set<List<Long>>> seen = new HashMap<>();
        bruteForce(body, Map.of("n", 5L, "m", 2L), seen);
        for (long steps : new long[] {-1, 100, 1_000, 10_000}) {
            List<Dependence> all =
                    Dependences.of(body, Facts.NONE, false, steps).all();
            seen.forEach((found, distances) ->
                    assertThat(all).anyMatch(d -> distances.stream().allMatch(distance -> covers(d, found, distance))));
            assertThat(all).allMatch(d -> steps >= 0 || d.isOutOfSteps());
            // The solver now remembers the answers, which must not leave it more steps.
            assertThat(Dependences.of(body, Facts.NONE, false, steps).all()).isEqualTo(all);
        }
    }

    @Property(seed = "14", tries = 40)
    void theOuterLoopCarriesWhatTheWholeListSays(@ForAll long seed) {
        for (ClosedBody body : List.of(
                flattenedBody(seed),
                written(LoopGenerator.Kind.values()[Math.floorMod(seed, LoopGenerator.Kind.values().length)], seed)
                        .body())) {
            List<Dependence> all = Dependences.of(body, Facts.NONE, false).all();
            for (String name : body.written()) {
                assertThat(Dependences.areCarried(body, Facts.NONE, Set.of(name)))
                        .isEqualTo(all.stream()
                                .anyMatch(d -> d.carrier() == 1 && d.variable().equals(name)));
            }
        }
    }

    private static Stream<Dependence> data(Analysed loop) {
        return loop.dependences().all().stream().filter(dependence -> dependence.kind() != Dependence.Kind.CONTROL);
    }

    /** Empty where a subscript depends on data. */
    private static Optional<Cell> element(
            ClosedBody body, Access access, List<Long> iteration, Map<String, Long> symbols) {
        Map<String, Long> values = new HashMap<>(symbols);
        List<Range> ranges = body.statement(access.statement()).ranges();
        IntStream.range(0, ranges.size())
                .forEach(level -> values.put(ranges.get(level).index(), iteration.get(level)));
        List<Long> subscripts = access.ref().subscripts().stream()
                .flatMapToLong(s -> Evaluator.integer(s, values).stream())
                .boxed()
                .toList();
        return Optional.of(new Cell(access.ref().name(), subscripts))
                .filter(cell -> subscripts.size() == access.ref().subscripts().size());
    }

    private static void bruteForce(ClosedBody body, Map<String, Long> symbols, Map<Found, Set<List<Long>>> seen) {
        List<Touch> trace = new ArrayList<>();
        unroll(body, List.of(body.loop()), new HashMap<>(symbols), List.of(), trace);
        Map<Cell, List<Touch>> earlier = new HashMap<>();
        for (Touch sink : trace) {
            element(body, sink.access, sink.iteration, symbols)
                    .filter(cell -> body.written().contains(cell.name()))
                    .ifPresent(cell -> {
                        List<Touch> sources = earlier.computeIfAbsent(cell, unused -> new ArrayList<>());
                        sources.stream()
                                .filter(source -> source.access.isWrite() || sink.access.isWrite())
                                .filter(source -> source.access.statement() != sink.access.statement()
                                        || !source.iteration.equals(sink.iteration))
                                .forEach(source -> note(body, source, sink, symbols, seen));
                        sources.add(sink);
                    });
        }
    }

    private static void note(
            ClosedBody body, Touch source, Touch sink, Map<String, Long> symbols, Map<Found, Set<List<Long>>> seen) {
        List<Long> distances = new ArrayList<>();
        List<Direction> directions = new ArrayList<>();
        for (Level level :
                body.statement(source.access.statement()).commonLevels(body.statement(sink.access.statement()))) {
            long step = Evaluator.integer(level.range().step(), symbols).orElseThrow();
            long gap = sink.iteration.get(distances.size()) - source.iteration.get(distances.size());
            distances.add(gap / step);
            directions.add(gap == 0 ? Direction.SAME : gap * step > 0 ? Direction.EARLIER : Direction.LATER);
        }
        seen.computeIfAbsent(new Found(source.access, sink.access, directions), unused -> new HashSet<>())
                .add(distances);
    }

    private static void unroll(
            ClosedBody body, List<Stmt> block, Map<String, Long> values, List<Long> iteration, List<Touch> trace) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Loop loop) {
                long[] bounds = loop.range().bounds().stream()
                        .mapToLong(bound -> Evaluator.integer(bound, values).orElseThrow())
                        .toArray();
                for (long index = bounds[0];
                        bounds[2] > 0 ? index <= bounds[1] : index >= bounds[1];
                        index += bounds[2]) {
                    values.put(loop.range().index(), index);
                    unroll(
                            body,
                            loop.body(),
                            values,
                            Stream.concat(iteration.stream(), Stream.of(index)).toList(),
                            trace);
                }
            } else {
                Access.all(body.statement(statement.origin().number()))
                        .forEach(access -> trace.add(new Touch(access, iteration)));
                statement.blocks().forEach(branch -> unroll(body, branch, values, iteration, trace));
            }
        }
    }
}
