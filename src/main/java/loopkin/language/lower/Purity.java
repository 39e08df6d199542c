package loopkin.language.lower;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Tells whether a function of the text changes nothing, and has a value that depends on the numbers that it is passed alone. */
final class Purity {
    private static final Pattern ON_COMPLEX =
            Pattern.compile("(?i)(?:std::)?(?:complex|d?cmplx|norm|conjg?|real|a?imag|creal|cimag|cabs|cpow|cexp)f?");

    private final TextDefinitions definitions;
    private final Phrase.Function function;
    private final List<Phrase> phrases;
    private final Set<String> parameters = new HashSet<>();
    private final Set<String> variables = new HashSet<>();
    private final Set<String> arrays = new HashSet<>();

    private Purity(TextDefinitions definitions, Phrase.Function function) {
        this.definitions = definitions;
        this.function = function;
        phrases = Uses.own(function.body());
        Uses.declared(function).forEach(name -> parameters.add(key(name.text())));
        variables.add(key(function.result()));
        for (Phrase phrase : phrases) {
            if (phrase instanceof Declare declare && !parameters.contains(definitions.key(declare))) {
                (declare.extents().isEmpty() && !declare.is(Qualifier.CONTAINER) ? variables : arrays)
                        .add(definitions.key(declare));
            }
            Uses.assigned(phrase)
                    .filter(target -> target.isBareName() && is(Dialect.PYTHON))
                    .forEach(name -> variables.add(name.text()));
        }
    }

    /** It must hold for all that the function calls, too. */
    static boolean holds(TextDefinitions definitions, Phrase.Function function) {
        return definitions.reachable(function).stream().allMatch(one -> new Purity(definitions, one).holds());
    }

    private boolean holds() {
        Predicate<String> own = name -> variables.contains(name)
                || arrays.contains(name)
                || (parameters.contains(name) && !is(Dialect.FORTRAN) && !is(Dialect.PYTHON));
        return Stream.concat(function.parameters().stream(), phrases.stream()).allMatch(this::isPlain)
                && Uses.assignedIn(function.body()).allMatch(target -> own.test(key(target.root())))
                && Uses.termsIn(function.body()).allMatch(this::isPure);
    }

    private boolean isPlain(Phrase phrase) {
        if (phrase instanceof Declare declare) {
            boolean lasts = declare.is(Qualifier.STATIC)
                    || declare.is(Qualifier.EXTERN)
                    || (is(Dialect.FORTRAN) && declare.value().isPresent());
            boolean reaches = declare.is(Qualifier.REFERENCE)
                    || declare.is(Qualifier.FORTRAN_POINTER)
                    || (declare.pointer() && !declare.is(Qualifier.CONTAINER))
                    || declare.type()
                            .structure()
                            .filter(name -> !name.endsWith("complex"))
                            .isPresent();
            boolean hides = !function.body().contains(declare)
                    && !function.parameters().contains(declare)
                    && definitions.isGlobal(declare.name().text());
            // An element that Fortran passes for an array stands for all that follow it.
            boolean handsArray = is(Dialect.FORTRAN)
                    && !declare.extents().isEmpty()
                    && (parameters.contains(definitions.key(declare))
                            || definitions.key(declare).equals(key(function.result())));
            return !reaches && !hides && !handsArray && (!lasts || TextDefinitions.isConstant(declare));
        }
        return phrase instanceof Phrase.Remark remark
                ? (remark.is(Phrase.Remark.Kind.IMPLICIT) || remark.is(Phrase.Remark.Kind.USE))
                : !(phrase instanceof Phrase.Jump jump && jump.kind() == Phrase.Jump.Kind.STOP);
    }

    private boolean isPure(Term term) {
        String name = key(term.root());
        if (term.is(Kind.OTHER) || term.is(Kind.DEREFERENCE) || term.is(Kind.ADDRESS)) {
            return term.parts().isEmpty();
        } else if (!term.isReference() || arrays.contains(name) || (term.is(Kind.CALL) && definitions.defines(term))) {
            return true;
        } else if (variables.contains(name) || parameters.contains(name)) {
            return term.parts().isEmpty()
                    && (term.isMember() ? term.lastName().matches("real|imag") : term.is(Kind.NAME));
        } else if (term.is(Kind.CALL)) {
            return Calls.isBuiltIn(definitions.dialect, term.text())
                    || ON_COMPLEX.matcher(term.text()).matches()
                    || term.text().matches("new|vector");
        }
        return term.is(Kind.NAME) && isSettledNumber(name);
    }

    /** Whether a name from outside is one number, which nothing sets but the main program, outside its loops. */
    private boolean isSettledNumber(String name) {
        List<Phrase> all = Phrase.all(definitions.tree.body());
        Stream<Phrase> later = all.stream()
                .filter(phrase -> phrase.isLoop() || (phrase instanceof Phrase.Function other && !other.main()))
                .flatMap(phrase -> Phrase.all(List.of(phrase)).stream());
        return later.flatMap(Uses::assigned)
                        .noneMatch(target -> key(target.root()).equals(name))
                && Stream.concat(Phrase.only(all, Declare.class), definitions.fields())
                        .noneMatch(declare -> definitions.key(declare).equals(name)
                                && (declare.pointer() || !declare.extents().isEmpty()))
                && all.stream()
                        .flatMap(Uses::terms)
                        .noneMatch(term -> (term.is(Kind.ADDRESS)
                                        || (term.isPlainAssignment() && PointerValue.isAllocation(term.part(1))))
                                && key(term.part(0).root()).equals(name));
    }

    private boolean is(Dialect dialect) {
        return definitions.dialect == dialect;
    }

    private String key(String name) {
        return definitions.key(name);
    }
}
