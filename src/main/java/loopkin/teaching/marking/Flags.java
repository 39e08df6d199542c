package loopkin.teaching.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Question;
import loopkin.teaching.exercise.Submission;
import loopkin.wording.Words;

/** What a lecturer should look at: two answers of one student, and the same work from two. */
public final class Flags {
    /** Right answers that are shorter than this are alike by nature. */
    private static final int TELLING_LENGTH = 60;

    private static final int MOST_NAMED = 3;

    private Flags() {}

    /** By the file of each row that has any. */
    public static Map<String, List<String>> of(Gradebook book, Words words) {
        Map<String, List<String>> flags = new HashMap<>();
        add(flags, book, Flags::id, "marking.same-id", words);
        add(flags, book, row -> row.sender().map(Sender::number), "marking.same-sender", words);
        add(flags, book, Flags::work, "marking.same-work", words);
        return flags;
    }

    private static Optional<String> id(Marked row) {
        return Optional.of(Assignment.plainId(row.id())).filter(id -> !id.isEmpty());
    }

    private static void add(
            Map<String, List<String>> flags,
            Gradebook book,
            Function<Marked, Optional<?>> trait,
            String sentence,
            Words words) {
        Map<Optional<?>, List<Marked>> groups = book.rows().stream().collect(Collectors.groupingBy(trait));
        groups.remove(Optional.empty());
        groups.values().stream()
                .filter(group -> group.stream().map(Marked::file).distinct().count() > 1)
                .forEach(group -> group.forEach(row -> {
                    List<String> others = group.stream()
                            .filter(other -> !other.file().equals(row.file()))
                            .map(other -> other.who().equals(row.who()) ? other.file() : other.who())
                            .toList();
                    flags.computeIfAbsent(row.file(), unused -> new ArrayList<>())
                            .add(words.say(sentence, words.some(others, MOST_NAMED)));
                }));
    }

    /** Every move and every character, where there are enough of them, or a mistake, for a match to mean something. */
    private static Optional<List<Object>> work(Marked row) {
        List<Submission> parts = row.answer().map(AnswerSheet::parts).orElse(List.of());
        List<String> texts = parts.stream()
                .flatMap(part -> Stream.concat(Stream.of(Question.values()).map(part::text), Stream.of(part.cycle())))
                .toList();
        int length = String.join("", texts).length();
        boolean mistaken = row.marks().values().stream().anyMatch(mark -> mark.credit() < 1);
        return length < (mistaken ? TELLING_LENGTH / 3 : TELLING_LENGTH)
                ? Optional.empty()
                : Optional.of(
                        List.of(texts, parts.stream().map(Submission::moves).toList()));
    }
}
