package loopkin.ir;

/** A stretch of the text as the user typed it: offsets (end exclusive), and the 1-based line and column of its start. */
public record Span(int start, int end, int line, int column) {
    public static final Span NONE = new Span(0, 0, 1, 1);

    public boolean contains(Span other) {
        return start <= other.start && other.end <= end;
    }

    /** From the same start to another end. */
    public Span to(int newEnd) {
        return new Span(start, newEnd, line, column);
    }

    /** What it covers of a text. */
    public String in(String text) {
        return text.substring(start, end);
    }
}
