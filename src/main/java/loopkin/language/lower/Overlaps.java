package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import loopkin.ir.Span;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;

/**
 * The pairs of names that may share storage in each loop of a function: a may-alias analysis that follows the flow.
 * {@code t = a; a = b; b = t} leaves b paired with t and a with neither, so two buffers that are swapped stay apart.
 */
final class Overlaps {
    /** A name is paired with itself where two of its rows may be one. */
    record Pair(String one, String other) implements Comparable<Pair> {
        Stream<String> partners(String name) {
            return one.equals(other)
                    ? Stream.empty()
                    : isPartOf(one, name) ? Stream.of(other) : isPartOf(other, name) ? Stream.of(one) : Stream.empty();
        }

        Stream<String> names() {
            return Stream.of(one, other);
        }

        static Pair of(String one, String other) {
            return one.compareTo(other) <= 0 ? new Pair(one, other) : new Pair(other, one);
        }

        @Override
        public int compareTo(Pair pair) {
            return Comparator.comparing(Pair::one).thenComparing(Pair::other).compare(this, pair);
        }
    }

    private final Pointers pointers;

    /** For a loop, the pairs at any place in it; for a call, those before it. */
    private final Map<Span, Set<Pair>> found = new HashMap<>();

    private final Deque<Set<Pair>> loops = new ArrayDeque<>();
    private final Set<Pair> atJumps = new TreeSet<>();
    private final Set<Pair> atCalls = new TreeSet<>();
    private final Set<Pair> atEnd;

    Overlaps(Pointers pointers, List<Phrase> body, Set<Pair> entry) {
        this.pointers = pointers;
        atEnd = pointers.assignsAny() || !entry.isEmpty() ? union(block(body, entry), atJumps) : Set.of();
    }

    Set<Pair> at(Span loopOrCall) {
        return found.getOrDefault(loopOrCall, Set.of());
    }

    Set<Pair> atEnd() {
        return atEnd;
    }

    /** Those that a function may meet which this one calls, or leaves behind. */
    Set<Pair> atCallsAndEnd() {
        return union(atCalls, atEnd);
    }

    private Set<Pair> block(List<Phrase> block, Set<Pair> entry) {
        Set<Pair> pairs = entry;
        for (Phrase phrase : block) {
            if (phrase instanceof Phrase.If branch) {
                Set<Pair> tested = after(phrase, pairs);
                pairs = union(block(branch.whenTrue(), tested), block(branch.whenFalse(), tested));
            } else if (phrase.isLoop()) {
                pairs = phrase instanceof Phrase.Tested loop
                        ? loop(loop, loop.inside(), block(loop.start(), pairs))
                        : loop(phrase, phrase.body(), pairs);
            } else if (phrase instanceof Phrase.Jump || phrase instanceof Phrase.Switch) {
                atJumps.addAll(after(phrase, pairs));
                pairs = phrase.body().isEmpty() ? pairs : union(block(phrase.body(), pairs), atJumps);
            } else if (phrase instanceof Phrase.Label || phrase instanceof Phrase.Case) {
                pairs = union(pairs, atJumps);
            } else if (!(phrase instanceof Phrase.Function)) {
                pairs = block(phrase.body(), after(phrase, pairs));
            }
        }
        return pairs;
    }

    private Set<Pair> loop(Phrase loop, List<Phrase> body, Set<Pair> entry) {
        loops.push(found.computeIfAbsent(loop.span(), span -> new TreeSet<>()));
        Set<Pair> pairs = entry;
        for (int known = -1; known < pairs.size(); ) {
            known = pairs.size();
            pairs = union(union(pairs, block(body, union(pairs, after(loop, pairs)))), atJumps);
        }
        loops.pop();
        return pairs;
    }

    private Set<Pair> after(Phrase phrase, Set<Pair> before) {
        loops.forEach(inside -> inside.addAll(before));
        Uses.terms(phrase)
                .filter(term -> term.is(Term.Kind.CALL) && !before.isEmpty())
                .forEach(call -> {
                    found.merge(call.span(), before, Overlaps::union);
                    atCalls.addAll(before);
                });
        Set<Pair> pairs = assigned(pointers.assignments(phrase), before);
        for (Captures.Capture capture : pointers.captures.of(phrase)) {
            Set<Pair> known = pairs;
            pairs = union(known, Set.of(Pair.of(capture.holder(), capture.held())));
            if (!capture.holder().equals(capture.held())) {
                known.stream()
                        .flatMap(pair -> pair.partners(capture.held()))
                        .filter(other -> !other.equals(capture.holder()))
                        .map(other -> Pair.of(capture.holder(), other))
                        .forEach(pairs::add);
            }
        }
        return pairs;
    }

    /** The pairs among names that each had the storage of some others, given the pairs before. */
    static Set<Pair> pairsAmong(Map<String, Set<String>> sources, Set<Pair> before) {
        Set<Pair> pairs = new TreeSet<>();
        sources.forEach((name, from) -> sources.forEach((other, otherFrom) -> {
            if (from.stream()
                    .anyMatch(root -> name.equals(other)
                            ? before.contains(Pair.of(root, root))
                            : meets(root, otherFrom, before))) {
                pairs.add(Pair.of(name, other));
            }
        }));
        return pairs;
    }

    private static boolean meets(String one, Set<String> others, Set<Pair> before) {
        Stream<String> partners = before.stream().flatMap(pair -> pair.partners(one));
        return others.contains(one)
                || partners.anyMatch(partner -> others.stream().anyMatch(other -> isPartOf(partner, other)));
    }

    /** Whether two names are the same, or one is a member of the other. */
    private static boolean isPartOf(String one, String other) {
        return one.equals(other) || one.startsWith(other + ".") || other.startsWith(one + ".");
    }

    private static Set<Pair> assigned(List<Pointers.Assignment> assignments, Set<Pair> before) {
        if (assignments.isEmpty()) {
            return before;
        }
        // For each name, the names whose storage it may have from here on.
        Map<String, Set<String>> sources = new HashMap<>();
        before.forEach(pair -> pair.names().forEach(name -> sources.put(name, Set.of(name))));
        assignments.forEach(one -> one.value().roots().forEach(root -> sources.put(root, Set.of(root))));
        assignments.forEach(one -> sources.put(
                one.name(),
                one.whole() ? one.value().roots() : union(one.value().roots(), Set.of(one.name()))));
        return pairsAmong(sources, before);
    }

    private static <T> Set<T> union(Set<T> one, Set<T> other) {
        Set<T> both = new TreeSet<>(one);
        both.addAll(other);
        return both;
    }

    boolean isEverShared(String name) {
        return found.values().stream().flatMap(Set::stream).flatMap(Pair::names).anyMatch(name::equals);
    }
}
