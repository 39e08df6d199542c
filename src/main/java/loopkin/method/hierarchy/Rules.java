package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.method.order.Precedence;
import loopkin.method.order.Triple;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;

/** Judges moves and arrangements of one hierarchy. */
public final class Rules {
    /** A place to which nodes can be taken, and what that would mean. */
    public record Target(Move move, Price price) {}

    public enum Price {
        FREE,
        TEMPORARY,
        REFUSED
    }

    private final Hierarchy hierarchy;
    private final Precedence closed;
    private final Supplier<List<Outline.Arrow>> outline = new Lazy<>(() -> Outline.drawn(this));

    public Rules(Hierarchy hierarchy) {
        Piece piece = hierarchy.piece();
        this.hierarchy = hierarchy;
        // Masks bind no move: that a standard form can fail re-recognition is part of the lesson.
        this.closed = piece.obstacle().isPresent() || Lists.none(piece.body().statements(), BodyStatement::isMask)
                ? piece.precedence()
                : Precedence.ofClosedBody(piece.body(), piece.dependences());
    }

    public Hierarchy hierarchy() {
        return hierarchy;
    }

    /** The arrows that the outline draws. */
    public List<Outline.Arrow> outline() {
        return outline.get();
    }

    Precedence closed() {
        return closed;
    }

    /** The move must name nodes of this hierarchy. */
    public Verdict judge(Arrangement from, Move move) {
        return judge(from, Mover.apply(hierarchy, from, move));
    }

    public Verdict judge(Arrangement from, Arrangement to) {
        List<Bond> inverted = new ArrayList<>();
        for (Bond bond : hierarchy.bonds()) {
            if (to.keeps(bond)) {
                continue;
            }
            if (bond.kind() != Bond.Kind.PAIR) {
                return new Verdict.Refused(to, reason(bond), bond, List.of());
            }
            if (!bond.isWithinStatement()) {
                inverted.add(bond);
            }
        }
        if (inverted.isEmpty()) {
            return new Verdict.Free(to);
        }
        Set<Triple> triples = new LinkedHashSet<>();
        inversions(from).forEach(pair -> triples.add(pair.triple()));
        List<Bond> added = Lists.filter(inverted, pair -> !triples.contains(pair.triple()));
        triples.retainAll(inverted.stream().map(Bond::triple).collect(Collectors.toSet()));
        for (Bond pair : added) {
            if (isUnbreakable(pair)) {
                return new Verdict.Refused(to, Verdict.Reason.WITHIN_KNOT, pair, List.of());
            }
            List<Integer> cycle = triples.add(pair.triple()) ? closed.cycleWith(triples) : List.of();
            if (!cycle.isEmpty()) {
                return new Verdict.Refused(to, Verdict.Reason.NO_ROOM_FOR_COPY, pair, cycle);
            }
        }
        return added.isEmpty() ? new Verdict.Free(to) : new Verdict.Costs(to, added);
    }

    /** Whether every move that breaks a bond is refused. Of the p-r pairs, that holds for those between a knot's statements. */
    public boolean isUnbreakable(Bond bond) {
        return bond.kind() != Bond.Kind.PAIR
                || (!bond.isWithinStatement()
                        && closed.unit(bond.senior().statement())
                                .contains(bond.junior().statement()));
    }

    private static Verdict.Reason reason(Bond bond) {
        if (bond.kind() == Bond.Kind.PARENT) {
            return Verdict.Reason.NOT_BELOW_PARENT;
        }
        return bond.isWithinStatement() ? Verdict.Reason.OUT_OF_SERIAL_ORDER : Verdict.Reason.NOT_BELOW_REPLACED;
    }

    /** The p-r pairs whose replacer is senior to a reader from another statement. */
    public List<Bond> inversions(Arrangement arrangement) {
        return Lists.filter(
                hierarchy.bonds(),
                bond -> bond.kind() == Bond.Kind.PAIR && !bond.isWithinStatement() && !arrangement.keeps(bond));
    }

    /**
     * Every place for these nodes, top to bottom and left to right: a new generation above the first, then for each
     * generation the gaps between the nodes that stay, and a new generation below it.
     */
    public List<Target> targets(Arrangement from, List<Instance> nodes, boolean withDescendants) {
        Set<Instance> moving = new HashSet<>(nodes);
        Set<Instance> landmarks = landmarks(from, nodes, moving);
        Function<Move, Target> judged = move -> new Target(move, price(judge(from, move)));
        List<Target> targets = new ArrayList<>();
        for (List<Instance> row : from.generations()) {
            if (targets.isEmpty()) {
                targets.add(judged.apply(new Move(nodes, Move.Place.ABOVE, row.get(0), withDescendants)));
            }
            // The price changes only at a landmark, and on entering or leaving its generation.
            Function<Move, Target> unchanged = move -> new Target(move, targets.get(targets.size() - 1).price);
            Function<Move, Target> atEnds = Lists.any(row, landmarks::contains) ? judged : unchanged;
            List<Instance> staying = Lists.filter(row, instance -> !moving.contains(instance));
            targets.add(atEnds.apply(
                    new Move(nodes, Move.Place.LEFT_OF, (staying.isEmpty() ? row : staying).get(0), withDescendants)));
            for (Instance passed : staying) {
                targets.add((landmarks.contains(passed) ? judged : unchanged)
                        .apply(new Move(nodes, Move.Place.RIGHT_OF, passed, withDescendants)));
            }
            targets.add(atEnds.apply(new Move(nodes, Move.Place.BELOW, row.get(0), withDescendants)));
        }
        return targets;
    }

    /** The nodes at which some bonds of the moving ones begin to break: of bonds that cost the same, the first to. */
    private Set<Instance> landmarks(Arrangement from, List<Instance> nodes, Set<Instance> moving) {
        List<List<Instance>> layers = Mover.layers(hierarchy, nodes);
        Set<Instance> top = new HashSet<>(layers.get(0));
        Set<Instance> bottom = new HashSet<>(layers.get(layers.size() - 1));
        Comparator<Instance> bySeniority = Comparator.comparingInt(from::seniority);
        Map<List<Object>, Instance> nearest = new HashMap<>();
        for (Bond bond : hierarchy.bonds()) {
            boolean seniorMoves = moving.contains(bond.senior());
            if (seniorMoves != moving.contains(bond.junior())) {
                Instance own = seniorMoves ? bond.senior() : bond.junior();
                nearest.merge(
                        List.of(
                                bond.kind() == Bond.Kind.PAIR ? bond.triple() : bond.needsLowerGeneration(),
                                seniorMoves,
                                top.contains(own),
                                bottom.contains(own)),
                        seniorMoves ? bond.junior() : bond.senior(),
                        seniorMoves ? BinaryOperator.minBy(bySeniority) : BinaryOperator.maxBy(bySeniority));
            }
        }
        return new HashSet<>(nearest.values());
    }

    static Price price(Verdict verdict) {
        if (verdict instanceof Verdict.Refused) {
            return Price.REFUSED;
        }
        return verdict instanceof Verdict.Costs ? Price.TEMPORARY : Price.FREE;
    }

    /** Whether a statement's nodes stand side by side in one generation, or a knot's or a reduction's as one block. */
    public boolean isGathered(Arrangement arrangement, Unit unit) {
        if (hierarchy.isBlock(unit)) {
            return hierarchy.block(unit).isGathered(arrangement);
        }
        List<Instance> nodes = hierarchy.instances(unit);
        int first = nodes.stream().mapToInt(arrangement::seniority).min().orElse(0);
        return Lists.all(
                nodes,
                node -> arrangement.seniority(node) < first + nodes.size()
                        && arrangement.generation(node) == arrangement.generation(nodes.get(0)));
    }
}
