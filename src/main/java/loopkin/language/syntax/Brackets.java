package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import org.antlr.v4.runtime.CommonToken;

/** Reports the brackets that do not pair, and mends them so that the rest of the text can be read. */
final class Brackets {
    private final List<CommonToken> list;
    private final Tokens tokens;
    private final Source source;
    private final ParseLog log;
    private final Deque<Integer> open = new ArrayDeque<>();
    private final Map<Integer, List<CommonToken>> added = new HashMap<>();
    private final Set<Integer> dropped = new HashSet<>();

    /** How many more braces open than close. While it is not 0, indentation tells which have no partner. */
    private int surplus;

    private Brackets(List<CommonToken> list, Source source, ParseLog log) {
        this.list = list;
        this.source = source;
        this.log = log;
        tokens = new Tokens(list);
        list.forEach(token -> surplus += token.getType() == LBRACE ? 1 : token.getType() == RBRACE ? -1 : 0);
    }

    static List<CommonToken> paired(List<CommonToken> list, Source source, ParseLog log) {
        Brackets brackets = new Brackets(list, source, log);
        for (int at = 0; at < list.size(); at++) {
            brackets.take(at);
        }
        while (!brackets.open.isEmpty()) {
            brackets.abandon(list.size());
        }
        if (brackets.added.isEmpty() && brackets.dropped.isEmpty()) {
            return list;
        }
        List<CommonToken> mended = new ArrayList<>();
        for (int at = 0; at <= list.size(); at++) {
            mended.addAll(brackets.added.getOrDefault(at, List.of()));
            if (at < list.size() && !brackets.dropped.contains(at)) {
                mended.add(list.get(at));
            }
        }
        return mended;
    }

    private void take(int at) {
        int type = tokens.type(at);
        if (Tokens.opens(type)) {
            open.push(at);
            if (type == LBRACE) {
                // Half of them may be those of functions and plain blocks, which are no levels.
                Limits.checkNesting(open.size() / 2, span(at));
            }
            Limits.checkExpression(open.size(), 0, span(at));
        } else if (Tokens.closes(type)) {
            boolean wanted = (!open.isEmpty() && closer(open.getFirst()) == type)
                    || open.stream()
                            .takeWhile(opener -> type == RBRACE || tokens.type(opener) != LBRACE)
                            .anyMatch(opener -> closer(opener) == type);
            while (wanted
                    && (closer(open.getFirst()) != type
                            || (surplus > 0
                                    && outdent(at) > 0
                                    && open.stream().skip(1).anyMatch(opener -> closer(opener) == type)))) {
                abandon(at);
            }
            if (wanted && !(surplus < 0 && outdent(at) < 0)) {
                open.pop();
            } else {
                surplus += type == RBRACE ? 1 : 0;
                dropped.add(at);
                log.error(span(at), Problem.UNOPENED, list.get(at).getText());
            }
        }
    }

    /** How far a brace that starts its line stands to the left of the line that opened the innermost block. */
    private int outdent(int at) {
        return tokens.type(at) == RBRACE && tokens.startsLine(at)
                ? tokens.indent(open.getFirst()) - tokens.indent(at)
                : 0;
    }

    /** Closes the innermost bracket: a brace here, and any other where its statement seems to end. */
    private void abandon(int latest) {
        int opener = open.pop();
        int type = closer(opener);
        String text = type == RBRACE ? "}" : type == RPAREN ? ")" : "]";
        log.error(span(opener), Problem.UNCLOSED, list.get(opener).getText(), text);
        surplus -= type == RBRACE ? 1 : 0;
        int end = type == RBRACE ? latest : opener + 1;
        boolean head = tokens.word(opener - 1).equals("for");
        while (end < latest
                && !tokens.startsLine(end)
                && tokens.type(end) != LBRACE
                && (head || tokens.type(end) != SEMICOLON)) {
            end++;
        }
        added.computeIfAbsent(end, place -> new ArrayList<>()).add(Tokens.at(list.get(end - 1), type, text));
    }

    private int closer(int opener) {
        return switch (tokens.type(opener)) {
            case LPAREN -> RPAREN;
            case LBRACKET -> RBRACKET;
            default -> RBRACE;
        };
    }

    private Span span(int at) {
        return source.span(list.get(at), list.get(at));
    }
}
