// peel(i,-2) refused
void f(int n, int *a) {
  for (int i = 0; i < n; i++) {
    static int k = 0;
    a[i] = k++;
  }
}
