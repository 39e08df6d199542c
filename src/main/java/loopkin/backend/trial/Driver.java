package loopkin.backend.trial;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.backend.Listing;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Spelling;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** A whole program in the making: a template that fills, runs and compares, around the kernels and the calls of each comparison. */
public abstract class Driver {
    protected final List<Listing.Line> kernels = new ArrayList<>();
    protected final List<String> calls = new ArrayList<>();
    private final String template;

    protected Driver(String template) {
        this.template = template;
    }

    /** @param suffix keeps the names of its functions apart from those of other comparisons */
    protected abstract void add(Comparison comparison, String suffix);

    public final Listing write(List<Comparison> comparisons) {
        for (int at = 0; at < comparisons.size(); at++) {
            add(comparisons.get(at), comparisons.size() == 1 ? "_" : "_" + at);
        }
        while (kernels.get(kernels.size() - 1).text().isEmpty()) {
            kernels.remove(kernels.size() - 1);
        }
        List<Listing.Line> lines = new ArrayList<>();
        template().lines().forEach(line -> {
            int depth = (line.length() - line.stripLeading().length()) / 2;
            switch (line.strip()) {
                case "@KERNELS@" ->
                    kernels.forEach(kernel -> lines.add(new Listing.Line(
                            kernel.text().isEmpty() ? 0 : depth + kernel.depth(), kernel.text(), kernel.origin())));
                case "@CALLS@" -> calls.forEach(call -> lines.add(new Listing.Line(depth, call, null)));
                default -> lines.add(new Listing.Line(0, line, null));
            }
        });
        return finish(lines);
    }

    protected Listing finish(List<Listing.Line> lines) {
        return new Listing(lines);
    }

    private String template() {
        try (InputStream in = Objects.requireNonNull(Driver.class.getResourceAsStream(template), template)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected final void line(int depth, String text) {
        kernels.add(new Listing.Line(depth, text, null));
    }

    protected final void include(int depth, Listing listing) {
        listing.lines()
                .forEach(line -> kernels.add(new Listing.Line(depth + line.depth(), line.text(), line.origin())));
    }

    protected static String list(Stream<?> items) {
        return items.map(String::valueOf).collect(Collectors.joining(", "));
    }

    protected static String row(Object... items) {
        return list(Stream.of(items));
    }

    /** How the arguments of each template's {@code compare_} begin. The prefix is that of the two functions that it calls. */
    protected static String versions(String title, String prefix, String suffix, int rounds) {
        return row(quoted(title), prefix + "serial" + suffix, prefix + "target" + suffix, rounds);
    }

    /** How a variable's row ends in each template's table. */
    protected static String spread(Datum datum) {
        return row(datum.least(), datum.most(), datum.divisor());
    }

    /** The names of a stand-in's parameters. */
    protected static String names(List<Expr.Ref> parameters, Spelling spelling) {
        return list(parameters.stream().map(parameter -> spelling.of(parameter.name())));
    }

    /** As a string of any of the languages, with nothing in it that could end the string or start a comment. */
    protected static String quoted(String text) {
        return "\"" + text.replaceAll("[^\\p{L}\\p{N} ,=_'.-]", "?") + "\"";
    }

    /** What stands in for a function of the user's, as in the interpreter, over parameters with these names. */
    protected static Expr standIn(Expr.Apply function, List<Expr.Ref> parameters) {
        Expr mix = new Expr.RealLiteral(function.name().hashCode() % 7, Type.DOUBLE);
        for (Expr.Ref parameter : parameters) {
            mix = new Expr.Binary(Operator.ADD, new Expr.Binary(Operator.MULTIPLY, mix, Exprs.of(3)), parameter);
        }
        return Code.as(function.type(), new Expr.Binary(Operator.DIVIDE, mix, Exprs.of(2)));
    }

    protected static List<Expr.Ref> parameters(Expr.Apply function) {
        return IntStream.range(0, function.parts().size())
                .mapToObj(at -> Expr.Ref.scalar(
                        "#x" + (at + 1), function.parts().get(at).type()))
                .toList();
    }
}
