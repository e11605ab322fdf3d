#include "solver/routes/doorways.h"

#include "solver/rooms/contacts.h"

static int64_t open_length(Arcs arcs) {
    int64_t length = 0;
    for (size_t i = 0; i < arcs.count; i++)
        length += arcs.items[i].to - arcs.items[i].from;
    return length;
}

static double circle_radius(const Seam *seam, int circle) {
    double fraction = seam->circles == 1 ? 0 : (double)circle / (seam->circles - 1);
    return seam->zone.inner + (seam->zone.outer - seam->zone.inner) * fraction;
}

/* The most walled circle within the layer's band. Next to a thin rim lies a corridor, which is
 * open far beyond the door. */
static int sill_circle(const Seam *seam, int side, const Layer *layer) {
    int best = side == INNER_SIDE ? 0 : seam->circles - 1;
    for (int circle = 0; layer && circle < seam->circles; circle++) {
        double radius = circle_radius(seam, circle);
        if (radius >= layer->band.inner && radius <= layer->band.outer &&
            open_length(open_arcs(&seam->sides[side], circle)) <
                open_length(open_arcs(&seam->sides[side], best)))
            best = circle;
    }
    return best;
}

/* The arc may run past the top. */
static void span_arc(Doorway *door, const Seam *seam, int circle, Arc arc) {
    double middle = (double)(arc.from + arc.to) / 2 / (double)seam->full_turn;
    door->angle = middle - floor(middle);
    door->width = (double)(arc.to - arc.from) / (double)seam->full_turn;
    door->radius = circle_radius(seam, circle);
}

static bool add_sill(Pool *pool, Doorways *doorways, const Layers *layers, int index, int side) {
    const Seam *seam = &doorways->maze->seams[index];
    int layer = index + side;
    Sill *sill = &doorways->sills[index][side];
    sill->circle = sill_circle(seam, side, layers ? &layers->list.items[layer] : NULL);
    Arcs arcs = open_arcs(&seam->sides[side], sill->circle);
    if (arcs.count == 0 || open_length(arcs) == seam->full_turn)
        return true;
    if (!(sill->doorway_of = NEW(pool, uint32_t, arcs.count)))
        return false;

    /* A door at 12 o'clock comes as two arcs. */
    const Arc *last = &arcs.items[arcs.count - 1];
    bool parted = arcs.items[0].from == 0 && last->to == seam->full_turn;
    for (size_t i = 0; i < arcs.count - parted; i++) {
        int64_t from = i == 0 && parted ? last->from - seam->full_turn : arcs.items[i].from;
        Doorway doorway = {.ring = doorways->maze->layers[layer].ring,
                           .layer = layer,
                           .outer_edge = side == INNER_SIDE};
        span_arc(&doorway, seam, sill->circle, (Arc){from, arcs.items[i].to});
        sill->doorway_of[i] = doorways->list.count;
        if (!PUSH(pool, doorways->list, doorway))
            return false;
    }
    if (parted)
        sill->doorway_of[arcs.count - 1] = sill->doorway_of[0];
    return true;
}

bool doorways_find(Pool *pool, const Maze *maze, const Layers *layers, Doorways *doorways) {
    *doorways = (Doorways){.maze = maze,
                           .sills = pool_alloc(pool, maze->layer_count, sizeof *doorways->sills)};
    bool ok = doorways->sills != NULL;
    for (int seam = 0; ok && seam + 1 < maze->layer_count; seam++)
        ok = add_sill(pool, doorways, layers, seam, INNER_SIDE) &&
             add_sill(pool, doorways, layers, seam, OUTER_SIDE);
    return ok;
}

uint32_t doorway_at(const Doorways *doorways, int seam, int side, int64_t at) {
    const Sill *sill = &doorways->sills[seam][side];
    Arcs arcs = open_arcs(&doorways->maze->seams[seam].sides[side], sill->circle);
    for (size_t i = 0; sill->doorway_of && i < arcs.count && arcs.items[i].from <= at; i++)
        if (at < arcs.items[i].to)
            return sill->doorway_of[i];
    return NO_DOORWAY;
}

bool doorway_on_circle(const Doorways *doorways, const Doorway *door, int circle, Doorway *cut) {
    const Seam *seam = &doorways->maze->seams[doorway_seam(door)];
    Arcs arcs = open_arcs(&seam->sides[door->outer_edge ? INNER_SIDE : OUTER_SIDE], circle);
    int64_t full_turn = seam->full_turn;
    int64_t middle = (int64_t)(door->angle * (double)full_turn) % full_turn;
    size_t at = 0;
    while (at < arcs.count && arcs.items[at].to <= middle)
        at++;
    if (at == arcs.count || arcs.items[at].from > middle)
        return false;

    Arc arc = arcs.items[at];
    const Arc *first = arcs.items, *last = &arcs.items[arcs.count - 1];
    if (first != last && arc.from == 0 && last->to == full_turn)
        arc.from = last->from - full_turn;
    else if (first != last && arc.to == full_turn && first->from == 0)
        arc.to = first->to + full_turn;
    *cut = *door;
    span_arc(cut, seam, circle, arc);
    return true;
}
