#include "puzzles/art/profile.h"

#include "support/platform/processor.h"

/* Pixels of a mask, taken some at a time so that their angles can be found side by side. */
enum { BATCH = 64 };
typedef struct {
    Scan scan;
    Run rest; /* of the scan's run */
    int count;
    int x[BATCH], y[BATCH];
    double places[BATCH]; /* in bins */
} Batch;

/* Of those that equal `value`. False when there are no more. */
VECTORIZED static bool batch_next(Batch *batch, bool value, int bins) {
    Scan *scan = &batch->scan;
    int count = 0;
    Run rest = batch->rest;
    for (; count < BATCH; count++) {
        if (rest.from == rest.to) {
            if (!scan_next_of(scan, value))
                break;
            rest = scan->run;
        }
        batch->x[count] = rest.from++;
        batch->y[count] = scan->y;
    }
    batch->rest = rest;
    Point center = scan->center;
    for (int i = 0; i < count; i++)
        batch->places[i] = angle_of(center, cell_center((Cell){batch->x[i], batch->y[i]})) * bins;
    batch->count = count;
    return count > 0;
}

/* Diagonal neighbours are 1.41 px apart, which leaves a slit between their shadows. */
static void bridge_slits(Profile *profile) {
    enum { WIDEST_SLIT = 3 };
    int bins = profile->bins;
    int gap = bins;
    for (int i = 0; i < 2 * bins; i++) {
        if (!profile->walled[i < bins ? i : i - bins]) {
            gap++;
            continue;
        }
        for (int slit = i - gap; gap <= WIDEST_SLIT && slit < i; slit++)
            profile->walled[slit < bins ? slit : slit - bins] = true;
        if (i >= bins)
            return;
        gap = 0;
    }
}

bool profile_take(Pool *pool, const Mask *walls, Point center, Annulus annulus, double radius,
                  Profile *profile) {
    profile->bins = (int)ceil(FULL_TURN * MAX(radius, 1) * BINS_PER_PIXEL);
    profile->walled = NEW(pool, bool, profile->bins);
    if (!profile->walled)
        return false;

    /* Pixels nearer to the centre than the circle cast wider shadows. */
    double half = BINS_PER_PIXEL / 2.0 * MAX(1, radius / MAX(annulus.inner, 0.5));
    for (Batch batch = {.scan = scan_annulus(walls, center, annulus)};
         batch_next(&batch, true, profile->bins);)
        for (int i = 0; i < batch.count; i++) {
            double middle = batch.places[i];
            int last = (int)floor(middle + half);
            for (int bin = (int)floor(middle - half); bin <= last; bin++)
                profile->walled[bin >= 0 && bin < profile->bins ? bin : wrap(bin, profile->bins)] =
                    true;
        }
    bridge_slits(profile);
    return true;
}

double profile_cover(const Profile *profile) {
    int walled = 0;
    for (int bin = 0; bin < profile->bins; bin++)
        walled += profile->walled[bin];
    return (double)walled / profile->bins;
}

void profile_cast(const Profile *profile, Mask *walls, Point center, Annulus annulus) {
    for (Batch batch = {.scan = scan_annulus(walls, center, annulus)};
         batch_next(&batch, false, profile->bins);)
        for (int i = 0; i < batch.count; i++)
            if (profile->walled[batch.places[i] < profile->bins ? (int)batch.places[i] : 0])
                mask_set(walls, batch.x[i], batch.y[i]);
}
