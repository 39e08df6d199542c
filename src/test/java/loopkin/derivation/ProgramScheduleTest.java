package loopkin.derivation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.ir.Evaluator;
import loopkin.ir.Program;
import loopkin.ir.Type;
import loopkin.language.LoopReader;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.run.Interpreter;
import loopkin.run.Memories;
import loopkin.run.Memory;
import loopkin.schedule.BlockSplit;
import loopkin.schedule.Job;
import loopkin.schedule.Jobs;
import loopkin.wording.ScheduleWords;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramScheduleTest {
    private static ProgramSchedule schedule(String source, int processors, Map<String, Long> values) {
        return ProgramSchedule.of(Study.of(Derivations.of(source)
                .with(new ViewSettings(processors, values, List.of(), List.of(), Set.of(), PictureDetail.FULL))));
    }

    @Test
    void splitsFivePiecesEvenly() {
        ProgramSchedule schedule = schedule(Samples.named("five-pieces").source(), 2, Map.of());
        assertThat(schedule.jobs().stream().map(Job::duration)).containsExactly(8L, 7L, 6L, 5L, 4L);
        assertThat(List.of(schedule.timetable().load(0), schedule.timetable().load(1)))
                .containsExactly(15L, 15L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (int i=0;i<n;i++) for (int j=0;j<=i;j++) s=s+1;",
                "for (int i=n;i>=1;i-=2) for (int j=i;j<=n;j++) for (int k=1;k<=j;k++) s=s+1;",
                "for (int i=0;i<n;i+=3) { s=s+1; for (int j=0;j<2*n;j++) s=s+1; }"
            })
    void theFormulaCountsWhatARunCounts(String source) {
        for (long n = 1; n < 8; n++) {
            Map<String, Long> values = Map.of("n", n, "s", 0L);
            Job job = schedule(source, 2, values).jobs().get(0);
            long counted = Interpreter.run(List.of(job.statement()), Memories.seeded(0, values))
                    .get(Memories.cell("s"), Type.DOUBLE)
                    .asLong();
            assertThat(job.work().value()).isEqualTo(counted);
            assertThat(Evaluator.integer(job.work().formula().orElseThrow(), values))
                    .hasValue(counted);
        }
    }

    @Test
    void ordersPiecesByTheElementsThatTheyShare() {
        ProgramSchedule schedule = schedule("""
            int m = 10;
            for (int i=0;i<n;i++) a[i]=1;
            for (int i=n;i<2*n;i++) a[i]=2;
            for (int i=0;i<m;i++) { double t=a[i]; b[i]=t*t; }
            while (x > 1) x = x/2;""", 2, Map.of());
        assertThat(schedule.jobs().stream().map(job -> job.waits().keySet()))
                .containsExactly(Set.of(), Set.of(), Set.of(), Set.of(0, 1, 2), Set.of());
        assertThat(schedule.jobs().get(3).work().value()).isEqualTo(20);
        assertThat(schedule.jobs().get(4).work().estimated()).isTrue();
    }

    @Test
    void anyOrderThatKeepsTheWaitsGivesTheSameResults() {
        for (int seed = 0; seed < 25; seed++) {
            Random random = new Random(seed * 7919L);
            String source = "int n;"
                    + Stream.generate(() -> random.nextInt(4) == 0
                                    ? "n = n + 1;"
                                    : "for (int i=%s;i<=%s;i++) %s[i+%d]=%s[i]+1;"
                                            .formatted(
                                                    random.nextBoolean() ? "1" : "n",
                                                    random.nextBoolean() ? "3" : "n+2",
                                                    "abc".charAt(random.nextInt(3)),
                                                    random.nextInt(5),
                                                    "abc".charAt(random.nextInt(3))))
                            .limit(5)
                            .collect(Collectors.joining("\n"));
            Program program = LoopReader.read(source).program().orElseThrow();
            List<Job> jobs = Jobs.of(program, Map.of());
            List<Integer> order = new ArrayList<>();
            while (order.size() < jobs.size()) {
                order.add(IntStream.range(0, jobs.size())
                        .filter(job -> !order.contains(job)
                                && order.containsAll(jobs.get(job).waits().keySet()))
                        .max()
                        .orElseThrow());
            }
            for (long n = 0; n < 7; n++) {
                Memory serial = Interpreter.run(program.body(), Memories.seeded(n, Map.of("n", n)));
                assertThat(serial.differenceFrom(
                                Interpreter.run(
                                        order.stream().map(program.body()::get).toList(), serial.fresh()),
                                program::isResult,
                                0))
                        .as(source)
                        .isEmpty();
            }
        }
    }

    @Test
    void namesWhatEachBlockNeedsFromItsNeighbours() {
        ProgramSchedule schedule =
                schedule("FOR(i=1;i<=N;i++){ A(i)=B(i-2)+B(i-1)+B(i+1)+C(N-i) }", 3, Map.of("N", 12L));
        assertThat(new ScheduleWords(Words.ENGLISH, schedule)
                        .lines(schedule.splits().get(0)))
                .containsExactly(
                        "P1 runs i=1…4 and needs B(5) from P2 on its right.",
                        "P2 runs i=5…8 and needs B(3:4) from P1 on its left and B(9) from P3 on its right.",
                        "P3 runs i=9…12 and needs B(7:8) from P2 on its left.",
                        "What is read through C(N-i) does not follow the blocks, and may come from any processor.");
    }

    @Test
    void aLoopThatPassesOnAScalarIsNotSplit() {
        assertThat(schedule("FOR(i=1;i<=N;i++){ A(i)=t; t=B(i) }", 2, Map.of()).splits())
                .isEmpty();
        assertThat(schedule("FOR(i=1;i<=N;i++){ t=B(i); A(i)=t }", 2, Map.of()).splits())
                .hasSize(1);
    }

    @Test
    void anAccumulatorOfSeveralBlocksMustBeCombined() {
        assertThat(schedule("FOR(i=1;i<=8;i++){ H(K(i))=H(K(i))+1 }", 2, Map.of())
                        .splits()
                        .get(0)
                        .combined())
                .extracting(ref -> ref.name())
                .containsExactly("H");
        assertThat(schedule("FOR(i=1;i<=8;i++){ t=0; t=t+A(i); B(i)=B(i)+t }", 2, Map.of())
                        .splits()
                        .get(0)
                        .combined())
                .isEmpty();
    }

    @Test
    void theNeedsAreTheElementsReadFromOtherBlocks() {
        for (int shift = -5; shift <= 5; shift++) {
            BlockSplit split = schedule("FOR(i=1;i<=11;i++){ A(i)=B(i+(" + shift + ")) }", 4, Map.of())
                    .splits()
                    .get(0);
            for (BlockSplit.Portion reader : split.portions()) {
                int by = shift;
                assertThat(reader.needs().stream()
                                .flatMap(need -> LongStream.rangeClosed(need.first(), need.last())
                                        .boxed())
                                .toList())
                        .containsExactlyElementsOf(LongStream.rangeClosed(reader.first(), reader.last())
                                .map(i -> i + by)
                                .filter(at -> Math.min(11, Math.max(1, at)) < reader.first()
                                        || Math.min(11, Math.max(1, at)) > reader.last())
                                .boxed()
                                .toList());
            }
        }
    }

    @Test
    void aBlockThatReadsAWholeVectorIsNotSaidToNeedNothing() {
        ProgramSchedule schedule = schedule("for (i=0;i<n;i++) for (j=0;j<n;j++) y[i] += a[i][j] * x[j];", 2, Map.of());
        assertThat(new ScheduleWords(Words.ENGLISH, schedule)
                        .lines(schedule.splits().get(0)))
                .containsExactly(
                        "P1 runs i=0…3.", "P2 runs i=4…7.", "Every block reads x(j), so each processor needs a copy.");
    }
}
