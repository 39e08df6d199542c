package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.syntax.Phrase.Counter;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds what one clause says by itself: a simple statement, a declaration, or the counter of a loop. */
record ClauseHeads(Source source, Terms terms, ParseLog log) {

    List<Phrase> simple(Clause clause) {
        Span span = clause.span();
        ContentContext content = clause.content();
        if (clause.unparsed().isPresent()) {
            return List.of(new Phrase.Evaluate(span, clause.unparsed().get()));
        } else if (content instanceof EvaluateContext evaluate) {
            return List.of(new Phrase.Evaluate(span, terms.of(evaluate.list())));
        } else if (content instanceof CallContext call) {
            Term called = terms.of(call.expr());
            return List.of(new Phrase.Evaluate(span, called.is(Kind.NAME) ? Term.call(called.text(), span) : called));
        } else if (content instanceof DeclareContext declare) {
            return declarations(declare.declaration());
        } else if (content instanceof ConstantsContext constants) {
            return constants.declarator().stream()
                    .<Phrase>map(one -> declare(WrittenType.NONE.with(Qualifier.PARAMETER), List.of(), one))
                    .toList();
        } else if (content instanceof OptionContext option) {
            List<Term> values =
                    option.list() == null ? List.of() : terms.of(option.list()).items();
            return List.of(
                    new Phrase.Case(span, option.arguments() == null ? values : terms.of(option.arguments(), span)));
        } else if (content instanceof GoToContext jump) {
            return goTo(span, jump.getStop().getText());
        } else if (content instanceof ComputedGoToContext jump) {
            return computedGoTo(span, jump);
        } else if (content instanceof BranchContext branch && clause.type() == IF) {
            return arithmeticIf(span, branch);
        } else if (content instanceof LeaveContext leave) {
            Jump.Kind kind = leave.BREAK() != null ? Jump.Kind.BREAK : Jump.Kind.CONTINUE;
            return List.of(new Jump(
                    span, kind, leave.NAME() == null ? "" : leave.NAME().getText()));
        } else if (content instanceof FinishContext finish) {
            List<Term> value = finish.list() == null ? List.of() : List.of(terms.of(finish.list()));
            return List.of(new Jump(span, finish.STOP() != null ? Jump.Kind.STOP : Jump.Kind.RETURN, "", value));
        }
        return switch (clause.type()) {
            case SEMICOLON -> List.of();
            case LABEL -> List.of(new Phrase.Label(span, label(clause.text())));
            case REMARK, TRANSFER ->
                clause.word().matches("continue|pass|format")
                        ? List.of()
                        : List.of(new Phrase.Remark(span, clause.word(), clause.text()));
            case END, RBRACE, ELSE, ELSEIF, ELSEWHERE, UNTIL -> misplaced(span, Problem.UNOPENED);
            default -> misplaced(span, Problem.UNEXPECTED);
        };
    }

    private List<Phrase> misplaced(Span span, Problem problem) {
        log.error(span, problem, source.typed(span));
        return List.of();
    }

    static String label(String text) {
        return text.replaceFirst("^0+(?=\\d)", "");
    }

    private static List<Phrase> goTo(Span span, String label) {
        return List.of(new Jump(span, Jump.Kind.GOTO, label(label)));
    }

    private List<Phrase> computedGoTo(Span span, ComputedGoToContext jump) {
        List<Phrase> tests = new ArrayList<>();
        for (TerminalNode label : jump.INT()) {
            Term chosen =
                    Term.binary(Operator.EQUAL, span, terms.of(jump.expr()), Term.integer(tests.size() + 1, span));
            tests.add(new Phrase.If(span, chosen, goTo(span, label.getText()), List.of()));
        }
        return tests;
    }

    private List<Phrase> arithmeticIf(Span span, BranchContext branch) {
        Term value = terms.of(branch.expr());
        List<Phrase> below = goTo(span, branch.INT(0).getText());
        List<Phrase> zero = goTo(span, branch.INT(1).getText());
        List<Phrase> above = goTo(span, branch.INT(2).getText());
        if (below.equals(zero)) {
            return bySign(Operator.GREATER, value, span, above, zero);
        }
        List<Phrase> rest = zero.equals(above) ? zero : bySign(Operator.EQUAL, value, span, zero, above);
        return below.equals(above) ? rest : bySign(Operator.LESS, value, span, below, rest);
    }

    private static List<Phrase> bySign(Operator test, Term value, Span span, List<Phrase> yes, List<Phrase> no) {
        return List.of(new Phrase.If(span, Term.binary(test, span, value, Term.integer(0, span)), yes, no));
    }

    List<Phrase> declarations(DeclarationContext declaration) {
        WrittenType type = type(declaration.type());
        List<Term> extents = List.of();
        for (AttributeContext attribute : declaration.attribute()) {
            type = Qualifier.spelled(attribute.NAME().getText().toLowerCase(Locale.ROOT))
                    .map(type::with)
                    .orElse(type);
            if (attribute.NAME().getText().equalsIgnoreCase("dimension") && attribute.arguments() != null) {
                extents = terms.of(attribute.arguments(), terms.span(attribute));
            }
        }
        List<Phrase> declared = new ArrayList<>();
        for (DeclaratorContext declarator : declaration.declarator()) {
            declared.add(declare(type, extents, declarator));
        }
        return declared;
    }

    /** A Fortran kind follows the words as {@code *8} or {@code (8)}. */
    private static WrittenType type(@Nullable TypeContext written) {
        WrittenType type = WrittenType.NONE;
        if (written == null) {
            return type;
        }
        for (TerminalNode word : written.TYPE()) {
            String text = word.getText();
            boolean idle = text.matches("(?i)dimension|extern|register|inline");
            type = idle
                    ? type
                    : Qualifier.spelled(text.toLowerCase(Locale.ROOT))
                            .map(type::with)
                            .orElse(type.with(text));
        }
        if (written.INT() != null) {
            return type.with("*" + written.INT().getText());
        }
        return written.arguments() == null
                ? type
                : type.with("(" + written.arguments().getText() + ")");
    }

    private Declare declare(WrittenType type, List<Term> sharedExtents, DeclaratorContext declarator) {
        Span span = terms.span(declarator);
        List<Term> extents = declarator.arguments().stream()
                .flatMap(list -> terms.of(list, span).stream())
                .toList();
        String marks =
                declarator.stars().stream().map(ParserRuleContext::getText).collect(Collectors.joining());
        return new Declare(
                span,
                (marks.contains("&") ? type.with(Qualifier.REFERENCE) : type).deeper(marks.contains("*") ? 1 : 0),
                name(declarator.NAME()),
                extents.isEmpty() ? sharedExtents : extents,
                Optional.ofNullable(declarator.expr()).map(terms::of));
    }

    private Term name(TerminalNode name) {
        return Term.of(Kind.NAME, source.span(name.getSymbol(), name.getSymbol()), name.getText());
    }

    Phrase.Function function(Clause clause, FunctionContext head, String host, List<Phrase> body) {
        List<Declare> parameters = head.parameter().stream()
                .filter(parameter -> parameter.declarator() != null)
                .map(parameter -> declare(type(parameter.type()), List.of(), parameter.declarator()))
                .toList();
        String name = head.NAME().getText();
        String result = head.result() == null || head.result().NAME().isEmpty()
                ? name
                : head.result().NAME(1).getText();
        boolean main = name.equals("main") || clause.word().equals("program");
        return new Phrase.Function(clause.span(), name, type(head.type()), parameters, result, main, host, body);
    }

    Counter counter(CounterContext counter) {
        Span span = terms.span(counter);
        Term index = name(counter.NAME());
        Term first = terms.of(counter.first);
        Term step = counter.step == null ? Term.integer(1, span) : terms.of(counter.step);
        if (counter.last == null) {
            return range(index, first).orElseThrow(() -> new Unreadable(first.span(), Problem.LOOP_HEAD));
        }
        Term last = terms.of(counter.last);
        if (counter.second != null) {
            step = Term.binary(Operator.SUBTRACT, span, terms.of(counter.second), first);
        } else if (counter.DOWNTO() != null && !step.is(Kind.NEGATE)) {
            step = Term.of(Kind.NEGATE, step.span(), "", step);
        }
        if (Stream.of(last, step)
                .anyMatch(part -> part.isAssignment()
                        || (part.is(Kind.BINARY) && part.operator().isComparison()))) {
            throw new Unreadable(span, Problem.LOOP_HEAD);
        } else if (counter.COLON().isEmpty()) {
            return new Counter(index, first, last, step, Counter.Form.STEPPED);
        } else if (!(counter.getParent().getParent() instanceof CountedLoopContext loop)
                || (loop.LPAREN() != null && counter.IN() == null)) {
            return new Counter(index, first, last, step, Counter.Form.TRIPLET);
        }
        // MATLAB writes the step in the middle.
        return counter.step == null
                ? new Counter(index, first, last, step, Counter.Form.VECTOR)
                : new Counter(index, first, step, last, Counter.Form.VECTOR);
    }

    /** The counter of {@code range(…)} or {@code reversed(range(…))}. */
    static Optional<Counter> range(Term index, Term values) {
        boolean reversed = values.isCallOf("reversed") && values.parts().size() == 1;
        Term range = reversed ? values.part(0) : values;
        int count = range.parts().size();
        if (!range.is(Kind.CALL) || !range.text().matches("(?:\\w+\\.)?[axpt]?range") || count < 1 || count > 3) {
            return Optional.empty();
        }
        return Optional.of(new Counter(
                index,
                count == 1 ? Term.integer(0, range.span()) : range.part(0),
                range.part(count == 1 ? 0 : 1),
                count == 3 ? range.part(2) : Term.integer(1, range.span()),
                reversed ? Counter.Form.REVERSED_RANGE : Counter.Form.RANGE));
    }
}
