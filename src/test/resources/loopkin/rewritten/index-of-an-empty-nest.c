// distribute(j,S2); interchange(j@S1,k)
#include <stdio.h>
int A[9][9], B[9][9];
void f(int m) {
  int j, k = -1;
  for (j = 0; j < m; j++) {
    for (k = 0; k < j; k++)
      A[j][k] = 1;
    B[0][j] = 2;
  }
  printf("%d\n", k);
}
int main(void) { f(0); f(3); }
