#include "render/cutouts.h"

#include "puzzles/art/cover.h"
#include "puzzles/art/cut.h"
#include "puzzles/art/overhang.h"
#include "render/paint.h"

typedef struct {
    Pool *pool;
    const Scene *scene;
    int step;
    CutoutVisitor *visit;
    void *user;
} Cutter;

/* What one piece takes from a sheet. */
typedef struct {
    int ring;
    const Sheet *sheet;
    Annulus annulus;
    const Layer *rim_of; /* if set, only this layer's walls along its cuts, or on its tabs */
    bool is_cut;
} Stencil;

static bool is_rim(const Stencil *stencil, Point offset, double radius, Point source) {
    const Layer *layer = stencil->rim_of;
    return (radius < layer->band.inner + CUT_DEPTH || radius >= layer->band.outer - CUT_DEPTH) &&
           mask_sample(&stencil->sheet->walls, source) &&
           mask_sample(&layer->walls, point_plus(layer->center, offset));
}

static Pixel sample(const Stencil *stencil, Point offset) {
    const Sheet *sheet = stencil->sheet;
    Point source = point_plus(sheet->center, offset);
    double radius = distance(ORIGIN, offset);
    if (radius < stencil->annulus.inner || radius >= stencil->annulus.outer ||
        (stencil->rim_of && !is_rim(stencil, offset, radius, source)))
        return (Pixel){0};
    /* The last pixels of a cut band may be its neighbour's, and would look like a thin wall. */
    if (stencil->is_cut && radius > 2) {
        double within = CLAMP(radius, stencil->annulus.inner + 2, stencil->annulus.outer - 2);
        source = (Point){sheet->center.x + offset.x * within / radius,
                         sheet->center.y + offset.y * within / radius};
    }
    const Picture *art = &sheet->shown;
    if (sheet->scale != 1)
        return paint_sample(art, (Point){source.x / sheet->scale, source.y / sheet->scale});
    bool inside = source.x >= 0 && source.y >= 0 && source.x < art->width && source.y < art->height;
    return inside ? *picture_at(art, (int)source.x, (int)source.y) : (Pixel){0};
}

/* Of a square of board pixels, in as few of the art's own as it covers. */
static Pixel average_art(const Sheet *sheet, Point corner, int side) {
    Point source = point_plus(sheet->center, corner);
    source = (Point){source.x / sheet->scale, source.y / sheet->scale};
    double size = side / sheet->scale;
    if (size < 2)
        return paint_sample(&sheet->shown, (Point){source.x + size / 2, source.y + size / 2});
    return paint_average(&sheet->shown, (Region){(int)lrint(source.x), (int)lrint(source.y),
                                                 (int)ceil(size), .height = (int)ceil(size)});
}

/* Of a square of board pixels, so that no thin wall is lost by shrinking. Only near the stencil's
 * edges is each of them looked at. */
static Pixel average(const Stencil *stencil, Point corner, int side) {
    double radius = distance(ORIGIN, (Point){corner.x + side / 2.0, corner.y + side / 2.0});
    Annulus inside = annulus_widened(stencil->rim_of ? stencil->rim_of->band : stencil->annulus,
                                     -side - MAX(CUT_DEPTH, 2));
    if (side > 1 && radius > inside.inner && radius < inside.outer)
        return stencil->rim_of ? (Pixel){0} : average_art(stencil->sheet, corner, side);
    int red = 0, green = 0, blue = 0, alpha = 0;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            Pixel pixel = sample(stencil, (Point){corner.x + x + 0.5, corner.y + y + 0.5});
            red += pixel.r * pixel.a;
            green += pixel.g * pixel.a;
            blue += pixel.b * pixel.a;
            alpha += pixel.a;
        }
    return alpha == 0 ? (Pixel){0}
                      : (Pixel){red / alpha, green / alpha, blue / alpha, alpha / (side * side)};
}

static bool hand_out(const Cutter *cutter, const Cutout *cutout) {
    bool ok = cutter->visit(cutter->user, cutout);
    pool_drop(cutter->pool, cutout->picture.pixels);
    return ok;
}

static bool cut(const Cutter *cutter, const Stencil *stencil, Point corner, Cell size) {
    int step = cutter->step;
    Cutout cutout = {.ring = stencil->ring, .corner = corner, .step = step};
    Picture *picture = &cutout.picture;
    if (!picture_new(cutter->pool, (size.x + step - 1) / step, (size.y + step - 1) / step, picture))
        return false;
    Mask bounds = {.width = picture->width, .height = picture->height};
    Point center = {-corner.x / step, -corner.y / step};
    Annulus touched = {MAX(stencil->annulus.inner / step - 1, 0),
                       stencil->annulus.outer / step + 1};
    for (Scan scan = scan_annulus(&bounds, center, touched); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            *picture_at(picture, x, scan.y) =
                average(stencil, (Point){corner.x + x * step, corner.y + scan.y * step}, step);
    return hand_out(cutter, &cutout);
}

/* On the sheet's own pixel grid, so that nothing is blurred. */
static bool cut_round(const Cutter *cutter, Stencil stencil, double radius) {
    Point center = stencil.sheet->center;
    Point corner = {floor(center.x - radius) - center.x, floor(center.y - radius) - center.y};
    int side = (int)ceil(2 * radius) + 1;
    return cut(cutter, &stencil, corner, (Cell){side, side});
}

static bool cut_board(const Cutter *cutter) {
    Cutout cutout = {BOARD, .corner = point_minus(ORIGIN, layers_center(cutter->scene->layers)),
                     .step = cutter->step};
    return scene_paint_board(cutter->pool, cutter->scene, cutter->step, &cutout.picture) &&
           hand_out(cutter, &cutout);
}

/* A little more than the band, or a hairline would show between two turned pieces. */
static bool cut_band(const Cutter *cutter, int ring) {
    const Scene *scene = cutter->scene;
    Annulus band = annulus_widened(ring_extent(scene->sheets, ring),
                                   scene->puzzle->rings[ring].has_radii ? 0.5 : 1.5);
    const Sheet *sheet = sheet_of_ring(scene->sheets, ring);
    return cut_round(cutter, (Stencil){ring, sheet, band, NULL, sheet == &scene->sheets->board},
                     band.outer);
}

/* A wall on a shared cut belongs to both sides, so each has a piece with the whole of it. */
static bool cut_rim(const Cutter *cutter, const Layer *layer) {
    const Sheets *sheets = cutter->scene->sheets;
    if (sheet_of_ring(sheets, layer->ring) != &sheets->board || !sheets->board.picture.pixels)
        return true;
    Annulus reach = annulus_widened(layer->band, CUT_DEPTH);
    return cut_round(cutter, (Stencil){layer->ring, &sheets->board, reach, layer, false},
                     isinf(reach.outer) ? layer->band.inner + CUT_DEPTH : reach.outer);
}

static bool cut_tabs(const Cutter *cutter, const Layer *layer) {
    Annulus tabs =
        layer->ring == BOARD ? EMPTY_ANNULUS : scene_buried_tabs(cutter->scene, layer->ring);
    const Sheet *sheet = sheet_of_ring(cutter->scene->sheets, layer->ring);
    return annulus_is_empty(tabs) ||
           cut_round(cutter, (Stencil){layer->ring, sheet, tabs, layer, false}, tabs.outer);
}

bool cutouts_each(Pool *pool, const Scene *scene, int most_side, CutoutVisitor *visit, void *user) {
    const Layers *layers = scene->layers;
    SCOPED Pool scratch = pool_scratch(pool);
    double side = MAX(MAX(layers->width, layers->height), 2 * layers_last(layers)->band.inner);
    Cutter cutter = {&scratch, scene, (int)ceil(side / most_side), visit, user};
    bool ok = cut_board(&cutter);
    for (int ring = BOARD; ok && (ring = cover_next_above(scene->puzzle, ring)) != BOARD;)
        ok = cut_band(&cutter, ring);
    for (size_t i = 0; ok && i < layers->list.count; i++)
        ok = cut_tabs(&cutter, &layers->list.items[i]) && cut_rim(&cutter, &layers->list.items[i]);
    return ok;
}
