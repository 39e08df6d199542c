// shift(S2,1)
#include <stdio.h>
int main(void) {
  unsigned a[4], b[4];
  for (unsigned i = 0; i < 4; i++) {
    a[i] = 1;
    b[i] = (i * 1103515245 + 12345) % 100;
  }
  printf("%u %u\n", b[2], b[3]);
}
