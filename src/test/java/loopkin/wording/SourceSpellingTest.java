package loopkin.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.Derivations;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.ir.Stmt;
import loopkin.language.rules.Dialect;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.plan.Piece;
import loopkin.method.rewrite.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceSpellingTest {
    private static Derivation derive(String source) {
        return Derivations.of(source, Options.CLASSIC, SliceSettings.DEFAULT);
    }

    private static SourceSpelling spelling(Derivation derivation) {
        return new SourceSpelling(derivation.analysis().dialect());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (i = 0; i < n; i++) {\n  if (a[i] < 0 && !(b[i][2*i+1] == 1)) {\n    a[i] = -a[i] + fabs(x[i-1])*0.25;\n  } else {\n    k[i] = (i & 3) > 1 ? i % 2 : (int) y[i];\n  }\n}",
                "for (i = n; i >= 1; i--) {\n  a[i] = (double) i/n - (b[i] - c[i])/(2*d[i]);\n}",
                "do i = 2, n, 2\n  if (a(i) /= 0 .and. b(i,1) >= 1) then\n    a(i) = sqrt(b(i-1,2))**2 + mod(i, 3)\n  end if\nend do",
                "for i in range(1, n):\n  if a[i] < 0 or not (i % 2 == 0):\n    a[i] = b[i, i-1] + i/2 + i//3 if i > 2 else 1.5",
                "FOR(i=1;i<=N;i++){\n  IF(A(i).LT.0){\n    A(i)=B(i-1)\n  }\n}"
            })
    void aTidyLoopIsSpelledAsItWasTyped(String source) {
        Derivation derivation = derive(source);
        List<Stmt> loop = List.of(derivation.analysis().loops().get(0).loop());
        assertThat(spelling(derivation).serialProgram(loop).text()).isEqualTo(source);
    }

    @Test
    void sectionsTakeTheSourcesBracketsAndTwoDots() {
        Derivation derivation = derive(
                "for (i = 1; i < N; i++) for (j = 0; j < M; j += 2) if (b[j] >= -1) a[i][j] = sqrt(a[i-1][j]) - 1e-9; else a[i][j] = 0;");
        assertThat(spelling(derivation)
                        .arrayProgram(derivation.program(Stage.OPTIMIZED).body())
                        .text())
                .contains(
                        "for (i = 1; i <= N-1; i++) {",
                        "a[i][0..M-1 by 2] = sqrt(a[i-1][0..M-1 by 2]) - 1.0E-9",
                        "b[j] >= -1",
                        "} else {");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (i = 0; i < n; i++) p[i].x = p[q[i].to].x + g.d[i];   | p[i].x = p[q[i].to].x + g.d[i]
            for (i = 0; i < n; i++) c[i][0].f[2] = c[i][1].f[i+1];    | c[i][0].f[2] = c[i][1].f[i+1]
            for i in range(n): b[i].v[0, 1] = b[i].m                  | b[i].v[0, 1] = b[i].m
            type t; real v(3), m; end type; type(t) p(9,2); do i = 1, n; p(i, 2)%v(1) = p(i, 1)%m; end do | p(i,2)%v(1) = p(i,1)%m
            """)
    void aMemberHasItsSubscriptsWhereTheTextHasThem(String text, String expected) {
        Derivation derivation = derive(text);
        SourceSpelling code = SourceSpelling.of(derivation.analysis().file());
        assertThat(code.of(derivation.board().orElseThrow().piece().body().statement(1)))
                .isEqualToIgnoringWhitespace(expected);
    }

    @Test
    void aUserOfCMeetsNoDottedOperator() {
        Derivation derivation = derive("for (i = 1; i < n; i++) if (a[i-1] < 0) a[i] = b[i];");
        Piece piece = derivation.board().orElseThrow().piece();
        Words words =
                Words.ENGLISH.spelling(SourceSpelling.of(derivation.analysis().file()));
        assertThat(words.code().of(piece.body().statement(1))).isEqualTo("#La[i] = a[i-1] < 0");
        assertThat(new MethodWords(words).knot(piece, piece.precedence().knots().get(0)))
                .contains("S2 a[i] to S1 a[i-1]");
        assertThat(words.code()
                        .arrayProgram(derivation.program(Stage.OPTIMIZED).body())
                        .text())
                .contains(" < 0")
                .doesNotContain(".LT.");
    }

    @Test
    void aFunctionInASubscriptKeepsItsRoundBrackets() {
        SourceSpelling c = new SourceSpelling(Dialect.C);
        assertThat(c.element("h(INT(#b(0)))")).isEqualTo("h[int(#b[0])]");
        assertThat(c.element("MAX(3)")).isEqualTo("MAX[3]");
    }
}
