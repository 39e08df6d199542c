package loopkin.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.derivation.Analysis;
import loopkin.ir.Range;
import loopkin.ir.Variable;
import loopkin.method.plan.Piece;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** Names each piece by its loop, and then by whatever tells it from its namesakes. */
final class PieceNames {
    private PieceNames() {}

    static List<String> of(Analysis analysis, Words words) {
        List<Piece> pieces = analysis.pieces();
        List<String> names = pieces.stream()
                .map(piece -> {
                    String index = piece.body().range().index();
                    String loop = Variable.isGenerated(index)
                            ? words.say("pane.piece-while")
                            : words.say("pane.piece-loop", index);
                    return new MethodWords(words)
                            .underItsTests(
                                    words.say(
                                            "pane.piece",
                                            loop,
                                            piece.body().loop().origin().span().line()),
                                    piece,
                                    analysis.plan());
                })
                .toList();
        names = apart(names, (place, namesakes) -> {
            Range range = pieces.get(place).body().range();
            return words.code().tight(range.first()) + "…" + words.code().tight(range.last());
        });
        return apart(
                names,
                (place, namesakes) -> words.say("pane.piece-part", namesakes.indexOf(place) + 1, namesakes.size()));
    }

    /** Adds a remark to those of the names that occur more than once, where it tells them apart. */
    private static List<String> apart(List<String> names, BiFunction<Integer, List<Integer>, String> remark) {
        List<String> told = new ArrayList<>(names);
        for (List<Integer> namesakes : IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.groupingBy(names::get))
                .values()) {
            List<String> remarks = namesakes.stream()
                    .map(place -> remark.apply(place, namesakes))
                    .toList();
            boolean differ = Set.copyOf(remarks).size() > 1;
            for (int at = 0; differ && at < remarks.size(); at++) {
                told.set(namesakes.get(at), names.get(namesakes.get(at)) + " (" + remarks.get(at) + ")");
            }
        }
        return told;
    }
}
