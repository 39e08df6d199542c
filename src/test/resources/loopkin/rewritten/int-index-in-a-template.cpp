// peel(i,-1)
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v(5);
  for (int i = 0; i < (int) v.size(); i++)
    v[i] = std::min(i, 3);
  printf("%d\n", v[4]);
}
