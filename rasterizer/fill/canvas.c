#include "rasterizer/fill/canvas.h"

#include <string.h>

/* A drawn pixel's centre is up to 0.71 from that of the pixel it shows. Far from the centre,
 * turning in fixed point adds a little. */
#define DRAWING_ERROR 1.0

static Cell tile_corner(const Canvas *canvas, uint32_t tile) {
    return (Cell){(int)(tile % canvas->columns) * TILE_SIDE,
                  (int)(tile / canvas->columns) * TILE_SIDE};
}

static Annulus tile_extent(const Canvas *canvas, uint32_t tile) {
    Point first = cell_center(tile_corner(canvas, tile));
    Point last = {first.x + TILE_SIDE - 1, first.y + TILE_SIDE - 1};
    Point center = canvas->center;
    Point nearest = {CLAMP(center.x, first.x, last.x), CLAMP(center.y, first.y, last.y)};
    Point farthest = {center.x - first.x > last.x - center.x ? first.x : last.x,
                      center.y - first.y > last.y - center.y ? first.y : last.y};
    return (Annulus){distance(center, nearest), distance(center, farthest)};
}

static bool lay_plate(Pool *pool, Canvas *canvas, Site *site, uint32_t plate, int laid) {
    Overlay overlay = {plate, canvas->plates[plate].slots++};
    if (laid == 0)
        site->first = overlay;
    if (laid < 2)
        site->second = overlay;
    site->more += laid >= 2;
    return laid < 2 || PUSH(pool, canvas->more_overlays, overlay);
}

static bool lay_plates(Pool *pool, Canvas *canvas, uint32_t tile) {
    Annulus extent = tile_extent(canvas, tile);
    Site *site = &canvas->sites[tile];
    site->more_at = canvas->more_overlays.count;
    int laid = 0;
    for (int plate = 0; plate < canvas->plate_count; plate++)
        if (annuli_meet(extent, canvas->plates[plate].cover) &&
            !lay_plate(pool, canvas, site, plate, laid++))
            return false;
    return laid > 0 || lay_plate(pool, canvas, site, canvas->layers->list.count - 1, 0);
}

static Overlay overlay_at(const Canvas *canvas, const Site *site, uint32_t i) {
    return i == 0   ? site->first
           : i == 1 ? site->second
                    : canvas->more_overlays.items[site->more_at + i - 2];
}

bool canvas_has_plate(const Canvas *canvas, uint32_t tile, int plate) {
    for (uint32_t i = 0; i < 2 + canvas->sites[tile].more; i++)
        if (overlay_at(canvas, &canvas->sites[tile], i).plate == (uint32_t)plate)
            return true;
    return false;
}

/* Rings nearest the goal are set most often, and are usually the smallest: they come first. */
static bool share_cache(Pool *pool, Canvas *canvas, size_t bytes) {
    int plates = canvas->plate_count;
    bool inner_first = canvas->layers->goal.layer <= canvas->layers->start.layer;
    for (int i = 0; i < plates; i++) {
        Plate *plate = &canvas->plates[inner_first ? i : plates - 1 - i];
        size_t each = MAX(plate->slots, 1) * (sizeof(Tile) + 1);
        plate->cached = (int)CLAMP(bytes / each, 1, (size_t)plate->positions);
        bytes -= MIN(bytes, plate->cached * each);

        size_t tiles = (size_t)(plate->cached - OPENED) * plate->slots;
        if (!(plate->tiles = pool_alloc_aligned(pool, tiles, sizeof(Tile))) ||
            !(plate->progress = NEW(pool, atomic_uchar, tiles)))
            return false;
    }
    return true;
}

static bool plate_init(Pool *pool, Canvas *canvas, int index) {
    const Layers *layers = canvas->layers;
    int gate = index - (int)layers->list.count;
    int under = gate - (int)layers->gates.count;
    const Underlay *underlay = under < 0 ? NULL : &layers->underlays.items[under];
    const Layer *layer = underlay   ? underlay->variants.items
                         : gate < 0 ? &layers->list.items[index]
                                    : &layers->gates.items[gate].layer;
    Annulus span = underlay   ? underlay->reach
                   : gate < 0 ? layers_span(layers, index)
                              : layer->reach;
    Plate *plate = &canvas->plates[index];
    *plate = (Plate){.layer = layer,
                     .underlay = underlay,
                     .positions = layer_positions(canvas->puzzle, layer),
                     .cover = annulus_widened(span, DRAWING_ERROR)};
    if (!(plate->turns = NEW(pool, Turn, plate->positions)))
        return false;
    for (int position = 0; position < plate->positions; position++)
        plate->turns[position] =
            turn_of(layer->center, layer_turn(canvas->puzzle, layer, position), canvas->center);
    if (underlay)
        plate->positions *= (int)underlay->variants.count;
    return true;
}

bool canvas_init(Pool *pool, const Puzzle *puzzle, const Layers *layers, size_t cache_bytes,
                 Canvas *canvas) {
    const Layer *board = layers_last(layers);
    *canvas = (Canvas){
        .puzzle = puzzle,
        .layers = layers,
        .kernels = kernels_fastest(),
        .columns = board->walls.width / TILE_SIDE,
        .rows = board->walls.height / TILE_SIDE,
        .center = board->center,
        .plate_count = (int)(layers->list.count + layers->gates.count + layers->underlays.count)};
    if (!(canvas->plates = NEW(pool, Plate, canvas->plate_count)))
        return false;
    for (int plate = 0; plate < canvas->plate_count; plate++)
        if (!plate_init(pool, canvas, plate))
            return false;

    uint32_t tiles = canvas->columns * canvas->rows;
    if (!(canvas->sites = NEW(pool, Site, tiles)) ||
        !(canvas->never_drawn = NEW(pool, atomic_uchar, tiles)))
        return false;
    for (uint32_t tile = 0; tile < tiles; tile++)
        if (!lay_plates(pool, canvas, tile))
            return false;
    return share_cache(pool, canvas, cache_bytes);
}

View canvas_view(const Canvas *canvas, int index, int position) {
    const Plate *plate = &canvas->plates[index];
    View view = {.plate = plate,
                 .position = position,
                 .tiles = plate->tiles,
                 .progress = canvas->never_drawn};
    if (position == UNSET)
        memset(&view.unset, 0xff, sizeof view.unset);
    if (position < plate->cached) {
        size_t first = (size_t)(position - OPENED) * plate->slots;
        view.tiles = plate->tiles + first;
        view.progress = plate->progress + first;
    }
    return view;
}

static Tile draw_cover(Annulus cover, Point center, Cell corner) {
    double inner = cover.inner > 0 ? cover.inner * cover.inner : 0;
    double outer = cover.outer * cover.outer;
    Tile tile = {0};
    for (int y = 0; y < TILE_SIDE; y++) {
        unsigned row = 0;
        for (int x = 0; x < TILE_SIDE; x++) {
            double dx = corner.x + x + 0.5 - center.x;
            double dy = corner.y + y + 0.5 - center.y;
            row |= (unsigned)(dx * dx + dy * dy >= inner && dx * dx + dy * dy <= outer) << x;
        }
        tile_add_row(&tile, y, row);
    }
    return tile;
}

static Tile draw_walls(const Canvas *canvas, const Plate *plate, int position, Cell corner) {
    Window window;
    Tile tile;
    int turns = layer_positions(canvas->puzzle, plate->layer);
    const Turn *turn = &plate->turns[position % turns];
    turn_window(turn, &plate->layer[position / turns].walls, corner, &window);
    if (window.all_wall || window.all_floor)
        memset(&tile, window.all_wall ? 0xff : 0, sizeof tile);
    else
        canvas->kernels->sample(&window, turn, &tile);
    return tile;
}

static Tile fetch(const Canvas *canvas, const View *view, uint32_t tile, uint32_t slot) {
    if (atomic_load_explicit(&view->progress[slot], memory_order_acquire) == TILE_DRAWN)
        return view->tiles[slot];
    const Plate *plate = view->plate;
    Cell corner = tile_corner(canvas, tile);
    Tile drawn = view->position == OPENED  ? (Tile){0}
                 : view->position == UNSET ? draw_cover(plate->cover, canvas->center, corner)
                                           : draw_walls(canvas, plate, view->position, corner);

    /* Two threads may both draw a tile, but only one stores it. */
    unsigned char blank = TILE_BLANK;
    if (view->position < plate->cached &&
        atomic_compare_exchange_strong(&view->progress[slot], &blank, TILE_CLAIMED)) {
        view->tiles[slot] = drawn;
        atomic_store_explicit(&view->progress[slot], TILE_DRAWN, memory_order_release);
    }
    return drawn;
}

void canvas_compose(const Canvas *canvas, const View *views, uint32_t tile, Tile *walls,
                    Tile *unset) {
    const Site *site = &canvas->sites[tile];
    *walls = *unset = (Tile){0};
    for (uint32_t i = site->first.plate == site->second.plate; i < 2 + site->more; i++) {
        Overlay overlay = overlay_at(canvas, site, i);
        const View *view = &views[overlay.plate];
        Tile drawn = fetch(canvas, view, tile, overlay.slot);
        for (int word = 0; word < TILE_WORDS; word++)
            (view->position == UNSET ? unset : walls)->words[word] |= drawn.words[word];
    }
}

Cell canvas_locate(const Canvas *canvas, int layer, int position, Cell cell) {
    const Plate *plate = &canvas->plates[layer];
    Point exact = turned(cell_center(cell), plate->layer->center,
                         layer_turn(canvas->puzzle, plate->layer, position), canvas->center);

    /* The nearest pixel may show a wall beside the cell. All four round the point show the cell or
     * a neighbour of it, so those that show floor are in its room. */
    Cell nearest = {(int)floor(exact.x), (int)floor(exact.y)};
    Cell toward = {exact.x - nearest.x < 0.5 ? -1 : 1, exact.y - nearest.y < 0.5 ? -1 : 1};
    for (int corner = 0; corner < 4; corner++) {
        Cell pixel = {nearest.x + (corner & 1) * toward.x, nearest.y + (corner >> 1) * toward.y};
        if (!turn_sample(&plate->turns[position], &plate->layer->walls, pixel))
            return pixel;
    }
    return nearest;
}
