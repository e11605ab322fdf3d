#include "puzzles/states/state_list.h"

#include "support/numbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool state_list_add(StateList *list, const Position *state) {
    if (!RESERVE(list->pool, list->positions, list->ring_count))
        return false;
    memcpy(list->positions.items + list->positions.count, state, list->ring_count * sizeof *state);
    list->positions.count += list->ring_count;
    return true;
}

StateWords state_words(const Position *state, const Ring *rings, int ring_count) {
    StateWords words;
    char *end = words.text;
    for (int ring = 0; ring < ring_count; ring++) {
        int unit = rings[ring].is_free ? POSITIONS_A_DEGREE : 1;
        end += sprintf(end, "%s%d", ring == 0 ? "[" : ", ", state[ring] / unit);
        if (state[ring] % unit != 0)
            end += sprintf(end, ".%02d", state[ring] % unit) - (state[ring] % 10 == 0);
    }
    memcpy(end, "]", sizeof "]");
    return words;
}

int state_compare(const Position *a, const Position *b, int ring_count) {
    for (int ring = 0; ring < ring_count; ring++)
        if (a[ring] != b[ring])
            return COMPARE(a[ring], b[ring]);
    return 0;
}

typedef struct {
    const Position *state;
    int ring_count; /* qsort passes nothing else on */
} Entry;

static int by_state(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    return state_compare(a->state, b->state, a->ring_count);
}

bool state_list_sort(const StateList *list, StateList *sorted) {
    size_t count = state_list_count(list);
    SCOPED Pool scratch = pool_scratch(sorted->pool);
    Entry *entries = NEW(&scratch, Entry, count);
    if (!entries)
        return false;
    for (size_t i = 0; i < count; i++)
        entries[i] = (Entry){state_list_at(list, i), list->ring_count};
    qsort(entries, count, sizeof *entries, by_state);
    for (size_t i = 0; i < count; i++)
        if ((i == 0 || by_state(&entries[i - 1], &entries[i]) != 0) &&
            !state_list_add(sorted, entries[i].state))
            return false;
    return true;
}

bool state_list_merge(const StateList *a, const StateList *b, size_t limit, StateList *merged) {
    size_t in_a = state_list_count(a);
    size_t in_b = state_list_count(b);
    for (size_t i = 0, j = 0; i + j < MIN(limit, in_a + in_b);) {
        bool from_a = j == in_b ||
                      (i < in_a &&
                       state_compare(state_list_at(a, i), state_list_at(b, j), a->ring_count) < 0);
        if (!state_list_add(merged, from_a ? state_list_at(a, i++) : state_list_at(b, j++)))
            return false;
    }
    return true;
}
