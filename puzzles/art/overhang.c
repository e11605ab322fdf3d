#include "puzzles/art/overhang.h"

#include "puzzles/art/edges.h"

/* A tab takes in this much of the body, where the neighbour's edge may have been extended. */
#define ROOT_DEPTH 3.0

/* A sprite, and the grid of the layer that its pixels go to. */
typedef struct {
    const Puzzle *puzzle;
    const Sheets *sheets;
    int ring;
    const Sheet *sprite;
    Layer *layer;
    Cell shift; /* from the sprite's pixels to the layer's */
} Tracer;

static Tracer tracer_for(const Puzzle *puzzle, const Sheets *sheets, Layer *layer) {
    const Sheet *sprite = &sheets->sprites[layer->ring];
    Cell shift = {(int)lround(layer->center.x - sprite->center.x),
                  (int)lround(layer->center.y - sprite->center.y)};
    return (Tracer){puzzle, sheets, layer->ring, sprite, layer, shift};
}

static void trace(const Tracer *tracer, int x, int y) {
    mask_set(&tracer->layer->walls, x + tracer->shift.x, y + tracer->shift.y);
}

static double radius_at(const Sheet *sprite, int x, int y) {
    return distance(sprite->center, cell_center((Cell){x, y}));
}

static bool is_opaque(const Sheet *sprite, int x, int y) {
    return mask_has(&sprite->opaque, x, y);
}

/* The layer's pixels in an annulus. Subtract `shift` to get the sprite's. */
static Scan scan_layer(const Tracer *tracer, Annulus annulus) {
    return scan_annulus(&tracer->layer->walls, tracer->layer->center, annulus);
}

/* The gap as drawn to the sprite on one side, or INFINITY. */
static double gap_beside(const Puzzle *puzzle, const Sheets *sheets, int ring, int facing) {
    int other = ring + facing;
    if (other < 0 || other == puzzle->ring_count || !sheets->sprites[other].outline.rays)
        return INFINITY;
    return outline_gap(&sheets->sprites[MIN(ring, other)].outline,
                       &sheets->sprites[MAX(ring, other)].outline);
}

/* The same to the first wall of the board, which may be a socket for the sprite. */
static double slack_beside(const Sheets *sheets, int ring, int facing) {
    const Sheet *board = &sheets->board;
    const Outline *outline = &sheets->sprites[ring].outline;
    for (int halves = 1; board->picture.pixels && halves <= 2 * WIDEST_CRACK + 1; halves++) {
        int walled = 0;
        for (int ray = 0; ray < OUTLINE_RAYS; ray++)
            walled += !annulus_is_empty(outline->rays[ray]) &&
                      mask_sample(&board->walls, polar(board->center,
                                                       band_end(outline->rays[ray], facing) +
                                                           facing * halves / 2.0,
                                                       (double)ray / OUTLINE_RAYS));
        if (walled > OUTLINE_RAYS / 4)
            return (halves - 1) / 2.0;
    }
    return 0;
}

/* How far an outline is extended: across its share of a crack, and then so far that turning leaves
 * no slit, unless the walker's width sees to that. */
static double skirt_width(const Tracer *tracer, int facing) {
    double overrun = seam_overrun(tracer->puzzle) > 0 ? 1 : 0.25;
    if (!tracer->sprite->outline.is_shaped)
        return overrun;
    double gap = gap_beside(tracer->puzzle, tracer->sheets, tracer->ring, facing);
    return overrun + (gap <= WIDEST_CRACK + MEASURING_SLACK
                          ? MAX(gap, 0) / 2
                          : slack_beside(tracer->sheets, tracer->ring, facing));
}

typedef enum { NOTHING, FLOOR, WALL } Ground;

/* What the nearest opaque pixel within `width` is. Wall wins a tie. */
static Ground nearest_ground(const Sheet *sprite, int x, int y, double width) {
    if (is_opaque(sprite, x, y))
        return mask_get(&sprite->walls, x, y) ? WALL : FLOOR;
    Ground ground = NOTHING;
    double nearest = width * width;
    int most = (int)width;
    for (int dy = -most; dy <= most; dy++)
        for (int dx = -most; dx <= most; dx++) {
            int squared = dx * dx + dy * dy;
            if (squared > nearest || !is_opaque(sprite, x + dx, y + dy))
                continue;
            Ground found = mask_get(&sprite->walls, x + dx, y + dy) ? WALL : FLOOR;
            ground = squared < nearest ? found : MAX(ground, found);
            nearest = squared;
        }
    return ground;
}

/* What a sprite that is not round has at one of its transparent pixels. */
static Ground ground_between(const Tracer *tracer, const double *skirts, int x, int y) {
    const Sheet *sprite = tracer->sprite;
    const Outline *outline = &sprite->outline;
    double radius = radius_at(sprite, x, y);
    Annulus span = outline_at(outline, angle_of(sprite->center, cell_center((Cell){x, y})));
    double beyond = MAX(span.inner - radius, radius - span.outer);
    if (beyond < -outline->raggedness)
        return tracer->puzzle->rings[tracer->ring].rule->matches_floor ? WALL : FLOOR;
    /* Bare walls are extended at the outline alone, or they would narrow every door. */
    double skirt = skirts[radius - span.outer > span.inner - radius];
    return outline->is_solid || beyond <= 2 * skirt + 1 ? nearest_ground(sprite, x, y, skirt)
                                                        : NOTHING;
}

/* Traces all of a sprite that is not round and is `least` or more, with its skirt. */
static void trace_shape(const Tracer *tracer, Ground least) {
    const Sheet *sprite = tracer->sprite;
    const double skirts[] = {skirt_width(tracer, INWARDS), skirt_width(tracer, OUTWARDS)};
    Annulus annulus = annulus_widened(sprite->outline.extent, MAX(skirts[0], skirts[1]));
    for (Scan scan = scan_layer(tracer, annulus); scan_next(&scan);)
        for (int x = scan.run.from - tracer->shift.x, y = scan.y - tracer->shift.y;
             x < scan.run.to - tracer->shift.x; x++) {
            Ground ground = !is_opaque(sprite, x, y)         ? ground_between(tracer, skirts, x, y)
                            : mask_get(&sprite->walls, x, y) ? WALL
                                                             : FLOOR;
            if (ground >= least)
                trace(tracer, x, y);
        }
}

/* The radii at which opaque pixels are tabs for sure, on one side of the band. */
static Annulus tab_radii(const Tracer *tracer, int facing) {
    const Outline *outline = &tracer->sprite->outline;
    Annulus body = annulus_widened(tracer->sheets->bands[tracer->ring], outline->raggedness);
    return facing == INWARDS ? (Annulus){outline->extent.inner, body.inner}
                             : (Annulus){body.outer, outline->extent.outer};
}

/* Colours, by the top four bits of each channel. */
enum { SHADES = 16 };
typedef uint32_t Palette[SHADES][SHADES][SHADES];

static size_t count_floor(const Sheet *sprite, Annulus annulus, Palette palette) {
    size_t count = 0;
    for (Scan scan = scan_annulus(&sprite->opaque, sprite->center, annulus);
         scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!mask_get(&sprite->walls, x, scan.y)) {
                Pixel pixel = *picture_at(&sprite->picture, x, scan.y);
                palette[pixel.r / SHADES][pixel.g / SHADES][pixel.b / SHADES]++;
                count++;
            }
    return count;
}

static size_t count_like(Palette palette, Pixel pixel) {
    size_t count = 0;
    for (int i = 0; i < 27; i++) {
        unsigned r = pixel.r / SHADES + i % 3 - 1;
        unsigned g = pixel.g / SHADES + i / 3 % 3 - 1;
        unsigned b = pixel.b / SHADES + i / 9 - 1;
        count += r < SHADES && g < SHADES && b < SHADES ? palette[r][g][b] : 0;
    }
    return count;
}

/* Whether the body's rim is open at the angle of this pixel. */
static bool door_leads_to(const Tracer *tracer, int facing, int x, int y) {
    const Sheet *sprite = tracer->sprite;
    double angle = angle_of(sprite->center, cell_center((Cell){x, y}));
    double edge = band_end(tracer->sheets->bands[tracer->ring], facing);
    for (int halves = 0; halves <= 2 * ROOT_DEPTH; halves++)
        if (mask_sample(&sprite->walls, polar(sprite->center, edge - facing * halves / 2.0, angle)))
            return false;
    return true;
}

/* Marks the tabs' walls, or their floor. Floor of a colour that the body's floor hardly has is
 * decoration, such as a leaf, unless a `floor` rule names it or a door leads onto it. */
static void mark_tabs(const Tracer *tracer, Ground ground, Mask *tabs) {
    enum { RARE = 50 }; /* one pixel in this many */
    const Sheet *sprite = tracer->sprite;
    bool any_color = ground == WALL || tracer->puzzle->rings[tracer->ring].rule->matches_floor;
    Palette palette = {0};
    size_t floor =
        any_color ? 0 : count_floor(sprite, tracer->sheets->bands[tracer->ring], palette);
    for (int facing = INWARDS; facing <= OUTWARDS; facing += 2)
        for (Scan scan = scan_annulus(&sprite->opaque, sprite->center, tab_radii(tracer, facing));
             scan_next_of(&scan, true);)
            for (int x = scan.run.from; x < scan.run.to; x++)
                if (mask_get(&sprite->walls, x, scan.y) == (ground == WALL) &&
                    (any_color ||
                     count_like(palette, *picture_at(&sprite->picture, x, scan.y)) > floor / RARE ||
                     door_leads_to(tracer, facing, x, scan.y)))
                    mask_set(tabs, x + tracer->shift.x, scan.y + tracer->shift.y);
}

/* Traces the tabs' walls or their floor, down to their roots. */
static bool trace_tabs(Pool *pool, const Tracer *tracer, Ground ground) {
    const Sheet *sprite = tracer->sprite;
    Mask near;
    if (!mask_new(pool, tracer->layer->walls.width, tracer->layer->walls.height, &near))
        return false;
    mark_tabs(tracer, ground, &near);
    if (!mask_thicken(pool, &near, ROOT_DEPTH + sprite->outline.raggedness, 1))
        return false;
    double skirt = ground == WALL ? skirt_width(tracer, OUTWARDS) : 0;
    for (Scan scan = scan_annulus(&near, tracer->layer->center, EVERYWHERE);
         scan_next_of(&scan, true);)
        for (int x = scan.run.from - tracer->shift.x, y = scan.y - tracer->shift.y;
             x < scan.run.to - tracer->shift.x; x++)
            if (nearest_ground(sprite, x, y, skirt) == ground)
                trace(tracer, x, y);
    pool_drop(pool, near.words);
    return true;
}

bool overhang_add_walls(Pool *scratch, const Puzzle *puzzle, const Sheets *sheets, Layer *layer) {
    Tracer tracer = tracer_for(puzzle, sheets, layer);
    if (ring_is_shaped(sheets, layer->ring))
        trace_shape(&tracer, WALL);
    return !ring_has_tabs(sheets, layer->ring) || trace_tabs(scratch, &tracer, WALL);
}

bool bodies_overlap(const Sheets *sheets, int ring, int other) {
    int inner = MIN(ring, other), outer = MAX(ring, other);
    const Outline *within = &sheets->sprites[inner].outline;
    const Outline *around = &sheets->sprites[outer].outline;
    double gap = within->rays && around->rays && (within->is_shaped || around->is_shaped)
                     ? outline_gap(within, around)
                     : sheets->bands[outer].inner - sheets->bands[inner].outer;
    return gap <= -LEAST_OVERLAP;
}

static bool is_on_edge(const Sheet *sprite, int x, int y, int facing) {
    double scale = 1 + facing * sprite->outline.raggedness / MAX(radius_at(sprite, x, y), 1);
    return !is_opaque(sprite, (int)floor(sprite->center.x + (x + 0.5 - sprite->center.x) * scale),
                      (int)floor(sprite->center.y + (y + 0.5 - sprite->center.y) * scale));
}

/* Traces the floor of the band. Where it lies over a neighbour it gains a pixel, so that its ragged
 * edge leaves no scrap of wall. Where it only meets one it loses that edge, and spares a thin rim.
 */
static void trace_floor(const Tracer *tracer, int lower, bool overlaps) {
    const Sheet *sprite = tracer->sprite;
    int facing = lower < tracer->ring ? INWARDS : OUTWARDS;
    Annulus band = annulus_widened(tracer->sheets->bands[tracer->ring], SEAM_OVERRUN);
    for (Scan scan = scan_layer(tracer, band); scan_next(&scan);)
        for (int x = scan.run.from - tracer->shift.x, y = scan.y - tracer->shift.y;
             x < scan.run.to - tracer->shift.x; x++)
            if (nearest_ground(sprite, x, y, overlaps) == FLOOR &&
                (overlaps || !is_on_edge(sprite, x, y, facing)))
                trace(tracer, x, y);
}

bool overhang_cover(Pool *pool, const Puzzle *puzzle, const Sheets *sheets, int ring, int lower,
                    Layer *cover) {
    const Sheet *sprite = &sheets->sprites[ring];
    if (!layer_new(pool, ring, sprite->center, sprite->outline.extent, 0, cover))
        return false;
    Tracer tracer = tracer_for(puzzle, sheets, cover);
    bool is_shaped = ring_is_shaped(sheets, ring);
    bool overlaps = lower != BOARD && bodies_overlap(sheets, ring, lower);
    if (lower == BOARD && is_shaped)
        trace_shape(&tracer, FLOOR);
    else if (lower != BOARD && (overlaps || is_shaped || ring_is_shaped(sheets, lower) ||
                                ring_has_tabs(sheets, lower)))
        trace_floor(&tracer, lower, overlaps);
    if (ring_has_tabs(sheets, ring) && !trace_tabs(pool, &tracer, FLOOR))
        return false;
    cover->reach = mask_extent(&cover->walls, cover->center);
    return true;
}
