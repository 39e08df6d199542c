package loopkin.document.source;

import java.util.Optional;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.derivation.Analysis;
import loopkin.derivation.Study;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.SourceLoop;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/**
 * The question about threads for a loop of a derivation. A loop that was transformed is asked about as it would be written.
 *
 * @param inText whether it is a loop of the text as it stands, so that the text can take its directive
 */
public record LoopThreads(FileThreads file, SourceLoop loop, boolean inText) {
    /** For the loop in focus; empty where there is none, or its transformation cannot be written. */
    public static Optional<LoopThreads> of(Study study) {
        Analysis analysis = study.analysis();
        if (!study.hasLoop()) {
            return Optional.empty();
        }
        int focus = study.loop().orElseThrow();
        Optional<SourceLoop> written = analysis.sourceLoop(focus);
        if (Lists.none(analysis.applied(), step -> step.loop() == analysis.untransformedLoop(focus))) {
            return written.map(loop -> new LoopThreads(analysis.threads(), loop, true));
        }
        try {
            FileThreads after = FileThreads.ofDraft(
                            SourceRewriter.rewrite(analysis).text())
                    .assuming(analysis.options().assumptions());
            // The loops of the analysis stand in the new text in their order, from where the first of them stood.
            return analysis.untransformed()
                    .sourceLoop(0)
                    .filter(first -> analysis.onlyLoop().isPresent()
                            || analysis.file().loops().stream()
                                            .filter(loop -> loop.depth() == 1)
                                            .count()
                                    == analysis.untransformed().loops().size())
                    .flatMap(first -> after.source().loops().stream()
                            .skip(first.place())
                            .filter(loop -> loop.depth() == first.depth())
                            .skip(focus)
                            .findFirst())
                    .map(loop -> new LoopThreads(after, loop, false));
        } catch (Unwritable unwritable) {
            return Optional.empty();
        }
    }

    /** For a loop inside this one: that with this head, or else the first at this level, counting from 1. */
    public Optional<LoopThreads> inner(Span head, int level) {
        return file.source()
                .loopAt(head)
                .filter(unused -> inText)
                .or(() -> file.source().nest(loop).stream()
                        .filter(one -> one.depth() == loop.depth() + level - 1)
                        .findFirst())
                .map(one -> new LoopThreads(file, one, inText));
    }

    public ThreadWords said(Words words) {
        return new ThreadWords(words, file.source(), inText);
    }

    public ThreadAnswer answer() {
        return file.answer(loop);
    }

    /** That on the loop's own directive. */
    public Optional<DirectiveVerdict> verdict() {
        return file.verdicts().stream()
                .filter(verdict -> verdict.construct().governs(loop.head()))
                .findFirst();
    }

    /** Whether a dependence on this variable is harmless under the loop's directive or, with none, under the clauses that it needs. */
    public boolean isHarmless(String variable) {
        return verdict()
                .filter(verdict -> verdict.kind() != DirectiveVerdict.Kind.UNKNOWN)
                .map(verdict -> !verdict.variables().contains(variable))
                .orElse(answer().isYes()
                        || answer().reasons().stream()
                                .map(ThreadReason::variable)
                                .noneMatch(named -> named.isEmpty() || named.equals(variable)));
    }
}
