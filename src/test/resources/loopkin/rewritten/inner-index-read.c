// reverse(i) refused
#include <stdio.h>
int main(void) {
  int w[5];
  for (int i = 0; i < 5; i++) {
    int j;
    for (j = 0; j < i * i; j++) w[i] = j;
    w[i] = j;
  }
  printf("%d %d %d\n", w[0], w[2], w[4]);
}
