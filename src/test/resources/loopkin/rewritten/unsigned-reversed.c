// reverse(i)
#include <stdio.h>
void f(size_t n, double *a) {
  for (size_t i = 0; i < n; i++)
    a[i] = a[i] + 1;
}
int main(void) { double a[4] = {0}; volatile size_t n = 4; f(n, a); printf("%g\n", a[0]); }
