package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import org.antlr.v4.runtime.CommonToken;

/** Sorts tokens for the editor, with keywords told from names just as the reader tells them. It works on broken text too. */
public final class Highlighter {
    public enum Kind {
        KEYWORD,
        TYPE,
        NAME,
        NUMBER,
        STRING,
        OPERATOR,
        PUNCTUATION,
        LABEL,
        COMMENT,
        DIRECTIVE
    }

    public record Token(Span span, Kind kind) {}

    /** What the reader takes for a comment past column 72 of fixed-form Fortran. */
    public static final Pattern CARD_NUMBER = Margins.CARD_NUMBER;

    private Highlighter() {}

    /** Tokens in the order of the text. They never overlap; blanks and stray characters belong to none. */
    public static List<Token> tokens(String text) {
        if (text.length() > Limits.CHARACTERS) {
            return List.of();
        }
        Source source = Source.of(text);
        List<Token> found = new ArrayList<>();
        source.comments().forEach(span -> found.add(new Token(span, Kind.COMMENT)));
        List<CommonToken> code = new ArrayList<>();
        int directiveLine = 0;
        for (CommonToken token : Tokens.of(source)) {
            directiveLine = token.getType() == DIRECTIVE ? token.getLine() : directiveLine;
            if (token.getLine() == directiveLine) {
                found.add(new Token(source.span(token, token), Kind.DIRECTIVE));
            } else if (token.getType() != STRAY) {
                code.add(token);
            }
        }
        if (source.dialect() == Dialect.PYTHON || BraceParser.reads(source)) {
            code.forEach(token -> token.setType(reserved(token, source.dialect())));
        } else {
            // Cutting the clauses gives each word its type.
            Clauses.cut(code, source.dialect());
        }
        code.forEach(token -> found.add(new Token(source.span(token, token), kind(token))));
        found.sort(Comparator.comparingInt(token -> token.span().start()));
        List<Token> apart = new ArrayList<>();
        int end = 0;
        for (Token token : found) {
            if (token.span().start() >= end) {
                apart.add(token);
                end = token.span().end();
            }
        }
        return apart;
    }

    private static int reserved(CommonToken token, Dialect dialect) {
        String word = token.getText();
        if ((dialect == Dialect.PYTHON ? PythonParser.KEYWORDS : BraceParser.KEYWORDS).contains(word)) {
            return REMARK;
        }
        boolean type = BraceTypes.isBasic(word) || BraceTypes.isModifier(word) || BraceTypes.isTag(word);
        return type && dialect != Dialect.PYTHON ? TYPE : token.getType();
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
