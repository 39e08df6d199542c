package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Tokens.Stretch;
import org.antlr.v4.runtime.CommonToken;

/** Reads an expression of C, C++ or Java. What the shared grammar lacks is first respelled, or folded to one token. */
final class BraceTerms {
    private static final Map<String, Integer> WORDS = Map.of(
            "true",
            TRUTH,
            "false",
            TRUTH,
            "and",
            AND,
            "or",
            OR,
            "not",
            BANG,
            "instanceof",
            UNKNOWN_OPERATOR,
            "NULL",
            UNKNOWN,
            "nullptr",
            UNKNOWN,
            "null",
            UNKNOWN);
    private static final Pattern NAMED_CAST = Pattern.compile("(?:static|reinterpret|const|dynamic)_cast<.*>");
    private static final Map<Character, Character> ESCAPES =
            Map.of('n', '\n', 't', '\t', 'r', '\r', '0', '\0', '\\', '\\', '\'', '\'', '"', '"');

    private static final int LONGEST_INITIALISER = 80;

    private final Tokens tokens;
    private final BraceTypes types;
    private final Terms terms;
    private final boolean java;

    /** Takes the brace that opens the body of a lambda or of a class with no name. */
    private final IntConsumer bodies;

    /** The parameters and variables of the function being read, which hide the members of its class. */
    final Set<String> locals = new HashSet<>();

    /** The classes around this place, whose static members may be written with the class's name. */
    final Deque<String> classes = new ArrayDeque<>();

    BraceTerms(Tokens tokens, BraceTypes types, Terms terms, Dialect dialect, IntConsumer bodies) {
        this.tokens = tokens;
        this.types = types;
        this.terms = terms;
        this.bodies = bodies;
        java = dialect == Dialect.JAVA;
    }

    Term of(int from, int to) {
        int braces = tokens.find(from, to, LBRACE);
        int sign = tokens.find(from, braces, ASSIGN);
        boolean literal = braces < to && tokens.partner(braces) == to - 1 && !java;
        if (literal && sign > from && sign < braces && isTypeOrNothing(sign + 1, braces)) {
            Term target = of(from, sign);
            Term value = initialiser(braces);
            return Term.assign(target.span().to(value.span().end()), target, value);
        } else if (literal && isTypeOrNothing(from, braces)) {
            return initialiser(braces);
        }
        return parsed(from, to);
    }

    /** What may stand before the braces of a structure's value: nothing, {@code Vec} or {@code (struct vec)}. */
    private boolean isTypeOrNothing(int from, int to) {
        return from == to
                || (to == from + 1 && types.isKnown(tokens.text(from)))
                || (tokens.type(from) == LPAREN && tokens.partner(from) == to - 1 && tokens.type(from + 1) == NAME);
    }

    private Term parsed(int from, int to) {
        List<CommonToken> plain = new ArrayList<>();
        int at = from;
        while (at < to) {
            at = respell(at, to, plain);
        }
        boolean lambda = java
                && plain.stream()
                        .anyMatch(token -> token.getType() == ARROW
                                || Term.withoutThis(token.getText()).contains("::"));
        return lambda ? other(from, to) : terms.parse(plain);
    }

    /** The values in an initialiser's braces. A long table, or one with designators, keeps only its names. */
    Term initialiser(int opener) {
        int closer = tokens.partner(opener);
        Term folded = parsed(opener, closer + 1);
        List<Stretch> items = tokens.split(opener + 1, closer, COMMA);
        if (closer - opener > LONGEST_INITIALISER
                || items.stream().anyMatch(item -> tokens.is(item.from(), DOT, LBRACKET))) {
            return folded;
        }
        return folded.withParts(
                items.stream().map(item -> of(item.from(), item.to())).toList());
    }

    Term other(int from, int to) {
        return terms.other(tokens.between(from, to));
    }

    /** Finds the lambdas in a stretch that is not read as an expression. */
    void liftBodies(int from, int to) {
        for (int at = from; at < to; at++) {
            int before = tokens.type(at - 1);
            if (tokens.type(at) == LBRACE
                    && (before == ARROW
                            || before == RPAREN
                            || (before == RBRACKET && tokens.type(at - 2) == AMPERSAND))) {
                bodies.accept(at);
                at = tokens.partner(at);
            }
        }
    }

    /** Adds what stands here to the plain tokens, and gives the place after it. */
    private int respell(int at, int to, List<CommonToken> plain) {
        CommonToken token = tokens.get(at);
        boolean afterOperand = !plain.isEmpty()
                && Tokens.endsOperand(plain.get(plain.size() - 1).getType());
        int past = Math.min(to, tokens.partner(at) + 1);
        switch (token.getType()) {
            case NAME -> {
                return word(at, to, plain);
            }
            case LBRACE -> {
                if (tokens.type(at - 1) == ARROW) {
                    bodies.accept(at);
                } else if (afterOperand) {
                    plain.add(Tokens.at(token, UNKNOWN_OPERATOR, ""));
                }
                return fold(INITIALISER, at, past, plain);
            }
            case LBRACKET -> {
                int body = tokens.find(at, to, LBRACE);
                if (!afterOperand && body < to) {
                    bodies.accept(body);
                    return fold(UNKNOWN, at, tokens.partner(body) + 1, plain);
                }
            }
            case LPAREN -> {
                Optional<WrittenType> type = afterOperand && !isCast(plain) ? Optional.empty() : castType(at, to);
                if (type.isPresent()) {
                    cast(type.get(), at, past, plain);
                    return past;
                }
            }
            case STRING -> {
                return string(at, to, plain);
            }
            case SHIFT_RIGHT -> {
                if (tokens.is(at + 1, GT, GE) && at + 1 < to) {
                    return fold(UNKNOWN_OPERATOR, at, at + 2, plain);
                }
            }
            case POWER -> {
                if (!afterOperand || tokens.type(at + 1) == NAME) {
                    plain.addAll(Collections.nCopies(2, Tokens.at(token, STAR, "*")));
                    return at + 1;
                }
            }
            case COLON -> {
                if (tokens.type(at + 1) == COLON && at + 2 < to) {
                    if (!java && locals.contains(tokens.text(at + 2))) {
                        plain.add(tokens.joined(at, at + 3, NAME, Term.THIS + tokens.text(at + 2)));
                        return at + 3;
                    }
                    return at + 2;
                }
            }
            default -> {}
        }
        plain.add(token);
        return at + 1;
    }

    private static boolean isCast(List<CommonToken> plain) {
        return plain.size() > 1 && plain.get(plain.size() - 2).getType() == TYPE;
    }

    private int word(int at, int to, List<CommonToken> plain) {
        String word = tokens.text(at);
        CommonToken token = tokens.get(at);
        boolean called = tokens.type(at + 1) == LPAREN && at + 1 < to;
        if (tokens.is(at - 1, DOT, ARROW)) {
            plain.add(token);
        } else if (WORDS.containsKey(word)) {
            plain.add(Tokens.at(token, WORDS.get(word), word));
        } else if ((word.equals("this") || classes.contains(word)) && tokens.is(at + 1, DOT, ARROW) && at + 2 < to) {
            if (!locals.contains(tokens.text(at + 2))) {
                return at + 2;
            }
            plain.add(tokens.joined(at, at + 3, NAME, Term.THIS + tokens.text(at + 2)));
            return at + 3;
        } else if (word.equals("new") && tokens.type(at + 1) == NAME) {
            return allocation(at, to, plain);
        } else if (word.equals("sizeof")) {
            return size(at, to, plain);
        } else if (called && NAMED_CAST.matcher(word).matches()) {
            String type =
                    word.substring(word.indexOf('<') + 1, word.length() - 1).replace("const ", "");
            cast(types.spelled(type.replaceAll("[*&]", "")).deeper(type.contains("*") ? 1 : 0), at, at + 1, plain);
        } else if (called
                && types.isKnown(word)
                && types.spelled(word).structure().isEmpty()) {
            cast(types.spelled(word), at, at + 1, plain);
        } else {
            // The type arguments of std::max<double> convert nothing that a comparison could see.
            plain.add(called && word.endsWith(">") ? Tokens.at(token, NAME, word.replaceFirst("<.*", "")) : token);
        }
        return at + 1;
    }

    private Optional<WrittenType> castType(int opener, int to) {
        int closer = tokens.partner(opener);
        int next = closer + 1 < to ? tokens.type(closer + 1) : EOF;
        boolean operand = next == NAME || next == INT || next == REAL || next == LPAREN;
        Optional<BraceTypes.Found> found =
                types.isKnown(tokens.text(opener + 1)) ? types.at(opener + 1) : Optional.empty();
        int end = found.map(BraceTypes.Found::end).orElse(opener + 2);
        boolean pointer =
                (tokens.is(closer - 1, STAR, POWER) || (tokens.type(end + 1) == STAR && tokens.type(end) == LPAREN))
                        && end < closer;
        boolean plain =
                end == closer && (found.isPresent() || (operand && !WORDS.containsKey(tokens.text(closer + 1))));
        if (next == EOF || tokens.type(opener + 1) != NAME || !(pointer || plain)) {
            return Optional.empty();
        }
        return Optional.of(found.map(BraceTypes.Found::type)
                .orElseGet(() -> types.spelled(tokens.text(opener + 1)))
                .deeper(pointer ? 1 : 0));
    }

    private void cast(WrittenType type, int from, int to, List<CommonToken> plain) {
        plain.add(tokens.joined(from, to, LPAREN, "("));
        plain.add(tokens.joined(from, to, TYPE, type.words()));
        if (type.levels() > 0) {
            plain.add(tokens.joined(from, to, STAR, "*"));
        }
        plain.add(tokens.joined(from, to, RPAREN, ")"));
    }

    /** A {@code new} of an array becomes a call with its lengths, and any other the call {@code new(…)} of the names in it. */
    private int allocation(int at, int to, List<CommonToken> plain) {
        int end = at + 1;
        while (end < to && tokens.is(end, NAME, STAR, POWER, DOT)) {
            end++;
        }
        int first = end;
        end = tokens.find(end, to, next -> !Tokens.opens(tokens.type(next)));
        if (first < end
                && tokens.find(first, end, next -> tokens.type(next) != LBRACKET || tokens.partner(next) == next + 1)
                        == end) {
            plain.addAll(List.of(tokens.joined(at, end, NAME, Term.NEW_ARRAY), tokens.joined(at, end, LPAREN, "(")));
            for (int opener = first; opener < end; opener = tokens.partner(opener) + 1) {
                for (int inner = opener + 1; inner < tokens.partner(opener); ) {
                    inner = respell(inner, tokens.partner(opener), plain);
                }
                boolean last = tokens.partner(opener) + 1 >= end;
                plain.add(tokens.joined(at, end, last ? RPAREN : COMMA, last ? ")" : ","));
            }
            return end;
        }
        liftBodies(at, end);
        call(Term.NEW, at, Math.min(end, to), new Folded(UNKNOWN, tokens.between(at, Math.min(end, to))), plain);
        return end;
    }

    /** {@code sizeof(a) / sizeof(a[0])} is the length of a. No other size is known. */
    private int size(int at, int to, List<CommonToken> plain) {
        int end = pastOperand(at + 1, to);
        int name = tokens.type(at + 1) == LPAREN ? at + 2 : at + 1;
        if (end == 2 * name - at
                && tokens.type(end) == SLASH
                && tokens.text(end + 1).equals("sizeof")
                && end + 2 < to) {
            int past = pastOperand(end + 2, to);
            call("len", at, past, tokens.get(name), plain);
            return past;
        }
        call("sizeof", at, end, tokens.joined(at, end, INT, "0"), plain);
        return end;
    }

    private int pastOperand(int from, int to) {
        int at = tokens.partner(tokens.type(from) == STAR ? from + 1 : from) + 1;
        while (at < to && tokens.type(at) == LBRACKET) {
            at = tokens.partner(at) + 1;
        }
        return Math.min(at, to);
    }

    private void call(String name, int from, int to, CommonToken argument, List<CommonToken> plain) {
        plain.addAll(List.of(
                tokens.joined(from, to, NAME, name),
                tokens.joined(from, to, LPAREN, "("),
                argument,
                tokens.joined(from, to, RPAREN, ")")));
    }

    /** A character is its code. Strings side by side are one, also with a macro between them. */
    private int string(int at, int to, List<CommonToken> plain) {
        String text = tokens.text(at);
        Character character = text.length() == 3
                ? Character.valueOf(text.charAt(1))
                : text.length() == 4 && text.charAt(1) == '\\' ? ESCAPES.get(text.charAt(2)) : null;
        if (text.startsWith("'") && character != null) {
            plain.add(Tokens.at(tokens.get(at), INT, Integer.toString(character)));
            return at + 1;
        }
        int end = tokens.find(at, to, next -> tokens.type(next) != STRING && tokens.type(next) != NAME);
        if (!plain.isEmpty() && plain.get(plain.size() - 1).getType() == NAME) {
            plain.remove(plain.size() - 1);
        }
        plain.add(tokens.joined(at, end, STRING, text));
        return end;
    }

    private int fold(int type, int from, int to, List<CommonToken> plain) {
        plain.add(new Folded(type, tokens.between(from, to)));
        return to;
    }
}
