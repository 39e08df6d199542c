// race a
#include <omp.h>
void fill(int *a, int n) {
  #pragma omp parallel
  {
    int id = omp_get_thread_num(), p = omp_get_num_threads();
    int lo = id * n / p, hi = (id + 1) * n / p;
    for (int k = lo; k <= hi; k++) a[k] = k;
  }
}
