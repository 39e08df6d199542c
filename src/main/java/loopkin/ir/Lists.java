package loopkin.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Joins and maps immutable lists. */
public final class Lists {
    private Lists() {}

    @SafeVarargs
    public static <T> List<T> concat(List<? extends T>... lists) {
        if (lists.length == 2 && (lists[0].isEmpty() || lists[1].isEmpty())) {
            return List.copyOf(lists[lists[0].isEmpty() ? 1 : 0]);
        }
        List<T> all = new ArrayList<>();
        for (List<? extends T> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }

    /** For short lists that are mapped millions of times, where a stream costs more than the work. */
    public static <T, R> List<R> map(List<T> list, Function<? super T, ? extends R> change) {
        int size = list.size();
        if (size <= 2) {
            return size == 0
                    ? List.of()
                    : size == 1
                            ? List.of(change.apply(list.get(0)))
                            : List.of(change.apply(list.get(0)), change.apply(list.get(1)));
        }
        return list.stream().<R>map(change).toList();
    }

    /** With one more item at the end. */
    public static <T> List<T> with(List<? extends T> list, T last) {
        return concat(list, List.of(last));
    }
}
