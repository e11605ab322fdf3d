/* A generated maze as sprites, with a puzzle file for them. */
#pragma once

#include "author/generate/write.h"
#include "support/platform/staging.h"

/* Drafts the files, with `prefix` before their names. They must pass ringproof_verify, and be given
 * the `difficulty` that the maps were. Unless `opened` is NULL it gets their puzzle, if that was
 * opened, and the caller closes it. */
bool art_draft(Staging *staging, const char *prefix, const Order *order, const Made *made,
               double difficulty, ringproof_puzzle **opened);
