package loopkin.backend.lower;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.body.Names;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** A program on its way into one language, and the names that the passes add to it. */
public final class Workspace {
    private final Program program;
    private final Names names;
    private final Set<String> written;

    public Workspace(Program program) {
        this.program = program;
        this.names = new Names().avoid(program.body());
        this.written = Stmts.written(program.body());
    }

    public Program program() {
        return program;
    }

    /** The names that the program stores in. */
    public Set<String> written() {
        return written;
    }

    public Expr.Ref scalar(String stem, Type type) {
        return temporary(stem, type, List.of());
    }

    /** A new temporary with an element for each iteration. */
    public Expr.Ref temporary(String stem, Type type, List<Range> ranges) {
        return new Expr.Ref(
                names.fresh(stem),
                type,
                ranges.stream().<Expr>map(Range::indexRef).toList());
    }

    /** The bounds that the source declares, where their symbols keep their values. */
    public Optional<List<Variable.Extent>> declaredExtents(String array) {
        return Optional.ofNullable(program.variables().get(array))
                .map(Variable::extents)
                .filter(extents -> !extents.isEmpty()
                        && extents.stream()
                                .flatMap(extent -> Stream.of(extent.lower(), extent.upper()))
                                .allMatch(this::isSteady));
    }

    private boolean isSteady(Expr bound) {
        return Exprs.isHarmless(bound)
                && Lists.all(Exprs.refs(bound), ref -> !written.contains(ref.name()) && program.isResult(ref.name()));
    }

    /** Whether the block takes the terms of a sum or a product of reals in any order. */
    public static boolean regroups(List<Stmt> block) {
        return Lists.any(
                Stmts.all(block, Stmt.Reduce.class),
                step -> step.target().type().isReal()
                        && (step.reduction() == Reduction.SUM || step.reduction() == Reduction.PRODUCT));
    }

    /** What is known in a body under these ranges. */
    public static Facts inside(Facts facts, List<Range> ranges, List<Stmt> body) {
        Facts known = facts;
        for (Range range : ranges) {
            known = known.inside(range, Stmts.written(body));
        }
        return known;
    }

    /** The variables that the caller must have, in the order of their first use. */
    public static Map<String, Expr.Ref> callersVariables(Program program) {
        Map<String, Expr.Ref> found = new LinkedHashMap<>();
        Site.all(program.body()).stream()
                .filter(site -> !site.isIndex() && program.isResult(site.ref().name()))
                .forEach(site -> found.putIfAbsent(site.ref().name(), site.ref()));
        return found;
    }

    /** The names that the source declares outside its loops and uses only as indices. The caller has those too. */
    public static List<Variable> callersIndices(Program program) {
        Set<String> variables = callersVariables(program).keySet();
        return Stmts.allRanges(program.body())
                .map(Range::index)
                .distinct()
                .filter(name -> !variables.contains(name))
                .flatMap(name -> Stream.ofNullable(program.variables().get(name)))
                .filter(variable -> variable.declared() && !variable.local())
                .toList();
    }

    /** The user's functions that the program calls, each by one of its calls. */
    public static List<Expr.Apply> functions(Program program) {
        Map<String, Expr.Apply> found = new LinkedHashMap<>();
        Stmts.allParts(program.body())
                .filter(Expr.Apply.class::isInstance)
                .map(Expr.Apply.class::cast)
                .forEach(call -> found.putIfAbsent(call.name(), call));
        return List.copyOf(found.values());
    }
}
