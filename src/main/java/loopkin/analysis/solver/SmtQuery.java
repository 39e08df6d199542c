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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;

/** One question to SMTInterpol. */
final class SmtQuery {
    /** Steps, not time, so that an answer repeats on every machine. */
    private static final int MOST_STEPS = 3_000;

    private static final int START_STEPS = 500;

    private SmtQuery() {}

    /** @param written the same conditions in the form that a solution is checked against */
    static IntegerSolver.Solved ask(List<Expr> conditions, List<Expr> written) {
        LogProxy quiet = new DefaultLogger();
        quiet.setLoglevel(LogProxy.LOGLEVEL_OFF);
        AtomicInteger steps = new AtomicInteger();
        Script script = new SMTInterpol(quiet, () -> steps.incrementAndGet() > MOST_STEPS);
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
        long size = Exprs.size(conditions);
        return new IntegerSolver.Solved(
                answer, START_STEPS + steps.get() * (5 + size / 25) + Math.max(0, steps.get() - size) * size / 4);
    }

    /** The solver saw products and other non-linear parts only loosely, so its model may not be a real solution. */
    private static Answer confirmed(List<Expr> conditions, Script script, LinearTerms terms) {
        Map<String, Long> values = new LinkedHashMap<>();
        for (Expr.Ref ref : conditions.stream()
                .flatMap(c -> Exprs.refs(c).stream())
                .distinct()
                .toList()) {
            BigInteger value =
                    terms.known(ref).map(term -> valueOf(script, term)).orElse(BigInteger.ONE);
            if (value.bitLength() >= Long.SIZE) {
                return new Answer.Unknown();
            }
            values.put(ref.name(), value.longValue());
        }
        return Lists.all(
                        conditions,
                        condition -> Evaluator.integer(condition, values).orElse(0) != 0)
                ? new Answer.Possible(Collections.unmodifiableMap(values))
                : new Answer.Unknown();
    }

    private static BigInteger valueOf(Script script, Term term) {
        Term value = Objects.requireNonNull(script.getValue(new Term[] {term}).get(term));
        return ((Rational) ((ConstantTerm) value).getValue()).numerator();
    }
}
