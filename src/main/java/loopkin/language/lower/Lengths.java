package loopkin.language.lower;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Span;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** The lengths and bounds of arrays: as they are declared, or else as symbols such as {@code len_a}. */
record Lengths(Lowering lowering) {
    private static final Pattern FUNCTION = Pattern.compile("len|std::s?size|np\\.size|(?i:size|length|[lu]bound)");
    private static final Set<String> MEMBERS = Set.of("length", "size", "rows", "cols", "getHeight", "getWidth");

    static boolean isFunction(String name) {
        return FUNCTION.matcher(name).matches();
    }

    /** The array, or the row, whose length a term asks for by its form. */
    static Optional<Term> measured(Term term, Dialect dialect) {
        if (!dialect.isCLike()) {
            return Optional.empty();
        } else if (term.is(Kind.CALL)
                && isFunction(term.text())
                && !term.parts().isEmpty()) {
            return Optional.of(term.part(0)).filter(array -> array.isNameOrElement());
        } else if (!term.isMember()) {
            return Optional.empty();
        }
        int own = term.ownParts().size();
        String name = term.lastName();
        String field = dialect == Dialect.PYTHON ? "size" : dialect == Dialect.JAVA ? "length" : "";
        boolean asks = term.is(Kind.CALL)
                ? MEMBERS.contains(name) && own == 0
                : name.equals("shape") ? own == 1 : own == 0 && name.equals(field);
        return asks ? Optional.of(term.owner()) : Optional.empty();
    }

    /** The value of a term that asks for a length or a bound. */
    Optional<Expr> of(Term term) {
        if (!lowering.dialect.isCLike()) {
            return term.is(Kind.CALL) && isFunction(term.text()) && lowering.usage.measuresArray(term)
                    ? Optional.of(inquiry(term))
                    : Optional.empty();
        }
        return measured(term, lowering.dialect)
                .filter(array -> !lowering.definitions.defines(term)
                        && !(term.is(Kind.CALL) && lowering.callees.method(term).isPresent()))
                .map(array -> measure(term, array));
    }

    private Expr measure(Term term, Term array) {
        if (lowering.usage.isDictionary(array.text()) && lowering.statements.isInLoop() && !lowering.doubt()) {
            // Its elements are read as an array's, but a new key makes it longer.
            throw lowering.unsupported(term.span());
        }
        Meaning.Passed place = lowering.places.place(array);
        Symbol symbol = place.symbol();
        List<Expr> row = place.subscripts();
        String name = term.lastName();
        Term last = term.parts().isEmpty() ? term : term.part(term.parts().size() - 1);
        boolean stated = name.equals("shape")
                || (term.is(Kind.CALL)
                        && isFunction(term.text())
                        && term.parts().size() > 1);
        boolean counted = name.equals("size")
                && !stated
                && lowering.dialect == Dialect.PYTHON
                && lowering.arrays().rank(array.text()) > array.parts().size() + 1;
        if ((symbol.foreign != null && !symbol.isArray())
                || counted
                || (stated && !(last.is(Kind.INTEGER) && last.text().length() == 1))) {
            throw new Unreadable(term.span(), Problem.UNKNOWN_EXTENT, symbol.spelling);
        }
        int dimension = row.size() + (stated ? Integer.parseInt(last.text()) : name.matches("cols|getWidth") ? 1 : 0);
        boolean ragged = !stated
                && dimension >= symbol.extents.size()
                && row.stream().anyMatch(at -> Exprs.constant(at).isEmpty());
        return ragged
                ? symbol("lens" + (dimension == 1 ? "" : dimension), symbol, row, term.span())
                : of(symbol, dimension, term.span());
    }

    /** SIZE, LBOUND and UBOUND count dimensions from 1. */
    private Expr inquiry(Term call) {
        Symbol array = lowering.places.place(call.part(0)).symbol();
        Term last = call.part(call.parts().size() - 1);
        Term stated = last.isPlainAssignment() ? last.part(1) : last;
        boolean bound = call.text().toLowerCase(Locale.ROOT).endsWith("bound");
        if (call.parts().size() == 1 && !bound) {
            return IntStream.range(0, Math.max(1, array.rank))
                    .mapToObj(dimension -> of(array, dimension, call.span()))
                    .reduce(Exprs::times)
                    .orElseThrow();
        } else if (!stated.is(Kind.INTEGER) || !stated.text().matches("[1-9]")) {
            throw new Unreadable(call.span(), Problem.UNKNOWN_EXTENT, array.spelling);
        }
        int dimension = Integer.parseInt(stated.text()) - 1;
        if (!bound) {
            return of(array, dimension, call.span());
        }
        return call.text().toLowerCase(Locale.ROOT).startsWith("l")
                ? lower(array, dimension, call.span())
                : upper(array, dimension, call.span());
    }

    /** @param dimension counted from 0 */
    Expr of(Symbol array, int dimension, Span span) {
        if (dimension < array.extents.size()) {
            Variable.Extent extent = array.extents.get(dimension);
            return Exprs.plus(Exprs.minus(extent.upper(), extent.lower()), Exprs.ONE);
        }
        return symbol("len" + number(array, dimension), array, List.of(), span);
    }

    /** As the language numbers it, and nothing for the only one. */
    private String number(Symbol array, int dimension) {
        return lowering.dialect.isCLike()
                ? dimension == 0 ? "" : Integer.toString(dimension)
                : dimension == 0 && array.rank <= 1 ? "" : Integer.toString(dimension + 1);
    }

    Expr lower(Symbol array, int dimension, Span span) {
        if (dimension < array.extents.size()) {
            return array.extents.get(dimension).lower();
        } else if (lowering.dialect.isCLike() || dimension < array.lowerBounds.size()) {
            return lowering.dialect.isCLike() ? Exprs.ZERO : array.lowerBounds.get(dimension);
        } else if (lowering.dialect == Dialect.PAPER) {
            throw new Unreadable(span, Problem.UNKNOWN_EXTENT, array.spelling);
        }
        return symbol("low" + number(array, dimension), array, List.of(), span);
    }

    Expr upper(Symbol array, int dimension, Span span) {
        return dimension < array.extents.size()
                ? array.extents.get(dimension).upper()
                : Exprs.minus(Exprs.plus(lower(array, dimension, span), of(array, dimension, span)), Exprs.ONE);
    }

    private Expr symbol(String prefix, Symbol array, List<Expr> subscripts, Span span) {
        String name = prefix + "_" + array.spelling.replace('.', '_');
        while (lowering.usage.mentions(name)) {
            name += "_";
        }
        Symbol length = array.lengths.get(prefix);
        if (length == null) {
            length = new Symbol(name, Symbol.Level.GLOBAL, Type.INTEGER);
            length.declared = true;
            array.lengths.put(prefix, length);
        }
        if (!prefix.startsWith("low")) {
            lowering.note(span, Problem.LENGTH_SYMBOL, subject(array, prefix, subscripts), name);
        }
        return lowering.names.reference(length, subscripts, span);
    }

    /** What the length is that of, as the language would write it: {@code a}, {@code a[0]} or {@code a(1,:)}. */
    private String subject(Symbol array, String prefix, List<Expr> subscripts) {
        String digits = prefix.replaceAll("\\D", "");
        if (digits.isEmpty() && subscripts.isEmpty()) {
            return array.spelling;
        } else if (lowering.dialect.isCLike()) {
            List<Expr> row =
                    subscripts.isEmpty() ? Collections.nCopies(Integer.parseInt(digits), Exprs.ZERO) : subscripts;
            return row.stream().map(at -> "[" + Notation.of(at) + "]").reduce(array.spelling, String::concat);
        }
        int dimension = Integer.parseInt(digits);
        return IntStream.rangeClosed(1, Math.max(array.rank, dimension))
                .mapToObj(at -> at == dimension ? ":" : "1")
                .collect(Collectors.joining(",", array.spelling + "(", ")"));
    }
}
