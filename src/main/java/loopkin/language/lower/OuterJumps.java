package loopkin.language.lower;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Reads a jump from one loop into the body of another around it, such as {@code CYCLE outer}, as a flag, a break and a test. */
public final class OuterJumps {
    private record Taken(Expr.Ref flag, Origin origin) {}

    private static final String FLAG = "Out";

    private final Lowering lowering;
    private final Set<String> labels;
    private final Map<String, Taken> taken = new LinkedHashMap<>();

    /** @param labels those further on in the loops around this one */
    OuterJumps(Lowering lowering, Set<String> labels) {
        this.lowering = lowering;
        this.labels = labels;
    }

    /** A loop that stands alone cannot pass its jump on, so there the jump is opaque. */
    public static List<Stmt> cutOff(List<Stmt> loop, String text) {
        if (Lists.none(Stmts.all(loop, Stmt.Assign.class), OuterJumps::isJump)) {
            return loop;
        }
        Set<Expr.Ref> read = Set.copyOf(Stmts.reads(loop));
        return Stmts.flatMap(
                loop,
                statement -> List.of(
                        statement instanceof Stmt.Assign set && isJump(set) && !read.contains(set.target())
                                ? new Stmt.Opaque(
                                        set.origin(), set.origin().span().in(text), true, false, Set.of(), Set.of())
                                : statement));
    }

    private static boolean isJump(Stmt.Assign set) {
        return set.target().name().startsWith("#" + FLAG) && set.value().equals(Exprs.TRUE);
    }

    /** The steps of the loop's body, with each such jump going to its end. */
    List<FlatStep> toEnd(List<FlatStep> steps, String end) {
        return Lists.flatMap(steps, step -> {
            if (step instanceof FlatStep.Branch branch) {
                return List.of(new FlatStep.Branch(
                        branch.origin(),
                        branch.condition(),
                        toEnd(branch.whenTrue(), end),
                        toEnd(branch.whenFalse(), end)));
            } else if (step instanceof FlatStep.Jump jump && labels.contains(jump.label())) {
                Taken way = taken.computeIfAbsent(
                        jump.label(),
                        label -> new Taken(
                                Expr.Ref.scalar(lowering.names.generated(FLAG), Type.LOGICAL), jump.origin()));
                return List.of(set(way.flag, Exprs.TRUE, jump.origin()), new FlatStep.Jump(jump.origin(), end));
            }
            return List.of(step);
        });
    }

    /** They outlive the loop. */
    Set<String> flags() {
        return taken.values().stream().map(way -> way.flag.name()).collect(Collectors.toSet());
    }

    /** Once the loop is in the output: clears each flag before it, and jumps on after it. */
    void passOn() {
        List<FlatStep> output = lowering.output();
        taken.forEach((label, way) -> {
            for (int at = output.size() - 1; at >= 0; at--) {
                if (output.get(at) instanceof FlatStep.Plain plain
                        && Stmts.written(List.of(plain.statement())).contains(way.flag.name())) {
                    output.add(at, set(way.flag, Exprs.FALSE, way.origin));
                    Origin origin = lowering.origin(way.origin.span());
                    lowering.emit(new FlatStep.Branch(
                            origin, way.flag, List.of(new FlatStep.Jump(origin, label)), List.of()));
                    break;
                }
            }
        });
    }

    private FlatStep set(Expr.Ref flag, Expr value, Origin jump) {
        return new FlatStep.Plain(new Stmt.Assign(lowering.origin(jump.span()), flag, value));
    }
}
