#include <cstdio>
#include <vector>
constexpr int factorial(int n) {
  int f = 1;
  for (int i = 2; i <= n; i++) f *= i;
  return f;
}
int main() {
  std::vector<std::vector<int>> m(4, std::vector<int>(6, factorial(3)));
  int s = 0;
  for (const auto &row : m)
    for (int x : row) s += x;
  printf("%d\n", s);
}
