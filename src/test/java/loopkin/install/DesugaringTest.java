package loopkin.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The oracle is the code that Java generates for the same class. */
class DesugaringTest {
    /** Every kind of lambda, method reference and record component. */
    public static final class Specimen implements Supplier<List<Object>> {
        private interface Greeter {
            private String name() {
                return "private in an interface";
            }

            default Supplier<String> greeting() {
                return this::name;
            }
        }

        private record Empty() {}

        private record Mixed(boolean z, byte b, char c, short s, int i, long l, float f, double d, String text) {}

        private final int field = 7;

        @Override
        public List<Object> get() {
            List<Object> results = new ArrayList<>();
            long wide = 1L << 40;
            double half = results.size() + 0.5;
            DoubleUnaryOperator capturing = x -> x * half + wide + field;
            IntToDoubleFunction widening = Math::sqrt;
            ToLongFunction<Integer> unboxing = Long::signum;
            Function<Character, String> fromCharacter = Integer::toHexString;
            BiFunction<String, Integer, Character> unbound = String::charAt;
            ToLongFunction<List<Integer>> generic = Specimen::first;
            Function<String, StringBuilder> constructor = StringBuilder::new;
            IntFunction<int[]> array = int[]::new;
            Supplier<Empty> privateConstructor = Empty::new;
            Consumer<Object> discarding = results::add;
            Stream.of(
                            capturing.applyAsDouble(3),
                            widening.applyAsDouble(16),
                            unboxing.applyAsLong(-5),
                            fromCharacter.apply('z'),
                            unbound.apply("abc", 1),
                            generic.applyAsLong(List.of(9)),
                            constructor.apply("made").toString(),
                            Arrays.toString(array.apply(2)),
                            privateConstructor.get().hashCode(),
                            new Greeter() {}.greeting().get(),
                            constant().equals(constant()))
                    .forEach(discarding);
            List<Object> records = List.of(
                    new Empty(),
                    new Empty(),
                    new Mixed(true, (byte) -1, 'c', (short) 2, 3, wide, 0f, Double.NaN, null),
                    new Mixed(true, (byte) -1, 'c', (short) 2, 3, wide, 0f, Double.NaN, null),
                    new Mixed(true, (byte) -1, 'c', (short) 2, 3, wide, -0f, Double.NaN, null),
                    new Mixed(true, (byte) -1, 'c', (short) 2, 3, wide, 0f, Double.NaN, "text"),
                    new Mixed(false, (byte) -1, 'c', (short) 2, 3, wide, 0f, Double.NaN, "text"));
            for (Object one : records) {
                results.addAll(List.of(
                        one.hashCode(),
                        one.toString(),
                        records.stream().map(one::equals).toList()));
            }
            return results;
        }

        private static <T> T first(List<T> list) {
            return list.get(0);
        }

        private static Runnable constant() {
            return () -> {};
        }
    }

    @Test
    void desugaredCodeGivesTheSameResults(@TempDir Path root) throws Exception {
        Path folder = Files.createDirectories(root.resolve("loopkin/install"));
        for (Class<?> member : DesugaringTest.class.getNestMembers()) {
            String name = member.getName().replaceFirst(".*\\.", "") + ".class";
            Files.copy(Path.of(DesugaringTest.class.getResource(name).toURI()), folder.resolve(name));
        }

        Desugaring.apply(root, "loopkin");

        assertThat(folder.resolve("DesugaringTest$Specimen$$Lambda0.class")).exists();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
            Supplier<?> desugared = (Supplier<?>)
                    loader.loadClass(Specimen.class.getName()).getConstructor().newInstance();
            assertThat(desugared.get()).isEqualTo(new Specimen().get());
        }
    }
}
