package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Tokens.Stretch;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Reads the declarators of C, C++ and Java: what follows the type in a declaration or a parameter. */
record BraceDeclarations(Tokens tokens, Source source, BraceTypes types, BraceTerms terms) {
    /** They take subscripts, but two elements can share a word, or a new one can move the rest. */
    private static final Pattern NO_ARRAY = Pattern.compile("(?:std::)?(?:vector<bool|bitset<|(?:unordered_)?map<).*");

    private static final Pattern MACRO = Pattern.compile("[A-Z][A-Z0-9_]+");

    /** A list of declarators. One that has no known form is an OTHER term. */
    List<Phrase> of(WrittenType type, int from, int to) {
        List<Phrase> phrases = new ArrayList<>();
        for (Stretch one : tokens.split(from, to, COMMA)) {
            Optional<Declare> declare = declarator(type, one.from(), one.to());
            if (declare.isEmpty()) {
                phrases.add(new Phrase.Evaluate(terms.other(one.from(), one.to())));
                phrases.addAll(bindings(one));
            } else if (!declare.get().is(Qualifier.EXTERNAL) || declare.get().pointer()) {
                phrases.add(declare.get());
            }
        }
        return phrases;
    }

    /** Each name of {@code auto &[x, y] = p} is a reference to a place that is not known. */
    private List<Declare> bindings(Stretch declarator) {
        int opener = declarator.from() + 1;
        if (!tokens.is(declarator.from(), AMPERSAND, AND) || tokens.type(opener) != LBRACKET) {
            return List.of();
        }
        WrittenType unknown = WrittenType.of("struct binding").with(Qualifier.REFERENCE);
        return Lists.map(
                tokens.split(opener + 1, tokens.partner(opener), COMMA),
                one -> new Declare(span(one.from(), one.to()), unknown, name(one.from()), List.of(), Optional.empty()));
    }

    /** Those between two brackets. Old C gives only their names there. */
    List<Declare> parameters(int opener) {
        List<Declare> parameters = new ArrayList<>();
        for (Stretch one : tokens.split(opener + 1, tokens.partner(opener), COMMA)) {
            BraceTypes.Found found = types.at(one.from()).orElse(new BraceTypes.Found(WrittenType.NONE, one.from()));
            Span span = span(one.from(), one.to());
            if (found.end() < one.to() || !found.type().words().equals("void")) {
                parameters.add(declarator(found.type(), found.end(), one.to())
                        .orElse(new Declare(
                                span,
                                found.type(),
                                Term.name("#" + parameters.size(), span),
                                List.of(),
                                Optional.empty())));
            }
        }
        return parameters;
    }

    /** The members of an enum count up from the one before. */
    List<Phrase> enumerators(int opener) {
        List<Phrase> members = new ArrayList<>();
        Optional<Term> last = Optional.empty();
        for (Stretch one :
                tokens.split(opener + 1, tokens.find(opener + 1, tokens.partner(opener), SEMICOLON), COMMA)) {
            Span span = span(one.from(), one.to());
            Term value = tokens.type(one.from() + 1) == ASSIGN && one.from() + 2 < one.to()
                    ? terms.of(one.from() + 2, one.to())
                    : last.map(name -> Term.binary(Operator.ADD, span, name, Term.integer(1, span)))
                            .orElse(Term.integer(0, span));
            last = Optional.of(name(one.from()));
            members.add(new Declare(
                    span, WrittenType.of("int").with(Qualifier.PARAMETER), last.get(), List.of(), Optional.of(value)));
        }
        return members;
    }

    Optional<Declare> declarator(WrittenType base, int from, int to) {
        WrittenType type = base;
        int at = from;
        int closer = -1;
        for (; at < to; at++) {
            int next = tokens.type(at);
            if (next == STAR || next == POWER || next == DOTS) {
                // A pointer to a container is not one itself.
                Set<Qualifier> kept = new HashSet<>(type.qualifiers());
                kept.remove(Qualifier.CONTAINER);
                type = new WrittenType(type.words(), type.levels() + (next == POWER ? 2 : 1), kept);
            } else if (next == AMPERSAND || next == AND) {
                type = type.with(Qualifier.REFERENCE);
            } else if (next == LPAREN && closer < 0) {
                closer = tokens.partner(at);
            } else if (next == NAME && at + 1 < to && tokens.type(at + 1) == NAME) {
                type = tokens.word(at).contains("restrict") ? type.with(Qualifier.RESTRICT) : type;
            } else {
                break;
            }
        }
        if (at >= to || tokens.type(at) != NAME) {
            return Optional.empty();
        }
        Term name = name(at);
        at = Math.max(at, closer) + 1;
        List<Term> extents = new ArrayList<>();
        for (; at < to && tokens.type(at) == LBRACKET; at = tokens.partner(at) + 1) {
            int first = tokens.find(at + 1, tokens.partner(at), inner -> !BraceTypes.isModifier(tokens.text(inner)));
            type = first > at + 1 && tokens.word(at + 1).contains("restrict") ? type.with(Qualifier.RESTRICT) : type;
            boolean stated = first < tokens.partner(at) && tokens.type(first) != STAR;
            extents.add(
                    stated ? terms.of(first, tokens.partner(at)) : Term.of(Term.Kind.OMITTED, span(at, at + 1), ""));
        }
        if (source.dialect() == Dialect.JAVA) {
            type = type.deeper(extents.size());
            extents.clear();
        }
        terms.locals.add(name.text());
        Declare declare = new Declare(span(from, to), type, name, extents, Optional.empty());
        return at >= to ? Optional.of(declare) : initialised(declare, at, to, closer >= 0);
    }

    private Optional<Declare> initialised(Declare declare, int at, int to, boolean bracketed) {
        boolean bits = declare.type().words().equals("vector")
                && tokens.find(at + 1, to, inner -> tokens.isWord(inner, "true", "false")) < to;
        WrittenType type = bits ? types.spelled("vector<bool>") : declare.type();
        int closer = tokens.partner(at);
        boolean round = tokens.type(at) == LPAREN;
        boolean number = !declare.pointer()
                && declare.extents().isEmpty()
                && type.structure().isEmpty()
                && (types.isKnown(type.words().replaceFirst(".* ", ""))
                        || (!round
                                && closer == at + 1
                                && !BraceTypes.ARRAY_CLASS.matcher(type.words()).matches()));
        Term value;
        if (tokens.type(at) == ASSIGN && at + 1 < to) {
            value = terms.of(at + 1, to);
            type = type.is(Qualifier.INFERRED) ? constructed(type, at + 1) : type;
        } else if (round
                && tokens.type(at + 1) == NAME
                && MACRO.matcher(declare.name().text()).matches()
                && tokens.type(at + 2) == COMMA
                && !declare.pointer()) {
            // A macro from a header declares its first argument, as in "double ARRAY_2D(a, n, m)".
            return Optional.of(new Declare(declare.span(), type.deeper(1), name(at + 1), List.of(), Optional.empty()));
        } else if (round
                && (bracketed
                        || closer == at + 1
                        || types.at(at + 1)
                                .filter(found ->
                                        types.isKnown(tokens.text(at + 1)) && tokens.type(found.end()) != LPAREN)
                                .isPresent()
                        || (tokens.type(at + 1) == NAME && tokens.type(at + 2) == NAME)
                        || type.words().equals("void")
                        || (number && tokens.find(at + 1, closer, COMMA) < closer))) {
            WrittenType function = new WrittenType("void", bracketed ? 1 : 0, Set.of(Qualifier.EXTERNAL));
            return Optional.of(new Declare(declare.span(), function, declare.name(), List.of(), Optional.empty()));
        } else if (Tokens.opens(tokens.type(at)) && closer == to - 1) {
            terms.liftBodies(at, to);
            Span span = span(at, to);
            boolean view = (type.is(Qualifier.REFERENCE)
                            || type.is(Qualifier.INFERRED)
                            || (declare.pointer() && !type.is(Qualifier.CONTAINER)))
                    && declare.extents().isEmpty();
            if (number || (view && closer > at + 1)) {
                value = closer > at + 1 ? terms.of(at + 1, closer) : Term.integer(0, span);
            } else if (!round) {
                value = terms.initialiser(at);
            } else if (type.is(Qualifier.CONTAINER) && type.levels() == 1) {
                value = Term.of(
                        Term.Kind.CALL, span, "vector", terms.of(at + 1, closer).items());
            } else if (type.is(Qualifier.OF_POINTERS) && isFilled(at, closer)) {
                value = Term.call(Term.COPIES, span, terms.other(at, to));
            } else {
                boolean known = type.structure().filter(types::isKnown).isPresent();
                List<Term> arguments = known ? terms.of(at + 1, closer).items() : List.of(terms.other(at, to));
                value = Term.of(Term.Kind.CALL, span, Term.NEW, arguments);
            }
        } else if (tokens.type(at) == COLON && number && at + 2 == to) {
            // A bit-field cuts its values short, and shares its word with its neighbours.
            return Optional.of(new Declare(
                    declare.span(), WrittenType.of("struct bit-field"), declare.name(), List.of(), Optional.empty()));
        } else {
            return Optional.empty();
        }
        return Optional.of(new Declare(declare.span(), type, declare.name(), declare.extents(), Optional.of(value)));
    }

    /** Whether a container's arguments are a length and one pointer for all its elements. */
    private boolean isFilled(int opener, int closer) {
        int comma = tokens.find(opener + 1, closer, COMMA);
        return comma < closer && !tokens.isWord(comma + 1, "nullptr", "NULL", "0");
    }

    /** The type of {@code new double[n]} or {@code std::vector<int>(n)}, for a variable that takes it. */
    private WrittenType constructed(WrittenType inferred, int at) {
        boolean allocated = tokens.text(at).equals("new");
        WrittenType made = types.spelled(tokens.text(allocated ? at + 1 : at));
        if (allocated) {
            return made.deeper(tokens.type(at + 2) == LBRACKET || source.dialect() != Dialect.JAVA ? 1 : 0);
        }
        return tokens.type(at) == NAME
                        && (made.is(Qualifier.CONTAINER)
                                || NO_ARRAY.matcher(tokens.text(at)).matches())
                ? made
                : inferred;
    }

    private Term name(int at) {
        return Term.name(tokens.text(at), span(at, at + 1));
    }

    private Span span(int from, int to) {
        return source.span(tokens.get(from), tokens.get(to - 1));
    }
}
