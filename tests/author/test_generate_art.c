/* `ringproof generate --art`, through the real program. */
#include "support/image/picture.h"
#include "support/image/read.h"
#include "support/numbers.h"
#include "support/platform/folder.h"
#include "tests/helpers/outputs.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *kept(Exit run) {
    return pool_format(&pool, "%s", ended_with(0, run));
}

static void generate(const char *level, const char *seed, const char *folder) {
    ended_with(0, RINGPROOF("generate", "--positions", "4,8,16", "--difficulty", level, "--seed",
                            seed, "--art", folder, "-o", "maps.yaml"));
}

static void assert_holds(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("no '%s' in:\n%s", part, text);
}

/* All of the report but the file's name and the walk, which is measured in the pixels. */
static const char *rating_of(const char *file) {
    const char *report = strstr(kept(RINGPROOF("rate", file)), ": difficulty");
    const char *walk = strstr(report, "  Walk");
    return pool_format(&pool, "%.*s%s", (int)(walk - report), report, strchr(walk, '\n'));
}

static void assert_art_is_the_maps(void) {
    const char *report =
        kept(RINGPROOF("verify", "art/art.yaml", "--engine", "both", "--near", "8"));
    assert_holds(report, "1 solution, none unwanted");
    assert_holds(report, "no state is closed by less than 8 px");
    assert_string_equal(strstr(text_in("art/art.yaml"), "\nsolutions:"),
                        strstr(text_in("maps.yaml"), "\nsolutions:"));
    assert_string_equal(rating_of("art/art.yaml"), rating_of("maps.yaml"));
}

static void the_art_is_the_same_puzzle_as_the_maps(void **state) {
    (void)state;
    for (char level[] = "1"; level[0] <= '3'; level[0]++) {
        generate(level, level, "art");
        assert_art_is_the_maps();
    }
}

static void keys_and_gates_are_carried_over(void **state) {
    (void)state;
    for (char seed[] = "1"; seed[0] <= '2'; seed[0]++) {
        ended_with(0, RINGPROOF("generate", "--positions", "4,8,16", "--difficulty", "2", "--keys",
                                "2", "--seed", seed, "--art", "art", "-o", "maps.yaml"));
        assert_art_is_the_maps();
        const char *text = text_in("art/art.yaml");
        const char *items = strstr(text, "items:");
        const char *gates = strstr(text, "gates:");
        assert_true(items && gates);
        assert_holds(items, "power: ");
        assert_holds(gates, "challenge: ");
        /* Nobody slips past a gate: without the items, the solution is gone. */
        scratch_write("art/bare.yaml",
                      pool_format(&pool, "%.*s%s", (int)(items - text), text, gates));
        ended_with(1, RINGPROOF("verify", "art/bare.yaml"));
    }
}

static void a_walker_of_some_width_fits_through_every_door(void **state) {
    (void)state;
    generate("2", "7", "wide");
    scratch_write("wide/walker.yaml",
                  pool_format(&pool, "%sclearance: 10\n", text_in("wide/art.yaml")));
    ended_with(0, RINGPROOF("verify", "wide/walker.yaml"));
}

/* In percent of the rim's sprite, from the pixels. */
static double hub_in(const char *folder) {
    Picture inner, rim;
    assert_true(picture_read(&pool, scratch_path(pool_format(&pool, "%s/ring-1.png", folder)),
                             NOWHERE, &inner));
    assert_true(
        picture_read(&pool, scratch_path(pool_format(&pool, "%s/rim.png", folder)), NOWHERE, &rim));
    int clear = 0;
    while (picture_at(&inner, inner.width / 2 + clear, inner.height / 2)->a == 0)
        clear++;
    return 200.0 * clear / rim.width;
}

static void the_hub_is_as_asked_and_its_doors_stay_wide(void **state) {
    (void)state;
    static const int HUBS[] = {15, 40, 70};
    for (size_t i = 0; i < LENGTH(HUBS); i++) {
        const char *told =
            kept(RINGPROOF("generate", "--positions=4,8", "--difficulty=2", "--art=art", "-o",
                           "maps.yaml", pool_format(&pool, "--hub=%d", HUBS[i])));
        assert_holds(told, pool_format(&pool, "with a hub of %d%%", HUBS[i]));
        assert_near(hub_in("art"), HUBS[i], 0.7);
        assert_art_is_the_maps();
        scratch_write("art/walker.yaml",
                      pool_format(&pool, "%sclearance: 13\n", text_in("art/art.yaml")));
        ended_with(0, RINGPROOF("verify", "art/walker.yaml"));
    }
    generate("1", "0", "usual");
    assert_near(hub_in("usual"), 24, 1);
    assert_holds(ended_with(2, RINGPROOF("generate", "--hub=30")), "so give --art");
    assert_holds(ended_with(2, RINGPROOF("generate", "--hub=9", "--art=art")), "from 10 to 75");
}

static void a_hub_that_needs_too_large_a_picture_gives_way(void **state) {
    (void)state;
    Exit run = RINGPROOF("generate", "--positions=120", "--difficulty=1", "--art=fine", "--hub=10",
                         "-o", "maps.yaml");
    assert_holds(ended_with(0, run), "The art is 409");
    assert_holds(run.err, "the hub is 21% and not 10%");
}

static bool same_bytes(const char *folder, const char *other, const char *name) {
    Bytes a = bytes_at(scratch_path(pool_format(&pool, "%s/%s", folder, name)));
    Bytes b = bytes_at(scratch_path(pool_format(&pool, "%s/%s", other, name)));
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static void a_seed_gives_the_same_bytes(void **state) {
    (void)state;
    static const char *const NAMES[] = {"art.yaml", "ring-1.png", "ring-2.png", "ring-3.png",
                                        "rim.png"};
    generate("2", "5", "first");
    generate("2", "5", "deep/again");
    generate("2", "6", "other");
    for (size_t i = 0; i < LENGTH(NAMES); i++)
        assert_true(same_bytes("first", "deep/again", NAMES[i]));
    assert_false(same_bytes("first", "other", "ring-2.png"));
}

static void sprites_have_soft_edges_and_a_clear_middle(void **state) {
    (void)state;
    generate("1", "0", "soft");
    Picture sprite;
    assert_true(picture_read(&pool, scratch_path("soft/ring-1.png"), NOWHERE, &sprite));
    assert_int_equal(picture_at(&sprite, sprite.width / 2, sprite.height / 2)->a, 0);
    int faded = 0;
    int blended = 0;
    for (int i = 0; i < sprite.width * sprite.height; i++) {
        Pixel pixel = sprite.pixels[i];
        faded += pixel.a > 0 && pixel.a < 255;
        blended += pixel.a == 255 && pixel.g > 110 && pixel.g < 180;
    }
    assert_true(faded > sprite.width && blended > sprite.width);
}

static void a_failure_leaves_the_folder_as_it_was(void **state) {
    (void)state;
    assert_int_equal(mkdir(scratch_path("taken"), 0777), 0);
    assert_int_equal(mkdir(scratch_path("taken/art.yaml"), 0777), 0);
    scratch_write("taken/ring-1.png", "mine");
    Exit run = RINGPROOF("generate", "--positions", "4,8", "--difficulty", "1", "--art", "taken");
    assert_holds(ended_with(2, run), "cannot write taken/art.yaml");
    assert_string_equal(run.out, "");
    assert_string_equal(text_in("taken/ring-1.png"), "mine");
    assert_int_not_equal(access(scratch_path("taken/rim.png"), F_OK), 0);

    ended_with(2, RINGPROOF("generate", "--positions", "2", "--difficulty", "5", "--art", "none"));
    assert_false(is_folder(scratch_path("none")));
    assert_holds(ended_with(2, RINGPROOF("generate", "--art", "")), "--art needs a folder");
}

static void the_maps_never_replace_the_art(void **state) {
    (void)state;
    assert_holds(ended_with(2, RINGPROOF("generate", "--positions", "4,8", "--difficulty", "1",
                                         "--art", "both", "-o", "./both/art.yaml")),
                 "give -o another name");
    assert_holds(text_in("both/art.yaml"), "rim.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_art_is_the_same_puzzle_as_the_maps),
        cmocka_unit_test(keys_and_gates_are_carried_over),
        cmocka_unit_test(a_walker_of_some_width_fits_through_every_door),
        cmocka_unit_test(the_hub_is_as_asked_and_its_doors_stay_wide),
        cmocka_unit_test(a_hub_that_needs_too_large_a_picture_gives_way),
        cmocka_unit_test(a_seed_gives_the_same_bytes),
        cmocka_unit_test(sprites_have_soft_edges_and_a_clear_middle),
        cmocka_unit_test(a_failure_leaves_the_folder_as_it_was),
        cmocka_unit_test(the_maps_never_replace_the_art),
    };
    return cmocka_run_group_tests(tests, NULL, free_pool);
}
