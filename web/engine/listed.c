/* Changes to the states that the file lists. */
#include "web/engine/edits.h"

#include "puzzles/file/edit.h"
#include "puzzles/states/state_list.h"

#include <stdio.h>

static const char *const LISTS[] = {"solutions", "allowed"};

static const Patterns *list_of(const Puzzle *puzzle, size_t list) {
    return list == 0 ? &puzzle->solutions : &puzzle->allowed;
}

static bool is_just(const Pattern *pattern, const Position *state, int ring_count) {
    for (int i = 0; i < ring_count; i++)
        if (pattern->spans[i].first != state[i] || pattern->spans[i].length != 1)
            return false;
    return true;
}

/* Puts a state in one of the two lists, or in neither. Entries that name more states stay. */
json_t *call_mark(const Call *call) {
    const Puzzle *puzzle = call->engine->puzzle;
    json_t *entries;
    const char *into;
    Position state[MAX_RINGS];
    if (!call_read(call, "{so ss}", "state", &entries, "list", &into) ||
        !state_read(call, entries, state))
        return NULL;
    StateWords words = state_words(state, puzzle->rings, puzzle->ring_count);
    Edit edit = edit_begin(call);
    for (size_t list = 0; list < LENGTH(LISTS); list++) {
        const Patterns *patterns = list_of(puzzle, list);
        bool is_wanted = strcmp(into, LISTS[list]) == 0;
        bool is_listed = false;
        char path[48];
        for (size_t i = patterns->count; i-- > 0;) {
            if (!is_just(&patterns->items[i], state, puzzle->ring_count))
                continue;
            is_listed = true;
            snprintf(path, sizeof path, "%s/%zu", LISTS[list], i);
            if (!is_wanted)
                edit_at(&edit, path, NULL);
        }
        snprintf(path, sizeof path, "%s/%zu", LISTS[list], patterns->count);
        if (is_wanted && !is_listed)
            edit_set(&edit, BOARD, patterns->count ? path : into, patterns->count ? "%s" : "[%s]",
                     words.text);
    }
    return edit_end(&edit);
}

/* The span at the same angles, as nearly as it can be, of a ring with so many positions. */
static Span respaced(Span span, const Ring *ring, int positions) {
    double factor = (double)positions / ring->positions;
    long first = lround(span.first * factor);
    long length = lround((span.first + span.length - 1) * factor) - first + 1;
    bool is_all = span.length > 1 && span.length == ring->positions;
    return (Span){(Position)(first % positions),
                  (Position)(is_all ? positions : MIN(length, positions))};
}

static bool write_span(Pool *pool, Editable *entry, Span span, int positions) {
    int last = (span.first + span.length - 1) % positions;
    if (!chars_is(entry->node->text, "any"))
        entry->text = span.length == 1 ? pool_format(pool, "%d", last)
                                       : pool_format(pool, "%d..%d", span.first, last);
    return entry->text;
}

/* All in one pass over the text, since there may be thousands. */
static const char *respace_ring(const Call *call, int number, int positions) {
    const Puzzle *puzzle = call->engine->puzzle;
    const Ring *ring = &puzzle->rings[number];
    Document document;
    if (!document_open(call->pool, NULL, call->engine->text, &document))
        return NULL;
    const Editable *own = &editable_find(&document.root, "rings")->items[number];
    const Editable *initial = editable_find(&document.root, "initial");
    Editable *travel = editable_find(own, "travel");
    Span start = {puzzle->controls.initial[number], 1};
    bool ok = (editable_find(own, "positions")->text = pool_format(call->pool, "%d", positions)) &&
              (!initial || write_span(call->pool, &initial->items[number],
                                      respaced(start, ring, positions), positions)) &&
              (!travel || write_span(call->pool, travel,
                                     respaced(ring_travel(ring), ring, positions), positions));
    for (size_t list = 0; list < LENGTH(LISTS); list++) {
        const Patterns *patterns = list_of(puzzle, list);
        const Editable *entries = editable_find(&document.root, LISTS[list]);
        for (size_t i = 0; ok && i < patterns->count; i++)
            ok = write_span(call->pool, &entries->items[i].items[number],
                            respaced(patterns->items[i].spans[number], ring, positions), positions);
    }
    return ok ? document_text(&document) : NULL;
}

/* Listed states and stops keep their angles. */
json_t *call_positions(const Call *call) {
    int ring, positions;
    if (!call_read(call, "{si si}", "ring", &ring, "positions", &positions))
        return NULL;
    if (positions < 1 || positions > MAX_POSITIONS) {
        error_set(call->error, RINGPROOF_BAD_INPUT, NOWHERE, "a ring has 1 to %d positions",
                  MAX_POSITIONS);
        return NULL;
    }
    const char *text =
        respace_ring(call, CLAMP(ring, 0, call->engine->puzzle->ring_count - 1), positions);
    return text ? string_value(text) : NULL;
}
