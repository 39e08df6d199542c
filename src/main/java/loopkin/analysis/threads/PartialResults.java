package loopkin.analysis.threads;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.Coverage.Exposure;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** A loop that is shared out leaves only a part of its result in each thread's own variable, so every thread must hand that on. */
record PartialResults(AccessList list, Governed construct) {
    /** @param accesses those to the variable inside the construct */
    boolean mayPassForWhole(String name, List<MemoryAccess> accesses) {
        List<MemoryAccess> writes = Lists.filter(
                accesses,
                access -> access.writes()
                        && access.source() == MemoryAccess.Source.STATEMENT
                        && access.isSharedOut()
                        && access.owner().filter(owner -> outlasts(owner, name)).isPresent());
        // Numba combines the copies itself.
        if (writes.isEmpty()
                || construct.directive().isHead()
                || !(construct.isTeam() || construct.directive().sharesLoop())) {
            return false;
        }
        // The elements that other threads were given are never set.
        boolean gaps = !writes.get(0).ref().isScalar() && Lists.none(writes, MemoryAccess::isStep);
        return new Coverage(list)
                        .after(
                                construct,
                                name,
                                read -> read.source() != MemoryAccess.Source.OPAQUE
                                        && (gaps || takesForWhole(read, new HashSet<>())))
                != Exposure.COVERED;
    }

    /** Whether a copy that this owner makes is still there after the construct. */
    private boolean outlasts(Governed owner, String name) {
        return owner.equals(construct)
                ? construct.sharing.is(name, DataSharing.Implicit.OWN)
                        && !construct.begin.locals().contains(name)
                : !construct.isTeam() && owner.depth() < construct.depth() && !owner.sharing.has(name, "reduction");
    }

    private boolean takesForWhole(MemoryAccess read, Set<String> followed) {
        Stmt statement = read.statement();
        if (!read.isUse()) {
            return false;
        } else if (Lists.any(
                read.constructs(),
                other -> other.directive().sharesLoop() || other.is("single") || other.is("master"))) {
            return true;
        } else if (read.takesTurns()) {
            return false;
        } else if (construct.isTeam()) {
            return true;
        } else if (statement instanceof Stmt.Assign assign) {
            // A thread's own scalar that is computed from a part is a part too.
            return assign.target().isScalar()
                    && followed.add(assign.target().name())
                    && Lists.any(
                            list.to(assign.target().name()),
                            later -> !later.writes()
                                    && later.source() == MemoryAccess.Source.STATEMENT
                                    && later.owner().isPresent()
                                    && !construct.holds(later.time())
                                    && takesForWhole(later, followed));
        }
        // Each thread would decide by its part how often the team goes round.
        return Stmts.breaks(List.of(statement))
                || Lists.any(
                        construct.around,
                        outer -> outer instanceof AccessScope.Iterations loop && loop.loop.equals(statement));
    }
}
