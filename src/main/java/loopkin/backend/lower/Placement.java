package loopkin.backend.lower;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Origin;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Where in a block a temporary lives, and how large it is.
 *
 * @param first the place of the first statement that refers to it
 * @param last that of the last
 * @param probe what must run first, to find its extents
 */
record Placement(int first, int last, Storage storage, List<Stmt> probe) {
    /** Empty where it lives further in. */
    static Optional<Placement> of(
            String name,
            List<Stmt> block,
            Predicate<Stmt.Forall> runsAsLoop,
            Optional<Storage> chosen,
            Workspace workspace) {
        List<Integer> users = IntStream.range(0, block.size())
                .filter(at -> !Stmts.refs(List.of(block.get(at)), name).isEmpty())
                .boxed()
                .toList();
        int first = users.get(0);
        int last = users.get(users.size() - 1);
        List<Stmt> life = block.subList(first, last + 1);
        List<Site> sites = Site.of(life, name);
        if (first == last && livesInside(block.get(first), sites, runsAsLoop)) {
            return Optional.empty();
        }
        if (chosen.isPresent()) {
            return Optional.of(new Placement(first, last, chosen.get(), List.of()));
        }
        Sizing sizing = new Sizing(life, sites, workspace);
        return Optional.of(new Placement(first, last, sizing.storage(), sizing.probe()));
    }

    /** Whether no value of it passes from one run of the statement's blocks to the next. */
    private static boolean livesInside(Stmt statement, List<Site> sites, Predicate<Stmt.Forall> runsAsLoop) {
        Expr.Ref some = sites.get(0).ref();
        if (sites.stream().anyMatch(site -> site.path().size() == 1)) {
            return false;
        }
        if (statement instanceof Stmt.If) {
            return true;
        }
        boolean alike = sites.stream().allMatch(site -> site.ref().equals(some));
        if (statement instanceof Stmt.Forall forall) {
            return alike && some.isGenerated() && !some.isScalar() && runsAsLoop.test(forall);
        }
        if (some.isScalar()) {
            return !readsBeforeWrite(statement.blocks().get(0), some);
        }
        // The temporaries of an inner loop's own derivation begin anew in each iteration of this one.
        boolean inner = statement.origin().role() != Origin.Role.STRIPS
                && sites.stream().anyMatch(site -> !Ranges.moves(site.ref(), Stmts.ranges(statement)));
        return some.isGenerated() && (alike || inner);
    }

    private static boolean readsBeforeWrite(List<Stmt> block, Expr.Ref scalar) {
        for (Stmt statement : block) {
            if (Stmts.evaluates(statement, Set.of(scalar.name()))
                    || statement.blocks().stream().anyMatch(inner -> readsBeforeWrite(inner, scalar))) {
                return true;
            }
            if (surelyWrites(statement, scalar)) {
                return false;
            }
        }
        return false;
    }

    private static boolean surelyWrites(Stmt statement, Expr.Ref scalar) {
        return statement instanceof Stmt.If
                ? statement.blocks().stream()
                        .allMatch(inner -> inner.stream().anyMatch(one -> surelyWrites(one, scalar)))
                : statement instanceof Stmt.Store store && store.target().name().equals(scalar.name());
    }
}
