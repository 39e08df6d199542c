package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Settles which names that differ only in letter case are one name. */
final class Spellings {
    private final Map<String, String> keys = new HashMap<>();
    /** For Fortran, whose directives and unparsed lines may spell a name in yet another case. */
    private final Map<String, String> folded = new HashMap<>();

    private final List<Diagnostic> notes = new ArrayList<>();

    Spellings(Dialect dialect, List<Phrase> phrases, Set<String> known) {
        Set<String> settled = new HashSet<>(known);
        Map<String, String> indices = new HashMap<>();
        Map<String, String> seen = new HashMap<>();
        new TreeSet<>(known).forEach(name -> seen.putIfAbsent(fold(name), name));
        for (Phrase phrase : phrases) {
            Uses.indices(phrase).forEach(index -> indices.putIfAbsent(fold(index.text()), index.text()));
            ownRoles(phrase).forEach(name -> settled.add(name.text()));
        }
        for (Phrase phrase : phrases) {
            for (Term use : Lists.concat(Uses.declared(phrase).toList(), Term.all(phrase.terms()))) {
                String name = use.text();
                if (!use.isReference() || keys.containsKey(name)) {
                    continue;
                }
                boolean callable = use.is(Kind.CALL) && Calls.isBuiltIn(dialect, name);
                String first = callable && dialect != Dialect.FORTRAN
                        ? name
                        : seen.computeIfAbsent(fold(name), unused -> name);
                String index = indices.getOrDefault(fold(name), name);
                if (dialect == Dialect.FORTRAN || (known.contains(first) && !settled.contains(name))) {
                    keys.put(name, known.contains(name) ? name : first);
                } else if (!index.equals(name) && use.is(Kind.NAME) && !settled.contains(name) && known.isEmpty()) {
                    keys.put(name, index);
                    notes.add(Diagnostic.of(use.span(), Problem.SAME_NAME, name, index));
                } else {
                    keys.put(name, name);
                    if (dialect == Dialect.PAPER
                            && known.isEmpty()
                            && !first.equals(name)
                            && key(first).equals(first)) {
                        notes.add(Diagnostic.of(use.span(), Problem.DIFFERENT_NAMES, name, first));
                    }
                }
            }
        }
        folded.putAll(dialect == Dialect.FORTRAN ? seen : Map.of());
        if (!known.isEmpty()) {
            matchKnown(dialect, known, seen, indices);
        }
    }

    /** An answer may spell the program's names in another case, even those that it assigns. */
    private void matchKnown(Dialect dialect, Set<String> known, Map<String, String> seen, Map<String, String> indices) {
        Set<String> spelled = Set.copyOf(keys.keySet());
        keys.replaceAll((name, key) -> {
            String first = seen.getOrDefault(fold(name), key);
            boolean other = known.contains(name)
                    || Calls.isBuiltIn(dialect, name)
                    || (spelled.contains(first) && indices.containsKey(fold(name)));
            return known.contains(first) && !other ? first : key;
        });
    }

    /** The uses that show a name to be a variable in its own right, and not a slip for a loop's index. */
    private static Stream<Term> ownRoles(Phrase phrase) {
        Stream<Term> bounds = Uses.counters(phrase).flatMap(counter -> counter.terms().stream());
        if (phrase instanceof Phrase.Tested loop) {
            Stream<Term> starts = loop.start().stream().flatMap(start -> start.terms().stream());
            return Stream.concat(starts, loop.test().parts().stream().skip(1)).flatMap(term -> term.all().stream());
        }
        return Stream.of(Uses.declared(phrase), Uses.assigned(phrase), bounds.flatMap(term -> term.all().stream()))
                .flatMap(uses -> uses);
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    String key(String name) {
        String key = keys.get(name);
        return key != null ? key : folded.getOrDefault(fold(name), name);
    }

    boolean has(String name) {
        return keys.containsKey(name);
    }

    List<Diagnostic> notes() {
        return notes;
    }
}
