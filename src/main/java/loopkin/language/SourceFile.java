package loopkin.language;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.lower.Lowered;
import loopkin.language.lower.Lowerer;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.SourceDirective;
import loopkin.language.syntax.SyntaxTree;

/** A text, read loop by loop. Each function is read in its own scope, and what cannot be read in one harms no other. */
public final class SourceFile {
    private record Whole(Reading reading, Optional<Lowered> sound) {}

    private final String text;
    private final Optional<SyntaxTree> tree;
    private final Supplier<Whole> whole;
    private final Supplier<Optional<MarkedFile>> marked;
    private final List<SourceLoop> loops;
    private final List<Diagnostic> faults;
    private final MemberShapes members;

    public static SourceFile read(String text) {
        try {
            return new SourceFile(SyntaxTree.of(text));
        } catch (Unreadable unreadable) {
            return new SourceFile(text, unreadable);
        }
    }

    private SourceFile(SyntaxTree tree) {
        text = tree.text();
        this.tree = Optional.of(tree);
        Lowerer lowerer = new Lowerer(tree);
        whole = new Lazy<>(() -> whole(tree, lowerer));
        marked = () -> Optional.of(new MarkedFile(tree, lowerer));
        LoopFinder finder = new LoopFinder(
                tree,
                lowerer,
                lowerer.functions().isEmpty() ? whole.get().sound().orElse(null) : null);
        loops = finder.loops();
        members = MemberShapes.of(tree.body());
        faults = loops.isEmpty() ? finder.errorsWithoutLoops(whole().errors()) : List.of();
    }

    private SourceFile(String text, Unreadable unreadable) {
        this.text = text;
        tree = Optional.empty();
        whole = () -> refused(unreadable);
        marked = Optional::empty;
        loops = List.of();
        members = MemberShapes.NONE;
        faults = unreadable.errors();
    }

    private static Whole whole(SyntaxTree tree, Lowerer lowerer) {
        try {
            Lowered lowered = lowerer.whole(Map.of());
            List<Diagnostic> notes = Diagnostic.inOrder(Stream.concat(tree.notes().stream(), lowered.notes().stream()));
            return new Whole(
                    new Reading(Optional.of(lowered.program()), List.of(), notes),
                    Optional.of(lowered).filter(one -> !one.doubtful()));
        } catch (Unreadable unreadable) {
            return refused(unreadable);
        }
    }

    private static Whole refused(Unreadable unreadable) {
        return new Whole(new Reading(Optional.empty(), unreadable.errors(), List.of()), Optional.empty());
    }

    public String text() {
        return text;
    }

    public Dialect dialect() {
        return tree.map(SyntaxTree::dialect).orElse(Dialect.PAPER);
    }

    public MemberShapes members() {
        return members;
    }

    /** The text with its directives; empty where it is empty or past a limit. */
    public Optional<MarkedFile> marked() {
        return marked.get();
    }

    /** The text as one program, which it is only where all of that program can be read. Slow for a long text. */
    public Reading whole() {
        return whole.get().reading();
    }

    /** False where that program rests on a doubtful view, and so serves only the documents that were saved with it. */
    public boolean sound() {
        return whole.get().sound().isPresent();
    }

    /** Every loop, in source order. */
    public List<SourceLoop> loops() {
        return loops;
    }

    public List<SourceDirective> directives() {
        return tree.map(SyntaxTree::directives).orElse(List.of());
    }

    /** Whether there is nothing to show: it has loops and none could be read, or it is no program at all. */
    public boolean isRefused() {
        return loops.isEmpty()
                ? !faults.isEmpty()
                : Lists.all(loops, loop -> loop.routine().isEmpty());
    }

    /** Its faults, and the typing errors in its loops. This reads every function that has a loop. */
    public List<Diagnostic> errors() {
        loops.forEach(SourceLoop::errors);
        return errorsSoFar();
    }

    /** Those in the loops that have been read. */
    public List<Diagnostic> errorsSoFar() {
        return Diagnostic.inOrder(Stream.concat(
                faults.stream(),
                loops.stream().filter(SourceLoop::hasMeaning).flatMap(loop -> loop.errors().stream())));
    }

    /** The outermost loop whose head starts on a line. */
    public Optional<SourceLoop> loopOnLine(int line) {
        return Lists.first(loops, loop -> loop.line() == line);
    }

    public Optional<SourceLoop> loopAt(Span head) {
        return Lists.first(loops, loop -> loop.head().equals(head));
    }

    /** The loop to show first: one under a parallel directive, or else the deepest nest, with no opaque statement if there is a choice. Among equals in functions, the longest is likely the work and not its set-up. */
    public Optional<SourceLoop> opening() {
        Comparator<SourceLoop> weight = Comparator.comparingInt((SourceLoop loop) ->
                        nest(loop).stream().mapToInt(SourceLoop::depth).max().orElse(0) - loop.depth())
                .thenComparingInt(loop -> loop.function().isEmpty()
                        ? 0
                        : loop.extent().end() - loop.extent().start());
        return firstRead(Lists.filter(loops, SourceLoop::directed))
                .or(() -> firstRead(loops.stream().sorted(weight.reversed()).toList()));
    }

    /** Reads no more functions than it must. */
    private static Optional<SourceLoop> firstRead(List<SourceLoop> ranked) {
        return Lists.first(ranked, loop -> loop.obstacle().isEmpty())
                .or(() -> Lists.first(ranked, loop -> loop.routine().isPresent()));
    }

    /** Whether a loop is an outermost one of the text as one program, and that program can be trusted. */
    public boolean isOutermostInWhole(SourceLoop loop) {
        return sound() && outermostInWhole().contains(loop);
    }

    private List<SourceLoop> outermostInWhole() {
        return outermost(whole().program().map(Program::body).orElse(List.of()))
                .flatMap(loop -> loopAt(loop.origin().span()).stream())
                .toList();
    }

    private static Stream<Stmt> outermost(List<Stmt> block) {
        return block.stream()
                .flatMap(statement -> statement.isLoop()
                        ? Stream.of(statement)
                        : statement.blocks().stream().flatMap(SourceFile::outermost));
    }

    /** The outermost loops as {@code --loop} numbers them: those of the text as one program, and then the others. */
    public List<SourceLoop> numbered() {
        Set<Span> shown = Stmts.all(whole().program().map(Program::body).orElse(List.of())).stream()
                .map(statement -> statement.origin().span())
                .collect(Collectors.toSet());
        return Stream.concat(
                        outermostInWhole().stream(),
                        loops.stream().filter(loop -> loop.depth() == 1 && !shown.contains(loop.head())))
                .toList();
    }

    /** Whether it has more than one outermost loop as it is written, though one may call all the others. */
    public boolean hasSeveralNests() {
        return loops.stream().filter(loop -> loop.depth() == 1).count() > 1
                || numbered().size() > 1;
    }

    /** The place in {@link #loops} that a loop of an earlier text has now. An edit of its head may leave it none. */
    public OptionalInt placeOf(SourceFile earlier, int place) {
        if (place >= earlier.loops.size() || earlier.text.equals(text)) {
            return place < loops.size() ? OptionalInt.of(place) : OptionalInt.empty();
        }
        int most = Math.min(text.length(), earlier.text.length());
        int before = (int) IntStream.range(0, most)
                .takeWhile(at -> text.charAt(at) == earlier.text.charAt(at))
                .count();

        int start = earlier.loops.get(place).head().start();
        // Text that is put in before a loop may start as the loop does, so the end of the text is asked first.
        int now = earlier.text.regionMatches(
                        start, text, start + text.length() - earlier.text.length(), earlier.text.length() - start)
                ? start + text.length() - earlier.text.length()
                : start < before ? start : -1;
        OptionalInt found = IntStream.range(0, loops.size())
                .filter(at -> loops.get(at).head().start() == now)
                .findFirst();
        return found.isEmpty() && loops.size() == earlier.loops.size() ? OptionalInt.of(place) : found;
    }

    public int lastLine(SourceLoop loop) {
        return loop.line()
                + (int) text.substring(loop.extent().start(), loop.extent().end())
                        .lines()
                        .count()
                - 1;
    }

    /** The loops around an offset in the text, outermost first. */
    public List<SourceLoop> loopsAt(int offset) {
        return Lists.filter(
                loops,
                loop -> loop.extent().start() <= offset
                        && offset <= loop.extent().end());
    }

    /** A loop, and then those inside it. */
    public List<SourceLoop> nest(SourceLoop outer) {
        List<SourceLoop> later = loops.subList(outer.place(), loops.size());
        return later.stream()
                .takeWhile(loop -> outer.extent().contains(loop.head()))
                .filter(loop -> loop.equals(outer) || loop.depth() > outer.depth())
                .toList();
    }

    /** The loop itself, where none is around it. */
    public SourceLoop outermost(SourceLoop loop) {
        for (int at = loop.place(); at >= 0; at--) {
            SourceLoop earlier = loops.get(at);
            if (earlier.depth() == 1 && earlier.extent().contains(loop.head())) {
                return earlier;
            }
        }
        return loop;
    }
}
