package loopkin.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CodeBreaksTest {
    private static final String STENCIL =
            "b[1..n-2][1..n-2] = 0.2*(a[1..n-2][0..n-3] + a[1..n-2][2..n-1] + a[2..n-1][1..n-2])";

    @Test
    void aLongLineBreaksBetweenOperandsAndNotInsideASubscript() {
        assertThat(new CodeBreaks(STENCIL, character -> 1).lines(62))
                .containsExactly(
                        "b[1..n-2][1..n-2] = 0.2*(a[1..n-2][0..n-3] + ", "    a[1..n-2][2..n-1] + a[2..n-1][1..n-2])");
        assertThat(new CodeBreaks("U(T,1:N-2)=V(T-1,0:N-3)+V(T-1,2:N-1)", character -> 1).lines(31))
                .containsExactly("U(T,1:N-2)=V(T-1,0:N-3)+", "    V(T-1,2:N-1)");
    }

    @Test
    void atEveryWidthNothingIsLostAndEachLineFitsWhereItCan() {
        for (int room = 0; room <= STENCIL.length(); room++) {
            List<String> lines = new CodeBreaks(STENCIL, character -> 1).lines(room);
            assertThat(String.join("\n", lines).replace("\n    ", "")).isEqualTo(STENCIL);
            int most = Math.max(room, 16);
            assertThat(lines).allMatch(line -> line.length() <= most);
        }
    }
}
