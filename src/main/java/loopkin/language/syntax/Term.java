package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.List;
import loopkin.ir.Operator;
import loopkin.ir.Span;

/** An expression as it was written: untyped, and perhaps with effects. */
public record Term(Kind kind, Span span, String text, List<Term> parts) {
    public enum Kind {
        NAME,
        INTEGER,
        REAL,
        TRUTH,
        /** A name with square brackets. */
        ELEMENT,
        /** A name with round brackets: an array element or a call. */
        CALL,
        NEGATE,
        NOT,
        COMPLEMENT,
        /** The text names an {@link Operator}. */
        BINARY,
        /** The condition, and the two values. */
        CHOICE,
        /** The text is the type. */
        CAST,
        /** The target and the value. The text names the operator of a compound assignment, or is empty. */
        ASSIGN,
        /** As ASSIGN, but it gives the value from before. */
        POSTFIX,
        COMMA,
        /** First, last and stride, any of them OMITTED. */
        SECTION,
        OMITTED,
        /** Values in square brackets or braces. */
        LIST,
        DEREFERENCE,
        ADDRESS,
        /** The text is the member's name. */
        MEMBER,
        /** Well-formed, but with no meaning here. The text is what was typed. */
        OTHER
    }

    public Term {
        parts = List.copyOf(parts);
    }

    public static Term of(Kind kind, Span span, String text, Term... parts) {
        return new Term(kind, span, text, List.of(parts));
    }

    public static Term binary(Operator operator, Span span, Term left, Term right) {
        return of(Kind.BINARY, span, operator.name(), left, right);
    }

    public static Term integer(long value, Span span) {
        return of(Kind.INTEGER, span, Long.toString(value));
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean is(Operator operator) {
        return kind == Kind.BINARY && text.equals(operator.name());
    }

    public boolean isReference() {
        return kind == Kind.NAME || kind == Kind.ELEMENT || kind == Kind.CALL;
    }

    public boolean isAssignment() {
        return kind == Kind.ASSIGN || kind == Kind.POSTFIX;
    }

    public Operator operator() {
        return Operator.valueOf(text);
    }

    public Term part(int number) {
        return parts.get(number);
    }

    /** The term and all its parts, each before its own parts. */
    public List<Term> all() {
        List<Term> found = new ArrayList<>();
        collect(found);
        return found;
    }

    private void collect(List<Term> found) {
        found.add(this);
        parts.forEach(part -> part.collect(found));
    }
}
