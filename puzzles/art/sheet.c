#include "puzzles/art/sheet.h"

#include "puzzles/art/band.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/units.h"

static Point middle_of(const Picture *picture) {
    return (Point){picture->width / 2.0, picture->height / 2.0};
}

typedef struct {
    Pool *pool;
    Puzzle *puzzle;
    Supplied supplied;
} Reader;

/* Reads what is shown and what is sorted, which are the same without a mask. */
static bool read_pictures(Reader reader, Art image, Art mask, Region region, Sheet *sheet) {
    sheet->scale = 1;
    if (!source_read(reader.pool, reader.puzzle, reader.supplied, image, region, &sheet->shown))
        return false;
    sheet->picture = sheet->shown;
    if (!mask.path)
        return true;
    double unit = image.pixels_per_unit > 0 ? image.pixels_per_unit : 1;
    return source_read(reader.pool, reader.puzzle, reader.supplied, mask, region,
                       &sheet->picture) &&
           ((sheet->picture.width == sheet->shown.width &&
             sheet->picture.height == sheet->shown.height) ||
            REFUSE(reader.pool->error, mask.source,
                   "the mask is %g x %g %s and its image %g x %g; export both at the same size",
                   units_rounded(unit, sheet->picture.width),
                   units_rounded(unit, sheet->picture.height), units_name(unit),
                   units_rounded(unit, sheet->shown.width),
                   units_rounded(unit, sheet->shown.height)));
}

/* A plain black and white mask does not say where its sprite ends, so the sprite does. */
static void borrow_outline(Sheet *sprite) {
    size_t pixels = (size_t)sprite->picture.width * sprite->picture.height;
    for (size_t i = 0; i < pixels; i++)
        if (!pixel_is_opaque(sprite->picture.pixels[i]))
            return;
    for (size_t i = 0; i < pixels; i++)
        sprite->picture.pixels[i].a = sprite->shown.pixels[i].a;
}

static Point pivot_of(const Ring *ring, const Picture *sprite) {
    Point pivot = ring->has_pivot ? ring->pivot : middle_of(sprite);
    if (ring->pivot_is_fraction)
        pivot = (Point){pivot.x * sprite->width, pivot.y * sprite->height};
    return (Point){pivot.x * ring->scale, pivot.y * ring->scale};
}

static bool refuse_rule(Pool *pool, const Rule *rule) {
    return REFUSE(pool->error, rule->source,
                  "the colour rule finds no wall at all; give the walls' colour, as in "
                  "`wall: {color: \"#000000\", tolerance: 127}`, or use `wall: opaque` if the "
                  "floor is transparent");
}

static bool load_board(Reader reader, Sheet *board, bool *has_wall) {
    Pool *pool = reader.pool;
    const Puzzle *puzzle = reader.puzzle;
    board->center = puzzle->center;
    if (!puzzle->board.path)
        return true;
    if (!read_pictures(reader, puzzle->board, puzzle->mask, (Region){0}, board) ||
        !mask_new(pool, board->picture.width, board->picture.height, &board->walls))
        return false;
    if (!puzzle->has_center)
        board->center = middle_of(&board->picture);
    double unit = puzzle->pixels_per_unit;
    if (board->center.x < 0 || board->center.x >= board->picture.width || board->center.y < 0 ||
        board->center.y >= board->picture.height)
        return REFUSE(pool->error, puzzle->board.source,
                      "`center` [%g, %g] lies outside this picture, which is %g x %g %s",
                      in_units(puzzle, board->center.x), in_units(puzzle, board->center.y),
                      units_rounded(unit, board->picture.width),
                      units_rounded(unit, board->picture.height), units_name(unit));
    *has_wall =
        sort_pixels(&board->picture, puzzle->rule, board->center, EVERYWHERE, &board->walls);
    return true;
}

static bool load_sprite(Reader reader, const Ring *ring, Sheet *sprite) {
    static const Rule opaque = {0};
    Pool *pool = reader.pool;
    if (!read_pictures(reader, ring->sprite, ring->mask, ring->region, sprite))
        return false;
    if (ring->mask.path)
        borrow_outline(sprite);
    Picture unscaled = sprite->picture;
    sprite->scale = ring->scale;
    sprite->center = pivot_of(ring, &unscaled);
    if (!source_scale(pool, ring, &unscaled, &sprite->picture) ||
        !mask_new(pool, sprite->picture.width, sprite->picture.height, &sprite->walls) ||
        !mask_new(pool, sprite->picture.width, sprite->picture.height, &sprite->opaque))
        return false;
    if (!sort_pixels(&sprite->picture, &opaque, sprite->center, EVERYWHERE, &sprite->opaque))
        return REFUSE(pool->error, ring->sprite.source,
                      "the sprite of %s has no opaque pixel (alpha of 128 or more)", ring->label);
    return true;
}

static bool load_rings(Reader reader, Sheets *sheets, bool *has_wall) {
    Pool *pool = reader.pool;
    Puzzle *puzzle = reader.puzzle;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Sheet *sheet = ring->sprite.path ? &sheets->sprites[i] : &sheets->board;
        if ((ring->sprite.path && !load_sprite(reader, ring, sheet)) ||
            !band_find(pool, puzzle, ring, sheet, &sheets->bands[i]))
            return false;

        bool own_rule = ring->rule != puzzle->rule;
        if (!own_rule && !ring->sprite.path)
            continue;

        Annulus sorted = ring->sprite.path ? sheet->outline.with_specks : sheets->bands[i];
        bool found = sort_pixels(&sheet->picture, ring->rule, sheet->center, sorted, &sheet->walls);
        if (own_rule && !found)
            return refuse_rule(pool, ring->rule);
        *has_wall |= found && !own_rule;
    }
    return true;
}

static bool some_ring_uses(const Puzzle *puzzle, const Rule *rule) {
    for (int i = 0; i < puzzle->ring_count; i++)
        if (puzzle->rings[i].rule == rule)
            return true;
    return false;
}

bool sheets_load(Pool *pool, Puzzle *puzzle, Supplied supplied, Sheets *sheets) {
    const Reader reader = {pool, puzzle, supplied};
    *sheets = (Sheets){0};
    bool has_wall = false;
    if (!(sheets->sprites = NEW(pool, Sheet, puzzle->ring_count)) ||
        !(sheets->bands = NEW(pool, Annulus, puzzle->ring_count)) ||
        !load_board(reader, &sheets->board, &has_wall) || !load_rings(reader, sheets, &has_wall))
        return false;
    if (!has_wall && some_ring_uses(puzzle, puzzle->rule))
        return refuse_rule(pool, puzzle->rule);

    mask_close_corners(&sheets->board.walls);
    return bands_settle(pool->error, puzzle, sheets);
}
