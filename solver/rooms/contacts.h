/* Which doors of a seam open onto each other, at one offset. Arcs are whole numbers of units, so
 * doors that only touch never meet by rounding. */
#pragma once

#include "solver/rooms/maze.h"

/* A door opens onto a passage: a connected piece of what both layers leave open. */
typedef struct {
    const Opening *door;
    int side;
    uint32_t piece;
    uint32_t first; /* the first contact with the same passage */
} Contact;

typedef struct {
    uint32_t a, b;
} Link;

/* Start from `{.pool = pool}`; it can be used again and again. */
typedef struct {
    Pool *pool;
    LIST(Contact) list;

    LIST(Arc) pieces;        /* open on both sides, circle by circle */
    LIST(uint32_t) begins;   /* by circle, and one more: where its pieces begin */
    LIST(Link) links;        /* between pieces that touch */
    LIST(uint32_t) passages; /* groups of pieces */
    LIST(uint32_t) firsts;   /* by passage: its first contact + 1 */
} Contacts;

/* How far the outer side stands turned against the inner, in the seam's units. */
int64_t seam_shift(const Seam *seam, int offset);

typedef struct {
    const Arc *items;
    size_t count;
} Arcs;

Arcs open_arcs(const SeamSide *side, int circle);

bool contacts_find(Contacts *contacts, const Seam *seam, int offset);
/* The same at any shift from 0 to just under a full turn. */
bool contacts_at(Contacts *contacts, const Seam *seam, int64_t shift);
