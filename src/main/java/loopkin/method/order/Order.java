package loopkin.method.order;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A target order, such as {@code <1,[2,4],3>}. */
public record Order(List<Unit> units) {
    public Order {
        units = List.copyOf(units);
    }

    /** Reads {@code 1,2,4,3} or {@code <[1,2],3>}, with or without S before a number; empty if it is no order at all. */
    public static Optional<Order> parse(String text) {
        String plain = text.replaceAll("[\\s<>⟨⟩〈〉＜＞]|(?i)P?S(?=\\d)", "").replace('，', ',');
        List<Unit> units = new ArrayList<>();
        Matcher unit =
                Pattern.compile("\\G(?:\\[([\\d,]+)]|(\\d+))(?:,(?!$)|$)").matcher(plain);
        int end = 0;
        while (unit.find()) {
            boolean knot = unit.group(1) != null;
            List<String> numbers = List.of(unit.group(knot ? 1 : 2).split(",", -1));
            if (numbers.stream().anyMatch(number -> number.isEmpty() || number.length() > 6)) {
                return Optional.empty();
            }
            units.add(new Unit(numbers.stream().map(Integer::valueOf).sorted().toList(), knot));
            end = unit.end();
        }
        return end == plain.length() && end > 0 ? Optional.of(new Order(units)) : Optional.empty();
    }

    public List<Integer> statements() {
        return units.stream().flatMap(unit -> unit.statements().stream()).toList();
    }

    /** For each statement, the place of its unit. */
    public Map<Integer, Integer> places() {
        Map<Integer, Integer> places = new HashMap<>();
        for (int place = 0; place < units.size(); place++) {
            for (int statement : units.get(place).statements()) {
                places.put(statement, place);
            }
        }
        return places;
    }

    @Override
    public String toString() {
        return units.stream().map(Unit::toString).collect(Collectors.joining(",", "<", ">"));
    }
}
