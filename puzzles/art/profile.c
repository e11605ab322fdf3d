#include "puzzles/art/profile.h"

static int bin_at(const Profile *profile, Point center, int x, int y) {
    return (int)(angle_of(center, (Point){x + 0.5, y + 0.5}) * profile->bins) % profile->bins;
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
    for (Scan scan = scan_annulus(walls, center, annulus); scan_next_of(&scan, true);)
        for (int x = scan.run.from; x < scan.run.to; x++) {
            double middle = angle_of(center, (Point){x + 0.5, scan.y + 0.5}) * profile->bins;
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
    for (Scan scan = scan_annulus(walls, center, annulus); scan_next(&scan);)
        for (int x = scan.run.from; x < scan.run.to; x++)
            if (!mask_get(walls, x, scan.y) && profile->walled[bin_at(profile, center, x, scan.y)])
                mask_set(walls, x, scan.y);
}
