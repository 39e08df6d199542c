package loopkin.ui.exercise;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.marking.Feedback;
import loopkin.teaching.marking.Flags;
import loopkin.teaching.marking.Gradebook;
import loopkin.teaching.marking.Marked;
import loopkin.teaching.marking.Overrides;
import loopkin.wording.Words;

/** A marked class, with the marks that the lecturer has set and the file that keeps them. */
record GradeViewModel(Gradebook automatic, Overrides overrides, Path file, Words words) {
    /** Slow, so not for the window's thread. */
    static GradeViewModel of(Path exercise, Path answers, Words words) throws ExerciseException {
        Path file = Overrides.fileFor(exercise);
        return new GradeViewModel(
                Gradebook.of(ExerciseFiles.openAssignment(exercise), List.of(answers), words),
                Overrides.open(file),
                file,
                words);
    }

    Gradebook book() {
        return automatic.with(overrides, words);
    }

    GradeViewModel with(Marked row, Assignment.Item item, Optional<Overrides.Entry> entry) {
        return new GradeViewModel(automatic, overrides.with(row, item, entry), file, words);
    }

    /** Empty where the text is no number of points that the question has. */
    static Optional<Overrides.Entry> entry(String points, String comment, Assignment.Item item) {
        return Optional.of(points.strip().replace(',', '.'))
                .filter(text -> text.matches("\\d{1,4}(?:\\.\\d{1,2})?"))
                .map(Double::valueOf)
                .filter(value -> value <= item.points())
                .map(value -> new Overrides.Entry(value, comment.strip()));
    }

    String summary() {
        Gradebook book = book();
        long marked = book.rows().stream().filter(Marked::hasMarks).count();
        String counts = words.say(
                "marking.summary",
                marked,
                book.rows().size() - marked,
                Flags.of(book, words).size());
        String skipped = book.skipped().stream().map(GradeViewModel::shortName).collect(Collectors.joining("; "));
        return book.skipped().isEmpty()
                ? counts
                : words.sentences(
                        counts,
                        words.say("marking.skipped-count", book.skipped().size(), skipped));
    }

    /** The row's flags, and then its feedback. */
    String remarks(Marked row) {
        Gradebook book = book();
        List<String> flags = Flags.of(book, words).getOrDefault(row.file(), List.of());
        return flags.stream().map(flag -> flag + "\n").collect(Collectors.joining()) + Feedback.text(book, row, words);
    }

    static String shortName(String file) {
        return file.replaceFirst(".*[/\\\\](?=.)", "");
    }
}
