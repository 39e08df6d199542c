package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThreadsWindowTest extends WindowDriver {
    @Test
    void aFaultyDirectiveIsUnderlinedAndOneClickMendsIt() {
        openSample("missing-private");
        await(() -> lookup("#mend-directive").tryQuery().isPresent()
                && lookup(".mistake").tryQuery().isPresent());
        await(() -> lookup("#threads-headline").queryLabeled().getText().equals("The directive races on t"));
        clickOn("#mend-directive");
        await(() -> lookup("#threads-headline").queryLabeled().getText().equals("The directive is safe"));
        assertThat(read(() -> window.session().work().getValue().text()))
                .contains("#pragma omp parallel for private(t)\n");
        assertThat(lookup("#mend-directive").tryQuery()).isEmpty();
    }

    @Test
    void theRunShowsTheLostUpdateAndHowAReductionAvoidsIt() {
        openSample("missing-reduction");
        await(() -> !lookup("#threads-run").queryLabeled().getText().isEmpty());
        clickOn("#threads-run");
        await(() -> lookup("#threads-play-1").tryQuery().isPresent());
        assertThat(textOf("#threads-outcome")).startsWith("This interleaving leaves sum = ");
        clickOn("#threads-play-1");
        assertThat(textOf("#two-threads")).contains("store own sum", "combine sum", "leave what the serial run leaves");
    }

    @Test
    void aHistogramMayRace() {
        open(
                "void f(int n, int *bin, int *count) {\n#pragma omp parallel for\nfor (int i = 0; i < n; i++)\ncount[bin[i]]++;\n}");
        await(() -> lookup("#threads-headline").queryLabeled().getText().equals("The directive may race on count"));
        assertThat(textOf("#threads")).contains("count[bin[i]] (line 4)", "atomic");
    }
}
