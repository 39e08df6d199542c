package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Exprs;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** Marks a list of dependences. One that does not bind, is only assumed or is killed may be listed or left out. */
record DependenceMarker(ClosedBody body, Dependences dependences, MethodWords method) {
    static final int MOST_REMARKS = 8;

    Mark mark(String text) {
        Words words = method.words();
        Map<DependenceClaim, Dependence> required = new LinkedHashMap<>();
        Map<DependenceClaim, DependenceClaim> allowed = new HashMap<>();
        Predicate<Dependence> shadowed = dependences.shadowed();
        for (Dependence dependence : dependences.all()) {
            allowed.put(DependenceClaim.of(dependence), DependenceClaim.of(dependence));
            if (recurs(dependence)) {
                allowed.putIfAbsent(nearest(dependence), DependenceClaim.of(dependence));
            }
            if (dependence.binds()
                    && !dependence.isAssumed()
                    && dependence.kind() != Dependence.Kind.CONTROL
                    && !isUpdate(dependence)
                    && !isSetAgainFirst(dependence)
                    && !(recurs(dependence) && !dependence.sink().ref().isScalar() && shadowed.test(dependence))
                    && Dependences.killer(body, dependence).isEmpty()) {
                required.putIfAbsent(DependenceClaim.of(dependence), dependence);
            }
        }
        int due = required.size();
        List<String> remarks = new ArrayList<>();
        Map<DependenceClaim, String> doubtful = new LinkedHashMap<>();
        int wrong = 0;
        for (String line : DependenceClaim.lines(text)) {
            Optional<DependenceClaim> claim = DependenceClaim.parse(line);
            if (claim.isEmpty()) {
                wrong++;
                remarks.add(words.say("exercise.dependences.unreadable", line));
            } else if (allowed.containsKey(claim.get())) {
                required.remove(allowed.get(claim.get()));
            } else if ((claim.get().kind() != Dependence.Kind.CONTROL && !isWithinAnUpdate(claim.get()))
                    || allowed.keySet().stream().noneMatch(claim.get()::joinsLike)) {
                doubtful.put(claim.get(), line);
            }
        }
        double right = due - required.size();
        for (Map.Entry<DependenceClaim, String> entry : doubtful.entrySet()) {
            Optional<DependenceClaim> meant = required.keySet().stream()
                    .filter(entry.getKey()::joinsLike)
                    .max(Comparator.comparingLong(entry.getKey()::equalDistances));
            if (meant.isPresent()) {
                right += 0.5;
                remarks.add(words.say(
                        "exercise.dependences.distance",
                        entry.getValue(),
                        shown(Objects.requireNonNull(required.remove(meant.get())))));
            } else {
                wrong++;
                remarks.add(absent(entry.getKey(), entry.getValue()));
            }
        }
        required.values().forEach(missed -> remarks.add(words.say("exercise.dependences.missing", shown(missed))));
        return remarks.isEmpty()
                ? Mark.of(1, words.say("exercise.dependences.right"))
                : new Mark(
                        right / (due + wrong),
                        remarks.stream().limit(MOST_REMARKS).toList());
    }

    /** Whether every later iteration touches the same cell again, as a scalar, or an array in a time loop. */
    private boolean recurs(Dependence dependence) {
        if (dependence.carrier() == 0) {
            return false;
        }
        String index = dependence.carryingLevel(body).range().index();
        return !Exprs.mentions(dependence.source().ref(), index)
                && !Exprs.mentions(dependence.sink().ref(), index);
    }

    /** Where a dependence recurs, books give the distance of the next iteration. */
    private static DependenceClaim nearest(Dependence dependence) {
        return new DependenceClaim(
                dependence.kind(),
                dependence.from(),
                dependence.to(),
                IntStream.range(0, dependence.directions().size())
                        .mapToObj(level -> level + 1 == dependence.carrier()
                                ? "1"
                                : DependenceClaim.of(dependence).distance().get(level))
                        .toList());
    }

    /** Books differ on whether {@code s = s + x} has an anti-dependence on itself, and at which distance. */
    private static boolean isUpdate(Dependence dependence) {
        return dependence.kind() == Dependence.Kind.ANTI
                && dependence.from() == dependence.to()
                && dependence.sink().ref().isScalar();
    }

    /** No value flows from an earlier iteration to a read that its own iteration has surely written before. */
    private boolean isSetAgainFirst(Dependence carried) {
        return carried.kind() == Dependence.Kind.FLOW
                && carried.carrier() > 0
                && carried.sink().ref().isScalar()
                && dependences.all().stream()
                        .anyMatch(own -> own.kind() == Dependence.Kind.FLOW
                                && own.carrier() == 0
                                && own.sink().equals(carried.sink())
                                && body.statement(own.to())
                                        .guard()
                                        .implies(body.statement(own.from()).guard()));
    }

    private boolean isWithinAnUpdate(DependenceClaim claim) {
        return dependences.all().stream()
                .anyMatch(each -> isUpdate(each) && DependenceClaim.of(each).joinsLike(claim));
    }

    private String shown(Dependence dependence) {
        return method.words().say("exercise.dependences.shown", method.of(dependence), method.why(body, dependence));
    }

    /** What really joins the two statements, if anything does. */
    private String absent(DependenceClaim claim, String line) {
        return dependences.all().stream()
                .filter(d -> d.kind() != Dependence.Kind.CONTROL)
                .filter(d -> (d.from() == claim.from() && d.to() == claim.to())
                        || (d.from() == claim.to() && d.to() == claim.from()))
                .findFirst()
                .map(real -> method.words().say("exercise.dependences.other", line, shown(real)))
                .orElseGet(() -> method.words()
                        .say(
                                "exercise.dependences.absent",
                                line,
                                MethodWords.name(claim.from()),
                                MethodWords.name(claim.to())));
    }
}
