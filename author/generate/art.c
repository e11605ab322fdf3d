#include "author/generate/art.h"

#include "author/generate/proof.h"

#include <string.h>

static const char *draft_file(Staging *staging, const char *prefix, const char *name,
                              const void *data, size_t size) {
    const char *whole = pool_format(staging->pool, "%s%s", prefix, name);
    return whole ? staging_write(staging, whole, data, size) : NULL;
}

/* One at a time: the pixels of all the rings together could take gigabytes. */
static bool draft_sprite(Staging *staging, const char *prefix, const char *name,
                         const SpriteSizes *sizes, int ring) {
    SCOPED Pool scratch = pool_scratch(staging->pool);
    Picture picture;
    Bytes png;
    return sprite_draw(&scratch, sizes, ring, &picture) &&
           picture_encode_png(&scratch, &picture, &png) &&
           draft_file(staging, prefix, name, png.data, png.size);
}

bool art_draft(Staging *staging, const char *prefix, const Order *order, const Made *made,
               double difficulty, ringproof_puzzle **opened) {
    Pool *pool = staging->pool;
    int rings = made->design.puzzle.ring_count;
    SpriteSizes sizes = sprite_sizes(&made->design.puzzle, order->game.hub);
    const char *names[MAX_DESIGN_RINGS + 1];
    for (int ring = 0; ring < rings; ring++) {
        names[ring] = ring + 1 == rings ? "rim.png" : pool_format(pool, "ring-%d.png", ring + 1);
        if (!names[ring] || !draft_sprite(staging, prefix, names[ring], &sizes, ring))
            return false;
    }
    const char *text = text_of_sprites(pool, order, made, &sizes, names);
    const char *draft =
        text ? draft_file(staging, prefix, RINGPROOF_ART_PUZZLE, text, strlen(text)) : NULL;
    if (!draft)
        return false;
    ringproof_puzzle *puzzle = ringproof_open(draft, pool->error);
    double rated;
    bool ok = proof_of(puzzle, difficulty, 1e-9, &rated, pool->error);
    if (opened)
        *opened = puzzle;
    else
        ringproof_close(puzzle);
    return ok;
}
