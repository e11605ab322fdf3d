/* Where play starts, what the player can do, and what a win is meant to take. */
#include "puzzles/file/parts.h"
#include "puzzles/states/coset.h"
#include "puzzles/states/reachable.h"

#include <math.h>
#include <stdio.h>

static bool check_entries(Error *error, const Field *list, const char *shape, int rings) {
    if (list->value->kind != NODE_LIST)
        return field_refuse(error, list, shape);
    return list->value->items.count == (size_t)rings ||
           REFUSE(error, list->value->source, "%s must have one entry for each ring: %d, not %zu",
                  list->key, rings, list->value->items.count);
}

static bool read_initial_entry(Error *error, const Field *entry, const Ring *ring,
                               Position *position) {
    int whole = 0;
    double degrees = 0;
    bool ok = ring->is_free ? field_number(error, entry, -360, 360, &degrees)
                            : field_integer(error, entry, 0, ring->positions - 1, &whole);
    *position = (Position)wrap(whole + llround(degrees * POSITIONS_A_DEGREE), ring->positions);
    return ok;
}

static bool read_initial(Pool *pool, const Field *field, Puzzle *puzzle) {
    if (!check_entries(pool->error, field, "one state, such as [3, 11]", puzzle->ring_count))
        return false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Field entry = field_item(field, i, pool_format(pool, "a position of %s", ring->label));
        if (!entry.key ||
            !read_initial_entry(pool->error, &entry, ring, &puzzle->controls.initial[i]))
            return false;
    }
    puzzle->controls.has_initial = true;
    puzzle->controls.initial_source = field->source;
    return true;
}

static bool read_move(Pool *pool, const Field *field, Puzzle *puzzle, int move) {
    if (!check_entries(pool->error, field, "a list of its own, as in [[1, 1], [0, -1]]",
                       puzzle->ring_count))
        return false;
    int *steps = puzzle->controls.steps + (size_t)move * puzzle->ring_count;
    bool turns = false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        Field entry = field_item(field, i, "a number of steps");
        if (!field_integer(pool->error, &entry, -MAX_POSITIONS, MAX_POSITIONS, &steps[i]))
            return false;
        if (steps[i] != 0 && puzzle->rings[i].is_free)
            return REFUSE(
                pool->error, entry.source,
                "%s is free, so it has no steps and takes no part in `moves`; write 0 for it",
                puzzle->rings[i].label);
        turns |= steps[i] % puzzle->rings[i].positions != 0;
    }
    char subject[32];
    snprintf(subject, sizeof subject, "move %d", move + 1);
    return turns || notes_add_like(pool, &puzzle->warnings,
                                   (Topic){"moves that turn nothing", subject}, field->source,
                                   "this move leaves every ring where it was; steps count in "
                                   "positions, for the rings from the centre outwards");
}

static bool read_moves(Pool *pool, const Field *field, Puzzle *puzzle) {
    if (field->value->kind != NODE_LIST)
        return field_refuse(pool->error, field, "a list of moves, as in [[1, 1], [0, -1]]");
    size_t count = field->value->items.count;
    if (count == 0 || count > MAX_MOVES)
        return REFUSE(pool->error, field->source,
                      "`moves` must list 1 to %d moves, not %zu; without the key, each ring turns "
                      "alone",
                      MAX_MOVES, count);
    puzzle->controls.has_moves = true;
    puzzle->controls.moves_source = field->source;
    puzzle->controls.move_count = (int)count;
    bool ok = (puzzle->controls.steps = NEW(pool, int, count * puzzle->ring_count));
    for (size_t i = 0; ok && i < count; i++) {
        Field move = field_item(field, i, "a move");
        ok = read_move(pool, &move, puzzle, (int)i);
    }
    return ok;
}

static bool read_rules(Error *error, const Field *fields, Puzzle *puzzle) {
    Controls *controls = &puzzle->controls;
    int rides = false, allows_traps = false;
    bool is_reversible = true;
    if (!field_either(error, &fields[PLAY_WALKER], "waits", "rides", &rides) ||
        !field_integer(error, &fields[PLAY_PAR], 0, MAX_PAR, &controls->par) ||
        !field_boolean(error, &fields[PLAY_REVERSIBLE], &is_reversible) ||
        !field_either(error, &fields[PLAY_TRAPS], "fail", "allowed", &allows_traps))
        return false;
    controls->allows_traps = allows_traps;
    controls->par_source = fields[PLAY_PAR].source;
    if ((controls->rides = rides))
        note_play_key(puzzle, fields[PLAY_WALKER].source);
    if ((controls->has_par = fields[PLAY_PAR].value))
        note_play_key(puzzle, controls->par_source);
    if ((controls->is_one_way = !is_reversible))
        note_play_key(puzzle, fields[PLAY_REVERSIBLE].source);
    return true;
}

static bool check_ring(Error *error, const Controls *controls, const Ring *ring, Position initial) {
    if (ring->is_free && controls->has_par)
        return REFUSE(error, controls->par_source,
                      "`par` counts moves, and %s is free, so it turns by none; remove `par`, or "
                      "give the ring `positions`",
                      ring->label);
    if (ring->is_free && ring->has_stops && (controls->rides || controls->is_one_way))
        return REFUSE(error, ring->travel_source,
                      "a free ring with `travel` cannot be checked with %s; give %s `positions`",
                      controls->rides ? "`walker: rides`" : "`reversible: false`", ring->label);
    if (ring_steps_in(ring, initial) < ring_travel(ring).length)
        return true;
    return controls->has_initial ? REFUSE(error, controls->initial_source,
                                          "`initial` puts %s outside its `travel`, which line %d "
                                          "gives; change one of the two",
                                          ring->label, ring->travel_source.line)
                                 : REFUSE(error, ring->travel_source,
                                          "play starts with every ring at 0, which is outside the "
                                          "`travel` of %s; add `initial`",
                                          ring->label);
}

bool controls_read(Pool *pool, const Field fields[PLAY_KEYS], Puzzle *puzzle) {
    const Field *initial = &fields[PLAY_INITIAL], *moves = &fields[PLAY_MOVES];
    if (!read_rules(pool->error, fields, puzzle))
        return false;
    if (!initial->value && !moves->value && !puzzle_is_played(puzzle))
        return true;
    bool ok =
        (!initial->value || read_initial(pool, initial, puzzle)) &&
        (moves->value ? read_moves(pool, moves, puzzle) : controls_turn_each_alone(pool, puzzle));
    for (int ring = 0; ok && ring < puzzle->ring_count; ring++)
        ok = check_ring(pool->error, &puzzle->controls, &puzzle->rings[ring],
                        puzzle->controls.initial[ring]);
    return ok && reachable_prepare(pool, puzzle);
}
