package loopkin.document.source;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.ir.Span;
import loopkin.language.SourceFile;

/** What the rest of a Fortran program unit asks of a region in it that is written anew. */
record FortranUnit(SourceFile file, SourceCode code, Span region) {
    private static final Pattern END = Pattern.compile("(?im)^[ \\d]*+end *+(?:program|subroutine|function|$)");
    private static final Pattern OTHER_TYPES =
            Pattern.compile("(?i)\\bimplicit\\s++(?!(?:double|real)[^\\n]*\\(a-h, *o-z\\))");
    private static final Pattern NO_TYPES = Pattern.compile("(?i)\\bimplicit\\s++none");
    private static final Pattern LABELLED_DO = Pattern.compile("(?i)do\\s*+(\\d++)");

    static Pattern word(String name) {
        return Pattern.compile("(?i)\\b" + Pattern.quote(name) + "\\b");
    }

    /** Whether names from I to N are integers. A new index then needs no declaration, and so no BLOCK. */
    boolean keepsImplicitTypes() {
        return END.matcher(code.bare()).find()
                && !OTHER_TYPES.matcher(code.bare()).find();
    }

    /** gfortran takes a name that is first used in a BLOCK for a local one, so that a later use finds no value. */
    boolean blockWouldHide(String name) {
        Matcher end = END.matcher(code.bare());
        Matcher use = word(name).matcher(code.bare());
        int start = end.region(0, region.start())
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        return !NO_TYPES.matcher(code.bare()).find()
                && !use.region(start, region.start()).find()
                && end.region(region.end(), code.bare().length()).find()
                && use.region(region.end(), end.start()).find();
    }

    /** The label of a DO around the region that ends with the region's last line. */
    Optional<String> sharedLabel() {
        return file.loopsAt(region.start()).stream()
                .filter(outer ->
                        outer.head().start() < region.start() && outer.extent().end() <= region.end())
                .map(outer -> LABELLED_DO.matcher(outer.head().in(code.bare())))
                .filter(Matcher::lookingAt)
                .map(head -> head.group(1))
                .findFirst();
    }
}
