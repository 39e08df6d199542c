package loopkin.language.rules;

import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Span;

/** Paper notation and the pseudo-code of slides. Numbers have no width, and the case of a function does not count. */
final class PaperRules extends LanguageRules {
    static final LanguageRules INSTANCE = new PaperRules();

    private PaperRules() {}

    @Override
    Optional<Library.Entry> own(String function) {
        return Optional.empty();
    }

    /** An underscore starts a kind, as in Fortran, unless it groups thousands. */
    @Override
    public Expr integerLiteral(String text, Span span, Lookup lookup) {
        return super.integerLiteral(text.replaceFirst("_(?!\\d{3}).*", ""), span, lookup);
    }

    @Override
    public Expr realLiteral(String text, Span span, Lookup lookup) {
        return super.realLiteral(text.replaceFirst("_(?!\\d{3}).*", ""), span, lookup);
    }
}
