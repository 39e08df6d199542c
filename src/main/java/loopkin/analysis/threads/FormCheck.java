package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmts;
import loopkin.language.MarkedFile;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.OmpDirective;
import loopkin.language.rules.Dialect;

/** Finds what OpenMP does not allow in one construct: in its place, its clauses or its statement. */
final class FormCheck {
    private static final Set<String> OF_A_TEAM = Set.of("shared", "default", "num_threads", "copyin", "proc_bind");
    private static final Set<String> OF_A_LOOP = Set.of("schedule", "collapse", "lastprivate", "ordered");
    private static final Pattern SCHEDULE =
            Pattern.compile("(?is)(?:[\\w ,]+:)?\\s*(?:static|dynamic|guided|auto|runtime)\\b.*");

    private static final Pattern DECLARED_REDUCTION = Pattern.compile("declare[\\s\\\\]+reduction");

    private static final Pattern OWN_HEADER = Pattern.compile("#\\s*include\\s*\"");

    /** How the statement after {@code atomic} cannot start, or end, in C. */
    private static final Pattern NO_UPDATE = Pattern.compile(
            "(?s)\\s*(?:\\{|(?:if|for|while)\\b).*|[^=]*[^-+*/&|^<>=]=\\s*[\\w:]+\\s*\\([^()]*\\)\\s*;?\\s*");

    private final AccessList list;
    private final MarkedRoutine routine;
    private final Governed construct;
    private final OmpDirective directive;
    private final MarkedFile file;

    /** The constructs around it, innermost first, up to the one that starts its threads. */
    private final List<Governed> around = new ArrayList<>();

    private final ConstructFindings findings;

    FormCheck(AccessList list, Governed construct, MarkedFile file) {
        this.list = list;
        this.construct = construct;
        this.file = file;
        routine = list.routine;
        directive = construct.directive();
        findings = new ConstructFindings(routine, construct);
        for (Governed outer : AccessScope.only(construct.around, Governed.class)) {
            if (outer.directive().startsThreads()) {
                around.clear();
            }
            around.add(0, outer);
        }
    }

    List<RegionFinding> findings() {
        loops();
        unlisted();
        if (!directive.isHead()) {
            nesting();
            divergence();
            clauses();
            atomic();
        }
        return findings.all;
    }

    private String name(Governed of) {
        return of.directive().name(routine.dialect() == Dialect.FORTRAN);
    }

    private boolean needsWholeTeam() {
        return !directive.startsThreads() && (directive.is("for") || directive.is("single") || directive.is("barrier"));
    }

    private void nesting() {
        around.stream()
                .filter(this::excludes)
                .findFirst()
                .ifPresent(outer -> findings.wrong(Kind.BAD_NESTING, "", name(outer)));
    }

    private boolean excludes(Governed outer) {
        boolean sharesWork = outer.is("for") || outer.is("single");
        if (directive.is("critical")) {
            return outer.is("critical")
                    && outer.directive().lock(routine.dialect()).equals(directive.lock(routine.dialect()));
        }
        return needsWholeTeam()
                ? sharesWork || outer.is("master") || outer.is("critical") || outer.is("ordered")
                : directive.is("master") && sharesWork;
    }

    /** A test or a bound that holds the thread's number may let only some threads in, or give them different loops. */
    private void divergence() {
        Optional<String> thread = around.stream()
                .flatMap(outer -> Stream.ofNullable(outer.thread))
                .map(number -> number.name())
                .findFirst();
        if (needsWholeTeam()
                && thread.isPresent()
                && Stream.concat(construct.around.stream(), construct.loops.stream())
                        .filter(scope -> !(scope instanceof Governed))
                        .flatMap(scope -> scope.conditions.stream())
                        .anyMatch(condition -> Exprs.mentions(condition, thread.get()))) {
            findings.add(DirectiveVerdict.Kind.UNKNOWN, ThreadReason.of(Kind.DIVERGES, "", name(construct)));
        }
    }

    private boolean hasNoSize(String variable) {
        return construct.begin.listed().getOrDefault(variable, Set.of()).stream()
                .anyMatch(name -> routine.is(name, Trait.ASSUMED_SIZE));
    }

    private void clauses() {
        Map<String, String> first = new HashMap<>();
        for (OmpClause clause : directive.clauses()) {
            if (!isAllowed(clause)) {
                findings.wrong(Kind.BAD_CLAUSE, "", clause.text());
            }
            for (String variable : clause.variables()) {
                String earlier = first.putIfAbsent(
                        routine.dialect() == Dialect.FORTRAN ? variable.toLowerCase(Locale.ROOT) : variable,
                        clause.name());
                if (isOutOfScope(variable, clause)) {
                    findings.add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(Kind.UNDECLARED, variable, ""));
                } else if (earlier != null
                        && !(earlier + clause.name()).matches("firstprivatelastprivate|lastprivatefirstprivate")) {
                    findings.add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(Kind.TWO_CLAUSES, variable, ""));
                } else if (clause.name().matches("reduction|(?:first|last)?private") && hasNoSize(variable)) {
                    findings.add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(Kind.NO_SIZE, variable, ""));
                } else if (needsWholeTeam()
                        && clause.name().matches("reduction|firstprivate|lastprivate")
                        && isPrivateOutside(variable)) {
                    findings.add(
                            DirectiveVerdict.Kind.WRONG,
                            ThreadReason.of(Kind.PRIVATE_OUTSIDE, variable, clause.name()));
                }
            }
        }
    }

    /** A macro for a number is no variable. A name that is declared nowhere may come from a header, but a header's variable is seldom made private. */
    private boolean isOutOfScope(String variable, OmpClause clause) {
        return construct.begin.undeclared().contains(variable)
                && (construct.begin.locals().stream().map(routine::spelling).anyMatch(variable::equals)
                        || Pattern.compile("define\\s+" + Pattern.quote(variable) + "\\s+[(\\d]")
                                .matcher(routine.text())
                                .find()
                        || (clause.name().matches("private|lastprivate|reduction")
                                && !mayBeMacro(variable)
                                && !OWN_HEADER.matcher(routine.text()).find()));
    }

    private boolean isAllowed(OmpClause clause) {
        return switch (clause.name()) {
            case "nowait" -> !directive.startsThreads();
            case "schedule" ->
                directive.is("for")
                        && (SCHEDULE.matcher(clause.argument()).matches()
                                || mayBeMacro(clause.argument().replaceFirst("\\W.*", "")));
            case "reduction" ->
                routine.dialect() != Dialect.C
                        || clause.items().stream().allMatch(this::canReduce)
                        || DECLARED_REDUCTION.matcher(routine.text()).find();
            default ->
                (!OF_A_TEAM.contains(clause.name()) || directive.startsThreads())
                        && (!OF_A_LOOP.contains(clause.name()) || directive.takesLoop());
        };
    }

    private boolean mayBeMacro(String word) {
        return routine.dialect() == Dialect.C
                && (word.matches("[A-Z_][A-Z\\d_]*")
                        || Pattern.compile("define\\s+" + word + "\\b")
                                .matcher(routine.text())
                                .find());
    }

    /** A pointer needs a section, and an object has no operator that OpenMP knows. */
    private boolean canReduce(String item) {
        String variable = OmpClause.variable(item);
        return construct.begin.pointees().containsKey(variable)
                ? item.contains("[")
                : construct.begin.listed().getOrDefault(variable, Set.of()).stream()
                        .noneMatch(name -> routine.is(name, Trait.CONTAINER)
                                || routine.spelling(name).contains("."));
    }

    private boolean isPrivateOutside(String variable) {
        return !construct.begin.pointees().containsKey(variable)
                && construct.begin.listed().getOrDefault(variable, Set.of()).stream()
                        .anyMatch(name -> construct.sharing.is(name, DataSharing.Implicit.OWN)
                                || around.stream()
                                        .anyMatch(outer -> outer.sharing.isPrivate(name)
                                                && !outer.sharing.is(name, DataSharing.Implicit.INDEX)));
    }

    /** An update reads its target, a write does not, and neither has a test or a block. */
    private void atomic() {
        if (!directive.is("atomic") || directive.has("capture") || directive.has("read")) {
            return;
        }
        List<MemoryAccess> stores = list.inside(construct).stream()
                .filter(access -> access.writes()
                        && !access.ref().isGenerated()
                        && construct
                                .begin
                                .construct()
                                .extent()
                                .contains(access.statement().origin().span()))
                .toList();
        boolean misread = stores.size() == 1 && directive.has("write") == readsTarget(stores.get(0));
        boolean array = Lists.any(stores, store -> Lists.any(store.loops(), loop -> loop.start > construct.start));
        if (misread
                || array
                || (routine.dialect() == Dialect.C
                        && !directive.has("write")
                        && NO_UPDATE
                                .matcher(file.places()
                                        .code(construct.begin.construct().extent()))
                                .matches())) {
            findings.wrong(Kind.NOT_ATOMIC, "", "");
        }
    }

    /** A subscript with a call in it differs between its uses, once that is inlined. */
    private boolean readsTarget(MemoryAccess store) {
        return Stmts.reads(List.of(store.statement())).stream()
                .anyMatch(read -> directive.has("write")
                        ? read.equals(store.ref())
                        : read.name().equals(store.name()));
    }

    private void loops() {
        if (construct.loops.stream()
                .anyMatch(loop -> Stmts.breaks(loop.loop.blocks().get(0)))) {
            findings.wrong(Kind.LEAVES, "", "");
        }
        List<Governed> ordered = Lists.filter(list.constructsIn(construct), inner -> inner.is("ordered"));
        if (directive.sharesLoop() && !directive.has("ordered") && !ordered.isEmpty()) {
            findings.wrong(Kind.NEEDS_ORDERED, "", "");
        } else if (directive.sharesLoop()
                && ordered.stream().map(block -> block.around).distinct().count() < ordered.size()) {
            findings.wrong(Kind.ORDERED_TWICE, "", "");
        }
        if (Lists.any(
                construct.loops, loop -> !file.isCanonical(loop.loop.origin().span(), routine))) {
            findings.add(DirectiveVerdict.Kind.UNKNOWN, ThreadReason.of(Kind.NOT_CANONICAL));
        }
    }

    private void unlisted() {
        if (directive.argument("default").equalsIgnoreCase("none")) {
            Set<String> words = words(file, routine, construct);
            directive.clauses().stream()
                    .flatMap(clause -> clause.variables().stream())
                    .forEach(words::remove);
            list.inside(construct).stream()
                    .filter(access -> access.owner()
                                    .filter(owner -> owner.depth() >= construct.depth())
                                    .isEmpty()
                            && routine.isInOneFunction(
                                    directive.span(),
                                    access.statement().origin().span()))
                    .map(MemoryAccess::name)
                    .distinct()
                    .filter(name -> words.contains(routine.spelling(name))
                            && !routine.is(name, Trait.NEEDS_NO_CLAUSE)
                            && !routine.is(name, Trait.TEMPORARY))
                    .forEach(name -> findings.wrong(Kind.UNLISTED, name, ""));
        }
    }

    /** The names in the text of a construct. */
    static Set<String> words(MarkedFile file, MarkedRoutine routine, Governed construct) {
        return Pattern.compile("[\\p{L}_][\\p{L}\\w]*")
                .matcher(file.places().code(construct.begin.construct().extent()))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(() -> new TreeSet<>(
                        routine.dialect() == Dialect.FORTRAN
                                ? String.CASE_INSENSITIVE_ORDER
                                : Comparator.<String>naturalOrder())));
    }
}
