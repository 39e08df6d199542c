package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ChoiceBox;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import loopkin.derivation.Board;
import loopkin.document.Style;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Theme;
import loopkin.ui.shell.CrashDialog;
import loopkin.wording.Words;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class PanesTest extends WindowDriver {
    @Test
    void brokenTextIsUnderlinedAndTheLastPictureStaysDimmed() {
        openSample("reorder");
        CodeArea editor = lookup("#editor").query();
        String text = read(editor::getText);
        interact(() -> editor.replaceText(text.replace("E(i-1)", "E(i-")));
        settle();
        assertThat(textOf("#complaints")).startsWith("Line ");
        await(() -> lookup(".mistake").tryQuery().isPresent());
        assertThat(read(() -> lookup("#hierarchy").query().getOpacity())).isLessThan(1);
        assertThat(lookup("#S3-1").tryQuery()).isPresent();

        clickOn(editor).push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(editor.getText()).isEqualTo(text);
        assertThat(read(() -> lookup("#hierarchy").query().getOpacity())).isEqualTo(1);
    }

    @Test
    void pointingAtANodeLightsItsLinesInTheOtherPanes() {
        openSample("reorder");
        moveTo(centreOf("S4-2"));

        assertThat(litLines("#closed-body")).containsExactly("S4", "E(i)=D(i)", "under S2");
        assertThat(litLines("#program")).containsExactly("E(K:L)=D(K:L)");
    }

    @Test
    void aTextWithNoLoopSaysSo() {
        open("x = 1;");
        assertThat(textOf("#no-loop")).contains("no loop");
        assertThat(lookup("#solve").query().isDisabled()).isTrue();
    }

    @Test
    void aHiddenDependenceOffersTheSliceThatShowsIt() {
        open("for (i = 9; i < n; i++) a[i] = a[i-8] + 1;");
        interact(() -> window.session().slice(SliceSettings.of(4)));
        settle();
        assertThat(textOf("#hidden-dependence")).contains("distance 8");
        clickOn("Show it");
        assertThat(board().hierarchy().hidden()).isEmpty();
    }

    @Test
    void anotherLanguageAndThemeKeepTheWork() {
        openSample("reorder");
        clickOn("#solve");
        await(() -> lookup("#solve").query().isDisabled());
        interact(() -> window.appear(new Appearance(Words.CHINESE, Theme.DARK, 1.2)));
        settle();
        assertThat(textOf("#status")).contains("标准形", "<1,2,4,3>");
    }

    @Test
    void anUnexpectedExceptionShowsDetailsToCopyAndLosesNothing() {
        openSample("reorder");
        Board board = board();
        new CrashDialog(window)
                .uncaughtException(Thread.currentThread(), new IllegalStateException("thrown on purpose"));
        await(() -> lookup("Copy details").tryQuery().isPresent());
        interact(() -> lookup("Copy details").queryButton().fire());
        String copied = read(() -> Clipboard.getSystemClipboard().getString());
        assertThat(copied).contains("thrown on purpose", "D(i)=F(i)+E(i)");
        assertThat(board()).isSameAs(board);
    }

    @Test
    void twoQuickPressesOfExportOpenOneDialog() {
        openSample("temporary");
        interact(() -> {
            lookup("#export").queryButton().fire();
            lookup("#export").queryButton().fire();
        });
        settle();
        assertThat(read(() -> lookup("#export-preview").queryAll())).hasSize(1);
    }

    @Test
    void theExportDialogPreviewsEachChoice() {
        openSample("temporary");
        clickOn("#export");
        settle();
        ImageView preview = lookup("#export-preview").query();
        await(() -> preview.getImage() != null);
        double colour = read(() -> preview.getImage().getHeight());
        interact(() -> lookup("#export-style").<ChoiceBox<Style>>query().setValue(Style.BOOK));
        await(() -> preview.getImage().getHeight() != colour);
    }
}
