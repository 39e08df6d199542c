package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Span;

/** A statement as it was written. The span of a compound one is that of its head. */
public sealed interface Phrase {
    Span span();

    /** The expressions that it holds itself. */
    default List<Term> terms() {
        return List.of();
    }

    /** The statements directly inside it. */
    default List<Phrase> body() {
        return List.of();
    }

    default boolean isLoop() {
        return this instanceof Tested || this instanceof Counted;
    }

    /** Every statement in source order, each before those inside it. */
    static List<Phrase> all(List<Phrase> block) {
        List<Phrase> found = new ArrayList<>();
        collect(block, found);
        return found;
    }

    private static void collect(List<Phrase> block, List<Phrase> found) {
        for (int at = 0, size = block.size(); at < size; at++) {
            Phrase phrase = block.get(at);
            found.add(phrase);
            collect(phrase.body(), found);
        }
    }

    /** The statements of one kind. */
    static <T> Stream<T> only(List<Phrase> phrases, Class<T> kind) {
        return phrases.stream().filter(kind::isInstance).map(kind::cast);
    }

    record Evaluate(Span span, Term term) implements Phrase {
        public Evaluate(Term term) {
            this(term.span(), term);
        }

        @Override
        public List<Term> terms() {
            return List.of(term);
        }
    }

    /** @param extents for each subscript, a SECTION of bounds or a length */
    record Declare(Span span, WrittenType type, Term name, List<Term> extents, Optional<Term> value) implements Phrase {
        public boolean is(WrittenType.Qualifier qualifier) {
            return type.is(qualifier);
        }

        /** Whether it takes subscripts that it does not give the extents of. */
        public boolean pointer() {
            return type.levels() > 0;
        }

        public Declare withoutValue() {
            return new Declare(span, type, name, extents, Optional.empty());
        }

        @Override
        public List<Term> terms() {
            return value.isEmpty() ? extents : Lists.with(extents, value.get());
        }
    }

    /** Also WHERE, whose condition has sections. */
    record If(Span span, Term condition, List<Phrase> whenTrue, List<Phrase> whenFalse) implements Phrase {
        @Override
        public List<Term> terms() {
            return List.of(condition);
        }

        @Override
        public List<Phrase> body() {
            return Lists.concat(whenTrue, whenFalse);
        }
    }

    /** A loop that a test ends: C's {@code for}, a {@code while}, or with its test last a {@code do}. */
    record Tested(
            Span span, Tested.Form form, List<Phrase> start, Term test, Optional<Term> update, List<Phrase> inside)
            implements Phrase {
        public enum Form {
            FOR,
            WHILE,
            TEST_LAST
        }

        static Tested whileLoop(Span span, Term test, List<Phrase> inside) {
            return new Tested(span, Form.WHILE, List.of(), test, Optional.empty(), inside);
        }

        @Override
        public List<Term> terms() {
            return update.isEmpty() ? List.of(test) : List.of(test, update.get());
        }

        @Override
        public List<Phrase> body() {
            return Lists.concat(start, inside);
        }
    }

    /** An index with its values. */
    record Counter(Term index, Term first, Term last, Term step, Counter.Form form) {
        public enum Form {
            /** Fortran's DO and the loops of slides, which leave the index one step past the end. */
            STEPPED,
            /** Paper notation's {@code (i=1:N)}, whose index exists only inside the loop. */
            TRIPLET,
            /** MATLAB's {@code i=1:n}, which gives the index each value in turn, as Python does. */
            VECTOR,
            /** Python's, which stops short of {@code last}. */
            RANGE,
            REVERSED_RANGE
        }

        public List<Term> terms() {
            return List.of(index, first, last, step);
        }
    }

    /** A loop whose values are settled on entry. */
    record Counted(Span span, Counter counter, List<Phrase> body) implements Phrase {
        /** A loop over the places of a sequence, from 0. */
        static Counted over(Span span, Term index, Term sequence, List<Phrase> body) {
            return below(span, index, Term.call("len", sequence.span(), sequence), body);
        }

        /** A loop from 0 to just short of a length. */
        static Counted below(Span span, Term index, Term length, List<Phrase> body) {
            return new Counted(
                    span,
                    new Counter(index, Term.integer(0, span), length, Term.integer(1, span), Counter.Form.RANGE),
                    body);
        }

        @Override
        public List<Term> terms() {
            return counter.terms();
        }
    }

    record Forall(Span span, List<Counter> counters, List<Phrase> body) implements Phrase {
        @Override
        public List<Term> terms() {
            return Lists.flatMap(counters, counter -> counter.terms());
        }
    }

    /** Its options stand in its body as {@link Case}s. Only C's fall through. */
    record Switch(Span span, Term selector, boolean fallsThrough, List<Phrase> body) implements Phrase {
        @Override
        public List<Term> terms() {
            return List.of(selector);
        }
    }

    /** With no values, the default. */
    record Case(Span span, List<Term> terms) implements Phrase {}

    record Block(Span span, List<Phrase> body) implements Phrase {}

    record Label(Span span, String name) implements Phrase {}

    /** @param target a label, the name of a loop, or empty */
    record Jump(Span span, Jump.Kind kind, String target, List<Term> terms) implements Phrase {
        Jump(Span span, Jump.Kind kind, String target) {
            this(span, kind, target, List.of());
        }

        public enum Kind {
            GOTO,
            BREAK,
            CONTINUE,
            RETURN,
            STOP
        }
    }

    /**
     * @param result the variable that holds its value in Fortran, and otherwise its own name
     * @param host the class or the Fortran unit whose variables it sees, or empty; a nested class follows a dot
     */
    record Function(
            Span span,
            String name,
            WrittenType type,
            List<Declare> parameters,
            String result,
            boolean main,
            String host,
            List<Phrase> body)
            implements Phrase {
        public Function withBody(List<Phrase> newBody) {
            return new Function(span, name, type, parameters, result, main, host, newBody);
        }
    }

    /** A structure or a class, whose methods stand apart from it. The members of a union overlap. */
    record Structure(Span span, String name, boolean union, List<Declare> members) implements Phrase {}

    /** A line that is not parsed, such as IMPLICIT or PRINT: its first word in lower case, and all of its text. */
    record Remark(Span span, String word, String text) implements Phrase {
        public enum Kind {
            IMPLICIT("implicit"),
            /** It brings in names that the text may not show. */
            USE("use|include"),
            CONTAINS("contains"),
            COMMON("common"),
            /** Its variables keep their values from one call to the next. */
            SAVE("save|data"),
            GLOBAL("global"),
            /** A call of its function runs something else, which may have any effect. */
            DECORATOR("@"),
            EQUIVALENCE("equivalence"),
            NAMELIST("namelist"),
            READ("read"),
            WRITE("print|write"),
            /** Any other statement on a file. */
            FILE("open|close|rewind|flush|inquire|backspace"),
            OTHER(".*");

            private final Pattern words;

            Kind(String words) {
                this.words = Pattern.compile(words);
            }
        }

        public Remark.Kind kind() {
            return Stream.of(Remark.Kind.values())
                    .filter(kind -> kind.words.matcher(word).matches())
                    .findFirst()
                    .orElse(Remark.Kind.OTHER);
        }

        public boolean is(Remark.Kind kind) {
            return kind.words.matcher(word).matches();
        }
    }
}
