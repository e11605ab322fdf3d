/* ringproof_verify for the best reading alone. No doubts are looked for, so its pass is not the
 * puzzle's. */
#pragma once

#include "verifier/result.h"

Result *verify_as_read(const ringproof_puzzle *puzzle, const ringproof_options *options,
                       Error *error);
