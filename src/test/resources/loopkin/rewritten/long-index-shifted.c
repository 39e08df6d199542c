// peel(i,1)
#include <stdio.h>
int main(void) {
  long a[4];
  for (long i = 0; i < 4; i++)
    a[i] = (i + 1) << 40;
  printf("%ld\n", a[0]);
}
