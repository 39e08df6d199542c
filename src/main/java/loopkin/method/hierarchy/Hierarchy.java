package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;

/** The temporal hierarchy of a slice: its nodes and links. Where the computed nodes stand is an {@link Arrangement}. */
public final class Hierarchy {
    private final Piece piece;
    private final Slice slice;
    private final Map<String, Node> nodes;
    private final List<Link> links;
    private final List<Bond> bonds;
    private final Map<String, List<Node>> occurrences;
    private final Map<Instance, List<Node>> operands;
    private final Map<Instance, List<Bond>> seniors;
    private final Map<Instance, Integer> serial;
    private final Map<Integer, List<Instance>> byStatement;
    private final Supplier<List<Dependence>> hidden;
    private final Supplier<DrawnLinks> drawn = new Lazy<>(() -> DrawnLinks.of(this));
    private final Map<Unit, Block> blocks = new ConcurrentHashMap<>();

    /** Throws LimitException where the slice would be too large. */
    public static Hierarchy of(Piece piece, SliceSettings settings) {
        return new Hierarchy(piece, SliceChooser.choose(piece, settings));
    }

    Hierarchy(Piece piece, Slice slice) {
        this.piece = piece;
        this.slice = slice;
        HierarchyBuilder builder = new HierarchyBuilder(piece, slice);
        nodes = builder.nodes;
        links = List.copyOf(builder.links);
        bonds = List.copyOf(builder.bonds);
        operands = builder.operands;
        occurrences = nodes.values().stream()
                .collect(Collectors.groupingBy(Node::value, () -> new LinkedHashMap<>(2 * nodes.size()), few()));
        seniors = bonds.stream()
                .collect(Collectors.groupingBy(Bond::junior, () -> new LinkedHashMap<>(2 * bonds.size()), few()));
        serial = new LinkedHashMap<>(2 * slice.instances().size());
        slice.instances().forEach(instance -> serial.put(instance, serial.size()));
        byStatement = slice.instances().stream().collect(Collectors.groupingBy(Instance::statement));
        hidden = new Lazy<>(() -> SliceChooser.hidden(piece, slice));
    }

    private static <T> Collector<T, ?, List<T>> few() {
        return Collectors.toCollection(() -> new ArrayList<>(2));
    }

    public Piece piece() {
        return piece;
    }

    public Slice slice() {
        return slice;
    }

    public List<Node> nodes() {
        return List.copyOf(nodes.values());
    }

    public Node node(String id) {
        return Objects.requireNonNull(nodes.get(id), id);
    }

    public Node node(Instance instance) {
        return node(instance.id());
    }

    public boolean has(Instance instance) {
        return serial.containsKey(instance);
    }

    /** Generation 0, in the order in which it is read. */
    public List<Node> initialValues() {
        return nodes.values().stream().filter(node -> node.writer().isEmpty()).toList();
    }

    /** A value's first occurrence and then its copies. */
    public List<Node> occurrences(Node node) {
        return occurrences.getOrDefault(node.value(), List.of());
    }

    /** The occurrences that an instance reads, in order. */
    public List<Node> operands(Instance instance) {
        return operands.getOrDefault(instance, List.of());
    }

    public List<Link> links() {
        return links;
    }

    public DrawnLinks drawn() {
        return drawn.get();
    }

    public int count(Link.Kind kind) {
        return (int) links.stream()
                .filter(link -> link.kind() == kind && link.force() != Link.Force.ASSUMED)
                .count();
    }

    public List<Bond> bonds() {
        return bonds;
    }

    /** The bonds in which an instance is the junior. */
    public List<Bond> seniors(Instance instance) {
        return seniors.getOrDefault(instance, List.of());
    }

    /** The instances of a statement or a knot, in serial order. */
    public List<Instance> instances(Unit unit) {
        return unit.statements().stream()
                .flatMap(statement -> byStatement.getOrDefault(statement, List.of()).stream())
                .sorted(serialOrder())
                .toList();
    }

    /** Whether it is gathered over several generations, as a knot and a reduction are. */
    boolean isBlock(Unit unit) {
        return unit.isKnot() || piece.body().statement(unit.lowest()).isReduction();
    }

    public Block block(Unit unit) {
        return blocks.computeIfAbsent(unit, unused -> new Block(this, unit));
    }

    /** The instances of a statement or a knot, in the order in which they stand when it is gathered. */
    public List<Instance> gathered(Unit unit) {
        return isBlock(unit) ? block(unit).gathered() : instances(unit);
    }

    /** That of an expression in the indices and the symbols. */
    public OptionalLong valueIn(Instance instance, Expr expr) {
        return Evaluator.integer(expr, slice.valuesIn(piece.body(), instance));
    }

    public Comparator<Instance> serialOrder() {
        return Comparator.comparingInt(this::serialPlace);
    }

    int serialPlace(Instance instance) {
        return serial.getOrDefault(instance, 0);
    }

    /** The dependences that lie outside this picture. */
    public List<Dependence> hidden() {
        return hidden.get();
    }

    /** A slice that shows a dependence, unless that would be too long to draw. */
    public Optional<SliceSettings> showing(Dependence dependence) {
        return SliceChooser.showing(piece, dependence);
    }

    /** Each instance in the earliest generation that its bonds allow, in serial order. */
    public Arrangement initial() {
        Map<Instance, Integer> rows = new HashMap<>(2 * serial.size());
        List<List<Instance>> generations = new ArrayList<>();
        for (Instance instance : slice.instances()) {
            int row = 0;
            for (Bond bond : seniors(instance)) {
                row = Math.max(row, rows.getOrDefault(bond.senior(), 0) + (bond.needsLowerGeneration() ? 1 : 0));
            }
            rows.put(instance, row);
            if (row == generations.size()) {
                generations.add(new ArrayList<>());
            }
            generations.get(row).add(instance);
        }
        return new Arrangement(generations);
    }

    /** The standard form that reads as the solver's order. */
    public Arrangement standard() {
        return new Arrangement(Lists.flatMap(
                MovePlanner.generations(this, piece.solution().order()),
                units -> Mover.layers(this, units.stream().flatMap(List::stream).toList())));
    }

    /** Every generation from 0, with each copy of a computed value beside that value. */
    public List<List<Node>> generations(Arrangement arrangement) {
        Stream<List<Node>> computed = arrangement.generations().stream()
                .map(row -> Lists.flatMap(row, instance -> occurrences(node(instance))));
        return Stream.concat(Stream.of(initialValues()), computed).toList();
    }
}
