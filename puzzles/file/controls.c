/* `initial` and `moves`: where play starts, and what the player can do. */
#include "puzzles/file/parts.h"
#include "puzzles/states/coset.h"

static bool check_entries(Error *error, const Field *list, const char *shape, int rings) {
    if (list->value->kind != NODE_LIST)
        return field_refuse(error, list, shape);
    return list->value->items.count == (size_t)rings ||
           REFUSE(error, list->value->source, "%s must have one entry for each ring: %d, not %zu",
                  list->key, rings, list->value->items.count);
}

static bool read_initial(Pool *pool, const Field *field, Puzzle *puzzle) {
    if (!check_entries(pool->error, field, "one state, such as [3, 11]", puzzle->ring_count))
        return false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Field entry = field_item(field, i, pool_format(pool, "a position of %s", ring->label));
        int position = 0;
        if (!entry.key || !field_integer(pool->error, &entry, 0, ring->positions - 1, &position))
            return false;
        puzzle->controls.initial[i] = (Position)position;
    }
    puzzle->controls.has_initial = true;
    puzzle->controls.initial_source = field->source;
    return true;
}

static bool read_move(Pool *pool, const Field *field, Puzzle *puzzle, int *steps) {
    if (!check_entries(pool->error, field, "a list of its own, as in [[1, 1], [0, -1]]",
                       puzzle->ring_count))
        return false;
    bool turns = false;
    for (int i = 0; i < puzzle->ring_count; i++) {
        Field entry = field_item(field, i, "a number of steps");
        if (!field_integer(pool->error, &entry, -MAX_POSITIONS, MAX_POSITIONS, &steps[i]))
            return false;
        turns |= steps[i] % puzzle->rings[i].positions != 0;
    }
    return turns || notes_add(pool, &puzzle->warnings, field->source,
                              "this move leaves every ring where it was; steps count in "
                              "positions, for the rings from the centre outwards");
}

static bool make_moves(Pool *pool, Puzzle *puzzle, int count) {
    puzzle->controls.move_count = count;
    puzzle->controls.steps = NEW(pool, int, (size_t)count * puzzle->ring_count);
    return puzzle->controls.steps;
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
    bool ok = make_moves(pool, puzzle, (int)count);
    for (size_t i = 0; ok && i < count; i++) {
        Field move = field_item(field, i, "a move");
        ok = read_move(pool, &move, puzzle, puzzle->controls.steps + i * puzzle->ring_count);
    }
    return ok;
}

static bool turn_each_alone(Pool *pool, Puzzle *puzzle) {
    if (!make_moves(pool, puzzle, puzzle->ring_count))
        return false;
    for (int ring = 0; ring < puzzle->ring_count; ring++)
        puzzle->controls.steps[ring * puzzle->ring_count + ring] = 1;
    return true;
}

bool controls_read(Pool *pool, const Field *initial, const Field *moves, Puzzle *puzzle) {
    if (!initial->value && !moves->value)
        return true;
    return (!initial->value || read_initial(pool, initial, puzzle)) &&
           (moves->value ? read_moves(pool, moves, puzzle) : turn_each_alone(pool, puzzle)) &&
           coset_find_basis(pool, puzzle);
}
