#include "report/export/json.h"

#include "report/play.h"
#include "report/sequences.h"

static json_t *length_value(const Geometry *geometry, double pixels) {
    return json_real(geometry_units(geometry, pixels));
}

static json_t *pair_value(const Geometry *geometry, double first, double second) {
    return json_pack("[ff]", geometry_units(geometry, first), geometry_units(geometry, second));
}

static json_t *point_value(const Geometry *geometry, Point point) {
    return pair_value(geometry, point.x, point.y);
}

static json_t *index_value(int64_t index) {
    return index < 0 || index == RINGPROOF_NO_ROOM ? json_null() : json_integer(index);
}

static json_t *loop_value(const Geometry *geometry, const Loop *loop) {
    json_t *points = json_array();
    for (size_t i = 0; i < loop->count; i++)
        points = values_append(points, point_value(geometry, loop->items[i]));
    return points;
}

static json_t *with_polygons(json_t *list, const Geometry *geometry, const Polygons *polygons) {
    for (size_t i = 0; i < polygons->count; i++) {
        const Polygon *polygon = &polygons->items[i];
        json_t *holes = json_array();
        for (size_t hole = 0; hole < polygon->holes.count; hole++)
            holes = values_append(holes, loop_value(geometry, &polygon->holes.items[hole]));
        list =
            values_append(list, json_pack("{so so}", "outline",
                                          loop_value(geometry, &polygon->outline), "holes", holes));
    }
    return list;
}

static json_t *walls_value(const Geometry *geometry, int ring) {
    if (geometry->hider >= 0)
        return json_null();
    json_t *walls = json_array();
    for (size_t i = 0; i < geometry->parts.count; i++)
        if (geometry->parts.items[i].ring == ring)
            walls = with_polygons(walls, geometry, &geometry->parts.items[i].walls);
    return walls;
}

static json_t *shaped_rings_value(const Export *export) {
    json_t *rings = json_array();
    for (int ring = 0; ring < export->puzzle->ring_count; ring++) {
        Annulus band = geometry_part(export->geometry, ring)->band;
        json_t *value = ring_value(&export->puzzle->rings[ring]);
        value = values_set(value, "radii", pair_value(export->geometry, band.inner, band.outer));
        rings =
            values_append(rings, values_set(value, "walls", walls_value(export->geometry, ring)));
    }
    return rings;
}

static json_t *board_value(const Geometry *geometry) {
    return json_pack("{so so sb so}", "size", point_value(geometry, geometry->size), "center",
                     point_value(geometry, geometry->center), "has_edge", geometry->has_edge,
                     "walls", walls_value(geometry, BOARD));
}

static json_t *pin_value(const Geometry *geometry, Pin pin) {
    return json_pack("{so so}", "ring", index_value(pin.ring), "at",
                     pin.is_outside ? json_null() : point_value(geometry, pin.at));
}

static json_t *end_value(const Export *export, bool is_goal) {
    const Geometry *geometry = export->geometry;
    const ringproof_inspection *rooms = export->rooms;
    uint32_t room = !rooms ? RINGPROOF_NO_ROOM : is_goal ? rooms->goal_room : rooms->start_room;
    return values_set(pin_value(geometry, is_goal ? geometry->goal : geometry->start), "room",
                      index_value(room));
}

static json_t *name_value(const Puzzle *puzzle, uint32_t name) {
    return chars_value(names_at(&puzzle->names, name));
}

static json_t *keys_value(const Export *export) {
    json_t *keys = json_array();
    for (size_t i = 0; i < export->puzzle->keys.count; i++) {
        const Key *key = &export->puzzle->keys.items[i];
        json_t *value = json_pack("{so si}", "name", name_value(export->puzzle, key->name), "power",
                                  key->power);
        keys = values_append(
            keys, values_join(value, pin_value(export->geometry, export->geometry->keys[i])));
    }
    return keys;
}

static json_t *needs_value(const Puzzle *puzzle, const Requirement *needs) {
    json_t *choices = json_array();
    for (size_t i = 0; i < needs->count; i++) {
        json_t *terms = json_array();
        for (size_t at = 0; at < needs->items[i].count; at++) {
            Term term = needs->items[i].items[at];
            terms = values_append(terms, json_pack("{so si}", "name", name_value(puzzle, term.name),
                                                   "count", (int)term.count));
        }
        choices = values_append(choices, terms);
    }
    return choices;
}

static json_t *gates_value(const Export *export) {
    json_t *gates = json_array();
    for (size_t i = 0; i < export->puzzle->gates.count; i++) {
        const Gate *gate = &export->puzzle->gates.items[i];
        const GateShape *shape = &export->geometry->gates[i];
        gates = values_append(
            gates,
            json_pack("{so so so sb si so}", "name", string_value(gate->label), "ring",
                      index_value(shape->ring), "needs", needs_value(export->puzzle, &gate->needs),
                      "spends", gate->spends, "challenge", gate->challenge, "walls",
                      with_polygons(json_array(), export->geometry, &shape->walls)));
    }
    return gates;
}

static json_t *rooms_value(const ringproof_inspection *seen) {
    json_t *rooms = seen ? json_array() : json_null();
    for (size_t i = 0; seen && i < seen->room_count; i++)
        rooms = values_append(rooms, json_pack("{so}", "ring", index_value(seen->rooms[i].ring)));
    return rooms;
}

static json_t *doors_value(const ringproof_inspection *seen) {
    json_t *doors = seen ? json_array() : json_null();
    for (size_t i = 0; seen && i < seen->door_count; i++) {
        const ringproof_door *door = &seen->doors[i];
        doors = values_append(
            doors, json_pack("{so ss so so so}", "ring", index_value(door->place.ring), "edge",
                             door->place.edge, "angle", measure_value(door->place.degrees), "width",
                             measure_value(door->degrees), "room", index_value(door->room)));
    }
    return doors;
}

static json_t *solved_value(const Result *result) {
    json_t *solved = json_array();
    ringproof_state state;
    for (size_t i = 0; solved && ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++) {
        json_t *value = json_pack(
            "{so sb sb sb}", "state",
            positions_value(state.positions, result->rings, result->ring_count), "intended",
            state.intended, "allowed", state.allowed, "borderline", state.borderline);
        solved = values_append(solved, with_sequence(value, result, state.positions));
    }
    return solved;
}

/* A rider may win without a solved state. */
static int fewest_moves(const Result *result) {
    const ringproof_sequence *win = ringproof_sequence_to(result, RINGPROOF_WIN);
    if (ringproof_was_played(result))
        return win ? win->moves : -1;
    int fewest = -1;
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++) {
        int moves = ringproof_fewest_moves(result, state.positions);
        fewest = i == 0 ? moves : MIN(fewest, moves);
    }
    return fewest;
}

static json_t *notes_value(const ringproof_exported *told) {
    json_t *notes = json_array();
    for (size_t i = 0; i < told->note_count; i++)
        notes = values_append(notes, string_value(told->notes[i]));
    return notes;
}

/* A line for each member: short enough to look through, where indenting would give each number one.
 */
static void add_member(Text *out, const char *key, json_t *value) {
    text_format(out, ",\n\"%s\": ", key);
    values_write(out, value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
}

void export_write_json(Text *out, const Export *export) {
    const Result *result = export->result;
    const Geometry *geometry = export->geometry;
    const Controls *controls = &result->play.controls;
    text_add(out, "{\"ringproof_export\": 1");
    add_member(out, "name", string_value(result->name));
    add_member(out, "passed", json_boolean(ringproof_passed(result)));
    add_member(out, "sure", json_boolean(export->told->sure));
    add_member(out, "notes", notes_value(export->told));
    add_member(out, "doubts", doubts_value(export->exact));
    add_member(out, "walker", json_string(controls->rides ? "rides" : "waits"));
    add_member(out, "initial",
               positions_value(controls->initial, result->rings, result->ring_count));
    add_member(out, "moves", moves_value(controls, result->ring_count));
    add_member(out, "reversible", json_boolean(!controls->is_one_way));
    add_member(out, "fewest_moves", index_value(fewest_moves(result)));
    add_member(out, "solved", solved_value(result));
    add_member(out, "play", ringproof_was_played(result) ? play_value(result) : json_null());
    add_member(out, "start", end_value(export, false));
    add_member(out, "goal", end_value(export, true));
    add_member(out, "rooms", rooms_value(export->rooms));
    add_member(out, "doors", doors_value(export->rooms));
    add_member(out, "keys", keys_value(export));
    add_member(out, "gates", gates_value(export));
    add_member(out, "clearance", length_value(geometry, geometry->clearance));
    add_member(out, "tolerance", length_value(geometry, PIXEL_TOLERANCE));
    add_member(out, "board", board_value(geometry));
    add_member(out, "rings", shaped_rings_value(export));
    text_add(out, "}\n");
}
