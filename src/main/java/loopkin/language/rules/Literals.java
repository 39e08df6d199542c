package loopkin.language.rules;

import java.math.BigInteger;
import java.util.Locale;
import loopkin.ir.Expr;
import loopkin.ir.LimitException;
import loopkin.ir.Span;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;

/** Reads the digits of numbers. What a suffix means is left to each language. */
final class Literals {
    private Literals() {}

    /** In lower case, and without the marks that group digits. */
    static String plain(String written) {
        return written.toLowerCase(Locale.ROOT).replace("_", "").replace("'", "");
    }

    /**
     * The low 64 bits of a number that has no suffix.
     *
     * @param octal whether a leading 0 makes it octal
     * @param bits the most that it may have
     */
    static long integer(String digits, boolean octal, int bits, Span span) {
        int prefixed = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : digits.startsWith("0o") ? 8 : 0;
        int radix = prefixed > 0 ? prefixed : octal && digits.startsWith("0") ? 8 : 10;
        try {
            BigInteger value = digits.length() > 2 * Long.SIZE
                    ? null
                    : new BigInteger(digits.substring(prefixed > 0 ? 2 : 0), radix);
            if (value == null || value.bitLength() > bits) {
                throw new Unreadable(span, LimitException.Limit.INTEGER_SIZE, Long.MAX_VALUE);
            }
            return value.longValue();
        } catch (NumberFormatException malformed) {
            throw new Unreadable(span, Problem.BAD_NUMBER, digits);
        }
    }

    /** A decimal or hexadecimal real that has no suffix. */
    static Expr real(String digits, Type type, String written, Span span) {
        boolean wellFormed = digits.matches("(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?|0x[\\da-f.]+p[-+]?\\d+");
        double value = wellFormed ? Double.parseDouble(digits) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new Unreadable(span, Problem.BAD_NUMBER, written);
        }
        return new Expr.RealLiteral(value, type);
    }
}
