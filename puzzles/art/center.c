/* An edge of a circle faces its centre, so edges vote along their normals for a rough centre. It
 * is then moved until the edges' distances from it bunch most sharply. Only the edges that a grid
 * of lines crosses are used, so the work hardly grows with the picture. */
#include "puzzles/art/center.h"

#include "puzzles/art/sort.h"
#include "support/platform/processor.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES = 48,    /* each way */
    FAINTEST = 24, /* the least step in a channel that is an edge */
    WINDOW = 10,   /* pixels a side that give an edge's normal: fewer would follow the jaggies */
    MOST_EDGES = 2000,
    GRID = 48, /* cells a side for the votes */
    BINS_A_PIXEL = 2
};
/* Circles are clear if they are this many times sharper than they are about a point 4 px away. */
#define CLEARLY_SHARPER 1.25
/* In pixels. Soft edges give a finer centre than the steps of a rule do. */
#define RULE_JITTER 0.4

typedef struct {
    Point point, normal;
    double weight;
} EdgePoint;

typedef struct {
    const Picture *picture;
    const Rule *rule; /* if given, only the edges of its walls count */
    EdgePoint edges[MOST_EDGES];
    size_t count, seen, circular;
    double votes[GRID][GRID];
    float *bins;
    size_t bin_count;
    Pixel *column; /* room for one */
} Search;

/* The largest change in any channel. Colour under transparency is arbitrary, so it is multiplied
 * away. */
static inline int step_between(Pixel from, Pixel to) {
    const int steps[] = {to.r * to.a - from.r * from.a, to.g * to.a - from.g * from.a,
                         to.b * to.a - from.b * from.a};
    int largest = (to.a - from.a) * 256;
    for (size_t i = 0; i < LENGTH(steps); i++)
        largest = abs(steps[i]) > abs(largest) ? steps[i] : largest;
    return largest / 256;
}

static int step_under(const Rule *rule, Pixel from, Pixel to) {
    if (memcmp(&from, &to, sizeof from) == 0)
        return 0;
    return rule ? UINT8_MAX * (sorts_as_wall(to, rule) - sorts_as_wall(from, rule))
                : step_between(from, to);
}

/* Keeps an even sample of all the edges seen. */
static void keep_edge(Search *search, Point point, int step) {
    uint64_t scrambled = ++search->seen * 0x9e3779b97f4a7c15U >> 24;
    size_t slot = search->count < MOST_EDGES ? search->count++ : scrambled % search->seen;
    if (slot < MOST_EDGES)
        search->edges[slot] = (EdgePoint){.point = point, .weight = MIN(step, 128)};
}

/* Follows a row or a column. An edge lies at the centroid of a run of steps that go one way. */
static void cross_edges(Search *search, int line, bool is_row) {
    const Picture *picture = search->picture;
    for (int y = 0; !is_row && y < picture->height; y++)
        search->column[y] = *picture_at(picture, line, y);
    const Pixel *pixels = is_row ? picture_at(picture, 0, line) : search->column;
    int length = is_row ? picture->width : picture->height;
    int sum = 0, steepest = 0;
    double moment = 0;
    for (int at = 1; at <= length; at++) {
        int step = at < length ? step_under(search->rule, pixels[at - 1], pixels[at]) : 0;
        step = abs(step) < FAINTEST / 3 ? 0 : step;
        if (sum != 0 && step * sum <= 0) {
            double place = moment / sum;
            if (steepest >= FAINTEST)
                keep_edge(search, is_row ? (Point){place, line + 0.5} : (Point){line + 0.5, place},
                          abs(sum));
            moment = sum = steepest = 0;
        }
        sum += step;
        moment += (double)step * at;
        steepest = MAX(steepest, abs(step));
    }
}

/* The picture round a point as one channel, row by row, blurred so that a hairline is no staircase.
 * The last two rows and columns are left over. */
static inline void take_window(const Picture *picture, Point point, int *window) {
    enum { AREA = WINDOW * WINDOW };
    int left = (int)lround(point.x) - WINDOW / 2, top = (int)lround(point.y) - WINDOW / 2;
    Pixel pixels[AREA];
    for (int y = 0; y < WINDOW; y++) {
        const Pixel *row = picture_at(picture, 0, CLAMP(top + y, 0, picture->height - 1));
        if (left >= 0 && left + WINDOW <= picture->width)
            memcpy(&pixels[(size_t)y * WINDOW], row + left, WINDOW * sizeof(Pixel));
        else
            for (int x = 0; x < WINDOW; x++)
                pixels[y * WINDOW + x] = row[CLAMP(left + x, 0, picture->width - 1)];
    }
    for (int i = 0; i < AREA; i++)
        window[i] = abs(step_between(pixels[0], pixels[i]));
    for (int i = 0; i + 2 < AREA; i++)
        window[i] += 2 * window[i + 1] + window[i + 2];
    for (int i = 0; i + 2 * WINDOW < AREA; i++)
        window[i] += 2 * window[i + WINDOW] + window[i + 2 * WINDOW];
}

/* From the slopes round it. Where they do not agree, as at a corner, the edge weighs less. */
VECTORIZED static void find_normal(const Picture *picture, EdgePoint *edge) {
    int window[WINDOW * WINDOW];
    take_window(picture, edge->point, window);
    int squares = 0, difference = 0, product = 0;
    for (int y = 0; y + 3 < WINDOW; y++)
        for (int i = y * WINDOW; i + 3 < (y + 1) * WINDOW; i++) {
            int down = window[i + WINDOW + 1] - window[i], up = window[i + 1] - window[i + WINDOW];
            squares += down * down + up * up;
            difference += down * down - up * up;
            product += down * up;
        }
    double xx = squares + 2.0 * product, xy = difference, yy = squares - 2.0 * product;
    double spread = sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
    double cosine = spread > 0 ? (xx - yy) / spread : 1; /* of twice the angle */
    edge->normal = (Point){sqrt((1 + cosine) / 2), copysign(sqrt((1 - cosine) / 2), xy)};
    edge->weight *= spread / (xx + yy + 1);
}

static Point most_voted(Search *search, double cell) {
    for (size_t e = 0; e < search->count; e++) {
        EdgePoint edge = search->edges[e];
        Point from = {edge.point.x / cell, edge.point.y / cell};
        /* A line that has left the grid does not come back. */
        for (int way = -1; way <= 1; way += 2)
            for (int i = MIN(way, 0); abs(i) <= GRID; i += way) {
                double x = from.x + i * edge.normal.x, y = from.y + i * edge.normal.y;
                if (x < 0 || y < 0 || x >= GRID || y >= GRID)
                    break;
                search->votes[(int)y][(int)x] += edge.weight;
            }
    }
    Point best = {0};
    double most = -1;
    for (int y = 1; y < GRID; y++)
        for (int x = 1; x < GRID; x++) {
            const double *above = search->votes[y - 1], *below = search->votes[y];
            double sum = above[x - 1] + above[x] + below[x - 1] + below[x];
            if (sum > most) {
                most = sum;
                best = (Point){x * cell, y * cell};
            }
        }
    return best;
}

/* The square of the sine of the angle by which an edge's normal misses a point. */
static double miss_of(const EdgePoint *edge, Point center) {
    Point from = point_minus(edge->point, center);
    double across = from.x * edge->normal.y - from.y * edge->normal.x;
    return across * across / (from.x * from.x + from.y * from.y + 1);
}

/* The point nearest to the normals that already pass close to `rough`, by least squares. */
static Point normals_meet(const Search *search, Point rough) {
    double xx = 0, xy = 0, yy = 0;
    Point sum = {0};
    for (const EdgePoint *edge = search->edges; edge < search->edges + search->count; edge++) {
        double fit = MAX(1 - miss_of(edge, rough) / 0.06, 0);
        double weight = edge->weight * fit * fit / (distance(edge->point, rough) + 20);
        Point along = {edge->normal.y, -edge->normal.x};
        double offset = along.x * edge->point.x + along.y * edge->point.y;
        xx += weight * along.x * along.x;
        xy += weight * along.x * along.y;
        yy += weight * along.y * along.y;
        sum = (Point){sum.x + weight * along.x * offset, sum.y + weight * along.y * offset};
    }
    double determinant = xx * yy - xy * xy;
    if (determinant <= 0.01 * (xx + yy) * (xx + yy))
        return rough;
    return (Point){CLAMP((yy * sum.x - xy * sum.y) / determinant, 0, search->picture->width),
                   CLAMP((xx * sum.y - xy * sum.x) / determinant, 0, search->picture->height)};
}

/* Puts the edges that face a point first. Radial walls and decoration would blur the circles. */
static void choose_circular(Search *search, Point center) {
    search->circular = 0;
    for (size_t i = 0; i < search->count; i++) {
        EdgePoint edge = search->edges[i];
        if (miss_of(&edge, center) < 0.08) {
            search->edges[i] = search->edges[search->circular];
            search->edges[search->circular++] = edge;
        }
    }
}

/* The first loop is apart so that it can be vectorised. */
VECTORIZED static void bin_radii(const Search *search, Point center) {
    int bins[MOST_EDGES];
    float lower[MOST_EDGES], upper[MOST_EDGES];
    for (size_t i = 0; i < search->circular; i++) {
        double place = distance(center, search->edges[i].point) * BINS_A_PIXEL;
        bins[i] = (int)place;
        lower[i] = (float)(search->edges[i].weight * (bins[i] + 1 - place));
        upper[i] = (float)(search->edges[i].weight * (place - bins[i]));
    }
    memset(search->bins, 0, search->bin_count * sizeof *search->bins);
    for (size_t i = 0; i < search->circular; i++)
        if ((size_t)bins[i] + 1 < search->bin_count) {
            search->bins[bins[i]] += lower[i];
            search->bins[bins[i] + 1] += upper[i];
        }
}

static double sharpness(const Search *search, Point center) {
    bin_radii(search, center);
    double sum = 0;
    for (size_t bin = 1; bin + 1 < search->bin_count; bin++) {
        double smooth = search->bins[bin - 1] + 2 * search->bins[bin] + search->bins[bin + 1];
        sum += smooth * smooth;
    }
    return sum;
}

static Point sharpest_near(const Search *search, Point rough, double step, int steps) {
    Point best = rough;
    double sharpest = 0;
    for (int y = -steps; y <= steps; y++)
        for (int x = -steps; x <= steps; x++) {
            Point trial = {rough.x + x * step, rough.y + y * step};
            double score = sharpness(search, trial);
            if (score > sharpest) {
                sharpest = score;
                best = trial;
            }
        }
    return best;
}

/* Whether the edges on some circle face most ways, as the flats of a polygon do not. */
static bool has_circle(const Search *search, Point center) {
    enum { SECTORS = 16, LEAST_SECTORS = 11, RADII = 2048 };
    uint16_t sectors[RADII] = {0};
    double step = MAX((double)search->bin_count / BINS_A_PIXEL / RADII, 1.5);
    for (const EdgePoint *edge = search->edges; edge < search->edges + search->circular; edge++) {
        int radius = (int)MIN(distance(center, edge->point) / step, RADII - 1);
        bool faces_in = (edge->point.x - center.x) * edge->normal.x <
                        (center.y - edge->point.y) * edge->normal.y;
        double heading = angle_of(ORIGIN, edge->normal) + faces_in / 2.0;
        sectors[radius] |= 1 << lround(heading * SECTORS) % SECTORS;
    }
    for (int radius = 1; radius < RADII; radius++)
        if (__builtin_popcount(sectors[radius - 1] | sectors[radius]) >= LEAST_SECTORS)
            return true;
    return false;
}

static bool is_clear(const Search *search, Point center) {
    double nearby = 0;
    for (int quarter = 0; quarter < 4; quarter++)
        nearby += sharpness(search, polar(center, 4, quarter / 4.0)) / 4;
    return sharpness(search, center) > CLEARLY_SHARPER * nearby && has_circle(search, center);
}

static double reach_about(const Search *search, Point center) {
    double all = 0;
    for (size_t i = 0; i < search->circular; i++)
        all += search->edges[i].weight;
    bin_radii(search, center);
    size_t bin = 0;
    for (double held = 0; held < 0.98 * all && bin < search->bin_count;)
        held += search->bins[bin++];
    return (double)bin / BINS_A_PIXEL;
}

static Center settle(Search *search, Point rough, double step, int steps) {
    choose_circular(search, rough);
    Point point = sharpest_near(search, rough, step, steps);
    while (step > 0.1) {
        step /= 2;
        point = sharpest_near(search, point, step, 1);
    }
    point = (Point){round(point.x * 10) / 10, round(point.y * 10) / 10};
    return (Center){point, is_clear(search, point), reach_about(search, point)};
}

static Center locate(Search *search, int side) {
    const Picture *picture = search->picture;
    for (int line = 0; line < LINES; line++) {
        cross_edges(search, (2 * line + 1) * picture->height / (2 * LINES), true);
        cross_edges(search, (2 * line + 1) * picture->width / (2 * LINES), false);
    }
    Point middle = {picture->width / 2.0, picture->height / 2.0};
    for (size_t i = 0; i < search->count; i++)
        find_normal(picture, &search->edges[i]);

    Point point = most_voted(search, (double)side / GRID);
    for (int round = 0; round < 8; round++)
        point = normals_meet(search, point);
    double step = MAX(side / 1024.0, 0.8);
    Center center = settle(search, point, step, 3);
    /* Where decoration outvotes the circles, the normals lead only near them, or nowhere. */
    if (!center.is_clear)
        center = settle(search, point, 1.5 * step, 10);
    if (!center.is_clear)
        center = settle(search, middle, step, 5);
    if (!center.is_clear)
        center.point = middle;
    return center;
}

static bool search_picture(Pool *pool, const Picture *picture, const Rule *rule, Center *center) {
    SCOPED Pool scratch = pool_scratch(pool);
    int side = MAX(picture->width, picture->height);
    size_t bin_count = (size_t)(side + 2) * BINS_A_PIXEL;
    Search *search = NEW(&scratch, Search, 1);
    Pixel *column = search ? NEW(&scratch, Pixel, picture->height) : NULL;
    float *bins = column ? NEW(&scratch, float, bin_count) : NULL;
    if (bins) {
        search->column = column;
        search->picture = picture;
        search->rule = rule;
        search->bins = bins;
        search->bin_count = bin_count;
        *center = locate(search, side);
    }
    return bins != NULL;
}

bool center_find(Pool *pool, const Picture *picture, Center *center) {
    return search_picture(pool, picture, NULL, center);
}

bool center_correct(Pool *pool, const Picture *picture, const Rule *rule, Point *point) {
    Center of_walls;
    if (!search_picture(pool, picture, rule, &of_walls))
        return false;
    if (of_walls.is_clear && distance(of_walls.point, *point) > RULE_JITTER)
        *point = of_walls.point;
    return true;
}
