package loopkin.document;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import loopkin.derivation.Derivation;
import loopkin.method.rewrite.Stage;
import loopkin.wording.SourceSpelling;
import loopkin.wording.Words;

/**
 * How a document's figure is exported.
 *
 * @param stage the one that the program view shows
 * @param widthMm the figure's width, or 0 for its natural size
 */
public record ExportSettings(
        String view,
        Stage stage,
        Style style,
        double widthMm,
        int dpi,
        Set<Option> options,
        TypeSize type,
        Composition composition) {
    public static final double ONE_COLUMN_MM = 85;
    public static final double TWO_COLUMNS_MM = 170;
    public static final double SLIDE_MM = 300;

    public static final double LEAST_WIDTH_MM = 5;
    /** PDF pages and TeX's lengths both end a little above this. */
    public static final double MOST_WIDTH_MM = 5000;

    public static final int MOST_DPI = 9600;

    public static final ExportSettings DEFAULT = new ExportSettings(
            "hierarchy",
            Stage.OPTIMIZED,
            Style.COLOR,
            0,
            300,
            Set.of(Option.LEGEND, Option.LETTERS, Option.GENERATIONS));

    public enum Option {
        LEGEND,
        LETTERS,
        GENERATIONS,
        /** One node for each value, with an arrow from each operand. */
        COMPACT,
        /** No background in PNG and SVG. */
        TRANSPARENT,
        /** TikZ as a whole LaTeX document. */
        STANDALONE,
        /** Code as the source's language spells it, rather than in paper notation. */
        OWN_SPELLING,
        /** Steps have no title and no reason. */
        NO_CAPTIONS,
        /** Steps have the closed body beside them. */
        CODE,
        /** LaTeX as one Beamer frame, with an overlay for each step. */
        BEAMER,
        /** LaTeX with tables as {@code tabular} and listings as text, in place of a drawing. */
        AS_TEXT,
        /** No sentences in the figure. */
        NO_NOTES,
        /** The nodes of a statement graph have their names alone. */
        PLAIN_NODES,
        /** The arrows of a statement graph have the level that carries them, in place of their vectors. */
        SUBSCRIPTS,
        /** A statement graph for each level of the nest. */
        BY_LEVEL,
        /** An iteration space has its boundary, with the inequality of each side. */
        BOUNDARY,
        /** An iteration space stands beside the one that it was transformed from. */
        BEFORE_AFTER,
        /** An iteration space has three levels. */
        PROJECTION,
        /** The hierarchy and the iteration space are coloured by thread. */
        BY_THREAD,
        /** Of the hierarchy, only the selected nodes and their operands. */
        SELECTION
    }

    public ExportSettings {
        if (!(widthMm == 0 || (widthMm >= LEAST_WIDTH_MM && widthMm <= MOST_WIDTH_MM)) || dpi < 1 || dpi > MOST_DPI) {
            throw new IllegalArgumentException("widthMm " + widthMm + ", dpi " + dpi);
        }
        Set<Option> sorted = EnumSet.noneOf(Option.class);
        sorted.addAll(options);
        options = Collections.unmodifiableSet(sorted);
    }

    public ExportSettings(String view, Stage stage, Style style, double widthMm, int dpi, Set<Option> options) {
        this(view, stage, style, widthMm, dpi, options, TypeSize.FREE, Composition.PLAIN);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /** The words of a figure of this derivation. */
    public Words wordsFor(Derivation derivation, Words words) {
        return words.spelling(
                has(Option.OWN_SPELLING)
                        ? SourceSpelling.of(derivation.analysis().file())
                        : SourceSpelling.PAPER);
    }

    public ExportSettings with(Option option, boolean on) {
        Set<Option> changed = new HashSet<>(options);
        if (on) {
            changed.add(option);
        } else {
            changed.remove(option);
        }
        return new ExportSettings(view, stage, style, widthMm, dpi, changed, type, composition);
    }

    public ExportSettings withView(String newView) {
        return new ExportSettings(
                newView,
                stage,
                style,
                widthMm,
                dpi,
                options,
                type,
                newView.equals(view) ? composition : composition.forAnotherView());
    }

    public ExportSettings withStage(Stage newStage) {
        return new ExportSettings(view, newStage, style, widthMm, dpi, options, type, composition);
    }

    public ExportSettings withStyle(Style newStyle) {
        return new ExportSettings(view, stage, newStyle, widthMm, dpi, options, type, composition);
    }

    public ExportSettings withWidthMm(double newWidthMm) {
        return new ExportSettings(view, stage, style, newWidthMm, dpi, options, type, composition);
    }

    public ExportSettings withDpi(int newDpi) {
        return new ExportSettings(view, stage, style, widthMm, newDpi, options, type, composition);
    }

    public ExportSettings with(TypeSize newType) {
        return new ExportSettings(view, stage, style, widthMm, dpi, options, newType, composition);
    }

    public ExportSettings with(Composition changed) {
        return new ExportSettings(view, stage, style, widthMm, dpi, options, type, changed);
    }

    /** A panel on its own has no sentences either. */
    public boolean hasNotes() {
        return !has(Option.NO_NOTES) && composition.panel().isEmpty();
    }
}
