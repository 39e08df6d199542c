package loopkin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.TestResources;
import loopkin.document.DocumentFiles;
import loopkin.figure.view.FigureView;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Answers;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Question;
import loopkin.teaching.exercise.Submission;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is changed in a file, each command does its work or refuses in words. */
class MutatedFilesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int ROUNDS = Integer.getInteger("fileMutations", 40);
    private static final List<String> STRAY_VALUES =
            List.of("null", "0", "-1", "1", "7", "2147483647", "0.5", "true", "\"\"", "\"S9@1\"", "[]", "[null]", "{}");
    private static final List<String> STRAY_TEXTS = List.of("", "0", "9", "-", "(", ",", "j", "字", "99999999999");
    private static final Pattern OFFSETS = Pattern.compile("\\b[01ijk]\\b");
    private static final List<String> OTHER_OFFSETS = List.of("0", "2", "i", "(i+1)", "(i-1)", "(2*i)", "(n-i)");
    private static final List<String> STEPS =
            List.of("interchange(i,j)", "reverse(i)", "skew(j,i)", "tile(i=4)", "peel(i,1)", "fuse(i)");

    private final Random random = new Random(Integer.getInteger("seed", 1));
    private final Set<Integer> statuses = new HashSet<>();

    @TempDir
    private Path folder;

    @Test
    void aFigureWithStepsAndMarks() throws Exception {
        Path figure = folder.resolve("figure.svg");
        Path document = folder.resolve("figure.loopkin");
        assertThat(run(
                        "",
                        "export samples/wavefront.loop --apply skew(j,i) --assume n>2 --solved --font-size 8pt --highlight S1 -o",
                        figure))
                .isZero();
        DocumentFiles.save(DocumentFiles.open(figure), document);
        mutations(document, text -> run(text, pick(commands()), document));
    }

    @Test
    void anAssignmentAndItsAnswer() throws Exception {
        Path set = folder.resolve("set.exercise");
        Path answer = folder.resolve("one.answer");
        assertThat(run(
                        "",
                        "exercise samples/wavefront.loop samples/skewing.loop --variants --ask"
                                + " dependences,order,program,legality,transformation,threads -o",
                        set))
                .isZero();
        Assignment assignment = ExerciseFiles.openAssignment(set);
        Submission second = new Submission(
                assignment.forStudent("007").get(1),
                "A",
                "007",
                Map.of(
                        Question.LEGALITY, "yes\nno",
                        Question.TRANSFORMATION, "skew(j,i,1); interchange(i,j)",
                        Question.THREADS, "j: private(t) reduction(+:s)"),
                List.of(),
                false,
                "");
        ExerciseFiles.save(
                new AnswerSheet(
                        assignment,
                        List.of(Answers.model(assignment.forStudent("007").get(0), "A"), second)),
                answer);
        Consumer<String> grade = text -> run(text, "grade --feedback", folder.resolve("feedback"), set, answer);
        mutations(answer, grade);
        mutations(set, grade);
    }

    @Test
    void aLabFileWithOtherSubscripts() throws IOException {
        List<Path> labs = TestResources.in("labs");
        for (int round = 0; round < ROUNDS; round++) {
            Path lab = pick(labs);
            String text = Files.readString(lab);
            for (int edit = 0; edit < 3; edit++) {
                MatchResult place = pick(OFFSETS.matcher(text).results().toList());
                text = text.substring(0, place.start()) + pick(OTHER_OFFSETS) + text.substring(place.end());
            }
            Path file = Files.writeString(folder.resolve(lab.getFileName()), text);
            run(text, pick(commands()), file);
            assertThat(run(text, "check", file)).as(text).isNotEqualTo(1);
        }
        assertThat(statuses).contains(0);
    }

    private List<String> commands() {
        String export = "export -o " + Path.of("target", "mutated");
        return List.of(
                "analyze",
                "analyze --json",
                "threads",
                "emit --to " + pick(List.of("c", "fortran", "numpy", "openmp")),
                "transform --apply " + pick(STEPS),
                export + ".html",
                export + ".tex --view solution",
                export + pick(List.of(".svg", ".tex")) + " --view " + Words.slug(pick(List.of(FigureView.values()))));
    }

    /** Changes one value of the file at a time, and puts it back in the end. */
    private void mutations(Path file, Consumer<String> use) throws IOException {
        String whole = Files.readString(file);
        statuses.clear();
        for (int round = 0; round < ROUNDS; round++) {
            JsonNode tree = JSON.readTree(whole);
            JsonNode parent = pick(containers(tree).toList());
            if (parent instanceof ObjectNode object) {
                Map.Entry<String, JsonNode> field = pick(new ArrayList<>(object.properties()));
                object.set(field.getKey(), other(field.getValue()));
            } else {
                int at = random.nextInt(parent.size());
                ((ArrayNode) parent).set(at, other(parent.get(at)));
            }
            Files.writeString(file, tree.toString());
            use.accept(tree.toString());
        }
        Files.writeString(file, whole);
        assertThat(statuses).as("some are refused, and some not").contains(2).hasSizeGreaterThan(1);
    }

    /** Each as often as it has values. */
    private static Stream<JsonNode> containers(JsonNode node) {
        return Stream.concat(
                IntStream.range(0, node.size()).mapToObj(unused -> node),
                node.valueStream().flatMap(MutatedFilesTest::containers));
    }

    private JsonNode other(JsonNode value) throws IOException {
        String text = value.asText();
        if (!value.isTextual() || text.isEmpty() || random.nextInt(4) == 0) {
            return JSON.readTree(pick(STRAY_VALUES));
        }
        int at = random.nextInt(text.length());
        return JSON.valueToTree(text.substring(0, at) + pick(STRAY_TEXTS) + text.substring(at + 1));
    }

    private int run(String text, String command, Path... files) {
        StringWriter said = new StringWriter();
        int status = Main.run(
                new Console(InputStream.nullInputStream(), new PrintWriter(said), new PrintWriter(said)),
                Stream.concat(Stream.of(command.split(" ")), Stream.of(files).map(Path::toString))
                        .toArray(String[]::new));
        assertThat(said.toString()).as("%s on %s", command, text).doesNotContain("Loopkin failed", "Usage:");
        assertThat(status < 2 || !said.toString().isBlank())
                .as("%s on %s", command, text)
                .isTrue();
        statuses.add(status);
        return status;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
