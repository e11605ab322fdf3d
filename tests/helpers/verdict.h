/* Puzzles given as text, and what the library says of them. Pictures are scratch files. */
#pragma once

#include "support/error.h"

/* Takes the keys that follow `ringproof: 1`, and fails the test if the puzzle does not load. */
ringproof_puzzle *puzzle_from(const char *format, ...) PRINTF_LIKE(1);
/* Why it does not load. Fails the test if it does, or for any reason but bad input. */
Error refusal_of(const char *format, ...) PRINTF_LIKE(1);

/* Fails the test if the puzzle cannot be checked. */
ringproof_result *verdict_on(const ringproof_puzzle *puzzle, ringproof_options options);
/* Fails the test if the count does not fit. */
uint64_t verdict_count(const ringproof_result *result, ringproof_list list);

/* The functions below close the puzzle. Their text lasts until the next call of any of them. */

/* The solved states, as in "0,1 2,3", on which the engines must agree however they are run. */
const char *solved_states(ringproof_puzzle *puzzle);
/* The same, by one choice of engine. */
const char *solved_states_by(ringproof_engine engine, ringproof_puzzle *puzzle);
/* All warnings, one a line. */
const char *warnings_about(ringproof_puzzle *puzzle);
/* Each doubt as "cause line: message", one a line. */
const char *doubts_about(ringproof_puzzle *puzzle);
/* How the art was judged, one a line. */
const char *readings_of(ringproof_puzzle *puzzle);
