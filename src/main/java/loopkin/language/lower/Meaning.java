package loopkin.language.lower;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.language.syntax.Term;

/** What a name stands for in its scope. */
sealed interface Meaning {
    /** The variable, where the name stands for all of it. */
    default Optional<Symbol> whole() {
        return Optional.empty();
    }

    /** Any meaning with storage. */
    sealed interface Stored extends Meaning {
        Symbol symbol();

        /** Those that come before the name's own. */
        default List<Expr> subscripts() {
            return List.of();
        }
    }

    record Own(Symbol symbol) implements Stored {
        @Override
        public Optional<Symbol> whole() {
            return Optional.of(symbol);
        }
    }

    /** A PARAMETER. */
    record Constant(Expr value) implements Meaning {}

    /** Another name for a variable or, with subscripts, for a row or an element of it. More subscripts follow these. */
    record Passed(Symbol symbol, List<Expr> subscripts) implements Stored {
        @Override
        public Optional<Symbol> whole() {
            return subscripts.isEmpty() ? Optional.of(symbol) : Optional.empty();
        }
    }

    /** A name for a slice of NumPy, which is read as the slice itself. */
    record Slice(Symbol symbol, Term term) implements Stored {}

    /** A column of a Fortran array that is passed as a vector. Its own subscript comes before these. */
    record Column(Symbol symbol, List<Expr> others) implements Stored {}

    /** A pointer to a scalar or an element. Its own first subscript adds to the last of these. */
    record Address(Symbol symbol, List<Expr> subscripts) implements Stored {
        Expr offset() {
            return subscripts.get(subscripts.size() - 1);
        }

        List<Expr> row() {
            return subscripts.subList(0, subscripts.size() - 1);
        }

        Address at(Expr offset) {
            return new Address(
                    symbol, Stream.concat(row().stream(), Stream.of(offset)).toList());
        }
    }
}
