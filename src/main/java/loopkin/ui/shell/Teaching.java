package loopkin.ui.shell;

import java.nio.file.Path;
import loopkin.ui.exercise.Exercises;
import loopkin.ui.files.Prompts;
import loopkin.ui.guide.FirstLesson;
import loopkin.ui.guide.GuideViewModel;
import loopkin.ui.present.Lecture;
import loopkin.ui.run.RunViewModel;
import loopkin.ui.session.Session;

/** The state of the teaching features, which outlives the panes. */
record Teaching(GuideViewModel guide, FirstLesson lesson, RunViewModel run, Lecture lecture, Exercises exercises) {
    static Teaching of(Session session, Prompts prompts, Path home) {
        GuideViewModel guide = new GuideViewModel(session);
        RunViewModel run = new RunViewModel(session);
        return new Teaching(
                guide,
                new FirstLesson(session),
                run,
                new Lecture(guide, run),
                new Exercises(session, prompts, home.resolve("answers")));
    }
}
