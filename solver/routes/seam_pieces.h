/* What both sides of a seam leave open at one offset, in as few pieces as tell its doors apart.
 * Closing a doorway is then closing the pieces that lie in it. */
#pragma once

#include "solver/rooms/contacts.h"
#include "solver/routes/doorways.h"

typedef struct {
    uint32_t doors[SEAM_SIDES]; /* the doorways that it lies in, or NO_DOORWAY */
} Piece;

typedef struct {
    LIST(Piece) pieces;
    LIST(Link) links;   /* between pieces */
    LIST(Link) entries; /* from a room to a piece */
} SeamPieces;

/* `contacts` is working memory. */
bool seam_pieces_find(Pool *pool, const Doorways *doorways, int seam, int offset,
                      Contacts *contacts, SeamPieces *open);
