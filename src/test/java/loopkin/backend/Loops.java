package loopkin.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import loopkin.analysis.sample.Sampling;
import loopkin.backend.trial.Trial;
import loopkin.backend.trial.Trials;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.Translations;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.rewrite.Stage;
import loopkin.transform.technique.Technique;

/** Loops to translate. */
public final class Loops {
    private Loops() {}

    public static Translation translation(String source, String... assumptions) {
        return translation(source, new Options(Technique.all(), List.of(assumptions)), Stage.OPTIMIZED);
    }

    static Translation translation(String source, Options options, Stage stage) {
        Attempt attempt = Analysis.of(source, options);
        assertThat(attempt).as(source).isInstanceOf(Attempt.Done.class);
        return Translations.of(new Derivation(((Attempt.Done) attempt).analysis(), 0, Map.of()), stage);
    }

    /**
     * On arrays of exactly the size that the serial loop touches. Empty where it traps or overflows.
     *
     * @param other the value of each symbol in a start, a step or a subscript that is in no loop's far end
     */
    static Optional<Trial> trial(Translation translation, int size, long other, UnaryOperator<String> title) {
        List<Stmt> body = translation.serial().body();
        List<Expr> ends = new ArrayList<>();
        for (Stmt statement : Stmts.all(body)) {
            Stmts.ranges(statement)
                    .forEach(range -> ends.add(range.constantStep().orElse(1) > 0 ? range.last() : range.first()));
            if (statement instanceof Stmt.While || (statement instanceof Stmt.Assign && body.contains(statement))) {
                ends.addAll(Stmts.evaluated(statement));
            }
        }
        List<Expr.Ref> others = Sampling.symbolsOf(body).stream()
                .filter(symbol -> ends.stream().noneMatch(end -> Exprs.mentions(end, symbol.name())))
                .toList();
        Sampling sampling = new Sampling(others).assuming(translation.assumed());
        others.forEach(symbol -> sampling.equal(symbol, Exprs.of(other)));
        return Trials.of(translation, sampling.values(), size, false)
                .map(trial -> new Trial(title.apply(trial.title()), trial.data(), trial.rounds(), trial.change()));
    }

    /** Those that try one thing that a back end could get wrong; a blank line parts them. */
    static List<String> awkward() throws IOException {
        return paragraphs("awkward.txt");
    }

    /** Nests of linear algebra, stencils and dynamic programming, by the names in their first lines. */
    public static Map<String, String> nests() throws IOException {
        Map<String, String> nests = new LinkedHashMap<>();
        paragraphs("nests.txt").forEach(nest -> nests.put(nest.substring("// ".length(), nest.indexOf('\n')), nest));
        return nests;
    }

    private static List<String> paragraphs(String resource) throws IOException {
        try (InputStream in = Loops.class.getResourceAsStream(resource)) {
            return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n\n"));
        }
    }
}
