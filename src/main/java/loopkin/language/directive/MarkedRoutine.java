package loopkin.language.directive;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import loopkin.ir.Program;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.rules.Dialect;

/**
 * One function in the IR, with marks where its constructs begin and end. A mark stands as an assignment to a name of its own.
 *
 * @param snippet whether these are statements out of their context, so that nothing shows what is used after them
 * @param unseen the heads of the functions that its opaque statements may call
 * @param functions all that it and each function that it may call cover
 * @param obstacles by its span, why each opaque statement is one
 */
public record MarkedRoutine(
        Program program,
        Dialect dialect,
        String text,
        boolean snippet,
        Map<String, RoutineMark> marks,
        Map<String, Declared> declared,
        Set<Span> unseen,
        List<Span> functions,
        Map<Span, Diagnostic> obstacles,
        List<Diagnostic> notes) {
    /** What {@code omp_get_thread_num()} is read as. */
    public static final String THREAD = "#omp.thread";

    /** What {@code omp_get_num_threads()} is read as. */
    public static final String THREADS = "#omp.threads";

    /** Starts the name of the value of a call such as {@code rand()}. */
    public static final String DRAW = "#omp.draw";

    public static final String SET_TEAM_SIZE = "omp_set_num_threads";

    /** Whether a function that is not inlined may change the size of later teams. */
    public boolean setsTeamSizeUnseen() {
        return functions.stream()
                .filter(function -> unseen.stream().anyMatch(function::contains))
                .anyMatch(function -> function.in(text).toLowerCase(Locale.ROOT).contains(SET_TEAM_SIZE));
    }

    public Optional<RoutineMark> mark(Stmt statement) {
        return statement instanceof Stmt.Assign assign
                ? Optional.ofNullable(marks.get(assign.target().name()))
                : Optional.empty();
    }

    public Declared declared(String name) {
        return declared.getOrDefault(name, new Declared(name.replace("#", ""), Set.of(Declared.Trait.TEMPORARY)));
    }

    public boolean is(String name, Declared.Trait trait) {
        return declared(name).is(trait);
    }

    public String spelling(String name) {
        return declared(name).spelling();
    }

    /** Whether a counted loop is written as a {@code while}, whose counter OpenMP takes for any other variable. */
    public boolean isWhile(Stmt loop) {
        return loop.origin().span().in(text).matches("(?is)(?:do[\\s\\d,]*)?while\\b.*");
    }

    public boolean isNamedIn(Span statement, String name) {
        return Pattern.compile("(?i)\\b" + Pattern.quote(spelling(name)) + "\\b")
                .matcher(text)
                .region(statement.start(), statement.end())
                .find();
    }

    public boolean isInOneFunction(Span one, Span other) {
        return functions.stream().allMatch(function -> function.contains(one) == function.contains(other));
    }
}
