package loopkin.ir;

import java.util.ArrayList;
import java.util.List;

/** Joins immutable lists. */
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

    /** With one more item at the end. */
    public static <T> List<T> with(List<? extends T> list, T last) {
        return concat(list, List.of(last));
    }
}
