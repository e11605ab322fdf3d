/* States, one after another. A list keeps the order of adding, and may hold a state twice. */
#pragma once

#include "puzzles/puzzle.h"
#include "support/text.h"

/* Start from `{.pool = pool, .ring_count = n}`. */
typedef struct {
    Pool *pool;
    int ring_count;
    LIST(Position) positions;
} StateList;

bool state_list_add(StateList *list, const Position *state);

static inline size_t state_list_count(const StateList *list) {
    return list->positions.count / list->ring_count;
}

static inline const Position *state_list_at(const StateList *list, size_t index) {
    return list->positions.items + index * list->ring_count;
}

typedef struct {
    char text[MAX_RINGS * sizeof "359.99, " + 1];
} StateWords;

/* "[3, 11]", as a puzzle file has it: a free ring's entry is in degrees. */
StateWords state_words(const Position *state, const Ring *rings, int ring_count);
/* The order of lists: by the first ring, then the second, and so on. */
int state_compare(const Position *a, const Position *b, int ring_count);
/* Adds the states of `list` in ascending order, each once. */
bool state_list_sort(const StateList *list, StateList *sorted);
/* Merges two ascending lists that have no state in common, up to `limit` states. */
bool state_list_merge(const StateList *a, const StateList *b, size_t limit, StateList *merged);
