// reverse(i)
#include <stdio.h>
int main(void) {
  int a[4] = {3, 0, 2, 5}, ok = 1, bits = 0;
  for (int i = 0; i < 4; i++) {
    ok = ok && a[i] > 0;
    bits ^= a[i];
  }
  printf("%d %d\n", ok, bits);
}
