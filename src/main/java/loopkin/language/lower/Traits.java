package loopkin.language.lower;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.*;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.directive.*;
import loopkin.language.directive.Construct;
import loopkin.language.directive.ConstructPlaces;
import loopkin.language.directive.Declared;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.OmpClause;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.WrittenType.Qualifier;
import org.jspecify.annotations.Nullable;

/** What the whole text shows of the variables of one function: who else can see them, and what they hold on entry. */
final class Traits {
    private static final Pattern THROUGH_THIS = Pattern.compile("\\bthis\\s*(?:->|\\)\\s*\\.)\\s*(\\w+)");

    private final TextDefinitions definitions;
    private final Phrase.@Nullable Function function;
    private final boolean wholeProgram;

    /** Whether it is a Fortran procedure that gets no names from outside, so that one with no declaration is its own. */
    private final boolean selfContained;

    /** Whether the first value of a global runs a function, which may change the others. */
    private final boolean setBeforeMain;

    private final Set<String> threadprivate = new HashSet<>();
    private final Set<String> throughThis;

    /** The names that a Python function's lambdas and inner functions use, which may read them at any time. */
    private final Set<String> enclosed;

    Traits(TextDefinitions definitions, Phrase.@Nullable Function function, ConstructPlaces places) {
        this.definitions = definitions;
        this.function = function;
        wholeProgram = function != null
                && Lists.any(definitions.functions, Phrase.Function::main)
                && (function.main() || !definitions.callsOf(function).isEmpty());
        setBeforeMain = function != null
                && function.main()
                && Lists.any(
                        definitions.tree.body(),
                        phrase -> phrase instanceof Declare
                                && (definitions.hidden.areIn(phrase)
                                        || Uses.terms(phrase)
                                                .anyMatch(term -> term.isAssignment()
                                                        || (term.is(Term.Kind.CALL) && definitions.defines(term)))));
        selfContained = function != null && definitions.outer.isSelfContained(function);

        for (Construct construct : places.constructs()) {
            Optional<OmpClause> clause = construct.directive().clause("threadprivate");
            for (String item : clause.map(OmpClause::items).orElse(List.of())) {
                threadprivate.add(definitions.key(item));
                // The item /block/ stands for all that is in that common block.
                Pattern.compile("(?i)common\\s*" + Pattern.quote(item) + "([^/\\n]*)")
                        .matcher(definitions.tree.text())
                        .results()
                        .flatMap(common -> OmpClause.split(common.group(1), ',').stream())
                        .forEach(member -> threadprivate.add(definitions.key(OmpClause.variable(member))));
            }
        }
        throughThis = THROUGH_THIS
                .matcher(
                        function == null
                                ? ""
                                : definitions.tree.extent(function).in(definitions.tree.text()))
                .results()
                .map(member -> member.group(1))
                .collect(Collectors.toSet());
        threadprivate.addAll(definitions.threadLocals);
        enclosed = definitions.dialect == Dialect.PYTHON && function != null ? enclosed(function) : Set.of();
    }

    private Set<String> enclosed(Phrase.Function outer) {
        Stream<Term> inLambdas = Uses.termsIn(outer.body())
                .filter(term -> term.is(Term.Kind.OTHER)
                        && definitions.tree.typed(term.span()).contains("lambda"))
                .flatMap(term -> term.parts().stream());
        Span extent = definitions.tree.extent(outer);
        Stream<Term> inFunctions = definitions.functions.stream()
                .filter(inner -> !inner.span().equals(outer.span()) && extent.contains(inner.span()))
                .flatMap(inner -> {
                    Set<String> own = Uses.locals(inner).collect(Collectors.toSet());
                    return Uses.termsIn(inner.body()).filter(term -> term.isReference() && !own.contains(term.root()));
                });
        return Stream.concat(inLambdas, inFunctions).map(Term::root).collect(Collectors.toSet());
    }

    static boolean isPointer(Symbol symbol, Dialect dialect) {
        return dialect.isCLike()
                && (symbol.pointer || (symbol.isArray() && (symbol.parameter || dialect != Dialect.C)));
    }

    /** Whether its first value is given once, and not at each entry. */
    static boolean isSaved(Phrase.Declare declare, Lowering lowering) {
        return !TextDefinitions.isConstant(declare)
                && lowering.usage.isWritten(declare.name().text())
                && (declare.is(Qualifier.STATIC) || lowering.routines.givesFirstValuesOnce());
    }

    /** A global variable still has its first value when the main program starts. */
    Phrase withFirstValue(Phrase context) {
        if (!(context instanceof Phrase.Declare declare)
                || function == null
                || !function.main()
                || declare.pointer()
                || setBeforeMain) {
            return context;
        }
        return definitions.globals().getOrDefault(definitions.key(declare), List.of()).stream()
                .filter(global -> global.span().equals(declare.span()))
                .<Phrase>map(global -> global)
                .findFirst()
                .orElse(context);
    }

    /** The heads of the functions that the opaque statements of a program may call. */
    Set<Span> unseen(Program program) {
        return Stmts.all(program.body(), Stmt.Opaque.class).stream()
                .flatMap(opaque -> Uses.words(opaque.text()))
                .map(definitions::key)
                .distinct()
                .flatMap(word -> definitions.named(word).stream())
                .flatMap(callee -> definitions.reachable(callee).stream())
                .map(Phrase::span)
                .collect(Collectors.toSet());
    }

    Map<String, Declared> of(Lowering lowering, DirectiveMarks marks, Program program) {
        Set<String> initialised = Phrase.only(Phrase.all(definitions.body(function)), Declare.class)
                .filter(declare -> declare.value().isPresent())
                .map(definitions::key)
                .collect(Collectors.toCollection(HashSet::new));
        definitions
                .globals()
                .forEach((name, declares) -> declares.stream()
                        .filter(declare -> declare.value().isPresent()
                                && !declare.extents().isEmpty())
                        .forEach(declare -> initialised.add(name)));
        Map<String, Declared> declared = new HashMap<>();
        for (String name : program.variables().keySet()) {
            lowering.names.owner(name).ifPresent(symbol -> declared.put(name, declared(symbol, initialised, lowering)));
        }
        marks.offsets.forEach((name, pointer) -> declared.put(name, new Declared(pointer, Set.of())));
        Stmts.refs(program.body()).stream()
                .filter(ref -> lowering.views.isOffset(ref.name()))
                .forEach(ref -> declared.putIfAbsent(
                        ref.name(), new Declared(ref.name().substring(1), Set.of(Trait.UNLISTABLE))));
        return declared;
    }

    private boolean isInNamelist(String name, boolean outer) {
        return definitions.hasRemark(
                Phrase.Remark.Kind.NAMELIST,
                line -> (outer || definitions.body(function).contains(line))
                        && Uses.words(line.text()).map(definitions::key).anyMatch(name::equals));
    }

    /** Any other name from outside a function is a member, or comes from a header or a template. */
    private boolean isGlobalVariable(String name) {
        return definitions.tree.snippet()
                ? !name.equals(name.toUpperCase(Locale.ROOT)) || definitions.isGlobal(name)
                : definitions.isGlobal(name)
                        && definitions
                                .fields()
                                .noneMatch(field -> definitions.key(field).equals(name));
    }

    private Declared declared(Symbol symbol, Set<String> initialised, Lowering lowering) {
        Pointers pointers = lowering.aliases.pointers(function);
        Dialect dialect = definitions.dialect;
        String root = definitions.key(Term.root(symbol.spelling.replace(DirectiveMarks.POINTER, "")));
        boolean main = function == null || function.main();
        boolean itself = symbol.spelling.startsWith(DirectiveMarks.POINTER);
        boolean outer = symbol.level == Symbol.Level.GLOBAL
                && !itself
                && (!selfContained || definitions.isGlobal(root) || lowering.routines.isKept(root));
        boolean hosts = function != null && Lists.any(function.body(), Phrase.Function.class::isInstance);
        boolean global = symbol.shared
                || (outer
                        && (!main
                                || hosts
                                || ((dialect == Dialect.PYTHON
                                                || definitions.isGlobal(root)
                                                || definitions.isGlobal(Term.unqualified(root)))
                                        && !definitions.functions.isEmpty())));
        boolean member = symbol.spelling.contains(".");
        boolean pointer = isPointer(symbol, dialect);
        boolean inPlainStructure =
                symbol.embedded && dialect == Dialect.C && symbol.whole != null && !symbol.whole.isArray();
        boolean handedBack = (symbol.parameter && (dialect == Dialect.FORTRAN || member))
                || (function != null && dialect == Dialect.FORTRAN && root.equals(definitions.key(function.result())));
        boolean given = !initialised.contains(definitions.key(symbol.spelling)) && (symbol.parameter || outer);
        Set<Trait> traits = EnumSet.allOf(Trait.class);
        traits.removeIf(trait -> !switch (trait) {
            case GLOBAL -> global;
            case OUTLIVES ->
                (!main && (global || symbol.saved || lowering.routines.savesAll() || handedBack))
                        || pointer
                        || member
                        || enclosed.contains(root)
                        || (symbol.saved && symbol.level == Symbol.Level.LOCAL)
                        || (symbol.level != Symbol.Level.LOCAL && pointers.isCaptured(root));
            case POINTER ->
                !inPlainStructure && (pointer || (member && symbol.rank > 0 && !symbol.byValue && dialect.isCLike()));
            case MAY_OVERLAP ->
                symbol.mayOverlap
                        || (pointer && (dialect == Dialect.C ? outer && !main && !wholeProgram : symbol.parameter));
            case ARGUMENT -> !main && given;
            case INPUT -> wholeProgram ? main && symbol.parameter : given;
            case CONTAINER -> pointers.arrays.isContainer(root) && (member || itself || symbol.rank != 0);
            case UNLISTABLE ->
                member || isInNamelist(root, outer) || (symbol.saved && symbol.level == Symbol.Level.LOCAL);
            case VIEWED -> symbol.viewed || (outer && throughThis.contains(root));
            case ASSUMED_SIZE -> symbol.assumedSize && symbol.parameter;
            case SAVED -> symbol.saved || lowering.routines.savesAll();
            case THREADPRIVATE ->
                threadprivate.contains(root)
                        && !definitions.outer.isAmbiguous(root)
                        && (outer || symbol.saved || symbol.shared);
            case NEEDS_NO_CLAUSE ->
                symbol.folded
                        || (symbol.constant && member)
                        || (outer && dialect == Dialect.C && !isGlobalVariable(root));
            case TEMPORARY -> false;
        });
        return new Declared(itself ? root : symbol.spelling, traits);
    }
}
