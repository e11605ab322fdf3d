/* A heap that fails on demand, under the library's own allocations and jansson's. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool refused;  /* an allocation was failed */
    size_t leaked; /* blocks from since heap_begin that are still held */
} HeapUse;

/* Grants `spared` allocations, and fails the next `count`. */
void heap_begin(size_t spared, size_t count);
/* Fails no more, but still watches for leaks. */
void heap_recover(void);
HeapUse heap_end(void);
