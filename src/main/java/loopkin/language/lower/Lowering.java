package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.LimitException;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import loopkin.language.syntax.Limits;
import org.jspecify.annotations.Nullable;

/** One pass from the syntax tree to the IR. It holds what the parts of that pass share, and the steps made so far. */
final class Lowering {
    /** Inlining can multiply the work, even where it leaves no statement. */
    private static final int MOST_WORK = 10 * Limits.STATEMENTS;

    final TextDefinitions definitions;
    final Aliases aliases;
    final Dialect dialect;
    /** Whether the text is a few statements, and no source file. */
    final boolean snippet;

    final LanguageRules rules;
    final Usage usage;
    final Scopes names;
    final Hindsight hindsight;
    final Declarations declarations = new Declarations(this);
    final Expressions expressions = new Expressions(this);
    final Calls calls = new Calls(this);
    final Places places = new Places(this);
    final Views views = new Views(this);
    final Lengths lengths = new Lengths(this);
    final Effects effects = new Effects(this);
    final ArraySections sections = new ArraySections(this);
    final Statements statements = new Statements(this);
    final Routines routines;
    final Callees callees;
    final Members members = new Members(this);
    final StatementRecovery recovery;
    /** Only in a reading for the questions about threads. */
    @Nullable
    DirectiveMarks marks;

    final FinalValues finalValues = new FinalValues();

    /** By the head of a loop, the variables that are new in each of its iterations. */
    final Map<Span, Set<String>> locals = new HashMap<>();

    private final Map<Diagnostic, Diagnostic> notes = new LinkedHashMap<>();
    private List<FlatStep> output = new ArrayList<>();
    private Span place = Span.NONE;
    private int work;
    private int ids;
    private boolean doubtful;

    Lowering(TextDefinitions definitions, Aliases aliases, Usage usage, Hindsight hindsight, boolean recovers) {
        this.definitions = definitions;
        this.aliases = aliases;
        this.usage = usage;
        this.hindsight = hindsight;
        dialect = definitions.dialect;
        snippet = definitions.tree.snippet();
        rules = LanguageRules.of(dialect);
        names = new Scopes(usage, hindsight);
        routines = new Routines(this);
        callees = new Callees(this);
        recovery = new StatementRecovery(this, recovers);
        usage.keepIntegers(this::doubt);
        if (definitions.outer.typesComeFromUnseenModule()) {
            usage.ignoreFirstLetters(this::doubt);
        }
    }

    Lowered run(Function<Lowering, List<Stmt>> action) {
        try {
            List<Stmt> body = Numbering.inSourceOrder(finalValues.prune(action.apply(this)));
            if (dialect == Dialect.PYTHON) {
                recovery.mistakes.addAll(NegativeSubscripts.in(body, hindsight, snippet));
            }
            return new Lowered(
                    new Program(body, names.variables(body), locals),
                    Stream.concat(usage.notes().stream(), notes.values().stream())
                            .toList(),
                    recovery.mistakes,
                    recovery.obstacles,
                    doubtful);
        } catch (LimitException past) {
            throw new Unreadable(place, past.limit(), past.most());
        }
    }

    /** Says that Loopkin cannot see through this stretch of the text. */
    Unreadable unsupported(Span span) {
        return new Unreadable(span, Problem.UNSUPPORTED, definitions.tree.typed(span));
    }

    /** Asks to take a doubtful view, which only the reading of a whole text may. */
    boolean doubt() {
        doubtful |= !recovery.isEnabled();
        return !recovery.isEnabled();
    }

    /** Those of the function being lowered. */
    Pointers pointers() {
        return aliases.pointers(routines.innermost());
    }

    ArrayNames arrays() {
        return pointers().arrays;
    }

    Optional<Type> type(String words) {
        return rules.type(words, this::lookUp);
    }

    /** What a name in a kind stands for. */
    Optional<Expr> lookUp(String name) {
        return names.meaning(name) instanceof Meaning.Constant constant
                ? Optional.of(constant.value())
                : names.symbol(name).map(symbol -> Expr.Ref.scalar(symbol.spelling, symbol.type));
    }

    Span place() {
        return place;
    }

    int nextId() {
        return ++ids;
    }

    /** Counts one piece of work, which is where a limit that is passed from here on gets reported. */
    void visit(Span span) {
        place = span;
        work = routines.isInlining() ? work + 1 : 0;
        if (work > MOST_WORK) {
            Limits.checkStatements(work, span);
        }
    }

    /** An origin with an id of its own. {@link Numbering} gives the ids that last. */
    Origin origin(Span span) {
        visit(span);
        return Origin.source(nextId(), span);
    }

    void emit(Stmt statement) {
        output.add(new FlatStep.Plain(statement));
    }

    void emit(FlatStep step) {
        output.add(step);
    }

    /** The steps so far in the present block. A loop takes its start value out of them. */
    List<FlatStep> output() {
        return output;
    }

    /** The steps that an action emits, which go nowhere else. */
    List<FlatStep> collect(Runnable action) {
        List<FlatStep> outer = output;
        List<FlatStep> inner = new ArrayList<>();
        output = inner;
        try {
            action.run();
        } finally {
            output = outer;
        }
        return inner;
    }

    /** Stores a value in a new generated scalar. */
    Expr.Ref save(String hint, Expr value, Origin origin) {
        Expr.Ref saved = Expr.Ref.scalar(names.generated(hint), value.type());
        emit(new Stmt.Assign(origin, saved, value));
        return saved;
    }

    /** Records that something which the program leaves out, such as a RETURN, reads this name. */
    void readLater(String name) {
        Symbol symbol = names.symbol(name).orElse(null);
        if (symbol == null || symbol.name == null) {
            return;
        }
        if (usage.isIndex(name) && !symbol.isArray() && !statements.isInLoop() && !routines.isInlining()) {
            emit(finalValues.read(origin(place()), Expr.Ref.scalar(symbol.name, symbol.type)));
        } else {
            finalValues.keep(symbol.name);
        }
    }

    /** Notes each thing once, where it is first met. */
    void note(Span span, Problem problem, Object... details) {
        notes.putIfAbsent(Diagnostic.of(Span.NONE, problem, details), Diagnostic.of(span, problem, details));
    }
}
