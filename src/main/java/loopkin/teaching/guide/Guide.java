package loopkin.teaching.guide;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import loopkin.analysis.body.Names;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.method.hierarchy.Move;
import loopkin.method.order.Unit;
import loopkin.method.plan.KnotForm;
import loopkin.method.plan.Piece;
import loopkin.method.plan.Plan;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Temporary;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.Step;

/** The stops of a derivation: the transformations by hand, each loop's techniques and pieces, level by level, and then the whole file's rewriting. */
public final class Guide {
    private final Derivation derivation;
    private final List<Stop> stops = new ArrayList<>();
    private final Map<Stop, Piece> around = new HashMap<>();
    private final List<Step> techniques = new ArrayList<>();

    public Guide(Derivation derivation) {
        this.derivation = derivation;
        derivation
                .analysis()
                .transformed()
                .ifPresent(result -> result.results()
                        .keySet()
                        .forEach(place -> stops.add(new Stop(Stop.Kind.BY_HAND, OptionalInt.empty(), place))));
        walk(derivation.analysis().plan());
        if (!stops.isEmpty()) {
            stops.add(Stop.of(Stop.Kind.ORDERED));
            if (derivation.analysis().pieces().stream()
                    .anyMatch(piece ->
                            !piece.precedence().triples(derivation.order(piece)).isEmpty())) {
                Stream.of(Stop.Kind.FORMULA, Stop.Kind.INSERT, Stop.Kind.REPLACE)
                        .map(Stop::of)
                        .forEach(stops::add);
            }
            Stream.of(Stop.Kind.GUARDS, Stop.Kind.OPTIMIZE).map(Stop::of).forEach(stops::add);
        }
        stops.add(Stop.of(Stop.Kind.RUN));
    }

    private void walk(Plan plan) {
        if (plan instanceof Plan.Derived loop) {
            walkLoop(loop);
        } else if (plan instanceof Piece piece) {
            walkPiece(piece);
        } else {
            plan.children().forEach(this::walk);
        }
    }

    private void walkLoop(Plan.Derived loop) {
        OptionalInt first = loop.all(Piece.class).stream().mapToInt(this::place).findFirst();
        List<Step> scans = new ArrayList<>();
        for (Step step : loop.steps()) {
            if (step.findings().get(0) instanceof Finding.Scanned) {
                scans.add(step);
            } else {
                stops.add(new Stop(Stop.Kind.TECHNIQUE, first, techniques.size()));
                if (step.hasPicture()) {
                    stops.add(new Stop(Stop.Kind.PICTURE, first, techniques.size()));
                }
                techniques.add(step);
            }
        }
        loop.children().forEach(this::walk);
        // The picture is that of the first scan, so one stop tells of them all.
        scans.stream().findFirst().ifPresent(scan -> {
            stops.add(new Stop(Stop.Kind.TREE, first, techniques.size()));
            techniques.add(new Step(
                    scan.technique(),
                    scans.stream().flatMap(step -> step.findings().stream()).toList(),
                    scan.before(),
                    scan.after()));
        });
    }

    private void walkPiece(Piece piece) {
        OptionalInt place = OptionalInt.of(place(piece));
        Stream.of(Stop.Kind.CLOSE, Stop.Kind.RECOGNIZE, Stop.Kind.ORDER)
                .forEach(kind -> stops.add(new Stop(kind, place, 0)));
        for (Unit knot : piece.precedence().knots()) {
            Optional<Plan> inner =
                    piece.form(knot) instanceof KnotForm.Nested nested ? Optional.of(nested.plan()) : piece.whole();
            if (inner.filter(within -> !within.all(Piece.class).isEmpty()).isPresent()) {
                stops.add(new Stop(Stop.Kind.CYCLES, place, knot.lowest()));
                if (piece.form(knot).wavefront().isPresent()) {
                    stops.add(new Stop(Stop.Kind.GENERATIONS, place, knot.lowest()));
                } else if (!(inner.get() instanceof Plan.Derived own) || own.result() instanceof Plan.SerialLevel) {
                    // After an interchange the knot is a new piece, which fixes a level of its own.
                    stops.add(new Stop(Stop.Kind.FIX, place, knot.lowest()));
                    // It shows the piece inside, whose graph lacks the edges that have dropped.
                    Stop drop = new Stop(
                            Stop.Kind.DROP,
                            OptionalInt.of(place(inner.get().all(Piece.class).get(0))),
                            knot.lowest());
                    stops.add(drop);
                    around.put(drop, piece);
                }
                walk(inner.get());
            }
        }
    }

    private int place(Piece piece) {
        return derivation.analysis().pieces().indexOf(piece);
    }

    public Derivation derivation() {
        return derivation;
    }

    /** Never empty: a file with no loop can still be run. */
    public List<Stop> stops() {
        return Collections.unmodifiableList(stops);
    }

    /** The stop itself or, where a move or an edit has removed it, the first of its phase, or else the first of all. */
    public Stop nearest(Stop stop) {
        return stops.contains(stop) ? stop : first(stop.phase()).orElse(stops.get(0));
    }

    /** The first stop of a phase, on the piece in focus if that has one. */
    public Optional<Stop> first(Stop.Phase phase) {
        return stops.stream()
                .filter(stop -> stop.phase() == phase)
                .min(Comparator.comparing(stop -> stop.piece().orElse(derivation.focus()) != derivation.focus()));
    }

    public List<Stop.Phase> phases() {
        return stops.stream().map(Stop::phase).distinct().sorted().toList();
    }

    /** The piece that a stop's sentences are about. */
    Piece subject(Stop stop) {
        return around.getOrDefault(
                stop, derivation.analysis().pieces().get(stop.piece().orElseThrow()));
    }

    Step technique(Stop stop) {
        return techniques.get(stop.detail());
    }

    /** The board of a stop's piece, which is a fresh one if that piece has not been in focus. */
    Board board(Stop stop) {
        return derivation
                .focusOn(stop.piece().orElse(derivation.focus()))
                .board()
                .orElseThrow();
    }

    /** Those of all pieces, under the names that the program gives them. */
    List<Temporary> temporaries() {
        Names names = Rewriter.namesIn(derivation.analysis().plan());
        return derivation.analysis().pieces().stream()
                .flatMap(piece ->
                        Temporary.of(piece.body(), piece.precedence().triples(derivation.order(piece)), names).stream())
                .toList();
    }

    /** The next move toward the standard form that the board leads to; empty once it is there. */
    public static Optional<Move> nextMove(Board board) {
        return board.route(board.outlook().order()).stream().findFirst();
    }
}
