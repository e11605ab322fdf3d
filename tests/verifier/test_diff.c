/* What ringproof_diff says of an edit. */
#include "tests/helpers/doors.h"
#include "tests/helpers/edited_maze.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/two_ways.h"
#include "tests/helpers/verdict.h"
#include "verifier/diff/diff.h"

static const ringproof_difference *last;

/* Closes the puzzles. The result lasts until the next call. */
static const Diff *diff_with(ringproof_puzzle *before, ringproof_puzzle *after,
                             ringproof_options options) {
    ringproof_release(last);
    last = ringproof_diff(before, after, &options, &error);
    ringproof_close(before);
    ringproof_close(after);
    return (const Diff *)last;
}

static const Diff *diff_of(const char *before, const char *after) {
    ringproof_puzzle *old = puzzle_from("%s", before);
    const Diff *diff = diff_with(old, puzzle_from("%s", after), (ringproof_options){.limit = 100});
    if (!diff)
        fail_msg("%s", error.message);
    return diff;
}

static int check_states(const EditedMaze *edited, const Diff *diff, int version) {
    const OnlySolved *only = &diff->only[version];
    size_t index = 0;
    for (int harmful = true; harmful >= false; harmful--) {
        for (int number = 0; number < edited->states; number++)
            if (edited->solved[version][number] && !edited->solved[!version][number] &&
                harmful == (edited->intended[number] == (version == BEFORE))) {
                assert_true(index < only->all.listed.count);
                assert_int_equal(
                    maze_state_number(edited->mazes, only->all.listed.items[index++].positions),
                    number);
            }
        assert_int_equal(count_capped(harmful ? only->harmful : only->all.count), index);
    }
    return (int)index;
}

static bool is_open(const Maze *maze, int ring, bool is_outer, int column) {
    const MazeRing *of = &maze->rings[ring];
    return !of->wall[is_outer ? 0 : of->rows - 1][column % of->columns];
}

/* The runs of floor along an edge that lie wholly where the other maze has wall. */
static size_t doors_only_in(const Maze *maze, const Maze *other) {
    size_t doors = 0;
    for (int edge = 0; edge < 2 * maze->ring_count; edge++)
        for (int ring = edge / 2, first = 1; first <= maze->rings[ring].columns; first++) {
            bool is_alone =
                is_open(maze, ring, edge % 2, first) && !is_open(maze, ring, edge % 2, first - 1);
            for (int at = first; is_alone && is_open(maze, ring, edge % 2, at); at++)
                is_alone = !is_open(other, ring, edge % 2, at);
            doors += is_alone;
        }
    return doors;
}

static void random_edits_agree_with_brute_force(void **unused) {
    (void)unused;
    Random random = {16};
    int gained = 0, lost = 0;
    size_t doors = 0;
    for (int round = 0; round < rounds(200); round++) {
        EditedMaze edited = edited_maze(&random);
        ringproof_puzzle *before = maze_as_maps(&edited.mazes[0], edited.keys);
        const Diff *diff =
            diff_with(before, maze_as_maps(&edited.mazes[1], edited.keys),
                      (ringproof_options){round % 2 ? RINGPROOF_GRAPH : RINGPROOF_AUTO,
                                          .limit = RINGPROOF_LIST_ALL});
        assert_non_null(diff);
        gained += check_states(&edited, diff, AFTER) > 0;
        lost += check_states(&edited, diff, BEFORE) > 0;
        assert_int_equal(last->doors_opened, doors_only_in(&edited.mazes[1], &edited.mazes[0]));
        assert_int_equal(last->doors_closed, doors_only_in(&edited.mazes[0], &edited.mazes[1]));
        doors += last->doors_opened + last->doors_closed;
        if (memcmp(edited.mazes[0].rings, edited.mazes[1].rings, sizeof edited.mazes->rings) == 0)
            assert_false(last->differs);
    }
    assert_true(gained > 20 && lost > 20 && doors > 20);
}

static void a_door_that_grows_is_altered_and_not_new(void **unused) {
    (void)unused;
    const Diff *diff = diff_of(DOORS("##.#####\\n##.#####"), DOORS("##..####\\n##.#####"));
    assert_int_equal(diff->doors.count, 1);
    assert_int_equal(diff->doors.items->kind, DOOR_ALTERED);
    assert_near(diff->doors.items->old_degrees, 45, 1e-9);
    assert_near(diff->doors.items->door.degrees, 90, 1e-9);
    assert_string_equal(diff->doors.items->door.place.edge, "outer");
}

static void a_wall_across_a_corridor_names_its_ring(void **unused) {
    (void)unused;
    const char *open = DOORS("#.######\\n#....###\\n####.###");
    const char *shut = DOORS("#.######\\n#.#..###\\n####.###");
    for (int way = 0; way < 2; way++) {
        const Diff *diff = way ? diff_of(open, shut) : diff_of(shut, open);
        assert_int_equal(diff->doors.count, 0);
        assert_int_equal(diff->regrouped.count, 1);
        assert_int_equal(diff->regrouped.items[0], 0);
        assert_string_equal(way ? last->lost.count : last->gained.count, "1");
    }
}

static void pictures_are_compared_by_their_walls(void **unused) {
    (void)unused;
    for (int has_bar = 0; has_bar < 2; has_bar++) {
        Sketch sketch = two_ways_new(6, INK, PAPER);
        two_ways_bar(&sketch, 6 * has_bar, INK);
        two_ways_save(&sketch, has_bar ? "shut.png" : "open.png");
    }
    const Diff *diff =
        diff_of("image: shut.png\n" TWO_WAYS_RINGS, "image: open.png\n" TWO_WAYS_RINGS);
    assert_int_equal(diff->doors.count, 0);
    assert_int_equal(last->gained.listed_count, 1);
    assert_memory_equal(last->gained.listed->positions, ((uint16_t[]){2, 0}), 4);
    diff_of("image: shut.png\n" TWO_WAYS_RINGS, "image: shut.png\n" TWO_WAYS_RINGS);
    assert_false(last->differs);
}

static void states_that_the_moves_no_longer_reach_are_lost(void **unused) {
    (void)unused;
    diff_of(DOORS(".#.#.#.#"), DOORS(".#.#.#.#") "moves: [[4, 0]]");
    assert_string_equal(last->lost.count, "2");
    assert_string_equal(last->gained.count, "0");
}

/* 30 rings of floor lie between the innermost and one gate. */
static const char *huge_maze(const char *innermost) {
    Text text = {0};
    text_format(&text, "rings:\n" RING(10, "%s"), innermost);
    text_repeat(&text, RING(10, ".........."), 30);
    text_add(&text, RING(1, "#########."));
    return text_keep(&text, &pool);
}

static void huge_counts_are_exact(void **unused) {
    (void)unused;
    diff_of(huge_maze("##########"), huge_maze(".#########"));
    assert_string_equal(last->gained.count, "10000000000000000000000000000000");
    diff_of(huge_maze("####.#####"), huge_maze(".#########"));
    assert_string_equal(last->gained.count, "0");
    assert_string_equal(last->lost.count, "0");
    assert_true(last->differs);
}

static void free_rings_are_compared_by_routes(void **unused) {
    (void)unused;
    const Diff *diff = diff_of("rings:\n" RING(free, ".###.###") RING(1, ".#######"),
                               "rings:\n" RING(free, ".#.#####") RING(1, ".#######"));
    assert_true(diff->by_examples);
    assert_string_equal(last->gained.count, "1");
    assert_int_equal(last->gained.listed->positions[0], 27000);
    assert_int_equal(last->lost.listed->positions[0], 18000);
}

static void rings_of_other_positions_are_refused(void **unused) {
    (void)unused;
    ringproof_puzzle *before = puzzle_from(DOORS(".#######"));
    assert_null(diff_with(before, puzzle_from("rings:\n" RING(4, ".###") RING(1, ".###")),
                          (ringproof_options){0}));
    assert_contains(error.message, "puzzle.yaml:3:3: ring 1 has other `positions`");
}

static int finish(void **state) {
    ringproof_release(last);
    return free_pool(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_agree_with_brute_force),
        cmocka_unit_test(a_door_that_grows_is_altered_and_not_new),
        cmocka_unit_test(a_wall_across_a_corridor_names_its_ring),
        cmocka_unit_test(pictures_are_compared_by_their_walls),
        cmocka_unit_test(states_that_the_moves_no_longer_reach_are_lost),
        cmocka_unit_test(huge_counts_are_exact),
        cmocka_unit_test(free_rings_are_compared_by_routes),
        cmocka_unit_test(rings_of_other_positions_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
