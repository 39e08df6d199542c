// safe
#include <cstdio>
#include <vector>
#define N 40
double a[N];
int main() {
  for (int i = 0; i < N; i++) {
    std::vector<double> t(3);
    t[0] = i;
    a[i] = t[0];
  }
  double t;
#pragma omp parallel for private(t)
  for (int i = 0; i < N; i++) {
    t = a[i];
    a[i] = t * t;
  }
  printf("%g\n", a[7]);
  return 0;
}
