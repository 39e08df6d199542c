package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the generated parser on the tokens of one clause or expression. */
final class Grammar {
    private Grammar() {}

    /** Throws {@link Unreadable} where they do not fit the rule. */
    static <T> T parse(List<CommonToken> tokens, Source source, Function<LoopParser, T> rule) {
        Span span = source.span(tokens);
        Limits.checkExpression(rightNesting(tokens), tokens.size(), span);
        Lists.first(tokens, token -> token.getType() == STRAY).ifPresent(token -> {
            throw stray(source.span(token, token), source);
        });
        LoopParser parser = new LoopParser(new CommonTokenStream(new ListTokenSource(tokens)));
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        try {
            return rule.apply(parser);
        } catch (ParseCancellationException cancelled) {
            Token met = cancelled.getCause() instanceof RecognitionException cause
                    ? cause.getOffendingToken()
                    : tokens.get(0);
            int first = tokens.get(0).getType();
            boolean ended = met.getType() == EOF;
            Token place = ended ? tokens.get(tokens.size() - 1) : met;
            Span at = source.span(place, place);
            if (first == FOR || first == DO) {
                throw new Unreadable(at, Problem.LOOP_HEAD);
            }
            throw new Unreadable(at, ended ? Problem.UNFINISHED : Problem.UNEXPECTED, source.typed(at));
        }
    }

    private static Unreadable stray(Span span, Source source) {
        int stray = source.typed(span).codePointAt(0);
        return new Unreadable(
                span,
                Problem.STRAY_CHARACTER,
                Character.isISOControl(stray)
                        ? String.format(Locale.ROOT, "U+%04X", stray)
                        : Character.toString(stray));
    }

    /** Counts the operators for which the parser may call itself without a bracket. */
    private static int rightNesting(List<CommonToken> tokens) {
        int count = 0;
        int previous = EOF;
        for (Token token : tokens) {
            int type = token.getType();
            boolean prefix =
                    !Tokens.endsOperand(previous) && !Tokens.opens(type) && !Tokens.isAmong(type, NAME, INT, REAL);
            count += prefix || Tokens.isAmong(type, POWER, QUESTION, ASSIGN, COMPOUND, INLINE_IF) ? 1 : 0;
            previous = type == INCREMENT || type == DECREMENT ? previous : type;
        }
        return count;
    }
}
