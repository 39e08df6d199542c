package loopkin.teaching.guide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Lessons;
import loopkin.derivation.Samples;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Move;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class GuideTest {
    private static List<Stop.Kind> kinds(Derivation derivation) {
        return new Guide(derivation).stops().stream().map(Stop::kind).toList();
    }

    private static String text(Derivation derivation, Stop.Kind kind) {
        Guide guide = new Guide(derivation);
        return new GuideWords(guide, Words.ENGLISH)
                .of(guide.stops().stream()
                        .filter(stop -> stop.kind() == kind)
                        .findFirst()
                        .orElseThrow())
                .text();
    }

    @Test
    void theSentencesNameTheLoopsOwnElements() {
        Derivation derivation = Lessons.sample("temporary");
        assertThat(kinds(derivation))
                .map(Words::slug)
                .containsExactly(
                        "close",
                        "recognize",
                        "order",
                        "ordered",
                        "formula",
                        "insert",
                        "replace",
                        "guards",
                        "optimize",
                        "run");
        assertThat(text(derivation, Stop.Kind.CLOSE)).contains("#LX(j)=W.GT.X(j)", "S3 and S4");
        assertThat(text(derivation, Stop.Kind.FORMULA)).contains("<3,4,1>", "Z(j+1)", "#Z");
        assertThat(text(derivation, Stop.Kind.OPTIMIZE)).contains("#LX gives way");
    }

    @Test
    void aNestIsWalkedLevelByLevel() {
        Derivation derivation = Lessons.of("for(i=1;i<=n;i++) for(j=1;j<=m;j++) a[i][j]=a[i-1][j+1]+1;");
        assertThat(kinds(derivation))
                .containsSequence(Stop.Kind.CYCLES, Stop.Kind.FIX, Stop.Kind.DROP, Stop.Kind.CLOSE);
        assertThat(text(derivation, Stop.Kind.DROP)).contains("the loop over i", "(1,-1)");
    }

    @Test
    void theGenerationsOfAWavefrontAreItsSchedule() {
        Derivation derivation = Lessons.of("FOR(i=1;i<=N;i++){ FOR(j=1;j<=N;j++){ U(i,j)=U(i-1,j)+U(i,j-1) } }");
        assertThat(kinds(derivation))
                .containsSequence(Stop.Kind.CYCLES, Stop.Kind.GENERATIONS, Stop.Kind.TECHNIQUE, Stop.Kind.PICTURE);
        for (Derivation shown : List.of(
                derivation, derivation.with(derivation.board().orElseThrow().solved()))) {
            assertThat(text(shown, Stop.Kind.GENERATIONS))
                    .contains("Generation 3 holds U(1,3)", "U(2,2)", "U(3,1)", "t = i+j = 4");
        }
    }

    @Test
    void aScanShowsItsTreeOnceItsKnotHasBeenFound() {
        assertThat(kinds(Lessons.sample("running-sum"))).containsSequence(Stop.Kind.ORDER, Stop.Kind.TREE);
    }

    @Test
    void oneStopTellsOfAllTheScansOfALoop() {
        Guide guide = new Guide(Lessons.of("for (i = 1; i < n; i++) { a[i] = a[i-1] + x[i]; b[i] = b[i-1] + y[i]; }"));
        assertThat(guide.stops())
                .filteredOn(stop -> stop.kind() == Stop.Kind.TREE)
                .singleElement()
                .extracting(
                        stop -> new GuideWords(guide, Words.ENGLISH).of(stop).text())
                .asString()
                .contains("a(i) is a running sum", "b(i) is a running sum");
    }

    @Test
    void aFileWithNoLoopCanOnlyBeRun() {
        assertThat(kinds(Lessons.of("x = y + 1;"))).containsExactly(Stop.Kind.RUN);
    }

    @Test
    void everySampleIsExplainedInBothLanguagesAndNextMovesSolveIt() {
        for (Samples.Sample sample : Samples.all()) {
            Derivation derivation = Lessons.of(sample.source());
            Guide guide = new Guide(derivation);
            assertThat(guide.stops()).doesNotHaveDuplicates();
            assertThat(guide.stops())
                    .filteredOn(stop -> stop.kind() == Stop.Kind.CLOSE)
                    .hasSameSizeAs(derivation.analysis().pieces());
            for (Stop stop : guide.stops()) {
                for (Words words : List.of(Words.ENGLISH, Words.CHINESE)) {
                    assertThat(new GuideWords(guide, words).of(stop).text())
                            .as(sample.name())
                            .isNotBlank()
                            .doesNotContainPattern("\\{\\d[,}]");
                }
            }
            Board board = derivation.board().orElseThrow();
            for (int moves = 0; moves < 20 && Guide.nextMove(board).isPresent(); moves++) {
                Move move = Guide.nextMove(board).orElseThrow();
                assertThat(Hint.of(board, Guide.nextMove(board), Words.ENGLISH).nodes())
                        .isEqualTo(move.nodes());
                board = board.play(move).orElseThrow();
            }
            assertThat(board.outlook().form()).as(sample.name()).isInstanceOf(Form.Standard.class);
            assertThat(Hint.of(board, Guide.nextMove(board), Words.ENGLISH).nodes())
                    .as(sample.name())
                    .isEmpty();
        }
    }

    @Test
    void aScanIsNotSaidToKeepItsLoop() {
        for (String more : List.of("", "b[i]=a[i]*2;")) {
            Derivation derivation = Lessons.of("for(i=1;i<n;i++){ a[i]=a[i-1]+x[i]; %s }".formatted(more));
            assertThat(text(derivation, Stop.Kind.ORDERED)).contains("scan").doesNotContain("serial", "keeps a loop");
        }
        assertThat(text(Lessons.of("for(i=1;i<n;i++){ a[i]=a[i-1]+x[i]; c[i]=sin(c[i-1]); }"), Stop.Kind.ORDERED))
                .contains("[1] needs no loop", "[2] keeps a loop");
    }

    @Test
    void theStepsOfAReductionAreNotCalledIndependent() {
        assertThat(text(Lessons.of("for(i=0;i<n;i++) s+=x[i];"), Stop.Kind.RECOGNIZE))
                .contains("any order")
                .doesNotContain("need nothing");
    }
}
