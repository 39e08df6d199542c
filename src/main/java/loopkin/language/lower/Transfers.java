package loopkin.language.lower;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Input, output and allocation. Outside loops they change no dependence, so they are left out with a note. */
record Transfers(Lowering lowering) {
    private static final Pattern OUTPUT = Pattern.compile(
            "(?i)f?printf|f?puts|f?putc(?:har)?|fwrite|perror|fflush|print|write|(?:std::)?c(?:out|err)|System\\.(?:out|err)\\..*|sys\\.std\\w+\\.write");
    private static final Pattern SET_BY_OUTPUT = Pattern.compile("(?i)iostat *+= *+(\\w++)|, *+(\\w++) *+=[^,=]++,");
    private static final Pattern STORAGE = Pattern.compile("(?i)free|delete|assert|(?:de)?allocate");
    private static final Pattern INPUT = Pattern.compile("f?scanf|read|(?:std::)?cin|f?getc(?:har)?|fgets|fread|input");
    private static final Pattern STATEFUL = Pattern.compile(
            "(?i)(?:.*[.:])?(?:s?i?rand(?:om|int|n)?(?:_number)?|[dlm]rand48|ran[f\\d]?|next(?:Int|Double|Float|Long|Gaussian|Boolean)"
                    + "|time|clock|omp_get_wtime|cpu_time|system_clock|gettimeofday|perf_counter|nanoTime|currentTimeMillis)|(?:np\\.)?random\\..*|.*\\.(?:append|push_back|emplace_back)");

    static boolean isOutput(String name) {
        return OUTPUT.matcher(name).matches();
    }

    static boolean keepsState(String name) {
        return STATEFUL.matcher(name).matches();
    }

    /** Why a call of a function that the text does not define cannot be read. */
    static Unreadable refusal(Span span, String name) {
        boolean ordered = isOutput(name) || INPUT.matcher(name).matches() || keepsState(name);
        return new Unreadable(span, ordered ? Problem.IN_ORDER : Problem.CALL_WITH_EFFECTS, name.replace("[]", ""));
    }

    void skip(Term call) {
        boolean keywords = lowering.dialect != Dialect.C && lowering.dialect != Dialect.JAVA;
        Predicate<Term> changes = part -> part.isAssignment()
                ? !keywords || part.part(0).text().equalsIgnoreCase("stat")
                : part.is(Kind.CALL) && lowering.definitions.defines(part);
        if (call.all().stream().skip(1).anyMatch(changes)) {
            throw refusal(call.span(), call.text());
        }
        if (call.text().equals("assert")
                && lowering.recovery.isEnabled()
                && call.all().stream().skip(1).noneMatch(this::mayHaveEffects)) {
            lowering.note(call.span(), Problem.SKIPPED, call.text());
            return;
        } else if (call.text().equalsIgnoreCase("allocate")) {
            call.parts().forEach(lowering.declarations::allocated);
        }
        skip(
                call.span(),
                call.text(),
                call.all().stream().filter(Term::isReference).map(Term::root).toList());
    }

    /** The names that a line such as READ may change. Output changes its status variable and the index of an implied DO. */
    static Stream<String> changedBy(Phrase.Remark remark, TextDefinitions definitions) {
        if (remark.is(Phrase.Remark.Kind.WRITE)) {
            return SET_BY_OUTPUT
                    .matcher(remark.text())
                    .results()
                    .map(found -> found.group(found.group(1) == null ? 2 : 1));
        }
        Stream<String> listed = remark.is(Phrase.Remark.Kind.READ) ? definitions.listedNames() : Stream.empty();
        return Stream.concat(Uses.words(remark.text()), listed);
    }

    void skip(Phrase.Remark remark) {
        if (changedBy(remark, lowering.definitions)
                        .flatMap(name -> lowering.places.storage(name).stream())
                        .anyMatch(symbol -> symbol.assigned && symbol.rank == 0)
                && !lowering.doubt()) {
            throw refusal(remark.span(), remark.word());
        }
        skip(remark.span(), remark.word(), Uses.words(remark.text()).toList());
    }

    /** Input can be left out only where the program has not yet used those names, since their values would seem to last. */
    private void skip(Span span, String name, List<String> names) {
        Predicate<String> used = one -> lowering.places.is(
                one, symbol -> symbol.assigned || (symbol.rank == 0 && lowering.recovery.isEnabled()));
        boolean harmless = isOutput(name)
                || STORAGE.matcher(name).matches()
                || (INPUT.matcher(name).matches() && names.stream().noneMatch(used));
        boolean shared = lowering.marks != null && lowering.marks.isInConstruct() && !name.equals("free");
        if (!harmless || shared || lowering.statements.isInLoop()) {
            throw refusal(span, name);
        }
        names.forEach(lowering::readLater);
        lowering.note(span, Problem.SKIPPED, name);
    }

    private boolean mayHaveEffects(Term part) {
        return part.is(Kind.OTHER)
                ? lowering.definitions.tree.typed(part.span()).matches(".*(?:\\w\\(|\\+\\+|--).*")
                : part.is(Kind.CALL) && !Calls.isBuiltIn(lowering.dialect, part.text());
    }
}
