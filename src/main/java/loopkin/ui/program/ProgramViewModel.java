package loopkin.ui.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import loopkin.backend.Listing;
import loopkin.backend.Untranslatable;
import loopkin.backend.emit.Backend;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Translations;
import loopkin.method.order.Triple;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.method.rewrite.Temporary;
import loopkin.ui.parts.Listings;
import loopkin.wording.MethodWords;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;

/** The target program at one stage, with what must be said of it. */
record ProgramViewModel(Derivation derivation, Stage stage, Rewriter.Copies copies, Words words) {
    /** @param refusal why there are no lines, or empty */
    record Written(Listing listing, String refusal) {}

    Written written(Backend backend) {
        if (backend == Backend.PAPER) {
            return new Written(
                    words.code().arrayProgram(derivation.program(stage, copies).body()), "");
        }
        try {
            return new Written(backend.dropIn(Translations.of(derivation, stage)), "");
        } catch (Untranslatable refusal) {
            return new Written(
                    new Listing(List.of()),
                    words.say("ui.program.untranslatable", words.sayOf("ui.backend", backend), refusal.subject()));
        }
    }

    Optional<String> caveat() {
        if (copies != Rewriter.Copies.READ) {
            return Optional.of(words.say("method.caveat.triples"));
        }
        return new MethodWords(words).caveat(derivation, stage);
    }

    /** At the stage of the temporaries, the three steps that bring each one in. */
    List<String> steps() {
        if (stage != Stage.TEMPORARIES || derivation.board().isEmpty()) {
            return List.of();
        }
        Board board = derivation.board().get();
        List<Integer> order = board.outlook().order().statements();
        StatementNames names = StatementNames.in(board.piece());
        List<String> steps = new ArrayList<>();
        for (Temporary temporary :
                derivation.temporaries(board.piece(), board.outlook().triples())) {
            Triple first = Collections.min(
                    temporary.triples(), Comparator.comparingInt(triple -> order.indexOf(triple.alpha())));
            String reader = names.of(temporary.beta());
            steps.add(words.say(
                    "ui.program.step-formula",
                    names.of(first),
                    temporary.gamma(),
                    reader,
                    words.code().of(temporary.operand()),
                    Listings.copyOf(temporary, words)));
            steps.add(words.say("ui.program.step-insert", names.of(first.alpha())));
            steps.add(words.say(
                    "ui.program.step-replace", reader, temporary.copy().target().name()));
        }
        return steps;
    }
}
