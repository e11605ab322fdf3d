/* The steps of a game: where the walker goes, and the strips and animations that show it. */
#include "puzzles/open.h"
#include "render/reached.h"
#include "render/strides.h"
#include "support/image/lettering.h"
#include "support/platform/path.h"
#include "verifier/result.h"

/* Last, since the headers above have parameters called `pool`. */
#include "support/image/read.h"
#include "tests/helpers/outputs.h"

#include <gif_lib.h>

static const Pixel WALKER = {10, 110, 240, 255}, TRAPPED = {240, 20, 50, 255};

/* The rider must ride from one door to the other, and loses if it spends its key on A. */
static const char RIDE[] =
    "ringproof: 1\nwalker: rides\nlegend: {A: {spends: true}, B: {needs: a, spends: true}}\n"
    "rings:\n- {positions: 1, map: \"####.###\\n####B###\\n####.###\"}\n"
    "- {positions: 2, direction: counterclockwise, map: \".#######\\n.aA.####\\n.#######\"}\n"
    "- {positions: 1, map: '.#######'}\n";

static const char PLAIN[] = "ringproof: 1\nrings:\n- {positions: 2, map: '.###'}\n";

static void assert_walk(const Scene *scene, const Sequence *sequence, size_t step,
                        const Stride *stride) {
    const ringproof_step *told = &sequence->data.steps[step];
    Polyline line = stride->line;
    assert_true(line.count > 0);
    assert_true(distance(line.items[0], stride_place(stride - 1, stride->turns)) < 1);
    assert_true(distance(line.items[line.count - 1], stride_place(stride, stride->turns)) < 1);
    bool open[MAX_GATES];
    Spot from;
    Mask floor;
    sequence_open_gates(scene->puzzle, sequence, step, open);
    assert_true(whereabouts_spot(&pool, scene->puzzle, scene->layers,
                                 sequence_before(sequence, step).walker, &from) &&
                spot_fill(&pool, scene_fill(&pool, scene), told->state, &from, open, &floor));
    for (size_t i = 0; i < line.count; i++)
        assert_true(mask_sample(&floor, point_plus(layers_center(scene->layers), line.items[i])));
}

static void the_walker_rides_and_keeps_to_the_floor(void **state) {
    (void)state;
    ringproof_puzzle *puzzle = ringproof_open(scratch_write("ride.yaml", RIDE), &error);
    assert_non_null(puzzle);
    Result *result = ringproof_verify(puzzle, &(ringproof_options){0}, &error);
    Scene scene;
    assert_true(result && scene_open(&pool, puzzle, &scene));
    const Sequence *win = result->play.sequences[RINGPROOF_WIN];
    const Stride *strides = strides_find(&pool, &scene, NULL, win, (Omission){0});
    assert_non_null(strides);
    assert_int_equal(win->data.moves, 1);
    for (size_t i = 0; i < win->data.step_count; i++) {
        const ringproof_step *step = &win->data.steps[i];
        const Stride *stride = &strides[i + 1];
        assert_int_equal(stride->ring, step->ring);
        if (!step_turns(step)) {
            assert_walk(&scene, win, i, stride);
            continue;
        }
        assert_near(stride->turns[1] - stride[-1].turns[1], -0.5 * step->times, 1e-9);
        Point before = stride_place(stride - 1, stride[-1].turns);
        assert_true(distance(ORIGIN, point_plus(before, stride_place(stride, stride->turns))) < 1);
    }

    ringproof_draw_options options = {sizeof options, .played = result, .ending = RINGPROOF_BYPASS};
    assert_null(ringproof_draw(puzzle, &options, &error));
    assert_contains(error.message, "no sequence");
    options.rooms = true;
    assert_null(ringproof_draw(puzzle, &options, &error));
    assert_contains(error.message, "goes with none of");
    ringproof_close(puzzle);
    puzzle = ringproof_open(scratch_write("plain.yaml", PLAIN), &error);
    assert_null(ringproof_draw(puzzle, &(ringproof_draw_options){sizeof options, .played = result},
                               &error));
    assert_contains(error.message, "not the puzzle that was verified");
    ringproof_close(puzzle);
    ringproof_result_free(result);
}

static bool shows(const Picture *picture, Pixel color) {
    for (int i = 0; i < picture->width * picture->height; i++)
        if (memcmp(&picture->pixels[i], &color, sizeof color) == 0)
            return true;
    return false;
}

static void only_the_sequences_that_fail_get_pictures(void **state) {
    (void)state;
    scratch_write("ride.yaml", RIDE);
    scratch_write("easy.yaml", pool_format(&pool, "%swalker: rides\n", PLAIN));
    Exit run = RINGPROOF("verify", "ride.yaml", "easy.yaml", "--pictures", "out");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "Drew the trap of ride.yaml; see out/ride.trap.png\n");
    assert_false(path_is_taken(scratch_path("out/ride.win.png")));
    assert_false(path_is_taken(scratch_path("out/easy.routes.png")));
    Picture strip;
    assert_true(picture_read(&pool, scratch_path("out/ride.trap.png"), NOWHERE, &strip));
    assert_true(shows(&strip, WALKER) && shows(&strip, TRAPPED));
}

static void an_animation_turns_by_degrees_and_rests_at_its_end(void **state) {
    (void)state;
    scratch_write("far.yaml", "ringproof: 1\nreversible: false\nrings:\n"
                              "- {positions: 16, travel: 0..1, map: '.###############'}\n"
                              "- {positions: 1, map: '.###############'}\n");
    assert_contains(ended_with(0, RINGPROOF("render", "far.yaml", "--play", "trap", "-o", "a.gif")),
                    "a trap in 1 move and 1 step");
    int code;
    GifFileType *gif = DGifOpenFileName(scratch_path("a.gif"), &code);
    assert_true(gif && DGifSlurp(gif) && gif->ImageCount > 4);
    for (int frame = 1; frame < gif->ImageCount; frame++) {
        int changed = 0;
        const SavedImage *box = &gif->SavedImages[frame];
        for (int i = 0; i < box->ImageDesc.Width * box->ImageDesc.Height; i++)
            changed += box->RasterBits[i] != 255;
        GraphicsControlBlock control;
        assert_true(changed > 0 && DGifSavedExtensionToGCB(gif, frame, &control));
        assert_int_equal(control.DelayTime > 100, frame + 1 == gif->ImageCount);
    }
    DGifCloseFile(gif, &code);
}

static void what_cannot_be_drawn_is_refused(void **state) {
    (void)state;
    scratch_write("ride.yaml", RIDE);
    scratch_write("plain.yaml", PLAIN);
    static const char *const cases[][4] = {
        {"plain.yaml", "win", NULL, "is not checked as a game"},
        {"ride.yaml", "bypass", NULL, "has no bypass to draw"},
        {"ride.yaml", "win", "--rooms", "takes no --state"},
        {"ride.yaml", "win", "--state=0,0,0", "takes no --state"}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_contains(ended_with(2, RINGPROOF("render", cases[i][0], "-o", "no.png", "--play",
                                                cases[i][1], cases[i][2])),
                        cases[i][3]);
    assert_false(path_is_taken(scratch_path("no.png")));
}

static void captions_wrap_at_spaces_and_are_cut_short(void **state) {
    (void)state;
    Text lines = {0};
    int width = lettering_width("turn ring", 2);
    lettering_wrap(&lines, "turn ring 2 to 45°", width, 2, 2);
    lettering_wrap(&lines, "turn ring 2 clockwise", width, 2, 1);
    assert_string_equal(text_keep(&lines, &pool), "turn ring\n2 to 45°\nturn...\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walker_rides_and_keeps_to_the_floor),
        cmocka_unit_test(only_the_sequences_that_fail_get_pictures),
        cmocka_unit_test(an_animation_turns_by_degrees_and_rests_at_its_end),
        cmocka_unit_test(what_cannot_be_drawn_is_refused),
        cmocka_unit_test(captions_wrap_at_spaces_and_are_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
