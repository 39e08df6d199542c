package loopkin.wording;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.run.threads.MemoryStep;
import loopkin.run.threads.ThreadRun;
import loopkin.run.threads.TwoThreads;

/** A run of two threads, in words. */
public record InterleavingWords(Words words, TwoThreads run) {
    /** Such as "Thread 1: i=0". */
    public String thread(int number) {
        String name = words.say("threads.run.thread", number + 1);
        return iteration(number).isEmpty() ? name : words.say("threads.run.task", name, iteration(number));
    }

    private String iteration(int number) {
        return (number == 0 ? run.pair().first() : run.pair().second())
                .indices().entrySet().stream()
                        .map(index -> run.pair().routine().spelling(index.getKey()) + "=" + index.getValue())
                        .collect(Collectors.joining(", "));
    }

    public String of(MemoryStep step) {
        return words.sayOf(
                "threads.run.step",
                step.kind(),
                step.own() ? words.say("threads.run.own", cell(step.cell())) : cell(step.cell()),
                number(step.value()));
    }

    public String result(ThreadRun side, Expr.Ref cell) {
        return words.say("threads.run.result", cell(cell), number(side.value(cell)));
    }

    /** @param safe whether no interleaving at all can differ */
    public String outcome(boolean safe) {
        List<Expr.Ref> differing = run.differing().stream().limit(2).toList();
        Function<ThreadRun, String> results = side -> words.list(differing, cell -> result(side, cell));
        String outcome = differing.isEmpty()
                ? words.say(safe ? "threads.run.same" : "threads.run.same-here")
                : words.say("threads.run.differs", results.apply(run.threaded()), results.apply(run.serial()));
        return run.isCut() ? words.sentences(outcome, words.say("threads.run.cut")) : outcome;
    }

    private String cell(Expr.Ref cell) {
        return new SourceSpelling(run.pair().routine().dialect())
                .tight(cell.renamed(run.pair().routine().spelling(cell.name())));
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString()
                        .replace('-', '−')
                : "?";
    }
}
