package loopkin.document.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.rules.TypeNames;
import loopkin.transform.hand.Provenance;

/** Writes the statements that have taken the place of a nest. Those of the text are copied from it, and heads are written anew. */
final class NestWriter {
    /** Starts a line that takes no indent. */
    private static final String PINNED = "\0";

    private static final Pattern BEFORE_COMMENT = Pattern.compile("(?:[^!'\"]++|'[^']*+'|\"[^\"]*+\")*+(?=!)");

    private final SourceCode code;
    private final Syntax syntax;
    private final Provenance provenance;
    private final Map<Integer, LoopText> loops;
    private final Map<String, Variable> added;
    private final Set<String> undeclared;
    private final ExpressionText expressions;
    private final Substitution substitution;
    private final String unit;
    private final boolean fixedForm;

    /**
     * @param loops by id, those of the text that are taken apart
     * @param added the variables that the steps brought in
     * @param undeclared the variables of the text whose type it does not state
     */
    NestWriter(
            SourceCode code,
            Syntax syntax,
            Provenance provenance,
            Map<Integer, LoopText> loops,
            Map<String, Variable> added,
            Set<String> undeclared,
            List<Diagnostic> notes) {
        this.code = code;
        this.syntax = syntax;
        this.provenance = provenance;
        this.loops = loops;
        this.added = added;
        this.undeclared = undeclared;
        this.expressions = new ExpressionText(syntax, code, added.keySet(), loops.values(), notes);
        this.substitution = new Substitution(syntax, expressions, loops.values());
        this.fixedForm = syntax == Syntax.FORTRAN
                && code.bare().lines().allMatch(line -> line.matches("[ \\d]{0,5}|[ \\d]{5}.*|\\d*\\t.*"))
                && !code.bare().matches("(?s).*&\\s*\\n.*");
        this.unit = loops.values().stream()
                .flatMap(loop -> loop.loop().body().stream().limit(1).map(first -> {
                    String outer = code.indent(loop.extent().start());
                    String inner = code.indent(first.origin().span().start());
                    return inner.startsWith(outer) ? inner.substring(outer.length()) : "";
                }))
                .filter(step -> !step.isEmpty())
                .findFirst()
                .orElse(syntax == Syntax.PYTHON ? "    " : "  ");
    }

    /** Whether a line must stay in its columns: one of the preprocessor, or a comment or continuation in fixed form. */
    private boolean isPinned(String line) {
        return fixedForm
                ? line.matches("[cC*!].*| {5}[^\\s0].*")
                : syntax != Syntax.PYTHON && syntax != Syntax.PAPER && line.matches("#(?!pragma).*");
    }

    /**
     * The lines, at this indent.
     *
     * @param single whether they must make one statement, as in the body of an IF with no braces
     */
    List<String> write(List<Stmt> block, String indent, boolean single) throws Unwritable {
        List<String> lines = block(block, Set.of(), Optional.empty(), false);
        if (!Stmts.changed(block).containsAll(expressions.unspelled())) {
            throw new Unwritable();
        }
        boolean scoped = syntax.hasBraces()
                && syntax != Syntax.PAPER
                && (!declarable(block, Set.of()).isEmpty() || (single && block.size() > 1));
        return (scoped ? syntax.scope(lines, this::indented) : lines)
                .stream()
                        .map(line -> line.startsWith(PINNED) ? line.substring(1) : line.isBlank() ? "" : indent + line)
                        .map(expressions::respelled)
                        .flatMap(this::wrapped)
                        .toList();
    }

    private Stream<String> wrapped(String line) {
        int width = fixedForm ? 72 : 131;
        if (syntax != Syntax.FORTRAN || line.length() <= width + (fixedForm ? 0 : 1) || line.matches("[cC*].*")) {
            return Stream.of(line);
        }
        Matcher beforeComment = BEFORE_COMMENT.matcher(line);
        if (beforeComment.lookingAt() && beforeComment.group().stripTrailing().length() <= width) {
            return Stream.of(line);
        }
        int cut = IntStream.iterate(width, at -> at > width / 2, at -> at - 1)
                .filter(at -> " ,(+".indexOf(line.charAt(at - 1)) >= 0)
                .findFirst()
                .orElse(width);
        return Stream.concat(
                Stream.of(line.substring(0, cut) + (fixedForm ? "" : "&")), wrapped("     &" + line.substring(cut)));
    }

    private List<String> indented(List<String> lines) {
        return lines.stream()
                .map(line -> line.startsWith(PINNED) ? line : unit + line)
                .toList();
    }

    /** The added variables that a block uses and can declare: their sizes must not change within it. */
    private List<Variable> declarable(List<Stmt> block, Set<String> declared) {
        Set<String> indices = Stmts.indices(block);
        Set<String> changing = Stmts.changed(block);
        return added.values().stream()
                .filter(variable -> !declared.contains(variable.name()) && changing.contains(variable.name()))
                .filter(variable -> syntax == Syntax.FORTRAN || !indices.contains(variable.name()))
                .filter(variable ->
                        variable.extents().stream().noneMatch(extent -> Exprs.mentionsAny(extent.upper(), changing)))
                .toList();
    }

    /** @param verbatim the loop whose body this is, where its head was copied from the text */
    private List<String> block(List<Stmt> block, Set<String> outside, Optional<LoopText> verbatim, boolean enclosed)
            throws Unwritable {
        Set<String> declared = new HashSet<>(outside);
        List<String> declarations = new ArrayList<>();
        for (Variable variable : declarable(block, outside)) {
            declared.add(variable.name());
            declarations.addAll(syntax.declaration(
                    variable,
                    type(variable),
                    variable.extents().stream().map(this::size).toList()));
        }
        List<Run> runs = new ArrayList<>();
        for (Stmt statement : block) {
            Optional<LoopText> owner = owner(statement);
            Optional<LoopText> last = runs.isEmpty() ? Optional.empty() : runs.get(runs.size() - 1).owner;
            // Java lets no declaration in a loop hide that of its peeled iteration.
            boolean rest = statement instanceof Stmt.Loop
                    && syntax == Syntax.JAVA
                    && last.filter(loop -> loop.loop().origin().id() == provenance.source(statement))
                            .isPresent();
            if (runs.isEmpty() || rest || (owner.isPresent() && !owner.equals(last))) {
                runs.add(new Run(owner));
            }
            if (!(owner.isEmpty()
                    && verbatim.filter(loop -> !loop.items().containsKey(provenance.source(statement))
                                    && loop.loop().body().stream()
                                            .anyMatch(own -> own.origin().id() == provenance.source(statement)))
                            .isPresent())) {
                runs.get(runs.size() - 1).add(statement, declared);
            }
        }
        List<String> lines = new ArrayList<>(declarations);
        for (Run run : runs) {
            boolean alone = runs.size() == 1 && enclosed;
            boolean split = syntax != Syntax.JAVA
                    && runs.stream()
                                    .filter(other -> other.owner.equals(run.owner))
                                    .count()
                            > 1;
            lines.addAll(run.declares && !alone && !split ? syntax.scope(run.lines, this::indented) : run.lines);
        }
        return syntax == Syntax.FORTRAN && !declarations.isEmpty() ? syntax.scope(lines, this::indented) : lines;
    }

    /** A variable such as {@code t_each} has the type of t, which may be a real that the program does not tell apart. */
    private String type(Variable variable) {
        String scalar = variable.name().replaceFirst("_[a-z]+\\d*$", "");
        int end = loops.values().stream()
                .mapToInt(loop -> loop.extent().end())
                .max()
                .orElseThrow();
        if (variable.type() == Type.DOUBLE && syntax == Syntax.FORTRAN && undeclared.contains(scalar)) {
            return "real(kind(" + scalar + "))";
        }
        String declared =
                variable.type() == Type.DOUBLE && syntax == Syntax.C ? expressions.declaredType(scalar, end) : "";
        return declared.matches("long double|real|\\w+_(?:t|T|TYPE)") ? declared : syntax.type(variable.type());
    }

    private String size(Variable.Extent extent) {
        Expr size = Exprs.plus(extent.upper(), Exprs.ONE);
        return expressions.tight(
                syntax == Syntax.FORTRAN
                        ? extent.upper()
                        : syntax == Syntax.PYTHON ? size : Exprs.max(size, Exprs.ONE));
    }

    /** The loop in whose body the text has this statement. */
    private Optional<LoopText> owner(Stmt statement) {
        int source = provenance.source(statement);
        boolean isAdded = loops.containsKey(source) && !(statement instanceof Stmt.Loop);
        return loops.values().stream()
                .filter(loop -> !isAdded && loop.items().containsKey(source))
                .findFirst();
    }

    /** Neighbouring statements from the body of one loop, which share their declarations. */
    private final class Run {
        final Optional<LoopText> owner;
        final List<String> lines = new ArrayList<>();
        boolean declares;
        private final Set<Integer> covered = new HashSet<>();
        private Optional<LoopText.Item> last = Optional.empty();

        Run(Optional<LoopText> owner) {
            this.owner = owner;
            owner.ifPresent(
                    loop -> copy(loop.preamble().start(), loop.preamble().end(), Map.of(), false));
        }

        void add(Stmt statement, Set<String> declared) throws Unwritable {
            int source = provenance.source(statement);
            Optional<LoopText.Item> item =
                    owner(statement).map(loop -> loop.items().get(source));
            LoopText loop = loops.get(source);
            Span span = statement.origin().span();
            if (loop != null && statement instanceof Stmt.Loop own) {
                // The comments around a loop stay with the loop itself, and not with its copies.
                Optional<LoopText.Item> around =
                        item.filter(unused -> source == own.origin().id());
                around.ifPresent(whole -> copy(whole.start(), loop.extent().start(), Map.of(), false));
                lines.addAll(loop(own, loop, declared));
                around.ifPresent(whole -> copy(loop.extent().end(), whole.end(), Map.of(), false));
            } else if (item.isEmpty()
                    || loops.values().stream()
                            .anyMatch(inner -> inner.loop().origin().span().equals(span))) {
                lines.addAll(generated(statement, declared));
            } else if (!item.equals(last) || !covered.add(source)) {
                covered.clear();
                covered.add(source);
                // A fusion can put it under an index of the same name and another type.
                Map<String, Expr> values = new HashMap<>(provenance.substitution(statement));
                Range range = owner(statement).orElseThrow().loop().range();
                values.putIfAbsent(range.index(), range.indexRef());
                copy(
                        item.get().start(),
                        item.get().end(),
                        values,
                        source != statement.origin().id());
            }
            last = item;
        }

        /** @param again whether the statement is also written elsewhere, where it keeps its labels */
        private void copy(int from, int to, Map<String, Expr> values, boolean again) {
            SourceCode part = code.part(from, Math.max(from, to));
            SourceCode own = substitution.in(again && syntax == Syntax.C ? withoutLabels(part) : part, from, values);
            declares |= syntax.declares(own.bare());
            int firstCode = from
                    + code.bare()
                            .substring(from, Math.max(from, to))
                            .replaceFirst("(?s)\\S.*", "")
                            .length();
            int depth = code.indent(Math.max(from, Math.min(firstCode, to - 1))).length();
            List<String> texts = syntax == Syntax.FORTRAN
                    ? LabelledLoops.withEndDo(own.text().lines().toList())
                    : own.text().lines().toList();
            for (int at = 0; at < texts.size(); at++) {
                String line = texts.get(at).stripTrailing();
                boolean whole = at > 0 || code.lineStart(from) == from;
                int blanks = line.length() - line.stripLeading().length();
                if (whole && isPinned(line)) {
                    lines.add(PINNED + line);
                } else if (!line.isEmpty()) {
                    String plain = line.substring(whole ? Math.min(depth, blanks) : blanks);
                    lines.add(syntax == Syntax.FORTRAN ? plain.replaceFirst("^\\d+\\s+(?=[A-Za-z])", "") : plain);
                }
            }
        }
    }

    /** One that a goto needs stays, so that the text is refused for having it twice. */
    private SourceCode withoutLabels(SourceCode part) {
        return part.replace(
                Syntax.C_LABEL,
                label -> code.bare().matches("(?s).*\\bgoto\\s++" + label.group(2) + "\\b.*")
                        ? label.group()
                        : label.group(1));
    }

    private List<String> loop(Stmt.Loop loop, LoopText text, Set<String> declared) throws Unwritable {
        Range range = loop.range();
        Map<String, Expr> values = new HashMap<>(provenance.substitution(loop));
        values.remove(range.index());
        // A head that says that its loop is parallel is not copied, since the new loop may not be.
        boolean same = !text.head().bare().matches("(?is).*\\b(prange|concurrent)\\b.*")
                && range.equals(text.loop().range().map(bound -> Exprs.substitute(bound, values)))
                && (syntax != Syntax.FORTRAN || text.head().bare().matches("(?i)do\\s+[a-z].*"));
        // After a fusion, the rest of the second loop runs under the index of the first.
        LoopText namesake = Stream.concat(Stream.of(text), loops.values().stream())
                .filter(own -> own.loop().range().index().equals(range.index()))
                .findFirst()
                .orElse(text);
        String type = expressions.typeAt(
                range.index(), range.type(), namesake.loop().origin().span().end());
        String head = same
                ? substitution
                        .in(text.head(), text.extent().start(), values)
                        .text()
                        .replaceFirst("\\s*:$", "")
                : expressions.head(range, declaredType(range, namesake), type);
        if (!same
                && head.contains("-")
                && TypeNames.isUnsigned(type)
                && type.matches(".*(?:char|short|int8|int16).*")) {
            // No cast gives so narrow an index its sign back.
            throw new Unwritable();
        }
        expressions.setType(range.index(), type);
        String remarks = provenance.source(loop) != loop.origin().id()
                ? ""
                : text.remarks().stream()
                        .filter(remark -> !head.contains(remark))
                        .map(remark -> " " + remark)
                        .collect(Collectors.joining());
        return nested(
                head + syntax.opening() + remarks,
                loop.body(),
                declared,
                same ? Optional.of(text) : Optional.empty(),
                "do");
    }

    private String declaredType(Range range, LoopText text) {
        Matcher own = Pattern.compile("\\(\\s*([\\w: ]+\\s)\\w+\\s*=")
                .matcher(text.head().bare());
        if (syntax == Syntax.PAPER) {
            return "";
        }
        // A macro may declare the index or not, and one of the loop's own does no harm.
        boolean isMacro = syntax == Syntax.C && !text.head().bare().matches("(?is)for\\b.*");
        return added.containsKey(range.index()) || isMacro
                ? syntax.type(range.type()) + " "
                : own.find() ? own.group(1) : "";
    }

    private List<String> generated(Stmt statement, Set<String> declared) throws Unwritable {
        if (statement instanceof Stmt.If branch && branch.whenFalse().isEmpty()) {
            String head = syntax.test(expressions.of(branch.condition()));
            return nested(head, branch.whenTrue(), declared, Optional.empty(), "if");
        }
        if (statement instanceof Stmt.Assign assign
                && statement.origin().role() == Origin.Role.BOOKKEEPING
                && !assign.target().isGenerated()) {
            return List.of(syntax.assignment(assign.target().name(), expressions.of(assign.value())));
        }
        throw new Unwritable();
    }

    private List<String> nested(
            String head, List<Stmt> body, Set<String> declared, Optional<LoopText> verbatim, String what)
            throws Unwritable {
        return Stream.of(List.of(head), indented(block(body, declared, verbatim, true)), syntax.end(what))
                .flatMap(List::stream)
                .toList();
    }
}
