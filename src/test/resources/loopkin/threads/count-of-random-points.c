// race inside
#include <stdio.h>
#include <stdlib.h>
#define N 200000
double x[N], y[N];
static double uniform(void) { return rand() / (RAND_MAX + 1.0); }
void fill(double *v, int n) {
  for (int i = 0; i < n; i++) v[i] = uniform();
}
int main(void) {
  int inside = 0;
  fill(x, N);
  fill(y, N);
#pragma omp parallel for
  for (int i = 0; i < N; i++)
    if (x[i] * x[i] + y[i] * y[i] <= 1) inside++;
  printf("%d\n", inside);
  return 0;
}
