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
final class OuterJumps {
    private record Taken(Expr.Ref flag, Origin origin) {}

    private final Lowering lowering;
    private final Set<String> labels;
    private final Map<String, Taken> taken = new LinkedHashMap<>();

    /** @param labels those further on in the loops around this one */
    OuterJumps(Lowering lowering, Set<String> labels) {
        this.lowering = lowering;
        this.labels = labels;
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
                                Expr.Ref.scalar(lowering.names.generated("Go"), Type.LOGICAL), jump.origin()));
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
