package loopkin.figure.technique;

import java.util.List;
import java.util.function.Predicate;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.body.Prefix;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.Step;
import loopkin.wording.Words;

/** Fills a grid with the picture of a step's first finding. Each method returns the sentence that goes under it. */
record FindingPicture(Grid grid, Step step, Words words) implements Finding.PicturedVisitor<String> {
    /** The step must have a picture. */
    String fill() {
        return ((Finding.Pictured) step.findings().get(0)).accept(this);
    }

    @Override
    public String wavefront(Finding.Wavefront found) {
        return Wavefronts.fill(grid, loop(), found, words);
    }

    @Override
    public String scanned(Finding.Scanned found) {
        return ScanTree.fill(grid, Prefix.of(loop()).orElseThrow(), words);
    }

    @Override
    public String packed(Finding.Packed found) {
        return PackedPlaces.fill(grid, loop(), found, words);
    }

    @Override
    public String searched(Finding.Searched found) {
        FirstTrue search = step.after().stream()
                .flatMap(statement -> FirstTrue.marked(statement).stream())
                .findFirst()
                .orElseThrow();
        return new IterationRows(grid, search.range(), words).search(search);
    }

    @Override
    public String binned(Finding.Binned found) {
        return rows().histogram(first(
                step.after(), Stmt.Reduce.class, store -> store.target().equals(found.target())));
    }

    @Override
    public String geometric(Finding.Geometric found) {
        Stmt update =
                first(step.before(), Stmt.Store.class, store -> store.target().equals(found.variable()));
        return rows().powers(found, update.origin());
    }

    @Override
    public String overwritten(Finding.Overwritten found) {
        Stmt writer = first(
                step.after(), Stmt.Store.class, store -> store.target().name().equals(found.array()));
        Stmt killer =
                first(step.before(), Stmt.Store.class, store -> store.origin().name() == found.killer());
        return rows().overwritten(writer.origin(), found, killer.origin());
    }

    /** Only a search may start from a While. */
    private Stmt.Loop loop() {
        return (Stmt.Loop) step.before().get(0);
    }

    private IterationRows rows() {
        return new IterationRows(grid, loop().range(), words);
    }

    private static <S extends Stmt> S first(List<Stmt> block, Class<S> kind, Predicate<S> wanted) {
        return Stmts.all(block, kind).stream().filter(wanted).findFirst().orElseThrow();
    }
}
