package loopkin.language.lower;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Phrase.Remark;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.WrittenType.Qualifier;

/**
 * What is declared outside any function is looked up by its spelling alone, whatever module or namespace it stands in.
 * This tells where that could find the wrong variable, or none.
 */
final class OuterNames {
    /** The new name, and the module's own. */
    static final Pattern RENAME = Pattern.compile("(\\w++) *+=> *+(\\w++)");

    private static final Pattern STANDARD_MODULE = Pattern.compile("(?i)omp_lib|iso_\\w+|mpi");
    private static final Pattern FURTHER_NAMES = Pattern.compile("(?im)^[ \\d]*+(?:# *+include|entry)\\b");

    private final TextDefinitions definitions;
    private final List<Remark> remarks;
    private final Set<String> modules;
    final boolean usesUnseenModule;
    private final Supplier<Set<String>> takenOtherwise = new Lazy<>(this::takenOtherwise);
    final Supplier<Boolean> unitsStandApart = new Lazy<>(this::unitsStandApart);

    OuterNames(TextDefinitions definitions, List<Remark> remarks) {
        this.definitions = definitions;
        this.remarks = remarks;
        modules = remarks.stream()
                .filter(remark -> remark.word().equals("module"))
                .flatMap(remark -> words(remark).skip(1))
                .collect(Collectors.toSet());
        usesUnseenModule = Lists.any(remarks, remark -> bringsNames(remark) && !isSeen(remark));
    }

    /** Whether the name may mean something else somewhere, so that nothing can be concluded from its declaration's value. */
    boolean isAmbiguous(String name) {
        List<Declare> all = definitions.globals().getOrDefault(definitions.key(name), List.of());
        List<String> values = all.stream()
                .flatMap(declare -> declare.value().stream())
                .map(value -> definitions.tree.typed(value.span()))
                .toList();
        // Fortran may give the type in one statement and the value in another, and C may declare a name before it
        // defines it.
        long variables = Math.max(
                values.size(), Lists.count(all, one -> !one.type().words().isEmpty() && !one.is(Qualifier.EXTERN)));
        boolean alike = values.size() == variables
                && Set.copyOf(values).size() == 1
                && Lists.all(all, TextDefinitions::isConstant);
        boolean scoped = !modules.isEmpty() || (definitions.dialect == Dialect.C && !definitions.tree.snippet());
        return scoped
                && ((variables > 1 && !alike)
                        || (!all.isEmpty() && takenOtherwise.get().contains(definitions.key(name))));
    }

    /** Whether a Fortran procedure uses a name from outside that may be mistaken for another. */
    boolean usesAmbiguous(Phrase.Function function) {
        Set<String> own = Uses.locals(function).map(definitions::key).collect(Collectors.toSet());
        return Uses.termsIn(function.body())
                .filter(Term::isReference)
                .map(term -> definitions.key(term.root()))
                .anyMatch(name -> !own.contains(name) && isAmbiguous(name) && sees(function, name));
    }

    /** The names that some Fortran unit has for something other than a module's. */
    private Set<String> takenOtherwise() {
        Set<String> names = new HashSet<>();
        if (modules.isEmpty()) {
            return names;
        }
        renames().forEach(rename -> names.add(rename.group(1)));
        // In brackets, a constant is only the length of an array.
        remarks.stream()
                .filter(remark -> remark.is(Remark.Kind.COMMON))
                .flatMap(remark -> Uses.words(definitions.key(remark.text()).replaceAll("\\([^()]*+\\)", "")))
                .filter(this::isConstant)
                .forEach(names::add);
        for (Phrase.Function function : definitions.functions) {
            Set<String> own = Uses.locals(function).map(definitions::key).collect(Collectors.toSet());
            Stream<String> used = !seesOthers(function)
                    ? Uses.own(function.body()).stream().flatMap(Uses::names).map(definitions::key)
                    : Uses.assignedIn(function.body())
                            .map(target -> definitions.key(target.root()))
                            .filter(this::isConstant);
            used.filter(name -> !own.contains(name)).forEach(names::add);
            if (function.main() || Lists.any(function.body(), Phrase.Function.class::isInstance)) {
                // Its own procedures see its variables, so these are kept among those of the modules.
                names.addAll(own);
            }
        }
        return names;
    }

    private boolean isConstant(String name) {
        return Lists.any(definitions.globals().getOrDefault(name, List.of()), TextDefinitions::isConstant);
    }

    /** Whether it follows a CONTAINS, and so may be part of a module or of another unit. */
    private boolean isContained(Phrase.Function function) {
        return Lists.any(
                remarks,
                remark -> remark.is(Remark.Kind.CONTAINS)
                        && remark.span().start() < function.span().start());
    }

    /** Whether a Fortran unit can get any name from outside itself. */
    boolean seesOthers(Phrase.Function function) {
        return isContained(function) || uses(function).findAny().isPresent();
    }

    /** Whether a name that it does not declare is, if the text has it in scope, that variable. */
    boolean sees(Phrase.Function function, String name) {
        return isContained(function)
                || (definitions.isGlobal(name) && uses(function).anyMatch(use -> brings(use, name)));
    }

    /** Whether such a name may come from a module or a file that the text does not hold. */
    boolean seesUnseen(Phrase.Function function, String name) {
        List<Remark> own = uses(function).filter(use -> brings(use, name)).toList();
        // A module hands on what it uses.
        Stream<Remark> further =
                Phrase.only(definitions.tree.body(), Remark.class).filter(line -> !own.isEmpty());
        return (isContained(function) ? remarks.stream() : Stream.concat(own.stream(), further))
                .anyMatch(line -> bringsNames(line) && brings(line, name) && !isSeen(line));
    }

    private boolean brings(Remark use, String name) {
        List<String> words = words(use).toList();
        return !words.contains("only") || words.contains(definitions.key(name));
    }

    private boolean isSeen(Remark use) {
        return use.word().equals("use") && words(use).anyMatch(modules::contains);
    }

    /** Whether a USE anywhere gives a second name to a variable of the text. */
    boolean renamesVariable() {
        return renames()
                .map(rename -> rename.group(2))
                .anyMatch(name -> definitions.isGlobal(name) && !isConstant(name));
    }

    /** Whether a Fortran unit may get names from a module or a file other than the standard ones. */
    boolean usesModules() {
        return Lists.any(remarks, OuterNames::bringsNames);
    }

    boolean typesComeFromUnseenModule() {
        return usesUnseenModule
                && Lists.any(
                        remarks,
                        remark ->
                                remark.is(Remark.Kind.IMPLICIT) && words(remark).anyMatch("none"::equalsIgnoreCase));
    }

    /** Whether it is an external Fortran procedure with no module, included file, second entry or inner procedure. */
    boolean isSelfContained(Phrase.Function function) {
        return definitions.dialect == Dialect.FORTRAN
                && !function.main()
                && function.host().isEmpty()
                && unitsStandApart.get();
    }

    private boolean unitsStandApart() {
        return !usesModules()
                && Lists.none(remarks, remark -> remark.is(Remark.Kind.CONTAINS))
                && !FURTHER_NAMES.matcher(definitions.tree.text()).find();
    }

    private static boolean bringsNames(Remark remark) {
        return remark.is(Remark.Kind.USE)
                && !STANDARD_MODULE.matcher(remark.text()).find();
    }

    private static Stream<Remark> uses(Phrase.Function function) {
        return Phrase.only(Uses.own(function.body()), Remark.class).filter(OuterNames::bringsNames);
    }

    private Stream<MatchResult> renames() {
        return remarks.stream()
                .filter(line -> line.is(Remark.Kind.USE))
                .flatMap(line -> RENAME.matcher(definitions.key(line.text())).results());
    }

    private Stream<String> words(Remark remark) {
        return Uses.words(remark.text()).map(definitions::key);
    }
}
