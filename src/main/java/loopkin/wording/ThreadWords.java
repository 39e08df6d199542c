package loopkin.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.Collision;
import loopkin.analysis.threads.DirectiveMend;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadHelp;
import loopkin.analysis.threads.ThreadReason;
import loopkin.ir.Expr;
import loopkin.language.SourceFile;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.OmpDirective;

/**
 * The answers on threads and the verdicts on directives, in words.
 *
 * @param withLines false for a text that the reader does not see, such as that of a transformed loop
 */
public record ThreadWords(Words words, SourceFile file, boolean withLines) {
    public ThreadWords(Words words, SourceFile file) {
        this(words, file, true);
    }

    public String label(ThreadAnswer answer) {
        return words.sayOf("threads.answer", answer.kind());
    }

    public String label(DirectiveVerdict verdict) {
        return words.sayOf("threads.verdict", verdict.kind());
    }

    public Optional<String> directive(ThreadAnswer answer) {
        return new DirectiveSpelling(file.dialect()).of(answer);
    }

    /** A directive of the text, on one line. */
    public String directive(DirectiveVerdict verdict) {
        OmpDirective directive = verdict.construct().directive();
        return directive.isHead()
                ? directive.name()
                : directive.text(!file.dialect().isCLike());
    }

    /** One sentence for each clause and each reason. */
    public List<String> sentences(ThreadAnswer answer) {
        Stream<String> clauses = answer.isYes() && answer.clauses().isEmpty()
                ? Stream.of(words.say("threads.independent"))
                : answer.clauses().stream()
                        .map(clause -> answer.isOnlyCopiedIn(clause)
                                ? words.say("threads.copied-in", code(clause.item()))
                                : words.sayOf(
                                        "threads.clause",
                                        clause.kind(),
                                        code(clause.item()),
                                        new DirectiveSpelling(file.dialect()).modifier(clause)));
        return Stream.concat(clauses, answer.reasons().stream().map(this::of))
                .distinct()
                .toList();
    }

    public List<String> sentences(DirectiveVerdict verdict) {
        boolean proved = verdict.kind() == DirectiveVerdict.Kind.SAFE
                && verdict.reasons().stream().noneMatch(reason -> reason.kind() == ThreadReason.Kind.ONE_THREAD);
        return Stream.concat(
                        proved ? Stream.of(words.say("threads.safe")) : Stream.empty(),
                        verdict.reasons().stream().map(this::of))
                .distinct()
                .toList();
    }

    /** What a one-line answer may not leave out: the clauses of a yes, what it takes for granted, and a subscript out of bounds. */
    public List<String> provisos(ThreadAnswer answer) {
        String clauses = new DirectiveSpelling(file.dialect())
                .clauses(answer.clauses()).stream().map(OmpClause::text).collect(Collectors.joining(" "));
        List<String> provisos =
                new ArrayList<>(clauses.isEmpty() ? List.of() : List.of(words.say("threads.brief.with", clauses)));
        answer.reasons().stream()
                .filter(reason -> reason.isProviso() || reason.kind() == ThreadReason.Kind.OVERRUN)
                .forEach(reason ->
                        provisos.add(words.sayOf("threads.brief", reason.kind(), reason.variable(), reason.detail())));
        return provisos;
    }

    public String of(ThreadHelp help) {
        String line = withLines ? words.say("threads.help.line", help.line()) : "";
        return words.sayOf(
                "threads.help", help.kind(), help.index(), help.steps().isEmpty() ? line : help.steps());
    }

    public String of(DirectiveMend mend) {
        return words.sayOf("threads.mend", mend.kind(), mend.detail());
    }

    public String of(ThreadReason reason) {
        String more = reason.witness()
                .map(this::of)
                .or(() -> reason.obstacle().map(obstacle -> words.of(obstacle)))
                .orElseGet(() -> words.list(reason.places(), this::place));
        String detail = reason.obstacle()
                .map(obstacle -> Integer.toString(obstacle.span().line()))
                .orElse(reason.detail());
        return words.sayOf("threads.reason", reason.kind(), reason.variable(), detail, more);
    }

    /** The witness alone where there is one, for a place that already says what it is a witness of. */
    public String gist(ThreadReason reason) {
        return reason.witness()
                .filter(unused -> Set.of(
                                ThreadReason.Kind.CARRIED,
                                ThreadReason.Kind.RACE,
                                ThreadReason.Kind.LANES,
                                ThreadReason.Kind.LAST_VALUE)
                        .contains(reason.kind()))
                .map(this::of)
                .map(text -> Character.toUpperCase(text.charAt(0)) + text.substring(1))
                .orElseGet(() -> of(reason));
    }

    private String place(Collision.End end) {
        return end.iteration().isEmpty()
                ? reference(end)
                : words.say("threads.place.at", reference(end), Formulas.values(end.iteration()));
    }

    private String reference(Collision.End end) {
        return withLines
                ? words.say("threads.place", code(end.ref()), end.statement().line())
                : code(end.ref());
    }

    private String of(Collision collision) {
        List<String> sentences = new ArrayList<>(List.of(words.say(
                "threads.collision",
                end(collision.first(), "one", collision.second()),
                end(collision.second(), "other", collision.first()))));
        if (!collision.element().isScalar()
                && !(collision.element().equals(collision.first().ref())
                        && collision.element().equals(collision.second().ref()))) {
            sentences.add(words.say("threads.collision.element", code(collision.element())));
        }
        if (!collision.symbols().isEmpty()) {
            sentences.add(words.say("threads.collision.symbols", Formulas.values(collision.symbols())));
        }
        if (collision.sampled()) {
            sentences.add(words.say("threads.collision.sampled"));
        }
        return words.sentences(sentences);
    }

    /** Where both ends have the same iteration, every thread runs that iteration. */
    private String end(Collision.End end, String which, Collision.End other) {
        String key = "threads.end" + ".";
        String verb = end.writes() ? "writes" : "reads";
        return end.iteration().isEmpty() || end.iteration().equals(other.iteration())
                ? words.say(key + which + "-" + verb, reference(end))
                : words.say(key + verb, Formulas.values(end.iteration()), reference(end));
    }

    private String code(Expr expr) {
        return SourceSpelling.of(file).tight(expr);
    }
}
