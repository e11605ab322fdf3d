/* Which faults a baseline knows, and which are new. */
#include "tests/helpers/doors.h"
#include "tests/helpers/edited_maze.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/tight_door.h"
#include "tests/helpers/two_ways.h"
#include "tests/helpers/verdict.h"
#include "verifier/result.h"

/* Closes the puzzle. */
static void keep_report(ringproof_puzzle *puzzle, size_t limit) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = limit});
    ringproof_outcome outcome = {"old.yaml", result, NULL};
    char *report = ringproof_report(
        &outcome, 1, &(ringproof_report_options){RINGPROOF_JSON, .limit = limit}, &error);
    assert_non_null(report);
    scratch_write("baseline.json", report);
    ringproof_free(report);
    ringproof_result_free(result);
    ringproof_close(puzzle);
}

static ringproof_result *last;

/* Closes the puzzle. The result lasts until the next call, and is NULL on an error. */
static const Result *since_with(ringproof_puzzle *puzzle, ringproof_options options) {
    const ringproof_baseline *baseline =
        ringproof_read_baseline(scratch_path("baseline.json"), true, &error);
    assert_non_null(baseline);
    ringproof_result_free(last);
    last = ringproof_verify_since(puzzle, &options, baseline, &error);
    ringproof_release(baseline);
    ringproof_close(puzzle);
    return last;
}

static const Result *since(ringproof_puzzle *puzzle) {
    const Result *result = since_with(puzzle, (ringproof_options){.limit = RINGPROOF_LIST_ALL});
    if (!result)
        fail_msg("%s", error.message);
    return result;
}

static const Comparison *change(const char *before, const char *after) {
    keep_report(puzzle_from("%s", before), RINGPROOF_LIST_ALL);
    return &since(puzzle_from("%s", after))->comparison;
}

static uint64_t count(const FaultList *faults, ringproof_list list) {
    return count_capped(faults->states[list].count);
}

static bool is_fault(const EditedMaze *edited, int version, int number, ringproof_list list) {
    bool solved = edited->solved[version][number], intended = edited->intended[number];
    return list == RINGPROOF_UNWANTED ? solved && !intended : intended && !solved;
}

/* Returns how many are new. */
static int check_list(const EditedMaze *edited, const Result *result, ringproof_list list,
                      size_t limit) {
    const Comparison *comparison = &result->comparison;
    const Finding *added = &comparison->only_new->findings[list],
                  *fixed = &comparison->fixed.states[list];
    size_t counts[2][2] = {{0}}; /* by whether it was a fault, and whether it is */
    for (int number = 0; number < edited->states; number++) {
        bool was = is_fault(edited, 0, number, list), is = is_fault(edited, 1, number, list);
        size_t index = counts[was][is]++;
        if (was != is && index < limit)
            assert_int_equal(maze_state_number(edited->mazes,
                                               (is ? added : fixed)->listed.items[index].positions),
                             number);
    }
    assert_int_equal(count(&comparison->added, list), counts[0][1]);
    assert_int_equal(count(&comparison->known, list), counts[1][1]);
    assert_int_equal(count(&comparison->fixed, list), counts[1][0]);
    assert_int_equal(verdict_count(result, list), counts[0][1] + counts[1][1]);
    return (int)counts[0][1];
}

static void random_edits_agree_with_brute_force(void **unused) {
    (void)unused;
    Random random = {15};
    int excused = 0, failed = 0;
    for (int round = 0; round < rounds(150); round++) {
        EditedMaze edited = edited_maze(&random);
        keep_report(maze_as_maps(&edited.mazes[0], edited.keys), RINGPROOF_LIST_ALL);
        ringproof_options options = {round % 2 ? RINGPROOF_GRAPH : RINGPROOF_AUTO,
                                     .limit = (size_t)random_below(&random, 6)};
        const Result *result = since_with(maze_as_maps(&edited.mazes[1], edited.keys), options);
        assert_non_null(result);
        int added = check_list(&edited, result, RINGPROOF_UNWANTED, options.limit) +
                    check_list(&edited, result, RINGPROOF_MISSING, options.limit);
        assert_int_equal(result->passed, added == 0 && maze_solved_count(&edited.mazes[1]) > 0);
        excused += result->passed && !result->passed_as_read;
        failed += !result->passed;
    }
    assert_true(excused > 20 && failed > 20);
}

static void a_cut_list_settles_only_what_it_lists(void **unused) {
    (void)unused;
    keep_report(puzzle_from(DOORS(".#.#.#.#")), 2);
    assert_null(since_with(puzzle_from(DOORS(".#.#.#.#")), (ringproof_options){0}));
    assert_contains(error.message, "lists only 2 of this puzzle's 4 unwanted solutions");
    assert_contains(error.message, "--format json --limit all");

    const Result *result = since(puzzle_from(DOORS(".#######")));
    assert_true(result->passed);
    assert_int_equal(count(&result->comparison.fixed, RINGPROOF_UNWANTED), 3);

    /* Only allowed states are left out. */
    const char *mostly_allowed = DOORS(".#.#.#.#") "allowed: [[0..4, 0]]";
    keep_report(puzzle_from("%s", mostly_allowed), 2);
    assert_true(since(puzzle_from("%s", mostly_allowed))->passed);
}

static void no_solution_and_a_solved_start_are_known_only_if_they_were_so(void **unused) {
    (void)unused;
    assert_int_equal(change(DOORS(".#######"), DOORS("########"))->added.others, FAULT_NO_WIN);
    assert_false(last->passed);
    assert_int_equal(change(DOORS("########"), DOORS("########"))->known.others, FAULT_NO_WIN);
    assert_true(last->passed);

    const char *unsolved = DOORS(".#.#####") "initial: [1, 0]";
    const char *solved = DOORS(".#.#####") "initial: [0, 0]";
    assert_int_equal(change(unsolved, solved)->added.others, FAULT_INITIAL);
    assert_false(last->passed);
    assert_int_equal(change(solved, solved)->known.others, FAULT_INITIAL);
    assert_int_equal(change(solved, unsolved)->fixed.others, FAULT_INITIAL);
    assert_true(last->passed);
}

static void a_win_off_par_is_known_while_it_takes_as_many_moves(void **unused) {
    (void)unused;
    const char *in_two = DOORS("##.#####") "solutions: any\npar: 4";
    assert_int_equal(change(in_two, in_two)->known.others, FAULT_PAR);
    assert_true(last->passed);
    assert_int_equal(change(in_two, DOORS("#.######") "solutions: any\npar: 4")->added.others,
                     FAULT_PAR);
    assert_int_equal(change(DOORS("##.#####") "solutions: any\npar: 2", in_two)->added.others,
                     FAULT_PAR);
    assert_false(last->passed);
}

/* The ring only turns forwards up to its stop, so to pass the last solved state is a trap. */
#define ONE_WAY(map)                                                                               \
    "rings:\n- {positions: 8, travel: 0..7, map: \"" map                                           \
    "\"}\n" RING(1, ".#######") "reversible: false\nsolutions: any\n"

static void a_trap_is_known_by_its_steps(void **unused) {
    (void)unused;
    assert_int_equal(change(ONE_WAY("####.###"), ONE_WAY("####.#.#"))->known.others, FAULT_TRAP);
    assert_true(last->passed);
    assert_int_equal(change(ONE_WAY("####.###"), ONE_WAY("#####.##"))->added.others, FAULT_TRAP);
    assert_false(last->passed);
    assert_int_equal(change(ONE_WAY("#.######"), ONE_WAY("####.###"))->added.others, FAULT_TRAP);
    assert_int_equal(change(ONE_WAY("####.###"), ONE_WAY("#.######"))->fixed.others, FAULT_TRAP);
    assert_int_equal(
        change(ONE_WAY("####.###") "traps: allowed", ONE_WAY("####.###"))->added.others,
        FAULT_TRAP);
}

#define RIDER(map) DOORS(map) "walker: rides\nsolutions: [[4, 0]]\n"

static void a_bypass_is_known_by_its_steps(void **unused) {
    (void)unused;
    assert_int_equal(change(RIDER("####.###"), RIDER("####.#.#"))->added.others, FAULT_BYPASS);
    assert_false(last->passed);
    assert_int_equal(change(RIDER("####.#.#"), RIDER("####.#.#"))->known.others, FAULT_BYPASS);
    assert_true(last->passed);
    assert_int_equal(change(RIDER("####.#.#"), RIDER("#.##.#.#"))->added.others, FAULT_BYPASS);
}

#define FREE(map) "rings:\n" RING(free, map) RING(1, ".#######") "solutions: [[0, 0]]\n"

static void routes_of_free_rings_are_known_while_they_stay_open(void **unused) {
    (void)unused;
    const char *two = FREE(".###.###");
    assert_int_equal(count(&change(two, two)->known, RINGPROOF_UNWANTED), 1);
    assert_true(last->passed);
    change(two, FREE("..######..######"));
    assert_true(last->passed);
    change(two, FREE("..######...#####"));
    assert_true(last->passed);

    const Comparison *moved = change(two, FREE(".#.#####"));
    assert_int_equal(count(&moved->added, RINGPROOF_UNWANTED), 1);
    assert_int_equal(count(&moved->fixed, RINGPROOF_UNWANTED), 1);
    assert_int_equal(moved->only_new->routes.groups.count, 1);
    assert_false(last->passed);

    const char *lost = FREE("####.###");
    assert_int_equal(count(&change(two, lost)->added, RINGPROOF_MISSING), 1);
    assert_int_equal(count(&change(lost, lost)->known, RINGPROOF_MISSING), 1);
    assert_true(last->passed);
    assert_int_equal(count(&change(lost, two)->fixed, RINGPROOF_MISSING), 1);
}

static void save_bar(Pixel ink) {
    Sketch sketch = two_ways_new(6, INK, PAPER);
    two_ways_bar(&sketch, 1, ink);
    two_ways_save(&sketch, "maze.png");
}

static void a_doubt_is_known_by_its_id(void **unused) {
    (void)unused;
    const char *maze = "image: maze.png\n" TWO_WAYS_RINGS "solutions: [[0, 0], [2, 0]]";
    const Pixel pale = {190, 190, 190, 255};
    save_bar(PAPER);
    keep_report(puzzle_from("%s", maze), RINGPROOF_LIST_ALL);
    save_bar(pale);
    assert_int_equal(since(puzzle_from("%s", maze))->comparison.added.doubts.count, 1);
    assert_true(last->passed);
    ringproof_result_strict(last);
    assert_false(last->passed);

    assert_int_equal(change(maze, maze)->known.doubts.count, 1);
    ringproof_result_strict(last);
    assert_true(last->passed);
    save_bar(PAPER);
    assert_int_equal(since(puzzle_from("%s", maze))->comparison.fixed.doubts.count, 1);
}

static void a_borderline_state_is_known_only_if_it_was_a_fault(void **unused) {
    (void)unused;
    const char *maze = tight_door();
    const char *intended = pool_format(&pool, "%ssolutions: [[1, 0]]", maze);
    const char *allowed = pool_format(&pool, "%sallowed: [[1, 0]]", maze);
    const char *any_will_do = pool_format(&pool, "%ssolutions: any", maze);
    const char *const known[][2] = {{intended, intended}, {maze, maze}, {any_will_do, any_will_do}};
    for (size_t i = 0; i < LENGTH(known); i++) {
        assert_int_equal(count(&change(known[i][0], known[i][1])->known, RINGPROOF_BORDERLINE), 1);
        assert_int_equal(count(&last->comparison.fixed, RINGPROOF_BORDERLINE), 0);
        assert_true(last->passed);
    }
    assert_int_equal(count(&change(allowed, intended)->added, RINGPROOF_BORDERLINE), 1);
    assert_false(last->passed);
    assert_int_equal(count(&change(allowed, any_will_do)->added, RINGPROOF_BORDERLINE), 1);
    assert_false(last->passed);
    assert_int_equal(count(&change(intended, maze)->added, RINGPROOF_UNWANTED), 1);
    assert_int_equal(count(&change(intended, allowed)->fixed, RINGPROOF_BORDERLINE), 1);
}

static void states_of_other_rings_are_not_known(void **unused) {
    (void)unused;
    const char *others[] = {"direction: counterclockwise\n" DOORS(".###.###"),
                            "rings:\n" RING(16, ".###.###") RING(1, ".#######")};
    for (size_t i = 0; i < LENGTH(others); i++) {
        assert_contains(change(DOORS(".###.###"), others[i])->note, "any fault counts as new");
        assert_false(last->passed);
    }
}

/* 10^30 states, of which the solved ones are never visited. */
static void huge_puzzles_are_compared_exactly(void **unused) {
    (void)unused;
    const char *texts[2];
    for (int version = 0; version < 2; version++) {
        Text text = {0};
        text_format(&text, "rings:\n" RING(10, "%s"), version ? ".##.##.###" : ".##.###.##");
        text_repeat(&text, RING(10, ".#########"), 29);
        text_add(&text, RING(1, ".#########"));
        texts[version] = text_keep(&text, &pool);
    }
    const Comparison *comparison = change(texts[0], texts[1]);
    assert_int_equal(count(&comparison->added, RINGPROOF_UNWANTED), 1);
    assert_int_equal(count(&comparison->known, RINGPROOF_UNWANTED), 2);
    assert_int_equal(comparison->fixed.states[RINGPROOF_UNWANTED].listed.items->positions[0], 3);
}

static int finish(void **state) {
    ringproof_result_free(last);
    return free_pool(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_agree_with_brute_force),
        cmocka_unit_test(a_cut_list_settles_only_what_it_lists),
        cmocka_unit_test(no_solution_and_a_solved_start_are_known_only_if_they_were_so),
        cmocka_unit_test(a_win_off_par_is_known_while_it_takes_as_many_moves),
        cmocka_unit_test(a_trap_is_known_by_its_steps),
        cmocka_unit_test(a_bypass_is_known_by_its_steps),
        cmocka_unit_test(routes_of_free_rings_are_known_while_they_stay_open),
        cmocka_unit_test(a_doubt_is_known_by_its_id),
        cmocka_unit_test(a_borderline_state_is_known_only_if_it_was_a_fault),
        cmocka_unit_test(states_of_other_rings_are_not_known),
        cmocka_unit_test(huge_puzzles_are_compared_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
