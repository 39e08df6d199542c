package loopkin.wording;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.Lists;
import loopkin.method.order.Family;
import loopkin.method.order.Order;
import loopkin.method.order.Triple;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;

/**
 * Writes the statements of one closed body under the names that they have in the loop as written. Where those are not
 * their numbers, an order is written {@code <S4,S3>}, so that it is not taken for the {@code <2,1>} of flags and JSON.
 */
public record StatementNames(ClosedBody body) {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    public static StatementNames in(Piece piece) {
        return new StatementNames(piece.body());
    }

    public boolean areNumbers() {
        return Lists.all(body.statements(), statement -> statement.name() == statement.number());
    }

    /** Such as {@code S3}. */
    public String of(int number) {
        return MethodWords.name(number >= 1 && number <= body.size() ? body.name(number) : number);
    }

    public List<String> of(List<Integer> numbers) {
        return Lists.map(numbers, this::of);
    }

    public String of(Unit unit) {
        return renamed(unit.toString());
    }

    public String of(Order order) {
        return renamed(order.toString());
    }

    public String of(Family family) {
        return renamed(family.toString());
    }

    public String of(Triple triple) {
        return "<" + renamed(triple.alpha() + "," + triple.beta()) + "," + triple.gamma() + ">";
    }

    private String renamed(String numbers) {
        return areNumbers()
                ? numbers
                : NUMBER.matcher(numbers).replaceAll(number -> of(Integer.parseInt(number.group())));
    }

    /** An order that was written in names, in numbers; empty unless it has each name once. */
    public Optional<Order> numbered(Order named) {
        Map<Integer, Integer> numbers =
                body.statements().stream().collect(Collectors.toMap(BodyStatement::name, BodyStatement::number));
        return Optional.of(named)
                .filter(order -> order.statements().size() == numbers.size()
                        && order.statements().containsAll(numbers.keySet()))
                .map(order -> new Order(Lists.map(
                        order.units(),
                        unit -> new Unit(
                                unit.statements().stream()
                                        .map(name -> numbers.getOrDefault(name, 0))
                                        .sorted()
                                        .toList(),
                                unit.isKnot()))));
    }

    /** For a flag: numbers where they fit, as they always have, and otherwise names. */
    public Order ofFlag(Order typed) {
        return Lists.all(typed.statements(), number -> number <= body.size())
                ? typed
                : numbered(typed).orElse(typed);
    }
}
