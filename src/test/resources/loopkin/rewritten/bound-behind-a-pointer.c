// tile(i=3)
#include <stdio.h>
typedef struct { int n; double v[8]; } Vector;
void fill(Vector *p) {
  for (int i = 0; i < p->n; i++)
    p->v[i] = i;
}
int main(void) {
  Vector x = {8};
  fill(&x);
  printf("%f\n", x.v[7]);
}
