package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.*;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.directive.*;
import loopkin.language.directive.Construct;
import loopkin.language.directive.ConstructPlaces;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.RoutineMark;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType;

/**
 * Lowers a function for the questions about threads. It marks where constructs begin and end, and keeps what the plain
 * reading drops but a race may hang on: what is printed, the assignments to pointers, tables of constants and allocated bounds.
 */
final class DirectiveMarks {
    /** Starts the name of the integer that stands for a pointer itself, and not for what it points at. */
    static final String POINTER = "*";

    private static final Pattern TABLE =
            Pattern.compile("\\s*+(?:\\(/|[\\[{])((?:\\s*+-?\\d{1,9}+\\s*+,?){1,2000}+)\\s*+(?:/\\)|[\\]}])\\s*+");
    private static final Pattern DEFINE =
            Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+define[ \\t]++(\\w++)[ \\t]++([\\w()+*\\- ]+?)\\s*+(?:/[/*].*+)?$");
    private static final Pattern FORTRAN_OUTPUT = Pattern.compile(
            "(?is)\\s*+(?:print\\s*+(?:\\*|\\d++|'[^']*+'|\"[^\"]*+\")\\s*+,?|write\\s*+\\(\\s*+(\\*|\\w++)\\s*+,\\s*+(?:\\*|\\d++|'[^']*+'|\"[^\"]*+\")\\s*+\\))(.*)");

    private record Open(int id, Set<String> locals, Set<Overlaps.Pair> pairs, Map<String, Symbol> storage) {}

    private final Lowering lowering;
    private final ConstructPlaces places;
    private final Deque<Open> open = new ArrayDeque<>();
    /** A variable gets its name in the IR at its first use, so the marks are made when all is lowered. */
    private final Map<String, Supplier<RoutineMark>> marks = new HashMap<>();

    /** By the name of the integer that holds the place of a moving pointer, that pointer. */
    final Map<String, String> offsets = new HashMap<>();

    DirectiveMarks(Lowering lowering, ConstructPlaces places) {
        this.lowering = lowering;
        this.places = places;
    }

    Map<String, RoutineMark> made() {
        Map<String, RoutineMark> made = new HashMap<>();
        marks.forEach((name, mark) -> made.put(name, mark.get()));
        return made;
    }

    boolean isInConstruct() {
        return !open.isEmpty();
    }

    private boolean isInside() {
        return isInConstruct() || lowering.statements.isInLoop();
    }

    /** Whether a statement is a mark. */
    boolean isMark(Stmt statement) {
        return statement instanceof Stmt.Assign assign
                && marks.containsKey(assign.target().name());
    }

    /** The value of a call that asks about the team. */
    static Optional<Expr> inquiry(Term call) {
        return Optional.ofNullable(
                        Map.of("omp_get_thread_num", MarkedRoutine.THREAD, "omp_get_num_threads", MarkedRoutine.THREADS)
                                .get(call.text().toLowerCase(Locale.ROOT)))
                .map(name -> Expr.Ref.scalar(name, Type.INTEGER));
    }

    /** @param plain lowers the statement as the plain reading does */
    void statement(Phrase phrase, Runnable plain) {
        places.before(phrase).forEach(this::edge);
        List<Open> around = List.copyOf(open);
        if (!around.isEmpty() && phrase.isLoop()) {
            Set<Overlaps.Pair> pairs = lowering.routines.overlaps().at(phrase.span());
            around.forEach(construct -> alias(construct, pairs));
        }
        try {
            Set<String> locals = lowering.names.localTo(() -> {
                uses(phrase);
                boolean sized = teamSize(phrase) && !isInside();
                if (!sized && !(isInside() && succeeds(() -> output(phrase))) && !succeeds(() -> table(phrase))) {
                    plain.run();
                }
                if (Inlining.isAssertion(phrase) && !isInside()) {
                    phrase.terms().get(0).parts().stream().limit(1).forEach(claim -> asserted(claim, phrase.span()));
                }
                succeeds(() -> pointers(phrase));
                succeeds(() -> allocation(phrase));
            });
            around.forEach(construct -> construct.locals().addAll(locals));
        } catch (Unreadable unreadable) {
            // The call that this statement was inlined for becomes opaque as a whole.
            open.removeIf(construct ->
                    Lists.any(places.before(phrase), ConstructPlaces.Edge::begins) || !around.contains(construct));
            throw unreadable;
        }
        places.after(phrase).forEach(this::edge);
    }

    /** Emits what an action emits, unless it declines or meets something that cannot be read. */
    private boolean succeeds(BooleanSupplier action) {
        boolean[] done = {false};
        try {
            List<FlatStep> steps =
                    lowering.collect(() -> lowering.effects.apart(() -> done[0] = action.getAsBoolean()));
            if (done[0]) {
                steps.forEach(lowering::emit);
            }
        } catch (Unreadable | LimitException unreadable) {
            return false;
        }
        return done[0];
    }

    private void emit(Span span, Supplier<RoutineMark> mark) {
        String name = "#omp." + marks.size();
        marks.put(name, mark);
        lowering.emit(new Stmt.Assign(lowering.origin(span), Expr.Ref.scalar(name, Type.INTEGER), Exprs.ZERO));
    }

    private void edge(ConstructPlaces.Edge edge) {
        Construct construct = edge.construct();
        Span span = construct.directive().span();
        if (!edge.begins()) {
            int id = open.isEmpty() ? -1 : open.pop().id();
            emit(span, () -> new RoutineMark.End(id));
            return;
        }
        Map<String, Supplier<Stream<String>>> listed = new HashMap<>();
        Map<String, Supplier<Stream<String>>> pointees = new HashMap<>();
        Map<String, Expr> values = new HashMap<>();
        Set<String> undeclared = construct.directive().clauses().stream()
                .flatMap(clause -> clause.variables().stream())
                .filter(this::isUndeclared)
                .collect(Collectors.toSet());
        for (OmpClause clause : construct.directive().clauses()) {
            clause.variables().forEach(variable -> resolve(variable, listed, pointees));
            expressions(clause)
                    .forEach(text -> succeeds(() -> {
                        Term term = term(text, span);
                        boolean tests = clause.name().equals("if");
                        values.put(
                                text,
                                tests ? lowering.expressions.condition(term) : lowering.expressions.integer(term));
                        return false;
                    }));
        }
        Open opened = new Open(marks.size(), new HashSet<>(), new HashSet<>(), new HashMap<>());
        alias(opened, lowering.routines.overlaps().atEnd());
        open.push(opened);
        emit(
                span,
                () -> new RoutineMark.Begin(
                        opened.id(),
                        construct,
                        named(listed),
                        named(pointees),
                        undeclared,
                        opened.locals(),
                        values,
                        aliases(opened)));
    }

    /** In a source file of C or C++, whether no declaration of the text is in scope. A few statements declare nothing. */
    private boolean isUndeclared(String variable) {
        TextDefinitions definitions = lowering.definitions;
        return lowering.dialect == Dialect.C
                && !definitions.tree.snippet()
                && !definitions.isGlobal(variable)
                && definitions.fields().noneMatch(field -> field.name().text().equals(variable))
                && lowering.names
                        .find(variable)
                        .filter(meaning -> !(meaning instanceof Meaning.Own own)
                                || own.symbol().declared
                                || own.symbol().level != Symbol.Level.GLOBAL)
                        .isEmpty();
    }

    private void alias(Open construct, Set<Overlaps.Pair> pairs) {
        construct.pairs().addAll(pairs);
        for (String name : pairs.stream().flatMap(Overlaps.Pair::names).toList()) {
            lowering.places
                    .storage(name)
                    .ifPresent(symbol -> construct.storage().put(name, symbol));
        }
    }

    private static Set<List<String>> aliases(Open construct) {
        return construct.pairs().stream()
                .map(pair -> pair.names()
                        .flatMap(name -> Stream.ofNullable(construct.storage().get(name)))
                        .flatMap(symbol -> Stream.ofNullable(symbol.name))
                        .distinct()
                        .toList())
                .filter(pair -> pair.size() == 2)
                .collect(Collectors.toSet());
    }

    private static Map<String, Set<String>> named(Map<String, Supplier<Stream<String>>> variables) {
        Map<String, Set<String>> names = new HashMap<>();
        variables.forEach((variable, found) -> names.put(variable, found.get().collect(Collectors.toSet())));
        return names;
    }

    private void resolve(
            String variable,
            Map<String, Supplier<Stream<String>>> listed,
            Map<String, Supplier<Stream<String>>> pointees) {
        Meaning meaning = lowering.names.resolve(variable);
        Optional<Symbol> storage = lowering.places.storage(variable);
        Supplier<Stream<String>> names = () -> storage.stream().flatMap(Symbol::names);
        boolean pointer = lowering.dialect == Dialect.C
                && storage.isPresent()
                && !lowering.arrays().isContainer(variable)
                && (meaning instanceof Meaning.Own
                        ? Traits.isPointer(storage.get(), lowering.dialect)
                        : meaning instanceof Meaning.Address || storage.get().isArray());
        if (pointer) {
            Symbol itself = itself(variable);
            Predicate<String> moves = name -> variable.equals(offsets.get(name));
            listed.put(
                    variable,
                    () -> Stream.concat(
                            itself.names(), offsets.keySet().stream().filter(moves)));
            pointees.put(variable, names);
        } else {
            listed.put(variable, names);
        }
    }

    private Stream<String> expressions(OmpClause clause) {
        return switch (clause.name()) {
            case "if", "num_threads", "num_teams", "collapse", "safelen" -> Stream.of(clause.value());
            case "linear" -> Stream.of(clause.modifier());
            case "schedule" -> OmpClause.split(clause.argument(), ',').stream().skip(1);
            // The subscripts of a name that stands for part of another array are that array's.
            case "reduction" ->
                clause.items().stream()
                        .filter(item -> lowering.names.meaning(OmpClause.variable(item)) instanceof Meaning.Own)
                        .flatMap(item -> OmpClause.section(item).stream());
            default -> Stream.empty();
        };
    }

    /** An expression that the parser passed over, since it stands in a directive or an output statement. */
    private Term term(String text, Span span) {
        Map<String, String> macros = new HashMap<>();
        DEFINE.matcher(lowering.definitions.tree.text())
                .region(0, span.start())
                .results()
                .forEach(define -> macros.put(define.group(1), define.group(2)));
        String expanded = Pattern.compile("\\w+")
                .matcher(text)
                .replaceAll(word -> macros.getOrDefault(word.group(), word.group()));
        SyntaxTree tree = SyntaxTree.ofCondition(expanded);
        if (!tree.errors().isEmpty() || tree.body().size() != 1 || !(tree.body().get(0) instanceof Phrase.If test)) {
            throw new Unreadable(span, Problem.UNSUPPORTED, text);
        }
        return placed(test.condition(), span);
    }

    private static Term placed(Term term, Span span) {
        return term.at(span).withParts(Lists.map(term.parts(), part -> placed(part, span)));
    }

    private static boolean isOutput(Phrase phrase) {
        return phrase instanceof Phrase.Remark remark
                ? remark.is(Phrase.Remark.Kind.WRITE)
                : phrase instanceof Phrase.Evaluate evaluate
                        && evaluate.term().is(Kind.CALL)
                        && (Transfers.isOutput(evaluate.term().text())
                                || evaluate.term().text().equals("assert"));
    }

    private void uses(Phrase phrase) {
        boolean returns = phrase instanceof Phrase.Jump && !phrase.terms().isEmpty() && !lowering.routines.isInlining();
        if (returns || (isOutput(phrase) && !isInside())) {
            use(
                    phrase.span(),
                    Uses.names(phrase)
                            .flatMap(name -> lowering.places.storage(name).stream())
                            .toList());
        }
    }

    void use(Span span, List<Symbol> used) {
        emit(
                span,
                () -> new RoutineMark.Use(used.stream().flatMap(Symbol::names).collect(Collectors.toSet())));
    }

    private boolean output(Phrase phrase) {
        if (!isOutput(phrase)) {
            return false;
        }
        List<Term> items = new ArrayList<>();
        if (phrase instanceof Phrase.Remark remark) {
            Matcher parts = FORTRAN_OUTPUT.matcher(remark.text().replaceAll("&\\s*", ""));
            if (!parts.matches()) {
                return false;
            }
            // A unit that is a string is written to, and cannot be read as a number.
            Stream.concat(Stream.ofNullable(parts.group(1)), OmpClause.split(parts.group(2), ',').stream())
                    .filter(item -> !item.matches("(?s)|\\*|['\"].*"))
                    .forEach(item -> items.add(term(item, remark.span())));
        } else {
            Term call = phrase.terms().get(0);
            if (lowering.definitions.defines(call) || lowering.names.isArray(call.text())) {
                return false;
            }
            call.parts().stream()
                    .skip(call.text().equals("fprintf") ? 1 : 0)
                    .filter(item -> !item.is(Kind.STRING) && !item.text().matches("(?:std::)?endl|stdout|stderr"))
                    .forEach(items::add);
        }
        for (Term item : items) {
            Expr value = lowering.effects.complete(lowering.expressions.value(item), phrase.span());
            lowering.save("item", value, lowering.origin(phrase.span()));
        }
        String word = phrase instanceof Phrase.Remark remark
                ? remark.word()
                : phrase.terms().get(0).text();
        emit(phrase.span(), () -> new RoutineMark.Output(word));
        return true;
    }

    /** Marks each conjunct that can be read, which {@code p != NULL} cannot. */
    private void asserted(Term claim, Span span) {
        if (claim.is(Operator.AND)) {
            claim.parts().forEach(part -> asserted(part, span));
        } else if (!claim.anyPart(part -> part.isAssignment() || part.is(Kind.POSTFIX) || part.is(Kind.CALL))) {
            succeeds(() -> {
                Expr condition = lowering.expressions.condition(claim);
                emit(span, () -> new RoutineMark.Assertion(condition));
                return true;
            });
        }
    }

    /** An array that is given a list of integers gets them one by one. */
    private boolean table(Phrase phrase) {
        Term name;
        Term value;
        if (phrase instanceof Phrase.Declare declare
                && declare.value().isPresent()
                && declare.extents().size() == 1) {
            name = declare.name();
            value = declare.value().get();
        } else if (phrase instanceof Phrase.Evaluate evaluate
                && evaluate.term().isPlainAssignment()
                && lowering.dialect == Dialect.FORTRAN) {
            name = evaluate.term().part(0);
            value = evaluate.term().part(1);
        } else {
            return false;
        }
        Matcher list = TABLE.matcher(places.code(value.span()));
        if (!name.is(Kind.NAME)
                || !list.matches()
                || (phrase instanceof Phrase.Declare declare && Traits.isSaved(declare, lowering))) {
            return false;
        } else if (phrase instanceof Phrase.Declare declare) {
            lowering.declarations.lower(declare.withoutValue());
        }
        Symbol array = lowering.places.place(name).symbol();
        if (array.lowerBounds.size() != 1 || array.foreign != null) {
            return false;
        }
        if (phrase instanceof Phrase.Declare declare) {
            lowering.declarations.unsaveIfOnlyRead(array, declare);
        }
        array.assigned = true;
        Expr at = array.lowerBounds.get(0);
        for (String item : OmpClause.split(list.group(1), ',')) {
            if (item.matches("-?\\d+")) {
                Origin origin = lowering.origin(phrase.span());
                Expr.Ref element = lowering.names.reference(array, List.of(at), name.span());
                lowering.emit(new Stmt.Assign(origin, element, Exprs.of(Long.parseLong(item))));
                at = Exprs.plus(at, Exprs.ONE);
            }
        }
        return true;
    }

    /** A pointer that is read as a view of an array leaves no statement when it is set, but threads can race on it. */
    private boolean pointers(Phrase phrase) {
        if (lowering.dialect != Dialect.C) {
            return false;
        }
        if (phrase instanceof Phrase.Declare declare && declare.pointer()) {
            lowering.names.declare(POINTER + declare.name().text()).saved = declare.is(WrittenType.Qualifier.STATIC);
        }
        for (Pointers.Assignment assignment : lowering.pointers().assignments(phrase)) {
            if (lowering.names.meaning(assignment.name()) instanceof Meaning.Address address) {
                address.subscripts().stream()
                        .filter(at -> at instanceof Expr.Ref ref && lowering.views.isOffset(ref.name()))
                        .forEach(at -> offsets.putIfAbsent(((Expr.Ref) at).name(), assignment.name()));
            }
            if (assignment.whole()
                    && !isNumber(assignment.name())
                    && !(phrase instanceof Phrase.Declare)
                    && isInside()
                    && !offsets.containsValue(assignment.name())) {
                Expr.Ref itself = lowering.names.reference(itself(assignment.name()), List.of(), phrase.span());
                lowering.emit(new Stmt.Assign(lowering.origin(phrase.span()), itself, Exprs.ZERO));
            }
        }
        return true;
    }

    /** Whether the name means a number here, though it is a pointer or a container in another block. */
    private boolean isNumber(String name) {
        return lowering.names.meaning(name) instanceof Meaning.Own own
                && own.symbol().declared
                && !own.symbol().pointer
                && own.symbol().rank == 0
                && !lowering.arrays().hasMembers(name);
    }

    private Symbol itself(String pointer) {
        return lowering.names.resolve(POINTER + pointer).whole().orElseThrow();
    }

    /** Marks a call of {@code omp_set_num_threads}, and says whether all of it has been read. */
    private boolean teamSize(Phrase phrase) {
        if (!(phrase instanceof Phrase.Evaluate evaluate)
                || !evaluate.term().text().equalsIgnoreCase(MarkedRoutine.SET_TEAM_SIZE)) {
            return false;
        }
        Term call = evaluate.term();
        List<Expr> read = new ArrayList<>();
        boolean known = call.parts().size() == 1
                && !call.anyPart(Term::isAssignment)
                && succeeds(() -> read.add(lowering.expressions.integer(call.part(0))));
        emit(phrase.span(), () -> new RoutineMark.TeamSize(read.stream().findFirst()));
        return known;
    }

    private boolean allocation(Phrase phrase) {
        if (!(phrase instanceof Phrase.Evaluate evaluate)
                || !evaluate.term().text().equalsIgnoreCase("allocate")) {
            return false;
        }
        for (Term array : evaluate.term().parts()) {
            if (array.is(Kind.CALL) && !array.isMember()) {
                Symbol symbol = lowering.places.variable(array);
                List<Expr> bounds = array.parts().stream()
                        .flatMap(extent -> extent.is(Kind.SECTION)
                                ? extent.parts().stream().limit(2)
                                : Stream.of(Term.integer(1, extent.span()), extent))
                        .map(lowering.expressions::integer)
                        .toList();
                emit(
                        phrase.span(),
                        () -> new RoutineMark.Allocation(Objects.requireNonNullElse(symbol.name, ""), bounds));
            }
        }
        return true;
    }
}
