#include "author/generate/proof.h"

#include <math.h>
#include <stdlib.h>

bool proof_of(ringproof_puzzle *puzzle, double wanted, double margin, double *difficulty,
              Error *error) {
    ringproof_result *result =
        puzzle ? ringproof_verify(puzzle, &(ringproof_options){0}, error) : NULL;
    char *rating = result ? ringproof_rate(puzzle, RINGPROOF_JSON, difficulty, error) : NULL;
    bool ok = rating && ((ringproof_passed(result) && fabs(*difficulty - wanted) <= margin) ||
                         FAIL(error, RINGPROOF_INTERNAL, NOWHERE,
                              "the generated maze fails its own check; please report this bug"));
    free(rating);
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return ok;
}
