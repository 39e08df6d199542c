package loopkin.figure.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
    @ParameterizedTest
    @EnumSource
    void linksDifferWithoutColour(Palette palette) {
        assertThat(Stream.of(Look.Role.P_LINK, Look.Role.R_LINK, Look.Role.M_LINK, Look.Role.S_LINK, Look.Role.ARROW)
                        .map(role -> palette.pen(Look.of(role)))
                        .map(pen -> List.of(pen.width(), pen.dashes())))
                .doesNotHaveDuplicates();
    }

    @Test
    void twelveStatementsDifferInGreys() {
        List<Pen> pens = IntStream.rangeClosed(1, 12)
                .mapToObj(number -> Palette.MONO.pen(Look.of(Look.Role.NODE, number)))
                .toList();
        assertThat(pens).doesNotHaveDuplicates().allMatch(pen -> pen.fill() % 0x010101 == 0 && pen.stroke() == 0);
    }
}
