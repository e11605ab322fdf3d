#include "verifier/check/advice/doors.h"

/* Enough for a door of the finest map. */
enum { BINS = MAX_MAP_COLUMNS };

typedef LIST(double) Angles;

static void add_arc(const Seam *seam, Arc arc, int *bins) {
    double scale = BINS / (double)seam->full_turn;
    long end = lround((double)arc.to * scale);
    for (long bin = lround((double)arc.from * scale); bin < end; bin++)
        bins[bin]++;
}

/* In a picture, a room may run all along the seam behind a thin wall. What one would call its door
 * is where it is open on every circle of the seam. */
static bool find_middles(Pool *scratch, const Seam *seam, Bank bank, Angles *middles) {
    const SeamSide *of = &seam->sides[bank.side];
    int *open = NEW(scratch, int, BINS);
    int *counted = NEW(scratch, int, BINS);
    if (!open || !counted)
        return false;
    for (size_t i = 0; i < of->open.count; i++)
        add_arc(seam, of->open.items[i], open);
    for (size_t i = 0; i < of->doors.count; i++)
        if (!bank.rooms || bank.rooms[of->doors.items[i].room])
            add_arc(seam, of->doors.items[i].arc, counted);

    /* Start at a wall, so that a door across the top stays in one piece. */
    int first = 0;
    while (first < BINS && counted[first] && open[first] == seam->circles)
        first++;
    for (int i = first + 1, width = 0; i <= first + BINS; i++) {
        if (counted[i % BINS] && open[i % BINS] == seam->circles) {
            width++;
            continue;
        }
        double middle = (i - width / 2.0) / BINS + bank.turn;
        if (width > 0 && !PUSH(scratch, *middles, middle - floor(middle)))
            return false;
        width = 0;
    }
    return true;
}

bool doors_nearest(Pool *scratch, const Seam *seam, const Bank banks[2], DoorPair *pair) {
    Angles a = {0};
    Angles b = {0};
    if (!find_middles(scratch, seam, banks[0], &a) || !find_middles(scratch, seam, banks[1], &b))
        return false;
    *pair = (DoorPair){.has_door = {a.count > 0, b.count > 0}};
    double least = INFINITY;
    for (size_t i = 0; i < a.count; i++)
        for (size_t j = 0; j < b.count; j++) {
            double apart = 0.5 - fabs(0.5 - fabs(a.items[i] - b.items[j]));
            if (apart < least) {
                least = apart;
                pair->degrees[0] = 360 * a.items[i];
                pair->degrees[1] = 360 * b.items[j];
            }
        }
    return true;
}
