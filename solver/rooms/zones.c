#include "solver/rooms/zones.h"

/* A zone's first and last circles must sample no wall of the layer on the far side. */
#define LEAST_MARGIN 0.75
/* Better still, the rooms that are labelled a little way into it are clear of that layer too. */
#define ZONE_MARGIN (CIRCLE_REACH + LEAST_MARGIN)

int underlay_host(const Layers *layers, const Underlay *underlay, int *cover) {
    const Layer *list = layers->list.items;
    for (*cover = 0; list[*cover].ring != underlay->covers.items[0];)
        ++*cover;
    Annulus band = list[*cover].band, reach = underlay->reach;
    bool is_within = underlay->ring == BOARD ? reach.inner + reach.outer < band.inner + band.outer
                                             : underlay->ring < list[*cover].ring;
    int host = *cover + (is_within ? -1 : 1);
    return underlay->covers.count == 1 && host >= 0 && list[host].ring == underlay->ring ? host
                                                                                         : -1;
}

/* An underlay depends on both its layers, so it counts as part of each. */
static Annulus reach_of(const Layers *layers, int layer) {
    Annulus span = layers_span(layers, layer);
    for (size_t i = 0; i < layers->underlays.count; i++) {
        int cover;
        if (underlay_host(layers, &layers->underlays.items[i], &cover) == layer || cover == layer)
            span = annulus_spanning(span, layers->underlays.items[i].reach);
    }
    return annulus_widened(span, LEAST_MARGIN);
}

static bool check_underlays(Error *error, const Puzzle *puzzle, const Layers *layers) {
    for (size_t i = 0; i < layers->underlays.count; i++) {
        int cover;
        if (underlay_host(layers, &layers->underlays.items[i], &cover) < 0) {
            const Ring *ring = &puzzle->rings[layers->list.items[cover].ring];
            return FAIL(error, RINGPROOF_WRONG_ENGINE, ring->source,
                        "where %s hides walls, more than two layers meet, which is too many for "
                        "rooms and doors; only the raster engine can check this puzzle",
                        ring->label);
        }
    }
    return true;
}

static bool refuse_overlap(Error *error, const Puzzle *puzzle, const Layers *layers, int layer) {
    int ring = layers->list.items[layer].ring;
    const Ring *named = &puzzle->rings[ring == BOARD ? layers->list.items[layer + 1].ring : ring];
    return FAIL(error, RINGPROOF_WRONG_ENGINE, named->source,
                "the layers on either side of %s%s overlap it too far%s for rooms and doors; "
                "keep the walls of three layers off any one circle",
                ring == BOARD ? "the gap inside " : "", named->label,
                puzzle->clearance > 0 ? ", with the `clearance`," : "");
}

Annulus *zones_find(Pool *pool, const Puzzle *puzzle, const Layers *layers) {
    int seams = (int)layers->list.count - 1;
    Annulus *zones = NEW(pool, Annulus, seams);
    if (!zones || !check_underlays(pool->error, puzzle, layers))
        return NULL;

    /* First the least that each must span: from the walls outside it to those inside. */
    for (int seam = 0; seam < seams; seam++)
        zones[seam].outer =
            MAX(reach_of(layers, seam).outer, seam == 0 ? 0 : zones[seam - 1].outer);
    for (int seam = seams - 1; seam >= 0; seam--)
        zones[seam].inner = MIN(MAX(reach_of(layers, seam + 1).inner, 0),
                                seam + 1 == seams ? INFINITY : zones[seam + 1].inner);

    /* Then, as far as there is room, both bands' ends, so that doors lie on the rings. */
    for (int seam = 0; seam < seams; seam++) {
        const Layer *inner = &layers->list.items[seam];
        double lowest = seam == 0 ? 0 : zones[seam - 1].outer;
        double highest = seam + 1 == seams ? INFINITY : zones[seam + 1].inner;
        Annulus *zone = &zones[seam];
        if (zone->inner < lowest) {
            refuse_overlap(pool->error, puzzle, layers, seam);
            return NULL;
        }
        double inner_wish = MIN(inner[0].band.outer - ZONE_MARGIN, zone->inner - CIRCLE_REACH);
        double outer_wish = MAX(inner[1].band.inner + ZONE_MARGIN, zone->outer + CIRCLE_REACH);
        zone->inner = MAX(inner_wish, lowest);
        zone->outer = MAX(MAX(zone->outer, zone->inner), MIN(outer_wish, highest));
    }
    return zones;
}
