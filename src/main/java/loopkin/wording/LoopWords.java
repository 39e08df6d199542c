package loopkin.wording;

import java.util.List;
import java.util.Optional;
import loopkin.derivation.LoopAnswer;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;

/** The short answer for a loop, in words. */
public record LoopWords(Words words) {
    public String verdict(LoopAnswer answer) {
        return answer.verdict()
                .map(verdict -> new MethodWords(words).of(verdict))
                .map(said -> answer.onlyInside() ? words.say("loops.only-inside", said) : said)
                .orElse(words.say("loops.unread"));
    }

    public String doall(Optional<Boolean> doall) {
        return words.say(
                doall.map(yes -> yes ? "loops.doall" : "loops.not-doall").orElse("loops.doall-unknown"));
    }

    public String reason(LoopAnswer answer) {
        return answer.obstacle()
                .map(obstacle -> words.say("loops.at-line", obstacle.span().line(), words.of(obstacle)))
                .orElseGet(() -> words.sayOf(
                        "loops.reason", answer.reason().kind(), answer.reason().variable()));
    }

    /** Such as "the loop at line 12, in main". */
    public String name(SourceLoop loop) {
        return loop.function().isEmpty()
                ? words.say("loops.name", loop.line())
                : words.say("loops.name-in", loop.line(), loop.function());
    }

    /** The reason, and the arrays that must not overlap for the answer to hold. */
    public String reasonWithProviso(LoopAnswer answer) {
        SourceLoop loop = answer.loop();
        List<Diagnostic> provisos = answer.obstacle().isPresent()
                ? List.of()
                : Lists.filter(loop.notes(), note -> note.problem() == Problem.NO_OVERLAP);
        boolean rests = !provisos.isEmpty()
                && loop.routine().stream()
                        .flatMap(routine -> Stmts.all(routine.body(), Stmt.Store.class).stream())
                        .filter(loop::covers)
                        .anyMatch(store -> Lists.any(
                                provisos,
                                note -> note.details()
                                        .get(0)
                                        .equals(store.target().name())));
        return rests ? words.say("loops.if-apart", reason(answer)) : reason(answer);
    }
}
