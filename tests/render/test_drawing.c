/* Traced lines, and the pictures that render and verify --pictures write. */
#include "puzzles/art/regions.h"
#include "render/badges.h"
#include "render/contact_sheet.h"
#include "render/key_walk.h"
#include "render/state_picture.h"
#include "render/trace.h"
#include "support/platform/folder.h"
#include "support/platform/path.h"
#include "support/random.h"
#include "tests/helpers/program.h"
#include "tests/helpers/scratch.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "verifier/routes/router.h"

/* Last, since the headers above have parameters called `pool`. */
#include "support/image/read.h"
#include "tests/helpers/fixture.h"

#include <gif_lib.h>

static const Pixel ROUTE = {255, 222, 40, 255}, CIRCLE = {240, 20, 50, 255};
static const Pixel DOOR = {255, 96, 0, 255};
static const Position UNWANTED_IN_GARDEN[] = {1, 0, 11, 41};

/* Two ways through the inner ring: at 0 the intended one, and at 2 the other. */
static const char TWO_WAYS[] =
    "ringproof: 1\nname: \"Caf\\u00e9\\t\"\nsolutions: [[0, 0]]\nrings:\n"
    "- {positions: 4, map: '.###.###'}\n"
    "- {positions: 1, map: '.#######'}\n";

typedef struct {
    ringproof_puzzle *puzzle;
    Scene scene;
    Router router;
    StateView view;
} Subject;

static void open_state(const char *path, const Position *state, Subject *subject) {
    subject->puzzle = ringproof_open(path, &error);
    assert_non_null(subject->puzzle);
    subject->view = (StateView){.state = state};
    Route route;
    bool found;
    assert_true(scene_open(&pool, subject->puzzle, &subject->scene) &&
                router_open(&pool, subject->puzzle, NULL, &subject->router) &&
                router_route(&subject->router, &pool, state, &route, &found) && found &&
                view_follow(&pool, &subject->view, &route));
}

static double distance_to_line(Polyline line, Point point) {
    double least = INFINITY;
    for (size_t i = 0; i < line.count; i++)
        least = MIN(least, distance(line.items[i], point));
    return least;
}

static void a_route_keeps_to_the_floor_and_takes_its_doors(void **state) {
    (void)state;
    Subject garden;
    open_state(SAMPLES_DIR "/garden/garden.yaml", UNWANTED_IN_GARDEN, &garden);
    const Scene *scene = &garden.scene;
    const StateView *view = &garden.view;
    Polyline line;
    FilledArea filled;
    assert_true(state_fill(&pool, scene, view->state, &filled) &&
                trace_route(&pool, scene, view->state, &filled, &view->route, &line) &&
                line.count > 0);
    for (size_t i = 0; i < line.count; i++) {
        Point point = turned(line.items[i], (Point){0, 0}, 0, layers_center(scene->layers));
        assert_true(mask_sample(&filled.reached, point));
        assert_true(i == 0 ||
                    distance(line.items[i - 1], line.items[i]) < 4 * flood_side(scene->layers));
    }
    assert_true(distance(line.items[0], (Point){0, 496}) < 2);
    assert_true(distance(line.items[line.count - 1], (Point){0, 0}) < 2);
    for (size_t i = 0; i < view->route.count; i++) {
        const Layer *layer = &scene->layers->list.items[view->route.doorways[i].layer];
        double turn = layer_turn(scene->puzzle, layer, layer_position(layer, view->state));
        Point door = polar((Point){0, 0}, view->route.doorways[i].radius,
                           view->route.doorways[i].angle + turn);
        assert_true(distance_to_line(line, door) < 12);
    }
    ringproof_close(garden.puzzle);
}

/* Three fifths of floor is about where noise falls apart, so most ways are one pixel wide. */
static void blocks_of_any_size_reach_what_pixels_do(void **state) {
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < 64; trial++) {
        Mask floor, shunned, reached;
        Regions regions;
        int width = 60 + random_below(&random, 80), height = 20 + random_below(&random, 20);
        assert_true(mask_new(&pool, width, height, &floor) &&
                    mask_new(&pool, width, height, &shunned) &&
                    mask_new(&pool, width, height, &reached));
        for (int i = 0; i < width * height; i++) {
            if (i == 0 || random_fraction(&random) < 0.6 + trial / 200.0)
                mask_set(&floor, i % width, i / width);
            if (random_fraction(&random) < 0.1)
                mask_set(&shunned, i % width, i / width);
        }
        Cell seed = {0, 0}, end = seed;
        Flood flood = {&floor, &shunned, {&seed, 1, 0}, .side = 1 + trial % 8};
        assert_true(regions_find(&pool, &floor, ORIGIN, EVERYWHERE, true, &regions) &&
                    flood_explore(&pool, &flood));
        for (size_t i = 0; i < flood.pieces.count; i++)
            flood_mark(&flood, &flood.pieces.items[i], &reached);
        for (int i = 0; i < width * height; i++) {
            Cell cell = {i % width, i / width};
            bool is_joined = regions_at(&regions, cell.x, cell.y) == 0;
            assert_int_equal(flood_piece(&flood, cell) != NULL, is_joined);
            assert_int_equal(mask_get(&reached, cell.x, cell.y), is_joined);
            end = is_joined ? cell : end;
        }
        Polyline line;
        assert_true(flood_path(&pool, &flood, (Cells){&end, 1, 0}, &line) && line.count > 0);
        assert_true(distance(line.items[0], cell_center(seed)) == 0 &&
                    distance(line.items[line.count - 1], cell_center(end)) == 0);
        for (size_t i = 0; i < line.count; i++)
            assert_true(mask_sample(&reached, line.items[i]));
    }
}

static size_t first_visit(Polyline line, Point point) {
    size_t at = 0;
    while (at < line.count && distance(line.items[at], point) > 12)
        at++;
    assert_true(at < line.count);
    return at;
}

static void a_route_fetches_each_key_before_its_gate(void **state) {
    (void)state;
    Subject maze;
    open_state(SAMPLES_DIR "/keys.yaml", (Position[]){3, 4, 0}, &maze);
    const Scene *scene = &maze.scene;
    const StateView *view = &maze.view;
    Badges badges;
    FilledArea filled;
    assert_true(state_fill(&pool, scene, view->state, &filled) &&
                badges_list(&pool, scene, NULL, &badges));
    assert_int_equal(badges.count, 4);
    /* As the graph plans it, and as the pixels alone find it. */
    const Route routes[] = {view->route, {0}};
    for (size_t i = 0; i < LENGTH(routes); i++) {
        Polyline line;
        assert_true(trace_route(&pool, scene, view->state, &filled, &routes[i], &line));
        size_t visits[128] = {0};
        for (const Badge *badge = badges.items; badge < badges.items + badges.count; badge++) {
            double turn = ring_turn(&scene->puzzle->rings[badge->ring], view->state[badge->ring]);
            visits[(unsigned char)badge->text[0]] =
                first_visit(line, turned(badge->at, (Point){0, 0}, turn, (Point){0, 0}));
        }
        assert_true(visits['a'] < visits['A'] && visits['A'] < visits['b'] &&
                    visits['b'] < visits['B']);
    }

    FloodOrder flood;
    assert_true(key_walk_order(&pool, scene, view->state, &filled, view->route.waypoints, &flood));
    int a = map_gate(scene->puzzle, 1, 'A'), b = map_gate(scene->puzzle, 0, 'B');
    bool opened[3][MAX_GATES];
    const uint32_t steps[] = {0, flood.stages.items[1].steps,
                              flood_piece(&flood.flood, filled.goal.items[0])->steps - 1};
    for (int i = 0; i < 3; i++) {
        flood_order_gates(scene->puzzle, &flood, steps[i], opened[i]);
        assert_int_equal(opened[i][a], i >= 1);
        assert_int_equal(opened[i][b], i >= 2);
    }
    ringproof_close(maze.puzzle);
}

/* One key. At 0 it goes through N and pays for B; at 1 the only way needs both B and C. */
static const char SPENDING[] =
    "ringproof: 1\nsolutions: [[0, 0]]\n"
    "legend: {B: {needs: a, spends: true}, C: {needs: a, spends: true}, N: {needs: a}}\nrings:\n"
    "- positions: 2\n  map: |\n    .#######.#######\n    B#######C#######\n    .#######.#######\n"
    "    .#######B#######\n    .#######.#######\n"
    "- positions: 1\n  map: |\n    ####.###########\n    ..N...a#########\n    .###############\n";

static void keys_are_spent_in_a_picture_of_one_state(void **state) {
    (void)state;
    Subject maze;
    open_state(scratch_write("spend.yaml", SPENDING), (Position[]){0, 0}, &maze);
    const Scene *scene = &maze.scene;
    int b = map_gate(scene->puzzle, 0, 'B'), c = map_gate(scene->puzzle, 0, 'C');
    Badges badges;
    FilledArea filled;
    Polyline line;
    assert_true(badges_list(&pool, scene, NULL, &badges) &&
                state_fill(&pool, scene, maze.view.state, &filled) && filled.solved);
    const Route routes[] = {maze.view.route, {0}};
    for (size_t i = 0; i < LENGTH(routes); i++) {
        assert_true(trace_route(&pool, scene, maze.view.state, &filled, &routes[i], &line));
        Point key = badges.items[badges.count - 1].at;
        assert_true(first_visit(line, key) < first_visit(line, badges.items[b].at));
        assert_true(distance(line.items[line.count - 1], ORIGIN) < 2);
    }

    const Position dead_end[] = {1, 0};
    FloodOrder order;
    assert_true(state_fill(&pool, scene, dead_end, &filled) && !filled.solved &&
                key_walk_order(&pool, scene, dead_end, &filled, (Waypoints){0}, &order));
    key_walk_spend(scene->puzzle, &order, (Waypoints){0}, &filled);
    assert_true(filled.opened[c] && !filled.opened[b]);
    assert_false(mask_sample(&filled.reached, layers_center(scene->layers)));
    ringproof_close(maze.puzzle);
}

static void a_leg_runs_down_the_middle(void **state) {
    (void)state;
    Subject maze;
    open_state(scratch_write("bend.yaml", "ringproof: 1\nrings:\n- positions: 1\n  map: |\n"
                                          "    .###.###\n    .#######\n    .#######\n    ...#####\n"
                                          "    ##.#####\n    ##.#####\n    ##.#####\n"),
               (Position[]){0}, &maze);
    const Scene *scene = &maze.scene;
    Annulus band = scene->layers->list.items[1].band;
    Polyline leg;
    assert_true(
        trace_leg(&pool, scene, &maze.view.route.doorways[0], &maze.view.route.doorways[1], &leg));
    Point middle = polar((Point){0, 0}, (band.inner + band.outer) / 2, 1.5 / 8);
    assert_true(distance_to_line(leg, middle) < 4);

    Doorway blind = maze.view.route.doorways[0];
    blind.angle += 0.5;
    assert_true(trace_leg(&pool, scene, &blind, &maze.view.route.doorways[1], &leg));
    assert_int_equal(leg.count, 0);
    ringproof_close(maze.puzzle);
}

static size_t count_of_color(const char *name, Pixel color) {
    Picture picture;
    assert_true(picture_read(&pool, scratch_path(name), NOWHERE, &picture));
    size_t count = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += memcmp(&picture.pixels[i], &color, sizeof color) == 0;
    return count;
}

static void marks_show_only_where_they_apply(void **state) {
    (void)state;
    static const struct {
        const char *state, *option;
        bool route, circle, door;
    } cases[] = {{"0,0", NULL, true, false, false},
                 {"2,0", NULL, true, true, false},
                 {"2,0", "--no-route", false, false, false},
                 {"1,0", "--rooms", false, false, true}};
    scratch_write("two.yaml", TWO_WAYS);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Exit run = RINGPROOF("render", "two.yaml", "-o", "a.png", "--state", cases[i].state,
                             cases[i].option);
        assert_int_equal(run.status, 0);
        assert_int_equal(count_of_color("a.png", ROUTE) > 0, cases[i].route);
        assert_int_equal(count_of_color("a.png", CIRCLE) > 0, cases[i].circle);
        assert_int_equal(count_of_color("a.png", DOOR) > 0, cases[i].door);
    }
}

static void every_frame_of_an_animation_adds_something(void **state) {
    (void)state;
    scratch_write("two.yaml", TWO_WAYS);
    assert_int_equal(RINGPROOF("render", "two.yaml", "-o", "fill.GIF").status, 0);
    int code;
    GifFileType *gif = DGifOpenFileName(scratch_path("fill.GIF"), &code);
    assert_true(gif && DGifSlurp(gif) && gif->ImageCount > 20);
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        int changed = 0, pixels = gif->SWidth * gif->SHeight;
        const SavedImage *box = &gif->SavedImages[frame];
        for (int i = 0; i < box->ImageDesc.Width * box->ImageDesc.Height; i++)
            changed += box->RasterBits[i] != 255;
        assert_true(frame == 0 ? changed == pixels : changed > 0 && changed < pixels / 2);
    }
    DGifCloseFile(gif, &code);
}

static void large_art_is_shrunk_with_its_marks(void **state) {
    (void)state;
    Sketch sketch = sketch_new(100, 100, GLASS);
    sketch_ring(&sketch, 24, 48, INK);
    sketch_spoke(&sketch, 23, 49, 0, 12, GLASS);
    sketch_save(&sketch, "ring.png");
    Subject maze;
    open_state(scratch_write("large.yaml",
                             "ringproof: 1\nrings: [{positions: 4, image: ring.png, scale: 22}]\n"),
               (Position[]){1}, &maze);
    Picture whole, shrunk, small;
    maze.view.tint = true;
    assert_true(state_paint(&pool, &maze.scene, &maze.view, &whole, NULL));
    maze.view.most_side = 500;
    assert_true(state_paint(&pool, &maze.scene, &maze.view, &small, NULL) && small.width <= 500 &&
                picture_shrink(&pool, &whole, small.width, &shrunk));
    int unlike = 0, circled = 0;
    for (int i = 0; i < small.width * small.height; i++) {
        unlike += abs(small.pixels[i].g - shrunk.pixels[i].g) > 64;
        circled +=
            memcmp(&small.pixels[i], &CIRCLE, sizeof CIRCLE) == 0 && shrunk.pixels[i].r > 200;
    }
    assert_true(unlike < small.width * small.height / 100 && circled > 50);

    Bytes gif;
    bool solved;
    assert_true(state_animate(&pool, &maze.scene, &maze.view, &gif, &solved) && solved);
    const uint8_t *header = (const uint8_t *)gif.data;
    assert_int_equal(header[6] + 256 * header[7], whole.width / 2);
    ringproof_close(maze.puzzle);
}

static void puzzles_of_one_name_get_their_own_pictures(void **state) {
    (void)state;
    assert_true(folder_make(&pool, scratch_path("levels/deep")));
    scratch_write("levels/deep/maze.yaml", TWO_WAYS);
    scratch_write("levels/maze.yaml", TWO_WAYS);
    scratch_write("levels/sound.yaml", "ringproof: 1\nsolutions: [[0]]\nrings:\n"
                                       "- {positions: 1, map: '.#'}\n");
    Exit run = RINGPROOF("verify", "levels", "--pictures", "new/out");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "1 route of levels/maze.yaml; see new/out/maze-2.routes.png");
    assert_true(count_of_color("new/out/maze.route-1.png", CIRCLE) > 0);
    assert_true(count_of_color("new/out/maze-2.routes.png", CIRCLE) > 0);
    assert_false(path_is_taken(scratch_path("new/out/sound.routes.png")));
}

static void a_free_ring_takes_degrees(void **state) {
    (void)state;
    /* The doors are 11.25 degrees wide. The usual drawing would close their last 0.75. */
    scratch_write("free.yaml", "ringproof: 1\nrings:\n"
                               "- {positions: free, map: '.###############################'}\n"
                               "- {positions: 1, map: '.###############################'}\n");
    assert_contains(RINGPROOF("render", "free.yaml", "-o", "a.png", "--state", "10.5,0").out,
                    "state [10.5, 0] is solved");
    assert_contains(RINGPROOF("playthrough", "free.yaml", "--state", "11,0").out, "Winnable");
    assert_int_not_equal(RINGPROOF("playthrough", "free.yaml", "--state", "12,0").status, 0);
    static const char *const refused[][2] = {{"11.24,0", "overlap by too little to draw"},
                                             {"0,0.5", "only a free ring takes degrees"},
                                             {"361,0", "degrees from 0 to 360"},
                                             {"0.125,0", "at most two decimals"}};
    for (size_t i = 0; i < LENGTH(refused); i++)
        assert_contains(
            RINGPROOF("render", "free.yaml", "-o", "a.png", "--state", refused[i][0]).err,
            refused[i][1]);
}

static void pictures_that_cannot_be_written_are_trouble(void **state) {
    (void)state;
    scratch_write("two.yaml", TWO_WAYS);
    Exit run = RINGPROOF("verify", "two.yaml", "--pictures", "two.yaml");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "cannot make the folder two.yaml");

    scratch_write("other.yaml", "ringproof: 1\nimage: two.route-1.png\nrings:\n"
                                "- {positions: 1, radii: [4, 9]}\n");
    run = RINGPROOF("verify", "two.yaml", "other.yaml", "--pictures", ".");
    assert_contains(run.err, "would overwrite ./two.route-1.png");
    assert_false(path_is_taken(scratch_path("two.route-1.png")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_keeps_to_the_floor_and_takes_its_doors),
        cmocka_unit_test(blocks_of_any_size_reach_what_pixels_do),
        cmocka_unit_test(a_route_fetches_each_key_before_its_gate),
        cmocka_unit_test(keys_are_spent_in_a_picture_of_one_state),
        cmocka_unit_test(a_leg_runs_down_the_middle),
        cmocka_unit_test(marks_show_only_where_they_apply),
        cmocka_unit_test(every_frame_of_an_animation_adds_something),
        cmocka_unit_test(large_art_is_shrunk_with_its_marks),
        cmocka_unit_test(puzzles_of_one_name_get_their_own_pictures),
        cmocka_unit_test(a_free_ring_takes_degrees),
        cmocka_unit_test(pictures_that_cannot_be_written_are_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
