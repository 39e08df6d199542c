package loopkin.language.rules;

import java.util.List;
import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Type;

/** Java. Its int and long are taken not to overflow, although it defines what happens when they do. */
final class JavaRules extends LanguageRules {
    static final LanguageRules INSTANCE = new JavaRules();

    private JavaRules() {}

    /** As after a static import of Math. */
    @Override
    Optional<Library.Entry> own(String function) {
        return JavaLibrary.ALL.function("Math." + function);
    }

    @Override
    public EvaluationOrder evaluationOrder() {
        return EvaluationOrder.TARGET_FIRST;
    }

    /** All but a decimal give the bits of their type, so {@code 0xFFFFFFFF} is -1. */
    @Override
    public Expr integerLiteral(String text, Span span, Lookup lookup) {
        String plain = Literals.plain(text);
        Type type = plain.endsWith("l") ? Type.LONG : Type.INTEGER;
        boolean decimal = !plain.startsWith("0");
        long value = Literals.integer(plain.replaceFirst("l$", ""), true, decimal ? Long.SIZE - 1 : type.bits(), span);
        return decimal && type == Type.INTEGER ? Exprs.of(value) : cast(type, Exprs.of(value));
    }

    @Override
    public Optional<Type> type(String words, Lookup lookup) {
        List<String> all = Library.words(words);
        if (all.contains("char")) {
            return Optional.of(Type.UNSIGNED_SHORT);
        }
        return all.contains("byte") ? Optional.of(Type.BYTE) : super.type(words, lookup);
    }

    /** A shift uses only the low five or six bits of its count. */
    @Override
    public Expr binary(Operator operator, Expr left, Expr right, Span span) {
        if (!operator.isShift()) {
            return super.binary(operator, left, right, span);
        }
        Expr count = super.binary(
                Operator.BIT_AND, right, Exprs.of(left.type().promoted().bits() - 1L), span);
        return super.binary(operator, left, Exprs.constant(count).isPresent() ? Exprs.simplify(count) : count, span);
    }
}
