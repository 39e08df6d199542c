package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.language.syntax.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Turns the forward jumps of one block into IFs, with each statement written once.
 *
 * <p>The block is a graph with no cycle. A node with one way in is written where that edge leaves. A node where ways
 * meet is written after the test that dominates it: plainly if every way from that test comes to it, and otherwise
 * under a flag that the edges into it set.
 */
final class Jumps {
    /** Nodes are made from the end of the block backwards, so an edge always leads to a lower rank. */
    private static final class Node {
        final int rank;
        final @Nullable Stmt statement;
        final List<Node> next;
        final List<Node> meetings = new ArrayList<>();
        Node dominator = this;
        Node postDominator = this;
        int waysIn;
        Expr.@Nullable Ref flag;

        Node(int rank, @Nullable Stmt statement, List<Node> next) {
            this.rank = rank;
            this.statement = statement;
            this.next = next;
        }
    }

    private final Lowering lowering;
    private final Set<String> exits;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Node> labels = new HashMap<>();

    private Jumps(Lowering lowering, Set<String> exits) {
        this.lowering = lowering;
        this.exits = exits;
    }

    /** @param exits for the body of a loop, the labels just after that loop; otherwise none */
    static List<Stmt> structure(Lowering lowering, List<FlatStep> steps, Set<String> exits) {
        if (FlatStep.arePlain(steps)) {
            return FlatStep.statements(steps);
        }
        Jumps jumps = new Jumps(lowering, exits);
        Node entry = jumps.link(steps, jumps.node(null, List.of()));
        jumps.findMeetings(entry);
        List<Stmt> block = new ArrayList<>();
        jumps.write(entry, block, 0);
        return block;
    }

    private Node node(@Nullable Stmt statement, List<Node> next) {
        Node node = new Node(nodes.size(), statement, next);
        nodes.add(node);
        if (!next.isEmpty()) {
            Node first = next.get(0);
            Node second = next.get(next.size() - 1);
            while (first != second) {
                if (first.rank > second.rank) {
                    first = first.postDominator;
                } else {
                    second = second.postDominator;
                }
            }
            node.postDominator = first;
        }
        return node;
    }

    private Node link(List<FlatStep> steps, Node end) {
        Node next = end;
        for (int i = steps.size() - 1; i >= 0; i--) {
            FlatStep step = steps.get(i);
            if (step instanceof FlatStep.Plain plain) {
                next = node(plain.statement(), List.of(next));
            } else if (step instanceof FlatStep.Label label) {
                labels.put(label.name(), next);
            } else if (step instanceof FlatStep.Branch branch) {
                Node whenFalse = link(branch.whenFalse(), next);
                Node whenTrue = link(branch.whenTrue(), next);
                Stmt head = new Stmt.If(branch.origin(), branch.condition(), List.of(), List.of());
                next = whenTrue == whenFalse ? whenTrue : node(head, List.of(whenTrue, whenFalse));
            } else if (step instanceof FlatStep.Jump jump) {
                next = target(jump, next);
            }
        }
        return next;
    }

    private Node target(FlatStep.Jump jump, Node next) {
        Node target = labels.get(jump.label());
        if (target != null) {
            return target;
        } else if (exits.contains(jump.label())) {
            return node(new Stmt.Break(jump.origin()), List.of(next));
        }
        return node(lowering.routines.cannotJump(jump, !exits.isEmpty()), List.of(next));
    }

    private void findMeetings(Node entry) {
        for (int rank = entry.rank; rank > 0; rank--) {
            Node node = nodes.get(rank);
            if (node != entry && node.waysIn == 0) {
                continue;
            }
            if (node.waysIn > 1) {
                addMeeting(node);
            }
            for (Node next : node.next) {
                next.dominator = next.waysIn++ == 0 ? node : commonDominator(next.dominator, node);
            }
        }
    }

    private static Node commonDominator(Node one, Node other) {
        Node first = one;
        Node second = other;
        while (first != second) {
            if (first.rank < second.rank) {
                first = first.dominator;
            } else {
                second = second.dominator;
            }
        }
        return first;
    }

    private void addMeeting(Node node) {
        node.dominator.meetings.add(node);
        Node after = node.dominator;
        while (after.rank > node.rank) {
            after = after.postDominator;
        }
        if (after != node) {
            node.flag = Expr.Ref.scalar(lowering.names.generated("Go"), Type.LOGICAL);
        }
    }

    /** Writes a node and all that it dominates. */
    private void write(Node start, List<Stmt> block, int depth) {
        Node node = start;
        while (node != null && node.statement != null) {
            Stmt statement = node.statement;
            Span span = statement.origin().span();
            Limits.checkNesting(depth, span);
            if (node.next.size() == 1) {
                block.add(statement);
                node = follow(node.next.get(0), span, block);
                continue;
            }
            node.meetings.forEach(meeting -> setFlag(meeting, Exprs.FALSE, span, block));
            block.add(test(node, (Stmt.If) statement, depth));
            List<Node> meetings = node.meetings;
            node = null;
            for (Node meeting : meetings) {
                if (meeting.flag == null) {
                    // It dominates all that comes after it, so it is the last.
                    node = meeting;
                } else {
                    List<Stmt> guarded = new ArrayList<>();
                    write(meeting, guarded, depth + 1);
                    block.add(new Stmt.If(
                            lowering.origin(guarded.get(0).origin().span()), meeting.flag, guarded, List.of()));
                }
            }
        }
    }

    /** Takes an edge. Gives the node to write next, unless ways meet there. */
    private @Nullable Node follow(Node next, Span from, List<Stmt> block) {
        setFlag(next, Exprs.TRUE, from, block);
        return next.waysIn == 1 ? next : null;
    }

    private void setFlag(Node node, Expr value, Span span, List<Stmt> block) {
        if (node.flag != null) {
            block.add(new Stmt.Assign(lowering.origin(span), node.flag, value));
        }
    }

    /** The IF, turned so that the side that comes first in the source stays first. */
    private Stmt test(Node node, Stmt.If head, int depth) {
        List<List<Stmt>> sides = new ArrayList<>();
        for (Node next : node.next) {
            List<Stmt> side = new ArrayList<>();
            if (follow(next, head.origin().span(), side) != null) {
                write(next, side, depth + 1);
            }
            sides.add(side);
        }
        boolean turned = sides.get(0).isEmpty() || place(sides.get(1)) < place(sides.get(0));
        return turned
                ? new Stmt.If(head.origin(), opposite(head.condition()), sides.get(1), sides.get(0))
                : new Stmt.If(head.origin(), head.condition(), sides.get(0), sides.get(1));
    }

    /** Where in the text the first work of a block stands. */
    private static int place(List<Stmt> block) {
        return Stmts.all(block).stream()
                .filter(inner -> !(inner instanceof Stmt.If))
                .mapToInt(inner -> inner.origin().span().start())
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Only a comparison that no NaN can enter has an opposite without NOT. */
    static Expr opposite(Expr condition) {
        if (condition instanceof Expr.Binary test && test.operator().isComparison()) {
            boolean equality = test.operator() == Operator.EQUAL || test.operator() == Operator.NOT_EQUAL;
            if (equality || !test.operandType().isReal()) {
                return new Expr.Binary(test.operator().negated(), test.left(), test.right());
            }
        }
        return Exprs.not(condition);
    }
}
