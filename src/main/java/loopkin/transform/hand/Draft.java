package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Schedule;
import loopkin.analysis.legality.Violation;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.technique.Constants;

/** A program in the middle of a chain of steps, with the edits that steps are made of. */
final class Draft {
    final Facts assumed;
    final Map<String, Variable> variables;
    final Set<String> reassociated = new LinkedHashSet<>();
    final Set<String> dead = new HashSet<>();

    /** By id, the index that the text gave a loop. A peeled part has none, so that the name means the loop that is left. */
    final Map<Integer, String> loopNames = new HashMap<>();

    /** By the id of an outermost loop of the text, the ids of all its statements. */
    final Map<Integer, Set<Integer>> families = new HashMap<>();

    /** For each scalar whose last value is kept in another, that other. */
    final Map<String, String> keepers = new HashMap<>();

    private final Provenance provenance = new Provenance(new HashMap<>(), new HashMap<>(), new HashSet<>());
    private final Map<Span, Set<String>> locals;
    private final Set<String> words;
    private final BiPredicate<Span, String> isDeadAfter;
    private List<Stmt> body;
    private int lastId;
    boolean fused;

    Draft(Program program, Facts assumed, Set<String> words, BiPredicate<Span, String> isDeadAfter) {
        this.words = words;
        this.isDeadAfter = isDeadAfter;
        this.assumed = assumed;
        this.variables = new LinkedHashMap<>(program.variables());
        this.locals = program.locals();
        this.body = program.body();
        this.lastId = Stmts.all(body).stream().mapToInt(Draft::id).max().orElse(0);
        Stmts.all(body, Stmt.Loop.class)
                .forEach(loop -> loopNames.put(id(loop), loop.range().index()));
    }

    /** A step works on a copy, so that one which is refused half way leaves nothing behind. */
    Draft copy() {
        Draft copy = new Draft(program(), assumed, words, isDeadAfter);
        copy.dead.addAll(dead);
        copy.reassociated.addAll(reassociated);
        copy.loopNames.clear();
        copy.loopNames.putAll(loopNames);
        copy.families.putAll(families);
        copy.keepers.putAll(keepers);
        copy.provenance.copies().putAll(provenance.copies());
        copy.provenance.substitutions().putAll(provenance.substitutions());
        copy.provenance.touched().addAll(provenance.touched());
        copy.lastId = lastId;
        copy.fused = fused;
        return copy;
    }

    static int id(Stmt statement) {
        return statement.origin().id();
    }

    Program program() {
        return new Program(body, Collections.unmodifiableMap(variables), locals);
    }

    Provenance provenance() {
        return provenance;
    }

    /** The statements around one, outermost first, and then that one. */
    List<Stmt> path(Stmt target) {
        return path(body, target);
    }

    private static List<Stmt> path(List<Stmt> block, Stmt target) {
        for (Stmt statement : block) {
            if (statement.equals(target)) {
                return List.of(statement);
            }
            for (List<Stmt> inner : statement.blocks()) {
                List<Stmt> rest = path(inner, target);
                if (!rest.isEmpty()) {
                    return Lists.concat(List.of(statement), rest);
                }
            }
        }
        return List.of();
    }

    /** The statements of the block that holds this one. */
    List<Stmt> siblings(Stmt statement) {
        List<Stmt> path = path(statement);
        return path.size() == 1
                ? body
                : path.get(path.size() - 2).blocks().stream()
                        .filter(block -> block.contains(statement))
                        .findFirst()
                        .orElseThrow();
    }

    /** What is known on entry to a statement. */
    Facts factsAt(Stmt target) {
        Facts facts = assumed;
        List<Stmt> path = path(target);
        for (int depth = 0; depth < path.size(); depth++) {
            Stmt own = path.get(depth);
            List<Stmt> block = siblings(own);
            for (Stmt earlier : block.subList(0, block.indexOf(own))) {
                facts = Constants.after(earlier, facts);
            }
            if (depth + 1 < path.size()) {
                Set<String> written = Stmts.written(List.of(own));
                facts = own instanceof Stmt.Loop loop ? facts.inside(loop.range(), written) : facts.without(written);
            }
        }
        return facts;
    }

    /** Puts other statements in the place of one. */
    void replace(Stmt old, List<Stmt> fresh) {
        body = Stmts.replace(body, old::equals, fresh);
    }

    void touch(List<Stmt.Loop> loops) {
        loops.forEach(loop -> provenance.touched().add(provenance.source(loop)));
    }

    /** Puts values in for scalars, also where they are stored to. */
    List<Stmt> substitute(List<Stmt> block, Map<String, Expr> values) {
        noteSubstitution(block, values);
        return Stmts.map(
                Stmts.substitute(block, values),
                statement -> statement instanceof Stmt.Store store
                                && values.get(store.target().name()) instanceof Expr.Ref element
                        ? store.with(store.origin(), element, store.value())
                        : statement);
    }

    void noteSubstitution(List<Stmt> block, Map<String, Expr> values) {
        Stmts.all(block).stream().map(Draft::id).distinct().forEach(id -> {
            Map<String, Expr> all = new HashMap<>(values);
            provenance
                    .substitutions()
                    .getOrDefault(id, Map.of())
                    .forEach((name, value) -> all.put(name, Exprs.substitute(value, values)));
            provenance.substitutions().put(id, all);
        });
    }

    /** The same statements under ids of their own. */
    List<Stmt> duplicate(List<Stmt> block) {
        Map<Integer, Integer> ids = new HashMap<>();
        return withOrigins(
                block,
                origin -> withId(
                        origin,
                        ids.computeIfAbsent(origin.id(), id -> derived(origin).id())));
    }

    /** That of a new statement which stems from this one. */
    Origin derived(Origin origin) {
        provenance.copies().put(++lastId, provenance.copies().getOrDefault(origin.id(), origin.id()));
        provenance.substitutions().put(lastId, provenance.substitutions().getOrDefault(origin.id(), Map.of()));
        return withId(origin, lastId);
    }

    private static Origin withId(Origin origin, int id) {
        return new Origin(id, origin.span(), origin.label(), origin.role(), origin.number(), origin.name());
    }

    static List<Stmt> withOrigins(List<Stmt> block, UnaryOperator<Origin> change) {
        return Stmts.map(block, statement -> Stmts.withOrigin(statement, change.apply(statement.origin())));
    }

    /** A name that differs from all others in more than its case. */
    String freshName(String stem) {
        return Variable.unlike(stem, takenNames());
    }

    Set<String> takenNames() {
        return Stream.concat(words.stream(), variables.keySet().stream()).collect(Collectors.toSet());
    }

    /** Nothing after the loop can see what a step declares. */
    void declare(String name, Type type, List<Variable.Extent> extents) {
        variables.putIfAbsent(name, new Variable(name, type, extents.size(), extents, true, true));
    }

    /** Whether anything can see the value that a loop leaves in a scalar. */
    boolean isLive(String name, Stmt loop) {
        String keeper = keepers.getOrDefault(name, name);
        if (keepers.containsValue(keeper) && Stmts.reads(List.of(loop), keeper).isEmpty()) {
            // The statement after the loop restores the scalar from its keeper, which only one iteration writes.
            return false;
        }
        Optional<CellUses> uses = Stmts.refs(body, name).stream().findFirst().map(CellUses::new);
        List<Stmt> path = path(loop);
        return (program().isResult(name) && !isDead(name, path))
                || path.stream().anyMatch(around -> {
                    List<Stmt> block = siblings(around);
                    boolean repeats = !around.equals(path.get(0));
                    return uses.filter(own -> own.isExposedIn(block.subList(block.indexOf(around) + 1, block.size()))
                                    || (repeats
                                            && own.isExposedIn(block)
                                            && Stmts.reads(block, name).size()
                                                    > Stmts.reads(List.of(loop), name)
                                                            .size()))
                            .isPresent();
                });
    }

    /** After a fusion, a loop also leaves what the next one of the text did. */
    private boolean isDead(String name, List<Stmt> path) {
        Stmt root = Lists.first(path, Stmt::isLoop).orElseThrow();
        boolean unread = !fused && isDeadAfter.test(root.origin().span(), name);
        if (unread) {
            dead.add(name);
        }
        return unread;
    }

    /** The loop's iterations must be known on entry. */
    static void requireCounted(Stmt.Loop loop) throws Refused {
        if (Stmts.has(loop.body(), Stmt.Opaque.class)) {
            throw new Refused(Refusal.Reason.UNSEEN_ACCESS, loop.range().index());
        }
        Set<String> written = Stmts.written(loop.body());
        if (loop.range().constantStep().orElse(0) == 0
                || !ClosedBody.ofGenerated(loop).levels().get(0).counted()
                || loop.range().dependsOn(written)) {
            throw new Refused(Refusal.Reason.NOT_COUNTED, loop.range().index());
        }
    }

    /** The test of legality for a loop, or for one that stands in for it. */
    Legality legality(Stmt.Loop loop, Facts facts, Stmt original) throws Refused {
        Set<String> written = Stmts.written(loop.body());
        if (!PerfectNest.seesAll(loop.body(), written)) {
            throw new Refused(
                    Refusal.Reason.UNSEEN_ACCESS,
                    Stmts.all(List.of(loop), Stmt.Loop.class).stream()
                            .map(inner -> inner.range().index())
                            .filter(index -> !Variable.isGenerated(index))
                            .findFirst()
                            .orElse(""));
        }
        ClosedBody closed = ClosedBody.of(loop, Names.keeping(body));
        return new Legality(closed, Dependences.of(closed, facts, false), facts, name -> isLive(name, original));
    }

    /** The test for a new order of a band's iterations. An array that their body declares is new in each of them. */
    Legality legality(List<Stmt.Loop> band) throws Refused {
        Stmt.Loop root = band.get(0);
        Legality all = legality(root, factsAt(root), root);
        Program program = program();
        // An earlier step may have moved a loop out of the one that declares the array.
        List<Stmt> loops = Lists.concat(Lists.filter(path(root), Stmt.Loop.class::isInstance), band);
        Dependences kept = all.dependences()
                .only(edge -> edge.kind() == Dependence.Kind.CONTROL
                        || edge.source().ref().isScalar()
                        || Lists.any(
                                loops, loop -> !program.localsOf(loop.origin()).contains(edge.variable())));
        return new Legality(all.body(), kept, all.facts(), all.isLive());
    }

    /** Refuses a step whose new order of the instances changes a result. */
    void accept(Legality legality, Schedule schedule, List<List<Stmt>> blocks) throws Refused {
        accept(legality, legality.violations(schedule, blocks).toList());
    }

    /** Refuses a step that changes a result, with a witness where there is one. */
    void accept(Legality legality, List<Violation> violations) throws Refused {
        Optional<Violation> worst = violations.stream()
                .filter(found -> found.effect() != Violation.Effect.REASSOCIATES)
                .min(Comparator.comparing((Violation found) -> found.witness().isEmpty())
                        .thenComparing(found -> found.dependence().kind() != Dependence.Kind.FLOW));
        if (worst.isPresent()) {
            Dependence edge = worst.get().dependence();
            // Each iteration has its own such array, so a witness from two would be false.
            boolean own = !edge.source().ref().isScalar()
                    && edge.carrier() > 0
                    && program()
                            .localsOf(edge.carryingLevel(legality.body()).origin())
                            .contains(edge.variable());
            throw own
                    ? new Refused(Refusal.Reason.OWN_ARRAY, edge.variable())
                    : new Refused(new Refusal.Illegal(legality.body(), worst.get()));
        }
        violations.forEach(found -> reassociated.add(found.dependence().variable()));
    }

    /** The loops that hold nothing but one another, of which this is one; outermost first. */
    List<Stmt.Loop> perfectNest(Stmt.Loop member) {
        List<Stmt> path = path(member);
        int top = path.size() - 1;
        while (top > 0
                && path.get(top - 1) instanceof Stmt.Loop outer
                && outer.body().size() == 1) {
            top--;
        }
        List<Stmt.Loop> nest = new ArrayList<>();
        for (List<Stmt> block = List.of(path.get(top));
                block.size() == 1 && block.get(0) instanceof Stmt.Loop loop;
                block = loop.body()) {
            nest.add(loop);
        }
        return nest;
    }
}
