/* A win, a bypass or a trap, as a strip of frames or as an animation. Both are bounded: of a long
 * sequence they show the beginning and the end, and say which steps they leave out. The result must
 * be the puzzle's, and have the sequence. */
#pragma once

#include "render/scene.h"
#include "verifier/result.h"

bool sequence_paint(Pool *pool, const ringproof_puzzle *handle, const Result *result,
                    ringproof_ending ending, Picture *strip);
bool sequence_animate(Pool *pool, const ringproof_puzzle *handle, const Result *result,
                      ringproof_ending ending, Bytes *gif);

/* Whether there is such a sequence, and it shows why the game fails. */
bool sequence_fails(const Play *play, ringproof_ending ending);
