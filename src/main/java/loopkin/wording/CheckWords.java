package loopkin.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.ir.Notation;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Value;
import loopkin.run.Cell;
import loopkin.run.CounterExample;
import loopkin.run.Difference;
import loopkin.run.Outcomes;
import loopkin.run.SymbolicValues;
import loopkin.run.Trace;
import loopkin.run.compare.Check;

/** Says what was checked, and what was found. */
public record CheckWords(Words words) {
    private static final int MOST_VALUES = 12;

    /** @param symbolic the same programs on symbols; it is mentioned only where they agree under every outcome */
    public String of(Check check, Optional<SideBySide> symbolic) {
        if (check.counterExample().isPresent()) {
            return words.say("check.differs", of(check.counterExample().get()));
        }
        if (!check.passed()) {
            return words.say("check.unchecked");
        }
        List<String> sentences = new ArrayList<>();
        sentences.add(symbolic.filter(run -> run.agrees() && run.outcomes().vary())
                .map(run -> words.say("check.same-outcomes", outcomes(run.outcomes()), numbers(check)))
                .orElseGet(() -> words.say("check.same", numbers(check))));
        if (check.shortened()) {
            sentences.add(words.say("check.shortened", Check.SHORT));
        }
        List<String> assumed = check.subject().assumed().conditions().stream()
                .map(words.code()::of)
                .toList();
        if (!assumed.isEmpty()) {
            sentences.add(words.say("check.assumed", words.list(assumed)));
        }
        if (Stmts.has(check.subject().serial().body(), Stmt.Opaque.class)) {
            sentences.add(words.say("loops.check.opaque"));
        }
        if (check.subject().tolerant()) {
            sentences.add(words.say("check.tolerance"));
        }
        if (check.skipped() > 0) {
            sentences.add(words.say("check.skipped", check.skipped()));
        }
        return words.sentences(sentences);
    }

    private String numbers(Check check) {
        if (check.subject().serial().body().stream()
                .allMatch(statement -> Stmts.all(List.of(statement)).stream().noneMatch(Stmt::isLoop))) {
            return words.say("check.inputs-no-loop", check.lengths().size());
        }
        List<String> lengths = new ArrayList<>();
        LongStream.of(0, 1)
                .filter(check.lengths()::contains)
                .mapToObj(Long::toString)
                .forEach(lengths::add);
        long many =
                check.lengths().stream().filter(length -> length > 1).distinct().count();
        if (many > 0) {
            lengths.add(many > 1 ? words.say("check.up-to", check.longest()) : Long.toString(check.longest()));
        }
        return words.say(
                check.witnessed() ? "check.inputs-witnessed" : "check.inputs",
                check.lengths().size(),
                words.list(lengths));
    }

    /** Such as "all 8 outcomes of the conditions". */
    public String outcomes(Outcomes outcomes) {
        return words.say(
                outcomes.complete() ? "check.all-outcomes" : "check.sampled-outcomes",
                outcomes.rows().size());
    }

    /** The outcome of running a program that is wrong on purpose. */
    public String whatIf(Check check) {
        return check.counterExample()
                .map(this::of)
                .orElseGet(() ->
                        words.say("check.no-counter-example", check.lengths().size()));
    }

    /** The input and what goes wrong on it. */
    public String of(CounterExample example) {
        List<String> values = example.entry().entrySet().stream()
                .sorted(Comparator.comparing(
                        entry -> !entry.getKey().subscripts().isEmpty()))
                .map(entry -> entry.getKey() + "=" + text(entry.getValue(), 6))
                .toList();
        String given = values.size() <= MOST_VALUES
                ? words.list(values)
                : words.say(
                        "check.and-more",
                        String.join(words.say("common.comma"), values.subList(0, MOST_VALUES)),
                        values.size() - MOST_VALUES);
        String fault = words.say(example.fault() instanceof CounterExample.Traps ? "check.traps" : "check.endless");
        if (example.fault() instanceof CounterExample.Differs differs) {
            Difference found = differs.difference();
            int digits = text(found.expected(), 6).equals(text(found.actual(), 6)) ? 17 : 6;
            fault = words.say("check.cell", found.cell(), text(found.expected(), digits), text(found.actual(), digits));
        }
        return values.isEmpty() ? words.say("check.always", fault) : words.say("check.given", given, fault);
    }

    private static String text(Value value, int digits) {
        return value instanceof Value.Real real
                ? RunTable.number(real.value(), digits)
                : Notation.of(SymbolicValues.literal(value));
    }

    /** How one pair of runs ends. */
    public String of(RunTable table, SideBySide.Pair pair, boolean knownRight) {
        if (!pair.finished()) {
            boolean serial = pair.serial().end() != Trace.End.FINISHED;
            boolean trapped = (serial ? pair.serial() : pair.parallel()).end() == Trace.End.TRAPPED;
            return trapped
                    ? words.say(serial ? "check.run.serial-traps" : "check.run.parallel-traps")
                    : words.say("check.run.too-long");
        }
        if (pair.agrees()) {
            return words.say("check.run.alike");
        }
        Cell cell = pair.differing().get(0);
        return words.say(
                knownRight && table.run().onSymbols() ? "check.run.written-differently" : "check.run.differs",
                words.code().element(cell.toString()),
                table.exit(pair.serial(), cell),
                table.exit(pair.parallel(), cell));
    }

    /** What the table starts from. */
    public String setting(RunTable table) {
        String mode = words.say(table.run().onSymbols() ? "check.run.on-symbols" : "check.run.on-numbers");
        List<String> values = table.sampleValues();
        String setting = values.isEmpty()
                ? words.say("check.run.plain", mode)
                : words.say("check.run.with", mode, words.list(values));
        return table.run().shortened() ? words.sentences(setting, words.say("check.run.shortened")) : setting;
    }

    /** One side's table as text: the heads, the entry, each step and the exit. */
    public List<List<String>> steps(RunTable table, SideBySide.Pair pair, boolean parallel) {
        List<Cell> columns = parallel ? table.columnsWithTemporaries() : table.columns();
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(words.say(parallel ? "check.table.parallel" : "check.table.serial"), columns, Cell::toString));
        rows.add(row(words.say("check.table.entry"), columns, table::entry));
        for (RunTable.Row step : parallel ? table.parallel(pair) : table.serial(pair)) {
            String outcomes = RunTable.outcomes(step.event().outcomes());
            rows.add(row(
                    (step.label() + " " + outcomes).strip(),
                    columns,
                    cell -> step.values().getOrDefault(cell, "")));
        }
        rows.add(row(
                words.say("check.table.exit"),
                columns,
                cell -> table.exit(parallel ? pair.parallel() : pair.serial(), cell)));
        return rows;
    }

    /** The serial loop's exit under each row of outcomes, below a row of heads. */
    public List<List<String>> exits(RunTable table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(words.say("check.table.outcomes"), table.columns(), Cell::toString));
        for (SideBySide.Pair pair : table.run().pairs()) {
            rows.add(row(
                    RunTable.outcomes(pair.conditions().values()),
                    table.columns(),
                    cell -> table.exit(pair.serial(), cell)));
        }
        return rows;
    }

    private static List<String> row(String head, List<Cell> columns, Function<Cell, String> text) {
        return Stream.concat(Stream.of(head), columns.stream().map(text)).toList();
    }
}
