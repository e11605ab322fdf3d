/* `solutions` and `allowed`: states in which an entry may stand for several positions. */
#include "puzzles/file/parts.h"
#include "support/numbers.h"

#include <math.h>
#include <string.h>

static bool read_position(Chars text, const Ring *ring, double *number) {
    return chars_to_number(chars_trim(text), number) &&
           (ring->is_free || *number == floor(*number));
}

static bool span_of_degrees(Error *error, const Field *entry, const Ring *ring, double first,
                            double last, Span *span) {
    if (MAX(fabs(first), fabs(last)) > 360)
        return REFUSE(error, entry->source, "an angle of %s must be -360 to 360 degrees, not %s",
                      ring->label, chars_excerpt(entry->value->text).text);
    int64_t from = llround(first * POSITIONS_A_DEGREE),
            steps = llround(last * POSITIONS_A_DEGREE) - from;
    *span = (Span){
        (Position)wrap(from, FREE_POSITIONS),
        (Position)(steps >= FREE_POSITIONS ? FREE_POSITIONS : wrap(steps, FREE_POSITIONS) + 1)};
    return true;
}

bool span_read(Error *error, const Field *entry, const Ring *ring, Span *span) {
    if (field_is(entry, "any")) {
        *span = (Span){0, (Position)ring->positions};
        return true;
    }
    Chars text = entry->value->text;
    const char *dots = strstr(text.start, "..");
    Chars from = {text.start, dots ? (size_t)(dots - text.start) : text.size};
    Chars to = dots ? chars_after(text, from.size + 2) : text;
    double first;
    double last;
    /* 1...0 is a slip, not a range that ends at .0 */
    if (strstr(text.start, "...") || !read_position(from, ring, &first) ||
        !read_position(to, ring, &last))
        return field_refuse(error, entry,
                            ring->is_free ? "degrees, a range such as 20..22.5, or `any`"
                                          : "a position, a range such as 2..4, or `any`");
    if (ring->is_free)
        return span_of_degrees(error, entry, ring, first, last, span);
    if (MIN(first, last) < 0 || MAX(first, last) >= ring->positions)
        return REFUSE(error, entry->source, "a position of %s must be 0 to %d, not %s", ring->label,
                      ring->positions - 1, chars_excerpt(text).text);
    *span = (Span){(Position)first, (Position)(wrap((int)(last - first), ring->positions) + 1)};
    return true;
}

static bool read_pattern(Pool *pool, const Field *state, const Puzzle *puzzle, Pattern *pattern) {
    if (state->value->kind != NODE_LIST)
        return field_refuse(pool->error, state, "a list of its own, as in [[3, 11], [5, 2]]");
    if (state->value->items.count != (size_t)puzzle->ring_count)
        return REFUSE(pool->error, state->source,
                      "a state must have one entry for each ring: %d, not %zu", puzzle->ring_count,
                      state->value->items.count);
    *pattern = (Pattern){NEW(pool, Span, puzzle->ring_count), state->source};
    if (!pattern->spans)
        return false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        Field entry = field_item(state, i, "an entry");
        if (!span_read(pool->error, &entry, &puzzle->rings[i], &pattern->spans[i]))
            return false;
    }
    return true;
}

bool patterns_read(Pool *pool, const Field *field, const Puzzle *puzzle, Patterns *patterns) {
    size_t count;
    bool ok = field_list(pool->error, field, "a list of states, or [] for none", &count);
    for (size_t i = 0; ok && i < count; i++) {
        Field state = field_item(field, i, "a state");
        Pattern pattern = {0};
        ok = read_pattern(pool, &state, puzzle, &pattern) && PUSH(pool, *patterns, pattern);
    }
    return ok;
}
