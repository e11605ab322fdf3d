/* What can be told of a puzzle file without decoding its pictures. */
#include "puzzles/art/sources.h"
#include "puzzles/file/load.h"
#include "puzzles/file/sniff.h"

bool ringproof_is_puzzle(const char *path) {
    return sniff_file(path);
}

bool ringproof_each_picture(const char *path, ringproof_path_visitor *visit, void *user,
                            ringproof_error *error) {
    Pool pool = {.error = error};
    Puzzle puzzle;
    Paths paths = {0};
    bool loaded = puzzle_load(&pool, path, &puzzle) && source_list(&pool, &puzzle, &paths);
    bool going = loaded;
    for (size_t i = 0; going && i < paths.count; i++)
        going = visit(user, paths.items[i]);
    pool_free(&pool);
    return going || (loaded && FAIL(error, RINGPROOF_STOPPED, NOWHERE, "stopped before the end"));
}
