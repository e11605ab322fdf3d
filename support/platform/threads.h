/* OpenMP's functions. A build without it has one thread, and ignores the pragmas. */
#pragma once

#ifdef _OPENMP
#include <omp.h>
#else
static inline int omp_get_max_threads(void) {
    return 1;
}

static inline int omp_get_thread_num(void) {
    return 0;
}

static inline int omp_get_level(void) {
    return 0;
}

static inline void omp_set_num_threads(int threads) {
    (void)threads;
}

static inline void omp_set_max_active_levels(int levels) {
    (void)levels;
}

typedef int omp_lock_t;
#define omp_init_lock(lock) (void)(lock)
#define omp_destroy_lock(lock) (void)(lock)
#define omp_set_lock(lock) (void)(lock)
#define omp_unset_lock(lock) (void)(lock)
#define omp_test_lock(lock) 1
#endif
