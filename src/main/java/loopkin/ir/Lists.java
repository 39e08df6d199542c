package loopkin.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Joins, maps and searches immutable lists. The analysis does so millions of times with two or three items, where setting
 * up a stream costs more than the work.
 */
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

    public static <T, R> List<R> map(List<T> list, Function<? super T, ? extends R> change) {
        int size = list.size();
        if (size <= 2) {
            return size == 0
                    ? List.of()
                    : size == 1
                            ? List.of(change.apply(list.get(0)))
                            : List.of(change.apply(list.get(0)), change.apply(list.get(1)));
        }
        List<R> changed = new ArrayList<>(size);
        for (int at = 0; at < size; at++) {
            changed.add(change.apply(list.get(at)));
        }
        return List.copyOf(changed);
    }

    public static <T, R> List<R> flatMap(List<T> list, Function<? super T, ? extends List<? extends R>> change) {
        List<R> all = new ArrayList<>();
        for (int at = 0, size = list.size(); at < size; at++) {
            all.addAll(change.apply(list.get(at)));
        }
        return List.copyOf(all);
    }

    public static <T> List<T> filter(List<T> list, Predicate<? super T> test) {
        List<T> kept = new ArrayList<>();
        for (int at = 0, size = list.size(); at < size; at++) {
            T item = list.get(at);
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return List.copyOf(kept);
    }

    public static <T> Optional<T> first(List<T> list, Predicate<? super T> test) {
        int at = indexOf(list, test, true);
        return at < 0 ? Optional.empty() : Optional.of(list.get(at));
    }

    public static <T> boolean any(List<T> list, Predicate<? super T> test) {
        return indexOf(list, test, true) >= 0;
    }

    public static <T> boolean all(List<T> list, Predicate<? super T> test) {
        return indexOf(list, test, false) < 0;
    }

    public static <T> boolean none(List<T> list, Predicate<? super T> test) {
        return !any(list, test);
    }

    public static <T> int count(List<T> list, Predicate<? super T> test) {
        int count = 0;
        for (int at = 0, size = list.size(); at < size; at++) {
            count += test.test(list.get(at)) ? 1 : 0;
        }
        return count;
    }

    /** A list's own test makes an iterator. */
    public static boolean areEqual(List<?> one, List<?> other) {
        int size = one.size();
        if (size != other.size()) {
            return false;
        }
        for (int at = 0; at < size; at++) {
            if (!one.get(at).equals(other.get(at))) {
                return false;
            }
        }
        return true;
    }

    private static <T> int indexOf(List<T> list, Predicate<? super T> test, boolean outcome) {
        for (int at = 0, size = list.size(); at < size; at++) {
            if (test.test(list.get(at)) == outcome) {
                return at;
            }
        }
        return -1;
    }
}
