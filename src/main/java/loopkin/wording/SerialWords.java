package loopkin.wording;

import loopkin.derivation.BeforeAndAfter;
import loopkin.run.compare.Subject;
import loopkin.transform.serial.Improvement;
import loopkin.transform.serial.SerialOptimization;

/** Words the serial optimizations. */
public record SerialWords(Words words) {
    public String title(SerialOptimization kind) {
        return words.sayOf("analysis.serial.title", kind);
    }

    public String of(Improvement improvement) {
        int line = improvement.origin().span().line();
        if (improvement instanceof Improvement.Hoisted hoisted) {
            String text = hoisted.wholeStatement()
                    ? words.say("analysis.serial.statement", line, words.code().head(hoisted.before()))
                    : words.say(
                            "analysis.serial.hoisted",
                            line,
                            words.code().of(hoisted.before().value()),
                            hoisted.before().target().name());
            return hoisted.tested()
                    ? words.say(
                            hoisted.wholeStatement() ? "analysis.serial.tested-store" : "analysis.serial.tested-trap",
                            text)
                    : text;
        } else if (improvement instanceof Improvement.Reduced reduced) {
            return words.say(
                    "analysis.serial.reduced",
                    line,
                    words.code().of(reduced.product()),
                    reduced.temporary().name(),
                    words.list(reduced.differences(), words.code()::of),
                    reduced.differences().size());
        }
        return words.say("analysis.serial.kept", line, words.code().of(((Improvement.Kept) improvement).invariant()));
    }

    public String check(BeforeAndAfter result) {
        return result.check()
                .map(check -> check.passed()
                        ? words.say("analysis.serial.same", check.trials().size(), Subject.FIRST_ITERATIONS)
                        : words.say(
                                check.counterExample().isPresent()
                                        ? "analysis.serial.differs"
                                        : "analysis.serial.unchecked"))
                .orElseGet(() -> words.sayOf("analysis.serial.nothing", result.kind()));
    }
}
