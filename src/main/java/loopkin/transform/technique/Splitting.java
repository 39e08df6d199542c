package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Cuts a loop's range where a condition on the index changes its outcome, or a dependence its direction, as in {@code A(i)=A(N-i)} and {@code A(i)=A(1)}. */
final class Splitting {
    private static final int MOST_CANDIDATES = 3;

    private final Stmt.Loop loop;
    private final Range range;
    private final Facts running;
    private final long sign;

    static List<Proposal.Cut> propose(Situation situation) {
        Stmt.Loop loop = situation.counted().orElseThrow();
        ClosedBody body = situation.body();
        return situation.mayCut()
                        && situation.hangsOn(
                                d -> flips(loop, d) || isCutByGuard(body, d.from()) || isCutByGuard(body, d.to()))
                ? candidates(loop, situation.knotted(), situation.setting().facts())
                : List.of();
    }

    /** One way to cut for each such dependence among these. */
    private static List<Proposal.Cut> candidates(Stmt.Loop loop, List<Dependence> dependences, Facts facts) {
        if (loop.range().constantStep().orElse(0) == 0 || Stmts.has(loop.body(), Stmt.Loop.class)) {
            return List.of();
        }
        Splitting splitting = new Splitting(loop, facts);
        Stream<Optional<Finding.Split>> atConditions =
                Stmts.all(loop.body(), Stmt.If.class).stream().map(branch -> splitting.threshold(branch.condition()));
        Stream<Optional<Finding.Split>> atCrossings = dependences.stream()
                .filter(dependence -> dependence.carrier() > 0)
                .map(dependence ->
                        List.of(dependence.source().ref(), dependence.sink().ref()))
                .distinct()
                .flatMap(pair -> IntStream.range(0, pair.get(0).subscripts().size())
                        .mapToObj(d -> splitting.crossing(
                                pair.get(0).subscripts().get(d),
                                pair.get(1).subscripts().get(d))));
        return Stream.concat(atConditions, atCrossings)
                .flatMap(Optional::stream)
                .distinct()
                .limit(MOST_CANDIDATES)
                .map(split -> new Proposal.Cut(split, splitting.cut(split, facts)))
                // A loop that is peeled away whole has not become parallel.
                .filter(cut -> Stmts.has(cut.statements(), Stmt.Loop.class))
                .toList();
    }

    /** Whether the two subscripts cross, so that a cut may leave the dependence between the parts. */
    private static boolean flips(Stmt.Loop loop, Dependence dependence) {
        List<Expr> source = dependence.source().ref().subscripts();
        List<Expr> sink = dependence.sink().ref().subscripts();
        return IntStream.range(0, Math.min(source.size(), sink.size()))
                .anyMatch(d -> cross(
                        Ranges.stride(source.get(d), loop.range().index()),
                        Ranges.stride(sink.get(d), loop.range().index())));
    }

    /** Whether a guard of the statement tests the index alone, so that a cut may leave the statement out of a part. */
    private static boolean isCutByGuard(ClosedBody body, int statement) {
        return Lists.any(
                body.statement(statement).guard().terms(),
                term -> gap(body.statement(term.mask()).store().value(), body.loop())
                        .isPresent());
    }

    /** The left side less the right, for a comparison of the index with a fixed integer. */
    private static Optional<Expr> gap(Expr condition, Stmt.Loop loop) {
        return (condition instanceof Expr.Not not ? not.operand() : condition) instanceof Expr.Binary test
                        && test.operator().isComparison()
                        && Facts.isAboutIntegers(test)
                        && Exprs.isHarmless(test)
                        && !Exprs.mentionsAny(test, Stmts.written(loop.body()))
                ? Optional.of(Exprs.minus(test.left(), test.right()))
                        .filter(gap -> Math.abs(
                                        Ranges.stride(gap, loop.range().index()).orElse(0))
                                == 1)
                : Optional.empty();
    }

    /** Where a condition on the index changes its outcome. */
    private Optional<Finding.Split> threshold(Expr condition) {
        return gap(condition, loop).map(gap -> {
            long slope = Ranges.stride(gap, loop.range().index()).orElseThrow();
            Operator written =
                    ((Expr.Binary) (condition instanceof Expr.Not not ? not.operand() : condition)).operator();
            Operator operator = slope * sign > 0 ? written : written.mirrored();
            Expr equal = Exprs.times(Exprs.of(-slope), Ranges.at(gap, range, Exprs.ZERO));
            boolean changesThere = operator == Operator.LESS || operator == Operator.GREATER_EQUAL;
            boolean peeled = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
            return new Finding.Split(range.index(), changesThere ? Exprs.minus(equal, Exprs.of(sign)) : equal, peeled);
        });
    }

    /** Takes out the IFs whose outcome is known. */
    private static List<Stmt> decided(List<Stmt> block, Facts facts) {
        return Stmts.flatMap(block, statement -> {
            if (statement instanceof Stmt.If branch && Exprs.isHarmless(branch.condition())) {
                if (facts.prove(branch.condition())) {
                    return branch.whenTrue();
                }
                return facts.prove(Exprs.not(branch.condition())) ? branch.whenFalse() : List.of(branch);
            }
            return List.of(statement);
        });
    }

    private static boolean cross(OptionalLong one, OptionalLong other) {
        return one.isPresent()
                && other.isPresent()
                && !one.equals(other)
                && (one.getAsLong() == 0 || other.getAsLong() == 0 || one.getAsLong() == -other.getAsLong());
    }

    private Splitting(Stmt.Loop loop, Facts facts) {
        this.loop = loop;
        this.range = loop.range();
        this.running = facts.and(range.runs());
        this.sign = Long.signum(range.constantStep().orElseThrow());
    }

    /** {@code a₁*i+c₁} and {@code a₂*i+c₂} cross at {@code (c₂-c₁)/(a₁-a₂)}; the weak-zero and weak-crossing cases. */
    private Optional<Finding.Split> crossing(Expr first, Expr second) {
        OptionalLong one = Ranges.stride(first, loop.range().index());
        OptionalLong other = Ranges.stride(second, loop.range().index());
        if (!cross(one, other)) {
            return Optional.empty();
        }
        boolean peeled = one.getAsLong() == 0 || other.getAsLong() == 0;
        long slope = one.getAsLong() - other.getAsLong();
        Expr gap = Ranges.at(slope > 0 ? Exprs.minus(second, first) : Exprs.minus(first, second), range, Exprs.ZERO);
        if (Exprs.mentionsAny(gap, Stmts.changed(List.of(loop)))
                || !Facts.isAboutIntegers(gap)
                || !Exprs.isHarmless(gap)) {
            return Optional.empty();
        }
        Operator divide = Math.abs(slope) == 1 || running.prove(Exprs.compare(Operator.GREATER_EQUAL, gap, Exprs.ZERO))
                ? Operator.DIVIDE
                : Operator.FLOOR_DIVIDE;
        Expr at = Exprs.simplify(new Expr.Binary(divide, gap, Exprs.of(Math.abs(slope))));
        return Optional.of(
                new Finding.Split(range.index(), peeled || sign > 0 ? at : Exprs.plus(at, Exprs.ONE), peeled));
    }

    private List<Stmt> cut(Finding.Split split, Facts facts) {
        Expr at = split.at();
        Expr end = earlier(range.last(), split.peeled() ? Exprs.minus(at, Exprs.of(sign)) : at);
        Range head = new Range(range.index(), range.first(), end, range.step());
        Expr past = range.hasUnitStep()
                ? Exprs.plus(at, range.step())
                : range.at(new Range(range.index(), range.first(), at, range.step()).count());
        Range tail = new Range(range.index(), later(range.first(), past), range.last(), range.step());
        List<Stmt> parts = new ArrayList<>(part(head));
        if (split.peeled()) {
            Expr reached = Facts.within(range, at).stream()
                    .filter(condition -> !running.prove(condition))
                    .reduce(Exprs.TRUE, Exprs::and);
            List<Stmt> once = Loops.peeled(
                    decided(Ranges.at(loop.body(), range, at), running.without(Stmts.written(loop.body()))));
            parts.addAll(Stmts.when(Loops.bookkeeping(loop), reached, once));
        }
        parts.addAll(part(tail));
        // The parts were simplified for a loop that runs.
        Facts idle = facts.and(Exprs.not(range.runs()));
        boolean safe = idle.prove(Exprs.not(head.runs()))
                && idle.prove(Exprs.not(tail.runs()))
                && (!split.peeled() || idle.areContradictory());
        return Stmts.when(Loops.bookkeeping(loop), safe ? Exprs.TRUE : range.runs(), parts);
    }

    private List<Stmt> part(Range part) {
        List<Stmt> body = running.prove(Exprs.not(part.runs()))
                ? List.of()
                : decided(loop.body(), running.inside(part, Stmts.written(loop.body())));
        return body.isEmpty() ? List.of() : List.of(new Stmt.Loop(loop.origin(), part, body));
    }

    private Expr earlier(Expr one, Expr other) {
        return sign > 0 ? running.min(one, other) : running.max(one, other);
    }

    private Expr later(Expr one, Expr other) {
        return sign > 0 ? running.max(one, other) : running.min(one, other);
    }
}
