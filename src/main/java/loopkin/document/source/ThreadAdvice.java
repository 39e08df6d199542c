package loopkin.document.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadHelp;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Options;
import loopkin.derivation.Transformation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.transform.hand.HandStep;

/** What would help a loop that cannot take threads. A transformation is tried, and the loops of its result are asked again. */
public final class ThreadAdvice {
    private static final int MOST_CUTS = 6;
    private static final int MOST_LOOPS = 40;

    /** A try takes as long as the loop's own analysis, so larger loops get none. */
    private static final int MOST_STATEMENTS = 40;

    private static final int MOST_DEPTH = 5;

    /** Of references that could have a dependence, over all the tries on one loop. */
    private static final int MOST_PAIRS = 1_500;

    /** Of the text, times all the tries on all the loops that are asked about. */
    private static final long MOST_CHARACTERS = 800_000;

    private ThreadAdvice() {}

    public static List<ThreadHelp> of(FileThreads threads, SourceLoop loop) {
        return of(threads, loop, 1);
    }

    /** @param asked how many loops are asked about; each try reads the whole text again, so many get only another level */
    public static List<ThreadHelp> of(FileThreads threads, SourceLoop loop, int asked) {
        if (threads.answer(loop).kind() != ThreadAnswer.Kind.NO) {
            return List.of();
        }
        SourceFile file = threads.source();
        Predicate<SourceLoop> takes = other -> threads.answer(other).isYes();
        Optional<SourceLoop> outer = file.loopsAt(loop.head().start()).stream()
                .filter(other -> other.depth() < loop.depth())
                .filter(takes)
                .findFirst();
        if (outer.isPresent()) {
            return List.of(new ThreadHelp(
                    ThreadHelp.Kind.OUTER, outer.get().index(), outer.get().line(), ""));
        }
        Optional<SourceLoop> inner =
                file.nest(loop).stream().filter(takes).min(Comparator.comparingInt(SourceLoop::depth));
        Optional<ThreadHelp> transformed = !isWorthTrying(file, loop, asked)
                        // What needs a size that is not positive is mended by an assumption.
                        || threads.answer(loop)
                                .witness()
                                .filter(witness -> witness.sizes().isEmpty())
                                .isEmpty()
                ? Optional.empty()
                : chains(file, loop, inner.isPresent()).stream()
                        .limit(MOST_PAIRS / Math.max(1, pairs(loop)))
                        .limit(MOST_CHARACTERS / asked / file.text().length())
                        .flatMap(chain -> tried(file, loop, chain, inner.isPresent()).stream())
                        .findFirst();
        return Stream.concat(
                        inner.map(one -> new ThreadHelp(ThreadHelp.Kind.INNER, one.index(), one.line(), "")).stream(),
                        transformed.stream())
                .toList();
    }

    private static boolean isWorthTrying(SourceFile file, SourceLoop loop, int asked) {
        return asked <= MOST_LOOPS
                && statements(loop).size() <= MOST_STATEMENTS
                && file.nest(loop).stream().allMatch(inner -> inner.depth() <= MOST_DEPTH);
    }

    private static List<Stmt.Store> statements(SourceLoop loop) {
        return Lists.filter(Stmts.all(loop.routine().orElseThrow().body(), Stmt.Store.class), loop::covers);
    }

    /** A loop that is split off to do no more than {@code err = 0} or {@code s_each[i] = b[i]} is no help. */
    private static boolean doesWork(SourceLoop part, SourceLoop whole) {
        Set<String> names = whole.routine().orElseThrow().variables().keySet();
        return Lists.any(
                statements(part),
                store -> (!store.target().isScalar()
                                && names.contains(store.target().name()))
                        || (!(store.value() instanceof Expr.Ref)
                                && Lists.any(
                                        Exprs.refs(store.value()),
                                        ref -> !ref.isScalar() && names.contains(ref.name()))));
    }

    private static Stream<Stmt.Loop> counted(SourceLoop loop) {
        return Stmts.all(loop.routine().orElseThrow().body(), Stmt.Loop.class).stream()
                .filter(own -> own.origin().span().equals(loop.head()))
                .limit(1);
    }

    private static long pairs(SourceLoop loop) {
        try {
            return counted(loop)
                    .mapToLong(own -> Dependences.pairs(ClosedBody.ofGenerated(own)))
                    .sum();
        } catch (LimitException tooDeep) {
            return Long.MAX_VALUE;
        }
    }

    private static List<String> chains(SourceFile file, SourceLoop loop, boolean innerTakes) {
        List<String> chains = new ArrayList<>();
        String index = loop.index();
        List<SourceLoop> inside = file.nest(loop).stream()
                .filter(inner -> inner.depth() == loop.depth() + 1)
                .toList();
        if (inside.size() == 1) {
            String other = inside.get(0).index();
            String interchange = "interchange(" + index + "," + other + ")";
            chains.add(interchange);
            if (!innerTakes) {
                chains.add("skew(" + other + "," + index + "); " + interchange);
                chains.add("skew(" + other + "," + index + ",2); " + interchange);
            }
        }
        int statements = statements(loop).size();
        for (int cut = 2; cut <= Math.min(statements, MOST_CUTS); cut++) {
            chains.add("distribute(" + index + ",S" + cut + ")");
        }
        // Of two iterations, peeling would leave one.
        if (counted(loop)
                .flatMapToLong(own -> Exprs.constant(own.range().count()).stream())
                .allMatch(count -> count > 2)) {
            chains.addAll(List.of("peel(" + index + ",1)", "peel(" + index + ",-1)"));
        }
        return chains;
    }

    private static Optional<ThreadHelp> tried(SourceFile file, SourceLoop loop, String chain, boolean outermostOnly) {
        List<Transformation> steps = HandStep.split(chain).stream()
                .map(step -> new Transformation(0, step))
                .toList();
        if (!(Analysis.of(file, Options.CLASSIC.on(OptionalInt.of(loop.place()), steps)) instanceof Attempt.Done done)
                || done.analysis().applied().size() < steps.size()) {
            return Optional.empty();
        }
        try {
            FileThreads after =
                    FileThreads.ofDraft(SourceRewriter.rewrite(done.analysis()).text());
            List<SourceLoop> loops = after.source().loops();
            int later = file.loops().size() - loop.place() - file.nest(loop).size();
            // Peeling leaves a loop of one iteration, which is no help.
            List<SourceLoop> made = loops.subList(loop.place(), loops.size() - later).stream()
                    .filter(one -> one.depth() == loop.depth() || (!outermostOnly && chain.contains("interchange")))
                    .toList();
            boolean all = Lists.all(made, part -> after.answer(part).isYes());
            ThreadHelp.Kind kind =
                    all || !chain.startsWith("distribute") ? ThreadHelp.Kind.STEPS : ThreadHelp.Kind.PART;
            return made.stream()
                    .filter(one ->
                            after.answer(one).isYes() && (!chain.startsWith("distribute") || doesWork(one, loop)))
                    .findFirst()
                    .filter(one -> all || !chain.startsWith("peel"))
                    .map(one -> new ThreadHelp(kind, one.index(), loop.line(), chain));
        } catch (Unwritable unwritable) {
            return Optional.empty();
        }
    }
}
