package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import loopkin.analysis.body.Accumulation;
import loopkin.analysis.body.CellUses;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Gathers all that an iteration does to a scalar into one statement, {@code #s(i)=#s(i-1)+#d(i)} for example, which reads
 * nothing else of the iteration before. Each write only notes its part, and each read is made up of the parts so far.
 */
abstract sealed class RunningValue permits FoldedValue, HeldValue {
    final Stmt.Loop loop;
    final Expr.Ref cell;
    final Setting setting;
    final Expr.Ref previous;

    /** What each iteration does first: it sets the parts that it may skip. */
    final List<Stmt> resets = new ArrayList<>();

    /** The scalar's value at the place that the rewriting has reached. */
    Expr current;

    private final Expr.Ref element;
    private final CellUses uses;

    RunningValue(Stmt.Loop loop, Expr.Ref cell, Setting setting) {
        this.loop = loop;
        this.cell = cell;
        this.setting = setting;
        this.uses = new CellUses(cell);
        this.element = setting.temporary(cell.name(), cell.type(), loop.range());
        this.previous = at(Exprs.minus(loop.range().indexRef(), loop.range().step()));
        this.current = previous;
    }

    /** For a scalar that carries a value from one iteration to the next, and whose steps something else reads. */
    static Optional<RunningValue> of(Stmt.Loop loop, Expr.Ref cell, Setting setting) {
        CellUses uses = new CellUses(cell);
        List<Stmt> body = loop.body();
        if (!cell.isScalar()
                || !uses.isExposedIn(body)
                || Stmts.all(body, Stmt.Reduce.class).stream()
                        .anyMatch(step -> step.target().equals(cell))
                || Stmts.all(body, Stmt.Loop.class).stream().anyMatch(inner -> uses.isWrittenIn(inner.body()))) {
            return Optional.empty();
        }
        List<Accumulation> steps = new ArrayList<>();
        List<Stmt> others = ReductionRecognition.replace(body, cell, (statement, one) -> {
            steps.add(one);
            return one.alongside().isEmpty() ? List.of() : List.of(statement);
        });
        if (steps.isEmpty()) {
            return body.stream().anyMatch(uses::isSurelyWrittenBy)
                    ? Optional.empty()
                    : Optional.of(new HeldValue(loop, cell, setting));
        }
        Reduction reduction = steps.get(0).reduce().reduction();
        return !uses.isWrittenIn(others)
                        && Stmts.uses(others, cell) > 0
                        && steps.stream().allMatch(step -> step.reduce().reduction() == reduction)
                ? Optional.of(new FoldedValue(loop, cell, setting, reduction))
                : Optional.empty();
    }

    /** The value after a statement that does nothing but write the scalar, if an expression can say that. */
    abstract Optional<Expr> valueAfter(Stmt statement);

    /** If the statement is a write: what notes its part. It brings {@link #current} up to date. */
    abstract Optional<List<Stmt>> write(Stmt statement, boolean guarded);

    /** The value after an IF that may have written, from the value before it. */
    abstract Expr merged(Stmt.If branch, Expr before);

    String array() {
        return element.name();
    }

    Rewrite rewrite(Finding finding) {
        List<Stmt> source = loop.body();
        int last = IntStream.range(0, source.size())
                .filter(at -> uses.isWrittenIn(List.of(source.get(at))))
                .max()
                .orElseThrow();
        List<Stmt> body = new ArrayList<>(block(source.subList(0, last), false));
        valueAfter(source.get(last))
                .ifPresentOrElse(value -> current = value, () -> body.addAll(block(List.of(source.get(last)), false)));
        Origin writer =
                Stmts.stores(List.of(source.get(last)), cell.name()).get(0).origin();
        body.add(new Stmt.Assign(writer, element, current));
        current = element;
        body.addAll(block(source.subList(last + 1, source.size()), false));
        body.addAll(0, resets);
        Range range = loop.range();
        Origin books = Loops.bookkeeping(loop);
        return new Rewrite(
                List.of(finding),
                List.of(new Stmt.Assign(books, at(Exprs.minus(range.first(), range.step())), cell)),
                loop.withBody(body),
                Stmts.when(books, setting.runs(range), List.of(new Stmt.Assign(books, cell, at(range.finalIndex())))));
    }

    final List<Stmt> block(List<Stmt> block, boolean guarded) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            result.addAll(write(statement, guarded).orElseGet(() -> other(statement)));
        }
        return result;
    }

    private List<Stmt> other(Stmt statement) {
        if (!(statement instanceof Stmt.If branch && uses.isWrittenIn(List.of(branch)))) {
            return Stmts.mapEvaluated(List.of(statement), this::read);
        }
        Expr before = current;
        Expr condition = read(branch.condition());
        List<Stmt> whenTrue = block(branch.whenTrue(), true);
        current = before;
        List<Stmt> whenFalse = block(branch.whenFalse(), true);
        current = merged(branch, before);
        return List.of(new Stmt.If(branch.origin(), condition, whenTrue, whenFalse));
    }

    final Expr read(Expr expr) {
        return Exprs.substitute(expr, Map.of(cell.name(), current));
    }

    private Expr.Ref at(Expr index) {
        return element.withParts(List.of(index));
    }
}
