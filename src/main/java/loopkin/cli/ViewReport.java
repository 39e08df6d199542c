package loopkin.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.ir.LimitException;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** One textbook view in the output of {@code analyze}, as text and as JSON. A long list is cut short, and says by how much. */
abstract class ViewReport {
    static final int MOST_ROWS = 30;
    static final int MOST_WORKINGS = 12;
    private static final int MOST = 200;

    private record View(
            String field, String heading, boolean needsLoop, BiFunction<Study, Words, ViewReport> assemble) {}

    private static List<View> views() {
        return List.of(
                new View("working", "analysis.ui.working", true, WorkingReport::new),
                new View("statementGraph", "analysis.report.statements", true, StatementGraphReport::new),
                new View("iterationSpace", "analysis.space.title", true, IterationReport::new),
                new View("controlFlow", "analysis.flow.title", false, ControlFlowReport::new),
                new View("schedule", "analysis.schedule.title", false, ScheduleReport::new),
                new View("serialOptimizations", "analysis.ui.serial", false, SerialReport::new));
    }

    final Study study;
    final Words words;

    ViewReport(Study study, Words words) {
        this.study = study;
        this.words = words;
    }

    /** Hands over each section as its heading and its lines, of which there may be none. */
    abstract void text(BiConsumer<String, List<String>> section);

    abstract void json(ObjectNode report, String field);

    /** A view that meets a limit says so, and the rest of the report stands. */
    static void allText(Derivation derivation, Words words, BiConsumer<String, List<String>> section) {
        Study study = Study.of(derivation);
        for (View view : views()) {
            try {
                if (study.hasLoop() || !view.needsLoop) {
                    view.assemble.apply(study, words).text(section);
                }
            } catch (LimitException refusal) {
                section.accept(words.say(view.heading), List.of(words.of(refusal)));
            }
        }
    }

    /** A view that meets a limit, or has no loop to look at, is null. */
    static void allJson(ObjectNode report, Derivation derivation, Words words) {
        Study study = Study.of(derivation);
        for (View view : views()) {
            report.putNull(view.field);
            try {
                if (study.hasLoop() || !view.needsLoop) {
                    view.assemble.apply(study, words).json(report, view.field);
                }
            } catch (LimitException refusal) {
                report.putNull(view.field);
            }
        }
    }

    <T> List<String> table(List<String> headings, List<T> all, Function<T, List<String>> row) {
        return all.isEmpty()
                ? List.of()
                : words.firstLines(
                        all,
                        MOST_ROWS,
                        shown -> Columns.align(Stream.concat(
                                        Stream.of(headings), shown.stream().map(row))
                                .toList()));
    }

    <T> List<String> aligned(List<T> all, int most, Function<T, List<String>> row) {
        return words.firstLines(
                all, most, shown -> Columns.align(shown.stream().map(row).toList()));
    }

    static <T> void list(ObjectNode parent, String name, List<T> all, BiConsumer<ObjectNode, T> fill) {
        ArrayNode array = parent.putArray(name);
        all.stream().limit(MOST).forEach(item -> fill.accept(array.addObject(), item));
        if (all.size() > MOST) {
            parent.withObjectProperty("omitted").put(name, all.size() - MOST);
        }
    }

    static void texts(ObjectNode parent, String name, Stream<String> texts) {
        texts.forEach(parent.putArray(name)::add);
    }

    static void numbers(ObjectNode parent, String name, List<? extends Number> numbers, int offset) {
        ArrayNode array = parent.putArray(name);
        numbers.forEach(number -> array.add(number.longValue() + offset));
    }

    static void values(ObjectNode parent, Map<String, Long> values) {
        values.forEach(parent.putObject("values")::put);
    }

    static ObjectNode edge(ObjectNode json, Dependence edge) {
        return json.put("kind", Words.slug(edge.kind()))
                .put("source", edge.from())
                .put("sink", edge.to())
                .put("variable", edge.variable())
                .put("vector", Formulas.vector(edge));
    }
}
