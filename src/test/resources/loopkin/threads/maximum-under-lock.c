// race top
#include <stdio.h>
int main(void) {
  int a[100], top = -1;
  for (int i = 0; i < 100; i++) a[i] = i * 37 % 101;
  #pragma omp parallel for
  for (int i = 0; i < 100; i++)
    if (a[i] > top) {
      #pragma omp critical
      top = a[i];
    }
  printf("%d\n", top);
}
