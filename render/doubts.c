#include "render/doubts.h"

#include "puzzles/art/art.h"
#include "puzzles/art/shapes.h"
#include "render/paint.h"
#include "render/state_picture.h"
#include "support/image/lettering.h"
#include "verifier/doubts.h"

#include <omp.h>

static const Pixel PURPLE = {170, 0, 255, 255}, WHITE = {255, 255, 255, 255};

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

static bool has_wall(const Layers *layers, int ring, Point offset) {
    for (const Layer *layer = layers->list.items; layer <= layers_last(layers); layer++)
        if (layer->ring == ring && mask_sample(&layer->walls, point_plus(layer->center, offset)))
            return true;
    return false;
}

static void add_unmatched(const Puzzle *puzzle, const Layers *these, const Layers *those,
                          const Position *state, Point center, Mask *differences) {
    for (const Layer *layer = these->list.items; layer <= layers_last(these); layer++) {
        double turn = state ? layer_turn(puzzle, layer, layer_position(layer, state)) : 0;
        Point right = turned((Point){1, 0}, ORIGIN, -turn, ORIGIN);
        if (annulus_is_empty(layer->reach))
            continue;
        for (Scan scan = scan_annulus(differences, center, annulus_widened(layer->reach, 1));
             scan_next(&scan);)
            for (int x = scan.run.from; x < scan.run.to; x++) {
                Point at = {x + 0.5 - center.x, scan.y + 0.5 - center.y};
                at = (Point){at.x * right.x - at.y * right.y, at.x * right.y + at.y * right.x};
                if (mask_sample(&layer->walls, point_plus(layer->center, at)) &&
                    !has_wall(those, layer->ring, at))
                    mask_set(differences, x, scan.y);
            }
    }
}

static bool add_differences(Pool *pool, const ringproof_puzzle *best, const Layers *other,
                            const Position *state, Mask *differences) {
    const Layers *layers = &best->layers;
    if (!differences->words && !mask_new(pool, layers->width, layers->height, differences))
        return false;
    add_unmatched(&best->puzzle, layers, other, state, layers_center(layers), differences);
    add_unmatched(&best->puzzle, other, layers, state, layers_center(layers), differences);
    return true;
}

bool doubt_differences(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                       const Position *state, Mask *differences) {
    SCOPED Pool scratch = pool_scratch(pool);
    ringproof_puzzle other;
    return open_other(&scratch, handle, doubt, &other) &&
           add_differences(pool, handle, &other.layers, state, differences);
}

bool doubt_mark(Pool *pool, const Mask *differences, Picture *picture) {
    double pen = MAX(differences->width / 400.0, 1.5);
    Mask near = *differences, line = *differences;
    if (!mask_copy(pool, &near) || !mask_thicken(pool, &near, 4 * pen, 1) ||
        !mask_copy(pool, &line) || !mask_thicken(pool, &line, 5 * pen, 1))
        return false;
    mask_remove(&line, &near);
    paint_mask(picture, &near, WHITE, 0.3);
    paint_mask(picture, differences, PURPLE, 0.7);
    paint_mask(picture, &line, PURPLE, 1);
    return true;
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
    paint_annulus(picture, at, (Annulus){10 * pen, 12 * pen}, PURPLE);
}

typedef struct {
    const ringproof_puzzle *handle;
    const char *title;
    Picture picture;
    bool is_solved;
} Panel;

static bool paint_panel(Pool *pool, const Position *state, const Mask *differences, Panel *panel) {
    Scene scene;
    StateView view = {.state = state, .tint = true, .shows_route = true};
    return scene_open(pool, panel->handle, &scene) &&
           state_paint(pool, &scene, &view, &panel->picture, &panel->is_solved) &&
           doubt_mark(pool, differences, &panel->picture);
}

static bool join_panels(Pool *pool, const Panel *panels, Picture *picture) {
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
        lettering_write(picture, &pen, panels[i].title);
        lettering_write(picture, &pen, panels[i].is_solved ? ": solved" : ": not solved");
    }
    return true;
}

bool doubt_paint(Pool *pool, const ringproof_puzzle *handle, const Doubt *doubt,
                 const Position *state, Picture *picture, bool *solved) {
    ringproof_puzzle other;
    Panel panels[] = {{.handle = handle, .title = "As read"},
                      {.handle = &other, .title = "Read the other way"}};
    Mask differences = {0};
    if (!open_other(pool, handle, doubt, &other) ||
        !add_differences(pool, handle, &other.layers, state, &differences))
        return false;
    for (size_t i = 0; i < LENGTH(panels); i++) {
        if (!paint_panel(pool, state, &differences, &panels[i]))
            return false;
        if (doubt->has_place)
            circle_place(handle, doubt->place, state, &panels[i].picture);
    }
    *solved = panels[0].is_solved;
    return join_panels(pool, panels, picture);
}
