#include "puzzles/art/annulus.h"

#include "support/platform/processor.h"

Point turned(Point point, Point from, double angle, Point to) {
    double cosine = cos(angle * FULL_TURN);
    double sine = sin(angle * FULL_TURN);
    double x = point.x - from.x;
    double y = point.y - from.y;
    return (Point){to.x + x * cosine - y * sine, to.y + x * sine + y * cosine};
}

/* The pixels of a row that are less than `radius` from the centre. */
static inline Run disc_run(const Scan *scan, double radius) {
    double dy = scan->y + 0.5 - scan->center.y;
    if (radius <= fabs(dy))
        return (Run){0, 0};
    if (isinf(radius))
        return (Run){0, scan->mask->width};
    double half = sqrt(radius * radius - dy * dy);
    double from = floor(scan->center.x - half - 0.5) + 1;
    double to = ceil(scan->center.x + half - 0.5);
    return (Run){(int)CLAMP(from, 0, scan->mask->width), (int)CLAMP(to, 0, scan->mask->width)};
}

Scan scan_annulus(const Mask *mask, Point center, Annulus annulus) {
    return (Scan){
        .y = (int)CLAMP(center.y - annulus.outer - 1, 0, mask->height) - 1,
        .last_y = (int)CLAMP(center.y + annulus.outer, -1, mask->height - 1),
        .mask = mask,
        .center = center,
        .annulus = annulus,
    };
}

VECTORIZED bool scan_next(Scan *scan) {
    for (;;) {
        if (scan->right.from < scan->right.to) {
            scan->run = scan->right;
            scan->right = (Run){0, 0};
            return true;
        }
        if (scan->y >= scan->last_y)
            return false;
        scan->y++;
        scan->run = disc_run(scan, scan->annulus.outer);
        Run hole = disc_run(scan, scan->annulus.inner);
        if (hole.from < hole.to) {
            scan->right = (Run){hole.to, scan->run.to};
            scan->run.to = MIN(scan->run.to, hole.from);
        }
        if (scan->run.from < scan->run.to)
            return true;
    }
}

bool scan_next_of(Scan *scan, bool value) {
    for (;;) {
        scan->rest.from = mask_find(scan->mask, scan->y, scan->rest, value);
        if (scan->rest.from < scan->rest.to) {
            scan->run = (Run){scan->rest.from, mask_find(scan->mask, scan->y, scan->rest, !value)};
            scan->rest.from = scan->run.to;
            return true;
        }
        if (!scan_next(scan))
            return false;
        scan->rest = scan->run;
    }
}

Annulus run_extent(Point center, int y, Run run) {
    double first = run.from + 0.5;
    double last = run.to - 0.5;
    double nearest = CLAMP(floor(center.x) + 0.5, first, last);
    double farthest = center.x - first > last - center.x ? first : last;
    return (Annulus){distance(center, (Point){nearest, y + 0.5}),
                     distance(center, (Point){farthest, y + 0.5})};
}

/* The last set pixel to the left of `x`. There must be one. */
static int last_before(const Mask *mask, int y, int x) {
    const uint64_t *row = mask_row(mask, y);
    int word = x / 64;
    uint64_t bits = row[word] & run_bits((Run){0, x}, word);
    while (bits == 0)
        bits = row[--word];
    return word * 64 + 63 - __builtin_clzll(bits);
}

/* Of each row, only the set pixels at its ends and those on each side of the centre can count. */
Annulus mask_extent(const Mask *mask, Point center) {
    Annulus extent = EMPTY_ANNULUS;
    int middle = (int)CLAMP(center.x, 0, mask->width);
    for (int y = 0; y < mask->height; y++) {
        int first = mask_find(mask, y, (Run){0, mask->width}, true);
        if (first == mask->width)
            continue;
        int last = last_before(mask, y, mask->width);
        const int columns[] = {first, last, first < middle ? last_before(mask, y, middle) : first,
                               mask_find(mask, y, (Run){middle, last}, true)};
        for (size_t i = 0; i < LENGTH(columns); i++) {
            double radius = distance(center, cell_center((Cell){columns[i], y}));
            extent = annulus_spanning(extent, (Annulus){radius, radius});
        }
    }
    return extent;
}

Box mask_box(const Mask *mask) {
    Point least = {INFINITY, INFINITY}, most = ORIGIN;
    for (Scan scan = scan_mask(mask); scan_next_of(&scan, true);) {
        least = (Point){MIN(least.x, scan.run.from), MIN(least.y, scan.y)};
        most = (Point){MAX(most.x, scan.run.to), scan.y + 1};
    }
    return (Box){{MIN(least.x, most.x), MIN(least.y, most.y)}, most};
}

VECTORIZED double mask_density(const Mask *mask, Point center, Annulus annulus) {
    size_t set = 0;
    size_t all = 0;
    for (Scan scan = scan_annulus(mask, center, annulus); scan_next(&scan);) {
        all += scan.run.to - scan.run.from;
        for (int word = scan.run.from / 64; word * 64 < scan.run.to; word++)
            set += __builtin_popcountll(mask_row(mask, scan.y)[word] & run_bits(scan.run, word));
    }
    return all == 0 ? 0 : (double)set / (double)all;
}
