package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a pattern's matches by trying it only where one can start. Trying every character takes longer than parsing. */
final class Scan {
    /** In the middle of a line, every comment and string of every language starts with one of these. */
    private static final String OPENERS = "\"'/#!▷⊳";

    private Scan() {}

    /** For a pattern that matches only from the start of a line. */
    static List<MatchResult> lineStarts(Pattern pattern, String text) {
        return matches(pattern, text, "");
    }

    /** For a pattern of comments and strings. */
    static List<MatchResult> comments(Pattern pattern, String text) {
        return matches(pattern, text, OPENERS);
    }

    private static List<MatchResult> matches(Pattern pattern, String text, String openers) {
        Matcher matcher = pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
        List<MatchResult> found = new ArrayList<>();
        boolean[] opens = new boolean[1 + openers.chars().max().orElse(0)];
        openers.chars().forEach(opener -> opens[opener] = true);
        char[] characters = text.toCharArray();
        int at = 0;
        while (at < characters.length) {
            boolean possible =
                    at == 0 || characters[at - 1] == '\n' || (characters[at] < opens.length && opens[characters[at]]);
            if (possible && matcher.region(at, characters.length).lookingAt()) {
                found.add(matcher.toMatchResult());
                at = Math.max(at + 1, matcher.end());
            } else {
                at++;
            }
        }
        return found;
    }
}
