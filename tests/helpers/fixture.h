/* A pool for a whole test program, and the error that it fills in. Only for test_*.c files. */
#pragma once

#include "support/pool.h"

static Error error;
static Pool pool = {.error = &error};

/* The teardown of the program's group of tests. */
static inline int free_pool(void **state) {
    (void)state;
    pool_free(&pool);
    return 0;
}
