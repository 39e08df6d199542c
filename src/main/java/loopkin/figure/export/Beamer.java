package loopkin.figure.export;

import static loopkin.figure.export.ScaledDrawing.number;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.document.TypeSize;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.slides.Frame;
import loopkin.figure.slides.FrameLayout;
import loopkin.figure.view.FigureView;
import loopkin.wording.Words;

/** One Beamer frame with an overlay for each step. Titles and reasons are the frame's own text. */
final class Beamer {
    /** Beamer's pages are 128 by 96 mm, and at 16:9 160 by 90 mm. */
    private static final double WIDTH_MM = 120;

    private static final double WIDE_MM = 152;
    private static final double HEIGHT_MM = 60;
    /** On so small a page, 7 pt shows as 19 pt does on a slide of 340 mm. */
    private static final double LAYOUT_POINTS = 7;

    private static final double MOST_POINTS = 11;

    private Beamer() {}

    private static ExportSettings room(ExportSettings settings) {
        TypeSize type = settings.type();
        return settings.withWidthMm(settings.widthMm() == 0 ? WIDTH_MM : Math.min(settings.widthMm(), WIDE_MM))
                .with(new TypeSize(
                        type.isFixed() ? type.points() : LAYOUT_POINTS,
                        type.heightMm() == 0 ? HEIGHT_MM : type.heightMm()))
                .with(ExportSettings.Option.NO_CAPTIONS, true);
    }

    static FrameLayout layout(ExportSettings settings) {
        return new FrameLayout(room(settings));
    }

    static Edition.Written of(FigureView view, Derivation derivation, ExportSettings settings, Words words) {
        ExportSettings room = room(settings);
        FrameLayout layout = layout(settings);
        ExportSettings picture = layout.picture(derivation, words);
        // The reason says what the sentences under a transformed space would, and there is no room for both.
        ExportSettings bare =
                view.showsTransformations(derivation) ? picture.with(ExportSettings.Option.NO_NOTES, true) : picture;
        List<Frame> all = Frame.forReading(view, derivation, bare, words);
        List<Integer> changing = Frame.changing(all);
        List<Frame> frames = changing.size() > 1
                ? changing.stream().map(all::get).toList()
                : List.of(all.get(0).alone(view, words));
        List<Drawing> drawings = layout.draw(frames);

        // With no size of type from the author, the picture takes the room that there is.
        double heightMm = room.type().heightMm();
        double fill = ScaledDrawing.of(drawings.get(0), room.with(new TypeSize(0, heightMm)))
                        .scale()
                * Drawing.LABEL_SIZE;
        double points = Math.max(TypeSize.LEAST_POINTS, Math.min(MOST_POINTS, Math.floor(fill * 10) / 10));
        ExportSettings printed = settings.type().isFixed() ? room : room.with(new TypeSize(points, heightMm));

        Tex tex = new Tex(false);
        boolean captions = !settings.has(ExportSettings.Option.NO_CAPTIONS);
        String title = captions ? overlays(frames, frame -> tex.text(frame.title())) : tex.text(view.title(words));
        String reasons = captions && settings.hasNotes()
                ? "\\par\\smallskip\n\\parbox[t][11mm]{\\linewidth}{\\raggedright\\scriptsize%\n"
                        + overlays(frames, frame -> tex.text(frame.reason())) + "}\n"
                : "";
        String pictures =
                overlays(drawings, drawing -> Tikz.picture(ScaledDrawing.of(drawing, printed), new Tex(false)));
        String frame =
                tex.definitions() + """
            \\begin{frame}[t]
            \\frametitle{%%
            %s}
            \\makebox[\\linewidth]{\\parbox[c][%smm][c]{%smm}{\\centering%%
            %s}}
            %s\\end{frame}
            """.formatted(title, number(heightMm), number(room.widthMm()), pictures, reasons);
        if (settings.has(ExportSettings.Option.STANDALONE)) {
            frame = """
                \\documentclass%s{beamer}
                \\usepackage{tikz}
                \\setbeamertemplate{navigation symbols}{}
                \\begin{document}
                %s\\end{document}
                """.formatted(room.widthMm() > WIDTH_MM ? "[aspectratio=169]" : "", frame);
        }
        return new Edition.Written(
                "% Made by Loopkin. A Beamer frame, which needs \\usepackage{tikz}.\n" + frame,
                drawings.stream()
                        .flatMap(drawing -> new Exporter(printed, null).warnings(drawing, Format.TEX, words).stream())
                        .distinct()
                        .toList());
    }

    private static <T> String overlays(List<T> steps, Function<T, String> text) {
        return IntStream.range(0, steps.size())
                .mapToObj(at -> "\\only<" + (at + 1) + ">{" + text.apply(steps.get(at)) + "}%\n")
                .collect(Collectors.joining());
    }
}
