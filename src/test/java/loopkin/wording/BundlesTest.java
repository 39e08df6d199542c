package loopkin.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.backend.emit.Backend;
import loopkin.derivation.Samples;
import loopkin.transform.hand.HandStep;
import loopkin.transform.technique.Technique;
import loopkin.ui.views.View;
import org.junit.jupiter.api.Test;

/** Finds missing and unused translations. A key is used where the source holds it, or its prefix, as a literal. */
class BundlesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/loopkin/wording");
    private static final Pattern KEY = Pattern.compile("\"([a-z]+\\.[a-z0-9.-]*[a-z0-9])\"");
    private static final Pattern SAID = Pattern.compile("\\b(?:say|Failure)\\(\\s*\"([a-z]+\\.[a-z0-9.-]+)\"\\s*[,)]");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() throws IOException {
        Map<String, String> english = sentences(false);
        Map<String, String> chinese = sentences(true);
        assertThat(chinese.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
        english.forEach((key, pattern) ->
                assertThat(matches(ARGUMENT, chinese.get(key))).as(key).isEqualTo(matches(ARGUMENT, pattern)));
    }

    @Test
    void everyPatternParsesAndLosesNoApostrophe() throws IOException {
        for (boolean chinese : List.of(false, true)) {
            sentences(chinese).forEach((key, pattern) -> {
                assertThat(new MessageFormat(pattern).toPattern()).as(key).isNotEmpty();
                assertThat(pattern).as(key).doesNotContainPattern("\\p{L}'\\p{L}");
            });
        }
    }

    @Test
    void everyKeyIsUsedAndEveryUseHasAKey() throws IOException {
        StringBuilder source = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                source.append(Files.readString(file));
            }
        }
        Set<String> literals = matches(KEY, source);
        Set<String> keys = sentences(false).keySet();
        assertThat(keys)
                .filteredOn(
                        key -> !literals.contains(key) && !literals.contains(key.substring(0, key.lastIndexOf('.'))))
                .as("unused keys")
                .isEmpty();
        assertThat(matches(SAID, source))
                .filteredOn(key -> !keys.contains(key))
                .as("missing keys")
                .isEmpty();
    }

    @Test
    void everyViewTechniqueStepAndSampleHasItsWords() throws IOException {
        Map<String, List<? extends Enum<?>>> constants = Map.of(
                "pane.about.",
                        Stream.of(View.values())
                                .filter(view -> view != View.HIERARCHY)
                                .toList(),
                "method.technique.", List.of(Technique.values()),
                "transform.kind.", List.of(HandStep.Kind.values()),
                "transform.does.", List.of(HandStep.Kind.values()),
                "ui.backend.", List.of(Backend.values()));
        Set<String> keys = sentences(false).keySet();
        constants.forEach((prefix, all) -> assertThat(keys)
                .containsAll(all.stream().map(one -> prefix + Words.slug(one)).toList()));
        assertThat(Samples.all().stream().flatMap(sample -> Stream.of(sample.title(), sample.lesson())))
                .allMatch(text -> !SampleWords.of(text, Words.CHINESE).equals(text));
    }

    private static Set<String> matches(Pattern pattern, CharSequence text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }

    private static Map<String, String> sentences(boolean chinese) throws IOException {
        Properties all = new Properties();
        try (Stream<Path> files = Files.list(BUNDLES)) {
            for (Path file : files.filter(f -> f.toString().endsWith("_zh.properties") == chinese)
                    .toList()) {
                try (Reader reader = Files.newBufferedReader(file)) {
                    all.load(reader);
                }
            }
        }
        return all.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, all::getProperty));
    }
}
