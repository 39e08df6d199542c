package loopkin.backend.trial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.sample.Sampling;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Translation;
import loopkin.backend.Untranslatable;
import loopkin.backend.lower.Site;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Extremes;
import loopkin.ir.LimitException;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Value;
import loopkin.ir.Variable;
import loopkin.run.Cell;
import loopkin.run.Interpreter;
import loopkin.run.Memory;
import loopkin.run.Trap;

/** Finds data on which a serial loop runs to its end, and the arrays that it then needs, by interpreting it. */
public final class Trials {
    private static final int ELEMENTS = 16_000;
    private static final int ROUNDS = 2000;
    private static final long MOST_ELEMENTS = 50_000_000;
    private static final int HIGHEST_RANK = 8;

    /** What the arrays hold. Whole numbers and eighths add up exactly in any order. */
    private record Spread(long least, long most, int divisor) {}

    private static final List<Spread> SPREADS =
            List.of(new Spread(-4, 6, 1), new Spread(-7, 7, 8), new Spread(1, 7, 8));

    private final Program serial;
    private final Map<String, Long> symbols;
    private final List<Datum> data;
    private final boolean roomy;

    private Trials(Program serial, Map<String, Long> symbols, Spread spread, long size, boolean roomy) {
        this.serial = serial;
        this.symbols = symbols;
        this.roomy = roomy;
        Set<String> indexing = Stmts.refs(serial.body()).stream()
                .flatMap(ref -> ref.subscripts().stream())
                .flatMap(subscript -> Exprs.refs(subscript).stream())
                .map(Expr.Ref::name)
                .collect(Collectors.toSet());
        Spread places = new Spread(1, Math.max(2, size), 1);
        Spread whole = new Spread(spread.least, spread.most, 1);
        this.data = Workspace.callersVariables(serial).values().stream()
                .map(ref -> datum(ref, ref.type().isReal() ? spread : indexing.contains(ref.name()) ? places : whole))
                .toList();
    }

    private Datum datum(Expr.Ref ref, Spread numbers) {
        Long given = ref.isScalar() ? symbols.get(ref.name()) : null;
        Spread own = given != null
                ? new Spread(given, given, 1)
                : ref.type() == Type.LOGICAL ? new Spread(0, 1, 1) : numbers;
        long floor = ref.type().isUnsigned() ? 0 : Long.MIN_VALUE;
        List<Datum.Bounds> bounds = Collections.nCopies(ref.subscripts().size(), Datum.Bounds.EMPTY);
        return new Datum(
                ref.name(), ref.type(), bounds, Math.max(floor, own.least), Math.max(floor, own.most), own.divisor);
    }

    /** About 16,000 iterations where the loop allows it, on arrays with room for all that its guards may let it touch. */
    public static Trial forTiming(Translation translation, Map<String, Long> given) {
        int depth = Site.all(translation.serial().body()).stream()
                .mapToInt(site -> site.ranges().size())
                .max()
                .orElse(1);
        for (int size = (int) Math.round(Math.pow(ELEMENTS, 1.0 / Math.max(1, depth))); size > 0; size /= 8) {
            Optional<Trial> found = of(translation, given, size, true);
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new Untranslatable(Untranslatable.Reason.NO_DATA, "");
    }

    /**
     * With loops of this length, as far as the assumptions allow. Empty where the serial loop traps or overflows.
     *
     * @param given values of symbols that stand, whatever they are
     * @param roomy false for arrays of exactly the size that the serial loop touches or the source declares
     */
    public static Optional<Trial> of(Translation translation, Map<String, Long> given, int size, boolean roomy) {
        Map<String, Long> symbols = new HashMap<>(sample(translation, given, size));
        symbols.putAll(given);
        if (translation.assumed().conditions().stream()
                .anyMatch(condition -> Evaluator.integer(condition, symbols).orElse(1) == 0)) {
            return Optional.empty();
        }
        return SPREADS.stream()
                .flatMap(spread -> new Trials(translation.serial(), symbols, spread, size, roomy).attempt().stream())
                .findFirst();
    }

    private static Map<String, Long> sample(Translation translation, Map<String, Long> given, int size) {
        // A bound that the program computes first is as long as what it is computed from.
        List<Stmt> body = new ArrayList<>();
        Map<String, Expr> computed = new HashMap<>();
        for (Stmt statement : translation.serial().body()) {
            body.addAll(Stmts.substitute(List.of(statement), computed));
            if (statement instanceof Stmt.Assign assign
                    && Stmts.stores(translation.serial().body(), assign.target().name())
                                    .size()
                            == 1
                    && assign.target().isScalar()
                    && Facts.isAboutIntegers(assign.value())) {
                computed.put(assign.target().name(), Exprs.substitute(assign.value(), computed));
            }
        }
        Set<String> written = Stmts.written(body);
        Map<String, Long> whileBounds = new HashMap<>();
        for (Stmt.While loop : Stmts.all(body, Stmt.While.class)) {
            Exprs.refs(loop.condition())
                    .forEach(ref -> whileBounds.put(ref.name(), written.contains(ref.name()) ? 1L : size));
        }
        List<Expr> shaping = Stream.concat(Sampling.shaping(body), translation.assumed().conditions().stream())
                .toList();
        List<Expr.Ref> symbols = Workspace.callersVariables(translation.serial()).values().stream()
                .filter(ref -> ref.isScalar() && ref.type().isInteger())
                .filter(ref -> whileBounds.containsKey(ref.name())
                        || shaping.stream().anyMatch(expr -> Exprs.mentions(expr, ref.name())))
                .toList();
        return new Sampling(symbols)
                .given(given)
                .assuming(translation.assumed())
                .lengths(body, range -> size)
                .given(whileBounds)
                .values();
    }

    private Optional<Trial> attempt() {
        Map<String, Integer> places = IntStream.range(0, data.size())
                .boxed()
                .collect(Collectors.toMap(at -> data.get(at).name(), at -> at));
        Memory memory = new Memory((cell, type) -> {
            Integer place = places.get(cell.name());
            return place == null ? new Value.Int(0) : data.get(place).entry(place, cell.subscripts());
        });
        double change = 0;
        try {
            Interpreter.run(serial.body(), memory);
        } catch (Trap trap) {
            return Optional.empty();
        } catch (LimitException tooLong) {
            change = Double.NaN;
        }
        if (Double.isNaN(change) && !(roomy && data.stream().allMatch(datum -> isSizedAnyway(datum, memory)))) {
            return Optional.empty();
        }
        Memory entry = memory.fresh();
        for (Map.Entry<Cell, Value> written : memory.written().entrySet()) {
            Variable variable = serial.variables().get(written.getKey().name());
            Type type = variable == null ? Type.DOUBLE : variable.type();
            if (!(Math.abs(written.getValue().asDouble()) <= largest(type))) {
                return Optional.empty();
            }
            change += places.containsKey(written.getKey().name())
                    ? Math.abs(written.getValue().asDouble()
                            - entry.get(written.getKey(), type).asDouble())
                    : 0;
        }
        List<Datum> sized = data.stream()
                .map(datum -> datum.bounds().isEmpty() ? datum : datum.withBounds(bounds(datum, memory)))
                .toList();
        boolean fits = sized.stream().allMatch(datum -> datum.bounds().size() <= HIGHEST_RANK)
                && sized.stream().mapToDouble(Trials::elements).sum() <= MOST_ELEMENTS;
        return fits ? Optional.of(new Trial(title(), sized, roomy ? ROUNDS : 1, change)) : Optional.empty();
    }

    private static double elements(Datum datum) {
        return datum.bounds().stream()
                .mapToDouble(bounds -> (double) bounds.length())
                .reduce(1, (x, y) -> x * y);
    }

    /** For a run that was too long to finish: whether the subscripts bound the array, or a declaration that the run kept to. */
    private boolean isSizedAnyway(Datum datum, Memory memory) {
        return Site.of(serial.body(), datum.name()).stream()
                        .allMatch(site -> hull(site).isPresent())
                || declared(datum).equals(Optional.of(bounds(datum, memory)));
    }

    private Optional<List<Datum.Bounds>> declared(Datum datum) {
        return new Workspace(serial).declaredExtents(datum.name()).flatMap(this::evaluate);
    }

    /** Well inside the type, since a value on the way to a result may be larger than the result. */
    private static double largest(Type type) {
        return switch (type) {
            case LOGICAL, INTEGER -> 1e9;
            case BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED, UNSIGNED_LONG -> Double.MAX_VALUE;
            case LONG, SIZE -> 1e18;
            case SINGLE -> 1e18;
            case DOUBLE -> 1e150;
        };
    }

    private String title() {
        String values = data.stream()
                .filter(datum ->
                        symbols.containsKey(datum.name()) && datum.bounds().isEmpty())
                .map(datum -> datum.name() + "=" + datum.least())
                .collect(Collectors.joining(", "));
        return values.isEmpty() ? "With the loop's own bounds" : "With " + values;
    }

    private List<Datum.Bounds> bounds(Datum datum, Memory memory) {
        List<List<Datum.Bounds>> boxes = new ArrayList<>();
        Stream.concat(memory.read().stream(), memory.written().keySet().stream())
                .filter(cell -> cell.name().equals(datum.name()))
                .forEach(cell -> boxes.add(cell.subscripts().stream()
                        .map(subscript -> new Datum.Bounds(subscript, subscript))
                        .toList()));
        declared(datum).ifPresent(boxes::add);
        if (roomy) {
            Site.of(serial.body(), datum.name()).forEach(site -> hull(site).ifPresent(boxes::add));
        }
        return IntStream.range(0, datum.bounds().size())
                .mapToObj(at -> boxes.stream().map(box -> box.get(at)).reduce(Datum.Bounds.EMPTY, Datum.Bounds::and))
                .toList();
    }

    private Optional<List<Datum.Bounds>> hull(Site site) {
        List<Variable.Extent> extents = site.ref().subscripts().stream()
                .flatMap(subscript -> Extremes.of(subscript, site.ranges()).stream())
                .toList();
        return extents.size() == site.ref().subscripts().size() ? evaluate(extents) : Optional.empty();
    }

    private Optional<List<Datum.Bounds>> evaluate(List<Variable.Extent> extents) {
        Map<String, Long> steady = new HashMap<>(symbols);
        steady.keySet().removeAll(Stmts.written(serial.body()));
        List<Datum.Bounds> box = new ArrayList<>();
        for (Variable.Extent extent : extents) {
            OptionalLong lower = Evaluator.integer(extent.lower(), steady);
            OptionalLong upper = Evaluator.integer(extent.upper(), steady);
            if (lower.isEmpty() || upper.isEmpty()) {
                return Optional.empty();
            }
            box.add(new Datum.Bounds(lower.getAsLong(), upper.getAsLong()));
        }
        return Optional.of(box);
    }
}
