/* Packs of levels: in memory, and through the real program. */
#include "author/generate/likeness.h"
#include "puzzles/open.h"
#include "support/image/read.h"
#include "support/platform/folder.h"
#include "support/platform/path.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/verdict.h"

static const uint16_t POSITIONS[] = {4, 8, 16};
#define SMALL .positions = POSITIONS, .ring_count = LENGTH(POSITIONS)
#define PACK(...) RINGPROOF("generate", "--positions=4,8", "--pack", __VA_ARGS__)

static const ringproof_pack *pack_of(int count, ringproof_generate_options options,
                                     ringproof_game_options game) {
    game.size = sizeof game;
    ringproof_pack_options packing = {sizeof packing, .count = count};
    const ringproof_pack *pack = ringproof_generate_pack(&options, &game, &packing, &error);
    if (!pack)
        fail_msg("%s", error.message);
    assert_int_equal(pack->level_count, count);
    return pack;
}

static ringproof_puzzle *opened(const ringproof_level *level) {
    ringproof_puzzle *puzzle =
        ringproof_open_memory(level->name, level->text, strlen(level->text), NULL, 0, &error);
    assert_non_null(puzzle);
    return puzzle;
}

/* Each level is verified and rated afresh, from its text. */
static void assert_sound(const ringproof_pack *pack) {
    uint64_t likenesses[RINGPROOF_MAX_PACK];
    for (size_t i = 0; i < pack->level_count; i++) {
        const ringproof_level *level = &pack->levels[i];
        ringproof_puzzle *puzzle = opened(level);
        ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
        const ringproof_rating *rating = ringproof_find_rating(puzzle, &error);
        assert_true(ringproof_passed(result));
        assert_non_null(rating);
        assert_near(level->difficulty, rating->difficulty, 0.0051);
        assert_near(level->walk, rating->walk, 0.0051);
        assert_int_equal(level->par, MAX(rating->moves, 0));
        likenesses[i] = likeness_of(&puzzle->puzzle);
        for (size_t j = 0; j < i; j++) {
            const ringproof_level *before = &pack->levels[j];
            assert_true(likenesses[j] != likenesses[i] && strcmp(before->name, level->name) < 0);
            assert_true(before->difficulty < level->difficulty ||
                        (before->difficulty == level->difficulty && before->walk <= level->walk));
        }
        ringproof_release(rating);
        ringproof_result_free(result);
        ringproof_close(puzzle);
    }
}

static void levels_rise_to_the_difficulty(void **state) {
    (void)state;
    for (int seed = 0; seed < rounds(3); seed++) {
        int top = 1 + seed % 3, count = top == 1 ? 11 : 5;
        const ringproof_pack *pack =
            pack_of(count, (ringproof_generate_options){SMALL, .difficulty = top, .seed = seed},
                    (ringproof_game_options){0});
        assert_sound(pack);
        for (int i = 0; i < count; i++)
            assert_near(pack->levels[i].difficulty, 1 + (top - 1.0) * i / (count - 1), 0.33);
        ringproof_release(pack);
    }
}

static void keys_par_and_riders_go_with_a_pack(void **state) {
    (void)state;
    const ringproof_pack *pack =
        pack_of(3, (ringproof_generate_options){SMALL, .difficulty = 2, .keys = 2},
                (ringproof_game_options){.par = 12});
    assert_sound(pack);
    for (int i = 0; i < 3; i++) {
        assert_contains(pack->levels[i].text, "challenge: 2");
        assert_int_equal(pack->levels[i].par, 4 * (i + 1));
    }
    ringproof_release(pack);
    pack = pack_of(3, (ringproof_generate_options){SMALL, .difficulty = 2},
                   (ringproof_game_options){.rides = true, .par = 9});
    assert_sound(pack);
    assert_contains(pack->levels[0].text, "walker: rides");
    ringproof_release(pack);
}

static uint64_t likeness(const char *inner, const char *outer) {
    ringproof_puzzle *puzzle =
        puzzle_from("rings: [{positions: 2, map: '%s'}, {positions: 2, map: '%s'}]", inner, outer);
    uint64_t hash = likeness_of(&puzzle->puzzle);
    ringproof_close(puzzle);
    return hash;
}

static void turning_or_mirroring_makes_no_other_maze(void **state) {
    (void)state;
    uint64_t first = likeness("..#.####", "...#.###");
    assert_true(first == likeness("##..#.##", "#...#.##"));
    assert_true(first == likeness("####.#..", "###.#..."));
    assert_true(first != likeness("####.#..", "...#.###"));
    assert_true(first != likeness("..##.###", "...#.###"));
    assert_true(first != likeness("...#.###", "..#.####"));
}

static uint64_t hash_of(const ringproof_pack *pack) {
    uint64_t hash = 0;
    for (size_t i = 0; i < pack->level_count; i++)
        for (const char *at = pack->levels[i].text; *at; at++)
            hash = hash_mix(hash, (unsigned char)*at);
    ringproof_release(pack);
    return hash;
}

static void a_seed_gives_the_same_pack_on_any_machine(void **state) {
    (void)state;
    const uint64_t known = 0x347c2919cff33a26U;
    ringproof_generate_options options = {SMALL, .difficulty = 2, .seed = 7};
    assert_int_equal(hash_of(pack_of(6, options, (ringproof_game_options){0})), known);
    options.seed++;
    assert_int_not_equal(hash_of(pack_of(6, options, (ringproof_game_options){0})), known);
}

/* A route is drawn in yellow, and what the walker reaches in blue. */
static int telling_pixels(ringproof_picture picture) {
    int count = 0;
    const Pixel *pixels = (const Pixel *)picture.rgba;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += (pixels[i].r > 230 && pixels[i].g > 200 && pixels[i].b < 100) ||
                 (pixels[i].r < 150 && pixels[i].b > 230);
    return count;
}

static void the_sheet_gives_no_solution_away(void **state) {
    (void)state;
    const ringproof_pack *pack = pack_of(2, (ringproof_generate_options){SMALL, .difficulty = 1},
                                         (ringproof_game_options){0});
    assert_true(pack->sheet.width > 900 && pack->sheet.height > 500);
    assert_int_equal(telling_pixels(pack->sheet), 0);
    ringproof_puzzle *puzzle = opened(pack->levels);
    const ringproof_image *tinted = ringproof_draw(puzzle, NULL, &error);
    assert_non_null(tinted);
    assert_true(telling_pixels(tinted->picture) > 0);
    ringproof_release(tinted);
    ringproof_close(puzzle);
    ringproof_release(pack);
}

static bool stop(void *user, const char *stage, double fraction) {
    (void)user, (void)fraction;
    return strcmp(stage, "verifying") != 0;
}

static void a_pack_that_is_stopped_writes_nothing(void **state) {
    (void)state;
    ringproof_pack_options packing = {sizeof packing, 2, scratch_path("stopped"), .progress = stop};
    assert_null(ringproof_generate_pack(&(ringproof_generate_options){SMALL, .difficulty = 1}, NULL,
                                        &packing, &error));
    assert_int_equal(error.kind, RINGPROOF_STOPPED);
    assert_false(is_folder(packing.folder));
}

static void the_command_writes_levels_art_and_a_sheet(void **state) {
    (void)state;
    Exit run = PACK("3", "-o", "pack", "--art", "pack/art");
    assert_contains(ended_with(0, run), "level-03.yaml  difficulty ");
    assert_string_equal(run.err, "");
    /* These rings allow no more. */
    assert_contains(text_in("pack/level-01.yaml"), "--pack 3 --positions 4,8 --difficulty 2 ");
    assert_contains(text_in("pack/art/level-02/art.yaml"), "name: Level 2 of 3");
    Picture sheet;
    assert_true(picture_read(&pool, scratch_path("pack/" RINGPROOF_PACK_SHEET), NOWHERE, &sheet));
    ended_with(0, RINGPROOF("verify", "pack"));
    assert_contains(ended_with(0, RINGPROOF("rate", "pack")), "6 puzzles ranked");
}

static void what_is_replaced_is_kept_and_what_is_left_is_told(void **state) {
    (void)state;
    ended_with(0, PACK("3", "--difficulty=1", "-o", "again"));
    assert_string_equal(PACK("3", "--difficulty=1", "-o", "again").err, "");
    scratch_write("again/level-01.yaml", "mine");
    Exit run = PACK("2", "--difficulty=1", "-o", "again");
    assert_contains(run.err, "again/level-01.yaml.~1~");
    assert_contains(run.err, "also holds 1 level file ");
    assert_string_equal(text_in("again/level-01.yaml.~1~"), "mine");
}

static void a_failure_leaves_both_folders_as_they_were(void **state) {
    (void)state;
    assert_true(folder_make(&pool, scratch_path("taken/level-02.yaml")));
    scratch_write("taken/level-01.yaml", "mine");
    assert_contains(ended_with(2, PACK("2", "--difficulty=1", "-o", "taken", "--art", "drawn")),
                    "cannot write taken/level-02.yaml");
    assert_string_equal(text_in("taken/level-01.yaml"), "mine");
    assert_false(path_is_taken(scratch_path("taken/" RINGPROOF_PACK_SHEET)));
    assert_false(is_folder(scratch_path("drawn")));
}

static void what_cannot_be_made_is_refused(void **state) {
    (void)state;
    assert_contains(ended_with(2, PACK("3")), "--pack needs a folder");
    assert_contains(ended_with(2, PACK("0", "-o", "none")), "1 to 200 levels");
    assert_contains(ended_with(2, PACK("3", "--difficulty=5", "-o", "none")), "of difficulty 5");
    assert_contains(ended_with(2, PACK("3", "--par=7", "-o", "none")), "--par cannot be 7");
    assert_false(is_folder(scratch_path("none")));
    ringproof_pack_options packing = {sizeof packing, .count = RINGPROOF_MAX_PACK + 1};
    assert_null(ringproof_generate_pack(&(ringproof_generate_options){0}, NULL, &packing, &error));
    assert_int_equal(error.kind, RINGPROOF_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_rise_to_the_difficulty),
        cmocka_unit_test(keys_par_and_riders_go_with_a_pack),
        cmocka_unit_test(turning_or_mirroring_makes_no_other_maze),
        cmocka_unit_test(a_seed_gives_the_same_pack_on_any_machine),
        cmocka_unit_test(the_sheet_gives_no_solution_away),
        cmocka_unit_test(a_pack_that_is_stopped_writes_nothing),
        cmocka_unit_test(the_command_writes_levels_art_and_a_sheet),
        cmocka_unit_test(what_is_replaced_is_kept_and_what_is_left_is_told),
        cmocka_unit_test(a_failure_leaves_both_folders_as_they_were),
        cmocka_unit_test(what_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
