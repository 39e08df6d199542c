// reverse(i)
#include <stdio.h>
void f(unsigned n, int *a) {
  unsigned i;
  for (i = 0; i < n; i++)
    a[i] = i + 1;
}
int main(void) {
  int a[4] = {0};
  for (volatile unsigned n = 0; n < 5; n++) {
    f(n, a);
    printf("%d %d\n", a[0], a[3]);
  }
}
