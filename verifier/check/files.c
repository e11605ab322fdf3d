/* What can be told of a puzzle file without opening its pictures. */
#include "puzzles/file/load.h"
#include "puzzles/file/sniff.h"

bool ringproof_is_puzzle(const char *path) {
    return sniff_file(path);
}

static bool offer(const Art *art, ringproof_path_visitor *visit, void *user) {
    return !art->path || visit(user, art->path);
}

bool ringproof_each_picture(const char *path, ringproof_path_visitor *visit, void *user,
                            ringproof_error *error) {
    Pool pool = {.error = error};
    Puzzle puzzle;
    bool loaded = puzzle_load(&pool, path, &puzzle);
    bool going = loaded && offer(&puzzle.board, visit, user) && offer(&puzzle.mask, visit, user);
    for (int i = 0; going && i < puzzle.ring_count; i++)
        going = offer(&puzzle.rings[i].sprite, visit, user) &&
                offer(&puzzle.rings[i].mask, visit, user);
    pool_free(&pool);
    return going || (loaded && FAIL(error, RINGPROOF_STOPPED, NOWHERE, "stopped before the end"));
}
