package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.ir.Exprs;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.method.order.Order;
import loopkin.method.order.Triple;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.transform.technique.Step;
import loopkin.transform.technique.Technique;

/**
 * Makes a variant of an exercise's loop. It draws changes to the text from a seed (another order of the statements,
 * other names in each other's places, other offsets) until the analysis finds the result as hard as the original.
 */
final class LoopVariants {
    private static final int MOST_DRAWS = 60;
    private static final int WIDEST_OFFSET = 3;

    private static final Pattern STATEMENT_NAME = Pattern.compile("\\bS\\d++(?= *+(?::|$|\\*/))");

    /** What a student has to find. Loops for which it is equal count as equally hard. */
    private record Difficulty(
            int statements,
            List<String> dependences,
            List<Integer> knots,
            int temporaries,
            boolean reordered,
            List<Technique> techniques,
            Parallelism verdict) {
        static Difficulty of(Derivation start) {
            Piece piece = start.board().orElseThrow().piece();
            Order order = piece.solution().order();
            return new Difficulty(
                    piece.body().size(),
                    Exercise.asWritten(start).dependences().all().stream()
                            .map(each -> each.kind() + " " + each.carrier() + " " + each.isAssumed())
                            .sorted()
                            .toList(),
                    piece.precedence().knots().stream()
                            .map(knot -> knot.statements().size())
                            .sorted()
                            .toList(),
                    Triple.temporaries(piece.precedence().triples(order)),
                    !order.statements()
                            .equals(order.statements().stream().sorted().toList()),
                    start.analysis().steps(start.analysis().loopOf(piece)).stream()
                            .map(Step::technique)
                            .toList(),
                    start.analysis().verdict());
        }
    }

    private final Random random;
    private final Program program;
    private final Stmt loop;
    private final List<String> lines;

    /** The lines, from 0, on which a statement of the loop's body starts. */
    private final SortedSet<Integer> inBody = new TreeSet<>();

    private LoopVariants(Derivation start, Random random) {
        this.random = random;
        program = start.analysis().untransformed().program();
        loop = start.analysis()
                .untransformed()
                .loops()
                .get(Study.of(start).untransformedLoop())
                .loop();
        lines = new ArrayList<>(List.of(start.analysis().source().split("\n", -1)));
        Stmts.all(List.of(loop)).stream()
                .filter(each -> each instanceof Stmt.Store || each instanceof Stmt.If)
                .forEach(each -> inBody.add(line(each)));
    }

    /** The exercise itself, where no change keeps its difficulty. */
    static Exercise of(Exercise exercise, long seed) throws ExerciseException {
        Derivation start = exercise.start();
        Difficulty wanted = Difficulty.of(start);
        List<Object> answers = answers(exercise, start);
        Random random = new Random(seed);
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            String text = new LoopVariants(start, random).draw(draw < MOST_DRAWS / 2);
            if (Analysis.of(text, start.analysis().options()) instanceof Attempt.Done done
                    && done.analysis().pieces().size()
                            == start.analysis().pieces().size()) {
                Derivation varied = new Derivation(done.analysis(), start.focus(), Map.of())
                        .focusOn(start.focus(), start.board().orElseThrow().settings());
                if (Difficulty.of(varied).equals(wanted)
                        && answers(exercise, varied).equals(answers)) {
                    return exercise.about(varied);
                }
            }
        }
        return exercise;
    }

    /** The shape of the answers to the questions beyond the classic ones, which a variant must keep too. */
    private static List<Object> answers(Exercise exercise, Derivation start) {
        LegalityQuestion legality = new LegalityQuestion(start, exercise.tasks().chains());
        return List.of(
                legality.chains().stream().collect(Collectors.groupingBy(legality::isLegal, Collectors.counting())),
                exercise.asks(Question.THREADS)
                        ? new ThreadsQuestion(start)
                                .answers().stream()
                                        .map(answer -> List.of(
                                                answer.kind(), answer.clauses().size()))
                                        .toList()
                        : List.of(),
                exercise.asks(Question.TRANSFORMATION)
                        ? new ParallelLevelQuestion(start, exercise.tasks().level())
                                .solution()
                                .map(List::size)
                        : Optional.empty());
    }

    private static int line(Stmt statement) {
        return statement.origin().span().line() - 1;
    }

    /** @param reordering it seldom keeps the difficulty of a long body, so the later draws do without */
    private String draw(boolean reordering) {
        if (reordering) {
            Stmts.all(List.of(loop)).stream()
                    .flatMap(each -> each.blocks().stream())
                    .forEach(this::shuffle);
        }
        Map<String, String> names = names();
        String indices = Stmts.all(List.of(loop), Stmt.Loop.class).stream()
                .map(each -> Pattern.quote(each.range().index()))
                .collect(Collectors.joining("|"));
        Pattern offset = Pattern.compile("(?<=[(\\[,] ?(?:" + indices + ") ?)([-+] ?)(\\d)(?= ?[)\\],])");
        for (int line : inBody) {
            String shifted = offset.matcher(lines.get(line))
                    .replaceAll(found ->
                            found.group(1) + offset(found.group(1).startsWith("-"), Integer.parseInt(found.group(2))));
            lines.set(
                    line,
                    Pattern.compile("[\\p{L}_][\\p{L}\\w]*")
                            .matcher(shifted)
                            .replaceAll(
                                    name -> Matcher.quoteReplacement(names.getOrDefault(name.group(), name.group()))));
        }
        return String.join("\n", lines);
    }

    /** Only assignments that have a line to themselves change places. */
    private void shuffle(List<Stmt> block) {
        List<Integer> places = block.stream()
                .filter(each -> each instanceof Stmt.Store && isAlone(each))
                .map(LoopVariants::line)
                .toList();
        List<String> texts = new ArrayList<>(places.stream().map(lines::get).toList());
        Collections.shuffle(texts, random);
        for (int at = 0; at < places.size(); at++) {
            // A name such as S2, in a label or a comment, goes by position, as the marking does.
            Optional<String> name = STATEMENT_NAME
                    .matcher(lines.get(places.get(at)))
                    .results()
                    .map(MatchResult::group)
                    .findFirst();
            lines.set(places.get(at), STATEMENT_NAME.matcher(texts.get(at)).replaceFirst(name.orElse("$0")));
        }
    }

    private boolean isAlone(Stmt statement) {
        return Stmts.all(program.body()).stream()
                                .filter(other -> line(other) == line(statement))
                                .count()
                        == 1
                && lines.get(line(statement)).matches("\\s*[\\p{L}_][^{}]*");
    }

    /** Arrays of one type and shape take one another's places. */
    private Map<String, String> names() {
        Map<String, String> names = new HashMap<>();
        Stmts.refs(List.of(loop)).stream()
                .filter(ref -> !ref.isScalar())
                .flatMap(ref -> Stream.ofNullable(program.variables().get(ref.name())))
                .distinct()
                .collect(Collectors.groupingBy(
                        array -> List.of(array.type(), array.rank(), array.extents()),
                        LinkedHashMap::new,
                        Collectors.mapping(Variable::name, Collectors.toList())))
                .values()
                .forEach(alike -> {
                    List<String> drawn = new ArrayList<>(alike);
                    Collections.shuffle(drawn, random);
                    IntStream.range(0, alike.size()).forEach(at -> names.put(alike.get(at), drawn.get(at)));
                });
        return names;
    }

    /** A wider offset must not leave a declared array, nor reach below element 0. */
    private int offset(boolean back, int original) {
        boolean bounded = program.variables().values().stream()
                .anyMatch(variable -> !variable.extents().isEmpty());
        long room = !back
                ? WIDEST_OFFSET
                : Stmts.all(List.of(loop), Stmt.Loop.class).stream()
                        .mapToLong(each -> Exprs.constant(each.range().first()).orElse(WIDEST_OFFSET))
                        .min()
                        .orElse(0);
        return original == 0
                ? 0
                : 1 + random.nextInt((int) Math.max(original, bounded ? 0 : Math.min(room, WIDEST_OFFSET)));
    }
}
