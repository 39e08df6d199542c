package loopkin.language.rules;

import java.util.Optional;
import java.util.regex.Pattern;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Span;
import loopkin.ir.Type;

/** C and C++, with an int of 32 bits, a long of 64 and a signed char. */
final class CRules extends LanguageRules {
    private static final Pattern SUFFIX = Pattern.compile("[ul]+$");

    static final LanguageRules INSTANCE = new CRules();

    private CRules() {}

    @Override
    Optional<Library.Entry> own(String function) {
        return CLibrary.ALL.function(function);
    }

    /** Its type is the first that its suffix allows and that holds it. Only a decimal never turns unsigned by itself. */
    @Override
    public Expr integerLiteral(String text, Span span, Lookup lookup) {
        String plain = Literals.plain(text);
        String digits = SUFFIX.matcher(plain).replaceFirst("");
        boolean mayBeUnsigned = plain.contains("u") || digits.startsWith("0");
        long value = Literals.integer(digits, true, mayBeUnsigned ? Long.SIZE : Long.SIZE - 1, span);
        int needed = Long.SIZE - Long.numberOfLeadingZeros(value);
        int bits = plain.contains("l") || needed > (mayBeUnsigned ? Integer.SIZE : Integer.SIZE - 1)
                ? Long.SIZE
                : Integer.SIZE;
        return cast(Type.integer(bits, plain.contains("u") || needed == bits), Exprs.of(value));
    }
}
