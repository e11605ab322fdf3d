#include "author/generate/art.h"

#include "author/generate/proof.h"
#include "support/platform/staging.h"

#include <string.h>

typedef struct {
    int count;
    const char *names[MAX_DESIGN_RINGS + 1];
    Bytes pngs[MAX_DESIGN_RINGS + 1];
} Sprites;

/* Only the PNG is kept: the pixels of all the rings together could take gigabytes. */
static bool encode_sprite(Pool *pool, const SpriteSizes *sizes, int ring, Bytes *png) {
    SCOPED Pool scratch = pool_scratch(pool);
    Picture picture;
    return sprite_draw(&scratch, sizes, ring, &picture) && picture_encode_png(pool, &picture, png);
}

static bool make_sprites(Pool *pool, const SpriteSizes *sizes, Sprites *sprites) {
    sprites->count = sizes->puzzle->ring_count;
    for (int ring = 0; ring < sprites->count; ring++) {
        sprites->names[ring] =
            ring + 1 == sprites->count ? "rim.png" : pool_format(pool, "ring-%d.png", ring + 1);
        if (!sprites->names[ring] || !encode_sprite(pool, sizes, ring, &sprites->pngs[ring]))
            return false;
    }
    return true;
}

static bool draft_sprites(Staging *staging, const Sprites *sprites) {
    for (int i = 0; i < sprites->count; i++) {
        const char *draft = staging_add(staging, sprites->names[i]);
        if (!draft ||
            !file_write(draft, sprites->pngs[i].data, sprites->pngs[i].size, staging->pool->error))
            return false;
    }
    return true;
}

static bool draft_puzzle(Staging *staging, const char *text, double difficulty) {
    Error *error = staging->pool->error;
    const char *draft = staging_add(staging, RINGPROOF_ART_PUZZLE);
    double rated;
    return draft && file_write(draft, text, strlen(text), error) &&
           proof_of(ringproof_open(draft, error), difficulty, 1e-9, &rated, error);
}

static bool publish(Pool *pool, const ringproof_generate_options *options, const Sprites *sprites,
                    const char *text, double difficulty) {
    Paths spared = {0};
    if (options->plan && !PUSH(pool, spared, options->plan))
        return false;
    Staging staging;
    bool ok = staging_begin(pool, options->art, spared, &staging) &&
              draft_sprites(&staging, sprites) && draft_puzzle(&staging, text, difficulty) &&
              staging_commit(&staging);
    staging_end(&staging);
    return ok;
}

bool art_deliver(Pool *pool, const ringproof_generate_options *options, const Design *design,
                 double difficulty) {
    if (*options->art == '\0')
        return REFUSE(pool->error, NOWHERE, "the art needs a folder");
    SpriteSizes sizes = sprite_sizes(&design->puzzle);
    Sprites sprites;
    if (!make_sprites(pool, &sizes, &sprites))
        return false;

    const char *text = text_of_sprites(pool, options, design, &sizes, sprites.names);
    return text && publish(pool, options, &sprites, text, difficulty);
}
