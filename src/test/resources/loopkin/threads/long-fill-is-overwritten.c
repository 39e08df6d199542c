// unknown
#include <stdio.h>
#define N 200000
int a[N + 1];
int main(void) {
  int ones = 0;
  for (int i = 0; i < N; i++) a[i % 1000] = i < N - 1000;
#pragma omp parallel for
  for (int i = 0; i < 1000; i++)
    if (a[i] == 1) ones++;
  printf("%d\n", ones);
  return 0;
}
