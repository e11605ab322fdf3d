/* Keys and gates: `items` and `gates` in pictures, and letters in maps. */
#include "puzzles/file/parts.h"

#include <string.h>

static bool check_room(Error *error, size_t count, int most, const char *what, Source source) {
    return count < (size_t)most ||
           FAIL(error, RINGPROOF_OVER_LIMIT, source, "a puzzle may have up to %d %s", most, what);
}

static bool read_item(Pool *pool, const Field *item, Puzzle *puzzle) {
    enum { NAME, AT, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {[NAME] = "name", [AT] = "at"};
    Error *error = pool->error;
    Field fields[KEY_COUNT];
    bool is_mapping = item->value->kind == NODE_MAPPING;
    if (is_mapping && !fields_read(error, item->value, item->key, KEYS, fields))
        return false;
    if (!is_mapping || !fields[NAME].value || !fields[AT].value)
        return REFUSE(error, item->source, "an item is written {name: Red Key, at: [x, y]}");

    const char *name = NULL;
    Term term;
    Key key = {.ring = -1, .source = item->source};
    if (!field_text(pool, &fields[NAME], &name) || !field_point(error, &fields[AT], &key.at) ||
        !term_parse((Chars){name, strlen(name)}, fields[NAME].value->source, &puzzle->names, &term))
        return false;
    if (term.count != 1)
        return REFUSE(error, term.source, "an item is one thing; list it once for each");
    key.name = term.name;
    return check_room(error, puzzle->keys.count, MAX_KEYS, "keys", key.source) &&
           PUSH(pool, puzzle->keys, key);
}

static bool read_gate(Pool *pool, const Field *item, Puzzle *puzzle) {
    enum { AT, RADIUS, NEEDS, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {
        [AT] = "at", [RADIUS] = "radius", [NEEDS] = "needs"};
    Error *error = pool->error;
    Field fields[KEY_COUNT];
    bool is_mapping = item->value->kind == NODE_MAPPING;
    if (is_mapping && !fields_read(error, item->value, item->key, KEYS, fields))
        return false;
    if (!is_mapping || !fields[AT].value || !fields[RADIUS].value || !fields[NEEDS].value)
        return REFUSE(error, item->source,
                      "a gate is written {at: [x, y], radius: 14, needs: \"Red Key\"}");

    const char *needs = NULL;
    Gate gate = {.ring = -1, .source = item->source};
    if (!field_point(error, &fields[AT], &gate.at) ||
        !field_number(error, &fields[RADIUS], 1, MAX_GATE_RADIUS, &gate.radius) ||
        !field_text(pool, &fields[NEEDS], &needs))
        return false;
    Source source = fields[NEEDS].value->source;
    source.column += !fields[NEEDS].value->is_bare;
    return requirement_parse((Chars){needs, strlen(needs)}, source, &puzzle->names, &gate.needs) &&
           (gate.label = pool_format(pool, "the gate at [%g, %g]", gate.at.x, gate.at.y)) &&
           check_room(error, puzzle->gates.count, MAX_GATES, "gates", gate.source) &&
           PUSH(pool, puzzle->gates, gate);
}

static bool read_each(Pool *pool, const Field *field, const char *what,
                      bool (*read)(Pool *, const Field *, Puzzle *), Puzzle *puzzle) {
    if (field->value && field->value->kind != NODE_LIST)
        return field_refuse(pool->error, field, "a list");
    for (size_t i = 0; field->value && i < field->value->items.count; i++) {
        Field item = field_item(field, i, what);
        if (!read(pool, &item, puzzle))
            return false;
    }
    return true;
}

static bool add_map_gate(Pool *pool, int ring, char letter, Point at, Puzzle *puzzle) {
    if (map_gate(puzzle, ring, letter) >= 0)
        return true;
    char key = (char)(letter - 'A' + 'a');
    Gate gate = {.ring = ring,
                 .letter = letter,
                 .at = at,
                 .label = pool_format(pool, "gate %c of %s", letter, puzzle->rings[ring].label),
                 .source = puzzle->rings[ring].map.source};
    return gate.label &&
           requirement_parse((Chars){&key, 1}, gate.source, &puzzle->names, &gate.needs) &&
           check_room(pool->error, puzzle->gates.count, MAX_GATES, "gates", gate.source) &&
           PUSH(pool, puzzle->gates, gate);
}

static bool read_letters(Pool *pool, int ring, Puzzle *puzzle) {
    const Map *map = &puzzle->rings[ring].map;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++) {
            char cell = map_cell(map, row, column);
            Key key = {.ring = ring, .at = {column, row}, .source = map->source};
            if (cell_is_gate(cell) && !add_map_gate(pool, ring, cell, key.at, puzzle))
                return false;
            if (cell_is_key(cell) &&
                ((key.name = names_add(&puzzle->names, (Chars){&cell, 1})) == INTERN_NONE ||
                 !check_room(pool->error, puzzle->keys.count, MAX_KEYS, "keys", key.source) ||
                 !PUSH(pool, puzzle->keys, key)))
                return false;
        }
    return true;
}

/* A gate that never opens is a wall, and so can hide solutions behind a slip of the pen. */
static bool warn_of_lacking(Pool *pool, const Gate *gate, const uint32_t *held, Puzzle *puzzle) {
    for (size_t i = 0; i < gate->needs.count; i++)
        for (size_t j = 0; j < gate->needs.items[i].count; j++) {
            Term term = gate->needs.items[i].items[j];
            if (held[term.name] < term.count &&
                !notes_add(pool, &puzzle->warnings, term.source,
                           "%s needs %u of `%s`, and the maze holds %u; add the key, or check the "
                           "name",
                           gate->label, term.count,
                           chars_excerpt(names_at(&puzzle->names, term.name)).text,
                           held[term.name]))
                return false;
        }
    return true;
}

bool keys_read(Pool *pool, const Field *items, const Field *gates, Puzzle *puzzle) {
    puzzle->names.pool = pool;
    bool ok = read_each(pool, items, "an item", read_item, puzzle) &&
              read_each(pool, gates, "a gate", read_gate, puzzle);
    for (int ring = 0; ok && ring < puzzle->ring_count; ring++)
        ok = read_letters(pool, ring, puzzle);
    if (!ok || puzzle->gates.count == 0)
        return ok;

    uint32_t *held = NEW(pool, uint32_t, intern_count(&puzzle->names));
    for (size_t i = 0; held && i < puzzle->keys.count; i++)
        held[puzzle->keys.items[i].name]++;
    for (size_t i = 0; held && ok && i < puzzle->gates.count; i++)
        ok = warn_of_lacking(pool, &puzzle->gates.items[i], held, puzzle);
    return held && ok;
}
