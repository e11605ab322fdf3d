#include "items/shuffle/rewrite.h"
#include "puzzles/file/edit.h"
#include "puzzles/file/load.h"
#include "puzzles/file/rewrite.h"
#include "puzzles/open.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

/* Keys of one name may differ in power and letter, so each is used once. */
static uint32_t *find_origins(Pool *pool, const Puzzle *puzzle, const uint32_t *items) {
    const Key *keys = puzzle->keys.items;
    uint32_t *origins = NEW(pool, uint32_t, puzzle->keys.count);
    bool moved[MAX_KEYS] = {false};
    for (uint32_t slot = 0; origins && slot < puzzle->keys.count; slot++) {
        uint32_t key = slot;
        if (keys[slot].name != items[slot])
            for (key = 0;
                 keys[key].name != items[slot] || keys[key].name == items[key] || moved[key];)
                key++;
        origins[slot] = key;
        moved[key] = true;
    }
    return origins;
}

static bool point_at_pictures(const Document *document, const Puzzle *puzzle,
                              const char *destination) {
    for (int i = 0; i < art_count(puzzle); i++) {
        Editable *value = document_art(document, i);
        if (!value || path_is_absolute(value->text))
            continue;
        const char *way = path_relative(document->pool, destination, puzzle->file);
        if (!way || way == path_name(way))
            return way != NULL; /* the folder is the same */
        if (!(value->text = path_relative(document->pool, destination, art_at(puzzle, i)->path)))
            return false;
    }
    return true;
}

const char *maze_rewrite(Pool *pool, const ringproof_puzzle *maze, const uint32_t *items,
                         const char *destination) {
    const Puzzle *puzzle = &maze->puzzle;
    const uint32_t *origins = find_origins(pool, puzzle, items);
    Document document;
    bool ok = origins && document_open(pool, puzzle->file, maze->text, &document) &&
              document_move_keys(&document, puzzle, origins) &&
              point_at_pictures(&document, puzzle, destination);
    return ok ? document_text(&document) : NULL;
}
