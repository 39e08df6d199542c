package loopkin.teaching.guide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Variable;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Outlook;
import loopkin.method.order.Order;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Temporary;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.Transformed;
import loopkin.transform.technique.Step;
import loopkin.wording.BoardWords;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/** Explains each stop in two or three sentences about the loop's own elements. */
public final class GuideWords {
    private static final int MOST_ITEMS = 3;

    private final Guide guide;
    private final Words words;
    private final MethodWords method;

    public GuideWords(Guide guide, Words words) {
        this.guide = guide;
        this.words = words;
        this.method = new MethodWords(words);
    }

    public Explanation of(Stop stop) {
        RewriteWords rewriting = new RewriteWords(guide, words);
        List<String> sentences = switch (stop.kind()) {
            case BY_HAND -> new TransformWords(words).explain(handSteps(stop), transformed());
            case TECHNIQUE -> technique(guide.technique(stop));
            case CLOSE -> close(piece(stop));
            case RECOGNIZE -> recognize(guide.board(stop));
            case ORDER -> order(guide.board(stop));
            case CYCLES -> cycles(stop);
            case FIX -> fix(stop);
            case DROP -> drop(stop);
            case GENERATIONS -> List.of(new GenerationWords(guide.board(stop), knot(stop), words).sentence());
            case PICTURE -> List.of(words.say("technique.guide.picture"));
            case TREE -> findings(guide.technique(stop));
            case ORDERED -> rewriting.ordered();
            case FORMULA -> rewriting.formula();
            case INSERT -> rewriting.insert();
            case REPLACE -> rewriting.replace();
            case GUARDS -> rewriting.guards();
            case OPTIMIZE -> rewriting.optimize();
            case RUN -> rewriting.run();
        };
        return new Explanation(title(stop), words.sentences(sentences), code(stop));
    }

    private Transformed transformed() {
        return guide.derivation().analysis().transformed().orElseThrow();
    }

    /** A step that is illegal until the next one mends it shares that one's stop. */
    private List<HandStep> handSteps(Stop stop) {
        SortedMap<Integer, List<Stmt>> earlier = transformed().results().headMap(stop.detail());
        return transformed().made().stream()
                .filter(place -> place <= stop.detail() && (earlier.isEmpty() || place > earlier.lastKey()))
                .map(guide.derivation().analysis().options().transformations()::get)
                .flatMap(step -> HandStep.parse(step.text()).stream())
                .toList();
    }

    private String title(Stop stop) {
        if (stop.kind() == Stop.Kind.BY_HAND) {
            return handSteps(stop).stream().map(new TransformWords(words)::of).collect(Collectors.joining(" · "));
        }
        if (stop.kind() == Stop.Kind.TECHNIQUE) {
            return method.of(guide.technique(stop).technique());
        }
        if (stop.kind() == Stop.Kind.PICTURE) {
            return words.say(
                    "guide.title.picture", method.of(guide.technique(stop).technique()));
        }
        String title = words.sayOf("guide.title", stop.kind());
        Analysis analysis = guide.derivation().analysis();
        return stop.piece().isEmpty() || analysis.pieces().size() == 1
                ? title
                : method.underItsTests(words.say("levels.step", title, index(stop)), piece(stop), analysis.plan());
    }

    private String code(Stop stop) {
        if (stop.kind() == Stop.Kind.BY_HAND) {
            return words.code()
                    .serialProgram(transformed().results().getOrDefault(stop.detail(), List.of()))
                    .text();
        }
        if (stop.kind() == Stop.Kind.TECHNIQUE) {
            Step step = guide.technique(stop);
            return words.code().spellsAlike(step.before(), step.after())
                    ? ""
                    : words.code().serialProgram(step.after()).text();
        }
        return stop.kind() == Stop.Kind.FORMULA
                ? words.code()
                        .arrayProgram(guide.temporaries().stream()
                                .map(Temporary::statement)
                                .toList())
                        .text()
                : "";
    }

    private Piece piece(Stop stop) {
        return guide.subject(stop);
    }

    private Unit knot(Stop stop) {
        return piece(stop).precedence().unit(stop.detail());
    }

    /** A While has no index of the user's, so its line names it. */
    private String index(Stop stop) {
        ClosedBody body = piece(stop).body();
        String index = body.range().index();
        return Variable.isGenerated(index) && !body.levels().get(0).counted()
                ? words.say("guide.loop-at", body.loop().origin().span().line())
                : words.say("guide.loop-over", index);
    }

    private List<String> technique(Step step) {
        return Lists.with(findings(step), words.say("guide.technique"));
    }

    private List<String> findings(Step step) {
        return words.firstLines(step.findings(), 2 * MOST_ITEMS, some -> Lists.map(some, method::of));
    }

    private List<String> close(Piece piece) {
        ClosedBody body = piece.body();
        List<BodyStatement> masks =
                body.statements().stream().filter(BodyStatement::isMask).toList();
        if (body.size() == 0) {
            return List.of(words.say("guide.close.empty"));
        }
        if (masks.isEmpty()) {
            return List.of(words.say(
                    "guide.close.plain",
                    body.size(),
                    words.code().of(body.statement(1)),
                    MethodWords.name(body.name(1))));
        }
        BodyStatement mask = masks.get(0);
        List<Integer> governed = body.statements().stream()
                .filter(s -> s.guard().tests(mask.number()))
                .map(BodyStatement::name)
                .toList();
        return List.of(
                words.say(
                        "guide.close.mask",
                        MethodWords.name(mask.name()),
                        words.code().of(mask),
                        governed.size(),
                        method.names(governed)),
                words.say("guide.close.why", masks.size() - 1, body.size()));
    }

    private List<String> recognize(Board board) {
        Hierarchy hierarchy = board.hierarchy();
        BoardWords on = method.on(board);
        if (hierarchy.slice().instances().isEmpty()) {
            return List.of(words.say("guide.recognize.empty"));
        }
        if (!(board.outlook().form() instanceof Form.Unfinished)) {
            return List.of(on.status(), words.say(whyStandard(board.piece())));
        }
        String example = hierarchy.slice().instances().stream()
                .filter(instance -> !hierarchy.operands(instance).isEmpty())
                .findFirst()
                .map(instance -> words.say(
                        "guide.recognize.parents",
                        hierarchy.slice().iterations(),
                        on.label(instance),
                        words.some(hierarchy.operands(instance).stream()
                                .map(operand -> words.code().element(operand.label()))
                                .toList())))
                .orElseGet(() ->
                        words.say("guide.recognize.values", hierarchy.slice().iterations()));
        return List.of(example, words.say("guide.recognize.goal"), on.status());
    }

    private static String whyStandard(Piece piece) {
        if (Lists.any(piece.precedence().knots(), piece::carries)) {
            return "guide.recognize.why-knot";
        }
        return Lists.any(piece.body().statements(), statement -> statement.store() instanceof Stmt.Reduce)
                ? "guide.recognize.why-reduction"
                : "guide.recognize.why";
    }

    private List<String> order(Board board) {
        Outlook outlook = board.outlook();
        Piece piece = board.piece();
        StatementNames names = StatementNames.in(piece);
        List<String> sentences = new ArrayList<>();
        sentences.add(
                outlook.form() instanceof Form.Standard standard
                        ? words.say("guide.order.read", names.of(standard.order()), names.of(outlook.family()))
                        : words.say("guide.order.ahead", names.of(outlook.family())));
        boolean masks = piece.body().statements().stream().anyMatch(BodyStatement::isMask);
        Optional<Order> failing = (masks ? outlook.family().orders(24) : List.<Order>of())
                .stream()
                        .filter(order -> piece.precedence().lateMask(order).isPresent())
                        .findFirst();
        sentences.add(failing.map(order -> words.say(
                        "guide.order.fails",
                        names.of(order),
                        method.recognition(piece.precedence(), order),
                        names.of(outlook.order())))
                .orElseGet(() ->
                        words.say(masks ? "guide.order.passes" : "guide.order.no-masks", names.of(outlook.order()))));
        piece.precedence().knots().stream()
                .limit(1)
                .map(knot -> method.knot(piece, knot))
                .forEach(sentences::add);
        return sentences;
    }

    private List<String> cycles(Stop stop) {
        String knot = method.knot(piece(stop), knot(stop));
        // A wavefront keeps none of the nest's own levels serial.
        return piece(stop).form(knot(stop)).wavefront().isPresent()
                ? List.of(knot)
                : List.of(
                        knot,
                        words.say(piece(stop).carries(knot(stop)) ? "guide.cycles" : "levels.cycles", index(stop)));
    }

    private List<String> fix(Stop stop) {
        String names = words.list(StatementNames.in(piece(stop)).of(knot(stop).statements()));
        return List.of(words.say(piece(stop).carries(knot(stop)) ? "guide.fix" : "levels.fix", index(stop), names));
    }

    private List<String> drop(Stop stop) {
        Unit knot = knot(stop);
        List<Dependence> within = piece(stop).dependences().all().stream()
                .filter(d -> d.binds()
                        && d.kind() != Dependence.Kind.CONTROL
                        && knot.contains(d.from())
                        && knot.contains(d.to()))
                .toList();
        List<String> carried = within.stream()
                .filter(d -> d.carrier() == 1)
                .map(method::of)
                .distinct()
                .toList();
        long left = within.stream().filter(d -> d.carrier() != 1).count();
        return List.of(
                carried.isEmpty()
                        ? words.say("guide.drop.none", index(stop))
                        : words.say("guide.drop.carried", index(stop), words.some(carried)),
                words.say("guide.drop.left", left));
    }
}
