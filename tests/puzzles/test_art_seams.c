/* Where sprites meet, overlap or leave a gap, and where a flat picture is cut, a way 2 px wider
 * than the clearance is always found, and one 2 px narrower never is. The widest way is measured on
 * no mask, but on the design and on the pixels that it was painted as. Those differ by up to a
 * pixel, and either will do. */
#include "support/numbers.h"
#include "support/random.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <math.h>
#include <stdlib.h>

enum { SIZE = 180, PROMISE = 2, SEEDS = 12 };
#ifdef __SANITIZE_ADDRESS__ /* which is slow; these seeds still have every kind of sprite */
enum { FIRST_SEED = 2, SEED_STEP = 3 };
#else
enum { FIRST_SEED = 0, SEED_STEP = 1 };
#endif

typedef enum { MEET, CRACK, OVERLAP, GAP, COVER, TAB } Joint;
typedef enum { NOTHING, FLOOR, WALL } Ground;

/* A ring that is wall from `inner` to `rim` and floor from there to `outer`. A straight strip of
 * floor runs from `inner` to `strip_end`: a door, or a tab if it is longer than the ring. */
typedef struct {
    int sides; /* 0 for a circle */
    double inner, rim, outer;
    Point strip_heading;
    double strip_shift, strip_width, strip_end;
    int positions, position;
    int size; /* of its sprite */
} Piece;

typedef struct {
    Joint joint;
    Piece pieces[2];
    bool is_flat;
} Design;

static Point heading(double angle) {
    return (Point){cos(angle), sin(angle)};
}

static Point unturned(Point point, Point by) {
    return (Point){point.x * by.x + point.y * by.y, point.y * by.x - point.x * by.y};
}

static Ground ground_of(const Piece *piece, Point point) {
    double depth = sqrt(point.x * point.x + point.y * point.y);
    if (piece->sides > 0)
        depth *= cos(remainder(atan2(point.x, -point.y), FULL_TURN / piece->sides));
    if (depth < piece->inner || depth >= MAX(piece->outer, piece->strip_end))
        return NOTHING;
    Point on_strip = unturned(point, piece->strip_heading);
    if (on_strip.y < 0 && depth < piece->strip_end &&
        fabs(on_strip.x - piece->strip_shift) < piece->strip_width / 2)
        return FLOOR;
    return depth < piece->rim ? WALL : depth < piece->outer ? FLOOR : NOTHING;
}

static double turn_of(const Piece *piece) {
    return FULL_TURN * piece->position / piece->positions;
}

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_fraction(random);
}

static Design design_new(Random *random, Joint joint, int sides) {
    static const double GAPS[][2] = {[CRACK] = {0.5, 3},
                                     [OVERLAP] = {-6, -1},
                                     [GAP] = {5, 12},
                                     [COVER] = {-8, -6},
                                     [TAB] = {0, 2}};
    double end = between(random, 40, 44);
    double begin = end + between(random, GAPS[joint][0], GAPS[joint][1]);
    Design design = {
        joint,
        {{sides, 26, end, .outer = end}, {sides, begin, begin + 7, .outer = begin + 7}},
        false};
    double meeting = sides ? 0 : between(random, 0, FULL_TURN);
    for (int i = 0; i < 2; i++) {
        Piece *piece = &design.pieces[i];
        piece->positions = sides ? sides : 7 + 4 * i;
        piece->position = random_below(random, piece->positions);
        piece->strip_heading = heading(meeting - turn_of(piece));
        piece->strip_shift = between(random, -6, 6);
        piece->strip_width = between(random, 5, 17);
        piece->strip_end = piece->outer;
    }
    /* The outer ring has no door, so the only way is over its rim. */
    if (joint == COVER || joint == TAB)
        design.pieces[1] = (Piece){sides,
                                   begin,
                                   begin + 4,
                                   begin + 16,
                                   .positions = design.pieces[1].positions,
                                   design.pieces[1].position};
    if (joint == TAB)
        design.pieces[0].strip_end = begin + between(random, 6, 14);
    design.pieces[0].size = SIZE;
    design.pieces[1].size = SIZE + random_below(random, 2);
    return design;
}

/* With OVERLAP, both rings hold the one wall, and differ by a small turn. */
static Design flat_design_new(Random *random, Joint joint) {
    Design design = design_new(random, joint == GAP ? GAP : MEET, 0);
    Piece *inner = &design.pieces[0], *outer = &design.pieces[1];
    double gap = joint == GAP ? between(random, 2.5, 12) : 0;
    design.is_flat = true;
    inner->inner = inner->rim - between(random, 1.8, joint == OVERLAP ? 4 : 7);
    outer->inner = inner->rim + gap;
    outer->rim = outer->outer = outer->strip_end = outer->inner + between(random, 1.8, 7);
    outer->size = SIZE;
    if (joint == OVERLAP) {
        *outer = *inner;
        outer->positions = 90;
        outer->position =
            (inner->position * 90 / inner->positions + 88 + random_below(random, 5)) % 90;
    }
    return design;
}

static void save_flat(const Design *design) {
    Sketch board = sketch_new(SIZE, SIZE, PAPER);
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) {
            Point point = {x + 0.5 - SIZE / 2.0, y + 0.5 - SIZE / 2.0};
            if (ground_of(&design->pieces[0], point) == WALL ||
                ground_of(&design->pieces[1], point) == WALL)
                *picture_at(&board.picture, x, y) = INK;
        }
    sketch_save(&board, "flat.png");
}

static void save_sprite(const Piece *piece, const char *name) {
    int size = piece->size;
    const Pixel colors[] = {GLASS, PAPER, INK};
    Sketch sprite = sketch_new(size, size, GLASS);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            *picture_at(&sprite.picture, x, y) =
                colors[ground_of(piece, (Point){x + 0.5 - size / 2.0, y + 0.5 - size / 2.0})];
    sketch_save(&sprite, name);
}

/* The measure: a fine grid, each sample's distance to the nearest wall, and a fill. */

enum { FINE = 3, SIDE = 150 * FINE, SAMPLES = SIDE * SIDE, FARTHEST = 10 * FINE };

static Ground ground_under(const Piece *piece, Point turn, Point point, bool as_pixels) {
    point = unturned(point, turn);
    double half = piece->size / 2.0;
    if (as_pixels)
        point = (Point){floor(point.x + half) + 0.5 - half, floor(point.y + half) + 0.5 - half};
    return ground_of(piece, point);
}

static void draw_walls(Design design, bool as_pixels, bool *walls) {
    Piece *pieces = design.pieces;
    /* A crack is no corridor: both sides are taken to its middle. */
    if (design.joint == CRACK || design.joint == TAB) {
        double middle = (pieces[0].outer + pieces[1].inner) / 2;
        pieces[0].rim = pieces[0].outer = pieces[1].inner = middle;
        pieces[0].strip_end = MAX(pieces[0].strip_end, middle);
    }
    const Point turns[] = {heading(turn_of(&pieces[0])), heading(turn_of(&pieces[1]))};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            Point point = {(x + 0.5 - SIDE / 2.0) / FINE, (y + 0.5 - SIDE / 2.0) / FINE};
            Ground inner = ground_under(&pieces[0], turns[0], point, as_pixels);
            bool hides = inner == FLOOR && design.joint >= COVER;
            walls[y * SIDE + x] =
                inner == WALL ||
                (!hides && ground_under(&pieces[1], turns[1], point, as_pixels) == WALL);
        }
}

/* Squared, and no more than FARTHEST. The nearest wall is one with floor beside it. */
static void find_distances(const bool *walls, int *distances) {
    for (int i = 0; i < SAMPLES; i++)
        distances[i] = walls[i] ? 0 : FARTHEST * FARTHEST;
    for (int i = SIDE; i < SAMPLES - SIDE; i++) {
        if (!walls[i] || (walls[i - 1] && walls[i + 1] && walls[i - SIDE] && walls[i + SIDE]))
            continue;
        int x = i % SIDE, y = i / SIDE;
        for (int v = MAX(y - FARTHEST, 0); v < MIN(y + FARTHEST, SIDE); v++)
            for (int u = MAX(x - FARTHEST, 0); u < MIN(x + FARTHEST, SIDE); u++)
                distances[v * SIDE + u] =
                    MIN(distances[v * SIDE + u], (u - x) * (u - x) + (v - y) * (v - y));
    }
}

static bool gets_out(const int *distances, int least) {
    static int stack[SAMPLES];
    bool *seen = calloc(SAMPLES, sizeof *seen);
    assert_non_null(seen);
    int count = 0;
    bool is_out = false;
    stack[count++] = SAMPLES / 2 + SIDE / 2;
    while (count > 0 && !is_out) {
        int at = stack[--count];
        const int around[] = {at - 1, at + 1, at - SIDE, at + SIDE};
        is_out = at < SIDE || at >= SAMPLES - SIDE;
        for (size_t i = 0; !is_out && i < LENGTH(around); i++)
            if (!seen[around[i]] && distances[around[i]] >= least) {
                seen[around[i]] = true;
                stack[count++] = around[i];
            }
    }
    free(seen);
    return is_out;
}

static double widest_way(const Design *design, bool as_pixels) {
    static bool walls[SAMPLES];
    static int distances[SAMPLES];
    draw_walls(*design, as_pixels, walls);
    find_distances(walls, distances);
    int open = 0;
    for (int shut = FARTHEST * FARTHEST; shut - open > 1;) {
        int middle = (open + shut) / 2;
        *(gets_out(distances, middle) ? &open : &shut) = middle;
    }
    /* A sample of wall lies up to half a step inside it, and the best way between two samples. */
    return open == 0 ? 0 : (2 * sqrt(open) - 0.5) / FINE;
}

static bool is_solved(const ringproof_puzzle *puzzle, const Design *design,
                      ringproof_engine engine) {
    ringproof_result *result =
        verdict_on(puzzle, (ringproof_options){.engine = engine, .limit = RINGPROOF_LIST_ALL});
    bool solved = false;
    ringproof_state state;
    for (size_t i = 0; ringproof_listed(result, RINGPROOF_SOLVED, i, &state); i++)
        solved |= state.positions[0] == design->pieces[0].position &&
                  state.positions[1] == design->pieces[1].position;
    ringproof_result_free(result);
    return solved;
}

static ringproof_puzzle *open_design(const Design *design, int seed, double clearance) {
    const Piece *inner = &design->pieces[0], *outer = &design->pieces[1];
    const char *rule = seed % 2 ? "floor: {color: \"#ffffff\", tolerance: 0}" : "";
    double cut = (inner->outer + outer->inner) / 2;
    if (design->is_flat)
        return puzzle_from(
            "clearance: %.3f\n%s\nimage: flat.png\nrings:\n"
            "- {positions: %d, radii: [0, %.2f]}\n- {positions: %d, radii: [%.2f, 76]}",
            clearance, rule, inner->positions, cut, outer->positions, cut);
    return puzzle_from("clearance: %.3f\n%s\nrings:\n- {positions: %d, image: inner.png, z: %d}\n"
                       "- {positions: %d, image: outer.png}",
                       clearance, rule, inner->positions, design->joint >= COVER, outer->positions);
}

static void assert_verdict(const Design *design, int seed, double clearance, bool solved) {
    ringproof_puzzle *puzzle = open_design(design, seed, clearance);
    const ringproof_engine engines[] = {RINGPROOF_RASTER, RINGPROOF_GRAPH};
    for (size_t i = 0; i < LENGTH(engines); i++)
        if (is_solved(puzzle, design, engines[i]) != solved)
            fail_msg("seed %d, %d sides: engine %d finds %s way with clearance %.2f", seed,
                     design->pieces[0].sides, engines[i], solved ? "no" : "a", clearance);
    ringproof_close(puzzle);
}

static void check_design(const Design *design, int seed) {
    double designed = widest_way(design, false), painted = widest_way(design, true);
    if (MIN(designed, painted) >= PROMISE)
        assert_verdict(design, seed, MIN(designed, painted) - PROMISE, true);
    assert_verdict(design, seed, MAX(designed, painted) + PROMISE, false);
}

static void check_cut(Joint joint) {
    for (int seed = FIRST_SEED; seed < SEEDS; seed += SEED_STEP) {
        Random random = {seed * 8 + joint};
        Design design = flat_design_new(&random, joint);
        save_flat(&design);
        check_design(&design, seed);
    }
}

static void check_joint(Joint joint) {
    static const int SIDES[] = {0, 0, 0, 0, 4, 6};
    for (int seed = FIRST_SEED; seed < SEEDS; seed += SEED_STEP) {
        Random random = {seed * 8 + joint};
        Design design = design_new(&random, joint, SIDES[seed / 2 % LENGTH(SIDES)]);
        save_sprite(&design.pieces[0], "inner.png");
        save_sprite(&design.pieces[1], "outer.png");
        check_design(&design, seed);
    }
}

static void where_sprites_meet(void **state) {
    (void)state;
    check_joint(MEET);
}

static void across_a_crack(void **state) {
    (void)state;
    check_joint(CRACK);
}

static void where_walls_add_up(void **state) {
    (void)state;
    check_joint(OVERLAP);
}

static void through_a_gap(void **state) {
    (void)state;
    check_joint(GAP);
}

static void where_a_door_lies_over_a_rim(void **state) {
    (void)state;
    check_joint(COVER);
}

static void over_a_tab(void **state) {
    (void)state;
    check_joint(TAB);
}

static void where_rims_are_cut_apart(void **state) {
    (void)state;
    check_cut(MEET);
}

static void where_a_cut_wall_is_shared(void **state) {
    (void)state;
    check_cut(OVERLAP);
}

static void along_a_cut_corridor(void **state) {
    (void)state;
    check_cut(GAP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_sprites_meet),
        cmocka_unit_test(across_a_crack),
        cmocka_unit_test(where_walls_add_up),
        cmocka_unit_test(through_a_gap),
        cmocka_unit_test(where_a_door_lies_over_a_rim),
        cmocka_unit_test(over_a_tab),
        cmocka_unit_test(where_rims_are_cut_apart),
        cmocka_unit_test(where_a_cut_wall_is_shared),
        cmocka_unit_test(along_a_cut_corridor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
