package loopkin.figure.drawing;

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

    public static Tag dependence(String id) {
        return new Tag(Kind.DEPENDENCE, id);
    }
}
