// safe
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#define N 40
int a[N];
int main(int argc, char *argv[]) {
  omp_set_num_threads(4);
#pragma omp parallel
  {
    for (int i = omp_get_thread_num(); i < N; i += 4)
      a[i] = i;
  }
  printf("%d\n", a[0]);
  return 0;
}
