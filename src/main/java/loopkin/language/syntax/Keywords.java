package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import loopkin.language.rules.Dialect;

/** Tells keywords from names by their place, so that {@code step}, {@code end} and {@code real} can be variables. */
final class Keywords {
    private static final Map<String, Integer> OPENING = table(Map.ofEntries(
            Map.entry(FOR, "for foreach parfor"),
            Map.entry(FORALL, "forall"),
            Map.entry(DO, "do doall"),
            Map.entry(WHILE, "while"),
            Map.entry(REPEAT, "repeat"),
            Map.entry(UNTIL, "until"),
            Map.entry(IF, "if"),
            Map.entry(THEN, "then"),
            Map.entry(ELSE, "else"),
            Map.entry(ELSEIF, "elseif elif elsif"),
            Map.entry(WHERE, "where"),
            Map.entry(ELSEWHERE, "elsewhere"),
            Map.entry(SWITCH, "switch select selectcase"),
            Map.entry(CASE, "case"),
            Map.entry(DEFAULT, "default"),
            Map.entry(BEGIN, "begin"),
            Map.entry(
                    END,
                    "end enddo endfor endif endwhile endwhere endforall endselect endloop endsubroutine endfunction endprogram endmodule endtype od fi done next wend"),
            Map.entry(GOTO, "goto go"),
            Map.entry(BREAK, "break exit"),
            Map.entry(CONTINUE, "continue cycle"),
            Map.entry(RETURN, "return"),
            Map.entry(STOP, "stop"),
            Map.entry(CALL, "call"),
            Map.entry(FUNCTION, "def function subroutine program procedure"),
            Map.entry(PARAMETER, "parameter"),
            Map.entry(TRANSFER, "print write read open close rewind flush inquire backspace"),
            Map.entry(
                    REMARK,
                    "implicit use import from include common data format external intrinsic save contains"
                            + "  module using pass global equivalence namelist")));
    private static final Map<String, Integer> JOINING = table(Map.of(
            TO, "to upto", DOWNTO, "downto", STEP, "step by", IN, "in from", THEN, "then", DO, "do", AND, "and", OR,
            "or", MOD, "mod", DIV, "div"));
    private static final Set<String> C_TYPES =
            words("void bool _Bool char short int long float double signed unsigned const"
                    + " volatile static extern register inline restrict __restrict __restrict__  constexpr");
    private static final Set<String> FORTRAN_TYPES = words("real integer logical double doubleprecision precision"
            + " complex character dimension pure elemental recursive");

    private final Tokens tokens;
    private final Dialect dialect;
    private final Set<String> typeNames = new HashSet<>();

    Keywords(Tokens tokens, Dialect dialect) {
        this.tokens = tokens;
        this.dialect = dialect;
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    private static Map<String, Integer> table(Map<Integer, String> spellings) {
        Map<String, Integer> types = new HashMap<>();
        spellings.forEach((type, text) -> words(text).forEach(word -> types.put(word, type)));
        return types;
    }

    /** The type of a word that starts a clause. */
    int opening(int at) {
        String word = tokens.word(at);
        int next = tokens.startsLine(at + 1) ? EOF : tokens.type(at + 1);
        int type = OPENING.getOrDefault(word, NAME);
        boolean asksFirst = type == IF || type == ELSEIF || type == WHILE;
        if ((tokens.isAssigned(at) && !asksFirst)
                || (next == COLON && tokens.type(at + 2) != COLON && type != ELSE && type != DEFAULT)) {
            return NAME;
        }
        boolean called = (next == LPAREN || next == DOT) && dialect != Dialect.FORTRAN;
        if (type == NAME) {
            boolean fortran = !dialect.isCLike() && FORTRAN_TYPES.contains(word);
            return fortran || isType(at, true) ? TYPE : NAME;
        } else if (called && Tokens.isAmong(type, BREAK, END, FUNCTION, REMARK, CALL)) {
            return NAME;
        }
        boolean nothing = word.equals("continue") && dialect == Dialect.FORTRAN;
        return nothing ? REMARK : type;
    }

    /** The type of a word inside a clause that starts with {@code first}, after a token of type {@code previous}. */
    int inner(int at, int first, int previous, boolean bracketed, boolean assigned) {
        String word = tokens.word(at);
        if (first == TYPE && !bracketed && word.matches("function|subroutine") && tokens.type(at + 1) == NAME) {
            return FUNCTION;
        } else if (previous == TYPE && dialect == Dialect.FORTRAN) {
            return FORTRAN_TYPES.contains(word) ? TYPE : NAME;
        } else if (previous == first && (first == GOTO || first == SWITCH || first == CASE || first == DO)) {
            int second = word.equals("to") ? TO : OPENING.getOrDefault(word, NAME);
            if (second == (first == GOTO ? TO : first == SWITCH ? CASE : first == CASE ? DEFAULT : WHILE)) {
                return second;
            }
        }
        if (Tokens.endsOperand(previous)) {
            return joining(at, first);
        } else if (word.equals("not") && dialect != Dialect.FORTRAN && tokens.is(at + 1, NAME, LPAREN)) {
            return NOT;
        } else if ((word.equals("true") || word.equals("false")) && !tokens.isAssigned(at)) {
            return TRUTH;
        }
        boolean declares =
                previous == TYPE || (previous == LPAREN && first == FOR) || (bracketed && first == TYPE && !assigned);
        return dialect != Dialect.FORTRAN && isType(at, declares) ? TYPE : NAME;
    }

    private int joining(int at, int first) {
        String word = tokens.word(at);
        if (first == DO && word.equals("while")) {
            return WHILE;
        }
        int type = JOINING.getOrDefault(word, NAME);
        boolean counts = type == TO || type == DOWNTO || type == STEP || type == IN;
        boolean assigned = tokens.isAssigned(at) && type != AND && type != OR;
        return assigned || (counts && first != FOR && first != DO && first != FORALL) ? NAME : type;
    }

    /** Where a declaration may start, an unknown word before a name is a type too, and so is one in a cast. */
    private boolean isType(int at, boolean mayDeclare) {
        String text = tokens.get(at).getText();
        int next = tokens.type(at + 1);
        if (dialect == Dialect.FORTRAN) {
            return false;
        }
        boolean known = C_TYPES.contains(text) || typeNames.contains(text);
        if (known && (dialect == Dialect.C || mayDeclare)) {
            return next != LPAREN || tokens.type(at + 2) == STAR;
        }
        boolean found = isCast(at, known || text.endsWith("_t")) || (mayDeclare && startsDeclaration(at));
        if (found) {
            typeNames.add(text);
        }
        return found;
    }

    /** Whether this word stands alone in brackets, just before an operand. */
    private boolean isCast(int at, boolean likely) {
        boolean alone = tokens.type(at - 1) == LPAREN && tokens.type(at + 1) == RPAREN && !tokens.startsLine(at + 2);
        if (!alone || Tokens.endsOperand(tokens.type(at - 2)) || OPENING.containsKey(tokens.word(at - 2))) {
            return false;
        }
        String after = tokens.word(at + 2);
        return switch (tokens.type(at + 2)) {
            case NAME ->
                likely || !(JOINING.containsKey(after) || OPENING.containsKey(after) || tokens.isAssigned(at + 2));
            case INT, REAL, LPAREN -> true;
            case MINUS, PLUS -> likely;
            default -> false;
        };
    }

    private boolean startsDeclaration(int at) {
        boolean usual = tokens.word(at).endsWith("_t");
        return switch (tokens.type(at + 1)) {
            case NAME ->
                usual
                        || (dialect == Dialect.C
                                && !tokens.startsLine(at + 1)
                                && !JOINING.containsKey(tokens.word(at + 1)));
            case STAR, POWER ->
                usual || (dialect == Dialect.C && tokens.type(at + 2) == NAME && declaresPointer(at + 2));
            case LPAREN -> usual && tokens.type(at + 2) == STAR;
            default -> false;
        };
    }

    private boolean declaresPointer(int name) {
        return tokens.type(name - 3) != LBRACKET && tokens.is(name + 1, NAME, ASSIGN, SEMICOLON, COMMA, RPAREN);
    }
}
