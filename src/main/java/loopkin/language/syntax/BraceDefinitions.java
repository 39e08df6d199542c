package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Tokens.Stretch;

/** Reads what C, C++ and Java define: functions, classes, namespaces, enums and names for types. */
final class BraceDefinitions {
    private final Tokens tokens;
    private final Source source;
    private final ParseLog log;
    private final BraceTypes types;
    private final BraceTerms terms;
    private final BraceDeclarations declarations;

    /** The statements in the block that a brace opens. */
    private final IntFunction<List<Phrase>> blocks;

    /** Those of each class so far, with the ones that it inherits. */
    private final Map<String, List<Declare>> fields = new HashMap<>();

    private String host = "";
    private boolean inFunction;

    BraceDefinitions(BraceDeclarations declarations, ParseLog log, IntFunction<List<Phrase>> blocks) {
        this.tokens = declarations.tokens();
        this.source = declarations.source();
        this.log = log;
        this.types = declarations.types();
        this.terms = declarations.terms();
        this.declarations = declarations;
        this.blocks = blocks;
    }

    /** Adds the definition that starts here to a block, or passes over an annotation. Gives the place after it. */
    int read(int from, int end, List<Phrase> block) {
        if (tokens.text(from).equals("@") && from + 1 < end) {
            return tokens.type(from + 2) == LPAREN ? tokens.partner(from + 2) + 1 : from + 2;
        } else if (tokens.text(from).startsWith("template<")
                || (tokens.type(from) == LBRACKET && tokens.type(from + 1) == LBRACKET)) {
            return tokens.partner(from) + 1;
        }
        int opener = tokens.find(
                from,
                end,
                at -> tokens.is(at, LBRACE, SEMICOLON)
                        || (tokens.type(at) == ASSIGN && !tokens.text(at - 1).endsWith("operator"))
                        || (at > from && tokens.isWord(at, "for", "if", "while", "do", "switch")));
        int first = tokens.find(
                from,
                opener,
                at -> !BraceTypes.isModifier(tokens.text(at))
                        && !tokens.text(at).equals("typedef"));
        int parameters = parameters(from, opener);
        if (opener == end || tokens.type(opener) != LBRACE) {
            return inFunction || parameters < 0 ? from : oldFunction(from, parameters, end, block);
        } else if (first == opener || tokens.text(first).equals("namespace") || tokens.type(first) == STRING) {
            block.addAll(blocks.apply(opener));
        } else if (tokens.isWord(first, "struct", "union", "class", "enum", "interface")
                && parameters < 0
                && !isInitialised(first, opener)) {
            return structure(from, first, opener, end, block);
        } else if (parameters >= 0
                && !inFunction
                && (parameters > from + 1
                        || !host.isEmpty()
                        || tokens.text(from).matches("main|.*::.*"))) {
            block.add(function(from, parameters, opener, List.of()));
        } else {
            return from;
        }
        return tokens.partner(opener) + 1;
    }

    /** Tells {@code struct point p{1, 2}} from a definition. */
    private boolean isInitialised(int tag, int opener) {
        return opener == tag + 3
                && tokens.type(tag + 2) == NAME
                && !tokens.text(tag + 2).equals("final")
                && !tokens.text(tag + 1).equals("class");
    }

    /** The bracket that opens the parameters of a head, or -1. */
    private int parameters(int from, int to) {
        int colon = tokens.find(from, to, at -> tokens.is(at, COLON, ARROW));
        int found = -1;
        for (int at = tokens.find(from, colon, LPAREN);
                at < colon;
                at = tokens.find(tokens.partner(at) + 1, colon, LPAREN)) {
            found = at > from && !tokens.isWord(at - 1, "noexcept", "throw") ? at : found;
        }
        return found;
    }

    /** Old C declares the parameters between their names and the body. */
    private int oldFunction(int from, int parameters, int end, List<Phrase> block) {
        int at = tokens.partner(parameters) + 1;
        List<Stretch> stretches = new ArrayList<>();
        while (at < end
                && types.isKnown(tokens.text(at))
                && tokens.find(at, end, SEMICOLON) < tokens.find(at, end, LBRACE)) {
            stretches.add(new Stretch(at, tokens.find(at, end, SEMICOLON)));
            at = tokens.find(at, end, SEMICOLON) + 1;
        }
        if (stretches.isEmpty() || at >= end || tokens.type(at) != LBRACE) {
            return from;
        }
        List<Phrase> stated = new ArrayList<>();
        stretches.forEach(one -> types.at(one.from())
                .ifPresent(found -> stated.addAll(declarations.of(found.type(), found.end(), one.to()))));
        block.add(function(
                from, parameters, at, Phrase.only(stated, Declare.class).toList()));
        return tokens.partner(at) + 1;
    }

    private Phrase function(int from, int parameters, int opener, List<Declare> stated) {
        String written = tokens.text(parameters - 1);
        int scope = written.lastIndexOf("::");
        String name = tokens.type(parameters - 1) == NAME ? Term.unqualified(written) : "operator" + written;
        WrittenType type = types.at(from)
                .map(found -> found.type().deeper(tokens.is(found.end(), STAR, POWER, AMPERSAND) ? 1 : 0))
                .orElse(WrittenType.NONE);
        terms.locals.clear();
        List<Declare> declared = declarations.parameters(parameters).stream()
                .map(bare -> stated.stream()
                        .filter(one -> one.name().text().equals(bare.name().text()))
                        .findFirst()
                        .orElse(bare))
                .toList();
        String owner = scope < 0 ? host : written.substring(0, scope).replaceFirst("<.*", "");
        Span span = span(from, tokens.partner(parameters));
        List<Phrase> body = Lists.concat(memberInitialisers(tokens.partner(parameters), opener), body(opener, true));
        return log.reaches(
                new Phrase.Function(span, name, type, declared, name, name.equals("main"), owner, body),
                span(opener, tokens.partner(opener)));
    }

    /** A constructor's {@code : x(a), y(b)} as assignments. */
    private List<Phrase> memberInitialisers(int from, int to) {
        return tokens.split(tokens.find(from + 1, to, COLON) + 1, to, COMMA).stream()
                .filter(one -> tokens.type(one.from() + 1) == LPAREN
                        && one.to() > one.from() + 3
                        && !types.isKnown(tokens.text(one.from())))
                .<Phrase>map(one -> {
                    Span span = span(one.from(), one.to() - 1);
                    String name = tokens.text(one.from());
                    Term value = terms.of(one.from() + 2, one.to() - 1);
                    return new Phrase.Evaluate(Term.assign(
                            span,
                            Term.name(terms.locals.contains(name) ? Term.THIS + name : name, span),
                            value.is(Term.Kind.COMMA)
                                    ? Term.of(Term.Kind.CALL, span, Term.NEW, value.parts())
                                    : value));
                })
                .toList();
    }

    private List<Phrase> body(int opener, boolean ofFunction) {
        boolean outer = inFunction;
        inFunction = ofFunction;
        List<Phrase> body = blocks.apply(opener);
        inFunction = outer;
        return body;
    }

    /** The loops in a lambda or in a class with no name are read as those of a function that nothing calls. */
    void lambda(int opener) {
        if (IntStream.range(opener, tokens.partner(opener)).noneMatch(at -> tokens.isWord(at, "for", "while"))) {
            return;
        }
        List<Phrase> body = body(opener, false);
        Phrase.only(body, Phrase.Function.class).forEach(log.lifted::add);
        List<Phrase> own = body.stream()
                .filter(phrase -> !(phrase instanceof Phrase.Function))
                .toList();
        log.lifted.add(log.reaches(
                new Phrase.Function(span(opener, opener), "lambda", WrittenType.NONE, List.of(), "", false, host, own),
                span(opener, tokens.partner(opener))));
    }

    private int structure(int from, int tag, int opener, int end, List<Phrase> block) {
        int named = tokens.isWord(tag + 1, "class", "struct") ? tag + 2 : tag + 1;
        int closer = tokens.partner(opener);
        String name = named < opener ? tokens.text(named).replaceFirst("<.*", "") : "#" + opener;
        boolean numbers = tokens.text(tag).equals("enum");
        WrittenType type = WrittenType.of(numbers ? "int" : "struct " + name);
        types.define(name, type);
        if (numbers) {
            block.addAll(declarations.enumerators(opener));
        } else {
            String outer = host;
            host = outer.isEmpty() ? name : outer + "." + name;
            terms.classes.push(name);
            List<Phrase> members = body(opener, false);
            terms.classes.pop();
            host = outer;
            boolean union = tokens.text(tag).equals("union");
            List<Declare> own = Stream.concat(
                            IntStream.range(named + 1, opener)
                                    .mapToObj(tokens::text)
                                    .flatMap(base -> fields.getOrDefault(base, List.of()).stream()),
                            Phrase.only(members, Declare.class))
                    .toList();
            fields.put(name, own);
            log.lifted.add(new Phrase.Structure(
                    span(tag, opener), name, union || members.stream().anyMatch(Phrase.Remark.class::isInstance), own));
            if (named == opener && tokens.type(closer + 1) == SEMICOLON) {
                // The members of a structure with no name and no variable belong to the scope around it.
                block.addAll(Phrase.only(members, Declare.class).toList());
                if (union) {
                    block.add(new Phrase.Remark(
                            span(tag, closer),
                            "equivalence",
                            Phrase.only(members, Declare.class)
                                    .map(member -> member.name().text())
                                    .collect(Collectors.joining(", ", "union {", "}"))));
                }
            }
            List<Phrase.Function> methods =
                    Phrase.only(members, Phrase.Function.class).toList();
            log.lifted.addAll(methods);
            List<Phrase.Function> subscripts = methods.stream()
                    .filter(method -> method.name().matches("operator[])]"))
                    .toList();
            if (!subscripts.isEmpty() && subscripts.stream().allMatch(BraceDefinitions::onlySelects)) {
                types.define(name, WrittenType.of("Array"));
            }
        }
        int stop = tokens.find(closer + 1, end, SEMICOLON);
        if (source.dialect() == Dialect.JAVA
                || stop == closer + 1
                || stop == end
                || (tokens.startsLine(closer + 1)
                        && types.isKnown(tokens.text(closer + 1))
                        && tokens.find(closer + 1, stop, LBRACE) < stop)) {
            return closer + 1;
        } else if (tokens.text(from).equals("typedef")) {
            name(type, closer + 1, stop);
        } else {
            block.addAll(declarations.of(type, closer + 1, stop));
        }
        return stop;
    }

    /** Whether an operator changes nothing, and returns a place that sums and products of all its subscripts select. */
    private static boolean onlySelects(Phrase.Function operator) {
        List<Phrase> all = Phrase.all(operator.body());
        List<Term> returned = Term.all(Phrase.only(all, Phrase.Jump.class)
                .flatMap(jump -> jump.terms().stream())
                .toList());
        return all.stream().flatMap(phrase -> Term.all(phrase.terms()).stream()).noneMatch(Term::isAssignment)
                && returned.stream()
                        .allMatch(term -> term.isReference()
                                || term.is(Term.Kind.INTEGER)
                                || term.is(Term.Kind.ADDRESS)
                                || term.is(Term.Kind.DEREFERENCE)
                                || term.is(Term.Kind.CAST)
                                || term.isSumOrDifference()
                                || term.is(Operator.MULTIPLY))
                && operator.parameters().stream()
                        .allMatch(parameter -> returned.stream()
                                .anyMatch(term ->
                                        term.text().equals(parameter.name().text())));
    }

    /** A {@code typedef} or a {@code using}. */
    void alias(int from, int to) {
        if (tokens.text(from).equals("typedef")) {
            types.at(from + 1).ifPresent(found -> name(found.type(), found.end(), to));
        } else if (tokens.type(from + 2) == ASSIGN && from + 3 < to) {
            WrittenType type = types.at(from + 3)
                    .map(BraceTypes.Found::type)
                    .orElseGet(() -> types.spelled(tokens.text(from + 3)));
            types.define(
                    tokens.text(from + 1),
                    tokens.type(to - 1) == AMPERSAND
                            ? type.with(WrittenType.Qualifier.REFERENCE)
                            : type.deeper(tokens.type(to - 1) == STAR ? 1 : 0));
        }
    }

    private void name(WrittenType type, int from, int to) {
        for (Declare declare :
                Phrase.only(declarations.of(type, from, to), Declare.class).toList()) {
            WrittenType named = declare.type().deeper(declare.extents().size());
            types.define(
                    declare.name().text(),
                    declare.extents().isEmpty() ? named : named.with(WrittenType.Qualifier.CONTAINER));
        }
    }

    private Span span(int first, int last) {
        return source.span(tokens.get(first), tokens.get(last));
    }
}
