package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.method.plan.Piece;
import org.jspecify.annotations.Nullable;

/** Runs through a slice in serial order, making its nodes, links and bonds. */
final class HierarchyBuilder {
    /** One value of an element, and the one that it replaced. */
    private static final class Held {
        final String id;
        final @Nullable Instance writer;
        final @Nullable Held replaced;
        final List<Node> reads = new ArrayList<>(2);

        Held(String id, @Nullable Instance writer, @Nullable Held replaced) {
            this.id = id;
            this.writer = writer;
            this.replaced = replaced;
        }
    }

    final Map<String, Node> nodes;
    final Set<Link> links;
    final List<Bond> bonds = new ArrayList<>();
    final Map<Instance, List<Node>> operands;

    private final ClosedBody body;
    private final boolean waivesExclusive;
    private final Map<String, Held> memory;
    private final Map<String, Integer> writes = new HashMap<>();
    private final IdentityHashMap<Expr.Ref, List<String>> subscriptData = new IdentityHashMap<>();
    private final Map<Integer, List<Dependence>> assumed;
    private final Map<Instance, String> ids = new HashMap<>();

    /** Each statement's last instance so far. */
    private final Map<Integer, Instance> latest = new HashMap<>();

    /** And its last in an earlier iteration of the outermost loop than that one. */
    private final Map<Integer, Instance> latestEarlier = new HashMap<>();

    HierarchyBuilder(Piece piece, Slice slice) {
        body = piece.body();
        // Growing the tables of a long slice would cost as much as filling them.
        int room = 2 * slice.nodes(body);
        nodes = new LinkedHashMap<>(room);
        links = new LinkedHashSet<>(room);
        memory = new HashMap<>(room);
        operands = new LinkedHashMap<>(2 * slice.instances().size());
        List<Dependence> dependences = piece.dependences().all();
        waivesExclusive = Lists.any(dependences, d -> d.waiver() == Dependence.Waiver.EXCLUSIVE);
        // Those that differ only in their directions further in are drawn alike.
        Set<List<Object>> drawn = new HashSet<>();
        assumed = dependences.stream()
                .filter(d -> d.isAssumed() && d.binds())
                .filter(d -> drawn.add(List.of(d.from(), d.to(), d.kind(), position(d), d.carrier() == 1)))
                .collect(Collectors.groupingBy(Dependence::to));
        slice.instances().forEach(instance -> run(instance, slice.valuesIn(body, instance)));
    }

    private void run(Instance instance, Map<String, Long> values) {
        BodyStatement statement = body.statement(instance.statement());
        String id = instance.id();
        List<Node> taken = new ArrayList<>();
        for (Expr.Ref operand : statement.operands()) {
            String element = Elements.label(operand, values);
            Node node =
                    read(new Node.Read(instance, taken.size() + 1), id, element, place(statement, operand, element));
            if (!taken.isEmpty()) {
                link(Link.Kind.M, taken.get(taken.size() - 1).id(), node.id(), Link.Force.BINDS);
            }
            taken.add(node);
        }
        operands.put(instance, List.copyOf(taken));
        String element = Elements.label(statement.target(), values);
        nodes.put(
                id,
                new Node(id, element, id, Optional.of(instance), body.name(instance.statement()), Optional.empty()));
        write(instance, id, place(statement, statement.target(), element));
        writes.merge(statement.target().name(), 1, Integer::sum);
        assumed.getOrDefault(instance.statement(), List.of()).forEach(dependence -> assume(dependence, instance, id));
        Instance before = latest.put(instance.statement(), instance);
        if (before != null && !isInOneIteration(before, instance)) {
            latestEarlier.put(instance.statement(), before);
        }
    }

    /** Equal labels are not one place once a subscript's data has changed. Each reduction sums on its own. */
    private String place(BodyStatement statement, Expr.Ref ref, String element) {
        String place = element;
        for (String data : subscriptData.computeIfAbsent(ref, HierarchyBuilder::namesInSubscripts)) {
            place = writes.containsKey(data) ? place + "#" + writes.get(data) : place;
        }
        return statement.isReduction() && ref.equals(statement.target()) ? place + "@" + statement.number() : place;
    }

    private static List<String> namesInSubscripts(Expr.Ref ref) {
        return ref.subscripts().stream()
                .flatMap(subscript -> Exprs.refs(subscript).stream())
                .map(Expr.Ref::name)
                .toList();
    }

    private Node read(Node.Read read, String readerId, String element, String place) {
        Instance reader = read.instance();
        String own = readerId + "/" + read.position();
        Held held = memory.computeIfAbsent(place, unused -> new Held(own, null, null));
        String id = held.reads.isEmpty() ? held.id : own;
        Node node = new Node(
                id,
                element,
                held.id,
                Optional.ofNullable(held.writer),
                held.writer == null ? 0 : body.name(held.writer.statement()),
                Optional.of(read));
        nodes.put(id, node);
        if (!held.reads.isEmpty()) {
            link(Link.Kind.S, held.reads.get(held.reads.size() - 1).id(), id, Link.Force.BINDS);
        }
        held.reads.add(node);
        Held source = held;
        while (source != null && excludes(source.writer, reader)) {
            source = source.replaced;
        }
        Link shown = null;
        if (read.position() == 1 || held.writer != null) {
            Link.Force force = excludes(held.writer, reader) ? Link.Force.EXCLUSIVE : Link.Force.BINDS;
            shown = link(read.position() == 1 ? Link.Kind.P : Link.Kind.ARROW, id, readerId, force);
        }
        if (source != null && source.writer != null && shown != null) {
            Link link = shown.force() == Link.Force.BINDS
                    ? shown
                    : link(Link.Kind.ARROW, source.id, readerId, Link.Force.BINDS);
            bonds.add(new Bond(Bond.Kind.PARENT, source.writer, reader, id, read.position(), link));
            for (Held other : alternatives(source, reader)) {
                Link arrow = link(Link.Kind.ARROW, other.id, readerId, Link.Force.BINDS);
                bonds.add(new Bond(
                        Bond.Kind.PARENT,
                        Objects.requireNonNull(other.writer),
                        reader,
                        other.id,
                        read.position(),
                        arrow));
            }
        }
        return node;
    }

    /** The values that an element holds instead of this one where another branch is taken, and that an instance can then meet. */
    private List<Held> alternatives(Held value, Instance later) {
        List<Held> found = new ArrayList<>(List.of(value));
        for (Held old = value.replaced;
                waivesExclusive
                        && old != null
                        && old.writer != null
                        && value.writer != null
                        && old.writer
                                .iteration()
                                .get(0)
                                .equals(value.writer.iteration().get(0));
                old = old.replaced) {
            Instance writer = old.writer;
            if (!excludes(writer, later) && Lists.all(found, newer -> excludes(newer.writer, writer))) {
                found.add(old);
            }
        }
        return found.subList(1, found.size());
    }

    /** Goes on past the values of exclusive branches, to the dependences that they hide. */
    private void write(Instance writer, String id, String place) {
        Held old = memory.get(place);
        memory.put(place, new Held(id, writer, old));
        for (boolean hidden = true; old != null && hidden; old = old.replaced) {
            hidden = excludes(old.writer, writer);
            List<Node.Read> readers =
                    old.reads.stream().flatMap(node -> node.reader().stream()).toList();
            boolean idle = old.writer == null && Lists.all(readers, read -> excludes(read.instance(), writer));
            Link link = link(Link.Kind.R, old.id, id, hidden || idle ? Link.Force.EXCLUSIVE : Link.Force.BINDS);
            if (old.writer != null && !hidden) {
                bonds.add(new Bond(Bond.Kind.REPLACED, old.writer, writer, old.id, 0, link));
                for (Held other : alternatives(old, writer)) {
                    Link replaces = link(Link.Kind.R, other.id, id, Link.Force.BINDS);
                    bonds.add(new Bond(
                            Bond.Kind.REPLACED, Objects.requireNonNull(other.writer), writer, other.id, 0, replaces));
                }
            }
            for (int i = 0; i < readers.size(); i++) {
                Node.Read read = readers.get(i);
                if (!read.instance().equals(writer) && !excludes(read.instance(), writer)) {
                    bonds.add(new Bond(
                            Bond.Kind.PAIR,
                            read.instance(),
                            writer,
                            old.reads.get(i).id(),
                            read.position(),
                            link));
                }
            }
        }
    }

    /** Joins the sink to the nearest instance that may be its source; the chain of these implies the rest. */
    private void assume(Dependence dependence, Instance sink, String id) {
        Instance source = latest.get(dependence.from());
        boolean sameIteration = source != null && isInOneIteration(source, sink);
        if (dependence.carrier() == 1 && sameIteration) {
            source = latestEarlier.get(dependence.from());
        }
        if (source == null || (dependence.carrier() != 1 && !sameIteration)) {
            return;
        }
        boolean anti = dependence.kind() == Dependence.Kind.ANTI;
        boolean flow = dependence.kind() == Dependence.Kind.FLOW;
        int position = position(dependence);
        String from = anti
                ? operands.getOrDefault(source, List.of()).get(position - 1).id()
                : ids.computeIfAbsent(source, Instance::id);
        Link link = new Link(flow ? Link.Kind.ARROW : Link.Kind.R, from, id, Link.Force.ASSUMED);
        if (!links.contains(new Link(link.kind(), from, id, Link.Force.BINDS)) && links.add(link)) {
            Bond.Kind written = flow ? Bond.Kind.PARENT : Bond.Kind.REPLACED;
            bonds.add(new Bond(anti ? Bond.Kind.PAIR : written, source, sink, from, position, link));
        }
    }

    private static boolean isInOneIteration(Instance one, Instance other) {
        return one.iteration().get(0).equals(other.iteration().get(0));
    }

    /** That of the operand that is read, or 0. */
    private static int position(Dependence dependence) {
        return (dependence.kind() == Dependence.Kind.ANTI ? dependence.source() : dependence.sink()).position();
    }

    private boolean excludes(@Nullable Instance one, Instance other) {
        return waivesExclusive
                && one != null
                && body.statement(one.statement())
                        .guard()
                        .fork(body.statement(other.statement()).guard())
                        .map(mask -> body.statement(mask).levels().size())
                        .filter(depth -> one.iteration()
                                .subList(0, depth)
                                .equals(other.iteration().subList(0, depth)))
                        .isPresent();
    }

    private Link link(Link.Kind kind, String from, String to, Link.Force force) {
        Link link = new Link(kind, from, to, force);
        links.add(link);
        return link;
    }
}
