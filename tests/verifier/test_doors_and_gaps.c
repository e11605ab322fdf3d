/* What a report says of the art is true of the pictures: each door is where one was drawn, and each
 * gap is what a measurement of the turned pixels gives. */
#include "support/numbers.h"
#include "support/random.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

#include <math.h>

enum { DRAWINGS = 60, RINGS = 2, WALLS = 3, DOORS = 3, SIDE = 300, MOST_MEASURED = 3 };
/* The measurement has this many points to a pixel, and looks this far for walls. */
enum { FINE = 2, GRID = SIDE * FINE, REACH = 18 };

typedef enum { OWN_RIMS, SHARED_RIMS, SPRITES, STYLES } ArtKind;

typedef struct {
    Point center; /* a sprite's walls may be off its pivot */
    double inner, outer;
    double degrees[DOORS], widths[DOORS];
} RoundWall;

typedef struct {
    int seed;
    ArtKind kind;
    int clearance, positions[RINGS];
    double radii[RINGS + 1];
    RoundWall walls[RINGS][WALLS]; /* the inner rim, a wall between two lanes, the outer rim */
    bool ink[RINGS][SIDE][SIDE];
} Drawing;

static const Point MIDDLE = {SIDE / 2.0, SIDE / 2.0};

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

static double apart(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static RoundWall choose_wall(Random *random, const Drawing *drawing, double inner, double outer) {
    RoundWall wall = {MIDDLE, inner, outer, {0}, {0}};
    if (drawing->kind == SPRITES)
        wall.center =
            sketch_point(MIDDLE, (Bearing){between(random, 0, 2.5), between(random, 0, 360)});
    double first = between(random, 0, 360);
    for (int i = 0; i < DOORS; i++) {
        wall.degrees[i] = fmod(first + 120 * i + between(random, -25, 25) + 360, 360);
        wall.widths[i] = between(random, drawing->clearance + 4, MIN(30, 0.7 * inner));
    }
    return wall;
}

static void choose(Random *random, Drawing *drawing) {
    drawing->kind = drawing->seed % STYLES;
    drawing->clearance = drawing->seed % 2 ? 0 : 2 + (int)random_below(random, 7);
    drawing->radii[0] = between(random, 28, 36);
    double thick = drawing->kind == OWN_RIMS      ? between(random, 4, 7)
                   : drawing->kind == SHARED_RIMS ? between(random, 1, 1.8)
                                                  : between(random, 1.6, 5);
    for (int ring = 0; ring < RINGS; ring++) {
        double inner = drawing->radii[ring];
        double outer = drawing->radii[ring + 1] = inner + between(random, 46, 52);
        double middle = (inner + outer) / 2 + between(random, -3, 3);
        /* Neighbouring sprites both draw the wall between them. */
        double overlap = drawing->kind == SPRITES ? thick / 2 : 0;
        RoundWall *walls = drawing->walls[ring];
        walls[0] = choose_wall(random, drawing, inner - overlap,
                               inner - overlap + MAX(thick, ring ? 0 : 2));
        walls[1] = choose_wall(random, drawing, middle - 1.5, middle + 1.5);
        for (int i = 0; i < DOORS && drawing->seed % 5 == 0; i++)
            walls[1].widths[i] = drawing->clearance + between(random, 3, 7);
        walls[2] = choose_wall(random, drawing, outer + overlap - MAX(thick, ring ? 2 : 0),
                               outer + overlap);
        if (drawing->kind == SHARED_RIMS && ring > 0) {
            memcpy(walls[0].degrees, drawing->walls[ring - 1][2].degrees, sizeof walls->degrees);
            memcpy(walls[0].widths, drawing->walls[ring - 1][2].widths, sizeof walls->widths);
        }
        drawing->positions[ring] = 5 + (int)random_below(random, 8);
    }
}

static void paint_ring(Random *random, Drawing *drawing, int ring) {
    Sketch sketch = sketch_new(SIDE, SIDE, GLASS);
    const RoundWall *walls = drawing->walls[ring];
    for (const RoundWall *wall = walls; wall < walls + WALLS; wall++) {
        sketch.center = wall->center;
        sketch_ring(&sketch, wall->inner, wall->outer, INK);
        for (int i = 0; i < DOORS; i++)
            sketch_spoke(&sketch, wall->inner, wall->outer, wall->degrees[i], wall->widths[i],
                         GLASS);
    }
    /* A bar from the middle wall leaves part of a lane. */
    sketch.center = walls[1].center;
    sketch_spoke(&sketch, walls[1].outer, walls[1].outer + between(random, 0, 7),
                 between(random, 0, 360), 3, INK);
    for (int i = 0; i < SIDE * SIDE; i++)
        drawing->ink[ring][i / SIDE][i % SIDE] = sketch.picture.pixels[i].a != 0;
    sketch_save(&sketch, ring ? "1.png" : "0.png");
}

static ringproof_puzzle *open_drawing(const Drawing *drawing) {
    const int *positions = drawing->positions;
    const double *radii = drawing->radii;
    if (drawing->kind == SPRITES)
        return puzzle_from("wall: opaque\nclearance: %d\nsolutions: [[0, 1]]\n"
                           "rings: [{positions: %d, image: 0.png}, {positions: %d, image: 1.png}]",
                           drawing->clearance, positions[0], positions[1]);
    Sketch flat = sketch_new(SIDE, SIDE, PAPER);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (drawing->ink[0][i / SIDE][i % SIDE] || drawing->ink[1][i / SIDE][i % SIDE])
            flat.picture.pixels[i] = INK;
    sketch_save(&flat, "flat.png");
    /* The hub's rim stands back from the band's edge, near or far. A shared outer rim would stay on
     * the board too, so that band ends clear of it. */
    double margin = drawing->seed % 4 < 2 ? 4 : 15, clear = drawing->kind == SHARED_RIMS ? 5 : 0;
    return puzzle_from("image: flat.png\ncuts: %s\nclearance: %d\nsolutions: [[0, 1]]\nrings:\n"
                       "- {positions: %d, radii: [%f, %f]}\n- {positions: %d, radii: [%f, %f]}",
                       drawing->kind == SHARED_RIMS ? "shared" : "split", drawing->clearance,
                       positions[0], radii[0] - margin, radii[1], positions[1], radii[1],
                       radii[2] + clear);
}

/* Where a point of a ring is in a state. */
static Point in_state(const Drawing *drawing, int ring, const Position *state, Point point) {
    double turn = FULL_TURN * state[ring] / drawing->positions[ring];
    double x = point.x - MIDDLE.x, y = point.y - MIDDLE.y;
    return (Point){MIDDLE.x + x * cos(turn) - y * sin(turn),
                   MIDDLE.y + x * sin(turn) + y * cos(turn)};
}

/* From -1 at one jamb to 1 at the other. */
static Point across_door(const RoundWall *wall, int door, double part) {
    double radius = (wall->inner + wall->outer) / 2;
    double aside = asin(part * wall->widths[door] / 2 / radius) * 360 / FULL_TURN;
    return sketch_point(wall->center, (Bearing){radius, wall->degrees[door] + aside});
}

/* Which of its rim's doors it is. */
static int drawn_door(const Drawing *drawing, const Doorway *door, ringproof_place place) {
    Point at = point_plus(MIDDLE, doorway_offset(door));
    assert_true(apart(at, (Point){place.x + 0.5, place.y + 0.5}) < 0.8);
    assert_in_range(door->ring, 0, RINGS - 1);
    for (int ring = 0; ring < RINGS; ring++)
        if ((ring == door->ring || drawing->kind != SPRITES) &&
            drawing->ink[ring][(int)place.y][(int)place.x])
            fail_msg("seed %d: the door at (%.1f, %.1f) is in a wall", drawing->seed, at.x, at.y);
    assert_true(apart(at, sketch_point(MIDDLE, (Bearing){apart(at, MIDDLE), place.degrees})) < 0.1);
    const RoundWall *wall = &drawing->walls[door->ring][door->outer_edge ? WALLS - 1 : 0];
    for (int i = 0; i < DOORS; i++)
        if (apart(at, across_door(wall, i, 0)) < (wall->outer - wall->inner) / 2 + 3)
            return i;
    fail_msg("seed %d: no door was drawn at (%.1f, %.1f)", drawing->seed, at.x, at.y);
    return 0;
}

/* Squared distances to the nearest centre of a wall pixel. */
static float room[GRID][GRID];

static void lower_room(Point point, int reach, float factor) {
    int column = (int)(point.x * FINE), row = (int)(point.y * FINE);
    for (int y = MAX(row - reach, 0); y < MIN(row + reach + 2, GRID); y++)
        for (int x = MAX(column - reach, 0); x < MIN(column + reach + 2, GRID); x++) {
            float right = (float)x / FINE - (float)point.x, down = (float)y / FINE - (float)point.y;
            room[y][x] = MIN(room[y][x], factor * (right * right + down * down));
        }
}

/* Whether a disc gets from the middle to the edge. */
static bool fits(double width) {
    static bool seen[GRID * GRID];
    static int queue[GRID * GRID];
    const int steps[] = {1, -1, GRID, -GRID, GRID + 1, GRID - 1, 1 - GRID, -1 - GRID};
    memset(seen, 0, sizeof seen);
    queue[0] = GRID / 2 * GRID + GRID / 2;
    for (int next = 0, count = 1; next < count; next++) {
        int x = queue[next] % GRID, y = queue[next] / GRID;
        if (MIN(x, y) == 0 || MAX(x, y) == GRID - 1)
            return true;
        for (size_t i = 0; i < LENGTH(steps); i++) {
            int to = queue[next] + steps[i];
            /* A wall begins half a pixel before its pixels' centres. */
            if (!seen[to] && 4 * room[to / GRID][to % GRID] >= (width + 1) * (width + 1)) {
                seen[to] = true;
                queue[count++] = to;
            }
        }
    }
    return false;
}

static void measure_room(const Drawing *drawing, const Position *state,
                         bool taken[RINGS][2][DOORS]) {
    for (int i = 0; i < GRID * GRID; i++)
        room[i / GRID][i % GRID] = REACH * REACH;
    for (int ring = 0; ring < RINGS; ring++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            if (drawing->ink[ring][y][x])
                lower_room(in_state(drawing, ring, state, (Point){x + 0.5, y + 0.5}), REACH * FINE,
                           1);
        }
        /* The disc's centre may not cross the other doors. */
        for (int edge = 0; edge < 2; edge++)
            for (int door = 0; door < DOORS; door++)
                for (int part = -100; part <= 100 && !taken[ring][edge][door]; part++)
                    lower_room(in_state(drawing, ring, state,
                                        across_door(&drawing->walls[ring][edge * (WALLS - 1)], door,
                                                    part / 100.0)),
                               0, 0);
    }
}

static void assert_gap(const Drawing *drawing, const RouteGroup *group,
                       bool taken[RINGS][2][DOORS]) {
    measure_room(drawing, group->example, taken);
    double width = group->gap.width;
    assert_true(group->gap.known && group->gap.door + group->gap.doors <= group->route.count);
    bool too_wide = width > 2.5 && !fits(width - 2);
    if (too_wide || fits(width + 2))
        fail_msg("seed %d: the gap of [%d, %d] is %s than %.1f", drawing->seed, group->example[0],
                 group->example[1], too_wide ? "narrower" : "wider", width);
}

/* The way comes from outside, so it stops at a door of an inner rim. */
static void assert_stop(const Drawing *drawing, const Miss *miss) {
    for (int i = 0; i < 2; i++) {
        double least = INFINITY;
        for (int door = 0; door < DOORS; door++) {
            Point at = in_state(drawing, 1 - i, miss->state,
                                across_door(&drawing->walls[1 - i][i * (WALLS - 1)], door, 0));
            least = MIN(least, apart(at, sketch_point(MIDDLE, (Bearing){apart(at, MIDDLE),
                                                                        miss->stop.doors[i]})));
        }
        if (least > 2)
            fail_msg("seed %d: no door where the way stops %s", drawing->seed, miss->stop.words);
    }
}

static void doors_are_on_floor_and_gaps_are_within_two_pixels(void **state) {
    (void)state;
    static Drawing drawing;
    int stops = 0, in_corridors = 0, in_overlaps = 0, in_doors = 0;
    for (drawing.seed = 0; drawing.seed < DRAWINGS; drawing.seed++) {
        Random random = {drawing.seed};
        choose(&random, &drawing);
        for (int ring = 0; ring < RINGS; ring++)
            paint_ring(&random, &drawing, ring);
        ringproof_puzzle *puzzle = open_drawing(&drawing);
        Result *result = verdict_on(
            puzzle, (ringproof_options){.engine = RINGPROOF_GRAPH, .limit = RINGPROOF_LIST_ALL});
        for (size_t i = 0; i < result->routes.groups.count; i++) {
            const RouteGroup *group = &result->routes.groups.items[i];
            bool taken[RINGS][2][DOORS] = {0};
            if (group->kind == ROUTE_UNKNOWN) {
                memset(taken, true, sizeof taken);
                measure_room(&drawing, group->example, taken);
                assert_false(fits(drawing.clearance + 2));
                continue;
            }
            for (size_t at = 0; at < group->route.count; at++) {
                const Doorway *door = &group->route.doorways[at];
                taken[door->ring][door->outer_edge]
                     [drawn_door(&drawing, door, group->route.doors[at].place)] = true;
            }
            assert_true(group->route.count >= 2 * (size_t)RINGS);
            if (i >= MOST_MEASURED)
                continue;
            assert_gap(&drawing, group, taken);
            ++*(group->gap.in_corridor  ? &in_corridors
                : group->gap.doors == 1 ? &in_doors
                                        : &in_overlaps);
        }
        if (result->miss.state && result->miss.stop.has_doors) {
            assert_stop(&drawing, &result->miss);
            stops++;
        }
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
    assert_true(MIN(MIN(stops, in_corridors), MIN(in_overlaps, in_doors)) >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_are_on_floor_and_gaps_are_within_two_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
