// skew(j,i)
#include <algorithm>
#include <cstdio>
int main() {
  size_t a[3][3];
  for (size_t i = 0; i < 3; i++)
    for (size_t j = 0; j < 3; j++)
      a[i][j] = std::min(i, j);
  printf("%zu\n", a[2][1]);
}
