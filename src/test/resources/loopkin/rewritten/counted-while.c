// shift(S2,1) refused
#include <stdio.h>
int main(void) {
  int a[4], b[4], i = 0;
  while (i < 4) {
    a[i] = 1;
    b[i] = 2;
    i++;
  }
  printf("%d\n", b[2]);
}
