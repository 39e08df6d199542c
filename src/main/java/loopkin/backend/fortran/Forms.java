package loopkin.backend.fortran;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Fission;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.ShortCircuits;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Sorts the array statements of a block by the form that Fortran gives them. */
final class Forms {
    enum Form {
        SECTIONS,
        /** One WHERE, from the first true element of its mask to the last. */
        NARROWED,
        LOOPS
    }

    private final Workspace workspace;
    private final IdentityHashMap<Stmt.Forall, Form> forms = new IdentityHashMap<>();

    Forms(Workspace workspace) {
        this.workspace = workspace;
    }

    Form of(Stmt.Forall forall) {
        return Objects.requireNonNull(forms.get(forall));
    }

    /** In the result, each Forall has one form. */
    List<Stmt> sort(List<Stmt> source, Facts facts) {
        List<Stmt> block = new ShortCircuits(new Reach(List.of(), List.of(), facts, workspace)).expand(source);
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Forall forall) {
                sort(forall, new Sections(Reach.of(forall, block, facts, workspace)), facts, result);
            } else {
                result.add(statement);
            }
        }
        return result;
    }

    private void sort(Stmt.Forall forall, Sections sections, Facts facts, List<Stmt> result) {
        List<Stmt> run = new ArrayList<>();
        Form current = Form.SECTIONS;
        for (Stmt statement : forall.body()) {
            Form form = sections.canSay(statement)
                    ? Form.SECTIONS
                    : sections.canSayNarrowed(statement) ? Form.NARROWED : Form.LOOPS;
            boolean unswitches = form == Form.LOOPS
                    && statement instanceof Stmt.If branch
                    && forall.ranges().size() == 1
                    && !Ranges.moves(branch.condition(), forall.ranges());
            if (form != current || unswitches) {
                flush(forall, run, current, facts, result);
            }
            current = form;
            if (unswitches) {
                Stmt outside = Stmts.mapBlocks(
                        statement,
                        inner -> inner.isEmpty()
                                ? inner
                                : List.of(new Stmt.Forall(forall.origin(), forall.ranges(), inner)));
                result.addAll(Stmts.when(forall.origin(), Ranges.runs(forall.ranges()), List.of(outside)));
            } else if (form == Form.NARROWED && statement instanceof Stmt.If branch) {
                narrow(forall, branch, result);
            } else {
                run.add(statement);
            }
        }
        flush(forall, run, current, facts, result);
    }

    private void narrow(Stmt.Forall forall, Stmt.If branch, List<Stmt> result) {
        Expr test = branch.condition();
        if (!(test instanceof Expr.Ref)) {
            Expr.Ref mask = workspace.temporary("mask", Type.LOGICAL, forall.ranges());
            add(forall, List.of(new Stmt.Assign(branch.origin(), mask, test)), Form.SECTIONS, result);
            test = mask;
        }
        add(forall, List.of(new Stmt.If(branch.origin(), test, branch.whenTrue(), List.of())), Form.NARROWED, result);
    }

    private void flush(Stmt.Forall forall, List<Stmt> run, Form form, Facts facts, List<Stmt> result) {
        if (!run.isEmpty() && form == Form.LOOPS) {
            Fission.split(new Stmt.Forall(forall.origin(), forall.ranges(), run), facts, workspace, dependence -> true)
                    .forEach(group -> add(forall, group.body(), form, result));
        } else if (!run.isEmpty()) {
            add(forall, run, form, result);
        }
        run.clear();
    }

    private void add(Stmt.Forall like, List<Stmt> body, Form form, List<Stmt> result) {
        Stmt.Forall forall = new Stmt.Forall(like.origin(), like.ranges(), body);
        forms.put(forall, form);
        result.add(forall);
    }
}
