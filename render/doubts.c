#include "render/doubts.h"

#include "puzzles/art/art.h"
#include "render/paint.h"
#include "render/state_picture.h"
#include "render/wall_changes.h"
#include "support/image/lettering.h"
#include "support/platform/threads.h"
#include "verifier/doubts.h"

static const Pixel WHITE = {255, 255, 255, 255};

/* The puzzle as if it had been read the other way. */
static bool open_other(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                       ringproof_puzzle *other) {
    Reading reading;
    if (!doubt_reading(pool, handle, doubt, &reading))
        return false;
    *other = (ringproof_puzzle){.puzzle = reading.puzzle, .sheets = reading.sheets};
    return art_layers(pool, &reading.puzzle, &reading.sheets, omp_get_max_threads(),
                      &other->readings, &other->layers);
}

bool doubt_differences(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                       const Position *state, Mask *differences) {
    SCOPED Pool scratch = pool_scratch(pool);
    ringproof_puzzle other;
    return open_other(&scratch, handle, doubt, &other) &&
           wall_changes_add(pool, &handle->puzzle, &handle->layers, &other.layers, state,
                            differences);
}

/* The other patches may make no difference to this state. */
static void circle_place(const ringproof_puzzle *handle, SheetPoint place, const Position *state,
                         Picture *picture) {
    const Layers *layers = &handle->layers;
    Point from = sheet_of_ring(&handle->sheets, place.ring)->center;
    int ring = place.ring != BOARD
                   ? place.ring
                   : layers->list.items[layers_at(layers, distance(from, place.at))].ring;
    double turn = ring == BOARD ? 0 : ring_turn(&handle->puzzle.rings[ring], state[ring]);
    Point at = turned(place.at, from, turn, layers_center(layers));
    double pen = MAX(layers->width / 250.0, 2);
    paint_annulus(picture, at, (Annulus){9.5 * pen, 12.5 * pen}, WHITE);
    paint_annulus(picture, at, (Annulus){10 * pen, 12 * pen}, CHANGE_COLOR);
}

bool doubt_paint_readings(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                          const Position *state, ReadingPicture readings[2]) {
    ringproof_puzzle other;
    Mask differences = {0};
    if (!open_other(pool, handle, doubt, &other) ||
        !wall_changes_add(pool, &handle->puzzle, &handle->layers, &other.layers, state,
                          &differences))
        return false;
    StateView view = {.state = state, .tint = true, .shows_route = true};
    for (int i = 0; i < 2; i++) {
        Scene scene;
        Picture *picture = &readings[i].picture;
        if (!scene_open(pool, i == 0 ? handle : &other, &scene) ||
            !state_paint(pool, &scene, &view, picture, &readings[i].is_solved) ||
            !wall_changes_mark(pool, &differences, picture))
            return false;
        if (doubt->has_place)
            circle_place(handle, doubt->place, state, picture);
    }
    return true;
}

static bool join_panels(Pool *pool, const ReadingPicture *panels, Picture *picture) {
    static const Pixel ink = {30, 30, 36, 255};
    int width = MAX(panels[0].picture.width, panels[1].picture.width);
    int height = MAX(panels[0].picture.height, panels[1].picture.height);
    int scale = MAX(width / 256, 1), gap = 4 * scale;
    if (!picture_new(pool, 2 * width + gap, height + LETTER_LINE * scale + 2 * gap, picture))
        return false;
    picture_fill(picture, (Region){.width = picture->width, .height = picture->height}, WHITE);
    for (int i = 0; i < 2; i++) {
        Pen pen = {i * (width + gap) + gap, height + gap, (i + 1) * width + i * gap, scale, ink};
        paint_picture(picture, i * (width + gap), 0, &panels[i].picture);
        lettering_write(picture, &pen, i == 0 ? "As read" : "Read the other way");
        lettering_write(picture, &pen, panels[i].is_solved ? ": solved" : ": not solved");
    }
    return true;
}

bool doubt_paint(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                 const Position *state, Picture *picture, bool *solved) {
    ReadingPicture readings[2];
    if (!doubt_paint_readings(pool, handle, doubt, state, readings))
        return false;
    *solved = readings[0].is_solved;
    return join_panels(pool, readings, picture);
}
