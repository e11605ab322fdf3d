#include "solver/rooms/gates.h"
#include "puzzles/art/gates.h"

bool gates_shut(Pool *pool, const Layers *layers, Layers *shut) {
    *shut = *layers;
    if (!(shut->list.items =
              pool_copy(pool, layers->list.items, layers->list.count, sizeof(Layer))))
        return false;
    for (size_t i = 0; i < layers->gates.count; i++) {
        const GateLayer *gate = &layers->gates.items[i];
        Layer *host = &shut->list.items[gate->host];
        if (host->walls.words == layers->list.items[gate->host].walls.words &&
            !mask_copy(pool, &host->walls))
            return false;
        for (size_t word = 0; word < (size_t)host->walls.height * host->walls.stride; word++)
            host->walls.words[word] |= gate->layer.walls.words[word];
        layer_finish(host);
    }
    return true;
}

bool gates_check_apart(Error *error, const Puzzle *puzzle, const Layers *layers) {
    const GateLayer *gates = layers->gates.items;
    for (size_t a = 0; a < layers->gates.count; a++)
        for (size_t b = 0; b < a; b++)
            if (gates[a].host != gates[b].host &&
                annuli_meet(annulus_widened(gates[a].layer.reach, 3), gates[b].layer.reach))
                return FAIL(error, RINGPROOF_WRONG_ENGINE, puzzle->gates.items[a].source,
                            "%s and %s can touch across a seam, which is too fine for rooms and "
                            "doors; only the raster engine can check this puzzle",
                            puzzle->gates.items[b].label, puzzle->gates.items[a].label);
    return true;
}

typedef struct {
    Regions pieces;
    uint32_t first_room;
} GateFloor;

typedef struct {
    Surveyor *surveyor;
    LIST(GateFloor) gates; /* of this layer */
} GateSurvey;

static bool add_gate(GateSurvey *survey, const Layers *open, uint32_t index) {
    Surveyor *surveyor = survey->surveyor;
    const Layer *host = surveyor->layer;
    GateFloor added = {.first_room = surveyor->maze->room_count};
    bool ok = gate_floor(surveyor->scratch, open, &open->gates.items[index], &added.pieces);
    const Cell *middles =
        ok ? regions_middles(surveyor->scratch, &added.pieces, host->center, host->band) : NULL;
    ok = middles != NULL;
    for (uint32_t piece = 0; ok && piece < added.pieces.count; piece++) {
        GateRoom room = {rooms_add(&surveyor->numbers), index};
        ok = PUSH(surveyor->pool, surveyor->maze->locks.gate_rooms, room) &&
             survey_middle(surveyor, room.room, middles[piece]);
    }
    return ok && PUSH(surveyor->scratch, survey->gates, added);
}

/* The room that holds a cell, and is not `except` if another does too; or NO_NODE. */
static uint32_t room_at(GateSurvey *survey, Cell cell, uint32_t except) {
    Surveyor *surveyor = survey->surveyor;
    uint32_t room = NO_NODE;
    for (size_t i = 0; i < survey->gates.count && (room == NO_NODE || room == except); i++) {
        uint32_t piece = regions_at(&survey->gates.items[i].pieces, cell.x, cell.y);
        room = piece == NO_REGION ? room : survey->gates.items[i].first_room + piece;
    }
    uint32_t region = room == NO_NODE ? regions_at(&surveyor->regions, cell.x, cell.y) : NO_REGION;
    return region == NO_REGION ? room : rooms_of_region(&surveyor->numbers, region);
}

/* Floor that is in no room lies in a seam, and becomes a door of this one. */
static bool pin_if_floor(Surveyor *surveyor, Cell cell, uint32_t room) {
    return mask_sample(&surveyor->layer->walls, cell_center(cell)) ||
           survey_pin(surveyor, cell, room);
}

/* Joins a gate's room to whatever the cell is part of. */
static bool attach(GateSurvey *survey, uint32_t room, Cell cell) {
    Surveyor *surveyor = survey->surveyor;
    Arrows *touching = &surveyor->maze->locks.touching;
    uint32_t other = room_at(survey, cell, room);
    if (other == NO_NODE)
        return pin_if_floor(surveyor, cell, room);
    for (size_t back = 1; back <= MIN(touching->count, 8); back++) {
        Arrow known = touching->items[touching->count - back];
        if (known.from == room && known.to == other)
            return true;
    }
    return other == room || PUSH(surveyor->pool, *touching, (Arrow){room, other});
}

/* Closing corners round a shut gate takes a pixel here and there, so only whole sides count. */
static bool attach_gate(GateSurvey *survey, const GateFloor *gate) {
    static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < gate->pieces.strips.count; i++) {
        Strip strip = gate->pieces.strips.items[i];
        for (int x = strip.run.from; x < strip.run.to; x++)
            for (size_t step = 0; step < LENGTH(STEPS); step++)
                if (!attach(survey, gate->first_room + strip.region,
                            (Cell){x + STEPS[step].x, strip.y + STEPS[step].y}))
                    return false;
    }
    return true;
}

bool gates_survey(Surveyor *surveyor, const Layers *open) {
    GateSurvey survey = {.surveyor = surveyor};
    bool ok = true;
    for (uint32_t i = 0; ok && i < open->gates.count; i++)
        ok = open->gates.items[i].host != surveyor->index || add_gate(&survey, open, i);
    for (size_t i = 0; ok && i < survey.gates.count; i++)
        ok = attach_gate(&survey, &survey.gates.items[i]);

    for (size_t i = 0; ok && i < open->keys.count; i++) {
        const Spot *key = &open->keys.items[i];
        if (key->layer != surveyor->index)
            continue;
        uint32_t *room = &surveyor->maze->locks.key_rooms[i];
        Cell cell = key->cells.items[0];
        if ((*room = room_at(&survey, cell, NO_NODE)) != NO_NODE)
            continue;
        *room = rooms_add(&surveyor->numbers);
        ok = pin_if_floor(surveyor, cell, *room) && survey_middle(surveyor, *room, cell);
    }
    return ok;
}
