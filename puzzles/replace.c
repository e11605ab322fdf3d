/* Changes an open puzzle. The changed puzzle is opened beside the old, with which it shares the
 * pictures that are the same, and then takes its place. So it is just what its files would give,
 * and a refusal changes nothing. */
#include "puzzles/art/load_sheets.h"
#include "puzzles/art/sources.h"
#include "puzzles/file/rewrite.h"
#include "puzzles/open.h"
#include "support/platform/path.h"

bool puzzle_reopen(ringproof_puzzle *handle, OpenRequest request, Error *error) {
    request.name = handle->puzzle.file;
    request.earlier = handle;
    ringproof_puzzle *fresh = puzzle_open(&request, error);
    if (!fresh)
        return false;

    ringproof_puzzle old = *handle;
    *handle = *fresh;
    handle->puzzle.names.pool = &handle->pool;
    pool_hand_over(&old.pool, &handle->pool, handle);
    for (size_t i = 0; i < handle->puzzle.supplied.count; i++)
        pool_take_if_held(&old.pool, &handle->pool, handle->puzzle.supplied.items[i].rgba);
    if (!handle->puzzle.has_maps)
        sheets_take_over(&old.pool, &handle->pool, &handle->puzzle, &handle->sheets);
    pool_free(&old.pool);
    pool_drop(&handle->pool, fresh);
    return true;
}

bool ringproof_reload(ringproof_puzzle *puzzle, ringproof_error *error) {
    return puzzle_reopen(puzzle, (OpenRequest){0}, error);
}

static bool replace(ringproof_puzzle *handle, int ring, bool mask, const ringproof_picture *picture,
                    Error *error) {
    const Puzzle *puzzle = &handle->puzzle;
    if (ring < BOARD || ring >= puzzle->ring_count)
        return REFUSE(error, (Source){.file = puzzle->file},
                      "there is no ring %d; they count from 0 to %d", ring, puzzle->ring_count - 1);
    Art art = ring_art(puzzle, ring, mask);
    const char *label = ring_label(puzzle->rings, ring);
    if (!art.path)
        return REFUSE(error, ring == BOARD ? puzzle->source : puzzle->rings[ring].source,
                      "%s has no `%s` to replace", label, mask ? "mask" : "image");
    if (art.pixels_per_unit > 0)
        return REFUSE(error, art.source,
                      "%s is drawn in an SVG, whose units pixels do not have; save it and open the "
                      "puzzle again",
                      label);
    for (int i = 0; i < art_count(puzzle); i++) {
        Art other = *art_at(puzzle, i);
        if (other.stamp != art.stamp && !source_check_unchanged(error, puzzle, other))
            return false;
    }
    ringproof_picture named = *picture;
    named.name = path_from(puzzle->file, art.path);
    OpenRequest request = {
        .text = handle->text, .pictures = &named, .picture_count = 1, .keeps_supplied = true};
    return puzzle_reopen(handle, request, error);
}

bool ringproof_replace_picture(ringproof_puzzle *puzzle, int ring, const ringproof_picture *picture,
                               ringproof_error *error) {
    return replace(puzzle, ring, false, picture, error);
}

bool ringproof_replace_mask(ringproof_puzzle *puzzle, int ring, const ringproof_picture *mask,
                            ringproof_error *error) {
    return replace(puzzle, ring, true, mask, error);
}

const char *ringproof_map(const ringproof_puzzle *puzzle, int ring, int *rows, int *columns) {
    bool exists = ring >= 0 && ring < puzzle->puzzle.ring_count;
    Map map = exists ? puzzle->puzzle.rings[ring].map : (Map){0};
    *rows = map.rows;
    *columns = map.columns;
    return map.cells;
}

bool ringproof_replace_map(ringproof_puzzle *puzzle, int ring, const char *cells, size_t count,
                           ringproof_error *error) {
    int rows, columns;
    if (!ringproof_map(puzzle, ring, &rows, &columns))
        return REFUSE(error, (Source){.file = puzzle->puzzle.file},
                      "there is no map at index %d to replace", ring);
    const Ring *old = &puzzle->puzzle.rings[ring];
    if (count != (size_t)rows * columns || chars_span((Chars){cells, count}, MAP_CELLS) != count)
        return REFUSE(error, old->map.source,
                      "the map of %s takes %d rows of %d cells, each # or . or a letter, with "
                      "nothing between them",
                      old->label, rows, columns);

    SCOPED Pool scratch = {.error = error};
    Document document;
    const char *text = NULL;
    return document_open(&scratch, puzzle->puzzle.file, puzzle->text, &document) &&
           document_set_map(&document, ring, cells) && (text = document_text(&document)) &&
           puzzle_reopen(puzzle, (OpenRequest){.text = chars_of(text)}, error);
}

const char *ringproof_text(const ringproof_puzzle *puzzle, size_t *size) {
    *size = puzzle->text.size;
    return puzzle->text.start;
}
