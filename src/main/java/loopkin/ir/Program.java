package loopkin.ir;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A whole file, serial or parallel. No loop index shares its name with the index of a loop around it, and nothing reads
 * an index outside its loop, unless an assignment gives that name a value there.
 *
 * @param variables the source's names, loop indices too. Generated names are not listed: their references say all.
 * @param locals by the head of a loop, the names that are declared in its body, and so are new in each iteration
 */
public record Program(List<Stmt> body, Map<String, Variable> variables, Map<Span, Set<String>> locals) {
    public Program {
        body = List.copyOf(body);
    }

    public Program(List<Stmt> body, Map<String, Variable> variables) {
        this(body, variables, Map.of());
    }

    public Program withBody(List<Stmt> newBody) {
        return new Program(newBody, variables, locals);
    }

    /** The same, where nothing sees what these names end with. */
    public Program withoutResults(Set<String> names) {
        Map<String, Variable> changed = new LinkedHashMap<>(variables);
        names.forEach(name -> changed.computeIfPresent(
                name,
                (unused, old) -> new Variable(name, old.type(), old.rank(), old.extents(), old.declared(), true)));
        return new Program(body, changed, locals);
    }

    public Set<String> localsOf(Origin loop) {
        return locals.getOrDefault(loop.span(), Set.of());
    }

    /** Whether the value of this name matters once the program has run. */
    public boolean isResult(String name) {
        Variable variable = variables.get(name);
        return !Variable.isGenerated(name) && (variable == null || !variable.local());
    }
}
