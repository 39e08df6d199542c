package loopkin.derivation.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.backend.Listing;
import loopkin.backend.Paper;
import loopkin.derivation.Analysis;
import loopkin.ir.Expr;
import loopkin.ir.Notation;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.method.plan.Piece;
import loopkin.run.Cell;
import loopkin.run.Trace;

/** The classic table of a run: a column for each cell, and a row for the entry, each step and the exit. */
public final class RunTable {
    public enum Numbering {
        /** As in the closed body. */
        WITH_MASKS,
        /** As in the textbook's table, where a condition takes no number and no row. */
        WITHOUT_MASKS
    }

    /**
     * @param code the statement, in paper notation
     * @param values of the cells that it writes
     */
    public record Row(String label, String code, Map<Cell, String> values, Trace.Event event) {}

    private static final Comparator<String> BY_STEM = Comparator.comparing(RunTable::stem)
            .thenComparingInt(String::length)
            .thenComparing(Comparator.naturalOrder());

    private static final Comparator<Cell> BY_NAME = Comparator.comparing(
                    (Cell cell) -> Variable.isGenerated(cell.name()))
            .thenComparing(Cell::name, RunTable::compareNames)
            .thenComparing(cell -> cell.subscripts().toArray(Long[]::new), Arrays::compare);

    public static final int LONG_TERM = 30;

    private final SideBySide run;
    private final Numbering numbering;
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final Map<Cell, Type> cells = new TreeMap<>(BY_NAME);
    private final Map<Expr, String> letters = new HashMap<>();

    public RunTable(SideBySide run, Analysis analysis, Numbering numbering) {
        this.run = run;
        this.numbering = numbering;
        for (Piece piece : analysis.pieces()) {
            int number = 0;
            for (BodyStatement statement : piece.body().statements()) {
                if (numbering == Numbering.WITH_MASKS || !statement.isMask()) {
                    number++;
                    if (statement.origin().role() != Origin.Role.BOOKKEEPING) {
                        numbers.putIfAbsent(
                                statement.origin().id(), numbering == Numbering.WITH_MASKS ? statement.name() : number);
                    }
                }
            }
        }
        Set<String> written = Stmts.written(run.subject().serial().body());
        for (SideBySide.Pair pair : run.pairs()) {
            cells.putAll(pair.serial().types());
            pair.parallel().types().forEach(cells::putIfAbsent);
        }
        // A scalar that is only read stands for itself, or is one of the sample values; a mask shows in its step.
        cells.entrySet().removeIf(entry -> {
            Cell cell = entry.getKey();
            boolean fixed =
                    cell.subscripts().isEmpty() && !written.contains(cell.name()) && !Variable.isGenerated(cell.name());
            return (fixed && (run.onSymbols() || run.input().symbols().containsKey(cell.name())))
                    || (Variable.isGenerated(cell.name()) && entry.getValue() == Type.LOGICAL);
        });
        letter(analysis.program().variables().keySet());
    }

    /** As a reader counts, with {@code a9} before {@code a10}. */
    private static int compareNames(String one, String other) {
        return one.equals(other) ? 0 : BY_STEM.compare(one, other);
    }

    private static String stem(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        return name.substring(0, end);
    }

    /** Entry values take the last letters of the alphabet, where there are enough that the loop does not use. */
    private void letter(Set<String> taken) {
        List<Expr> symbols = cells.entrySet().stream()
                .map(entry -> run.terms().entry(entry.getKey(), entry.getValue()))
                .filter(Expr.Ref.class::isInstance)
                .toList();
        List<String> free = IntStream.rangeClosed('a', 'z')
                .mapToObj(Character::toString)
                .filter(letter -> !taken.contains(letter))
                .toList();
        for (int i = 0; i < symbols.size(); i++) {
            letters.put(
                    symbols.get(i),
                    symbols.size() <= free.size()
                            ? free.get(free.size() - symbols.size() + i)
                            : Notation.of(symbols.get(i)) + "₀");
        }
    }

    public SideBySide run() {
        return run;
    }

    /** The source's cells that any outcome touches. */
    public List<Cell> columns() {
        return cells.keySet().stream()
                .filter(cell -> !Variable.isGenerated(cell.name()))
                .toList();
    }

    /** Those, and then the temporaries. */
    public List<Cell> columnsWithTemporaries() {
        return List.copyOf(cells.keySet());
    }

    /** The integer scalars that the run reads and never writes, such as {@code K=1}. */
    public List<String> sampleValues() {
        return run.pairs().stream()
                .flatMap(pair -> pair.serial().types().keySet().stream())
                .filter(cell -> run.input().symbols().containsKey(cell.name()) && !cells.containsKey(cell))
                .distinct()
                .sorted(BY_NAME)
                .map(cell -> cell + "=" + text(run.terms().entry(cell, Type.LONG)))
                .toList();
    }

    /** Whether some term of the first serial run is too long for a column. */
    public boolean hasLongTerms() {
        return run.pairs().get(0).serial().steps().stream()
                .flatMap(step -> step.written().values().stream())
                .anyMatch(term -> text(term).length() > LONG_TERM);
    }

    /** Empty for a temporary. */
    public String entry(Cell cell) {
        return Variable.isGenerated(cell.name())
                ? ""
                : text(run.terms().entry(cell, cells.getOrDefault(cell, Type.DOUBLE)));
    }

    public String exit(Trace trace, Cell cell) {
        Expr value = trace.exit().get(cell);
        return value == null ? entry(cell) : text(value);
    }

    public List<Row> serial(SideBySide.Pair pair) {
        return rows(pair.serial(), run.subject().serial().body());
    }

    public List<Row> parallel(SideBySide.Pair pair) {
        return rows(pair.parallel(), run.subject().target());
    }

    private List<Row> rows(Trace trace, List<Stmt> program) {
        Map<Stmt, String> code = new HashMap<>();
        for (Stmt.Forall forall : Stmts.all(program, Stmt.Forall.class)) {
            Stmts.all(forall.body())
                    .forEach(inner -> code.put(
                            inner, firstLine(new Stmt.Forall(forall.origin(), forall.ranges(), List.of(inner)))));
        }
        List<Row> rows = new ArrayList<>();
        for (Trace.Event event : trace.steps()) {
            Stmt statement = event.statement();
            boolean mask = statement instanceof Stmt.Store store
                    && store.target().isGenerated()
                    && store.target().type() == Type.LOGICAL;
            if (numbering == Numbering.WITHOUT_MASKS && (mask || !(statement instanceof Stmt.Store))) {
                continue;
            }
            Map<Cell, String> values = new LinkedHashMap<>();
            event.written().forEach((cell, value) -> values.put(cell, text(value)));
            String outcome = mask ? String.join(" ", values.values()) : outcomes(event.outcomes());
            String line = code.computeIfAbsent(statement, RunTable::firstLine);
            rows.add(new Row(label(event), outcome.isEmpty() ? line : line + " → " + outcome, values, event));
        }
        return rows;
    }

    private static String firstLine(Stmt statement) {
        return Paper.of(List.of(statement)).lines().stream()
                .map(Listing.Line::text)
                .filter(line -> !line.startsWith("FORALL("))
                .findFirst()
                .orElse("")
                .replaceFirst("\\{$", "");
    }

    /** {@code <iteration,statement>} or {@code PSn}, or for a copy its array; any other statement that the closed body lacks has a dot for a number. */
    private String label(Trace.Event event) {
        Origin origin = event.statement().origin();
        boolean own =
                Set.of(Origin.Role.SOURCE, Origin.Role.MASK, Origin.Role.PEELED).contains(origin.role());
        if (origin.role() == Origin.Role.COPY || origin.role() == Origin.Role.COPY_AHEAD) {
            return event.statement() instanceof Stmt.Store copy ? copy.target().name() : "·";
        }
        Integer number = own ? numbers.get(origin.id()) : null;
        if (event.together()) {
            return number == null ? "·" : "PS" + number;
        }
        Collection<Long> indices = event.iterations().get(0).values();
        if (indices.isEmpty()) {
            return number == null ? "·" : "S" + number;
        }
        return Stream.concat(indices.stream().map(String::valueOf), Stream.of(number == null ? "·" : number.toString()))
                .collect(Collectors.joining(",", "<", ">"));
    }

    /** Such as {@code T F T}. */
    public static String outcomes(Collection<Boolean> row) {
        return row.stream().map(outcome -> outcome ? "T" : "F").collect(Collectors.joining(" "));
    }

    /** What the names of long terms stand for, such as {@code τ1=x*x+y}, for those that a pair of runs stores. */
    public List<String> abbreviations(SideBySide.Pair pair) {
        return Stream.concat(pair.serial().steps().stream(), pair.parallel().steps().stream())
                .flatMap(event -> event.written().values().stream())
                .distinct()
                .flatMap(term -> term instanceof Expr.Ref name
                        ? run.terms().meaning(name).map(meaning -> text(name) + "=" + text(meaning)).stream()
                        : Stream.empty())
                .toList();
    }

    public String text(Expr term) {
        if (term instanceof Expr.LogicalLiteral literal) {
            return outcomes(List.of(literal.value()));
        }
        if (term instanceof Expr.RealLiteral real) {
            return number(real.value(), 6);
        }
        return Notation.of(
                term,
                ref -> ref.isGenerated()
                        ? Optional.of("τ" + ref.name().substring(1))
                        : Optional.ofNullable(letters.get(ref)));
    }

    /** Whole numbers have no point, and others are rounded to this many digits. */
    public static String number(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        return java.math.BigDecimal.valueOf(value)
                .round(new java.math.MathContext(digits))
                .stripTrailingZeros()
                .toString();
    }
}
