/* Unwanted states are grouped by the doors of their ways. */
#include "support/numbers.h"
#include "tests/helpers/program.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

#include <math.h>
#include <stdio.h>

/* The inner ring's way is at 12 o'clock. A second door, at 6, leads into the same room. */
#define SPARE_DOOR                                                                                 \
    "rings:\n"                                                                                     \
    "  - {positions: 8, name: \"a\\eb\", map: \".###.###\\n........\\n##.#####\"}\n"               \
    "  - {positions: 1, map: \".#######\"}\n"

static Result *listing(const ringproof_puzzle *puzzle, ringproof_engine engine, size_t limit) {
    return verdict_on(puzzle, (ringproof_options){.engine = engine, .limit = limit});
}

static char *report_of(const Result *result, ringproof_format format, size_t limit) {
    Error error;
    char *report =
        ringproof_report(&(ringproof_outcome){.file = "p.yaml", .result = result}, 1,
                         &(ringproof_report_options){.format = format, .limit = limit}, &error);
    assert_non_null(report);
    return report;
}

static void a_spare_door_is_named_and_placed(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from(SPARE_DOOR "solutions: [[0, 0]]");
    for (ringproof_engine engine = RINGPROOF_AUTO; engine <= RINGPROOF_BOTH; engine++) {
        Result *result = listing(puzzle, engine, 20);
        char *text = report_of(result, RINGPROOF_TEXT, 20);
        assert_contains(text, "1 route covers every unwanted solution");
        assert_contains(text, "1 state, [4, 0], through the door marked *.");
        assert_contains(text, "* ring 1 (a?b)  outer edge   6:45  203°  row 1, column 5\n");
        assert_contains(text, "  ring 1 (a?b)  inner edge   3:45  113°  row 3, column 3\n");
        assert_contains(text, "Narrowest gap at a door: 45°");
        assert_contains(text, "ringproof fix p.yaml -o fixed");
        assert_contains(text, "ringproof verify p.yaml --html report.html");
        assert_true(strstr(text, "Route 1") < strstr(text, "Unwanted:"));
        char *json = report_of(result, RINGPROOF_JSON, 20);
        assert_contains(json,
                        "{\"ring\": 0, \"edge\": \"outer\", \"angle\": 202.5, \"source\": "
                        "{\"row\": 0, \"column\": 4}, \"offending\": true, \"shared\": true}");
        assert_contains(json, "\"routes_truncated\": false");
        free(text);
        free(json);
        ringproof_result_free(result);
    }
    ringproof_close(puzzle);
}

static void a_neighbouring_position_takes_intended_doors(void **state) {
    (void)state;
    ringproof_puzzle *puzzle =
        puzzle_from("rings: [{positions: 16, map: \".#######\"}, {positions: 1, map: \".#######\"}]"
                    "\nsolutions: [[0, 0]]");
    Result *result = listing(puzzle, RINGPROOF_AUTO, 20);
    assert_int_equal(result->routes.groups.count, 1);
    const RouteGroup *group = result->routes.groups.items;
    assert_int_equal(group->kind, ROUTE_INTENDED_DOORS);
    assert_int_equal(group->count, 2);
    assert_near(group->gap.width, 22.5, 1e-6);
    assert_int_equal(group->gap.doors, 2);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

/* One ring is cut from board.png, and is meant to work as drawn. */
static Result *one_route_on_board(int positions, int radius, int clearance) {
    ringproof_puzzle *puzzle = puzzle_from("image: board.png\ncuts: split\nclearance: %d\n"
                                           "rings: [{positions: %d, radii: [30, %d]}]\n"
                                           "solutions: [[0]]",
                                           clearance, positions, radius);
    Result *result = listing(puzzle, RINGPROOF_AUTO, 20);
    ringproof_close(puzzle);
    assert_int_equal(result->routes.groups.count, 1);
    return result;
}

static void draw_gates(Sketch *board) {
    sketch_ring(board, 50, 60, INK);
    sketch_ring(board, 60, 70, INK);
    sketch_spoke(board, 50, 60, 0, 20, PAPER);
    sketch_spoke(board, 50, 60, 90, 13, PAPER);
    sketch_spoke(board, 60, 70, 0, 20, PAPER);
}

static void a_door_in_art_is_measured_from_wall_to_wall(void **state) {
    (void)state;
    Sketch board = sketch_new(200, 200, PAPER);
    draw_gates(&board);
    sketch_save(&board, "board.png");
    for (int clearance = 0; clearance <= 6; clearance += 6) {
        Result *result = one_route_on_board(4, 60, clearance);
        const RouteGroup *group = result->routes.groups.items;
        assert_int_equal(group->example[0], 3);
        assert_near(group->gap.width, 13, 2);
        const ringproof_door *door = &group->route.doors[1];
        assert_true(door->offending && !group->route.doors[0].offending);
        assert_string_equal(door->place.edge, "outer");
        assert_near(door->place.x + 0.5, 155, 6);
        assert_near(door->place.y + 0.5, 100, 1.5);
        ringproof_result_free(result);
    }
}

static void a_crack_in_a_wall_is_the_narrowest_gap(void **state) {
    (void)state;
    Sketch board = sketch_new(260, 260, PAPER);
    sketch_ring(&board, 50, 110, INK);
    sketch_spoke(&board, 50, 110, 0, 24, PAPER);
    sketch_spoke(&board, 50, 100, 90, 24, PAPER);
    sketch_spoke(&board, 72, 78, 90, 24, INK);
    sketch_spoke(&board, 70, 80, 90, 8, PAPER);
    sketch_save(&board, "board.png");
    for (int clearance = 0; clearance <= 3; clearance += 3) {
        Result *result = one_route_on_board(4, 100, clearance);
        const RouteGroup *group = result->routes.groups.items;
        assert_near(group->gap.width, 8, 2);
        assert_true(group->gap.in_corridor);
        assert_int_equal(group->route.doors[group->gap.door].place.ring, 0);
        ringproof_result_free(result);
    }
}

/* While it is shut, the outer gate narrows its lane to 15 px. If the key lies behind it, the way
 * there is through a slit. */
static void the_gap_may_lie_on_the_way_to_a_key(void **state) {
    (void)state;
    Sketch board = sketch_new(260, 260, PAPER);
    sketch_ring(&board, 40, 46, INK);
    sketch_ring(&board, 70, 76, INK);
    sketch_ring(&board, 100, 106, INK);
    sketch_spoke(&board, 40, 106, 0, 20, PAPER);
    sketch_spoke(&board, 70, 76, 180, 7, PAPER);
    sketch_save(&board, "board.png");
    for (int locked = 0; locked <= 1; locked++) {
        ringproof_puzzle *puzzle = puzzle_from(
            "image: board.png\nrings: [{positions: 1, radii: [30, 112]}]\nstart: [130, 3]\n"
            "items: [{name: K, at: [%d, 130]}]\ngates: [{at: [130, 57], radius: 12, needs: K},\n"
            "  {at: [130, 87], radius: 12, needs: K}]",
            locked ? 188 : 218);
        Result *result = listing(puzzle, RINGPROOF_AUTO, 20);
        assert_int_equal(result->routes.groups.count, 1);
        const Gap *gap = &result->routes.groups.items[0].gap;
        assert_near(gap->width, locked ? 7 : 15, 2);
        assert_true(gap->in_corridor);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
}

/* The way enters the ring, leaves it, and comes back by the next door. */
static void doors_are_in_walking_order(void **state) {
    (void)state;
    Sketch board = sketch_new(220, 220, PAPER);
    sketch_ring(&board, 68, 72, INK);
    sketch_spoke(&board, 60, 80, 350, 12, PAPER);
    sketch_spoke(&board, 60, 80, 10, 12, PAPER);
    sketch_spoke(&board, 60, 80, 180, 12, PAPER);
    sketch_spoke(&board, 30, 70, 0, 3, INK);
    sketch_spoke(&board, 30, 70, 90, 3, INK);
    sketch_spoke(&board, 30, 70, 160, 3, INK);
    sketch_ring(&board, 28, 32, INK);
    sketch_spoke(&board, 26, 34, 45, 10, PAPER);
    sketch_ring(&board, 96, 100, INK);
    sketch_spoke(&board, 94, 102, 180, 12, PAPER);
    sketch_spoke(&board, 70, 98, 150, 3, INK);
    sketch_spoke(&board, 70, 98, 210, 3, INK);
    sketch_save(&board, "board.png");
    ringproof_puzzle *puzzle =
        puzzle_from("image: board.png\ncuts: shared\nrings: [{positions: 1, radii: [0, 70]}]");
    Result *result = listing(puzzle, RINGPROOF_AUTO, 20);
    const Route *route = &result->routes.groups.items[0].route;
    const int rings[] = {BOARD, 0, 0, BOARD, BOARD, 0};
    assert_int_equal(route->count, LENGTH(rings));
    for (size_t i = 0; i < LENGTH(rings); i++)
        assert_int_equal(route->doors[i].place.ring, rings[i]);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void doors_that_overlap_leave_a_gap_at_the_seam(void **state) {
    (void)state;
    Sketch board = sketch_new(260, 260, PAPER);
    sketch_ring(&board, 70, 110, INK);
    sketch_arc(&board, 70, 110, 345, 360, PAPER);
    sketch_arc(&board, 70, 110, 0, 15, PAPER);
    sketch_save(&board, "board.png");
    for (int clearance = 0; clearance <= 16; clearance += 16) {
        Result *result = one_route_on_board(20, 100, clearance);
        const Gap *gap = &result->routes.groups.items[0].gap;
        assert_near(gap->width, 100 * (30 - 18) * FULL_TURN / 360, 2);
        assert_int_equal(gap->doors, 2);
        ringproof_result_free(result);
    }
}

static void without_rooms_no_doors_are_known(void **state) {
    (void)state;
    Sketch sprite = sketch_new(120, 120, GLASS);
    sketch_gate(&sprite, 30, 50, 0, GLASS);
    sketch_save(&sprite, "gate.png");
    ringproof_puzzle *puzzle = puzzle_from("wall: opaque\nsolutions: [[0, 0, 0]]\nrings:\n"
                                           "  - {positions: 2, image: gate.png, radii: [28, 50]}\n"
                                           "  - {positions: 2, image: gate.png, radii: [29, 51]}\n"
                                           "  - {positions: 2, image: gate.png, radii: [30, 52]}");
    Result *result = listing(puzzle, RINGPROOF_AUTO, 20);
    assert_int_equal(result->engines, RINGPROOF_BOTH);
    char *text = report_of(result, RINGPROOF_TEXT, 20);
    assert_contains(text, "1 state, [1, 1, 1]. Its doors are not known.");
    assert_contains(text, "The walls of three layers meet on one circle");
    free(text);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static void assert_same_reports(const Result *a, const Result *b, size_t limit) {
    const ringproof_format formats[] = {RINGPROOF_TEXT, RINGPROOF_JSON};
    for (size_t i = 0; i < LENGTH(formats); i++) {
        char *reports[] = {report_of(a, formats[i], limit), report_of(b, formats[i], limit)};
        assert_string_equal(reports[0], reports[1]);
        free(reports[0]);
        free(reports[1]);
    }
}

/* A puzzle that intends the maze's first solved state. */
static ringproof_puzzle *intending_the_first(const Maze *maze) {
    Position first[MAZE_RINGS];
    int number = 0;
    do
        maze_state(maze, number++, first);
    while (!maze_is_solved(maze, first));
    char keys[400] = "solutions: [[";
    for (int ring = 0; ring < maze->ring_count; ring++)
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%d%s", first[ring],
                 ring + 1 < maze->ring_count ? ", " : "]]");
    return maze_as_maps(maze, keys);
}

static void a_report_is_that_of_its_own_limit(void **state) {
    (void)state;
    Random random = {5};
    for (int round = 0; round < 40; round++) {
        Maze maze = random_maze(&random, (MazeRecipe){MAZE_RIMMED, 4, 400, false, false});
        ringproof_puzzle *puzzle = intending_the_first(&maze);
        size_t limit = random_below(&random, 12);
        Result *low = listing(puzzle, RINGPROOF_GRAPH, limit);
        Result *high = listing(puzzle, RINGPROOF_GRAPH, RINGPROOF_LIST_ALL);
        assert_same_reports(low, high, limit);
        ringproof_result_trim(high, limit);
        assert_same_reports(low, high, limit);
        assert_same_reports(low, high, RINGPROOF_LIST_ALL);
        ringproof_result_free(low);
        ringproof_result_free(high);
        ringproof_close(puzzle);
    }
}

static void set_door(Maze *maze, const Doorway *door, bool wall) {
    MazeRing *ring = &maze->rings[door->ring];
    long first = lround((door->angle - door->width / 2 + 1) * ring->columns);
    for (long i = 0; i < lround(door->width * ring->columns); i++)
        ring->wall[door->outer_edge ? 0 : ring->rows - 1][(first + i) % ring->columns] = wall;
}

/* The maze with no doors but those of the way. A rim that is open all round stays so. */
static Maze with_only(const Maze *maze, const Route *route) {
    Maze bare = *maze;
    for (MazeRing *ring = bare.rings; ring < bare.rings + bare.ring_count; ring++)
        for (int edge = 0; edge < 2; edge++) {
            bool *row = ring->wall[edge * (ring->rows - 1)];
            if (memchr(row, true, ring->columns))
                memset(row, true, ring->columns);
        }
    for (size_t i = 0; i < route->count; i++)
        set_door(&bare, &route->doorways[i], false);
    return bare;
}

static void the_listed_doors_are_a_way_by_brute_force(void **state) {
    (void)state;
    Random random = {6};
    size_t groups = 0;
    for (int round = 0; round < 60; round++) {
        Maze maze = random_maze(&random, (MazeRecipe){MAZE_RIMMED, 4, 400, false, round % 4 == 0});
        ringproof_puzzle *puzzle = intending_the_first(&maze);
        Result *result = listing(puzzle, RINGPROOF_GRAPH, RINGPROOF_LIST_ALL);
        size_t covered = 0;
        for (size_t i = 0; i < result->routes.groups.count; i++, groups++) {
            const RouteGroup *group = &result->routes.groups.items[i];
            Maze bare = with_only(&maze, &group->route);
            assert_true(maze_is_solved(&bare, group->example));
            covered += group->count;
        }
        assert_int_equal(covered, maze_solved_count(&maze) - 1);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
    assert_true(groups > 60);
}

static void a_cut_list_is_said_to_be_cut(void **state) {
    (void)state;
    const char *garden = SAMPLES_DIR "/garden/garden.yaml";
    Exit run = RINGPROOF("verify", garden, "--engine", "graph", "--limit", "4");
    assert_contains(run.out, "only the 4 listed states; raise --limit");
    assert_contains(run.out, "winter.png (");
    assert_lacks(RINGPROOF("verify", garden, "--engine", "graph", "--limit", "0").out, "Route");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spare_door_is_named_and_placed),
        cmocka_unit_test(a_neighbouring_position_takes_intended_doors),
        cmocka_unit_test(a_door_in_art_is_measured_from_wall_to_wall),
        cmocka_unit_test(a_crack_in_a_wall_is_the_narrowest_gap),
        cmocka_unit_test(the_gap_may_lie_on_the_way_to_a_key),
        cmocka_unit_test(doors_are_in_walking_order),
        cmocka_unit_test(doors_that_overlap_leave_a_gap_at_the_seam),
        cmocka_unit_test(without_rooms_no_doors_are_known),
        cmocka_unit_test(a_report_is_that_of_its_own_limit),
        cmocka_unit_test(the_listed_doors_are_a_way_by_brute_force),
        cmocka_unit_test(a_cut_list_is_said_to_be_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
