package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A scalar that only some iterations write can be private just where nothing sees it after the call. */
class ImplicitNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            subroutine k(n, a, b)    |                             |          | true
            subroutine k(n, a, b)    | implicit real*8 (a-h, o-z)  |          | true
            subroutine k(n, a, b)    | common /c/ g                |          | true
            subroutine k(n, a, b)    | save g                      |          | true
            subroutine k(n, a, b)    |                             | b(1) = t | false
            subroutine k(n, a, b, t) |                             |          | false
            function t(n, a, b)      |                             |          | false
            subroutine k(n, a, b)    | common /c/ g, t             |          | false
            subroutine k(n, a, b)    | COMMON T                    |          | false
            subroutine k(n, a, b)    | real t; common t            |          | false
            subroutine k(n, a, b)    | common t; real t            |          | false
            subroutine k(n, a, b)    | save t; real t              |          | false
            subroutine k(n, a, b)    | common g; equivalence (g,t) |          | false
            subroutine k(n, a, b)    | save t                      |          | false
            subroutine k(n, a, b)    | save                        |          | false
            subroutine k(n, a, b)    | real t; save                |          | false
            subroutine k(n, a, b)    | data t /1.0/                |          | false
            subroutine k(n, a, b)    | use shared                  |          | false
            subroutine k(n, a, b)    | include 'shared.h'          |          | false
            subroutine k(n, a, b)    | '#include "shared.h"'       |          | false
            """)
    void anUndeclaredNameIsTheProceduresOwnUnlessSomethingSharesIt(
            String head, String specification, String after, boolean takesThreads) {
        FileThreads threads = FileThreads.ofDraft(
                """
                %s
                %s
                dimension a(n), b(n)
                do i = 1, n
                  if (a(i) > 0) then
                    t = 2 * a(i)
                    b(i) = t
                  end if
                end do
                %s
                end
                """.formatted(head, specification == null ? "" : specification, after == null ? "" : after));

        assertThat(threads.answer(threads.source().loops().get(0)).isYes()).isEqualTo(takesThreads);
    }
}
