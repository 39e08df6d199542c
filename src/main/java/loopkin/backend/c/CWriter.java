package loopkin.backend.c;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Listing;
import loopkin.backend.Translation;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.CodeWriter;
import loopkin.backend.lower.Site;
import loopkin.backend.lower.Spelling;
import loopkin.backend.lower.Storage;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Polynomial;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.transform.parallel.Doall;

/** Writes a program as one block of C99 with OpenMP. */
public final class CWriter extends CodeWriter {
    private static final Set<String> RESERVED = Set.of(
            ("auto break case char const continue default do double else enum extern float for goto if inline int long"
                            + " register restrict return short signed sizeof static struct switch typedef union unsigned void volatile while asm typeof bool true false"
                            + " NULL EOF NAN INFINITY HUGE_VAL BUFSIZ errno stdin stdout stderr linux unix")
                    .split(" "));

    private static final Syntax SYNTAX = new Syntax(
            text -> "/* " + text.replace("*/", "* /").replace("/*", "/ *") + " */",
            "break;",
            CExpressions::repeatsOperands);

    private final CExpressions expressions;

    private final boolean planned;
    private final LoopPlan plan;
    private final Directive directive;
    private final Set<String> read = new HashSet<>();
    private String declaration = "";
    private int loopsAround;
    private boolean inThreads;
    private boolean nestsRegroup;

    /** @param tuned whether to reorder and unroll plain loops; array statements always need a plan */
    private CWriter(Program program, Facts assumed, Spelling spelling, boolean tuned) {
        super(program, assumed, spelling, SYNTAX);
        this.planned = tuned || Stmts.has(program.body(), Stmt.Forall.class);
        this.expressions = new CExpressions(spelling, ref -> stored(ref, true));

        this.plan = new LoopPlan(workspace, alive::containsKey);
        this.directive = new Directive(expressions, plan.lastPrivate());
    }

    static Spelling spelling(Program serial) {
        return new Spelling(serial, RESERVED, Pattern.compile("[A-Za-z_]\\w*"), false);
    }

    public static Listing write(Translation translation) {
        return targetOrSerial(translation, one -> listing(one, true), SYNTAX);
    }

    /** The user's loops in their own order, as the yardstick of results and of speed. */
    static Listing writeSerial(Translation serial) {
        return listing(serial, false);
    }

    private static Listing listing(Translation translation, boolean tuned) {
        CWriter writer =
                new CWriter(translation.inOrder(), translation.assumed(), spelling(translation.serial()), tuned);
        writer.writeProgram();
        Runnable body = writer.setAside();
        writer.enclose("{", null, "}", () -> {
            writer.preamble(translation);
            body.run();
            writer.silence(translation.serial());
        });
        return new Listing(writer.lines);
    }

    private void preamble(Translation translation) {
        notes().forEach(this::line);
        if (!expressions.headers().isEmpty()) {
            line(comment("Needs " + String.join(" and ", expressions.headers()) + "."));
        }
        if (!translation.inOrder().equals(translation.target())) {
            line(comment("A knot keeps its serial order here. The guarded stage has its array form."));
        }
    }

    /** The compiler warns of a variable that the serial loop read and this block does not. */
    private void silence(Program serial) {
        Set<String> still = Site.all(workspace.program().body()).stream()
                .filter(site -> !site.isWrite() && !site.isIndex())
                .map(site -> site.ref().name())
                .collect(Collectors.toSet());
        Set<String> callers = Workspace.callersVariables(serial).keySet();
        String unread = Stream.concat(
                        Stmts.reads(serial.body()).stream().map(Expr.Ref::name).filter(callers::contains),
                        Workspace.callersIndices(serial).stream().map(Variable::name))
                .distinct()
                .filter(name -> !still.contains(name))
                .map(name -> "(void)" + spelling.of(name) + ";")
                .collect(Collectors.joining(" "));
        if (!unread.isEmpty()) {
            line(unread + "  " + comment("no longer read"));
        }
    }

    @Override
    protected List<Stmt> prepare(List<Stmt> block, Facts facts) {
        return !planned || Strips.isBody(block) ? block : plan.of(block, facts);
    }

    @Override
    protected List<Stmt> arranged(List<Stmt> body, Facts facts) {
        List<Stmt> result = planned ? NestPlan.of(body, facts, workspace) : body;
        nestsRegroup = Workspace.regroups(result);
        return result;
    }

    @Override
    protected boolean regroups() {
        return super.regroups() || nestsRegroup;
    }

    @Override
    protected boolean runsAsLoop(Stmt.Forall forall) {
        return true;
    }

    @Override
    protected Optional<Storage> chosenStorage(String name) {
        return plan.storage(name);
    }

    @Override
    protected void declare(Storage storage, Stmt firstUse, Facts facts) {
        String type = CExpressions.type(storage.type()) + " ";
        String name = spelling.of(storage.name());
        List<String> sizes = Lists.map(storage.sizes(facts), expressions::of);
        read.remove(storage.name());
        if (storage.isScalar()) {
            boolean setAtOnce = firstUse instanceof Stmt.Assign assign
                    && assign.target().name().equals(storage.name())
                    && !Exprs.mentions(assign.value(), storage.name());
            if (setAtOnce) {
                declaration = type;
            } else {
                line(type + name + " = 0;");
            }
        } else if (isOnStack(storage)) {
            boolean slides = firstUse.origin().role() == Origin.Role.STRIPS
                    || !(firstUse instanceof Stmt.Forall || firstUse instanceof Stmt.Loop);
            line(type + name + dimensions(sizes) + (slides ? " = {0};" : ";"));
        } else {
            String pointer =
                    sizes.size() == 1 ? "*" + name : "(*" + name + ")" + dimensions(sizes.subList(1, sizes.size()));
            line(type + pointer + " = " + expressions.library("calloc", "stdlib") + "(" + sizes.get(0) + ", sizeof *"
                    + name + ");");
            line("if (!" + name + ") " + expressions.library("abort", "stdlib") + "();");
        }
    }

    private static String dimensions(List<String> sizes) {
        return sizes.stream().map(size -> "[" + size + "]").collect(Collectors.joining());
    }

    private static boolean isOnStack(Storage storage) {
        return storage.sizes(Facts.NONE).stream()
                        .mapToDouble(size -> (double) Exprs.constant(size).orElse(Long.MAX_VALUE))
                        .reduce(1, (x, y) -> x * y)
                <= 2 * Strips.LENGTH;
    }

    @Override
    protected void release(Storage storage) {
        if (!isOnStack(storage)) {
            line(expressions.library("free", "stdlib") + "(" + spelling.of(storage.name()) + ");");
        } else if (!read.contains(storage.name())) {
            line("(void)" + spelling.of(storage.name()) + ";");
        }
    }

    @Override
    protected void write(Stmt statement, Facts facts) {
        Stmts.reads(List.of(statement)).forEach(ref -> read.add(ref.name()));
        super.write(statement, facts);
    }

    @Override
    protected void writeStore(Stmt.Store store, Facts facts) {
        numbered(declaration + store(store) + ";", store.origin());
        declaration = "";
    }

    @Override
    protected void writeIf(Stmt.If branch, Facts facts) {
        branch("if", branch, facts);
    }

    @Override
    protected void writeWhile(Stmt.While loop, Facts facts) {
        line("while (" + expressions.of(loop.condition()) + ") {", loop.origin());
        loopsAround++;
        nested(loop.body(), facts);
        loopsAround--;
        line("}");
    }

    private String store(Stmt.Store store) {
        String target = expressions.of(store.target());
        Expr value = store.value();
        if (!(store instanceof Stmt.Reduce reduce)) {
            boolean logical = store.target().type() == Type.LOGICAL;
            return target + " = " + expressions.of(logical ? Code.as(Type.LOGICAL, value) : value);
        }
        return target
                + switch (reduce.reduction()) {
                    case SUM -> " += " + expressions.of(value);
                    case PRODUCT -> " *= " + expressions.of(value);
                    case MINVAL -> " = " + expressions.of(CExpressions.pick(false, value, store.target()));
                    case MAXVAL -> " = " + expressions.of(CExpressions.pick(true, value, store.target()));
                };
    }

    private void branch(String keyword, Stmt.If branch, Facts facts) {
        numbered(keyword + " (" + expressions.of(branch.condition()) + ") {", branch.origin());
        nested(branch.whenTrue(), facts.and(branch.condition()));
        Facts otherwise = facts.and(Exprs.not(branch.condition()));
        if (elseIf(branch).isPresent()) {
            branch("} else if", elseIf(branch).get(), otherwise);
            return;
        }
        if (!branch.whenFalse().isEmpty()) {
            line("} else {", branch.origin());
            nested(branch.whenFalse(), otherwise);
        }
        line("}");
    }

    @Override
    protected void writeLoop(Stmt.Loop loop, Facts facts) {
        Optional<String> threads = loop.isDoall() && !inThreads
                ? Doall.ofMarked(loop, facts, name -> !workspace.program().isResult(name) && !alive.containsKey(name))
                        .flatMap(doall -> directive.of(loop, doall))
                : Optional.empty();
        threads.ifPresent(text -> line(text, loop.origin()));
        boolean before = inThreads;
        inThreads |= threads.isPresent();
        loop(loop.range(), loop.origin(), loop.body(), facts);
        inThreads = before;
    }

    /** Array statements of one range. */
    @Override
    protected void writeForall(Stmt.Forall source, Facts facts) {
        Optional<List<Stmt>> simpler = FixedTargets.rewrite(source, facts, workspace);
        if (simpler.isPresent()) {
            block(simpler.get(), facts);
            return;
        }
        Stmt.Forall loop = plan.rising(source, facts);
        directive.of(loop, loopsAround == 0, facts).ifPresent(text -> line(text, loop.origin()));
        loop(loop.ranges().get(0), loop.origin(), loop.body(), facts);
    }

    /** A step of unknown sign leaves no test for the end, so such a loop counts its iterations. */
    private void loop(Range range, Origin origin, List<Stmt> body, Facts facts) {
        String type = CExpressions.type(range.type()) + " ";
        boolean counted = range.constantStep().orElse(0) == 0;
        Range head = counted ? Ranges.counter(workspace.scalar("n", range.type()), range.count()) : range;
        line("for (" + type + head(head) + ") {", origin);
        loopsAround++;
        withIndex(range, () -> {
            if (counted && Stmts.reads(body).contains(range.indexRef())) {
                String value = expressions.of(range.at(head.indexRef()));
                line("const " + type + spelling.of(range.index()) + " = " + value + ";", origin);
            }
            block(body, facts.inside(range, Stmts.written(body)));
        });
        loopsAround--;
        line("}");
    }

    private String head(Range range) {
        String index = spelling.of(range.index());
        long step = range.constantStep().orElseThrow();
        boolean exclusive =
                step > 0 && Polynomial.of(range.last()).constantTerm().signum() < 0;
        String test = exclusive
                ? " < " + expressions.side(Exprs.plus(range.last(), Exprs.ONE))
                : (step > 0 ? " <= " : " >= ") + expressions.side(range.last());
        String sign = step > 0 ? "+" : "-";
        return index + " = " + expressions.of(range.first()) + "; " + index + test + "; " + index
                + (range.hasUnitStep() ? sign + sign : " " + sign + "= " + Math.abs(step));
    }
}
