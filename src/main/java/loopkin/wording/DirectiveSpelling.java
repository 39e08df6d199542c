package loopkin.wording;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import loopkin.analysis.threads.SharingClause;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.ir.Span;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.OmpDirective;
import loopkin.language.rules.Dialect;

/** Writes the directive that a loop needs, as its language has it. */
public record DirectiveSpelling(Dialect dialect) {
    /** Empty where the answer is not yes, and where the language has no way to say it. */
    public Optional<String> of(ThreadAnswer answer) {
        if (!answer.isYes() || dialect == Dialect.JAVA) {
            return Optional.empty();
        }
        if (dialect == Dialect.PYTHON) {
            // Numba works out private scalars and reductions for itself, and has no other clause.
            return Optional.of(OmpDirective.PRANGE)
                    .filter(head -> !answer.has(ThreadReason.Kind.NUMBA_FORM)
                            && answer.clauses().stream()
                                    .allMatch(clause -> clause.item().isScalar()
                                            && (clause.kind() == SharingClause.Kind.PRIVATE
                                                    || clause.operator().matches("[+*]|min|max"))));
        }
        return Optional.of(
                new OmpDirective(Span.NONE, "parallel for", clauses(answer.clauses())).text(!dialect.isCLike()));
    }

    /** Variables that take the same clause share it. */
    public List<OmpClause> clauses(List<SharingClause> needed) {
        return needed.stream()
                .sorted(Comparator.comparing(SharingClause::kind))
                .collect(Collectors.groupingBy(
                        clause -> List.of(Words.slug(clause.kind()), modifier(clause)),
                        LinkedHashMap::new,
                        Collectors.mapping(this::item, Collectors.joining(","))))
                .entrySet()
                .stream()
                .map(group -> clause(group.getKey().get(0), group.getKey().get(1), group.getValue()))
                .toList();
    }

    private static OmpClause clause(String name, String modifier, String items) {
        String modified = name.equals("linear") ? items + ":" + modifier : modifier + ":" + items;
        return new OmpClause(name, modifier.isEmpty() ? items : modified);
    }

    String modifier(SharingClause clause) {
        return clause.step().map(new SourceSpelling(dialect)::tight).orElse(clause.operator());
    }

    /** One element is a section of length 1. */
    private String item(SharingClause clause) {
        String text = new SourceSpelling(dialect).tight(clause.item());
        return dialect == Dialect.C ? text.replaceFirst("]$", ":1]") : text;
    }
}
