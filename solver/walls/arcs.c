#include "solver/walls/arcs.h"

#include "support/parity.h"

/* Both along and across the circles. These samples also stand in for the layer's own rooms, so a
 * way of 2 px must show in them however it slants. */
enum { SAMPLES_PER_PIXEL = 2 };

Circles circles_through(const Ends *ends) {
    double first = distance(ORIGIN, ends->inner), width = distance(ORIGIN, ends->outer) - first;
    int last = (int)ceil(width * SAMPLES_PER_PIXEL);
    return (Circles){first, width / last, last};
}

typedef struct {
    const Layer *layer;
    const Point *directions; /* by sample */
    int samples;
    double radius;
} Circle;

static Point sample_point(const Circle *circle, int sample) {
    Point center = circle->layer->center, direction = circle->directions[sample];
    return (Point){center.x + circle->radius * direction.x,
                   center.y + circle->radius * direction.y};
}

/* Of the centre of the pixel under a sample. */
static double pixel_angle(const Circle *circle, int sample) {
    Point point = sample_point(circle, sample), direction = circle->directions[sample];
    Point off = point_minus(cell_center(cell_under(point)), point);
    return (sample + 0.5) / circle->samples +
           (off.y * direction.x - off.x * direction.y) / (FULL_TURN * MAX(circle->radius, 1));
}

static bool sample_circle(Pool *pool, const Circle *circle, WallArcs *walls) {
    int samples = circle->samples;
    for (int from = 0, to = 0; from < samples; from = ++to) {
        while (to < samples && mask_sample(&circle->layer->walls, sample_point(circle, to)))
            to++;
        if (to > from &&
            !PUSH(pool, walls->arcs,
                  (WallArc){(double)from / samples, (double)to / samples, pixel_angle(circle, from),
                            pixel_angle(circle, to - 1), 0}))
            return false;
    }
    return true;
}

/* The cut only runs from end to end, so beyond them a wall that goes right round parts nothing. */
static void join_round(WallArcs *walls, Circles circles, int before, int after, uint32_t *parents) {
    const uint32_t *begins = walls->begins;
    if (begins[before] == begins[before + 1] || begins[after] == begins[after + 1])
        return;
    uint32_t last = begins[before + 1] - 1, first = begins[after];
    bool is_cut = walls->first_circle + MIN(before, after) >= 0 &&
                  walls->first_circle + MAX(before, after) <= circles.last;
    if (walls->arcs.items[last].to == 1 && walls->arcs.items[first].from == 0)
        walls->has_loop |= parity_join(parents, 2 * last, 2 * first + is_cut) == ODD_LOOP;
}

static void join_across(WallArcs *walls, int circle, uint32_t *parents) {
    const WallArc *arcs = walls->arcs.items;
    const uint32_t *begins = &walls->begins[circle];
    for (uint32_t below = begins[0], above = begins[1]; below < begins[1] && above < begins[2];) {
        if (arcs[below].from <= arcs[above].to && arcs[above].from <= arcs[below].to)
            walls->has_loop |= parity_join(parents, 2 * below, 2 * above) == ODD_LOOP;
        if (arcs[below].to < arcs[above].to)
            below++;
        else
            above++;
    }
}

static bool find_pieces(Pool *scratch, Circles circles, WallArcs *walls) {
    uint32_t *parents = NEW(scratch, uint32_t, walls->arcs.count);
    if (!parents)
        return false;
    parity_reset(parents, walls->arcs.count);
    for (int circle = 0; circle < walls->circle_count; circle++) {
        join_round(walls, circles, circle, circle, parents);
        if (circle + 1 == walls->circle_count)
            break;
        join_round(walls, circles, circle, circle + 1, parents);
        join_round(walls, circles, circle + 1, circle, parents);
        join_across(walls, circle, parents);
    }
    for (uint32_t i = 0; i < walls->arcs.count; i++)
        walls->arcs.items[i].node = parity_root(parents, 2 * i);
    return true;
}

bool wall_arcs_find(Pool *pool, const Layer *layer, Circles circles, Point end, WallArcs *walls) {
    *walls = (WallArcs){0};
    if (annulus_is_empty(layer->reach))
        return true;
    Annulus span = annulus_widened(layer->reach, 1);
    int samples = (int)ceil(FULL_TURN * span.outer * SAMPLES_PER_PIXEL);
    /* The first sample of the end's circle is the end itself, which is known to be floor. */
    walls->cut = angle_of(ORIGIN, end) - 0.5 / samples;
    walls->first_circle = (int)ceil((MAX(span.inner, 0) - circles.first_radius) / circles.spacing);
    walls->circle_count =
        (int)floor((span.outer - circles.first_radius) / circles.spacing) + 1 - walls->first_circle;

    SCOPED Pool scratch = pool_scratch(pool);
    Point *directions = NEW(&scratch, Point, samples);
    if (!directions || !(walls->begins = NEW(pool, uint32_t, walls->circle_count + 1)))
        return false;
    for (int i = 0; i < samples; i++)
        directions[i] = polar(ORIGIN, 1, walls->cut + (i + 0.5) / samples);
    for (int circle = 0; circle < walls->circle_count; circle++) {
        double radius = circle_radius(circles, walls->first_circle + circle);
        if (!sample_circle(pool, &(Circle){layer, directions, samples, radius}, walls))
            return false;
        walls->begins[circle + 1] = (uint32_t)walls->arcs.count;
    }
    return find_pieces(&scratch, circles, walls);
}
