package loopkin.backend.fortran;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Listing;
import loopkin.backend.Translation;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.CodeWriter;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.LoopOrder;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.Spelling;
import loopkin.backend.lower.Storage;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** Writes a program as one BLOCK of Fortran 2008. */
public final class FortranWriter extends CodeWriter {
    private static final Syntax SYNTAX = new Syntax(text -> "! " + text, "exit", FortranExpressions::repeatsOperands);

    private final FortranExpressions expressions;
    private final Forms forms;
    private final Map<String, String> declarations = new LinkedHashMap<>();
    private final Set<String> callersIndices = new HashSet<>();
    private final Set<String> unused;

    private FortranWriter(Translation translation, Spelling spelling) {
        super(translation.target(), translation.assumed(), spelling, SYNTAX);
        this.expressions = new FortranExpressions(spelling, ref -> stored(ref, false));
        this.forms = new Forms(workspace);
        Workspace.callersIndices(translation.serial()).stream()
                .map(Variable::name)
                .filter(name -> spelling.of(name).equals(name))
                .forEach(callersIndices::add);
        this.unused =
                new TreeSet<>(Workspace.callersVariables(translation.serial()).keySet());
        unused.removeAll(Workspace.callersVariables(translation.target()).keySet());
        unused.addAll(callersIndices);
        writeProgram();
    }

    static Spelling spelling(Program serial) {
        return new Spelling(serial, Set.of(), Pattern.compile("[A-Za-z]\\w{0,62}"), true);
    }

    /** A variable such as {@code sum} hides the intrinsic of its name, and takes another name while the block calls that. */
    public static Listing write(Translation translation) {
        return targetOrSerial(translation, FortranWriter::listing, SYNTAX);
    }

    private static Listing listing(Translation translation) {
        FortranWriter writer = new FortranWriter(translation, spelling(translation.serial()));
        Spelling spelling = spelling(translation.serial());
        Set<String> callers = Workspace.callersVariables(translation.serial()).keySet();
        List<String> aliases = new ArrayList<>();
        boolean hidden = false;
        for (String name : new TreeSet<>(translation.serial().variables().keySet())) {
            String own = spelling.of(name);
            if (writer.expressions.intrinsics().contains(own.toLowerCase(Locale.ROOT))) {
                String alias = spelling.renew(name);
                aliases.addAll(callers.contains(name) ? List.of(alias + " => " + own) : List.of());
                hidden = true;
            }
        }
        return (hidden ? new FortranWriter(translation, spelling) : writer).whole(aliases);
    }

    private Listing whole(List<String> aliases) {
        Runnable body = setAside();
        Runnable inner = () -> {
            if (!expressions.intrinsics().isEmpty()) {
                line("intrinsic :: " + String.join(", ", expressions.intrinsics()));
            }
            declarations.values().forEach(this::line);
            body.run();
            // The compiler warns of a variable that only the serial loop used.
            unused.forEach(name -> line("associate (" + spelling.of("#unused") + " => " + spelling.of(name)
                    + "); end associate  " + comment("no longer used")));
        };
        enclose("block", null, "end block", () -> {
            notes().forEach(this::line);
            if (aliases.isEmpty()) {
                inner.run();
            } else {
                String head = "associate (" + String.join(", ", aliases) + ")";
                enclose(head, null, "end associate", () -> enclose("block", null, "end block", inner));
            }
        });
        return Continuation.wrap(lines);
    }

    @Override
    protected List<Stmt> prepare(List<Stmt> block, Facts facts) {
        return forms.sort(ConcurrentLoops.settle(block, facts, alive::containsKey, workspace), facts);
    }

    @Override
    protected boolean runsAsLoop(Stmt.Forall forall) {
        return forms.of(forall) == Forms.Form.LOOPS;
    }

    @Override
    protected void declare(Storage storage, Stmt firstUse, Facts facts) {
        declare(storage.name(), storage.type(), storage.extents().size());
        if (!storage.isScalar()) {
            String bounds = storage.extents().values().stream()
                    .map(extent -> expressions.triplet(extent.lower(), extent.upper(), Exprs.ONE))
                    .collect(Collectors.joining(", "));
            line("allocate (" + spelling.of(storage.name()) + "(" + bounds + "))");
        }
    }

    /** A name that comes back in another shape is spelled anew. */
    private void declare(String name, Type type, int rank) {
        String shape = rank == 0 ? "" : "(" + String.join(", ", Collections.nCopies(rank, ":")) + ")";
        UnaryOperator<String> declaration = spelled ->
                FortranExpressions.type(type) + (rank == 0 ? "" : ", allocatable") + " :: " + spelled + shape;
        String spelled = spelling.of(name);
        if (!declarations.computeIfAbsent(spelled, declaration).equals(declaration.apply(spelled))) {
            declarations.computeIfAbsent(spelling.renew(name), declaration);
        }
    }

    @Override
    protected void release(Storage storage) {
        if (!storage.isScalar()) {
            line("deallocate (" + spelling.of(storage.name()) + ")");
        }
    }

    @Override
    protected void writeStore(Stmt.Store store, Facts facts) {
        assign(store instanceof Stmt.Reduce reduce ? reduce.asAssign() : store, expressions);
    }

    @Override
    protected void writeIf(Stmt.If branch, Facts facts) {
        branch("if", branch, facts);
    }

    @Override
    protected void writeLoop(Stmt.Loop loop, Facts facts) {
        loops(List.of(loop.range()), loop, loop.isDoall(), facts);
    }

    @Override
    protected void writeWhile(Stmt.While loop, Facts facts) {
        enclose(
                loop.condition().equals(Exprs.TRUE) ? "do" : "do while (" + expressions.of(loop.condition()) + ")",
                loop.origin(),
                "end do",
                () -> block(loop.body(), facts.without(Stmts.written(loop.body()))));
    }

    @Override
    protected void writeForall(Stmt.Forall forall, Facts facts) {
        switch (forms.of(forall)) {
            case SECTIONS -> sections(forall, facts);
            case NARROWED ->
                narrowed(
                        forall.ranges().get(0),
                        Stmts.all(forall.body(), Stmt.If.class).get(0));
            case LOOPS -> loops(LoopOrder.choose(forall, false, facts), forall, isConcurrent(forall, facts), facts);
        }
    }

    private void assign(Stmt.Store store, FortranExpressions notation) {
        numbered(
                notation.of(store.target()) + " = " + notation.as(store.target().type(), store.value()),
                store.origin());
    }

    private void branch(String keyword, Stmt.If branch, Facts facts) {
        numbered(keyword + " (" + expressions.of(branch.condition()) + ") then", branch.origin());
        nested(branch.whenTrue(), facts.and(branch.condition()));
        Facts otherwise = facts.and(Exprs.not(branch.condition()));
        Optional<Stmt.If> next = elseIf(branch).filter(inner -> !Exprs.anyPart(inner.condition(), Exprs::isLazy));
        if (next.isPresent()) {
            branch("else if", next.get(), otherwise);
            return;
        }
        if (!branch.whenFalse().isEmpty()) {
            line("else", branch.origin());
            nested(branch.whenFalse(), otherwise);
        }
        line("end if");
    }

    private boolean isConcurrent(Stmt.Forall forall, Facts facts) {
        return Conflicts.of(forall, facts).carried().isEmpty()
                && ConcurrentLoops.callsNothing(forall.body(), workspace);
    }

    private void loops(List<Range> ranges, Stmt loop, boolean concurrent, Facts facts) {
        List<Stmt> body = loop.blocks().get(0);
        if (ranges.isEmpty()) {
            block(body, facts);
            return;
        }
        Range range = ranges.get(0);
        if (callersIndices.contains(range.index())) {
            unused.remove(range.index());
        } else {
            declare(range.index(), range.type(), 0);
        }
        String index = spelling.of(range.index()) + " = ";
        if (concurrent) {
            String triplet = expressions.triplet(range.first(), range.last(), range.step());
            line("do concurrent (" + index + triplet + ")", loop.origin());
        } else {
            Stream<Expr> bounds = range.bounds().stream().limit(range.step().equals(Exprs.ONE) ? 2 : 3);
            line("do " + index + bounds.map(expressions::of).collect(Collectors.joining(", ")), loop.origin());
        }
        Facts inside = facts.inside(range, Stmts.written(body));
        withIndex(range, () -> loops(ranges.subList(1, ranges.size()), loop, concurrent, inside));
        line("end do");
    }

    private void sections(Stmt.Forall forall, Facts facts) {
        FortranExpressions notation = expressions.over(forall.ranges());
        Runnable writing = () -> forall.body().forEach(statement -> section(statement, notation));
        Expr runs = Ranges.runs(forall.ranges());
        if (Reach.needsAnIteration(forall.body(), forall.ranges()) && !facts.prove(runs)) {
            enclose("if (" + expressions.of(runs) + ") then", forall.origin(), "end if", writing);
        } else {
            writing.run();
        }
    }

    private void section(Stmt statement, FortranExpressions notation) {
        if (statement instanceof Stmt.Reduce reduce) {
            reduce(reduce, "", notation);
        } else if (statement instanceof Stmt.Assign assign) {
            assign(assign, notation);
        } else if (statement instanceof Stmt.If branch && Stmts.has(branch.whenTrue(), Stmt.Reduce.class)) {
            String mask = notation.of(branch.condition());
            numbered("if (" + notation.intrinsic("any", mask).text() + ") then", branch.origin());
            indented(() ->
                    Stmts.all(branch.whenTrue(), Stmt.Reduce.class).forEach(step -> reduce(step, mask, notation)));
            line("end if");
        } else if (statement instanceof Stmt.If branch) {
            numbered("where (" + notation.of(branch.condition()) + ")", branch.origin());
            indented(() -> branch.whenTrue().forEach(inner -> section(inner, notation)));
            if (!branch.whenFalse().isEmpty()) {
                line("elsewhere", branch.origin());
                indented(() -> branch.whenFalse().forEach(inner -> section(inner, notation)));
            }
            line("end where");
        }
    }

    /** @param mask empty where the reduction has no guard */
    private void reduce(Stmt.Reduce reduce, String mask, FortranExpressions notation) {
        boolean counts = reduce.value().equals(Exprs.ONE);
        Type type = counts
                ? Type.INTEGER
                : reduce.target().type().join(reduce.value().type());
        Code folded = counts
                ? notation.intrinsic("count", mask)
                : notation.intrinsic(
                        reduce.reduction().name().toLowerCase(Locale.ROOT),
                        notation.of(Code.as(type, reduce.value())) + (mask.isEmpty() ? "" : ", mask=" + mask));
        Expr whole = reduce.reduction().combine(reduce.target(), spelling.verbatim(folded.text(), type));
        assign(new Stmt.Assign(reduce.origin(), reduce.target(), whole), expressions);
    }

    private void narrowed(Range range, Stmt.If branch) {
        String mask = expressions.over(List.of(range)).of(branch.condition());
        line(comment("Outside the first and the last true element, the sections may not exist."), branch.origin());
        enclose("if (" + expressions.intrinsic("any", mask).text() + ") then", branch.origin(), "end if", () -> {
            Range within = range.over(
                    findEnd("first", range, mask + ", .true., 1", branch),
                    findEnd("last", range, mask + ", .true., 1, back=.true.", branch),
                    Exprs.ONE);
            section(branch, expressions.over(List.of(within)));
        });
    }

    private Expr findEnd(String stem, Range range, String arguments, Stmt.If branch) {
        Expr.Ref end = workspace.scalar(stem, range.type());
        declare(end.name(), end.type(), 0);
        Expr place =
                spelling.verbatim(expressions.intrinsic("findloc", arguments).text(), Type.INTEGER);
        assign(Stmts.bookkeeping(branch.origin(), end, range.at(Exprs.minus(place, Exprs.ONE))), expressions);
        return end;
    }
}
