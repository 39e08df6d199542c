package loopkin.figure.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Lists;
import org.jspecify.annotations.Nullable;

/**
 * One line of text.
 *
 * @param size the font size, in the drawing's units
 * @param formula whether TeX should set it in math mode
 */
public record RichText(List<Run> runs, double size, boolean formula) {
    public static final RichText NONE = new RichText(List.of(), 0, false);

    /** How far text reaches above and below its baseline, in ems. */
    public static final double ASCENT = 0.78;

    public static final double DESCENT = 0.24;

    /** DejaVu Serif is this much taller than Times. */
    private static final double SERIF_HEIGHT = 0.92;

    public enum Script {
        NORMAL(1, 0),
        SUB(0.72, 0.22),
        SUPER(0.72, -0.36);

        private final double scale;
        private final double drop;

        Script(double scale, double drop) {
            this.scale = scale;
            this.drop = drop;
        }

        public double scale() {
            return scale;
        }

        /** How far below the line's baseline its own lies, in ems of the line. */
        public double drop() {
            return drop;
        }
    }

    /** Characters that cannot be shown, and that XML forbids, are replaced. */
    public record Run(String text, Typeface face, Script script) {
        private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

        public Run {
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                    text = UNPRINTABLE.matcher(text.replace('\t', ' ')).replaceAll("\uFFFD");
                    break;
                }
            }
        }
    }

    /**
     * Characters of one font, placed: what a renderer needs.
     *
     * @param face null where the system must supply the font
     * @param dx from the left end of the line
     * @param dy from the line's baseline
     * @param scaleX with {@code scaleY}, fits the glyphs to the room measured; both are 1 except in the serif face
     */
    public record Fragment(
            String text, @Nullable Typeface face, double size, double dx, double dy, double scaleX, double scaleY) {}

    public RichText {
        runs = List.copyOf(runs);
    }

    public static RichText of(String text, Typeface face, double size) {
        return new RichText(List.of(new Run(text, face, Script.NORMAL)), size, false);
    }

    public static RichText formula(String text, Typeface face, double size) {
        return new RichText(List.of(new Run(text, face, Script.NORMAL)), size, true);
    }

    public RichText then(String text, Typeface face) {
        return then(new Run(text, face, Script.NORMAL));
    }

    public RichText then(RichText more) {
        return new RichText(Lists.concat(runs, more.runs), size, formula);
    }

    public RichText sub(String text) {
        return then(new Run(text, runs.get(runs.size() - 1).face(), Script.SUB));
    }

    public RichText sup(String text) {
        return then(new Run(text, runs.get(runs.size() - 1).face(), Script.SUPER));
    }

    private RichText then(Run run) {
        return new RichText(Lists.with(runs, run), size, formula);
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    public String plain() {
        return runs.size() == 1
                ? runs.get(0).text()
                : runs.stream().map(Run::text).collect(Collectors.joining());
    }

    public double width() {
        double ems = 0;
        for (Run run : runs) {
            for (int i = 0; i < run.text.length(); i = run.text.offsetByCodePoints(i, 1)) {
                ems += run.face.advance(run.text.codePointAt(i)) * run.script.scale;
            }
        }
        return ems * size;
    }

    /** The baseline that centres the text on a height. */
    public double baselineAround(double middle) {
        return middle + 0.33 * size;
    }

    public List<Fragment> fragments() {
        List<Fragment> fragments = new ArrayList<>();
        double dx = 0;
        for (Run run : runs) {
            double runSize = size * run.script.scale;
            int end = 0;
            while (end < run.text.length()) {
                int start = end;
                Typeface face = run.face.drawing(run.text.codePointAt(start));
                double room = 0;
                double glyphs = 0;
                while (end < run.text.length() && run.face.drawing(run.text.codePointAt(end)) == face) {
                    room += run.face.advance(run.text.codePointAt(end));
                    glyphs += run.face.glyphWidth(run.text.codePointAt(end));
                    end = run.text.offsetByCodePoints(end, 1);
                }
                fragments.add(new Fragment(
                        run.text.substring(start, end),
                        face,
                        runSize,
                        dx,
                        size * run.script.drop,
                        glyphs == 0 ? 1 : room / glyphs,
                        face != null && face.isSerif() ? SERIF_HEIGHT : 1));
                dx += room * runSize;
            }
        }
        return fragments;
    }
}
