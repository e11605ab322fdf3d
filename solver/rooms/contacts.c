#include "solver/rooms/contacts.h"

#include "support/groups.h"

#include <assert.h>
#include <string.h>

Arcs open_arcs(const SeamSide *side, int circle) {
    size_t begin = circle == 0 ? 0 : side->ends.items[circle - 1];
    size_t count = side->ends.items[circle] - begin;
    return (Arcs){count == 0 ? NULL : side->open.items + begin, count};
}

/* The part of a turned arc that passes the top (lap 1), or that does not (lap 0). */
static Arc turned_part(Arc arc, int64_t shift, int64_t full_turn, int lap) {
    shift -= lap * full_turn;
    return (Arc){MAX(arc.from + shift, 0), MIN(arc.to + shift, full_turn)};
}

static bool add_pieces(Contacts *contacts, const Seam *seam, int circle, int64_t shift) {
    Arcs inner = open_arcs(&seam->sides[INNER_SIDE], circle);
    Arcs outer = open_arcs(&seam->sides[OUTER_SIDE], circle);
    if (!RESERVE(contacts->pool, contacts->pieces, inner.count + outer.count + 1))
        return false;
    size_t next = 0;
    for (int lap = 1; lap >= 0; lap--)
        for (size_t i = 0; i < outer.count; i++) {
            Arc arc = turned_part(outer.items[i], shift, seam->full_turn, lap);
            if (arc.from >= arc.to)
                continue;
            while (next < inner.count && inner.items[next].to <= arc.from)
                next++;
            for (size_t j = next; j < inner.count && inner.items[j].from < arc.to; j++)
                contacts->pieces.items[contacts->pieces.count++] =
                    (Arc){MAX(arc.from, inner.items[j].from), MIN(arc.to, inner.items[j].to)};
        }
    return PUSH(contacts->pool, contacts->begins, (uint32_t)contacts->pieces.count);
}

static void link_pieces(Contacts *contacts, uint32_t a, uint32_t b) {
    assert(contacts->links.count < contacts->links.capacity);
    groups_join(contacts->passages.items, a, b);
    contacts->links.items[contacts->links.count++] = (Link){a, b};
}

/* Arcs are parted at the top of either layer; this joins them again. */
static void join_along(Contacts *contacts, int circle, int64_t full_turn) {
    const Arc *pieces = contacts->pieces.items;
    uint32_t begin = contacts->begins.items[circle];
    uint32_t end = contacts->begins.items[circle + 1];
    for (uint32_t i = begin; i < end; i++) {
        uint32_t next = i + 1 == end ? begin : i + 1;
        if (pieces[i].to == pieces[next].from || pieces[i].to - pieces[next].from == full_turn)
            link_pieces(contacts, i, next);
    }
}

static void join_across(Contacts *contacts, int circle) {
    const Arc *pieces = contacts->pieces.items;
    const uint32_t *begins = &contacts->begins.items[circle - 1];
    for (uint32_t below = begins[0], above = begins[1]; below < begins[1] && above < begins[2];) {
        if (pieces[below].from < pieces[above].to && pieces[above].from < pieces[below].to)
            link_pieces(contacts, below, above);
        if (pieces[below].to < pieces[above].to)
            below++;
        else
            above++;
    }
}

static bool touch(Contacts *contacts, const Opening *door, int side, Arc arc) {
    const Arc *pieces = contacts->pieces.items;
    uint32_t at = contacts->begins.items[door->circle];
    uint32_t end = contacts->begins.items[door->circle + 1];
    for (uint32_t high = end; at < high;) {
        uint32_t middle = (at + high) / 2;
        if (pieces[middle].to <= arc.from)
            at = middle + 1;
        else
            high = middle;
    }
    for (; at < end && pieces[at].from < arc.to; at++) {
        uint32_t *first = &contacts->firsts.items[groups_root(contacts->passages.items, at)];
        if (*first == 0)
            *first = (uint32_t)contacts->list.count + 1;
        if (!PUSH(contacts->pool, contacts->list, (Contact){door, side, at, *first - 1}))
            return false;
    }
    return true;
}

static bool touch_doors(Contacts *contacts, const Seam *seam, int side, int64_t shift) {
    for (size_t i = 0; i < seam->sides[side].doors.count; i++)
        for (int lap = 0; lap <= 1; lap++) {
            const Opening *door = &seam->sides[side].doors.items[i];
            Arc arc = turned_part(door->arc, shift, seam->full_turn, lap);
            if (arc.from < arc.to && !touch(contacts, door, side, arc))
                return false;
        }
    return true;
}

int64_t seam_shift(const Seam *seam, int offset) {
    return wrap(seam->rest + offset * (seam->full_turn / seam->offsets), seam->full_turn);
}

bool contacts_find(Contacts *contacts, const Seam *seam, int offset) {
    Seam at = seam_at(seam, offset);
    return contacts_at(contacts, &at, seam_shift(seam, offset));
}

bool contacts_at(Contacts *contacts, const Seam *seam, int64_t shift) {
    assert(shift >= 0 && shift < seam->full_turn);
    contacts->list.count = contacts->links.count = contacts->pieces.count = contacts->begins.count =
        0;
    bool ok = PUSH(contacts->pool, contacts->begins, 0);
    for (int circle = 0; ok && circle < seam->circles; circle++)
        ok = add_pieces(contacts, seam, circle, shift);

    size_t pieces = contacts->pieces.count;
    if (!ok || pieces == 0)
        return ok;
    /* A piece makes at most one link along its circle, and one for each neighbouring circle. */
    if (!RESERVE(contacts->pool, contacts->links, 3 * pieces) ||
        !RESERVE(contacts->pool, contacts->passages, pieces) ||
        !RESERVE(contacts->pool, contacts->firsts, pieces))
        return false;
    groups_reset(contacts->passages.items, pieces);
    memset(contacts->firsts.items, 0, pieces * sizeof(uint32_t));
    /* On a single circle each piece has its own two doors, and those beside it may be a gate's. */
    for (int circle = 0; seam->circles > 1 && circle < seam->circles; circle++) {
        join_along(contacts, circle, seam->full_turn);
        if (circle > 0)
            join_across(contacts, circle);
    }
    return touch_doors(contacts, seam, INNER_SIDE, 0) &&
           touch_doors(contacts, seam, OUTER_SIDE, shift);
}
