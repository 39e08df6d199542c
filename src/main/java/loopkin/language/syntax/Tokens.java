package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import loopkin.ir.Lists;
import loopkin.language.rules.Dialect;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenFactory;
import org.antlr.v4.runtime.Token;

/** A list of tokens that knows its brackets, and can be asked about places past its ends. */
final class Tokens {
    private final CommonToken[] tokens;
    private final int[] partners;

    Tokens(List<CommonToken> list) {
        tokens = list.toArray(CommonToken[]::new);
        partners = new int[tokens.length];
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < tokens.length; at++) {
            partners[at] = at;
            if (opens(tokens[at].getType())) {
                open.push(at);
            } else if (closes(tokens[at].getType()) && !open.isEmpty()) {
                partners[open.pop()] = at;
            }
        }
    }

    static List<CommonToken> of(Source source) {
        LoopLexer lexer = new LoopLexer(CharStreams.fromString(source.code()));
        lexer.java = source.dialect() == Dialect.JAVA;
        lexer.removeErrorListeners();
        // Each token's text is asked for many times, and would be cut from the input each time.
        lexer.setTokenFactory(new CommonTokenFactory(true));
        return Lists.map(lexer.getAllTokens(), CommonToken.class::cast);
    }

    /** A token that was not typed, at the place of one that was. */
    static CommonToken at(Token place, int type, String text) {
        CommonToken made = new CommonToken(place);
        made.setType(type);
        made.setText(text);
        return made;
    }

    static boolean isAmong(int type, int... types) {
        for (int one : types) {
            if (one == type) {
                return true;
            }
        }
        return false;
    }

    static boolean opens(int type) {
        return type == LPAREN || type == LBRACKET || type == LBRACE;
    }

    static boolean closes(int type) {
        return type == RPAREN || type == RBRACKET || type == RBRACE;
    }

    static boolean endsOperand(int type) {
        return switch (type) {
            case NAME, INT, REAL, TRUTH, STRING, RPAREN, RBRACKET, INCREMENT, DECREMENT, INITIALISER, UNKNOWN -> true;
            default -> false;
        };
    }

    static boolean isInfix(int type) {
        return switch (type) {
            case PLUS, MINUS, STAR, SLASH, SLASHES, PERCENT, POWER, SHIFT_LEFT, SHIFT_RIGHT, AMPERSAND, CARET, BAR ->
                true;
            case LT, LE, GT, GE, EQ, NE, AND, OR, EQV, NEQV, QUESTION, ASSIGN, COMPOUND, COMMA, MOD, DIV -> true;
            default -> false;
        };
    }

    int size() {
        return tokens.length;
    }

    CommonToken get(int at) {
        return tokens[at];
    }

    int type(int at) {
        return at >= 0 && at < tokens.length ? tokens[at].getType() : Token.EOF;
    }

    /** Whether the token at a place has one of these types. */
    boolean is(int at, int... types) {
        return isAmong(type(at), types);
    }

    /** Whether the token at a place is spelled as one of these words. */
    boolean isWord(int at, String... words) {
        return Arrays.asList(words).contains(text(at));
    }

    String text(int at) {
        return type(at) == Token.EOF ? "" : tokens[at].getText();
    }

    List<CommonToken> between(int from, int to) {
        return Arrays.asList(tokens).subList(from, to);
    }

    /** The first place from here on, outside any bracket and before {@code to}, that passes a test; or else {@code to}. */
    int find(int from, int to, IntPredicate test) {
        int at = from;
        while (at < to && !test.test(at)) {
            at = partner(at) + 1;
        }
        return Math.min(at, to);
    }

    int find(int from, int to, int type) {
        return find(from, to, at -> type(at) == type);
    }

    /** The places from one to just before another. */
    record Stretch(int from, int to) {}

    /** The stretches between the tokens of a type that stand outside any bracket. Empty ones are left out. */
    List<Stretch> split(int from, int to, int type) {
        List<Stretch> stretches = new ArrayList<>();
        for (int at = from, end; at < to; at = end + 1) {
            end = find(at, to, type);
            if (end > at) {
                stretches.add(new Stretch(at, end));
            }
        }
        return stretches;
    }

    /** The column at which the line of this token starts. */
    int indent(int at) {
        return tokens[lineStart(at)].getCharPositionInLine();
    }

    int lineStart(int at) {
        int first = at;
        while (!startsLine(first)) {
            first--;
        }
        return first;
    }

    /** One token for several, at their place. */
    CommonToken joined(int from, int to, int type, String text) {
        CommonToken made = at(tokens[from], type, text);
        made.setStopIndex(Math.max(made.getStopIndex(), tokens[to - 1].getStopIndex()));
        return made;
    }

    /** The text of a token, in lower case. */
    String word(int at) {
        return text(at).toLowerCase(Locale.ROOT);
    }

    /** The place of the bracket that closes this one; for any other token, its own. */
    int partner(int at) {
        return at < partners.length ? partners[at] : at;
    }

    boolean startsLine(int at) {
        return at == 0 || at >= tokens.length || tokens[at].getLine() != tokens[at - 1].getLine();
    }

    boolean touchesPrevious(int at) {
        return !startsLine(at) && tokens[at].getStartIndex() == tokens[at - 1].getStopIndex() + 1;
    }

    /** Whether the word here, with any subscripts, is being assigned. Such a word is a name, however it is spelled. */
    boolean isAssigned(int at) {
        int next = at + 1;
        while (is(next, LPAREN, LBRACKET, DOT) && !startsLine(next)) {
            next = type(next) == DOT ? next + 2 : partner(next) + 1;
        }
        boolean stepped = is(next, INCREMENT, DECREMENT) && type(next + 1) != NAME;
        return !startsLine(next) && (is(next, ASSIGN, COMPOUND) || stepped);
    }
}
