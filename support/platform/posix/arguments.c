#include "support/platform/arguments.h"

char **arguments_get(Pool *pool, int argc, char **argv) {
    (void)pool;
    return argc > 0 ? argv + 1 : argv;
}
