#include "rasterizer/loops/pieces.h"

#include "support/parity.h"

static bool list_corners(Pieces *pieces, int layer) {
    const Canvas *canvas = pieces->canvas;
    pieces->tiled = &canvas->tiled_layers[layer];
    pieces->corners.count = 0;
    for (int y = 0; y < canvas->rows; y++)
        for (int x = 0; x < canvas->columns; x++)
            if (canvas_lies_on(canvas, y * canvas->columns + x, layer) &&
                !PUSH(pieces->pool, pieces->corners, (Cell){x * TILE_SIDE, y * TILE_SIDE}))
                return false;
    return true;
}

/* Draws the tiles from `*next` on that lie in one row, and returns the words that may hold wall. */
static Run draw_strip(const Pieces *pieces, int position, int top, size_t *next) {
    Run words = {0, 0};
    for (; *next < pieces->corners.count && pieces->corners.items[*next].y == top; ++*next) {
        Cell corner = pieces->corners.items[*next];
        Tile tile;
        if (!canvas_draw(pieces->canvas, pieces->tiled, position, corner, &tile))
            continue;
        for (int y = 0; y < TILE_SIDE; y++)
            mask_row(&pieces->strip, y)[corner.x / 64] |= (uint64_t)tile_row(&tile, y)
                                                          << corner.x % 64;
        words = (Run){words.to == 0 ? corner.x / 64 : words.from, (corner.x + TILE_SIDE) / 64 + 1};
    }
    return words;
}

/* Leaves the words clear. There must be room for the runs. */
static void take_runs(Pieces *pieces, uint64_t *row, Run words) {
    WallRun *next = pieces->runs.items + pieces->runs.count;
    uint64_t in_wall = 0;
    for (int word = words.from; word < words.to; word++) {
        for (uint64_t edges = row[word] ^ (row[word] << 1 | in_wall); edges; edges &= edges - 1) {
            int x = word * 64 + __builtin_ctzll(edges);
            if (in_wall)
                next++->run.to = x;
            else
                next->run.from = x;
            in_wall ^= 1;
        }
        row[word] = 0;
    }
    pieces->runs.count = next - pieces->runs.items;
}

/* Most runs touch just one above them. Until a run is joined it is its own root, and can take that
 * one's parent without a search. */
static void join_rows(Pieces *pieces, int y) {
    const WallRun *runs = pieces->runs.items;
    const uint32_t *begins = &pieces->begins[y];
    uint32_t *parents = pieces->parents.items;
    for (uint32_t above = begins[0], below = begins[1]; above < begins[1] && below < begins[2];) {
        Run upper = runs[above].run, lower = runs[below].run;
        if (upper.from <= lower.to && lower.from <= upper.to) {
            uint32_t crossings = pieces_crossings(pieces, upper.from, y);
            if (parents[below] == 2 * below)
                parents[below] = parents[above] ^ crossings;
            else
                pieces->has_loop |=
                    parity_join(parents, 2 * above, 2 * below + crossings) == ODD_LOOP;
        }
        above += upper.to <= lower.to;
        below += upper.to > lower.to;
    }
}

bool pieces_find(Pieces *pieces, int layer, int position) {
    Pool *pool = pieces->pool;
    int width = pieces->canvas->columns * TILE_SIDE, height = pieces->canvas->rows * TILE_SIDE;
    if (!pieces->begins && !(mask_new(pool, width, TILE_SIDE, &pieces->strip) &&
                             (pieces->begins = NEW(pool, uint32_t, height + 1))))
        return false;
    if (pieces->tiled != &pieces->canvas->tiled_layers[layer] && !list_corners(pieces, layer))
        return false;
    size_t next = 0;
    pieces->runs.count = 0;
    pieces->has_loop = false;
    for (int top = 0; top < height; top += TILE_SIDE) {
        if (!RESERVE(pool, pieces->runs, (size_t)width / 2 * TILE_SIDE))
            return false;
        Run words = draw_strip(pieces, position, top, &next);
        for (int y = 0; y < TILE_SIDE; y++) {
            take_runs(pieces, mask_row(&pieces->strip, y), words);
            pieces->begins[top + y + 1] = (uint32_t)pieces->runs.count;
        }
    }

    if (!RESERVE(pool, pieces->parents, pieces->runs.count))
        return false;
    parity_reset(pieces->parents.items, pieces->runs.count);
    for (int y = 0; y + 1 < height; y++)
        join_rows(pieces, y);
    /* A parent comes before its children, so its root is known by then. */
    WallRun *runs = pieces->runs.items;
    for (uint32_t i = 0; i < pieces->runs.count; i++) {
        uint32_t parent = runs[i].node = pieces->parents.items[i];
        runs[i].node = runs[parent / 2].node ^ parent % 2;
    }
    return true;
}
