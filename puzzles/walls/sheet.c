#include "puzzles/walls/sheet.h"

#include "puzzles/walls/band.h"
#include "puzzles/walls/sort.h"

static Point middle_of(const Picture *picture) {
    return (Point){picture->width / 2.0, picture->height / 2.0};
}

static bool sheet_read(Pool *pool, Art art, Sheet *sheet) {
    return picture_read(pool, art.path, art.source, &sheet->picture) &&
           mask_new(pool, sheet->picture.width, sheet->picture.height, &sheet->walls);
}

static bool refuse_rule(Pool *pool, const Rule *rule) {
    return REFUSE(pool->error, rule->source,
                  "the colour rule finds no wall at all; give the walls' colour, as in "
                  "`wall: {color: \"#000000\", tolerance: 127}`, or use `wall: opaque` if the "
                  "floor is transparent");
}

static bool load_board(Pool *pool, const Puzzle *puzzle, Sheet *board, bool *has_wall) {
    board->center = puzzle->center;
    if (!puzzle->board.path)
        return true;
    if (!sheet_read(pool, puzzle->board, board))
        return false;
    if (!puzzle->has_center)
        board->center = middle_of(&board->picture);
    if (board->center.x < 0 || board->center.x >= board->picture.width || board->center.y < 0 ||
        board->center.y >= board->picture.height)
        return REFUSE(pool->error, puzzle->board.source,
                      "`center` [%g, %g] lies outside this picture, which is %d x %d px",
                      board->center.x, board->center.y, board->picture.width,
                      board->picture.height);
    *has_wall =
        sort_pixels(&board->picture, puzzle->rule, board->center, EVERYWHERE, &board->walls);
    return true;
}

static bool load_sprite(Pool *pool, const Ring *ring, Sheet *sprite) {
    static const Rule opaque = {0};
    if (!sheet_read(pool, ring->sprite, sprite) ||
        !mask_new(pool, sprite->walls.width, sprite->walls.height, &sprite->opaque))
        return false;
    sprite->center = ring->has_pivot ? ring->pivot : middle_of(&sprite->picture);
    if (!sort_pixels(&sprite->picture, &opaque, sprite->center, EVERYWHERE, &sprite->opaque))
        return REFUSE(pool->error, ring->sprite.source,
                      "the sprite of %s has no opaque pixel (alpha of 128 or more)", ring->label);
    return true;
}

static bool load_rings(Pool *pool, Puzzle *puzzle, Sheets *sheets, bool *has_wall) {
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        Sheet *sheet = ring->sprite.path ? &sheets->sprites[i] : &sheets->board;
        if ((ring->sprite.path && !load_sprite(pool, ring, sheet)) ||
            !band_find(pool, puzzle, ring, sheet, &sheets->bands[i]))
            return false;

        bool own_rule = ring->rule != puzzle->rule;
        if (!own_rule && !ring->sprite.path)
            continue;

        bool found = sort_pixels(&sheet->picture, ring->rule, sheet->center, sheets->bands[i],
                                 &sheet->walls);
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

bool sheets_load(Pool *pool, Puzzle *puzzle, Sheets *sheets) {
    *sheets = (Sheets){0};
    bool has_wall = false;
    if (!(sheets->sprites = NEW(pool, Sheet, puzzle->ring_count)) ||
        !(sheets->bands = NEW(pool, Annulus, puzzle->ring_count)) ||
        !load_board(pool, puzzle, &sheets->board, &has_wall) ||
        !load_rings(pool, puzzle, sheets, &has_wall))
        return false;
    if (!has_wall && some_ring_uses(puzzle, puzzle->rule))
        return refuse_rule(pool, puzzle->rule);

    mask_close_corners(&sheets->board.walls);
    return bands_check_order(pool->error, puzzle, sheets->bands);
}
