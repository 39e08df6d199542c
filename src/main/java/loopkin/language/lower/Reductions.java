package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Reduction;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Reads SUM, PRODUCT, MINVAL, MAXVAL and DOT_PRODUCT. */
record Reductions(Lowering lowering) {
    private static final Set<String> NAMES =
            Set.of("sum", "product", "minval", "maxval", "dot_product", "np.sum", "np.dot");

    static boolean isName(String name) {
        return NAMES.contains(name.toLowerCase(Locale.ROOT));
    }

    /** A norm, or a reduction in another spelling of NumPy's, in terms of those that are read. */
    static Optional<Term> respelled(Term call) {
        Span span = call.span();
        boolean method =
                call.isMember() && !call.root().equals("np") && call.ownParts().isEmpty();
        if (!method && call.parts().size() != 1) {
            return Optional.empty();
        }
        Term array = method ? call.owner() : call.part(0);
        return Optional.ofNullable(
                switch (method ? "." + call.lastName() : call.text().toLowerCase(Locale.ROOT)) {
                    case "np.linalg.norm" -> norm("np.", array, span);
                    case "norm2" -> norm("", array, span);
                    case ".sum" -> Term.call("np.sum", span, array);
                    case ".max", "np.max", "np.amax" -> Term.call("maxval", span, array);
                    case ".min", "np.min", "np.amin" -> Term.call("minval", span, array);
                    default -> null;
                });
    }

    private static Term norm(String module, Term array, Span span) {
        Term squares = Term.binary(Operator.MULTIPLY, span, array, array);
        return Term.call(module + "sqrt", span, Term.call(module + "sum", span, squares));
    }

    boolean isCall(Term term) {
        return term.is(Kind.CALL)
                && isName(term.text())
                && !lowering.calls.isElement(term)
                && !lowering.definitions.defines(term);
    }

    /** SUM_SCATTER and its like fold each term into the element that goes with it. */
    static boolean isScatter(String name) {
        return name.toUpperCase(Locale.ROOT).matches("(?:SUM|PRODUCT|MINVAL|MAXVAL)_SCATTER");
    }

    private static Reduction kind(Term call) {
        if (isScatter(call.text())) {
            return Reduction.valueOf(call.text().toUpperCase(Locale.ROOT).replaceFirst("_.*", ""));
        }
        return call.text().contains("_") || call.isMember()
                ? Reduction.SUM
                : Reduction.valueOf(call.text().toUpperCase(Locale.ROOT));
    }

    /** What is folded. */
    private Term operand(Term call) {
        int count = call.text().equalsIgnoreCase("dot_product") || call.text().equals("np.dot") ? 2 : 1;
        if (call.parts().size() != count) {
            throw new Unreadable(call.span(), Problem.ARGUMENTS, call.text(), count);
        }
        if (call.text().equals("np.dot")
                && call.parts().stream().anyMatch(factor -> lowering.sections.dimensions(factor) != 1)) {
            throw new Unreadable(call.span(), Problem.UNSUPPORTED, call.text());
        }
        return count == 1 ? call.part(0) : Term.binary(Operator.MULTIPLY, call.span(), call.part(0), call.part(1));
    }

    /** Lowers {@code s = s + SUM(x)} and its like, if the term is one. */
    boolean lower(Term assignment, Span span) {
        if (!assignment.is(Kind.ASSIGN)) {
            return false;
        }
        Term target = assignment.part(0);
        Term value = assignment.storedBy(span);
        for (int side = 0; side < 2 && value.parts().size() == 2; side++) {
            Term call = value.part(side);
            boolean scatters = call.is(Kind.CALL) && isScatter(call.text());
            if ((scatters || (isCall(call) && lowering.sections.isSingle(target)))
                    && combines(value, kind(call))
                    && isSame(target, value.part(1 - side))) {
                lowering.sections.over(scatters ? target : operand(call), span, folded -> {
                    Expr operand = lowering.expressions.value(scatters ? operand(call) : folded);
                    Expr.Ref into =
                            lowering.effects.store(target, null, operand, span).target();
                    lowering.emit(new Stmt.Reduce(lowering.origin(span), into, kind(call), operand));
                });
                return true;
            }
        }
        return false;
    }

    private static boolean combines(Term term, Reduction reduction) {
        return switch (reduction) {
            case SUM -> term.is(Operator.ADD);
            case PRODUCT -> term.is(Operator.MULTIPLY);
            case MINVAL -> term.is(Kind.CALL) && term.text().equalsIgnoreCase("min");
            case MAXVAL -> term.is(Kind.CALL) && term.text().equalsIgnoreCase("max");
        };
    }

    private boolean isSame(Term one, Term other) {
        return one.kind() == other.kind()
                && one.compound() == other.compound()
                && lowering.usage.key(one.text()).equals(lowering.usage.key(other.text()))
                && one.parts().size() == other.parts().size()
                && IntStream.range(0, one.parts().size()).allMatch(i -> isSame(one.part(i), other.part(i)));
    }

    /** Folds into a temporary ahead of the statement that uses the value. */
    Expr hoist(Term call) {
        if (lowering.sections.isMasked()) {
            throw new Unreadable(call.span(), Problem.MISPLACED_SECTION);
        }
        List<Expr.Ref> total = new ArrayList<>();
        List<FlatStep> fold = lowering.collect(() ->
                lowering.sections.apart(() -> lowering.sections.over(operand(call), call.span(), folded -> {
                    Expr operand = lowering.expressions.value(folded);
                    total.add(Expr.Ref.scalar(
                            lowering.names.generated(call.lastName()),
                            operand.type().join(Type.INTEGER)));
                    lowering.emit(new Stmt.Reduce(lowering.origin(call.span()), total.get(0), kind(call), operand));
                })));
        Expr.Ref result = total.get(0);
        lowering.sections.before(new FlatStep.Plain(
                new Stmt.Assign(lowering.origin(call.span()), result, identity(kind(call), result.type()))));
        fold.forEach(lowering.sections::before);
        return result;
    }

    Expr identity(Reduction reduction, Type type) {
        if (reduction == Reduction.SUM || reduction == Reduction.PRODUCT) {
            return lowering.rules.cast(type, reduction == Reduction.SUM ? Exprs.ZERO : Exprs.ONE);
        }
        int sign = reduction == Reduction.MINVAL ? 1 : -1;
        return type.isReal()
                ? new Expr.RealLiteral(sign * (type == Type.SINGLE ? Float.MAX_VALUE : Double.MAX_VALUE), type)
                : Exprs.of(sign * (type == Type.LONG ? Long.MAX_VALUE : Integer.MAX_VALUE));
    }
}
