package loopkin.method.rewrite;

import java.util.List;
import java.util.function.Function;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.Names;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.order.Order;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;

/** Writes the program of a plan, at any stage. */
public final class Rewriter {
    /** How far the temporaries have come; anything but READ gives a program that is wrong on purpose. */
    public enum Copies {
        NONE,
        INSERTED,
        READ
    }

    private final Function<Piece, Order> orders;
    private final Stage stage;
    private final Copies copies;
    private final boolean inOrder;
    private final Names names;

    private Rewriter(Plan plan, Function<Piece, Order> orders, Stage stage, Copies copies, boolean inOrder) {
        this.inOrder = inOrder;
        this.orders = orders;
        this.stage = stage;
        this.copies = copies;
        this.names = namesIn(plan);
    }

    /** An order is written as given, legal or not, so that a class can see what goes wrong. */
    public static List<Stmt> write(Plan plan, Function<Piece, Order> orders, Stage stage, Copies copies) {
        return new Rewriter(plan, orders, stage, copies, false).write(plan);
    }

    /** Wherever the plan has a form that does less work in order, with that form. */
    public static List<Stmt> writeInOrder(Plan plan, Function<Piece, Order> orders, Stage stage) {
        return new Rewriter(plan, orders, stage, Copies.READ, true).write(plan);
    }

    /** The names that a new temporary must avoid. */
    public static Names namesIn(Plan plan) {
        Names names = new Names().avoid(Lists.map(plan.all(Plan.Plain.class), Plan.Plain::statement));
        for (Piece piece : plan.all(Piece.class)) {
            names.avoid(List.of(piece.body().loop()))
                    .avoid(Lists.map(piece.body().statements(), BodyStatement::store));
        }
        plan.all(Plan.Either.class).forEach(either -> names.avoid(namesIn(either.inOrder())));
        return names;
    }

    private List<Stmt> write(Plan plan) {
        if (plan instanceof Plan.Plain plain) {
            return List.of(plain.statement());
        } else if (plan instanceof Plan.Branch branch) {
            return List.of(new Stmt.If(
                    branch.origin(), branch.condition(), write(branch.whenTrue()), write(branch.whenFalse())));
        } else if (plan instanceof Plan.Either either && inOrder) {
            return write(either.inOrder());
        } else if (plan instanceof Plan.SerialLevel level) {
            return List.of(Stmts.mapBlocks(level.loop(), unused -> write(level.body())));
        } else if (plan instanceof Piece piece && piece.whole().isEmpty()) {
            return new PieceWriter(piece, stage, names, this::write).write(orders.apply(piece), copies);
        }
        return Lists.flatMap(plan.children(), child -> write(child));
    }
}
