#include "tests/helpers/maze_art.h"

#include "support/numbers.h"
#include "tests/helpers/sketch.h"
#include "tests/helpers/testing.h"
#include "tests/helpers/verdict.h"

#include <math.h>
#include <stdio.h>

/* No way may be within 4 px of the clearance. Wall cells spread sideways by BLEED, so floor cells
 * that only touch are 6 px from open; those that overlap do so by 15 degrees or more, which at the
 * first seam leaves over 12 px. */
enum { HUB = 56, ROW = 14, BLEED = 3, LINE = 3, MARGIN = 16 };

typedef struct {
    const Maze *maze;
    ArtRecipe recipe;
    Random *random;
    double seams[MAZE_RINGS + 1]; /* the radii at which rings meet, from the hub on */
    Point center;                 /* on the board */
    FILE *keys;
} Painter;

MazeKind maze_kind_for(ArtStyle style) {
    return style == ART_LINES ? MAZE_LINED : style == ART_OVERLAPPING ? MAZE_RIMMED : MAZE_COARSE;
}

static bool has_rims(const Painter *painter) {
    return maze_kind_for(painter->recipe.style) != MAZE_COARSE;
}

/* The radius of the middle of a row. Rims lie right on the seams. */
static double row_radius(const Painter *painter, int ring, int row) {
    return painter->seams[ring + 1] -
           (has_rims(painter) ? row * (ROW + LINE) / 2.0 : (row + 0.5) * ROW);
}

static bool row_covers(const Painter *painter, int index, int row, Bearing at) {
    const MazeRing *ring = &painter->maze->rings[index];
    bool is_spokes = has_rims(painter) && row % 2 == 1;
    double height = !has_rims(painter) ? ROW : is_spokes ? ROW + LINE : LINE;
    double above = at.radius - row_radius(painter, index, row);
    if (above < -height / 2 || above >= height / 2)
        return false;
    double column = at.degrees / 360 * ring->columns;
    double pixel = ring->columns / (FULL_TURN * at.radius); /* in columns */
    const bool *wall = ring->wall[row];
    if (is_spokes)
        return wall[(int)column] && fabs(column - floor(column) - 0.5) < LINE * pixel / 2;
    return wall[wrap((int)floor(column - BLEED * pixel), ring->columns)] ||
           wall[wrap((int)floor(column + BLEED * pixel), ring->columns)];
}

/* Draws as much of a ring as lies between two radii. */
static void draw_ring(const Painter *painter, Sketch *sketch, int ring, double inner,
                      double outer) {
    for (int y = 0; y < sketch->picture.height; y++)
        for (int x = 0; x < sketch->picture.width; x++) {
            double right = x + 0.5 - sketch->center.x, down = y + 0.5 - sketch->center.y;
            double radius = sqrt(right * right + down * down);
            if (radius < inner || radius >= outer)
                continue;
            Bearing at = sketch_bearing(sketch, x, y);
            for (int row = 0; row < painter->maze->rings[ring].rows; row++)
                if (row_covers(painter, ring, row, at))
                    *picture_at(&sketch->picture, x, y) = INK;
        }
}

/* A sheet of uneven size that holds a circle. Writes the key for its centre, if it needs one. */
static Sketch new_sheet(const Painter *painter, double radius, Pixel background,
                        const char *format) {
    int width = 2 * (int)radius + 8 + random_below(painter->random, 6);
    int height = 2 * (int)radius + 8 + random_below(painter->random, 6);
    Sketch sketch = sketch_new(width, height, background);
    if (random_chance(painter->random, 0.5)) {
        sketch.center.x += (random_below(painter->random, 17) - 8) / 4.0;
        sketch.center.y += (random_below(painter->random, 17) - 8) / 4.0;
        fprintf(painter->keys, format, sketch.center.x, sketch.center.y);
    }
    return sketch;
}

static Sketch new_board(Painter *painter) {
    fputs("image: board.png\n", painter->keys);
    double radius = painter->seams[painter->maze->ring_count] + MARGIN;
    Sketch board = new_sheet(painter, radius, PAPER, "center: [%g, %g]\n");
    painter->center = board.center;
    return board;
}

static void draw_flat(Painter *painter) {
    const Maze *maze = painter->maze;
    bool lines = painter->recipe.style == ART_LINES;
    Sketch board = new_board(painter);
    if (!painter->recipe.judged)
        fprintf(painter->keys, "cuts: %s\n", lines ? "shared" : "split");
    fputs("rings:\n", painter->keys);
    for (int ring = 0; ring < maze->ring_count; ring++) {
        double inner = painter->seams[ring], outer = painter->seams[ring + 1];
        draw_ring(painter, &board, ring, inner - LINE, outer + LINE);
        /* The first and the last cut stay off the lines, of which the board would keep a copy. */
        inner -= lines && ring == 0 ? 6 : 0;
        outer += lines && ring == maze->ring_count - 1 ? 6 : 0;
        fprintf(painter->keys, "  - {%s, radii: [%g, %g]}\n", maze_ring_keys(&maze->rings[ring]),
                inner, outer);
    }
    sketch_save(&board, "board.png");
}

static void draw_sprite(const Painter *painter, int ring) {
    bool overlapping = painter->recipe.style == ART_OVERLAPPING;
    double inset = overlapping ? -LINE : random_below(painter->random, 3) / 2.0;
    double inner = painter->seams[ring] + inset, outer = painter->seams[ring + 1] - inset;
    char name[32];
    snprintf(name, sizeof name, "ring%d.png", ring);
    fprintf(painter->keys, "  - {%s, image: %s", maze_ring_keys(&painter->maze->rings[ring]), name);
    Sketch sprite = new_sheet(painter, outer, GLASS, ", pivot: [%g, %g]");
    fputs(overlapping ? ", wall: opaque}\n" : "}\n", painter->keys);
    if (!overlapping)
        sketch_ring(&sprite, inner, outer, PAPER);
    draw_ring(painter, &sprite, ring, inner, outer);
    sketch_save(&sprite, name);
}

static void draw_sprites(Painter *painter) {
    if (painter->recipe.board) {
        /* Ink that would shut every way, if the sprites and their cracks did not hide it. */
        Sketch board = new_board(painter);
        sketch_ring(&board, HUB, painter->seams[painter->maze->ring_count], INK);
        sketch_save(&board, "board.png");
    }
    fputs("rings:\n", painter->keys);
    for (int ring = 0; ring < painter->maze->ring_count; ring++)
        draw_sprite(painter, ring);
}

static void write_place(const Painter *painter, const char *key, MazePlace place) {
    if (place.kind != MAZE_CELL) {
        fprintf(painter->keys, "%s: %s\n", key, place.kind == MAZE_CENTER ? "center" : "outside");
        return;
    }
    Bearing bearing = {row_radius(painter, place.ring, place.row),
                       (place.column + 0.5) * 360 / painter->maze->rings[place.ring].columns};
    Point point = sketch_point(painter->center, bearing);
    fprintf(painter->keys, "%s: [%.2f, %.2f]\n", key, point.x, point.y);
}

ringproof_puzzle *maze_as_art(Random *random, const Maze *maze, ArtRecipe recipe) {
    char *text = NULL;
    size_t size = 0;
    Painter painter = {.maze = maze, .recipe = recipe, .random = random, .seams = {HUB}};
    painter.keys = open_memstream(&text, &size);
    assert_non_null(painter.keys);
    for (int ring = 0; ring < maze->ring_count; ring++) {
        int rows = maze->rings[ring].rows;
        painter.seams[ring + 1] =
            painter.seams[ring] + (has_rims(&painter) ? (rows - 1) * (ROW + LINE) / 2 : rows * ROW);
    }

    /* Left alone, a crack would be wall under this rule, and a corridor under the default. */
    if (recipe.style != ART_OVERLAPPING && random_chance(random, 0.5))
        fputs("floor: {color: \"#ffffff\", tolerance: 20}\n", painter.keys);
    fprintf(painter.keys, "clearance: %g\n", recipe.clearance);
    if (recipe.style == ART_SPLIT || recipe.style == ART_LINES)
        draw_flat(&painter);
    else
        draw_sprites(&painter);
    write_place(&painter, "start", maze->start);
    write_place(&painter, "goal", maze->goal);

    assert_int_equal(fclose(painter.keys), 0);
    ringproof_puzzle *puzzle = puzzle_from("%s", text);
    free(text);
    return puzzle;
}
