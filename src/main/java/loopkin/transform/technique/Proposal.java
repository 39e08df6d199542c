package loopkin.transform.technique;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Stmt;

/** What a technique offers to make of a loop. The planner plans the result, and decides whether to keep it. */
public sealed interface Proposal permits Rewrite, Proposal.Replacement, Proposal.Cut, Proposal.Versions {
    <R> R accept(Visitor<R> visitor);

    /** One method for each kind, so that a new kind fails to compile wherever it is not handled. */
    interface Visitor<R> {
        R rewrite(Rewrite rewrite);

        R replacement(Replacement replacement);

        R cut(Cut cut);

        R versions(Versions versions);
    }

    /** One other loop, which is planned afresh. */
    record Replacement(List<Finding> findings, Stmt loop) implements Proposal {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.replacement(this);
        }
    }

    /** Several loops over parts of the range. */
    record Cut(Finding finding, List<Stmt> statements) implements Proposal {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.cut(this);
        }
    }

    /** The loop twice: for when a test on its symbols passes, and for when it fails. */
    record Versions(Stmt.Loop loop, Expr test) implements Proposal {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.versions(this);
        }
    }
}
