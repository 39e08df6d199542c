package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.language.directive.MarkedRoutine;

/** What a check finds in one construct. Variables are given by their names in the IR. */
final class ConstructFindings {
    final List<RegionFinding> all = new ArrayList<>();

    private final MarkedRoutine routine;
    private final Governed construct;

    ConstructFindings(MarkedRoutine routine, Governed construct) {
        this.routine = routine;
        this.construct = construct;
    }

    void add(DirectiveVerdict.Kind kind, ThreadReason reason) {
        all.add(new RegionFinding(kind, reason, List.of(construct.start)));
    }

    void wrong(Kind kind, String name, String detail) {
        add(DirectiveVerdict.Kind.WRONG, ThreadReason.of(kind, name.isEmpty() ? "" : routine.spelling(name), detail));
    }

    void doubt(Kind kind, String name) {
        add(DirectiveVerdict.Kind.UNKNOWN, ThreadReason.of(kind, routine.spelling(name), ""));
    }
}
