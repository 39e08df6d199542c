package loopkin.document.source;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadReason;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.syntax.SourceDirective;

/**
 * The directives of loops that have changed. One that starts its own threads or lanes becomes a comment, which leaves a
 * serial loop that is right. One that shares out the work of threads around it cannot be dropped, so it stays.
 */
final class StaleDirectives {
    private static final Pattern DISPENSABLE = Pattern.compile(
            "(?is)(omp\\s*(end\\s*)?(parallel\\s*(for|do|loop)|simd|taskloop)|acc\\s*(end\\s*)?(parallel|kernels)\\s*loop|(gcc\\s+)?(ivdep|unroll)|clang\\s+loop|vector|simd).*");

    private static final Pattern COLLAPSE = Pattern.compile("(?i)collapse\\s*+\\(\\s*+(\\d{1,2})?");

    private final SourceFile file;
    private final SourceCode code;
    private final List<Span> commented = new ArrayList<>();
    private final Set<Rewritten.DirectiveFate> fates = EnumSet.noneOf(Rewritten.DirectiveFate.class);

    StaleDirectives(SourceFile file, SourceCode code, List<SourceLoop> changed) {
        this.file = file;
        this.code = code;
        for (SourceDirective directive : file.directives()) {
            Span span = directive.span();
            boolean ends = directive.text().matches("(?is)omp\\s*end.*|acc\\s*end.*");
            boolean own = changed.stream()
                    .anyMatch(loop -> ends
                            ? isBlank(loop.extent().end(), span.start())
                            : isBlank(span.end(), loop.head().start()));
            Matcher collapse = COLLAPSE.matcher(directive.text());
            int levels = !collapse.find()
                    ? 0
                    : collapse.group(1) == null ? Integer.MAX_VALUE : Integer.parseInt(collapse.group(1));
            boolean collapses = file.loops().stream()
                    .filter(outer ->
                            levels > 0 && isBlank(span.end(), outer.head().start()))
                    .anyMatch(outer -> Lists.any(
                            changed,
                            loop -> outer.extent().contains(loop.head()) && loop.depth() - outer.depth() < levels));
            if ((own || collapses)
                    && DISPENSABLE.matcher(directive.text().strip()).matches()) {
                commented.add(span);
                fates.add(Rewritten.DirectiveFate.COMMENTED);
            } else if (collapses || (own && directive.text().matches("(?is)(omp|acc)\\b.*"))) {
                fates.add(Rewritten.DirectiveFate.KEPT);
            }
        }
    }

    /** Whether a directive's loop holds a region, as that of one with {@code collapse} may. */
    private boolean isAround(Span directive, Span region) {
        return Lists.any(
                file.loopsAt(region.start()),
                loop -> isBlank(directive.end(), loop.head().start()));
    }

    private boolean isBlank(int from, int to) {
        return from <= to && code.bare().substring(from, to).matches("[\\s\\d]*");
    }

    Set<Rewritten.DirectiveFate> fates() {
        return fates;
    }

    /** Whether a directive that had to stay has lost its loop in the new text. */
    boolean strandsOne(String text) {
        return fates.contains(Rewritten.DirectiveFate.KEPT)
                && Lists.any(
                        FileThreads.ofDraft(text).verdicts(),
                        verdict -> Lists.any(verdict.reasons(), reason -> reason.kind() == ThreadReason.Kind.NO_LOOP));
    }

    /** Grows a stretch of the text over the directives on each side of it. */
    Span around(Span region) {
        int from = commented.stream()
                .filter(span -> isBlank(span.end(), region.start()) || isAround(span, region))
                .mapToInt(span -> code.lineStart(span.start()))
                .min()
                .orElse(region.start());
        int to = commented.stream()
                .filter(span -> isBlank(region.end(), span.start()))
                .mapToInt(Span::end)
                .max()
                .orElse(region.end());
        return new Span(from, to, region.line(), region.column());
    }

    /** Lines are told by their text, since the rewriting has moved and copied them. */
    String commentedOut(String lines) {
        Set<String> stale = commented.stream()
                .flatMap(span ->
                        span.to(code.lineEnd(span.end() - 1)).in(code.text()).lines())
                .map(String::strip)
                .collect(Collectors.toSet());
        boolean fortran = stale.stream().noneMatch(line -> line.startsWith("#"));
        return Pattern.compile("\\S.*")
                .matcher(lines)
                .replaceAll(line -> Matcher.quoteReplacement(
                        !stale.contains(line.group().strip())
                                ? line.group()
                                : fortran
                                        ? line.group().charAt(0) + " " + line.group()
                                        : "// " + line.group().replaceFirst("\\s*\\\\\\s*$", "")));
    }
}
