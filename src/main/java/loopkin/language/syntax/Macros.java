package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import org.antlr.v4.runtime.CommonToken;
import org.jspecify.annotations.Nullable;

/** Takes the preprocessor lines out, and puts each {@code #define} in where its name is used. */
final class Macros {
    private record Macro(@Nullable List<String> parameters, List<CommonToken> body) {
        boolean isListOfNames() {
            return parameters == null
                    && !body.isEmpty()
                    && body.stream().allMatch(token -> Tokens.isAmong(token.getType(), NAME, COMMA));
        }
    }

    /** An open {@code #if}: whether its present branch is read, and whether any so far was. */
    private record Condition(boolean taken, boolean settled) {}

    /** Words whose brackets tell a compiler something, and mean nothing to the program. */
    private static final Set<String> ANNOTATIONS =
            Set.of("__attribute__", "__declspec", "alignas", "_Alignas", "_Pragma");

    private static final Pattern LISTED =
            Pattern.compile("(?<=(?:private|shared|reduction|copyin) ?\\([^()\\[]{0,200})\\b\\w++(?= ?[,)])");

    private static final String REST = "__VA_ARGS__";

    private final Source source;
    private final ParseLog log;
    private final Map<String, Macro> defined = new HashMap<>();
    private final Deque<Condition> conditions = new ArrayDeque<>();
    private final Set<String> expanding = new HashSet<>();
    private int made;
    private int depth;

    Macros(Source source, ParseLog log, boolean cpp) {
        this.source = source;
        this.log = log;
        // A course's files are meant to be compiled with OpenMP.
        defined.put("_OPENMP", new Macro(null, List.of(new CommonToken(INT, "201511"))));
        if (cpp) {
            defined.put("__cplusplus", new Macro(null, List.of(new CommonToken(INT, "201703"))));
        }
    }

    List<CommonToken> apply(List<CommonToken> tokens) {
        List<CommonToken> code = new ArrayList<>();
        int from = 0;
        while (from < tokens.size()) {
            CommonToken first = tokens.get(from);
            boolean directive = first.getType() == DIRECTIVE;
            int to = from + 1;
            while (to < tokens.size()
                    && (directive
                            ? tokens.get(to).getLine() == first.getLine()
                            : tokens.get(to).getType() != DIRECTIVE)) {
                to++;
            }
            if (directive) {
                obey(tokens.subList(from, to));
            } else if (isRead()) {
                code.addAll(expand(tokens.subList(from, to)));
            }
            from = to;
        }
        return code;
    }

    private boolean isRead() {
        return conditions.stream().allMatch(Condition::taken);
    }

    private void obey(List<CommonToken> line) {
        Tokens words = new Tokens(line);
        String name = line.size() > 2 ? line.get(2).getText() : "";
        switch (words.word(1)) {
            case "define" -> define(name, words, line);
            case "undef" -> defined.keySet().removeIf(key -> key.equals(name) && isRead());
            case "ifdef" -> open(defined.containsKey(name), false);
            case "ifndef" -> open(!defined.containsKey(name), false);
            case "if" -> open(holds(line), false);
            case "elif", "else" -> {
                boolean settled = !conditions.isEmpty() && conditions.pop().settled();
                open(!settled && (words.word(1).equals("else") || holds(line)), settled);
            }
            case "endif" -> conditions.poll();
            case "pragma" -> {
                if (isRead() && line.size() > 2) {
                    log.directives.add(new SourceDirective(
                            source.span(line), withListsExpanded(source.code(line.get(2), line.get(line.size() - 1)))));
                }
            }
            default -> {}
        }
        Limits.checkNesting(conditions.size(), source.span(line.get(0), line.get(0)));
    }

    /** In a clause that lists variables, a macro may stand for some of them. */
    private String withListsExpanded(String directive) {
        return LISTED.matcher(directive)
                .replaceAll(name -> Matcher.quoteReplacement(Optional.ofNullable(defined.get(name.group()))
                        .filter(Macro::isListOfNames)
                        .map(macro ->
                                macro.body().stream().map(CommonToken::getText).collect(Collectors.joining()))
                        .orElse(name.group())));
    }

    private void open(boolean taken, boolean settled) {
        conditions.push(new Condition(taken, taken || settled));
    }

    /** As in C, a name that is not defined counts as 0. A header or a flag could define it, so that gets a note. */
    private boolean holds(List<CommonToken> line) {
        Tokens words = new Tokens(line);
        List<CommonToken> test = new ArrayList<>();
        for (int at = 2; at < line.size(); at++) {
            boolean asks = words.text(at).equals("defined");
            String name = words.text(words.type(at + 1) == LPAREN ? at + 2 : at + 1);
            test.add(asks ? Tokens.at(line.get(at), INT, defined.containsKey(name) ? "1" : "0") : line.get(at));
            at = asks ? words.partner(at + 1) : at;
        }
        List<CommonToken> expanded = expand(test);
        Term term = expanded.isEmpty() ? null : new Terms(source, new ParseLog()).parse(expanded);
        if (isRead()
                && (term == null
                        || term.anyPart(
                                part -> part.isReference() || part.is(Term.Kind.OTHER) || part.is(Term.Kind.STRING)))) {
            log.notes.add(Diagnostic.of(source.span(line), Problem.CONDITION_ASSUMED));
        }
        return term != null && Evaluator.integer(value(term), Map.of()).orElse(0) != 0;
    }

    private static Expr value(Term term) {
        LanguageRules rules = LanguageRules.of(Dialect.C);
        List<Expr> parts = term.parts().stream().map(Macros::value).toList();
        try {
            return switch (term.kind()) {
                case INTEGER -> rules.integerLiteral(term.text(), term.span(), LanguageRules.Lookup.NONE);
                case NEGATE -> rules.negate(parts.get(0));
                case COMPLEMENT -> rules.complement(parts.get(0), term.span());
                case NOT -> new Expr.Not(rules.truth(parts.get(0)));
                case BINARY -> new Expr.Binary(term.operator(), parts.get(0), parts.get(1));
                case CHOICE -> new Expr.Select(rules.truth(parts.get(0)), parts.get(1), parts.get(2));
                default -> Exprs.ZERO;
            };
        } catch (Unreadable badNumber) {
            return Exprs.ZERO;
        }
    }

    private void define(String name, Tokens words, List<CommonToken> line) {
        if (words.type(2) != NAME || !isRead()) {
            return;
        }
        boolean takesArguments = words.type(3) == LPAREN && words.touchesPrevious(3);
        int body = takesArguments ? words.partner(3) + 1 : 3;
        List<String> parameters = line.subList(3, body).stream()
                .filter(token -> token.getType() == NAME || token.getType() == DOTS)
                .map(token -> token.getType() == DOTS ? REST : token.getText())
                .toList();
        defined.put(name, new Macro(takesArguments ? parameters : null, line.subList(body, line.size())));
    }

    private List<CommonToken> expand(List<CommonToken> list) {
        Tokens tokens = new Tokens(list);
        List<CommonToken> expanded = new ArrayList<>();
        int at = 0;
        while (at < list.size()) {
            CommonToken use = list.get(at);
            if (ANNOTATIONS.contains(use.getText()) && tokens.type(at + 1) == LPAREN) {
                at = tokens.partner(at + 1) + 1;
                continue;
            }
            Macro macro = expanding.contains(use.getText()) ? null : defined.get(use.getText());
            List<String> parameters = macro == null ? null : macro.parameters();
            if (macro == null
                    || (parameters != null && (tokens.type(at + 1) != LPAREN || tokens.partner(at + 1) == at + 1))) {
                expanded.add(use);
                at++;
                continue;
            }
            int last = parameters == null ? at : tokens.partner(at + 1);
            Limits.checkNesting(++depth, source.span(use, use));
            Map<String, List<CommonToken>> arguments =
                    parameters == null ? Map.of() : arguments(use, parameters, list.subList(at + 2, last));
            List<CommonToken> body = instantiate(macro, arguments, use, list.get(last));
            expanding.add(use.getText());
            expanded.addAll(expand(body));
            expanding.remove(use.getText());
            depth--;
            at = last + 1;
        }
        return expanded;
    }

    private Map<String, List<CommonToken>> arguments(CommonToken use, List<String> parameters, List<CommonToken> list) {
        Tokens tokens = new Tokens(list);
        List<List<CommonToken>> values = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= list.size() && !list.isEmpty(); at = tokens.partner(at) + 1) {
            boolean rest = parameters.indexOf(REST) == values.size();
            if (at == list.size() || (tokens.type(at) == COMMA && !rest)) {
                values.add(list.subList(from, at));
                from = at + 1;
            }
        }
        if (values.size() == parameters.size() - 1 && (values.isEmpty() || parameters.contains(REST))) {
            values.add(List.of());
        } else if (values.size() != parameters.size()) {
            log.error(source.span(use, use), Problem.ARGUMENTS, use.getText(), parameters.size());
        }
        Map<String, List<CommonToken>> arguments = new HashMap<>();
        for (int i = 0; i < Math.min(values.size(), parameters.size()); i++) {
            arguments.put(parameters.get(i), values.get(i));
        }
        return arguments;
    }

    /** The macro's body, with every token placed where the macro is used. */
    private List<CommonToken> instantiate(
            Macro macro, Map<String, List<CommonToken>> arguments, CommonToken use, CommonToken last) {
        List<CommonToken> body = new ArrayList<>();
        boolean pasting = false;
        Tokens words = new Tokens(macro.body());
        Map<String, List<CommonToken>> expanded = new HashMap<>();
        for (int at = 0; at < macro.body().size(); at++) {
            CommonToken written = macro.body().get(at);
            String name = written.getText().replaceFirst("^#+", "");
            pasting |= written.getText().startsWith("##");
            boolean quoted = !pasting && written.getText().startsWith("#");
            List<CommonToken> meant;
            if (name.isEmpty()) {
                meant = List.of();
            } else if (quoted) {
                meant = List.of(Tokens.at(written, STRING, "\"\""));
            } else if (!arguments.containsKey(name)) {
                meant = List.of(Tokens.at(written, written.getType(), name));
            } else if (pasting || words.text(at + 1).startsWith("##")) {
                // An argument is pasted as it is written.
                meant = arguments.get(name);
            } else {
                meant = expanded.computeIfAbsent(name, unused -> expand(arguments.getOrDefault(name, List.of())));
            }
            for (CommonToken token : meant) {
                if (++made > Limits.CHARACTERS) {
                    throw new Unreadable(source.span(use, last), LimitException.Limit.FILE_SIZE, Limits.CHARACTERS);
                }
                boolean joins =
                        pasting && !body.isEmpty() && body.get(body.size() - 1).getType() == NAME;
                CommonToken placed = joins
                        ? Tokens.at(use, NAME, body.remove(body.size() - 1).getText() + token.getText())
                        : Tokens.at(use, token.getType(), token.getText());
                pasting = false;
                placed.setStopIndex(last.getStopIndex());
                body.add(placed);
            }
        }
        return body;
    }
}
