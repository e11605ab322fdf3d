/* What the reports say of a puzzle that was checked as a game: its win, bypass and trap. */
#pragma once

#include "report/page.h"

#include <jansson.h>

/* "win", "bypass" or "trap". */
const char *ending_name(ringproof_ending ending);

/* Each fault of the game in a few words, after `*separator`, which then becomes ", ". */
void add_play_faults(Text *out, const Result *result, const char **separator);
/* A sentence on how the game comes to this ending, and then its steps on one line. */
void add_ending_sentence(Text *words, const Result *result, ringproof_ending ending);
void add_steps_in_line(Text *words, const ringproof_sequence *sequence, size_t most);

void page_sequences(const Page *page, const Result *result);
/* The JSON report's `play`. */
json_t *play_value(const Result *result);
