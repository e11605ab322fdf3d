/* Keys and gates: `items` and `gates` in pictures, and letters in maps. */
#include "puzzles/file/legend.h"
#include "puzzles/file/parts.h"

static bool check_room(Error *error, size_t count, int most, const char *what, Source source) {
    return count < (size_t)most ||
           FAIL(error, RINGPROOF_OVER_LIMIT, source, "a puzzle may have up to %d %s", most, what);
}

static bool read_name(const Field *field, Names *names, uint32_t *name) {
    Error *error = names->pool->error;
    Term term;
    if (field->value->kind != NODE_SCALAR)
        return field_refuse(error, field, "text");
    if (!term_parse(field->value->text, field->value->source, names, &term))
        return false;
    *name = term.name;
    return term.count == 1 ||
           REFUSE(error, term.source, "an item is one thing; list it once for each");
}

static bool add_key(Pool *pool, Key key, const Field *power, Puzzle *puzzle) {
    return field_integer(pool->error, power, 0, MAX_POWER, &key.power) &&
           check_room(pool->error, puzzle->keys.count, MAX_KEYS, "keys", key.source) &&
           PUSH(pool, puzzle->keys, key);
}

static bool read_spends(Error *error, const Field *field, Puzzle *puzzle, Gate *gate) {
    if (!field_boolean(error, field, &gate->spends))
        return false;
    if (!gate->spends)
        return true;
    if (gate->needs.count > 1)
        return REFUSE(error, field->source,
                      "%s spends what it needs, so `needs` cannot offer a choice with `;`; keep "
                      "one of them, or put a gate for each side by side",
                      gate->label);
    note_play_key(puzzle, field->source);
    gate->bit = 1U << puzzle->spending_gates;
    return check_room(error, puzzle->spending_gates++, MAX_SPENDING_GATES, "gates that spend",
                      field->source);
}

static bool add_gate(Pool *pool, Gate gate, const Field *challenge, const Field *spends,
                     Puzzle *puzzle) {
    return gate.label && field_integer(pool->error, challenge, 0, MAX_POWER, &gate.challenge) &&
           read_spends(pool->error, spends, puzzle, &gate) &&
           check_room(pool->error, puzzle->gates.count, MAX_GATES, "gates", gate.source) &&
           PUSH(pool, puzzle->gates, gate);
}

static bool read_item(Pool *pool, const Field *item, Puzzle *puzzle) {
    enum { NAME, AT, POWER, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {
        [NAME] = "name", [AT] = "at", [POWER] = "power"};
    Error *error = pool->error;
    Field fields[KEY_COUNT];
    bool is_mapping = item->value->kind == NODE_MAPPING;
    if (is_mapping && !fields_read(error, item->value, item->key, KEYS, fields))
        return false;
    if (!is_mapping || !fields[NAME].value || !fields[AT].value)
        return REFUSE(error, item->source, "an item is written {name: Red Key, at: [x, y]}");

    Key key = {.ring = -1, .source = item->source};
    return field_point(error, &fields[AT], &key.at) &&
           read_name(&fields[NAME], &puzzle->names, &key.name) &&
           add_key(pool, key, &fields[POWER], puzzle);
}

static bool read_gate(Pool *pool, const Field *item, Puzzle *puzzle) {
    enum { AT, RADIUS, NEEDS, CHALLENGE, SPENDS, KEY_COUNT };
    static const char *const KEYS[KEY_COUNT + 1] = {[AT] = "at",
                                                    [RADIUS] = "radius",
                                                    [NEEDS] = "needs",
                                                    [CHALLENGE] = "challenge",
                                                    [SPENDS] = "spends"};
    Error *error = pool->error;
    Field fields[KEY_COUNT];
    bool is_mapping = item->value->kind == NODE_MAPPING;
    if (is_mapping && !fields_read(error, item->value, item->key, KEYS, fields))
        return false;
    if (!is_mapping || !fields[AT].value || !fields[RADIUS].value || !fields[NEEDS].value)
        return REFUSE(error, item->source,
                      "a gate is written {at: [x, y], radius: 14, needs: \"Red Key\"}");

    Gate gate = {.ring = -1, .source = item->source};
    if (!field_point(error, &fields[AT], &gate.at) ||
        !field_number(error, &fields[RADIUS], 1, MAX_GATE_RADIUS, &gate.radius) ||
        !field_requirement(pool->error, &fields[NEEDS], &puzzle->names, &gate.needs))
        return false;
    gate.label = pool_format(pool, "the gate at [%g, %g]", gate.at.x, gate.at.y);
    return add_gate(pool, gate, &fields[CHALLENGE], &fields[SPENDS], puzzle);
}

static bool read_each(Pool *pool, const Field *field, const char *what,
                      bool (*read)(Pool *, const Field *, Puzzle *), Puzzle *puzzle) {
    size_t count;
    bool ok = field_list(pool->error, field, "a list", &count);
    for (size_t i = 0; ok && i < count; i++) {
        Field item = field_item(field, i, what);
        ok = read(pool, &item, puzzle);
    }
    return ok;
}

static bool name_letter(const Legend *legend, char letter, Names *names, uint32_t *name) {
    const Field *field = &legend->of[(unsigned char)letter].name;
    return field->value ? read_name(field, names, name)
                        : (*name = names_add(names, (Chars){&letter, 1})) != INTERN_NONE;
}

/* By default a capital needs its lower-case letter, whatever the legend calls that. */
static bool need_own_key(Pool *pool, const Legend *legend, Names *names, Gate *gate) {
    Term term = {.count = 1, .source = gate->source};
    Clause clause = {0};
    return name_letter(legend, (char)(gate->letter - 'A' + 'a'), names, &term.name) &&
           PUSH(pool, clause, term) && PUSH(pool, gate->needs, clause);
}

static bool add_letter(Pool *pool, const Legend *legend, int ring, Point at, Puzzle *puzzle) {
    const Map *map = &puzzle->rings[ring].map;
    char letter = map_cell(map, (int)at.y, (int)at.x);
    const Meaning *meaning = &legend->of[(unsigned char)letter];
    if (cell_is_key(letter)) {
        Key key = {.ring = ring, .letter = letter, .at = at, .source = map->source};
        return name_letter(legend, letter, &puzzle->names, &key.name) &&
               add_key(pool, key, &meaning->power, puzzle);
    }
    if (!cell_is_gate(letter) || map_gate(puzzle, ring, letter) >= 0)
        return true;
    Gate gate = {.ring = ring,
                 .letter = letter,
                 .at = at,
                 .label = pool_format(pool, "gate %c of %s", letter, puzzle->rings[ring].label),
                 .source = map->source};
    return (meaning->needs.value
                ? field_requirement(pool->error, &meaning->needs, &puzzle->names, &gate.needs)
                : need_own_key(pool, legend, &puzzle->names, &gate)) &&
           add_gate(pool, gate, &meaning->challenge, &meaning->spends, puzzle);
}

static bool read_letters(Pool *pool, const Field *field, Puzzle *puzzle) {
    Legend legend = {0};
    bool ok = legend_read(pool, field, puzzle, &legend);
    for (int ring = 0; ring < puzzle->ring_count; ring++) {
        const Map *map = &puzzle->rings[ring].map;
        for (int row = 0; row < map->rows; row++)
            for (int column = 0; ok && column < map->columns; column++)
                ok = add_letter(pool, &legend, ring, (Point){column, row}, puzzle);
    }
    return ok;
}

/* A gate that never opens is a wall, and so can hide solutions behind a slip of the pen. */
static bool warn_of_lacking(Pool *pool, const Gate *gate, const uint32_t *held, Puzzle *puzzle) {
    for (size_t i = 0; i < gate->needs.count; i++)
        for (size_t j = 0; j < gate->needs.items[i].count; j++) {
            Term term = gate->needs.items[i].items[j];
            if (held[term.name] >= term.count)
                continue;
            Excerpt name = chars_excerpt(names_at(&puzzle->names, term.name));
            Topic topic = {"keys that are lacking",
                           pool_format(pool, "`%s` for %s", name.text, gate->label)};
            if (!topic.subject ||
                !notes_add_like(
                    pool, &puzzle->warnings, topic, term.source,
                    "%s needs %u of `%s`, and the maze holds %u; add the key, or check the "
                    "name",
                    gate->label, term.count, name.text, held[term.name]))
                return false;
        }
    return true;
}

bool keys_read(Pool *pool, const Field *items, const Field *gates, const Field *legend,
               Puzzle *puzzle) {
    puzzle->names.pool = pool;
    bool ok = read_each(pool, items, "an item", read_item, puzzle) &&
              read_each(pool, gates, "a gate", read_gate, puzzle) &&
              read_letters(pool, legend, puzzle);
    if (!ok || puzzle->gates.count == 0)
        return ok;

    uint32_t *held = NEW(pool, uint32_t, intern_count(&puzzle->names));
    for (size_t i = 0; held && i < puzzle->keys.count; i++)
        held[puzzle->keys.items[i].name]++;
    for (size_t i = 0; held && ok && i < puzzle->gates.count; i++)
        ok = warn_of_lacking(pool, &puzzle->gates.items[i], held, puzzle);
    return held && ok;
}
