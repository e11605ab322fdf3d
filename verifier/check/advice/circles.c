/* Rays from the stated centre cross the edges of walls. Seen from the true centre, those crossings
 * pile up at a few radii. */
#include "verifier/check/advice/circles.h"

#include <string.h>

enum { RANKS_TRIED = 3, TRIANGLES = 7, LEAST_RADIUS = 8 };
/* Another centre must fit this much better, and have a circle that this share of the rays meet. */
#define CLEARLY_BETTER 2.0
#define LEAST_SHARE 0.4

typedef struct {
    Point point;
    bool entering; /* a wall's near and far edges are counted apart */
} Transition;

typedef struct {
    LIST(Transition) list;
    size_t ends[RAYS]; /* by ray: where its transitions end */
    int radii;
    int *tally; /* by radius, then `entering` */
} Survey;

typedef struct {
    Point center;
    double score;
    int most; /* transitions on one circle */
} Fit;

static bool follow_ray(Pool *scratch, const Sheet *sheet, Annulus sorted, int ray, Survey *survey) {
    Point direction = ray_direction(ray);
    bool was_solid = false;
    bool was_sorted = false;
    bool was_wall = false;
    for (int radius = 0;; radius++) {
        Point point = {sheet->center.x + radius * direction.x,
                       sheet->center.y + radius * direction.y};
        bool on_sheet = point.x >= 0 && point.y >= 0 && point.x < sheet->walls.width &&
                        point.y < sheet->walls.height;
        if (!on_sheet)
            break;
        bool solid = !sheet->opaque.words || mask_get(&sheet->opaque, (int)point.x, (int)point.y);
        bool wall = mask_get(&sheet->walls, (int)point.x, (int)point.y);
        bool is_sorted = radius > sorted.inner + 1 && radius < sorted.outer - 1;
        bool outline = radius > 0 && solid != was_solid;
        if ((outline || (is_sorted && was_sorted && wall != was_wall)) &&
            !PUSH(scratch, survey->list, (Transition){point, outline ? solid : wall}))
            return false;
        was_solid = solid;
        was_sorted = is_sorted;
        was_wall = wall;
    }
    survey->ends[ray] = survey->list.count;
    return true;
}

static Fit fit_about(const Survey *survey, Point center) {
    int *tally = survey->tally;
    int farthest = 0;
    for (size_t i = 0; i < survey->list.count; i++) {
        Transition at = survey->list.items[i];
        double exact = distance(center, at.point);
        int radius = (int)MIN(exact, survey->radii - 1);
        tally[2 * radius + at.entering]++;
        farthest = MAX(farthest, radius);
    }
    /* Cubes, so that one whole circle outweighs any number of scraps. */
    Fit fit = {.center = center};
    int64_t cubes = 0;
    for (int i = 2 * LEAST_RADIUS; i < 2 * (farthest + 1); i++) {
        int on_circle = tally[i] + tally[i - 2];
        cubes += (int64_t)on_circle * on_circle * on_circle;
        fit.most = MAX(fit.most, on_circle);
    }
    fit.score = (double)cubes;
    memset(tally, 0, 2 * (size_t)(farthest + 1) * sizeof *tally);
    return fit;
}

static bool improve(const Survey *survey, Point center, Fit *best) {
    Fit fit = fit_about(survey, center);
    bool better = fit.score > best->score;
    if (better)
        *best = fit;
    return better;
}

/* A negative rank counts from the ray's far end. */
static bool transition_at(const Survey *survey, int ray, int rank, Point *point) {
    size_t first = ray == 0 ? 0 : survey->ends[ray - 1];
    int count = (int)(survey->ends[ray] - first);
    if (rank >= count || rank < -count)
        return false;
    *point = survey->list.items[first + wrap(rank, count)].point;
    return true;
}

/* The centre of the circle through the transitions of one rank on three rays. */
static bool guess_center(const Survey *survey, int ray, int rank, Point *center) {
    Point a;
    Point b;
    Point c;
    if (!transition_at(survey, ray, rank, &a) ||
        !transition_at(survey, (ray + RAYS / 3) % RAYS, rank, &b) ||
        !transition_at(survey, (ray + 2 * RAYS / 3) % RAYS, rank, &c))
        return false;
    b = (Point){b.x - a.x, b.y - a.y};
    c = (Point){c.x - a.x, c.y - a.y};
    double area = 2 * (b.x * c.y - b.y * c.x);
    double b_squared = b.x * b.x + b.y * b.y;
    double c_squared = c.x * c.x + c.y * c.y;
    if (fabs(area) < 1)
        return false;
    *center = (Point){a.x + (c.y * b_squared - b.y * c_squared) / area,
                      a.y + (b.x * c_squared - c.x * b_squared) / area};
    return true;
}

static void climb(const Survey *survey, Fit *best) {
    static const double steps[] = {4, 2, 1, 0.5};
    static const Point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < LENGTH(steps); i++)
        for (size_t way = 0, failures = 0; failures < LENGTH(ways); way++) {
            Point by = ways[way % LENGTH(ways)];
            Point next = {best->center.x + by.x * steps[i], best->center.y + by.y * steps[i]};
            failures = improve(survey, next, best) ? 0 : failures + 1;
        }
}

bool circles_center(Pool *scratch, const Sheet *sheet, Annulus sorted, Point *center) {
    Survey survey = {.radii = 2 * (sheet->walls.width + sheet->walls.height)};
    if (!(survey.tally = NEW(scratch, int, 2 * (size_t)survey.radii)))
        return false;
    for (int ray = 0; ray < RAYS; ray++)
        if (!follow_ray(scratch, sheet, sorted, ray, &survey))
            return false;

    Fit stated = fit_about(&survey, sheet->center);
    Fit best = stated;
    Point guess;
    for (int rank = -RANKS_TRIED; rank < RANKS_TRIED; rank++)
        for (int i = 0; i < TRIANGLES; i++)
            if (guess_center(&survey, i * RAYS / 3 / TRIANGLES, rank, &guess) &&
                mask_holds(&sheet->walls, (int)CLAMP(guess.x, -1, sheet->walls.width),
                           (int)CLAMP(guess.y, -1, sheet->walls.height)))
                improve(&survey, guess, &best);
    climb(&survey, &best);
    bool clear = best.score > CLEARLY_BETTER * stated.score && best.most >= LEAST_SHARE * RAYS;
    *center = clear ? best.center : sheet->center;
    return true;
}
