package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.directive.ConstructPlaces;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.syntax.Limits;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;
import org.jspecify.annotations.Nullable;

/** Lowers the parts of one text. Each call throws {@link Unreadable} where it gives nothing. */
public final class Lowerer {
    private static final int MOST_PASSES = 6;

    private final TextDefinitions definitions;
    private final Aliases aliases;
    private final List<Span> extents;

    public Lowerer(SyntaxTree tree) {
        definitions = new TextDefinitions(tree);
        aliases = new Aliases(definitions);
        extents = Lists.map(definitions.functions, tree::extent);
    }

    /** In source order. */
    public List<Phrase.Function> functions() {
        return definitions.functions;
    }

    /** The innermost function that has this head, or holds this place. */
    public Optional<Phrase.Function> functionAt(Span place) {
        int later = -1
                - Collections.binarySearch(
                        extents, place, (extent, unused) -> extent.start() <= place.start() ? -1 : 1);
        for (int at = later - 1; at >= 0; at--) {
            Phrase.Function function = definitions.functions.get(at);
            if (extents.get(at).contains(place) || function.span().equals(place)) {
                return Optional.of(function);
            }
        }
        return Optional.empty();
    }

    /** The names from outside themselves that the functions use which a stretch of the text calls, directly or not. */
    public Set<String> namedByCalls(Span extent) {
        return definitions.calledIn(functionAt(extent).orElse(null), extent).stream()
                .flatMap(callee -> {
                    Set<String> own = Uses.locals(callee).map(definitions::key).collect(Collectors.toSet());
                    return Uses.termsIn(callee.body())
                            .filter(Term::isReference)
                            .map(term -> definitions.key(term.root()))
                            .filter(name -> !own.contains(name))
                            .map(Term::withoutThis)
                            .map(Term::unqualified);
                })
                .collect(Collectors.toSet());
    }

    /** The whole text as one program, with no opaque statement. */
    public Lowered whole(Map<String, Variable> known) {
        SyntaxTree tree = definitions.tree;
        if (!tree.errors().isEmpty()) {
            throw new Unreadable(tree.errors());
        }
        Limits.checkStatements(Phrase.all(tree.body()).size() / 2, Span.NONE);
        Lowered whole = asOneProgram(known, false);
        if (!whole.mistakes().isEmpty()) {
            throw new Unreadable(whole.mistakes().subList(0, 1));
        }
        List<Stmt> all = Stmts.all(whole.program().body());
        Limits.checkStatements(
                all.size(),
                all.isEmpty() ? Span.NONE : all.get(all.size() - 1).origin().span());
        return whole;
    }

    /** A function in its own scope or, with none, the statements outside any. What cannot be read is opaque. */
    public Lowered routine(Phrase.@Nullable Function function) {
        return routine(function, UnaryOperator.identity(), lowering -> {});
    }

    /** The same with its directives, and with every call inlined that can be. */
    public synchronized MarkedRoutine marked(Phrase.@Nullable Function function, ConstructPlaces places) {
        Traits traits = new Traits(definitions, function, places);
        Deque<Lowering> passes = new ArrayDeque<>();
        Lowered lowered = routine(function, traits::withFirstValue, lowering -> {
            lowering.marks = new DirectiveMarks(lowering, places);
            lowering.names.keepApart();
            passes.push(lowering);
        });
        DirectiveMarks marks = Objects.requireNonNull(passes.getFirst().marks);
        SyntaxTree tree = definitions.tree;
        return new MarkedRoutine(
                lowered.program(),
                tree.dialect(),
                tree.text(),
                function == null,
                marks.made(),
                traits.of(passes.getFirst(), marks, lowered.program()),
                traits.unseen(lowered.program()),
                Lists.map(definitions.reachable(function), tree::extent),
                lowered.obstacles(),
                lowered.notes());
    }

    private Lowered routine(
            Phrase.@Nullable Function function, UnaryOperator<Phrase> context, Consumer<Lowering> prepare) {
        List<Phrase.Function> reachable = definitions.reachable(function);
        List<Phrase> outside = function == null
                ? Lists.filter(definitions.tree.body(), phrase -> !(phrase instanceof Phrase.Function))
                : Lists.map(definitions.context(function, reachable), context);
        List<Phrase> text = Lists.concat(outside, reachable);
        return lower(new Usage(definitions.dialect, text, Map.of(), false), true, lowering -> {
            prepare.accept(lowering);
            List<Stmt> body = new ArrayList<>(lowering.routines.body(null, outside, false, ""));
            body.addAll(function == null ? List.of() : lowering.routines.root(function));
            return body;
        });
    }

    /** The condition of a text that is one empty IF. */
    public Optional<Expr> condition(Map<String, Variable> known) {
        SyntaxTree tree = definitions.tree;
        if (!tree.errors().isEmpty()
                || tree.body().size() != 1
                || !tree.body().get(0).body().isEmpty()) {
            return Optional.empty();
        }
        List<Stmt> body = asOneProgram(known, true).program().body();
        return body.size() == 1 && body.get(0) instanceof Stmt.If test
                ? Optional.of(test.condition())
                : Optional.empty();
    }

    private Lowered asOneProgram(Map<String, Variable> known, boolean allIntegers) {
        Usage usage = new Usage(definitions.dialect, definitions.tree.body(), known, allIntegers);
        return lower(usage, false, WholeText::lower);
    }

    /** A pass may learn the type or the scope of a name after it has used that name, and is then repeated. The parts share what is known of the calls, so one is lowered at a time. */
    private synchronized Lowered lower(Usage usage, boolean recovers, Function<Lowering, List<Stmt>> action) {
        Hindsight hindsight = new Hindsight();
        for (int pass = 1; ; pass++) {
            Lowering lowering = new Lowering(definitions, aliases, usage, hindsight, recovers);
            int negative = hindsight.countNegative();
            Lowered lowered = lowering.run(action);
            if ((!lowering.names.needsAnotherPass() && hindsight.countNegative() == negative) || pass == MOST_PASSES) {
                return lowered;
            }
        }
    }

    /** The name that a loop counts with or, where it goes through an array, the one that takes each element. */
    public static String index(Phrase loop) {
        String index = Uses.indices(loop).map(Term::text).findFirst().orElse("");
        return !Variable.isGenerated(index) || loop.body().isEmpty()
                ? index
                : Stream.concat(
                                Uses.declared(loop.body().get(0)),
                                Uses.assigned(loop.body().get(0)))
                        .map(Term::text)
                        .findFirst()
                        .orElse(index);
    }
}
