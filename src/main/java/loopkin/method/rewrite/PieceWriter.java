package loopkin.method.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.body.Guard;
import loopkin.analysis.body.Level;
import loopkin.analysis.body.Names;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.order.Order;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;

/** Writes one piece, in one order, at one stage. */
final class PieceWriter {
    private final Piece piece;
    private final ClosedBody body;
    private final Stage stage;
    private final Names names;
    private final Function<Plan, List<Stmt>> nested;
    private Map<Integer, Expr> inlined = Map.of();

    PieceWriter(Piece piece, Stage stage, Names names, Function<Plan, List<Stmt>> nested) {
        this.piece = piece;
        this.body = piece.body();
        this.stage = stage;
        this.names = names;
        this.nested = nested;
    }

    List<Stmt> write(Order order, Rewriter.Copies copies) {
        if (stage == Stage.CLOSED) {
            return Stmts.flatMap(List.of(body.loop()), statement -> {
                if (!(statement instanceof Stmt.If branch)) {
                    return List.of(statement);
                }
                Stmt mask = body.statement(branch.origin().number()).store();
                return Lists.concat(List.of(mask), branch.whenTrue(), branch.whenFalse());
            });
        }
        Optional<FirstTrue> search = FirstTrue.ofReduction(body.loop());
        if (search.isPresent() && stage.hasReached(Stage.GUARDED)) {
            return List.of(search.get().asLoop());
        }
        List<Part> parts = Part.of(piece, order);
        if (stage.hasReached(Stage.TEMPORARIES) && copies != Rewriter.Copies.NONE) {
            List<Temporary> temporaries = Temporary.of(body, piece.precedence().triples(order), names);
            parts = CopyPass.insert(body, parts, temporaries);
            parts = copies == Rewriter.Copies.READ ? CopyPass.replaceOperands(body, parts, temporaries) : parts;
            parts = stage == Stage.OPTIMIZED ? CopyPass.shareTwins(parts) : parts;
        }
        parts = stage.hasReached(Stage.GUARDED) ? ResetPass.insert(body, parts) : parts;
        inlined = stage == Stage.OPTIMIZED ? MaskInlining.conditions(piece, parts) : Map.of();
        List<Stmt> program = new ArrayList<>();
        List<Line> run = new ArrayList<>();
        for (Part part : parts) {
            Line first = part.lines().get(0);
            if (part.knot().isPresent()
                    || (!run.isEmpty() && !run.get(0).levels().equals(first.levels()))) {
                flush(run, program);
            }
            part.knot().ifPresentOrElse(form -> program.addAll(knot(part.lines(), form)), () -> run.add(first));
        }
        flush(run, program);
        return program;
    }

    private void flush(List<Line> run, List<Stmt> program) {
        List<Stmt> statements = new ArrayList<>();
        List<Range> ranges = run.isEmpty() ? List.of() : Lists.map(run.get(0).levels(), Level::range);
        for (Stmt statement : guarded(run)) {
            if (isOneElement(statement, ranges)) {
                program.addAll(forall(ranges, statements));
                statements.clear();
                program.addAll(Stmts.when(statement.origin(), ranges.get(0).runs(), List.of(statement)));
            } else {
                statements.add(statement);
            }
        }
        program.addAll(forall(ranges, statements));
        run.clear();
    }

    /** The copy of an operand that does not move is one element, copied only if its reader runs. */
    private static boolean isOneElement(Stmt statement, List<Range> ranges) {
        Origin.Role role = statement.origin().role();
        return statement instanceof Stmt.Assign copy
                && (role == Origin.Role.COPY || role == Origin.Role.COPY_AHEAD)
                && ranges.size() == 1
                && !Exprs.mentions(copy.target(), ranges.get(0).index());
    }

    private List<Stmt> forall(List<Range> ranges, List<Stmt> statements) {
        return statements.isEmpty()
                ? List.of()
                : List.of(new Stmt.Forall(body.loop().origin(), ranges, statements));
    }

    private List<Stmt> knot(List<Line> lines, KnotForm form) {
        Range range = body.range();
        Origin origin = body.loop().origin();
        if (form instanceof KnotForm.Nested inner) {
            return nested.apply(inner.plan());
        }
        if (form instanceof KnotForm.Strips strips) {
            Expr stride = range.steps(strips.length());
            Range starts = new Range(names.fresh(range.index()), range.first(), range.last(), stride);
            Expr end = Exprs.plus(starts.indexRef(), Exprs.times(Exprs.of(strips.length() - 1), range.step()));
            Expr last = range.upTo(end).last();
            Range strip = new Range(range.index(), starts.indexRef(), last, range.step());
            return List.of(
                    new Stmt.Loop(origin.as(Origin.Role.STRIPS), starts, forall(List.of(strip), guarded(lines))));
        }
        return List.of(new Stmt.Loop(
                form instanceof KnotForm.Scan ? origin.as(Origin.Role.SCAN) : origin, range, guarded(lines)));
    }

    private List<Stmt> guarded(List<Line> lines) {
        if (stage == Stage.OPTIMIZED) {
            return new Blocks(body, inlined).merge(lines, 0);
        }
        return Lists.map(lines, this::alone);
    }

    /** Under its own IF, from the stage that has guards. */
    private Stmt alone(Line line) {
        Optional<Guard.Term> term = line.guard().innermost();
        if (term.isEmpty() || stage != Stage.GUARDED) {
            return line.store();
        }
        Origin mask = body.statement(term.get().mask()).origin();
        return new Stmt.If(mask, body.condition(line.guard()), List.of(line.store()), List.of());
    }
}
