package loopkin.document.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Puts other expressions for some names in the user's code. What stands for an index keeps the type of that index. */
final class Substitution {
    private static final Pattern PLAIN_SUBSCRIPT = Pattern.compile("[\\w\\s+*,:-]*+[\\])]");

    private final Syntax syntax;
    private final ExpressionText expressions;
    private final Comparator<String> byName;
    private final Map<String, Type> indices;
    private final Set<String> arrays;

    Substitution(Syntax syntax, ExpressionText expressions, Collection<LoopText> loops) {
        this.syntax = syntax;
        this.expressions = expressions;
        byName = syntax.dialect().isCLike() ? Comparator.naturalOrder() : String.CASE_INSENSITIVE_ORDER;
        indices = new TreeMap<>(byName);
        arrays = new TreeSet<>(byName);
        for (LoopText text : loops) {
            indices.put(text.loop().range().index(), text.loop().range().type());
            Stmts.refs(text.loop().body()).stream()
                    .filter(ref -> !ref.isScalar())
                    .forEach(ref -> arrays.add(ref.name()));
        }
    }

    /** @param place where the code stands in the text */
    SourceCode in(SourceCode own, int place, Map<String, Expr> values) {
        // By the spelling in the text.
        Map<String, String> changed = new TreeMap<>(byName);
        values.forEach((name, value) -> {
            if (!(value instanceof Expr.Ref same && same.name().equals(name)) || changesType(name, value, place)) {
                changed.put(expressions.spelled(name), name);
            }
        });
        if (changed.isEmpty()) {
            return own;
        }
        SourceCode undeclared = own;
        for (String name : changed.keySet()) {
            undeclared = values.get(changed.get(name)) instanceof Expr.Ref element && !element.isScalar()
                    ? undeclared.replace(Syntax.declarationOf(name), type -> "")
                    : undeclared;
        }
        String bare = undeclared.bare();
        String member = syntax == Syntax.FORTRAN ? "%" : "[.]|->";
        Pattern name = Pattern.compile(
                "(?<![\\w$]|" + member + ")("
                        + changed.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"))
                        + ")(?![\\w$])(\\s*[-+]\\s*\\d{1,9}(?=\\s*[\\]),]))?",
                syntax.dialect().isCLike() ? 0 : Pattern.CASE_INSENSITIVE);
        return undeclared.replace(name, use -> {
            String key = Objects.requireNonNull(changed.get(use.group(1)));
            return written(bare, use, key, Objects.requireNonNull(values.get(key)), place);
        });
    }

    private String written(String bare, MatchResult use, String name, Expr value, int place) {
        String offset = Objects.toString(use.group(2), "");
        boolean alone = value.type().isInteger()
                && bare.substring(0, use.start()).stripTrailing().matches("(?s).*[\\[(,]")
                && bare.substring(use.end()).stripLeading().matches("(?s)[\\]),].*");
        // A plain subscript has one value in every type that is wide enough, but Java takes no long there.
        boolean casts = changesType(name, value, place)
                && (!isInPlainSubscript(bare, use.start())
                        || (syntax == Syntax.JAVA && expressions.typeOf(value).equals("long"))
                        || (!alone
                                && indices.get(name) == Type.LONG
                                && expressions.typeOf(value).equals(syntax.type(Type.INTEGER))));
        String text = expressions.isIndex(value) ? ((Expr.Ref) value).name() : expressions.tight(value);
        if (casts) {
            return syntax.cast(typeAt(name, place), text) + offset;
        } else if (alone && !offset.isEmpty()) {
            return expressions.tight(Exprs.plus(value, Exprs.of(Long.parseLong(offset.replaceAll("\\s", "")))));
        }
        return (alone || value instanceof Expr.Ref || text.matches("\\w+") ? text : "(" + text + ")") + offset;
    }

    private boolean changesType(String name, Expr value, int place) {
        return syntax != Syntax.PYTHON
                && syntax != Syntax.PAPER
                && indices.containsKey(name)
                && !typeAt(name, place).equals(expressions.typeOf(value));
    }

    private String typeAt(String index, int place) {
        return expressions.typeAt(index, Objects.requireNonNull(indices.get(index)), place);
    }

    /** Whether a place is in a subscript that only adds and multiplies. */
    private boolean isInPlainSubscript(String bare, int place) {
        int opener = Math.max(bare.lastIndexOf('[', place), bare.lastIndexOf('(', place));
        if (opener < 0) {
            return false;
        }
        Matcher inside = PLAIN_SUBSCRIPT.matcher(bare).region(opener + 1, bare.length());
        return inside.lookingAt()
                && inside.end() > place
                && (bare.charAt(opener) == '['
                        || arrays.contains(bare.substring(0, opener).replaceFirst("(?s).*?(\\w*+)\\s*+$", "$1")));
    }
}
