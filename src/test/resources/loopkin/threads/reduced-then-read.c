// race sum
#include <stdio.h>
int a[100], b[100];
int main(void) {
  int sum = 0;
  #pragma omp parallel
  {
    #pragma omp for reduction(+:sum) nowait
    for (int i = 0; i < 100; i++) sum += a[i] + i;
    #pragma omp for
    for (int i = 0; i < 100; i++) b[i] = sum;
  }
  printf("%d %d\n", b[0], b[99]);
}
