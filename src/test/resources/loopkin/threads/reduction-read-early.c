// race sum
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#define N 40
int main(int argc, char *argv[]) {
  long sum = 0, copy = 0;
#pragma omp parallel
  {
#pragma omp for reduction(+:sum) nowait
    for (int i = 0; i < N; i++)
      sum += i;
#pragma omp single
    copy = sum;
  }
  printf("%ld\n", copy);
  return 0;
}
