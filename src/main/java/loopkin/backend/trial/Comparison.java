package loopkin.backend.trial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
                    origin.set(
                            at,
                            at < kept
                                    ? 0
                                    : Math.min(
                                            origin.get(at),
                                            datum.bounds().get(at).lower()));
                }
            }
        }
        List<Trial> widened = trials.stream()
                .map(trial -> new Trial(
                        trial.title(),
                        trial.data().stream()
                                .map(datum -> widen(datum, origins.getOrDefault(datum.name(), List.of()), kept))
                                .toList(),
                        trial.rounds(),
                        trial.change()))
                .toList();
        return new Comparison(
                new Translation(
                        shift(translation.serial(), origins),
                        shift(translation.target(), origins),
                        shift(translation.inOrder(), origins),
                        translation.assumed()),
                widened);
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
            List<Expr> lower = shift(
                    variable.extents().stream().map(Variable.Extent::lower).toList(), origins.get(name));
            List<Expr> upper = shift(
                    variable.extents().stream().map(Variable.Extent::upper).toList(), origins.get(name));
            List<Variable.Extent> extents = IntStream.range(0, lower.size())
                    .mapToObj(at -> new Variable.Extent(lower.get(at), upper.get(at)))
                    .toList();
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
        return new Program(
                Stmts.mapRefs(program.body(), ref -> ref.withParts(shift(ref.subscripts(), all.get(ref.name())))),
                variables);
    }

    private static List<Expr> shift(List<Expr> subscripts, @Nullable List<Long> origin) {
        return IntStream.range(0, subscripts.size())
                .mapToObj(at -> origin == null || origin.get(at) == 0
                        ? subscripts.get(at)
                        : Exprs.minus(subscripts.get(at), Exprs.of(origin.get(at))))
                .toList();
    }
}
