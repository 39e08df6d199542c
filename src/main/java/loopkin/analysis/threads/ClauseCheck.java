package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.Coverage.Exposure;
import loopkin.analysis.threads.DataSharing.Implicit;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.MarkedFile;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.rules.Dialect;

/** Finds where the private copies of one construct change the result, and what a compiler would refuse in it. */
final class ClauseCheck {
    private final AccessList list;
    private final MarkedRoutine routine;
    private final Governed construct;
    private final DataSharing sharing;
    private final Coverage coverage;
    private final Collisions collisions;
    private final MarkedFile file;
    private final List<RegionFinding> findings = new ArrayList<>();

    ClauseCheck(AccessList list, Overruns overruns, Governed construct, MarkedFile file) {
        this.list = list;
        this.construct = construct;
        this.file = file;
        routine = list.routine;
        sharing = construct.sharing;
        coverage = new Coverage(list);
        collisions = new Collisions(list, overruns);
    }

    /** Also settles what {@code prange} and {@code do concurrent} make private, so it comes before the search for races. */
    List<RegionFinding> findings() {
        form();
        Map<String, List<MemoryAccess>> names = list.byName(construct);
        names.forEach((name, all) -> {
            if (construct.directive().isHead() && !sharing.isListed(name)) {
                infer(name, all);
            }
            List<MemoryAccess> accesses = all.stream()
                    .filter(access -> access.owner().equals(Optional.of(construct)))
                    .toList();
            if (!accesses.isEmpty() && !sharing.is(name, Implicit.OWN)) {
                copy(name, accesses);
            } else if (construct.directive().sharesLoop()) {
                perThread(name, all);
            }
            setByOneThread(name, all);
        });
        construct.begin.pointees().forEach((pointer, pointees) -> {
            boolean unset = construct.directive().clauses().stream()
                            .anyMatch(clause -> clause.name().equals("private")
                                    && clause.variables().contains(pointer))
                    && Collections.disjoint(
                            names.keySet(), construct.begin.listed().getOrDefault(pointer, Set.of()));
            if (unset && !Collections.disjoint(names.keySet(), pointees) && words().contains(pointer)) {
                add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(Kind.UNSET, pointer, ""));
            }
        });
        return findings;
    }

    private void add(DirectiveVerdict.Kind kind, ThreadReason reason) {
        findings.add(new RegionFinding(kind, reason, List.of(construct.start)));
    }

    private void wrong(Kind kind, String name, String detail) {
        add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(kind, name.isEmpty() ? "" : routine.spelling(name), detail));
    }

    private void doubt(Kind kind, String name) {
        add(DirectiveVerdict.Kind.UNKNOWN, ThreadReason.of(kind, routine.spelling(name), ""));
    }

    /** A value that one thread gives its own copy reaches the others only through a clause. */
    private void setByOneThread(String name, List<MemoryAccess> accesses) {
        String clause = construct.directive().startsThreads() ? "copyin" : "copyprivate";
        boolean unshared = construct.directive().startsThreads()
                ? isSetBeforeTeam(name, accesses)
                : construct.is("single") && isSetForTeam(name, accesses);
        String spelling = routine.spelling(name);
        if (unshared
                && construct.directive().clauses().stream()
                        .filter(stated -> stated.name().equals(clause))
                        .flatMap(stated -> stated.items().stream())
                        // An item between slashes is a whole common block.
                        .noneMatch(item -> item.startsWith("/") || item.equalsIgnoreCase(spelling))) {
            add(
                    DirectiveVerdict.Kind.UNKNOWN,
                    ThreadReason.of(Kind.NOT_COPIED, spelling, clause + "(" + spelling + ")"));
        }
    }

    /** An initialiser, which stands outside the function, sets every thread's copy. */
    private boolean isSetBeforeTeam(String name, List<MemoryAccess> accesses) {
        return routine.is(name, Trait.THREADPRIVATE)
                && list.accesses.stream()
                        .filter(access ->
                                access.name().equals(name) && access.writes() && access.time() < construct.start)
                        .reduce((earlier, later) -> later)
                        .filter(last -> last.constructs().isEmpty()
                                && !file.isDeclaration(last.statement().origin().span()))
                        .isPresent()
                && coverage.within(accesses, construct) != Exposure.COVERED;
    }

    private boolean isSetForTeam(String name, List<MemoryAccess> accesses) {
        Optional<Governed> owner = accesses.get(0).owner().filter(outer -> outer.depth() < construct.depth());
        List<MemoryAccess> copies =
                owner.map(list::byName).map(names -> names.get(name)).orElse(List.of());
        return accesses.stream().anyMatch(MemoryAccess::writes)
                && copies.stream().anyMatch(access -> !access.writes() && access.time() > construct.end)
                && Accumulators.operator(copies, routine.dialect()).isEmpty()
                && coverage.after(construct, name) != Exposure.COVERED;
    }

    private Set<String> words() {
        return Pattern.compile("[\\p{L}_][\\p{L}\\w]*")
                .matcher(file.places().code(construct.begin.construct().extent()))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(() -> new TreeSet<>(
                        routine.dialect() == Dialect.FORTRAN
                                ? String.CASE_INSENSITIVE_ORDER
                                : Comparator.<String>naturalOrder())));
    }

    private void form() {
        if (construct.loops.stream()
                .anyMatch(loop -> Stmts.breaks(loop.loop.blocks().get(0)))) {
            wrong(Kind.LEAVES, "", "");
        }
        if (construct.directive().sharesLoop()
                && !construct.directive().has("ordered")
                && list.constructsIn(construct).stream().anyMatch(inner -> inner.is("ordered"))) {
            wrong(Kind.NEEDS_ORDERED, "", "");
        }
        if (!construct.loops.isEmpty()
                && !file.isCanonical(construct.loops.get(0).loop.origin().span())) {
            add(DirectiveVerdict.Kind.UNKNOWN, ThreadReason.of(Kind.NOT_CANONICAL));
        }
        if (construct.directive().argument("default").equalsIgnoreCase("none")) {
            Set<String> words = words();
            construct.directive().clauses().stream()
                    .flatMap(clause -> clause.variables().stream())
                    .forEach(words::remove);
            list.inside(construct).stream()
                    .filter(access -> access.owner()
                                    .filter(owner -> owner.depth() >= construct.depth())
                                    .isEmpty()
                            && routine.isInOneFunction(
                                    construct.directive().span(),
                                    access.statement().origin().span()))
                    .map(MemoryAccess::name)
                    .distinct()
                    .filter(name -> words.contains(routine.spelling(name))
                            && !routine.is(name, Trait.CONSTANT)
                            && !routine.is(name, Trait.TEMPORARY))
                    .forEach(name -> wrong(Kind.UNLISTED, name, ""));
        }
    }

    /** Numba makes each scalar that the body assigns private, or a reduction. Fortran allows what each iteration sets before it reads it. */
    private void infer(String name, List<MemoryAccess> all) {
        List<MemoryAccess> accesses = inLoop(all);
        if (accesses.stream().noneMatch(MemoryAccess::writes)) {
            return;
        }
        boolean scalar = accesses.get(0).ref().isScalar();
        if (routine.dialect() == Dialect.PYTHON) {
            if (scalar) {
                sharing.add(
                        name,
                        Accumulators.operator(accesses, routine.dialect()).isPresent()
                                ? Implicit.OWN
                                : Implicit.INFERRED);
            }
        } else if ((scalar
                        || (accesses.stream().anyMatch(access -> !access.writes())
                                && !collisions
                                        .carried(accesses, construct.loops)
                                        .isClear()))
                && coverage.within(accesses, construct.innermost()) == Exposure.COVERED) {
            sharing.add(name, Implicit.INFERRED);
        }
    }

    private List<MemoryAccess> inLoop(List<MemoryAccess> accesses) {
        return accesses.stream()
                .filter(access -> construct.innermost().holds(access.time()))
                .toList();
    }

    private void copy(String name, List<MemoryAccess> all) {
        if (LoopSharing.isNamedByCall(
                        list, file, name, construct.begin.construct().extent())
                || all.stream()
                        .anyMatch(access -> LoopSharing.isReachedByCall(
                                list, access, construct.directive().span()))) {
            doubt(Kind.CALLED_WITH_COPY, name);
            return;
        }
        if (routine.is(name, Trait.VIEWED)) {
            doubt(Kind.VIEWED, name);
            return;
        }
        if (construct.loops.isEmpty()) {
            region(name, all);
            return;
        }
        List<MemoryAccess> accesses = inLoop(all);
        boolean written = all.stream().anyMatch(MemoryAccess::writes);
        boolean inBounds = all.stream().anyMatch(access -> !access.writes() && !accesses.contains(access));
        if (inBounds
                && sharing.has(name, "private", "reduction", "lastprivate")
                && !sharing.has(name, "firstprivate")) {
            doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (sharing.has(name, "reduction")) {
            reduction(name, accesses);
        } else if (sharing.has(name, "linear")) {
            linear(name);
        } else if (isSetFirst(name, accesses) && written && coverage.after(construct, name) != Exposure.COVERED) {
            lastValue(name, accesses);
        }
    }

    private boolean isSetFirst(String name, List<MemoryAccess> accesses) {
        Exposure exposure = coverage.inIteration(accesses, construct.innermost());
        Optional<String> operator = Accumulators.operator(accesses, routine.dialect());
        if (exposure == Exposure.COVERED) {
            return true;
        } else if (operator.isPresent() && accesses.get(0).ref().isScalar()) {
            wrong(Kind.PRIVATE_SUM, name, operator.get());
            return false;
        }
        if (sharing.has(name, "firstprivate") || sharing.is(name, Implicit.INFERRED)) {
            Collisions.Search flow = collisions.search(
                    Collisions.pairs(accesses)
                            .filter(pair -> pair.get(0).writes() && !pair.get(1).writes())
                            .map(pair -> Collisions.Meeting.carried(pair.get(0), pair.get(1), construct.loops)),
                    true);
            if (flow.isClear()) {
                return true;
            } else if (flow.witness().isPresent() && exposure == Exposure.EXPOSED) {
                add(
                        DirectiveVerdict.Kind.WRONG,
                        ThreadReason.of(Kind.COPY_CARRIES, flow.witness().get()));
                return false;
            }
        } else if (exposure == Exposure.EXPOSED) {
            wrong(Kind.UNSET, name, "");
            return false;
        }
        doubt(Kind.MAYBE_EXPOSED, name);
        return false;
    }

    private void lastValue(String name, List<MemoryAccess> accesses) {
        boolean read = coverage.after(construct, name) == Exposure.EXPOSED;
        if (!sharing.has(name, "lastprivate")) {
            // A simd loop hands on the last value of its own index.
            if (read && !(construct.is("simd") && accesses.isEmpty() && !sharing.has(name, "private"))) {
                wrong(Kind.LOST, name, "");
            }
        } else if (!accesses.isEmpty()) {
            Exposure last = coverage.inLastIteration(accesses, construct.loops);
            if (last == Exposure.EXPOSED && read && !sharing.has(name, "firstprivate")) {
                wrong(Kind.NOT_WRITTEN_LAST, name, "");
            } else if (last != Exposure.COVERED) {
                doubt(Kind.UNCLEAR_CLAUSE, name);
            } else if (!sharing.has(name, "firstprivate")
                    && LoopSharing.losesValueIfEmpty(list, construct.loops.get(0), name)) {
                add(DirectiveVerdict.Kind.SAFE, ThreadReason.of(Kind.NO_ITERATION, routine.spelling(name), ""));
            }
        }
    }

    private void reduction(String name, List<MemoryAccess> accesses) {
        String stated =
                sharing.clause(name, "reduction").orElseThrow().modifier().toLowerCase(Locale.ROOT);
        // The steps of an inner reduction are on its own copy.
        List<MemoryAccess> steps = list.byName(construct.innermost()).getOrDefault(name, List.of()).stream()
                .filter(access -> (accesses.contains(access)
                        || access.owner()
                                .filter(owner -> owner.sharing.has(name, "reduction"))
                                .isPresent()))
                .toList();
        Optional<String> found = Accumulators.operator(steps, routine.dialect());
        if (steps.isEmpty() || found.equals(Optional.of(stated.equals("-") ? "+" : stated))) {
            return;
        }
        boolean known = stated.matches("[-+*^]|&&?|\\|\\|?|min|max|iand|ior|ieor|\\.and\\.|\\.or\\.");
        boolean escapes = steps.stream()
                .anyMatch(access -> !access.writes()
                        && access.statement() instanceof Stmt.Assign assign
                        && !assign.target().name().equals(name)
                        && !assign.target().isScalar());
        if (known
                && found.filter(other -> other.matches("[+*]|min|max") && stated.matches("[-+*]|min|max"))
                        .isPresent()) {
            wrong(Kind.OTHER_OPERATOR, name, found.get());
        } else if (known
                && found.isEmpty()
                && ((escapes && Accumulators.accumulatesAnywhere(steps))
                        || (stated.matches("[-+*]") && isOverwritten(steps)))) {
            wrong(Kind.NOT_REDUCTION, name, "");
        } else {
            doubt(Kind.UNCLEAR_CLAUSE, name);
        }
    }

    /** Whether each iteration gives it a value that does not build on the last. */
    private boolean isOverwritten(List<MemoryAccess> steps) {
        return steps.get(0).writes()
                && steps.get(0).ref().isScalar()
                && steps.get(0).scopes().equals(construct.innermost().path());
    }

    private void linear(String name) {
        String text = sharing.clause(name, "linear").orElseThrow().modifier();
        Expr stated = text.isEmpty() ? Exprs.ONE : construct.begin.values().get(text);
        Expr step = construct.innermost().steps.get(name);
        OptionalLong gap = stated == null || step == null || construct.loops.size() > 1
                ? OptionalLong.empty()
                : Exprs.constant(Exprs.minus(stated, step));
        if (gap.isEmpty() && !sharing.is(name, Implicit.INDEX)) {
            doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (step != null && gap.orElse(0) != 0) {
            wrong(Kind.OTHER_STEP, name, Notation.of(list.spelled(step)));
        }
    }

    /** A region has no serial meaning to keep, but for the loops that it shares out. */
    private void region(String name, List<MemoryAccess> accesses) {
        if (sharing.has(name, "private")
                && !accesses.get(0).writes()
                && coverage.within(accesses, construct) == Exposure.EXPOSED) {
            Optional<String> operator = Accumulators.operator(accesses, routine.dialect());
            wrong(operator.isPresent() ? Kind.PRIVATE_SUM : Kind.UNSET, name, operator.orElse(""));
        } else if (sharing.has(name, "private", "firstprivate")
                && !sharing.has(name, "lastprivate")
                && accesses.stream()
                        .anyMatch(access -> access.writes()
                                && access.constructs().stream()
                                        .anyMatch(inner -> inner.directive().sharesLoop()))
                && coverage.after(construct, name) == Exposure.EXPOSED) {
            wrong(Kind.LOST, name, "");
        } else if (sharing.has(name, "reduction")) {
            String stated =
                    sharing.clause(name, "reduction").orElseThrow().modifier().replace("-", "+");
            Accumulators.operator(accesses, routine.dialect())
                    .filter(found -> !found.equalsIgnoreCase(stated)
                            && found.matches("[+*]|min|max")
                            && stated.matches("(?i)[+*]|min|max"))
                    .ifPresent(found -> wrong(Kind.OTHER_OPERATOR, name, found));
        }
    }

    /** A variable of each thread's own that carries a value between iterations makes the result depend on the schedule, unless it accumulates. */
    private void perThread(String name, List<MemoryAccess> all) {
        List<MemoryAccess> accesses = inLoop(all).stream()
                .filter(access -> access.owner()
                        .filter(owner -> owner.depth() < construct.depth()
                                || (owner.equals(construct)
                                        && !construct.begin.locals().contains(name)
                                        && !name.startsWith(ArrayStatementLoops.PREFIX)))
                        .isPresent())
                .toList();
        if (accesses.stream().anyMatch(MemoryAccess::writes)
                && Accumulators.operator(accesses, routine.dialect()).isEmpty()
                && coverage.within(accesses, construct.innermost()) != Exposure.COVERED
                && !collisions.carried(accesses, construct.loops).isClear()) {
            doubt(Kind.PER_THREAD, name);
        }
    }
}
