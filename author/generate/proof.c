#include "author/generate/proof.h"

#include <math.h>

bool proof_of(ringproof_puzzle *puzzle, double wanted, double margin, double *difficulty,
              Error *error) {
    ringproof_result *result =
        puzzle ? ringproof_verify(puzzle, &(ringproof_options){0}, error) : NULL;
    const ringproof_rating *rating = result ? ringproof_find_rating(puzzle, error) : NULL;
    *difficulty = rating ? rating->difficulty : 0;
    bool ok =
        rating &&
        ((ringproof_passed(result) && (rating->rides || fabs(*difficulty - wanted) <= margin)) ||
         FAIL(error, RINGPROOF_INTERNAL, NOWHERE,
              "the generated maze fails its own check; please report this bug"));
    ringproof_release(rating);
    ringproof_result_free(result);
    ringproof_close(puzzle);
    return ok;
}
