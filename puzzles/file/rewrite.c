#include "puzzles/file/rewrite.h"

static const Editable *ring_entry(const Document *document, int ring) {
    return &editable_find(&document->root, "rings")->items[ring];
}

Editable *document_art(const Document *document, int number) {
    return editable_find(number < 2 ? &document->root : ring_entry(document, number / 2 - 1),
                         number % 2 == 0 ? "image" : "mask");
}

static bool set_cells(Pool *pool, Editable *value, const char **cells) {
    for (size_t row = 0; row < value->node->items.count; row++)
        if (!set_cells(pool, &value->items[row], cells))
            return false;
    char *text = pool_string(pool, value->text);
    if (!text)
        return false;
    for (char *cell = strpbrk(text, MAP_CELLS); cell; cell = strpbrk(cell + 1, MAP_CELLS))
        *cell = *(*cells)++;
    value->text = text;
    value->is_cells = true;
    return true;
}

bool document_set_map(const Document *document, int ring, const char *cells) {
    return set_cells(document->pool, editable_find(ring_entry(document, ring), "map"), &cells);
}

bool document_set_maps(const Document *document, const Puzzle *changed) {
    for (int ring = 0; changed->has_maps && ring < changed->ring_count; ring++)
        if (!document_set_map(document, ring, changed->rings[ring].map.cells))
            return false;
    return true;
}

bool document_move_keys(const Document *document, const Puzzle *puzzle, const uint32_t *origins) {
    Puzzle moved;
    if (!puzzle_copy(document->pool, puzzle, &moved))
        return false;
    const Editable *items = editable_find(&document->root, "items");
    for (size_t slot = 0; slot < puzzle->keys.count; slot++) {
        Key here = puzzle->keys.items[slot];
        if (puzzle->has_maps) {
            const Map *map = &moved.rings[here.ring].map;
            map->cells[(int)here.at.y * map->columns + (int)here.at.x] =
                puzzle->keys.items[origins[slot]].letter;
            continue;
        }
        /* An entry keeps its name and power, and takes another's point. */
        const Node *to = editable_find(&items->items[slot], "at")->node;
        for (size_t axis = 0; axis < 2; axis++)
            editable_find(&items->items[origins[slot]], "at")->items[axis].text =
                to->items.items[axis].text.start;
    }
    return document_set_maps(document, &moved);
}
