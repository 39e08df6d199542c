// unknown
#include <stdio.h>
#include <time.h>
int main(void) {
  int late = 0;
#pragma omp parallel for reduction(+ : late)
  for (int i = 0; i < 40; i++) {
    double now = clock();
    if (now < 0) late++;
  }
#pragma omp parallel for reduction(+ : late)
  for (int i = 0; i < 40; i++) {
    double now = clock();
    if (now < -1) late++;
  }
  printf("%d\n", late);
  return 0;
}
