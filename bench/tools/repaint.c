/* Paints a stroke on one of a puzzle's pictures, and times what an editor does next: replacing the
 * picture in the open puzzle, and verifying that. Prints JSON. */
#include "bench/tools/tool.h"
#include "support/platform/system.h"
#include "support/random.h"

#include <math.h>

enum { SEED = 1, MOST_STROKES = 1000, COLORS_TRIED = 256 };

typedef struct {
    ringproof_puzzle *handle;
    ringproof_options options;
    Error error;
    int ring;
    bool is_mask;
    Picture original, painted;
} Editor;

typedef struct {
    char solved[1024]; /* empty if the puzzle could not be checked */
    size_t doubts;
    double replacing, verifying; /* seconds */
} Outcome;

static Outcome verify(Editor *editor) {
    Outcome outcome = {0};
    double began = system_seconds();
    ringproof_result *result = ringproof_verify(editor->handle, &editor->options, &editor->error);
    outcome.verifying = system_seconds() - began;
    if (!result)
        return outcome;
    snprintf(outcome.solved, sizeof outcome.solved, "%s",
             ringproof_count(result, RINGPROOF_SOLVED));
    for (ringproof_doubt doubt; ringproof_doubt_at(result, outcome.doubts, &doubt);)
        outcome.doubts++;
    ringproof_result_free(result);
    return outcome;
}

static bool replace(Editor *editor, const Picture *picture) {
    ringproof_picture shared = picture_shared(picture, NULL);
    return (editor->is_mask ? ringproof_replace_mask : ringproof_replace_picture)(
        editor->handle, editor->ring, &shared, &editor->error);
}

/* Leaves the puzzle as it was. */
static Outcome try_painted(Editor *editor) {
    double began = system_seconds();
    if (!replace(editor, &editor->painted))
        return (Outcome){0};
    double replacing = system_seconds() - began;
    Outcome outcome = verify(editor);
    outcome.replacing = replacing;
    require(replace(editor, &editor->original), editor->error.message);
    return outcome;
}

static Cell opaque_cell(const Picture *picture, Random *random) {
    Cell cell;
    int tries = 0;
    do
        cell = (Cell){random_below(random, picture->width), random_below(random, picture->height)};
    while (!pixel_is_opaque(*picture_at(picture, cell.x, cell.y)) && ++tries < COLORS_TRIED);
    return cell;
}

static int contrast(Pixel a, Pixel b) {
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) + abs(a.a - b.a);
}

/* Whatever the colour rule is, this is wall where `under` is floor, and floor where it is wall. */
static Pixel opposite_color(const Picture *picture, Pixel under, Random *random) {
    Pixel best = under;
    for (int i = 0; i < COLORS_TRIED; i++) {
        Cell cell = opaque_cell(picture, random);
        Pixel color = *picture_at(picture, cell.x, cell.y);
        if (contrast(color, under) > contrast(best, under))
            best = color;
    }
    return contrast(best, under) > 0 ? best : (Pixel){0};
}

/* A straight stroke of a square brush. */
static void paint(Picture *picture, Random *random) {
    Cell from = opaque_cell(picture, random);
    Pixel color = opposite_color(picture, *picture_at(picture, from.x, from.y), random);
    int side = MIN(picture->width, picture->height), brush = side / 100 + 2;
    double angle = FULL_TURN * random_below(random, 360) / 360;
    for (int step = -side / 32; step <= side / 32; step++) {
        int left = from.x + (int)(step * cos(angle)), top = from.y + (int)(step * sin(angle));
        for (int y = MAX(top, 0); y < MIN(top + brush, picture->height); y++)
            for (int x = MAX(left, 0); x < MIN(left + brush, picture->width); x++)
                *picture_at(picture, x, y) = color;
    }
}

static void paint_on_ring(Editor *editor, Pool *pool, int ring, Random *random) {
    const Puzzle *puzzle = &editor->handle->puzzle;
    editor->ring = ring;
    editor->is_mask = ring_art(puzzle, ring, true).path != NULL;
    Picture *original = &editor->original;
    PictureFacts facts;
    require(source_read(pool, puzzle, sorted_art(puzzle, ring), (Region){0}, original, &facts),
            editor->error.message);
    editor->painted = *original;
    editor->painted.pixels = pool_copy(pool, original->pixels,
                                       (size_t)original->width * original->height, sizeof(Pixel));
    require(editor->painted.pixels != NULL, editor->error.message);
    paint(&editor->painted, random);
}

/* The first stroke that changes the count and raises no doubt, which would be other work. */
static Outcome find_stroke(Editor *editor, Pool *pool, const Outcome *before) {
    Random random = {SEED};
    for (int stroke = 0;; stroke++) {
        require(stroke < MOST_STROKES, "no stroke was found that changes the count");
        int ring = stroke % ringproof_ring_count(editor->handle);
        Art art = sorted_art(&editor->handle->puzzle, ring);
        if (!art.path || art.pixels_per_unit > 0)
            continue;
        pool_free(pool);
        paint_on_ring(editor, pool, ring, &random);
        Outcome after = try_painted(editor);
        if (*after.solved && strcmp(after.solved, before->solved) != 0 &&
            after.doubts == before->doubts)
            return after;
    }
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: repaint PUZZLE LIMIT RUNS");
    Editor editor = {.options.limit = strtoul(argv[2], NULL, 10)};
    SCOPED Pool pool = {.error = &editor.error};
    editor.handle = require_puzzle(argv[1], &editor.error);
    Outcome before = verify(&editor);
    require(*before.solved, editor.error.message);
    Outcome after = find_stroke(&editor, &pool, &before);

    printf("{\"before\": %s, \"after\": %s, \"seconds\": [", before.solved, after.solved);
    for (int run = 0; run < atoi(argv[3]); run++) {
        Outcome again = try_painted(&editor);
        require(strcmp(again.solved, after.solved) == 0, "the same stroke gave another count");
        printf("%s[%g, %g]", run ? ", " : "", again.replacing, again.verifying);
    }
    puts("]}");
    ringproof_close(editor.handle);
    return 0;
}
