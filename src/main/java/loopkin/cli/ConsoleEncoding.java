package loopkin.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** Writes to a console in its own encoding, with ASCII stand-ins for what that lacks. Pipes and files get UTF-8. */
final class ConsoleEncoding extends FilterWriter {
    /** Each is a character and then its stand-in. */
    private final Map<Character, String> standIns = Arrays.stream(
                    ("→-> ←<- ↔<-> ⇒=> ≤<= ≥>= ≠!= ≈~ ×x ·| −- –- —-- ‘' ’' “' ”' ⟨< ⟩> ✓ok ✗no ∞inf ∅{} ∩& ∈in ±+- °o ᶜ^c"
                                    + " ⁻^- ⁿ^n αalpha βbeta γgamma δdelta τtau 、, 。.")
                            .split(" "))
            .collect(Collectors.toMap(pair -> pair.charAt(0), pair -> pair.substring(1)));

    private final CharsetEncoder encoder;
    private char previous;

    private ConsoleEncoding(OutputStream stream, Charset charset) {
        super(new OutputStreamWriter(stream, charset));
        encoder = charset.newEncoder();
    }

    /** @param name {@code stdout} or {@code stderr} */
    static PrintWriter writer(OutputStream stream, String name, Properties system) {
        // Java 17 sets the first property only for a console. From 19 on, the second is a console's name for its code
        // page, and for anything else a copy of native.encoding.
        String encoding = system.getProperty("sun." + name + ".encoding");
        String later = system.getProperty(name + ".encoding");
        if (encoding == null && later != null && !later.equals(system.getProperty("native.encoding"))) {
            encoding = later;
        }
        Charset charset =
                encoding != null && Charset.isSupported(encoding) ? Charset.forName(encoding) : StandardCharsets.UTF_8;
        return charset.equals(StandardCharsets.UTF_8)
                ? new PrintWriter(stream, false, charset)
                : new PrintWriter(new ConsoleEncoding(stream, charset));
    }

    @Override
    public void write(int code) throws IOException {
        char c = (char) code;
        out.write(encoder.canEncode(c) ? String.valueOf(c) : standIn(c));
        previous = c;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        write(new String(text, offset, length));
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            write(text.charAt(i));
        }
    }

    /** A letter with no stand-in is written as its code, so that two names never look alike. */
    private String standIn(char c) {
        String plain = standIns.getOrDefault(c, Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
        if (!encoder.canEncode(plain)) {
            return String.format(Locale.ROOT, "\\u%04x", (int) c);
        } else if (Character.getType(c) != Character.OTHER_NUMBER
                || Character.getType(previous) == Character.OTHER_NUMBER
                || previous == '⁻') {
            return plain;
        }
        return (c >= '₀' && c <= '₉' ? "_" : "^") + plain;
    }
}
