/* Repairs of games and of free rings: against every set of doors, and as a designer meets them. */
#include "support/numbers.h"
#include "support/platform/path.h"
#include "support/random.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/verdict.h"

#include <stdio.h>

enum { RINGS = 2, ROWS = 3, COLUMNS = 16, DOORS_AN_EDGE = 2, DOORS = 2 * RINGS * DOORS_AN_EDGE };
enum { TRIALS = 12 };

typedef struct {
    const char *turning[RINGS];
    char cells[RINGS][ROWS][COLUMNS + 1];
    char *doors[DOORS];
    char rules[256];
} Small;

typedef struct {
    const char *turning[RINGS], *rules;
    bool has_par, has_solution, has_gates;
} Kind;

static ringproof_puzzle *small_open(const Small *maze) {
    const char(*inner)[COLUMNS + 1] = maze->cells[0], (*outer)[COLUMNS + 1] = maze->cells[1];
    char text[1024];
    int size = snprintf(
        text, sizeof text,
        "ringproof: 1\nrings:\n- {%s, map: ['%s', '%s', '%s']}\n- {%s, map: ['%s', '%s', '%s']}\n"
        "- {positions: 1, map: '.###############'}\n%s",
        maze->turning[0], inner[0], inner[1], inner[2], maze->turning[1], outer[0], outer[1],
        outer[2], maze->rules);
    ringproof_puzzle *puzzle = ringproof_open_memory("small", text, size, NULL, 0, &error);
    assert_non_null(puzzle);
    return puzzle;
}

static ringproof_result *small_verify(const Small *maze) {
    ringproof_puzzle *puzzle = small_open(maze);
    ringproof_result *result = verdict_on(
        puzzle, (ringproof_options){.engine = RINGPROOF_GRAPH, .limit = 1, .threads = 1});
    ringproof_close(puzzle);
    return result;
}

static char *free_cell(Random *random, char *row, int parity, char is) {
    for (;;) {
        char *cell = &row[2 * random_below(random, COLUMNS / 2) + parity];
        if (*cell == is)
            return cell;
    }
}

static void lay_out(Random *random, const Kind *kind, Small *maze) {
    *maze = (Small){.turning = {kind->turning[0], kind->turning[1]}};
    for (int ring = 0, door = 0; ring < RINGS; ring++) {
        for (int row = 0; row < ROWS; row++) {
            memset(maze->cells[ring][row], row == 1 ? '.' : '#', COLUMNS);
            for (int i = 0; i < DOORS_AN_EDGE && row != 1; i++)
                *(maze->doors[door++] = free_cell(random, maze->cells[ring][row], 0, '#')) = '.';
        }
        char *lane = maze->cells[ring][1];
        *free_cell(random, lane, 1, '.') = '#';
        *free_cell(random, lane, 1, '.') = '#';
        if (kind->has_gates) {
            *free_cell(random, lane, 1, '.') = 'A';
            *free_cell(random, lane, ring == 0, '.') = ring == 0 ? 'A' : 'a';
        }
    }
}

/* Its par is a little too high, and its solution is one of those that work. False if none does. */
static bool draw_small(Random *random, const Kind *kind, Small *maze) {
    lay_out(random, kind, maze);
    int used = snprintf(maze->rules, sizeof maze->rules, "%s\n", kind->rules);
    ringproof_result *result = small_verify(maze);
    const ringproof_sequence *win = ringproof_sequence_to(result, RINGPROOF_WIN);
    ringproof_state solved;
    bool works = ringproof_listed(result, RINGPROOF_SOLVED, 0, &solved) &&
                 (solved.positions[0] != 0 || solved.positions[1] != 0);
    double scale = strstr(kind->turning[0], "free") ? 0.01 : 1;
    if (works && kind->has_solution)
        used +=
            snprintf(maze->rules + used, sizeof maze->rules - used, "solutions: [[%g, %d, 0]]\n",
                     scale * solved.positions[0], solved.positions[1]);
    if (works && kind->has_par)
        snprintf(maze->rules + used, sizeof maze->rules - used, "par: %d\n",
                 (kind->has_solution ? ringproof_fewest_moves(result, solved.positions)
                                     : win->moves + 1 + random_below(random, 2)));
    ringproof_result_free(result);
    return works;
}

static bool walls_suffice(Small *maze, int walls, int first) {
    if (walls == 0) {
        ringproof_result *result = small_verify(maze);
        bool passed = ringproof_passed(result);
        ringproof_result_free(result);
        return passed;
    }
    bool suffice = false;
    for (int door = first; !suffice && door < DOORS; door++) {
        *maze->doors[door] = '#';
        suffice = walls_suffice(maze, walls - 1, door + 1);
        *maze->doors[door] = '.';
    }
    return suffice;
}

/* Or -1. Every edge must keep a door. */
static int fewest_walls(Small *maze) {
    for (int walls = 0; walls <= DOORS - 2 * RINGS; walls++)
        if (walls_suffice(maze, walls, 0))
            return walls;
    return -1;
}

static bool repair_is_least(Small *maze) {
    ringproof_puzzle *puzzle = small_open(maze);
    const ringproof_repair *repair = ringproof_find_repair(
        puzzle, &(ringproof_repair_options){sizeof(ringproof_repair_options), .threads = 1},
        &error);
    if (!repair)
        fail_msg("%s", error.message);
    bool only_doors = true, is_repaired = repair->outcome == RINGPROOF_REPAIRED;
    for (size_t i = 0; i < repair->change_count; i++)
        only_doors &= repair->changes[i].in_door;
    int walls = is_repaired && only_doors ? (int)repair->change_count : -1,
        fewest = fewest_walls(maze);
    if (repair->proven_least || walls < 0 ? walls != fewest : walls < fewest)
        fail_msg("%d walls, not %d:\n%s", walls, fewest, ringproof_text(puzzle, &(size_t){0}));
    assert_true(!repair->after || ringproof_passed(repair->after));
    assert_true((repair->outcome == RINGPROOF_PLAY_STANDS) == (repair->reason != NULL));
    bool is_least = walls > 0 && repair->proven_least;
    ringproof_release(repair);
    ringproof_close(puzzle);
    return is_least;
}

#define EIGHT "positions: 8"
#define SPENDS "legend: {A: {spends: true}}"

static void no_fewer_doors_would_do(void **state) {
    (void)state;
    static const Kind kinds[] = {
        {{EIGHT, EIGHT}, "walker: rides", .has_par = true},
        {{EIGHT, EIGHT}, "walker: rides\nmoves: [[1, 1, 0], [0, 2, 0]]", .has_par = true},
        {{"positions: 2", "positions: 4"},
         "walker: rides\nmoves: [[1, 1, 0]]",
         .has_solution = true},
        {{EIGHT, EIGHT}, "walker: rides\n" SPENDS, .has_gates = true},
        {{EIGHT, EIGHT}, SPENDS, .has_solution = true, .has_gates = true},
        {{EIGHT ", travel: 6..3", EIGHT},
         "initial: [0, 0, 0]",
         .has_par = true,
         .has_solution = true},
        {{EIGHT, EIGHT}, "reversible: false", .has_solution = true},
        {{"positions: 32", EIGHT}, "intend: routes", .has_solution = true},
        {{"positions: free", EIGHT}, "", .has_solution = true},
    };
    for (size_t kind = 0; kind < LENGTH(kinds); kind++) {
        Random random = {kind};
        int repaired = 0;
        for (int trial = 0; trial < TRIALS;) {
            Small maze;
            if (draw_small(&random, &kinds[kind], &maze)) {
                repaired += repair_is_least(&maze);
                trial++;
            }
        }
        if (repaired == 0)
            fail_msg("no maze of kind %zu was repaired", kind);
    }
}

/* The ring has one way in after 1 move, and another after 3. */
#define TWO_WAYS(turning, cell)                                                                    \
    "ringproof: 2\nwalker: rides\nrings:\n- {" turning ", map: ['#" cell                           \
    "#.####', '#.#.####', '#" cell "#.####']}\n"                                                   \
    "- {positions: 1, map: '.#######'}\n"

static const char *fix_says(int status, const char *text) {
    scratch_write("maze.yaml", text);
    char *out = pool_string(&pool, ended_with(status, RINGPROOF("fix", "maze.yaml")));
    assert_non_null(out);
    char *to = out;
    for (const char *from = out; *from; from++)
        if (!strchr(" \n", *from) || to[-1] != ' ')
            *to++ = *from == '\n' ? ' ' : *from;
    *to = '\0';
    return out;
}

static void a_win_under_par_is_walled_up(void **state) {
    (void)state;
    assert_contains(fix_says(0, TWO_WAYS(EIGHT, ".") "par: 3\n"),
                    "FIX maze.yaml: 1 wall stops every win under par");
    const char *out = ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "out", "--format", "json"));
    assert_contains(out, "\"after\": {");
    assert_true(path_is_taken(scratch_path("out/maze.changes.png")));
    assert_contains(ended_with(0, RINGPROOF("verify", "out/maze.yaml")), "3 moves");
}

static void a_refusal_says_why(void **state) {
    (void)state;
    const char *out = fix_says(1, TWO_WAYS(EIGHT, ".") "par: 4\n");
    assert_contains(out, "would leave no win");
    assert_contains(out, "the nearest to 4 is 3");
    assert_contains(fix_says(1, TWO_WAYS(EIGHT, ".") "par: 0\n"), "no wall makes a win shorter");
    assert_contains(fix_says(1, TWO_WAYS(EIGHT ", travel: 0..1", ".")), "cannot be won");
    assert_contains(fix_says(1, TWO_WAYS(EIGHT ", travel: 0..6", ".") "reversible: false\n"),
                    "comes of a stop");
    assert_contains(fix_says(1, TWO_WAYS(EIGHT, "a") "par: 3\n"), "would cover a key or a gate");
    assert_contains(fix_says(1, TWO_WAYS(EIGHT, ".") "solutions: [[4, 0]]\n"),
                    "[4, 0] is intended, and not solved");
    assert_contains(ended_with(1, RINGPROOF("fix", "maze.yaml", "--format", "json")),
                    "intended_missing");
}

static void a_key_in_a_picture_is_spared(void **state) {
    (void)state;
    Sketch sketch = sketch_new(200, 200, PAPER);
    sketch_ring(&sketch, 40, 90, INK);
    sketch_spoke(&sketch, 60, 92, 0, 14, PAPER);
    sketch_spoke(&sketch, 38, 60, 90, 14, PAPER);
    sketch_spoke(&sketch, 38, 60, 180, 14, PAPER);
    sketch_save(&sketch, "art.png");
#define PICTURED                                                                                   \
    "ringproof: 1\nimage: art.png\ncuts: split\nwalker: rides\npar: 4\n"                           \
    "rings: [{positions: 8, radii: [0, 60]}, {positions: 1, radii: [60, 90]}]\n"
    assert_contains(fix_says(0, PICTURED), "ring 1 outer edge 3:00");
    assert_contains(fix_says(1, PICTURED "items: [{name: a, at: [156, 100]}]\n"),
                    "a key or a gate");
}

static bool stop_repairing(void *user, const char *stage, double fraction) {
    if (strcmp(stage, "repairing") != 0)
        return true;
    *(double *)user = fraction;
    return false;
}

static void the_search_tells_its_progress_and_can_be_stopped(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = ringproof_open(SAMPLES_DIR "/ferry.yaml", &error);
    double fraction = 0;
    ringproof_repair_options options = {sizeof options, .progress = stop_repairing,
                                        .user = &fraction};
    assert_null(ringproof_find_repair(puzzle, &options, &error));
    assert_int_equal(error.kind, RINGPROOF_STOPPED);
    assert_true(fraction > 0 && fraction < 1);
    ringproof_close(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_fewer_doors_would_do),
        cmocka_unit_test(a_win_under_par_is_walled_up),
        cmocka_unit_test(a_refusal_says_why),
        cmocka_unit_test(a_key_in_a_picture_is_spared),
        cmocka_unit_test(the_search_tells_its_progress_and_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
