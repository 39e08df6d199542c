package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.MarkedFile;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.directive.Construct;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.RoutineMark;

/** Checks one outermost construct, with all that is inside it. */
final class RegionCheck {
    private final AccessList list;
    private final MarkedRoutine routine;
    private final Overruns overruns;
    private final Governed root;
    private final List<Governed> constructs;
    private final List<RegionFinding> findings = new ArrayList<>();

    RegionCheck(AccessList list, Overruns overruns, Governed root, MarkedFile file) {
        this.list = list;
        this.overruns = overruns;
        this.root = root;
        routine = list.routine;
        constructs = list.constructsIn(root);
        unread(file);
        if (findings.isEmpty()) {
            effects();
            boolean followed = Lists.all(findings, finding -> finding.reason().kind() != Kind.UNREAD);
            if (followed) {
                for (Governed construct : constructs) {
                    if (!construct.runsSerially()) {
                        findings.addAll(new FormCheck(list, construct, file).findings());
                        findings.addAll(new ClauseCheck(list, overruns, construct, file).findings());
                    }
                }
                races();
                overruns.in(root).ifPresent(this::doubt);
                aliases();
                list.assumedApart(root).forEach(this::note);
            }
        }
    }

    DirectiveVerdict verdict(Governed construct) {
        List<RegionFinding> own = Lists.filter(findings, finding -> finding.concerns(construct));
        DirectiveVerdict.Kind worst = own.stream()
                .map(RegionFinding::kind)
                .max(Comparator.naturalOrder())
                .orElse(DirectiveVerdict.Kind.SAFE);
        return new DirectiveVerdict(
                construct.begin.construct(),
                worst,
                own.stream()
                        .filter(finding -> finding.kind() == worst || finding.kind() == DirectiveVerdict.Kind.WRONG)
                        .sorted(Comparator.comparing(RegionFinding::kind).reversed())
                        .map(RegionFinding::reason)
                        .distinct()
                        .toList());
    }

    private void doubt(ThreadReason reason) {
        findings.add(new RegionFinding(DirectiveVerdict.Kind.UNKNOWN, reason, List.of()));
    }

    private void note(ThreadReason reason) {
        findings.add(new RegionFinding(DirectiveVerdict.Kind.SAFE, reason, List.of()));
    }

    /** What keeps the region from being checked at all. */
    private void unread(MarkedFile file) {
        Span extent = root.begin.construct().extent();
        Set<Construct> met = constructs.stream()
                .map(construct -> construct.begin.construct())
                .collect(Collectors.toSet());
        file.errorIn(extent).ifPresent(error -> doubt(ThreadReason.of(Kind.UNREAD, error)));
        List<Span> elsewhere = list.inside(root).stream()
                .map(access -> access.statement().origin().span())
                .filter(place -> !routine.isInOneFunction(extent, place))
                .toList();
        for (Construct construct : file.places().constructs()) {
            boolean inside = extent.contains(construct.directive().span());
            if (inside || met.contains(construct)) {
                construct.directive().unchecked().ifPresent(name -> doubt(ThreadReason.of(Kind.UNCHECKED, "", name)));
            }
            boolean called = Lists.any(
                    elsewhere,
                    place -> routine.isInOneFunction(construct.directive().span(), place));
            if (findings.isEmpty()
                    && (inside || called)
                    && !met.contains(construct)
                    && !construct.directive().is("threadprivate")) {
                doubt(ThreadReason.of(Kind.MISPLACED));
            }
        }
        if (list.hasLongBounds(root)) {
            doubt(ThreadReason.of(Kind.LONG_BOUNDS));
        }
        if (file.places().hasConditionalLine(root.begin.construct())) {
            doubt(ThreadReason.of(Kind.UNCHECKED, "", "!$"));
        }
        if (!root.directive().startsThreads()
                && root.isTeam()
                && root.directive().has("nowait")) {
            doubt(ThreadReason.of(Kind.UNCHECKED, "", "nowait"));
        }
        for (Governed construct : constructs) {
            if (findings.isEmpty() && construct.directive().takesLoop() && !isWhole(construct)) {
                boolean noLoop = construct.begin.construct().loop().isEmpty();
                findings.add(new RegionFinding(
                        noLoop ? DirectiveVerdict.Kind.WRONG : DirectiveVerdict.Kind.UNKNOWN,
                        ThreadReason.of(
                                noLoop ? Kind.NO_LOOP : construct.loops.isEmpty() ? Kind.UNCOUNTED : Kind.UNCHECKED,
                                "",
                                "collapse"),
                        List.of()));
            }
        }
    }

    /** Whether all the loops that it governs were found, with no statement between them. */
    private boolean isWhole(Governed construct) {
        return construct.loops.size()
                        == construct
                                .constant("collapse")
                                .orElse(construct.directive().has("collapse") ? -1 : 1)
                && Lists.none(
                        list.inside(construct.loops.get(0)),
                        access -> access.writes()
                                && access.source() == MemoryAccess.Source.STATEMENT
                                && !access.ref().isGenerated()
                                && !construct.innermost().holds(access.time()));
    }

    private void effects() {
        for (AccessList.Placed effect : list.effectsIn(root)) {
            Stmt statement = effect.statement();
            Diagnostic why = routine.obstacles().get(statement.origin().span());
            if (routine.mark(statement).orElse(null) instanceof RoutineMark.Output output) {
                if (!output.statement().equals("assert")
                        && Lists.none(
                                AccessScope.only(effect.scopes(), Governed.class),
                                construct ->
                                        construct.is("ordered") || construct.is("single") || construct.is("master"))) {
                    note(ThreadReason.of(Kind.OUTPUT_ORDER, output.statement(), ""));
                }
            } else if (why == null) {
                doubt(ThreadReason.of(Kind.MISPLACED));
            } else {
                // A call such as rand() hides a state of its own, but cannot be a lock that orders the other accesses.
                doubt(ThreadReason.of(why.problem() == Problem.IN_ORDER ? Kind.IN_ORDER : Kind.UNREAD, why));
            }
        }
    }

    private void races() {
        Collisions collisions = new Collisions(list, overruns);
        boolean repeatable = constructs.size() == 1 && !root.loops.isEmpty();
        List<Boolean> threadsThenLanes =
                Lists.any(constructs, construct -> construct.is("simd")) ? List.of(false, true) : List.of(false);
        list.byName(root).forEach((name, all) -> {
            List<MemoryAccess> accesses = Lists.filter(all, access -> access.source() != MemoryAccess.Source.OPAQUE);
            if (routine.is(name, Trait.THREADPRIVATE) && routine.is(name, Trait.POINTER)) {
                doubt(ThreadReason.of(Kind.UNCHECKED, "", "threadprivate(" + routine.spelling(name) + ")"));
            }
            if (routine.is(name, Trait.POINTER)
                    && constructs.stream()
                            .flatMap(construct -> construct.directive().clause("copyprivate").stream())
                            .anyMatch(clause -> clause.items().contains(routine.spelling(name)))) {
                doubt(ThreadReason.of(Kind.UNCHECKED, "", "copyprivate(" + routine.spelling(name) + ")"));
            }
            // A race is reported for each loop that has one, so that each directive is judged by its own.
            List<Optional<Governed>> parts =
                    accesses.stream().map(RegionCheck::loopConstruct).distinct().toList();
            for (Optional<Governed> part : parts) {
                for (boolean lanes : threadsThenLanes) {
                    Collisions.Search search = collisions.search(
                            Collisions.pairs(
                                            accesses,
                                            first -> loopConstruct(first).equals(part))
                                    .flatMap(pair -> Concurrency.of(list, pair.get(0), pair.get(1), lanes).stream()),
                            repeatable);
                    search.pair()
                            .ifPresent(pair -> findings.add(new RegionFinding(
                                    search.witness().isPresent()
                                            ? DirectiveVerdict.Kind.RACE
                                            : DirectiveVerdict.Kind.UNKNOWN,
                                    search.witness()
                                            .map(witness -> ThreadReason.of(lanes ? Kind.LANES : Kind.RACE, witness))
                                            .orElseGet(() -> undecided(pair, accesses)),
                                    Stream.of(pair.first(), pair.second())
                                            .map(access -> place(access, pair))
                                            .toList())));
                    if (search.witness().isPresent()) {
                        break;
                    }
                }
            }
            List<MemoryAccess> guarded =
                    Lists.filter(accesses, access -> access.owner().isEmpty() && access.takesTurns());
            if (Lists.any(guarded, MemoryAccess::writes)
                    && Accumulators.operator(guarded, routine).isEmpty()) {
                note(ThreadReason.of(Kind.ANY_ORDER, routine.spelling(name), ""));
            }
        });
    }

    /** A histogram races unless the data keep its bins apart, and it has a plain mend. */
    private ThreadReason undecided(Collisions.Meeting pair, List<MemoryAccess> accesses) {
        ThreadReason assumed = ThreadReason.assumed(list, pair);
        MemoryAccess first = pair.first();
        boolean histogram = root.directive().startsThreads()
                && !root.directive().isHead()
                && first.statement().equals(pair.second().statement())
                && !first.takesTurns()
                && Lists.any(first.subscripts(), list.unknowns::hasData)
                && Accumulators.operator(accesses, routine).equals(Optional.of("+"));
        return histogram
                ? ThreadReason.of(Kind.MAYBE_ONE_BIN, assumed.variable(), "")
                        .about(assumed.places().subList(0, 1))
                : assumed;
    }

    private static Optional<Governed> loopConstruct(MemoryAccess access) {
        return AccessScope.innermost(access.scopes(), construct -> !construct.loops.isEmpty());
    }

    /** A race between the threads of a team is no fault of a simd loop or an inner team that the access stands in. */
    private static int place(MemoryAccess access, Collisions.Meeting pair) {
        return Lists.first(
                        access.constructs(),
                        construct -> construct.depth() > pair.scope().depth()
                                && (construct.isTeam()
                                        || construct.directive().name().equals("simd")))
                .map(inner -> inner.start - 1)
                .orElse(access.time());
    }

    private void aliases() {
        Map<String, List<MemoryAccess>> names = list.byName(root);
        constructs.stream()
                .flatMap(construct -> construct.begin.aliases().stream())
                .filter(pair -> names.keySet().containsAll(pair)
                        && pair.stream()
                                .flatMap(name -> names.getOrDefault(name, List.of()).stream())
                                .anyMatch(MemoryAccess::writes))
                .forEach(pair -> doubt(
                        ThreadReason.of(Kind.ALIASED, routine.spelling(pair.get(0)), routine.spelling(pair.get(1)))));
    }
}
