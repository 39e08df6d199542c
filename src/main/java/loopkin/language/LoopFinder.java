package loopkin.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.lower.Lowered;
import loopkin.language.lower.Lowerer;
import loopkin.language.lower.OuterJumps;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.SyntaxTree;
import org.jspecify.annotations.Nullable;

/** Lists the loops of a text, each with its function in the IR, or with the error that it holds. */
final class LoopFinder {
    private static final Pattern LOOP_DIRECTIVE = Pattern.compile(
            "(?i)omp (?!end|declare)[\\w ]*?(?:for|do|simd|loop|distribute)\\b.*|acc [\\w ]*?loop\\b.*");
    private static final Pattern PARALLEL_HEAD = Pattern.compile("(?i).*(?:\\bprange|^do ?concurrent) ?\\(.*");

    private final SyntaxTree tree;
    private final Lowerer lowerer;
    private final @Nullable Lowered whole;
    private final Map<Span, Scope> scopes = new HashMap<>();

    private record Found(Phrase loop, int depth, Phrase.@Nullable Function function) {}

    /** One function, with all that is wrong in it. */
    private record Scope(
            Optional<Lowered> lowered, List<Diagnostic> errors, List<Diagnostic> notes, Map<Span, Stmt> loops) {}

    /** @param whole the statements outside any function, where they have been lowered already */
    LoopFinder(SyntaxTree tree, Lowerer lowerer, @Nullable Lowered whole) {
        this.tree = tree;
        this.lowerer = lowerer;
        this.whole = whole;
    }

    List<SourceLoop> loops() {
        List<Found> found = new ArrayList<>();
        walk(tree.body(), 1, null, found);
        lowerer.functions().forEach(function -> walk(function.body(), 1, function, found));
        found.sort(Comparator.comparingInt(one -> one.loop().span().start()));
        return IntStream.range(0, found.size())
                .mapToObj(place -> {
                    Phrase loop = found.get(place).loop();
                    Phrase.Function function = found.get(place).function();
                    SourceLoop.Site site = new SourceLoop.Site(
                            loop.span(),
                            tree.extent(loop),
                            found.get(place).depth(),
                            function == null ? "" : function.name(),
                            Lowerer.index(loop),
                            isDirected(loop));
                    return new SourceLoop(site, place, () -> read(loop, function));
                })
                .toList();
    }

    /** A source file may well have no loop. A few statements that cannot be read are more likely a loop that is mistyped, and a FORALL is one. */
    List<Diagnostic> errorsWithoutLoops(List<Diagnostic> found) {
        return found.stream()
                .filter(error -> tree.snippet()
                        || error.problem() == Problem.LIMIT
                        || Phrase.only(Phrase.all(tree.body()), Phrase.Forall.class)
                                .flatMap(forall -> Phrase.all(List.of(forall)).stream())
                                .anyMatch(part -> part.span().contains(error.span())))
                .limit(Diagnostic.MOST_ERRORS)
                .toList();
    }

    private Scope scope(Phrase.@Nullable Function function) {
        Predicate<Diagnostic> inside =
                one -> function == null || tree.extent(function).contains(one.span());

        List<Diagnostic> found = new ArrayList<>(Lists.filter(tree.errors(), inside));
        try {
            Lowered lowered = function == null && whole != null ? whole : lowerer.routine(function);
            found.addAll(lowered.mistakes());
            Map<Span, Stmt> loops = new HashMap<>();
            Stmts.all(lowered.program().body()).stream()
                    .filter(Stmt::isLoop)
                    .forEach(loop -> loops.putIfAbsent(loop.origin().span(), loop));
            Stream<Diagnostic> passed = outsideLoops(lowered.program().body())
                    .filter(opaque -> Objects.requireNonNull(lowered.obstacles()
                                            .get(opaque.origin().span()))
                                    .problem()
                            != Problem.CALL_NOT_READ)
                    .map(opaque -> Diagnostic.of(
                            opaque.origin().span(),
                            Problem.PASSED_OVER,
                            opaque.text().replaceFirst("(?<=.{40}).{2,}", "…")));
            List<Diagnostic> notes = Diagnostic.inOrder(Stream.of(
                            tree.notes().stream()
                                    .filter(note -> inside.test(note) || note.problem() == Problem.CONDITION_ASSUMED),
                            lowered.notes().stream(),
                            passed)
                    .flatMap(some -> some));
            return new Scope(Optional.of(lowered), Diagnostic.inOrder(found.stream()), notes, loops);
        } catch (Unreadable unreadable) {
            return new Scope(Optional.empty(), unreadable.errors(), List.of(), Map.of());
        }
    }

    private static Stream<Stmt.Opaque> outsideLoops(List<Stmt> block) {
        return block.stream()
                .flatMap(statement -> statement instanceof Stmt.Opaque opaque
                        ? Stream.of(opaque)
                        : statement instanceof Stmt.If
                                ? statement.blocks().stream().flatMap(LoopFinder::outsideLoops)
                                : Stream.empty());
    }

    private static void walk(List<Phrase> block, int depth, Phrase.@Nullable Function function, List<Found> found) {
        for (Phrase phrase : block) {
            if (phrase.isLoop()) {
                found.add(new Found(phrase, depth, function));
            }
            if (!(phrase instanceof Phrase.Function)) {
                walk(phrase.body(), phrase.isLoop() ? depth + 1 : depth, function, found);
            }
        }
    }

    private synchronized SourceLoop.Read read(Phrase phrase, Phrase.@Nullable Function function) {
        Scope scope = scopes.computeIfAbsent(function == null ? Span.NONE : function.span(), unused -> scope(function));
        Span extent = tree.extent(phrase);
        Optional<Stmt> read = Optional.ofNullable(scope.loops().get(phrase.span()));
        Map<Span, Diagnostic> obstacles =
                scope.lowered().map(Lowered::obstacles).orElse(Map.of());
        // After a closer with no opener, nothing says where the loops before it end.
        List<Diagnostic> found = scope.errors().stream()
                .filter(error -> scope.lowered().isEmpty()
                        || extent.contains(error.span())
                        || (error.problem() == Problem.UNOPENED && error.span().start() > extent.start()))
                .limit(Diagnostic.MOST_ERRORS)
                .toList();
        if (found.isEmpty() && read.isEmpty()) {
            found = List.of(obstacles.getOrDefault(phrase.span(), Diagnostic.of(phrase.span(), Problem.UNREACHABLE)));
        }
        List<Stmt> alone = OuterJumps.cutOff(read.stream().toList(), tree.text());
        Optional<Diagnostic> obstacle = found.stream()
                .findFirst()
                .or(() -> Stmts.all(alone, Stmt.Opaque.class).stream()
                        .min(Comparator.comparing(opaque -> !opaque.ordered()))
                        .map(opaque -> obstacles.getOrDefault(
                                opaque.origin().span(),
                                Diagnostic.of(opaque.origin().span(), Problem.JUMP_OUT))));
        boolean readable = found.isEmpty();
        return new SourceLoop.Read(
                scope.lowered()
                        .filter(lowered -> readable)
                        .map(Lowered::program)
                        .map(routine -> alone.equals(read.stream().toList())
                                ? routine
                                : routine.withBody(Stmts.flatMap(
                                        routine.body(), one -> one.equals(read.orElseThrow()) ? alone : List.of(one)))),
                found,
                obstacle,
                scope.notes());
    }

    private boolean isDirected(Phrase loop) {
        int start = loop.span().start();
        return PARALLEL_HEAD.matcher(tree.typed(loop.span())).matches()
                || tree.directives().stream()
                        .filter(directive -> directive.span().end() <= start
                                && start - directive.span().end() < 400
                                && LOOP_DIRECTIVE.matcher(directive.text()).matches())
                        .anyMatch(directive -> tree.extents().keySet().stream()
                                .noneMatch(
                                        head -> head.start() >= directive.span().end() && head.start() < start));
    }
}
