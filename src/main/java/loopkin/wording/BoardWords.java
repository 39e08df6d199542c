package loopkin.wording;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Board;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.Outlook;
import loopkin.method.hierarchy.Verdict;
import loopkin.method.order.Order;
import loopkin.method.order.Triple;
import loopkin.method.order.Unit;

/** Words moves and arrangements, in terms of one board's own elements. */
public record BoardWords(MethodWords method, Board board) {
    private Words words() {
        return method.words();
    }

    private StatementNames names() {
        return StatementNames.in(board.piece());
    }

    public String label(Instance instance) {
        return words().code().element(board.hierarchy().node(instance).label());
    }

    /** Such as "Slide Z(2)₃ left · triple <3,4,1>". */
    public String of(Board.Played played) {
        String price = played.verdict() instanceof Verdict.Costs costs
                ? words().say(
                                "method.price.triples",
                                words().list(costs.triples(), names()::of),
                                costs.triples().size())
                : words().say("method.price.free");
        return action(played.from(), played.move(), played.verdict().result()) + " · " + price;
    }

    /** Such as "Pull F(1)₃ down" or "Gather S3". */
    public String action(Arrangement from, Move move, Arrangement to) {
        List<Instance> nodes = move.nodes();
        Instance first = Collections.min(nodes, board.hierarchy().serialOrder());
        Unit unit = board.piece().precedence().unit(first.statement());
        String what = nodes.size() == 1 ? label(first) : words().say("method.move.nodes", nodes.size());
        if (nodes.size() > 1
                && Set.copyOf(nodes).equals(Set.copyOf(board.hierarchy().instances(unit)))) {
            what = name(unit);
            if (!board.rules().isGathered(from, unit)) {
                return words().say("method.move.gather", what);
            }
        }
        int drop = from.generation(move.anchor()) - from.generation(first);
        if (drop > 0 || (drop == 0 && move.place() == Move.Place.BELOW)) {
            return words().say("method.move.pull", what);
        }
        if (drop < 0 || move.place() == Move.Place.ABOVE) {
            return words().say("method.move.lift", what);
        }
        return words().say(
                        to.seniority(first) < from.seniority(first) ? "method.move.left" : "method.move.right", what);
    }

    private String name(Unit unit) {
        return unit.isKnot() ? names().of(unit) : names().of(unit.lowest());
    }

    public String of(Verdict.Refused refusal) {
        Bond bond = refusal.bond();
        String senior = label(bond.senior());
        String junior = label(bond.junior());
        if (bond.link().force() == Link.Force.ASSUMED) {
            return words().say("method.assumed-bond", junior, senior);
        }
        String chain = refusal.cycle().stream().map(names()::of).collect(Collectors.joining(" → "));
        String element = board.hierarchy().node(bond.occurrence()).element();
        return words().sayOf(
                        "method.refused",
                        refusal.reason(),
                        junior,
                        senior,
                        words().code().element(element),
                        chain);
    }

    /** Such as "Z(2)₃ now overwrites Z(2) before Y(1)₄ reads it." */
    public String inversion(Bond pair) {
        return words().say("method.inversion", label(pair.junior()), occurrence(pair), label(pair.senior()));
    }

    String occurrence(Bond bond) {
        return words().code().element(board.hierarchy().node(bond.occurrence()).label());
    }

    /** @param copy the copy statement, in paper notation */
    public String remedy(Triple triple, String copy) {
        return words().say("method.remedy", names().of(triple.beta()), copy);
    }

    /** How far the arrangement is from standard form. */
    public String status() {
        Outlook outlook = board.outlook();
        Form form = outlook.form();
        if (board.piece().body().statements().isEmpty()) {
            return words().say("loops.nothing-to-draw");
        } else if (form instanceof Form.Unfinished unfinished) {
            return words().say(
                            "method.form.unfinished",
                            words().list(unfinished.scattered().stream()
                                    .limit(6)
                                    .map(this::name)
                                    .toList()),
                            unfinished.scattered().size());
        } else if (form instanceof Form.MaskInKnot masked) {
            return words().say("method.form.mask-in-knot", names().of(masked.order()), names().of(masked.knot()));
        } else if (form instanceof Form.Forbidden forbidden) {
            return words().say(
                            "method.form.forbidden", names().of(forbidden.order()), method.of(forbidden.dependence()));
        }
        Order read = ((Form.Standard) form).order();
        String late = method.recognition(board.piece().precedence(), read);
        if (outlook.undoes()) {
            return words().say("method.form.none-passes", names().of(read), late, names().of(outlook.order()));
        }
        return read.equals(outlook.order())
                ? words().say("method.form.standard", names().of(read))
                : words().say("method.form.another-passes", names().of(read), late, names().of(outlook.order()));
    }

    /** Says that a dependence lies outside the picture. */
    public String hidden(Dependence dependence) {
        return words().say("method.hidden", method.of(dependence));
    }
}
