package loopkin.teaching.exercise;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.document.AtomicFiles;
import loopkin.document.Document;
import loopkin.document.DocumentException;
import loopkin.document.DocumentJson;
import loopkin.method.hierarchy.Move;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.teaching.exercise.ExerciseException.Reason;
import loopkin.wording.Words;

/** Exercises and answers as JSON. The names of the members are in users' files, so they never change. */
public final class ExerciseFiles {
    public static final String EXERCISE = ".exercise";
    public static final String ANSWER = ".answer";

    private static final int MOST_BYTES = 8 << 20;

    private static final int FORMAT = 1;

    /** Of an assignment that is more than one plain exercise, and of its answers. */
    private static final int ASSIGNMENT_FORMAT = 2;

    /** Apart, so that a look at a file's name does not start Jackson. */
    private static final class Json {
        static final ObjectMapper MAPPER =
                new ObjectMapper(DocumentJson.boundedFactory()).enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }

    private ExerciseFiles() {}

    public static boolean isExercise(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(EXERCISE);
    }

    /** Some systems take only files that end in .txt, and some browsers add that. */
    public static boolean isAnswer(String name) {
        return Stream.of(ANSWER, ANSWER + ".txt").anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** A failure leaves any existing file as it was; {@link AtomicFiles#explain} words it. */
    public static void save(Assignment assignment, Path file) throws IOException {
        AtomicFiles.write(file, bytes(tree(assignment)));
    }

    public static void save(AnswerSheet sheet, Path file) throws IOException {
        ObjectNode whole = head("answer").put("format", ASSIGNMENT_FORMAT);
        whole.putArray("answers")
                .addAll(sheet.parts().stream().map(ExerciseFiles::tree).toList());
        AtomicFiles.write(
                file,
                bytes(
                        sheet.assignment().isPlain()
                                ? tree(sheet.parts().get(0))
                                : whole.set("assignment", tree(sheet.assignment()))));
    }

    public static Assignment openAssignment(Path file) throws ExerciseException {
        return assignment(parse(read(file)));
    }

    public static AnswerSheet openAnswer(Path file) throws ExerciseException {
        return answer(read(file));
    }

    public static AnswerSheet answer(byte[] json) throws ExerciseException {
        JsonNode tree = parse(json);
        if (expect(tree, "answer", Reason.NOT_AN_ANSWER) == FORMAT) {
            return AnswerSheet.of(submission(tree));
        }
        Assignment assignment = assignment(member(tree, "assignment", JsonNode::isObject));
        List<Submission> parts = new ArrayList<>();
        int count = assignment.exercises().size();
        for (JsonNode part : array(tree, "answers", count, count)) {
            parts.add(submission(part));
        }
        return new AnswerSheet(assignment, parts);
    }

    static Exercise exercise(byte[] json) throws ExerciseException {
        return exercise(parse(json));
    }

    private static Assignment assignment(JsonNode tree) throws ExerciseException {
        if (expect(tree, "exercise", Reason.NOT_AN_EXERCISE) == FORMAT) {
            return Assignment.of(exercise(tree));
        }
        List<Exercise> exercises = new ArrayList<>();
        for (JsonNode part : array(tree, "exercises", 1, Assignment.MOST_EXERCISES)) {
            exercises.add(exercise(part));
        }
        return new Assignment(
                text(tree, "title"), exercises, tree.path("variants").booleanValue());
    }

    private static ObjectNode tree(Assignment assignment) {
        if (assignment.isPlain()) {
            return tree(assignment.exercises().get(0));
        }
        ObjectNode tree = head("exercise")
                .put("format", ASSIGNMENT_FORMAT)
                .put("title", assignment.title())
                .put("variants", assignment.varied());
        tree.putArray("exercises")
                .addAll(assignment.exercises().stream().map(ExerciseFiles::tree).toList());
        return tree;
    }

    private static Submission submission(JsonNode tree) throws ExerciseException {
        List<Move> moves = document(tree, "work").pieces().stream()
                .flatMap(work -> work.moves().stream())
                .toList();
        Map<Question, String> texts = new EnumMap<>(Question.class);
        for (Question question : Question.values()) {
            if (question != Question.FORM && (question.isClassic() || tree.has(Words.slug(question)))) {
                texts.put(question, text(tree, Words.slug(question)));
            }
        }
        return new Submission(
                exercise(member(tree, "exercise", JsonNode::isObject)),
                text(tree, "name"),
                text(tree, "id"),
                texts,
                moves,
                member(tree, "noForm", JsonNode::isBoolean).booleanValue(),
                text(tree, "cycle"));
    }

    private static ObjectNode tree(Exercise exercise) {
        ObjectNode tree = head("exercise")
                .put("title", exercise.title())
                .put("instructions", exercise.instructions())
                .put("practice", exercise.practice());
        ObjectNode questions = tree.putObject("questions");
        exercise.points().forEach((question, points) -> questions.put(Words.slug(question), points));
        if (exercise.asks(Question.LEGALITY)) {
            exercise.tasks().chains().forEach(tree.putArray("chains")::add);
        }
        if (exercise.asks(Question.TRANSFORMATION)) {
            tree.put("level", exercise.tasks().level());
        }
        return tree.set("document", tree(exercise.document()));
    }

    private static ObjectNode tree(Submission answer) {
        ObjectNode tree = head("answer")
                .put("name", answer.name())
                .put("id", answer.id())
                .put("dependences", answer.text(Question.DEPENDENCES))
                .put("noForm", answer.noForm())
                .put("cycle", answer.cycle())
                .put("order", answer.text(Question.ORDER))
                .put("triples", answer.text(Question.TRIPLES))
                .put("program", answer.text(Question.PROGRAM));
        answer.texts().forEach((question, text) -> tree.put(Words.slug(question), text));
        Document set = answer.exercise().document();
        Document.Work work =
                new Document.Work(set.focus(), SliceSettings.DEFAULT, SliceSettings.DEFAULT, answer.moves(), List.of());
        tree.set(
                "work",
                tree(new Document(set.source(), set.options(), set.focus(), List.of(work), set.view(), set.export())));
        return tree.set("exercise", tree(answer.exercise()));
    }

    private static ObjectNode head(String kind) {
        return Json.MAPPER.createObjectNode().put("format", FORMAT).put("kind", kind);
    }

    private static JsonNode tree(Document document) {
        try {
            return Json.MAPPER.readTree(DocumentJson.write(document));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(JsonNode tree) throws IOException {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("")
                        .withObjectEmptySeparator(""))
                .withArrayIndenter(lines)
                .withObjectIndenter(lines);
        return (Json.MAPPER.writer(printer).writeValueAsString(tree) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static Exercise exercise(JsonNode tree) throws ExerciseException {
        expect(tree, "exercise", Reason.NOT_AN_EXERCISE);
        JsonNode questions = member(tree, "questions", JsonNode::isObject);
        Map<Question, Integer> points = new HashMap<>();
        for (Question question : Question.values()) {
            if (questions.has(Words.slug(question))) {
                points.put(question, number(questions, Words.slug(question), Exercise.MOST_POINTS));
            }
        }
        if (points.isEmpty() || points.size() < questions.size()) {
            throw new ExerciseException(Reason.BAD_MEMBER, "questions");
        }
        return new Exercise(
                text(tree, "title"),
                text(tree, "instructions"),
                document(tree, "document"),
                points,
                tree.path("practice").booleanValue(),
                tasks(tree, points.keySet()));
    }

    private static Exercise.Tasks tasks(JsonNode tree, Set<Question> asked) throws ExerciseException {
        List<String> chains = new ArrayList<>();
        if (asked.contains(Question.LEGALITY)) {
            array(tree, "chains", 1, Exercise.Tasks.MOST_CHAINS).forEach(chain -> chains.add(chain.asText()));
        }
        int level = asked.contains(Question.TRANSFORMATION) ? number(tree, "level", Integer.MAX_VALUE) : 0;
        return new Exercise.Tasks(chains, level);
    }

    /** Returns its format. */
    private static int expect(JsonNode tree, String kind, Reason otherwise) throws ExerciseException {
        if (!tree.path("kind").asText().equals(kind)) {
            throw new ExerciseException(otherwise);
        }
        int format = number(tree, "format", Integer.MAX_VALUE);
        if (format > ASSIGNMENT_FORMAT) {
            throw new ExerciseException(Reason.NEWER, format);
        }
        return format;
    }

    private static Document document(JsonNode tree, String name) throws ExerciseException {
        try {
            return DocumentJson.read(member(tree, name, JsonNode::isObject).toString());
        } catch (DocumentException e) {
            throw e.reason() == DocumentException.Reason.NEWER
                    ? new ExerciseException(Reason.NEWER, tree.path(name).path("format"))
                    : new ExerciseException(Reason.BAD_MEMBER, name);
        }
    }

    /** From 1 up. */
    private static int number(JsonNode tree, String name, int most) throws ExerciseException {
        return member(tree, name, value -> value.isInt() && value.intValue() > 0 && value.intValue() <= most)
                .intValue();
    }

    private static JsonNode array(JsonNode tree, String name, int least, int most) throws ExerciseException {
        return member(tree, name, all -> all.isArray() && all.size() >= least && all.size() <= most);
    }

    private static String text(JsonNode tree, String name) throws ExerciseException {
        return member(tree, name, JsonNode::isTextual).asText();
    }

    private static JsonNode member(JsonNode tree, String name, Predicate<JsonNode> isValid) throws ExerciseException {
        if (!isValid.test(tree.path(name))) {
            throw new ExerciseException(Reason.BAD_MEMBER, name);
        }
        return tree.path(name);
    }

    public static byte[] read(Path file) throws ExerciseException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, MOST_BYTES);
        } catch (NoSuchFileException e) {
            throw new ExerciseException(Reason.NO_SUCH_FILE);
        } catch (IOException e) {
            throw new ExerciseException(Reason.UNREADABLE, String.valueOf(e.getMessage()));
        }
    }

    /** Reads no more than so many bytes. */
    public static byte[] read(InputStream in, long most) throws IOException, ExerciseException {
        byte[] bytes = in.readNBytes((int) Math.max(0, Math.min(most, MOST_BYTES)));
        if (bytes.length == MOST_BYTES) {
            throw new ExerciseException(Reason.TOO_LARGE, MOST_BYTES >> 20);
        }
        return bytes;
    }

    public static JsonNode parse(byte[] json) throws ExerciseException {
        try {
            return Json.MAPPER.readTree(json);
        } catch (IOException e) {
            int line = e instanceof JsonProcessingException bad && bad.getLocation() != null
                    ? bad.getLocation().getLineNr()
                    : 1;
            throw new ExerciseException(Reason.NOT_JSON, line);
        }
    }
}
