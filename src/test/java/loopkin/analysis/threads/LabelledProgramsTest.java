package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import loopkin.TestResources;
import loopkin.wording.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small programs whose first line gives the worst verdict on their directives, and the variables at fault. The labels are model-labelled. */
public class LabelledProgramsTest {
    public static List<Path> programs() throws IOException {
        return TestResources.in("threads");
    }

    @ParameterizedTest
    @MethodSource("programs")
    void getsItsLabel(Path program) throws IOException {
        String text = Files.readString(program);
        DirectiveVerdict worst = FileThreads.ofDraft(text).verdicts().stream()
                .max(Comparator.comparing(DirectiveVerdict::kind))
                .orElseThrow();
        String found = Words.slug(worst.kind()) + " "
                + (worst.isFaulty() ? String.join(" ", new TreeSet<>(worst.variables())) : "");
        assertThat(found.strip())
                .isEqualTo(text.lines().findFirst().orElseThrow().replaceFirst("\\S+ ", ""));
        assertThat(worst.kind() != DirectiveVerdict.Kind.RACE
                        || worst.reasons().get(0).witness().isPresent())
                .isTrue();
    }
}
