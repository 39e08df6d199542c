package loopkin.analysis.threads;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.rules.Dialect;

/** Recognizes a flag that a loop only sets, or only clears, as {@code if (a[i] == x) found = 1} does. That is an OR, or an AND. */
final class FlagReduction {
    private FlagReduction() {}

    /** Those that give the serial result, the usual one first; none where these accesses in the loop are no such flag's. */
    static List<String> operators(List<MemoryAccess> accesses, AccessList list, Iterations loop) {
        List<Optional<Boolean>> stored =
                accesses.stream().map(FlagReduction::stored).distinct().toList();
        if (stored.size() != 1 || stored.get(0).isEmpty() || list.routine.dialect() == Dialect.PYTHON) {
            return List.of();
        }
        Expr.Ref flag = accesses.get(0).ref();
        boolean logical = flag.type() == Type.LOGICAL;
        if (!flag.isScalar() || !(logical || (flag.type().isInteger() && startsAsTruth(flag.name(), list, loop)))) {
            return List.of();
        }
        boolean sets = stored.get(0).get();
        if (list.routine.dialect().isCLike()) {
            return sets ? List.of("||", "|", "max") : List.of("&&", "&", "min", "*");
        }
        return logical ? List.of(sets ? ".or." : ".and.") : sets ? List.of("max", "ior") : List.of("min", "iand", "*");
    }

    private static Optional<Boolean> stored(MemoryAccess access) {
        if (!access.writes()
                || access.source() != MemoryAccess.Source.STATEMENT
                || !(access.statement() instanceof Stmt.Assign assign)) {
            return Optional.empty();
        }
        Expr value = assign.value();
        return value.equals(Exprs.TRUE) || value.equals(Exprs.ONE)
                ? Optional.of(true)
                : Optional.of(false).filter(unused -> value.equals(Exprs.FALSE) || value.equals(Exprs.ZERO));
    }

    /** Whether an integer is surely 0 or 1 whenever the loop starts. An OR would turn a 2 into a 1. */
    private static boolean startsAsTruth(String name, AccessList list, Iterations loop) {
        List<MemoryAccess> writes = Lists.filter(
                list.to(name),
                access -> access.writes()
                        && access.source() != MemoryAccess.Source.CLAUSE
                        && access.source() != MemoryAccess.Source.WORKSHARE_CLAUSE);
        int from = writes.stream()
                .filter(write -> write.time() < loop.start && loop.around.containsAll(write.scopes()))
                .mapToInt(MemoryAccess::time)
                .max()
                .orElse(-1);
        int to = AccessScope.only(loop.path(), Iterations.class).get(0).end;
        return from >= 0
                && Lists.all(
                        writes,
                        write -> write.time() < from
                                || write.time() > to
                                || stored(write).isPresent())
                && Lists.none(
                        list.effects,
                        effect -> effect.time() > from
                                && effect.time() <= to
                                && effect.statement() instanceof Stmt.Opaque opaque
                                && opaque.writes().contains(name));
    }
}
