package loopkin.figure.slides;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.derivation.check.Variant;
import loopkin.document.Composition;
import loopkin.document.ExportSettings;
import loopkin.document.TypeSize;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.listing.CodeText;
import loopkin.figure.listing.Content;
import loopkin.figure.listing.RunTables;
import loopkin.figure.view.AnalysisFigures;
import loopkin.figure.view.FigureView;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.teaching.guide.Explanation;
import loopkin.teaching.guide.Guide;
import loopkin.teaching.guide.GuideWords;
import loopkin.teaching.guide.Stop;
import loopkin.wording.CheckWords;
import loopkin.wording.Words;

/** The guide's stops as slides, with one more for each move. */
public final class GuideSlides {
    private static final double MM_PER_UNIT = 25.4 / 72;
    private static final double WIDE = 960;
    private static final double HIGH = 520;
    private static final double NARROW = 410;
    private static final int RUN_LETTERS = 160;

    /** A picture with more shapes must be scrolled on a phone however it is laid out, so it gets no second layout. */
    private static final int MOST_ON_A_PHONE = 300;

    private final ExportSettings settings;
    private final Words words;
    private final int focus;
    private final Derivation solved;
    private final Guide guide;
    private final CodeText source;
    private final Map<Integer, List<List<Frame>>> drawn = new HashMap<>();
    private final Map<Map.Entry<FigureView, Integer>, List<Drawing>> stills = new HashMap<>();
    private final Map<Integer, CodeText> bodies = new HashMap<>();
    private final Map<Map.Entry<Stage, Rewriter.Copies>, CodeText> programs = new HashMap<>();

    private GuideSlides(Derivation derivation, ExportSettings settings, Words words) {
        this.settings = settings;
        this.words = words;
        focus = derivation.focus();
        Derivation all = derivation;
        for (int piece : derivation.workedPieces()) {
            all = all.focusOn(piece);
            all = all.with(all.board().orElseThrow().solved());
        }
        solved = all.focusOn(focus);
        guide = new Guide(solved);
        source = CodeText.source(derivation.analysis(), words);
    }

    /** The settings of a picture on a laptop's screen, where a unit is a pixel. */
    public static ExportSettings wide(ExportSettings settings) {
        return sized(settings, WIDE, HIGH);
    }

    private static ExportSettings sized(ExportSettings settings, double width, double height) {
        return settings.withWidthMm(width * MM_PER_UNIT).with(new TypeSize(Drawing.LABEL_SIZE, height * MM_PER_UNIT));
    }

    /** The whole derivation for the hierarchy, and for any other view its own steps. The derivation must have a board. */
    public static List<Slide> of(FigureView view, Derivation derivation, ExportSettings settings, Words words) {
        GuideSlides maker = new GuideSlides(derivation, settings, words);
        return view == FigureView.HIERARCHY ? maker.all() : maker.steps(view, maker.solved, settings);
    }

    private List<Slide> all() {
        List<Slide> slides = new ArrayList<>();
        List<Integer> worked = solved.workedPieces();
        List<String> premises = new ArrayList<>(Conclusions.premises(solved.analysis(), words));
        if (worked.size() < solved.analysis().pieces().size()) {
            premises.add(words.say("figure.solution.one-loop"));
        }
        slides.add(
                new Slide(words.say("teach.present.opening"), words.sentences(premises), List.of(source), List.of()));
        guide.stops().stream()
                .filter(stop -> worked.contains(stop.piece().orElse(focus)))
                .forEach(stop -> slides.addAll(at(stop)));
        List<String> answer = new ArrayList<>(Conclusions.of(solved.analysis(), words));
        answer.add(new CheckWords(words).of(Variant.DERIVED.checkLightly(solved), Optional.empty()));
        slides.add(new Slide(
                words.say("figure.solution.answer"),
                words.sentences(answer),
                List.of(source, program(Stage.OPTIMIZED, Rewriter.Copies.READ)),
                List.of()));
        return slides;
    }

    private List<Slide> at(Stop stop) {
        Explanation said = new GuideWords(guide, words).of(stop);
        Derivation here = solved.focusOn(stop.piece().orElse(focus));
        CodeText body = bodies.computeIfAbsent(
                here.focus(),
                piece -> CodeText.body(here.board().orElseThrow().piece().body(), words));
        CodeText after = CodeText.of(words.say("figure.after"), said.code());
        ExportSettings own = here.focus() == focus ? settings : settings.with(Composition.PLAIN);
        return switch (stop.kind()) {
            case BY_HAND -> {
                Study study = Study.of(here).afterStep(stop.detail());
                yield one(
                        said,
                        List.of(after),
                        twice(
                                FigureView.ITERATIONS,
                                size -> AnalysisFigures.iterations(
                                        study, size.with(ExportSettings.Option.NO_NOTES, true), words)));
            }
            case TECHNIQUE -> one(said, said.code().isEmpty() ? List.of(source) : List.of(source, after), List.of());
            case CLOSE -> one(said, List.of(source, body), List.of());
            case RECOGNIZE -> moves(stop, here, own);
            case ORDER, GENERATIONS -> {
                Stream<Frame> ends =
                        frames(FigureView.HIERARCHY, here, own).stream().map(all -> all.get(all.size() - 1));
                yield one(said, List.of(body), ends.map(Frame::picture).toList());
            }
            case CYCLES, FIX, DROP -> one(said, List.of(body), twice(FigureView.STATEMENTS, here));
            case PICTURE, TREE -> one(said, List.of(body), twice(FigureView.TECHNIQUE, here));
            case FORMULA -> {
                CodeText copies = CodeText.of(words.say("figure.solution.copy"), said.code());
                yield one(said, List.of(program(stop.stage(), stop.copies()), copies), List.of());
            }
            case ORDERED, INSERT, REPLACE, GUARDS, OPTIMIZE -> {
                Stop before = guide.stops().get(guide.stops().indexOf(stop) - 1);
                CodeText old = program(before.stage(), before.copies());
                yield one(
                        said,
                        List.of(source, program(stop.stage(), stop.copies()).changedFrom(old)),
                        List.of());
            }
            case RUN -> one(said, RunTables.shortened(solved, RUN_LETTERS, words), List.of());
        };
    }

    private List<Slide> moves(Stop stop, Derivation here, ExportSettings own) {
        List<Slide> moves = new ArrayList<>(steps(FigureView.HIERARCHY, here, own));
        Explanation start =
                new GuideWords(new Guide(here.with(here.board().orElseThrow().after(0))), words).of(stop);
        // Nothing can be dragged on the page.
        String text = start.text().replace(words.say("guide.recognize.goal"), words.say("figure.page.goal"));
        moves.set(
                0,
                new Slide(
                        start.title(), text, moves.get(0).parts(), moves.get(0).pictures()));
        return moves;
    }

    private static List<Slide> one(Explanation said, List<Content> parts, List<Drawing> pictures) {
        return List.of(new Slide(said.title(), said.text(), parts, pictures));
    }

    private List<Drawing> twice(FigureView view, Derivation derivation) {
        return stills.computeIfAbsent(
                Map.entry(view, derivation.focus()), unused -> twice(view, size -> view.draw(derivation, size, words)));
    }

    /** For a wide screen and for a phone. */
    private List<Drawing> twice(FigureView view, Function<ExportSettings, Drawing> drawing) {
        ExportSettings own = settings.withView(Words.slug(view));
        Drawing wide = drawing.apply(wide(own));
        return isLarge(wide) ? List.of(wide) : List.of(wide, drawing.apply(sized(own, NARROW, 0)));
    }

    private static boolean isLarge(Drawing picture) {
        return picture.shapes().size() > MOST_ON_A_PHONE;
    }

    private CodeText program(Stage stage, Rewriter.Copies copies) {
        return programs.computeIfAbsent(
                Map.entry(stage, copies),
                unused -> CodeText.of(
                        FigureView.PROGRAM.title(words),
                        words.code().arrayProgram(solved.program(stage, copies).body())));
    }

    private List<Slide> steps(FigureView view, Derivation derivation, ExportSettings own) {
        List<List<Frame>> screens = frames(view, derivation, own);
        List<Frame> wide = screens.get(0);
        List<Integer> changing = Frame.changing(wide);
        return changing.stream()
                .map(at -> {
                    Frame frame =
                            changing.size() > 1 ? wide.get(at) : wide.get(at).alone(view, words);
                    return new Slide(
                            frame.title(),
                            frame.reason(),
                            List.of(frame.code()),
                            Lists.map(screens, frames -> frames.get(at).marked()));
                })
                .toList();
    }

    /** Those for a wide screen, and those for a phone. */
    private List<List<Frame>> frames(FigureView view, Derivation derivation, ExportSettings own) {
        return drawn.computeIfAbsent(derivation.focus(), piece -> {
            List<Frame> wide = Frame.forReading(view, derivation, wide(own), words);
            Derivation fitting = derivation.with(derivation.view().withDetail(PictureDetail.AUTO));
            return isLarge(wide.get(0).picture())
                    ? List.of(wide)
                    : List.of(wide, Frame.forReading(view, fitting, sized(own, NARROW, 0), words));
        });
    }
}
