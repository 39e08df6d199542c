package loopkin.figure.view;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.document.Retouch;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.graph.ControlFigure;
import loopkin.figure.graph.StatementFigure;
import loopkin.figure.hierarchy.HierarchyLayout;
import loopkin.figure.hierarchy.PairLayout;
import loopkin.figure.hierarchy.ThreadedHierarchy;
import loopkin.figure.listing.ListingLayout;
import loopkin.figure.listing.RunLayout;
import loopkin.figure.retouch.FigureParts;
import loopkin.figure.retouch.Retoucher;
import loopkin.figure.schedule.FiringFigure;
import loopkin.figure.schedule.ScheduleFigure;
import loopkin.figure.space.SpacePage;
import loopkin.figure.technique.TechniqueFigure;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.rewrite.Stage;
import loopkin.transform.serial.SerialOptimization;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** The views that can be exported. A constant added here, with its title, gets every format and {@code export --view}. */
public enum FigureView {
    HIERARCHY {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            Board board = derivation.board().orElseThrow();
            if (settings.has(ExportSettings.Option.SELECTION)
                    && !derivation.view().selection().isEmpty()) {
                return new HierarchyLayout(board.rules(), settings, words)
                        .selection(board.arrangement(), derivation.view().selection());
            }
            Drawing drawing = HierarchyFit.layout(derivation, settings, words)
                    .of(board.arrangement())
                    .drawing();
            return byThread(Drawing.cropped(drawing.title(), drawing.shapes()), derivation, settings, words);
        }

        /** Not cropped, so that a generation stays at one height from frame to frame. */
        @Override
        List<Drawing> plainFrames(Derivation derivation, ExportSettings settings, Words words) {
            Board board = derivation.board().orElseThrow();
            return HierarchyFit.layout(derivation, settings, words)
                    .frames(steps(board).map(Board::arrangement).toList())
                    .stream()
                    .map(frame -> byThread(frame, derivation, settings, words))
                    .toList();
        }
    },
    PAIRS {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return new PairLayout(derivation, settings, words).all();
        }

        @Override
        public List<String> panels(Derivation derivation) {
            return PairLayout.panels(derivation.board().orElseThrow());
        }
    },
    PROGRAM {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            String remark =
                    new MethodWords(words).caveat(derivation, settings.stage()).orElse("");
            return ListingLayout.of(
                    title(words),
                    words.code()
                            .arrayProgram(derivation.program(settings.stage()).body()),
                    remark,
                    settings);
        }

        @Override
        List<Drawing> plainFrames(Derivation derivation, ExportSettings settings, Words words) {
            return Arrays.stream(Stage.values())
                    .map(stage -> plain(derivation, settings.withStage(stage), words))
                    .toList();
        }
    },
    DEPENDENCES {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.dependences(derivation, settings, words);
        }
    },
    STATEMENTS {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.statements(derivation, settings, words);
        }

        @Override
        public List<String> panels(Derivation derivation) {
            return derivation
                    .board()
                    .map(board -> StatementFigure.panels(board.piece()))
                    .orElse(List.of());
        }
    },
    ITERATIONS {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.iterations(Study.of(derivation), settings, words);
        }

        @Override
        List<Drawing> plainFrames(Derivation derivation, ExportSettings settings, Words words) {
            return derivation.analysis().applied().isEmpty()
                    ? super.plainFrames(derivation, settings, words)
                    : Study.of(derivation).history().stream()
                            .map(study -> AnalysisFigures.iterations(study, settings, words))
                            .toList();
        }

        @Override
        public List<String> panels(Derivation derivation) {
            return SpacePage.panels(Study.of(derivation));
        }
    },
    CONTROL {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.control(derivation, settings, words);
        }

        @Override
        public List<String> panels(Derivation derivation) {
            return ControlFigure.PANELS;
        }
    },
    SCHEDULE {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.schedule(derivation, settings, words);
        }

        @Override
        public List<String> panels(Derivation derivation) {
            return ScheduleFigure.PANELS;
        }
    },
    HOISTING {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.serial(SerialOptimization.HOISTING, derivation, settings, words);
        }
    },
    STRENGTH_REDUCTION {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return AnalysisFigures.serial(SerialOptimization.STRENGTH_REDUCTION, derivation, settings, words);
        }
    },
    RUN {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return RunLayout.of(title(words), derivation, settings, words);
        }
    },
    TECHNIQUE {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            return TechniqueFigure.of(Study.of(derivation), settings, words);
        }

        @Override
        List<Drawing> plainFrames(Derivation derivation, ExportSettings settings, Words words) {
            return List.of(plain(derivation, settings, words));
        }

        @Override
        public List<String> panels(Derivation derivation) {
            return TechniqueFigure.panels(Study.of(derivation));
        }
    },
    FIRING {
        @Override
        Drawing plain(Derivation derivation, ExportSettings settings, Words words) {
            Hierarchy hierarchy = derivation.board().orElseThrow().hierarchy();
            return FiringFigure.of(hierarchy, derivation.view().firing(hierarchy), settings, words);
        }
    };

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
    abstract Drawing plain(Derivation derivation, ExportSettings settings, Words words);

    List<Drawing> plainFrames(Derivation derivation, ExportSettings settings, Words words) {
        return steps(derivation.board().orElseThrow())
                .map(step -> plain(derivation.with(step), settings, words))
                .toList();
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
        return List.of();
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

    private static Stream<Board> steps(Board board) {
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
