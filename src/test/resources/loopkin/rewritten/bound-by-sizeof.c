// reverse(i)
#include <stdio.h>
int main(void) {
  int a[] = {3, 1, 4, 1, 5};
  for (int i = 0; i < sizeof(a) / sizeof(a[0]); i++)
    a[i] *= 2;
  printf("%d %d\n", a[0], a[4]);
}
