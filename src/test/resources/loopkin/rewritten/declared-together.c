// distribute(i,S4) refused
#include <stdio.h>
double a[4] = {1,2,3,4}, b[4];
int main(void) {
  for (int i = 0; i < 4; i++) {
    double x = a[i], y = b[i];
    a[i] = y;
    b[i] = x;
  }
  printf("%g\n", b[0]);
}
