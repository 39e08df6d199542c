package loopkin.language.lower;

import java.util.List;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Variable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Reads the arrays that a loop's body makes anew in each iteration, with the values that they start with. */
record ScratchArrays(Lowering lowering) {
    /** Says whether it could give the variable its first value. */
    boolean declare(Symbol symbol, Declare declare, Term value) {
        if (!lowering.statements.isInLoop() || !lowering.recovery.isEnabled()) {
            return false;
        }
        if (value.is(Kind.LIST) && symbol.foreign == null && !symbol.extents.isEmpty()) {
            long size = symbol.extents.stream()
                    .mapToLong(extent -> Exprs.constant(extent.upper()).orElse(-1) + 1)
                    .reduce(1, (one, other) -> one * other);
            if (count(value) != size) {
                fill(symbol, Exprs.ZERO, declare.span());
            }
            if (count(value) > 1
                    || value.anyPart(part -> !part.is(Kind.LIST) && !part.text().matches("0(?:\\.0*f?)?"))) {
                list(declare.name(), value, declare.span());
            }
            return true;
        }
        return declare.extents().isEmpty()
                && lowering.pointers().isOnlyAllocated(declare.name().text())
                && allocate(symbol, declare.name(), value, declare.span());
    }

    private static long count(Term list) {
        return list.is(Kind.LIST)
                ? list.parts().stream().mapToLong(ScratchArrays::count).sum()
                : 1;
    }

    private void list(Term target, Term value, Span span) {
        if (value.is(Kind.LIST)) {
            IntStream.range(0, value.parts().size())
                    .forEach(at -> list(target.element(Term.integer(at, span)), value.part(at), span));
        } else {
            lowering.effects.assign(target, value, span);
        }
    }

    /** Reads an allocation as the declaration of an array, if its lengths are the same in every iteration and no other name can reach it. */
    boolean allocate(Symbol symbol, Term name, Term written, Span span) {
        Term value = written.is(Kind.POINTER_CAST) ? written.part(0) : written;
        List<Term> lengths = value.is(Kind.CALL) && !value.parts().isEmpty() ? lengths(value) : List.of();
        int rank = lowering.arrays().rank(name.text());
        if (lengths.isEmpty()
                || lengths.size() < rank
                || symbol.foreign != null
                || symbol.name != null
                || lengths.stream().anyMatch(length -> !isSteady(length))
                || lowering.routines.overlaps().isEverShared(name.text())) {
            return false;
        }
        shape(symbol, lengths.stream().map(lowering.expressions::integer).toList());
        boolean given = value.text().matches("(?:std::)?vector|np\\.full")
                && value.parts().size() > 1;
        if (given
                || lowering.dialect == Dialect.JAVA
                || value.text().matches("calloc|(?:std::)?vector|np\\.(?:zeros|ones)")) {
            Expr usual = value.text().equals("np.ones") ? Exprs.ONE : Exprs.ZERO;
            fill(symbol, given ? lowering.expressions.value(value.part(1)) : usual, span);
        }
        return true;
    }

    static void shape(Symbol symbol, List<Expr> lengths) {
        symbol.rank = lengths.size();
        symbol.extents = lengths.stream()
                .map(length -> new Variable.Extent(Exprs.ZERO, Exprs.minus(length, Exprs.ONE)))
                .toList();
        symbol.scratch = true;
    }

    private static List<Term> lengths(Term call) {
        Term first = call.part(0);
        return switch (call.text()) {
            case Term.NEW_ARRAY -> call.parts();
            case "vector", "std::vector" -> List.of(first);
            case "calloc" -> call.parts().size() == 2 && isSize(call.part(1)) ? List.of(first) : List.of();
            case "malloc" ->
                first.is(Operator.MULTIPLY) && first.parts().stream().anyMatch(ScratchArrays::isSize)
                        ? List.of(first.part(isSize(first.part(0)) ? 1 : 0))
                        : List.of();
            case "np.zeros", "np.ones", "np.empty", "np.full" -> first.is(Kind.LIST) ? first.parts() : first.items();
            default -> List.of();
        };
    }

    private static boolean isSize(Term term) {
        return term.isCallOf("sizeof");
    }

    private boolean isSteady(Term length) {
        return length.all().stream()
                .allMatch(part -> part.is(Kind.INTEGER)
                        || part.is(Kind.BINARY)
                        || (part.is(Kind.NAME)
                                && !lowering.places.isPointer(part)
                                && !lowering.statements.varies(part.root())));
    }

    private void fill(Symbol array, Expr value, Span span) {
        List<Range> ranges = array.extents.stream()
                .map(extent -> new Range(lowering.names.generated("k"), extent.lower(), extent.upper(), Exprs.ONE))
                .toList();
        Expr.Ref element = lowering.names.reference(
                array, ranges.stream().<Expr>map(Range::indexRef).toList(), span);
        Stmt statement =
                new Stmt.Assign(lowering.origin(span), element, lowering.rules.assigned(element.type(), value));
        for (int level = ranges.size() - 1; level >= 0; level--) {
            statement = new Stmt.Loop(lowering.origin(span), ranges.get(level), List.of(statement));
        }
        lowering.emit(statement);
    }

    /** Whether a call only gives back the storage of such an array. */
    boolean isFreed(Term call) {
        List<Term> names = call.all().stream()
                .skip(1)
                .filter(name -> name.is(Kind.NAME) && !name.text().equals("delete"))
                .toList();
        return call.text().matches("free|delete")
                && names.size() == 1
                && lowering.places.is(names.get(0).text(), symbol -> symbol.scratch);
    }
}
