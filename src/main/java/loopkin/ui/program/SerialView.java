package loopkin.ui.program;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import loopkin.backend.Listing;
import loopkin.derivation.Analysis;
import loopkin.derivation.BeforeAndAfter;
import loopkin.figure.drawing.Tag;
import loopkin.figure.view.FigureView;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.transform.serial.SerialOptimization;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Listings;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Segments;
import loopkin.ui.parts.Widgets;
import loopkin.wording.SerialWords;

/** A serial optimization of the whole program: before, after, what it did, and the interpreter's check. */
public final class SerialView extends BorderPane {
    private final Desk desk;
    private final Follower follower;

    private final Segments kind;
    private final Rows before;
    private final Rows after;
    private final Rows findings;

    public SerialView(Desk desk, ObservableValue<Boolean> seen) {
        this.desk = desk;
        follower = new Follower(desk);
        SerialWords wording = new SerialWords(desk.words());
        kind = new Segments(
                "serial",
                Stream.concat(
                                Stream.of(SerialOptimization.values()).map(wording::title),
                                Stream.of(desk.say("analysis.serial.tail-calls")))
                        .toArray(String[]::new));
        before = new Rows(desk);
        after = new Rows(desk);
        after.setId("serial-after");
        findings = new Rows(desk);
        findings.setId("serial-findings");
        ScrollPane notes = Widgets.scrolling(findings);
        notes.setPrefHeight(170 * desk.appearance().scale());
        setTop(Widgets.styled(Widgets.strip(kind), "tools"));
        setCenter(desk.dimmedWhenBroken(new SplitPane(
                new VBox(Widgets.heading(desk.say("analysis.ui.before")), Widgets.scrolling(before)),
                new VBox(Widgets.heading(desk.say("analysis.ui.after")), Widgets.scrolling(after)))));
        setBottom(notes);
        kind.onChange(this::optimize);
        desk.shows(
                seen,
                () -> SerialOptimization.values()[kind.chosen()] == SerialOptimization.STRENGTH_REDUCTION
                        ? FigureView.STRENGTH_REDUCTION
                        : FigureView.HOISTING,
                () -> false);
        follower.start(seen, this::optimize);
    }

    private void optimize() {
        int chosen = kind.chosen();
        follower.study()
                .ifPresentOrElse(
                        study -> {
                            if (chosen < SerialOptimization.values().length) {
                                follower.compute(
                                        () -> BeforeAndAfter.of(SerialOptimization.values()[chosen], study.analysis()),
                                        this::fill,
                                        this::clear);
                            } else {
                                follower.compute(study::analysis, this::tailCalls, this::clear);
                            }
                        },
                        () -> clear(desk.say("analysis.no-loop")));
    }

    /** The reader has done this one, so the text is the before, and the program as read the after. */
    private void tailCalls(Analysis analysis) {
        List<Diagnostic> notes = analysis.notes().stream()
                .filter(note -> note.problem() == Problem.TAIL_CALL)
                .toList();
        clear(desk.say(notes.isEmpty() ? "analysis.serial.no-tail-call" : "analysis.serial.as-read"));
        Listings.fill(
                before,
                new Listing(analysis.source()
                        .lines()
                        .map(line -> new Listing.Line(
                                (line.length() - line.stripLeading().length()) / 2, line.strip(), null))
                        .toList()),
                desk);
        Listings.fill(
                after, desk.words().code().serialProgram(analysis.program().body()), desk);
        notes.forEach(note -> findings.add(List.of(), Widgets.text(desk.words().of(note))));
    }

    private void clear(String reason) {
        List.of(before, after, findings).forEach(Rows::clear);
        findings.add(List.of(), Widgets.text(reason, "muted"));
    }

    private void fill(BeforeAndAfter result) {
        SerialWords wording = new SerialWords(desk.words());
        Listings.fill(before, desk.words().code().serialProgram(result.before().body()), desk);
        Listings.fill(
                after,
                desk.words().code().serialProgram(result.after().program().body()),
                desk);
        findings.clear();
        findings.add(
                List.of(),
                Widgets.text(
                        wording.check(result),
                        result.same().map(same -> same ? "good" : "bad").orElse("muted")));
        findings.addEach(
                result.after().improvements(),
                found -> findings.line(List.of(Tag.statement(found.origin().id())), Widgets.text(wording.of(found))));
    }
}
