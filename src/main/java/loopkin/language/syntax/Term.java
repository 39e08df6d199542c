package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import org.jspecify.annotations.Nullable;

/**
 * An expression as it was written: untyped, and perhaps with effects.
 *
 * @param text a name, a literal or the words of a type. A member is one name, with a pair of brackets for each subscript
 *     that comes before a dot: {@code p[i].x[k]} is the ELEMENT {@code p[].x} with the parts i and k.
 * @param compound the operator of a BINARY, or of an assignment such as {@code +=}
 */
public record Term(
        Kind kind, Span span, String text, @Nullable Operator compound, List<Term> parts) {
    /** Stands before the name of a field that a local variable hides. */
    public static final String THIS = "this::";

    /** The name of the call that {@code new double[n][m]} is read as. */
    public static final String NEW_ARRAY = "new[]";

    /** The name of the call that any other {@code new} is read as. */
    public static final String NEW = "new";

    /** Java's name for a list that holds one object many times. A {@code vector} that is filled with one pointer is read so too. */
    public static final String COPIES = "nCopies";

    /** The name of the call that Fortran's pointer assignment is read as. */
    public static final String POINTS_TO = "=>";

    /** Enough for the terms of most statements. */
    private static final int ROOM = 32;

    public enum Kind {
        NAME,
        INTEGER,
        REAL,
        TRUTH,
        STRING,
        /** A name with square brackets. */
        ELEMENT,
        /** A name with round brackets: an array element or a call. */
        CALL,
        NEGATE,
        NOT,
        COMPLEMENT,
        BINARY,
        /** The condition, and the two values. */
        CHOICE,
        /** The text is the type. */
        CAST,
        POINTER_CAST,
        /** The target and the value. In {@code a, b = c, d} each is a COMMA. */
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
        /** It has no meaning here. The text is what was typed, and the parts are the names in it. */
        OTHER
    }

    public Term {
        parts = List.copyOf(parts);
    }

    public static Term of(Kind kind, Span span, String text, Term... parts) {
        return of(kind, span, text, List.of(parts));
    }

    public static Term of(Kind kind, Span span, String text, List<Term> parts) {
        return new Term(kind, span, text, null, parts);
    }

    public static Term name(String name, Span span) {
        return of(Kind.NAME, span, name);
    }

    public static Term call(String name, Span span, Term... arguments) {
        return of(Kind.CALL, span, name, arguments);
    }

    public static Term binary(Operator operator, Span span, Term left, Term right) {
        return new Term(Kind.BINARY, span, "", operator, List.of(left, right));
    }

    public static Term assign(Span span, Term target, Term value) {
        return of(Kind.ASSIGN, span, "", target, value);
    }

    public static Term integer(long value, Span span) {
        return of(Kind.INTEGER, span, Long.toString(value));
    }

    public Term withParts(List<Term> newParts) {
        return new Term(kind, span, text, compound, newParts);
    }

    public Term at(Span place) {
        return new Term(kind, place, text, compound, parts);
    }

    /** This name or element with one more subscript. */
    public Term element(Term subscript) {
        return of(Kind.ELEMENT, span, text, Lists.with(parts, subscript));
    }

    /** A member of this name or element. */
    public Term member(String name) {
        int before = (text.length() - text.replace("[]", "").length()) / 2;
        return of(kind, span, text + "[]".repeat(parts.size() - before) + "." + name, parts);
    }

    /** The variable that a reference starts from: p in {@code p[i].x}. */
    public String root() {
        return root(text);
    }

    public static String root(String name) {
        int dot = name.indexOf('.');
        return dot < 0 ? name : name.substring(0, dot).replace("[]", "");
    }

    /** A name of C++ without its namespaces and classes. */
    public static String unqualified(String name) {
        int scope = name.lastIndexOf("::");
        return scope < 0 ? name : name.substring(scope + 2);
    }

    public static String withoutThis(String name) {
        return name.startsWith(THIS) ? name.substring(THIS.length()) : name;
    }

    /** What follows the last dot of a name, or all of it. */
    public String lastName() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    /** What a member belongs to, with the subscripts before the last dot: {@code a[i]} for {@code a[i].size()}. */
    public Term owner() {
        String owner = text.substring(0, text.lastIndexOf('.'));
        int count =
                Math.min(parts.size(), (owner.length() - owner.replace("[]", "").length()) / 2);
        return of(
                count == 0 ? Kind.NAME : Kind.ELEMENT,
                span,
                owner.replaceFirst("(\\[])+$", ""),
                parts.subList(0, count));
    }

    public boolean isMember() {
        return isReference() && text.indexOf('.') > 0;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean is(Operator operator) {
        return kind == Kind.BINARY && compound == operator;
    }

    public boolean isReference() {
        return kind == Kind.NAME || kind == Kind.ELEMENT || kind == Kind.CALL;
    }

    public boolean isAssignment() {
        return kind == Kind.ASSIGN || kind == Kind.POSTFIX;
    }

    /** Whether it is {@code =} itself. */
    public boolean isPlainAssignment() {
        return kind == Kind.ASSIGN && compound == null;
    }

    /** Whether the term itself, or a part at any depth, passes a test. */
    public boolean anyPart(Predicate<Term> test) {
        return Lists.any(all(), test);
    }

    /** Whether the term itself, or a part at any depth, is of one of these kinds. */
    public boolean hasPart(Kind... kinds) {
        List<Kind> wanted = List.of(kinds);
        return anyPart(part -> wanted.contains(part.kind()));
    }

    public boolean isNamed(String name) {
        return is(Kind.NAME) && text.equals(name);
    }

    public boolean isCallOf(String name) {
        return is(Kind.CALL) && text.equals(name);
    }

    /** A name that is no member. */
    public boolean isBareName() {
        return is(Kind.NAME) && !isMember();
    }

    public boolean isNameOrElement() {
        return is(Kind.NAME) || is(Kind.ELEMENT);
    }

    /** {@code &x} or {@code &a[i]}. */
    public boolean isAddress() {
        return is(Kind.ADDRESS) && part(0).isReference();
    }

    /** Fortran's {@code p => a}, which is parsed as a call. */
    public boolean isPointing() {
        return isCallOf(POINTS_TO);
    }

    public boolean isSumOrDifference() {
        return is(Operator.ADD) || is(Operator.SUBTRACT);
    }

    /** Whether one of its own subscripts is a section. */
    public boolean isSliced() {
        return Lists.any(parts, part -> part.is(Kind.SECTION));
    }

    public int countSections() {
        return Lists.count(parts, part -> part.is(Kind.SECTION));
    }

    /** A colon alone. */
    public boolean isWholeSection() {
        return is(Kind.SECTION) && Lists.all(parts, part -> part.is(Kind.OMITTED));
    }

    /** The subscripts or arguments after the last dot of a member: k in {@code p[i].x[k]}. */
    public List<Term> ownParts() {
        return parts.subList(owner().parts().size(), parts.size());
    }

    /** What an assignment stores, with the operator of a compound one spelled out. */
    public Term storedBy(Span place) {
        return compound == null ? part(1) : binary(operator(), place, part(0), part(1));
    }

    public Operator operator() {
        return Objects.requireNonNull(compound);
    }

    public Term part(int number) {
        return parts.get(number);
    }

    /** The items of a COMMA, or else the term alone. */
    public List<Term> items() {
        return kind == Kind.COMMA ? parts : List.of(this);
    }

    /** The term and all its parts, each before its own parts. */
    public List<Term> all() {
        return all(List.of(this));
    }

    /** The same for several terms. */
    public static List<Term> all(List<Term> terms) {
        List<Term> found = new ArrayList<>(ROOM);
        collect(terms, found);
        return found;
    }

    /** Reading a file walks each term many times, so this makes no iterator. */
    private static void collect(List<Term> terms, List<Term> found) {
        for (int at = 0, size = terms.size(); at < size; at++) {
            Term term = terms.get(at);
            found.add(term);
            collect(term.parts, found);
        }
    }
}
