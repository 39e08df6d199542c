package loopkin.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.document.AtomicFiles;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Mark;
import loopkin.teaching.marking.Feedback;
import loopkin.teaching.marking.Flags;
import loopkin.teaching.marking.Gradebook;
import loopkin.teaching.marking.Marked;
import loopkin.teaching.marking.MarksTable;
import loopkin.teaching.marking.Overrides;
import loopkin.teaching.marking.Worksheet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Marks answers against your own copy of an exercise, whose settings alone decide the marks.",
        footer = {
            "",
            "Examples:",
            "  loopkin grade week3.exercise handed-in/ --csv > marks.csv",
            "  loopkin grade week3.exercise class.zip -o marks.csv --feedback feedback/",
            "  loopkin grade week3.exercise class.zip --worksheet grades.csv > filled.csv"
        })
final class GradeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "EXERCISE", description = "The exercise as you set it.")
    private Path exercise = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "ANSWER",
            description = "An answer, or a folder or a .zip of answers.")
    private List<Path> answers = new ArrayList<>();

    @Option(names = "--csv", description = "One row for each answer, safe to open in a spreadsheet.")
    private boolean csv;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.csv",
            description = "Also write the marks for Excel, which keeps Chinese names and IDs such as 00123.")
    private @Nullable Path output;

    @Option(names = "--feedback", paramLabel = "DIR", description = "Also write a text file for each student.")
    private @Nullable Path feedback;

    @Option(
            names = "--worksheet",
            paramLabel = "FILE.csv",
            description = "Print a copy of a Moodle or Canvas sheet with the marks filled in.")
    private @Nullable Path worksheet;

    @Option(
            names = "--column",
            paramLabel = "HEAD",
            description = "The assignment's column in a Canvas sheet; by default that of the exercise's title.")
    private String column = "";

    @Option(names = "--gradescope", description = "Print Gradescope's results.json, for one answer.")
    private boolean gradescope;

    /** The file that a failure is about. */
    private Path inHand = Path.of("");

    @Override
    public Integer call() {
        try {
            if (Stream.of(csv, gradescope, worksheet != null)
                            .filter(wanted -> wanted)
                            .count()
                    > 1) {
                throw new Failure("marking.one-output");
            }
            Gradebook book = mark();
            write(book);
            print(book);
            return book.rows().stream().mapToInt(GradeCommand::status).max().orElse(0);
        } catch (ExerciseException e) {
            complain(inHand, e.say(words()));
        } catch (IOException e) {
            console().complain(AtomicFiles.explain(inHand, e, words()));
        } catch (Failure failure) {
            console().complain(failure.say(words()));
        }
        return Failure.BAD_INPUT;
    }

    private static int status(Marked row) {
        return row.problem().isPresent()
                ? Failure.BAD_INPUT
                : row.marks().values().stream().allMatch(mark -> mark.credit() >= 1) ? 0 : Failure.NEGATIVE_ANSWER;
    }

    private Gradebook mark() throws ExerciseException, Failure {
        inHand = exercise;
        Gradebook marked = Gradebook.of(ExerciseFiles.openAssignment(exercise), answers, words());
        inHand = Overrides.fileFor(exercise);
        Overrides overrides = Overrides.open(inHand);
        if (!overrides.entries().isEmpty()) {
            console().complain(words().say("marking.uses-overrides", inHand));
        }
        Gradebook book = marked.with(overrides, words());
        book.skipped().stream()
                .filter(file -> !file.equals(exercise.toString()))
                .forEach(file -> complain(file, words().say("marking.skipped")));
        Map<String, List<String>> flags = Flags.of(book, words());
        for (Marked row : book.rows()) {
            Stream.concat(row.problem().stream(), flags.getOrDefault(row.file(), List.of()).stream())
                    .forEach(note -> complain(row.file(), note));
        }
        if (book.rows().isEmpty() && !gradescope) {
            throw new Failure("exercise.no-answers");
        }
        return book;
    }

    private void write(Gradebook book) throws IOException {
        if (output != null) {
            inHand = output;
            AtomicFiles.write(output, MarksTable.forExcel(book, words()));
        }
        if (feedback != null) {
            inHand = feedback;
            Feedback.write(book, feedback, words());
        }
    }

    private void print(Gradebook book) throws ExerciseException, Failure {
        if (csv) {
            console().out().print(MarksTable.forScripts(book, words()));
        } else if (worksheet != null) {
            inHand = worksheet;
            Worksheet filled = Worksheet.fill(worksheet, book, column, words());
            console().out().print(filled.csv());
            filled.unplaced().forEach(row -> complain(row.file(), words().say("marking.unplaced")));
        } else if (gradescope) {
            // An autograder must give results whatever was handed in.
            String why = book.rows().isEmpty()
                    ? words().say("exercise.no-answers")
                    : words().say("marking.one-answer", book.rows().size());
            Marked none = new Marked("", Optional.empty(), Optional.empty(), "", Map.of(), Optional.of(why));
            console()
                    .print(Feedback.gradescope(
                            book, book.rows().size() == 1 ? book.rows().get(0) : none, words()));
            if (book.rows().size() != 1) {
                throw new Failure(words -> why);
            }
        } else {
            book.rows().stream()
                    .filter(Marked::hasMarks)
                    .flatMap(row -> report(book.assignment(), row).stream())
                    .forEach(line -> console().print(printable(line)));
        }
    }

    private List<String> report(Assignment set, Marked row) {
        List<String> lines = new ArrayList<>();
        lines.add(row.file() + ": " + (row.name() + " " + row.id()).strip() + "  " + Mark.text(row.total()) + "/"
                + set.total());
        row.marksIn(set).forEach((item, mark) -> {
            lines.add("  " + set.name(item, words()) + "  " + row.points(item) + "/" + item.points());
            if (mark.credit() < 1) {
                mark.remarks().forEach(remark -> lines.add("    " + remark));
            }
        });
        return lines;
    }

    private void complain(Object file, String text) {
        console().complain(printable(file + ": " + text));
    }

    /** A student's text must not steer the teacher's terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
