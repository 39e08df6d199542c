package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase.Tested;
import loopkin.language.syntax.Term.Kind;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Puts clauses together as compound statements. {@link Bodies} says how far each body reaches. */
final class Nester {
    /** The clauses that the grammar need not see. */
    private static final Set<Integer> UNPARSED =
            Set.of(LBRACE, RBRACE, SEMICOLON, BEGIN, END, THEN, LABEL, REMARK, TRANSFER);

    private static final Pattern LABELLED_DO = Pattern.compile("(?i)do (\\d+) .*");
    private static final Pattern UNIT = Pattern.compile("(?i)(?:.* )?(?:function|subroutine) (\\w+).*");

    private final ParseLog log;
    private final Bodies bodies;
    private final Terms terms;
    private final ClauseHeads heads;
    private final Dialect dialect;
    private int depth;
    private String host = "";

    Nester(List<List<CommonToken>> cuts, Source source, ParseLog log) {
        this.log = log;
        dialect = source.dialect();
        terms = new Terms(source, log);
        heads = new ClauseHeads(source, terms, log);
        bodies = new Bodies(parse(cuts, source), source, log, this::statement);
    }

    private List<Clause> parse(List<List<CommonToken>> cuts, Source source) {
        List<Clause> clauses = new ArrayList<>();
        int line = 0;
        int indent = 0;
        for (List<CommonToken> cut : cuts) {
            Token first = cut.get(0);
            Token last = cut.get(cut.size() - 1);
            boolean startsLine = first.getLine() > line;
            indent = startsLine ? first.getCharPositionInLine() : indent;
            line = Math.max(line, last.getLine());
            ContentContext content = null;
            Optional<Term> unparsed = Optional.empty();
            try {
                content = UNPARSED.contains(first.getType())
                        ? null
                        : Grammar.parse(cut, source, LoopParser::clause).content();
            } catch (Unreadable unreadable) {
                log.errors.addAll(unreadable.errors());
                unparsed = Optional.of(terms.other(cut));
            }
            String text = content != null
                    ? ""
                    : first.getType() == REMARK || first.getType() == TRANSFER
                            ? source.code(first, last)
                            : cut.stream().map(Token::getText).collect(Collectors.joining(" "));
            clauses.add(new Clause(first, unparsed, source.span(first, last), text, content, indent, startsLine));
        }
        return clauses;
    }

    List<Phrase> file() {
        List<Phrase> file = new ArrayList<>();
        while (bodies.hasNext()) {
            Clause next = bodies.take();
            // A main program needs no head, and a module's head is a remark.
            boolean endsUnit = next.type() == END
                    && dialect == Dialect.FORTRAN
                    && next.text().matches("(?i)end( ?(program|module).*)?");
            file.addAll(endsUnit ? List.of() : statement(next));
        }
        return file;
    }

    private List<Phrase> statement(Clause clause) {
        Limits.checkNesting(depth++, clause.span());
        boolean prototype =
                clause.content() instanceof FunctionContext && clause.type() == TYPE && bodies.skip(SEMICOLON);
        List<Phrase> phrases =
                prototype ? List.of() : compound(clause).map(List::of).orElseGet(() -> heads.simple(clause));
        depth--;
        return phrases;
    }

    private Optional<Phrase> compound(Clause clause) {
        Span span = clause.span();
        ContentContext content = clause.content();
        Phrase phrase = null;
        if (clause.unparsed().isPresent()) {
            phrase = unparsed(clause, clause.unparsed().get());
        } else if (clause.type() == LBRACE || clause.type() == BEGIN) {
            phrase = new Phrase.Block(span, bodies.enclosed(clause));
        } else if (content instanceof ThreePartLoopContext loop) {
            phrase = threePartLoop(clause, loop);
        } else if (content instanceof CountedLoopContext loop) {
            phrase = counted(clause, loop);
        } else if (content instanceof WhileLoopContext loop) {
            phrase = Tested.whileLoop(span, terms.of(loop.expr()), loopBody(clause, loop.INT()));
        } else if (content instanceof BareLoopContext loop) {
            phrase = bareLoop(clause, loop);
        } else if (content instanceof ForallContext forall) {
            phrase = forall(clause, forall);
        } else if (content instanceof BranchContext branch
                && clause.type() != ELSEIF
                && branch.INT().isEmpty()) {
            phrase = branch(clause, clause, terms.of(branch.expr()), depth);
        } else if (content instanceof SelectionContext selection) {
            phrase = new Phrase.Switch(
                    span, terms.of(selection.expr()), clause.word().equals("switch"), bodies.whole(clause));
        } else if (content instanceof FunctionContext function) {
            phrase = function(clause, function);
        }
        return Optional.ofNullable(phrase).map(found -> log.reaches(found, bodies.last()));
    }

    /** A head that could not be read still has its body. */
    private @Nullable Phrase unparsed(Clause head, Term unknown) {
        Matcher label = LABELLED_DO.matcher(head.text());
        Matcher unit = UNIT.matcher(head.text());
        if (head.isLoop()) {
            return Tested.whileLoop(
                    head.span(),
                    unknown,
                    label.matches() ? bodies.labelled(head, ClauseHeads.label(label.group(1))) : bodies.whole(head));
        } else if (head.type() == IF || head.type() == WHERE) {
            return branch(head, head, unknown, depth);
        } else if (head.type() == SWITCH) {
            return new Phrase.Switch(head.span(), unknown, head.word().equals("switch"), bodies.whole(head));
        }
        return unit.matches() && dialect == Dialect.FORTRAN
                ? new Phrase.Function(
                        head.span(),
                        unit.group(1),
                        WrittenType.NONE,
                        List.of(),
                        unit.group(1),
                        false,
                        host,
                        bodies.whole(head))
                : null;
    }

    private Phrase function(Clause clause, FunctionContext head) {
        String outer = host;
        host = head.NAME().getText();
        List<Phrase> body = bodies.whole(clause);
        host = outer;
        return clause.word().equals("type")
                ? new Phrase.Structure(
                        clause.span(),
                        head.NAME().getText().toLowerCase(Locale.ROOT),
                        false,
                        Phrase.only(body, Phrase.Declare.class).toList())
                : heads.function(clause, head, outer, body);
    }

    private List<Phrase> loopBody(Clause head, @Nullable TerminalNode label) {
        return label == null ? bodies.whole(head) : bodies.labelled(head, ClauseHeads.label(label.getText()));
    }

    private Phrase threePartLoop(Clause clause, ThreePartLoopContext loop) {
        List<Phrase> start = List.of();
        if (loop.declaration() != null) {
            start = heads.declarations(loop.declaration());
        } else if (loop.start != null) {
            start = List.of(new Phrase.Evaluate(terms.span(loop.start), terms.of(loop.start)));
        }
        Term test = loop.test == null ? always(clause) : terms.of(loop.test);
        return new Tested(
                clause.span(),
                Tested.Form.FOR,
                start,
                test,
                Optional.ofNullable(loop.update).map(terms::of),
                bodies.whole(clause));
    }

    private static Term always(Clause clause) {
        return Term.of(Kind.TRUTH, clause.span(), "true");
    }

    private Phrase bareLoop(Clause clause, BareLoopContext loop) {
        List<Phrase> body = loop.REPEAT() != null ? bodies.upTo(UNTIL) : loopBody(clause, loop.INT());
        Term test = always(clause);
        if (dialect != Dialect.FORTRAN) {
            bodies.skip(SEMICOLON);
            ContentContext end = bodies.hasNext() ? bodies.take().content() : null;
            if (end instanceof WhileLoopContext last) {
                test = terms.of(last.expr());
            } else if (end instanceof UntilContext last) {
                test = Term.of(Kind.NOT, terms.span(last), "", terms.of(last.expr()));
            } else {
                log.error(
                        clause.span(),
                        Problem.UNCLOSED,
                        clause.first().getText(),
                        loop.REPEAT() != null ? "until" : "while");
            }
        }
        return new Tested(clause.span(), Tested.Form.TEST_LAST, List.of(), test, Optional.empty(), body);
    }

    /** Several counters in one head, as in {@code for i=1..n, j=1..m}, are a nest. */
    private Phrase counted(Clause clause, CountedLoopContext loop) {
        List<CounterContext> written = loop.counters().counter();
        Limits.checkNesting(written.size(), clause.span());
        List<Phrase> body = masked(loop.mask, loopBody(clause, loop.INT()));
        try {
            for (int level = written.size() - 1; level >= 0; level--) {
                Span span = level == 0 ? clause.span() : terms.span(written.get(level));
                body = List.of(
                        log.reaches(new Phrase.Counted(span, heads.counter(written.get(level)), body), bodies.last()));
            }
            return body.get(0);
        } catch (Unreadable unreadable) {
            log.errors.addAll(unreadable.errors());
            return Tested.whileLoop(clause.span(), Term.of(Kind.OTHER, clause.span(), clause.word()), body);
        }
    }

    private List<Phrase> masked(@Nullable ExprContext mask, List<Phrase> body) {
        return mask == null ? body : List.of(new Phrase.If(terms.span(mask), terms.of(mask), body, List.of()));
    }

    private Phrase forall(Clause clause, ForallContext forall) {
        List<Phrase.Counter> counters = Lists.map(forall.counters().counter(), heads::counter);
        return new Phrase.Forall(clause.span(), counters, masked(forall.expr(), bodies.whole(clause)));
    }

    /** One arm of a chain that starts at {@code first}, with all the arms after it. */
    private Phrase branch(Clause first, Clause head, Term condition, int level) {
        Limits.checkNesting(level, head.span());
        if (head.content() instanceof BranchContext arm && !arm.INT().isEmpty()) {
            log.error(head.span(), Problem.UNEXPECTED, arm.INT(0).getText());
        }
        Bodies.Body body = bodies.of(head, false);
        List<Phrase> otherwise = List.of();
        Clause next = bodies.takeElse(first, body).orElse(null);
        if (next == null) {
            bodies.close(first, body);
        } else if (next.unparsed().isPresent()) {
            otherwise = List.of(branch(first, next, next.unparsed().get(), level + 1));
        } else if (next.content() instanceof BranchContext arm) {
            otherwise = List.of(branch(first, next, terms.of(arm.expr()), level + 1));
        } else if (next.content() instanceof OtherwiseContext arm && arm.expr() != null) {
            otherwise = List.of(branch(first, next, terms.of(arm.expr()), level + 1));
        } else {
            Bodies.Body last = bodies.of(next, body.awaitsEnd());
            bodies.close(first, last);
            otherwise = last.phrases();
        }
        return new Phrase.If(head.span(), condition, body.phrases(), otherwise);
    }
}
