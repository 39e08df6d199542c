package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import loopkin.language.Highlighter;
import loopkin.language.Highlighter.Kind;
import org.antlr.v4.runtime.CommonToken;

/** Sorts tokens for the editor, with keywords told from names just as the reader tells them. */
public final class Colouring {
    private Colouring() {}

    public static List<Highlighter.Token> of(String text) {
        if (text.length() > Limits.CHARACTERS) {
            return List.of();
        }
        Source source = new Source(text);
        List<Highlighter.Token> found = new ArrayList<>();
        source.comments().forEach(span -> found.add(new Highlighter.Token(span, Kind.COMMENT)));
        List<CommonToken> code = new ArrayList<>();
        int directiveLine = 0;
        for (CommonToken token : Tokens.of(source)) {
            directiveLine = token.getType() == DIRECTIVE ? token.getLine() : directiveLine;
            if (token.getLine() == directiveLine) {
                found.add(new Highlighter.Token(source.span(token, token), Kind.DIRECTIVE));
            } else if (token.getType() != STRAY) {
                code.add(token);
            }
        }
        // Cutting the clauses gives each word its type.
        Clauses.cut(code, source.dialect());
        code.forEach(token -> found.add(new Highlighter.Token(source.span(token, token), kind(token))));
        found.sort(Comparator.comparingInt(token -> token.span().start()));
        List<Highlighter.Token> apart = new ArrayList<>();
        int end = 0;
        for (Highlighter.Token token : found) {
            if (token.span().start() >= end) {
                apart.add(token);
                end = token.span().end();
            }
        }
        return apart;
    }

    private static Kind kind(CommonToken token) {
        return switch (token.getType()) {
            case NAME -> Kind.NAME;
            case TYPE -> Kind.TYPE;
            case INT, REAL -> Kind.NUMBER;
            case STRING -> Kind.STRING;
            case LABEL, TRAILER -> Kind.LABEL;
            case TRUTH -> Kind.KEYWORD;
            case LPAREN, RPAREN, LBRACKET, RBRACKET, LBRACE, RBRACE, COMMA, SEMICOLON, COLON -> Kind.PUNCTUATION;
            default -> Character.isLetter(token.getText().charAt(0)) ? Kind.KEYWORD : Kind.OPERATOR;
        };
    }
}
