/* Memory that is released all at once, so that a failure needs no unwinding. A pool may have a
 * limit, and an allocation past it fails like any other. */
#pragma once

#include "support/error.h"

#include <stdint.h>
#include <string.h>

/* Start from `{.error = error}`. A failed allocation fills in `error`. One thread at a time. */
typedef struct {
    Error *error;
    size_t limit; /* in bytes; 0 for none */
    size_t used;
    struct Block *blocks;
} Pool;

/* Zeroed memory, or NULL. Pages that are never touched cost nothing, except in WebAssembly. A count
 * that is a product with no small bound must be made in 64 bits, since size_t may have only 32. */
void *pool_alloc(Pool *pool, uint64_t count, size_t size);
/* The same, on a cache line of its own. It cannot be resized or dropped. */
void *pool_alloc_aligned(Pool *pool, uint64_t count, size_t size);
/* Like realloc: added memory is not zeroed, and the old memory survives a failure. */
void *pool_resize(Pool *pool, void *memory, uint64_t count, size_t size);
void pool_drop(Pool *pool, void *memory);
/* Makes `memory`, which is `from`'s, belong to the other pool. */
void pool_hand_over(Pool *from, Pool *to, void *memory);
/* The same, but only if it is `from`'s. This looks through all that `from` holds. */
void pool_take_if_held(Pool *from, Pool *to, const void *memory);
/* Hands over all that `from` holds. */
void pool_merge(Pool *from, Pool *to);
void pool_free(Pool *pool);

void *pool_copy(Pool *pool, const void *items, uint64_t count, size_t size);
char *pool_format(Pool *pool, const char *format, ...) PRINTF_LIKE(2);

char *pool_string(Pool *pool, const char *string);

/* Marks a local pool, which is then freed however its block is left. */
#define SCOPED __attribute__((cleanup(pool_free)))

/* An empty pool for working memory, which may use what `parent` has left. */
Pool pool_scratch(const Pool *parent);

#define NEW(pool, Type, count) ((Type *)pool_alloc(pool, count, sizeof(Type)))

/* A growing array. Start from `{0}`. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

/* Returns `items`, moved if it had to grow. A failure leaves `*capacity` short of `needed`. */
void *pool_reserve(Pool *pool, void *items, size_t *capacity, uint64_t needed, size_t size);

/* Makes room for `extra` more items; false if it cannot. */
#define RESERVE(pool, list, extra)                                                                 \
    ((list).count + (extra) <= (list).capacity ||                                                  \
     ((list).items = pool_reserve(pool, (list).items, &(list).capacity, (list).count + (extra),    \
                                  sizeof *(list).items),                                           \
      (list).count + (extra) <= (list).capacity))

#define PUSH(pool, list, ...)                                                                      \
    (RESERVE(pool, list, 1) && ((list).items[(list).count++] = (__VA_ARGS__), true))

/* Adds all the items of another list. */
#define APPEND(pool, list, more)                                                                   \
    ((more).count == 0 ||                                                                          \
     (RESERVE(pool, list, (more).count) &&                                                         \
      (memcpy((list).items + (list).count, (more).items, (more).count * sizeof *(list).items),     \
       (list).count += (more).count)))
