package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import loopkin.analysis.body.Collectives;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Listing;
import loopkin.backend.StatementWriter;
import loopkin.backend.Translation;
import loopkin.backend.Untranslatable;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** What the writers of all languages share: the walk over blocks, the life of temporaries, and the comments. */
public abstract class CodeWriter extends StatementWriter<Facts> {
    /**
     * What little the shared walk must know of a language.
     *
     * @param comment makes a text a comment that ends its line
     * @param exit the statement that leaves a loop
     * @param repeatsOperands whether the text of an operation holds an operand twice
     */
    public record Syntax(UnaryOperator<String> comment, String exit, Predicate<Expr> repeatsOperands) {}

    protected final Workspace workspace;
    public final Spelling spelling;
    protected final Map<String, Storage> alive = new HashMap<>();

    private final Facts assumed;
    private final Syntax syntax;

    protected CodeWriter(Program program, Facts assumed, Spelling spelling, Syntax syntax) {
        Stmts.all(program.body(), Stmt.Opaque.class).forEach(this::writeOpaque);
        this.syntax = syntax;
        this.workspace = new Workspace(program);
        this.assumed = assumed;
        this.spelling = spelling;
    }

    /** The target program, or the serial loop where a temporary cannot be sized in time. */
    protected static Listing targetOrSerial(
            Translation translation, Function<Translation, Listing> writer, Syntax syntax) {
        try {
            return writer.apply(translation);
        } catch (Untranslatable refusal) {
            if (refusal.reason() != Untranslatable.Reason.UNKNOWN_SIZE) {
                throw refusal;
            }
            String why = "This is the serial loop: the target program needs a temporary, " + refusal.subject()
                    + ", whose size is not known in time.";
            Listing serial =
                    writer.apply(new Translation(translation.serial(), translation.serial(), translation.assumed()));
            return new Listing(
                    Lists.concat(List.of(new Listing.Line(0, syntax.comment.apply(why), null)), serial.lines()));
        }
    }

    /** Rewrites the whole program, before any of its blocks is prepared. */
    protected List<Stmt> arranged(List<Stmt> body, Facts facts) {
        return body;
    }

    /** Brings a block into the shape that the language needs. Blocks inside it come later. */
    protected abstract List<Stmt> prepare(List<Stmt> block, Facts facts);

    /** Whether its iterations will run one by one, so that what each keeps for itself can be a scalar. */
    protected abstract boolean runsAsLoop(Stmt.Forall forall);

    /** The room for a temporary, where {@link #prepare} has settled it. */
    protected Optional<Storage> chosenStorage(String name) {
        return Optional.empty();
    }

    /** @param firstUse the statement that will be written next */
    protected abstract void declare(Storage storage, Stmt firstUse, Facts facts);

    protected abstract void release(Storage storage);

    @Override
    protected final void writeBreak(Stmt.Break exit) {
        line(syntax.exit, exit.origin());
    }

    @Override
    protected final void writeOpaque(Stmt.Opaque opaque) {
        throw new Untranslatable(opaque);
    }

    protected final String comment(String text) {
        return syntax.comment.apply(text);
    }

    /** Writes the whole program into {@link #lines}. */
    protected final void writeProgram() {
        List<Stmt> body = workspace.program().body();
        Facts facts = assumed.without(Stmts.written(body));
        List<Stmt> safe = SafeCopies.rewrite(Heads.settle(body, workspace), facts, workspace);
        block(arranged(new RepeatedOperands(syntax.repeatsOperands, workspace).rewrite(safe, List.of()), facts), facts);
    }

    /** Whether the code takes the terms of a sum or a product of reals in another order than the source. */
    protected boolean regroups() {
        return Workspace.regroups(workspace.program().body());
    }

    /** What the caller must know, as comments. */
    protected final Stream<String> notes() {
        List<String> notes = new ArrayList<>();
        if (Workspace.callersVariables(workspace.program()).values().stream()
                        .filter(ref -> !ref.isScalar())
                        .count()
                > 1) {
            notes.add("Arrays with different names must not overlap.");
        }
        assumed.conditions().forEach(condition -> notes.add("Assumes " + Notation.of(condition) + "."));
        spelling.changed().forEach((name, legal) -> notes.add(name + " is called " + legal + " here."));
        Workspace.functions(workspace.program())
                .forEach(function -> notes.add(function.name() + " is not translated: the caller must provide it."));
        workspace.program().locals().values().stream()
                .flatMap(Set::stream)
                .distinct()
                .sorted()
                .flatMap(name -> Stream.ofNullable(
                        Workspace.callersVariables(workspace.program()).get(name)))
                .filter(array -> !array.isScalar())
                .forEach(array ->
                        notes.add(array.name() + " is filled here, not made: the caller must provide the array."));
        if (regroups()) {
            notes.add("A reduction takes its terms in another order, so its last digits may differ.");
        }
        return notes.stream().map(this::comment);
    }

    protected final void block(List<Stmt> source, Facts outer) {
        List<Stmt> block = prepare(source, outer);
        List<Placement> placements = Site.all(block).stream()
                .filter(site -> !site.isIndex())
                .map(site -> site.ref().name())
                .distinct()
                .filter(name -> !workspace.program().isResult(name) && !alive.containsKey(name))
                .flatMap(name -> Placement.of(name, block, this::runsAsLoop, chosenStorage(name), workspace).stream())
                .toList();
        Facts facts = outer;
        for (int at = 0; at < block.size(); at++) {
            Stmt statement = block.get(at);
            for (Placement placement : placements) {
                if (placement.first() == at) {
                    block(placement.probe(), facts);
                    declare(placement.storage(), statement, facts);
                    alive.put(placement.storage().name(), placement.storage());
                }
            }
            if (statement instanceof Stmt.Loop loop && Collectives.isCollective(loop)) {
                boolean scans = loop.origin().role() == Origin.Role.SCAN;
                line(comment(scans ? "A scan." : "A search for the iteration that leaves."));
            }
            write(statement, facts);
            facts = after(statement, facts);
            for (Placement placement : placements) {
                if (placement.last() == at) {
                    release(placement.storage());
                    alive.remove(placement.storage().name());
                }
            }
        }
    }

    /** A bound that is kept in a temporary is still that bound. */
    private static Facts after(Stmt statement, Facts facts) {
        Facts rest = facts.without(Stmts.written(List.of(statement)));
        return statement instanceof Stmt.Assign assign
                        && assign.target().isGenerated()
                        && assign.target().isScalar()
                        && assign.origin().role() == Origin.Role.STRIPS
                ? rest.and(new Expr.Binary(Operator.EQUAL, assign.target(), assign.value()))
                : rest;
    }

    /** Writes a block one level further in, where this is known on entry. */
    protected final void nested(List<Stmt> block, Facts facts) {
        indented(() -> block(block, facts.without(Stmts.written(block))));
    }

    /** Writes the body of a loop. Its index is no temporary, although the caller may not have it. */
    protected final void withIndex(Range range, Runnable writing) {
        alive.put(range.index(), Storage.scalar(range.index(), Type.INTEGER));
        indented(writing);
        alive.remove(range.index());
    }

    /** The reference under the subscripts of its storage. */
    protected final Expr.Ref stored(Expr.Ref ref, boolean fromZero) {
        Storage storage = alive.get(ref.name());
        return storage == null ? ref : storage.element(ref, fromZero);
    }

    /** A line that does the work of a statement, with that statement's number. */
    public final void numbered(String text, Origin origin) {
        String number = "S" + origin.name();
        String label = switch (origin.role()) {
            case SOURCE, MASK -> number;
            case MASK_RESET -> "clears " + number;
            case COPY, COPY_AHEAD -> "copy for " + number;
            case PEELED -> origin.name() == 0 ? "peeled" : number + ", peeled";
            case RUN_TIME_TEST -> "run-time test";
            case BOOKKEEPING, STRIPS, SCAN, SEARCH -> "";
        };
        line(label.isEmpty() || label.endsWith("S0") ? text : text + "  " + comment(label), origin);
    }

    /** The IF that an ELSE holds and nothing else. */
    protected static Optional<Stmt.If> elseIf(Stmt.If branch) {
        return branch.whenFalse().size() == 1
                        && branch.whenFalse().get(0) instanceof Stmt.If next
                        && Lists.none(Stmts.refs(List.of(next)), Expr.Ref::isGenerated)
                ? Optional.of(next)
                : Optional.empty();
    }
}
