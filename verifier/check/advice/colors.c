/* A colour rule is unsafe if a slightly tighter and a slightly looser one sort much of a ring
 * differently: walls then fray, and the next export of the art gives another verdict. */
#include "puzzles/art/sort.h"
#include "support/random.h"
#include "verifier/check/advice/warnings.h"

enum { SAMPLES = 600, NUDGE = 6 /* of 255 */ };
/* Soft edges alone come to a few hundredths. */
#define MOST_ON_EDGE 0.1

static bool nudge_rule(Pool *scratch, const Rule *rule, int by, Rule *nudged) {
    *nudged = (Rule){.matches_floor = rule->matches_floor};
    for (size_t i = 0; i < rule->colors.count; i++) {
        Color color = rule->colors.items[i];
        color.tolerance = CLAMP(color.tolerance + by, 0, UINT8_MAX);
        if (!PUSH(scratch, nudged->colors, color))
            return false;
    }
    return true;
}

static Pixel nudge_alpha(Pixel pixel, int by) {
    pixel.a = CLAMP(pixel.a + by, 0, UINT8_MAX);
    return pixel;
}

typedef struct {
    int by_color, by_alpha; /* samples on the edge */
    Pixel example;          /* of the first kind */
} Doubts;

static Doubts count_doubts(const Sheet *sheet, Annulus band, const Rule *tight, const Rule *loose) {
    Doubts doubts = {0};
    Random random = {0};
    for (int i = 0; i < SAMPLES; i++) {
        double radius = band.inner + (band.outer - band.inner) * (i + 0.5) / SAMPLES;
        Point point = polar(sheet->center, radius, random_fraction(&random));
        if (!mask_holds(&sheet->walls, (int)point.x, (int)point.y))
            continue;
        Pixel pixel = *picture_at(&sheet->picture, (int)point.x, (int)point.y);
        if (sorts_as_wall(pixel, tight) != sorts_as_wall(pixel, loose)) {
            doubts.by_color++;
            doubts.example = pixel;
        } else if (sorts_as_wall(nudge_alpha(pixel, -NUDGE), loose) !=
                   sorts_as_wall(nudge_alpha(pixel, NUDGE), loose)) {
            doubts.by_alpha++;
        }
    }
    return doubts;
}

static bool report(const Ring *ring, Doubts doubts, Result *result) {
    int percent = 100 * (doubts.by_color + doubts.by_alpha) / SAMPLES;
    if (doubts.by_alpha > doubts.by_color)
        return notes_add(&result->pool, &result->warnings, ring->rule->source,
                         "about %d%% of %s is on the edge of the colour rule, with an alpha near "
                         "128, so it may be wall or floor by chance; make it opaque or clear",
                         percent, ring->label);
    return notes_add(&result->pool, &result->warnings, ring->rule->source,
                     "about %d%% of %s is on the edge of the colour rule, as #%02x%02x%02x is, so "
                     "it may be wall or floor by chance; give `wall` or `floor` a `color` and "
                     "`tolerance` that put such pixels clearly in or out",
                     percent, ring->label, doubts.example.r, doubts.example.g, doubts.example.b);
}

bool warn_of_colors(const ringproof_puzzle *handle, Result *result) {
    const Puzzle *puzzle = &handle->puzzle;
    Pool scratch = pool_scratch(&result->pool);
    bool ok = true;
    bool told_of_shared_rule = false;
    for (int i = 0; ok && i < puzzle->ring_count; i++) {
        const Ring *ring = &puzzle->rings[i];
        if (ring->rule == puzzle->rule && told_of_shared_rule)
            continue;
        Rule tight;
        Rule loose;
        ok = nudge_rule(&scratch, ring->rule, -NUDGE, &tight) &&
             nudge_rule(&scratch, ring->rule, NUDGE, &loose);
        if (!ok)
            break;
        Doubts doubts = count_doubts(sheet_of_ring(&handle->sheets, i), handle->sheets.bands[i],
                                     &tight, &loose);
        if (doubts.by_color + doubts.by_alpha > MOST_ON_EDGE * SAMPLES) {
            told_of_shared_rule |= ring->rule == puzzle->rule;
            ok = report(ring, doubts, result);
        }
    }
    pool_free(&scratch);
    return ok;
}
