package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.wording.Words;

/** Makes practice loops: it draws loops from a seed until the analysis finds one of the wanted kind. */
public final class Practice {
    public enum Kind {
        /** Vectorizable in source order. */
        INDEPENDENT,
        /** Its statements must change places, and need no temporary. */
        REORDER,
        TEMPORARY,
        /** Vectorizable, with an IF. */
        GUARD,
        KNOT,
        /** It writes a scalar. */
        SCALAR,
        NEST
    }

    private static final int MOST_DRAWS = 2000;

    private final Random random;
    private final List<String> arrays = new ArrayList<>(List.of("A", "B", "C", "D", "E", "P", "Q", "X", "Y", "Z"));

    private Practice(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        Collections.shuffle(arrays, random);
    }

    /** The same kind and seed always give the same loop. */
    public static Analysis of(Kind kind, long seed) {
        Practice practice = new Practice(seed);
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            if (Analysis.of(practice.draw(kind), Options.BASIC) instanceof Attempt.Done done
                    && isGood(done.analysis(), kind)) {
                return done.analysis();
            }
        }
        throw new IllegalStateException("no practice loop of kind " + kind + " for seed " + seed);
    }

    public static Exercise exercise(Kind kind, long seed, Map<Question, Integer> points, Words words) {
        String title = words.say("exercise.practice", words.sayOf("exercise.kind", kind), seed);
        return Exercise.of(title, "", Derivation.of(of(kind, seed), SliceSettings.DEFAULT), points)
                .forPractice(true);
    }

    /** What a loop mainly teaches. */
    public static Kind kindOf(Analysis analysis) {
        List<Stmt> body = analysis.program().body();
        List<Stmt.Loop> loops = Stmts.all(body, Stmt.Loop.class);
        List<Piece> pieces = analysis.pieces();
        if (loops.stream().anyMatch(loop -> Stmts.has(loop.body(), Stmt.Loop.class))) {
            return Kind.NEST;
        }
        if (Stmts.all(loops, Stmt.Store.class).stream()
                .anyMatch(store -> store.target().isScalar())) {
            return Kind.SCALAR;
        }
        if (pieces.stream().anyMatch(piece -> !piece.precedence().knots().isEmpty())) {
            return Kind.KNOT;
        }
        if (pieces.stream()
                .anyMatch(piece ->
                        !piece.precedence().triples(piece.solution().order()).isEmpty())) {
            return Kind.TEMPORARY;
        }
        if (Stmts.has(loops, Stmt.If.class)) {
            return Kind.GUARD;
        }
        return pieces.stream()
                        .map(piece -> piece.solution().order().statements())
                        .allMatch(order -> order.equals(order.stream().sorted().toList()))
                ? Kind.INDEPENDENT
                : Kind.REORDER;
    }

    /** A good one has something to find but not too much, and needs no technique that its kind is not about. */
    private static boolean isGood(Analysis analysis, Kind kind) {
        long dependences = analysis.pieces().get(0).dependences().all().stream()
                .filter(d -> d.kind() != Dependence.Kind.CONTROL)
                .count();
        return kindOf(analysis) == kind
                && dependences >= 2
                && dependences <= 5
                && (kind == Kind.SCALAR || analysis.steps(0).isEmpty())
                && analysis.verdict() != Parallelism.SERIAL;
    }

    private String draw(Kind kind) {
        boolean nest = kind == Kind.NEST;
        int count = nest ? 2 : 2 + random.nextInt(2);
        List<String> lines = new ArrayList<>();
        for (int target = 0; target < count; target++) {
            lines.add(element(target, nest, random.nextInt(4) == 0) + "=" + value(count, nest));
        }
        if (kind == Kind.GUARD) {
            int from = random.nextInt(count);
            IntStream.range(from, count).forEach(line -> lines.set(line, "  " + lines.get(line)));
            lines.add(
                    from,
                    "IF(" + element(random.nextInt(count + 1), false, true) + pick(".GT.0", ".LT.0", ".NE.0") + "){");
            lines.add("}");
        }
        if (kind == Kind.SCALAR) {
            int reader = random.nextInt(count);
            boolean sum = random.nextInt(3) == 0;
            lines.set(reader, lines.get(reader) + (sum ? "" : "+T"));
            lines.add(random.nextInt(count + 1), (sum ? "T=T+" : "T=") + value(count, false));
        }
        String body = String.join("\n", lines).indent(2);
        return "FOR(i=2;i<=N;i++){\n" + (nest ? ("FOR(j=2;j<=M;j++){\n" + body + "}").indent(2) : body) + "}\n";
    }

    private String value(int written, boolean nest) {
        int first = random.nextInt(written + 1);
        int second = (first + 1 + random.nextInt(written + 1)) % (written + 2);
        return element(first, nest, true)
                + pick("+", "-", "*")
                + (random.nextInt(4) == 0 ? Integer.toString(2 + random.nextInt(7)) : element(second, nest, true));
    }

    private String element(int array, boolean nest, boolean shifted) {
        return arrays.get(array) + "(i" + shift(shifted) + (nest ? ",j" + shift(shifted) : "") + ")";
    }

    private String shift(boolean shifted) {
        return shifted ? pick("-1", "-1", "", "", "+1", "+1", "+2") : "";
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
