package loopkin.language.rules;

import java.util.Locale;
import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Span;
import loopkin.ir.Type;

/** Fortran. A real literal is in single precision unless its exponent or its kind says otherwise. */
final class FortranRules extends LanguageRules {
    static final LanguageRules INSTANCE = new FortranRules();

    private FortranRules() {}

    @Override
    Optional<Library.Entry> own(String function) {
        return FortranLibrary.ALL.function(function.toLowerCase(Locale.ROOT));
    }

    @Override
    public Expr integerLiteral(String text, Span span, Lookup lookup) {
        String[] parts = text.split("_", 2);
        Expr value = super.integerLiteral(parts[0], span, lookup);
        return parts.length == 1 ? value : cast(Kinds.integer(Kinds.read(parts[1], lookup)), value);
    }

    @Override
    public Expr realLiteral(String text, Span span, Lookup lookup) {
        String[] parts = text.split("_", 2);
        String digits = parts[0].toLowerCase(Locale.ROOT);
        Type type = parts.length > 1
                ? Kinds.real(Kinds.read(parts[1], lookup))
                : digits.contains("d") ? Type.DOUBLE : Type.SINGLE;
        return Literals.real(digits.replace('d', 'e'), type, text, span);
    }

    @Override
    public Optional<Expr> constant(String name) {
        return FortranLibrary.ALL.constant(name.toLowerCase(Locale.ROOT)).or(() -> super.constant(name));
    }
}
