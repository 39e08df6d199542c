package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependences;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.check.Variant;
import loopkin.ir.Notation;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Outlook;
import loopkin.method.order.Constraint;
import loopkin.method.order.Order;
import loopkin.method.order.OrderCheck;
import loopkin.method.order.Triple;
import loopkin.method.order.Unit;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Rewriter;
import loopkin.wording.CheckWords;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** Marks answers by their meaning, against the teacher's own copy of an exercise. */
public final class Marker {
    private final Exercise exercise;
    private final Derivation start;
    private final Piece piece;
    private final Analysed written;
    private final Words words;
    private final MethodWords method;
    private final ProgramMarker programs;

    public Marker(Exercise exercise, Words words) throws ExerciseException {
        this.exercise = exercise;
        this.start = exercise.start();
        this.piece = start.board().orElseThrow().piece();
        this.written = Exercise.asWritten(start);
        this.words = words;
        this.method = new MethodWords(words);
        this.programs = new ProgramMarker(start, words);
    }

    public Map<Question, Mark> mark(Submission answer) throws ExerciseException {
        if (!exercise.isAbout(answer.exercise())) {
            throw new ExerciseException(
                    ExerciseException.Reason.OTHER_EXERCISE, answer.exercise().title());
        }
        Board board = start.board().orElseThrow().replay(answer.moves());
        Mark blank = Mark.of(0, words.say("exercise.blank"));
        Map<Question, Mark> marks = new EnumMap<>(Question.class);
        for (Question question : exercise.points().keySet()) {
            boolean isBlank = answer.text(question).isBlank() && question != Question.FORM;
            marks.put(question, isBlank ? blank : mark(question, answer, board, marks));
        }
        return marks;
    }

    private Mark mark(Question question, Submission answer, Board board, Map<Question, Mark> earlier) {
        String text = answer.text(question);
        return switch (question) {
            case DEPENDENCES -> dependences(text);
            case FORM ->
                answer.noForm()
                        ? noForm(answer.cycle())
                        : form(board, answer.moves().size());
            case ORDER -> order(text);
            case TRIPLES -> triples(answer, board);
            case PROGRAM -> program(answer, earlier);
            case THREADS -> new ThreadsQuestion(start).mark(text, words);
            case LEGALITY -> new LegalityQuestion(start, exercise.tasks().chains()).mark(text, words);
            case TRANSFORMATION ->
                new ParallelLevelQuestion(start, exercise.tasks().level()).mark(text, words);
        };
    }

    /** On the loop as written. Where the student also sees the body that the techniques made, that is as good. */
    private Mark dependences(String text) {
        // Books differ on whether a variable that the body declares is one cell, or new in each iteration.
        Dependences withLocals =
                written.withLocalsOf(start.analysis().program()).dependences();
        Mark asWritten = new DependenceMarker(written.body(), withLocals, method)
                .mark(text)
                .orBetter(new DependenceMarker(written.body(), written.dependences(), method).mark(text));
        return exercise.showsHierarchy()
                ? asWritten.orBetter(new DependenceMarker(piece.body(), piece.dependences(), method).mark(text))
                : asWritten;
    }

    private Mark form(Board board, int saved) {
        Mark mark = form(board);
        return board.moves().size() == saved
                ? mark
                : Mark.of(
                        mark.credit(),
                        words.say("exercise.form.refused", board.moves().size() + 1),
                        mark.remarks());
    }

    private Mark form(Board board) {
        Outlook outlook = board.outlook();
        String status = method.on(board).status();
        List<Unit> knots = piece.precedence().knots();
        if (board.moves().isEmpty() && (!knots.isEmpty() || !(outlook.form() instanceof Form.Standard))) {
            return Mark.of(0, words.say("exercise.blank"));
        }
        if (!knots.isEmpty()) {
            boolean gathered = outlook.form() instanceof Form.Standard;
            return Mark.of(gathered ? 0.5 : 0, words.say("exercise.form.has-knot"), method.knot(piece, knots.get(0)));
        }
        if (outlook.form() instanceof Form.Unfinished unfinished) {
            int atStart = board.after(0).outlook().form() instanceof Form.Unfinished first
                    ? first.scattered().size()
                    : 0;
            return Mark.of(0.5 * Math.max(0, atStart - unfinished.scattered().size()) / Math.max(1, atStart), status);
        }
        if (!(outlook.form() instanceof Form.Standard) || outlook.undoes()) {
            return Mark.of(0.5, status);
        }
        Order best = piece.solution().order();
        int fewest = Triple.temporaries(piece.precedence().triples(best));
        String used = method.temporaries(outlook.temporaries());
        return outlook.temporaries() <= fewest
                ? Mark.of(1, status)
                : Mark.of(0.75, words.say("exercise.form.costly", used, best, method.temporaries(fewest)));
    }

    private Mark noForm(String cycle) {
        List<Unit> knots = piece.precedence().knots();
        if (knots.isEmpty()) {
            return Mark.of(0, words.say("exercise.form.exists", piece.solution().order()));
        }
        Set<Integer> picked = new TreeSet<>(TypedAnswers.numbers(cycle));
        Optional<Unit> knot = knots.stream()
                .filter(unit -> !picked.isEmpty() && unit.statements().containsAll(picked))
                .findFirst();
        if (knot.isPresent() && (picked.size() == knot.get().statements().size() || isCycle(picked))) {
            return Mark.of(1, method.knot(piece, knot.get()));
        }
        return Mark.of(0.5, words.say("exercise.form.other-cycle"), method.knot(piece, knot.orElse(knots.get(0))));
    }

    /** Whether each of the statements reaches each, itself too, through these alone. */
    private boolean isCycle(Set<Integer> statements) {
        Graph<Integer, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        statements.forEach(graph::addVertex);
        piece.precedence().constraints().stream()
                .filter(c -> c.reason() != Constraint.Reason.ROOM_FOR_COPY
                        && statements.contains(c.before())
                        && statements.contains(c.after()))
                .forEach(c -> graph.addEdge(c.before(), c.after()));
        return !graph.edgeSet().isEmpty() && GraphTests.isStronglyConnected(graph);
    }

    private Mark order(String text) {
        Optional<Order> order = meant(text);
        if (order.isEmpty()) {
            return Mark.of(0, words.say("cli.no-order", text));
        }
        OrderCheck check = OrderCheck.of(piece.precedence(), order.get());
        if (check instanceof OrderCheck.Legal) {
            return Mark.of(1, method.of(piece, check));
        }
        List<String> remarks = new ArrayList<>(List.of(method.of(piece, check)));
        if (check instanceof OrderCheck.Breaks || check instanceof OrderCheck.SplitsKnot) {
            counterExample(Variant.of(order.get())).ifPresent(remarks::add);
        }
        boolean onlyMask =
                check instanceof OrderCheck.Breaks breaks && breaks.constraint().reason() == Constraint.Reason.MASK;
        return new Mark(onlyMask ? 0.5 : 0, remarks);
    }

    private boolean isLegal(Order order) {
        return OrderCheck.of(piece.precedence(), order) instanceof OrderCheck.Legal;
    }

    /** Of the orders that a text may mean, a legal one if there is one. */
    private Optional<Order> meant(String text) {
        return TypedAnswers.orders(text, piece.body().size()).stream()
                .min(Comparator.comparing(order -> !isLegal(order)));
    }

    /** A program that is wrong only as an earlier answer is has been paid for there. */
    private Mark program(Submission answer, Map<Question, Mark> earlier) {
        Mark mark = programs.mark(answer.text(Question.PROGRAM));
        Predicate<Question> lost = question ->
                earlier.containsKey(question) && earlier.get(question).credit() < 1;
        Optional<Order> own = meant(answer.text(Question.ORDER))
                .filter(order -> exercise.asks(Question.ORDER)
                        && Variant.objection(piece, order).isEmpty());
        List<Variant> slips = new ArrayList<>();
        if (lost.test(Question.ORDER)) {
            own.map(Variant::of).ifPresent(slips::add);
        }
        if (lost.test(Question.TRIPLES) && TypedAnswers.saysNone(answer.text(Question.TRIPLES))) {
            slips.add(new Variant(own, Rewriter.Copies.NONE));
        }
        return mark.credit() > 0
                ? mark
                : slips.stream()
                        .map(slip -> programs.following(slip, answer.text(Question.PROGRAM)))
                        .reduce(mark, Mark::orBetter);
    }

    private Optional<String> counterExample(Variant variant) {
        return variant.check(start).counterExample().map(new CheckWords(words)::of);
    }

    /** Against the student's own order, right or wrong. Where that is wrong, also against those that they may have meant. */
    private Mark triples(Submission answer, Board board) {
        return TypedAnswers.triples(answer.text(Question.TRIPLES))
                .map(given -> ownOrders(answer, board).stream()
                        .map(order -> triples(given, order))
                        .reduce(Mark::orBetter)
                        .orElseGet(() -> Mark.of(0, words.say("exercise.triples.no-order"))))
                .orElseGet(() -> Mark.of(0, words.say("exercise.triples.unreadable")));
    }

    private Mark triples(Set<Triple> given, Order own) {
        List<Triple> needed = piece.precedence().triples(own);
        List<String> remarks = new ArrayList<>();
        for (Triple triple : needed.stream().filter(t -> !given.contains(t)).toList()) {
            String operand =
                    Notation.of(piece.body().statement(triple.beta()).operands().get(triple.gamma() - 1));
            remarks.add(remark("exercise.triples.missing", triple, own, operand));
        }
        if (!remarks.isEmpty() && isLegal(own)) {
            counterExample(new Variant(Optional.of(own), Rewriter.Copies.NONE))
                    .ifPresent(found -> remarks.add(words.say("exercise.triples.without", found)));
        }
        List<Triple> extra = given.stream().filter(t -> !needed.contains(t)).toList();
        extra.stream()
                .limit(DependenceMarker.MOST_REMARKS)
                .forEach(triple -> remarks.add(remark("exercise.triples.extra", triple, own, triple.gamma())));
        return remarks.isEmpty()
                ? Mark.of(1, words.say("exercise.triples.right", own))
                : new Mark((double) (given.size() - extra.size()) / (needed.size() + extra.size()), remarks);
    }

    private String remark(String key, Triple triple, Order own, Object operand) {
        return words.say(key, triple, own, MethodWords.name(triple.alpha()), operand, MethodWords.name(triple.beta()));
    }

    private List<Order> ownOrders(Submission answer, Board board) {
        boolean typed =
                exercise.asks(Question.ORDER) && !answer.text(Question.ORDER).isBlank();
        Optional<Order> own = meant(answer.text(Question.ORDER))
                .filter(order ->
                        typed && !(OrderCheck.of(piece.precedence(), order) instanceof OrderCheck.NotEachOnce));
        if (own.filter(this::isLegal).isPresent()) {
            return List.of(own.get());
        }
        Optional<Order> arranged = board.outlook().form() instanceof Form.Standard standard
                ? Optional.of(standard.order())
                : Optional.empty();
        boolean given = !exercise.asks(Question.ORDER) && !exercise.asks(Question.FORM);
        Optional<Order> solvers = Optional.of(piece.solution().order())
                .filter(order ->
                        typed || given || (arranged.isEmpty() && !board.moves().isEmpty()));
        return Stream.of(own, arranged.filter(order -> !given), solvers)
                .flatMap(Optional::stream)
                .toList();
    }
}
