package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CommonToken;

/** Makes one token of each name of C++ or Java with its scopes and type arguments, such as {@code std::vector<int>}. */
final class QualifiedNames {
    private static final Pattern TEMPLATE = Pattern.compile(
            "(?:.*::)?(?:vector|array|valarray|deque|list|span|bitset|map|set|pair|tuple"
                    + "|complex|atomic|function|duration|template|\\w+_(?:cast|ptr|map|set|distribution|guard|limits))|std::.*");
    private static final Pattern CLASS = Pattern.compile("\\p{Lu}.*\\p{Ll}.*");
    private static final Set<Integer> IN_ARGUMENTS = Set.of(
            NAME, INT, COMMA, STAR, POWER, AMPERSAND, COLON, DOT, QUESTION, LBRACKET, RBRACKET, LPAREN, RPAREN, ASSIGN,
            PLUS);
    private static final int LONGEST = 60;

    private QualifiedNames() {}

    static List<CommonToken> joined(List<CommonToken> list) {
        Tokens tokens = new Tokens(list);
        List<CommonToken> joined = new ArrayList<>();
        for (int at = 0, end; at < list.size(); at = end) {
            end = tokens.type(at) == NAME ? end(tokens, at) : at + 1;
            joined.add(end == at + 1 ? list.get(at) : tokens.joined(at, end, NAME, text(tokens, at, end)));
        }
        return joined;
    }

    private static int end(Tokens tokens, int first) {
        int at = first + 1;
        while (true) {
            int close = tokens.type(at) == LT && takesTypes(tokens, at - 1) ? pastArguments(tokens, at) : at;
            if (close > at) {
                at = close;
            } else if (tokens.type(at) == COLON
                    && tokens.type(at + 1) == COLON
                    && tokens.type(tokens.type(at + 2) == TILDE ? at + 3 : at + 2) == NAME) {
                at += tokens.type(at + 2) == TILDE ? 4 : 3;
            } else {
                return at;
            }
        }
    }

    private static boolean takesTypes(Tokens tokens, int name) {
        return TEMPLATE.matcher(tokens.text(name)).matches()
                || CLASS.matcher(tokens.text(name)).matches()
                || BraceTypes.isBasic(tokens.text(name + 2));
    }

    /** The place after the angle bracket that closes this one; where none does, its own. */
    private static int pastArguments(Tokens tokens, int opener) {
        int depth = 0;
        int round = 0;
        for (int at = opener; at < opener + LONGEST && round >= 0; at++) {
            int type = tokens.type(at);
            round += Tokens.opens(type) ? 1 : Tokens.closes(type) ? -1 : 0;
            depth += type == LT ? 1 : type == GT ? -1 : type == SHIFT_RIGHT ? -2 : 0;
            if (depth <= 0) {
                return depth == 0 && round == 0 ? at + 1 : opener;
            } else if (type != LT && type != GT && type != SHIFT_RIGHT && !IN_ARGUMENTS.contains(type)) {
                break;
            }
        }
        return opener;
    }

    private static String text(Tokens tokens, int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int at = from; at < to; at++) {
            text.append(at > from && tokens.type(at) == NAME && tokens.type(at - 1) == NAME ? " " : "")
                    .append(tokens.text(at));
        }
        return text.toString();
    }
}
