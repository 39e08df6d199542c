package loopkin.ui.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.body.Collectives;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.derivation.Transformation;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.method.order.Unit;
import loopkin.method.plan.Fate;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Obstacle;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.transform.parallel.DoallLevels;
import loopkin.transform.technique.Finding;
import loopkin.ui.session.Work;
import loopkin.wording.Formulas;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** Says whether the loop in focus is vectorizable, at what price, and why not. It reads the program that is shown. */
final class VectorAnswer {
    private static final int MOST_NAMES = 3;

    /** Why some statements stay in a loop: its obstacle, or else a dependence that it carries. */
    private record Cause(Piece piece, Unit knot, Optional<Dependence> dependence) {
        boolean isAssumed() {
            return dependence.filter(Dependence::isAssumed).isPresent();
        }
    }

    private final Derivation derivation;
    private final Words words;
    private final Plan.Derived loop;
    private final List<Stmt> program;
    private final List<Finding> findings;
    private final Price price;

    static Conclusion of(Work work, Words words) {
        if (work.text().isBlank()) {
            return Conclusion.unknown(words.say("verdict.empty"), words.say("verdict.empty-detail"));
        }
        if (work.failure().isPresent()) {
            String why = new MethodWords(words).of(work.failure().get());
            boolean others = work.failure().get() instanceof Attempt.TooLarge
                    && work.file().filter(file -> file.loops().size() > 1).isPresent();
            return Conclusion.unknown(
                    words.say("verdict.unread"),
                    others ? words.sentences(List.of(why, words.say("verdict.smaller-loop"))) : why);
        }
        return work.derivation()
                .filter(known -> known.board().isPresent())
                .map(known -> new VectorAnswer(known, words).conclusion())
                .orElseGet(() -> Conclusion.unknown(words.say("verdict.no-loop"), words.say("verdict.no-loop-detail")));
    }

    private VectorAnswer(Derivation derivation, Words words) {
        this.derivation = derivation;
        this.words = words;
        Study study = Study.of(derivation);
        loop = study.derived();
        program = Rewriter.write(loop, derivation::order, Stage.OPTIMIZED, Rewriter.Copies.READ);
        findings = derivation.analysis().steps(study.loop().orElseThrow()).stream()
                .flatMap(step -> step.findings().stream())
                .toList();
        // In a DOALL that remains, an expanded scalar is a scalar again, which only the finished program shows.
        boolean mayShrink = found(Finding.Expanded.class).findAny().isPresent() && Stmts.has(program, Stmt.Loop.class);
        price = new Price(
                derivation,
                loop,
                mayShrink
                        ? DoallLevels.mark(
                                        derivation.analysis().program().withBody(program),
                                        derivation.analysis().assumed())
                                .body()
                        : program,
                findings,
                words);
    }

    private Conclusion conclusion() {
        Parallelism verdict = Parallelism.of(List.of(loop));
        Set<Fate> fates = Set.copyOf(Fate.of(loop).values());
        List<Cause> causes = causes();
        if (verdict == Parallelism.SERIAL) {
            return refusal(causes);
        }
        List<String> cost = price.sentences();
        if (fates.equals(Set.of(Fate.TESTED))) {
            List<String> tests = found(Finding.Tested.class)
                    .map(test -> words.code().of(test.condition()))
                    .distinct()
                    .toList();
            return conclude(
                    Conclusion.Tone.PARTLY,
                    words.say("verdict.tested", Formulas.shortened(words.list(tests), 48)),
                    List.of(),
                    joined(words.say("verdict.tested-detail"), cost));
        }
        Optional<Finding.Wavefront> wavefront = found(Finding.Wavefront.class).findFirst();
        if (verdict == Parallelism.PARALLEL && wavefront.isPresent()) {
            return conclude(
                    Conclusion.Tone.YES,
                    words.say(
                            "technique.verdict.wavefront",
                            words.code().of(wavefront.get().time()),
                            wavefront.get().name()),
                    List.of(),
                    joined(
                            words.say(
                                    "technique.verdict.wavefront-detail",
                                    wavefront.get().name()),
                            cost));
        }
        if (verdict == Parallelism.PARALLEL) {
            return conclude(
                    Conclusion.Tone.YES,
                    levels(causes),
                    causes.stream().limit(1).toList(),
                    causes.isEmpty()
                            ? (cost.isEmpty() ? List.of(words.say("verdict.as-it-stands")) : cost)
                            : joined(why(causes.get(0)), cost));
        }
        if (causes.isEmpty()) {
            return conclude(Conclusion.Tone.PARTLY, words.say("verdict.partly"), causes, cost);
        }
        // The innermost cause is the one that no level further in escapes.
        Cause cause = causes.get(causes.size() - 1);
        if (fates.equals(Set.of(Fate.STRIPS)) && cause.piece.form(cause.knot) instanceof KnotForm.Strips strips) {
            return conclude(
                    Conclusion.Tone.PARTLY,
                    words.say("verdict.strips", strips.length()),
                    List.of(cause),
                    joined(why(cause), cost));
        }
        return conclude(
                Conclusion.Tone.PARTLY,
                words.say("verdict.partly"),
                List.of(cause),
                joined(
                        words.sentences(List.of(words.say("verdict.stays", words.list(serialTargets())), why(cause))),
                        cost));
    }

    /** Where the innermost loop is held back only by what is assumed, the answer is not known. */
    private Conclusion refusal(List<Cause> causes) {
        if (!causes.isEmpty() && causes.get(causes.size() - 1).isAssumed()) {
            Cause doubt = causes.get(causes.size() - 1);
            return conclude(Conclusion.Tone.UNKNOWN, words.say("verdict.unknown"), List.of(doubt), List.of(why(doubt)));
        }
        List<Cause> told =
                causes.stream().filter(cause -> !cause.isAssumed()).limit(2).toList();
        Stream<String> tried = told.stream().anyMatch(cause -> cause.dependence.isPresent())
                ? Stream.of(words.say("verdict.tried"))
                : Stream.empty();
        return conclude(
                Conclusion.Tone.NO,
                words.say("verdict.no"),
                told,
                Stream.concat(told.stream().map(this::why).distinct(), tried).toList());
    }

    /** Names the levels that became array statements, wherever a loop remains around them. */
    private String levels(List<Cause> causes) {
        List<String> serial = causes.stream()
                .map(cause -> cause.piece.body().range().index())
                .distinct()
                .toList();
        List<String> remaining = Collectives.serialLoops(program).stream()
                .map(each -> each.range().index())
                .toList();
        List<String> inner = Stmts.all(program, Stmt.Forall.class).stream()
                .flatMap(forall -> forall.ranges().stream())
                .map(Range::index)
                .filter(index -> !remaining.contains(index))
                .distinct()
                .toList();
        if (causes.isEmpty() && remaining.isEmpty()) {
            return words.say(yes());
        }
        if (inner.isEmpty()
                || Stream.concat(inner.stream(), serial.stream()).anyMatch(index -> Variable.isGenerated(index))) {
            return words.say("verdict.inner-only");
        }
        if (!serial.isEmpty()) {
            return words.say("verdict.inner", words.list(inner), words.list(serial));
        }
        boolean doall = Lists.all(remaining, this::carriesNothing);
        return words.say(
                doall ? "verdict.over-in-doall" : "verdict.over",
                words.list(inner),
                words.list(remaining.stream().distinct().toList()));
    }

    private boolean carriesNothing(String index) {
        List<Piece> pieces = Lists.filter(
                loop.all(Piece.class), piece -> piece.body().range().index().equals(index));
        return !pieces.isEmpty()
                && !Variable.isGenerated(index)
                && Lists.all(pieces, piece -> carried(piece).findAny().isEmpty());
    }

    /** A recurrence or an exit that has yielded is still there, and the headline must not hide it. */
    private String yes() {
        if (found(Finding.Searched.class).findAny().isPresent()) {
            return "technique.verdict.search";
        }
        if (found(Finding.Scanned.class).findAny().isPresent()) {
            return "technique.verdict.scan";
        }
        return found(Finding.Binned.class).findAny().isPresent() ? "technique.verdict.histogram" : "verdict.yes";
    }

    private static List<String> joined(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private Conclusion conclude(Conclusion.Tone tone, String headline, List<Cause> causes, List<String> sentences) {
        Analysis analysis = derivation.analysis();
        List<String> subject = new ArrayList<>();
        int line = loop.loop().origin().span().line();
        if (analysis.loops().size() > 1 || analysis.source().lines().count() > 20) {
            subject.add(words.say("verdict.loop-at", line));
        }
        List<String> steps = analysis.applied().stream()
                .filter(step -> step.loop()
                        == analysis.untransformedLoop(analysis.loops().indexOf(loop)))
                .map(Transformation::text)
                .toList();
        if (!steps.isEmpty()) {
            subject.add(words.say("verdict.after", String.join("; ", steps)));
        }
        if (!analysis.options().assumptions().isEmpty()) {
            subject.add(
                    words.say("verdict.assuming", words.list(analysis.options().assumptions())));
        }
        List<Tag> tags = causes.stream()
                .flatMap(cause -> cause.dependence.stream()
                        .flatMap(dependence -> Stream.of(
                                Tag.of(dependence),
                                Tag.statement(cause.piece
                                        .body()
                                        .statement(dependence.from())
                                        .origin()
                                        .id()),
                                Tag.statement(cause.piece
                                        .body()
                                        .statement(dependence.to())
                                        .origin()
                                        .id()))))
                .toList();
        return new Conclusion(tone, headline, String.join(" · ", subject), words.sentences(sentences), tags);
    }

    /** From the outside in. A knot is no cause at a level that carries none of its dependences, or that became an array statement further in. */
    private List<Cause> causes() {
        return loop.all(Piece.class).stream()
                // Array statements in a time loop are no reason why it is serial.
                .flatMap(piece -> piece.obstacle()
                                .filter(why -> !(why instanceof Obstacle.ArrayStatement)
                                        || carried(piece).findAny().isEmpty())
                                .isPresent()
                        ? Stream.of(new Cause(piece, new Unit(List.of(), true), Optional.empty()))
                        : piece.precedence().knots().stream()
                                .filter(knot -> staysSerial(piece.form(knot)))
                                .map(knot -> new Cause(piece, knot, carried(piece, knot)))
                                .filter(cause -> cause.dependence.isPresent()))
                .toList();
    }

    private static boolean staysSerial(KnotForm form) {
        if (form instanceof KnotForm.Scan || form.wavefront().isPresent()) {
            return false;
        }
        return !(form instanceof KnotForm.Nested nested)
                || !(nested.plan() instanceof Plan.Derived own)
                || own.result() instanceof Plan.SerialLevel;
    }

    /** The one that is easiest to see: proved, a flow, and on the cycle that the other panes name. */
    private Optional<Dependence> carried(Piece piece, Unit knot) {
        List<Dependence> cycle = piece.precedence().cycle(knot);
        return carried(piece)
                .filter(each -> each.orders() && knot.contains(each.from()) && knot.contains(each.to()))
                .min(piece.dependences()
                        .mostTellingFirst(piece.body())
                        .thenComparing(each -> !cycle.contains(each))
                        .thenComparing(Dependence::isAssumed)
                        .thenComparing(each -> each.kind() != Dependence.Kind.FLOW));
    }

    /** What a nest's body declares is new in each iteration. */
    private Stream<Dependence> carried(Piece piece) {
        Set<String> locals = piece.body().levels().size() > 1
                ? derivation.analysis().program().localsOf(piece.body().loop().origin())
                : Set.of();
        return piece.dependences().all().stream()
                .filter(each -> each.carrier() == 1 && !locals.contains(each.variable()));
    }

    private String why(Cause cause) {
        if (cause.dependence.isEmpty()) {
            return new MethodWords(words).of(cause.piece.obstacle().orElseThrow());
        }
        Dependence dependence = cause.dependence.get();
        String index = cause.piece.body().range().index();
        boolean nest =
                Stmts.all(List.of(loop.loop())).stream().filter(Stmt::isLoop).count() > 1;
        String iteration = nest && !Variable.isGenerated(index)
                ? words.say("verdict.iteration-of", index)
                : words.say("verdict.iteration");
        String source = price.spelled(dependence.source().ref());
        String sink = price.spelled(dependence.sink().ref());
        if (dependence.isAssumed()) {
            return words.say(source.equals(sink) ? "verdict.why.assumed-same" : "verdict.why.assumed", source, sink);
        }
        if (new ScalarReuse(cause.piece.body()).test(dependence)) {
            return words.say("verdict.why.shared", iteration, sink);
        }
        if (dependence.kind() != Dependence.Kind.FLOW) {
            return words.say("verdict.why.overwrites", iteration, sink, source);
        }
        long distance = dependence.distances().get(0).orElse(0);
        boolean always = distance > 0
                && dependence.condition().isEmpty()
                && Stream.of(dependence.from(), dependence.to())
                        .allMatch(number ->
                                cause.piece.body().statement(number).guard().isEmpty());
        return words.say(always ? "verdict.why.needs" : "verdict.why.may-need", iteration, sink, distance);
    }

    private List<String> serialTargets() {
        Map<Integer, Fate> fates = Fate.of(loop);
        List<String> names = Stmts.all(List.of(loop.loop()), Stmt.Store.class).stream()
                .filter(store -> fates.containsKey(store.origin().id()))
                .map(store -> store.target().name())
                .distinct()
                .toList();
        return names.isEmpty()
                ? List.of(words.say("verdict.a-test"))
                : names.size() <= MOST_NAMES + 1
                        ? names
                        : Stream.concat(
                                        names.stream().limit(MOST_NAMES),
                                        Stream.of(words.say("guide.more", names.size() - MOST_NAMES)))
                                .toList();
    }

    private <F extends Finding> Stream<F> found(Class<F> kind) {
        return findings.stream().filter(kind::isInstance).map(kind::cast);
    }
}
