package loopkin.derivation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.threads.InputValues;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.transform.technique.Constants;
import org.jspecify.annotations.Nullable;

/** Cuts the loops out of one function, each with what is known where it stands. */
final class Excerpts {
    /** @param around the place of the statement whose block this is; null at the top */
    private record Place(
            List<Stmt> block,
            int index,
            Facts facts,
            @Nullable Place around) {
        Stmt statement() {
            return block.get(index);
        }
    }

    /** A long function may have hundreds, of which those nearest to the loop are kept. */
    private static final int MOST_NOTES = 12;

    /** A function is cut up for each of its loops in turn. */
    private static final AtomicReference<Excerpts> LAST = new AtomicReference<>();

    private final Program routine;
    private final Map<Span, Place> loops = new HashMap<>();
    private final Map<String, Stmt> firstSet = new HashMap<>();
    private final Map<String, Long> mentions;

    private Excerpts(Program routine) {
        this.routine = routine;
        mentions = mentions(routine.body());
        walk(routine.body(), Facts.NONE, null);
    }

    /** The loop must have been read. */
    static Excerpt of(SourceLoop loop) {
        return of(loop, 0);
    }

    /** With up to so many of the loops that follow it directly. */
    @SuppressWarnings("ReferenceEquality")
    static Excerpt of(SourceLoop loop, int followers) {
        Program routine = loop.routine().orElseThrow();
        Excerpts last = LAST.get();
        Excerpts excerpts = last != null && last.routine == routine ? last : new Excerpts(routine);
        LAST.set(excerpts);
        return excerpts.cut(loop, followers);
    }

    private static Map<String, Long> mentions(List<Stmt> block) {
        Map<String, Long> counts = new HashMap<>();
        Consumer<String> count = name -> counts.merge(name, 1L, Long::sum);
        Stmts.refs(block).forEach(ref -> count.accept(ref.name()));
        for (Stmt statement : Stmts.all(block)) {
            Stmts.ranges(statement).forEach(range -> count.accept(range.index()));
            if (statement instanceof Stmt.Opaque opaque) {
                opaque.reads().forEach(count);
                opaque.writes().forEach(count);
            }
        }
        return counts;
    }

    private void walk(List<Stmt> block, Facts entry, @Nullable Place around) {
        Facts facts = entry;
        for (int index = 0; index < block.size(); index++) {
            Place place = new Place(block, index, facts, around);
            Stmt statement = place.statement();
            List<Facts> inside = statement.accept(new Entering(place));
            for (int side = 0; side < inside.size(); side++) {
                walk(statement.blocks().get(side), inside.get(side), place);
            }
            // An index keeps no value that it had before its loop.
            Set<String> indices = Stmts.all(List.of(statement)).stream()
                    .flatMap(one -> Stmts.ranges(one).stream())
                    .map(Range::index)
                    .collect(Collectors.toSet());
            facts = Constants.after(statement, facts).without(indices);
        }
    }

    private Excerpt cut(SourceLoop loop, int followers) {
        Place place = Objects.requireNonNull(loops.get(loop.head()));
        for (Place around = place.around();
                around != null && isEntryTest(around.statement(), loop);
                around = around.around()) {
            place = around;
        }
        List<Stmt> block = place.block();
        int from = place.index();
        int to = from + 1;
        while (from > 0 && block.get(from - 1) instanceof Stmt.Assign start && loop.covers(start)) {
            from--;
        }
        while (to <= place.index() + followers && to < block.size() && block.get(to) instanceof Stmt.Loop) {
            to++;
        }
        Span lastHead = block.get(to - 1).origin().span();
        while (to < block.size()
                && (loop.covers(block.get(to))
                        || lastHead.equals(block.get(to).origin().span()))
                && block.get(to).origin().role() == Origin.Role.BOOKKEEPING) {
            to++;
        }
        List<Stmt> own = block.subList(from, to);
        Map<String, Long> inside = mentions(own);
        Facts known =
                bearingOn(place.facts().without(Stmts.written(block.subList(from, place.index()))), inside.keySet());
        return new Standing(loop, own, inside, known.areContradictory() ? Facts.NONE : known)
                .excerpt(setBefore(place, from));
    }

    /** @param from where the loop's own statements start in its block */
    private static Supplier<Set<String>> setBefore(Place place, int from) {
        // Only an assumption needs it, and it takes a walk of all that comes before the loop.
        return new Lazy<>(() -> InputValues.computedBy(statementsBefore(place, from)));
    }

    private static List<Stmt> statementsBefore(Place place, int from) {
        List<Stmt> earlier = new ArrayList<>(place.block().subList(0, from));
        for (Place around = place.around(); around != null; around = around.around()) {
            // All of a loop around it may have run before.
            earlier.addAll(around.block().subList(0, around.index() + (around.statement() instanceof Stmt.If ? 0 : 1)));
        }
        return earlier;
    }

    /** A loop with a symbolic step stands under the test of its first iteration. */
    private static boolean isEntryTest(Stmt statement, SourceLoop loop) {
        return statement instanceof Stmt.If test
                && loop.head().contains(test.origin().span())
                && Lists.none(Exprs.refs(test.condition()), ref -> ref.type() == Type.LOGICAL);
    }

    /** The facts about some names, about the extents of those, and about the other names in such facts. */
    private Facts bearingOn(Facts facts, Set<String> used) {
        Set<String> names = withExtents(used);
        List<Expr> kept = List.of();
        for (int known = -1; known < kept.size(); ) {
            known = kept.size();
            kept = Lists.filter(facts.conditions(), fact -> Exprs.mentionsAny(fact, names));
            kept.forEach(fact -> Exprs.refs(fact).forEach(ref -> names.add(ref.name())));
        }
        return new Facts(kept);
    }

    private Set<String> withExtents(Set<String> used) {
        Set<String> names = new HashSet<>(used);
        used.stream()
                .flatMap(name -> Stream.ofNullable(routine.variables().get(name)))
                .flatMap(variable -> variable.extents().stream())
                .flatMap(extent -> Stream.of(extent.lower(), extent.upper()))
                .forEach(bound -> Exprs.refs(bound).forEach(ref -> names.add(ref.name())));
        return names;
    }

    /** Notes a statement, and gives what is known at the start of each of its blocks that may hold a loop. */
    private final class Entering implements Stmt.Visitor<List<Facts>> {
        private final Place place;

        Entering(Place place) {
            this.place = place;
        }

        @Override
        public List<Facts> assign(Stmt.Assign assign) {
            firstSet.putIfAbsent(assign.target().name(), assign);
            return List.of();
        }

        @Override
        public List<Facts> branch(Stmt.If branch) {
            return List.of(place.facts().and(branch.condition()), place.facts().and(Exprs.not(branch.condition())));
        }

        @Override
        public List<Facts> loop(Stmt.Loop loop) {
            loops.putIfAbsent(loop.origin().span(), place);
            return List.of(place.facts().inside(loop.range(), Stmts.written(loop.body())));
        }

        @Override
        public List<Facts> whileLoop(Stmt.While loop) {
            loops.putIfAbsent(loop.origin().span(), place);
            return List.of(place.facts().without(Stmts.written(loop.body())).and(loop.condition()));
        }

        @Override
        public List<Facts> reduce(Stmt.Reduce reduce) {
            return List.of();
        }

        @Override
        public List<Facts> exit(Stmt.Break exit) {
            return List.of();
        }

        @Override
        public List<Facts> opaque(Stmt.Opaque opaque) {
            return List.of();
        }

        @Override
        public List<Facts> forall(Stmt.Forall forall) {
            return List.of();
        }
    }

    /** Makes a loop stand as a program of its own. */
    private final class Standing {
        private final SourceLoop loop;
        private final List<Stmt> own;
        private final Map<String, Long> inside;
        private final Facts known;
        private final Map<String, Variable> variables = new LinkedHashMap<>();
        private final Map<String, String> renamed = new HashMap<>();

        Standing(SourceLoop loop, List<Stmt> own, Map<String, Long> inside, Facts known) {
            this.loop = loop;
            this.own = own;
            this.inside = inside;
            this.known = known;
        }

        Excerpt excerpt(Supplier<Set<String>> assigned) {
            Set<String> names = withExtents(inside.keySet());
            known.conditions().forEach(fact -> Exprs.refs(fact).forEach(ref -> names.add(ref.name())));
            Set<String> locals = Stream.concat(
                            Stream.of(loop.head()),
                            own.stream().map(one -> one.origin().span()))
                    .flatMap(head -> routine.locals().getOrDefault(head, Set.of()).stream())
                    .collect(Collectors.toSet());
            routine.variables().forEach((name, variable) -> {
                boolean local = variable.local() && (locals.contains(name) || isIndex(name) || isSetInHead(name));
                if (names.contains(name)) {
                    variables.put(
                            name,
                            new Variable(
                                    name,
                                    variable.type(),
                                    variable.rank(),
                                    variable.extents(),
                                    variable.declared(),
                                    local));
                }
            });
            Map<String, Expr.IntLiteral> constants = Constants.known(known);
            constants.keySet().retainAll(firstSet.keySet());
            List<Stmt> body = new ArrayList<>();
            constants.forEach((name, value) -> {
                Stmt.Assign set = (Stmt.Assign) Objects.requireNonNull(firstSet.get(name));
                body.add(new Stmt.Assign(set.origin(), set.target(), value));
            });
            body.addAll(own);
            Facts entry = known.conditions().stream()
                    .map(fact -> plain(Exprs.substitute(fact, constants)))
                    .filter(fact -> !Exprs.refs(fact).isEmpty())
                    .reduce(Facts.NONE, Facts::and, (one, other) -> other);
            List<Stmt> named = Stmts.flatMap(
                    Stmts.mapEvaluated(body, this::plain),
                    one -> List.of(
                            one instanceof Stmt.Store store
                                    ? store.with(store.origin(), (Expr.Ref) plain(store.target()), store.value())
                                    : one));
            Span outermost = outermost();
            List<Diagnostic> notes = Diagnostic.inOrder(loop.notes().stream()
                    .filter(note ->
                            note.problem() != Problem.NO_OVERLAP || note.span().equals(outermost))
                    .sorted(Comparator.comparingInt(note -> loop.extent().contains(note.span())
                                    || note.problem().isGuessedType()
                            ? 0
                            : Math.abs(note.span().start() - loop.head().start())))
                    .limit(MOST_NOTES));
            return new Excerpt(
                    new Program(named, variables, routine.locals()), entry, assigned, constants.size(), notes);
        }

        private Span outermost() {
            Place place = Objects.requireNonNull(loops.get(loop.head()));
            Span head = loop.head();
            for (Place around = place.around(); around != null; around = around.around()) {
                head = around.statement() instanceof Stmt.If
                        ? head
                        : around.statement().origin().span();
            }
            return head;
        }

        /** As the variable of {@code for (int s = 1; s < n; s *= 2)} is, and nothing outside the loop names it. */
        private boolean isSetInHead(String name) {
            return own.get(0) instanceof Stmt.Assign start
                    && start.target().name().equals(name)
                    && loop.head().contains(start.origin().span())
                    && Objects.equals(inside.get(name), mentions.get(name));
        }

        private boolean isIndex(String name) {
            return Stmts.all(own).stream()
                    .flatMap(one -> Stmts.ranges(one).stream())
                    .anyMatch(range -> range.index().equals(name));
        }

        private boolean isShared(String name) {
            return !mentions.getOrDefault(name, 0L).equals(inside.getOrDefault(name, 0L));
        }

        /** A generated name that the rest of the function uses too is a variable like any other here. */
        private Expr plain(Expr expr) {
            return Exprs.mapRefs(
                    expr,
                    ref -> !ref.isGenerated() || !isShared(ref.name()) || isIndex(ref.name())
                            ? ref
                            : ref.renamed(renamed.computeIfAbsent(ref.name(), name -> {
                                String plain = Stream.iterate(name.substring(1), taken -> taken + "_")
                                        .filter(free -> !mentions.containsKey(free) && !variables.containsKey(free))
                                        .findFirst()
                                        .orElseThrow();
                                variables.put(
                                        plain,
                                        new Variable(
                                                plain,
                                                ref.type(),
                                                ref.subscripts().size(),
                                                List.of(),
                                                true,
                                                false));
                                return plain;
                            })));
        }
    }
}
