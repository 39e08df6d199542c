// peel(i,1)
#include <stdio.h>
int main(void) {
  int a[4], b[4];
  for (int i = 0; i < 4; i++) {
S1: a[i] = i;
S2: b[i] = a[i];
    if (i > 1) S3: b[i]++;
  }
  printf("%d\n", b[2]);
}
