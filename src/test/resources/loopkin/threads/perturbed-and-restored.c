// unknown
#include <stdio.h>
#define N 16
int main(void) {
  double x[N], g[N];
  for (int i = 0; i < N; i++) x[i] = i;
  #pragma omp parallel for firstprivate(x)
  for (int i = 0; i < N; i++) {
    double old = x[i], f = 0;
    x[i] = old + 1e-4;
    for (int j = 0; j < N; j++) f += x[j]*x[j];
    x[i] = old;
    g[i] = f;
  }
  for (int i = 0; i < N; i++) printf("%.17g\n", g[i]);
}
