package loopkin.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.ProgramSchedule;
import loopkin.ir.Expr;
import loopkin.ir.Notation;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.schedule.BlockSplit;
import loopkin.schedule.Job;
import loopkin.schedule.JobGraph;
import loopkin.schedule.Timetable;
import loopkin.schedule.Workload;

/** Words a program's pieces, their timetable and the blocks of its parallel loops. */
public record ScheduleWords(Words words, ProgramSchedule schedule) {
    private static final int MOST_NAMES = 8;

    public static String job(int place) {
        return "T" + (place + 1);
    }

    public static String processor(int place) {
        return "P" + (place + 1);
    }

    private static String jobs(List<Integer> places, String separator) {
        return places.stream().limit(MOST_NAMES).map(ScheduleWords::job).collect(Collectors.joining(separator))
                + (places.size() > MOST_NAMES ? separator + "…" : "");
    }

    public List<String> headings() {
        return Stream.of("piece", "line", "text", "formula", "work", "waits", "alongside")
                .map(column -> words.say("analysis.schedule.column" + "." + column))
                .toList();
    }

    public List<List<String>> rows(int most) {
        return IntStream.range(0, Math.min(most, schedule.jobs().size()))
                .mapToObj(this::row)
                .toList();
    }

    public List<String> row(int place) {
        Job job = schedule.jobs().get(place);
        JobGraph graph = schedule.timetable().graph();
        String text = words.code().head(job.statement())
                + Stmts.all(List.of(job.statement()), Stmt.Store.class).stream()
                        .filter(store -> !store.equals(job.statement()))
                        .findFirst()
                        .map(store -> " " + words.code().of(store.target()) + "=…")
                        .orElse("");
        return List.of(
                job(place),
                Integer.toString(job.statement().origin().span().line()),
                Formulas.shortened(text, 36),
                job.work()
                        .formula()
                        .map(formula -> Formulas.shortened(Notation.of(formula), 48))
                        .orElse("?"),
                (job.work().estimated() ? "≈" : "") + job.work().value(),
                graph.parents(place).stream()
                        .limit(MOST_NAMES)
                        .map(parent -> job(parent) + " ("
                                + String.join(",", job.waits().getOrDefault(parent, List.of())) + ")")
                        .collect(Collectors.joining(", ")),
                jobs(graph.alongside(place), ", "));
    }

    public List<String> summary() {
        Timetable table = schedule.timetable();
        if (schedule.jobs().isEmpty()) {
            return List.of(words.say("analysis.schedule.empty"));
        }
        List<String> lines = new ArrayList<>();
        lines.add(
                table.graph().criticalLength() == table.graph().total()
                        ? words.say("analysis.schedule.chain", table.length())
                        : words.say(
                                table.exact() ? "analysis.schedule.exact" : "analysis.schedule.approximate",
                                table.processors(),
                                table.length(),
                                table.graph().total(),
                                String.format(Locale.ROOT, "%.2f", table.speedUp())));
        lines.add(words.say(
                "analysis.schedule.critical",
                jobs(table.graph().criticalPath(), " → "),
                table.graph().criticalLength()));
        if (!schedule.values().isEmpty()) {
            lines.add(words.say("analysis.values", Formulas.values(schedule.values())));
        }
        if (schedule.jobs().stream().anyMatch(job -> job.work().estimated())) {
            lines.add(words.say("analysis.schedule.estimated", Workload.GUESSED_ITERATIONS));
        }
        return lines;
    }

    public String load(int processor) {
        Timetable table = schedule.timetable();
        return table.jobsOn(processor).isEmpty()
                ? words.say("analysis.schedule.idle", processor(processor))
                : words.say(
                        "analysis.schedule.load",
                        processor(processor),
                        jobs(table.jobsOn(processor), ", "),
                        table.load(processor));
    }

    public String title(BlockSplit split) {
        return words.say(
                "analysis.blocks.title",
                split.level().range().index(),
                split.level().origin().span().line());
    }

    public List<String> lines(BlockSplit split) {
        List<String> lines = new ArrayList<>();
        boolean complete = split.scattered().isEmpty()
                && split.everywhere().isEmpty()
                && split.combined().isEmpty();
        for (int place = 0; place < split.portions().size(); place++) {
            BlockSplit.Portion portion = split.portions().get(place);
            int own = place;
            List<String> needs = new ArrayList<>();
            portion.needs().stream()
                    .collect(Collectors.groupingBy(BlockSplit.Need::owner, TreeMap::new, Collectors.toList()))
                    .forEach((owner, from) -> needs.add(words.say(
                            owner < own ? "analysis.blocks.left" : "analysis.blocks.right",
                            sections(from).map(words.code()::of).collect(Collectors.joining(", ")),
                            processor(owner))));
            String range = split.level().range().index() + "=" + portion.first()
                    + (portion.first() == portion.last() ? "" : "…" + portion.last());
            lines.add(
                    needs.isEmpty()
                            ? words.say(
                                    complete ? "analysis.blocks.alone" : "analysis.blocks.runs",
                                    processor(place),
                                    range)
                            : words.say("analysis.blocks.needs", processor(place), range, words.list(needs)));
        }
        if (!split.everywhere().isEmpty()) {
            lines.add(words.say("analysis.blocks.everywhere", words.code().list(split.everywhere())));
        }
        if (!split.combined().isEmpty()) {
            lines.add(words.say("analysis.blocks.combined", words.code().list(split.combined())));
        }
        if (!split.between().isEmpty()) {
            lines.add(words.say("analysis.blocks.between", words.code().list(split.between())));
        }
        if (!split.scattered().isEmpty()) {
            lines.add(words.say("analysis.blocks.scattered", words.code().list(split.scattered())));
        }
        return lines;
    }

    /** In paper notation. */
    public static List<String> elements(List<BlockSplit.Need> needs) {
        return sections(needs).map(Notation::of).toList();
    }

    /** Leaves out a section that lies within another. */
    private static Stream<Expr> sections(List<BlockSplit.Need> needs) {
        return needs.stream()
                .filter(need -> needs.stream()
                        .noneMatch(other -> section(other, "").equals(section(need, ""))
                                && other.stride() == need.stride()
                                && (need.first() - other.first()) % need.stride() == 0
                                && other.first() <= need.first()
                                && need.last() <= other.last()
                                && other.last() - other.first() > need.last() - need.first()))
                .map(ScheduleWords::section)
                .distinct();
    }

    private static Expr section(BlockSplit.Need need) {
        String stride = need.stride() == 1 ? "" : ":" + need.stride();
        return section(need, need.first() + (need.first() == need.last() ? "" : ":" + need.last() + stride));
    }

    private static Expr section(BlockSplit.Need need, String range) {
        List<Expr> subscripts = new ArrayList<>(need.ref().subscripts());
        subscripts.set(need.dimension(), Expr.Ref.scalar(range, Type.INTEGER));
        return need.ref().withParts(subscripts);
    }
}
