// unknown
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int keys[500], large = 0;
  for (int i = 0; i < 500; i++) keys[i] = rand() % 10;
#pragma omp parallel for
  for (int i = 0; i < 500; i++)
    if (keys[i] < 0 || keys[i] > 9) large++;
  printf("%d\n", large);
  return 0;
}
