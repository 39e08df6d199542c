package loopkin.figure.view;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.backend.Listing;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.ProgramSchedule;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.document.Retouch;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.graph.ControlFigure;
import loopkin.figure.graph.StatementFigure;
import loopkin.figure.hierarchy.HierarchyLayout;
import loopkin.figure.hierarchy.PairLayout;
import loopkin.figure.hierarchy.ThreadedHierarchy;
import loopkin.figure.listing.ListingLayout;
import loopkin.figure.listing.RunLayout;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.retouch.FigureParts;
import loopkin.figure.retouch.Retoucher;
import loopkin.figure.schedule.FiringFigure;
import loopkin.figure.schedule.ScheduleFigure;
import loopkin.figure.space.SpacePage;
import loopkin.figure.technique.TechniqueFigure;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.rewrite.Stage;
import loopkin.transform.serial.SerialOptimization;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** The views that can be exported. A constant added here, with its title, gets every format and {@code export --view}. */
public enum FigureView {
    HIERARCHY,
    PAIRS,
    PROGRAM,
    DEPENDENCES,
    STATEMENTS,
    ITERATIONS,
    CONTROL,
    SCHEDULE,
    HOISTING,
    STRENGTH_REDUCTION,
    RUN,
    TECHNIQUE,
    FIRING;

    /** The derivation must have a board. */
    public Drawing draw(Derivation derivation, ExportSettings settings, Words words) {
        return retouched(List.of(plain(derivation, settings, words)), derivation, settings, words)
                .get(0);
    }

    /** Every step: the start and then each move, or for a program each stage. */
    public List<Drawing> frames(Derivation derivation, ExportSettings settings, Words words) {
        return retouched(plainFrames(derivation, settings, words), derivation, settings, words);
    }

    /** Without the author's marks, other than nudges. */
    private Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
        Study study = Study.of(derivation);
        boolean withTable = !settings.has(ExportSettings.Option.COMPACT);
        return switch (this) {
            case HIERARCHY -> hierarchy(derivation, settings, words);
            case PAIRS -> new PairLayout(derivation, settings, words).all();
            case PROGRAM -> program(derivation, settings, words);
            case DEPENDENCES -> AnalysisFigures.dependences(derivation, settings, words);
            case STATEMENTS -> AnalysisFigures.statements(derivation, settings, words);
            case ITERATIONS -> AnalysisFigures.iterations(study, settings, words);
            case CONTROL -> ControlFigure.of(study.flow(), withTable, settings, words);
            case SCHEDULE -> ScheduleFigure.of(ProgramSchedule.of(study), withTable, settings, words);
            case HOISTING -> AnalysisFigures.serial(SerialOptimization.HOISTING, derivation, settings, words);
            case STRENGTH_REDUCTION ->
                AnalysisFigures.serial(SerialOptimization.STRENGTH_REDUCTION, derivation, settings, words);
            case RUN -> RunLayout.of(title(words), derivation, settings, words);
            case TECHNIQUE -> TechniqueFigure.of(study, settings, words);
            case FIRING -> {
                Hierarchy hierarchy = derivation.board().orElseThrow().hierarchy();
                yield FiringFigure.of(hierarchy, derivation.view().firing(hierarchy), settings, words);
            }
        };
    }

    private static Drawing hierarchy(Derivation derivation, ExportSettings settings, Words words) {
        Board board = derivation.board().orElseThrow();
        Set<String> selection = derivation.view().selection();
        if (settings.has(ExportSettings.Option.SELECTION) && !selection.isEmpty()) {
            return new HierarchyLayout(board.rules(), settings, words).selection(board.arrangement(), selection);
        }
        Drawing drawing = HierarchyFit.layout(derivation, settings, words)
                .of(board.arrangement())
                .drawing();
        return byThread(Drawing.cropped(drawing.title(), drawing.shapes()), derivation, settings, words);
    }

    private Drawing program(Derivation derivation, ExportSettings settings, Words words) {
        Listing listing =
                words.code().arrayProgram(derivation.program(settings.stage()).body());
        Optional<String> caveat = new MethodWords(words).caveat(derivation, settings.stage());
        return FigurePage.fitted(settings, page -> {
            page.pictures(List.of(ListingLayout.of("", listing, page)));
            caveat.ifPresent(remark -> page.note(remark, Look.Role.BAD));
            return page.drawing(title(words));
        });
    }

    private List<Drawing> plainFrames(Derivation derivation, ExportSettings settings, Words words) {
        if (this == HIERARCHY) {
            // Not cropped, so that a generation stays at one height from frame to frame.
            List<Arrangement> arrangements =
                    steps(derivation).map(Board::arrangement).toList();
            return HierarchyFit.layout(derivation, settings, words).frames(arrangements).stream()
                    .map(frame -> byThread(frame, derivation, settings, words))
                    .toList();
        } else if (this == PROGRAM) {
            return Arrays.stream(Stage.values())
                    .map(stage -> plain(derivation, settings.withStage(stage), words))
                    .toList();
        } else if (this == TECHNIQUE) {
            return List.of(plain(derivation, settings, words));
        } else if (showsTransformations(derivation)) {
            return Study.of(derivation).history().stream()
                    .map(study -> AnalysisFigures.iterations(study, settings, words))
                    .toList();
        }
        return steps(derivation)
                .map(step -> plain(derivation.with(step), settings, words))
                .toList();
    }

    /** Whether its steps are the user's transformations. */
    public boolean showsTransformations(Derivation derivation) {
        return this == ITERATIONS && !derivation.analysis().applied().isEmpty();
    }

    /** What can be marked in the figure, or in each of its steps. */
    public List<FigureParts> parts(Derivation derivation, ExportSettings settings, boolean steps, Words words) {
        return (steps ? plainFrames(derivation, settings, words) : List.of(plain(derivation, settings, words)))
                .stream().map(drawing -> parts(derivation, drawing)).toList();
    }

    public FigureParts parts(Derivation derivation, Drawing drawing) {
        return ViewParts.of(this, derivation, drawing);
    }

    private List<Drawing> retouched(
            List<Drawing> drawings, Derivation derivation, ExportSettings settings, Words words) {
        List<Retouch> retouches = settings.composition().retouches();
        if (retouches.isEmpty()) {
            return drawings;
        }
        List<FigureParts> all =
                drawings.stream().map(drawing -> parts(derivation, drawing)).toList();
        List<String> lost = retouches.stream()
                .filter(retouch -> all.stream().noneMatch(parts -> parts.has(retouch)))
                .map(retouch -> words.say("figure.lost-mark", retouch.target()))
                .distinct()
                .toList();
        return all.stream()
                .map(parts -> Retoucher.apply(parts, settings).withCautions(lost))
                .toList();
    }

    /** The names that {@code --panel} takes. */
    public List<String> panels(Derivation derivation) {
        return switch (this) {
            case PAIRS -> PairLayout.panels(derivation.board().orElseThrow());
            case STATEMENTS ->
                derivation
                        .board()
                        .map(Board::piece)
                        .map(StatementFigure::panels)
                        .orElse(List.of());
            case ITERATIONS -> SpacePage.panels(Study.of(derivation));
            case CONTROL -> ControlFigure.PANELS;
            case SCHEDULE -> ScheduleFigure.PANELS;
            case TECHNIQUE -> TechniqueFigure.panels(Study.of(derivation));
            case HIERARCHY, PROGRAM, DEPENDENCES, HOISTING, STRENGTH_REDUCTION, RUN, FIRING -> List.of();
        };
    }

    public String title(Words words) {
        return words.sayOf("figure.view", this);
    }

    /** By the name that {@code --view} and documents use. */
    public static Optional<FigureView> named(String name) {
        return Arrays.stream(values())
                .filter(view -> Words.slug(view).equals(name))
                .findFirst();
    }

    private static Stream<Board> steps(Derivation derivation) {
        Board board = derivation.board().orElseThrow();
        return IntStream.rangeClosed(0, board.moves().size()).mapToObj(board::after);
    }

    private static Drawing byThread(Drawing hierarchy, Derivation derivation, ExportSettings settings, Words words) {
        return settings.has(ExportSettings.Option.BY_THREAD)
                ? new ThreadedHierarchy(
                                Study.of(derivation),
                                derivation.board().orElseThrow().hierarchy())
                        .recolour(hierarchy, settings, words)
                : hierarchy;
    }
}
