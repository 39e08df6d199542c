// skew(j,i); peel(i,1)
#include <stdio.h>
double a[4][4];
int main(void) {
  int i = 3;
  a[0][0] = i;
  for (size_t i = 1; i < 4; i++)
    for (size_t j = 1; j < 4; j++)
      a[i][j] = a[i-1][j-1] + (j - 2 > i);
  printf("%g %g\n", a[3][1], a[3][3]);
}
