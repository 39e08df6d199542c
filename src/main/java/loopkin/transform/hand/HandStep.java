package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.legality.Unimodular;

/** One transformation, as it is written in {@code --apply} and in documents. A statement is given by its name. */
public sealed interface HandStep {
    /** The loops that it names. */
    default List<LoopName> loops() {
        return arguments().stream()
                .filter(LoopName.class::isInstance)
                .map(LoopName.class::cast)
                .toList();
    }

    <R> R accept(Visitor<R> visitor);

    Kind kind();

    /** What stands between its brackets. */
    List<?> arguments();

    /** As {@link #parse} reads it. */
    default String text() {
        return arguments().stream()
                .map(Object::toString)
                .collect(Collectors.joining(",", kind().name().toLowerCase(Locale.ROOT) + "(", ")"));
    }

    enum Kind {
        INTERCHANGE,
        REVERSE,
        SKEW,
        TILE,
        DISTRIBUTE,
        FUSE,
        SHIFT,
        PEEL
    }

    /** A step that multiplies the matrix of a perfect nest. */
    sealed interface Linear extends HandStep {
        /** @param levels where its {@link #loops} stand in the nest */
        Unimodular applyTo(Unimodular matrix, List<Integer> levels);
    }

    /** One method for each kind, so that a new kind fails to compile wherever it is not handled. */
    interface Visitor<R> {
        R interchange(Interchange step);

        R reverse(Reverse step);

        R skew(Skew step);

        R tile(Tile step);

        R distribute(Distribute step);

        R fuse(Fuse step);

        R shift(Shift step);

        R peel(Peel step);
    }

    record Interchange(LoopName one, LoopName other) implements Linear {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.interchange(this);
        }

        @Override
        public Kind kind() {
            return Kind.INTERCHANGE;
        }

        @Override
        public List<?> arguments() {
            return List.of(one, other);
        }

        @Override
        public Unimodular applyTo(Unimodular matrix, List<Integer> levels) {
            return matrix.swapped(levels.get(0), levels.get(1));
        }
    }

    record Reverse(LoopName loop) implements Linear {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reverse(this);
        }

        @Override
        public Kind kind() {
            return Kind.REVERSE;
        }

        @Override
        public List<?> arguments() {
            return List.of(loop);
        }

        @Override
        public Unimodular applyTo(Unimodular matrix, List<Integer> levels) {
            return matrix.reversed(levels.get(0));
        }
    }

    record Skew(LoopName loop, LoopName by, int factor) implements Linear {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.skew(this);
        }

        @Override
        public Kind kind() {
            return Kind.SKEW;
        }

        @Override
        public List<?> arguments() {
            return List.of(loop, by, factor);
        }

        @Override
        public Unimodular applyTo(Unimodular matrix, List<Integer> levels) {
            return matrix.skewed(levels.get(0), levels.get(1), factor);
        }
    }

    record Tile(List<LoopName> loops, List<Integer> sizes) implements HandStep {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.tile(this);
        }

        @Override
        public Kind kind() {
            return Kind.TILE;
        }

        @Override
        public List<?> arguments() {
            return IntStream.range(0, loops.size())
                    .mapToObj(at -> loops.get(at) + "=" + sizes.get(at))
                    .toList();
        }
    }

    record Distribute(LoopName loop, int statement) implements HandStep {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.distribute(this);
        }

        @Override
        public Kind kind() {
            return Kind.DISTRIBUTE;
        }

        @Override
        public List<?> arguments() {
            return List.of(loop, "S" + statement);
        }
    }

    record Fuse(LoopName loop) implements HandStep {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fuse(this);
        }

        @Override
        public Kind kind() {
            return Kind.FUSE;
        }

        @Override
        public List<?> arguments() {
            return List.of(loop);
        }
    }

    record Shift(int statement, int delay) implements HandStep {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.shift(this);
        }

        @Override
        public Kind kind() {
            return Kind.SHIFT;
        }

        @Override
        public List<?> arguments() {
            return List.of("S" + statement, delay);
        }
    }

    /** @param count negative for the last iterations */
    record Peel(LoopName loop, int count) implements HandStep {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.peel(this);
        }

        @Override
        public Kind kind() {
            return Kind.PEEL;
        }

        @Override
        public List<?> arguments() {
            return List.of(loop, count);
        }
    }

    /** The steps of a chain such as {@code skew(j,i); interchange(i,j)}, without their spaces. */
    static List<String> split(String chain) {
        return Stream.of(chain.replaceAll("\\s", "").split(";"))
                .filter(step -> !step.isEmpty())
                .toList();
    }

    /** Empty where the text is no step. */
    static Optional<HandStep> parse(String text) {
        Matcher call = Pattern.compile("([a-z]+)\\((.*)\\)").matcher(text.replaceAll("\\s", ""));
        if (!call.matches()) {
            return Optional.empty();
        }
        List<String> words = List.of(call.group(2).split(",", -1));
        Optional<LoopName> loop = LoopName.parse(words.get(0));
        String second = words.size() > 1 ? words.get(1) : "";
        return switch (call.group(1) + words.size()) {
            case "interchange2" ->
                loop.flatMap(one -> LoopName.parse(second).map(other -> new Interchange(one, other)));
            case "reverse1" -> loop.map(Reverse::new);
            case "skew2", "skew3" ->
                loop.flatMap(one -> LoopName.parse(second)
                        .flatMap(by -> number(words.size() == 2 ? "1" : words.get(2))
                                .map(factor -> new Skew(one, by, factor))));
            case "distribute2" -> loop.flatMap(one -> statement(second).map(before -> new Distribute(one, before)));
            case "fuse1" -> loop.map(Fuse::new);
            case "shift2" ->
                statement(words.get(0)).flatMap(moved -> number(second).map(delay -> new Shift(moved, delay)));
            case "peel2" -> loop.flatMap(one -> number(second).map(count -> new Peel(one, count)));
            default -> call.group(1).equals("tile") ? tile(words) : Optional.empty();
        };
    }

    private static Optional<HandStep> tile(List<String> words) {
        List<LoopName> loops = new ArrayList<>();
        List<Integer> sizes = new ArrayList<>();
        for (String word : words) {
            int sign = word.indexOf('=');
            LoopName.parse(word.substring(0, Math.max(0, sign))).ifPresent(loops::add);
            number(word.substring(sign + 1)).filter(size -> size > 0).ifPresent(sizes::add);
        }
        return loops.size() == words.size() && sizes.size() == words.size()
                ? Optional.of(new Tile(loops, sizes))
                : Optional.empty();
    }

    /** Any but 0. */
    private static Optional<Integer> number(String word) {
        return Optional.of(word)
                .filter(digits -> digits.matches("[-+]?\\d{1,6}"))
                .map(Integer::valueOf)
                .filter(value -> value != 0);
    }

    private static Optional<Integer> statement(String word) {
        return word.matches("[Ss]\\d+") ? number(word.substring(1)) : Optional.empty();
    }
}
