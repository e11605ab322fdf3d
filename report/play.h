/* What the reports say of the controls. Moves that are not known are left out, never estimated. */
#pragma once

#include "report/page.h"
#include "report/values.h"

static inline bool has_controls(const Result *result) {
    return result->play.controls.move_count != 0;
}

/* A list in the order for people: unwanted states are nearest first, where that is known. */
static inline const Finding *finding_for_people(const Result *result, ringproof_list list) {
    bool by_moves = list == RINGPROOF_UNWANTED && result->play.nearest.listed.count != 0;
    return by_moves ? &result->play.nearest : &result->findings[list];
}

/* A line under a solved state, with its fewest moves; nothing if they are not known. */
void page_sequence(const Page *page, const Result *result, const Position *state);
void page_play(const Page *page, const Result *result);

/* Adds `moves` and `sequence` to a solved state's object, if they are known. */
json_t *with_sequence(json_t *object, const Result *result, const Position *state);
json_t *controls_value(const Result *result, size_t limit);
/* Its `moves`. */
json_t *moves_value(const Controls *controls, int ring_count);
