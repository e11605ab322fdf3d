/* Draws where the two readings of a doubt differ. */
#include "verifier/check/result.h"

bool ringproof_render_doubt(const ringproof_puzzle *puzzle, const ringproof_result *result,
                            size_t index, const uint16_t *state, const char *path,
                            ringproof_error *error) {
    (void)puzzle, (void)state;
    if (index >= result->doubts.count)
        return REFUSE(error, NOWHERE, "the result has no doubt at index %zu", index);
    return FAIL(error, RINGPROOF_INTERNAL, NOWHERE, "cannot write %s: doubts are not drawn yet",
                path);
}
