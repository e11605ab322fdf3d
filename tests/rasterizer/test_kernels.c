/* The vector loops give the same bits as the portable ones, and both the same as a plain fill. */
#include "puzzles/open.h"
#include "rasterizer/fill/fill.h"
#include "rasterizer/raster.h"
#include "support/random.h"
#include "tests/helpers/testing.h"

static Mask noise(Pool *pool, Random *random, int side) {
    Mask mask;
    assert_true(mask_new(pool, side, side, &mask));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (random_below(random, 2))
                mask_set(&mask, x, y);
    return mask;
}

static void assert_samples_plainly(const Kernels *kernels, const Turn *turn, const Mask *mask,
                                   Cell corner) {
    Window window = {0};
    Tile tile;
    turn_window(turn, mask, corner, &window);
    kernels->sample(&window, turn, &tile);
    for (int y = 0; y < TILE_SIDE; y++)
        for (int x = 0; x < TILE_SIDE; x++)
            assert_int_equal(tile_row(&tile, y) >> x & 1,
                             turn_sample(turn, mask, (Cell){corner.x + x, corner.y + y}));
}

static void tiles_are_drawn_by_nearest_neighbour(void **state) {
    (void)state;
    Error error;
    Pool pool = {.error = &error};
    Random random = {1};
    Mask mask = noise(&pool, &random, 200);
    for (int degrees = 0; degrees < 360; degrees++) {
        Point pivot = {100 + random_below(&random, 4) / 4.0, 100 + random_below(&random, 4) / 4.0};
        Turn turn = turn_of(pivot, degrees / 360.0, (Point){64, 64});
        Cell corner = {16 + random_below(&random, 80), 16 + random_below(&random, 80)};
        assert_samples_plainly(&PORTABLE_KERNELS, &turn, &mask, corner);
        assert_samples_plainly(kernels_fastest(), &turn, &mask, corner);
    }
    pool_free(&pool);
}

static StateSet solved_by(StateSpace *space, const ringproof_puzzle *handle,
                          RasterOptions options) {
    Decider decider;
    Job job = {.threads = 2};
    assert_true(
        raster_decider(space->pool, &handle->puzzle, &handle->layers, options, &job, &decider));
    StateSet solved = visit_all(space, &decider, NULL, &job, "raster");
    assert_int_not_equal(solved, SET_FAILED);
    return solved;
}

static void both_paths_solve_the_same_states(void **state) {
    (void)state;
    Error error;
    Pool pool = {.error = &error};
    ringproof_puzzle *ink = ringproof_open(SAMPLES_DIR "/ink/ink.yaml", &error);
    assert_non_null(ink);
    StateSpace space;
    assert_true(space_init(&space, &pool, &ink->puzzle));
    RasterOptions options = {.cache_bytes = 1 << 24};
    StateSet solved = solved_by(&space, ink, options);
    assert_int_equal(count_capped(set_count(&space, solved)), 3);

    options.portable = true;
    assert_int_equal(solved_by(&space, ink, options), solved);
    for (options.sharing = SHARE_FILLS; options.sharing <= SHARE_PIECES; options.sharing++)
        assert_int_equal(solved_by(&space, ink, options), solved);
    pool_free(&pool);
    ringproof_close(ink);
}

/* Whether the worklist is a queue or a stack. */
static void assert_fills(Pool *pool, const Canvas *canvas, const Mask *reached) {
    for (int as_stack = 0; as_stack <= 1; as_stack++) {
        Fill *fill = fill_new(pool, canvas, 1, false);
        assert_non_null(fill);
        fill->as_stack = as_stack;
        fill->to_the_end = true;
        fill_carry_on(fill);
        for (Cell cell = {0}; cell.y < reached->height; cell.y++)
            for (cell.x = 0; cell.x < reached->width; cell.x++)
                assert_int_equal(fill_has(fill, cell), mask_get(reached, cell.x, cell.y));
    }
}

static size_t fill_plainly(const Mask *walls, Mask *reached, int x, int y) {
    if (mask_get(walls, x, y) || mask_get(reached, x, y))
        return 0;
    mask_set(reached, x, y);
    return 1 + fill_plainly(walls, reached, x - 1, y) + fill_plainly(walls, reached, x + 1, y) +
           fill_plainly(walls, reached, x, y - 1) + fill_plainly(walls, reached, x, y + 1);
}

/* With two fifths of it wall, noise is just open enough for long and tangled ways. */
static void noise_is_filled_pixel_for_pixel(void **state) {
    (void)state;
    enum { SIDE = 80, MIDDLE = LAYER_MARGIN + SIDE / 2, ROUNDS = 40 };
    Error error;
    Random random = {2};
    size_t area = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Pool pool = {.error = &error};
        Layer board;
        Mask reached;
        assert_true(layer_new_outermost(&pool, SIDE, SIDE, (Point){0, 0}, 0, &board));
        assert_true(mask_new(&pool, board.walls.width, board.walls.height, &reached));
        for (int i = 0; i < SIDE * SIDE; i++)
            if (random_below(&random, 100) < 39)
                mask_set(&board.walls, LAYER_MARGIN + i % SIDE, LAYER_MARGIN + i / SIDE);
        mask_clear(&board.walls, MIDDLE, MIDDLE);
        board.reach = EVERYWHERE;
        area += fill_plainly(&board.walls, &reached, MIDDLE, MIDDLE);

        Layers layers = {.list = {&board, 1, 1}, .start.cells = {&(Cell){MIDDLE, MIDDLE}, 1, 1}};
        Canvas canvas;
        assert_true(canvas_init(&pool, NULL, &layers, 0, &canvas));
        assert_fills(&pool, &canvas, &reached);
        canvas.kernels = &PORTABLE_KERNELS;
        assert_fills(&pool, &canvas, &reached);
        pool_free(&pool);
    }
    assert_true(area > ROUNDS * SIDE * SIDE / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_drawn_by_nearest_neighbour),
        cmocka_unit_test(noise_is_filled_pixel_for_pixel),
        cmocka_unit_test(both_paths_solve_the_same_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
