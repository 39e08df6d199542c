package loopkin.document.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.threads.Collision;
import loopkin.analysis.threads.DirectiveMend;
import loopkin.analysis.threads.DirectiveMend.Kind;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.SharingClause;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.ir.Span;
import loopkin.language.SourceFile;
import loopkin.language.directive.Construct;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.OmpDirective;
import loopkin.wording.DirectiveSpelling;

/** Finds the least change that mends a faulty directive. Each that keeps the directive is checked again, and must come out safe. */
public final class DirectiveMender {
    private static final Pattern UPDATE = Pattern.compile(
            "(?is)(.+?)\\s*(?:(?:\\+\\+|--)\\s*;?|[-+*&|^]=.*|=\\s*\\1\\s*(?:\\+[^-+]*|\\*[^-+*/]*))|(?:\\+\\+|--).*");

    /** Of directives, over all the mends that one command looks for. Each try checks all those of the text again. */
    private static final int MOST_CHECKS = 150;

    private final FileThreads threads;
    private final SourceFile file;
    private final DirectiveVerdict verdict;
    private final Construct construct;
    private final OmpDirective directive;
    private final DirectiveLines lines;

    private DirectiveMender(FileThreads threads, DirectiveVerdict verdict) {
        this.threads = threads;
        this.verdict = verdict;
        file = threads.source();
        construct = verdict.construct();
        directive = construct.directive();
        lines = new DirectiveLines(file);
    }

    /** The faulty directives, but for a region whose faults are all those of directives inside it. */
    public static List<DirectiveVerdict> atFault(FileThreads threads) {
        List<DirectiveVerdict> faulty =
                threads.verdicts().stream().filter(DirectiveVerdict::isFaulty).toList();
        return faulty.stream()
                .filter(outer -> !faulty.stream()
                        .filter(inner -> !inner.equals(outer)
                                && outer.construct()
                                        .extent()
                                        .contains(inner.construct().extent()))
                        .flatMap(inner -> inner.reasons().stream())
                        .toList()
                        .containsAll(outer.reasons()))
                .toList();
    }

    /** How many faulty directives of this text one command may mend. */
    public static int mostMends(FileThreads threads) {
        return MOST_CHECKS / Math.max(1, threads.verdicts().size());
    }

    public static Optional<DirectiveMend> mend(FileThreads threads, DirectiveVerdict verdict) {
        return verdict.isFaulty() ? new DirectiveMender(threads, verdict).mend() : Optional.empty();
    }

    private Optional<DirectiveMend> mend() {
        if (directive.isHead()) {
            Span head = directive.span();
            return Optional.of(new DirectiveMend(
                            Kind.RANGE,
                            "",
                            file.text().substring(0, head.start())
                                    + file.text().substring(head.start()).replaceFirst("(?:\\w+\\.)?prange", "range")))
                    .filter(mend -> directive.name().equals(OmpDirective.PRANGE));
        }
        Stream<Supplier<Stream<DirectiveMend>>> ways = Stream.of(
                this::waiting,
                this::waitingForMaster,
                this::ownCopies,
                this::clauses,
                this::uncollapsed,
                this::shorterVectors,
                this::atomic);
        // A way is tried only when those before it have failed.
        for (Supplier<Stream<DirectiveMend>> way : ways.toList()) {
            for (DirectiveMend mend : way.get().toList()) {
                if (works(mend)) {
                    return Optional.of(mend);
                }
            }
        }
        // Where another loop's nowait is the cause, mending that one mends this.
        Span around = region().orElse(construct).extent();
        return Stream.concat(
                        atFault(threads).stream(),
                        threads.verdicts().stream()
                                .filter(inner ->
                                        around.contains(inner.construct().extent())))
                .distinct()
                .filter(other ->
                        !other.equals(verdict) && other.construct().directive().has("nowait"))
                .flatMap(other -> new DirectiveMender(threads, other).waiting())
                .limit(Math.max(1, mostMends(threads)))
                .filter(this::works)
                .findFirst()
                .or(this::serial);
    }

    private boolean works(DirectiveMend mend) {
        List<DirectiveVerdict> after = FileThreads.ofDraft(mend.text()).verdicts();
        if (after.size() != threads.verdicts().size()) {
            return false;
        }
        DirectiveVerdict now = after.get(threads.verdicts().indexOf(verdict));
        // A change to the region must not make another directive wrong, or leave it beyond checking.
        boolean harms = IntStream.range(0, after.size())
                .anyMatch(at -> after.get(at).kind() != DirectiveVerdict.Kind.SAFE
                        && after.get(at).kind() != DirectiveVerdict.Kind.RACE
                        && threads.verdicts().get(at).kind() != after.get(at).kind());
        return now.kind() == DirectiveVerdict.Kind.SAFE
                && !harms
                && (mend.kind() != Kind.ATOMIC
                        || now.reasons().stream().noneMatch(reason -> reason.kind() == ThreadReason.Kind.ANY_ORDER));
    }

    /** Those on the directive's own line: Fortran has {@code nowait} on the closing one. */
    private static List<OmpClause> ownClauses(Construct construct) {
        List<OmpClause> own = new ArrayList<>(construct.directive().clauses());
        construct.closing().ifPresent(end -> own.removeAll(end.clauses()));
        return own;
    }

    private DirectiveMend rewritten(List<OmpClause> clauses) {
        return rewritten(directive.with(clauses));
    }

    private DirectiveMend rewritten(OmpDirective changed) {
        return new DirectiveMend(
                Kind.CLAUSES,
                changed.text(lines.fortran()),
                lines.replace(changed).text());
    }

    private Stream<DirectiveMend> waiting() {
        OmpDirective holder =
                construct.closing().filter(end -> end.has("nowait")).orElse(directive);
        List<OmpClause> clauses = new ArrayList<>(holder.clauses());
        if (!clauses.removeIf(clause -> clause.name().equals("nowait"))) {
            return Stream.empty();
        }
        return Stream.of(new DirectiveMend(
                Kind.WAIT, "", lines.replace(holder.with(clauses)).text()));
    }

    /** Unlike {@code master}, {@code single} ends in a barrier. */
    private Stream<DirectiveMend> waitingForMaster() {
        return threads.constructs().stream()
                .filter(master -> master.directive().is("master")
                        && verdict.reasons().stream()
                                .flatMap(reason -> reason.witness().stream())
                                .anyMatch(witness ->
                                        master.extent().contains(witness.first().statement())))
                .map(master -> new DirectiveMend(
                        Kind.MASTER,
                        Integer.toString(master.line()),
                        asSingle(master).text()));
    }

    private DirectiveLines asSingle(Construct other) {
        return other.closing()
                .map(end -> lines.replace(bare("end single", end.span())))
                .orElse(lines)
                .replace(bare("single", other.directive().span()));
    }

    private boolean has(String variable, ThreadReason.Kind kind) {
        return verdict.reasons().stream()
                .anyMatch(reason -> reason.kind() == kind && reason.variable().equals(variable));
    }

    /** Gives each variable at fault the clause that its loop needs. One that needs none is shared, or else copied in. */
    private Stream<DirectiveMend> clauses() {

        boolean ownLoop = construct.loop().isPresent();
        List<String> faulty = verdict.variables();
        Map<String, List<SharingClause>> needed = new LinkedHashMap<>();
        file.loops().stream()
                .filter(loop -> construct.extent().contains(loop.head()))
                .filter(loop -> ownLoop
                        ? construct.governs(loop.head()) || directive.has("collapse")
                        : threads.constructs().stream()
                                .anyMatch(inner -> inner.governs(loop.head())
                                        && !inner.directive().startsThreads()))
                .forEach(loop -> threads.answer(loop).clauses().stream()
                        .filter(clause -> faulty.contains(clause.variable())
                                && (ownLoop
                                        || clause.kind() == SharingClause.Kind.PRIVATE
                                        || clause.kind() == SharingClause.Kind.REDUCTION))
                        // A simd loop takes no firstprivate.
                        .filter(clause -> clause.kind() != SharingClause.Kind.FIRSTPRIVATE || directive.sharesLoop())
                        .collect(
                                Collectors.groupingBy(SharingClause::variable, LinkedHashMap::new, Collectors.toList()))
                        .forEach(needed::putIfAbsent));
        List<String> rest = faulty.stream()
                .filter(variable -> !needed.containsKey(variable) && !has(variable, ThreadReason.Kind.UNDECLARED))
                .toList();
        List<OmpClause> clauses =
                replaced(faulty, needed.values().stream().flatMap(List::stream).toList());
        if (has("", ThreadReason.Kind.NEEDS_ORDERED)) {
            clauses.add(new OmpClause("ordered", ""));
        }
        List<String> handedBack = faulty.stream()
                .filter(variable -> needed.containsKey(variable)
                        && needed.get(variable).get(0).kind() != SharingClause.Kind.PRIVATE)
                .toList();
        List<DirectiveMend> mends = new ArrayList<>();
        for (String fallback : List.of("shared", "firstprivate", "private")) {
            List<OmpClause> all = new ArrayList<>(clauses);
            // A private copy in a region is no mend for what is used after it.
            boolean keepsResult = !fallback.equals("private")
                    || ownLoop
                    || rest.stream().noneMatch(variable -> isNamedAfter(construct, variable));
            rest.forEach(variable -> {
                String name = has(variable, ThreadReason.Kind.UNLISTED) ? "shared" : fallback;
                if (!name.equals("shared") || directive.has("default")) {
                    add(all, new OmpClause(name, variable));
                }
            });
            boolean fits = fallback.equals("shared")
                    || (!rest.isEmpty()
                            && keepsResult
                            && rest.stream()
                                    .allMatch(variable -> variable.matches("\\w+")
                                            && (fallback.equals("private")
                                                    ? isScratch(variable)
                                                    : has(variable, ThreadReason.Kind.UNSET)
                                                            || has(variable, ThreadReason.Kind.UNLISTED))));
            if (fits) {
                mends.add(freed(rewritten(all), handedBack));
            }
        }
        return mends.stream();
    }

    /** In a region, a sum that each thread starts and hands on for itself is private, and no reduction. */
    private Stream<DirectiveMend> ownCopies() {
        List<String> faulty = verdict.variables();
        Construct region = region().orElse(null);
        boolean startedOutside =
                racingWrites().anyMatch(write -> !construct.extent().contains(write));
        if (region == null
                || !startedOutside
                || !faulty.stream()
                        .allMatch(variable ->
                                variable.matches("\\w+") && isScratch(variable) && !isNamedAfter(region, variable))) {
            return Stream.empty();
        }
        List<OmpClause> clauses = without(region, faulty);
        add(clauses, new OmpClause("private", String.join(",", faulty)));
        return Stream.of(rewritten(region.directive().with(clauses)));
    }

    private boolean isNamedAfter(Construct earlier, String variable) {
        return Pattern.compile("\\b" + Pattern.quote(variable) + "\\b")
                .matcher(file.text())
                .find(earlier.extent().end());
    }

    /** A scalar that the construct names more than once, so that it is not only a result. */
    private boolean isScratch(String variable) {
        return verdict.reasons().stream()
                .filter(reason -> reason.variable().equals(variable))
                .allMatch(reason -> reason.witness()
                        .filter(witness -> witness.element().isScalar()
                                && (!witness.first().writes()
                                        || !witness.second().writes()
                                        || file.loops().stream()
                                                .anyMatch(loop -> loop.head()
                                                        .equals(witness.first().statement()))))
                        .isPresent());
    }

    /** A loop can hand a value back only to a variable that its region shares. */
    private DirectiveMend freed(DirectiveMend mend, List<String> handedBack) {
        Construct region = region().orElse(null);
        if (region == null
                || region.directive().clauses().stream()
                        .noneMatch(clause -> clause.name().endsWith("private")
                                && !Collections.disjoint(clause.variables(), handedBack))) {
            return mend;
        }
        List<OmpClause> clauses = without(region, handedBack);
        if (region.directive().has("default")) {
            handedBack.forEach(variable -> add(clauses, new OmpClause("shared", variable)));
        }
        DirectiveLines changed = new DirectiveLines(mend.text(), lines.fortran())
                .replace(region.directive().with(clauses));
        return new DirectiveMend(mend.kind(), mend.detail(), changed.text());
    }

    /** The nearest construct that starts the threads for this one, unless it starts its own. */
    private Optional<Construct> region() {
        return threads.constructs().stream()
                .filter(outer -> !directive.startsThreads()
                        && outer.directive().startsThreads()
                        && outer.extent().contains(construct.extent()))
                .reduce((outer, inner) -> inner);
    }

    /** Its own clauses, with these variables taken out of their lists. */
    private List<OmpClause> without(Construct of, List<String> variables) {
        Predicate<String> kept = item -> variables.stream()
                .noneMatch(
                        lines.fortran()
                                ? OmpClause.variable(item)::equalsIgnoreCase
                                : OmpClause.variable(item)::equals);
        List<OmpClause> clauses = ownClauses(of);
        clauses.replaceAll(clause -> clause.listsVariables()
                ? clause.withItems(clause.items().stream().filter(kept).toList())
                : clause);
        clauses.removeIf(clause -> clause.listsVariables() && clause.items().isEmpty());
        return clauses;
    }

    /** The same with the clauses that a loop needs. */
    private List<OmpClause> replaced(List<String> variables, List<SharingClause> needed) {
        List<OmpClause> clauses = without(construct, variables);
        new DirectiveSpelling(file.dialect()).clauses(needed).forEach(clause -> add(clauses, clause));
        return clauses;
    }

    private static void add(List<OmpClause> clauses, OmpClause clause) {
        for (int at = 0; at < clauses.size(); at++) {
            OmpClause old = clauses.get(at);
            if (old.name().equals(clause.name()) && old.modifier().equals(clause.modifier())) {
                clauses.set(
                        at,
                        clause.withItems(Stream.concat(old.items().stream(), clause.items().stream())
                                .toList()));
                return;
            }
        }
        clauses.add(clause);
    }

    /** The outer loop alone, with the clauses that it needs. */
    private Stream<DirectiveMend> uncollapsed() {
        return construct
                .loop()
                .filter(head -> directive.has("collapse"))
                .flatMap(file::loopAt)
                .map(threads::answer)
                .filter(ThreadAnswer::isYes)
                .stream()
                .map(answer -> {
                    List<String> variables = answer.clauses().stream()
                            .map(SharingClause::variable)
                            .toList();
                    List<OmpClause> clauses = replaced(variables, answer.clauses());
                    clauses.removeIf(clause -> clause.name().equals("collapse"));
                    return rewritten(clauses);
                });
    }

    private Stream<DirectiveMend> shorterVectors() {
        return verdict.reasons().stream()
                .filter(reason -> reason.kind() == ThreadReason.Kind.LANES)
                .flatMap(reason -> reason.witness().stream())
                .flatMap(witness -> witness.first().iteration().entrySet().stream()
                        .map(index -> Math.abs(index.getValue()
                                - witness.second().iteration().getOrDefault(index.getKey(), index.getValue()))))
                .filter(distance -> distance > 1)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(distance -> {
                    List<OmpClause> clauses = ownClauses(construct);
                    clauses.removeIf(clause -> clause.name().matches("safelen|simdlen"));
                    clauses.add(new OmpClause("safelen", distance.toString()));
                    return rewritten(clauses);
                });
    }

    /** The statements that write, among the ends of its witnesses. */
    private Stream<Span> racingWrites() {
        return verdict.reasons().stream()
                .flatMap(reason -> reason.witness().stream())
                .flatMap(witness -> Stream.of(witness.first(), witness.second()))
                .filter(Collision.End::writes)
                .map(Collision.End::statement);
    }

    private Stream<DirectiveMend> atomic() {
        List<Span> updates = racingWrites()
                .distinct()
                .sorted(Comparator.comparingInt(Span::start).reversed())
                .toList();
        if (updates.isEmpty()
                || !updates.stream()
                        .allMatch(update -> lines.startsLine(update)
                                && UPDATE.matcher(update.in(file.text())).matches())) {
            return Stream.empty();
        }
        DirectiveLines changed = lines;
        for (Span update : updates) {
            changed = changed.insertBefore(update, bare("atomic", update).text(lines.fortran()));
        }
        return Stream.of(new DirectiveMend(
                Kind.ATOMIC,
                updates.stream()
                        .map(update -> Integer.toString(update.line()))
                        .sorted()
                        .collect(Collectors.joining(", ")),
                changed.text()));
    }

    /** The last resort. In a region, a loop with no directive would be run by every thread. */
    private Optional<DirectiveMend> serial() {
        if (directive.sharesLoop() && region().isPresent()) {
            boolean plain = directive.clauses().stream()
                            .noneMatch(clause ->
                                    clause.listsVariables() && !clause.name().equals("private"))
                    && (!lines.fortran() || construct.closing().isPresent());
            if (!plain) {
                return Optional.empty();
            }
            return Optional.of(
                    new DirectiveMend(Kind.SINGLE, "", asSingle(construct).text()));
        }
        DirectiveLines changed = lines;
        List<OmpDirective> removed = threads.constructs().stream()
                .filter(inner -> inner.equals(construct)
                        || (inner.directive().is("ordered")
                                && construct.extent().contains(inner.extent())))
                .flatMap(inner -> Stream.concat(Stream.of(inner.directive()), inner.closing().stream()))
                .sorted(Comparator.comparingInt(one -> -one.span().start()))
                .toList();
        for (OmpDirective one : removed) {
            changed = changed.remove(one.span());
        }
        return Optional.of(new DirectiveMend(Kind.REMOVE, "", changed.text()))
                .filter(mend -> construct.loop().isPresent());
    }

    private static OmpDirective bare(String name, Span span) {
        return new OmpDirective(span, name, List.of());
    }
}
