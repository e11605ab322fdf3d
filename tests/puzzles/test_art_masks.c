/* The loops that go a word at a time, against what they mean pixel by pixel. */
#include "puzzles/art/profile.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/sources.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"
#include "tests/helpers/testing.h"

static Mask random_mask(Random *random, int dots) {
    Mask mask;
    assert_true(
        mask_new(&pool, 60 + random_below(random, 140), 1 + random_below(random, 400), &mask));
    for (int i = 0; i < dots; i++)
        mask_set(&mask, random_below(random, mask.width), random_below(random, mask.height));
    return mask;
}

static Picture random_picture(Random *random) {
    Picture picture;
    assert_true(
        picture_new(&pool, 1 + random_below(random, 140), 1 + random_below(random, 20), &picture));
    for (size_t i = 0; i < picture_pixels_held(&picture); i++)
        memcpy(&picture.pixels[i], &(uint64_t){random_next(random)}, sizeof(Pixel));
    return picture;
}

static void stamp_disc(Mask *mask, Cell at, double radius) {
    for (int dy = -(int)radius; dy <= radius; dy++)
        for (int dx = -(int)radius; dx <= radius; dx++)
            if (dx * dx + dy * dy <= radius * radius && mask_holds(mask, at.x + dx, at.y + dy))
                mask_set(mask, at.x + dx, at.y + dy);
}

/* Few dots are thickened run by run, and many word by word. */
static void thickening_stamps_a_disc_on_each_pixel(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Mask mask = random_mask(&random, 1 + random_below(&random, round % 2 ? 10 : 150)), wanted;
        double radius = 1 + random_fraction(&random) * (round % 5 ? 8 : 90);
        assert_true(mask_new(&pool, mask.width, mask.height, &wanted));
        for (int y = 0; y < mask.height; y++)
            for (int x = 0; x < mask.width; x++)
                if (mask_get(&mask, x, y))
                    stamp_disc(&wanted, (Cell){x, y}, radius);
        assert_true(mask_thicken(&pool, &mask, radius, 2));
        assert_memory_equal(mask.words, wanted.words, sizeof(uint64_t) * mask.stride * mask.height);
    }
}

static void an_extent_spans_every_pixel(void **state) {
    (void)state;
    Random random = {2};
    for (int round = 0; round < 100; round++) {
        Mask mask = random_mask(&random, random_below(&random, 2000));
        Point center = {300 * random_fraction(&random) - 50, 300 * random_fraction(&random) - 50};
        Annulus wanted = EMPTY_ANNULUS, extent = mask_extent(&mask, center);
        for (int y = 0; y < mask.height; y++)
            for (int x = 0; x < mask.width; x++) {
                double radius = distance(center, cell_center((Cell){x, y}));
                if (mask_get(&mask, x, y))
                    wanted = annulus_spanning(wanted, (Annulus){radius, radius});
            }
        assert_true(extent.inner == wanted.inner && extent.outer == wanted.outer);
    }
}

static void a_clear_annulus_casts_no_shadow(void **state) {
    (void)state;
    Mask mask;
    Profile profile;
    assert_true(mask_new(&pool, 60, 40, &mask));
    mask_set(&mask, 30, 1);
    assert_true(profile_take(&pool, &mask, (Point){30, 20}, (Annulus){18, 25}, 18, &profile));
    assert_near(profile_cover(&profile), 1 / (18 * FULL_TURN), 0.005);
}

static void rows_are_sorted_as_their_pixels_are(void **state) {
    (void)state;
    Random random = {3};
    for (int round = 0; round < 100; round++) {
        Picture picture = random_picture(&random);
        Color colors[2];
        memcpy(colors, &(uint64_t){random_next(&random)}, sizeof colors);
        Rule rule = {.matches_floor = round % 2, .colors = {colors, round % 3, 2}};
        Mask walls;
        assert_true(mask_new(&pool, picture.width, picture.height, &walls));
        sort_pixels(&picture, &rule, ORIGIN, EVERYWHERE, &walls);
        for (int y = 0; y < picture.height; y++)
            for (int x = 0; x < walls.stride * 64; x++)
                assert_int_equal(mask_get(&walls, x, y),
                                 x < picture.width &&
                                     sorts_as_wall(*picture_at(&picture, x, y), &rule));
    }
}

static void a_sprite_that_is_scaled_up_holds_each_row_once(void **state) {
    (void)state;
    Random random = {4};
    for (int round = 0; round < 30; round++) {
        Picture sprite = random_picture(&random), scaled;
        Ring ring = {.scale = 1.01 + 5 * random_fraction(&random)};
        assert_true(source_scale(&pool, &ring, &sprite, &scaled));
        assert_true(picture_pixels_held(&scaled) <= (size_t)scaled.width * (sprite.height + 1));
        for (int y = 0; y < scaled.height; y++)
            for (int x = 0; x < scaled.width; x++) {
                Cell from = cell_under((Point){(x + 0.5) / ring.scale, (y + 0.5) / ring.scale});
                Pixel wanted = from.x < sprite.width && from.y < sprite.height
                                   ? *picture_at(&sprite, from.x, from.y)
                                   : (Pixel){0};
                assert_memory_equal(picture_at(&scaled, x, y), &wanted, sizeof wanted);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thickening_stamps_a_disc_on_each_pixel),
        cmocka_unit_test(an_extent_spans_every_pixel),
        cmocka_unit_test(a_clear_annulus_casts_no_shadow),
        cmocka_unit_test(rows_are_sorted_as_their_pixels_are),
        cmocka_unit_test(a_sprite_that_is_scaled_up_holds_each_row_once),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
