#include "puzzles/art/edges.h"

#include "puzzles/art/profile.h"

Edge plain_edge(double radius) {
    return (Edge){
        .seam = radius, .copied = radius, .sampled = EMPTY_ANNULUS, .cast = EMPTY_ANNULUS};
}

Edge extended_edge(double trusted, double seam, int facing) {
    return (Edge){.seam = seam,
                  .copied = trusted,
                  .sampled = between(trusted - facing, trusted),
                  .cast = between(trusted, seam + facing * SEAM_OVERRUN)};
}

void layer_copy(Layer *layer, Annulus annulus, const Mask *source, Point center) {
    int dx = (int)lround(center.x - layer->center.x);
    int dy = (int)lround(center.y - layer->center.y);
    for (Scan scan = scan_annulus(&layer->walls, layer->center, annulus); scan_next(&scan);)
        mask_add_run(&layer->walls, scan.y, scan.run, source, dx, dy);
}

static bool extend(Pool *scratch, Layer *layer, const Mask *source, Point center, Edge edge) {
    if (annulus_is_empty(edge.sampled))
        return true;
    if (edge.shadow.bins == 0 &&
        !profile_take(scratch, source, center, edge.sampled, edge.cast.inner, &edge.shadow))
        return false;
    profile_cast(&edge.shadow, &layer->walls, layer->center, edge.cast);
    return true;
}

bool slice_fill(Pool *scratch, Layer *layer, const Slice *slice, const Mask *source, Point center) {
    layer_copy(layer, (Annulus){slice->inner.copied, slice->outer.copied}, source, center);
    return extend(scratch, layer, source, center, slice->inner) &&
           extend(scratch, layer, source, center, slice->outer);
}
