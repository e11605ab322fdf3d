/* The linker's --wrap sends calls of malloc to __wrap_malloc, and __real_malloc to the real one. */
#include "tests/library/heap.h"

#include <jansson.h>
#include <stdlib.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void real_free(void *memory) __asm__("__real_free");

void *heap_malloc(size_t size) __asm__("__wrap_malloc");
void *heap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *heap_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
void heap_free(void *memory) __asm__("__wrap_free");

enum { MAX_BLOCKS = 1 << 16 };

static bool watching;
static size_t to_spare, to_fail;
static HeapUse use;
/* A count would not do, since free also gets memory that libc allocated for itself. */
static void *held[MAX_BLOCKS];

static bool refuses(void) {
    bool refusing = false;
#pragma omp critical(heap)
    if (to_spare != 0) {
        to_spare--;
    } else if (to_fail != 0) {
        to_fail--;
        use.refused = refusing = true;
    }
    return refusing;
}

static void *remember(void *memory) {
#pragma omp critical(heap)
    if (watching && memory) {
        if (use.leaked == MAX_BLOCKS)
            abort();
        held[use.leaked++] = memory;
    }
    return memory;
}

static void forget(const void *memory) {
#pragma omp critical(heap)
    for (size_t i = use.leaked; i-- > 0;) {
        if (held[i] == memory) {
            held[i] = held[--use.leaked];
            break;
        }
    }
}

void *heap_malloc(size_t size) {
    return refuses() ? NULL : remember(real_malloc(size));
}

void *heap_calloc(size_t count, size_t size) {
    return refuses() ? NULL : remember(real_calloc(count, size));
}

void *heap_realloc(void *memory, size_t size) {
    if (refuses())
        return NULL;
    forget(memory);
    return remember(real_realloc(memory, size));
}

void heap_free(void *memory) {
    forget(memory);
    real_free(memory);
}

void heap_begin(size_t spared, size_t count) {
    json_set_alloc_funcs(heap_malloc, heap_free);
    watching = true;
    to_spare = spared;
    to_fail = count;
    use = (HeapUse){0};
}

void heap_recover(void) {
    to_fail = 0;
}

HeapUse heap_end(void) {
    heap_recover();
    watching = false;
    return use;
}
