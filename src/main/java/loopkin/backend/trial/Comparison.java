package loopkin.backend.trial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Translation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import org.jspecify.annotations.Nullable;

/** A translation, and the data on which a driver runs it. */
public record Comparison(Translation translation, List<Trial> trials) {
    /** The variables, which are the same in every trial but for their bounds and values. */
    public List<Datum> variables() {
        return trials.get(0).data();
    }

    /** The serial loop as a program to translate. */
    public Translation serial() {
        return new Translation(translation.serial(), translation.serial(), Facts.NONE);
    }

    /**
     * For a language whose arrays start at 0: each array gets one lowest subscript for all the trials, and the programs
     * count from it.
     *
     * @param kept how many leading subscripts keep their values
     * @param highest the most that such a lowest subscript may be
     */
    public Comparison fromZero(int kept, long highest) {
        Map<String, List<Long>> origins = new HashMap<>();
        for (Trial trial : trials) {
            for (Datum datum : trial.data()) {
                int rank = datum.bounds().size();
                List<Long> origin = origins.computeIfAbsent(
                        datum.name(), name -> new ArrayList<>(Collections.nCopies(rank, highest)));
                for (int at = 0; at < rank; at++) {
                    long lower = datum.bounds().get(at).lower();
                    origin.set(at, at < kept ? 0 : Math.min(origin.get(at), lower));
                }
            }
        }
        List<Trial> widened = new ArrayList<>();
        for (Trial trial : trials) {
            List<Datum> data = trial.data().stream()
                    .map(datum -> widen(datum, origins.getOrDefault(datum.name(), List.of()), kept))
                    .toList();
            widened.add(new Trial(trial.title(), data, trial.rounds(), trial.change()));
        }
        Program serial = shift(translation.serial(), origins);
        Program target = shift(translation.target(), origins);
        Program inOrder = shift(translation.inOrder(), origins);
        return new Comparison(new Translation(serial, target, inOrder, translation.assumed()), widened);
    }

    private static Datum widen(Datum datum, List<Long> origin, int kept) {
        List<Datum.Bounds> bounds = new ArrayList<>(datum.bounds());
        for (int at = kept; at < origin.size(); at++) {
            long upper = bounds.get(at).upper();
            bounds.set(at, new Datum.Bounds(origin.get(at), kept > 0 ? Math.max(origin.get(at), upper) : upper));
        }
        return datum.withBounds(List.copyOf(bounds));
    }

    private static Program shift(Program program, Map<String, List<Long>> origins) {
        Map<String, Variable> variables = new HashMap<>(program.variables());
        variables.replaceAll((name, variable) -> {
            List<Long> origin = origins.get(name);
            List<Variable.Extent> extents = new ArrayList<>();
            for (Variable.Extent extent : variable.extents()) {
                int at = extents.size();
                extents.add(new Variable.Extent(shift(extent.lower(), origin, at), shift(extent.upper(), origin, at)));
            }
            return new Variable(name, variable.type(), variable.rank(), extents, variable.declared(), variable.local());
        });
        // A copy moves with the array that it is taken from, since it stands for the same elements.
        Map<String, List<Long>> all = new HashMap<>(origins);
        for (Stmt.Assign copy : Stmts.all(program.body(), Stmt.Assign.class)) {
            if (copy.origin().role() == Origin.Role.COPY_AHEAD
                    && copy.value() instanceof Expr.Ref source
                    && origins.containsKey(source.name())) {
                all.put(copy.target().name(), origins.get(source.name()));
            }
        }
        List<Stmt> body = Stmts.mapRefs(program.body(), ref -> {
            List<Expr> subscripts = new ArrayList<>();
            ref.subscripts().forEach(place -> subscripts.add(shift(place, all.get(ref.name()), subscripts.size())));
            return ref.withParts(subscripts);
        });
        return new Program(body, variables);
    }

    private static Expr shift(Expr subscript, @Nullable List<Long> origin, int at) {
        return origin == null || origin.get(at) == 0 ? subscript : Exprs.minus(subscript, Exprs.of(origin.get(at)));
    }
}
