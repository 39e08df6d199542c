// skew(j,i); interchange(i,j)
#include <stdio.h>
double A[8][8];
void f(size_t n) {
  for (size_t i = 1; i < n; i++)
    for (size_t j = 1; j < n; j++)
      A[i][j] = A[i-1][j] + A[i][j-1] + 1;
}
int main(void) { volatile size_t n = 8; f(n); printf("%g\n", A[7][7]); }
