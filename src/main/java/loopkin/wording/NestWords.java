package loopkin.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Distance;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.analysis.legality.Violation;
import loopkin.analysis.space.IterationSpace;
import loopkin.derivation.Study;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.plan.Analysed;
import loopkin.transform.nest.Reshaped;

/** Words levels, iteration spaces and the transformations of a nest. */
public record NestWords(Words words, Study study) {
    /** @param cause the dependence that keeps it from being good, if one does */
    public record Ruling(String text, boolean good, Optional<Dependence> cause) {}

    private static final int MOST_UNSEEN = 2;

    /** For each level, whether it is DOALL, and if not, why. */
    public List<Ruling> levels() {
        Comparator<Dependence> telling =
                study.written().dependences().mostTellingFirst(study.body()).thenComparing(Dependence::isAssumed);
        return Lists.map(study.body().levels(), level -> ruling(level, telling));
    }

    public int depth(Level level) {
        List<Stmt.Loop> loops = Stmts.all(List.of(study.body().loop()), Stmt.Loop.class);
        return (int) IntStream.rangeClosed(0, level.id())
                .filter(outer -> level.id()
                        < outer
                                + Stmts.all(List.of(loops.get(outer)), Stmt.Loop.class)
                                        .size())
                .count();
    }

    /** With its line, where several loops have that index. */
    private String name(Level level) {
        String index = level.range().index();
        return Lists.count(study.body().levels(), other -> other.range().index().equals(index)) == 1
                ? index
                : words.say("analysis.ui.at-line", index, level.origin().span().line());
    }

    private Ruling ruling(Level level, Comparator<Dependence> telling) {
        Analysed written = study.written();
        String index = name(level);
        Optional<Stmt.Opaque> opaque = opaqueIn(level);
        if (opaque.isPresent()) {
            String key = opaque.get().ordered() ? "analysis.level.ordered" : "analysis.level.opaque";
            int line = opaque.get().origin().span().line();
            return new Ruling(words.say(key, depth(level), index, line), false, Optional.empty());
        }
        Optional<Dependence> cause =
                written.dependences().carriedBy(written.body(), level).min(telling);
        if (cause.isPresent()) {
            String edge = new MethodWords(words).of(cause.get());
            boolean reuse = level.counted() && new ScalarReuse(written.body()).test(cause.get());
            String carries = written.isInDoubt(level) ? "analysis.level.may-carry" : "analysis.level.carries";
            String key = reuse ? "analysis.level.reuses" : carries;
            return new Ruling(words.say(key, depth(level), index, edge), false, cause);
        }
        boolean doall = written.isDoall(level);
        String key = doall ? "analysis.level.doall" : "analysis.level.uncounted";
        return new Ruling(words.say(key, depth(level), index), doall, cause);
    }

    public Ruling legality(Reshaped nest) {
        Optional<Violation> worst = nest.forbidding().stream()
                .max(Comparator.comparing(found -> found.witness().isPresent()));
        if (worst.isPresent()) {
            Dependence edge = worst.get().dependence();
            String key = worst.get().witness().isPresent() ? "analysis.nest.illegal" : "analysis.nest.unproved";
            String vector = Distance.text(nest.matrix().vector(edge));
            return new Ruling(words.say(key, new MethodWords(words).of(edge), vector), false, Optional.of(edge));
        }
        String text = nest.violations().stream()
                .filter(found -> found.effect() == Violation.Effect.REASSOCIATES)
                .findFirst()
                .map(found -> words.say(
                        "transform.legal-reduction", found.dependence().variable()))
                .orElseGet(() -> words.say("analysis.nest.legal"));
        return new Ruling(text, true, Optional.empty());
    }

    /** @param drawn whether they go with a picture, and so must say what it leaves out */
    public List<String> remarks(IterationSpace space, boolean drawn) {
        List<String> remarks = new ArrayList<>();
        if (!space.values().isEmpty()) {
            remarks.add(words.say("analysis.values", Formulas.values(space.values())));
        }
        if (space.points().isEmpty()) {
            remarks.add(words.say("analysis.space.empty"));
        } else if (!space.waves().isEmpty()) {
            boolean beside = space.points().stream().anyMatch(point -> point.beside() > 0);
            String key = drawn
                    ? beside ? "transform.space.waves" : "analysis.space.waves"
                    : beside ? "analysis.space.rounds-beside" : "analysis.space.rounds";
            remarks.add(words.say(key, space.points().size(), space.wavefronts(), words.list(space.axes())));
        }
        if (!space.privates().isEmpty()) {
            remarks.add(words.say("analysis.space.privates", words.some(space.privates())));
        }
        long tiles = space.points().stream()
                .map(IterationSpace.Iteration::tile)
                .filter(tile -> !tile.isEmpty())
                .distinct()
                .count();
        if (tiles > 0) {
            remarks.add(words.say(tiles == 1 ? "transform.space.one-tile" : "transform.space.tiles"));
        }
        if (space.cut()) {
            remarks.add(words.say("analysis.space.cut"));
        }
        space.unseen().stream()
                .map(new MethodWords(words)::of)
                .distinct()
                .limit(drawn ? MOST_UNSEEN : 0)
                .forEach(edge -> remarks.add(words.say("analysis.space.unseen", edge)));
        return remarks;
    }

    private Optional<Stmt.Opaque> opaqueIn(Level level) {
        return Stmts.all(List.of(study.written().body().loop())).stream()
                .filter(loop -> loop.origin().equals(level.origin()))
                .flatMap(loop -> Stmts.all(List.of(loop), Stmt.Opaque.class).stream())
                .min(Comparator.comparing(opaque -> !opaque.ordered()));
    }
}
