package loopkin.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.ProgramSchedule;
import loopkin.derivation.Study;
import loopkin.derivation.Transformation;
import loopkin.derivation.ViewSettings;
import loopkin.derivation.check.Variant;
import loopkin.document.Document;
import loopkin.document.DocumentException;
import loopkin.document.DocumentJson;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.Bench;
import org.junit.jupiter.api.Test;

class SessionTest {
    private final Bench bench = Bench.sample("temporary");
    private final Session session = bench.session;

    @Test
    void solveIsUndoneAndRedoneAsOneStep() {
        bench.solve();
        Board solved = bench.board();
        assertThat(solved.outlook().form()).isInstanceOf(Form.Standard.class);
        session.undo();
        assertThat(bench.board().moves()).isEmpty();
        assertThat(session.canUndo()).isFalse();
        session.redo();
        assertThat(bench.board()).isSameAs(solved);
    }

    @Test
    void undoStopsARouteThatIsBeingPlayed() {
        session.solve();
        session.undo();
        bench.settle();
        assertThat(bench.board().moves()).isEmpty();
    }

    @Test
    void stepsLastThroughAnEditButNotThroughAnotherProgram() {
        String nest = "for (i = 0; i < n; i++)\n for (j = 0; j < n; j++)\n  a[i][j] = 0;\n";
        Bench own = Bench.with(nest);
        List<Transformation> steps = List.of(new Transformation(0, "interchange(i,j)"));
        own.session.choose(Options.DEFAULT.on(OptionalInt.empty(), steps));
        own.settle();
        own.type(nest.replace("= 0;\n", "= 1;\n"));
        assertThat(own.session.document().options().transformations()).isEqualTo(steps);
        own.type("for (i = 1; i < m; i++)\n for (j = 1; j < m; j++)\n  b[i][j] = b[i-1][j];\n");
        assertThat(own.session.document().options().transformations()).isEmpty();
        assertThat(own.board().piece().body().range().index()).isEqualTo("i");
        own.session.undo();
        own.settle();
        assertThat(own.session.document().options().transformations()).isEqualTo(steps);
    }

    @Test
    void aCommentKeepsTheMoves() {
        bench.solve();
        Arrangement solved = bench.board().arrangement();
        bench.type("// note\n" + bench.text());
        assertThat(bench.board().arrangement()).isEqualTo(solved);
        assertThat(bench.notice()).isEmpty();
    }

    @Test
    void anEditThatClearsTheMovesIsUndoneMovesAndAll() {
        bench.solve();
        Board solved = bench.board();
        String text = bench.text();
        bench.type(text.replace("Z(j+1)", "Z(j-1)"));
        assertThat(bench.board().moves()).isEmpty();
        assertThat(bench.notice()).contains("cleared");
        session.undo();
        assertThat(bench.text()).isEqualTo(text);
        assertThat(bench.board()).isSameAs(solved);
    }

    @Test
    void brokenTextKeepsTheLastDerivationAndItsMovesReturn() {
        bench.solve();
        Board solved = bench.board();
        String text = bench.text();
        bench.type(text.replace("Z(j+1)", "Z(j+"));
        assertThat(session.board()).isEmpty();
        assertThat(session.derivation().getValue().flatMap(Derivation::board)).containsSame(solved);
        assertThat(session.document().pieces().get(0).moves()).hasSameSizeAs(solved.moves());
        bench.type(text);
        assertThat(bench.board().arrangement()).isEqualTo(solved.arrangement());
    }

    @Test
    void aStaleAnalysisNeverReplacesANewerText() {
        session.type("for (i = 0; i < n; i++) a[i] = 1;");
        bench.step();
        bench.step();
        bench.type("for (i = 0; i < n; i++) b[i] = 2;");
        assertThat(bench.board().piece().body().statement(1).text()).isEqualTo("b(i)=2");
    }

    @Test
    void quickKeystrokesAreOneStep() {
        String text = bench.text();
        session.type(text + "/");
        session.type(text + "//");
        bench.settle();
        session.undo();
        assertThat(bench.text()).isEqualTo(text);
    }

    @Test
    void aSliceThatIsTooLargeIsRefusedAndChangesNothing() {
        Board before = bench.board();
        session.slice(SliceSettings.of(1_000_000));
        bench.settle();
        assertThat(bench.board()).isSameAs(before);
        assertThat(bench.notice()).contains("Choose fewer iterations");
    }

    @Test
    void eachPieceKeepsItsMovesWhenTheFocusLeavesIt() {
        bench.type(bench.text() + "FOR(i=1;i<=N;i++){ A(i)=B(i) }\n");
        bench.solve();
        Board first = bench.board();
        session.focusOn(1);
        assertThat(bench.board().piece().body().size()).isEqualTo(1);
        session.focusOn(0);
        assertThat(bench.board()).isSameAs(first);
    }

    @Test
    void viewSettingsAreUndoneAndTravelWithTheDocument() throws DocumentException {
        session.adjust(view -> view.withProcessors(4).withValue("L", 9));
        session.attention().selection().set(Set.of("S3@2"));
        Document saved = DocumentJson.read(DocumentJson.write(session.document()));
        session.undo();
        assertThat(session.document().view()).isEqualTo(ViewSettings.DEFAULT.withDetail(PictureDetail.AUTO));
        assertThat(session.attention().selection().get()).isEmpty();

        session.open(saved);
        bench.settle();
        assertThat(session.attention().selection().get()).containsExactly("S3@2");
        ProgramSchedule schedule =
                ProgramSchedule.of(Study.of(session.derivation().getValue().orElseThrow()));
        assertThat(schedule.values()).containsEntry("L", 9L);
        assertThat(session.document().view().processors()).isEqualTo(4);
    }

    @Test
    void aChainIsTakenAsFarAsItIsLegalAndFits() {
        bench.type("FOR(i=1;i<=N;i++){ FOR(j=1;j<=M;j++){ A(i,j)=A(i-1,j+1) } }");
        List<Transformation> chain = Stream.of("skew(j,i)", "interchange(i,j)", "reverse(i)", "reverse(k)")
                .map(text -> new Transformation(0, text))
                .toList();
        session.choose(Options.DEFAULT.withTransformations(0, chain.subList(1, 2)));
        bench.settle();
        assertThat(session.derivation().getValue().orElseThrow().analysis().applied())
                .isEmpty();

        session.choose(Options.DEFAULT.withTransformations(0, chain));
        bench.settle();
        Derivation derivation = session.derivation().getValue().orElseThrow();
        assertThat(derivation.analysis().applied()).isEqualTo(chain.subList(0, 2));
        assertThat(Variant.DERIVED.check(derivation).passed()).isTrue();
    }
}
