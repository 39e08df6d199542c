package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Argument;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import loopkin.language.rules.LibraryKind;
import loopkin.language.rules.ResultKind;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType;

/** Tells what a name with round brackets is: an array element, a built-in function, or a function of the user's. */
record Calls(Lowering lowering) {
    private static final Pattern CONVERSION = Pattern.compile("(?i)real|dble|d?float|double|np\\.(?:float64|double)");

    private static final Pattern MACRO = Pattern.compile("[A-Z_][A-Z0-9_]*");
    /** The names of functions that draw random numbers, and of their states. */
    private static final Pattern DRAWS = Pattern.compile("(?i)\\w*(?:seed|rng)\\w*|idum|gasdev|ran\\d");

    private static final Pattern KEEPS_STATE = Pattern.compile("RAND|RNG|UNIFORM|TIME|NEXT|CLOCK|READ");

    /** Whether the name is that of a standard function with no effects. */
    static boolean isBuiltIn(Dialect dialect, String name) {
        LibraryKind kind = LanguageRules.of(dialect).classify(name);
        return (kind != LibraryKind.NOT_STANDARD && kind != LibraryKind.STATEFUL)
                || Reductions.isName(name)
                || Reductions.isScatter(name)
                || PrefixCalls.isName(name)
                || Lengths.isFunction(name);
    }

    static boolean isSpelledAsMacro(String name) {
        return MACRO.matcher(name).matches();
    }

    /** A macro {@code A(i, j)} from a header most likely stands for an element of the array {@code a}. */
    boolean hidesArray(Term call) {
        return lowering.dialect == Dialect.C
                && !lowering.snippet
                && isSpelledAsMacro(call.text())
                && !lowering.usage.isDeclared(call.text())
                && lowering.names.isArray(call.text().toLowerCase(Locale.ROOT))
                && !lowering.doubt();
    }

    /** Whether it is an array element. */
    boolean isElement(Term call) {
        String name = call.text();
        if (hidesArray(call)) {
            return false;
        } else if (call.isMember()) {
            return !lowering.dialect.isCLike() && lowering.rules.classify(name) == LibraryKind.NOT_STANDARD;
        }
        Optional<Symbol> symbol = lowering.names.symbol(name);
        if (symbol.filter(one -> one.foreign != null && one.rank <= 0).isPresent()) {
            return false;
        }
        Meaning meaning = lowering.names.meaning(name);
        boolean passed =
                (meaning instanceof Meaning.Passed || meaning instanceof Meaning.Column) && !lowering.dialect.isCLike();
        return lowering.names.isArray(name)
                || passed
                || symbol.filter(one -> one.callable).isPresent()
                || (!lowering.definitions.defines(call)
                        && !lowering.usage.looksLikeFunction(call)
                        && !isExternal(call, symbol.filter(one -> one.declared).isPresent()));
    }

    /** A Fortran unit that declares its arrays has declared them all, unless a module that is not seen has more. */
    private boolean isExternal(Term call, boolean declared) {
        TextDefinitions definitions = lowering.definitions;
        return lowering.dialect == Dialect.FORTRAN
                && !definitions.tree.snippet()
                && lowering.usage.declaresArrays()
                && !lowering.usage.isWritten(call.text())
                && !definitions.isInCommon(call.text())
                && (declared
                        || !definitions.outer.usesModules()
                        || Transfers.keepsState(call.text())
                        || (call.anyPart(part -> DRAWS.matcher(part.text()).matches()) && !lowering.doubt()));
    }

    Expr value(Term call) {
        Optional<Expr> inquiry = lowering.marks == null ? Optional.empty() : DirectiveMarks.inquiry(call);
        if (inquiry.isPresent()) {
            return inquiry.get();
        }
        if (isElement(call)) {
            boolean unseen = lowering.dialect == Dialect.FORTRAN
                    && !lowering.snippet
                    && lowering.definitions.outer.usesModules();
            if (lowering.usage.isDoubtfulArray(call, unseen)) {
                lowering.note(call.span(), Problem.READ_AS_ARRAY, call.text());
            }
            return lowering.places.reference(call);
        }
        if (lowering.routines.hides(call)
                && (lowering.definitions.defines(call) || isBuiltIn(lowering.dialect, call.text()))) {
            throw new Unreadable(call.span(), Problem.CALL_WITH_EFFECTS, call.text());
        } else if (lowering.definitions.defines(call)) {
            return definedValue(call);
        } else if ((lowering.dialect == Dialect.PYTHON || lowering.dialect == Dialect.FORTRAN)
                && Reductions.respelled(call).isPresent()) {
            return value(Reductions.respelled(call).orElseThrow());
        } else if (lowering.callees.method(call).isPresent()) {
            return new Inlining(lowering, call).value();
        } else if (Reductions.isName(call.text())) {
            return new Reductions(lowering).hoist(call);
        } else if (PrefixCalls.isName(call.text())) {
            return new PrefixCalls(lowering, call).hoist();
        } else if (Reductions.isScatter(call.text())) {
            throw new Unreadable(call.span(), Problem.MISPLACED_SECTION);
        }
        LibraryKind kind = lowering.rules.classify(call.text());
        if (kind == LibraryKind.WHOLE_ARRAY || call.text().equals("sizeof")) {
            throw new Unreadable(call.span(), Problem.UNSUPPORTED, call.text());
        } else if (PointerValue.isAllocation(call) && !call.text().contains("random")) {
            throw new Unreadable(call.span(), Problem.NEW_STORAGE, call.text());
        } else if (kind == LibraryKind.STATEFUL || (kind == LibraryKind.NOT_STANDARD && !isTakenAsPure(call))) {
            return new Draws(lowering).value(call).orElseThrow(() -> Transfers.refusal(call.span(), call.text()));
        }
        List<Argument> arguments = call.parts().stream()
                .map(argument -> argument(call, kind, argument))
                .toList();
        Expr value = lowering.rules.call(call.text(), arguments, call.span()).orElseGet(() -> unknown(call, arguments));
        boolean converts = CONVERSION.matcher(call.text()).matches() && !arguments.isEmpty();
        return converts ? lowering.expressions.stillConverted(call.part(0), value) : value;
    }

    /** A function that cannot be inlined is still a plain value if it has no effects. */
    private Expr definedValue(Term call) {
        List<Expr> value = new ArrayList<>();
        try {
            lowering.collect(() -> value.add(new Inlining(lowering, call).value()))
                    .forEach(lowering::emit);
            return value.get(0);
        } catch (Unreadable unreadable) {
            List<Phrase.Function> callees = lowering.definitions.callees(call);
            Optional<Type> type = lowering.dialect == Dialect.C || lowering.dialect == Dialect.JAVA
                    ? lowering.type(callees.get(0).type().words())
                    : Optional.of(lowering.usage.type(lowering.usage.key(call.text()), null));
            if (!lowering.recovery.isEnabled()
                    || type.isEmpty()
                    || callees.get(0).type().levels() > 0
                    || call.parts().isEmpty()
                    || call.anyPart(Term::isAssignment)
                    || !callees.stream().allMatch(callee -> Purity.holds(lowering.definitions, callee))) {
                throw unreadable;
            }
            List<Expr> arguments = call.parts().stream()
                    .map(argument -> computed(call, argument(call, LibraryKind.NOT_STANDARD, argument)))
                    .toList();
            lowering.note(call.span(), Problem.READ_AS_FUNCTION, call.text());
            Optional<Type> stated = lowering.dialect == Dialect.FORTRAN ? resultType(callees.get(0)) : type;
            return new Expr.Apply(lowering.usage.key(call.text()), stated.orElse(type.get()), arguments);
        }
    }

    /** Fortran states it in the head, or declares it as a variable. */
    private Optional<Type> resultType(Phrase.Function function) {
        Stream<WrittenType> declared = Phrase.only(function.body(), Declare.class)
                .filter(declare -> declare.name().text().equalsIgnoreCase(function.result()))
                .map(Declare::type);
        return Stream.concat(Stream.of(function.type()), declared)
                .flatMap(type -> lowering.type(type.words()).stream())
                .findFirst();
    }

    /** The {@code f(x)} of a slide stands for any function of its arguments, and so does a macro from a header. */
    private boolean isTakenAsPure(Term call) {
        String name = call.text();
        if (call.isMember()
                || lowering.names.symbol(name).map(symbol -> symbol.foreign).isPresent()) {
            return false;
        }
        boolean macro = isSpelledAsMacro(name)
                && !KEEPS_STATE.matcher(name).find()
                && !hidesArray(call)
                && (lowering.dialect == Dialect.C || name.contains("_"));
        boolean placeholder = lowering.snippet && (!lowering.dialect.isCLike() || Inference.isPlaceholder(name));
        return macro || placeholder || lowering.usage.isAboutAnother() || lowering.doubt();
    }

    private Argument argument(Term call, LibraryKind kind, Term written) {
        boolean named = kind != LibraryKind.NOT_STANDARD
                && written.is(Kind.ASSIGN)
                && written.part(0).is(Kind.NAME)
                && lowering.dialect != Dialect.C;
        String keyword = named ? written.part(0).text() : "";
        Term term = named ? written.part(1) : written;
        Optional<Expr> asked =
                kind == LibraryKind.INQUIRY && term.is(Kind.NAME) ? lowering.lookUp(term.text()) : Optional.empty();
        if (asked.isPresent()) {
            return new Argument.Computed(keyword, asked.get());
        } else if (term.is(Kind.STRING) || (keyword.equals("dtype") && term.is(Kind.NAME))) {
            return new Argument.Text(keyword, term.text());
        } else if (term.is(Kind.ADDRESS)
                || (term.is(Kind.NAME) && lowering.names.isArray(term.text()) && !lowering.sections.isOpen())) {
            throw new Unreadable(call.span(), Problem.CALL_WITH_EFFECTS, call.text());
        }
        return new Argument.Computed(keyword, lowering.expressions.value(term));
    }

    private static Expr computed(Term call, Argument argument) {
        if (argument instanceof Argument.Computed computed) {
            return computed.value();
        }
        throw new Unreadable(call.span(), Problem.UNSUPPORTED, call.text());
    }

    /** A function with no arguments would be a constant if it had no effects, so it is taken to have some. */
    private Expr unknown(Term call, List<Argument> given) {
        List<Expr> arguments =
                given.stream().map(argument -> computed(call, argument)).toList();
        if (arguments.isEmpty()) {
            throw Transfers.refusal(call.span(), call.text());
        } else if (!lowering.usage.isAboutAnother() && !call.text().matches("(?i)kind|selected_\\w+_kind")) {
            lowering.note(call.span(), Problem.READ_AS_FUNCTION, call.text());
        }
        String name = lowering.usage.key(call.text());
        if (lowering.dialect == Dialect.JAVA && lowering.rules.result(call.text()) == ResultKind.BITS) {
            return new Expr.Apply(name, arguments.get(0).type().join(Type.INTEGER), arguments);
        }
        Type type =
                lowering.names.symbol(name).map(symbol -> symbol.type).orElseGet(() -> lowering.usage.type(name, null));
        return new Expr.Apply(name, type, arguments);
    }
}
