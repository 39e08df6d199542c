package loopkin.language.lower;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.LimitException;
import loopkin.ir.Origin;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;

/**
 * Goes on past what cannot be read. Such a statement becomes a {@link Stmt.Opaque} that may touch all that it could
 * reach. Where a whole text is read as one program, and in an inlined function, nothing is recovered.
 */
final class StatementRecovery {
    /** Typing errors. Any other problem is a well-formed statement that Loopkin cannot see through. */
    private static final Set<Problem> MISTAKES = EnumSet.of(
            Problem.LIMIT,
            Problem.NO_EFFECT,
            Problem.MISSING_VALUE,
            Problem.BAD_NUMBER,
            Problem.ZERO_STEP,
            Problem.INDEX_WRITTEN,
            Problem.NO_LABEL,
            Problem.OUTSIDE_LOOP,
            Problem.BECOMES_NEGATIVE);

    /** In a source file these are more often a type or a header that is not seen. */
    private static final Set<Problem> MISTAKES_IN_SNIPPETS = EnumSet.of(
            Problem.RANK,
            Problem.SCALAR_AND_ARRAY,
            Problem.NOT_INTEGER,
            Problem.ARGUMENTS,
            Problem.NOT_ASSIGNABLE,
            Problem.UNEXPECTED,
            Problem.WHOLE_ARRAY,
            Problem.UNKNOWN_EXTENT,
            Problem.NOT_ARRAY_STATEMENT,
            Problem.NOT_CONFORMING,
            Problem.SECTION_SHAPE,
            Problem.SECTION_NEEDED,
            Problem.MISPLACED_SECTION);

    private static final Set<Problem> ORDERED =
            EnumSet.of(Problem.IN_ORDER, Problem.VOLATILE, Problem.SWAPPED, Problem.LEAVES_PROGRAM, Problem.JUMP_OUT);

    final List<Diagnostic> mistakes = new ArrayList<>();

    /** By its span, why each opaque statement is one. */
    final Map<Span, Diagnostic> obstacles = new HashMap<>();

    private final Lowering lowering;
    private final boolean enabled;

    StatementRecovery(Lowering lowering, boolean enabled) {
        this.lowering = lowering;
        this.enabled = enabled;
    }

    boolean isEnabled() {
        return enabled;
    }

    private boolean isOn() {
        return enabled && !lowering.routines.isInlining() && !lowering.sections.isOpen();
    }

    void statement(Phrase phrase, Runnable action) {
        attempt(action)
                .ifPresent(why -> lowering.emit(opaque(phrase.span(), Uses.own(List.of(phrase)), why, Set.of())));
    }

    /** Follows a statement that has been read, but that may change more than that shows. */
    void passOver(Phrase phrase) {
        Unreadable why = lowering.unsupported(phrase.span());
        if (isOn()) {
            lowering.emit(opaque(
                    phrase.span(), Uses.own(List.of(phrase)), why.errors().get(0), Set.of()));
        } else if (lowering.routines.isInlining() && enabled) {
            throw why;
        } else {
            lowering.doubt();
        }
    }

    /** A condition or a bound. Where it cannot be read, an opaque statement computes it. */
    Expr value(Term term, Type type, Supplier<Expr> value) {
        List<Expr> read = new ArrayList<>();
        attempt(() -> read.add(value.get())).ifPresent(why -> {
            String name = lowering.names.generated(type == Type.LOGICAL ? "test" : "bound");
            lowering.emit(opaque(term.span(), List.of(new Phrase.Evaluate(term)), why, Set.of(name)));
            read.add(Expr.Ref.scalar(name, type));
        });
        return read.get(0);
    }

    private Optional<Diagnostic> attempt(Runnable action) {
        if (!isOn()) {
            action.run();
            return Optional.empty();
        }
        List<FlatStep> output = lowering.output();
        int before = output.size();
        Diagnostic why;
        try {
            lowering.effects.apart(() -> lowering.sections.apart(action));
            return Optional.empty();
        } catch (Unreadable unreadable) {
            why = unreadable.errors().get(0);
        } catch (LimitException past) {
            why = Diagnostic.of(lowering.place(), Problem.LIMIT, past.limit(), past.most());
        }
        output.subList(Math.min(before, output.size()), output.size()).clear();
        return Optional.of(why);
    }

    /** Stands for something that may change no variable, such as a jump, or else any at all, such as a label that is reached from afar. */
    Stmt barrier(Unreadable why, boolean changesAll) {
        if (!isOn()) {
            throw why;
        }
        Diagnostic cause = why.errors().get(0);
        Stream<Symbol> changed = changesAll ? lowering.names.visible() : Stream.empty();
        Set<String> all = changed.flatMap(Symbol::names)
                .filter(name -> !lowering.statements.steady().contains(name))
                .collect(Collectors.toSet());
        return opaque(cause.span(), List.of(), cause, all);
    }

    Stmt opaque(Span span, List<Phrase> phrases, Diagnostic why, Set<String> results) {
        SyntaxTree tree = lowering.definitions.tree;
        boolean checked = tree.snippet() && lowering.dialect != Dialect.PYTHON;
        if (MISTAKES.contains(why.problem()) || (checked && MISTAKES_IN_SNIPPETS.contains(why.problem()))) {
            mistakes.add(why);
        }
        obstacles.putIfAbsent(span, why);
        NamesInReach reach = new NamesInReach(lowering, phrases);
        reach.writes.addAll(results);
        return new Stmt.Opaque(
                Origin.source(lowering.nextId(), span),
                tree.typed(span),
                ORDERED.contains(why.problem()),
                why.problem() == Problem.LEAVES_PROGRAM,
                reach.reads,
                reach.writes);
    }
}
