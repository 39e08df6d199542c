// race part
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#define N 40
int main(int argc, char *argv[]) {
  long sum = 0, part;
#pragma omp parallel
  {
    part = 0;
#pragma omp for
    for (int i = 0; i < N; i++)
      part += i;
#pragma omp critical
    sum += part;
  }
  printf("%ld\n", sum);
  return 0;
}
