/* The library's answers as data, rather than as reports. */
#include "support/image/read.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

enum { SIDE = 96 };

/* The inner ring has one room with a door on each edge, and one with a door on its outer edge. */
#define TWO_ROOMS                                                                                  \
    "solutions: [[0, 0]]\nrings:\n- {positions: 4, map: ['.###.###', '.###.###', '.#######']} # "  \
    "dial\n- {positions: 1, map: '.#######'}\n"
#define SPRITES                                                                                    \
    "ringproof: 2\nwall: {color: '#000', tolerance: 127}\nsolutions: [[0, 0]]\nrings:\n- "         \
    "{positions: 4, image: dial}\n- {positions: 1, "                                               \
    "image: rim}\n"

static Sketch ring_with_doors(double inner, double outer, int doors) {
    Sketch sketch = sketch_new(SIDE, SIDE, GLASS);
    sketch_gate(&sketch, inner, outer, 0, PAPER);
    if (doors == 2)
        sketch_spoke(&sketch, inner, outer, 90, 12, PAPER);
    return sketch;
}

/* The pictures are gone by the time that it returns. */
static ringproof_puzzle *open_sprites(int dial_doors) {
    Sketch dial = ring_with_doors(16, 30, dial_doors), rim = ring_with_doors(30, 44, 1);
    const ringproof_picture pictures[] = {picture_shared(&dial.picture, "dial"),
                                          picture_shared(&rim.picture, "rim")};
    ringproof_puzzle *puzzle =
        ringproof_open_memory("art/level", SPRITES, strlen(SPRITES), pictures, 2, &error);
    assert_non_null(puzzle);
    free(dial.picture.pixels);
    free(rim.picture.pixels);
    return puzzle;
}

static uint64_t solved_count(const ringproof_puzzle *puzzle) {
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
    uint64_t count = verdict_count(result, RINGPROOF_SOLVED);
    ringproof_result_free(result);
    return count;
}

static void each_state_is_decided_as_verify_lists_it(void **state) {
    (void)state;
    ringproof_puzzle *puzzles[] = {
        open_sprites(2),
        puzzle_from("allowed: [[3, 0]]\nmoves: [[1, 0]]\nsolutions: [[0, 0]]\nrings:\n- "
                    "{positions: 4, map: '.#.#####'}\n- {positions: 2, map: '.#######'}")};
    for (int i = 0; i < 2; i++) {
        ringproof_state verdict;
        for (uint16_t position = 0; position < 4; position++) {
            assert_true(ringproof_decide(puzzles[i], (uint16_t[]){position, 0}, &verdict, &error));
            assert_int_equal(verdict.found_by, position == 0 || position == 3 ? RINGPROOF_BOTH : 0);
            assert_int_equal(verdict.intended, position == 0);
            assert_int_equal(verdict.allowed, i == 1 && position == 3);
            assert_false(verdict.borderline || verdict.unreachable);
        }
        assert_int_equal(ringproof_decide(puzzles[i], (uint16_t[]){2, 1}, &verdict, &error),
                         i == 1);
        assert_int_equal(verdict.unreachable, i == 1);
        ringproof_close(puzzles[i]);
    }
}

static void rooms_and_doors_are_those_of_the_map(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from(TWO_ROOMS);
    const ringproof_inspection *open = ringproof_inspect(puzzle, (uint16_t[]){0, 0}, &error),
                               *shut = ringproof_inspect(puzzle, (uint16_t[]){2, 0}, &error);
    ringproof_close(puzzle);
    assert_true(open && shut && open->solved && !shut->solved);
    /* The centre, two in the dial, one in the rim, and the outside. */
    assert_int_equal(open->room_count, 5);
    assert_int_equal(open->door_count, 5);
    assert_true(open->rooms[open->goal_room].reached && !shut->rooms[shut->goal_room].reached);
    assert_int_equal(open->rooms[open->start_room].ring, RINGPROOF_BOARD);
    for (size_t i = 0; i < open->door_count; i++) {
        const ringproof_door *door = &open->doors[i];
        bool is_dead_end = door->place.x == 4;
        assert_true(door->place.in_map);
        assert_near(door->degrees, 45, 1e-9);
        assert_near(door->place.degrees, is_dead_end ? 202.5 : 22.5, 1e-9);
        assert_int_equal(door->offending, is_dead_end);
        assert_int_equal(open->rooms[door->room].ring, door->place.ring);
        assert_int_equal(open->rooms[door->room].reached, !is_dead_end);
        assert_int_equal(shut->rooms[door->room].reached, is_dead_end || door->place.ring == 1);
    }
    assert_int_equal(open->route.door_count, 4);
    assert_int_equal(open->route.doors[0].place.ring, 1);
    assert_string_equal(open->route.doors[3].place.edge, "inner");
    assert_int_equal(shut->route.door_count, 0);
    ringproof_release(open);
    ringproof_release(shut);
}

static void a_route_names_the_pixel_of_its_offending_door(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprites(2);
    ringproof_result *result = verdict_on(puzzle, (ringproof_options){.limit = 9});
    ringproof_close(puzzle);
    ringproof_route route;
    assert_true(ringproof_route_at(result, 0, &route));
    assert_true(route.state[0] == 3 && route.state_count == 1 && route.door_count == 4);
    const ringproof_door *door = &route.doors[2];
    assert_true(door->offending && !route.doors[0].offending);
    assert_string_equal(door->place.picture, "art/dial");
    assert_near(door->place.x, SIDE / 2.0 + 27, 3);
    assert_near(door->place.y, SIDE / 2.0, 1);
    assert_false(ringproof_route_at(result, 1, &route));
    ringproof_result_free(result);
}

static void a_replaced_picture_gives_what_opening_it_would(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprites(1), *other = open_sprites(2);
    uint64_t first = ringproof_fingerprint(puzzle);
    for (int doors = 2; doors >= 1; doors--) {
        Sketch dial = ring_with_doors(16, 30, doors);
        ringproof_picture picture = picture_shared(&dial.picture, NULL);
        assert_true(ringproof_replace_picture(puzzle, 0, &picture, &error));
        free(dial.picture.pixels);
        assert_int_equal(solved_count(puzzle), doors);
        assert_int_equal(ringproof_fingerprint(puzzle),
                         doors == 2 ? ringproof_fingerprint(other) : first);
    }
    ringproof_close(puzzle);
    ringproof_close(other);
}

static void a_mask_is_replaced_apart_from_its_image(void **state) {
    (void)state;
    const char *const names[] = {"dial.png", "dial.mask.png", "rim.png"};
    for (int i = 0; i < 3; i++) {
        Sketch sketch = i < 2 ? ring_with_doors(16, 30, 1) : ring_with_doors(30, 44, 1);
        sketch_save(&sketch, names[i]);
    }
    ringproof_puzzle *puzzle = puzzle_from("rings:\n- {positions: 4, image: dial.png, mask: "
                                           "dial.mask.png}\n- {positions: 1, image: rim.png}");
    Sketch dial = ring_with_doors(16, 30, 2);
    ringproof_picture picture = picture_shared(&dial.picture, NULL);
    assert_true(ringproof_replace_picture(puzzle, 0, &picture, &error));
    assert_int_equal(solved_count(puzzle), 1);
    assert_true(ringproof_replace_mask(puzzle, 0, &picture, &error));
    assert_int_equal(solved_count(puzzle), 2);
    free(dial.picture.pixels);
    ringproof_close(puzzle);
}

static void a_refused_change_leaves_the_puzzle(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprites(1);
    uint64_t before = ringproof_fingerprint(puzzle);
    Sketch empty = sketch_new(SIDE, SIDE, GLASS);
    ringproof_picture picture = picture_shared(&empty.picture, NULL);
    const struct {
        int ring;
        const char *words;
    } cases[] = {{0, "art/level:5:25: the sprite of ring 1 has no opaque pixel"},
                 {2, "there is no ring 2"},
                 {RINGPROOF_BOARD, "the board has no `image`"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_false(ringproof_replace_picture(puzzle, cases[i].ring, &picture, &error));
        assert_contains(error.message, cases[i].words);
    }
    assert_false(ringproof_replace_mask(puzzle, 0, &picture, &error));
    assert_false(ringproof_replace_picture(puzzle, 0, &(ringproof_picture){0}, &error));
    assert_false(ringproof_replace_map(puzzle, 0, ".", 1, &error));
    assert_int_equal(ringproof_fingerprint(puzzle), before);
    free(empty.picture.pixels);
    ringproof_close(puzzle);
}

static void a_replaced_map_is_in_the_text(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from(TWO_ROOMS);
    int rows, columns;
    char cells[24];
    memcpy(cells, ringproof_map(puzzle, 0, &rows, &columns), sizeof cells);
    assert_true(rows == 3 && columns == 8);
    assert_false(ringproof_replace_map(puzzle, 0, cells, 16, &error));
    assert_contains(error.message, "takes 3 rows of 8 cells");
    cells[20] = '\n';
    assert_false(ringproof_replace_map(puzzle, 0, cells, sizeof cells, &error));
    cells[20] = '.';
    assert_true(ringproof_replace_map(puzzle, 0, cells, sizeof cells, &error));
    assert_int_equal(solved_count(puzzle), 2);
    size_t size;
    const char *text = ringproof_text(puzzle, &size);
    assert_int_equal(size, strlen(text));
    assert_contains(text, "'.###.###', '.###.###']} # dial\n");
    assert_null(ringproof_map(puzzle, 2, &rows, &columns));
    ringproof_close(puzzle);
}

static void a_repair_opens_from_memory_and_passes(void **state) {
    (void)state;
    ringproof_puzzle *art = open_sprites(2),
                     *maps = puzzle_from("solutions: [[0, 0]]\nrings:\n- {positions: 4, map: "
                                         "'.#.#####'}\n- {positions: 1, map: '.#######'}");
    const ringproof_repair *painted = ringproof_find_repair(art, NULL, &error),
                           *written = ringproof_find_repair(maps, NULL, &error);
    ringproof_close(maps);
    assert_true(painted && written);
    for (const ringproof_repair *repair = painted; repair;
         repair = repair == painted ? written : NULL) {
        assert_true(repair->outcome == RINGPROOF_REPAIRED && repair->proven_least);
        assert_true(repair->change_count == 1 && repair->changes[0].in_door);
        assert_true(!ringproof_passed(repair->before) && ringproof_passed(repair->after));
    }
    assert_near(painted->changes[0].middle.degrees, 90, 2);
    assert_int_equal(painted->picture_count, 1);
    assert_string_equal(painted->pictures[0].name, "dial");
    assert_int_equal(solved_count(art), 2);
    assert_true(ringproof_replace_picture(art, 0, painted->pictures, &error));
    assert_int_equal(solved_count(art), 1);
    assert_string_equal(solved_states(ringproof_open_memory(
                            "maps", written->text, strlen(written->text), NULL, 0, &error)),
                        "0,0");
    ringproof_release(painted);
    ringproof_release(written);
    ringproof_close(art);
}

static void what_blocks_a_repair_is_named(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from("solutions: [[0]]\nrings: [{positions: 2, map: '.#'}]");
    const ringproof_repair *repair = ringproof_find_repair(puzzle, NULL, &error);
    ringproof_close(puzzle);
    assert_true(repair && repair->outcome == RINGPROOF_INSEPARABLE && !repair->text &&
                !repair->after);
    assert_true(repair->blocker_count == 1 && repair->blockers->state[0] == 1 &&
                repair->blockers->same_doors);
    assert_int_equal(repair->blockers->door_count, 2);
    ringproof_release(repair);
}

static void a_drawing_has_the_pixels_of_the_file(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprites(2);
    const uint16_t turned[] = {3, 0};
    bool solved = false;
    Picture saved;
    assert_true(ringproof_render(puzzle, &(ringproof_render_options){.state = turned},
                                 scratch_path("state.png"), &solved, &error) &&
                picture_read(&pool, scratch_path("state.png"), NOWHERE, &saved));
    ringproof_draw_options options = {sizeof options, .state = turned};
    const ringproof_image *image = ringproof_draw(puzzle, &options, &error);
    assert_true(solved && image && image->solved && !image->file &&
                image->picture.width == saved.width);
    assert_memory_equal(image->picture.rgba, saved.pixels, image->picture.stride * saved.height);
    ringproof_release(image);

    options = (ringproof_draw_options){sizeof options, (uint16_t[]){1, 0}, .animate = true};
    image = ringproof_draw(puzzle, &options, &error);
    assert_true(image && !image->solved && !image->picture.rgba);
    assert_memory_equal(image->file, "GIF89a", 6);
    ringproof_release(image);
    ringproof_close(puzzle);
}

static void a_guess_opens_with_the_pictures_that_it_came_from(void **state) {
    (void)state;
    Sketch rim = ring_with_doors(30, 44, 1), dial = ring_with_doors(16, 30, 2);
    const ringproof_picture pictures[] = {picture_shared(&rim.picture, "the rim"),
                                          picture_shared(&dial.picture, "a/dial.png")};
    ringproof_guess_options options = {sizeof options, (uint16_t[]){4, 1}, 2};
    const ringproof_guessed *guess = ringproof_guess(pictures, 2, &options, &error);
    assert_true(guess && !guess->problem && guess->preview.width == 2 * guess->preview.height);
    assert_string_equal(solved_states(ringproof_open_memory("new", guess->text, strlen(guess->text),
                                                            pictures, 2, &error)),
                        "0,0 3,0");
    ringproof_release(guess);

    guess = ringproof_guess(pictures, 2, NULL, &error);
    assert_true(guess && guess->unsure_count > 0);
    assert_contains(guess->unsure[0], "`options.positions`");
    ringproof_release(guess);
    assert_null(ringproof_guess(pictures, 0, NULL, &error));
    assert_null(ringproof_guess(&(ringproof_picture){0}, 1, NULL, &error));
    free(rim.picture.pixels);
    free(dial.picture.pixels);
}

/* One of four positions works, so the player tries 2.5 on average. */
static void a_rating_counts_the_tries(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprites(1);
    const ringproof_rating *rating = ringproof_find_rating(puzzle, &error);
    ringproof_close(puzzle);
    assert_true(rating && rating->exact && rating->state[0] == 0 && rating->decoys[0] == 0);
    assert_near(rating->effort, 2.5, 1e-9);
    assert_near(rating->difficulty, 1, 1e-9);
    ringproof_release(rating);
}

static void a_playthrough_lists_spheres_and_obstacles(void **state) {
    (void)state;
    const char *path = scratch_write("world.witsaff",
                                     "Key, Coin @ Hall\nGem: Key @ Safe\nCrown: 2x Key @ Vault\n");
    ringproof_world *world =
        ringproof_world_open(path, &(ringproof_world_options){.goal = "Gem"}, &error);
    const ringproof_playthrough_data *data = ringproof_find_playthrough(world, false, &error);
    assert_true(data && data->winnable && data->culled && data->sphere_count == 2 &&
                data->spheres[0].find_count == 1);
    assert_string_equal(data->spheres[1].finds[0].place, "Safe");
    ringproof_release(data);
    ringproof_world_close(world);

    world = ringproof_world_open(path, &(ringproof_world_options){.goal = "Crown"}, &error);
    data = ringproof_find_playthrough(world, false, &error);
    assert_true(data && !data->winnable && data->obstacle_count == 2 &&
                !data->obstacles[0].find.item);
    ringproof_lack lack = data->obstacles[1].lacks[0];
    assert_string_equal(lack.name, "Key");
    assert_true(lack.count == 2 && lack.supply == 1 && !lack.is_technique);
    ringproof_release(data);
    ringproof_world_close(world);
}

static void options_may_be_shorter_or_longer(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprites(1);
    struct {
        ringproof_draw_options known;
        size_t later;
    } options = {{offsetof(ringproof_draw_options, rooms), .encode = true}, 0};
    const ringproof_image *image = ringproof_draw(puzzle, &options.known, &error);
    assert_true(image && !image->file);
    ringproof_release(image);

    options.known.size = sizeof options;
    image = ringproof_draw(puzzle, &options.known, &error);
    assert_true(image && image->file);
    ringproof_release(image);

    options.later = 1;
    assert_null(ringproof_draw(puzzle, &options.known, &error));
    assert_contains(error.message, "newer ringproof");
    assert_null(ringproof_draw(puzzle, &(ringproof_draw_options){0}, &error));
    assert_contains(error.message, "`size`");
    ringproof_release(NULL);
    ringproof_free(NULL);
    ringproof_close(puzzle);
}

static ringproof_puzzle *open_sprite_files(void) {
    Sketch dial = ring_with_doors(16, 30, 2), rim = ring_with_doors(30, 44, 1);
    assert_true(picture_write_png(&dial.picture, scratch_path("dial"), &error));
    assert_true(picture_write_png(&rim.picture, scratch_path("rim"), &error));
    free(dial.picture.pixels);
    free(rim.picture.pixels);
    ringproof_puzzle *puzzle = ringproof_open(scratch_write("level.yaml", SPRITES), &error);
    assert_non_null(puzzle);
    return puzzle;
}

static void a_file_that_changed_is_not_taken_in_unasked(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprite_files();
    Sketch dial = ring_with_doors(16, 30, 1), rim = ring_with_doors(30, 44, 1);
    ringproof_picture new_dial = picture_shared(&dial.picture, NULL),
                      same_rim = picture_shared(&rim.picture, NULL);
    assert_true(picture_write_png(&dial.picture, scratch_path("dial"), &error));

    assert_false(ringproof_replace_picture(puzzle, 1, &same_rim, &error));
    assert_contains(error.message, "dial has changed since the puzzle was opened");
    assert_null(ringproof_find_repair(puzzle, NULL, &error));
    assert_contains(error.message, "dial has changed since the puzzle was opened");
    assert_int_equal(solved_count(puzzle), 2);

    assert_true(ringproof_replace_picture(puzzle, 0, &new_dial, &error));
    assert_true(ringproof_replace_picture(puzzle, 1, &same_rim, &error));
    assert_int_equal(solved_count(puzzle), 1);
    free(dial.picture.pixels);
    free(rim.picture.pixels);
    ringproof_close(puzzle);
}

static void a_page_shows_no_art_but_that_which_was_checked(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = open_sprite_files();
    Sketch dial = ring_with_doors(16, 30, 1);
    ringproof_picture new_dial = picture_shared(&dial.picture, NULL);
    for (int edited = 0; edited <= 1; edited++) {
        assert_true(!edited || ringproof_replace_picture(puzzle, 0, &new_dial, &error));
        ringproof_result *result = verdict_on(puzzle, (ringproof_options){0});
        char *page =
            ringproof_report(&(ringproof_outcome){scratch_path("level.yaml"), result, NULL}, 1,
                             &(ringproof_report_options){.format = RINGPROOF_HTML}, &error);
        assert_non_null(page);
        assert_int_equal(strstr(page, "is not as it was checked") != NULL, edited);
        ringproof_free(page);
        ringproof_result_free(result);
    }
    free(dial.picture.pixels);
    ringproof_close(puzzle);
}

static void numbers_that_name_nothing_are_safe(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = puzzle_from(TWO_ROOMS);
    assert_int_equal(ringproof_positions(puzzle, RINGPROOF_BOARD), 0);
    assert_int_equal(ringproof_positions(puzzle, 2), 0);
    ringproof_close(puzzle);
    ringproof_guess_options options = {.size = sizeof options, .ring_count = 2};
    assert_null(ringproof_guess(&(ringproof_picture){.name = "dial"}, 1, &options, &error));
    assert_contains(error.message, "`options.positions`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_changed_is_not_taken_in_unasked),
        cmocka_unit_test(a_page_shows_no_art_but_that_which_was_checked),
        cmocka_unit_test(numbers_that_name_nothing_are_safe),
        cmocka_unit_test(each_state_is_decided_as_verify_lists_it),
        cmocka_unit_test(rooms_and_doors_are_those_of_the_map),
        cmocka_unit_test(a_route_names_the_pixel_of_its_offending_door),
        cmocka_unit_test(a_replaced_picture_gives_what_opening_it_would),
        cmocka_unit_test(a_mask_is_replaced_apart_from_its_image),
        cmocka_unit_test(a_refused_change_leaves_the_puzzle),
        cmocka_unit_test(a_replaced_map_is_in_the_text),
        cmocka_unit_test(a_repair_opens_from_memory_and_passes),
        cmocka_unit_test(what_blocks_a_repair_is_named),
        cmocka_unit_test(a_drawing_has_the_pixels_of_the_file),
        cmocka_unit_test(a_guess_opens_with_the_pictures_that_it_came_from),
        cmocka_unit_test(a_rating_counts_the_tries),
        cmocka_unit_test(a_playthrough_lists_spheres_and_obstacles),
        cmocka_unit_test(options_may_be_shorter_or_longer),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
