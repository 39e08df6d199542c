import java.util.*;
import java.util.concurrent.*;

public final class Sums {
    static class Task extends RecursiveTask<Long> {
        final int[] values;
        int low, high;

        Task(int[] values, int low, int high) {
            this.values = values;
            this.low = low;
            this.high = high;
        }

        @Override
        protected Long compute() {
            long sum = 0;
            for (int i = low; i < high; i++) sum += values[i]; // => parallel no
            return sum;
        }
    }

    static double mean(List<Double> marks) {
        double total = 0;
        for (double mark : marks) // => parallel no
        total += mark;
        return total / marks.size();
    }

    public static void main(String... args) {
        int[] a = {3, 1, 4, 1, 5}, b = a;
        var squares = new ArrayList<Integer>();
        for (int i = 1; i < a.length; i++) // => serial no
        b[i] = a[i - 1] * a[i - 1];
        for (int value : a) // => serial unknown CALL_WITH_EFFECTS
        squares.add(value * value);
        Thread worker = new Thread(() -> {
            for (int i = 0; i < 5; i++) a[i] = 0; // => parallel yes
        });
        try (Scanner in = new Scanner(System.in)) {
            outer:
            for (int i = 0; i < 5; i++) { // => partial no
                for (int j = 0; j < i; j++) { // => parallel no JUMP_OUT
                    if (a[j] > a[i]) break outer;
                }
                a[i] = 0;
            }
        } finally {
            System.out.printf("%s%n", Arrays.toString(a));
        }
    }
}
