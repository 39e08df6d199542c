package loopkin.analysis.solver;

import de.uni_freiburg.informatik.ultimate.logic.ConstantTerm;
import de.uni_freiburg.informatik.ultimate.logic.Logics;
import de.uni_freiburg.informatik.ultimate.logic.Rational;
import de.uni_freiburg.informatik.ultimate.logic.Script;
import de.uni_freiburg.informatik.ultimate.logic.Term;
import de.uni_freiburg.informatik.ultimate.smtinterpol.DefaultLogger;
import de.uni_freiburg.informatik.ultimate.smtinterpol.LogProxy;
import de.uni_freiburg.informatik.ultimate.smtinterpol.smtlib2.SMTInterpol;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;

/** One question to SMTInterpol. */
final class SmtQuery {
    /** Steps, not time, so that an answer repeats on every machine. */
    private static final int MOST_STEPS = 3_000;

    /** From this factor on, the cuts that follow the first pivots have ever longer numbers, and each takes longer than the last. */
    private static final long LARGE_FACTOR = 256;

    private static final int MOST_STEPS_WITH_LARGE_FACTORS = 300;

    private static final int START_STEPS = 500;

    private SmtQuery() {}

    /** @param written the same conditions in the form that a solution is checked against */
    static IntegerSolver.Solved ask(List<Expr> conditions, List<Expr> written) {
        LogProxy quiet = new DefaultLogger();
        quiet.setLoglevel(LogProxy.LOGLEVEL_OFF);
        AtomicInteger steps = new AtomicInteger();
        long size = Exprs.size(conditions);
        boolean large = Lists.any(conditions, condition -> Exprs.anyPart(condition, SmtQuery::hasLargeFactor));
        long most = large ? Math.min(MOST_STEPS, size + MOST_STEPS_WITH_LARGE_FACTORS) : MOST_STEPS;
        Script script = new SMTInterpol(quiet, () -> steps.incrementAndGet() > most);
        script.setOption(":produce-models", true);
        script.setLogic(Logics.QF_LIA);
        LinearTerms terms = new LinearTerms(script);
        conditions.forEach(condition -> script.assertTerm(terms.formula(condition)));
        Answer answer = switch (script.checkSat()) {
            case UNSAT -> new Answer.Impossible();
            case UNKNOWN -> new Answer.Unknown();
            case SAT -> confirmed(written, script, terms);
        };
        // It takes about one step of its own to read each part. The rest are pivots in a tableau that grows likewise.
        long pivots = Math.max(0, steps.get() - size);
        long work = START_STEPS + steps.get() * (5 + size / 25) + pivots * size / 4;
        // Fractions with long numbers make each step take about twice as long.
        return new IntegerSolver.Solved(answer, large ? 2 * (work + pivots * pivots) : work);
    }

    private static boolean hasLargeFactor(Expr part) {
        return part instanceof Expr.Binary product
                && product.operator() == Operator.MULTIPLY
                && Lists.any(
                        product.parts(),
                        factor -> Math.abs(Exprs.constant(factor).orElse(0)) >= LARGE_FACTOR);
    }

    private static Answer confirmed(List<Expr> conditions, Script script, LinearTerms terms) {
        // A value past 64 bits is cut short, and so fails the check unless it happens to be a solution too.
        return Answer.checked(
                conditions,
                ref -> terms.known(ref)
                        .map(term -> valueOf(script, term).longValue())
                        .orElse(1L));
    }

    private static BigInteger valueOf(Script script, Term term) {
        Term value = Objects.requireNonNull(script.getValue(new Term[] {term}).get(term));
        return ((Rational) ((ConstantTerm) value).getValue()).numerator();
    }
}
