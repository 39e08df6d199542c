package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.lower.Symbol.Level;
import loopkin.language.syntax.Term;
import org.jspecify.annotations.Nullable;

/** The scopes of a text, and the names that its variables have in the IR, where there is only one scope. */
final class Scopes {
    private final Usage usage;
    private final Hindsight hindsight;
    private final Map<String, Meaning> global = new HashMap<>();
    private final Map<String, Symbol> owners = new LinkedHashMap<>();
    private final Map<String, Integer> generated = new HashMap<>();
    private final Map<String, Type> assigned = new HashMap<>();
    private final List<Symbol> made = new ArrayList<>();
    private final List<String> temporaries = new ArrayList<>();
    private Deque<Map<String, Meaning>> scopes = new ArrayDeque<>(List.of(global));
    private Level level = Level.GLOBAL;
    private int closedScopes;
    private boolean renamedOuter;
    private boolean sharesNames = true;

    Scopes(Usage usage, Hindsight hindsight) {
        this.usage = usage;
        this.hindsight = hindsight;
    }

    /** From here on, no two variables have one name in the IR. */
    void keepApart() {
        sharesNames = false;
    }

    /** Runs an action in a scope of its own, at this level or a deeper one. */
    void scoped(Level inner, Runnable action) {
        Level outer = level;
        level = inner.isInside(outer) ? inner : outer;
        scopes.push(new HashMap<>());
        try {
            action.run();
        } finally {
            closedScopes++;
            for (Meaning meaning : scopes.pop().values()) {
                if (meaning instanceof Meaning.Own own) {
                    Stream.concat(Stream.of(own.symbol()), own.symbol().members.values().stream())
                            .forEach(symbol -> symbol.closed = closedScopes);
                }
            }
            level = outer;
        }
    }

    /** Runs an action that sees the global names, but not those of its caller. */
    void apart(Level inner, Runnable action) {
        Deque<Map<String, Meaning>> callers = scopes;
        scopes = new ArrayDeque<>(List.of(global));
        try {
            scoped(inner, action);
        } finally {
            scopes = callers;
        }
    }

    Optional<Meaning> find(String name) {
        String key = usage.key(name);
        for (Map<String, Meaning> scope : scopes) {
            Meaning meaning = scope.get(key);
            if (meaning != null) {
                return Optional.of(meaning);
            }
        }
        return Optional.ofNullable(global.get(Term.withoutThis(key)));
    }

    /** What it means, for a test of its kind. */
    @Nullable
    Meaning meaning(String name) {
        return find(name).orElse(null);
    }

    /** The variable that a name stands for as a whole. */
    Optional<Symbol> symbol(String name) {
        return find(name).flatMap(Meaning::whole);
    }

    Optional<Meaning> findHere(String name) {
        return Optional.ofNullable(scopes.getFirst().get(usage.key(name)));
    }

    /** Whether the name is an array by its declaration or by its use so far. */
    boolean isArray(String name) {
        return symbol(name)
                .map(Symbol::isArray)
                .orElseGet(() -> usage.known(name)
                        .filter(variable -> variable.rank() > 0)
                        .isPresent());
    }

    /** What a name means here. One that is not declared is a variable of the code around the text. */
    Meaning resolve(String name) {
        return find(name).orElseGet(() -> {
            String key = usage.key(Term.withoutThis(name));
            Symbol symbol = make(key, Level.GLOBAL);
            usage.known(key).ifPresent(known -> {
                symbol.rank = known.rank();
                symbol.extents = known.extents();
                symbol.declared = known.declared();
            });

            global.put(key, new Meaning.Own(symbol));
            return new Meaning.Own(symbol);
        });
    }

    private Symbol make(String key, Level at) {
        Symbol symbol = new Symbol(key, at, usage.type(key, hindsight.assigned.getOrDefault(key, assigned.get(key))));
        symbol.opened = closedScopes;
        made.add(symbol);
        return symbol;
    }

    Symbol declare(String name) {
        String key = usage.key(name);
        Symbol symbol = make(key, level);
        bind(key, new Meaning.Own(symbol));
        return symbol;
    }

    void bind(String name, Meaning meaning) {
        scopes.getFirst().put(usage.key(name), meaning);
    }

    /** Gives a name another meaning, in the scope that has it. */
    void rebind(String name, Meaning meaning) {
        String key = usage.key(name);
        scopes.stream()
                .filter(scope -> scope.containsKey(key))
                .findFirst()
                .orElse(global)
                .put(key, meaning);
    }

    /** @param spelled the member as the text has it, which says what is known of its type */
    Symbol member(Symbol owner, String name, String spelled) {
        Symbol member = new Symbol(
                name, owner.level, usage.type(usage.key(spelled), hindsight.assigned.get(usage.key(spelled))));
        member.whole = owner;
        member.opened = owner.opened;
        member.parameter = owner.parameter;
        return member;
    }

    /** The variables in scope. */
    Stream<Symbol> visible() {
        return scopes.stream().flatMap(scope -> scope.values().stream()).flatMap(meaning -> meaning.whole().stream());
    }

    /** Runs an action, and gives the names of the variables and temporaries that begin and end within it. */
    Set<String> localTo(Runnable action) {
        int symbols = made.size();
        int named = temporaries.size();
        action.run();
        Set<String> local = new HashSet<>();
        for (Symbol symbol : made.subList(symbols, made.size())) {
            if (symbol.closed != Integer.MAX_VALUE && !symbol.saved) {
                symbol.names().forEach(local::add);
            }
        }
        local.addAll(temporaries.subList(named, temporaries.size()));
        return local;
    }

    Optional<Symbol> owner(String name) {
        return Optional.ofNullable(owners.get(name));
    }

    /** Learns the type of an undeclared name from a value that it gets. */
    void observe(String name, Type type) {
        assigned.merge(usage.key(name), type, (old, other) -> old == other ? old : old.join(other));
    }

    /** A name for a temporary that nothing else has. */
    String generated(String hint) {
        String stem = "#" + hint.replace("#", "");
        while (true) {
            int count = generated.merge(stem, 1, Integer::sum);
            String name = count == 1 ? stem : stem + "_" + count;
            if (!usage.mentions(name) && (count == 1 || generated.putIfAbsent(name, 1) == null)) {
                temporaries.add(name);
                return name;
            }
        }
    }

    Expr.Ref reference(Symbol symbol, List<Expr> subscripts, Span span) {
        if (symbol.rank == Symbol.ANY_RANK) {
            symbol.rank = subscripts.size();
        } else if (symbol.rank != subscripts.size()) {
            if (symbol.rank == 0 || subscripts.isEmpty()) {
                throw new Unreadable(span, Problem.SCALAR_AND_ARRAY, symbol.spelling);
            }
            throw new Unreadable(span, Problem.RANK, symbol.spelling, subscripts.size(), symbol.rank);
        }
        return new Expr.Ref(name(symbol), symbol.type, subscripts);
    }

    /** Its name in the IR, which it gets at its first use. */
    String name(Symbol symbol) {
        if (symbol.name == null) {
            symbol.name = claim(symbol);
        }
        return symbol.name;
    }

    private String claim(Symbol symbol) {
        for (int count = 1; ; count++) {
            String name = count == 1 ? symbol.spelling : symbol.spelling + "_" + count;
            Symbol owner = owners.get(name);
            boolean open = !symbol.level.isInside(hindsight.reserved.getOrDefault(name, Level.LOCAL));
            if (open && (owner == null ? count == 1 || !usage.mentions(name) : canShare(owner, symbol))) {
                symbol.outlives = symbol.level != Level.LOCAL || symbol.saved || (owner != null && owner.outlives);
                symbol.assigned |= owner != null && owner.assigned;
                owners.put(name, symbol);
                return name;
            } else if (open && count == 1 && owner != null && owner.level.isInside(symbol.level)) {
                hindsight.reserved.put(name, symbol.level);
                renamedOuter = true;
            }
        }
    }

    /** A name is free again once its scope ends, unless its last value could be taken for the new one's first. */
    private boolean canShare(Symbol old, Symbol symbol) {
        boolean alike = sharesNames
                && old.closed <= symbol.opened
                && old.type == symbol.type
                && old.rank == symbol.rank
                && old.extents.equals(symbol.extents);
        if (!alike || symbol.rank > 0) {
            return alike && old.level == symbol.level;
        }
        boolean comesIn = symbol.parameter || symbol.level == Level.GLOBAL;
        boolean index = usage.isIndex(symbol.spelling)
                && !symbol.parameter
                && (!comesIn || (symbol.assigned && !symbol.declared));
        return index || (old.level == symbol.level && !(comesIn && old.assigned));
    }

    Optional<String> unsignedType(String name) {
        return owner(name).map(symbol -> symbol.unsignedType).filter(type -> !type.isEmpty());
    }

    /** Hands on what this pass has learned, and says whether that would have changed it. */
    boolean needsAnotherPass() {
        hindsight.assigned.putAll(assigned);
        return renamedOuter
                || Lists.any(
                        made,
                        symbol -> !symbol.declared
                                && (symbol.level == Level.GLOBAL || usage.isPython())
                                && symbol.type != usage.type(symbol.spelling, assigned.get(symbol.spelling)));
    }

    /** The variables that the program uses, in the order of their first use. */
    Map<String, Variable> variables(List<Stmt> body) {
        Set<String> used = Stmts.refs(body).stream().map(Expr.Ref::name).collect(Collectors.toCollection(HashSet::new));
        for (String name : List.copyOf(used)) {
            owner(name).stream()
                    .flatMap(symbol -> symbol.extents.stream())
                    .flatMap(extent -> Stream.of(extent.lower(), extent.upper()))
                    .flatMap(bound -> Exprs.refs(bound).stream())
                    .forEach(ref -> used.add(ref.name()));
        }
        used.addAll(Stmts.indices(body));
        Map<String, Variable> variables = new LinkedHashMap<>();
        owners.forEach((name, symbol) -> {
            if (used.contains(name) && !Variable.isGenerated(name)) {
                variables.put(
                        name,
                        new Variable(
                                name, symbol.type, symbol.rank, symbol.extents, symbol.declared, !symbol.outlives));
            }
        });
        return Collections.unmodifiableMap(variables);
    }
}
