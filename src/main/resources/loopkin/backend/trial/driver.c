/* Runs the serial loop and the target program on the same data, compares them and prints both times.
   Build: gcc -O3 -march=native -fopenmp-simd FILE.c -lm   (-fopenmp adds threads) */
#define _POSIX_C_SOURCE 199309L
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A loop may name it, and then gets it as a symbol like any other. */
#undef RAND_MAX

#ifndef PATIENCE_US
#define PATIENCE_US 1e6 /* No further round begins after this time. */
#endif

#define TYPES_(CASE) \
  CASE('c', signed char) CASE('C', unsigned char) CASE('s', short) CASE('S', unsigned short) CASE('i', int) \
  CASE('I', unsigned) CASE('l', long long) CASE('L', unsigned long long) CASE('f', float) CASE('d', double)

/* A scalar or an array. Its values are whole numbers from least to most, over the divisor. */
typedef struct {
  const char *name;
  char type; /* its letter in TYPES_ */
  int rank;
  long lower[8], length[8];
  long least, most, divisor;
} Variable_;

typedef void Version_(void **, const Variable_ *);

@KERNELS@

static long count_(const Variable_ *v) {
  long count = 1;
  for (int d = 0; d < v->rank; d++) count *= v->length[d];
  return count;
}

static size_t width_(const Variable_ *v) {
#define WIDTH_(letter, T) case letter: return sizeof(T);
  switch (v->type) { TYPES_(WIDTH_) }
  abort();
}

static double get_(const Variable_ *v, const void *data, long at) {
#define GET_(letter, T) case letter: return (double)((const T *)data)[at];
  switch (v->type) { TYPES_(GET_) }
  abort();
}

/* Each value is a hash of the variable's place in the table and of its subscripts. */
static void fill_(const Variable_ *v, int place, void *data) {
  for (long at = 0; at < count_(v); at++) {
    long long hash = 7919LL * (place + 1) % 65521;
    long rest = at, stride = count_(v);
    for (int d = 0; d < v->rank; d++) {
      stride /= v->length[d];
      hash = (hash + (v->lower[d] + rest / stride) % 65521 + 65521) % 65521;
      hash = (40503 * hash + 7) * hash % 65521;
      rest %= stride;
    }
    long long whole = v->least + hash % (v->most - v->least + 1);
#define SET_(letter, T) case letter: ((T *)data)[at] = (T)whole / (T)v->divisor; break;
    switch (v->type) { TYPES_(SET_) }
  }
}

static double now_(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return 1e6 * (double)time.tv_sec + 1e-3 * (double)time.tv_nsec;
}

/* Returns 1 if the versions differ. Each time is the best of the rounds, which take turns on the same memory. */
static int compare_(const char *title, Version_ *serial, Version_ *target, int rounds, double tolerance, int n, const Variable_ *table) {
  Version_ *volatile versions[2] = {serial, target};
  void *entry[n + 1], *work[n + 1], *expected[n + 1], *origin[n + 1];
  size_t bytes[n + 1];
  double best[2] = {INFINITY, INFINITY}, checksum = 0, begun = now_();
  int differs = 0;
  printf("%s\n", title);
  fflush(stdout);
  for (int k = 0; k < n; k++) {
    const Variable_ *v = &table[k];
    bytes[k] = (size_t)count_(v) * width_(v);
    entry[k] = malloc(bytes[k] + !bytes[k]);
    work[k] = malloc(bytes[k] + !bytes[k]);
    expected[k] = malloc(bytes[k] + !bytes[k]);
    if (!entry[k] || !work[k] || !expected[k]) abort();
    fill_(v, k, entry[k]);
    origin[k] = (char *)work[k] - (v->rank && bytes[k] ? v->lower[0] * (long)bytes[k] / v->length[0] : 0);
  }
  for (int round = 0; round == 0 || (round < rounds && now_() - begun < PATIENCE_US); round++) {
    for (int version = 0; version < 2; version++) {
      for (int k = 0; k < n; k++) memcpy(work[k], entry[k], bytes[k]);
      double start = now_();
      versions[version](origin, table);
      best[version] = fmin(best[version], now_() - start);
      for (int k = 0; k < n && round == 0 && version == 0; k++) memcpy(expected[k], work[k], bytes[k]);
    }
  }
  for (int k = 0; k < n; k++) {
    for (long at = 0; at < count_(&table[k]); at++) {
      double x = get_(&table[k], expected[k], at), y = get_(&table[k], work[k], at);
      double slack = table[k].type == 'f' || table[k].type == 'd' ? tolerance * fmax(1, fabs(x)) : 0;
      checksum += fabs(x - get_(&table[k], entry[k], at));
      if (!differs && x != y && !(isnan(x) && isnan(y)) && !(isfinite(x) && fabs(x - y) <= slack)) {
        printf("The results DIFFER: element %ld of %s is %.17g, not %.17g.\n", at, table[k].name, y, x);
        differs = 1;
      }
    }
    free(entry[k]);
    free(work[k]);
    free(expected[k]);
  }
  if (!differs) printf("The results are the same (total change %.12e).\n", checksum);
  printf("serial %.3f us, target %.3f us\n", best[0], best[1]);
  return differs;
}

int main(void) {
  int differs = 0;
  @CALLS@
  return differs;
}
