package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One spelling that means different things in two parts of a text. A tilde is the end of a line. */
class NameScopeTest {
    private static final String SHIFT = "do i = 1, 100~a(i+k) = a(i) + 1~end do";
    private static final String CALLER = "subroutine s(a, n)~real a(n)~do i = 1, n~call w(a(i))~end do~end subroutine";
    private static final String SCRATCH = "t = 2 * x~x = t * t~end subroutine";

    private static FileThreads threads(String lines) {
        return FileThreads.ofDraft(lines.replace("SHIFT", SHIFT)
                .replace("CALLER", CALLER)
                .replace("SCRATCH", SCRATCH)
                .replace('~', '\n'));
    }

    @Test
    void aLockOfFortranHasNoCase() {
        String step = "!$omp critical(%1$s)~s = s + 1~!$omp end critical(%1$s)~";
        assertThat(threads("subroutine f(s)~!$omp parallel~" + step.formatted("X") + step.formatted("x")
                                + "!$omp end parallel~end")
                        .verdicts())
                .extracting(DirectiveVerdict::kind)
                .containsOnly(DirectiveVerdict.Kind.SAFE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YES     | @total_ordering~class P:~    pass~def g(x):~    return 2 * x~def f(a, n):~    for i in range(n):~        a[i] = g(a[i])
            YES     | module m~integer, parameter :: k = 0~end module~subroutine s(a)~use m~real a(200)~SHIFT~end
            YES     | module m~integer, parameter :: k = 0~end module~module o~integer, parameter :: k = 0~end module~subroutine s(a)~use o~real a(200)~SHIFT~end
            NO      | module m~integer, parameter :: k = 0~end module~module o~integer, parameter :: k = 1~end module~subroutine s(a)~use o~real a(200)~SHIFT~end
            NO      | module m~integer, parameter :: k = 0~end module~subroutine s(a, n)~real a(200)~k = n~SHIFT~end
            NO      | module m~integer, parameter :: k = 0, l = 1~end module~subroutine s(a, n)~use m, only: l~real a(200)~k = n~SHIFT~end
            NO      | module m~integer, parameter :: k = 0, l = 1~end module~subroutine s(a)~use m, only: k => l~real a(200)~SHIFT~end
            NO      | module m~integer, parameter :: k = 0~contains~subroutine s(a)~real a(200)~common /c/ k~SHIFT~end subroutine~end module
            NO      | module m~real :: t~end module~CALLER~subroutine w(x)~use m~SCRATCH
            YES     | module m~real :: t, u~end module~CALLER~subroutine w(x)~use m, only: u~SCRATCH
            YES     | module m~real :: t~end module~CALLER~subroutine w(x)~SCRATCH
            UNKNOWN | module m~real :: u~end module~CALLER~subroutine w(x)~use m, t => u~SCRATCH
            UNKNOWN | CALLER~subroutine w(x)~use elsewhere~SCRATCH
            YES     | CALLER~subroutine w(x)~use elsewhere~real t~SCRATCH
            YES     | CALLER~subroutine w(x)~use elsewhere, only: u~SCRATCH
            UNKNOWN | CALLER~subroutine w(x)~include "common.h"~SCRATCH
            UNKNOWN | subroutine s(a, n)~real a(n)~dim(x, y) = x + y + t~do i = 1, n~a(i) = dim(a(i), 1.0)~t = a(i)~end do~end
            UNKNOWN | subroutine s(a, n, w)~real a(n)~external w~do i = 1, n~call w(a(i))~end do~end~subroutine w(x)~SCRATCH
            UNKNOWN | double g(double x) { return 2 * x; }~void f(double *a, double (*g)(double)) { for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            UNKNOWN | def g(x):~    return 2 * x~def f(a, n, g):~    for i in range(n):~        a[i] = g(a[i])
            UNKNOWN | module m~integer :: k = 1~contains~real function prev(a, i)~real a(99)~prev = a(i-k)~end function~end module~program p~use m, only: prev~integer k~real a(99)~k = 0~do i = 2, 99~a(i) = prev(a, i) + k~end do~end
            UNKNOWN | module m~integer, parameter :: k = 0, l = 1~end module~program p~use m, only: l~integer k~real a(200)~read *, k~SHIFT~end
            UNKNOWN | @counted~def g(x):~    return 2 * x~def f(a, n):~    for i in range(n):~        a[i] = g(a[i])
            YES     | @numba.njit(cache=True)~def g(x):~    return 2 * x~def f(a, n):~    for i in range(n):~        a[i] = g(a[i])
            UNKNOWN | def g(x):~    return 2 * x~g = counted(g)~def f(a, n):~    for i in range(n):~        a[i] = g(a[i])
            NO      | def g(x):~    return t * x~for i in range(n):~    t = a[i]~    a[i] = g(2)
            NO      | namespace u { double t; }~double a[9];~double g(double x) { return u::t * x; }~int main() { for (int i = 0; i < 9; i++) { u::t = i; a[i] = g(2); } }
            YES     | int days(int m) { static const int d[2] = {31, 28}; return d[m]; }~void f(int *a) { for (int i = 0; i < 9; i++) a[i] = days(i % 2); }
            YES     | double g(double x) { static double c = 2.5; return c * x; }~void f(double *a) { for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            NO      | double g(double x) { static const double c = x; return x - c; }~void f(double *a) { for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            NO      | double g(double x) { double y = x; static double c = y; return x - c; }~void f(double *a) { for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            NO      | struct P { static double t; };~double P::t, a[9];~double g(double x) { return P::t * x; }~int main() { for (int i = 0; i < 9; i++) { P::t = i; a[i] = g(2); } }
            UNKNOWN | _Thread_local double t;~double g(double x) { t = x; return t * t; }~void f(double *a) { for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            UNKNOWN | class A:~    u = [1] * 9~    def run(self):~        for i in range(1, 9):~            A.u[i] = self.u[i-1] + 1
            NO      | namespace A { const int k = 1;~void f(double *a) { for (int i = 0; i < 9; i++) a[i+k] = a[i] + 1; } }~namespace B { const int k = 0; }
            NO      | typedef unsigned char byte;~void f(double *a) { for (int i = 0; i < 1000; i++) a[(byte) i] = i; }
            """)
    void theAnswerFollowsTheNameThatIsInScope(ThreadAnswer.Kind expected, String lines) {
        FileThreads threads = threads(lines);

        assertThat(threads.answer(threads.source().loops().get(0)).kind()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double t;~void f(a, n) double a[]; int n; { int i;~for (i = 0; i < n; i++) { t = a[i]; a[i] = t * t; } }
            void f(double *a, int n) { static double t; a[0] = t;~for (int i = 0; i < n; i++) { t = a[i]; a[i] = t * t; } }
            subroutine s(a, n)~real a(n), t/1./~a(1) = t~do i = 2, n~t = a(i)~a(i) = t * t~end do~end
            subroutine s(a, n)~integer k(2)/2*0/, l/1/~real :: a(n), t = 5~a(1) = t~do i = 2, n~t = a(i)~a(i) = t * t~end do~end
            def f(a, n):~    t = 0.0~    for i in range(n):~        t = a[i]~        a[i] = t * t~    print(f"last {t:.2f}")
            def f(a, n):~    t = 0.0~    g = lambda: t~    for i in range(n):~        t = a[i]~        a[i] = t * t~    return g()
            def f(a, n):~    t = 0.0~    def g():~        return t~    for i in range(n):~        t = a[i]~        a[i] = t * t~    return g
            """)
    void aValueThatIsReadLaterIsKept(String lines) {
        FileThreads threads = threads(lines);

        assertThat(threads.answer(threads.source().loops().get(0)).clauses())
                .filteredOn(clause -> clause.variable().equals("t"))
                .extracting(SharingClause::kind)
                .containsExactlyInAnyOrder(SharingClause.Kind.FIRSTPRIVATE, SharingClause.Kind.LASTPRIVATE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            module m~real :: t~!$omp threadprivate(t)~end module~module o~real :: t~end module~subroutine s(a, n)~use o~real a(n)~!$omp parallel do~do i = 1, n~t = a(i)~a(i) = t * t~end do~end
            void put(double *w, double x) { w[0] = x; }~double g(double x) { static double w[2] = {1, 2}; put(w, x); return w[0]; }~void f(double *a) {~#pragma omp parallel for~for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            void put(double &w, double x) { w = x; }~double g(double x) { static double w = 1; put(w, x); return w; }~void f(double *a) {~#pragma omp parallel for~for (int i = 0; i < 9; i++) a[i] = g(a[i]); }
            subroutine s(a)~real a(9)~!$omp parallel do~do i = 1, 9~call w(a(i))~end do~end~subroutine w(x)~real :: t = 1~call put(t, x)~x = t~end~subroutine put(u, x)~u = x~end
            subroutine s(a, n)~real, save :: t~real a(n)~a(1) = t~!$omp parallel do private(t)~do i = 2, n~t = a(i)~a(i) = t * t~end do~end
            void f(double *a) { static double t; a[0] = t;~#pragma omp parallel for private(t)~for (int i = 0; i < 9; i++) { t = a[i]; a[i] = t * t; } }~double b[9];~int main() { f(b); f(b); }
            """)
    void aDirectiveThatChangesTheResultIsNotSafe(String lines) {
        assertThat(threads(lines).verdicts().get(0).kind()).isNotEqualTo(DirectiveVerdict.Kind.SAFE);
    }
}
