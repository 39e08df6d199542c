package loopkin.figure.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import loopkin.derivation.ProgramSchedule;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.graph.Diagram;
import loopkin.figure.marks.FigurePage;
import loopkin.ir.Stmts;
import loopkin.schedule.Job;
import loopkin.schedule.Timetable;
import loopkin.wording.ScheduleWords;
import loopkin.wording.Words;

/** The graph of a program's jobs, and their timetable as a Gantt chart. The critical path is bold in both. */
public final class ScheduleFigure {
    private static final String GRAPH = "graph";
    private static final String CHART = "gantt";
    public static final List<String> PANELS = List.of(GRAPH, CHART, FigurePage.TABLE);

    private static final double WIDTH = 440;
    private static final double LEAST_WIDTH = 120;
    private static final double ROW = 34;
    private static final int MOST_LISTED = 40;

    private final ProgramSchedule schedule;
    private final Timetable table;
    private final List<Integer> critical;
    private final FigurePage page;

    private final double chartWidth;

    private ScheduleFigure(ProgramSchedule schedule, FigurePage page, double beside) {
        this.schedule = schedule;
        this.page = page;
        table = schedule.timetable();
        critical = table.graph().criticalPath();
        double labels =
                page.strong(ScheduleWords.processor(table.processors() - 1)).width()
                        + page.small("Σ " + table.length()).width()
                        + 16
                        + 2 * Drawing.MARGIN
                        + 1;
        double free = page.mostWidth() - labels;
        chartWidth = Math.max(LEAST_WIDTH, Math.min(WIDTH, free - beside >= 2 * LEAST_WIDTH ? free - beside : free));
    }

    /** @param withText whether the table of jobs and the summary go under the chart */
    public static Drawing of(ProgramSchedule schedule, boolean withText, ExportSettings settings, Words words) {
        ScheduleWords wording = new ScheduleWords(words, schedule);
        int count = schedule.jobs().size();
        return FigurePage.fitted(settings, withText, words, (page, tabled) -> {
            List<Drawing> pictures = new ArrayList<>();
            if (count > 0 && page.shows(GRAPH) && (count <= MOST_LISTED || !page.shows(CHART))) {
                pictures.add(
                        new ScheduleFigure(schedule, page, 0).graph().draw(words.say("analysis.schedule.graph"), page));
            }
            if (count > 0 && page.shows(CHART)) {
                double beside = pictures.stream()
                        .mapToDouble(graph -> Math.max(
                                        graph.width(),
                                        page.strong(graph.title()).width())
                                + 40)
                        .sum();
                pictures.add(Drawing.cropped(
                        words.say("analysis.schedule.chart"), new ScheduleFigure(schedule, page, beside).chart()));
            }
            page.pictures(pictures);
            if (tabled || pictures.isEmpty()) {
                page.table(wording.headings(), wording.rows(MOST_LISTED));
                wording.summary().forEach(line -> page.note(line, Look.Role.TEXT));
            }
            return page.drawing(words.say("analysis.schedule.title"));
        });
    }

    public static List<Tag> tags(Job job) {
        return Stmts.all(List.of(job.statement())).stream()
                .map(statement -> Tag.statement(statement.origin().id()))
                .distinct()
                .toList();
    }

    private Look look(int job) {
        return Look.of(Look.Role.NODE, job + 1).with(critical.contains(job) ? Look.Accent.STRONG : Look.Accent.NONE);
    }

    private Diagram graph() {
        Diagram diagram = new Diagram();
        for (int job = 0; job < schedule.jobs().size(); job++) {
            String key = ScheduleWords.job(job);
            diagram.add(
                    key,
                    page.strong(key),
                    false,
                    look(job),
                    tags(schedule.jobs().get(job)));
            for (int parent : table.graph().parents(job)) {
                boolean bold = critical.contains(parent) && critical.indexOf(job) == critical.indexOf(parent) + 1;
                diagram.link(ScheduleWords.job(parent), key, bold ? Look.Accent.STRONG : Look.Accent.NONE);
            }
        }
        return diagram;
    }

    private List<Shape> chart() {
        List<Shape> shapes = new ArrayList<>();
        double scale = chartWidth / (double) table.length();

        for (int processor = 0; processor < table.processors(); processor++) {
            Rect lane = new Rect(0, processor * ROW, chartWidth, ROW - 6);
            double y = lane.centre().y();
            RichText name = page.strong(ScheduleWords.processor(processor));
            RichText load = page.small("Σ " + table.load(processor));
            shapes.add(FigurePage.blank("lane-" + processor, lane, 3, Look.Role.BAND));
            shapes.add(FigurePage.text("processor-" + processor, -8, y, Shape.Anchor.END, name, Look.Role.NOTE));
            shapes.add(
                    FigurePage.text("load-" + processor, chartWidth + 8, y, Shape.Anchor.START, load, Look.Role.NOTE));
        }
        for (int job = 0; job < schedule.jobs().size(); job++) {
            Timetable.Booking booking = table.bookings().get(job);
            double width = scale * (double) (booking.end() - booking.start());
            double inset = Math.min(1.5, width / 4);
            Rect bar = new Rect(
                    scale * (double) booking.start() + inset, booking.processor() * ROW, width - 2 * inset, ROW - 6);
            String name = ScheduleWords.job(job);
            RichText text = Stream.of(name + " · " + table.graph().duration(job), name)
                    .map(page::small)
                    .filter(own -> own.width() + 4 <= bar.width())
                    .findFirst()
                    .orElse(RichText.NONE);
            // A node has no outline in the book's style, and a bar needs one.
            Look look = page.face().isSerif()
                    ? Look.of(Look.Role.OUTLINE, job + 1).with(look(job).accent())
                    : look(job);
            shapes.add(new Shape.Box("bar-" + name, bar, Math.min(3, bar.width() / 2), text, look, List.of()));
        }
        axis(shapes, table.processors() * ROW, scale);
        return shapes;
    }

    /** Ticks stand at round times, and at the end. */
    private void axis(List<Shape> shapes, double y, double scale) {
        long length = table.length();
        double room = page.small(Long.toString(length)).width() + 22;
        long interval = 1;
        for (int at = 0; (double) interval * scale < room; at++) {
            interval = at % 3 == 1 ? interval * 5 / 2 : interval * 2;
        }
        List<Long> ticks = new ArrayList<>(List.of(length));
        for (long time = 0; (double) (length - time) * scale >= room - 12; time += interval) {
            ticks.add(time);
        }
        shapes.add(FigurePage.rule("time", new Point(0, y), new Point(chartWidth, y)));
        for (long time : ticks) {
            double x = (double) time * scale;
            shapes.add(FigurePage.rule("tick-" + time, new Point(x, y), new Point(x, y + 4)));
            shapes.add(FigurePage.text(
                    "time-" + time, x, y + 13, Shape.Anchor.MIDDLE, page.small(Long.toString(time)), Look.Role.NOTE));
        }
    }
}
