package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Phrase.Tested;
import loopkin.language.syntax.Term.Kind;
import org.antlr.v4.runtime.CommonToken;

/** Finds the statements of a C, C++ or Java file. One that cannot be read ends at its semicolon, and harms no other. */
final class BraceParser {
    /** What a loop from a slide does not have. Slides are read more freely, by {@link Clauses}. */
    private static final Pattern SOURCE_FILE = Pattern.compile(
            "\u0001 *+include|\\b(?:typedef|struct|enum|sizeof|class|auto|template)\\b|::|->|\\bvector *+<"
                    + "|\\bnew ++\\w++ *+[\\[(]|\\b(?:cout|cerr|cin)\\b|\\b(?:int|float|double|long|char|void) *+\\*|\\bfor *+\\([^;()=]++:[^;]*+\\)"
                    + "|\\w *+\\([\\w, ]++\\)\\s*+(?:(?:int|long|float|double|char|unsigned|register) [^;{}=]++;\\s*+){1,20}+\\{"
                    + "|(?m:^) *+(?!else\\b|do\\b)\\w++[\\s*&]++(?:\\w++[\\s*&]++){0,4}(?!(?i:for|if|while)\\b)\\w++ *+\\((?:[^;{}()]|\\([^;{}()]*+\\)){0,400}+\\)\\s*+\\{");

    static final Set<String> KEYWORDS = Set.of(
            "if",
            "else",
            "for",
            "while",
            "do",
            "switch",
            "case",
            "default",
            "break",
            "continue",
            "return",
            "goto",
            "throw",
            "try",
            "catch",
            "finally",
            "using",
            "namespace",
            "import",
            "package",
            "typedef");

    private final Tokens tokens;
    private final Source source;
    private final ParseLog log;
    private final BraceTypes types;
    private final BraceTerms terms;
    private final BraceDeclarations declarations;
    private final BraceDefinitions definitions;
    private int at;
    private int end;
    private int depth;
    private int loops;

    BraceParser(List<CommonToken> list, Source source, ParseLog log) {
        this.source = source;
        this.log = log;
        tokens = new Tokens(QualifiedNames.joined(list));
        types = new BraceTypes(tokens, source.dialect());
        terms = new BraceTerms(tokens, types, new Terms(source, log), source.dialect(), this::lambda);
        declarations = new BraceDeclarations(tokens, source, types, terms);
        definitions = new BraceDefinitions(declarations, log, this::inside);
    }

    static boolean reads(Source source) {
        return source.dialect() == Dialect.JAVA
                || (source.dialect() == Dialect.C
                        && SOURCE_FILE.matcher(source.code()).find());
    }

    List<Phrase> file() {
        return block(0, tokens.size());
    }

    private void lambda(int opener) {
        definitions.lambda(opener);
    }

    private List<Phrase> inside(int opener) {
        return block(opener + 1, tokens.partner(opener));
    }

    private List<Phrase> block(int from, int to) {
        int outerAt = at;
        int outerEnd = end;
        int outerDepth = depth;
        at = from;
        end = to;
        List<Phrase> block = new ArrayList<>();
        try {
            while (at < end) {
                statement(block);
            }
        } catch (Unreadable tooDeep) {
            log.errors.addAll(tooDeep.errors());
            block.add(new Phrase.Evaluate(terms.other(from, to)));
        }
        at = outerAt;
        end = outerEnd;
        depth = outerDepth;
        return block;
    }

    private void statement(List<Phrase> block) {
        Limits.checkNesting(depth++, span(at, at + 1));
        int first = at;
        String word = tokens.type(at) == NAME && !tokens.isAssigned(at) ? tokens.text(at) : "";
        boolean headed = tokens.type(at + 1) == LPAREN;
        if (tokens.type(at) == LBRACE) {
            block.add(new Phrase.Block(span(at, at + 1), inside(at)));
            at = tokens.partner(at) + 1;
        } else if (tokens.type(at) == TRAILER) {
            block.add(
                    Math.max(0, block.size() - 1),
                    new Phrase.Label(span(at, ++at), tokens.text(first).replaceAll("[. ()]", "")));
        } else if (tokens.text(at).equals("if")
                && (headed || tokens.text(at + 1).equals("constexpr"))) {
            block.add(branch());
        } else if (headed && tokens.text(at).equals("for")) {
            block.add(log.reaches(forLoop(), span(at - 1, at)));
        } else if (headed && tokens.text(at).equals("while")) {
            Term test = head();
            block.add(log.reaches(Tested.whileLoop(span(first, at), test, loopBody(first)), span(at - 1, at)));
        } else if (word.equals("do")) {
            block.add(log.reaches(doLoop(), span(at - 1, at)));
        } else if (headed && word.equals("switch")) {
            Term selector = head();
            block.add(new Phrase.Switch(span(first, at), selector, true, body(first)));
        } else if (word.equals("case") || (word.equals("default") && tokens.type(at + 1) == COLON)) {
            int colon = tokens.find(at, end, COLON);
            block.add(new Phrase.Case(
                    span(at, colon), colon > at + 1 ? terms.of(at + 1, colon).items() : List.of()));
            at = colon + 1;
        } else if (List.of("try", "catch", "finally").contains(word) || (word.equals("synchronized") && headed)) {
            // Nothing says whether these blocks run, or how far.
            at = headed ? tokens.partner(at + 1) + 1 : at + 1;
            block.add(new Phrase.If(span(first, at), terms.other(first, at), body(first), List.of()));
        } else if (word.equals("else")) {
            log.error(span(first, ++at), Problem.UNOPENED, word);
        } else if (word.equals("for")) {
            Term unknown = terms.other(first, ++at);
            log.error(unknown.span(), Problem.LOOP_HEAD);
            block.add(log.reaches(Tested.whileLoop(unknown.span(), unknown, loopBody(first)), span(at - 1, at)));
        } else if (!word.isEmpty() && tokens.type(at + 1) == COLON) {
            block.addAll(BraceTypes.isModifier(word) ? List.of() : List.of(new Phrase.Label(span(at, at + 1), word)));
            at += 2;
        } else {
            int past = definitions.read(at, end, block);
            at = past > at ? past : simple(block);
        }
        depth--;
    }

    /** Reads the brackets after a keyword. */
    private Term head() {
        int opener = tokens.find(at, end, LPAREN);
        int first = at;
        at = Math.min(end, tokens.partner(opener) + 1);
        if (at <= opener + 2) {
            log.error(span(first, at), Problem.MISSING_VALUE);
        }
        return at <= opener + 2 || declares(opener + 1) ? terms.other(first, at) : terms.of(opener + 1, at - 1);
    }

    private boolean declares(int from) {
        return types.at(from)
                .filter(found -> tokens.type(found.end()) == NAME
                        || (types.isKnown(tokens.text(from)) && tokens.type(found.end()) != LPAREN))
                .isPresent();
    }

    private List<Phrase> body(int head) {
        List<Phrase> body = new ArrayList<>();
        if (at >= end) {
            log.error(span(head, at), Problem.MISSING_BODY);
        } else if (tokens.type(at) == LBRACE) {
            body.addAll(inside(at));
            at = tokens.partner(at) + 1;
        } else {
            int first = at;
            do {
                statement(body);
            } while (at < end && tokens.type(at - 1) == COLON);
            if (at < end
                    && tokens.startsLine(at)
                    && tokens.indent(at) > tokens.indent(head)
                    && tokens.indent(at) == tokens.indent(first)
                    && !tokens.text(at).equals("else")) {
                log.notes.add(Diagnostic.of(span(at, statementEnd(at)), Problem.ONE_STATEMENT_BODY));
            }
        }
        return body;
    }

    private List<Phrase> loopBody(int head) {
        loops++;
        List<Phrase> body = body(head);
        loops--;
        return body;
    }

    private Phrase branch() {
        int first = at;
        Term condition = head();
        Span span = span(first, at);
        List<Phrase> whenTrue = body(first);
        boolean otherwise = at < end && tokens.text(at).equals("else");
        return new Phrase.If(span, condition, whenTrue, otherwise ? body(at++) : List.of());
    }

    private Phrase doLoop() {
        int first = at++;
        Span span = span(first, at);
        List<Phrase> body = loopBody(first);
        boolean tested = at + 1 < end && tokens.text(at).equals("while");
        if (!tested) {
            log.error(span, Problem.UNCLOSED, "do", "while");
        }
        Term test = tested ? head() : terms.other(first, first + 1);
        at += at < end && tokens.type(at) == SEMICOLON ? 1 : 0;
        return new Tested(span, Tested.Form.TEST_LAST, List.of(), test, Optional.empty(), body);
    }

    private Phrase forLoop() {
        int first = at;
        int from = at + 2;
        int to = tokens.partner(at + 1);
        at = to + 1;
        Span span = span(first, at);
        int one = tokens.find(from, to, SEMICOLON);
        int two = tokens.find(one + 1, to, SEMICOLON);
        int colon = tokens.find(from, to, COLON);
        if (one == to && colon + 1 < to) {
            return rangeLoop(first, colon, to);
        } else if (two == to) {
            log.error(span(from, from + 1), Problem.LOOP_HEAD);
            return Tested.whileLoop(span, terms.other(first, at), loopBody(first));
        }
        List<Phrase> start = from < one ? declarationOrExpression(from, one) : List.of();
        Term test = one + 1 < two ? terms.of(one + 1, two) : Term.of(Kind.TRUTH, span, "true");
        Optional<Term> update = two + 1 < to ? Optional.of(terms.of(two + 1, to)) : Optional.empty();
        return new Tested(span, Tested.Form.FOR, start, test, update, loopBody(first));
    }

    /** {@code for (auto& x : v)} counts through v, and starts each iteration by declaring x. */
    private Phrase rangeLoop(int first, int colon, int to) {
        Span span = span(first, at);
        Term sequence = terms.of(colon + 1, to);
        Optional<Phrase.Declare> variable =
                types.at(first + 2).flatMap(found -> declarations.declarator(found.type(), found.end(), colon));
        if (variable.isEmpty() || !sequence.isReference() || sequence.is(Kind.CALL)) {
            return Tested.whileLoop(span, terms.other(first, at), loopBody(first));
        }
        Term index = Term.name("#" + (char) ('i' + loops % 8), span);
        Phrase.Declare item = variable.get();
        List<Phrase> body = new ArrayList<>(List.of(new Phrase.Declare(
                item.span(), item.type(), item.name(), List.of(), Optional.of(sequence.element(index)))));
        body.addAll(loopBody(first));
        return Phrase.Counted.over(span, index, sequence, body);
    }

    /** Reads a statement with no body, and gives the place after it. */
    private int simple(List<Phrase> block) {
        int stop = statementEnd(at);
        Span span = span(at, Math.max(stop, at + 1));
        String target = stop > at + 1 ? tokens.text(at + 1) : "";
        switch (tokens.isAssigned(at) && !tokens.text(at).matches("return|;") ? "" : tokens.text(at)) {
            case ";", "import", "package" -> {}
            case "break" -> block.add(new Jump(span, Jump.Kind.BREAK, target));
            case "continue" -> block.add(new Jump(span, Jump.Kind.CONTINUE, target));
            case "goto" -> block.add(new Jump(span, Jump.Kind.GOTO, target));
            case "throw" ->
                block.add(new Jump(
                        span, Jump.Kind.STOP, "", target.isEmpty() ? List.of() : List.of(terms.other(at + 1, stop))));
            case "return" ->
                block.add(new Jump(
                        span, Jump.Kind.RETURN, "", target.isEmpty() ? List.of() : List.of(terms.of(at + 1, stop))));
            case "delete", "assert" ->
                block.add(new Phrase.Evaluate(
                        span,
                        tokens.type(at + 1) == LPAREN && tokens.partner(at + 1) == stop - 1
                                ? terms.of(at, stop)
                                : Term.call(tokens.text(at), span, terms.other(at, stop))));
            case "using", "typedef" -> definitions.alias(at, stop);
            default -> {
                if (tokens.type(stop) == LBRACE && stop < end) {
                    // A macro from a header that takes a block may run it any number of times.
                    int first = at;
                    at = stop;
                    block.add(log.reaches(
                            Tested.whileLoop(span, terms.other(first, stop), loopBody(first)), span(at - 1, at)));
                    return at;
                }
                block.addAll(declarationOrExpression(at, stop));
            }
        }
        return Math.max(at + 1, tokens.type(stop) == SEMICOLON ? stop + 1 : stop);
    }

    /** A statement that lacks its semicolon, as a macro may, ends where the next one plainly starts. */
    private int statementEnd(int from) {
        return tokens.find(from, end, next -> {
            int type = tokens.type(next);
            int before = tokens.type(next - 1);
            boolean finished = tokens.is(next - 1, RPAREN, RBRACKET, INT, REAL, INCREMENT, DECREMENT)
                    || (before == NAME
                            && next - 1 > from
                            && Tokens.isInfix(tokens.type(next - 2))
                            && tokens.find(from, next, ASSIGN) < next);
            return type == SEMICOLON
                    || (next > from
                            && (type == TRAILER
                                    || (type == LBRACE
                                            && before == RPAREN
                                            && tokens.partner(from + 1) == next - 1
                                            && !tokens.text(from).equals("return"))
                                    || (type == NAME
                                            && before != DOT
                                            && before != ASSIGN
                                            && KEYWORDS.contains(tokens.text(next))
                                            && !tokens.isWord(next - 1, "using"))
                                    || (type == NAME
                                            && finished
                                            && tokens.startsLine(next)
                                            && !isCast(from, next - 1))));
        });
    }

    private boolean isCast(int from, int closer) {
        return closer - 2 > from
                && tokens.type(closer) == RPAREN
                && (tokens.type(closer - 1) == STAR || types.isKnown(tokens.text(closer - 1)));
    }

    private List<Phrase> declarationOrExpression(int from, int to) {
        Optional<BraceTypes.Found> type = types.at(from).filter(found -> found.end() <= to);
        if (type.isPresent()) {
            return declarations.of(type.get().type(), type.get().end(), to);
        }
        Term term = terms.of(from, to);
        return List.of(new Phrase.Evaluate(span(from, to), asStream(term)));
    }

    /** {@code cout << x} and {@code cin >> x} are calls of their stream. */
    private static Term asStream(Term term) {
        Deque<Term> arguments = new ArrayDeque<>();
        Term stream = term;
        for (; stream.is(Operator.SHIFT_LEFT) || stream.is(Operator.SHIFT_RIGHT); stream = stream.part(0)) {
            Term item = stream.part(1);
            arguments.push(stream.is(Operator.SHIFT_LEFT) ? item : Term.of(Kind.ADDRESS, item.span(), "", item));
        }
        return arguments.isEmpty() || !stream.is(Kind.NAME)
                ? term
                : Term.of(Kind.CALL, term.span(), stream.text(), List.copyOf(arguments));
    }

    private Span span(int from, int to) {
        return source.span(tokens.get(from), tokens.get(Math.min(to, tokens.size()) - 1));
    }
}
