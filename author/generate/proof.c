#include "author/generate/proof.h"

#include "author/rate/rate.h"

#include <string.h>

ringproof_puzzle *proof_open(const char *text, Error *error) {
    return text ? ringproof_open_memory("generated", text, strlen(text), NULL, 0, error) : NULL;
}

bool proof_of(const ringproof_puzzle *puzzle, double wanted, double margin, double *difficulty,
              Error *error) {
    ringproof_result *result =
        puzzle ? ringproof_verify(puzzle, &(ringproof_options){0}, error) : NULL;
    const ringproof_rating *rating = result ? rating_without_walk(puzzle, error) : NULL;
    *difficulty = rating ? rating->difficulty : 0;
    bool ok =
        rating &&
        ((ringproof_passed(result) && (rating->rides || fabs(*difficulty - wanted) <= margin)) ||
         FAIL(error, RINGPROOF_INTERNAL, NOWHERE,
              "the generated maze fails its own check; please report this bug"));
    ringproof_release(rating);
    ringproof_result_free(result);
    return ok;
}
