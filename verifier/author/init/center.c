/* An edge of a circle faces its centre, so edges vote along their normals for a rough centre. It
 * is then moved until the edges' distances from it bunch most sharply. */
#include "verifier/author/init/center.h"

#include <string.h>

enum {
    BLOCK = 8,     /* pixels a side that share one normal: fewer would follow the jaggies */
    FAINTEST = 24, /* the least step in a channel that is an edge */
    GRID = 256,    /* cells a side for the votes */
    MOST_EDGES = 40000,
    BINS_A_PIXEL = 2
};

typedef struct {
    double xx, xy, yy;
} Tensor;

typedef struct {
    const Picture *picture;
    double cell; /* pixels a side */
    double votes[GRID][GRID];
    Point edges[MOST_EDGES];
    size_t edge_count, edges_seen;
    double *bins;
    size_t bin_count;
} Search;

/* Colour under transparency is arbitrary, so it is multiplied away. */
static double channel_at(const Picture *picture, int x, int y, int channel) {
    Pixel pixel = *picture_at(picture, x, y);
    const uint8_t values[] = {pixel.r, pixel.g, pixel.b, 255};
    return values[channel] * pixel.a * (1.0 / 255);
}

/* The steepest slope of any channel, where four pixels meet at the corner (x, y). */
static Point slope_at(const Picture *picture, int x, int y) {
    Point steepest = {0};
    const Pixel *above = picture_at(picture, x - 1, y - 1);
    if (memcmp(above, above + 1, sizeof *above) == 0 &&
        memcmp(above, above + picture->width, 2 * sizeof *above) == 0)
        return steepest;
    for (int channel = 0; channel < 4; channel++) {
        double down =
            channel_at(picture, x, y, channel) - channel_at(picture, x - 1, y - 1, channel);
        double up = channel_at(picture, x, y - 1, channel) - channel_at(picture, x - 1, y, channel);
        Point slope = {(down + up) / 2, (down - up) / 2};
        if (fabs(slope.x) + fabs(slope.y) > fabs(steepest.x) + fabs(steepest.y))
            steepest = slope;
    }
    return steepest;
}

/* Keeps an even sample of all the edges seen. */
static void keep_edge(Search *search, Point edge) {
    uint64_t scrambled = ++search->edges_seen * 0x9e3779b97f4a7c15U >> 24;
    size_t slot =
        search->edge_count < MOST_EDGES ? search->edge_count++ : scrambled % search->edges_seen;
    if (slot < MOST_EDGES)
        search->edges[slot] = edge;
}

static void vote(Search *search, Point from, Tensor tensor) {
    double alignment = hypot(tensor.xx - tensor.yy, 2 * tensor.xy) / (tensor.xx + tensor.yy);
    double normal = atan2(2 * tensor.xy, tensor.xx - tensor.yy) / 2;
    Point step = {cos(normal), sin(normal)};
    for (int i = -GRID; i <= GRID; i++) {
        double x = from.x / search->cell + i * step.x;
        double y = from.y / search->cell + i * step.y;
        if (x >= 0 && y >= 0 && x < GRID && y < GRID)
            search->votes[(int)y][(int)x] += alignment;
    }
}

static void survey_block(Search *search, int left, int top) {
    Tensor tensor = {0};
    for (int y = top; y < MIN(top + BLOCK, search->picture->height); y++)
        for (int x = left; x < MIN(left + BLOCK, search->picture->width); x++) {
            Point slope = slope_at(search->picture, x, y);
            if (fabs(slope.x) + fabs(slope.y) < FAINTEST)
                continue;
            keep_edge(search, (Point){x, y});
            tensor.xx += slope.x * slope.x;
            tensor.xy += slope.x * slope.y;
            tensor.yy += slope.y * slope.y;
        }
    if (tensor.xx + tensor.yy > 0)
        vote(search, (Point){left + (BLOCK - 1) / 2.0, top + (BLOCK - 1) / 2.0}, tensor);
}

static Point most_voted(const Search *search) {
    enum { SPREAD = 4, WINDOW = 2 * SPREAD + 1 };
    Point best = {0};
    double most = 0;
    for (int y = SPREAD; y < GRID - SPREAD; y++)
        for (int x = SPREAD; x < GRID - SPREAD; x++) {
            double sum = 0;
            for (int i = 0; i < WINDOW * WINDOW; i++)
                sum += search->votes[y - SPREAD + i / WINDOW][x - SPREAD + i % WINDOW];
            if (sum > most) {
                most = sum;
                best = (Point){(x + 0.5) * search->cell, (y + 0.5) * search->cell};
            }
        }
    return best;
}

static void bin_radii(const Search *search, Point center) {
    memset(search->bins, 0, search->bin_count * sizeof *search->bins);
    for (size_t i = 0; i < search->edge_count; i++) {
        double place = distance(center, search->edges[i]) * BINS_A_PIXEL;
        size_t bin = (size_t)place;
        if (bin + 1 < search->bin_count) {
            search->bins[bin] += (double)bin + 1 - place;
            search->bins[bin + 1] += place - (double)bin;
        }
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

static double reach_about(const Search *search, Point center) {
    bin_radii(search, center);
    size_t bin = 0;
    for (double held = 0; held < 0.95 * (double)search->edge_count && bin < search->bin_count;)
        held += search->bins[bin++];
    return (double)bin / BINS_A_PIXEL;
}

static Center locate(Search *search, Point middle) {
    for (int top = 1; top < search->picture->height; top += BLOCK)
        for (int left = 1; left < search->picture->width; left += BLOCK)
            survey_block(search, left, top);
    if (search->edge_count == 0)
        return (Center){.point = middle};

    double step = search->cell / 2;
    Point point = sharpest_near(search, most_voted(search), step, 7);
    while (step > 0.1) {
        step /= 2;
        point = sharpest_near(search, point, step, 2);
    }
    point = (Point){round(point.x * 10) / 10, round(point.y * 10) / 10};
    return (Center){point, sharpness(search, point) / sharpness(search, middle),
                    reach_about(search, point)};
}

bool center_find(Pool *pool, const Drawing *drawing, Center *center) {
    Pool scratch = pool_scratch(pool);
    int side = MAX(drawing->picture.width, drawing->picture.height);
    size_t bin_count = (size_t)(side + 2) * 2 * BINS_A_PIXEL;
    Search *search = NEW(&scratch, Search, 1);
    double *bins = search ? NEW(&scratch, double, bin_count) : NULL;
    if (bins) {
        search->picture = &drawing->picture;
        search->cell = (double)side / GRID;
        search->bins = bins;
        search->bin_count = bin_count;
        *center = locate(search, drawing_middle(drawing));
    }
    pool_free(&scratch);
    return bins != NULL;
}
