package loopkin.wording;

import java.util.Comparator;
import java.util.Set;
import loopkin.derivation.Board;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Unit;

/** Says in one sentence why a move is made as it is. */
public record MoveReasons(BoardWords on) {
    public String of(Board.Played played) {
        Board board = on.board();
        Words words = on.method().words();
        StatementNames names = StatementNames.in(board.piece());
        if (played.verdict() instanceof Verdict.Costs costs) {
            Bond first = costs.pairs().get(0);
            return about("figure.reason.costs", first, names.of(first.triple()));
        }
        Arrangement result = played.verdict().result();
        Set<Instance> moved = Set.copyOf(played.move().nodes());
        Unit unit = board.piece().precedence().unit(played.move().nodes().get(0).statement());
        if (!moved.equals(Set.copyOf(board.hierarchy().instances(unit)))
                || !board.rules().isGathered(result, unit)) {
            return words.say("figure.reason.free");
        }
        if (unit.isKnot()) {
            return words.say("figure.reason.knot", names.of(unit));
        }
        String name = names.of(unit.lowest());
        if (board.piece().body().statement(unit.lowest()).isReduction()) {
            return words.say("figure.reason.reduction", name);
        }
        // A bond to a senior says why the nodes go no higher, which explains more than one to a junior. The shortest
        // binds most.
        Bond tightest = board.hierarchy().bonds().stream()
                .filter(bond -> moved.contains(bond.senior()) != moved.contains(bond.junior())
                        && result.keeps(bond)
                        && bond.link().force() == Link.Force.BINDS)
                .min(Comparator.comparing((Bond bond) -> moved.contains(bond.senior()))
                        .thenComparing(bond -> result.generation(bond.junior()) - result.generation(bond.senior()))
                        .thenComparing(Bond::kind))
                .orElse(null);
        if (tightest == null) {
            return words.say("figure.reason.alone", name);
        }
        boolean after = moved.contains(tightest.junior());
        String other = names.of((after ? tightest.senior() : tightest.junior()).statement());
        String why = switch (tightest.kind()) {
            case PARENT -> "figure.reason.parent";
            case REPLACED -> "figure.reason.replaced";
            case PAIR -> "figure.reason.pair";
        };
        return words.say(after ? "figure.reason.after" : "figure.reason.before", name, other, about(why, tightest, ""));
    }

    private String about(String key, Bond bond, String triple) {
        return on.method()
                .words()
                .say(key, on.label(bond.junior()), on.label(bond.senior()), on.occurrence(bond), triple);
    }
}
