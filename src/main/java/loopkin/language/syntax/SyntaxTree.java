package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import loopkin.ir.LimitException;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import org.antlr.v4.runtime.CommonToken;

/**
 * A whole text as statements. What could not be parsed stands in it as an OTHER term, and has one of the errors.
 *
 * @param snippet whether the text is a few statements, with no function, include or import to make it a source file
 * @param byReference whether a function can change a scalar that is passed to it, as in Fortran and C++
 * @param extents by the span of its head, all that a loop or a function covers
 */
public record SyntaxTree(
        String text,
        Dialect dialect,
        boolean snippet,
        boolean byReference,
        List<Phrase> body,
        Map<Span, Span> extents,
        List<SourceDirective> directives,
        List<Diagnostic> errors,
        List<Diagnostic> notes) {
    /** Whether it is Python that names NumPy, so that an array of unknown making may be one of its. */
    public boolean usesNumPy() {
        return dialect() == Dialect.PYTHON && text().contains("numpy");
    }

    private static final Pattern FILE =
            Pattern.compile("(?im)^ *+(?:\u0001 *+include|import |from \\S+ import|use \\w|implicit )");
    /** It looks at a sign's first character before all else, since a file of C is searched to its end. */
    private static final Pattern CPP = Pattern.compile(
            "(?=[:inct&])(?:::|include *+<\\w++>|\\b(?:namespace|class|template|iostream|constexpr)\\b|&(?<=\\w {0,80}&) *+\\w++ *+[,)])");

    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** Throws {@link Unreadable} only for a text that is empty or past a limit. */
    public static SyntaxTree of(String text) {
        if (text.length() > Limits.CHARACTERS) {
            throw new Unreadable(Span.NONE, LimitException.Limit.FILE_SIZE, Limits.CHARACTERS);
        }
        Source source = Source.of(text);
        ParseLog log = new ParseLog();
        source.unclosedComment().ifPresent(span -> log.error(span, Problem.UNCLOSED, "/*", "*/"));
        source.doubtfulComments().forEach(span -> log.notes.add(Diagnostic.of(span, Problem.READ_AS_COMMENT)));
        source.conditionalLines().forEach(span -> log.notes.add(Diagnostic.of(span, Problem.CONDITIONAL_LINE)));
        log.directives.addAll(source.commentDirectives());
        boolean cpp =
                source.dialect() == Dialect.C && CPP.matcher(source.code()).find();
        List<CommonToken> tokens = Brackets.paired(new Macros(source, log, cpp).apply(Tokens.of(source)), source, log);
        if (tokens.isEmpty()) {
            throw log.errors.isEmpty() ? new Unreadable(Span.NONE, Problem.EMPTY) : new Unreadable(log.errors);
        }
        List<Phrase> body = new ArrayList<>(parse(tokens, source, log));
        body.addAll(log.lifted);
        log.errors.sort(Comparator.comparingInt(error -> error.span().start()));
        Dialect dialect = source.dialect();
        return new SyntaxTree(
                text,
                dialect,
                body.stream().noneMatch(Phrase.Function.class::isInstance)
                        && !FILE.matcher(source.code()).find(),
                dialect == Dialect.FORTRAN || cpp,
                body,
                log.extents,
                log.directives,
                log.errors,
                List.copyOf(log.notes));
    }

    private static List<Phrase> parse(List<CommonToken> tokens, Source source, ParseLog log) {
        if (source.dialect() == Dialect.PYTHON) {
            return new PythonParser(tokens, source, log).file();
        } else if (BraceParser.reads(source)) {
            return new BraceParser(tokens, source, log).file();
        }
        List<CommonToken> plain = source.dialect() == Dialect.FORTRAN ? FortranLines.simplified(tokens) : tokens;
        return new Nester(Clauses.cut(plain, source.dialect()), source, log).file();
    }

    /** Reads a condition as the head of an IF, where {@code =} compares. */
    public static SyntaxTree ofCondition(String text) {
        return of("IF(" + text + "){}");
    }

    public Span extent(Phrase phrase) {
        return extents.getOrDefault(phrase.span(), phrase.span());
    }

    /** A stretch of the text, on one line. */
    public String typed(Span span) {
        return BLANKS.matcher(span.in(text)).replaceAll(" ");
    }
}
