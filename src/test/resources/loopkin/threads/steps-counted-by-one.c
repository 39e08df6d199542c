// safe
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#define N 40
int a[N], t;
int main(int argc, char *argv[]) {
#pragma omp parallel
  while (t < 5) {
#pragma omp for
    for (int i = 0; i < N; i++)
      a[i] += t;
#pragma omp master
    { t++; }
#pragma omp barrier
  }
  printf("%d\n", a[5]);
  return 0;
}
