package loopkin.figure.hierarchy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Look.Accent;
import loopkin.figure.drawing.Look.Role;
import loopkin.wording.Words;

/** Explains the kinds of line that a picture has, and no others. */
final class Legend {
    private static final List<String> ORDER = List.of(
            "p-link",
            "flow",
            "implied",
            "pair",
            "r-link",
            "m-link",
            "s-link",
            "arrow",
            "strong",
            "cycle",
            "grey",
            "assumed",
            "governs",
            "governs-late");

    private static final String KEYS = "figure.legend";

    private Legend() {}

    static List<Footer.Entry> of(List<PlacedLink> links, Folding folding, Words words) {
        Map<String, Footer.Entry> entries = new LinkedHashMap<>();
        for (PlacedLink link : links) {
            Role role = link.look.role();
            Accent accent = link.look.accent();
            if (link.letter.equals(SceneBuilder.GOVERNS)) {
                add(entries, role == Role.BAD ? "governs-late" : "governs", link.look, true, words);
                continue;
            }
            if (accent == Accent.FLOW) {
                add(entries, folding == Folding.OUTLINE ? "flow" : "arrow", link.look, true, words);
            } else if (accent != Accent.NONE) {
                add(entries, Words.slug(accent), link.look, link.hasArrow(), words);
            }
            if (folding == Folding.OUTLINE && role == Role.R_LINK) {
                add(entries, link.letter.startsWith("r") ? "r-link" : "pair", Look.of(role), true, words);
            } else if (folding == Folding.OUTLINE && role == Role.ARROW) {
                add(entries, "implied", Look.of(role), true, words);
            } else if (folding != Folding.OUTLINE && role != Role.ARROW) {
                add(entries, Words.slug(role), Look.of(role), link.hasArrow(), words);
            }
        }
        if (folding == Folding.COMPACT) {
            entries.computeIfPresent(
                    "p-link",
                    (name, entry) ->
                            new Footer.Entry(entry.key(), entry.look(), true, words.say("figure.legend.operand")));
        }
        return entries.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> ORDER.indexOf(entry.getKey())))
                .map(Map.Entry::getValue)
                .toList();
    }

    private static void add(Map<String, Footer.Entry> entries, String name, Look look, boolean arrow, Words words) {
        entries.computeIfAbsent(
                name, unused -> new Footer.Entry("legend-" + name, look, arrow, words.say(KEYS + "." + name)));
    }
}
