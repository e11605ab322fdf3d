#include "puzzles/art/sheet.h"

#include "puzzles/art/band.h"
#include "puzzles/art/center.h"
#include "puzzles/art/guess.h"
#include "puzzles/art/load_sheets.h"
#include "puzzles/art/sort.h"
#include "puzzles/art/translucent.h"
#include "puzzles/art/units.h"
#include "puzzles/art/walls.h"
#include "puzzles/file/write.h"
#include "support/tasks.h"

static Point middle_of(const Picture *picture) {
    return (Point){picture->width / 2.0, picture->height / 2.0};
}

typedef struct {
    Pool *pool;
    Puzzle *puzzle;
    const Puzzle *with_atlases; /* the same, to cut regions from */
    const EarlierSheets *earlier;
    int threads;
    Notes *notes;
    Sheets *sheets;
} Reader;

/* The earlier sheet of a sprite, or of the BOARD, if its pictures are the same; or else NULL. */
static const Sheet *unchanged_sheet(Reader reader, int ring) {
    int image = 2 * (ring + 1);
    return reader.earlier && source_is_same(reader.puzzle, reader.earlier->puzzle, image) &&
                   source_is_same(reader.puzzle, reader.earlier->puzzle, image + 1)
               ? sheet_of_ring(reader.earlier->sheets, ring)
               : NULL;
}

/* All but its walls: which lines count is judged over all the pictures. */
static bool share_sheet(Pool *pool, const Sheet *earlier, Sheet *sheet) {
    *sheet = *earlier;
    sheet->faint_lines = sheet->thin_lines = (Mask){0};
    return mask_new(pool, sheet->picture.width, sheet->picture.height, &sheet->walls);
}

void sheets_take_over(Pool *earlier, Pool *pool, const Puzzle *puzzle, const Sheets *sheets) {
    for (int ring = BOARD; ring < puzzle->ring_count; ring++) {
        const Sheet *sheet = sheet_of_ring(sheets, ring);
        void *shared[] = {sheet->shown.pixels, sheet->picture.pixels, sheet->picture.rows,
                          sheet->opaque.words, sheet->outline.rays};
        for (size_t i = 0; i < LENGTH(shared); i++)
            pool_take_if_held(earlier, pool, shared[i]);
    }
}

/* Reads what is shown and what is sorted, which are the same without a mask. */
static bool read_pictures(Reader reader, Art image, Art mask, Region region, Sheet *sheet) {
    const Puzzle *puzzle = region.width != 0 ? reader.with_atlases : reader.puzzle;
    PictureFacts facts;
    if (!source_view(reader.pool, puzzle, image, region, &sheet->shown, &facts))
        return false;
    sheet->picture = sheet->shown;
    if (mask.path && !source_read(reader.pool, puzzle, mask, region, &sheet->picture, &facts))
        return false;
    sheet->scale = 1;
    sheet->frames = facts.frames;
    double unit = art_scale(image);
    return (sheet->picture.width == sheet->shown.width &&
            sheet->picture.height == sheet->shown.height) ||
           REFUSE(reader.pool->error, mask.source,
                  "the mask is %g x %g %s and its image %g x %g; export both at the same size",
                  units_rounded(unit, sheet->picture.width),
                  units_rounded(unit, sheet->picture.height), units_name(unit),
                  units_rounded(unit, sheet->shown.width),
                  units_rounded(unit, sheet->shown.height));
}

void sprite_lend_outline(Sheet *sprite) {
    size_t pixels = (size_t)sprite->picture.width * sprite->picture.height;
    for (size_t i = 0; i < pixels; i++)
        if (!pixel_is_opaque(sprite->picture.pixels[i]))
            return;
    for (size_t i = 0; i < pixels; i++)
        sprite->picture.pixels[i].a = sprite->shown.pixels[i].a;
}

Point ring_pivot(const Ring *ring, const Picture *sprite) {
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

static bool is_cut_into_rings(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->ring_count; i++)
        if (!puzzle->rings[i].sprite.path)
            return true;
    return false;
}

#define SAME_POINT 0.2 /* in pixels */

static bool find_circles(Pool *pool, const Rule *rule, const Sheet *board, Point *circles) {
    Center found;
    if (!center_find(pool, &board->picture, &found))
        return false;
    *circles = found.is_clear ? found.point : board->center;
    return distance(*circles, board->center) < SAME_POINT ||
           center_correct(pool, &board->picture, rule, circles);
}

/* Rings that are cut from the board turn about its circles, unless the file clearly says
 * otherwise. Under sprites the board stays where it is put. */
static bool settle_center(Reader reader) {
    const Puzzle *puzzle = reader.puzzle;
    Sheets *sheets = reader.sheets;
    Sheet *board = &sheets->board;
    double miss = distance(sheets->circles, board->center);
    if (!board->picture.pixels || miss < SAME_POINT || !is_cut_into_rings(puzzle) ||
        (puzzle->has_center && miss > CENTER_SLIP))
        return true;
    board->center = sheets->circles;
    return miss <= CENTER_SLIP ||
           notes_add(reader.pool, reader.notes, NOWHERE,
                     "the centre is [%g, %g], which the picture's circles share",
                     units_rounded(puzzle->pixels_per_unit, board->center.x),
                     units_rounded(puzzle->pixels_per_unit, board->center.y));
}

/* One flat picture leaves a second thread idle while its circles are found. So that thread sorts it
 * meanwhile, in the hope that the centre stays. A large one takes too long to sort in vain. */
static bool sorts_early(Reader reader) {
    enum { MOST_PIXELS = 2048 * 2048 };
    const Picture *picture = &reader.sheets->board.picture;
    return reader.threads > 1 && !has_sprites(reader.puzzle) &&
           picture->width * picture->height <= MOST_PIXELS;
}

static bool load_board(Reader reader) {
    Pool *pool = reader.pool;
    const Puzzle *puzzle = reader.puzzle;
    Sheets *sheets = reader.sheets;
    Sheet *board = &sheets->board;
    board->center = puzzle->center;
    if (!puzzle->board.path)
        return true;
    /* Whether it is made solid may depend on a sprite. */
    const Sheet *same = unchanged_sheet(reader, BOARD);
    bool is_shared = same && !same->was_translucent;
    if (is_shared ? !share_sheet(pool, same, board)
                  : !read_pictures(reader, puzzle->board, puzzle->mask, (Region){0}, board) ||
                        !mask_new(pool, board->picture.width, board->picture.height, &board->walls))
        return false;
    board->center = puzzle->has_center ? puzzle->center : middle_of(&board->picture);
    double unit = puzzle->pixels_per_unit;
    if (board->center.x < 0 || board->center.x >= board->picture.width || board->center.y < 0 ||
        board->center.y >= board->picture.height)
        return REFUSE(pool->error, puzzle->board.source,
                      "`center` [%g, %g] lies outside this picture, which is %g x %g %s",
                      in_units(puzzle, board->center.x), in_units(puzzle, board->center.y),
                      units_rounded(unit, board->picture.width),
                      units_rounded(unit, board->picture.height), units_name(unit));
    if (is_shared)
        sheets->circles = reader.earlier->sheets->circles;
    return is_shared || sorts_early(reader) ||
           find_circles(pool, puzzle->rule, board, &sheets->circles);
}

/* Under solid sprites, a board that is all translucent is no more than their shadow. */
static bool make_board_solid(Reader reader) {
    Sheets *sheets = reader.sheets;
    Sheet *board = &sheets->board;
    return !board->picture.pixels ||
           !(is_cut_into_rings(reader.puzzle) || sheets->sprites[0].was_translucent) ||
           picture_make_solid(reader.pool, &board->picture, &board->was_translucent);
}

bool sprite_measure(Pool *pool, const Puzzle *puzzle, const Ring *ring, Sheet *sprite,
                    Annulus *band) {
    static const Rule opaque = {0};
    if (!picture_make_solid(pool, &sprite->picture, &sprite->was_translucent) ||
        !mask_new(pool, sprite->picture.width, sprite->picture.height, &sprite->walls) ||
        !mask_new(pool, sprite->picture.width, sprite->picture.height, &sprite->opaque))
        return false;
    if (!sort_pixels(&sprite->picture, &opaque, sprite->center, EVERYWHERE, &sprite->opaque))
        return REFUSE(pool->error, ring->sprite.source,
                      "the sprite of %s has no opaque pixel (alpha of 128 or more)", ring->label);
    return band_find(pool, puzzle, ring, sprite, band);
}

static bool load_sprite(Reader reader, int index) {
    Sheets *sheets = reader.sheets;
    const Ring *ring = &reader.puzzle->rings[index];
    Sheet *sprite = &sheets->sprites[index];
    const Sheet *same = unchanged_sheet(reader, index);
    if (same) {
        sheets->bands[index] = outline_band(&same->outline);
        return share_sheet(reader.pool, same, sprite);
    }
    if (!read_pictures(reader, ring->sprite, ring->mask, ring->region, sprite))
        return false;
    if (ring->mask.path)
        sprite_lend_outline(sprite);
    Picture unscaled = sprite->picture;
    sprite->scale = ring->scale;
    sprite->center = ring_pivot(ring, &unscaled);
    return source_scale(reader.pool, ring, &unscaled, &sprite->picture) &&
           sprite_measure(reader.pool, reader.puzzle, ring, sprite, &sheets->bands[index]);
}

/* The board first, and then each ring. */
static bool load_sheet(Pool *pool, const void *context, size_t index) {
    Reader reader = *(const Reader *)context;
    reader.pool = pool;
    int ring = (int)index - 1;
    return ring == BOARD ? load_board(reader)
                         : !reader.puzzle->rings[ring].sprite.path || load_sprite(reader, ring);
}

static bool shares_atlas(const Ring *ring, const Ring *other) {
    return ring->region.width != 0 && other->region.width != 0 &&
           strcmp(ring->sprite.path, other->sprite.path) == 0;
}

static bool load_sheets(Reader reader) {
    SCOPED Pool scratch = pool_scratch(reader.pool);
    const Ring *rings = reader.puzzle->rings;
    Puzzle with_atlases;
    bool ok = puzzle_copy(&scratch, reader.puzzle, &with_atlases);
    for (int i = 1; ok && i < reader.puzzle->ring_count; i++)
        if (shares_atlas(&rings[i], &rings[i - 1]) && !unchanged_sheet(reader, i))
            ok = source_hold_atlas(&scratch, &with_atlases, rings[i].sprite) &&
                 source_hold_atlas(&scratch, &with_atlases, rings[i].mask);
    reader.with_atlases = &with_atlases;
    size_t count = has_sprites(reader.puzzle) ? reader.puzzle->ring_count + 1 : 1;
    return ok && tasks_run(reader.pool, reader.threads, count, load_sheet, &reader);
}

static bool finds_wall(const Parts *parts, const Rule *rule) {
    for (const Part *part = parts->items; part < parts->items + parts->count; part++)
        if (part->rule == rule &&
            mask_density(&part->sheet->walls, part->sheet->center, part->annulus) > 0)
            return true;
    return false;
}

/* The rule of the first ring whose rule finds no wall anywhere, or NULL. */
static const Rule *idle_rule(const Puzzle *puzzle, const Parts *parts) {
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Rule *rule = puzzle->rings[i].rule;
        if ((i == 0 || rule != puzzle->rings[i - 1].rule) && !finds_wall(parts, rule))
            return rule;
    }
    return NULL;
}

static bool sort_walls(Reader reader, Parts *parts) {
    const Puzzle *puzzle = reader.puzzle;
    return parts_list(reader.pool, puzzle, reader.sheets, parts) &&
           walls_sort(reader.pool, parts, puzzle->has_thinnest_wall ? puzzle->thinnest_wall : -1,
                      sheets_threads(puzzle, reader.sheets, reader.threads), &reader.sheets->lines);
}

/* All that follows once the centre is known. */
static bool sort_sheets(Reader reader, Parts *parts) {
    const Puzzle *puzzle = reader.puzzle;
    Sheets *sheets = reader.sheets;
    for (int i = 0; i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        sheets->cuts[i] = (RingCuts){puzzle->cuts, puzzle->cuts};
        if (!ring->sprite.path &&
            !band_find(reader.pool, puzzle, ring, &sheets->board, &sheets->bands[i]))
            return false;
    }
    return make_board_solid(reader) && bands_settle(reader.pool->error, puzzle, sheets) &&
           sort_walls(reader, parts);
}

typedef struct {
    Reader reader;
    Sheet unsorted; /* the board */
    Parts *parts;
    bool *is_sorted;
} EarlySort;

/* A failure to sort may be the centre's fault, and shows again if it is not. */
static bool find_circles_or_sort(Pool *pool, const void *context, size_t index) {
    const EarlySort *early = context;
    Reader reader = early->reader;
    if (index == 0)
        return find_circles(pool, reader.puzzle->rule, &early->unsorted, &reader.sheets->circles);
    reader.pool = pool;
    reader.threads = 1;
    *early->is_sorted = sort_sheets(reader, early->parts);
    return true;
}

static bool center_and_sort(Reader reader, Parts *parts) {
    Sheet *board = &reader.sheets->board;
    bool is_sorted = false;
    const EarlySort early = {reader, *board, parts, &is_sorted};
    if ((sorts_early(reader) &&
         !tasks_run(reader.pool, reader.threads, 2, find_circles_or_sort, &early)) ||
        !settle_center(reader))
        return false;
    Point center = board->center;
    if (is_sorted && distance(center, early.unsorted.center) == 0)
        return true;
    *board = early.unsorted;
    board->center = center;
    return sort_sheets(reader, parts);
}

/* For art that has no rule, and nothing dark in it. */
static bool take_guessed_rule(Reader reader, const Parts *parts) {
    Puzzle *puzzle = reader.puzzle;
    Rule *guessed = NEW(reader.pool, Rule, 1);
    Color pen;
    if (!guessed || !rule_guess(reader.pool, parts, guessed, &pen))
        return false;
    guessed->source = puzzle->rule->source;
    for (int i = 0; i < puzzle->ring_count; i++)
        if (puzzle->rings[i].rule == puzzle->rule)
            puzzle->rings[i].rule = guessed;
    puzzle->rule = guessed;
    return notes_add(reader.pool, reader.notes, NOWHERE,
                     "nothing is dark, so the colour rule is `%s`", rule_words(guessed).text);
}

static bool note_thin_lines(Reader reader, LineRule lines) {
    const Puzzle *puzzle = reader.puzzle;
    return puzzle->has_thinnest_wall || lines.thinnest_wall == 0 ||
           notes_add(reader.pool, reader.notes, NOWHERE,
                     "lines under %g %s wide run every way across the floor, and are decoration",
                     units_rounded(puzzle->pixels_per_unit, lines.thinnest_wall),
                     units_name(puzzle->pixels_per_unit));
}

bool sheets_load(Pool *pool, Puzzle *puzzle, const EarlierSheets *earlier, int threads,
                 Notes *notes, Sheets *sheets) {
    const Reader reader = {pool, puzzle, NULL, earlier, threads, notes, sheets};
    *sheets = (Sheets){0};
    Parts parts;
    if (!(sheets->sprites = NEW(pool, Sheet, puzzle->ring_count)) ||
        !(sheets->bands = NEW(pool, Annulus, puzzle->ring_count)) ||
        !(sheets->cuts = NEW(pool, RingCuts, puzzle->ring_count)) || !load_sheets(reader) ||
        !center_and_sort(reader, &parts))
        return false;
    const Rule *idle = idle_rule(puzzle, &parts);
    if (idle && idle->is_default &&
        !(take_guessed_rule(reader, &parts) && sort_walls(reader, &parts)))
        return false;
    if (idle && (idle = idle_rule(puzzle, &parts)))
        return refuse_rule(pool, idle);
    mask_close_corners(&sheets->board.walls);
    return note_thin_lines(reader, sheets->lines);
}
