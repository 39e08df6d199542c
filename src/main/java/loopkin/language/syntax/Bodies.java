package loopkin.language.syntax;

import static loopkin.language.syntax.LoopParser.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import loopkin.language.Diagnostic;
import loopkin.language.Problem;

/** Finds how far a body reaches: to its brace, its END or its label, as far as it is indented, or for one statement. */
final class Bodies {
    /** How a body was delimited. */
    enum Reach {
        ENCLOSED,
        TO_END,
        INDENTED,
        ONE_STATEMENT
    }

    record Body(List<Phrase> phrases, Reach reach) {
        boolean awaitsEnd() {
            return reach == Reach.TO_END;
        }
    }

    private final List<Clause> clauses;
    private final Source source;
    private final Set<Diagnostic> notes;
    private final Function<Clause, List<Phrase>> statement;
    private final boolean strictC;
    private int at;
    /** The label that ended a DO just now, which may end the DO around it too. */
    private String endedBy = "";

    Bodies(List<Clause> clauses, Source source, Set<Diagnostic> notes, Function<Clause, List<Phrase>> statement) {
        this.clauses = clauses;
        this.source = source;
        this.notes = notes;
        this.statement = statement;
        strictC = source.dialect() == Dialect.C
                && clauses.stream().anyMatch(clause -> clause.type() == SEMICOLON)
                && clauses.stream().noneMatch(clause -> clause.type() == END || clause.type() == THEN);
    }

    boolean hasNext() {
        return at < clauses.size();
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
        return switch (type(place)) {
            case EOF, RBRACE, END, ELSE, ELSEIF, ELSEWHERE, UNTIL -> true;
            default -> false;
        };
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
        if (opener.type() == LBRACE && type(at) != RBRACE && hasNext()) {
            throw new Unreadable(
                    clauses.get(at).span(),
                    Problem.UNOPENED,
                    source.typed(clauses.get(at).span()));
        } else if (!skip(opener.type() == LBRACE ? RBRACE : END)) {
            throw new Unreadable(opener.span(), Problem.UNCLOSED, opener.text(), "end");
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
            } else if (next.type() == LABEL && Heads.label(next.text()).equals(label) && hasNext()) {
                Clause last = take();
                body.addAll(last.type() == END ? List.of() : statement.apply(last));
                endedBy = label;
                return body;
            }
        }
        throw new Unreadable(head.span(), Problem.UNCLOSED, "DO " + label, label + " CONTINUE");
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
        Reach reach = awaitsEnd ? Reach.TO_END : reach(head, then);
        if (reach == Reach.TO_END) {
            return new Body(upTo(EOF), reach);
        } else if (stops(at) || (reach == Reach.INDENTED && !isInside(at, head, at))) {
            throw new Unreadable(head.span(), Problem.MISSING_BODY);
        }
        int first = at;
        List<Phrase> body = new ArrayList<>();
        if (reach == Reach.INDENTED) {
            while (!stops(at) && isInside(at, head, first)) {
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
            notes.add(Diagnostic.of(clauses.get(next).span(), Problem.ONE_STATEMENT_BODY));
        }
        return new Body(body, reach);
    }

    private Reach reach(Clause head, boolean then) {
        boolean sameLine = hasNext() && !clauses.get(at).startsLine();
        int type = head.type();
        if (source.dialect() == Dialect.FORTRAN) {
            boolean single = type == IF ? !then && sameLine : (type == WHERE || type == FORALL) && sameLine;
            return single ? Reach.ONE_STATEMENT : Reach.TO_END;
        } else if (strictC) {
            return Reach.ONE_STATEMENT;
        }
        int after = at;
        while (after < clauses.size()
                && isInside(after, head, at)
                && !(sameLine && (type(after) == RBRACE || ends(after, head)))) {
            after++;
        }
        boolean indented = after > at;
        if (hasEnd(head, after, indented)
                && (then
                        || !sameLine
                        || !isBranch(head)
                        || !clauses.get(after - (indented && type(after) == EOF ? 1 : 0))
                                .startsLine())) {
            return Reach.TO_END;
        } else if (source.dialect() == Dialect.PYTHON) {
            return Reach.INDENTED;
        }
        boolean logicalIf = sameLine && !then && isBranch(head);
        return indented && !logicalIf ? Reach.INDENTED : Reach.ONE_STATEMENT;
    }

    /** Whether an END is meant for this head: the one that lines up with it, or any where nothing is indented. */
    private boolean hasEnd(Clause head, int after, boolean indented) {
        for (int place = after; place < clauses.size(); place++) {
            Clause clause = clauses.get(place);
            if (ends(place, head)) {
                return !indented
                        || clause.indent() >= head.indent()
                        || (clause.text().length() > "end".length() && !isBranch(head) && isLastOpen(head, place));
            }
            boolean arm = isBranch(head)
                    && (clause.type() == ELSE
                            || clause.type() == ELSEIF
                            || clause.type() == ELSEWHERE
                            || clause.type() == THEN);
            if (indented && !arm && clause.startsLine() && clause.indent() <= head.indent()) {
                return false;
            }
            while (indented
                    && arm
                    && place + 1 < clauses.size()
                    && isInside(place + 1, head, at)
                    && (clauses.get(place + 1).indent() > head.indent() || !ends(place + 1, head))) {
                place++;
            }
        }
        return false;
    }

    /** Whether no loop around this one could own an END that is indented less than this head. */
    private boolean isLastOpen(Clause head, int end) {
        int indent = clauses.get(end).indent();
        return clauses.subList(0, at).stream()
                .noneMatch(clause -> clause.indent() <= indent && clause.indent() < head.indent() && isLoop(clause));
    }

    private static boolean isBranch(Clause head) {
        return head.type() == IF
                || head.type() == ELSEIF
                || head.type() == ELSE
                || head.type() == WHERE
                || head.type() == ELSEWHERE;
    }

    private static boolean isLoop(Clause head) {
        return head.type() == FOR || head.type() == DO || head.type() == WHILE || head.type() == FORALL;
    }

    /** Whether the clause here is an END of the kind that this head takes. */
    private boolean ends(int place, Clause head) {
        if (type(place) != END) {
            return false;
        }
        String text = clauses.get(place).text().toLowerCase(Locale.ROOT);
        boolean ofBranch = text.matches("fi|end ?(if|where)\\b.*");
        boolean ofLoop = text.matches("(od|done|next|wend|end ?(do|for|forall|while|loop))\\b.*");
        return text.equals("end") || (ofBranch == isBranch(head) && ofLoop == isLoop(head));
    }

    /** A label may stand in the margin, so then the statement after it shows the indentation. */
    private boolean isInside(int place, Clause head, int first) {
        Clause clause = clauses.get(place);
        if (!clause.startsLine() || clause.indent() > head.indent()) {
            return true;
        }
        return clause.type() == LABEL && column(place) >= column(first) && column(place) > head.column();
    }

    private int column(int place) {
        return clauses.get(type(place) == LABEL && place + 1 < clauses.size() ? place + 1 : place)
                .column();
    }

    /** Takes the ELSE of the IF that starts at {@code first}, if one comes next. */
    Optional<Clause> takeElse(Clause first, Body body) {
        int next = type(at) == SEMICOLON ? at + 1 : at;
        if (type(next) != ELSE && type(next) != ELSEIF && type(next) != ELSEWHERE) {
            return Optional.empty();
        }
        Clause arm = clauses.get(next);
        boolean free = !strictC && body.reach() != Reach.TO_END && body.reach() != Reach.ENCLOSED && arm.startsLine();
        if (free && (source.dialect() == Dialect.FORTRAN || arm.indent() < first.indent())) {
            return Optional.empty();
        }
        at = next;
        return Optional.of(take());
    }

    void close(Clause head, Body body) {
        if (!body.awaitsEnd()) {
            return;
        }
        // Slides often leave out the END of a subroutine, but never mean to leave out that of a loop.
        boolean fortran = source.dialect() == Dialect.FORTRAN;
        if (ends(at, head)) {
            take();
        } else if (hasNext() || isLoop(head) || isBranch(head) || head.type() == SWITCH) {
            String word = head.first().getText();
            throw new Unreadable(
                    head.span(),
                    Problem.UNCLOSED,
                    word,
                    (fortran && !word.equals(head.word()) ? "END " : "end ") + word);
        }
    }
}
