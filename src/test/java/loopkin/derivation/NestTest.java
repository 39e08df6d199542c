package loopkin.derivation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.Derivations;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.space.IterationSpace;
import loopkin.document.source.SourceRewriter;
import loopkin.ir.Program;
import loopkin.ir.Stmts;
import loopkin.language.LoopReader;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.plan.Piece;
import loopkin.run.compare.Check;
import loopkin.run.compare.Subject;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.Refusal;
import loopkin.transform.nest.Reshaped;
import loopkin.wording.MethodWords;
import loopkin.wording.NestWords;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NestTest {
    private static final Unimodular SWAP = Unimodular.identity(2).swapped(0, 1);

    private static Study study(String source) {
        return Study.of(Derivations.of(source, Options.CLASSIC, SliceSettings.DEFAULT));
    }

    private static IterationSpace space(Study study) {
        return IterationStudy.of(study).orElseThrow().space();
    }

    private static Study after(Study study, String chain) {
        return Study.of(Derivations.of(
                study.analysis().source(), Chain.of(study).withOnly(HandStep.split(chain)), SliceSettings.DEFAULT));
    }

    private static String rewritten(Study study) {
        return assertDoesNotThrow(
                        () -> SourceRewriter.rewrite(study.analysis()),
                        () -> study.analysis().source() + study.analysis().applied())
                .text();
    }

    @Test
    void aSumIsHeldByItsFlowThoughItIsSetJustBefore() {
        Study study = study("FOR(i=1;i<=N;i++){ s=0; FOR(k=1;k<=N;k++){ s=s+A(i,k) }; C(i)=s }");
        assertThat(new NestWords(Words.ENGLISH, study).levels().get(1).text()).contains("carries the flow dependence");
    }

    @Test
    void saysWhichLevelIsDoall() {
        Study study = study("FOR(i=2;i<=N;i++){ FOR(j=2;j<=M;j++){ A(i,j)=A(i,j-1)+1 } }");
        assertThat(new NestWords(Words.ENGLISH, study).levels().stream().map(NestWords.Ruling::text))
                .containsExactly(
                        "Level 1 (i) is DOALL.",
                        "Level 2 (j) is not DOALL: it carries the flow dependence from S1 A(i,j) to S1 A(i,j-1) at distance (0,1).");
        IterationSpace space = space(study);
        assertThat(space.points()).hasSize(25);
        assertThat(space.arcs()).hasSize(20);
        assertThat(space.waves())
                .isEqualTo(space.points().stream()
                        .map(point -> (int) (point.indices().get(1) - 1))
                        .toList());
    }

    @Test
    void skewingMakesAnIllegalInterchangeLegal() {
        Study study = study(Samples.named("skewing").source());
        Reshaped swapped = study.reshaped(SWAP);
        assertThat(new NestWords(Words.ENGLISH, study).legality(swapped).text())
                .startsWith("Illegal")
                .contains("(-1,1)");
        assertThat(space(after(study, "interchange(i,j)")).arcs())
                .filteredOn(IterationSpace.Arc::backwards)
                .hasSize(16);
        Study wave = after(study, "skew(j,i,2); interchange(i,j)");
        assertThat(new TransformWords(Words.ENGLISH)
                        .rulings(IterationStudy.of(wave).orElseThrow()).stream().map(NestWords.Ruling::good))
                .containsExactly(true, false, true);
        assertThat(rewritten(wave)).startsWith("// Skew, then interchange\n");
    }

    @Test
    void showsNoWavefrontsWhereADependenceHasNoArrow() {
        for (String statement : List.of("A(IX(i))=A(i)", "A(i)=A(i-500)")) {
            IterationSpace space = space(study("FOR(i=1;i<=N;i++){ " + statement + " }"));
            assertThat(space.unseen()).isNotEmpty();
            assertThat(space.waves()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f(int n, int a[][50], float s, long w, double c[]) { for (int i=0;i<n;i++) for (int j=0;j<n;j++) a[i][j] = a[i][j]/2 + s*w + c[j]; }",
                "float y[][]; int k[]; for (int i=0;i<n;i++) for (int j=0;j<n;j++) y[i][j] = g(k[i] % 2) / 2;",
                "double x[9][9], m; int k[9]; for (int i=0;i<9;i++) for (int j=0;j<9;j++) x[i][j] = g(k[i] % 2, m) / 2;",
                "      DO 10 I=1,N\n      DO 10 J=1,M\n   10 K(I,J)=L(I,J)/2+X\n      K(I,1)=0",
                "for i in range(n):\n    for j in range(i):\n        a[i][j] = i / 2 + (j - 7) % 3",
                "for (i=0;i<n;i++) for (j=0;j<4;j++) a[i][j] = g(i) + h(b[j]); x = i;"
            })
    void theNewTextKeepsTheTypesAndTheMeaning(String source) {
        Study study = study(source);
        Program before = study.analysis().program();
        Program after = LoopReader.read(rewritten(after(study, "interchange(i,j)")))
                .program()
                .orElseThrow();
        assertThat(Stmts.refs(after.body()))
                .allMatch(ref -> Stmts.refs(before.body()).stream()
                        .noneMatch(old -> old.name().equals(ref.name()) && old.type() != ref.type()));
        assertRunsAlike(study, after);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String nest(Random random, int depth) {
        StringBuilder text = new StringBuilder();
        for (int level = 0; level < depth; level++) {
            String outer = level == 0 ? "n" : "ijk".substring(level - 1, level);
            String low = level == 0 ? pick(random, "1", "0") : pick(random, "1", "0", "2", outer);
            String high = pick(random, "n", "n", "4", outer, "n+2-" + (level == 0 ? "1" : outer), "2*" + outer);
            text.append((random.nextInt(4) == 0
                            ? "for (int %1$s=%3$s;%1$s>=%2$s;%1$s-=%4$s)"
                            : "for (int %1$s=%2$s;%1$s<=%3$s;%1$s+=%4$s)")
                    .formatted("ijk".charAt(level), low, high, pick(random, "1", "1", "1", "2")));
        }
        Supplier<String> element = () -> "a"
                + "ijk"
                        .substring(0, depth)
                        .chars()
                        .mapToObj(index -> "["
                                + (random.nextInt(12) == 0
                                        ? "1"
                                        : (char) index + pick(random, "", "", "+1", "-1", "-2"))
                                + "]")
                        .collect(Collectors.joining());
        return text + element.get() + " = " + element.get() + " * 2 + i - j;";
    }

    @Test
    void whatIsCalledLegalRunsAlikeAndNoArrowRunsBackwards() {
        int run = 0;
        int illegal = 0;
        for (int seed = 0; seed < 90; seed++) {
            Random random = new Random(seed * 7919L);
            int depth = seed % 5 == 0 ? 3 : 2;
            String source = nest(random, depth);
            Study study = study(source);
            String chain = Stream.generate(() -> pick(
                                    random,
                                    "reverse(i)",
                                    "reverse(j)",
                                    "interchange(i,j)",
                                    "skew(j,i)",
                                    depth == 2
                                            ? "skew(j,i,-1)"
                                            : pick(random, "skew(k,i,-1)", "interchange(j,k)", "reverse(k)")))
                            .limit(1 + random.nextInt(3))
                            .collect(Collectors.joining(";"))
                    + pick(random, "", ";tile(i=2,j=3)");
            Study result = after(study, chain);
            if (Chain.of(result).rejected().isPresent()) {
                illegal += Chain.of(result).rejected().get().refusal() instanceof Refusal.Illegal ? 1 : 0;
                continue;
            }
            assertThat(space(result).arcs()).as(source + chain).noneMatch(IterationSpace.Arc::backwards);
            run++;
            assertRunsAlike(study, LoopReader.read(rewritten(result)).program().orElseThrow());
        }
        assertThat(run).isGreaterThan(40);
        assertThat(illegal).isGreaterThan(5);
    }

    private static void assertRunsAlike(Study study, Program after) {
        Check check = Check.brief(Subject.of(study.analysis().program(), after, Facts.NONE));
        assertThat(check.counterExample()).as(study.analysis().source()).isEmpty();
        assertThat(check.trials()).as(study.analysis().source()).hasSize(8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "t=a[i][j-1]+b[i][j]; a[i][j]=t*t;|n|Legal:",
                "if (b[i][j]>0) t=1; else t=2; a[i][j]=t;|n|Legal:",
                "t=b[i][j]; a[i][j]=t;|i|Legal:",
                "t=b[i][j]; a[i][j]=t;|n-i+1|Illegal",
                "if (b[i][j]>0) { t=b[i][j]; a[i][j]=t; }|n|Illegal",
                "a[i][j]=t; t=b[i][j];|n|Illegal",
                "s=s+a[i][j];|n|Legal, but",
                "if (a[i][j]>m) m=a[i][j];|n|Legal, but",
                "h[k[i][j]]+=1;|n|Legal, but",
                "s=s+a[i][j]; b[i][j]=s;|n|Illegal",
                "s=s+a[i][j]; s=s*2;|n|Illegal",
                "a[k[i][j]]=i;|n|Not shown"
            })
    void privateScalarsAndReductionsDoNotBind(String body, String bound, String ruling) {
        Study study = study("for (int i=1;i<n;i++) for (int j=1;j<" + bound + ";j++) {" + body + "}");
        Reshaped swapped = study.reshaped(SWAP);
        assertThat(new NestWords(Words.ENGLISH, study).legality(swapped).text()).startsWith(ruling);
        Study result = after(study, "interchange(i,j)");
        assertThat(Chain.of(result).rejected().isEmpty()).isEqualTo(swapped.isLegal());
        assertRunsAlike(study, LoopReader.read(rewritten(result)).program().orElseThrow());
    }

    @Test
    void aNestIsExplainedByTheCycleThatCarriesValues() {
        Piece piece = Derivations.board(Derivations.of("""
                for (i = 0; i < n; i++)
                  for (j = i + 1; j < n; j++) { d = x[j] - x[i]; g = d * d; f[i] += g; f[j] -= g; }
                """)).piece();
        assertThat(new MethodWords(Words.ENGLISH)
                        .knot(piece, piece.precedence().knots().get(0)))
                .contains("on the cycle S4 → S4: the flow dependence from S4 f(j) to S4 f(j)");
    }

    @Test
    void anInnerLoopsTestIsNotBlamedOnTheOuterLoop() {
        Piece piece = Derivations.board(Derivations.of(
                        "for (i = 1; i < n; i++) { j = i;\n while (a[j-1] > a[j]) { a[j] = a[j-1]; j = j - 1; } }"))
                .piece();
        assertThat(new MethodWords(Words.ENGLISH).of(piece.obstacle().orElseThrow()))
                .contains("the bounds of the loop at line 2");
    }
}
