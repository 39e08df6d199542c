package loopkin.ir;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A sum of products with exact integer coefficients. Its factors are variables, and any other expression that it cannot
 * open, such as {@code N/2}. Terms keep the order in which they were written, which equality ignores.
 *
 * @param wide whether it stands for LONG arithmetic, which {@link #toExpr} then spells out. Equality ignores that too.
 */
public record Polynomial(Map<List<Expr>, BigInteger> terms, boolean wide) {
    public static final Polynomial ZERO = new Polynomial(new TermMap(0), false);

    /** A product that would have more terms or factors than this stays closed, as one factor. */
    private static final int MOST_TERMS = 64;

    private static final int MOST_FACTORS = 6;

    private static final Comparator<Expr> FACTOR_ORDER = Comparator.comparing(Notation::of);
    private static final Comparator<Map.Entry<List<Expr>, BigInteger>> CONSTANT_LAST = (one, other) ->
            Boolean.compare(one.getKey().isEmpty(), other.getKey().isEmpty());

    private static boolean isWide(Expr expr) {
        Type type = expr.type();
        return type.isInteger() && type.promoted() != Type.INTEGER;
    }

    private Polynomial widened(boolean widens) {
        return wide || !widens ? this : new Polynomial(terms, true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polynomial polynomial && terms.equals(polynomial.terms);
    }

    @Override
    public int hashCode() {
        // A map's own hash is the same for a+b-c and a-b+c, or nearly so.
        int hash = 0;
        for (var term : terms.entrySet()) {
            hash += Integer.rotateLeft(term.getKey().hashCode() * 0x9E3779B9, 15)
                    * term.getValue().hashCode();
        }
        return hash;
    }

    public static Polynomial of(long value) {
        return term(List.of(), BigInteger.valueOf(value));
    }

    public static Polynomial term(List<Expr> factors, BigInteger coefficient) {
        if (coefficient.signum() == 0) {
            return ZERO;
        }
        boolean wide = false;
        for (Expr factor : factors) {
            wide |= isWide(factor);
        }
        TermMap only = new TermMap(1);
        only.append(factors, coefficient);
        return new Polynomial(only, wide);
    }

    /** Opens sums and products, unless they wrap round. On reals the result is equal only up to rounding. */
    public static Polynomial of(Expr expr) {
        if (expr instanceof Expr.IntLiteral literal) {
            return of(literal.value());
        }
        if (expr instanceof Expr.Ref ref && ref.isScalar()) {
            return term(List.of(ref), BigInteger.ONE);
        }
        if (expr instanceof Expr.Cast cast && keepsValue(cast)) {
            return of(cast.operand()).widened(isWide(cast));
        }
        if (expr instanceof Expr.Negate negate && !negate.type().isModular()) {
            return of(negate.operand()).times(-1);
        }
        return expr instanceof Expr.Binary binary && !binary.type().isModular()
                ? open(binary)
                : factor(Exprs.mapParts(expr, Exprs::simplify));
    }

    /** An UNSIGNED_LONG that is made a LONG is taken to fit. */
    private static boolean keepsValue(Expr.Cast cast) {
        return cast.operand().type().isInteger()
                && (cast.type().promoted() == Type.LONG
                        || (cast.type().holds(cast.operand().type())
                                && !cast.type().isModular()));
    }

    private static Polynomial open(Expr.Binary binary) {
        Polynomial left = of(binary.left());
        Polynomial right = of(binary.right());
        Operator operator = binary.operator();
        if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
            return operator == Operator.ADD ? left.plus(right) : left.minus(right);
        }
        if (operator == Operator.MULTIPLY) {
            boolean small = left.terms.size() * right.terms.size() <= MOST_TERMS
                    && left.degree() + right.degree() <= MOST_FACTORS;
            return small || left.degree() == 0 || right.degree() == 0
                    ? left.times(right)
                    : term(List.of(binary), BigInteger.ONE);
        }
        boolean integer = binary.type().isInteger();
        long by = integer ? right.constant().orElse(-1) : -1;
        if (operator == Operator.SHIFT_LEFT && by >= 0 && by < 62) {
            return left.times(1L << by);
        }
        if (operator == Operator.DIVIDE && integer && right.constant().orElse(0) != 0) {
            Optional<Polynomial> exact = left.dividedBy(by);
            if (exact.isPresent()) {
                return exact.get();
            }
        }
        return factor(integer ? Exprs.withParts(binary, List.of(left.toExpr(), right.toExpr())) : binary);
    }

    private static Polynomial factor(Expr expr) {
        if (isIntegerConstant(expr)) {
            OptionalLong value = Evaluator.integer(expr, Map.of());
            if (value.isPresent() && (value.getAsLong() >= 0 || expr.type() != Type.UNSIGNED_LONG)) {
                return of(value.getAsLong()).widened(isWide(expr));
            }
        }
        return term(List.of(expr), BigInteger.ONE);
    }

    private static boolean isIntegerConstant(Expr expr) {
        return !Exprs.anyPart(expr, Expr.Ref.class::isInstance)
                && !Exprs.anyPart(expr, part -> !part.type().isInteger());
    }

    public Polynomial plus(Polynomial other) {
        if (isZero() || other.isZero()) {
            return (isZero() ? other : this).widened(wide || other.wide);
        }
        return plus(other, UnaryOperator.identity());
    }

    private Polynomial plus(Polynomial other, UnaryOperator<BigInteger> sign) {
        TermMap sum = new TermMap(terms.size() + other.terms.size());
        terms.forEach(sum::append);
        other.terms.forEach((factors, coefficient) -> sum.add(factors, sign.apply(coefficient)));
        return new Polynomial(sum, wide || other.wide);
    }

    public Polynomial minus(Polynomial other) {
        return other.isZero() ? plus(other) : plus(other, BigInteger::negate);
    }

    public Polynomial times(long factor) {
        return factor == 0 ? ZERO : factor == 1 ? this : times(BigInteger.valueOf(factor));
    }

    private Polynomial times(BigInteger factor) {
        TermMap scaled = new TermMap(terms.size());
        terms.forEach((factors, coefficient) -> scaled.append(factors, coefficient.multiply(factor)));
        return new Polynomial(scaled, wide);
    }

    public Polynomial times(Polynomial other) {
        Polynomial product = ZERO;
        for (var mine : terms.entrySet()) {
            for (var theirs : other.terms.entrySet()) {
                List<Expr> factors = Lists.concat(mine.getKey(), theirs.getKey());
                if (factors.size() > 1) {
                    factors = factors.stream().sorted(FACTOR_ORDER).toList();
                }
                product = product.plus(term(factors, mine.getValue().multiply(theirs.getValue())));
            }
        }
        return product.widened(wide || other.wide);
    }

    /** The quotient, where the divisor divides every coefficient. */
    public Optional<Polynomial> dividedBy(long divisor) {
        Polynomial quotient = ZERO;
        for (var term : terms.entrySet()) {
            BigInteger[] parts = term.getValue().divideAndRemainder(BigInteger.valueOf(divisor));
            if (parts[1].signum() != 0) {
                return Optional.empty();
            }
            quotient = quotient.plus(term(term.getKey(), parts[0]));
        }
        return Optional.of(quotient.widened(wide));
    }

    public int degree() {
        int degree = 0;
        for (List<Expr> factors : terms.keySet()) {
            degree = Math.max(degree, factors.size());
        }
        return degree;
    }

    public boolean isZero() {
        return terms.isEmpty();
    }

    public BigInteger constantTerm() {
        return terms.getOrDefault(List.of(), BigInteger.ZERO);
    }

    /** Its value, if it holds no variable and fits a long. */
    public OptionalLong constant() {
        boolean constant = terms.size() == (terms.containsKey(List.<Expr>of()) ? 1 : 0)
                && constantTerm().bitLength() < 64;
        return constant ? OptionalLong.of(constantTerm().longValue()) : OptionalLong.empty();
    }

    public boolean mentionsAny(Set<String> names) {
        for (List<Expr> factors : terms.keySet()) {
            for (Expr factor : factors) {
                if (Exprs.mentionsAny(factor, names)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The c of {@code c*name + rest}, where neither c nor the rest holds that scalar. */
    public Optional<Polynomial> coefficient(String name) {
        Polynomial coefficient = ZERO;
        for (var term : terms.entrySet()) {
            List<Expr> holding = new ArrayList<>();
            List<Expr> others = new ArrayList<>();
            for (Expr factor : term.getKey()) {
                (Exprs.mentions(factor, name) ? holding : others).add(factor);
            }
            if (holding.isEmpty()) {
                continue;
            }
            if (holding.size() > 1 || !(holding.get(0) instanceof Expr.Ref ref && ref.isScalar())) {
                return Optional.empty();
            }
            coefficient = coefficient.plus(term(List.copyOf(others), term.getValue()));
        }
        return Optional.of(coefficient.widened(wide));
    }

    /** What every term but the constant is a multiple of, whatever its factors are; 0 where there is no such term. */
    public BigInteger gcd() {
        return terms.entrySet().stream()
                .filter(term -> !term.getKey().isEmpty())
                .map(Map.Entry::getValue)
                .reduce(BigInteger.ZERO, BigInteger::gcd);
    }

    /** Whether it is never 0, since that divisor does not divide its constant. */
    public boolean failsGcdTest() {
        BigInteger divisor = gcd();
        return !constantTerm().gcd(divisor).equals(divisor);
    }

    /** That {@link #coefficient}, where it is a constant. */
    public OptionalLong slope(String name) {
        return coefficient(name).map(Polynomial::constant).orElse(OptionalLong.empty());
    }

    /** Writes a positive term first and the constant last, as people do: {@code N-i+1}, but {@code 5-i}. */
    public Expr toExpr() {
        List<Map.Entry<List<Expr>, BigInteger>> order = new ArrayList<>();
        terms.forEach((factors, coefficient) -> order.add(Map.entry(factors, coefficient)));
        order.sort(CONSTANT_LAST);
        for (int at = 0; at < order.size(); at++) {
            if (order.get(at).getValue().signum() > 0) {
                order.add(0, order.remove(at));
                break;
            }
        }
        Expr sum = null;
        for (var term : order) {
            List<Expr> factors = term.getKey();
            BigInteger coefficient = term.getValue();
            if (sum == null) {
                sum = product(factors, coefficient);
            } else {
                Operator sign = coefficient.signum() < 0 ? Operator.SUBTRACT : Operator.ADD;
                // A scalar plus a small constant is the usual bound, and is taken to fit the scalar's type.
                boolean fits = factors.isEmpty()
                        && coefficient.bitLength() < Byte.SIZE
                        && sum instanceof Expr.Ref ref
                        && ref.isScalar();
                Expr next = product(factors, coefficient.abs());
                sum = fits ? new Expr.Binary(sign, sum, next) : operation(sign, sum, next);
            }
        }
        return sum == null ? Exprs.ZERO : sum;
    }

    private Expr operation(Operator operator, Expr left, Expr right) {
        boolean widens = wide && left.type().join(right.type()) == Type.INTEGER;
        return new Expr.Binary(operator, widens ? new Expr.Cast(Type.LONG, left) : left, right);
    }

    private Expr product(List<Expr> factors, BigInteger coefficient) {
        if (coefficient.bitLength() >= 64) {
            throw new LimitException(LimitException.Limit.INTEGER_SIZE, Long.MAX_VALUE);
        }
        long value = coefficient.longValue();
        boolean bare = !factors.isEmpty() && (value == 1 || value == -1);
        Expr product = bare ? Exprs.signed(factors.get(0)) : Exprs.of(value);
        for (int at = bare ? 1 : 0; at < factors.size(); at++) {
            product = operation(Operator.MULTIPLY, product, Exprs.signed(factors.get(at)));
        }
        // A logical factor is the number 0 or 1 here.
        product = product.type() == Type.LOGICAL ? new Expr.Cast(Type.INTEGER, product) : product;
        return bare && value < 0 ? new Expr.Negate(product) : product;
    }
}
