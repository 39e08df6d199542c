package loopkin.document.source;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;

/**
 * How the user's text writes the names that the reader has made up or respelled: lengths, and members.
 *
 * @param notes those of the nest, which say where each length is asked for
 * @param start that of the nest
 */
record NameSpellings(Syntax syntax, SourceCode code, List<Diagnostic> notes, int start) {
    private static final Pattern LENGTH = Pattern.compile("len(\\d?)_(\\w+?)_*");
    private static final Pattern ROW = Pattern.compile("(?:\\[[^\\[\\]]*+])++");

    /** Empty where the text has no way to say it. */
    Optional<String> of(String name, List<String> subscripts) {
        Optional<String> asked = Lists.first(
                        notes,
                        note -> note.problem() == Problem.LENGTH_SYMBOL
                                && note.details().get(1).equals(name))
                .map(note -> note.span().in(code.bare()).strip());
        return asked.isPresent() ? length(name, asked.get(), subscripts) : variable(name, subscripts);
    }

    private Optional<String> length(String name, String asked, List<String> subscripts) {
        String row = subscripts.stream().map(at -> "[" + at + "]").collect(Collectors.joining());
        String own = row.isEmpty() ? asked : ROW.matcher(asked).replaceFirst(Matcher.quoteReplacement(row));
        if (syntax != Syntax.FORTRAN && own.matches("(?is).*(?:\\(|\\.length\\b|\\.shape\\b|\\.size\\b|sizeof).*")) {
            return Optional.of(syntax != Syntax.C ? own : "(long) " + (own.contains("/") ? "(" + own + ")" : own));
        }
        // A loop over the items of an array names only the array, and Fortran's UBOUND is no length.
        Matcher length = LENGTH.matcher(name);
        return length.matches() && row.isEmpty()
                ? variable(length.group(2), List.of()).map(array -> syntax.length(array, length.group(1)))
                : Optional.empty();
    }

    /** Of {@code p.n} and {@code p->n}, the one that the text has nearest to the nest. */
    private Optional<String> variable(String name, List<String> subscripts) {
        String parts = Stream.of(name.split("[.]")).map(Pattern::quote).collect(Collectors.joining("(?:[.%]|->)"));
        Stream<MatchResult> uses = Pattern.compile("(?i)(?<![\\w$])" + parts + "(?![\\w$])")
                .matcher(code.bare())
                .results();
        Optional<String> spelled = name.contains(".")
                ? uses.reduce((earlier, later) -> earlier.start() < start ? later : earlier)
                        .map(MatchResult::group)
                : uses.findFirst().map(use -> name);
        return spelled.map(written -> subscripts.isEmpty() ? written : syntax.element(written, subscripts));
    }
}
