/* Any text loads as a puzzle, or is refused at a place in it. */
#include "puzzles/file/load.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {0};
    Pool pool = {.error = &error};
    Puzzle puzzle;
    bool loaded = puzzle_parse(&pool, "maze.yaml", (const char *)data, size, &puzzle);
    if (loaded ? puzzle.ring_count < 1 || puzzle.ring_count > MAX_RINGS : error.line < 1)
        abort();
    pool_free(&pool);
    return 0;
}
