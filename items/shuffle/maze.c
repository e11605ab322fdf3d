#include "items/shuffle/rewrite.h"
#include "puzzles/file/edit.h"
#include "puzzles/file/load.h"
#include "puzzles/open.h"
#include "support/platform/file.h"
#include "support/platform/path.h"

/* A maze's world has a slot for each key, in the order of the file. */
typedef struct {
    Pool *pool;
    const Puzzle *puzzle;
    const uint32_t *origins; /* by slot: the key that moves there */
    uint32_t next_slot;
    const char *destination;
} Mover;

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

static bool move_letters(Mover *mover, Editable *rows) {
    for (size_t row = 0; row < rows->node->items.count; row++)
        if (!move_letters(mover, &rows->items[row]))
            return false;
    char *text = pool_string(mover->pool, rows->text);
    for (char *cell = text; cell && *cell; cell++)
        if (cell_is_key(*cell))
            *cell = mover->puzzle->keys.items[mover->origins[mover->next_slot++]].letter;
    rows->text = text;
    rows->is_cells = true;
    return text != NULL;
}

/* An entry keeps its name and power, and takes another's point. */
static void move_points(const Mover *mover, const Editable *list) {
    for (uint32_t slot = 0; slot < mover->puzzle->keys.count; slot++) {
        const Node *to = editable_find(&list->items[slot], "at")->node;
        Editable *at = editable_find(&list->items[mover->origins[slot]], "at");
        for (size_t axis = 0; axis < 2; axis++)
            at->items[axis].text = to->items.items[axis].text.start;
    }
}

static bool point_at(const Mover *mover, const Editable *owner, const char *key, Art art) {
    Editable *value = art.path ? editable_find(owner, key) : NULL;
    if (!value || value->text[0] == '/')
        return true;
    return (value->text = path_relative(mover->pool, mover->destination, art.path)) != NULL;
}

static bool point_at_pictures(const Mover *mover, const Editable *root) {
    const Puzzle *puzzle = mover->puzzle;
    const char *way = path_relative(mover->pool, mover->destination, puzzle->file);
    if (!way || way == path_name(way))
        return way != NULL; /* the folder is the same */
    const Editable *rings = editable_find(root, "rings")->items;
    bool ok = point_at(mover, root, "image", puzzle->board) &&
              point_at(mover, root, "mask", puzzle->mask);
    for (int i = 0; ok && i < puzzle->ring_count; i++)
        ok = point_at(mover, &rings[i], "image", puzzle->rings[i].sprite) &&
             point_at(mover, &rings[i], "mask", puzzle->rings[i].mask);
    return ok;
}

static bool edit(Mover *mover, const Editable *root) {
    if (!mover->puzzle->has_maps) {
        move_points(mover, editable_find(root, "items"));
        return point_at_pictures(mover, root);
    }
    const Editable *rings = editable_find(root, "rings")->items;
    for (int i = 0; i < mover->puzzle->ring_count; i++)
        if (!move_letters(mover, editable_find(&rings[i], "map")))
            return false;
    return true;
}

/* The edits rely on the file's shape, and it may have been saved again since it was opened. */
static bool read_again(Pool *pool, const ringproof_puzzle *maze, Chars *text) {
    const char *file = maze->puzzle.file;
    Bytes bytes;
    if (!file_read(pool, file, MAX_FILE_SIZE, NOWHERE, &bytes))
        return false;
    *text = (Chars){(const char *)bytes.data, bytes.size};
    Puzzle again;
    if (!puzzle_parse(pool, file, text->start, text->size, &again))
        return false;
    const Puzzle *before = &maze->puzzle;
    return (again.keys.count == before->keys.count && again.ring_count == before->ring_count &&
            again.has_maps == before->has_maps) ||
           REFUSE(pool->error, ((Source){.file = file}), "the file has changed; open it again");
}

bool maze_rewrite(Pool *pool, const ringproof_world *world, const uint32_t *items,
                  const char *destination, Text *out) {
    const Puzzle *puzzle = &world->maze->puzzle;
    Mover mover = {pool, puzzle, find_origins(pool, puzzle, items), 0, destination};
    Chars text;
    Document document;
    return mover.origins && read_again(pool, world->maze, &text) &&
           document_open(pool, mover.puzzle->file, text, &document) &&
           edit(&mover, &document.root) && document_write(&document, out);
}
