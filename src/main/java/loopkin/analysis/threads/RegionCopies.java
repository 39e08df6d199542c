package loopkin.analysis.threads;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.Coverage.Exposure;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Stmt;
import loopkin.language.MarkedFile;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.rules.Dialect;

/** Checks the copies that last for a whole region. A region has no serial meaning to keep, but for the loops that it shares out. */
final class RegionCopies {
    private final AccessList list;
    private final MarkedRoutine routine;
    private final Governed construct;
    private final DataSharing sharing;
    private final Coverage coverage;
    private final MarkedFile file;
    private final ConstructFindings findings;

    RegionCopies(AccessList list, Governed construct, MarkedFile file, ConstructFindings findings) {
        this.list = list;
        this.construct = construct;
        this.file = file;
        this.findings = findings;
        routine = list.routine;
        sharing = construct.sharing;
        coverage = new Coverage(list);
    }

    /** Checks a copy that a clause makes. */
    void listed(String name, List<MemoryAccess> accesses) {
        if (sharing.has(name, "private") && !isSetInRegion(name, accesses)) {
            return;
        }
        if (sharing.has(name, "private", "firstprivate") && !sharing.has(name, "lastprivate")) {
            thrownAway(name, accesses);
        } else if (sharing.has(name, "reduction")) {
            reduction(name, accesses);
        }
    }

    private void thrownAway(String name, List<MemoryAccess> accesses) {
        boolean sharedOut = accesses.stream().anyMatch(access -> access.writes() && access.isSharedOut());
        boolean summedInVain = accesses.stream()
                        .anyMatch(access -> !access.writes()
                                && access.loops().stream().anyMatch(loop -> construct.holds(loop.start)))
                && accesses.stream().noneMatch(MemoryAccess::isUse);
        Exposure after = sharedOut || summedInVain ? coverage.after(construct, name) : Exposure.COVERED;
        if (after == Exposure.EXPOSED) {
            findings.wrong(Kind.LOST, name, "");
        } else if (after == Exposure.UNDECIDED && summedInVain) {
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (after == Exposure.UNDECIDED && coverage.mayBeReadAfter(construct, name, file)) {
            findings.doubt(Kind.MAYBE_LOST, name);
        }
    }

    private void reduction(String name, List<MemoryAccess> accesses) {
        String stated =
                sharing.clause(name, "reduction").orElseThrow().modifier().replace("-", "+");
        Optional<String> other =
                Accumulators.operator(accesses, routine).filter(found -> !found.equalsIgnoreCase(stated));
        if (other.filter(found -> found.matches("[+*]|min|max") && stated.matches("(?i)[+*]|min|max"))
                .isPresent()) {
            findings.wrong(Kind.OTHER_OPERATOR, name, other.get());
        } else if (other.isPresent() || accesses.stream().anyMatch(access -> access.isUse() && !isPrinted(access))) {
            // Inside the region, it holds only this thread's part.
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (stated.matches("[+*]")
                && accesses.stream().anyMatch(access -> access.isSharedOut() && access.writes() && !access.isStep())) {
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (stated.matches("[+*]") && accesses.stream().anyMatch(this::isRepeated)) {
            findings.add(DirectiveVerdict.Kind.SAFE, ThreadReason.of(Kind.REPEATED, routine.spelling(name), ""));
        }
    }

    /** In a loop of a region that has no other construct, and never asks for a thread's number. */
    private boolean isRepeated(MemoryAccess access) {
        return access.loops().stream().anyMatch(loop -> construct.holds(loop.start))
                && list.constructsIn(construct).size() == 1
                && list.inside(construct).stream()
                        .noneMatch(other -> other.name().equals(MarkedRoutine.THREAD));
    }

    private static boolean isPrinted(MemoryAccess access) {
        return access.statement() instanceof Stmt.Assign assign
                && assign.target().name().startsWith("#item");
    }

    /** A number of C has no value until a statement gives it one. */
    void declaredInside(String name, List<MemoryAccess> accesses) {
        if (!accesses.isEmpty()
                && routine.dialect() == Dialect.C
                && construct.begin.locals().contains(name)
                && accesses.get(0).ref().isScalar()
                && !name.startsWith("*")
                && !routine.is(name, Trait.TEMPORARY)
                && !routine.is(name, Trait.UNLISTABLE)) {
            isSetInRegion(name, accesses);
        }
    }

    /** Reports a copy that may be read while it has no value. */
    private boolean isSetInRegion(String name, List<MemoryAccess> accesses) {
        if (routine.is(name, Trait.POINTER)
                && !Collections.disjoint(FormCheck.words(file, routine, construct), Set.of("calloc", "new"))) {
            // New storage may come filled with zeros.
            return true;
        }
        if (list.isSetUnseen(construct, name)) {
            return true;
        }
        Exposure exposure = coverage.within(accesses, construct);
        boolean readFirst = !accesses.get(0).writes();
        boolean neverStarted = accesses.stream().filter(MemoryAccess::writes).allMatch(MemoryAccess::isStep);
        if (exposure != Exposure.COVERED && readFirst && (exposure == Exposure.EXPOSED || neverStarted)) {
            Optional<String> operator =
                    Accumulators.operator(accesses, routine).filter(found -> sharing.isListed(name));
            findings.wrong(operator.isPresent() ? Kind.PRIVATE_SUM : Kind.UNSET, name, operator.orElse(""));
        } else if (exposure == Exposure.EXPOSED || (exposure == Exposure.UNDECIDED && readFirst)) {
            findings.doubt(Kind.MAYBE_EXPOSED, name);
        } else {
            return true;
        }
        return false;
    }

    /** A value that one thread gives its own copy reaches the others only through a clause. */
    void setByOneThread(String name, List<MemoryAccess> accesses) {
        String clause = construct.directive().startsThreads() ? "copyin" : "copyprivate";
        boolean unshared = construct.directive().startsThreads()
                ? isSetBeforeTeam(name, accesses)
                : (construct.is("single") || construct.is("master")) && isSetForTeam(name, accesses);
        String spelling = routine.spelling(name);
        if (unshared
                && construct.directive().clauses().stream()
                        .filter(stated -> stated.name().equals(clause))
                        .flatMap(stated -> stated.items().stream())
                        // An item between slashes is a whole common block.
                        .noneMatch(item -> item.startsWith("/") || item.equalsIgnoreCase(spelling))) {
            findings.add(
                    DirectiveVerdict.Kind.UNKNOWN,
                    ThreadReason.of(
                            Kind.NOT_COPIED,
                            spelling,
                            (construct.is("master") ? "single " : "") + clause + "(" + spelling + ")"));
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
        if (accesses.stream().noneMatch(access -> access.writes() && !access.isStep())) {
            return false;
        }
        Optional<Governed> owner = accesses.get(0).owner().filter(outer -> outer.depth() < construct.depth());
        List<MemoryAccess> copies =
                owner.map(list::byName).map(names -> names.get(name)).orElse(List.of());
        return copies.stream()
                        .anyMatch(access -> !access.writes()
                                && access.time() > construct.end
                                && !(construct.is("master")
                                        && access.constructs().stream().anyMatch(later -> later.is("master"))))
                && Accumulators.operator(copies, routine).isEmpty()
                && coverage.after(construct, name) != Exposure.COVERED;
    }
}
