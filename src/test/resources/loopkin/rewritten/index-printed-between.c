// reverse(i)
#include <stdio.h>
int main(void) {
  int a[10], i;
  for (i = 0; i < 10; i++)
    a[i] = i * i;
  if (a[3] > 0) printf("%d\n", i);
  for (i = 0; i < 10; i++)
    a[i] += 1;
  printf("%d\n", a[9]);
}
