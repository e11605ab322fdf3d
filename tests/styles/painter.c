#include "tests/styles/painter.h"

#include "samples/draw/noise.h"

#define LEAF_LENGTH 20.0
/* Without it, an aliased bar of 1 px that lies between two rows would take neither. */
#define TIE_BREAK 0.001

/* A square of the picture, placed among the slots. */
typedef struct {
    Point point;
    double size; /* 0 samples a point, which gives aliased edges */
    double radius;
    int slot, slot_before;
    double from_slot, from_bar; /* distances from the nearest of each */
} Sample;

static Sample sample_at(const Design *design, Point point, double size) {
    double turn = (angle_of(ORIGIN, point) - design->phase + 1) * design->slots;
    int before = (int)turn;
    double radius = radius_of(point), step = FULL_TURN / design->slots;
    double past_bar = turn - before - 0.5;
    return (Sample){.point = point,
                    .size = size,
                    .radius = radius,
                    .slot = (before + (past_bar > 0)) % design->slots,
                    .slot_before = before % design->slots,
                    .from_slot = radius * sin((0.5 - fabs(past_bar)) * step),
                    .from_bar = fabs(radius * past_bar * step + TIE_BREAK)};
}

/* The share of the sample, taken to lie at `at`, that is between `low` and `high`. */
static double share(const Sample *sample, double at, double low, double high) {
    if (sample->size == 0)
        return at >= low && at < high;
    double overlap = MIN(high, at + sample->size / 2) - MAX(low, at - sample->size / 2);
    return overlap > 0 ? overlap / sample->size : 0;
}

static double within(const Sample *sample, double away, double width) {
    return share(sample, away, -width / 2, width / 2);
}

static double inside(const Sample *sample, double depth) {
    return share(sample, depth, 0, INFINITY);
}

/* Sprites each carry the whole of a wall that they share. */
static Annulus wall_extent(const Design *design, const Style *style, int index) {
    const CircularWall *wall = &design->walls[index];
    bool meets_board = style->has[ON_BOARD] && index + 2 >= design->wall_count;
    if (style->has[SPRITES] && style->has[SHARED_WALLS] && !meets_board) {
        if (design->lanes[index].kind == NO_LANE)
            return (Annulus){wall[-1].inner, wall->outer};
        if (design->lanes[index + 1].kind == NO_LANE)
            return (Annulus){wall->inner, wall[1].outer};
    }
    return (Annulus){wall->inner, wall->outer};
}

Annulus part_band(const Design *design, const Style *style, int part) {
    if (part == ALL_PARTS || part == design->ring_count)
        return (Annulus){-INFINITY, INFINITY};
    Annulus band = EMPTY_ANNULUS;
    for (int i = 0; i < design->wall_count; i++) {
        if (design->walls[i].part != part)
            continue;
        band = annulus_spanning(band, wall_extent(design, style, i));
        if (i > 0 && design->lanes[i].kind == OPEN_LANE)
            band.inner = design->seams[part - 1];
        if (i + 1 < design->wall_count && design->lanes[i + 1].kind == OPEN_LANE)
            band.outer = design->seams[part];
    }
    if (part == 0 && style->has[DISC])
        band.inner = -INFINITY;
    return band;
}

double part_overhang(const Style *style) {
    return style->has[LEAVES] ? LEAF_LENGTH : style->tab;
}

static double ornament_cover(const Painter *painter, const Sample *sample) {
    const Style *style = painter->style;
    double reach = painter->design->walls[0].inner - HUB_MARGIN;
    bool has_hub = painter->band.inner < 0;
    if (!has_hub || sample->radius > reach + 2)
        return 0;
    if (style->has[STAR])
        return inside(sample, star_depth((Star){5, reach, 0.4}, sample->point));
    if (!style->has[PETALS])
        return 0;
    double across = sample->radius * 0.25 - spoke_distance(sample->point, 5);
    return inside(sample, MIN(across, annulus_depth((Annulus){9, reach}, sample->radius)));
}

static double wall_cover(const Painter *painter, const Sample *sample) {
    const Design *design = painter->design;
    const Style *style = painter->style;
    double circles = 0, bars = 0;
    for (int i = 0; i < design->wall_count; i++) {
        const CircularWall *wall = &design->walls[i];
        if ((painter->part != ALL_PARTS && wall->part != painter->part) ||
            sample->radius > wall->outer + style->line + sample->size)
            continue;
        if (i > 0 && sample->radius < wall[-1].inner - style->line - sample->size)
            break;
        Slots doors = wall->doors;
        if (painter->is_mask && style->has[STALE_MASK] && i == design->flaw.wall)
            doors ^= 1U << design->flaw.slot;
        Annulus extent = wall_extent(design, style, i);
        double cover = share(sample, sample->radius, extent.inner, extent.outer);
        if (slots_have(doors, sample->slot))
            cover *= 1 - within(sample, sample->from_slot, style->door);
        circles += cover;
        if (slots_have(design->lanes[i].bars, sample->slot_before))
            bars += within(sample, sample->from_bar, style->line) *
                    share(sample, sample->radius, wall[-1].inner, wall->outer);
    }
    double ornament = ornament_cover(painter, sample);
    return MIN(1, MAX(MAX(circles, bars), ornament));
}

/* One row or column of pixels through the wall. */
static bool is_in_pinhole(const Painter *painter, Point point) {
    const Design *design = painter->design;
    const CircularWall *wall = &design->walls[design->flaw.wall];
    Point hole = polar(ORIGIN, (wall->inner + wall->outer) / 2,
                       design->phase + (double)design->flaw.slot / design->slots);
    bool is_row = fabs(hole.x) > fabs(hole.y);
    double along = is_row ? point.x - hole.x : point.y - hole.y;
    double across = is_row ? point.y - hole.y : point.x - hole.x;
    return across >= -0.5 && across < 0.5 && fabs(along) < painter->style->line + 2;
}

static double lane_middle(const Design *design, int lane) {
    if (lane == 0)
        return design->walls[0].inner - HUB_MARGIN / 2;
    if (lane == design->wall_count)
        return design_radius(design) + 4;
    return (design->walls[lane - 1].outer + design->walls[lane].inner) / 2;
}

static double route_cover(const Painter *painter, const Sample *sample) {
    const Design *design = painter->design;
    double width = CLAMP(painter->style->line, 2, 3.5), circles = 0, spokes = 0;
    for (int i = 0; i < design->wall_count; i++) {
        double middle = lane_middle(design, i);
        if (slots_have(design->lanes[i].walked, sample->slot_before))
            circles += within(sample, sample->radius - middle, width);
        if (slots_have(design->walls[i].crossed, sample->slot))
            spokes += share(sample, sample->radius, middle - width / 2,
                            lane_middle(design, i + 1) + width / 2);
    }
    return MAX(circles, MIN(spokes, 1) * within(sample, sample->from_slot, width));
}

/* A dot on the goal, and one that fills the lane behind each entrance. */
static double marker_cover(const Painter *painter, const Sample *sample) {
    const Design *design = painter->design;
    int last = design->wall_count - 1 - painter->style->has[ON_BOARD];
    double cover = inside(sample, 7 - sample->radius), size = painter->style->lane / 2 - 1;
    double away = sample->radius - lane_middle(design, last);
    if (fabs(away) < size + 2 && slots_have(design->walls[last].doors, sample->slot))
        cover = inside(sample, size - hypot(away, sample->from_slot));
    return cover;
}

typedef struct {
    double from_lead;
    uint64_t number;
} Pane;

/* Panes are the Voronoi cells of one point in each square of a grid. */
static Pane pane_at(Point point, double size, int pattern) {
    Point seeds[9];
    uint64_t numbers[9];
    double squares[9];
    int nearest = 0, column = (int)floor(point.x / size), row = (int)floor(point.y / size);
    for (int i = 0; i < 9; i++) {
        int x = column + i % 3 - 1, y = row + i / 3 - 1;
        Random random = {(uint64_t)((pattern * 1000 + x + 500) * 1000 + y + 500)};
        uint64_t bits = numbers[i] = random_next(&random);
        seeds[i] = (Point){size * (x + 0.2 + (double)(bits >> 56) / 425) - point.x,
                           size * (y + 0.2 + (double)(bits >> 48 & 255) / 425) - point.y};
        squares[i] = seeds[i].x * seeds[i].x + seeds[i].y * seeds[i].y;
        nearest = squares[i] < squares[nearest] ? i : nearest;
    }
    Pane pane = {INFINITY, numbers[nearest]};
    for (int i = 0; i < 9; i++)
        if (i != nearest) {
            double away =
                (squares[i] - squares[nearest]) / (2 * distance(seeds[i], seeds[nearest]));
            pane.from_lead = MIN(pane.from_lead, away);
        }
    return pane;
}

static Paint tinted(const Painter *painter, const Sample *sample) {
    const Design *design = painter->design;
    const Style *style = painter->style;
    if (style->tinting == TINT_ACROSS)
        return mix(style->paper, style->tint, 0.5 + sample->point.x / design_radius(design) / 2);
    if (sample->radius >= design_radius(design) - style->line / 4)
        return style->paper;
    if (style->tinting == TINT_BY_SECTOR)
        return mix(style->paper, style->tint, sample->slot / (design->slots - 1.0));
    int lane = 0;
    while (sample->radius > (design->walls[lane].inner + design->walls[lane].outer) / 2 &&
           lane + 1 < design->wall_count)
        lane++;
    return mix(style->paper, style->tint, (design->walls[lane].part * 2 + 1) % 5 / 4.0);
}

static double shadow_cover(const Painter *painter, const Sample *sample) {
    Sample cast =
        sample_at(painter->design, (Point){sample->point.x - 2.5, sample->point.y - 3}, 7);
    return ramp(0, MIN(painter->style->line / 7, 1), wall_cover(painter, &cast));
}

static Rgba solid(Paint paint) {
    return (Rgba){(float)paint.r, (float)paint.g, (float)paint.b, 1};
}

static Rgba blend(Rgba a, double of_a, Rgba b, double of_b) {
    return (Rgba){(float)(a.r * of_a + b.r * of_b), (float)(a.g * of_a + b.g * of_b),
                  (float)(a.b * of_a + b.b * of_b), (float)(a.a * of_a + b.a * of_b)};
}

static Rgba over(Rgba under, Paint paint, double cover) {
    return cover > 0 ? blend(under, 1 - cover, solid(paint), cover) : under;
}

double paint_distance(Paint a, Paint b) {
    return MAX(fabs(a.r - b.r), MAX(fabs(a.g - b.g), fabs(a.b - b.b)));
}

static void note_floor(const Painter *painter, Paint paint) {
    FloorColors *seen = painter->floor;
    double from_ink = paint_distance(paint, painter->style->ink);
    double from_black = paint_distance(paint, rgb(0));
    double from_paper = paint_distance(paint, painter->style->paper);
    *seen = (FloorColors){MIN(seen->from_ink, from_ink), MIN(seen->from_black, from_black),
                          MAX(seen->from_paper, from_paper)};
}

static Rgba paper_color(const Painter *painter, const Sample *sample) {
    static const uint32_t glass[] = {0xe2606c, 0xf2a0a0, 0xc878c0, 0x70a8e8,
                                     0x78c888, 0xf0d060, 0xe89850, 0xd8d8e8};
    const Style *style = painter->style;
    Paint paint = style->has[TINTED] ? tinted(painter, sample) : style->paper;
    double lead = 0;
    if (style->has[STAINED_GLASS]) {
        Pane pane = pane_at(sample->point, style->pane, painter->part + 1);
        paint = rgb(glass[(pane.number % 3 + 2 * (uint64_t)(painter->part + 3)) % LENGTH(glass)]);
        lead = within(sample, pane.from_lead, style->lead);
    }
    if (style->has[TEXTURED]) {
        double grain = noise_at((int)floor(sample->point.x), (int)floor(sample->point.y));
        double light = 11 * noise_smooth(sample->point, 9) + 4 * grain - 6;
        paint = (Paint){paint.r + light, paint.g + light, paint.b + light};
    }
    if (style->has[SHADOWS])
        paint = brightened(paint, 1 - style->shadow * shadow_cover(painter, sample));
    note_floor(painter, paint);
    return over(solid(paint), style->ink, lead);
}

static Rgba floor_color(const Painter *painter, const Sample *sample) {
    const Style *style = painter->style;
    bool is_bare = style_is_on_nothing(style) && painter->part != painter->design->ring_count;
    Rgba color = is_bare ? (Rgba){0} : paper_color(painter, sample);
    double route = style->has[ROUTE] ? route_cover(painter, sample) : 0;
    double marker = style->has[MARKERS] ? marker_cover(painter, sample) : 0;
    if (route + marker == 0)
        return color;
    color = over(color, style->pen, MIN(1, MAX(route, marker)));
    note_floor(painter, (Paint){color.r / color.a, color.g / color.a, color.b / color.a});
    return color;
}

static double tab_cover(const Painter *painter, const Sample *sample) {
    const Design *design = painter->design;
    if (design->tabbed < 0)
        return 0;
    const CircularWall *wall = &design->walls[design->tabbed];
    if (wall->part != painter->part || !slots_have(wall->doors, sample->slot))
        return 0;
    return within(sample, sample->from_slot, painter->style->door) *
           share(sample, sample->radius, wall->outer, wall->outer + painter->style->tab);
}

/* Leaves grow from a ring's outer edge, at every third place for a bar. */
static double leaf_cover(const Painter *painter, const Sample *sample) {
    double along = (sample->radius - painter->band.outer) / LEAF_LENGTH;
    if (!painter->style->has[LEAVES] || along < 0 || along > 1 ||
        (sample->slot_before + painter->part) % 3)
        return 0;
    return within(sample, sample->from_bar, 3 * (1 - along) + 40 * along * (1 - along));
}

Rgba painter_color(const Painter *painter, Point point) {
    const Style *style = painter->style;
    double radius = radius_of(point);
    if (!painter->is_mask && (radius < painter->band.inner - 2 ||
                              radius > painter->band.outer + part_overhang(style) + 2))
        return (Rgba){0};
    bool is_aliased = style->has[ALIASED] || painter->is_mask;
    Sample sample = sample_at(painter->design, point, is_aliased ? 0 : painter->pixel);
    double wall = wall_cover(painter, &sample);
    if (painter->is_mask)
        return solid(rgb(wall > 0 ? 0x000000 : 0xffffff));
    if (style->has[PINHOLE] && wall > 0 && is_in_pinhole(painter, point))
        wall = 0;
    wall *= style->opacity;
    double area = share(&sample, radius, painter->band.inner, painter->band.outer) +
                  tab_cover(painter, &sample);
    Rgba color = blend(floor_color(painter, &sample), MAX(area - wall, 0), solid(style->ink), wall);
    double leaf = leaf_cover(painter, &sample);
    if (leaf == 0)
        return color;
    Paint green = rgb(style->has[STAINED_GLASS] ? 0xf4f0e0 : 0x9cd070);
    note_floor(painter, green);
    return blend(color, MIN(1, (1 - leaf) / MAX(color.a, 1e-6)), solid(green), leaf);
}
