// tile(i=2,j=2)
#include <stdio.h>
int a[5][5];
void f(size_t n) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < n; j++)
      a[i][j] = (i - j) % 7;
}
int main(void) { f(5); printf("%d\n", a[0][1]); }
