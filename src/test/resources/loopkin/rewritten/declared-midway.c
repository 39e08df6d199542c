// distribute(i,S2)
#include <stdio.h>
double a[4] = {1,2,3,4}, b[4], c[4];
int main(void) {
  for (int i = 0; i < 4; i++) {
    b[i] = a[i];
    double t;
    t = a[i] * 2;
    c[i] = t;
  }
  printf("%g\n", c[0]);
}
