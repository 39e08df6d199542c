// reverse(i) refused
#include <stddef.h>
void f(size_t n, double *a) {
  size_t i;
  for (i = 0; i < n; i++)
    a[i] = 1;
}
