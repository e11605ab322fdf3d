/* A generated maze as sprites, with a puzzle file for them. The files arrive together or not at
 * all. */
#pragma once

#include "author/generate/write.h"

/* Writes into the folder `options->art`, once the files have passed ringproof_verify and have been
 * given the `difficulty` that the maps were. */
bool art_deliver(Pool *pool, const ringproof_generate_options *options, const Design *design,
                 double difficulty);
