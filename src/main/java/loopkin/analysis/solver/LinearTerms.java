package loopkin.analysis.solver;

import de.uni_freiburg.informatik.ultimate.logic.Rational;
import de.uni_freiburg.informatik.ultimate.logic.Script;
import de.uni_freiburg.informatik.ultimate.logic.Sort;
import de.uni_freiburg.informatik.ultimate.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Type;

/**
 * Translates expressions to linear integer arithmetic. What is not linear becomes a new unknown, which can only add
 * solutions: "impossible" stays a proof.
 */
final class LinearTerms {
    /** Every two of them are compared. */
    private static final int MOST_QUOTIENTS = 8;

    private final List<Expr.Binary> quotients = new ArrayList<>();
    private final Script script;
    private final Map<String, Term> unknowns = new HashMap<>();

    LinearTerms(Script script) {
        this.script = script;
    }

    Optional<Term> known(Expr.Ref ref) {
        return Optional.ofNullable(unknowns.get(Notation.of(ref)));
    }

    Term formula(Expr condition) {
        if (condition instanceof Expr.LogicalLiteral literal) {
            return script.term(literal.value() ? "true" : "false");
        } else if (condition instanceof Expr.Not not) {
            return script.term("not", formula(not.operand()));
        } else if (condition instanceof Expr.Binary binary && binary.operator().isLogical()) {
            String connective = binary.operator() == Operator.AND ? "and" : "or";
            return script.term(connective, formula(binary.left()), formula(binary.right()));
        } else if (condition instanceof Expr.Binary binary && binary.operator().isComparison()) {
            String relation = switch (binary.operator()) {
                case LESS -> "<";
                case LESS_EQUAL -> "<=";
                case GREATER -> ">";
                case GREATER_EQUAL -> ">=";
                case EQUAL -> "=";
                default -> "distinct";
            };
            return script.term(
                    relation, sum(Polynomial.of(binary.left()).minus(Polynomial.of(binary.right()))), number(0));
        }
        return script.term("distinct", unknown(Notation.of(condition)), number(0));
    }

    private Term term(Expr expr) {
        return sum(Polynomial.of(expr));
    }

    /** Gathers the products by a shared factor, so that {@code n*i₁-n*i₂+n} is seen as {@code n*(i₁-i₂+1)}. */
    private Term sum(Polynomial polynomial) {
        Optional<Expr> shared = polynomial.terms().keySet().stream()
                .filter(factors -> factors.size() > 1)
                .flatMap(factors -> factors.stream().distinct())
                .collect(Collectors.groupingBy(factor -> factor, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        Term total = number(0);
        Polynomial cofactor = Polynomial.ZERO;
        for (var entry : polynomial.terms().entrySet()) {
            List<Expr> factors = new ArrayList<>(entry.getKey());
            if (shared.isPresent() && factors.remove(shared.get())) {
                cofactor = cofactor.plus(Polynomial.term(factors, entry.getValue()));
            } else if (factors.size() > 1) {
                total = script.term("+", total, sum(Polynomial.term(factors, entry.getValue())));
            } else {
                Term coefficient = number(entry.getValue());
                total = script.term(
                        "+",
                        total,
                        factors.isEmpty() ? coefficient : script.term("*", coefficient, factor(factors.get(0))));
            }
        }
        return shared.isEmpty() ? total : script.term("+", total, product(shared.get(), cofactor));
    }

    /** A product is 0 where a factor is; otherwise it has their sign and is at least as large as each. */
    private Term product(Expr left, Polynomial right) {
        Term x = factor(left);
        Term y = sum(right);
        Term product = unknown("(" + Notation.of(left) + ")*(" + Notation.of(right.toExpr()) + ")");
        Term zero = script.term("or", script.term("=", x, number(0)), script.term("=", y, number(0)));
        Term size = script.term("ite", script.term("=", negative(x), negative(y)), product, script.term("-", product));
        Term large = script.term("and", script.term(">=", size, abs(x)), script.term(">=", size, abs(y)));
        script.assertTerm(script.term("ite", zero, script.term("=", product, number(0)), large));
        return product;
    }

    private Term factor(Expr expr) {
        if (expr.type() == Type.LOGICAL) {
            return script.term("ite", formula(expr), number(1), number(0));
        } else if (expr instanceof Expr.Select select) {
            return script.term("ite", formula(select.condition()), term(select.whenTrue()), term(select.whenFalse()));
        } else if (expr instanceof Expr.Call call && call.function() == Intrinsic.ABS) {
            return abs(term(call.parts().get(0)));
        } else if (expr instanceof Expr.Call call && call.isExtreme()) {
            Term x = term(call.parts().get(0));
            Term y = term(call.parts().get(1));
            return script.term("ite", script.term(call.function() == Intrinsic.MIN ? "<" : ">", x, y), x, y);
        } else if (expr instanceof Expr.Binary binary) {
            return byConstant(binary).orElseGet(() -> bySymbol(binary));
        }
        return unknown(Notation.of(expr));
    }

    /** Of two quotients by one positive divisor, the larger dividend gives no less. That keeps the blocks {@code id*n/p} apart. */
    private Term bySymbol(Expr.Binary binary) {
        boolean isNew = !unknowns.containsKey(Notation.of(binary));
        Term quotient = unknown(Notation.of(binary));
        boolean divides = binary.operator() == Operator.DIVIDE || binary.operator() == Operator.FLOOR_DIVIDE;
        if (isNew && divides && !binary.type().isModular() && quotients.size() < MOST_QUOTIENTS) {
            for (Expr.Binary other : List.copyOf(quotients)) {
                if (other.operator() == binary.operator() && other.right().equals(binary.right())) {
                    Term positive = script.term(">", term(binary.right()), number(0));
                    Term gap = sum(Polynomial.of(binary.left()).minus(Polynomial.of(other.left())));
                    for (String order : List.of("<=", ">=")) {
                        script.assertTerm(script.term(
                                "=>",
                                script.term("and", positive, script.term(order, gap, number(0))),
                                script.term(order, quotient, unknown(Notation.of(other)))));
                    }
                }
            }
            quotients.add(binary);
        }
        return quotient;
    }

    private Optional<Term> byConstant(Expr.Binary binary) {
        long by = Exprs.constant(binary.right()).orElse(0);
        if (by == 0 || by == Long.MIN_VALUE) {
            return Optional.empty();
        }
        Term x = term(binary.left());
        // SMT-LIB's div rounds down for a positive divisor, so a negative one hands its sign to the dividend.
        Term dividend = by > 0 ? x : script.term("-", x);
        Term size = number(Math.abs(by));
        Term floor = script.term("div", dividend, size);
        Term ceiling = script.term("-", script.term("div", script.term("-", dividend), size));
        Term truncated = script.term("ite", negative(dividend), ceiling, floor);
        return Optional.ofNullable(
                switch (binary.operator()) {
                    case DIVIDE -> truncated;
                    case FLOOR_DIVIDE -> floor;
                    case REMAINDER -> script.term("-", x, script.term("*", number(by), truncated));
                    case MODULO -> script.term("-", x, script.term("*", number(by), floor));
                    case SHIFT_RIGHT -> by > 0 && by < 62 ? script.term("div", x, number(1L << by)) : null;
                    default -> null;
                });
    }

    private Term unknown(String key) {
        Term term = unknowns.get(key);
        if (term == null) {
            String name = "x" + unknowns.size();
            script.declareFun(name, new Sort[0], script.sort("Int"));
            term = script.term(name);
            unknowns.put(key, term);
        }
        return term;
    }

    private Term negative(Term x) {
        return script.term("<", x, number(0));
    }

    private Term abs(Term x) {
        return script.term("ite", negative(x), script.term("-", x), x);
    }

    private Term number(long value) {
        return number(BigInteger.valueOf(value));
    }

    private Term number(BigInteger value) {
        return Rational.valueOf(value, BigInteger.ONE).toTerm(script.sort("Int"));
    }
}
