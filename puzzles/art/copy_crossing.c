#include "puzzles/art/copy_crossing.h"

#include "puzzles/art/swatch.h"
#include "support/image/overlay.h"

/* How many places in a ring are tried, and how many points along and across each are compared. */
enum { MOST_PLACES = 200000, STATIONS = 16, LANES = 8 };
/* Beside swatch_mismatch: the cost of wall against floor, and of half a turn, by which light comes
 * from the wrong side. */
#define STRAY_WALL_COST 2.0
#define HALF_TURN_COST 0.02

/* A straight stretch: its middle, and the way that it runs as an angle and as a step. */
typedef struct {
    Point middle;
    double angle;
    Point along;
} Stretch;

typedef struct {
    const Sheet *sheet;
    Annulus band;
    Stretch gap;
    double length;
    Stretch best;
    double width, cost;
} Search;

static Stretch stretch_at(Point middle, double angle) {
    return (Stretch){middle, angle, polar(ORIGIN, 1, angle)};
}

static Point point_of(Stretch stretch, double ahead, double aside) {
    return (Point){stretch.middle.x + stretch.along.x * ahead - stretch.along.y * aside,
                   stretch.middle.y + stretch.along.y * ahead + stretch.along.x * aside};
}

/* How far a copy runs into the walls at its ends, and reaches out over the floor. */
static double bond_of(double width) {
    return 0.4 * width + 1;
}

static double shadow_of(double width) {
    return 0.5 * width + 3;
}

static double run_aside(const Search *search, Stretch stretch, double ahead, int side,
                        double most) {
    return sheet_wall_run(search->sheet, point_of(stretch, ahead, 0),
                          (Point){-stretch.along.y * side, stretch.along.x * side}, most);
}

/* The width of the wall that runs evenly along the stretch, or 0 if none does. */
static double width_along(const Search *search, Stretch stretch) {
    for (int i = 0; i <= STATIONS; i++) {
        Point at = point_of(stretch, (search->length + 2) * ((double)i / STATIONS - 0.5), 0);
        double radius = distance(ORIGIN, at);
        if (!sheet_has_wall(search->sheet, at) || radius < search->band.inner - 2 ||
            radius > search->band.outer + 2)
            return 0;
    }
    double most = MIN(annulus_width(search->band) / 4, MAX(search->length, 8)), sides[2] = {0};
    for (int i = 0; i < 6; i++) {
        double run =
            run_aside(search, stretch, search->length * (i % 3 - 1) / 4, i < 3 ? -1 : 1, most);
        if (run > most - 1)
            return 0;
        sides[i / 3] += run / 3;
    }
    return fabs(sides[0] - sides[1]) > 1.5 ? 0 : sides[0] + sides[1];
}

/* Compares all that lies round the new wall. */
static double cost_of(const Search *search, Stretch stretch, double width) {
    double length = search->length + 2 * bond_of(width), reach = width / 2 + shadow_of(width);
    double cost = 0, count = 0;
    for (int i = 0; i <= STATIONS; i++)
        for (int lane = -LANES; lane <= LANES; lane++) {
            double ahead = length * ((double)i / STATIONS - 0.5), aside = reach * lane / LANES;
            Swatch new = swatch_at(search->sheet, point_of(stretch, ahead, aside));
            Swatch old = swatch_at(search->sheet, point_of(search->gap, ahead, aside));
            if (!old.is_wall && fabs(aside) < width / 2 + 1)
                continue;
            cost += swatch_mismatch(old, new) + STRAY_WALL_COST * (old.is_wall != new.is_wall);
            count++;
        }
    return cost / count +
           HALF_TURN_COST * 2 * fabs(remainder(stretch.angle - search->gap.angle, 1));
}

/* Walls run towards the centre or round it. */
static void try_place(Search *search, Point middle, double angle) {
    for (int quarter = 0; quarter < 2; quarter++) {
        double width = width_along(search, stretch_at(middle, angle + quarter / 4.0));
        if (width == 0 || distance(middle, search->gap.middle) < search->length + 2 * width)
            continue;
        for (int half = 0; half < 2; half++) {
            Stretch stretch = stretch_at(middle, angle + quarter / 4.0 + half / 2.0);
            double cost = cost_of(search, stretch, width);
            if (cost < search->cost) {
                search->best = stretch;
                search->width = width;
                search->cost = cost;
            }
        }
    }
}

static void try_ring(Search *search) {
    Annulus band = search->band;
    double step =
        MAX(sqrt(annulus_middle(band) * FULL_TURN * annulus_width(band) / MOST_PLACES), 1);
    for (int circle = 0; circle < annulus_width(band) / step; circle++) {
        double radius = band.inner + (circle + 0.5) * step;
        int places = (int)(radius * FULL_TURN / step);
        for (int i = 0; i < places; i++) {
            Point middle = polar(ORIGIN, radius, (double)i / places);
            if (sheet_has_wall(search->sheet, middle))
                try_place(search, middle, (double)i / places);
        }
    }
}

/* The shortest way across often ends on a corner, which a thick wall would overhang. So the wall
 * slides aside, but never off the line that it has to cover. */
static bool slide_onto_walls(Search *search) {
    Point best = search->gap.middle;
    int most = -1;
    for (int i = 0; i <= 2 * LANES; i++) {
        int lanes = (i + 1) / 2 * (i % 2 ? 1 : -1), abutting = 0;
        double slide = search->width / 2 * lanes / LANES;
        for (int lane = -LANES; lane <= LANES; lane++)
            for (int end = -1; end <= 1; end += 2)
                abutting += sheet_has_wall(
                    search->sheet,
                    point_of(search->gap, end * (search->length / 2 + bond_of(search->width)),
                             slide + search->width / 2 * lane / LANES));
        best = abutting > most ? point_of(search->gap, 0, slide) : best;
        most = MAX(most, abutting);
    }
    bool moves = distance(best, search->gap.middle) > 0;
    search->gap.middle = best;
    return moves;
}

/* Whether all that would be copied along with the wall's shadow is like what it replaces. */
static bool has_like_floor(const Search *search) {
    int unlike = 0;
    for (int i = 0; i <= STATIONS; i++)
        for (int side = -1; side <= 1; side += 2) {
            double ahead = search->length * ((double)i / STATIONS - 0.5);
            double aside = side * (search->width / 2 + 0.7 * shadow_of(search->width));
            Swatch new = swatch_at(search->sheet, point_of(search->best, ahead, aside));
            Swatch old = swatch_at(search->sheet, point_of(search->gap, ahead, aside));
            unlike += !(old.is_wall && new.is_wall) &&
                      pixel_difference(old.color, new.color) > OTHER_FLOOR;
        }
    return unlike <= STATIONS / 4;
}

static bool can_be_copied(const Search *search) {
    FewColors colors = {0};
    for (int i = 0; i <= STATIONS; i++)
        for (int lane = -LANES; lane <= LANES; lane++) {
            Point at = point_of(search->best, search->length * ((double)i / STATIONS - 0.5),
                                search->width * lane / LANES);
            few_colors_add(&colors, swatch_at(search->sheet, at).color);
        }
    return !are_few(&colors) && swatch_can_cover(swatch_at(search->sheet, search->best.middle),
                                                 swatch_at(search->sheet, search->gap.middle));
}

bool crossing_find(const ringproof_puzzle *original, const Wall *wall, Crossing *crossing) {
    const Sheet *sheet = sheet_of_ring(&original->sheets, wall->door.ring);
    Annulus band = original->layers.list.items[wall->door.layer].band;
    band.outer = MIN(band.outer, MAX(sheet->walls.width, sheet->walls.height));
    Search search = {
        sheet, band, stretch_at(midpoint(wall->from, wall->to), angle_of(wall->from, wall->to)),
        distance(wall->from, wall->to) + 2 * clearance_radius(original->puzzle.clearance) + 1,
        .cost = INFINITY};
    try_ring(&search);
    if (isfinite(search.cost) && slide_onto_walls(&search)) {
        search.cost = INFINITY;
        try_ring(&search);
    }
    if (isinf(search.cost))
        return false;
    double turn = remainder(search.best.angle - search.gap.angle, 1);
    *crossing = (Crossing){point_of(search.gap, -search.length / 2, 0),
                           point_of(search.gap, search.length / 2, 0),
                           search.width,
                           band,
                           can_be_copied(&search),
                           has_like_floor(&search),
                           {.turn = turn,
                            .shift = point_minus(search.best.middle,
                                                 turned(search.gap.middle, ORIGIN, turn, ORIGIN))}};
    return true;
}

Brushstroke crossing_copy(const Crossing *crossing, bool with_shadow) {
    double bond = bond_of(crossing->width),
           beside = with_shadow && crossing->has_like_floor ? shadow_of(crossing->width) : 1.25;
    Point beyond = polar(ORIGIN, bond, angle_of(crossing->from, crossing->to));
    StrokeSource source = crossing->source;
    source.fade_from = source.fade_to = bond - 1;
    source.fade_sides = 0.6 * beside;
    return (Brushstroke){.from = point_minus(crossing->from, beyond),
                         .to = point_plus(crossing->to, beyond),
                         .width = crossing->width + 2 * beside,
                         .inner = crossing->band.inner,
                         .outer = crossing->band.outer,
                         .is_copy = true,
                         .source = source};
}
