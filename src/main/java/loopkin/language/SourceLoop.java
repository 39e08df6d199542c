package loopkin.language;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import loopkin.ir.Lazy;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.diagnostic.Diagnostic;

/** A loop of the text, at any depth. Its function is given its meaning when that is first asked for. */
public final class SourceLoop {
    /**
     * What the syntax alone says of a loop.
     *
     * @param extent from its head to the end of its body
     */
    record Site(Span head, Span extent, int depth, String function, String index, boolean directed) {}

    record Read(
            Optional<Program> routine,
            List<Diagnostic> errors,
            Optional<Diagnostic> obstacle,
            List<Diagnostic> notes) {}

    private final Site site;
    private final int place;
    private final Lazy<Read> meaning;

    SourceLoop(Site site, int place, Supplier<Read> reader) {
        this.site = site;
        this.place = place;
        meaning = new Lazy<>(reader);
    }

    /** Its place among {@link SourceFile#loops}. */
    public int place() {
        return place;
    }

    public Span head() {
        return site.head();
    }

    public int line() {
        return site.head().line();
    }

    /** From its head to the end of its body. */
    public Span extent() {
        return site.extent();
    }

    /** 1 where no loop of its function lies around it. */
    public int depth() {
        return site.depth();
    }

    /** Empty outside any. */
    public String function() {
        return site.function();
    }

    /** Empty for a loop that counts nothing. */
    public String index() {
        return site.index();
    }

    /** Whether it stands under a directive, or has a head, that says that it is parallel. */
    public boolean directed() {
        return site.directed();
    }

    /** The function that it stands in; empty where the loop could not be read. */
    public Optional<Program> routine() {
        return meaning.get().routine();
    }

    /** Why it could not be read. */
    public List<Diagnostic> errors() {
        return meaning.get().errors();
    }

    /** Its first error, or else why an opaque statement in it is one. */
    public Optional<Diagnostic> obstacle() {
        return meaning.get().obstacle();
    }

    /** Those of its function. */
    public List<Diagnostic> notes() {
        return meaning.get().notes();
    }

    /** Whether a statement of the routine is part of this loop. */
    public boolean covers(Stmt statement) {
        return extent().contains(statement.origin().span());
    }

    boolean hasMeaning() {
        return meaning.isKnown();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SourceLoop loop && place == loop.place && site.equals(loop.site);
    }

    @Override
    public int hashCode() {
        return place;
    }

    @Override
    public String toString() {
        return site.toString();
    }
}
