// safe
#include <stdio.h>
#define N 16
double u[N][N], v[N][N];
int main(void) {
  double f[N+1] = {0};
  for (int j = 0; j < N; j++) for (int i = 0; i < N; i++) u[j][i] = i*i*j;
  #pragma omp parallel for firstprivate(f)
  for (int j = 0; j < N; j++) {
    for (int i = 1; i < N; i++) f[i] = u[j][i] - u[j][i-1];
    for (int i = 0; i < N; i++) v[j][i] = f[i+1] - f[i];
  }
  for (int j = 0; j < N; j++) for (int i = 0; i < N; i++) printf("%g\n", v[j][i]);
}
