package loopkin.language.lower;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.ir.Operator;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import loopkin.language.rules.LibraryKind;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/**
 * Works out how many subscripts the arrays of a Python function take, from what is assigned to them and done with them.
 *
 * @param ranks those that subscripts show, to which it adds
 */
record NumPyRanks(SyntaxTree tree, Map<String, Integer> ranks, Set<String> lists) {
    private static final int ROUNDS = 3;
    private static final int MOST = 4;
    private static final Pattern RESHAPED = Pattern.compile(".*\\.reshape\\( *+[(\\[]?([^()\\[\\]=]++)[)\\]]? *+\\)");

    void infer(List<Term> terms) {
        for (int round = 0; round < ROUNDS; round++) {
            terms.forEach(this::take);
        }
    }

    private void take(Term term) {
        if (term.is(Kind.CALL) && term.text().matches("np\\.(?:dot|linalg\\.norm)")) {
            term.parts().forEach(this::isVector);
        } else if (term.is(Kind.ELEMENT)
                && term.isMember()
                && term.lastName().equals("shape")
                && term.parts().size() == 1
                && term.part(0).text().matches("[0-3]")) {
            raise(term.owner().text(), Integer.parseInt(term.part(0).text()) + 1);
        } else if (term.isAssignment()
                && term.part(0).is(Kind.NAME)
                && !term.part(1).is(Kind.NAME)) {
            raise(term.part(0).text(), of(term.part(1)));
            if (rank(term.part(0)) == 1
                    && term.isPlainAssignment()
                    && term.part(1).is(Kind.BINARY)) {
                isVector(term.part(1));
            }
        } else if (term.isAssignment()
                && term.part(0).is(Kind.ELEMENT)
                && of(term.part(0)) == 0
                && term.part(1).is(Kind.BINARY)
                && of(term.part(1)) > 0
                && !lists.contains(term.part(0).text())) {
            raise(term.part(0).text(), term.part(0).parts().size() + of(term.part(1)));
        }
    }

    /** Where {@code p[j] - p[i]} is a vector, p has rows. */
    private void isVector(Term value) {
        if (value.is(Kind.NAME)) {
            raise(value.text(), 1);
        } else if (of(value) == 0
                && value.is(Operator.SUBTRACT)
                && value.parts().stream()
                        .allMatch(side -> side.is(Kind.ELEMENT)
                                && side.text().equals(value.part(0).text()))) {
            raise(value.part(0).text(), value.part(0).parts().size() + 1);
        }
    }

    private void raise(String name, int rank) {
        if (rank > 0 && rank <= MOST) {
            ranks.merge(name, rank, Math::max);
        }
    }

    private int rank(Term reference) {
        return ranks.getOrDefault(reference.text(), 0);
    }

    int of(Term value) {
        return switch (value.kind()) {
            case NAME, ELEMENT -> Math.max(0, rank(value) - value.parts().size() + value.countSections());
            case BINARY, NEGATE ->
                value.parts().stream()
                        .filter(part -> !part.is(Kind.LIST))
                        .mapToInt(this::of)
                        .max()
                        .orElse(0);
            case CALL -> ofCall(value);
            case OTHER -> ofReshaped(tree.typed(value.span()));
            default -> 0;
        };
    }

    /** A call on the result of a call is not parsed, so its text is searched. */
    private static int ofReshaped(String text) {
        Matcher lengths = RESHAPED.matcher(text);
        return lengths.matches() && lengths.group(1).contains(",")
                ? lengths.group(1).strip().split(",").length
                : 0;
    }

    private int ofCall(Term call) {
        if (call.isMember() && call.lastName().equals("reshape") && !call.root().equals("np")) {
            return ofReshaped(tree.typed(call.span()));
        } else if (call.text().matches("np\\.(?:eye|identity|outer)")) {
            return 2;
        } else if (call.text().matches("np\\.random\\.randn?")) {
            return call.parts().size();
        } else if (call.text().startsWith("np.random.")) {
            return call.parts().stream()
                    .map(part -> part.isPlainAssignment() ? part.part(1) : part)
                    .filter(part -> part.is(Kind.COMMA) && !call.lastName().matches("choice|shuffle|permutation"))
                    .mapToInt(shape -> shape.parts().size())
                    .max()
                    .orElse(0);
        } else if (call.isMember() && !call.root().equals("np")) {
            return call.lastName().matches("copy|astype") ? of(call.owner()) : 0;
        } else if (call.parts().isEmpty() || !call.isMember()) {
            return 0;
        }
        Term first = call.part(0);
        if (call.lastName().matches("zeros|ones|empty|full")) {
            return first.is(Kind.COMMA) || first.is(Kind.LIST)
                    ? first.parts().size()
                    : first.is(Kind.NAME) && first.text().endsWith(".shape") ? of(first.owner()) : 0;
        } else if (call.lastName().equals("array") && first.is(Kind.LIST)) {
            return depth(first);
        }
        boolean elemental = LanguageRules.of(Dialect.PYTHON).classify(call.text()) == LibraryKind.TRANSLATED
                && !Reductions.isName(call.text())
                && !Lengths.isFunction(call.text());
        return elemental || call.lastName().matches("copy|\\w+_like") ? of(first) : 0;
    }

    private static int depth(Term list) {
        return list.is(Kind.LIST) && !list.parts().isEmpty() ? 1 + depth(list.part(0)) : 0;
    }
}
