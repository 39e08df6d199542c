package loopkin.ir;

import java.math.BigInteger;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The terms of a {@link Polynomial}, in order. Most have two or three, which are found sooner by comparing than by hashing. */
final class TermMap extends AbstractMap<List<Expr>, BigInteger> {
    private final List<Map.Entry<List<Expr>, BigInteger>> entries;

    /** With room for so many. */
    TermMap(int most) {
        entries = new ArrayList<>(most);
    }

    /** For a product that it does not hold yet. Only the polynomial that is being made may call it. */
    void append(List<Expr> factors, BigInteger coefficient) {
        entries.add(Map.entry(factors, coefficient));
    }

    /** The same for any product. A term whose coefficient becomes 0 is taken out. */
    void add(List<Expr> factors, BigInteger coefficient) {
        int at = indexOf(factors);
        if (at < 0) {
            append(factors, coefficient);
            return;
        }
        BigInteger sum = entries.get(at).getValue().add(coefficient);
        if (sum.signum() == 0) {
            entries.remove(at);
        } else {
            entries.set(at, Map.entry(entries.get(at).getKey(), sum));
        }
    }

    private int indexOf(@Nullable Object factors) {
        for (int at = 0; at < entries.size(); at++) {
            if (factors instanceof List<?> product
                    && Lists.areEqual(entries.get(at).getKey(), product)) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public @Nullable BigInteger get(@Nullable Object factors) {
        int at = indexOf(factors);
        return at < 0 ? null : entries.get(at).getValue();
    }

    @Override
    public boolean containsKey(@Nullable Object factors) {
        return indexOf(factors) >= 0;
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public void forEach(BiConsumer<? super List<Expr>, ? super BigInteger> action) {
        for (int at = 0; at < entries.size(); at++) {
            action.accept(entries.get(at).getKey(), entries.get(at).getValue());
        }
    }

    @Override
    public Set<Map.Entry<List<Expr>, BigInteger>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<List<Expr>, BigInteger>> iterator() {
                return Collections.unmodifiableList(entries).iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }
}
