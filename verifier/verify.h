#pragma once

#include "verifier/result.h"

/* ringproof_verify for the best reading alone: no doubts are looked for. */
Result *verify_as_read(const ringproof_puzzle *puzzle, const ringproof_options *options,
                       Error *error);
