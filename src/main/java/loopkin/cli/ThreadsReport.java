package loopkin.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.Collision;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.SharingClause;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.document.source.DirectiveMender;
import loopkin.document.source.ThreadAdvice;
import loopkin.language.SourceLoop;
import loopkin.wording.SourceSpelling;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** The answers on threads for one file, as text and as JSON. */
final class ThreadsReport {
    private final FileThreads threads;
    private final List<SourceLoop> loops;
    private final List<DirectiveVerdict> verdicts;
    private final List<DirectiveVerdict> mended;
    private final Words words;
    private final ThreadWords said;

    /** @param only the one loop that was asked for */
    ThreadsReport(FileThreads threads, Optional<SourceLoop> only, Words words) {
        this.threads = threads;
        this.words = words;
        said = new ThreadWords(words, threads.source());
        loops = only.map(List::of).orElse(threads.source().loops());
        verdicts = threads.verdicts().stream()
                .filter(verdict -> only.map(loop -> verdict.construct().extent().contains(loop.head()))
                        .orElse(true))
                .toList();
        mended = DirectiveMender.atFault(threads).stream()
                .filter(verdicts::contains)
                .limit(DirectiveMender.mostMends(threads))
                .toList();
    }

    boolean hasFault() {
        return verdicts.stream().anyMatch(DirectiveVerdict::isFaulty);
    }

    private List<String> sentences(SourceLoop loop) {
        return Stream.concat(
                        said.sentences(threads.answer(loop)).stream(),
                        ThreadAdvice.of(threads, loop, loops.size()).stream().map(said::of))
                .toList();
    }

    private Optional<String> mend(DirectiveVerdict verdict) {
        return Optional.of(verdict)
                .filter(mended::contains)
                .flatMap(faulty -> DirectiveMender.mend(threads, faulty))
                .map(said::of);
    }

    String text(String file) {
        Map<Integer, List<String>> lines = new TreeMap<>();
        for (DirectiveVerdict verdict : verdicts) {
            List<String> block = lines.computeIfAbsent(verdict.construct().line(), line -> new ArrayList<>());
            block.add(file + ":" + verdict.construct().line() + ": " + said.label(verdict) + ": "
                    + said.directive(verdict));
            said.sentences(verdict).forEach(sentence -> block.add("    " + sentence));
            mend(verdict)
                    .ifPresent(mend -> block.add("    "
                            + words.say(
                                    "threads.mend-line", Character.toLowerCase(mend.charAt(0)) + mend.substring(1))));
        }
        for (SourceLoop loop : loops) {
            ThreadAnswer answer = threads.answer(loop);
            List<String> block = lines.computeIfAbsent(loop.line(), line -> new ArrayList<>());
            block.add(file + ":" + loop.line() + ": " + (loop.index().isEmpty() ? "" : loop.index() + ": ")
                    + said.label(answer));
            Stream.concat(said.directive(answer).stream(), sentences(loop).stream())
                    .forEach(sentence -> block.add("    " + sentence));
        }
        return lines.isEmpty()
                ? file + ": " + words.say("threads.nothing")
                : lines.values().stream().flatMap(List::stream).collect(Collectors.joining("\n"));
    }

    String json(String file) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("file", file);
        ArrayNode answers = json.putArray("loops");
        loops.forEach(loop -> loop(answers.addObject(), loop));
        ArrayNode directives = json.putArray("directives");
        for (DirectiveVerdict verdict : verdicts) {
            ObjectNode one = directives
                    .addObject()
                    .put("line", verdict.construct().line())
                    .put("verdict", Words.slug(verdict.kind()));
            verdict.variables().forEach(one.putArray("variables")::add);
            one.put("reason", words.sentences(said.sentences(verdict)))
                    .put("directive", said.directive(verdict))
                    .put("mend", mend(verdict).orElse(null));
            evidence(one, verdict.reasons());
        }
        return json.toString();
    }

    private void loop(ObjectNode json, SourceLoop loop) {
        ThreadAnswer answer = threads.answer(loop);
        json.put("line", loop.line()).put("answer", Words.slug(answer.kind()));
        Consumer<SharingClause.Kind> list = kind -> answer.clauses().stream()
                .filter(clause -> clause.kind() == kind)
                .map(SharingClause::variable)
                .forEach(json.putArray(Words.slug(kind))::add);
        List.of(SharingClause.Kind.PRIVATE, SharingClause.Kind.LASTPRIVATE, SharingClause.Kind.LINEAR)
                .forEach(list);
        ObjectNode reductions = json.putObject("reduction");
        answer.clauses().stream()
                .filter(clause -> clause.kind() == SharingClause.Kind.REDUCTION)
                .forEach(clause -> reductions.put(clause.variable(), clause.operator()));
        json.put("directive", said.directive(answer).orElse(null))
                .put("reason", words.sentences(sentences(loop)))
                .put("index", loop.index().isEmpty() ? null : loop.index())
                .put("depth", loop.depth());
        list.accept(SharingClause.Kind.FIRSTPRIVATE);
        evidence(json, answer.reasons());
    }

    private void evidence(ObjectNode json, List<ThreadReason> reasons) {
        reasons.stream().filter(ThreadReason::isProviso).map(said::of).forEach(json.putArray("assumes")::add);
        json.putNull("witness");
        SourceSpelling code = new SourceSpelling(threads.source().dialect());
        reasons.stream()
                .flatMap(reason -> reason.witness().stream())
                .findFirst()
                .ifPresent(collision -> {
                    ObjectNode witness = json.putObject("witness").put("element", code.tight(collision.element()));
                    ArrayNode ends = witness.putArray("accesses");
                    for (Collision.End end : List.of(collision.first(), collision.second())) {
                        end.iteration()
                                .forEach(ends.addObject()
                                        .put("line", end.statement().line())
                                        .put("reference", code.tight(end.ref()))
                                        .put("writes", end.writes())
                                        .putObject("iteration")::put);
                    }
                    collision.symbols().forEach(witness.putObject("symbols")::put);
                    witness.put("sampled", collision.sampled());
                });
    }
}
