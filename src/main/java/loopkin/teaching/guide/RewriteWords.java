package loopkin.teaching.guide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import loopkin.analysis.body.BodyStatement;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.order.Triple;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Stage;
import loopkin.method.rewrite.Temporary;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;

/** The sentences of the stops that rewrite the whole file. */
record RewriteWords(Guide guide, Words words) {
    private List<Piece> pieces() {
        return guide.derivation().analysis().pieces();
    }

    private List<Stmt> program(Stage stage) {
        return guide.derivation().program(stage).body();
    }

    List<String> ordered() {
        List<String> sentences = new ArrayList<>();
        String orders = words.some(pieces().stream()
                .map(piece -> StatementNames.in(piece).of(guide.derivation().order(piece)))
                .toList());
        Optional<String> example = Stmts.all(program(Stage.ORDERED), Stmt.Forall.class).stream()
                .map(forall -> words.code()
                        .arrayProgram(List.of(new Stmt.Forall(
                                forall.origin(), forall.ranges(), forall.body().subList(0, 1)))))
                .map(listing -> listing.text().replaceAll("\\n *", ""))
                .findFirst();
        List<String> scans = knots(KnotForm.Scan.class::isInstance);
        List<String> loops = knots(form -> !(form instanceof KnotForm.Scan));
        example.ifPresent(code -> sentences.add(words.say("guide.ordered.arrays", orders, code)));
        if (!scans.isEmpty()) {
            sentences.add(words.say("guide.ordered.scans", words.some(scans), scans.size()));
        }
        if (sentences.isEmpty()) {
            sentences.add(words.say("guide.ordered.serial", orders));
        } else if (!loops.isEmpty()) {
            sentences.add(words.say("guide.ordered.knots", words.some(loops), loops.size()));
        }
        List<String> triples = guide.temporaries().stream()
                .flatMap(t -> t.triples().stream().map(names(t)::of))
                .toList();
        sentences.add(
                triples.isEmpty()
                        ? words.say("guide.ordered.no-triples")
                        : words.say("guide.ordered.triples", words.some(triples), triples.size()));
        return sentences;
    }

    private List<String> knots(Predicate<KnotForm> wanted) {
        return pieces().stream()
                .flatMap(piece -> piece.precedence().knots().stream()
                        .filter(knot -> piece.carries(knot) && wanted.test(piece.form(knot)))
                        .map(StatementNames.in(piece)::of))
                .distinct()
                .toList();
    }

    List<String> formula() {
        Temporary first = guide.temporaries().get(0);
        Triple triple = first.triples().get(0);
        return withOthers(words.say(
                "guide.formula",
                names(first).of(triple),
                names(first).of(triple.alpha()),
                names(first).of(triple.beta()),
                triple.gamma(),
                words.code().of(first.operand()),
                first.copy().target().name()));
    }

    List<String> insert() {
        Temporary first = guide.temporaries().get(0);
        List<Integer> replacers = first.triples().stream().map(Triple::alpha).toList();
        return withOthers(words.say(
                "guide.insert",
                first.copy().target().name(),
                words.list(names(first).of(replacers)),
                first.operand().name(),
                names(first).of(first.beta())));
    }

    List<String> replace() {
        Temporary first = guide.temporaries().get(0);
        return withOthers(words.say(
                "guide.replace",
                names(first).of(first.beta()),
                words.code().of(first.copy().target()),
                words.code().of(first.operand())));
    }

    private static StatementNames names(Temporary temporary) {
        return new StatementNames(temporary.body());
    }

    private List<String> withOthers(String first) {
        int others = guide.temporaries().size() - 1;
        return others == 0 ? List.of(first) : List.of(first, words.say("guide.others", others));
    }

    List<String> guards() {
        for (Piece piece : pieces()) {
            List<BodyStatement> governed = piece.body().statements().stream()
                    .filter(s -> !s.guard().isEmpty())
                    .toList();
            if (!governed.isEmpty()) {
                BodyStatement first = governed.get(0);
                List<Integer> alike = governed.stream()
                        .filter(s -> s.guard().equals(first.guard()))
                        .map(BodyStatement::name)
                        .toList();
                List<String> sentences = new ArrayList<>();
                sentences.add(words.say(
                        "guide.guards.back",
                        new MethodWords(words).names(alike),
                        words.code().of(piece.body().condition(first.guard()))));
                if (alike.size() < governed.size()) {
                    sentences.add(words.say("guide.guards.others"));
                }
                governed.stream()
                        .filter(BodyStatement::isMask)
                        .limit(1)
                        .forEach(mask -> sentences.add(
                                words.say("guide.guards.reset", mask.target().name())));
                sentences.add(words.say("guide.guards.correct"));
                return sentences;
            }
        }
        return List.of(words.say("guide.guards.none"));
    }

    List<String> optimize() {
        List<String> before = masks(program(Stage.GUARDED));
        if (before.isEmpty()) {
            return List.of(words.say("guide.optimize.none"));
        }
        List<String> kept = masks(program(Stage.OPTIMIZED));
        List<String> dropped =
                before.stream().filter(mask -> !kept.contains(mask)).toList();
        List<String> sentences = new ArrayList<>();
        if (guardedBlocks(program(Stage.OPTIMIZED)) < guardedBlocks(program(Stage.GUARDED))) {
            sentences.add(words.say("guide.optimize.merge"));
        }
        if (!dropped.isEmpty()) {
            sentences.add(words.say("guide.optimize.dropped", words.some(dropped), dropped.size()));
        }
        if (!kept.isEmpty()) {
            sentences.add(words.say("guide.optimize.kept", words.some(kept), kept.size()));
        }
        return sentences;
    }

    private static int guardedBlocks(List<Stmt> program) {
        return Stmts.all(program, Stmt.If.class).stream()
                .mapToInt(branch -> Lists.count(branch.blocks(), block -> !block.isEmpty()))
                .sum();
    }

    private static List<String> masks(List<Stmt> program) {
        return Stmts.all(program, Stmt.Store.class).stream()
                .filter(store -> store.origin().role() == Origin.Role.MASK)
                .map(store -> store.target().name())
                .distinct()
                .toList();
    }

    List<String> run() {
        if (pieces().isEmpty()) {
            return List.of(words.say("guide.run.no-loop"));
        }
        Program serial = guide.derivation().analysis().program();
        List<String> results =
                Stmts.written(serial.body()).stream().filter(serial::isResult).toList();
        return List.of(
                results.isEmpty()
                        ? words.say("guide.run.nothing")
                        : words.say("guide.run.compare", words.some(results)),
                words.say("guide.run.steps"));
    }
}
