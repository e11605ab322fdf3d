/* Tells the board from the sprites, finds what each turns about, and puts the sprites in order. */
#include "puzzles/art/band.h"
#include "puzzles/art/sort.h"
#include "verifier/author/init/center.h"

#include <stdlib.h>

/* Art is nearly always drawn about its middle, so leaving it takes evidence. */
#define CONVINCING_GAIN 1.1
/* Pixels by which art may miss its middle, and an engine still turn it about that. */
#define SLIP 3

static bool place_center(Draft *draft, Drawing *drawing) {
    Center found;
    if (!center_find(draft->pool, drawing, &found))
        return false;
    Point middle = drawing_middle(drawing);
    double offset = distance(found.point, middle);
    if (draft->is_flat) {
        drawing->center = offset > 0.25 && found.gain > 1 ? found.point : middle;
        draft->maze_radius = MIN(found.reach, drawing_room(drawing));
        return true;
    }
    bool is_off = offset > 1 && found.gain > CONVINCING_GAIN;
    bool moved = is_off && offset > SLIP;
    drawing->center = moved ? found.point : middle;
    return !is_off || DOUBT(draft,
                            "what %s turns about: its circles lie round [%g, %g], %.1f px "
                            "from its middle; %s was taken",
                            drawing->path, found.point.x, found.point.y, offset,
                            moved ? "that point" : "the middle");
}

static bool has_opaque_corners(const Picture *picture) {
    int opaque = 0;
    for (int corner = 0; corner < 4; corner++)
        opaque += pixel_is_opaque(*picture_at(picture, corner % 2 * (picture->width - 1),
                                              corner / 2 * (picture->height - 1)));
    return opaque >= 3;
}

/* Measures it as the loader will. */
static bool measure_band(Pool *pool, const Drawing *sprite, Annulus *band) {
    static const Rule opaque = {0};
    Ring ring = {.label = sprite->path, .sprite.path = sprite->path};
    Sheet sheet = {.picture = sprite->picture, .center = sprite->center};
    if (!mask_new(pool, sprite->picture.width, sprite->picture.height, &sheet.opaque))
        return false;
    if (!sort_pixels(&sheet.picture, &opaque, sheet.center, EVERYWHERE, &sheet.opaque))
        return REFUSE(pool->error, (Source){.file = sprite->path},
                      "this picture has no opaque pixel (alpha of 128 or more); leave it out");
    return band_find(pool, &(Puzzle){.pixels_per_unit = 1}, &ring, &sheet, band);
}

static bool add_picture(Draft *draft, const char *path) {
    DraftRing ring = {.sprite.path = path};
    Drawing *drawing = &ring.sprite;
    if (!picture_read(draft->pool, path, NOWHERE, &drawing->picture) ||
        !place_center(draft, drawing))
        return false;
    if (!draft->is_flat && !has_opaque_corners(&drawing->picture))
        return measure_band(draft->pool, drawing, &ring.band) &&
               PUSH(draft->pool, draft->rings, ring);
    if (draft->board.path)
        return REFUSE(draft->pool->error, NOWHERE,
                      "%s and %s both have opaque corners, so both look like the board; give one "
                      "flat picture, or sprites that are transparent outside their rings",
                      draft->board.path, path);
    draft->board = *drawing;
    return true;
}

static int by_radius(const void *a, const void *b) {
    const DraftRing *first = a;
    const DraftRing *second = b;
    return COMPARE(first->band.outer, second->band.outer);
}

/* A round board has clear corners too, but it lies under all the rings. */
static void take_round_board(Draft *draft) {
    const DraftRing *last = &draft->rings.items[draft->rings.count - 1];
    if (!draft->board.path && last->band.inner < draft->rings.items[0].band.inner - 3) {
        draft->board = last->sprite;
        draft->rings.count--;
    }
}

static bool check_neighbours(Draft *draft, const DraftRing *inner, const DraftRing *outer) {
    double gap = outer->band.inner - inner->band.outer;
    if (outer->band.inner < inner->band.inner + 1 && outer->band.outer < inner->band.outer + 1)
        return REFUSE(draft->pool->error, NOWHERE,
                      "%s and %s fill the same band (radii %.0f to %.0f); give one sprite for "
                      "each ring, all at one scale",
                      inner->sprite.path, outer->sprite.path, outer->band.inner, outer->band.outer);
    if (outer->band.inner < middle_radius(inner->band))
        return DOUBT(draft, "%s covers most of %s; are they drawn at one scale?",
                     outer->sprite.path, inner->sprite.path);
    return gap <= 3 || DOUBT(draft, "%.0f px lie between %s and %s; is a ring missing?", gap,
                             inner->sprite.path, outer->sprite.path);
}

bool draft_read_pictures(Draft *draft, const char *const *paths, size_t count) {
    draft->is_flat = count == 1;
    for (size_t i = 0; i < count; i++)
        if (!add_picture(draft, paths[i]))
            return false;
    if (draft->rings.count == 0)
        return true;

    DraftRing *rings = draft->rings.items;
    qsort(rings, draft->rings.count, sizeof *rings, by_radius);
    take_round_board(draft);
    for (size_t i = 1; i < draft->rings.count; i++)
        if (!check_neighbours(draft, &rings[i - 1], &rings[i]))
            return false;
    return true;
}
