package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import loopkin.language.rules.Dialect;
import org.antlr.v4.runtime.CommonToken;

/**
 * Cuts tokens into clauses, and gives each word its type on the way. A clause ends at a semicolon, a brace or the end
 * of a line, after the head of a compound statement, and wherever a name follows a finished expression.
 */
final class Clauses {
    private static final Pattern STATEMENT_NUMBER = Pattern.compile("s\\d+");

    private final Tokens tokens;
    private final Dialect dialect;
    private final Keywords keywords;
    private final Respelling respelling;
    private final List<List<CommonToken>> done = new ArrayList<>();
    private List<CommonToken> clause = new ArrayList<>();
    private int at;

    private Clauses(Tokens tokens, Dialect dialect) {
        this.tokens = tokens;
        this.dialect = dialect;
        keywords = new Keywords(tokens, dialect);
        respelling = new Respelling(tokens, dialect);
    }

    static List<List<CommonToken>> cut(List<CommonToken> tokens, Dialect dialect) {
        Clauses clauses = new Clauses(new Tokens(tokens), dialect);
        while (clauses.at < tokens.size()) {
            clauses.clause = new ArrayList<>();
            clauses.next();
        }
        return clauses.done;
    }

    private void next() {
        if (tokens.type(at) == LPAREN && tokens.partner(at) == at + 2 && isStatementNumber(at + 1)) {
            tokens.get(at + 1).setType(LABEL);
            done.add(List.of(tokens.get(at + 1)));
            at += 3;
            return;
        }
        CommonToken first = tokens.get(at);
        if (first.getType() == NAME) {
            first.setType(keywords.opening(at));
        }

        boolean numbered = tokens.type(at + 1) == NAME && !tokens.startsLine(at + 1) && isStatementNumber(at);
        boolean named = numbered || (first.getType() == NAME && tokens.type(at + 1) == COLON);
        if (named || (first.getType() == INT && !Tokens.isInfix(tokens.type(at + 1)))) {
            first.setType(LABEL);
        }
        int start = at;
        take();

        switch (first.getType()) {
            case TRAILER -> {
                done.add(
                        lastStatement(),
                        List.of(Tokens.at(first, LABEL, first.getText().replaceAll("[. ()]", ""))));
                return;
            }
            case LABEL, DEFAULT -> skip(COLON);
            case ELSE -> otherwise(start);
            case END -> closing();
            case REMARK, TRANSFER -> {
                int end = tokens.find(
                        at, tokens.size(), next -> tokens.startsLine(next) || tokens.is(next, SEMICOLON, RBRACE));
                clause.addAll(tokens.between(at, end));
                at = end;
            }
            case LBRACE, RBRACE, SEMICOLON, BEGIN, THEN, REPEAT -> {}
            default -> rest(first.getType(), start);
        }

        done.add(clause);
    }

    private boolean isStatementNumber(int place) {
        return STATEMENT_NUMBER.matcher(tokens.word(place)).matches();
    }

    private int lastStatement() {
        int place = Math.max(0, done.size() - 1);
        while (place > 0
                && done.size() - place < 4
                && Tokens.isAmong(done.get(place).get(0).getType(), SEMICOLON, LBRACE, RBRACE, THEN)) {
            place--;
        }
        return place;
    }

    private void take() {
        clause.add(tokens.get(at++));
    }

    private void skip(int type) {
        at += tokens.type(at) == type ? 1 : 0;
    }

    /** ELSE IF on one line shares the END of its IF. */
    private void otherwise(int start) {
        if (!tokens.startsLine(at) && tokens.word(at).matches("if|where")) {
            int type = tokens.word(at).equals("if") ? ELSEIF : ELSEWHERE;
            tokens.get(start).setType(type);
            tokens.get(at++).setType(type);
            rest(type, start + 1);
        }
        skip(COLON);
    }

    /** END takes the words after it: what it ends, and that one's name. */
    private void closing() {
        while (clause.size() < 3
                && tokens.type(at) == NAME
                && !tokens.startsLine(at)
                && !tokens.isAssigned(at)
                && !tokens.word(at).matches("end.*|else")
                && (clause.size() == 1 || dialect == Dialect.FORTRAN)) {
            tokens.get(at).setType(END);
            take();
        }
        skip(DOT);
    }

    private void rest(int first, int start) {
        boolean asks = Tokens.isAmong(first, IF, ELSEIF, WHILE, WHERE, ELSEWHERE, UNTIL);
        boolean head = asks || first == FOR || first == FORALL || first == SWITCH;
        int headEnd = head && tokens.type(at) == LPAREN ? tokens.partner(at) : -1;
        int depth = Tokens.opens(first) ? 1 : 0;
        int questions = 0;
        boolean assigned = false;
        while (at < tokens.size()) {
            CommonToken token = tokens.get(at);
            int previous = previous();
            if (depth == 0 && tokens.startsLine(at) && endsWithLine(previous, at - 1 == headEnd)) {
                return;
            }
            if (token.getType() == NAME) {
                token.setType(keywords.inner(at, first, endsCast() ? MINUS : previous, depth > 0, assigned));
            }
            int type = token.getType();
            if (type == LBRACE && previous == ASSIGN) {
                clause.add(new Folded(INITIALISER, tokens.between(at, tokens.partner(at) + 1)));
                at = tokens.partner(at) + 1;
                continue;
            }
            if (depth == 0) {
                boolean colon = type == COLON && questions == 0 && first != TYPE;
                // After 1..n or "1 to n" a colon cannot be part of the range.
                boolean ranged = colon
                        && first == FOR
                        && clause.stream().anyMatch(earlier -> earlier.getType() == DOTS || earlier.getType() == TO);
                if (type == DO || ranged || (colon && (first == CASE || tokens.startsLine(at + 1) || asks))) {
                    at++;
                    return;
                } else if ((at - 1 == headEnd && endsHead(first, type))
                        || endsBefore(first, previous, start, assigned)) {
                    return;
                }
                questions += type == QUESTION ? 1 : type == COLON && questions > 0 ? -1 : 0;
            }
            depth = Math.max(0, depth + (tokens.partner(at) > at ? 1 : Tokens.closes(type) ? -1 : 0));
            at += respelling.add(at, new Respelling.Place(first, previous, depth > 0, asks, assigned), clause);
            assigned |= token.getType() == ASSIGN;
            asks |= token.getType() == WHILE;
        }
    }

    /** The type of the last token. A {@code ++} that comes before its operand counts as a sign. */
    private int previous() {
        int last = clause.size() - 1;
        int type = clause.get(last).getType();
        boolean afterOperand =
                last > 0 && Tokens.endsOperand(clause.get(last - 1).getType());
        return (type == INCREMENT || type == DECREMENT) && !afterOperand ? MINUS : type;
    }

    private boolean endsCast() {
        int last = clause.size() - 1;
        int inside = last > 0 ? clause.get(last - 1).getType() : EOF;
        return clause.get(last).getType() == RPAREN && (inside == TYPE || inside == STAR);
    }

    /** A line goes on where it ends in an operator, or the next starts with one. */
    private boolean endsWithLine(int previous, boolean afterHead) {
        boolean open = Tokens.isInfix(previous) || previous == COLON || (previous == TYPE && dialect == Dialect.C);
        int next = tokens.type(at);
        boolean pointer = next == STAR && (afterHead || tokens.isAssigned(at + 1));
        return !open && (pointer || !(Tokens.isInfix(next) || next == COLON));
    }

    /** Whether the bracket that closed was the whole head, and not just the start of its condition. */
    private boolean endsHead(int first, int next) {
        boolean threeWay = first == IF && next == INT && tokens.type(at + 1) == COMMA;
        if (first == FOR || first == FORALL) {
            return true;
        }
        return !threeWay && next != LBRACKET && (!Tokens.isInfix(next) || (next == STAR && dialect == Dialect.C));
    }

    private boolean endsBefore(int first, int previous, int start, boolean assigned) {
        int type = tokens.type(at);
        if (tokens.is(at, SEMICOLON, LBRACE, RBRACE, THEN, TRAILER)) {
            return true;
        } else if (first == DO && at == start + 1 && dialect == Dialect.C) {
            return true;
        }
        boolean afterLabel = first == DO && at == start + 2 && previous == INT;
        boolean afterKind = first == TYPE && dialect != Dialect.C && (!assigned || previous == RPAREN);
        boolean takesName =
                afterLabel || afterKind || first == FUNCTION || (first == GOTO && previous == RPAREN) || endsCast();
        boolean multiplies = previous == INT && tokens.touchesPrevious(at) && !tokens.isAssigned(at);
        return type == NAME && Tokens.endsOperand(previous) && !takesName && !multiplies;
    }
}
