package loopkin.wording;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.dependence.Bernstein;
import loopkin.analysis.dependence.Dependence;
import loopkin.wording.WorkingWords.Entry;

/** The read and write sets of two statements, and Bernstein's three conditions on them. */
public record BernsteinWords(Words words) {
    public List<Entry> of(Bernstein pair) {
        String one = MethodWords.name(pair.first().name());
        String other = MethodWords.name(pair.second().name());
        List<Entry> entries = new ArrayList<>();
        for (BodyStatement statement : List.of(pair.first(), pair.second())) {
            String sets = "R = " + Formulas.set(pair.reads(statement), words) + ",  W = "
                    + Formulas.set(List.of(statement.target()), words);
            entries.add(new Entry(MethodWords.name(statement.name()), sets, true));
        }
        entries.addAll(conditions(pair));
        boolean exclusive = pair.first().guard().fork(pair.second().guard()).isPresent();
        String result = pair.holds()
                ? "analysis.bernstein.holds"
                : exclusive ? "analysis.bernstein.exclusive" : "analysis.bernstein.fails";
        entries.add(new Entry(words.say("analysis.working.result"), words.say(result, one, other), false));
        List<String> carried = pair.carried().stream()
                .map(new MethodWords(words)::of)
                .distinct()
                .limit(4)
                .toList();
        String across = carried.isEmpty()
                ? words.say("analysis.bernstein.none-carried")
                : words.say("analysis.bernstein.carried", words.list(carried));
        entries.add(new Entry(words.say("analysis.bernstein.across"), across, false));
        return entries;
    }

    /** The three intersections. */
    public List<Entry> conditions(Bernstein pair) {
        List<Entry> entries = new ArrayList<>();
        for (Dependence.Kind kind : Bernstein.CONDITIONS) {
            String sets = (kind == Dependence.Kind.ANTI ? "R(" : "W(")
                    + MethodWords.name(pair.first().name()) + ") ∩ " + (kind == Dependence.Kind.FLOW ? "R(" : "W(")
                    + MethodWords.name(pair.second().name()) + ")";
            List<Dependence> breaking = pair.breaking(kind);
            boolean sometimes = !breaking.isEmpty()
                    && breaking.stream()
                            .noneMatch(edge -> !edge.isAssumed()
                                    && edge.source().ref().equals(edge.sink().ref()));
            String text = sets + " = " + Formulas.set(pair.shared(kind), words);
            entries.add(new Entry(
                    new MethodWords(words).of(kind),
                    sometimes ? words.say("analysis.bernstein.sometimes", text) : text,
                    true));
        }
        return entries;
    }
}
