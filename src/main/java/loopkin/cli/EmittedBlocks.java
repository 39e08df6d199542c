package loopkin.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import loopkin.backend.Listing;
import loopkin.backend.emit.Backend;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.derivation.Translations;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.method.rewrite.Stage;
import loopkin.wording.LoopWords;
import loopkin.wording.Words;

/** The target programs of a file's loops, each block under a comment that names the loop which it replaces. */
record EmittedBlocks(Backend backend, Stage stage, Derivation focus) {
    /** @param alone whether only the loop in focus is wanted */
    List<Listing> of(boolean alone) {
        SourceFile file = focus.analysis().file();
        Optional<Derivation> whole = alone ? Optional.empty() : FileParts.whole(focus);
        List<Listing> blocks = new ArrayList<>();
        whole.ifPresent(one -> blocks.add(marked(one)));
        (alone ? focus.analysis().onlyLoop().stream().toList() : FileParts.rest(file, whole))
                .forEach(loop -> add(loop, blocks));
        return blocks;
    }

    /** Only paper notation can write an opaque statement. Otherwise its loop stays, and those inside it are replaced. */
    private void add(SourceLoop loop, List<Listing> blocks) {
        Optional<Derivation> derived = loop.obstacle().isPresent() && backend != Backend.PAPER
                ? Optional.empty()
                : FileParts.alone(focus, loop);
        if (derived.isPresent()) {
            blocks.add(marked(derived.get()));
            return;
        }
        String why = loop.obstacle()
                .map(obstacle -> ": line " + obstacle.span().line() + " cannot be translated")
                .orElse("");
        blocks.add(new Listing(List.of(comment(0, "Keep " + name(loop) + why + "."))));
        focus.analysis().file().nest(loop).stream()
                .filter(inner -> inner.depth() == loop.depth() + 1)
                .forEach(inner -> add(inner, blocks));
    }

    private Listing marked(Derivation derivation) {
        Analysis analysis = derivation.analysis();
        Listing code = backend.dropIn(Translations.of(derivation, stage));
        List<SourceLoop> unmarked =
                new ArrayList<>(IntStream.range(0, analysis.loops().size())
                        .boxed()
                        .flatMap(loop -> analysis.sourceLoop(loop).stream())
                        .toList());
        List<Listing.Line> lines = new ArrayList<>();
        if (analysis.onlyLoop().isPresent()) {
            lines.add(comment(0, "Replaces " + name(unmarked.remove(0)) + "."));
        }
        boolean several = analysis.loops().size() + analysis.file().numbered().size() > 2;
        for (Listing.Line line : code.lines()) {
            Origin origin = line.origin();
            Lists.first(
                            unmarked,
                            loop -> several && origin != null && loop.extent().contains(origin.span()))
                    .ifPresent(loop -> {
                        lines.add(comment(line.depth(), "Replaces " + name(loop) + "."));
                        unmarked.remove(loop);
                    });
            lines.add(line);
        }
        return new Listing(lines);
    }

    /** The comments of emitted code are in English. */
    private static String name(SourceLoop loop) {
        return new LoopWords(Words.ENGLISH).name(loop);
    }

    private Listing.Line comment(int depth, String text) {
        return new Listing.Line(
                depth,
                switch (backend) {
                    case PAPER -> "// " + text;
                    case C -> "/* " + text + " */";
                    case FORTRAN -> "! " + text;
                    case NUMPY -> "# " + text;
                },
                null);
    }
}
