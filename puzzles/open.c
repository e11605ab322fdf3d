#include "puzzles/open.h"

#include "puzzles/art/art.h"
#include "puzzles/art/load_sheets.h"
#include "puzzles/art/search.h"
#include "puzzles/art/svg_scale.h"
#include "puzzles/file/load.h"
#include "puzzles/file/tree.h"
#include "puzzles/states/coset.h"
#include "puzzles/states/reachable.h"
#include "support/platform/path.h"
#include "support/platform/threads.h"

#include <string.h>

ringproof_puzzle *puzzle_new(Error *error) {
    Pool pool = {.error = error};
    ringproof_puzzle *handle = NEW(&pool, ringproof_puzzle, 1);
    if (handle)
        handle->pool = pool;
    return handle;
}

static bool read_art(ringproof_puzzle *handle, const EarlierSheets *earlier) {
    Puzzle *puzzle = &handle->puzzle;
    int threads = omp_get_max_threads();
    return puzzle->has_maps || (sheets_load(&handle->pool, puzzle, earlier, threads,
                                            &handle->readings.others, &handle->sheets) &&
                                art_layers(&handle->pool, puzzle, &handle->sheets, threads,
                                           &handle->readings, &handle->layers));
}

bool puzzle_read_art(ringproof_puzzle *handle) {
    return read_art(handle, NULL);
}

/* Keeps those of the pictures that the text names. The first of a name counts. */
static bool supply(Pool *pool, Puzzle *puzzle, const ringproof_picture *pictures, size_t count) {
    for (int i = 0; count > 0 && i < art_count(puzzle); i++) {
        Art art = *art_at(puzzle, i);
        size_t at = 0;
        while (art.path && at < count && !path_is_beside(puzzle->file, pictures[at].name, art.path))
            at++;
        if (art.path && at < count && !source_supply(pool, puzzle, art, &pictures[at]))
            return false;
    }
    return true;
}

/* Reads the file if there is no `text`. */
static bool read_text(ringproof_puzzle *handle, const char *name, const char *text, size_t size) {
    Pool *pool = &handle->pool;
    if (!text)
        return file_read_text(pool, name, MAX_FILE_SIZE, (Source){.file = name}, &handle->text);
    /* One that is too long is refused unread, so it needs no copy. */
    char *copy = size > MAX_FILE_SIZE ? NULL : NEW(pool, char, size + 1);
    handle->text = (Chars){copy ? memcpy(copy, text, size) : text, size};
    return copy || size > MAX_FILE_SIZE;
}

static bool open_into(ringproof_puzzle *handle, const OpenRequest *request) {
    Pool *pool = &handle->pool;
    Puzzle *puzzle = &handle->puzzle;
    const ringproof_puzzle *earlier = request->earlier;
    if (!read_text(handle, request->name, request->text.start, request->text.size) ||
        !puzzle_parse(pool, request->name, handle->text.start, handle->text.size, puzzle) ||
        !supply(pool, puzzle, request->pictures, request->picture_count) ||
        (request->keeps_supplied && !source_share_supplied(pool, puzzle, &earlier->puzzle)) ||
        !units_settle(pool, puzzle))
        return false;
    bool is_same_text = earlier && earlier->text.size == handle->text.size &&
                        memcmp(earlier->text.start, handle->text.start, handle->text.size) == 0;
    return read_art(handle,
                    is_same_text ? &(EarlierSheets){&earlier->puzzle, &earlier->sheets} : NULL);
}

ringproof_puzzle *puzzle_open(const OpenRequest *request, Error *error) {
    ringproof_puzzle *handle = puzzle_new(error);
    if (handle && open_into(handle, request))
        return handle;
    ringproof_close(handle);
    error_name_file(error, request->name);
    return NULL;
}

ringproof_puzzle *ringproof_open(const char *path, ringproof_error *error) {
    return puzzle_open(&(OpenRequest){.name = path}, error);
}

ringproof_puzzle *ringproof_open_memory(const char *name, const char *text, size_t size,
                                        const ringproof_picture *pictures, size_t count,
                                        ringproof_error *error) {
    OpenRequest request = {
        name, {text ? text : "", text ? size : 0}, pictures, .picture_count = count};
    return puzzle_open(&request, error);
}

void ringproof_close(ringproof_puzzle *puzzle) {
    if (puzzle)
        pool_free(&puzzle->pool);
}

int ringproof_ring_count(const ringproof_puzzle *puzzle) {
    return puzzle->puzzle.ring_count;
}

const uint16_t *ringproof_initial(const ringproof_puzzle *puzzle) {
    return puzzle->puzzle.controls.initial;
}

bool ringproof_is_reachable(const ringproof_puzzle *puzzle, const uint16_t *state) {
    return state_is_reachable(&puzzle->puzzle, state);
}

bool ringproof_check_state(const ringproof_puzzle *puzzle, const uint16_t *state, size_t count,
                           ringproof_error *error) {
    const Puzzle *file = &puzzle->puzzle;
    Source source = {.file = file->file};
    if (count != (size_t)file->ring_count)
        return REFUSE(error, source, "the state must have one position for each ring: %d, not %zu",
                      file->ring_count, count);
    for (size_t i = 0; i < count; i++)
        if (state[i] >= file->rings[i].positions)
            return REFUSE(error, file->rings[i].source, "%s has positions 0 to %d, not %d",
                          file->rings[i].label, file->rings[i].positions - 1, state[i]);
    return true;
}

int ringproof_positions(const ringproof_puzzle *puzzle, int ring) {
    return ring >= 0 && ring < puzzle->puzzle.ring_count ? puzzle->puzzle.rings[ring].positions : 0;
}

const Layers *puzzle_layers(Pool *pool, const ringproof_puzzle *handle, MapArtSize size,
                            int threads) {
    if (!handle->puzzle.has_maps)
        return &handle->layers;
    Layers *drawn = NEW(pool, Layers, 1);
    return drawn && map_art_draw(pool, &handle->puzzle, size, threads, drawn) ? drawn : NULL;
}

bool puzzle_alternatives(Pool *pool, const ringproof_puzzle *handle, int threads,
                         Alternatives *list) {
    const Puzzle *puzzle = &handle->puzzle;
    *list = (Alternatives){0};
    if (puzzle->has_maps)
        return true;
    threads = sheets_threads(puzzle, &handle->sheets, threads);
    return search_other_walls(pool, puzzle, &handle->sheets, threads, list) &&
           search_other_places(pool, puzzle, &handle->sheets, threads, list) &&
           APPEND(pool, *list, handle->readings.alternatives);
}

bool puzzle_first_intended(const Puzzle *puzzle, Position *state) {
    for (int ring = 0; puzzle->solutions.count > 0 && ring < puzzle->ring_count; ring++)
        state[ring] = puzzle->solutions.items[0].spans[ring].first;
    return puzzle->solutions.count > 0;
}
