/* Tells masks from art and the board from the sprites, finds what each turns about, and puts the
 * sprites in order. */
#include "author/init/draft.h"
#include "puzzles/art/center.h"
#include "puzzles/art/load_sheets.h"
#include "puzzles/art/translucent.h"
#include "support/image/read.h"
#include "support/image/svg.h"
#include "support/platform/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* In pixels. Sprites are nearly always drawn about their middles, or half a pixel from them. */
#define SPRITE_SLIP 1.0

static size_t stem_length(const char *path) {
    return (size_t)(path_ending(path) - path);
}

/* As gold.mask.png, gold-mask.png or gold_mask.png is of gold.png. */
static bool is_mask_of(const char *mask, const char *image) {
    size_t stem = stem_length(image);
    return stem_length(mask) == stem + strlen(".mask") && strncmp(mask, image, stem) == 0 &&
           !isalnum((unsigned char)mask[stem]) && strncasecmp(mask + stem + 1, "mask", 4) == 0;
}

typedef LIST(GivenPicture) Drawings;

static bool pair_masks(Pool *pool, const char *const *paths, size_t count, Drawings *drawings) {
    for (size_t i = 0; i < count; i++) {
        GivenPicture drawing = {.image.path = paths[i]};
        bool is_mask = false;
        for (size_t other = 0; other < count; other++) {
            is_mask |= is_mask_of(paths[i], paths[other]);
            drawing.mask.path =
                is_mask_of(paths[other], paths[i]) ? paths[other] : drawing.mask.path;
        }
        if (!is_mask && !PUSH(pool, *drawings, drawing))
            return false;
    }
    return drawings->count <= MAX_RINGS + 1 ||
           REFUSE(pool->error, NOWHERE, "give up to %d pictures and their masks, not %zu",
                  MAX_RINGS + 1, drawings->count);
}

/* Any picture of pixels fixes the scale. */
static bool choose_scale(Draft *draft) {
    const char *const *paths = draft->paths;
    double longest = 0;
    draft->pixels_per_unit = 1;
    for (size_t i = 0; i < draft->count; i++) {
        Point size;
        if (draft->given || !picture_is_svg(paths[i]))
            return true;
        if (!picture_measure_svg(draft->pool, paths[i], NOWHERE, &size))
            return false;
        longest = MAX(longest, MAX(size.x, size.y));
    }
    draft->pixels_per_unit = SVG_SIDE / longest;
    return true;
}

static bool read_picture(const Draft *draft, const char *path, Picture *picture) {
    for (size_t i = 0; draft->given && i < draft->count; i++)
        if (draft->paths[i] == path)
            return source_copy(draft->pool, &draft->given[i], NOWHERE, picture);
    PictureOptions options = {.pixels_per_unit = draft->pixels_per_unit};
    return picture_read_with(draft->pool, path, NOWHERE, options, picture, &(PictureFacts){0});
}

static bool read_drawing(const Draft *draft, GivenPicture *drawing) {
    Sheet *sheet = &drawing->sheet;
    if (!read_picture(draft, drawing->image.path, &sheet->shown))
        return false;
    sheet->picture = sheet->shown;
    sheet->scale = 1;
    return !drawing->mask.path ||
           (read_picture(draft, drawing->mask.path, &sheet->picture) &&
            ((sheet->picture.width == sheet->shown.width &&
              sheet->picture.height == sheet->shown.height) ||
             REFUSE(draft->pool->error, (Source){.file = drawing->mask.path},
                    "this mask is not the size of %s; export both at the same size",
                    drawing->image.path)));
}

static bool place_center(Draft *draft, GivenPicture *drawing) {
    Center found;
    if (!center_find(draft->pool, &drawing->sheet.picture, &found))
        return false;
    Point middle = drawing_middle(drawing);
    double offset = distance(found.point, middle);
    bool is_off = offset > (draft->is_flat ? 0.25 : SPRITE_SLIP);
    drawing->sheet.center = is_off ? found.point : middle;
    draft->maze_radius = MIN(found.reach, drawing_room(drawing));
    if (draft->is_flat)
        return found.is_clear ||
               UNSURE(
                   draft,
                   "the centre: the picture's circles share no clear one, so its middle was taken");
    return !is_off || UNSURE(draft,
                             "what %s turns about: its circles lie round [%g, %g], which is not "
                             "its middle; that point was taken",
                             drawing->image.path, draft_length(draft, found.point.x),
                             draft_length(draft, found.point.y));
}

static bool has_opaque_corners(const Picture *picture) {
    int opaque = 0;
    for (int corner = 0; corner < 4; corner++)
        opaque += pixel_is_opaque(*picture_at(picture, corner % 2 * (picture->width - 1),
                                              corner / 2 * (picture->height - 1)));
    return opaque >= 3;
}

/* A square ring may fill its picture to the corners too, but it has a hole. */
static bool is_board(const Draft *draft, const Picture *picture) {
    bool has_hole = !pixel_is_opaque(*picture_at(picture, picture->width / 2, picture->height / 2));
    return draft->is_flat || (has_opaque_corners(picture) && !(draft->are_all_rings && has_hole));
}

static bool add_sprite(Draft *draft, GivenPicture drawing) {
    const Puzzle puzzle = {.pixels_per_unit = draft->pixels_per_unit};
    const char *path = drawing.image.path;
    const Ring named = {.label = path, .sprite.path = path, .scale = 1};
    DraftRing ring = {.sprite = drawing, .order = draft->rings.count};
    if (drawing.mask.path)
        sprite_lend_outline(&ring.sprite.sheet);
    return sprite_measure(draft->pool, &puzzle, &named, &ring.sprite.sheet, &ring.band) &&
           PUSH(draft->pool, draft->rings, ring);
}

static bool add_drawing(Draft *draft, GivenPicture drawing) {
    Sheet *sheet = &drawing.sheet;
    if (!read_drawing(draft, &drawing) ||
        (draft->is_flat &&
         !picture_make_solid(draft->pool, &sheet->picture, &sheet->was_translucent)) ||
        !place_center(draft, &drawing))
        return false;
    if (!is_board(draft, &sheet->shown))
        return add_sprite(draft, drawing);
    if (draft->board.image.path)
        return REFUSE(draft->pool->error, NOWHERE,
                      "%s and %s both have opaque corners, so both look like the board; give one "
                      "flat picture, or sprites that are transparent outside their rings, and name "
                      "the mask of NAME.png NAME.mask.png",
                      draft->board.image.path, drawing.image.path);
    draft->board = drawing;
    return mask_new(draft->pool, sheet->picture.width, sheet->picture.height,
                    &draft->board.sheet.walls);
}

static int by_radius(const void *a, const void *b) {
    const DraftRing *first = a;
    const DraftRing *second = b;
    /* Not every qsort keeps equal ones in order. */
    return first->band.outer != second->band.outer ? COMPARE(first->band.outer, second->band.outer)
                                                   : COMPARE(first->order, second->order);
}

/* A round board has clear corners too, but it lies under all the rings. */
static void take_round_board(Draft *draft) {
    const DraftRing *last = &draft->rings.items[draft->rings.count - 1];
    if (!draft->board.image.path && last->band.inner < draft->rings.items[0].band.inner - 3) {
        draft->board = last->sprite;
        draft->rings.count--;
    }
}

static bool check_neighbours(Draft *draft, const DraftRing *inner, const DraftRing *outer) {
    const Outline *within = &inner->sprite.sheet.outline, *around = &outer->sprite.sheet.outline;
    double gap = within->is_shaped && within->is_solid ? outline_gap(within, around)
                                                       : outer->band.inner - inner->band.outer;
    if (outer->band.inner < inner->band.inner + 1 && outer->band.outer < inner->band.outer + 1)
        return REFUSE(draft->pool->error, NOWHERE,
                      "%s and %s fill the same band (radii %g to %g); give one sprite for "
                      "each ring, all at one scale",
                      inner->sprite.image.path, outer->sprite.image.path,
                      draft_rough_length(draft, outer->band.inner),
                      draft_rough_length(draft, outer->band.outer));
    if (gap < -annulus_width(inner->band) / 2)
        return UNSURE(draft, "%s covers most of %s; are they drawn at one scale?",
                      outer->sprite.image.path, inner->sprite.image.path);
    return gap <= 3 || UNSURE(draft, "a gap of %g lies between %s and %s; is a ring missing?",
                              draft_rough_length(draft, gap), inner->sprite.image.path,
                              outer->sprite.image.path);
}

bool draft_read_pictures(Draft *draft, size_t ring_count) {
    Drawings drawings = {0};
    if (!pair_masks(draft->pool, draft->paths, draft->count, &drawings) || !choose_scale(draft))
        return false;
    draft->is_flat = drawings.count == 1;
    draft->are_all_rings = drawings.count == ring_count;
    for (size_t i = 0; i < drawings.count; i++)
        if (!add_drawing(draft, drawings.items[i]))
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
