package loopkin.derivation.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import loopkin.derivation.Derivation;
import loopkin.derivation.Lessons;
import loopkin.derivation.Samples;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.run.Memories;
import loopkin.run.Outcomes;
import loopkin.wording.CheckWords;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class RunTableTest {
    private static final CheckWords WORDS = new CheckWords(Words.ENGLISH);

    private static RunTable table(String source, int iterations, RunTable.Numbering numbering) {
        Derivation derivation = Lessons.of(source, SliceSettings.of(iterations));
        return new RunTable(SideBySide.of(derivation, Variant.DERIVED, true), derivation.analysis(), numbering);
    }

    private static RunTable reorder(RunTable.Numbering numbering) {
        return table(Samples.named("reorder").source(), 3, numbering);
    }

    @Test
    void theFirstWorkedExampleEndsAlikeUnderAllEightOutcomes() {
        RunTable table = reorder(RunTable.Numbering.WITH_MASKS);
        assertThat(WORDS.exits(table))
                .map(row -> String.join(" ", row))
                .containsExactly(
                        "Outcomes D(1) D(2) D(3) E(0) E(1) E(2) E(3) F(1) F(2) F(3)",
                        "T T T x+u y+v z+w t x+u y+v z+w t x+u y+v",
                        "T T F x+u y+v z+w t x+u y+v w t x+u z",
                        "T F T x+u y+v z+w t x+u v z+w t y v",
                        "T F F x+u y+v z+w t x+u v w t y z",
                        "F T T x+u y+v z+w t u y+v z+w x u y+v",
                        "F T F x+u y+v z+w t u y+v w x u z",
                        "F F T x+u y+v z+w t u v z+w x y v",
                        "F F F x+u y+v z+w t u v w x y z");
        assertThat(table.run().agrees()).isTrue();
    }

    @Test
    void bothNumberingsAreOffered() {
        RunTable ours = reorder(RunTable.Numbering.WITH_MASKS);
        RunTable book = reorder(RunTable.Numbering.WITHOUT_MASKS);
        SideBySide.Pair first = ours.run().pairs().get(0);
        assertThat(ours.serial(first)).map(RunTable.Row::label).startsWith("<1,1>", "<1,2>", "<1,3>", "<1,4>");
        assertThat(ours.parallel(first)).map(RunTable.Row::label).containsExactly("PS1", "PS2", "PS4", "PS3");
        assertThat(book.parallel(first)).map(RunTable.Row::label).containsExactly("PS1", "PS3", "PS2");
        assertThat(book.serial(first).get(1).label()).isEqualTo("<1,2>");
        assertThat(book.serial(first).get(1).values()).containsExactly(Map.entry(Memories.cell("F", 1), "t"));
        assertThat(book.serial(first).get(1).event().read()).containsExactly(Memories.cell("E", 0));
    }

    @Test
    void numberedNamesAreInCountingOrder() {
        String source = "for(i=1;i<=n;i++) a89[i] = a9[i] + ab[i] + a[i] + a10[i];";
        assertThat(table(source, 2, RunTable.Numbering.WITH_MASKS).columns().stream()
                        .map(cell -> cell.name())
                        .distinct())
                .containsExactly("a", "a9", "a10", "a89", "ab");
    }

    @Test
    void beyond256OutcomesASeededSampleIsTaken() {
        String source = "for(i=1;i<=n;i++) if(a[i]>0) b[i]=a[i];";
        assertThat(table(source, 8, RunTable.Numbering.WITH_MASKS)
                        .run()
                        .outcomes()
                        .complete())
                .isTrue();
        Outcomes sample = table(source, 12, RunTable.Numbering.WITH_MASKS).run().outcomes();
        assertThat(WORDS.outcomes(sample)).startsWith("a seeded sample of 256");
        assertThat(table(source, 12, RunTable.Numbering.WITH_MASKS).run().outcomes())
                .isEqualTo(sample);
    }

    @Test
    void aTermThatDoublesInEveryIterationGetsNames() {
        RunTable table = table("for(i=1;i<=n;i++) a[i]=a[i-1]*a[i-1]+1;", 60, RunTable.Numbering.WITH_MASKS);
        assertThat(table.run().agrees()).isTrue();
        assertThat(table.abbreviations(table.run().pairs().get(0)).get(0)).startsWith("τ1=");
    }

    @Test
    void longConstantBoundsAreCutToTheSlice() {
        RunTable table = table("n=500; for(i=0;i<n;i++){ t=a[i]; b[i]=t; }", 4, RunTable.Numbering.WITH_MASKS);
        assertThat(table.run().shortened()).isTrue();
        assertThat(table.columns()).contains(Memories.cell("b", 3)).doesNotContain(Memories.cell("b", 4));
        assertThat(table.run().agrees()).isTrue();
    }

    @Test
    void anEditedNumberReachesBothRuns() {
        Derivation derivation = Lessons.of("for(i=1;i<=2;i++) b[i]=2*a[i];");
        SideBySide run = SideBySide.of(derivation, Variant.DERIVED, false).with(Map.of(Memories.cell("a", 2), 1.25));
        RunTable table = new RunTable(run, derivation.analysis(), RunTable.Numbering.WITH_MASKS);
        assertThat(table.exit(run.pairs().get(0).parallel(), Memories.cell("b", 2)))
                .isEqualTo("2.5");
    }
}
