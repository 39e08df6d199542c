package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Term.Kind;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds terms from the parser's tree. */
final class Terms extends LoopBaseVisitor<Term> {
    /** The expression in a field of Python's f-string, and a variable in that. */
    private static final Pattern FIELD = Pattern.compile("\\{([^{}:!]++)");

    private static final Pattern FIELD_NAME = Pattern.compile("(?<![\\w.])[\\p{L}_][\\p{L}\\w]*+(?!\\()");

    private static final int LARGEST_REPEATED = 500;

    private static final int LONGEST_QUOTE = 40;

    private final Source source;
    private final ParseLog log;
    private int depth;

    Terms(Source source, ParseLog log) {
        this.source = source;
        this.log = log;
    }

    /** The expression that these tokens spell. Where they spell none, that is logged, and the term is an OTHER. */
    Term parse(List<CommonToken> tokens) {
        try {
            return of(Grammar.parse(tokens, source, LoopParser::expression).list());
        } catch (Unreadable unreadable) {
            log.errors.addAll(unreadable.errors());
            return other(tokens);
        }
    }

    /** A term with no meaning, of which only the names are known. */
    Term other(List<? extends Token> tokens) {
        Span span = source.span(tokens);
        List<Term> names = new ArrayList<>();
        boolean formatted = false;
        for (Token token : tokens.stream()
                .<Token>flatMap(one -> one instanceof Folded folded ? folded.inside.stream() : Stream.of(one))
                .toList()) {
            if (token.getType() == NAME) {
                names.add(Term.name(token.getText(), source.span(token, token)));
            } else if (formatted && token.getType() == STRING) {
                FIELD.matcher(token.getText())
                        .results()
                        .flatMap(field -> FIELD_NAME.matcher(field.group(1)).results())
                        .forEach(name -> names.add(Term.name(name.group(), source.span(token, token))));
            }
            formatted = source.dialect() == Dialect.PYTHON && token.getText().matches("(?i)r?fr?");
        }
        return Term.of(Kind.OTHER, span, shortened(span), names);
    }

    private Term other(ParserRuleContext context, List<Term> parts) {
        Span span = span(context);
        return Term.of(
                Kind.OTHER,
                span,
                shortened(span),
                Term.all(parts).stream()
                        .filter(Term::isReference)
                        .map(name -> Term.name(name.text(), name.span()))
                        .toList());
    }

    private String shortened(Span span) {
        String line = source.typed(span).lines().findFirst().orElse("");
        return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
    }

    Span span(ParserRuleContext context) {
        return source.span(context.getStart(), context.getStop());
    }

    Term of(ExprContext context) {
        depth++;
        try {
            Limits.checkExpression(depth, 0, span(context));
            return visit(context);
        } catch (Unreadable unreadable) {
            if (depth > 1) {
                throw unreadable;
            }
            log.errors.addAll(unreadable.errors());
            return other(context, List.of());
        } finally {
            depth--;
        }
    }

    /** Outside C, {@code a, b = c, d} assigns a pair. The grammar gives it as {@code a, (b = c), d}. */
    Term of(ListContext list) {
        List<Term> parts = Lists.map(list.expr(), this::of);
        if (parts.size() == 1) {
            return parts.get(0);
        }
        Span span = span(list);
        int middle = (int)
                parts.stream().takeWhile(part -> !part.isPlainAssignment()).count();
        boolean tuples = source.dialect() == Dialect.PYTHON || source.dialect() == Dialect.PAPER;
        boolean alone = parts.stream().filter(Term::isAssignment).count() == 1;
        if (tuples && alone && middle < parts.size()) {
            List<Term> flat = new ArrayList<>(parts);
            flat.addAll(middle, flat.remove(middle).parts());
            return Term.assign(
                    span,
                    listed(span, flat.subList(0, middle + 1)),
                    listed(span, flat.subList(middle + 1, flat.size())));
        }
        return listed(span, parts);
    }

    private static Term listed(Span span, List<Term> parts) {
        return parts.size() == 1 ? parts.get(0) : Term.of(Kind.COMMA, span, "", parts);
    }

    List<Term> of(ArgumentsContext arguments, Span around) {
        return Lists.map(arguments.argument(), argument -> of(argument, around));
    }

    private Term of(ArgumentContext argument, Span around) {
        Term first = orOmitted(argument.first, around);
        return argument.COLON().isEmpty()
                ? first
                : Term.of(
                        Kind.SECTION,
                        span(argument),
                        "",
                        first,
                        orOmitted(argument.last, around),
                        orOmitted(argument.step, around));
    }

    private Term orOmitted(@Nullable ExprContext context, Span around) {
        return context == null ? Term.of(Kind.OMITTED, around, "") : of(context);
    }

    @Override
    public Term visitAtom(AtomContext atom) {
        Token token = atom.getStart();
        Span span = span(atom);
        return switch (token.getType()) {
            case NAME -> Term.name(token.getText(), span);
            case INT -> Term.of(Kind.INTEGER, span, token.getText());
            case REAL -> Term.of(Kind.REAL, span, token.getText());
            case TRUTH -> Term.of(Kind.TRUTH, span, token.getText());
            case STRING -> Term.of(Kind.STRING, span, token.getText());
            case INITIALISER -> Term.of(Kind.LIST, span, shortened(span), other(List.of(token)));
            default -> other(List.of(token));
        };
    }

    @Override
    public Term visitUnknown(UnknownContext context) {
        List<Term> sides = Lists.map(context.expr(), this::of);
        String operator = source.dialect() == Dialect.PYTHON && sides.size() == 2
                ? context.getChild(1).getText()
                : "";
        Span span = span(context);
        if (operator.equals("@") && Lists.none(context.expr(), BinaryContext.class::isInstance)) {
            return Term.of(Kind.CALL, span, "np.dot", sides);
        }
        if (operator.equals("in")
                && sides.get(0).isNameOrElement()
                && (sides.get(1).is(Kind.COMMA) || sides.get(1).is(Kind.LIST))
                && Lists.all(sides.get(1).parts(), item -> item.is(Kind.INTEGER))) {
            return sides.get(1).parts().stream()
                    .map(item -> Term.binary(Operator.EQUAL, span, sides.get(0), item))
                    .reduce((one, other) -> Term.binary(Operator.OR, span, one, other))
                    .orElseThrow();
        }
        return other(context, sides);
    }

    @Override
    public Term visitGroup(GroupContext group) {
        return of(group.list());
    }

    @Override
    public Term visitSequence(SequenceContext sequence) {
        return Term.of(Kind.LIST, span(sequence), shortened(span(sequence)), of(sequence.arguments(), span(sequence)));
    }

    @Override
    public Term visitSubscripted(SubscriptedContext context) {
        Span span = span(context);
        Term base = pointedAt(of(context.expr()));
        List<Term> arguments = of(context.arguments(), span);
        boolean square = context.LBRACKET() != null;
        if (!square && arguments.size() == 1 && arguments.get(0).is(Kind.OMITTED)) {
            arguments = List.of();
        }
        List<Term> parts = Lists.concat(base.parts(), arguments);
        boolean method = !square && base.isMember() && source.dialect().isCLike();
        if (method && !base.is(Kind.CALL)) {
            return accessor(base, arguments, span).orElse(Term.of(Kind.CALL, span, base.text(), parts));
        } else if (source.dialect() == Dialect.PYTHON && base.isSliced()) {
            // The next subscript goes into the slice, and not into a further dimension.
            return other(context, Lists.with(arguments, base));
        } else if (base.is(Kind.NAME) || (base.is(square ? Kind.ELEMENT : Kind.CALL) && !method)) {
            return Term.of(square ? Kind.ELEMENT : Kind.CALL, span, base.text(), parts);
        } else if (square && arguments.size() == 1 && base.is(Operator.ADD) && source.dialect() == Dialect.C) {
            return Term.of(Kind.DEREFERENCE, span, "", Term.binary(Operator.ADD, span, base, arguments.get(0)));
        }
        return other(context, Lists.concat(List.of(base), arguments));
    }

    /** The methods of vectors and lists that only reach an element. */
    private Optional<Term> accessor(Term method, List<Term> arguments, Span span) {
        Term owner = method.owner().at(span);
        String called = source.dialect() + " " + method.lastName() + "/" + arguments.size();
        return Optional.ofNullable(
                switch (called) {
                    case "C at/1", "JAVA get/1", "JAVA charAt/1" -> owner.element(arguments.get(0));
                    case "C data/0" -> Term.of(Kind.ADDRESS, span, "", owner.element(Term.integer(0, span)));
                    case "C swap/1" -> Term.call("swap", span, owner, arguments.get(0));
                    case "JAVA set/2" -> Term.assign(span, owner.element(arguments.get(0)), arguments.get(1));
                    case "JAVA getRGB/2" -> owner.element(arguments.get(1)).element(arguments.get(0));
                    case "JAVA setRGB/3" ->
                        Term.assign(span, owner.element(arguments.get(1)).element(arguments.get(0)), arguments.get(2));
                    default -> null;
                });
    }

    /** {@code (*a)[i]} is {@code a[0][i]}. */
    private static Term pointedAt(Term base) {
        return base.is(Kind.DEREFERENCE) && base.part(0).is(Kind.NAME)
                ? base.part(0).element(Term.integer(0, base.span()))
                : base;
    }

    @Override
    public Term visitMember(MemberContext member) {
        Term written = of(member.expr());
        Term base = written.is(Kind.DEREFERENCE) && written.part(0).is(Kind.NAME) ? written.part(0) : written;
        return base.isReference() && !(base.is(Kind.CALL) && source.dialect().isCLike())
                ? base.member(member.NAME().getText()).at(span(member))
                : other(member, List.of(base));
    }

    @Override
    public Term visitPostfix(PostfixContext postfix) {
        return stepped(Kind.POSTFIX, postfix.op.getType(), span(postfix), of(postfix.expr()));
    }

    private static Term stepped(Kind kind, int type, Span span, Term target) {
        Operator operator = type == INCREMENT ? Operator.ADD : Operator.SUBTRACT;
        return new Term(kind, span, "", operator, List.of(target, Term.integer(1, span)));
    }

    @Override
    public Term visitPrefix(PrefixContext prefix) {
        Term operand = of(prefix.expr());
        Span span = span(prefix);
        return switch (prefix.op.getType()) {
            case PLUS -> operand;
            case MINUS -> Term.of(Kind.NEGATE, span, "", operand);
            case TILDE -> Term.of(source.dialect().isCLike() ? Kind.COMPLEMENT : Kind.NOT, span, "", operand);
            case STAR -> Term.of(Kind.DEREFERENCE, span, "", operand);
            case AMPERSAND -> Term.of(Kind.ADDRESS, span, "", operand);
            case INCREMENT, DECREMENT -> stepped(Kind.ASSIGN, prefix.op.getType(), span, operand);
            default -> Term.of(Kind.NOT, span, "", operand);
        };
    }

    @Override
    public Term visitCast(CastContext cast) {
        String type = cast.TYPE().stream().map(word -> word.getText()).collect(Collectors.joining(" "));
        return Term.of(
                cast.stars().getText().isEmpty() ? Kind.CAST : Kind.POINTER_CAST, span(cast), type, of(cast.expr()));
    }

    @Override
    public Term visitBinary(BinaryContext binary) {
        Operator operator = operator(binary);
        Span span = span(binary);
        Term left = of(binary.expr(0));
        Term right = of(binary.expr(1));
        boolean afterComparison = isComparison(binary.expr(0));
        boolean beforeComparison = isComparison(binary.expr(1));
        if (source.dialect() != Dialect.C
                && source.dialect() != Dialect.JAVA
                && (afterComparison || beforeComparison)
                && !operator.isLogical()) {
            int type = binary.op.getType();
            if (operator.isComparison() && type != EQV && type != NEQV && !beforeComparison) {
                return chain(left, operator, right, span);
            } else if (type != EQV && type != NEQV) {
                throw new Unreadable(span, Problem.NEEDS_BRACKETS);
            }
        }
        // -a*b and -(a*b) have one value, and the second is written back as it was typed.
        boolean signed = left.is(Kind.NEGATE) && !(binary.expr(0) instanceof GroupContext);
        if (signed && (operator == Operator.MULTIPLY || operator == Operator.DIVIDE)) {
            return Term.of(Kind.NEGATE, span, "", Term.binary(operator, span, left.part(0), right));
        }
        return Term.binary(operator, span, left, right);
    }

    /** In mathematics and Python, {@code a < b < c} says two things about b. Nested chains double its size each time. */
    private static Term chain(Term left, Operator operator, Term right, Span span) {
        Term middle = (left.is(Operator.AND) ? left.part(1) : left).part(1);
        if (middle.all().size() > LARGEST_REPEATED || middle.anyPart(Term::isAssignment)) {
            throw new Unreadable(span, Problem.NEEDS_BRACKETS);
        }
        return Term.binary(Operator.AND, span, left, Term.binary(operator, span, middle, right));
    }

    private boolean isComparison(ExprContext context) {
        return context instanceof BinaryContext binary && operator(binary).isComparison();
    }

    private Operator operator(BinaryContext binary) {
        return switch (binary.op.getType()) {
            case POWER -> Operator.POWER;
            case MOD -> Operator.MODULO;
            case DIV -> Operator.FLOOR_DIVIDE;
            case LT -> Operator.LESS;
            case LE -> Operator.LESS_EQUAL;
            case GT -> Operator.GREATER;
            case GE -> Operator.GREATER_EQUAL;
            case EQ, EQV -> Operator.EQUAL;
            case NE, NEQV -> Operator.NOT_EQUAL;
            case AND -> Operator.AND;
            case OR -> Operator.OR;
            default -> arithmetic(binary.op.getText());
        };
    }

    private Operator arithmetic(String symbol) {
        return switch (symbol) {
            case "+" -> Operator.ADD;
            case "-" -> Operator.SUBTRACT;
            case "*" -> Operator.MULTIPLY;
            case "/" -> Operator.DIVIDE;
            case "//" -> Operator.FLOOR_DIVIDE;
            case "%" -> source.dialect() == Dialect.PYTHON ? Operator.MODULO : Operator.REMAINDER;
            case "**" -> Operator.POWER;
            case "<<" -> Operator.SHIFT_LEFT;
            case ">>" -> Operator.SHIFT_RIGHT;
            case "&" -> Operator.BIT_AND;
            case "|" -> Operator.BIT_OR;
            default -> Operator.BIT_XOR;
        };
    }

    @Override
    public Term visitChoice(ChoiceContext choice) {
        int condition = choice.INLINE_IF() == null ? 0 : 1;
        return Term.of(
                Kind.CHOICE,
                span(choice),
                "",
                of(choice.expr(condition)),
                of(choice.expr(1 - condition)),
                of(choice.expr(2)));
    }

    @Override
    public Term visitAssignment(AssignmentContext assignment) {
        String symbol = assignment.op.getText();
        Operator operator =
                assignment.op.getType() == ASSIGN ? null : arithmetic(symbol.substring(0, symbol.length() - 1));
        return new Term(
                Kind.ASSIGN, span(assignment), "", operator, List.of(of(assignment.expr(0)), of(assignment.expr(1))));
    }
}
