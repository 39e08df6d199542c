// race bins
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int keys[500], bins[10] = {0};
  for (int i = 0; i < 500; i++) keys[i] = rand() % 10;
#pragma omp parallel for
  for (int i = 0; i < 500; i++) bins[keys[i]]++;
  printf("%d\n", bins[3]);
  return 0;
}
