/* Any text is refused at a place in it, or is a baseline whose states fit its rings. */
#include "tests/fuzz/fuzz.h"
#include "verifier/baseline/baseline.h"

#include <stdlib.h>

static bool states_fit(const KnownPuzzle *puzzle) {
    for (int list = 0; puzzle->was_checked && list < LIST_KINDS; list++)
        if (puzzle->states[list].entries.count != puzzle->states[list].count * puzzle->ring_count)
            return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {0};
    Pool pool = {.error = &error};
    ringproof_baseline baseline = {.file = "baseline.json"};
    bool ok = baseline_parse(&pool, (Chars){(const char *)data, size}, &baseline);
    if (!ok && (error.line < 1 || error.column < 1))
        abort();
    for (size_t i = 0; ok && i < baseline.puzzles.count; i++)
        if (!states_fit(&baseline.puzzles.items[i]))
            abort();
    pool_free(&pool);
    return 0;
}
