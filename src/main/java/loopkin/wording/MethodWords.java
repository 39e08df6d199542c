package loopkin.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Guard;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.dependence.Direction;
import loopkin.derivation.Attempt;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.ir.Range;
import loopkin.method.order.Constraint;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.method.order.Precedence;
import loopkin.method.order.Unit;
import loopkin.method.plan.Fate;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Obstacle;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.rewrite.Stage;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.Technique;

/** Words what the method finds: dependences, knots, orders, techniques and verdicts. */
public record MethodWords(Words words) {
    /** Takes a {@link BodyStatement#name}; {@link StatementNames} takes numbers. */
    public static String name(int statement) {
        return "S" + statement;
    }

    public String names(List<Integer> statements) {
        return words.list(statements, MethodWords::name);
    }

    /** For moves, refusals, inversions and standard form. */
    public BoardWords on(Board board) {
        return new BoardWords(this, board);
    }

    public String of(Parallelism verdict) {
        return words.sayOf("method.verdict", verdict);
    }

    public String of(Fate fate) {
        return words.sayOf("method.fate", fate);
    }

    public String of(Stage stage) {
        return words.sayOf("method.stage", stage);
    }

    /** Why the program at this stage cannot be run yet, if it cannot. */
    public Optional<String> caveat(Derivation derivation, Stage stage) {
        List<Piece> pieces = derivation.analysis().pieces();
        if (stage == Stage.ORDERED
                && pieces.stream()
                        .anyMatch(piece -> !piece.precedence()
                                .triples(derivation.order(piece))
                                .isEmpty())) {
            return Optional.of(words.say("method.caveat.triples"));
        }
        boolean masks = pieces.stream()
                .flatMap(piece -> piece.body().statements().stream())
                .anyMatch(BodyStatement::isMask);
        return !stage.hasReached(Stage.GUARDED) && masks
                ? Optional.of(words.say("method.caveat.guards"))
                : Optional.empty();
    }

    public String of(Technique technique) {
        return words.sayOf("method.technique", technique);
    }

    public String of(Finding finding) {
        return finding.accept(new FindingWords(this, words));
    }

    public String of(Dependence.Kind kind) {
        return words.sayOf("method.kind", kind);
    }

    /** Such as "under S2", or empty. */
    public String of(ClosedBody body, Guard guard) {
        return guard.innermost()
                .map(term -> words.say(
                        term.outcome() ? "method.guard.under" : "method.guard.unless", name(body.name(term.mask()))))
                .orElse("");
    }

    /** Such as "the flow dependence from S1 A(i) to S2 A(i-1)". */
    public String of(Dependence dependence) {
        if (dependence.kind() == Dependence.Kind.CONTROL) {
            return words.say(
                    "method.dependence.control",
                    name(dependence.source().name()),
                    name(dependence.sink().name()));
        }
        String text = words.say(
                dependence.isAssumed() ? "method.dependence.assumed" : "method.dependence.data",
                of(dependence.kind()),
                of(dependence.source()),
                of(dependence.sink()));
        boolean measured =
                dependence.carrier() > 0 && dependence.distances().stream().allMatch(OptionalLong::isPresent);
        return measured ? words.say("method.dependence.distance", text, distance(dependence)) : text;
    }

    /** In paper notation. */
    public static String end(Access access) {
        return new MethodWords(Words.ENGLISH).of(access);
    }

    /** Such as {@code S1 A(i-1)}. */
    public String of(Access access) {
        return name(access.name()) + " " + words.code().of(access.ref());
    }

    /** Such as {@code 1} or {@code (0,*)}. */
    public static String distance(Dependence dependence) {
        return vector(dependence.distances().stream()
                .map(d -> d.isPresent() ? Long.toString(d.getAsLong()) : "*")
                .toList());
    }

    public static String direction(Dependence dependence) {
        return vector(dependence.directions().stream().map(Direction::symbol).toList());
    }

    private static String vector(List<String> parts) {
        return parts.size() == 1 ? parts.get(0) : "(" + String.join(",", parts) + ")";
    }

    /** Its kind, source, sink, direction, distance and reason, as a row of a table. */
    public List<String> cells(ClosedBody body, Dependence edge, String arrow) {
        return List.of(
                of(edge.kind()),
                of(edge.source()),
                arrow + of(edge.sink()),
                direction(edge),
                distance(edge),
                why(body, edge));
    }

    /** One line for a table: an example of the dependence, and whatever qualifies it. */
    public String why(ClosedBody body, Dependence dependence) {
        List<String> parts = new ArrayList<>();
        if (dependence.kind() == Dependence.Kind.CONTROL) {
            parts.add(words.say(
                    "method.why.governs",
                    name(dependence.source().name()),
                    name(dependence.sink().name())));
        } else if (dependence.isAssumed()) {
            parts.add(words.say(dependence.isOutOfSteps() ? "method.why.out-of-steps" : "method.why.assumed"));
        }
        dependence
                .condition()
                .ifPresent(condition ->
                        parts.add(words.say("method.why.condition", words.code().of(condition))));
        dependence
                .witness()
                .ifPresent(witness -> parts.add(
                        dependence.distances().stream().allMatch(OptionalLong.of(0)::equals)
                                ? words.say("method.why.same-iteration")
                                : words.say(
                                        "method.why.example",
                                        iteration(body, dependence.from(), witness.source()),
                                        iteration(body, dependence.to(), witness.sink()))));
        if (!dependence.binds()) {
            parts.add(words.say(
                    dependence.waiver() == Dependence.Waiver.EXCLUSIVE
                            ? "method.why.exclusive"
                            : "method.why.reduction"));
        }
        Dependences.killer(body, dependence)
                .ifPresent(killer -> parts.add(words.say("method.why.killed", name(killer.name()))));
        return String.join(words.say("method.why.separator"), parts);
    }

    private static String iteration(ClosedBody body, int statement, List<Long> values) {
        List<Range> ranges = body.statement(statement).ranges();
        return IntStream.range(0, values.size())
                .mapToObj(level -> ranges.get(level).index() + "=" + values.get(level))
                .collect(Collectors.joining(","));
    }

    /** Why a knot's statements stay together: an obstacle, or a cycle, which only an inner loop may carry. */
    public String knot(Piece piece, Unit knot) {
        if (piece.obstacle().isPresent()) {
            return of(piece.obstacle().get());
        }
        StatementNames names = StatementNames.in(piece);
        List<Dependence> cycle = piece.precedence().cycle(knot);
        int start = cycle.isEmpty() ? knot.lowest() : cycle.get(0).from();
        String path = Stream.concat(Stream.of(start), cycle.stream().map(Dependence::to))
                .map(names::of)
                .collect(Collectors.joining(" → "));
        return words.say(
                piece.carries(knot) ? knotKey(piece.form(knot)) : "levels.inner-cycle",
                names.of(knot),
                path,
                words.list(cycle, this::of),
                piece.body().range().index());
    }

    private static String knotKey(KnotForm form) {
        if (form instanceof KnotForm.Nested) {
            return form.wavefront().isPresent() ? "technique.knot.wavefront" : "technique.knot.nested";
        }
        return form instanceof KnotForm.Scan ? "technique.knot.scan" : "method.knot";
    }

    /** A piece's name, with the condition of each run-time test that leads to it. */
    public String underItsTests(String name, Piece piece, Plan plan) {
        List<String> tests = plan.testsFor(piece).stream().map(words.code()::of).toList();
        return tests.isEmpty() ? name : words.say("levels.under-test", name, words.list(tests));
    }

    public String of(Obstacle obstacle) {
        int line = obstacle.origin().span().line();
        if (obstacle instanceof Obstacle.Uncounted open) {
            return open.names().isEmpty()
                    ? words.say("method.obstacle.uncounted", line)
                    : words.say(
                            "method.obstacle.no-induction",
                            line,
                            words.list(open.names()),
                            open.names().size());
        }
        if (obstacle instanceof Obstacle.Opaque opaque) {
            return words.say(
                    opaque.statement().ordered() ? "loops.obstacle.ordered" : "loops.obstacle.unknown",
                    line,
                    opaque.statement().text().replaceFirst("(?<=.{40}).{2,}", "…"));
        }
        if (obstacle instanceof Obstacle.ArrayStatement) {
            return words.say("method.obstacle.array-statement", line);
        }
        return words.say(
                obstacle instanceof Obstacle.Exit ? "method.obstacle.exit" : "method.obstacle.inner-bounds", line);
    }

    /** The outcome of re-recognition, in a few words. */
    public String recognition(Precedence precedence, Order order) {
        return precedence
                .lateMask(order)
                .map(late -> words.say(
                        "method.recognition.late",
                        name(late.dependence().sink().name()),
                        name(late.dependence().source().name())))
                .orElseGet(() -> words.say("method.recognition.passes"));
    }

    /** A table of the chosen order and the first few of its family, each with the outcome of re-recognition. */
    public List<List<String>> orders(Piece piece, Order chosen, List<Order> family, int most, String chosenKey) {
        return Stream.concat(Stream.of(chosen), family.stream().limit(most))
                .distinct()
                .map(order -> List.of(
                        StatementNames.in(piece).of(order),
                        order.equals(chosen) ? words.say(chosenKey) : recognition(piece.precedence(), order)))
                .toList();
    }

    public String of(Piece piece, OrderCheck check) {
        StatementNames names = StatementNames.in(piece);
        if (check instanceof OrderCheck.Legal legal) {
            return words.say("method.order.legal", names.of(legal.order()));
        } else if (check instanceof OrderCheck.NotEachOnce count) {
            return names.areNumbers()
                    ? words.say("method.order.each-once", count.statements())
                    : words.say(
                            "levels.each-once",
                            words.list(names.of(IntStream.rangeClosed(1, count.statements())
                                    .boxed()
                                    .toList())));
        } else if (check instanceof OrderCheck.SplitsKnot split) {
            return split.cycle().isEmpty()
                    ? words.say("method.order.keep-whole", names.of(split.knot()))
                    : words.say("method.order.splits-knot", names.of(split.knot()), knot(piece, split.knot()));
        } else if (check instanceof OrderCheck.NoKnot unit) {
            return words.say("method.order.no-knot", names.of(unit.unit()));
        }
        Constraint broken = ((OrderCheck.Breaks) check).constraint();
        return words.sayOf(
                "method.order.breaks",
                broken.reason(),
                names.of(broken.before()),
                names.of(broken.after()),
                of(broken.dependence()));
    }

    /** For all failures but Unreadable, whose errors have places. */
    public String of(Attempt failure) {
        if (failure instanceof Attempt.BadAssumption bad) {
            return words.say(
                    bad.contradictory() ? "method.assumption.contradictory" : "method.assumption.unreadable",
                    bad.text());
        }
        return failure instanceof Attempt.TooLarge large
                ? words.of(large.refusal())
                : words.of(((Attempt.Unreadable) failure).errors().get(0));
    }

    public String temporaries(int count) {
        return words.say("method.temporaries", count);
    }
}
