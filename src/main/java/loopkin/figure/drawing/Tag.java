package loopkin.figure.drawing;

import loopkin.analysis.dependence.Dependence;
import loopkin.method.hierarchy.Bond;

/** What a shape stands for. Panes highlight the shapes and lines that share a tag. */
public record Tag(Kind kind, String id) {
    public enum Kind {
        STATEMENT,
        NODE,
        LINK,
        DEPENDENCE
    }

    /** Takes the {@code id} of the statement's {@link loopkin.ir.Origin}. */
    public static Tag statement(int originId) {
        return new Tag(Kind.STATEMENT, Integer.toString(originId));
    }

    public static Tag node(String id) {
        return new Tag(Kind.NODE, id);
    }

    public static Tag link(String id) {
        return new Tag(Kind.LINK, id);
    }

    /** The same for all the dependences between one pair of references, whatever their directions. */
    public static Tag of(Dependence dependence) {
        return dependence(
                dependence.from(),
                dependence.source().position(),
                dependence.to(),
                dependence.sink().position());
    }

    /** That of the dependence of which the bond is one case. */
    public static Tag of(Bond bond) {
        return dependence(
                bond.senior().statement(),
                bond.kind() == Bond.Kind.PAIR ? bond.position() : 0,
                bond.junior().statement(),
                bond.kind() == Bond.Kind.PARENT ? bond.position() : 0);
    }

    private static Tag dependence(int from, int sourcePosition, int to, int sinkPosition) {
        return new Tag(Kind.DEPENDENCE, "S" + from + "/" + sourcePosition + ">S" + to + "/" + sinkPosition);
    }
}
