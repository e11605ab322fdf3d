#include "tests/styles/design.h"

#include <math.h>
#include <string.h>

enum { MOST_CELLS = (MOST_WALLS + 1) * MOST_SLOTS, UNSEEN = -1 };

int design_state_number(const Design *design, const uint16_t *state) {
    int number = 0;
    for (int ring = 0; ring < design->ring_count; ring++)
        number = number * design->positions[ring] + state[ring];
    return number;
}

static void state_of(const Design *design, int number, int *state) {
    for (int ring = design->ring_count - 1; ring >= 0; ring--) {
        state[ring] = number % design->positions[ring];
        number /= design->positions[ring];
    }
}

void design_describe_state(const Design *design, int number, Text *words) {
    int state[MOST_RINGS] = {0};
    state_of(design, number, state);
    for (int ring = 0; ring < design->ring_count; ring++)
        text_format(words, "%s%d", ring ? ", " : "[", state[ring]);
    text_add(words, "]");
}

/* The doors and bars of one state, where they lie on the board. */
typedef struct {
    Slots doors[MOST_WALLS], bars[MOST_WALLS + 1];
} Turned;

static Turned turn(const Design *design, int number) {
    int state[MOST_RINGS] = {0}, count = design->slots;
    Slots all = (1U << count) - 1;
    Turned turned = {0};
    state_of(design, number, state);
    for (int i = 0; i < design->wall_count; i++) {
        int part = design->walls[i].part;
        int by = part < design->ring_count ? state[part] * count / design->positions[part] : 0;
        Slots doors = design->walls[i].doors, bars = design->lanes[i].bars;
        turned.doors[i] = (doors << by | doors >> (count - by)) & all;
        turned.bars[i] =
            design->lanes[i].kind == NO_LANE ? all : (bars << by | bars >> (count - by)) & all;
    }
    if (design->tabs_bridge)
        turned.doors[design->tabbed + 1] |= turned.doors[design->tabbed];
    return turned;
}

/* Goes out from the hub, breadth first. Returns the first cell outside, or UNSEEN. */
static int search(const Design *design, int number, int *came_from) {
    Turned turned = turn(design, number);
    int count = design->slots, queue[MOST_CELLS], length = 0;
    for (int cell = 0; cell < MOST_CELLS; cell++)
        came_from[cell] = cell < count ? (queue[length++] = cell) : UNSEEN;
    for (int next = 0; next < length; next++) {
        int cell = queue[next], lane = cell / count, slot = cell % count;
        if (lane == design->wall_count)
            return cell;
        int before = (slot + count - 1) % count, after = (slot + 1) % count;
        const int steps[] = {slots_have(turned.doors[lane], slot) ? cell + count : cell,
                             lane > 0 && slots_have(turned.doors[lane - 1], slot) ? cell - count
                                                                                  : cell,
                             slots_have(turned.bars[lane], slot) ? cell : lane * count + after,
                             slots_have(turned.bars[lane], before) ? cell : lane * count + before};
        for (size_t i = 0; i < LENGTH(steps); i++)
            if (came_from[steps[i]] == UNSEEN) {
                came_from[steps[i]] = cell;
                queue[length++] = steps[i];
            }
    }
    return UNSEEN;
}

static int solve(Design *design) {
    int came_from[MOST_CELLS], solved = 0;
    for (int number = 0; number < design->state_count; number++) {
        design->solved[number] = search(design, number, came_from) != UNSEEN;
        solved += design->solved[number];
    }
    return solved;
}

/* False if the maze is not solved as drawn. */
static bool trace_solution(Design *design) {
    int came_from[MOST_CELLS], count = design->slots;
    int cell = search(design, 0, came_from);
    if (cell == UNSEEN)
        return false;
    for (; cell >= count; cell = came_from[cell]) {
        int other = came_from[cell], slot = cell % count;
        if (other / count != cell / count)
            design->walls[MIN(cell, other) / count].crossed |= 1U << slot;
        else if (other % count == (slot + 1) % count)
            design->lanes[cell / count].walked |= 1U << slot;
        else
            design->lanes[cell / count].walked |= 1U << other % count;
    }
    return true;
}

static Slots some_slots(Random *random, const Design *design, int fewest, int most) {
    Slots slots = 0;
    for (int left = fewest + random_below(random, most - fewest + 1); left > 0; left--)
        slots |= 1U << random_below(random, design->slots);
    return slots;
}

/* Adds a lane `gap` wide and the wall outside it. */
static CircularWall *add_wall(Random *random, Design *design, int part, double gap, double width) {
    double inner = (design->wall_count ? design_radius(design) : 0) + gap;
    CircularWall *wall = &design->walls[design->wall_count++];
    *wall = (CircularWall){inner, inner + width, some_slots(random, design, 1, 3), part, 0};
    return wall;
}

static void add_lane(Random *random, Design *design, int part, double lane, double width) {
    design->lanes[design->wall_count] = (Lane){LANE, some_slots(random, design, 1, 4), 0};
    add_wall(random, design, part, lane, width);
}

/* Adds the last lane of `ring`, and the walls on both sides of its seam. */
static void add_seam(Random *random, const Style *style, Design *design, int ring, bool corridor) {
    /* A wall that the board shared would lie under the last sprite, where nobody sees it. */
    bool meets_board = style->has[ON_BOARD] && ring + 1 == design->ring_count;
    bool shared = style->has[SHARED_WALLS] && !corridor && !meets_board;
    double half = shared ? style->line / 2 : style->line;
    add_lane(random, design, ring, style->lane, style->has[SHARED_WALLS] ? half : style->rims[0]);
    CircularWall *inside = &design->walls[design->wall_count - 1];
    double gap = corridor ? style->corridor : style->crack;
    design->seams[ring] = inside->outer + gap / 2;
    design->lanes[design->wall_count].kind = corridor ? OPEN_LANE : NO_LANE;
    CircularWall *outside =
        add_wall(random, design, ring + 1, gap, style->has[SHARED_WALLS] ? half : style->rims[1]);
    if (shared)
        outside->doors = inside->doors;
}

static void choose_positions(Random *random, const Style *style, Design *design) {
    static const int slot_counts[] = {6, 8, 8, 8, 12};
    /* Two rings with a corridor between them are solved in every state, or in none. */
    design->ring_count = style->has[CORRIDOR] || chance(random, 0.75) ? 3
                         : chance(random, 0.5)                        ? 2
                                                                      : 4;
    do {
        design->slots = PICK(random, slot_counts);
        design->state_count = 1;
        for (int ring = 0; ring < design->ring_count; ring++) {
            design->positions[ring] = (uint16_t)(design->slots / (chance(random, 0.4) ? 2 : 1));
            design->state_count *= design->positions[ring];
        }
    } while (design->state_count > MOST_STATES || (design->slots > 8 && style->door > 20));
    design->phase = chance(random, 0.5) ? 0 : random_fraction(random);
}

static void lay_out(Random *random, const Style *style, Design *design) {
    const bool *has = style->has;
    /* Even the hub's wall has room for a bar between two doors. */
    double hub = fmax(32, design->slots * (style->door + style->line + 6) / FULL_TURN);
    int corridor = has[CORRIDOR] ? random_below(random, design->ring_count - 1) : -1;
    int tabbed = has[TABS] ? random_below(random, design->ring_count - 1) : -1;
    double spare = (has[STAINED_GLASS] ? 290 : 215) - hub;
    int lanes_left = (int)(spare / (style->lane + 1.5 * style->line)) - design->ring_count;
    design->tabbed = -1;
    design->lanes[0].kind = OPEN_LANE;
    add_wall(random, design, 0, tenths(random, hub, hub + 10), style->line);
    for (int ring = 0; ring < design->ring_count; ring++) {
        if (chance(random, 0.8) && lanes_left-- > has[FRAME])
            add_lane(random, design, ring, style->lane, style->line);
        if (ring == tabbed)
            design->tabbed = design->wall_count;
        if (ring + 1 < design->ring_count || has[ON_BOARD] || has[FRAME])
            add_seam(random, style, design, ring, ring == corridor);
        else
            add_lane(random, design, ring, style->lane, style->line);
    }
    if (has[FRAME])
        add_lane(random, design, design->ring_count, style->lane, style->line);
    design->lanes[design->wall_count].kind = OPEN_LANE;
    design->tabs_bridge = has[TABS_OVER];
}

/* Tries one place away from the seams. False unless a door more or less there changes a state. */
static bool place_flaw(Random *random, Design *design, bool only_solid) {
    int wall = random_below(random, design->wall_count), slot = random_below(random, design->slots);
    if (design->lanes[wall].kind != LANE || design->lanes[wall + 1].kind != LANE ||
        (only_solid && slots_have(design->walls[wall].doors, slot)))
        return false;
    Design flawed = *design;
    flawed.walls[wall].doors ^= 1U << slot;
    solve(&flawed);
    design->flaw = (Doorway){wall, slot};
    return memcmp(flawed.solved, design->solved, sizeof flawed.solved) != 0;
}

bool design_choose(Random *random, const Style *style, Design *design) {
    enum { MOST_TRIES = 10000 };
    const bool *has = style->has;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        *design = (Design){0};
        choose_positions(random, style, design);
        lay_out(random, style, design);
        if ((has[ROUTE] || chance(random, 0.5)) && !trace_solution(design))
            continue;
        int solved = solve(design);
        if (solved == 0 || 5 * solved > 2 * design->state_count)
            continue;
        if (!(has[PINHOLE] || has[STALE_MASK]) || place_flaw(random, design, has[PINHOLE]))
            return true;
    }
    return false;
}
