// fuse(i)
#include <stdio.h>
int main(void) {
  double a[4], b[4];
  for (size_t i = 0; i < 4; i++)
    a[i] = 1;
  for (int i = 0; i < 4; i++)
    b[i] = i - 2;
  printf("%g\n", b[0]);
}
