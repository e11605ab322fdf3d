/* Shows the two readings of a doubt, and writes the chosen one into the puzzle. */
#include "web/engine/edits.h"

#include "puzzles/art/paint_wall.h"
#include "puzzles/file/write.h"
#include "render/doubts.h"
#include "support/platform/path.h"
#include "verifier/doubts.h"

static const Doubt *find_doubt(const Call *call) {
    const Result *result = call->engine->result;
    const char *id;
    if (!call_read(call, "{ss}", "id", &id))
        return NULL;
    for (size_t i = 0; i < result->doubts.count; i++)
        if (strcmp(result->doubts.items[i].id, id) == 0)
            return &result->doubts.items[i];
    error_set(call->error, RINGPROOF_BAD_INPUT, NOWHERE, "that doubt has been settled");
    return NULL;
}

json_t *call_readings(const Call *call) {
    const ringproof_puzzle *handle = call->engine->handle;
    const Doubt *doubt = find_doubt(call);
    SCOPED Pool scratch = pool_scratch(call->pool);
    ReadingPicture readings[2];
    if (!doubt ||
        !doubt_paint_readings(&scratch, handle, doubt,
                              doubt->state ? doubt->state : ringproof_initial(handle), readings))
        return NULL;
    json_t *list = json_array();
    for (size_t i = 0; i < LENGTH(readings); i++)
        list = values_append(list, json_pack("{so sb}", "picture",
                                             pixels_value(call->pool, &readings[i].picture),
                                             "solved", readings[i].is_solved));
    return list;
}

static void set_places(Edit *edit, const Alternative *other, const Reading *reading) {
    const ringproof_puzzle *handle = edit->call->engine->handle;
    double unit = handle->puzzle.pixels_per_unit;
    if (other->change == OTHER_CUT)
        edit_set(edit, BOARD, "cuts", other->cut == CUTS_SHARED ? "shared" : "split");
    else if (other->change == OTHER_CENTER && other->ring == BOARD)
        edit_pair(edit, BOARD, "center", other->center, unit);
    else if (other->change == OTHER_CENTER)
        edit_pivot(edit, other->ring, other->center);
    for (int ring = 0; ring < handle->puzzle.ring_count; ring++) {
        Annulus was = handle->sheets.bands[ring], band = reading->sheets.bands[ring];
        if (other->change == WITH_SPECKS && ring == other->ring)
            band = reading->sheets.sprites[ring].outline.with_specks;
        /* Not rounded, or an edge that stays might come to overlap its neighbour. */
        if (other->change != OTHER_CENTER && (band.inner != was.inner || band.outer != was.outer))
            edit_set(edit, ring, "radii", "[%g, %g]", band.inner / unit, band.outer / unit);
        if (other->change == OTHER_ORDER && reading->puzzle.rings[ring].has_z)
            edit_set(edit, ring, "z", "%d", reading->puzzle.rings[ring].z);
    }
}

/* Gives each pixel that changes sides a colour of its new side. */
static void repaint(const ringproof_puzzle *handle, int ring, const Mask *walls, Picture *picture) {
    const Sheet *sheet = sheet_of_ring(&handle->sheets, ring);
    Pixel colors[2];
    bool is_known[2] = {false, false};
    for (int y = 0; y < walls->height; y++)
        for (int x = 0; x < walls->width; x++) {
            bool is_wall = mask_get(walls, x, y);
            if (is_wall == mask_get(&sheet->walls, x, y))
                continue;
            Point at = point_minus((Point){x, y}, sheet->center);
            if (!is_known[is_wall])
                colors[is_wall] = paint_color_near(handle, ring, picture, at, is_wall);
            is_known[is_wall] = true;
            Point from = source_point(&handle->puzzle, &handle->sheets, ring, at);
            /* `from` has been to the centre and back, and may be a hair off a pixel's corner. */
            double hair = 1e-6, side = 1 / sheet->scale - hair;
            for (int down = (int)(from.y + hair); down < MIN(from.y + side, picture->height);
                 down++)
                for (int across = (int)(from.x + hair); across < MIN(from.x + side, picture->width);
                     across++)
                    *picture_at(picture, across, down) = colors[is_wall];
        }
}

/* Where no key gives the other walls, a mask does, and the art stays as it is. */
static const char *write_mask(Edit *edit, int ring, const Mask *walls) {
    const Call *call = edit->call;
    const ringproof_puzzle *handle = call->engine->handle;
    Art art = sorted_art(&handle->puzzle, ring);
    if (art.pixels_per_unit > 0) {
        error_set(call->error, RINGPROOF_BAD_INPUT, NOWHERE,
                  "no setting gives that reading of %s; change the drawing, or paint over it here",
                  art.path);
        return NULL;
    }
    const char *image = path_name(ring_art(&handle->puzzle, ring, false).path);
    int stem = (int)(path_ending(image) - image);
    const char *file = call->engine->file;
    int folder = (int)(path_name(file) - file);
    const char *name = pool_format(call->pool, "%.*s%.*s.mask.png", folder, file, stem, image);
    for (int number = 2; name && path_is_taken(name); number++)
        name = pool_format(call->pool, "%.*s%.*s-%d.mask.png", folder, file, stem, image, number);
    SCOPED Pool scratch = pool_scratch(call->pool);
    Picture picture;
    if (!name ||
        !source_read(&scratch, &handle->puzzle, art, (Region){0}, &picture, &(PictureFacts){0}))
        return NULL;
    repaint(handle, ring, walls, &picture);
    Text value = {0};
    write_scalar(&value, chars_of(name + folder), QUOTE_ALWAYS);
    edit_set(edit, ring, "mask", "%s", text_string(&value));
    text_free(&value);
    return picture_write_png(&picture, name, call->error) ? name : NULL;
}

static json_t *write_masks(Edit *edit, const Reading *reading) {
    const ringproof_puzzle *handle = edit->call->engine->handle;
    json_t *names = json_array();
    for (int ring = BOARD; names && ring < handle->puzzle.ring_count; ring++) {
        const Mask *walls = &sheet_of_ring(&reading->sheets, ring)->walls;
        /* A reading shares the walls that it leaves as they are. */
        if ((ring != BOARD && !handle->puzzle.rings[ring].sprite.path) ||
            walls->words == sheet_of_ring(&handle->sheets, ring)->walls.words)
            continue;
        const char *name = write_mask(edit, ring, walls);
        names =
            values_append(names, name ? json_pack("{ss ss}", "name", name, "bytesAt", name) : NULL);
    }
    return names;
}

static json_t *take_other(Edit *edit, const Doubt *doubt) {
    const ringproof_puzzle *handle = edit->call->engine->handle;
    SCOPED Pool scratch = pool_scratch(edit->call->pool);
    Alternatives all;
    Reading reading;
    if (doubt->choice.count == 0) {
        error_set(scratch.error, RINGPROOF_BAD_INPUT, NOWHERE,
                  "the other readings are too many to try; say which with `frame`");
        return NULL;
    }
    if (!puzzle_alternatives(&scratch, handle, 1, &all) ||
        !doubt_reading(&scratch, handle, doubt, &reading))
        return NULL;
    const Alternative *other = &all.items[doubt->choice.indexes[0]];
    if (other->change != OTHER_WALLS) {
        set_places(edit, other, &reading);
    } else if (other->setting && doubt->choice.count == 1) {
        int size = (int)strcspn(other->setting, ":");
        const char *key = pool_format(&scratch, "%.*s", size, other->setting);
        if (!key)
            return NULL;
        edit_set(edit, BOARD, key, "%s", other->setting + size + 1);
    } else {
        return write_masks(edit, &reading);
    }
    return json_array();
}

json_t *call_settle(const Call *call) {
    const Doubt *doubt = find_doubt(call);
    int takes_other;
    if (!doubt || !call_read(call, "{sb}", "other", &takes_other))
        return NULL;
    Edit edit = edit_begin(call);
    json_t *masks = takes_other ? take_other(&edit, doubt) : json_array();
    size_t accepted = call->engine->puzzle->accepted.count;
    const char *path = accepted ? pool_format(call->pool, "accept/%zu", accepted) : "accept";
    edit.failed |= !path;
    if (!takes_other && path)
        edit_set(&edit, BOARD, path, accepted ? "%s" : "[%s]", doubt->id);
    return json_pack("{so so}", "text", edit_end(&edit), "masks", masks);
}
