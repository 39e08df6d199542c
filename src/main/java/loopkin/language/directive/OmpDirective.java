package loopkin.language.directive;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;

/**
 * A directive, or a {@code prange} or {@code do concurrent} head.
 *
 * @param name in lower case and with C's words, such as {@code parallel for} or {@code end critical}
 * @param clauses the name of a critical section and the list of {@code threadprivate} count as clauses of that name
 */
public record OmpDirective(Span span, String name, List<OmpClause> clauses) {
    public static final String PRANGE = "prange";
    public static final String CONCURRENT = "do concurrent";
    /** The name of a clause that stands for text that is no clause. */
    public static final String MALFORMED = "?";

    private static final Pattern WORD = Pattern.compile(
            "(?i)\\G\\s*(end|parallel|for|do|simd|target|teams|distribute"
                    + "|sections|single|master|masked|taskloop|loop|workshare|data|enter|exit)(?=[\\s,(]|$|do|simd|parallel|s[ei]|master|critical|atomic|ordered)");
    private static final Pattern CLAUSE = Pattern.compile("[\\s,]*+(\\w++)\\s*+");
    private static final Pattern CHECKED = Pattern.compile(
            "(?:target )?parallel(?: for(?: simd)?)?|(?:target )?teams distribute(?: parallel for)?(?: simd)?|for(?: simd)?|simd"
                    + "|single|master|critical|atomic|ordered|barrier|target(?: data)?"
                    + "|threadprivate|prange|do concurrent");
    private static final Pattern STANDALONE = Pattern.compile(
            "barrier|flush|taskwait|taskyield|threadprivate|declare|requires|cancel.*|scan|depobj|target (?:enter|exit).*");
    private static final Set<String> UNDERSTOOD = Set.of(
            "private",
            "firstprivate",
            "lastprivate",
            "shared",
            "default",
            "reduction",
            "linear",
            "collapse",
            "safelen",
            "simdlen",
            "aligned",
            "ordered",
            "nowait",
            "if",
            "schedule",
            "num_threads",
            "proc_bind",
            "copyin",
            "copyprivate",
            "critical",
            "hint",
            "read",
            "write",
            "update",
            "capture",
            "seq_cst",
            "relaxed",
            "threads",
            "threadprivate",
            "map",
            "device",
            "defaultmap",
            "num_teams",
            "thread_limit",
            "dist_schedule");

    public OmpDirective {
        clauses = List.copyOf(clauses);
    }

    /** Empty for a pragma of something other than OpenMP. */
    static Optional<OmpDirective> parse(Span span, String text) {
        if (!text.matches("(?is)omp\\b.*")) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>();
        String rest = text.substring("omp".length());
        Matcher word = WORD.matcher(rest);
        int end = 0;
        while (word.find()) {
            String found = word.group(1).toLowerCase(Locale.ROOT);
            words.add(found.equals("do") ? "for" : found);
            end = word.end();
        }
        List<OmpClause> clauses = clauses(rest.substring(end));
        if ((words.isEmpty() || words.equals(List.of("end"))) && !clauses.isEmpty()) {
            OmpClause first = clauses.get(0);
            words.add(first.name());
            clauses = clauses.subList(first.argument().isEmpty() ? 1 : 0, clauses.size());
        }
        return Optional.of(new OmpDirective(span, String.join(" ", words), clauses));
    }

    static List<OmpClause> clauses(String text) {
        List<OmpClause> clauses = new ArrayList<>();
        Matcher name = CLAUSE.matcher(text);
        int at = 0;
        while (name.region(at, text.length()).lookingAt()) {
            int end = text.startsWith("(", name.end()) ? closer(text, name.end()) : name.end();
            if (end < 0) {
                break;
            }
            clauses.add(new OmpClause(
                    name.group(1).toLowerCase(Locale.ROOT),
                    end == name.end()
                            ? ""
                            : text.substring(name.end() + 1, end - 1).strip()));
            at = end;
        }
        if (!text.substring(at).isBlank()) {
            clauses.add(new OmpClause(MALFORMED, text.substring(at).strip()));
        }
        return clauses;
    }

    /** The place after the bracket that closes this one, or -1. */
    public static int closer(String text, int opener) {
        char open = text.charAt(opener);
        char close = open == '{' ? '}' : ')';
        int depth = 0;
        for (int at = opener; at < text.length(); at++) {
            depth += text.charAt(at) == open ? 1 : text.charAt(at) == close ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return -1;
    }

    /** The name of a critical section, which in Fortran has no case. */
    public String lock(Dialect dialect) {
        return dialect == Dialect.FORTRAN ? argument("critical").toLowerCase(Locale.ROOT) : argument("critical");
    }

    public boolean is(String word) {
        return name.contains(word) && List.of(name.split(" ")).contains(word);
    }

    /** Whether it is a loop's own head, with no OpenMP. */
    public boolean isHead() {
        return name.equals(PRANGE) || name.equals(CONCURRENT);
    }

    public boolean startsThreads() {
        return is("parallel") || is("teams") || isHead();
    }

    /** Whether it deals the iterations of its loop out to threads. */
    public boolean sharesLoop() {
        return is("for") || is("distribute") || isHead();
    }

    public boolean takesLoop() {
        return sharesLoop() || is("simd") || is("taskloop") || is("loop");
    }

    /** Whether all threads wait at its end. */
    public boolean endsInBarrier() {
        return (is("for") || is("single")) && !startsThreads() && !has("nowait");
    }

    boolean isStandalone() {
        return STANDALONE.matcher(name).matches()
                || (has("update") && is("target"))
                || (name.equals("ordered") && (has("depend") || has("doacross")));
    }

    /** The construct or the clause that Loopkin does not check, if it has one. */
    public Optional<String> unchecked() {
        if (!CHECKED.matcher(name).matches()) {
            return Optional.of(name.isEmpty() ? "omp" : name);
        }
        return clauses.stream()
                .filter(clause -> !UNDERSTOOD.contains(clause.name())
                        || (clause.name().equals("ordered")
                                && !clause.argument().isEmpty())
                        || (clause.name().equals("nowait") && is("target"))
                        || (clause.name().equals("lastprivate")
                                && !clause.modifier().isEmpty())
                        || (clause.name().equals("reduction")
                                && clause.modifier().contains(","))
                        || Lists.any(clause.variables(), variable -> !variable.matches("[\\p{L}\\w]+")))
                .map(clause -> clause.name().equals(MALFORMED) ? clause.argument() : clause.text())
                .findFirst();
    }

    public boolean has(String clause) {
        return clause(clause).isPresent();
    }

    public Optional<OmpClause> clause(String wanted) {
        return Lists.first(clauses, clause -> clause.name().equals(wanted));
    }

    public String argument(String clause) {
        return clause(clause).map(OmpClause::argument).orElse("");
    }

    public OmpDirective with(List<OmpClause> newClauses) {
        return new OmpDirective(span, name, newClauses);
    }

    /** Its name as a language spells it. */
    public String name(boolean fortran) {
        return fortran ? name.replaceFirst("\\bfor\\b", "do") : name;
    }

    /** On one line. */
    public String text(boolean fortran) {
        return Stream.concat(
                        Stream.of(fortran ? "!$omp" : "#pragma omp", name(fortran)),
                        clauses.stream().map(OmpClause::text))
                .collect(Collectors.joining(" "));
    }
}
