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

/* The first two gates' rooms that hold a pixel, + 1; 0 where there are fewer. */
typedef struct {
    uint32_t rooms[2];
} Holders;

typedef struct {
    Surveyor *surveyor;
    LIST(GateFloor) gates; /* of this layer */
    Holders **rows;        /* by row, then column; NULL where no gate lies */
    uint32_t *attached;    /* by room: the latest gate's room that was noted as touching it, + 1 */
} GateSurvey;

static bool hold(GateSurvey *survey, Strip strip, uint32_t room) {
    Pool *scratch = survey->surveyor->scratch;
    const Mask *walls = &survey->surveyor->layer->walls;
    if ((!survey->rows && !(survey->rows = NEW(scratch, Holders *, walls->height))) ||
        (!survey->rows[strip.y] && !(survey->rows[strip.y] = NEW(scratch, Holders, walls->width))))
        return false;
    for (int x = strip.run.from; x < strip.run.to; x++) {
        uint32_t *rooms = survey->rows[strip.y][x].rooms;
        if (rooms[1] == 0)
            rooms[rooms[0] != 0] = room + 1;
    }
    return true;
}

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
    for (size_t i = 0; ok && i < added.pieces.strips.count; i++)
        ok = hold(survey, added.pieces.strips.items[i],
                  added.first_room + added.pieces.strips.items[i].region);
    return ok && PUSH(surveyor->scratch, survey->gates, added);
}

/* The room that holds a cell, and is not `except` if another does too; or NO_NODE. */
static uint32_t room_at(GateSurvey *survey, Cell cell, uint32_t except) {
    Surveyor *surveyor = survey->surveyor;
    if (survey->rows && mask_holds(&surveyor->layer->walls, cell.x, cell.y) &&
        survey->rows[cell.y]) {
        const uint32_t *rooms = survey->rows[cell.y][cell.x].rooms;
        if (rooms[0] != 0)
            return rooms[rooms[0] - 1 == except && rooms[1] != 0] - 1;
    }
    uint32_t region = regions_at(&surveyor->regions, cell.x, cell.y);
    return region == NO_REGION ? NO_NODE : rooms_of_region(&surveyor->numbers, region);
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
    if (other == room || survey->attached[other] == room + 1)
        return true;
    survey->attached[other] = room + 1;
    return PUSH(surveyor->pool, *touching, (Arrow){room, other});
}

/* Closing corners round a shut gate takes a pixel here and there, so only whole sides count. */
static bool attach_gate(GateSurvey *survey, const GateFloor *gate) {
    for (size_t i = 0; i < gate->pieces.strips.count; i++) {
        Strip strip = gate->pieces.strips.items[i];
        for (int down = -1; down <= 1; down++)
            for (int x = strip.run.from - !down; x < strip.run.to + !down; x++)
                if (!attach(survey, gate->first_room + strip.region, (Cell){x, strip.y + down}))
                    return false;
    }
    return true;
}

bool gates_survey(Surveyor *surveyor, const Layers *open) {
    GateSurvey survey = {.surveyor = surveyor};
    bool ok = true;
    for (uint32_t i = 0; ok && i < open->gates.count; i++)
        ok = open->gates.items[i].host != surveyor->index || add_gate(&survey, open, i);
    /* Any region may yet become a room. */
    ok = ok && (survey.gates.count == 0 ||
                (survey.attached = NEW(surveyor->scratch, uint32_t,
                                       surveyor->maze->room_count + surveyor->regions.count)));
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
