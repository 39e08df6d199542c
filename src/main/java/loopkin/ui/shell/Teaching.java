package loopkin.ui.shell;

import java.nio.file.Path;
import java.util.List;
import loopkin.ui.exercise.Exercises;
import loopkin.ui.files.Prompts;
import loopkin.ui.files.Settings;
import loopkin.ui.guide.Concealment;
import loopkin.ui.guide.GuideViewModel;
import loopkin.ui.lesson.LessonViewModel;
import loopkin.ui.present.Lecture;
import loopkin.ui.run.RunViewModel;
import loopkin.ui.session.Session;
import loopkin.ui.views.Detail;
import loopkin.ui.views.PageChoice;
import loopkin.ui.views.View;

/** The state of the views and of the teaching features, which outlives the panes. */
record Teaching(
        GuideViewModel guide,
        Concealment concealment,
        LessonViewModel lessons,
        RunViewModel run,
        Lecture lecture,
        Exercises exercises,
        PageChoice<View> view,
        PageChoice<Detail> detail) {
    static Teaching of(Session session, Prompts prompts, Settings settings, Path home) {
        GuideViewModel guide = new GuideViewModel(session);
        RunViewModel run = new RunViewModel(session);
        PageChoice<View> view = new PageChoice<>(session, List.of(View.values()));
        view.chosen().subscribe((old, now) -> {
            run.open().set(now == View.RUN);
            guide.followTab(now == View.RUN);
        });
        run.open().subscribe((was, open) -> {
            if (open != (view.chosen().getValue() == View.RUN)) {
                view.choose(open ? View.RUN : View.HIERARCHY);
            }
        });
        guide.stop()
                .subscribe((old, stop) -> stop.ifPresent(now -> {
                    // The guide's run is that of the two programs, whichever was shown last.
                    run.leaveThreads();
                    view.choose(View.at(now));
                }));
        PageChoice<Detail> detail = new PageChoice<>(session, List.of(Detail.values()));
        return new Teaching(
                guide,
                new Concealment(session, guide, settings),
                new LessonViewModel(session.scheduler(), settings),
                run,
                new Lecture(guide, run, view, detail),
                new Exercises(session, prompts, home.resolve("answers")),
                view,
                detail);
    }
}
