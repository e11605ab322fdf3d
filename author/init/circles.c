/* Finds the circular walls of a flat picture, and chooses which of them to cut along. */
#include "author/init/draft.h"
#include "puzzles/art/profile.h"

/* A circular wall covers this much more of its circle than the corridors beside it do. */
#define PROMINENCE 0.2

enum { USUAL_RINGS = 3, CLEAR_OF_WALL = 6, SMALLEST_CIRCLE = 6 };

/* For each whole radius, how much of the circle has wall within a pixel of it. */
static double *measure_cover(const Draft *draft, int count) {
    double *cover = NEW(draft->pool, double, count);
    for (int radius = SMALLEST_CIRCLE; cover && radius < count; radius++) {
        SCOPED Pool scratch = pool_scratch(draft->pool);
        Profile profile;
        if (profile_take(&scratch, &draft->board.sheet.walls, draft->board.sheet.center,
                         (Annulus){radius - 1, radius + 1}, radius, &profile))
            cover[radius] = profile_cover(&profile);
        else
            cover = NULL;
    }
    return cover;
}

/* Where the cover falls through `level`, going from a peak by `step`. */
static double flank(const double *cover, int count, int peak, int step, double level) {
    int at = peak;
    while (at + step >= 0 && at + step < count && cover[at + step] > level)
        at += step;
    if (at + step < 0 || at + step >= count)
        return at + step;
    return at + step * (cover[at] - level) / (cover[at] - cover[at + step]);
}

static bool add_circle(Draft *draft, const double *cover, int count, int peak, double base) {
    double level = (cover[peak] + base) / 2;
    Annulus wall = {flank(cover, count, peak, -1, level), flank(cover, count, peak, 1, level)};
    return wall.inner < SMALLEST_CIRCLE || PUSH(draft->pool, draft->circles, wall);
}

/* Moves to the next peak (`sign` 1) or valley (-1), passing over mere ripples. */
static int next_extreme(const double *cover, int count, int from, int sign) {
    int extreme = from;
    for (int at = from; at < count && sign * (cover[extreme] - cover[at]) < PROMINENCE; at++)
        if (sign * (cover[at] - cover[extreme]) > 0)
            extreme = at;
    return extreme;
}

bool draft_find_circles(Draft *draft) {
    int count = (int)MAX(drawing_room(&draft->board), 0) + CLEAR_OF_WALL;
    const double *cover = measure_cover(draft, count);
    if (!cover)
        return false;
    for (int valley = 0;;) {
        int peak = next_extreme(cover, count, valley, 1);
        if (cover[peak] - cover[valley] < PROMINENCE)
            break;
        int next = next_extreme(cover, count, peak, -1);
        bool falls = cover[peak] - cover[next] >= PROMINENCE;
        if (!add_circle(draft, cover, count, peak, MAX(cover[valley], falls ? cover[next] : 0)))
            return false;
        if (!falls)
            break;
        valley = next;
    }
    return draft->circles.count >= 2 ||
           REFUSE(draft->pool->error, (Source){.file = draft->board.image.path},
                  "found no maze of circular walls in this picture; give the whole maze, seen "
                  "from straight above, or the sprites of all its rings");
}

double draft_rim_end(const Draft *draft) {
    const Annulus *circles = draft->circles.items;
    size_t last = draft->circles.count - 1;
    double thickest = 0;
    for (size_t i = 0; i < last; i++)
        thickest = MAX(thickest, circles[i].outer - circles[i].inner);
    return MIN(circles[last].inner + thickest / 2, annulus_middle(circles[last]));
}

static bool is_clear(const Draft *draft, double radius) {
    const Sheet *board = &draft->board.sheet;
    return mask_density(&board->walls, board->center, (Annulus){radius - 3, radius + 3}) < 0.002;
}

/* Clear of the rim and of any ornament on it, if that can be had. */
static double beyond_rim(const Draft *draft, double rim) {
    double farthest = drawing_room(&draft->board) + 2 * CLEAR_OF_WALL;
    for (int clear = CLEAR_OF_WALL; rim + clear <= MIN(farthest, 1.15 * rim); clear++)
        if (is_clear(draft, rim + clear))
            return rim + clear;
    return MIN(rim + CLEAR_OF_WALL, farthest);
}

/* Where the last ring ends. The start stays off it, and so does not turn. */
static double last_cut(const Draft *draft, size_t *walls_within) {
    const Annulus *circles = draft->circles.items;
    *walls_within = draft->circles.count - 1;
    Annulus rim = circles[*walls_within];
    if (draft->start.kind == PLACE_OUTSIDE)
        return beyond_rim(draft, rim.outer);
    if (distance(draft->start.point, draft->board.sheet.center) < rim.inner && *walls_within > 1)
        return annulus_middle(circles[--*walls_within]);
    return draft_rim_end(draft);
}

static size_t nearest_circle(const Draft *draft, size_t first, size_t last, double radius) {
    const Annulus *circles = draft->circles.items;
    while (first < last && fabs(annulus_middle(circles[first + 1]) - radius) <
                               fabs(annulus_middle(circles[first]) - radius))
        first++;
    return first;
}

bool draft_choose_cuts(Draft *draft, size_t ring_count) {
    size_t most;
    double end = last_cut(draft, &most);
    if (ring_count == 0)
        ring_count = MIN(USUAL_RINGS, most);
    if (ring_count > most)
        return REFUSE(draft->pool->error, (Source){.file = draft->board.image.path},
                      "positions are given for %zu rings, but the circular walls found here "
                      "leave room for %zu; give fewer",
                      ring_count, most);

    double hub = draft->circles.items[0].inner;
    double inner =
        hub > 2 * CLEAR_OF_WALL && is_clear(draft, hub - CLEAR_OF_WALL) ? hub - CLEAR_OF_WALL : 0;
    for (size_t ring = 1, wall = 0; ring <= ring_count; ring++) {
        double outer = end;
        if (ring < ring_count) {
            double even = hub + (end - hub) * (double)ring / (double)ring_count;
            wall = nearest_circle(draft, wall + 1, most - (ring_count - ring), even);
            outer = annulus_middle(draft->circles.items[wall]);
        }
        if (!PUSH(draft->pool, draft->rings, (DraftRing){.band = {inner, outer}}))
            return false;
        inner = outer;
    }
    return true;
}
