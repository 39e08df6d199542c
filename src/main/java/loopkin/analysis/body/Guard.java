package loopkin.analysis.body;

import java.util.List;
import java.util.Optional;
import loopkin.ir.Lists;

/** The outcomes of the masks under which a statement runs, outermost first. */
public record Guard(List<Term> terms) {
    public static final Guard NONE = new Guard(List.of());

    /** The mask statement with this number came out so. */
    public record Term(int mask, boolean outcome) {}

    Guard and(int mask, boolean outcome) {
        return new Guard(Lists.with(terms, new Term(mask, outcome)));
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }

    public boolean tests(int mask) {
        return Lists.any(terms, term -> term.mask == mask);
    }

    /** The mask that governs the statement directly. */
    public Optional<Term> innermost() {
        return isEmpty() ? Optional.empty() : Optional.of(terms.get(terms.size() - 1));
    }

    /** Whether the other guard holds wherever this one does. */
    public boolean implies(Guard other) {
        return shared(other) == other.terms.size();
    }

    /** The mask on whose two branches the guards lie, if they do. */
    public Optional<Integer> fork(Guard other) {
        int at = shared(other);
        return at < Math.min(terms.size(), other.terms.size()) && terms.get(at).mask == other.terms.get(at).mask
                ? Optional.of(terms.get(at).mask)
                : Optional.empty();
    }

    /** IFs nest, so two guards agree up to some place, and have no term in common after it. */
    private int shared(Guard other) {
        int at = 0;
        while (at < Math.min(terms.size(), other.terms.size()) && terms.get(at).equals(other.terms.get(at))) {
            at++;
        }
        return at;
    }
}
