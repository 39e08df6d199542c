package loopkin.derivation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.Names;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.threads.FileThreads;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.LoopReader;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.rules.Dialect;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.plan.Planner;
import loopkin.transform.hand.Transformed;
import loopkin.transform.hand.Transformer;
import loopkin.transform.technique.Step;
import org.jspecify.annotations.Nullable;

/** A text or one of its loops, read and planned: all of a derivation that no move changes. */
public final class Analysis {
    private final SourceFile file;
    private final Excerpt excerpt;
    private final Options options;
    private final Program program;
    private final Facts assumed;

    private final Plan plan;
    private final List<Plan.Derived> loops;
    private final List<Piece> pieces;
    private final Set<Span> spans;
    private final Map<Piece, Integer> loopOf = new HashMap<>();
    private final @Nullable Analysis untransformed;
    private final @Nullable Transformed transformed;

    private final Map<Integer, Analysed> written = new java.util.concurrent.ConcurrentHashMap<>();

    /** Throws CancellationException if the thread is interrupted. */
    public static Attempt of(String source, Options options) {
        return of(SourceFile.read(source), options);
    }

    /** Derives the loop that the options name; with none, the text as one program, or else the loop that it opens on. */
    public static Attempt of(SourceFile file, Options options) {
        if (file.isRefused()) {
            return new Attempt.Unreadable(file.errors());
        }
        Optional<SourceLoop> named = options.loop().stream()
                .filter(place -> place < file.loops().size())
                .mapToObj(file.loops()::get)
                .findFirst();
        Optional<SourceLoop> loop =
                named.or(() -> file.whole().program().isPresent() ? Optional.empty() : file.opening());
        if (loop.isEmpty()) {
            return of(
                    file,
                    new Excerpt(
                            file.whole().program().orElse(new Program(List.of(), Map.of())),
                            Facts.NONE,
                            Set::of,
                            0,
                            file.whole().notes()),
                    options.on(OptionalInt.empty(), options.transformations()));
        }
        return loop.get().routine().isEmpty()
                ? new Attempt.Unreadable(loop.get().errors())
                : of(
                        file,
                        Excerpts.of(
                                loop.get(),
                                Transformation.loopsFusedWith(loop.get().index(), options.transformations())),
                        options.on(OptionalInt.of(loop.get().place()), options.transformations()));
    }

    static Attempt of(SourceFile file, Excerpt excerpt, Options options) {
        Program program = excerpt.program();
        try {
            Facts facts = excerpt.entry();
            for (String text : options.assumptions()) {
                Optional<Expr> condition =
                        LoopReader.condition(text, program.variables()).filter(Facts::isAboutIntegers);
                facts = condition
                        .filter(known ->
                                !Exprs.mentionsAny(known, excerpt.assigned().get()))
                        .map(facts::and)
                        .orElse(facts);
                if (condition.isEmpty() || facts.areContradictory()) {
                    return new Attempt.BadAssumption(text, condition.isPresent());
                }
            }
            return new Attempt.Done(
                    new Analysis(file, excerpt, options, program, facts, null, null).after(options.transformations()));
        } catch (LimitException refusal) {
            return new Attempt.TooLarge(refusal);
        }
    }

    /** Takes each loop's chain as far as it is legal, and plans the result. */
    Analysis after(List<Transformation> steps) {
        if (steps.isEmpty()) {
            return untransformed();
        }
        Transformed result = transform(steps);
        return new Analysis(
                file, excerpt, options.on(options.loop(), steps), result.program(), assumed, untransformed(), result);
    }

    /** What these steps, in the place of the options' own, would make of the text. */
    Transformed transform(List<Transformation> steps) {
        List<Plan.Derived> own = untransformed().loops;
        return Transformer.apply(
                untransformed().program,
                assumed,
                Lists.map(
                        steps,
                        step -> new Transformer.Request(
                                step.loop() < own.size()
                                        ? own.get(step.loop()).loop().origin().id()
                                        : -1,
                                step.text())),
                source(),
                this::isDeadAfter);
    }

    /** The answers on threads for the loops as the text has them, under the user's assumptions. */
    public FileThreads threads() {
        return FileThreads.of(file).assuming(options.assumptions());
    }

    /** Whether the text never reads what the loop with this head leaves in a scalar. */
    boolean isDeadAfter(Span head, String scalar) {
        return FileThreads.of(file).isDeadAfter(head, scalar);
    }

    private Analysis(
            SourceFile file,
            Excerpt excerpt,
            Options options,
            Program program,
            Facts assumed,
            @Nullable Analysis untransformed,
            @Nullable Transformed transformed) {
        this.untransformed = untransformed;
        this.transformed = transformed;
        this.file = file;
        this.excerpt = excerpt;
        this.options = options;
        this.program = program;
        this.assumed = assumed;
        this.plan = Planner.plan(program, assumed, options.techniques(), options.keepsNames(), excerpt.steps());
        this.loops = plan.outermostLoops();
        this.pieces = plan.all(Piece.class);
        this.spans = Stmts.all(program.body()).stream()
                .map(statement -> statement.origin().span())
                .collect(Collectors.toSet());
        for (int loop = 0; loop < loops.size(); loop++) {
            for (Piece piece : loops.get(loop).all(Piece.class)) {
                loopOf.putIfAbsent(piece, loop);
            }
        }
    }

    public String source() {
        return file.text();
    }

    public SourceFile file() {
        return file;
    }

    /** The one loop of the text that is derived; empty where the text is derived as one program. */
    public Optional<SourceLoop> onlyLoop() {
        return options.loop().stream().mapToObj(file.loops()::get).findFirst();
    }

    /** The loop of the text that one of {@link #loops} is; none for a tail recursion. */
    public Optional<SourceLoop> sourceLoop(int loop) {
        return onlyLoop()
                .or(() -> file.loopAt(untransformed()
                        .loops
                        .get(untransformedLoop(loop))
                        .loop()
                        .origin()
                        .span()));
    }

    /** The place in {@link #pieces} of the first piece of a loop of the text, if that is one of {@link #loops}. */
    public OptionalInt pieceOf(SourceLoop loop) {
        return IntStream.range(0, loops.size())
                .filter(at -> sourceLoop(at).equals(Optional.of(loop)))
                .flatMap(at -> piece(at + 1, 1).stream())
                .findFirst();
    }

    /** Whether a statement of the program stands at this place of the text. */
    boolean holds(Span place) {
        return spans.contains(place);
    }

    /** How many statements at the start of the program only repeat constants that the text sets before its loop. */
    int given() {
        return excerpt.given();
    }

    /** The language of the text. */
    public Dialect dialect() {
        return file.dialect();
    }

    public Options options() {
        return options;
    }

    /** The analysis of the loops as the text has them. */
    public Analysis untransformed() {
        return untransformed == null ? this : untransformed;
    }

    /** Those of the options' transformations that were made. The others are illegal, or do not fit their loop. */
    public List<Transformation> applied() {
        return transformed().stream()
                .flatMap(result -> result.made().stream())
                .map(options.transformations()::get)
                .toList();
    }

    /** What came of the options' transformations, if there are any. */
    public Optional<Transformed> transformed() {
        return Optional.ofNullable(transformed);
    }

    /** The place among the loops of {@link #untransformed} of the one that a loop here comes from. */
    public int untransformedLoop(int loop) {
        if (transformed == null) {
            return loop;
        }
        int id = transformed.provenance().source(loops.get(loop).loop());
        List<Plan.Derived> written = untransformed().loops;
        return IntStream.range(0, written.size())
                .filter(at -> Lists.any(
                        Stmts.all(List.of(written.get(at).loop())),
                        statement -> statement.origin().id() == id))
                .findFirst()
                .orElseThrow();
    }

    /** The place of the loop that has most of the statements of one that the same text had under other transformations. */
    public int successor(Analysis before, int loop) {
        Set<Integer> ids = Stmts.all(List.of(before.loops.get(loop).loop()), Stmt.Store.class).stream()
                .map(store -> store.origin().id())
                .collect(Collectors.toSet());
        return IntStream.range(0, loops.size())
                .boxed()
                .max(Comparator.<Integer>comparingLong(
                                at -> Stmts.all(List.of(loops.get(at).loop())).stream()
                                        .filter(own -> ids.contains(own.origin().id()))
                                        .count())
                        .thenComparing(at -> untransformedLoop(at) == before.untransformedLoop(loop))
                        .thenComparing(Comparator.reverseOrder()))
                .orElse(loop);
    }

    /** The serial program that the method starts on: the text's, after the transformations. */
    public Program program() {
        return program;
    }

    /** What the user has assumed of the symbols, and what the text around a loop says of them. */
    public Facts assumed() {
        return assumed;
    }

    /** What the reader had to take a view on. */
    public List<Diagnostic> notes() {
        return excerpt.notes();
    }

    public Plan plan() {
        return plan;
    }

    /** The outermost loops, in source order; there may be none. */
    public List<Plan.Derived> loops() {
        return loops;
    }

    /** Every piece of every loop, each before those inside it. A piece is named by its place here. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** The place in {@link #loops} of the loop that a piece comes from. */
    public int loopOf(Piece piece) {
        return Objects.requireNonNull(loopOf.get(piece));
    }

    /** The place in {@link #pieces} of a loop's first piece at a level; both count from 1. */
    public OptionalInt piece(int loop, int level) {
        return IntStream.range(0, pieces.size())
                .filter(at -> pieces.get(at).level() == level && loopOf(pieces.get(at)) == loop - 1)
                .findFirst();
    }

    /** The techniques used on a loop and on those inside it, in order. */
    public List<Step> steps(int loop) {
        return Lists.flatMap(loops.get(loop).all(Plan.Derived.class), derived -> derived.steps());
    }

    /** A loop as it is written, before any technique has changed it. */
    public Analysed asWritten(int loop) {
        Plan.Derived derived = loops.get(loop);
        return written.computeIfAbsent(
                loop,
                unused -> Analysed.asWritten(
                                derived,
                                options.techniques(),
                                options.keepsNames() ? Names.keeping(List.of(derived.loop())) : new Names())
                        .withLocalsOf(program));
    }

    public Parallelism verdict() {
        return Parallelism.of(loops);
    }
}
