package loopkin.language.lower;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Term;

/**
 * Random numbers, for the questions about threads. Only the call is opaque, so that what is computed from its value can be
 * run on sample data.
 */
record Draws(Lowering lowering) {
    private static final Map<Dialect, Map<String, Type>> GENERATORS = Map.of(
            Dialect.C,
            Map.of(
                    "rand", Type.INTEGER,
                    "std::rand", Type.INTEGER,
                    "random", Type.LONG,
                    "lrand48", Type.LONG,
                    "drand48", Type.DOUBLE),
            Dialect.FORTRAN,
            Map.of("irand", Type.INTEGER, "rand", Type.SINGLE));

    /** The type of the number that a call draws, if it draws one. */
    Optional<Type> type(Term call) {
        return Optional.ofNullable(GENERATORS
                        .getOrDefault(lowering.dialect, Map.of())
                        .get(call.text().toLowerCase(Locale.ROOT)))
                .filter(type -> lowering.marks != null && call.parts().isEmpty() && !lowering.sections.isOpen());
    }

    Optional<Expr> value(Term call) {
        return type(call).map(type -> {
            String name = lowering.names.generated(MarkedRoutine.DRAW);
            Diagnostic why =
                    Transfers.refusal(call.span(), call.text()).errors().get(0);
            lowering.emit(lowering.recovery.opaque(call.span(), List.of(), why, Set.of(name)));
            return Expr.Ref.scalar(name, type);
        });
    }
}
