#include "puzzles/art/cut_survey.h"

#include "puzzles/art/edges.h"
#include "puzzles/art/tone.h"
#include "support/platform/processor.h"

enum {
    SAMPLES = 64,
    SAMPLES_A_PIXEL = 2,
    RAYS_A_PIXEL = 2,
    SMOOTHED = 7, /* rays */
    NARROWEST_DOOR = 5 * RAYS_A_PIXEL
};
/* Whole pixels place the edges of a thicker wall well enough. */
#define THICKEST_REFINED 9.0
/* The pixel grid alone moves an edge by up to half a pixel. */
#define LEAST_STEP 0.6
#define THINNEST_PAIR 1.7 /* of rims */

typedef LIST(float) Values;

/* By Hoare's selection, which reorders them. There must be some. */
static double percentile(float *values, size_t count, double fraction) {
    ptrdiff_t wanted = (ptrdiff_t)(fraction * (double)count);
    for (ptrdiff_t first = 0, last = (ptrdiff_t)count - 1; first < last;) {
        float pivot = values[wanted];
        ptrdiff_t low = first, high = last;
        while (low <= high) {
            while (values[low] < pivot)
                low++;
            while (values[high] > pivot)
                high--;
            if (low <= high) {
                float moved = values[low];
                values[low++] = values[high];
                values[high--] = moved;
            }
        }
        first = high < wanted ? low : first;
        last = low > wanted ? high : last;
    }
    return values[wanted];
}

static uint64_t samples_in(Annulus offsets) {
    return run_bits((Run){(int)lround(offsets.inner * SAMPLES_A_PIXEL) + SAMPLES / 2,
                          (int)lround(offsets.outer * SAMPLES_A_PIXEL) + SAMPLES / 2},
                    0);
}

static double sample_start(int sample) {
    return (sample - SAMPLES / 2.0) / SAMPLES_A_PIXEL;
}

typedef struct {
    const Sheet *sheet;
    const Rule *rule;
    double radius;
    CutSurvey *survey;
    uint64_t short_of_center; /* the samples: a ray does not go on through it */
} Surveyor;

static Point direction_of(const CutSurvey *survey, int ray) {
    return polar(ORIGIN, 1, (ray + 0.5) / survey->ray_count);
}

static Point along(const Surveyor *surveyor, Point direction, double offset) {
    Point center = surveyor->sheet->center;
    double radius = surveyor->radius + offset;
    return (Point){center.x + radius * direction.x, center.y + radius * direction.y};
}

static bool is_on(const Mask *mask, Point point) {
    return point.x >= 0 && point.y >= 0 && point.x < mask->width && point.y < mask->height;
}

/* This is most of the cost of a cut, so it steps in fixed point, and has no branches. */
VECTORIZED static uint64_t take_samples(const Mask *walls, Point first, Point step) {
    enum { ONE = 1 << 16 };
    int64_t x = (int64_t)(first.x * ONE), dx = (int64_t)(step.x * ONE);
    int64_t y = (int64_t)(first.y * ONE), dy = (int64_t)(step.y * ONE);
    uint32_t width = walls->width, height = walls->height, row_bits = walls->stride * 64;
    uint32_t bits[SAMPLES];
    for (uint32_t i = 0; i < SAMPLES; i++) {
        uint32_t column = ((uint32_t)x + i * (uint32_t)dx) / ONE;
        uint32_t row = ((uint32_t)y + i * (uint32_t)dy) / ONE;
        /* The bit after a row is clear. */
        bits[i] = column < width && row < height ? row * row_bits + column : width;
    }
    uint64_t samples = 0;
#pragma GCC unroll 8
    for (int i = SAMPLES - 1; i >= 0; i--)
        samples = 2 * samples + (walls->words[bits[i] / 64] >> bits[i] % 64 & 1);
    return samples;
}

static Ray cast_ray(const Surveyor *surveyor, Point direction, uint64_t near_cut) {
    const Mask *walls = &surveyor->sheet->walls;
    Point first = along(surveyor, direction, sample_start(0) + 0.5 / SAMPLES_A_PIXEL);
    Point step = {direction.x / SAMPLES_A_PIXEL, direction.y / SAMPLES_A_PIXEL};
    Ray ray = {.samples = take_samples(walls, first, step) & surveyor->short_of_center};
    ray.is_walled = ray.samples & near_cut;
    if (!ray.is_walled)
        return ray;
    int from = __builtin_ctzll(ray.samples & near_cut);
    int to = SAMPLES - __builtin_clzll(ray.samples & near_cut);
    uint64_t before = ~ray.samples & run_bits((Run){0, from}, 0);
    uint64_t after = ~ray.samples & run_bits((Run){to, SAMPLES}, 0);
    from = before ? SAMPLES - __builtin_clzll(before) : 0;
    to = after ? __builtin_ctzll(after) : SAMPLES;
    ray.wall = (Annulus){sample_start(from), sample_start(to)};
    ray.is_cropped = !is_on(walls, along(surveyor, direction, ray.wall.outer + 2));
    return ray;
}

static double tone_along(const Surveyor *surveyor, Point direction, double offset) {
    return tone_at(&surveyor->sheet->picture, surveyor->rule, along(surveyor, direction, offset));
}

/* Blur moves ink but keeps its amount and its centroid, and those give both edges. */
static void refine_ray(const Surveyor *surveyor, Point direction, double purest, Ray *ray) {
    Annulus span = annulus_widened(ray->wall, 1.5);
    double floors[] = {tone_along(surveyor, direction, span.inner),
                       tone_along(surveyor, direction, span.outer)};
    int count = (int)(annulus_width(span) * SAMPLES_A_PIXEL);
    double ink = 0, moment = 0;
    for (int i = 1; i < count; i++) {
        double offset = span.inner + (double)i / SAMPLES_A_PIXEL;
        double ground = floors[2 * i > count];
        double cover = (ground - tone_along(surveyor, direction, offset)) / MAX(ground - purest, 1);
        ink += CLAMP(cover, 0, 1) / SAMPLES_A_PIXEL;
        moment += CLAMP(cover, 0, 1) / SAMPLES_A_PIXEL * offset;
    }
    Annulus fine = annulus_widened((Annulus){moment / ink, moment / ink}, ink / 2);
    if (fabs(fine.inner - ray->wall.inner) <= 1.1 && fabs(fine.outer - ray->wall.outer) <= 1.1)
        ray->wall = fine;
}

static bool is_thin(const Ray *ray) {
    return ray->is_walled && !ray->is_cropped && annulus_width(ray->wall) <= THICKEST_REFINED;
}

static void refine_rays(const Surveyor *surveyor, float *values) {
    CutSurvey *survey = surveyor->survey;
    size_t count = 0;
    for (int i = 0; i < survey->ray_count; i += SMOOTHED) {
        Annulus wall = survey->rays[i].wall;
        if (is_thin(&survey->rays[i]))
            values[count++] =
                (float)tone_along(surveyor, direction_of(survey, i), (wall.inner + wall.outer) / 2);
    }
    double purest = count > 0 ? percentile(values, count, 0.1) : 0;
    for (int i = 0; count > 0 && i < survey->ray_count; i++)
        if (is_thin(&survey->rays[i]))
            refine_ray(surveyor, direction_of(survey, i), purest, &survey->rays[i]);
}

static const Ray *ray_at(const CutSurvey *survey, int ray) {
    return &survey->rays[ray >= 0 && ray < survey->ray_count ? ray : wrap(ray, survey->ray_count)];
}

/* A median keeps the step at a door's jamb. */
static double smooth_edge(const CutSurvey *survey, int ray, int facing) {
    double own = band_end(survey->rays[ray].wall, facing);
    if (fabs(own) == sample_start(SAMPLES))
        return own;
    double edges[SMOOTHED] = {0};
    int count = 0;
    for (int i = ray - SMOOTHED / 2; i <= ray + SMOOTHED / 2; i++) {
        if (!ray_at(survey, i)->is_walled)
            continue;
        double edge = band_end(ray_at(survey, i)->wall, facing);
        int place = count++;
        for (; place > 0 && edges[place - 1] > edge; place--)
            edges[place] = edges[place - 1];
        edges[place] = edge;
    }
    return edges[count / 2];
}

/* Half doors are left out by leaning away from the cut, and a few hundred rays are enough. */
static double usual_edge(CutSurvey *survey, int facing, int stride, float *values) {
    size_t count = 0;
    for (int i = 0, walled = 0; i < survey->ray_count; i++)
        if (survey->rays[i].is_walled && walled++ % stride == 0)
            values[count++] = (float)band_end(survey->rays[i].smooth, facing);
    double edge = percentile(values, count, 0.5 + 0.1 * facing);
    for (size_t i = 0; i < count; i++)
        values[i] = fabsf(values[i] - (float)edge);
    survey->noise = MAX(survey->noise, 1.9 * percentile(values, count, 0.4));
    return edge;
}

static double usual_width(const CutSurvey *survey, int stride, float *values) {
    size_t count = 0;
    for (int i = 0, walled = 0; i < survey->ray_count; i++)
        if (survey->rays[i].is_walled && walled++ % stride == 0)
            values[count++] = (float)annulus_width(survey->rays[i].smooth);
    return percentile(values, count, 0.5);
}

/* Means over the rays that have one, if most do. */
static void measure_groove(CutSurvey *survey, int walled) {
    double grooved = 0, samples = 0, moment = 0;
    for (const Ray *ray = survey->rays; ray < survey->rays + survey->ray_count; ray++) {
        uint64_t floor = ray->is_walled ? ~ray->samples & samples_in(ray->wall) : 0;
        grooved += floor != 0;
        for (; floor; floor &= floor - 1, samples++)
            moment += sample_start(__builtin_ctzll(floor)) + 0.5 / SAMPLES_A_PIXEL;
    }
    if (3 * grooved > walled) {
        survey->groove = samples / grooved / SAMPLES_A_PIXEL;
        survey->groove_middle = moment / samples;
    }
}

bool survey_take(Pool *pool, const Sheet *sheet, const Rule *rule, double radius, double reach,
                 CutSurvey *survey) {
    *survey = (CutSurvey){.ray_count = (int)ceil(FULL_TURN * MAX(radius, 1) * RAYS_A_PIXEL)};
    float *values = NEW(pool, float, survey->ray_count);
    if (!values || !(survey->rays = NEW(pool, Ray, survey->ray_count)))
        return false;
    const Surveyor surveyor = {sheet, rule, radius, survey,
                               samples_in((Annulus){-radius, SAMPLES})};
    uint64_t near_cut = samples_in((Annulus){-reach, reach});
    uint64_t closer = samples_in((Annulus){1 - reach, reach - 1});
    int walled = 0, close = 0;
    Point direction = direction_of(survey, 0), turn = polar(ORIGIN, 1, 1.0 / survey->ray_count);
    for (int i = 0; i < survey->ray_count; i++) {
        survey->rays[i] = cast_ray(&surveyor, direction, near_cut);
        direction = (Point){-direction.x * turn.y - direction.y * turn.x,
                            direction.x * turn.x - direction.y * turn.y};
        walled += survey->rays[i].is_walled;
        close += (survey->rays[i].samples & closer) != 0;
    }
    survey->cover = (double)walled / survey->ray_count;
    if (walled == 0)
        return true;

    survey->close = (double)close / walled;
    measure_groove(survey, walled);
    refine_rays(&surveyor, values);
    for (int i = 0; i < survey->ray_count; i++)
        if (survey->rays[i].is_walled)
            survey->rays[i].smooth =
                (Annulus){smooth_edge(survey, i, INWARDS), smooth_edge(survey, i, OUTWARDS)};
    int stride = walled / 500 + 1;
    survey->usual.inner = usual_edge(survey, INWARDS, stride, values);
    survey->usual.outer = usual_edge(survey, OUTWARDS, stride, values);
    survey->width = usual_width(survey, stride, values);
    return true;
}

/* Floor that ends at a line just beyond is a groove, which comes and goes with the pixel grid. */
static bool opens_onto_floor(const CutSurvey *survey, const Ray *ray, int facing) {
    double from = band_end(ray->smooth, facing) + facing, to = band_end(survey->usual, facing);
    return facing * (to - from) < 2 || !(ray->samples & samples_in(between(from, to)));
}

static bool is_halved(const CutSurvey *survey, const Ray *ray) {
    return survey->width >= THINNEST_PAIR && annulus_width(ray->smooth) <= 0.6 * survey->width;
}

bool survey_narrows(const CutSurvey *survey) {
    for (int i = 0, width = 0; i < survey->ray_count + NARROWEST_DOOR; i++) {
        const Ray *ray = ray_at(survey, i);
        width = ray->is_walled && !ray->is_cropped && is_halved(survey, ray) ? width + 1 : 0;
        if (width >= NARROWEST_DOOR)
            return true;
    }
    return false;
}

/* The edge that faces this way steps back, and the other stays where it is. A step that the noise
 * could explain must also leave about half the wall. */
static bool is_half_door(const CutSurvey *survey, const Ray *ray, int facing, double reach) {
    double back = facing * (band_end(survey->usual, facing) - band_end(ray->smooth, facing));
    double other = facing * (band_end(ray->smooth, -facing) - band_end(survey->usual, -facing));
    return ray->is_walled && !ray->is_cropped &&
           back >= MAX(LEAST_STEP, (is_halved(survey, ray) ? 2.5 : 4) * survey->noise) &&
           fabs(other) <= 0.6 * back && fabs(band_end(ray->smooth, facing)) <= reach &&
           opens_onto_floor(survey, ray, facing);
}

/* A door's end runs along the circle, as a chamfer or a ragged edge does not. */
static bool find_door_ends(Pool *pool, const CutSurvey *survey, int facing, double reach,
                           Values *ends) {
    double leeway = MAX(0.75, 2 * survey->noise), first = 0;
    for (int i = 0, width = 0; i < survey->ray_count + NARROWEST_DOOR; i++) {
        const Ray *ray = ray_at(survey, i);
        double end = band_end(ray->smooth, facing);
        width = fabs(end - first) > leeway ? 0 : width;
        first = width == 0 ? end : first;
        width = is_half_door(survey, ray, facing, reach) ? width + 1 : 0;
        if (width >= NARROWEST_DOOR && !PUSH(pool, *ends, (float)end))
            return false;
    }
    return true;
}

bool survey_half_doors(Pool *pool, const CutSurvey *survey, double reach, HalfDoors *doors) {
    Values inner = {0}, outer = {0};
    if (!find_door_ends(pool, survey, INWARDS, reach, &inner) ||
        !find_door_ends(pool, survey, OUTWARDS, reach, &outer))
        return false;
    /* A door in the inner rim ends at the outer rim's start, and the other way round. */
    double start = inner.count > 0 ? percentile(inner.items, inner.count, 0.5) : 0;
    double end = outer.count > 0 ? percentile(outer.items, outer.count, 0.5) : 0;
    *doors = (HalfDoors){.found = inner.count + outer.count > 0,
                         .parting = between(outer.count > 0 ? end : start - survey->groove,
                                            inner.count > 0 ? start : end + survey->groove)};
    return true;
}

/* Gives runs of fewer than `width` bins that equal `value` the other value, or else that width. */
static void even_out(Profile *profile, bool value, int width, bool widen) {
    int bins = profile->bins;
    for (int i = 0, length = bins; i <= bins + width; i++) {
        if (profile->walled[i < bins ? i : i % bins] == value) {
            length++;
            continue;
        }
        int spare = widen ? (width - length + 1) / 2 : 0;
        if (length > 0 && length < width) {
            for (int bin = i - length - spare; bin < i + spare; bin++)
                profile->walled[wrap(bin, bins)] = true;
            i += spare;
        }
        length = 0;
    }
}

bool survey_profile(Pool *pool, const CutSurvey *survey, double end, int facing, double depth,
                    Profile *profile) {
    *profile = (Profile){survey->ray_count, NEW(pool, bool, survey->ray_count)};
    if (!profile->walled)
        return false;
    double at = end - facing * depth;
    uint64_t nearby = samples_in(annulus_widened((Annulus){at, at}, 0.75));
    for (int i = 0; i < survey->ray_count; i++) {
        const Ray *ray = &survey->rays[i];
        /* Smoothing takes out a thin wall that ends here, but such a wall goes on well behind. */
        double reached = MAX(facing * (at - band_end(ray->smooth, -facing)),
                             facing * (at - band_end(ray->wall, -facing)) - 1);
        profile->walled[i] = ray->samples & nearby && (!ray->is_walled || reached >= 0);
    }
    /* Neither a slit nor a wall of under a pixel would outlast being drawn and turned. */
    even_out(profile, false, 2 * RAYS_A_PIXEL, false);
    even_out(profile, true, 2 * RAYS_A_PIXEL - 1, true);
    return true;
}

int survey_branches(const CutSurvey *survey, int side) {
    enum { SHORTEST_BRANCH = 5 };
    int count = 0;
    bool was_branch = false;
    for (const Ray *ray = survey->rays; ray < survey->rays + survey->ray_count; ray++) {
        double length = side * (band_end(ray->wall, side) - band_end(survey->usual, side));
        bool is_branch = ray->is_walled && length >= SHORTEST_BRANCH;
        count += is_branch && !was_branch;
        was_branch = is_branch;
    }
    return count;
}
