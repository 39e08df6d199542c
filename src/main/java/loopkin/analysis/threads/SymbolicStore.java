package loopkin.analysis.threads;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** The value of each variable at one place of a walk, over the unknowns. That of an array stands for all that it holds. */
final class SymbolicStore {
    private static final int MOST_PARTS = 400;
    /** Tidying nested choices takes time that grows fast with their depth. */
    private static final int MOST_SOURCE_PARTS = 120;

    private final Unknowns unknowns;
    private final Predicate<String> isInput;
    private final Map<String, Expr> onEntry = new HashMap<>();
    private Map<String, Expr> values = new HashMap<>();

    SymbolicStore(Unknowns unknowns, Predicate<String> isInput) {
        this.unknowns = unknowns;
        this.isInput = isInput;
    }

    Expr get(String name) {
        Expr value = values.get(name);
        return value != null
                ? value
                : onEntry.computeIfAbsent(
                        name,
                        unused ->
                                unknowns.born(isInput.test(name) ? Unknowns.Kind.INPUT : Unknowns.Kind.DATA, name, 0));
    }

    /** Empty for a name that the walk has given no value. */
    Optional<Expr> find(String name) {
        return Optional.ofNullable(values.get(name));
    }

    void put(String name, Expr value) {
        values.put(name, Exprs.size(value) > MOST_PARTS ? unknowns.standingFor(value) : value);
    }

    void forget(Collection<String> names) {
        new TreeSet<>(names).forEach(name -> values.put(name, unknowns.fresh(Unknowns.Kind.DATA, name)));
    }

    void assign(Expr.Ref target, Expr source) {
        if (target.isScalar()) {
            put(target.name(), value(Exprs.cast(target.type(), source)));
        } else {
            forget(Set.of(target.name()));
        }
    }

    /** Walks both sides of a branch, and joins what they leave. */
    void branch(Expr condition, Runnable whenTrue, Runnable whenFalse) {
        Map<String, Expr> before = new HashMap<>(values);
        whenTrue.run();
        Map<String, Expr> taken = values;
        values = before;
        whenFalse.run();
        Map<String, Expr> otherwise = values;
        Set<String> names = new TreeSet<>(taken.keySet());
        names.addAll(otherwise.keySet());
        Map<String, Expr> second = names.stream().collect(Collectors.toMap(name -> name, this::get));
        values = taken;
        for (String name : names) {
            Expr first = get(name);
            Expr other = Objects.requireNonNull(second.get(name));
            if (!first.equals(other)) {
                put(name, select(condition, first, other));
            }
        }
    }

    /** Generated tiles write their bounds with {@code ?:}, and the solver does better on MIN and MAX. */
    private static Expr select(Expr condition, Expr whenTrue, Expr whenFalse) {
        if (condition instanceof Expr.Binary test
                && test.parts().equals(List.of(whenTrue, whenFalse))
                && test.operator().isComparison()
                && test.operator() != test.operator().mirrored()) {
            return test.operator() == Operator.LESS || test.operator() == Operator.LESS_EQUAL
                    ? Exprs.min(whenTrue, whenFalse)
                    : Exprs.max(whenTrue, whenFalse);
        }
        return condition instanceof Expr.LogicalLiteral known
                ? known.value() ? whenTrue : whenFalse
                : new Expr.Select(condition, whenTrue, whenFalse);
    }

    Expr condition(Expr source) {
        Expr value = value(source);
        if (value instanceof Expr.Select select && select.type() == Type.LOGICAL) {
            return Conditions.or(
                    Conditions.and(select.condition(), select.whenTrue()),
                    Conditions.and(Exprs.not(select.condition()), select.whenFalse()));
        }
        return value.type() == Type.LOGICAL ? value : Exprs.compare(Operator.NOT_EQUAL, value, Exprs.ZERO);
    }

    /** Integer arithmetic is kept. Elements, reals and arithmetic that wraps round become unknowns. */
    Expr value(Expr source) {
        if (Exprs.size(source) > MOST_SOURCE_PARTS) {
            return unknowns.fresh(Unknowns.Kind.DATA, "");
        }
        if (source instanceof Expr.Ref ref) {
            return ref.isScalar()
                    ? get(ref.name())
                    : unknowns.standingFor(new Expr.Apply(
                            "[]",
                            Type.INTEGER,
                            Stream.concat(
                                            Stream.of(get(ref.name())),
                                            ref.subscripts().stream().map(this::value))
                                    .toList()));
        }
        if (source instanceof Expr.Not not) {
            return Exprs.not(condition(not.operand()));
        }
        if (source instanceof Expr.Select select) {
            return select(condition(select.condition()), value(select.whenTrue()), value(select.whenFalse()));
        }
        if (source instanceof Expr.Binary both && both.operator().isLogical()) {
            return both.operator() == Operator.AND
                    ? Conditions.and(condition(both.left()), condition(both.right()))
                    : Conditions.or(condition(both.left()), condition(both.right()));
        }
        if (source instanceof Expr.Cast cast && cast.type() == Type.LOGICAL) {
            return cast.operand().type().isReal()
                    ? unknowns.standingFor(new Expr.Cast(Type.LOGICAL, value(cast.operand())))
                    : condition(cast.operand());
        }
        if (source instanceof Expr.Apply apply && apply.parts().isEmpty()) {
            return unknowns.fresh(Unknowns.Kind.DATA, "");
        }
        List<Expr> parts = Lists.map(source.parts(), this::value);
        boolean real = source instanceof Expr.Apply
                || source.type().isReal()
                || Lists.any(source.parts(), part -> part.type().isReal());
        boolean wraps = source.type().wraps()
                || (source instanceof Expr.Binary binary && binary.operandType().isModular());
        if (real || wraps) {
            OptionalLong constant = real || source.type() == Type.LOGICAL || !(source instanceof Expr.Cast)
                    ? OptionalLong.empty()
                    : Evaluator.integer(source.withParts(parts), Map.of());
            // The types of the source tell apart what the integer unknowns do not.
            return constant.isPresent()
                    ? Exprs.of(constant.getAsLong())
                    : unknowns.standingFor(new Expr.Apply(
                            Lists.map(source.parts(), Expr::type).toString(),
                            source.type(),
                            List.of(source.withParts(parts))));
        }
        if (source instanceof Expr.Binary test && test.operator().isComparison()) {
            return Exprs.compare(test.operator(), parts.get(0), parts.get(1));
        }
        return source instanceof Expr.Cast ? parts.get(0) : Exprs.simplify(source.withParts(parts));
    }
}
