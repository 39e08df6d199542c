package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Layout.Reach;

/** Finds how far a body reaches: to its brace, its END or its label, as far as it is indented, or for one statement. */
final class Bodies {
    record Body(List<Phrase> phrases, Reach reach) {
        boolean awaitsEnd() {
            return reach == Reach.TO_END;
        }
    }

    private final List<Clause> clauses;
    private final Source source;
    private final ParseLog log;
    private final Function<Clause, List<Phrase>> statement;
    private final Layout layout;
    private int at;
    /** The label that ended a DO just now, which may end the DO around it too. */
    private String endedBy = "";

    Bodies(List<Clause> clauses, Source source, ParseLog log, Function<Clause, List<Phrase>> statement) {
        this.clauses = clauses;
        this.source = source;
        this.log = log;
        this.statement = statement;
        layout = new Layout(clauses, source.dialect());
    }

    boolean hasNext() {
        return at < clauses.size();
    }

    /** The place of the last clause that was taken. */
    Span last() {
        return clauses.get(at - 1).span();
    }

    Clause take() {
        endedBy = "";
        return clauses.get(at++);
    }

    private int type(int place) {
        return place < clauses.size() ? clauses.get(place).type() : EOF;
    }

    boolean skip(int type) {
        boolean found = type(at) == type;
        at += found ? 1 : 0;
        return found;
    }

    private boolean stops(int place) {
        return Tokens.isAmong(type(place), EOF, RBRACE, END, ELSE, ELSEIF, ELSEWHERE, UNTIL);
    }

    /** The statements before the next clause that closes something, or is of this type. */
    List<Phrase> upTo(int type) {
        List<Phrase> body = new ArrayList<>();
        while (!stops(at) && type(at) != type) {
            body.addAll(statement.apply(take()));
        }
        return body;
    }

    List<Phrase> enclosed(Clause opener) {
        List<Phrase> body = upTo(EOF);
        while (opener.type() == LBRACE && type(at) != RBRACE && hasNext()) {
            body.addAll(statement.apply(take()));
            body.addAll(upTo(EOF));
        }
        if (!skip(opener.type() == LBRACE ? RBRACE : END)) {
            log.error(opener.span(), Problem.UNCLOSED, opener.text(), "end");
        }
        return body;
    }

    List<Phrase> labelled(Clause head, String label) {
        List<Phrase> body = new ArrayList<>();
        while (!stops(at)) {
            Clause next = take();
            body.addAll(statement.apply(next));
            if (endedBy.equals(label)) {
                body.add(new Phrase.Label(head.span(), label));
                return body;
            } else if (next.type() == LABEL && ClauseHeads.label(next.text()).equals(label) && hasNext()) {
                while (type(at) == LABEL && !stops(at + 1)) {
                    body.addAll(statement.apply(take()));
                }
                Clause last = take();
                body.addAll(last.type() == END ? List.of() : statement.apply(last));
                endedBy = label;
                return body;
            }
        }
        log.error(head.span(), Problem.UNCLOSED, "DO " + label, label + " CONTINUE");
        return body;
    }

    /** A body with no ELSE, and its END. */
    List<Phrase> whole(Clause head) {
        Body body = of(head, false);
        close(head, body);
        return body.phrases();
    }

    Body of(Clause head, boolean awaitsEnd) {
        boolean then = skip(THEN);
        if (!awaitsEnd && (type(at) == LBRACE || type(at) == BEGIN)) {
            return new Body(enclosed(take()), Reach.ENCLOSED);
        }
        Reach reach = awaitsEnd ? Reach.TO_END : layout.reach(head, at, then);
        if (reach == Reach.TO_END) {
            return new Body(upTo(EOF), reach);
        } else if (stops(at) || (reach == Reach.INDENTED && !layout.isInside(at, head, at))) {
            log.error(head.span(), Problem.MISSING_BODY);
            return new Body(List.of(), reach);
        }
        int first = at;
        List<Phrase> body = new ArrayList<>();
        if (reach == Reach.INDENTED) {
            while (!stops(at) && layout.isInside(at, head, first)) {
                body.addAll(statement.apply(take()));
            }
            return new Body(body, reach);
        }
        while (type(at) == LABEL && !stops(at + 1)) {
            body.addAll(statement.apply(take()));
        }
        body.addAll(statement.apply(take()));
        int next = type(at) == SEMICOLON ? at + 1 : at;
        if (!stops(next)
                && clauses.get(next).startsLine()
                && clauses.get(next).indent() > head.indent()
                && clauses.get(next).indent() == clauses.get(first).indent()) {
            log.notes.add(Diagnostic.of(clauses.get(next).span(), Problem.ONE_STATEMENT_BODY));
        }
        return new Body(body, reach);
    }

    /** Takes the ELSE of the IF that starts at {@code first}, if one comes next. */
    Optional<Clause> takeElse(Clause first, Body body) {
        int next = type(at) == SEMICOLON ? at + 1 : at;
        if (!Tokens.isAmong(type(next), ELSE, ELSEIF, ELSEWHERE)
                || !layout.owns(first, body.reach(), clauses.get(next))) {
            return Optional.empty();
        }
        at = next;
        return Optional.of(take());
    }

    void close(Clause head, Body body) {
        if (!body.awaitsEnd()) {
            return;
        }
        boolean fortran = source.dialect() == Dialect.FORTRAN;

        boolean unit = head.type() == FUNCTION || head.type() == TYPE;
        if (hasNext()
                && clauses.get(at).ends(head)
                && (unit || !fortran || !clauses.get(at).endsUnit())) {
            take();
        } else if (hasNext() || head.isLoop() || head.isBranch() || head.type() == SWITCH) {
            // Only a subroutine may lack its END, as one does on a slide.
            String word = head.first().getText();
            log.error(
                    head.span(),
                    Problem.UNCLOSED,
                    word,
                    (fortran && !word.equals(head.word()) ? "END " : "end ") + word);
        }
    }
}
