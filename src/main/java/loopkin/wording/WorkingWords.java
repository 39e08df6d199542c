package loopkin.wording;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.dependence.Independence;
import loopkin.analysis.dependence.Proof;
import loopkin.analysis.dependence.Witness;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** The working for a dependence or an independence, as a teacher would write it on the board. */
public record WorkingWords(Words words, ClosedBody body) {
    /** @param formula whether the text is mathematics rather than a sentence */
    public record Entry(String heading, String text, boolean formula) {}

    private static final String FIRST = "₁";
    private static final String SECOND = "₂";

    public String carrier(Dependence dependence) {
        int level = dependence.carrier();
        return level == 0
                ? "–"
                : level + " ("
                        + body.statement(dependence.from())
                                .ranges()
                                .get(level - 1)
                                .index() + ")";
    }

    /** The name of the test that decided. */
    public String test(Proof proof) {
        return words.say("analysis.test" + "." + key(proof));
    }

    public static String key(Proof proof) {
        return proof.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    public List<Entry> of(Dependence dependence) {
        MethodWords method = new MethodWords(words);
        List<Entry> entries = new ArrayList<>();
        Access source = dependence.source();
        Access sink = dependence.sink();
        if (dependence.kind() == Dependence.Kind.CONTROL) {
            String text =
                    words.say("analysis.proof.governs", MethodWords.name(source.name()), MethodWords.name(sink.name()));
            return List.of(new Entry(test(dependence.proof()), text, false));
        }
        problem(source, sink, entries);
        delinearization(dependence.proof(), entries);
        if (dependence.proof().equals(new Proof.Exact())) {
            differences(source, sink).stream()
                    .filter(difference -> divisor(difference).signum() != 0)
                    .limit(1)
                    .map(own -> words.say(
                            "analysis.proof.gcd-passes",
                            equation(own),
                            divisor(own),
                            own.constantTerm().negate()))
                    .forEach(text -> entries.add(sentence("analysis.test.gcd", text)));
        }
        entries.add(new Entry(test(dependence.proof()), found(dependence), false));
        dependence
                .condition()
                .ifPresent(own -> entries.add(
                        formula("analysis.working.condition", words.code().of(own))));
        dependence
                .witness()
                .ifPresent(own -> entries.add(sentence("analysis.working.witness", witness(dependence, own))));
        String result = dependence.carrier() == 0
                ? words.say("analysis.working.within", method.of(dependence.kind()))
                : words.say(
                        "analysis.working.carried",
                        method.of(dependence.kind()),
                        MethodWords.direction(dependence),
                        MethodWords.distance(dependence),
                        carrier(dependence));
        if (!dependence.binds()) {
            result += " " + words.sayOf("analysis.waiver", dependence.waiver());
        }
        result += Dependences.killer(body, dependence)
                .map(killer -> " " + words.say("analysis.working.killed", MethodWords.name(killer.name())))
                .orElse("");
        entries.add(sentence("analysis.working.result", result));
        return entries;
    }

    public List<Entry> of(Independence pair) {
        List<Entry> entries = new ArrayList<>();
        problem(pair.first(), pair.second(), entries);
        delinearization(pair.proof(), entries);
        entries.add(new Entry(test(pair.proof()), ruledOut(pair), false));
        entries.add(sentence("analysis.working.result", words.say("analysis.working.independent")));
        return entries;
    }

    private void delinearization(Proof proof, List<Entry> entries) {
        if (proof instanceof Proof.Exact exact && exact.delinearized().isPresent()) {
            String text =
                    words.say("flattened.splits", cases(exact.delinearized().get()));
            entries.add(sentence("flattened.heading", text));
        }
    }

    private String cases(Expr split) {
        if (!(split instanceof Expr.Binary binary)) {
            return "0 = 0";
        }
        return binary.operator().isLogical()
                ? words.say(
                        binary.operator() == Operator.OR ? "flattened.or" : "flattened.and",
                        cases(binary.left()),
                        cases(binary.right()))
                : Notation.of(binary.left()) + " = " + Notation.of(binary.right());
    }

    private void problem(Access first, Access second, List<Entry> entries) {
        if (first.ref().isScalar()) {
            return;
        }
        List<Expr> left = marked(first, FIRST);
        List<Expr> right = marked(second, SECOND);
        Stream<String> equations = IntStream.range(0, Math.min(left.size(), right.size()))
                .mapToObj(at -> Notation.of(left.get(at)) + " = " + Notation.of(right.get(at)));
        Stream<String> bounds = Stream.concat(bounds(first, FIRST), bounds(second, SECOND));
        entries.add(formula("analysis.working.equation", equations.collect(Collectors.joining(",  "))));
        entries.add(formula("analysis.working.bounds", bounds.collect(Collectors.joining(",  "))));
    }

    private Entry formula(String heading, String text) {
        return new Entry(words.say(heading), text, true);
    }

    private Entry sentence(String heading, String text) {
        return new Entry(words.say(heading), text, false);
    }

    private Stream<String> bounds(Access access, String mark) {
        return body.statement(access.statement()).levels().stream().map(level -> {
            Range range = level.range().map(bound -> marked(bound, access, mark));
            boolean down = range.constantStep().orElse(1) < 0;
            String text = range.constantStep().isEmpty()
                    ? range.index() + mark + " = " + Notation.of(range.first()) + " … " + Notation.of(range.last())
                    : Notation.of(down ? range.last() : range.first()) + " ≤ " + range.index() + mark + " ≤ "
                            + Notation.of(down ? range.first() : range.last());
            return range.step().equals(Exprs.ONE)
                    ? text
                    : words.say("analysis.working.step", text, Notation.of(range.step()));
        });
    }

    private List<Expr> marked(Access access, String mark) {
        return access.ref().subscripts().stream()
                .map(subscript -> marked(subscript, access, mark))
                .toList();
    }

    /** What can differ between the two iterations gets a mark. */
    private Expr marked(Expr expr, Access access, String mark) {
        Set<String> indices = body.statement(access.statement()).ranges().stream()
                .map(Range::index)
                .collect(Collectors.toSet());
        return Exprs.mapRefs(
                expr,
                ref -> ref.isScalar()
                                && (indices.contains(ref.name())
                                        || body.written().contains(ref.name()))
                        ? ref.renamed(ref.name() + mark)
                        : ref);
    }

    private List<Polynomial> differences(Access first, Access second) {
        List<Expr> left = marked(first, FIRST);
        List<Expr> right = marked(second, SECOND);
        return IntStream.range(0, Math.min(left.size(), right.size()))
                .mapToObj(at -> Polynomial.of(left.get(at)).minus(Polynomial.of(right.get(at))))
                .toList();
    }

    private static Polynomial unknowns(Polynomial difference) {
        return difference.minus(Polynomial.term(List.of(), difference.constantTerm()));
    }

    private static BigInteger divisor(Polynomial difference) {
        return unknowns(difference).terms().values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    }

    private static String equation(Polynomial difference) {
        return Notation.of(unknowns(difference).toExpr()) + " = "
                + difference.constantTerm().negate();
    }

    /** Each subscript of a strong SIV pair fixes the distance in its own level. */
    private Optional<String> siv(Access first, Polynomial difference) {
        for (Range range : body.statement(first.statement()).ranges()) {
            BigInteger factor =
                    difference.terms().get(List.<Expr>of(Expr.Ref.scalar(range.index() + FIRST, Type.INTEGER)));
            if (factor != null) {
                BigInteger step = BigInteger.valueOf(range.constantStep().orElse(1));
                BigInteger stride = factor.multiply(step);
                BigInteger[] parts = difference.constantTerm().divideAndRemainder(stride);
                String gap = range.index() + SECOND + "-" + range.index() + FIRST;
                String left = range.step().equals(Exprs.ONE) ? gap : "(" + gap + ")/" + bracketed(step);
                String quotient = difference.constantTerm() + "/" + bracketed(stride);
                String worked = parts[1].signum() == 0 ? quotient + " = " + parts[0] : quotient;
                return Optional.of(left + " = " + (stride.equals(BigInteger.ONE) ? parts[0] : worked));
            }
        }
        return Optional.empty();
    }

    private static String bracketed(BigInteger number) {
        return number.signum() < 0 ? "(" + number + ")" : number.toString();
    }

    private String found(Dependence dependence) {
        Proof proof = dependence.proof();
        if (proof instanceof Proof.Siv) {
            return words.say(
                    "analysis.proof.siv",
                    words.list(differences(dependence.source(), dependence.sink()).stream()
                            .flatMap(difference -> siv(dependence.source(), difference).stream())
                            .toList()));
        } else if (proof instanceof Proof.Ziv) {
            return words.say("analysis.proof.ziv");
        } else if (proof instanceof Proof.Scalar) {
            return words.say("analysis.proof.scalar", dependence.variable());
        }
        return dependence.isAssumed()
                ? words.say(dependence.isOutOfSteps() ? "analysis.proof.out-of-steps" : "analysis.proof.undecided")
                : words.say("analysis.proof.exact", MethodWords.direction(dependence));
    }

    /** Why the pair is independent, in one sentence. */
    public String ruledOut(Independence pair) {
        List<Polynomial> differences = differences(pair.first(), pair.second());
        Proof proof = pair.proof();
        if (proof instanceof Proof.Ziv ziv && ziv.difference().signum() != 0) {
            return words.say("analysis.proof.ziv-differs", ziv.difference().abs());
        } else if (proof instanceof Proof.Gcd gcd) {
            return words.say(
                    "analysis.proof.gcd",
                    equation(differences.get(gcd.dimension())),
                    gcd.divisor(),
                    gcd.constant().negate());
        } else if (proof instanceof Proof.Banerjee range) {
            return words.say(
                    "analysis.proof.banerjee",
                    Notation.of(differences.get(range.dimension()).toExpr()),
                    range.least(),
                    range.most());
        } else if (proof instanceof Proof.Siv siv && siv.difference().signum() != 0) {
            String distance = siv(pair.first(), differences.get(siv.dimension()))
                    .orElse(siv.difference() + "/" + bracketed(siv.stride()));
            return siv.difference().remainder(siv.stride()).signum() != 0
                    ? words.say("analysis.proof.siv-fraction", distance)
                    : words.say("analysis.proof.siv-far", distance, Notation.of(siv.count()));
        }
        return words.say(
                pair.first().statement() == pair.second().statement()
                        ? "analysis.proof.one-instance"
                        : "analysis.proof.no-solution");
    }

    String witness(Dependence dependence, Witness witness) {
        String text = words.say(
                "analysis.working.then",
                touch(dependence.source(), witness.source(), witness),
                touch(dependence.sink(), witness.sink(), witness));
        return witness.symbols().isEmpty()
                ? text
                : words.say("analysis.working.with", Formulas.values(witness.symbols()), text);
    }

    private String touch(Access access, List<Long> iteration, Witness witness) {
        List<Range> ranges = body.statement(access.statement()).ranges();
        Map<String, Long> indices = new LinkedHashMap<>();
        IntStream.range(0, iteration.size())
                .forEach(level -> indices.put(ranges.get(level).index(), iteration.get(level)));
        indices.keySet().removeIf(index -> indices.size() > 1 && Variable.isGenerated(index));
        Map<String, Expr> known = new HashMap<>();
        Stream.of(witness.symbols(), indices)
                .forEach(values -> values.forEach((name, value) -> known.put(name, Exprs.of(value))));
        return words.say(
                access.isWrite() ? "analysis.working.writes" : "analysis.working.reads",
                MethodWords.name(access.name()),
                words.code().of(Exprs.mapParts(access.ref(), part -> Exprs.substitute(part, known))),
                Formulas.values(indices));
    }
}
