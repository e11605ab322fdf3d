/* Polygons of random masks and maps are simple, apart, and hold just the walls. */
#include "author/export/polygons.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/random_maze.h"
#include "tests/helpers/testing.h"

typedef struct {
    Point from, to;
} Segment;

typedef LIST(Segment) Segments;

static double turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static Segment segment_of(const Loop *loop, size_t index) {
    return (Segment){loop->items[index], loop->items[(index + 1) % loop->count]};
}

static int winding(const Loop *loop, Point point) {
    int turns = 0;
    for (size_t i = 0; i < loop->count; i++) {
        Segment side = segment_of(loop, i);
        double hand = turn(side.from, side.to, point);
        turns += side.from.y <= point.y && side.to.y > point.y && hand > 0;
        turns -= side.from.y > point.y && side.to.y <= point.y && hand < 0;
    }
    return turns;
}

/* A loop that ran the wrong way, or a hole in the wrong polygon, would give other than 0 or 1. */
static int cover(const Polygons *polygons, Point point) {
    int total = 0;
    for (size_t i = 0; i < polygons->count; i++) {
        const Polygon *polygon = &polygons->items[i];
        int turns = winding(&polygon->outline, point);
        for (size_t hole = 0; hole < polygon->holes.count; hole++)
            turns += winding(&polygon->holes.items[hole], point);
        assert_in_range(turns, 0, 1);
        total += turns;
    }
    return total;
}

static void add_segments(Segments *all, const Loop *loop) {
    assert_true(loop->count >= 3);
    for (size_t i = 0; i < loop->count; i++)
        assert_true(PUSH(&pool, *all, segment_of(loop, i)));
}

static void assert_simple(const Polygons *polygons) {
    Segments all = {0};
    for (size_t i = 0; i < polygons->count; i++) {
        add_segments(&all, &polygons->items[i].outline);
        for (size_t hole = 0; hole < polygons->items[i].holes.count; hole++)
            add_segments(&all, &polygons->items[i].holes.items[hole]);
    }
    for (size_t i = 0; i < all.count; i++) {
        Segment a = all.items[i];
        int touched = 0;
        for (size_t j = 0; j < all.count; j++) {
            Segment b = all.items[j];
            touched += distance_to_segment(a.from, b.from, b.to) < 0.02;
            assert_false(turn(a.from, a.to, b.from) * turn(a.from, a.to, b.to) < -1e-9 &&
                         turn(b.from, b.to, a.from) * turn(b.from, b.to, a.to) < -1e-9);
        }
        assert_int_equal(touched, 2);
    }
}

static void masks_keep_every_pixel(void **state) {
    (void)state;
    for (int seed = 0; seed < rounds(100); seed++) {
        Random random = {seed};
        Mask mask;
        assert_true(mask_new(&pool, 1 + random_below(&random, 70), 24, &mask));
        double noise = seed % 2 ? random_fraction(&random) : 0.02;
        Point middle = {20 * random_fraction(&random), 20 * random_fraction(&random)};
        for (int y = 0; y < mask.height; y++)
            for (int x = 0; x < mask.width; x++)
                if (random_chance(&random, noise) != (int)distance(middle, (Point){x, y}) / 3 % 2)
                    mask_set(&mask, x, y);
        mask_close_corners(&mask);
        Polygons polygons;
        assert_true(polygons_of_mask(&pool, &mask, middle, seed % 4 < 2, &polygons));
        assert_simple(&polygons);
        for (int y = -1; y <= mask.height; y++)
            for (int x = -1; x <= mask.width; x++)
                assert_int_equal(cover(&polygons, point_minus(cell_center((Cell){x, y}), middle)),
                                 mask_has(&mask, x, y));
        pool_free(&pool);
    }
}

static void a_circle_takes_few_points(void **state) {
    (void)state;
    Mask mask;
    Point middle = {256, 256};
    assert_true(mask_new(&pool, 512, 512, &mask));
    for (Scan scan = scan_annulus(&mask, middle, (Annulus){0, 250}); scan_next(&scan);)
        mask_set_run(&mask, scan.y, scan.run);
    Polygons polygons;
    assert_true(polygons_of_mask(&pool, &mask, middle, false, &polygons));
    assert_int_equal(polygons.count, 1);
    const Loop *loop = &polygons.items[0].outline;
    assert_in_range(loop->count, 30, 250); /* of 2,000 sides */
    for (size_t i = 0; i < loop->count; i++)
        assert_near(distance(ORIGIN, loop->items[i]), 250, PIXEL_TOLERANCE);
}

static void maps_keep_every_cell(void **state) {
    (void)state;
    for (int seed = 0; seed < rounds(200); seed++) {
        Random random = {seed};
        char cells[5 * 12];
        Map map = {1 + random_below(&random, 5), 1 + random_below(&random, 12), .cells = cells};
        double walls = random_fraction(&random);
        for (size_t i = 0; i < sizeof cells; i++)
            cells[i] = random_chance(&random, walls) ? '#' : '.';
        Annulus band = {12, 12 + 6.0 * map.rows};
        Polygons polygons;
        assert_true(polygons_of_map(&pool, &map, '#', band, &polygons));
        assert_simple(&polygons);
        for (int row = -1; row <= map.rows; row++)
            for (int column = 0; column < map.columns; column++) {
                Point point = polar(ORIGIN, band.outer - 6 * row - 3, (column + 0.5) / map.columns);
                assert_int_equal(cover(&polygons, point),
                                 row >= 0 && row < map.rows && map_is_wall(&map, row, column));
            }
        pool_free(&pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(masks_keep_every_pixel),
        cmocka_unit_test(a_circle_takes_few_points),
        cmocka_unit_test(maps_keep_every_cell),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
