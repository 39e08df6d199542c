package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.analysis.solver.Facts;
import loopkin.ir.LimitException;
import loopkin.ir.Origin;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Takes a program through a chain of steps. Once a step of some loop is refused, that loop's later steps are left out. */
public final class Transformer {
    /** @param loop the {@link Origin#id} of the outermost loop that it belongs to */
    public record Request(int loop, String step) {}

    private Draft draft;

    /** The interchanges, reversals and skews that were last made or tried, while no other step has followed them. */
    private Optional<Reshaping> reshaping = Optional.empty();

    /** The place of the step in hand, and that of the first step of {@link #reshaping}. */
    private int place;

    private int reshapingFrom;
    private final Map<Integer, Transformed.Tail> tails = new HashMap<>();

    private Transformer(Draft draft) {
        this.draft = draft;
    }

    /**
     * @param text that of the whole file, none of whose words a new variable may be called
     * @param isDeadAfter whether the rest of that text never reads what the loop with some head leaves in a scalar
     */
    public static Transformed apply(
            Program program,
            Facts assumed,
            List<Request> requests,
            String text,
            BiPredicate<Span, String> isDeadAfter) {
        Transformer transformer =
                new Transformer(new Draft(program, assumed, Set.copyOf(List.of(text.split("\\W+"))), isDeadAfter));
        Map<Integer, Refusal> refusals = new TreeMap<>();
        List<Integer> made = new ArrayList<>();
        SortedMap<Integer, List<Stmt>> results = new TreeMap<>();
        List<Integer> loops = requests.stream().map(Request::loop).distinct().toList();
        loops.forEach(transformer::enter);
        for (int loop : loops) {
            List<Integer> waiting = new ArrayList<>();
            List<Stmt> start = transformer.draft.program().body();
            transformer.reshaping = Optional.empty();
            for (int at : IntStream.range(0, requests.size())
                    .filter(place -> requests.get(place).loop == loop)
                    .toArray()) {
                transformer.place = at;
                Optional<Reshaping> before = transformer.reshaping;
                try {
                    transformer.take(requests.get(at), !waiting.isEmpty());
                    waiting.add(at);
                    made.addAll(waiting);
                    waiting.clear();
                    results.put(
                            at,
                            transformer.draft.program().body().stream()
                                    .filter(own -> !start.contains(own))
                                    .toList());
                } catch (Refused refused) {
                    refusals.put(at, refused.refusal);
                    waiting.add(at);
                    if (transformer.reshaping.equals(before)) {
                        break;
                    }
                }
            }
        }
        Draft result = transformer.draft;
        return new Transformed(
                result.program(),
                made.stream().sorted().toList(),
                results,
                refusals,
                result.reassociated,
                result.dead,
                result.provenance(),
                transformer.tails,
                result.loopNames);
    }

    private void enter(int id) {
        Stmts.all(draft.program().body()).stream()
                .filter(statement -> Draft.id(statement) == id && statement.isLoop())
                .findFirst()
                .ifPresent(loop -> {
                    draft.families.put(
                            id, Stmts.all(List.of(loop)).stream().map(Draft::id).collect(Collectors.toSet()));
                    draft.replace(loop, List.of(new Names().nameStatements(loop)));
                });
    }

    /** @param mending whether the step before was refused, so that only more of its kind can help */
    private void take(Request request, boolean mending) throws Refused {
        HandStep step =
                HandStep.parse(request.step).orElseThrow(() -> new Refused(Refusal.Reason.NO_STEP, request.step));
        try {
            Draft next = step.accept(new Edits(new Lookup(draft, request.loop), mending))
                    .make();
            // Closing checks the limits on a loop's size.
            new Lookup(next, request.loop)
                    .inScope().stream()
                            .filter(Stmt.Loop.class::isInstance)
                            .forEach(loop -> ClosedBody.of(loop, new Names()));
            draft = next;
        } catch (LimitException | ArithmeticException tooLarge) {
            throw new Refused(Refusal.Reason.TOO_LARGE, "");
        }
    }

    private interface Edit {
        Draft make() throws Refused;
    }

    private interface Change {
        void make(Draft copy) throws Refused;
    }

    private final class Edits implements HandStep.Visitor<Edit> {
        private final Lookup find;
        private final boolean mending;

        Edits(Lookup find, boolean mending) {
            this.find = find;
            this.mending = mending;
        }

        @Override
        public Edit interchange(HandStep.Interchange step) {
            return reshape(step);
        }

        @Override
        public Edit reverse(HandStep.Reverse step) {
            return reshape(step);
        }

        @Override
        public Edit skew(HandStep.Skew step) {
            return reshape(step);
        }

        @Override
        public Edit tile(HandStep.Tile step) {
            return change(copy -> {
                List<Stmt.Loop> named = find.inOneNest(step.loops());
                List<Stmt.Loop> nest = copy.perfectNest(named.get(0));
                List<Stmt.Loop> band = nest.stream().filter(named::contains).toList();
                if (Collections.indexOfSubList(nest, band) < 0) {
                    throw new Refused(Refusal.Reason.NOT_NEIGHBOURS, "");
                }
                List<Integer> sizes = band.stream()
                        .map(loop -> step.sizes().get(named.indexOf(loop)))
                        .toList();
                Tiling tiling = Tiling.of(copy, band, sizes);
                Reshaping run = runOn(band);
                SortedMap<Integer, Range> tiles = new TreeMap<>();
                band.forEach(loop -> tiles.put(run.level(loop), tiling.tiles().get(band.indexOf(loop))));
                tails.put(find.scope(), new Transformed.Tail(reshapingFrom, run.reordering(tiles)));
                tiling.apply();
            });
        }

        @Override
        public Edit distribute(HandStep.Distribute step) {
            return change(copy -> {
                Stmt statement = find.statement(step.statement());
                List<Stmt> path = copy.path(statement);
                Stmt.Loop loop = find.loop(step.loop(), path::contains);
                if (!path.contains(loop)) {
                    throw new Refused(Refusal.Reason.NO_CUT, "S" + step.statement());
                }
                Distribution.apply(copy, loop, statement);
            });
        }

        @Override
        public Edit fuse(HandStep.Fuse step) {
            return change(copy -> {
                List<Stmt.Loop> loops = find.loops(step.loop());
                Stmt.Loop first = loops.stream()
                        .filter(loop -> Fusing.next(copy, loop).isPresent())
                        .findFirst()
                        .orElse(loops.get(0));
                Fusing.apply(copy, first);
            });
        }

        @Override
        public Edit shift(HandStep.Shift step) {
            return change(copy -> Shifting.apply(copy, find.statement(step.statement()), step.delay()));
        }

        @Override
        public Edit peel(HandStep.Peel step) {
            return change(copy -> Peeling.apply(copy, find.loop(step.loop(), loop -> true), step.count()));
        }

        private Edit change(Change change) {
            return () -> {
                if (mending) {
                    throw new Refused(Refusal.Reason.AFTER_REFUSAL, "");
                }
                Draft copy = draft.copy();
                Transformed.Tail before = tails.get(find.scope());
                change.make(copy);
                // Only a tiling leaves a tail of its own.
                tails.remove(find.scope(), before);
                reshaping = Optional.empty();
                return copy;
            };
        }

        private Edit reshape(HandStep.Linear step) {
            return () -> {
                List<Stmt.Loop> loops = find.inOneNest(step.loops());
                if (mending && open(loops).isEmpty()) {
                    throw new Refused(Refusal.Reason.AFTER_REFUSAL, "");
                }
                Reshaping run = runOn(loops).then(step, loops);
                reshaping = Optional.of(run);
                Runnable noteTail = () ->
                        tails.put(find.scope(), new Transformed.Tail(reshapingFrom, run.reordering(new TreeMap<>())));
                try {
                    Draft result = run.result();
                    noteTail.run();
                    return result;
                } catch (Refused refused) {
                    if (refused.refusal instanceof Refusal.Illegal) {
                        noteTail.run();
                    }
                    throw refused;
                }
            };
        }

        private Optional<Reshaping> open(List<Stmt.Loop> loops) {
            return reshaping.filter(run -> loops.stream().allMatch(loop -> run.level(loop) >= 0));
        }

        /** The run that a step on these loops goes on with, or a new one. */
        private Reshaping runOn(List<Stmt.Loop> loops) {
            if (open(loops).isEmpty()) {
                reshapingFrom = place;
            }
            return open(loops).orElseGet(() -> Reshaping.of(draft, draft.perfectNest(loops.get(0))));
        }
    }
}
