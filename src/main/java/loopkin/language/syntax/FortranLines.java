package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.language.syntax.Tokens.Stretch;
import org.antlr.v4.runtime.CommonToken;

/** Respells the statements of modern Fortran in the forms that the shared grammar has, and drops those that do nothing. */
final class FortranLines {
    private static final Pattern TYPES = Pattern.compile("real|integer|logical|complex|character|type|class|procedure");
    private static final Pattern IDLE =
            Pattern.compile("public|private|protected|sequence|optional|intent|target|import|procedure|generic|final");
    private static final Pattern PREFIX = Pattern.compile("pure|impure|elemental|recursive");

    private final Tokens tokens;
    private final List<CommonToken> done = new ArrayList<>();
    private final boolean hasTypes;
    private int interfaces;

    private FortranLines(List<CommonToken> list) {
        tokens = new Tokens(list);
        hasTypes = list.stream().anyMatch(token -> token.getText().matches("(?i)type|class|use"));
    }

    static List<CommonToken> simplified(List<CommonToken> list) {
        FortranLines lines = new FortranLines(list);
        for (int at = 0, end; at < list.size(); at = end) {
            Tokens tokens = lines.tokens;
            end = tokens.find(
                    tokens.partner(at) + 1,
                    list.size(),
                    next -> tokens.startsLine(next) || tokens.type(next - 1) == SEMICOLON);
            lines.statement(at, end);
        }
        return lines.done;
    }

    private void statement(int from, int to) {
        int colons = tokens.find(from, to, at -> tokens.type(at) == COLON && tokens.type(at + 1) == COLON);
        int pointing = tokens.find(from, colons, POINTS_TO);
        boolean assigns = tokens.find(from, colons, ASSIGN) < colons;
        String word = assigns && !tokens.word(from).equals("do") ? "" : tokens.word(from);
        String closed = word.equals("end") ? tokens.word(from + 1) : word.startsWith("end") ? word.substring(3) : "";
        if (word.equals("interface") || word.equals("abstract") || interfaces > 0) {
            interfaces += closed.equals("interface") ? -1 : word.equals("interface") || word.equals("abstract") ? 1 : 0;
        } else if ((word.equals("block") && to == from + 1) || closed.equals("block") || closed.equals("associate")) {
            // An empty statement comes first, or the brace would be taken to open the body of a DO on the line above.
            if (closed.isEmpty()) {
                done.add(Tokens.at(tokens.get(from), REMARK, "continue"));
                done.add(Tokens.at(tokens.get(from), SEMICOLON, ";"));
            }
            done.add(tokens.joined(from, to, closed.isEmpty() ? LBRACE : RBRACE, closed.isEmpty() ? "{" : "}"));
        } else if (word.equals("associate")) {
            done.add(Tokens.at(tokens.get(from), REMARK, "continue"));
            done.add(Tokens.at(tokens.get(from), SEMICOLON, ";"));
            done.add(Tokens.at(tokens.get(from), LBRACE, "{"));
            associations(from + 1);
        } else if (word.equals("type")
                && tokens.type(from + 1) != LPAREN
                && !tokens.word(from + 1).equals("is")
                && from + 1 < to) {
            done.add(Tokens.at(tokens.get(from), FUNCTION, "type"));
            done.add(tokens.get(colons + 2 < to ? colons + 2 : from + 1));
        } else if (pointing < colons && !word.equals("use") && pointing > from) {
            pointerAssignment(from, pointing, to);
        } else if (!IDLE.matcher(word).matches() || (word.equals("procedure") && tokens.type(from + 1) == LPAREN)) {
            int first = tokens.find(
                    from, to, at -> assigns || !PREFIX.matcher(tokens.word(at)).matches());
            int rest = assigns && colons == to ? first : declaration(first, to, colons < to);
            copy((rest > first || word.equals("double")) && colons == to ? initialValues(rest, to) : rest, to);
        }
    }

    /** {@code REAL T/1./} becomes {@code REAL T = 1.}. Gives the place after the last such value. */
    private int initialValues(int from, int to) {
        int opener = tokens.find(from, to, SLASH);
        int closer = tokens.find(Math.min(opener + 1, to), to, SLASH);
        if (closer >= to) {
            return from;
        }
        copy(from, opener);
        done.add(Tokens.at(tokens.get(opener), ASSIGN, "="));
        if (tokens.find(opener, closer, at -> tokens.is(at, COMMA, STAR)) < closer) {
            done.add(new Folded(INITIALISER, tokens.between(opener, closer + 1)));
        } else {
            copy(opener + 1, closer);
        }
        return initialValues(closer + 1, to);
    }

    /** {@code p => a} becomes the call {@code =>(p, a)}, after any label or IF. */
    private void pointerAssignment(int from, int sign, int to) {
        int labelled = tokens.type(from) == INT ? from + 1 : from;
        int first = Math.min(sign, tokens.word(labelled).equals("if") ? tokens.partner(labelled + 1) + 1 : labelled);
        int end = tokens.find(sign, to, SEMICOLON);
        copy(from, first);
        done.add(Tokens.at(tokens.get(first), NAME, Term.POINTS_TO));
        done.add(Tokens.at(tokens.get(first), LPAREN, "("));
        copy(first, sign);
        done.add(Tokens.at(tokens.get(sign), COMMA, ","));
        copy(sign + 1, end);
        done.add(Tokens.at(tokens.get(end - 1), RPAREN, ")"));
        copy(end, to);
    }

    /** Each name of an ASSOCIATE is declared as a reference of C++ would be. */
    private void associations(int opener) {
        for (Stretch one : tokens.split(opener + 1, tokens.partner(opener), COMMA)) {
            CommonToken name = tokens.get(one.from());
            done.add(Tokens.at(name, TYPE, "auto"));
            // In brackets, a variable is only a value.
            if (tokens.type(one.from() + 2) != LPAREN) {
                done.add(Tokens.at(name, AMPERSAND, "&"));
            }
            done.addAll(List.of(name, Tokens.at(name, ASSIGN, "=")));
            copy(one.from() + 2, one.to());
            done.add(Tokens.at(tokens.get(one.to() - 1), SEMICOLON, ";"));
        }
    }

    /** Makes one token of a type with its kind, and gives the place after it. */
    private int declaration(int from, int to, boolean colons) {
        String word = tokens.word(from);
        boolean derived = word.equals("type") || word.equals("class") || word.equals("procedure");
        int end = tokens.type(from + 1) == STAR
                ? tokens.partner(from + 2) + 1
                : tokens.type(from + 1) == LPAREN ? tokens.partner(from + 1) + 1 : from + 1;
        boolean macro = colons
                && tokens.type(from) == NAME
                && (tokens.type(from + 1) == COMMA || tokens.type(from + 2) == COLON)
                && !word.matches("use|double|save|external|intrinsic");
        if (from >= to || end >= to || !(macro || TYPES.matcher(word).matches())) {
            return from;
        }
        String kind =
                tokens.between(from + 1, end).stream().map(CommonToken::getText).collect(Collectors.joining());
        done.add(tokens.joined(
                from,
                end,
                TYPE,
                derived ? "struct " + tokens.word(from + 2) : (tokens.text(from) + " " + kind).strip()));
        return end;
    }

    private void copy(int from, int to) {
        boolean concurrent = false;
        for (int at = from; at < to; at++) {
            CommonToken token = tokens.get(at);
            String word = tokens.word(at);
            int closer = tokens.partner(at);
            boolean bracketed = tokens.type(at + 1) == LPAREN && !tokens.isAssigned(at);
            concurrent |= word.equals("concurrent");
            if (token.getType() == LPAREN && tokens.type(at + 1) == SLASH && tokens.type(closer - 1) == SLASH) {
                done.add(new Folded(INITIALISER, tokens.between(at, closer + 1)));
                at = closer;
            } else if (bracketed
                    && (word.equals("intent")
                            || (tokens.type(at - 1) == RPAREN
                                    && (word.equals("bind")
                                            || (concurrent && word.matches("local(_init)?|shared|default|reduce")))))) {
                done.addAll(word.equals("intent") ? List.of(token) : List.of());
                at = tokens.partner(at + 1);
            } else if (concurrent && word.equals("integer") && tokens.type(at + 1) == COLON) {
                at += 2;
            } else if (token.getType() == PERCENT && hasTypes && tokens.type(at + 1) == NAME) {
                done.add(Tokens.at(token, DOT, "%"));
            } else if (token.getType() == POINTS_TO) {
                done.add(Tokens.at(token, tokens.word(at + 1).equals("null") ? ASSIGN : UNKNOWN_OPERATOR, "="));
            } else if (!word.equals("error") || !tokens.word(at + 1).equals("stop")) {
                done.add(token);
            }
        }
    }
}
