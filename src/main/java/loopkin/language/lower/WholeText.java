package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;

/** A text as one program: its statements, and then each function that nothing calls. The others are inlined. */
final class WholeText {
    private WholeText() {}

    static List<Stmt> lower(Lowering lowering) {
        TextDefinitions definitions = lowering.definitions;
        List<Phrase.Function> all =
                definitions.functions.stream().map(lowering.routines::asLoop).toList();
        for (Phrase.Function function : all) {
            boolean inner = !definitions.tree.body().contains(function)
                    && all.stream().anyMatch(host -> !host.main() && host.body().contains(function));
            if (inner || (!function.host().isEmpty() && lowering.dialect != Dialect.FORTRAN)) {
                throw new Unreadable(function.span(), Problem.INNER_FUNCTION);
            }
        }
        // A main function is mostly set-up and printing, so it is part of this program only if no other has a loop.
        boolean skipsMain =
                all.stream().anyMatch(function -> !function.main() && TextDefinitions.hasLoop(function.body()));
        List<Phrase.Function> roots = all.stream()
                .filter(function -> !(skipsMain && function.main()))
                .filter(function -> definitions.callsOf(function).stream()
                        .map(TextDefinitions.Call::caller)
                        .allMatch(caller -> caller != null
                                && (caller.name().equals(function.name()) || (skipsMain && caller.main()))))
                .toList();
        // Any caller may have changed a global variable before a function runs.
        boolean unset = !roots.isEmpty() && !TextDefinitions.hasLoop(definitions.tree.body());
        List<Phrase> outside = definitions.tree.body().stream()
                .map(phrase -> unset
                                && phrase instanceof Phrase.Declare declare
                                && !TextDefinitions.isConstant(declare)
                                && !declare.pointer()
                                && declare.extents().isEmpty()
                        ? declare.withoutValue()
                        : phrase)
                .toList();
        List<Stmt> program = new ArrayList<>(lowering.routines.body(null, outside, false, ""));
        if (program.isEmpty()
                && roots.isEmpty()
                && all.stream().anyMatch(function -> !function.main())
                && all.stream()
                        .allMatch(function ->
                                definitions.callsOf(function).stream().anyMatch(call -> call.caller() != null))) {
            throw new Unreadable(
                    all.get(0).span(), Problem.RECURSION, all.get(0).name());
        }
        for (Phrase.Function function : roots) {
            List<Stmt> body = lowering.routines.root(function);
            if (!body.isEmpty()
                    && !TextDefinitions.hasLoop(function.body())
                    && Stmts.all(program).size() + roots.size() > 1) {
                // Nothing says that it runs, or when.
                lowering.doubt();
            }
            Set<String> inherited = Stmts.written(program);
            inherited.removeAll(Stmts.written(body));
            if (Stmts.reads(body).stream()
                    .anyMatch(ref -> ref.isScalar()
                            && ref.type().isInteger()
                            && inherited.contains(ref.name())
                            && lowering.names
                                    .owner(ref.name())
                                    .filter(symbol -> !symbol.constant && !lowering.usage.isIndex(symbol.spelling))
                                    .isPresent())) {
                lowering.doubt();
            }
            program.addAll(body);
        }
        return program;
    }
}
