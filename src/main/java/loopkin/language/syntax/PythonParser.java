package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Term.Kind;
import org.antlr.v4.runtime.CommonToken;

/** Finds the statements of Python, line by line. A line that cannot be read harms no other. */
final class PythonParser {
    /** After one of these, {@code S1:} annotates a variable and is no label. */
    private static final Pattern TYPE = Pattern.compile("int|float|bool|complex|str|list|List|(?:np|numpy)(?:\\..*)?");

    /** Those that change neither what a function computes nor any variable of the text. */
    private static final Pattern HARMLESS_DECORATOR = Pattern.compile(
            "@ *+(?:\\w++\\.)*+(?:n?jit|vectorize|staticmethod|classmethod|property|dataclass|lru_cache|cache|profile)\\b");

    static final Set<String> KEYWORDS = Set.of(
            "if",
            "elif",
            "else",
            "for",
            "in",
            "while",
            "def",
            "class",
            "with",
            "as",
            "try",
            "except",
            "finally",
            "return",
            "break",
            "continue",
            "pass",
            "import",
            "from",
            "global",
            "nonlocal",
            "raise",
            "assert",
            "del",
            "lambda",
            "and",
            "or",
            "not",
            "is",
            "True",
            "False",
            "None");

    private final Tokens tokens;
    private final Source source;
    private final ParseLog log;
    private final PythonTerms terms;

    /** Those that wait for their function, whose body they then begin. */
    private final List<Phrase> decorators = new ArrayList<>();

    private int at;
    private int depth;
    private int loops;
    private int totals;

    PythonParser(List<CommonToken> list, Source source, ParseLog log) {
        this.source = source;
        this.log = log;
        tokens = new Tokens(list);
        terms = new PythonTerms(tokens, new Terms(source, log));
    }

    List<Phrase> file() {
        List<Phrase> file = new ArrayList<>();
        while (at < tokens.size()) {
            statement(file);
        }
        return file;
    }

    /** The end of the statement that starts here: a semicolon, or the end of a line that no bracket holds open. */
    private int end(int from) {
        return tokens.find(
                tokens.partner(from) + 1,
                tokens.size(),
                next -> tokens.startsLine(next) || tokens.is(next, SEMICOLON, TRAILER));
    }

    private void statement(List<Phrase> block) {
        Limits.checkNesting(depth++, span(at, at + 1));
        int first = at;
        int end = end(at);
        // These two are keywords only at the head of a block.
        boolean matches = tokens.isWord(at, "match", "case") && tokens.find(at + 2, end, COLON) < end;
        switch (tokens.type(at + 1) == ASSIGN ? "" : matches ? "match case" : tokens.text(at)) {
            case "match case" -> block.add(uncertain());
            case "if" -> block.add(branch(first));
            case "for", "while" -> {
                int colon = head();
                loops++;
                List<Phrase> body = body(first, true);
                loops--;
                Span span = span(first, colon);
                Phrase loop = tokens.text(first).equals("for")
                        ? new PythonLoops(tokens, terms, log, span, loops).of(first, colon, body)
                        : Phrase.Tested.whileLoop(span, condition(first, colon), body);
                Phrase.all(List.of(loop)).stream()
                        .filter(inner -> span.contains(inner.span()) && inner.isLoop())
                        .forEach(inner -> log.reaches(inner, span(at - 1, at)));
                block.add(loop);
                if (follows(first, "else")) {
                    block.add(uncertain());
                }
            }
            case "try" -> {
                do {
                    block.add(uncertain());
                } while (follows(first, "except|else|finally"));
            }
            case "with" -> {
                block.add(new Phrase.Evaluate(terms.other(first, head())));
                block.addAll(body(first, false));
            }
            case "def" -> block.add(function(first));
            case "class" -> {
                decorators.clear();
                log.lifted.add(new Phrase.Structure(span(first, head()), tokens.text(first + 1), false, List.of()));
                Phrase.only(body(first, false), Phrase.Function.class).forEach(log.lifted::add);
            }
            case "else", "elif", "except", "finally" -> {
                log.error(span(first, first + 1), Problem.UNOPENED, tokens.text(first));
                block.add(uncertain());
            }
            case "async", ";" -> at++;
            default -> {
                at = tokens.type(first) == TRAILER ? first + 1 : end;
                simple(first, end, block);
            }
        }
        depth--;
    }

    private void simple(int from, int to, List<Phrase> block) {
        Span span = span(from, to);
        String word = tokens.type(from + 1) == ASSIGN ? "" : tokens.text(from);
        switch (word) {
            case "pass", "...", "end", "endfor", "endif" -> {}
            case "@" -> {
                if (!HARMLESS_DECORATOR.matcher(source.typed(span)).lookingAt()) {
                    decorators.add(new Phrase.Remark(span, "@", ""));
                }
            }
            case "import", "from" -> terms.imports(from, to);
            case "global", "nonlocal" -> block.add(new Phrase.Remark(span, "global", source.typed(span)));
            case "break" -> block.add(new Jump(span, Jump.Kind.BREAK, ""));
            case "continue" -> block.add(new Jump(span, Jump.Kind.CONTINUE, ""));
            case "raise" -> block.add(new Jump(span, Jump.Kind.STOP, ""));
            case "return" ->
                block.add(new Jump(
                        span, Jump.Kind.RETURN, "", from + 1 < to ? List.of(terms.of(from + 1, to)) : List.of()));
            default -> {
                if (tokens.type(from) == TRAILER) {
                    block.add(
                            Math.max(0, block.size() - 1),
                            new Phrase.Label(span(from, from + 1), word.replaceAll("[. ()]", "")));
                } else if (word.matches("[Ss]\\d+")
                        && from + 2 < to
                        && (tokens.type(from + 1) == NAME
                                || (tokens.type(from + 1) == COLON
                                        && !TYPE.matcher(tokens.text(from + 2)).matches()))) {
                    block.add(new Phrase.Label(span(from, from + 1), word));
                    simple(tokens.type(from + 1) == COLON ? from + 2 : from + 1, to, block);
                } else if (word.matches("assert|del|print")
                        && (tokens.type(from + 1) != LPAREN || word.equals("assert"))) {
                    block.add(new Phrase.Evaluate(Term.call(word, span, terms.other(from, to))));
                } else if (tokens.type(from) == NAME && tokens.type(from + 1) == COLON && from + 2 < to) {
                    Phrase.Declare declare = annotated(from, to);
                    block.add(declare.withoutValue());
                    declare.value()
                            .ifPresent(
                                    value -> block.add(new Phrase.Evaluate(Term.assign(span, declare.name(), value))));
                } else if (tokens.type(from) != STRING || to > from + 1) {
                    summedAhead(from, to, block);
                    block.add(new Phrase.Evaluate(span, assignment(from, to)));
                }
            }
        }
    }

    /** Inside a loop, {@code x = … sum(term for k in values) …} becomes a loop that adds the terms up, ahead of the statement. */
    private void summedAhead(int from, int to, List<Phrase> block) {
        int sum = tokens.find(
                from,
                to,
                at -> tokens.text(at).equals("sum") && tokens.type(at - 1) != DOT && tokens.type(at + 1) == LPAREN);
        if (loops == 0
                || sum == to
                || tokens.find(from, to, at -> tokens.isWord(at, "if", "and", "or", "lambda")) < to) {
            return;
        }
        int closer = tokens.partner(sum + 1);
        int head = tokens.find(sum + 2, closer, at -> tokens.text(at).equals("for"));
        if (head == sum + 2
                || head + 3 >= closer
                || tokens.type(head + 1) != NAME
                || !tokens.text(head + 2).equals("in")
                || tokens.find(head + 1, closer, at -> tokens.isWord(at, "for", "if")) < closer
                || isInUse(tokens.text(head + 1), from)) {
            return;
        }
        Span span = span(head, closer);
        Term total = Term.name("#total" + ++totals, span(sum, closer + 1));
        block.add(new Phrase.Evaluate(Term.assign(total.span(), total, Term.integer(0, total.span()))));
        Term added = terms.of(sum + 2, head);
        Phrase adding = new Phrase.Evaluate(Term.assign(span, total, Term.binary(Operator.ADD, span, total, added)));
        Phrase loop = new PythonLoops(tokens, terms, log, span, loops + 1).of(head, closer, List.of(adding));
        block.add(log.reaches(loop, span));
        terms.replace(sum, total.text());
    }

    /** Whether a variable, a parameter or a loop around this place has the name, which a generator's own index would then hide. */
    private boolean isInUse(String name, int before) {
        return IntStream.range(0, tokens.size())
                .anyMatch(at -> tokens.text(at).equals(name)
                        && (tokens.type(at + 1) == ASSIGN
                                || (at < before
                                        && tokens.text(at - 1).equals("for")
                                        && tokens.startsLine(at - 1)
                                        && tokens.indent(at) < tokens.indent(before)
                                        && IntStream.range(at + 1, before)
                                                .noneMatch(later -> tokens.startsLine(later)
                                                        && tokens.indent(later) <= tokens.indent(at)))
                                || tokens.text(tokens.lineStart(at)).equals("def")));
    }

    /** The right side may be folded whole, so the sides are read apart. {@code n, m = a.shape} names each length. */
    private Term assignment(int from, int to) {
        int sign = tokens.find(from, to, next -> tokens.is(next, ASSIGN, COMPOUND));
        if (sign == from || sign + 1 >= to || tokens.type(sign) == COMPOUND) {
            return terms.of(from, to);
        }
        Term target = terms.of(from, sign);
        Term value = assignment(sign + 1, to);
        boolean shape = value.is(Kind.NAME)
                ? value.text().endsWith(".shape")
                : value.isCallOf("np.shape")
                        && value.parts().size() == 1
                        && value.part(0).is(Kind.NAME);
        if (target.is(Kind.COMMA) && shape) {
            Term lengths = value.is(Kind.NAME) ? value : value.part(0).member("shape");
            value = target.withParts(IntStream.range(0, target.parts().size())
                    .mapToObj(k -> lengths.element(Term.integer(k, lengths.span())))
                    .toList());
        }
        return Term.assign(span(from, to), target, value);
    }

    /** A name with its annotation and its value, either of which it may lack. Only a number's type is kept. */
    private Phrase.Declare annotated(int from, int to) {
        int sign = tokens.find(from, to, ASSIGN);
        boolean number =
                sign == from + 3 && tokens.text(from + 2).matches("int|float|bool|(?:np|numpy)\\.(?:u?int|float)\\d*");
        return new Phrase.Declare(
                span(from, to),
                number ? WrittenType.of(tokens.text(from + 2)) : WrittenType.NONE,
                Term.name(tokens.text(from), span(from, from + 1)),
                List.of(),
                sign + 1 < to ? Optional.of(terms.of(sign + 1, to)) : Optional.empty());
    }

    /** Passes the head of a compound statement, and gives the place of its colon or its end. */
    private int head() {
        int end = end(at);
        int colon = tokens.find(at, end, COLON);
        at = colon < end ? colon + 1 : end;
        return colon;
    }

    private Term condition(int first, int colon) {
        if (first + 1 == colon) {
            log.error(span(first, colon), Problem.UNFINISHED, tokens.text(first));
        }
        return first + 1 == colon ? terms.other(first, colon) : terms.of(first + 1, colon);
    }

    private List<Phrase> body(int head, boolean needed) {
        List<Phrase> body = new ArrayList<>();
        int first = at;
        while (at < tokens.size() && (!tokens.startsLine(at) || tokens.indent(at) > tokens.indent(head))) {
            statement(body);
        }
        if (needed && at == first) {
            log.error(span(head, tokens.type(at - 1) == COLON ? at - 1 : at), Problem.MISSING_BODY);
        }
        return body;
    }

    private boolean follows(int head, String words) {
        return tokens.text(at).matches(words) && (!tokens.startsLine(at) || tokens.indent(at) == tokens.indent(head));
    }

    private Phrase branch(int chain) {
        Limits.checkNesting(depth++, span(at, at + 1));
        int first = at;
        int colon = head();
        Span span = span(first, colon);
        List<Phrase> whenTrue = body(first, true);
        List<Phrase> whenFalse = List.of();
        if (follows(chain, "elif")
                || (follows(chain, "else") && tokens.text(at + 1).equals("if") && !tokens.startsLine(at + 1))) {
            at += tokens.text(at).equals("else") ? 1 : 0;
            whenFalse = List.of(branch(chain));
        } else if (follows(chain, "else")) {
            int arm = at;
            head();
            whenFalse = body(arm, true);
        }
        depth--;
        return tokens.text(first + 1).equals("__name__") && whenFalse.isEmpty()
                ? log.reaches(
                        new Phrase.Function(span, "__main__", WrittenType.NONE, List.of(), "", true, "", whenTrue),
                        span(at - 1, at))
                : new Phrase.If(span, condition(first, colon), whenTrue, whenFalse);
    }

    /** A block of which nothing says whether it runs, or how far. */
    private Phrase uncertain() {
        int first = at;
        Term unknown = terms.other(first, head());
        return new Phrase.If(unknown.span(), unknown, body(first, false), List.of());
    }

    private Phrase function(int first) {
        int colon = head();
        String name = tokens.text(first + 1);
        List<Phrase.Declare> parameters =
                tokens.split(first + 3, Math.min(colon, tokens.partner(first + 2)), COMMA).stream()
                        .filter(one -> tokens.type(one.from()) == NAME)
                        .map(one -> annotated(one.from(), one.to()))
                        .toList();
        Span span = span(first, colon);
        List<Phrase> body = new ArrayList<>(decorators);
        decorators.clear();
        body.addAll(body(first, false));
        return log.reaches(
                new Phrase.Function(span, name, WrittenType.NONE, parameters, name, name.equals("main"), "", body),
                span(at - 1, at));
    }

    private Span span(int from, int to) {
        return source.span(tokens.get(from), tokens.get(Math.max(from, to - 1)));
    }
}
