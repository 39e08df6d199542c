package loopkin.document.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.threads.DirectiveMend;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.SourceDirective;
import loopkin.wording.DirectiveSpelling;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/**
 * A C or Fortran text with its faulty directives mended, and with directives on the outermost loops that can take them.
 *
 * @param remarks what the user should know of the result
 */
public record OpenMpFile(String text, List<Remark> remarks) {
    /** @param line of the text as it was given */
    public record Remark(int line, String text) {}

    private static final Pattern PURE =
            Pattern.compile("(?im)^[^!\\n]*\\b(?:pure|elemental)\\b[^!\\n]*\\b(?:function|subroutine)\\s+(\\w+)");
    private static final Pattern CONSTEXPR = Pattern.compile("const(?:expr|eval)\\b[^;{}()=]*\\b(\\w+)\\s*\\(");

    public static boolean serves(Dialect dialect) {
        return dialect == Dialect.C || dialect == Dialect.FORTRAN;
    }

    public static OpenMpFile of(SourceFile file, Words words) {
        ThreadWords said = new ThreadWords(words, file);
        List<Remark> remarks = new ArrayList<>();
        FileThreads given = FileThreads.of(file);
        List<DirectiveVerdict> faulty = DirectiveMender.atFault(given);
        given.verdicts().stream()
                .filter(verdict -> faulty.contains(verdict) || verdict.kind() == DirectiveVerdict.Kind.UNKNOWN)
                .forEach(verdict ->
                        remarks.add(new Remark(verdict.construct().line(), words.sentences(said.sentences(verdict)))));
        FileThreads threads = given;
        int most = DirectiveMender.mostMends(given);
        for (int round = 0; round < Math.min(most, 2 * faulty.size() + 1); round++) {
            FileThreads now = threads;
            Optional<DirectiveMend> mend = DirectiveMender.atFault(now).stream()
                    .limit(most)
                    .flatMap(verdict -> DirectiveMender.mend(now, verdict).stream())
                    .findFirst();
            if (mend.isEmpty()) {
                break;
            }
            threads = FileThreads.ofDraft(mend.get().text());
        }
        List<DirectiveVerdict> left = faulty.isEmpty() ? List.of() : DirectiveMender.atFault(threads);
        if (!left.isEmpty()) {
            String directive = left.get(0).construct().directive().text(file.dialect() == Dialect.FORTRAN);
            remarks.add(new Remark(
                    faulty.get(faulty.size() - 1).construct().line(),
                    most <= 2 * faulty.size()
                            ? words.say("threads.not-all-mended")
                            : words.say("threads.unmended", directive)));
        }
        DirectiveLines lines = new DirectiveLines(threads.source());
        Set<String> pure = pureFunctions(file);
        List<SourceLoop> chosen = new ArrayList<>();
        for (SourceLoop loop : threads.source().loops()) {
            if (chosen.stream().anyMatch(outer -> outer.extent().contains(loop.head()))
                    || !isFree(threads, loop, pure)) {
                continue;
            }
            ThreadAnswer answer = threads.answer(loop);
            int line = file.loops().get(loop.place()).line();
            boolean takes = answer.isYes() && !answer.has(ThreadReason.Kind.NOT_CANONICAL);
            if (takes && answer.has(ThreadReason.Kind.LARGE_COPY)) {
                remarks.add(new Remark(line, words.say("threads.large-copy")));
                continue;
            } else if (takes && lines.startsLine(loop.head())) {
                chosen.add(loop);
            } else if (takes) {
                remarks.add(new Remark(line, words.say("threads.shares-line")));
            }
            answer.reasons().stream()
                    .filter(reason -> answer.isYes())
                    .forEach(reason -> remarks.add(new Remark(line, said.of(reason))));
        }
        // From the end, so that the offsets of the earlier ones hold.
        Collections.reverse(chosen);
        for (SourceLoop loop : chosen) {
            lines = lines.insertBefore(
                    loop.head(), said.directive(threads.answer(loop)).orElseThrow());
        }
        return new OpenMpFile(lines.text(), remarks);
    }

    /** The text with a directive on one loop, where that loop can take one as it stands. */
    public static Optional<String> withDirective(FileThreads threads, SourceLoop loop) {
        ThreadAnswer answer = threads.answer(loop);
        DirectiveLines lines = new DirectiveLines(threads.source());
        Dialect dialect = threads.source().dialect();
        return new DirectiveSpelling(dialect)
                .of(answer)
                .filter(directive -> serves(dialect)
                        && isFree(threads, loop, pureFunctions(threads.source()))
                        && !answer.has(ThreadReason.Kind.NOT_CANONICAL)
                        && lines.startsLine(loop.head()))
                .map(directive -> lines.insertBefore(loop.head(), directive).text());
    }

    private static Set<String> pureFunctions(SourceFile file) {
        return (file.dialect() == Dialect.FORTRAN ? PURE : CONSTEXPR)
                .matcher(file.text())
                .results()
                .map(head -> head.group(1))
                .collect(Collectors.toSet());
    }

    /** A loop that a directive already governs is left alone, and so is one around a directive, or in a procedure that may hold none. */
    private static boolean isFree(FileThreads threads, SourceLoop loop, Set<String> pure) {
        SourceFile file = threads.source();
        int start = loop.head().start();
        Predicate<SourceDirective> hint = pragma -> pragma.span().end() <= start
                && file.text().substring(pragma.span().end(), start).isBlank()
                && pragma.text().matches("(?i)(?:GCC|clang|acc|unroll|ivdep)\\b.*");
        return !pure.contains(loop.function())
                && !loop.directed()
                && file.directives().stream().noneMatch(hint)
                && threads.constructs().stream()
                        .noneMatch(construct -> construct.extent().contains(loop.head())
                                || (loop.extent().contains(construct.directive().span())
                                        && !construct.directive().name().equals("simd")));
    }
}
