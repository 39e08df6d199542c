package loopkin.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.ProgramSchedule;
import loopkin.derivation.Study;
import loopkin.ir.Notation;
import loopkin.schedule.BlockSplit;
import loopkin.schedule.Job;
import loopkin.schedule.Timetable;
import loopkin.wording.ScheduleWords;
import loopkin.wording.Words;

/** The whole program on some processors. */
final class ScheduleReport extends ViewReport {
    private final ProgramSchedule schedule;
    private final List<Integer> jobs;

    ScheduleReport(Study study, Words words) {
        super(study, words);
        schedule = ProgramSchedule.of(study);
        jobs = IntStream.range(0, schedule.jobs().size()).boxed().toList();
    }

    @Override
    void text(BiConsumer<String, List<String>> section) {

        ScheduleWords wording = new ScheduleWords(words, schedule);
        List<String> lines = new ArrayList<>(table(wording.headings(), jobs, wording::row));
        if (schedule.jobs().size() > 1) {
            IntStream.range(0, study.view().processors())
                    .mapToObj(wording::load)
                    .forEach(lines::add);
        }
        lines.addAll(wording.summary());
        for (BlockSplit split : schedule.splits()) {
            lines.add(wording.title(split));
            wording.lines(split).forEach(line -> lines.add("  " + line));
        }
        section.accept(words.say("analysis.schedule.title"), schedule.jobs().isEmpty() ? List.of() : lines);
    }

    @Override
    void json(ObjectNode report, String field) {
        ObjectNode json = report.putObject(field);

        Timetable table = schedule.timetable();
        values(json, schedule.values());
        list(json, "pieces", jobs, (row, place) -> {
            Job job = schedule.jobs().get(place);
            Timetable.Booking booking = table.bookings().get(place);
            row.put("number", place + 1)
                    .put("line", job.statement().origin().span().line())
                    .put("formula", job.work().formula().map(Notation::of).orElse(null))
                    .put("work", job.work().value())
                    .put("estimated", job.work().estimated())
                    .put("processor", booking.processor() + 1)
                    .put("start", booking.start())
                    .put("end", booking.end());
            numbers(row, "waitsFor", table.graph().parents(place), 1);
        });
        json.put("processors", table.processors())
                .put("length", table.length())
                .put("exact", table.exact())
                .put("speedUp", table.speedUp())
                .put("criticalLength", table.graph().criticalLength());
        numbers(
                json,
                "loads",
                IntStream.range(0, table.processors()).mapToObj(table::load).toList(),
                0);
        numbers(json, "criticalPath", table.graph().criticalPath(), 1);
        list(json, "blocks", schedule.splits(), (row, split) -> {
            row.put("index", split.level().range().index())
                    .put("line", split.level().origin().span().line());
            texts(row, "everywhere", split.everywhere().stream().map(Notation::of));
            texts(row, "scattered", split.scattered().stream().map(Notation::of));
            List<Integer> places =
                    IntStream.range(0, split.portions().size()).boxed().toList();
            list(row, "processors", places, (cell, place) -> {
                BlockSplit.Portion portion = split.portions().get(place);
                cell.put("first", portion.first()).put("last", portion.last());
                texts(cell, "fromLeft", elements(portion, owner -> owner < place));
                texts(cell, "fromRight", elements(portion, owner -> owner > place));
            });
        });
    }

    private static Stream<String> elements(BlockSplit.Portion portion, IntPredicate owners) {
        return ScheduleWords.elements(portion.needs().stream()
                        .filter(need -> owners.test(need.owner()))
                        .toList())
                .stream();
    }
}
