package loopkin.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.document.Composition;
import loopkin.document.Retouch;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code export} that choose a panel and mark parts of a figure. Marks are added to those that it has. */
final class CompositionOptions {
    /** The commas of a node such as S1@2,3 part nothing. */
    private static final String BETWEEN_NAMES = ",(?=[A-Za-z])";

    private static final Pattern EMS = Pattern.compile("([-+]?\\d{1,2}(?:\\.\\d{1,6})?) ?(?:em)?");
    private static final String ALL_PANELS = "all";

    @Option(
            names = "--panel",
            paramLabel = "NAME",
            description = "One panel of the view, without sentences, such as post-dominators or gantt; or all.")
    private @Nullable String panel;

    @Option(
            names = "--axis",
            paramLabel = "down|up|right",
            description = "Which way the outer index of an iteration space grows. The default is down.")
    private Composition.@Nullable Axis axis;

    @Option(
            names = "--highlight",
            split = BETWEEN_NAMES,
            splitSynopsisLabel = ",",
            paramLabel = "PART",
            description = "Highlight a statement (S2), a node (S2@1), a link (S1@1->S2@1) or a kind of link (r, anti).")
    private List<String> highlighted = new ArrayList<>();

    @Option(
            names = "--dim",
            split = BETWEEN_NAMES,
            splitSynopsisLabel = ",",
            paramLabel = "PART",
            description = "Draw a part faintly.")
    private List<String> dimmed = new ArrayList<>();

    @Option(
            names = "--hide",
            split = BETWEEN_NAMES,
            splitSynopsisLabel = ",",
            paramLabel = "PART",
            description = "Leave a part out, and all else where it is.")
    private List<String> hidden = new ArrayList<>();

    @Option(names = "--note", paramLabel = "NODE=TEXT", description = "Pin a note to a node.")
    private List<String> notes = new ArrayList<>();

    @Option(
            names = "--nudge",
            paramLabel = "NODE=EMS",
            description =
                    "Move a node to the right, or by a negative number to the left, as far as its neighbours allow.")
    private List<String> nudges = new ArrayList<>();

    @Option(names = "--no-marks", description = "Drop the highlights, notes and other marks that a figure has saved.")
    private boolean noMarks;

    Composition over(Composition base) throws Failure {
        String name = panel == null ? base.panel() : panel.toLowerCase(Locale.ROOT);
        Composition composition = new Composition(
                name.equals(ALL_PANELS) ? "" : name,
                Objects.requireNonNullElse(axis, base.axis()),
                noMarks ? List.of() : base.retouches());
        for (Retouch retouch : retouches()) {
            composition = composition.with(retouch);
        }
        return composition;
    }

    /** A highlight comes after a dimming, so that {@code --dim r --highlight LINK} picks one link out. */
    List<Retouch> retouches() throws Failure {
        List<Retouch> all = new ArrayList<>();
        add(Retouch.Kind.DIM, dimmed, all);
        add(Retouch.Kind.HIDE, hidden, all);
        add(Retouch.Kind.HIGHLIGHT, highlighted, all);
        for (String note : notes) {
            List<String> halves = halves(note, "figure.command.note");
            all.add(Retouch.note(halves.get(0), halves.get(1)));
        }
        for (String nudge : nudges) {
            List<String> halves = halves(nudge, "figure.command.nudge");
            Matcher ems = EMS.matcher(halves.get(1));
            if (!ems.matches()) {
                throw new Failure("figure.command.nudge", nudge);
            }
            all.add(Retouch.nudge(halves.get(0), Double.parseDouble(ems.group(1))));
        }
        return all;
    }

    private static void add(Retouch.Kind kind, List<String> targets, List<Retouch> all) throws Failure {
        for (String target : targets) {
            if (target.isBlank()) {
                throw new Failure("figure.command.no-part", Words.slug(kind));
            }
            all.add(Retouch.of(kind, target.strip()));
        }
    }

    private static List<String> halves(String text, String complaint) throws Failure {
        List<String> halves = Stream.of(text.split("=", 2)).map(String::strip).toList();
        if (halves.size() < 2 || halves.contains("")) {
            throw new Failure(complaint, text);
        }
        return halves;
    }
}
