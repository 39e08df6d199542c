package loopkin.ui.help;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import loopkin.derivation.Samples;
import loopkin.document.Document;
import loopkin.teaching.exercise.Comments;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ShippedExercises;
import loopkin.wording.SampleWords;
import loopkin.wording.Words;

/** The samples and the shipped exercises, to search in. */
final class Gallery {
    /** @param topic its name in the user's language */
    record Item(
            String topic,
            String title,
            String lesson,
            String source,
            Optional<Samples.Sample> sample,
            Optional<Exercise> exercise) {}

    private final List<Item> items = new ArrayList<>();

    Gallery(Words words) {
        Samples.all().stream()
                .sorted(Comparator.comparing(Samples.Sample::topic))
                .forEach(sample -> items.add(new Item(
                        words.sayOf("ui.topic", sample.topic()),
                        SampleWords.of(sample.title(), words),
                        SampleWords.of(sample.lesson(), words),
                        Comments.removed(sample.source()),
                        Optional.of(sample),
                        Optional.empty())));
        for (Exercise shipped : ShippedExercises.all()) {
            String title = SampleWords.of(shipped.title(), words);
            String text = SampleWords.of(shipped.instructions(), words);
            Document loop = shipped.document();
            Exercise own = new Exercise(title, text, loop, shipped.points(), shipped.practice(), shipped.tasks());
            String topic = words.say("teach.gallery.exercises");
            items.add(new Item(topic, title, text, loop.source(), Optional.empty(), Optional.of(own)));
        }
    }

    List<String> topics() {
        return items.stream().map(Item::topic).distinct().toList();
    }

    /** Those of a topic, or of all, that hold every word of the query in their text or their code. */
    List<Item> find(Optional<String> topic, String query) {
        List<String> wanted = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        return items.stream()
                .filter(item -> topic.map(item.topic::equals).orElse(true))
                .filter(item -> wanted.stream()
                        .allMatch(String.join(
                                        " ",
                                        item.topic,
                                        item.title,
                                        item.lesson,
                                        item.source,
                                        item.sample.map(Samples.Sample::name).orElse(""))
                                .toLowerCase(Locale.ROOT)::contains))
                .toList();
    }
}
