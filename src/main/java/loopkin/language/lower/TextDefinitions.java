package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;
import org.jspecify.annotations.Nullable;

/** What a text defines: its functions, structures and global variables, and which function calls which. */
final class TextDefinitions {
    /** @param caller null for the statements outside any function */
    record Call(Phrase.@Nullable Function caller, Term term) {}

    private static final Pattern THREAD_LOCAL = Pattern.compile("\\b(?:thread_local|_Thread_local|__thread)\\b[^;]*");

    final SyntaxTree tree;
    final Dialect dialect;
    final OuterNames outer;
    final HiddenEffects hidden = new HiddenEffects(this);

    /** In source order, those inside others too. */
    final List<Phrase.Function> functions;

    /** The words of the declarations that give each thread its own variable. */
    final List<String> threadLocals;

    private final Map<String, List<Phrase.Function>> named;
    private final Map<String, Phrase.Structure> structures = new HashMap<>();
    private final Map<String, List<Declare>> globals;
    private final Map<String, List<Call>> calls = new HashMap<>();
    private final Map<String, List<Call>> methodCalls = new HashMap<>();
    private final List<Phrase.Remark> remarks = new ArrayList<>();
    private final Supplier<Set<String>> classAttributes = new Lazy<>(this::classAttributes);
    private final Map<Span, Phrase.Function> enclosing = new HashMap<>();
    private final Map<Span, Set<String>> ownNames = new ConcurrentHashMap<>();
    private final Set<String> allocated = new HashSet<>();

    TextDefinitions(SyntaxTree tree) {
        this.tree = tree;
        dialect = tree.dialect();
        List<Phrase> all = Phrase.all(tree.body());
        functions = Phrase.only(all, Phrase.Function.class)
                .sorted(Comparator.comparingInt(function -> function.span().start()))
                .toList();
        named = functions.stream().collect(Collectors.groupingBy(function -> key(function.name())));
        Phrase.only(all, Phrase.Structure.class).forEach(structure -> structures.put(structure.name(), structure));
        Phrase.only(all, Phrase.Remark.class).forEach(remarks::add);
        globals = Phrase.only(tree.body(), Declare.class).collect(Collectors.groupingBy(this::key));
        Stream.concat(all.stream(), fields()).forEach(this::addAllocated);
        outer = new OuterNames(this, remarks);
        threadLocals = threadLocals(tree).toList();
        Deque<Phrase.Function> open = new ArrayDeque<>();
        for (Phrase.Function function : functions) {
            while (!open.isEmpty() && !tree.extent(open.element()).contains(function.span())) {
                open.pop();
            }
            Optional.ofNullable(open.peek()).ifPresent(around -> enclosing.put(function.span(), around));
            open.push(function);
        }
        addCalls(null);
        functions.forEach(this::addCalls);
    }

    private static Stream<String> threadLocals(SyntaxTree tree) {
        // Most texts have none, and a plain search tells that far sooner than the pattern.
        return !tree.text().contains("hread_local") && !tree.text().contains("__thread")
                ? Stream.empty()
                : THREAD_LOCAL
                        .matcher(tree.text())
                        .results()
                        .flatMap(declaration -> Uses.words(declaration.group().replaceAll("=[^,]*|\\[.*?]", "")));
    }

    private void addAllocated(Phrase phrase) {
        if (phrase instanceof Declare declare
                && declare.value().filter(PointerValue::isAllocation).isPresent()) {
            allocated.add(declare.name().text());
        }
        phrase.terms().stream()
                .filter(term -> term.isPlainAssignment() && PointerValue.isAllocation(term.part(1)))
                .forEach(term -> allocated.add(Term.withoutThis(term.part(0).lastName())));
    }

    private void addCalls(Phrase.@Nullable Function caller) {
        callsIn(caller).forEach(term -> {
            boolean method = calledName(term).indexOf('.') > 0 && dialect.isCLike();
            (method ? methodCalls : calls)
                    .computeIfAbsent(method ? term.lastName() : calledName(term), name -> new ArrayList<>())
                    .add(new Call(caller, term));
        });
    }

    private Stream<Term> callsIn(Phrase.@Nullable Function caller) {
        return Uses.termsIn(body(caller)).filter(term -> term.is(Kind.CALL));
    }

    List<Phrase> body(Phrase.@Nullable Function function) {
        return function == null ? tree.body() : function.body();
    }

    String key(String name) {
        return dialect == Dialect.FORTRAN ? name.toLowerCase(Locale.ROOT) : name;
    }

    String key(Declare declare) {
        return key(declare.name().text());
    }

    /** A static method may be called by the name of its class. */
    private String calledName(Term call) {
        String[] parts = call.text().replace("::", ".").split("\\.");
        return key(parts.length == 2 && structures.containsKey(parts[0]) ? parts[1] : call.text());
    }

    /** The functions that a call may mean. Overloads are told apart only by how many arguments they take. */
    List<Phrase.Function> callees(Term call) {
        List<Phrase.Function> all = named(calledName(call));
        List<Phrase.Function> fitting = Lists.filter(
                all, function -> function.parameters().size() == call.parts().size());
        return fitting.isEmpty() ? all : fitting;
    }

    /** Whether the text has a function that a call may mean. */
    boolean defines(Term call) {
        return named.containsKey(calledName(call));
    }

    /** Whether Python gives the name of a function of the text another value, as {@code f = timed(f)} does. */
    boolean isRebound(Term call) {
        return dialect == Dialect.PYTHON
                && defines(call)
                && Uses.assignedIn(tree.body()).anyMatch(target -> target.isNamed(call.text()));
    }

    /** Whether Python changes an attribute that it has both as {@code Class.x} and as {@code self.x}, which may be one. */
    boolean isSharedByClass(String attribute) {
        return classAttributes.get().contains(attribute);
    }

    private Set<String> classAttributes() {
        List<Phrase> all = dialect == Dialect.PYTHON && !structures.isEmpty() ? Phrase.all(tree.body()) : List.of();
        List<Term> members =
                all.stream().flatMap(Uses::terms).filter(Term::isMember).toList();
        Function<Predicate<Term>, Set<String>> names =
                test -> members.stream().filter(test).map(Term::lastName).collect(Collectors.toSet());
        Set<String> found = all.stream()
                .flatMap(Uses::assigned)
                .filter(Term::isMember)
                .map(Term::lastName)
                .collect(Collectors.toCollection(HashSet::new));
        found.retainAll(names.apply(member -> structures.containsKey(member.root())));
        found.retainAll(names.apply(member -> !structures.containsKey(member.root())));
        return found;
    }

    List<Call> callsOf(Phrase.Function function) {
        return calls.getOrDefault(key(function.name()), List.of());
    }

    /** Those, and the calls of any object's method of that name, each with the arguments that this function would get. */
    List<Call> possibleCallsOf(Phrase.Function function) {
        boolean self = takesSelf(function);
        return Stream.concat(
                        callsOf(function).stream(),
                        methodCalls.getOrDefault(function.name(), List.of()).stream()
                                .filter(call -> self || !function.host().isEmpty())
                                .map(call -> {
                                    List<Term> arguments = new ArrayList<>(
                                            self ? List.of(call.term().owner()) : List.of());
                                    arguments.addAll(call.term().ownParts());
                                    return new Call(call.caller(), call.term().withParts(arguments));
                                }))
                .toList();
    }

    /** The function that a lambda or an inner function stands in, and whose variables it sees. */
    Optional<Phrase.Function> enclosing(Phrase.Function function) {
        return Optional.ofNullable(enclosing.get(function.span()));
    }

    /** What it declares and, in Python, what it assigns and does not call global. */
    Set<String> ownNames(Phrase.Function function) {
        return ownNames.computeIfAbsent(function.span(), span -> {
            List<Phrase> body = dialect == Dialect.PYTHON ? Uses.own(function.body()) : List.of();
            Set<String> outer =
                    Phrase.only(body, Phrase.Remark.class).flatMap(Uses::names).collect(Collectors.toSet());
            Stream<String> assigned = body.stream()
                    .flatMap(Uses::assigned)
                    .filter(Term::isBareName)
                    .map(Term::text)
                    .filter(name -> !outer.contains(name));
            return Stream.concat(assigned, Uses.locals(function)).map(this::key).collect(Collectors.toSet());
        });
    }

    /** The members of all structures and classes. */
    Stream<Declare> fields() {
        return structures.values().stream().flatMap(structure -> structure.members().stream());
    }

    /** The declarations outside any function, by name. */
    Map<String, List<Declare>> globals() {
        return globals;
    }

    /** Whether the name is declared outside any function. */
    boolean isGlobal(String name) {
        return globals.containsKey(key(name));
    }

    /** Whether a COMMON names it, anywhere in the text. */
    boolean isInCommon(String name) {
        return hasRemark(
                Phrase.Remark.Kind.COMMON,
                remark -> Uses.words(remark.text()).skip(1).map(this::key).anyMatch(key(name)::equals));
    }

    static boolean hasLoop(List<Phrase> body) {
        return Lists.any(Uses.own(body), Phrase::isLoop);
    }

    Optional<Phrase.Structure> structure(String name) {
        return Optional.ofNullable(structures.get(name));
    }

    Optional<Declare> member(String structure, String name) {
        return structure(structure).stream()
                .flatMap(found -> found.members().stream())
                .filter(member -> key(member).equals(key(name)))
                .findFirst();
    }

    /** Whether a line such as COMMON or USE stands anywhere in the text, and passes a test. */
    boolean hasRemark(Phrase.Remark.Kind kind, Predicate<Phrase.Remark> test) {
        return Lists.any(remarks, remark -> remark.is(kind) && test.test(remark));
    }

    /** A function, and all that it calls directly or not. */
    List<Phrase.Function> reachable(Phrase.@Nullable Function root) {
        return withCallees(root == null ? callsIn(null).flatMap(this::targets) : Stream.of(root));
    }

    /** All that a stretch of a function calls, directly or not. */
    List<Phrase.Function> calledIn(Phrase.@Nullable Function caller, Span extent) {
        return withCallees(
                callsIn(caller).filter(call -> extent.contains(call.span())).flatMap(this::targets));
    }

    private List<Phrase.Function> withCallees(Stream<Phrase.Function> roots) {
        Set<Phrase.Function> found = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Phrase.Function> order = new ArrayList<>();
        Consumer<Phrase.Function> add = function -> {
            if (found.add(function)) {
                order.add(function);
            }
        };
        roots.forEach(add);
        for (int at = 0; at < order.size(); at++) {
            callsIn(order.get(at)).flatMap(this::targets).forEach(add);
        }
        return order;
    }

    /** The declarations around a function that these functions use. Only a constant keeps its value: any caller may change the rest. */
    List<Phrase> context(Phrase.Function root, List<Phrase.Function> users) {
        List<Declare> own = hostDeclarations(root).toList();
        Stream<Declare> others = users.stream()
                .filter(user -> !user.host().equals(root.host()))
                .flatMap(user -> fieldsOf(user).stream())
                .distinct()
                .filter(field -> field.is(Qualifier.STATIC)
                        && Lists.none(
                                own,
                                one -> one.name().text().equals(field.name().text())));
        Map<String, List<Declare>> hosted =
                Stream.concat(own.stream(), others).collect(Collectors.groupingBy(this::key));
        Deque<Phrase> unread = new ArrayDeque<>(Phrase.all(List.copyOf(users)));
        users.forEach(user -> unread.addAll(user.parameters()));
        Set<String> seen = new HashSet<>();
        List<Declare> found = new ArrayList<>();
        while (!unread.isEmpty() && !(hosted.isEmpty() && globals.isEmpty())) {
            Stream<String> names = Uses.names(unread.pop()).map(name -> key(Term.withoutThis(name)));
            for (String name : names.filter(seen::add).toList()) {
                for (Declare declare : hosted.getOrDefault(name, globals.getOrDefault(name, List.of()))) {
                    found.add(isConstant(declare) ? declare : declare.withoutValue());
                    unread.add(found.get(found.size() - 1));
                }
            }
        }
        found.sort(Comparator.comparingInt(declare -> declare.span().start()));
        Stream<Phrase.Remark> lines = remarks.stream()
                .filter(remark -> remark.is(Phrase.Remark.Kind.IMPLICIT) || remark.is(Phrase.Remark.Kind.EQUIVALENCE));
        return Stream.<Phrase>concat(lines.filter(remark -> covers(root, remark)), found.stream())
                .toList();
    }

    /** Whether a line stands in the module or the host of a function. */
    private boolean covers(Phrase.Function root, Phrase.Remark remark) {
        return tree.body().contains(remark)
                || Lists.any(named(key(root.host())), host -> host.body().contains(remark));
    }

    static boolean isConstant(Declare declare) {
        return declare.is(Qualifier.PARAMETER) || (declare.is(Qualifier.CONST) && !declare.pointer());
    }

    private Stream<Declare> hostDeclarations(Phrase.Function root) {
        if (dialect == Dialect.FORTRAN) {
            return named(key(root.host())).stream().flatMap(host -> Phrase.only(host.body(), Declare.class));
        }
        Map<String, Declare> fields = new HashMap<>();
        Stream.of(root.host().split("\\."))
                .flatMap(host -> structure(host).stream())
                .forEach(host ->
                        host.members().forEach(field -> fields.put(field.name().text(), field)));
        if (dialect != Dialect.PYTHON) {
            captured(root).forEach(declare -> fields.put(declare.name().text(), declare));
        }
        return fields.values().stream();
    }

    /** The declarations that a lambda sees in the functions around it, with the nearest last. */
    private Stream<Declare> captured(Phrase.Function lambda) {
        return enclosing(lambda).stream()
                .flatMap(around -> Stream.concat(
                        captured(around),
                        Stream.concat(around.parameters().stream(), Phrase.only(Uses.own(around.body()), Declare.class))
                                .filter(declare ->
                                        declare.span().start() < lambda.span().start()
                                                && !declare.is(Qualifier.INFERRED))
                                .map(declare -> new Declare(
                                        declare.span(),
                                        declare.type().variable(),
                                        declare.name(),
                                        declare.extents(),
                                        Optional.empty()))));
    }

    /** Whether a term is the name of a function of the text, as one that is passed to {@code qsort} is. */
    boolean namesFunction(Term term) {
        return term.is(Kind.NAME) && named.containsKey(key(term.text()));
    }

    /** Whether the text gives new storage to a variable or a member of this name anywhere. */
    boolean isAllocated(String name) {
        return allocated.contains(name);
    }

    /** The variables of Fortran's NAMELIST groups. */
    Stream<String> listedNames() {
        return remarks.stream()
                .filter(remark -> remark.is(Phrase.Remark.Kind.NAMELIST))
                .flatMap(remark -> Uses.words(remark.text()));
    }

    boolean hasConstructor(String structure) {
        return named.containsKey(structure);
    }

    boolean isSelfInitialising(String name) {
        return structure(name)
                .filter(found -> hasConstructor(name)
                        || Lists.any(found.members(), member -> member.value().isPresent()))
                .isPresent();
    }

    /** The methods of any class that {@code x.name(…)} may mean. */
    List<Phrase.Function> methods(Term call) {
        if (!call.isMember() || !dialect.isCLike()) {
            return List.of();
        }
        boolean python = dialect == Dialect.PYTHON;
        int count = call.ownParts().size() + (python ? 1 : 0);
        return Lists.filter(
                named(call.lastName()),
                method -> (python ? takesSelf(method) : !method.host().isEmpty())
                        && method.parameters().size() == count);
    }

    static boolean takesSelf(Phrase.Function function) {
        return !function.parameters().isEmpty()
                && function.parameters().get(0).name().text().equals("self");
    }

    private Stream<Phrase.Function> targets(Term call) {
        return Stream.concat(callees(call).stream(), methods(call).stream());
    }

    /** The members of the class that a method belongs to. */
    List<Declare> fieldsOf(Phrase.Function method) {
        return structure(method.host().substring(method.host().lastIndexOf('.') + 1))
                .map(Phrase.Structure::members)
                .orElse(List.of());
    }

    List<Phrase.Function> named(String name) {
        return named.getOrDefault(name, List.of());
    }
}
