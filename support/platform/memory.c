#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include "support/platform/memory.h"

#include <stdint.h>
#include <stdlib.h>

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>

void memory_prepare_heap(void) {
    enum { HUGE_PAGE = 2 << 20, PREPARED = 8 * HUGE_PAGE };
    mallopt(M_TRIM_THRESHOLD, 2 * PREPARED);
    mallopt(M_MMAP_THRESHOLD, PREPARED + HUGE_PAGE);
    char *heap = malloc(PREPARED);
    if (heap)
        madvise(heap + -(uintptr_t)heap % HUGE_PAGE, PREPARED - HUGE_PAGE, MADV_HUGEPAGE);
    free(heap);
    /* Beyond that, a large block is mapped by itself, so that its unused pages cost nothing. */
    mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE);
}
#else
void memory_prepare_heap(void) {
}
#endif
