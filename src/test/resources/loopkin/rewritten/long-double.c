// distribute(i,S2)
#include <stdio.h>
int main(void) {
  long double b[3];
  for (int i = 0; i < 3; i++) {
    long double t = (i + 1) / 3.0L;
    b[i] = t;
  }
  printf("%.19Lf\n", b[0]);
}
