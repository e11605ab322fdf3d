/* What the walls that ringproof fix paints look like, and the layers that hold them alone. */
#include "puzzles/patch.h"
#include "support/image/overlay.h"
#include "support/image/read.h"
#include "support/random.h"
#include "tests/helpers/outputs.h"
#include "tests/helpers/sketch.h"

enum { SIDE = 200, HUB = 30, EDGE = 80, DOOR = 16 };

/* A ring with soft edges and a door at the top of each rim. The outer rim has a second door. */
typedef struct {
    double thickness;
    double degrees; /* of the second door; 0 for none */
    bool is_mask;
} Design;

static double soft(double inside) {
    return CLAMP(inside + 0.5, 0, 1);
}

static double outside_door(Bearing at, double degrees) {
    return soft(fabs(remainder(at.degrees - degrees, 360)) / 360 * FULL_TURN * at.radius -
                DOOR / 2.0);
}

/* Walls are shaded from edge to edge, and cast a shadow. A cross wall stands at 9 o'clock. */
static Pixel design_at(Design design, Bearing at) {
    double depth = MIN(EDGE - at.radius, at.radius - HUB);
    double whole =
        outside_door(at, 0) *
        (design.degrees > 0 && at.radius > HUB + 25 ? outside_door(at, design.degrees) : 1);
    double wall = MAX(soft(design.thickness - depth) * whole, 1 - outside_door(at, 270));
    double shadow = 40 * CLAMP(1 - (depth - design.thickness) / 6, 0, 1) * whole;
    Pixel floor = pixel_rounded(250 - shadow, 240 - shadow, 220 - shadow, 255);
    Pixel stone = pixel_rounded(20, 90 * MIN(depth / design.thickness, 1), 40, 255);
    return design.is_mask ? pixel_mixed(PAPER, INK, wall, 255 * soft(depth))
                          : pixel_mixed(floor, stone, wall, 255 * soft(depth));
}

static Picture read_picture(const char *name) {
    Picture picture;
    assert_true(picture_read(&pool, scratch_path(name), NOWHERE, &picture));
    return picture;
}

static Picture draw(Design design, const char *name) {
    Sketch sketch = sketch_new(SIDE, SIDE, GLASS);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            *picture_at(&sketch.picture, x, y) = design_at(design, sketch_bearing(&sketch, x, y));
    sketch_save(&sketch, name);
    return read_picture(name);
}

/* The outer ring's only door is at the top. */
static const char *fix(const char *rule, const char *ring, const char *format) {
    Sketch sketch = sketch_new(SIDE, SIDE, GLASS);
    sketch_ring(&sketch, EDGE, EDGE + 16, INK);
    sketch_spoke(&sketch, EDGE - 1, EDGE + 17, 0, DOOR, PAPER);
    sketch_save(&sketch, "outer.png");
    scratch_write(
        "maze.yaml",
        pool_format(&pool,
                    "ringproof: 2\n%s\nsolutions: [[0, 0]]\nrings:\n"
                    "- {positions: 8, radii: [30, 80], %s}\n- {positions: 1, image: outer.png}\n",
                    rule, ring));
    return ended_with(0, RINGPROOF("fix", "maze.yaml", "-o", "fixed", "--format", format));
}

/* Of the pixels that show. */
static int count_unlike(Picture a, Picture b, int tolerance) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count +=
            pixel_is_opaque(a.pixels[i]) && pixel_difference(a.pixels[i], b.pixels[i]) > tolerance;
    return count;
}

static void a_door_looks_as_if_it_had_never_been_drawn(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 8; i++) {
        Design design = {5 + 9 * random_fraction(&random), .degrees = 45 * (1 + i % 4)};
        Picture before = draw(design, "ring.png");
        Picture meant = draw((Design){.thickness = design.thickness}, "meant.png");
        fix("", "image: ring.png", "text");
        Picture after = read_picture("fixed/ring.png");
        assert_true(count_unlike(before, meant, 40) > 60);
        assert_int_equal(count_unlike(after, meant, 40), 0);
        /* The shadow too. */
        assert_true(count_unlike(after, meant, 12) < count_unlike(before, meant, 12) / 5);
        for (int at = 0; at < SIDE * SIDE; at++)
            assert_int_equal(pixel_is_opaque(after.pixels[at]), pixel_is_opaque(before.pixels[at]));
    }
}

static void a_mask_gets_the_wall_of_its_image(void **state) {
    (void)state;
    draw((Design){10, 135, false}, "ring.png");
    draw((Design){10, 135, true}, "mask.png");
    fix("", "image: ring.png, mask: mask.png", "text");
    assert_int_equal(
        count_unlike(read_picture("fixed/ring.png"), draw((Design){10, 0, false}, "meant.png"), 40),
        0);
    assert_int_equal(
        count_unlike(read_picture("fixed/mask.png"), draw((Design){10, 0, true}, "meant.png"), 60),
        0);
}

static void the_layer_over_the_original_is_the_patched_picture(void **state) {
    (void)state;
    Picture before = draw((Design){10, 135, false}, "ring.png");
    assert_contains(fix("", "image: ring.png", "json"),
                    "\"layers\": [\n      \"fixed/ring.patch.png\"\n");
    Picture after = read_picture("fixed/ring.png"), layer = read_picture("fixed/ring.patch.png");
    assert_true(layer.width == SIDE && layer.height == SIDE);
    int painted = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Pixel top = layer.pixels[i], old = before.pixels[i];
        double alpha = top.a + old.a * (1 - top.a / 255.0);
        Pixel laid = top.a == 0 ? old : pixel_mixed(old, top, top.a / alpha, alpha);
        painted += top.a > 0;
        if (old.a == 0 || old.a == UINT8_MAX)
            assert_true(laid.a == after.pixels[i].a &&
                        (laid.a == 0 || pixel_difference(laid, after.pixels[i]) == 0));
        else
            assert_in_range(laid.a, after.pixels[i].a, after.pixels[i].a + 64);
    }
    assert_in_range(painted, 10 * DOOR, 60 * DOOR);
}

/* Doors at the top and the bottom, in one rim. */
static Sketch plain_ring(Pixel wall, Pixel floor) {
    Sketch sketch = sketch_new(SIDE, SIDE, GLASS);
    sketch_ring(&sketch, HUB, EDGE, floor);
    sketch_arc(&sketch, EDGE - 12, EDGE, 6, 174, wall);
    sketch_arc(&sketch, EDGE - 12, EDGE, 186, 354, wall);
    return sketch;
}

static void a_wall_of_transparency_is_marked_in_the_layer(void **state) {
    (void)state;
    Sketch sketch = plain_ring(GLASS, PAPER);
    sketch_save(&sketch, "ring.png");
    fix("floor: {color: '#ffffff', tolerance: 40}", "image: ring.png", "text");
    Picture after = read_picture("fixed/ring.png"), layer = read_picture("fixed/ring.patch.png");
    assert_int_equal(picture_at(&after, SIDE / 2, SIDE / 2 + EDGE - 3)->a, 0);
    assert_memory_equal(picture_at(&layer, SIDE / 2, SIDE / 2 + EDGE - 3), &ERASE_MARK,
                        sizeof(Pixel));
}

/* Turning a speckle of two colours gives those between them, which are floor here. */
static void a_copy_that_would_leak_gives_way_to_one_colour(void **state) {
    (void)state;
    Pixel grey = {128, 128, 128, 255};
    Sketch sketch = plain_ring(INK, grey);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (sketch.picture.pixels[i].a > 0 && sketch.picture.pixels[i].r == 0) {
            sketch.picture.pixels[i] = (i + i / SIDE) % 2 ? INK : (Pixel){0, 255, 0, 255};
            sketch.picture.pixels[i].b ^= i % 3;
        }
    sketch_save(&sketch, "ring.png");
    fix("wall: [{color: '#000000', tolerance: 30}, {color: '#00ff00', tolerance: 30}]",
        "image: ring.png", "text");
    Picture after = read_picture("fixed/ring.png");
    Pixel middle = *picture_at(&after, SIDE / 2, SIDE / 2 + EDGE - 6);
    assert_true(pixel_difference(middle, grey) > 120);
    for (int y = EDGE - 12; y < EDGE - 1; y++)
        for (int x = -5; x < 5; x++)
            assert_memory_equal(picture_at(&after, SIDE / 2 + x, SIDE / 2 + y), &middle,
                                sizeof middle);
    assert_memory_equal(picture_at(&after, SIDE / 2, SIDE / 2 + EDGE - 14), &grey, sizeof grey);
}

static int dark_pixels_in_row(const Picture *picture, int y) {
    int count = 0;
    for (int x = SIDE / 2 - 20; x < SIDE / 2 + 20; x++)
        count += picture_at(picture, x, y)->r < 128;
    return count;
}

static void a_corridor_gets_a_wall_like_the_others(void **state) {
    (void)state;
    draw((Design){10, 135, false}, "ring.png");
    fix("", "image: ring.png", "text");
    ringproof_puzzle *puzzle = ringproof_open(scratch_path("maze.yaml"), &error);
    assert_non_null(puzzle);
    for (int look = LOOK_PLAIN; look <= LOOK_SHADOWED; look++) {
        Wall wall = {
            WALL_ACROSS_CORRIDOR, {.ring = 0, .layer = 1}, {0, HUB + 10.5}, {0, EDGE - 10.5}, look};
        Patch patch;
        assert_true(patch_apply(&pool, puzzle, &(Walls){&wall, 1, 1}, &patch));
        const PatchedPicture *patched = patch.pictures.items;
        assert_int_equal(patched->strokes.items[0].is_copy, look >= LOOK_COPIED);
        int width = look == LOOK_PLAIN ? (int)corridor_wall_thickness(&puzzle->puzzle, 0) : DOOR;
        for (int radius = HUB + 12; radius < EDGE - 16; radius++)
            assert_in_range(dark_pixels_in_row(&patched->picture, SIDE / 2 + radius), width - 1,
                            width + 1);
    }
    ringproof_close(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_looks_as_if_it_had_never_been_drawn),
        cmocka_unit_test(a_mask_gets_the_wall_of_its_image),
        cmocka_unit_test(the_layer_over_the_original_is_the_patched_picture),
        cmocka_unit_test(a_wall_of_transparency_is_marked_in_the_layer),
        cmocka_unit_test(a_copy_that_would_leak_gives_way_to_one_colour),
        cmocka_unit_test(a_corridor_gets_a_wall_like_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
