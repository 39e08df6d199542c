package loopkin.analysis.threads;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.MarkedFile;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.directive.Construct;
import org.jspecify.annotations.Nullable;

/** The answers on threads for one text. Each is worked out when first asked for, and throws CancellationException on an interrupted thread. */
public final class FileThreads {
    /** One function, walked. */
    private record Walked(AccessList list, Overruns overruns, Map<Governed, RegionCheck> regions) {
        Optional<Iterations> loop(Span head) {
            return Lists.first(
                    AccessScope.only(list.scopes, Iterations.class),
                    scope -> scope.loop.origin().span().equals(head));
        }
    }

    private static final AtomicReference<FileThreads> LAST = new AtomicReference<>();

    private final SourceFile source;
    private final Optional<MarkedFile> file;
    private final List<String> assumptions;
    /** The same text with no assumption. */
    private final FileThreads plain;

    private final Map<List<String>, FileThreads> assuming = new HashMap<>();
    private final Map<List<Object>, Optional<Walked>> walks = new HashMap<>();
    private final Map<Span, ThreadAnswer> answers = new HashMap<>();
    private @Nullable List<DirectiveVerdict> verdicts;

    FileThreads(SourceFile source) {
        this.source = source;
        file = source.marked();
        plain = this;
        assumptions = List.of();
    }

    private FileThreads(FileThreads plain, List<String> assumptions) {
        source = plain.source;
        file = source.marked();
        this.plain = plain;
        this.assumptions = assumptions;
    }

    /** The margin, the verdict and the pictures all ask about the same text, so the last is kept. */
    public static FileThreads of(SourceFile source) {
        FileThreads last = LAST.get();
        FileThreads threads = last != null && last.source.text().equals(source.text()) ? last : new FileThreads(source);
        LAST.set(threads);
        return threads;
    }

    /** For a text that is only tried out. */
    public static FileThreads ofDraft(String text) {
        return new FileThreads(SourceFile.read(text));
    }

    /** With answers for loops that take these conditions as true. A directive must be right without them. */
    public synchronized FileThreads assuming(List<String> conditions) {
        return conditions.equals(assumptions)
                ? this
                : assuming.computeIfAbsent(conditions, unused -> new FileThreads(plain, conditions));
    }

    public SourceFile source() {
        return source;
    }

    /** All its directives, in source order. */
    public List<Construct> constructs() {
        return file.map(marked -> marked.places().constructs()).orElse(List.of());
    }

    private Optional<Walked> walked(Span place, boolean threaded) {
        return file.flatMap(marked -> walks.computeIfAbsent(
                List.of(marked.functionAt(place), threaded),
                unused -> marked.routineAt(place)
                        .map(routine -> AccessWalk.of(routine, threaded, threaded ? List.of() : assumptions))
                        .map(list -> new Walked(list, new Overruns(list), new HashMap<>()))));
    }

    /** Whether a loop can take threads, whatever directives it has. */
    public synchronized ThreadAnswer answer(SourceLoop loop) {
        if (!assumptions.isEmpty() && plain.answer(loop).isYes()) {
            return plain.answer(loop);
        }
        return answers.computeIfAbsent(loop.head(), head -> {
            try {
                Optional<ThreadAnswer> answer = loop.errors().isEmpty()
                        ? walked(head, false)
                                .flatMap(walked -> walked.loop(head)
                                        .map(scope -> new LoopSharing(
                                                        walked.list(), walked.overruns(), scope, file.orElseThrow())
                                                .answer()))
                        : Optional.empty();
                return answer.map(found -> withTrust(found, loop))
                        .orElseGet(() -> ThreadAnswer.of(
                                ThreadAnswer.Kind.UNKNOWN,
                                ThreadReason.of(
                                        Kind.UNREAD,
                                        loop.obstacle().orElse(Diagnostic.of(head, Problem.UNREACHABLE)))));
            } catch (LimitException past) {
                return ThreadAnswer.of(ThreadAnswer.Kind.UNKNOWN, pastLimit(head, past));
            }
        });
    }

    /** Whether it is proved that nothing reads the value which the loop with this head leaves in a scalar. */
    public synchronized boolean isDeadAfter(Span head, String variable) {
        return walked(head, false)
                .filter(walked -> !walked.list().routine.snippet())
                .flatMap(walked -> walked.loop(head).filter(loop -> isDeadAfter(walked.list(), loop, variable)))
                .isPresent();
    }

    private static boolean isDeadAfter(AccessList list, Iterations loop, String variable) {
        Map<String, List<MemoryAccess>> used = list.byName(loop);
        List<String> names = Lists.filter(
                List.copyOf(used.keySet()), name -> list.routine.spelling(name).equals(variable));
        return names.size() == 1
                && !LoopSharing.isResult(names.get(0), used.getOrDefault(names.get(0), List.of()))
                && new Coverage(list).after(loop, names.get(0)) == Coverage.Exposure.COVERED;
    }

    /** A yes says which names it has taken for arrays, though they may be functions with effects, and which types it has guessed. */
    private static ThreadAnswer withTrust(ThreadAnswer answer, SourceLoop loop) {
        List<ThreadReason> trusted = loop.notes().stream()
                .filter(note -> answer.isYes()
                        && (note.problem() == Problem.READ_AS_ARRAY
                                ? loop.extent().contains(note.span())
                                : note.problem().isGuessedType()))
                .map(note -> ThreadReason.of(Kind.TRUSTED, note))
                .toList();
        return new ThreadAnswer(answer.kind(), answer.clauses(), Lists.concat(answer.reasons(), trusted));
    }

    private static ThreadReason pastLimit(Span place, LimitException past) {
        return ThreadReason.of(Kind.UNREAD, Diagnostic.of(place, Problem.LIMIT, past.limit(), past.most()));
    }

    /** For each directive that makes a claim: one that starts threads, shares out a loop, or is not checked. In source order. */
    public synchronized List<DirectiveVerdict> verdicts() {
        if (verdicts == null) {
            verdicts = constructs().stream()
                    .filter(construct -> construct.directive().startsThreads()
                            || construct.directive().takesLoop()
                            || construct.directive().unchecked().isPresent())
                    .map(this::verdict)
                    .toList();
        }
        return verdicts;
    }

    private DirectiveVerdict verdict(Construct construct) {
        Optional<String> unchecked = construct.directive().unchecked();
        if (unchecked.isPresent()) {
            return unknown(construct, ThreadReason.of(Kind.UNCHECKED, "", unchecked.get()));
        }
        try {
            return inProgram(construct)
                    .or(() -> worst(checked(construct, construct.directive().span(), false)))
                    .orElseGet(() -> unknown(
                            construct,
                            file.flatMap(marked -> marked.errorIn(construct.extent()))
                                    .map(error -> ThreadReason.of(Kind.UNREAD, error))
                                    .orElse(ThreadReason.of(Kind.MISPLACED))));
        } catch (LimitException past) {
            return unknown(construct, pastLimit(construct.directive().span(), past));
        }
    }

    private static DirectiveVerdict unknown(Construct construct, ThreadReason reason) {
        return new DirectiveVerdict(construct, DirectiveVerdict.Kind.UNKNOWN, List.of(reason));
    }

    /** In a whole program, a directive is checked at each call that reaches it, with the arguments of that call. */
    private Optional<DirectiveVerdict> inProgram(Construct construct) {
        MarkedFile marked = file.orElseThrow();
        return marked.main().flatMap(main -> {
            boolean everyCall = marked.routineAt(main)
                    .filter(routine -> !routine.unseen()
                            .contains(marked.functionAt(construct.directive().span())))
                    .isPresent();
            boolean inMain = main.equals(marked.functionAt(construct.directive().span()));
            return worst(checked(construct, main, true))
                    .filter(verdict -> inMain
                            || verdict.isFaulty()
                            || (everyCall && verdict.kind() == DirectiveVerdict.Kind.SAFE)
                            || (verdict.kind() == DirectiveVerdict.Kind.UNKNOWN
                                    && !construct.directive().startsThreads()
                                    && !construct.directive().name().equals("simd")));
        });
    }

    private static Optional<DirectiveVerdict> worst(List<DirectiveVerdict> verdicts) {
        return verdicts.stream().max(Comparator.comparing(DirectiveVerdict::kind));
    }

    private List<DirectiveVerdict> checked(Construct construct, Span function, boolean wholeProgram) {
        return walked(function, true).stream()
                .flatMap(walked -> AccessScope.only(walked.list().scopes, Governed.class).stream()
                        .filter(scope -> scope.begin.construct().equals(construct))
                        .map(scope -> {
                            Governed root = AccessScope.only(scope.path(), Governed.class)
                                    .get(0);
                            DirectiveVerdict verdict = walked.regions()
                                    .computeIfAbsent(
                                            root,
                                            unused -> new RegionCheck(
                                                    walked.list(), walked.overruns(), root, file.orElseThrow()))
                                    .verdict(scope);
                            boolean alone = wholeProgram
                                    && root.equals(scope)
                                    && scope.isTeam()
                                    && !scope.directive().startsThreads()
                                    && !scope.is("simd");
                            return alone
                                    ? new DirectiveVerdict(
                                            construct,
                                            DirectiveVerdict.Kind.SAFE,
                                            List.of(ThreadReason.of(Kind.ONE_THREAD)))
                                    : verdict;
                        }))
                .toList();
    }

    /** Two threads under the directive of a loop, as the text has it. */
    public synchronized Optional<ThreadPair> pair(SourceLoop loop, DirectiveVerdict verdict) {
        return walked(loop.head(), true)
                .flatMap(walked -> ThreadPair.directed(
                        walked.list(),
                        verdict.construct(),
                        verdict.reasons().stream()
                                .flatMap(reason -> reason.witness().stream())
                                .findFirst(),
                        answer(loop)));
    }

    /** Two threads in a loop, with the clauses that it needs or with none. */
    public synchronized Optional<ThreadPair> pair(SourceLoop loop, boolean withClauses) {
        ThreadAnswer answer = answer(loop);
        return walked(loop.head(), false)
                .flatMap(walked -> Lists.first(
                                AccessScope.only(walked.list().scopes, Iterations.class),
                                scope -> scope.range != null
                                        && scope.loop.origin().span().equals(loop.head()))
                        .flatMap(scope -> ThreadPair.of(
                                walked.list(),
                                scope,
                                withClauses ? answer.clauses() : List.of(),
                                answer.witness(),
                                answer)));
    }

    /** A subscript in the loop with this head that leaves its bounds, so that the loop may carry what no dependence shows. */
    public Optional<ThreadReason> overrun(Span head) {
        return source.loopAt(head).stream()
                .flatMap(loop -> answer(loop).reasons().stream())
                .filter(reason -> reason.kind() == Kind.OVERRUN)
                .findFirst();
    }
}
