package loopkin.backend.numpy;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.body.Prefix;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Listing;
import loopkin.backend.Translation;
import loopkin.backend.lower.CodeWriter;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.ShortCircuits;
import loopkin.backend.lower.Spelling;
import loopkin.backend.lower.Storage;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Writes a program as Python statements that need only {@code np}. */
public final class NumpyWriter extends CodeWriter {
    private static final Set<String> RESERVED =
            Set.of(("np False None True and as assert async await break class continue def del elif else except"
                            + " finally for from global if import in is lambda nonlocal not or pass raise return try while with yield")
                    .split(" "));

    private static final Syntax SYNTAX = new Syntax(text -> "# " + text, "break", NumpyExpressions::repeatsOperands);

    private NumpyWriter(Translation translation) {
        super(translation.target(), translation.assumed(), spelling(translation.serial()), SYNTAX);
    }

    static Spelling spelling(Program serial) {
        return new Spelling(serial, RESERVED, Pattern.compile("[\\p{L}_][\\p{L}0-9_]*"), false);
    }

    /** Python indents by four, which is two levels of a listing. */
    public static Listing write(Translation translation) {
        return targetOrSerial(translation, NumpyWriter::listing, SYNTAX);
    }

    private static Listing listing(Translation translation) {
        NumpyWriter writer = new NumpyWriter(translation);
        writer.notes().forEach(writer::line);
        writer.suite(writer::writeProgram);
        return new Listing(writer.lines.stream()
                .map(line -> new Listing.Line(2 * line.depth(), line.text(), line.origin()))
                .toList());
    }

    private void suite(Runnable writing) {
        int before = lines.size();
        writing.run();
        if (lines.size() == before) {
            line("pass");
        }
    }

    @Override
    protected List<Stmt> prepare(List<Stmt> source, Facts facts) {
        List<Stmt> block = source.stream()
                .flatMap(statement -> RunningStatements.prepare(statement, workspace).stream())
                .toList();
        return block.stream()
                .map(statement -> statement instanceof Stmt.Forall
                        ? Stmts.mapBlocks(
                                statement, new ShortCircuits(Reach.of(statement, block, facts, workspace))::expand)
                        : statement)
                .toList();
    }

    @Override
    protected boolean runsAsLoop(Stmt.Forall forall) {
        return false;
    }

    @Override
    protected void declare(Storage storage, Stmt firstUse, Facts facts) {
        if (!storage.isScalar()) {
            String sizes = storage.sizes(facts).stream()
                    .map(in(Space.single(facts))::of)
                    .collect(Collectors.joining(", "));
            line(spelling.of(storage.name()) + " = np.zeros("
                    + (storage.extents().size() == 1 ? sizes : "(" + sizes + ")") + ", "
                    + NumpyExpressions.dtype(storage.type()) + ")");
        }
    }

    @Override
    protected void release(Storage storage) {
        if (!storage.isScalar()) {
            line("del " + spelling.of(storage.name()));
        }
    }

    @Override
    protected void writeStore(Stmt.Store store, Facts facts) {
        assign(store instanceof Stmt.Reduce reduce ? reduce.asAssign() : store, Space.single(facts));
    }

    @Override
    protected void writeIf(Stmt.If branch, Facts facts) {
        branch(
                branch,
                in(Space.single(facts)).of(branch.condition()),
                (inner, condition) -> block(inner, facts.and(condition).without(Stmts.written(inner))));
    }

    @Override
    protected void writeLoop(Stmt.Loop loop, Facts facts) {
        Optional<Prefix> scan = Prefix.marked(loop).filter(RunningStatements::isPlainFold);
        Optional<FirstTrue> search = FirstTrue.marked(loop)
                .filter(found -> SearchStatements.suits(found)
                        && Exprs.refs(found.condition()).stream()
                                .allMatch(ref -> fromZero(ref).equals(ref)));
        if (scan.isPresent()) {
            RunningStatements.write(this, scan.get(), facts);
        } else if (search.isPresent()) {
            SearchStatements.write(this, search.get(), facts);
        } else {
            oneByOne(loop, facts);
        }
    }

    private void oneByOne(Stmt.Loop loop, Facts facts) {
        Range range = loop.range();
        NumpyExpressions expressions = in(Space.single(facts));
        line(
                "for " + spelling.of(range.index()) + " in " + expressions.builtin("range", "np.arange") + "("
                        + expressions.limits(range) + "):",
                loop.origin());
        withIndex(range, () -> suite(() -> block(loop.body(), facts.inside(range, Stmts.written(loop.body())))));
    }

    @Override
    protected void writeWhile(Stmt.While loop, Facts facts) {
        Facts always = facts.without(Stmts.written(loop.body()));
        clause(
                "while " + in(Space.single(always)).of(loop.condition()) + ":",
                loop.origin(),
                () -> block(loop.body(), always));
    }

    @Override
    protected void writeForall(Stmt.Forall forall, Facts facts) {
        new ArrayStatements(this, forall, facts).write();
    }

    NumpyExpressions in(Space space) {
        return new NumpyExpressions(spelling, this::fromZero, space, workspace.written());
    }

    Expr.Ref fromZero(Expr.Ref ref) {
        return stored(ref, true);
    }

    void remark(String text, Origin origin) {
        line(comment(text), origin);
    }

    void clause(String head, Origin origin, Runnable writing) {
        line(head, origin);
        indented(() -> suite(writing));
    }

    /** Gives a value a new name. */
    String keep(String stem, String value, Origin origin) {
        String name = spelling.fresh(stem);
        numbered(name + " = " + value, origin);
        return name;
    }

    /** Under an IF, unless the ranges are known to run. */
    void whereRuns(List<Range> ranges, Facts facts, Origin origin, Runnable writing) {
        Expr runs = Ranges.runs(ranges);
        if (facts.prove(runs)) {
            writing.run();
        } else {
            clause("if " + in(Space.single(facts)).of(runs) + ":", origin, writing);
        }
    }

    /** @param side writes a block, given the condition that holds in it */
    void branch(Stmt.If branch, String condition, BiConsumer<List<Stmt>, Expr> side) {
        numbered("if " + condition + ":", branch.origin());
        indented(() -> suite(() -> side.accept(branch.whenTrue(), branch.condition())));
        if (!branch.whenFalse().isEmpty()) {
            clause("else:", branch.origin(), () -> side.accept(branch.whenFalse(), Exprs.not(branch.condition())));
        }
    }

    /** A bare view may overlap its target at another stride. */
    void assign(Stmt.Store store, Space space) {
        Expr.Ref target = store.target();
        Expr value = store.value();
        boolean overlaps = value instanceof Expr.Ref view
                && view.name().equals(target.name())
                && space.isGrid()
                && space.moves(view);
        numbered(
                in(space).of(target) + " = "
                        + in(space).assigned(target.type(), !fromZero(target).isScalar(), value)
                        + (overlaps ? ".copy()" : ""),
                store.origin());
    }
}
