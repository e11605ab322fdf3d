#include "solver/rooms/build.h"

#include "solver/rooms/contacts.h"
#include "support/groups.h"

#include <limits.h>
#include <string.h>

bool maze_begin(Pool *pool, int layer_count, Maze *maze) {
    *maze = (Maze){.layer_count = layer_count,
                   .layers = NEW(pool, MazeLayer, layer_count),
                   .seams = NEW(pool, Seam, layer_count)};
    return maze->layers && maze->seams;
}

static Ring ring_of(const Puzzle *puzzle, const MazeLayer *layer) {
    return layer->ring == BOARD ? (Ring){.positions = 1, .direction = 1}
                                : puzzle->rings[layer->ring];
}

void maze_set_layer(Maze *maze, const Puzzle *puzzle, int layer, int ring) {
    maze->layers[layer].ring = ring;
    Ring outer = ring_of(puzzle, &maze->layers[layer]);
    maze->layers[layer].positions = outer.positions;
    if (layer == 0)
        return;
    Ring inner = ring_of(puzzle, &maze->layers[layer - 1]);
    Seam *seam = &maze->seams[layer - 1];
    int offsets = seam->offsets = (int)lcm(inner.positions, outer.positions);
    seam->strides[INNER_SIDE] = (int)wrap(-inner.direction * offsets / inner.positions, offsets);
    seam->strides[OUTER_SIDE] = (int)wrap(outer.direction * offsets / outer.positions, offsets);
}

void seam_set_units(Maze *maze, const Puzzle *puzzle, int seam, int64_t divisions) {
    Ring inner = ring_of(puzzle, &maze->layers[seam]);
    Ring outer = ring_of(puzzle, &maze->layers[seam + 1]);
    int64_t steps = lcm(divisions, maze->seams[seam].offsets);
    double rest = fmod(ring_turn(&outer, 0) - ring_turn(&inner, 0), 1) * (double)steps;

    /* Arcs begin and end on whole steps, so all rest angles between two steps give the same
     * overlaps as the half step does. That keeps maps exact. */
    bool on_step = fabs(rest - round(rest)) <= ANGLE_TOLERANCE * (double)steps;
    maze->seams[seam].full_turn = 2 * steps;
    maze->seams[seam].rest = on_step ? 2 * llround(rest) : 2 * (int64_t)floor(rest) + 1;
}

bool rooms_begin(Pool *scratch, Maze *maze, int layer, size_t regions, RoomNumbers *numbers) {
    maze->layers[layer].first_room = maze->room_count;
    *numbers = (RoomNumbers){maze, &maze->layers[layer], NEW(scratch, uint32_t, regions)};
    return numbers->rooms != NULL;
}

uint32_t rooms_add(RoomNumbers *numbers) {
    numbers->layer->room_count++;
    return numbers->maze->room_count++;
}

uint32_t rooms_of_region(RoomNumbers *numbers, uint32_t region) {
    if (numbers->rooms[region] == 0)
        numbers->rooms[region] = rooms_add(numbers) + 1;
    return numbers->rooms[region] - 1;
}

typedef struct {
    uint32_t first_room, room_count; /* of both layers */
    uint32_t *groups;                /* by room, from first_room */
    uint32_t *junction;              /* its begins, then its targets */
} Joiner;

/* Each room is joined to the lowest of its group and back, so equal groupings come out equal. */
static size_t write_junction(const Joiner *joiner) {
    uint32_t rooms = joiner->room_count;
    uint32_t *begins = joiner->junction;
    uint32_t *targets = begins + rooms + 1;
    memset(begins, 0, (rooms + 1) * sizeof *begins);
    for (uint32_t room = 0; room < rooms; room++) {
        uint32_t root = joiner->groups[room] = groups_root(joiner->groups, room);
        begins[room] += root != room;
        begins[root] += root != room;
    }
    for (uint32_t room = 1; room <= rooms; room++)
        begins[room] += begins[room - 1];
    for (uint32_t room = 0; room < rooms; room++) {
        uint32_t root = joiner->groups[room];
        if (root != room) {
            targets[--begins[room]] = joiner->first_room + root;
            targets[--begins[root]] = joiner->first_room + room;
        }
    }
    return (rooms + 1 + begins[rooms]) * sizeof *begins;
}

static bool join_rooms(const Joiner *joiner, Contacts *contacts, const Seam *seam, int64_t shift) {
    if (!contacts_at(contacts, seam, wrap(shift, seam->full_turn)))
        return false;
    for (size_t i = 0; i < contacts->list.count; i++) {
        const Contact *contact = &contacts->list.items[i];
        groups_join(joiner->groups, contact->door->room - joiner->first_room,
                    contacts->list.items[contact->first].door->room - joiner->first_room);
    }
    return true;
}

/* A slip of up to `play` pixels is tried a pixel at a time, so that no door is stepped over. */
static bool join_with_play(const Joiner *joiner, Contacts *contacts, const Seam *seam, int offset,
                           double play) {
    double radius = MAX((seam->zone.inner + seam->zone.outer) / 2, 1);
    double units_per_pixel = (double)seam->full_turn / (FULL_TURN * radius);
    int steps = (int)ceil(play);
    groups_reset(joiner->groups, joiner->room_count);
    for (int step = -steps; step <= steps; step++) {
        int64_t slip = llround(CLAMP(step, -play, play) * units_per_pixel);
        if (!join_rooms(joiner, contacts, seam, seam_shift(seam, offset) + slip))
            return false;
    }
    return true;
}

static bool find_junctions(Pool *pool, Pool *scratch, const MazeLayer *inner, double play,
                           Seam *seam) {
    uint32_t rooms = inner[0].room_count + inner[1].room_count;
    Joiner joiner = {inner->first_room, rooms, NEW(scratch, uint32_t, rooms),
                     NEW(scratch, uint32_t, 3 * (size_t)rooms + 1)};
    Contacts contacts = {.pool = scratch};
    seam->junctions = (Intern){.pool = pool};
    seam->junction_at = NEW(pool, uint32_t, seam->offsets);
    if (!joiner.groups || !joiner.junction || !seam->junction_at)
        return false;

    for (int offset = 0; offset < seam->offsets; offset++) {
        if (!join_with_play(&joiner, &contacts, seam, offset, play))
            return false;
        size_t size = write_junction(&joiner);
        seam->junction_at[offset] = intern_add(&seam->junctions, joiner.junction, size);
        if (seam->junction_at[offset] == INTERN_NONE)
            return false;
    }
    return true;
}

static void note_doors(Maze *maze, int seam) {
    for (int side = 0; side < SEAM_SIDES; side++) {
        const SeamSide *of = &maze->seams[seam].sides[side];
        for (size_t i = 0; i < of->doors.count; i++) {
            BlockRange *seams = &maze->seams_of[of->doors.items[i].room];
            *seams = (BlockRange){MIN(seams->from, seam), seam + 1};
        }
    }
}

bool maze_loosen(Pool *pool, Maze *maze, double pixels) {
    bool ok = true;
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++) {
        Pool scratch = pool_scratch(pool);
        ok = find_junctions(pool, &scratch, &maze->layers[seam], pixels, &maze->seams[seam]);
        pool_free(&scratch);
    }
    return ok;
}

bool maze_finish(Pool *pool, Maze *maze) {
    if (!(maze->seams_of = NEW(pool, BlockRange, maze->room_count)))
        return false;
    for (uint32_t room = 0; room < maze->room_count; room++)
        maze->seams_of[room] = (BlockRange){INT_MAX, 0};

    for (int seam = 0; seam + 1 < maze->layer_count; seam++)
        note_doors(maze, seam);
    return maze_loosen(pool, maze, 0);
}
