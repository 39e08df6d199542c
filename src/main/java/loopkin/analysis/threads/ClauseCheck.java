package loopkin.analysis.threads;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.Coverage.Exposure;
import loopkin.analysis.threads.DataSharing.Implicit;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Stmt;
import loopkin.ir.Variable;
import loopkin.language.MarkedFile;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.rules.Dialect;

/** Finds where the private copies of one construct change the result. */
final class ClauseCheck {
    private final AccessList list;
    private final MarkedRoutine routine;
    private final Governed construct;
    private final DataSharing sharing;
    private final Coverage coverage;
    private final Collisions collisions;
    private final Overruns overruns;
    private final MarkedFile file;
    private final ConstructFindings findings;
    private final RegionCopies regionCopies;

    ClauseCheck(AccessList list, Overruns overruns, Governed construct, MarkedFile file) {
        this.list = list;
        this.construct = construct;
        this.overruns = overruns;
        this.file = file;
        routine = list.routine;
        sharing = construct.sharing;
        coverage = new Coverage(list);
        collisions = new Collisions(list, overruns);
        findings = new ConstructFindings(routine, construct);
        regionCopies = new RegionCopies(list, construct, file, findings);
    }

    /** Also settles what {@code prange} and {@code do concurrent} make private, so it comes before the search for races. */
    List<RegionFinding> findings() {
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
            regionCopies.declaredInside(name, accesses);
            regionCopies.setByOneThread(name, all);
            if (new PartialResults(list, construct).mayPassForWhole(name, all)) {
                findings.doubt(Kind.ONE_PART, name);
            }
        });
        construct.begin.pointees().forEach((pointer, pointees) -> {
            boolean unset = construct.directive().clauses().stream()
                            .anyMatch(clause -> clause.name().equals("private")
                                    && clause.variables().contains(pointer))
                    && Collections.disjoint(
                            names.keySet(), construct.begin.listed().getOrDefault(pointer, Set.of()));
            if (unset
                    && !Collections.disjoint(names.keySet(), pointees)
                    && FormCheck.words(file, routine, construct).contains(pointer)) {
                findings.add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(Kind.UNSET, pointer, ""));
            }
        });
        return findings.all;
    }

    /** Numba makes each scalar that the body assigns private, or a reduction. Fortran allows what each iteration sets before it reads it. */
    private void infer(String name, List<MemoryAccess> all) {
        List<MemoryAccess> accesses = inLoop(all);
        if (accesses.stream().noneMatch(MemoryAccess::writes)) {
            return;
        }
        boolean scalar = accesses.get(0).ref().isScalar();
        if (routine.dialect() == Dialect.PYTHON) {
            boolean accumulates = Accumulators.operator(accesses, routine).isPresent();
            if (scalar && accumulates && !Accumulators.suitNumba(accesses, routine)) {
                findings.wrong(Kind.NUMBA_FORM, name, "");
            }
            boolean madeInside = !scalar
                    && construct.loops.stream()
                            .anyMatch(loop -> routine.program()
                                    .localsOf(loop.loop.origin())
                                    .contains(name));
            if (madeInside || (accumulates && (scalar || Accumulators.updateWhole(accesses, routine)))) {
                sharing.add(name, Implicit.OWN);
            } else if (scalar) {
                sharing.add(name, Implicit.INFERRED);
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
                routine, file, name, all, construct.begin.construct().extent())) {
            findings.doubt(Kind.CALLED_WITH_COPY, name);
            return;
        }
        if (routine.is(name, Trait.VIEWED)) {
            findings.doubt(Kind.VIEWED, name);
            return;
        }
        if (routine.is(name, Trait.CONTAINER) && sharing.has(name, "private")) {
            // Such a copy of a vector starts empty.
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
            return;
        }
        if (sharing.clause(name, "reduction")
                .flatMap(clause -> ReductionSection.of(clause, routine.spelling(name), construct))
                .isEmpty()) {
            LoopSharing.largeCopy(list, all.get(0)).ifPresent(note -> findings.add(DirectiveVerdict.Kind.SAFE, note));
        }
        if (construct.loops.isEmpty()) {
            regionCopies.listed(name, all);
            return;
        }
        List<MemoryAccess> accesses = inLoop(all);
        boolean written = all.stream().anyMatch(MemoryAccess::writes);
        boolean inBounds = all.stream().anyMatch(access -> !access.writes() && !accesses.contains(access));
        if (inBounds
                && sharing.has(name, "private", "reduction", "lastprivate")
                && !sharing.has(name, "firstprivate")) {
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (sharing.has(name, "reduction")) {
            reduction(name, accesses);
            section(name, accesses);
        } else if (sharing.has(name, "linear")) {
            linear(name);
        } else if (isSetFirst(name, accesses) && written && coverage.after(construct, name) != Exposure.COVERED) {
            lastValue(name, accesses);
        }
    }

    private boolean isSetFirst(String name, List<MemoryAccess> accesses) {
        Exposure exposure = coverage.inIteration(accesses, construct.innermost());
        Optional<String> operator = Accumulators.operator(accesses, routine);
        if (exposure == Exposure.COVERED || list.isSetUnseen(construct, name)) {
            return true;
        } else if (operator.isPresent() && accesses.get(0).ref().isScalar()) {
            findings.wrong(Kind.PRIVATE_SUM, name, operator.get());
            return false;
        }
        if (sharing.has(name, "firstprivate") || sharing.is(name, Implicit.INFERRED)) {
            Collisions.Search flow = collisions.search(coverage.passing(accesses, construct.loops), true);
            if (flow.isClear()) {
                return true;
            } else if (Coverage.mayRestore(accesses)) {
                findings.doubt(Kind.MAYBE_RESTORED, name);
                return false;
            } else if (exposure == Exposure.EXPOSED && carries(flow, accesses)) {
                findings.add(
                        DirectiveVerdict.Kind.WRONG,
                        ThreadReason.of(Kind.COPY_CARRIES, flow.witness().get()));
                return false;
            }
        } else if (exposure == Exposure.EXPOSED) {
            findings.wrong(Kind.UNSET, name, "");
            return false;
        }
        findings.doubt(Kind.MAYBE_EXPOSED, name);
        return false;
    }

    /** A witness shows nothing where the reader's own iteration has written that element again. */
    private boolean carries(Collisions.Search flow, List<MemoryAccess> accesses) {
        return flow.witness()
                .filter(witness -> coverage.inIteration(
                                flow.pair().orElseThrow().second(), witness, accesses, construct.innermost())
                        != Exposure.COVERED)
                .isPresent();
    }

    private boolean mayBeReadByNextCall(String name) {
        return routine.is(name, Trait.SAVED)
                && Lists.first(
                                list.to(name),
                                access -> access.time() < construct.start
                                        && access.source() == MemoryAccess.Source.STATEMENT)
                        .filter(first -> !first.writes())
                        .isPresent();
    }

    private void lastValue(String name, List<MemoryAccess> accesses) {
        boolean read = coverage.after(construct, name) == Exposure.EXPOSED;
        if (!sharing.has(name, "lastprivate")) {
            // A simd loop hands on the last value of its own index.
            if (construct.is("simd") && accesses.isEmpty() && !sharing.has(name, "private")) {
                return;
            } else if (read) {
                findings.wrong(Kind.LOST, name, "");
            } else if (coverage.mayBeReadAfter(construct, name, file)) {
                findings.doubt(Kind.MAYBE_LOST, name);
            } else if (mayBeReadByNextCall(name)
                    || (!accesses.isEmpty()
                            && !accesses.get(0).ref().isScalar()
                            && LoopSharing.isResult(name, accesses))) {
                findings.doubt(Kind.UNCLEAR_CLAUSE, name);
            }
        } else if (!accesses.isEmpty()) {
            Exposure last = coverage.inLastIteration(accesses, construct.loops);
            if (last == Exposure.EXPOSED && read && !sharing.has(name, "firstprivate")) {
                findings.wrong(Kind.NOT_WRITTEN_LAST, name, "");
            } else if (last != Exposure.COVERED) {
                findings.doubt(Kind.UNCLEAR_CLAUSE, name);
            } else if (!sharing.has(name, "firstprivate")
                    && LoopSharing.losesValueIfEmpty(list, construct.loops.get(0), name)) {
                findings.add(
                        DirectiveVerdict.Kind.SAFE, ThreadReason.of(Kind.NO_ITERATION, routine.spelling(name), ""));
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
        Optional<String> found = Accumulators.operator(steps, routine);
        if (steps.isEmpty()
                || found.equals(Optional.of(stated.equals("-") ? "+" : stated))
                || FlagReduction.operators(steps, list, construct.innermost()).contains(stated)) {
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
            findings.wrong(Kind.OTHER_OPERATOR, name, found.get());
        } else if (known
                && found.isEmpty()
                && ((escapes && Accumulators.accumulatesAnywhere(steps))
                        || (stated.matches("[-+*]") && isOverwritten(steps)))) {
            findings.wrong(Kind.NOT_REDUCTION, name, "");
        } else {
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
        }
    }

    private void section(String name, List<MemoryAccess> accesses) {
        String variable = routine.spelling(name);
        // A pointer that has moved counts its section from a place that is not followed.
        boolean moves = construct.begin.listed().getOrDefault(variable, Set.of()).stream()
                .anyMatch(Variable::isGenerated);
        ReductionSection section = ReductionSection.of(
                        sharing.clause(name, "reduction").orElseThrow(), variable, construct)
                .orElse(null);
        if (section == null
                || moves
                || accesses.stream().anyMatch(access -> access.subscripts().isEmpty())) {
            return;
        }
        Optional<Collision.End> outside = accesses.stream()
                .flatMap(access -> section.surelyLeft(access, overruns).stream())
                .findFirst();
        if (outside.isPresent()) {
            findings.add(
                    DirectiveVerdict.Kind.WRONG,
                    ThreadReason.of(Kind.OUTSIDE_SECTION, variable, section.text())
                            .about(List.of(outside.get())));
        } else if (accesses.stream().anyMatch(access -> section.mayBeLeft(access, overruns, list))) {
            findings.add(
                    DirectiveVerdict.Kind.UNKNOWN,
                    ThreadReason.of(Kind.MAYBE_OUTSIDE_SECTION, variable, section.text()));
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
            findings.doubt(Kind.UNCLEAR_CLAUSE, name);
        } else if (step != null && gap.orElse(0) != 0) {
            findings.wrong(Kind.OTHER_STEP, name, Notation.of(list.spelled(step)));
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
                && Accumulators.operator(accesses, routine).isEmpty()
                && coverage.within(accesses, construct.innermost()) != Exposure.COVERED
                && !collisions.carried(accesses, construct.loops).isClear()) {
            findings.doubt(Kind.PER_THREAD, name);
        }
    }
}
