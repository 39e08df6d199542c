// peel(i,-1)
#include <stdio.h>
long a[4];
int main(void) {
  for (long i = 0; i < 4; i++)
    a[i] = i * 1000000000;
  printf("%ld\n", a[3]);
}
