package loopkin.backend.lower;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import loopkin.ir.Expr;
import loopkin.ir.Program;
import loopkin.ir.Type;

/** Spells names in one language. The user's keep their spelling where it is legal; the others end in an underscore. */
public final class Spelling {
    private static final int LONGEST_STEM = 48;

    private final boolean ignoresCase;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> spelled = new HashMap<>();
    private final Map<String, String> changed = new LinkedHashMap<>();

    /** @param legal the form of a name in the language */
    public Spelling(Program source, Set<String> reserved, Pattern legal, boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
        reserved.forEach(this::take);
        Set<String> users =
                new LinkedHashSet<>(Workspace.callersVariables(source).keySet());
        Workspace.functions(source).forEach(function -> users.add(function.name()));
        Set<String> callers = Set.copyOf(users);
        users.addAll(new TreeSet<>(source.variables().keySet()));
        users.stream()
                .filter(name -> legal.matcher(name).matches() && take(name))
                .forEach(name -> spelled.put(name, name));
        users.stream()
                .filter(name -> !spelled.containsKey(name) && callers.contains(name))
                .forEach(name -> changed.put(name, of(name)));
    }

    private boolean take(String name) {
        return taken.add(ignoresCase ? name.toLowerCase(Locale.ROOT) : name);
    }

    /** A second name with an array's spelling, for elements that are not written: no dependence test ties the two. */
    static String unwrittenPart(String array) {
        return array + "'";
    }

    public String of(String name) {
        return spelled.computeIfAbsent(name.endsWith("'") ? name.replaceFirst("'+$", "") : name, this::fresh);
    }

    /** A value that is written as this text, which must bind as tightly as a name. */
    public Expr verbatim(String text, Type type) {
        spelled.put("#=" + text, text);
        return Expr.Ref.scalar("#=" + text, type);
    }

    /** Gives a name another spelling from here on. */
    public String renew(String name) {
        spelled.put(name, fresh(name));
        return of(name);
    }

    /** A spelling that nothing else has. */
    public String fresh(String hint) {
        String stem =
                hint.replaceAll("[.%:]+", "_").replaceAll("[^A-Za-z0-9_]", "").replaceFirst("^[0-9_]+", "");
        stem = stem.isEmpty() ? "v" : stem.substring(0, Math.min(stem.length(), LONGEST_STEM));
        String name = stem + "_";
        for (int number = 2; !take(name); number++) {
            name = stem + number + "_";
        }
        return name;
    }

    /** Whether one of the program's names hides this name of the language's library. */
    public boolean hides(String library) {
        return spelled.values().stream()
                .anyMatch(name -> ignoresCase ? name.equalsIgnoreCase(library) : name.equals(library));
    }

    /** The caller's names that the language does not allow, and what stands for them. */
    public Map<String, String> changed() {
        return changed;
    }
}
