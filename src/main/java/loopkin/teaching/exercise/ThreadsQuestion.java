package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.SharingClause;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.derivation.Study;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.SourceLoop;
import loopkin.language.directive.OmpClause;
import loopkin.wording.DirectiveSpelling;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** Asks of each loop of the nest, as it is written, whether it can take threads, and with which clauses. */
final class ThreadsQuestion {
    private record Claim(boolean yes, List<OmpClause> clauses) {}

    private static final Pattern CLAUSE = Pattern.compile("(\\w+)\\s*\\(([^()]*)\\)");
    private static final Pattern LABEL =
            Pattern.compile("\\s*(?:(?:the|loop|line|level|over|for|do|第)\\s*?\\b\\s*)*([\\p{Alpha}_]\\w*|\\d+)");
    private static final Pattern VERDICT = Pattern.compile(
            "(?<![a-z])(?:(?<no>no|not|cannot|can't|serial|n$|不|否)|yes|y$|can|parallel|omp|可|能|是)(?![a-z])");

    private final Analysis analysis;
    private final List<SourceLoop> loops;

    ThreadsQuestion(Derivation start) {
        analysis = start.analysis();
        loops = analysis.sourceLoop(Study.of(start).loop().orElseThrow())
                .map(analysis.file()::nest)
                .orElse(List.of());
    }

    /** By loop, from the outermost. */
    List<ThreadAnswer> answers() {
        FileThreads threads = analysis.threads();
        return loops.stream().map(threads::answer).toList();
    }

    boolean isDecided() {
        return !loops.isEmpty() && answers().stream().noneMatch(answer -> answer.kind() == ThreadAnswer.Kind.UNKNOWN);
    }

    List<String> listed(Words words) {
        return loops.stream().map(loop -> name(loop, words)).toList();
    }

    private String name(SourceLoop loop, Words words) {
        boolean unique = !loop.index().isEmpty()
                && loops.stream()
                                .filter(other -> other.index().equals(loop.index()))
                                .count()
                        == 1;
        return unique
                ? loop.index()
                : words.say("exercise.threads.at-line", loop.index(), loop.line())
                        .strip();
    }

    /** A line names its loop by the index or the line's number, or else is about the first loop that has no answer yet. */
    private Map<SourceLoop, Claim> read(String text) {
        Map<SourceLoop, Claim> claims = new HashMap<>();
        for (String line : TypedAnswers.plain(text)
                .split(
                        "[\\n;]|,(?![^()]*\\))(?=\\s*\\w+\\s*:?\\s*(?:yes|no)\\b|\\s*(?:yes|no)\\s*(?:,|$)|\\s*\\w+\\s*:)",
                        -1)) {
            List<OmpClause> clauses = CLAUSE.matcher(line)
                    .results()
                    .map(clause ->
                            new OmpClause(clause.group(1), clause.group(2).strip()))
                    .filter(OmpClause::listsVariables)
                    .toList();
            Matcher label = LABEL.matcher(line);
            String named = label.lookingAt() ? label.group(1) : "?";
            List<SourceLoop> open =
                    loops.stream().filter(loop -> !claims.containsKey(loop)).toList();
            Optional<SourceLoop> loop = open.stream()
                    .filter(own -> line.matches(".*(?:line|第) ?" + own.line() + "(?!\\d).*"))
                    .findFirst()
                    .or(() -> open.stream()
                            .filter(own -> own.index().equalsIgnoreCase(named))
                            .findFirst())
                    .or(() -> open.stream()
                            .findFirst()
                            .filter(own -> loops.stream()
                                    .noneMatch(other -> other.index().equalsIgnoreCase(named))));
            Matcher verdict =
                    VERDICT.matcher(CLAUSE.matcher(line).replaceAll(" ").strip());
            boolean said = verdict.find();
            if (said || !clauses.isEmpty()) {
                loop.ifPresent(own -> claims.put(own, new Claim(!said || verdict.group("no") == null, clauses)));
            }
        }
        return claims;
    }

    TypedAnswers.Echo echo(String text, Words words) {
        Map<SourceLoop, Claim> claims = read(text);
        List<String> read = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (SourceLoop loop : loops) {
            Claim claim = claims.get(loop);
            if (claim == null) {
                missing.add(name(loop, words));
            } else {
                read.add(words.say(claim.yes ? "typed.threads-yes" : "typed.threads-no", name(loop, words))
                        + claim.clauses.stream()
                                .map(clause -> " " + clause.text())
                                .collect(Collectors.joining()));
            }
        }
        return TypedAnswers.echo(read, "typed.no-threads", missing, words);
    }

    Mark mark(String text, Words words) {
        Map<SourceLoop, Claim> claims = read(text);
        ThreadWords say = new ThreadWords(words, analysis.file());
        List<ThreadAnswer> answers = answers();
        List<String> remarks = new ArrayList<>();
        double credit = 0;
        for (int at = 0; at < loops.size(); at++) {
            ThreadAnswer due = answers.get(at);
            Claim claim = claims.get(loops.get(at));
            boolean agrees = claim != null && claim.yes == due.isYes();
            Optional<String> fault = claim != null && agrees && claim.yes ? fault(claim, due) : Optional.empty();
            credit += !agrees ? 0 : fault.isPresent() ? 0.5 : 1;
            if (!agrees || fault.isPresent()) {
                String name = name(loops.get(at), words);
                String lead = fault.map(variable -> words.say("exercise.threads.clause", name, variable))
                        .orElseGet(() ->
                                words.say(due.isYes() ? "exercise.threads.can" : "exercise.threads.cannot", name));
                remarks.add(words.sentences(Stream.concat(Stream.of(lead), say.sentences(due).stream())
                        .toList()));
            }
        }
        return remarks.isEmpty()
                ? Mark.of(1, words.say("exercise.threads.right"))
                : new Mark(credit / loops.size(), remarks);
    }

    /** A variable that lacks the clause that it needs, or has one that changes the result. */
    private Optional<String> fault(Claim claim, ThreadAnswer due) {
        Set<String> needed = due.clauses().stream()
                .map(clause -> TypedAnswers.plain(clause.variable()))
                .collect(Collectors.toSet());
        return Stream.concat(
                        due.clauses().stream()
                                .filter(clause -> !isMet(clause, due, claim))
                                .map(SharingClause::variable),
                        claim.clauses.stream()
                                .flatMap(clause -> clause.variables().stream()
                                        .filter(variable ->
                                                !needed.contains(variable) && !isHarmless(clause, variable))))
                .findFirst();
    }

    private boolean isMet(SharingClause due, ThreadAnswer answer, Claim claim) {
        List<OmpClause> given = claim.clauses.stream()
                .filter(clause -> clause.variables().contains(TypedAnswers.plain(due.variable())))
                .toList();
        String modifier = TypedAnswers.plain(new DirectiveSpelling(analysis.dialect())
                        .clauses(List.of(due))
                        .get(0)
                        .modifier())
                .replace(" ", "");
        Predicate<OmpClause> fits = clause -> switch (due.kind()) {
            case PRIVATE, FIRSTPRIVATE, LASTPRIVATE -> clause.name().endsWith("private");
            case REDUCTION ->
                clause.name().equals("reduction")
                        && clause.modifier().replace('-', '+').equals(modifier);
            case LINEAR ->
                clause.name().equals("linear") && step(clause.modifier()).equals(step(modifier));
        };
        // A firstprivate beside a lastprivate matters only with no iteration.
        boolean isIndispensable = due.kind() == SharingClause.Kind.LASTPRIVATE || answer.isOnlyCopiedIn(due);
        return !given.isEmpty()
                && given.stream().allMatch(fits)
                && (!isIndispensable
                        || given.stream().anyMatch(clause -> clause.name().equals(Words.slug(due.kind()))));
    }

    private static String step(String modifier) {
        return modifier.isEmpty() ? "1" : modifier.replace(" ", "");
    }

    /** An index or a variable of the body is private anyway, and a copy of what is only read changes nothing. */
    private boolean isHarmless(OmpClause clause, String variable) {
        Program program = analysis.untransformed().program();
        List<Stmt.Loop> nest = Stmts.all(program.body(), Stmt.Loop.class).stream()
                .filter(loops.get(0)::covers)
                .toList();
        boolean own = nest.stream()
                .flatMap(loop ->
                        Stream.concat(Stream.of(loop.range().index()), program.localsOf(loop.origin()).stream()))
                .anyMatch(variable::equalsIgnoreCase);
        return own
                ? clause.name().endsWith("private")
                : clause.name().equals("shared")
                        || (clause.name().equals("firstprivate")
                                && Stmts.written(nest).stream().noneMatch(variable::equalsIgnoreCase));
    }
}
