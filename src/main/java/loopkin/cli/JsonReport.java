package loopkin.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.dependence.Direction;
import loopkin.backend.Paper;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.derivation.LoopAnswer;
import loopkin.derivation.Survey;
import loopkin.ir.Notation;
import loopkin.ir.Span;
import loopkin.language.SourceLoop;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Node;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.order.Family;
import loopkin.method.order.Order;
import loopkin.method.order.Unit;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Fate;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.rewrite.Stage;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.Step;
import loopkin.transform.technique.Technique;
import loopkin.wording.MethodWords;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** The output of {@code analyze --json}. Scripts rely on its fields: add to them, but never change one. */
final class JsonReport {
    private final Derivation derivation;
    private final Analysis analysis;
    private final MethodWords method;

    private JsonReport(Derivation derivation, Words words) {
        this.derivation = derivation;
        this.analysis = derivation.analysis();
        this.method = new MethodWords(words);
    }

    static String of(String file, Derivation derivation, Words words) {
        return new JsonReport(derivation, words).whole(file).toString();
    }

    static String of(String file, Failure failure, Words words) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("file", file);
        ArrayNode errors = json.putArray("errors");
        failure.errors()
                .forEach(error -> located(errors, error.span(), error.message().apply(words)));
        return json.toString();
    }

    private static void located(ArrayNode list, Span span, String message) {
        list.addObject().put("line", span.line()).put("column", span.column()).put("message", message);
    }

    private ObjectNode whole(String file) {
        List<LoopAnswer> answers = Survey.of(analysis);
        Optional<Derivation> whole = FileParts.whole(derivation);
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("file", file)
                .put(
                        "verdict",
                        Words.slug(
                                Survey.verdict(answers, whole.orElse(derivation).analysis())));
        List.of("statements", "dependences").forEach(json::putArray);
        List.of("slice", "family").forEach(json::putNull);
        List.of("order", "triples", "levels", "inductions").forEach(json::putArray);
        derivation.board().ifPresent(board -> {
            asWritten(json, analysis.loopOf(board.piece()));
            slice(json.putObject("slice"), board.hierarchy());
            order(json, board.piece());
        });
        ArrayNode loops = json.putArray("loops");
        whole.map(one -> new JsonReport(one, method.words()))
                .ifPresent(report -> IntStream.range(0, report.analysis.loops().size())
                        .forEach(loop -> report.loop(loops.addObject(), loop)));
        Set<SourceLoop> rest = Set.copyOf(FileParts.rest(analysis.file(), whole));
        answers.stream()
                .filter(answer -> rest.contains(answer.loop()))
                .forEach(answer -> other(loops.addObject(), answer));
        LoopList.json(json.putArray("allLoops"), analysis.threads(), answers, method.words());
        json.put("focus", FileParts.inFocus(derivation).map(SourceLoop::line).orElse(null));
        ArrayNode notes = json.putArray("notes");
        analysis.notes()
                .forEach(note -> located(notes, note.span(), method.words().of(note)));
        analysis.file().loops().stream()
                .flatMap(loop -> analysis.threads().overrun(loop.head()).stream())
                .distinct()
                .forEach(overrun -> located(
                        notes,
                        overrun.places().get(0).statement(),
                        new ThreadWords(method.words(), analysis.file()).of(overrun)));
        ViewReport.allJson(json, derivation, method.words());
        return json.put(
                "program", Paper.of(derivation.program(Stage.OPTIMIZED).body()).text());
    }

    /** Only the loop in focus is derived in full. */
    private void other(ObjectNode json, LoopAnswer answer) {
        if (analysis.onlyLoop().equals(Optional.of(answer.loop()))) {
            loop(json, 0);
        } else {
            List.of("techniques", "pieces")
                    .forEach(json.put("line", answer.loop().line())::putArray);
        }
        json.put("verdict", LoopList.verdict(answer));
    }

    private void asWritten(ObjectNode json, int loop) {
        Analysed written = analysis.asWritten(loop);
        ClosedBody body = written.body();
        Map<Integer, Fate> fates = Fate.of(analysis.loops().get(loop));
        for (BodyStatement statement : body.statements()) {
            Fate fate = fates.getOrDefault(statement.origin().id(), Fate.PARALLEL);
            statement(json.withArray("statements").addObject(), body, statement)
                    .put("parallel", fate == Fate.PARALLEL)
                    .put("fate", Words.slug(fate));
        }
        written.dependences()
                .all()
                .forEach(dependence -> dependence(json.withArray("dependences").addObject(), body, dependence));
        body.levels()
                .forEach(level -> json.withArray("levels")
                        .addObject()
                        .put("index", level.range().index())
                        .put("doall", written.isDoall(level) && !FileParts.overruns(analysis, level)));
        analysis.steps(loop).stream()
                .flatMap(step -> step.findings().stream())
                .filter(Finding.Induction.class::isInstance)
                .map(Finding.Induction.class::cast)
                .distinct()
                .forEach(found -> json.withArray("inductions")
                        .addObject()
                        .put("variable", found.variable().name())
                        .put("step", Notation.of(found.step()))
                        .put("first", Notation.of(found.first())));
    }

    private static ObjectNode statement(ObjectNode json, ClosedBody body, BodyStatement statement) {
        return json.put("number", statement.number())
                .put("name", MethodWords.name(statement.name()))
                .put("text", statement.text())
                .put("guard", statement.guard().isEmpty() ? null : Notation.of(body.condition(statement.guard())))
                .put("line", statement.origin().span().line())
                .put(
                        "label",
                        statement.origin().label().isEmpty()
                                ? null
                                : statement.origin().label());
    }

    private static void dependence(ObjectNode json, ClosedBody body, Dependence dependence) {
        json.put("kind", Words.slug(dependence.kind()))
                .put("source", dependence.from())
                .put("sink", dependence.to())
                .put("variable", dependence.variable());
        ViewReport.texts(json, "direction", dependence.directions().stream().map(Direction::symbol));
        ArrayNode distances = json.putArray("distance");
        dependence.distances().forEach(distance -> distance.ifPresentOrElse(distances::add, distances::addNull));
        json.put("assumed", dependence.isAssumed())
                .put("from", Notation.of(dependence.source().ref()))
                .put("to", Notation.of(dependence.sink().ref()))
                .put("level", dependence.carrier())
                .put("exclusive", dependence.waiver() == Dependence.Waiver.EXCLUSIVE)
                .put("condition", dependence.condition().map(Notation::of).orElse(null))
                .put(
                        "killedBy",
                        Dependences.killer(body, dependence)
                                .map(BodyStatement::number)
                                .orElse(null));
    }

    private static void slice(ObjectNode json, Hierarchy hierarchy) {
        json.put("iterations", hierarchy.slice().iterations());
        ArrayNode generations = json.putArray("generations");
        for (List<Node> generation : hierarchy.generations(hierarchy.initial())) {
            ArrayNode labels = generations.addArray();
            generation.forEach(node -> labels.add(node.plainLabel()));
        }
        ObjectNode links = json.putObject("links");
        List.of(Link.Kind.P, Link.Kind.R, Link.Kind.M, Link.Kind.S)
                .forEach(kind -> links.put(Words.slug(kind), hierarchy.count(kind)));
        ViewReport.values(json, hierarchy.slice().values());
        json.put("hidden", hierarchy.hidden().size());
    }

    private void order(ObjectNode json, Piece piece) {
        Order order = derivation.order(piece);
        json.put("family", new Family(piece.precedence(), order).toString());
        ArrayNode units = json.putArray("order");
        for (Unit unit : order.units()) {
            unit.statements().forEach((unit.isKnot() ? units.addArray() : units)::add);
        }
        ArrayNode triples = json.putArray("triples");
        piece.precedence()
                .triples(order)
                .forEach(triple -> triples.addArray()
                        .add(triple.alpha())
                        .add(triple.beta())
                        .add(triple.gamma()));
        json.put("least", piece.solution().least());
    }

    private void loop(ObjectNode json, int number) {
        Plan.Derived loop = analysis.loops().get(number);
        json.put("line", loop.loop().origin().span().line()).put("verdict", Words.slug(Parallelism.of(List.of(loop))));
        Stream<Technique> used = analysis.steps(number).stream().map(Step::technique);
        ViewReport.texts(json, "techniques", used.distinct().map(Words::slug));
        ArrayNode pieces = json.putArray("pieces");
        for (Piece piece : loop.all(Piece.class)) {
            ObjectNode one = pieces.addObject()
                    .put("level", piece.level())
                    .put("index", piece.body().range().index());
            ArrayNode statements = one.putArray("statements");
            piece.body().statements().forEach(statement -> statement(statements.addObject(), piece.body(), statement));
            Derivation focused = derivation.focusOn(analysis.pieces().indexOf(piece), SliceSettings.DEFAULT);
            slice(one.putObject("slice"), focused.board().orElseThrow().hierarchy());
            order(one, piece);
            ArrayNode knots = one.putArray("knots");
            piece.precedence().knots().forEach(knot -> knots.add(method.knot(piece, knot)));
        }
    }
}
